FROM node:24-slim

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /srv/forge

COPY dist/app/package.json dist/app/package-lock.json ./
RUN npm ci --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY dist/app/*.js ./

USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "main.js"]

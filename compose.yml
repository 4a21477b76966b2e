# The App on PostgreSQL. Its variables come from .env: see docs/hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - 127.0.0.1:3000:3000
    environment:
      APP_ID: ${APP_ID:?Register the App first}
      PRIVATE_KEY: ${PRIVATE_KEY:?Register the App first}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:?Register the App first}
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      GHE_HOST: ${GHE_HOST:-}
      GHE_PROTOCOL: ${GHE_PROTOCOL:-}
      WEBHOOK_PATH: ${WEBHOOK_PATH:-}
      MAX_ATTEMPTS: ${MAX_ATTEMPTS:-}
      SWEEP_SECONDS: ${SWEEP_SECONDS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      DATABASE_URL: postgres://forge@database/forge
      # Outside the URL, a password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Add a long random POSTGRES_PASSWORD to .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: forge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Add a long random POSTGRES_PASSWORD to .env}
    volumes:
      - queue:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=forge]
      interval: 5s
      retries: 12

volumes:
  queue:

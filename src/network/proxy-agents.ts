// Static re-exports, loaded only if a proxy is configured. The bundler exposes the named exports of a CommonJS package
// only to a static import.
export { HttpProxyAgent } from 'http-proxy-agent';
export { HttpsProxyAgent } from 'https-proxy-agent';

/** Returns the URL of a module that offsets the importing process's clock to start at `isoTime`. */
export function getClockModuleUrl(isoTime) {
  return new URL(`clock.js?offsetMs=${Date.parse(isoTime) - Date.now()}`, import.meta.url).href;
}

/** Returns environment variables that set a Node.js child process's clock to `isoTime`. */
export function createClockEnv(isoTime) {
  return { NODE_OPTIONS: `--import=${getClockModuleUrl(isoTime)}` };
}

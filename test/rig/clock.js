// Shifts `Date` by the `offsetMs` parameter of this module's URL. Load it with `--import` in NODE_OPTIONS.
const offsetMs = Number(new URL(import.meta.url).searchParams.get('offsetMs'));
const getRealTimeMs = Date.now;
const getShiftedTimeMs = () => getRealTimeMs() + offsetMs;

globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [getShiftedTimeMs()], newTarget),
  get: (target, key) => (key === 'now' ? getShiftedTimeMs : target[key]),
});

import { runAction } from './run-action.ts';

// Exits explicitly after flushing stdout, because a timed-out request may still hold a socket open.
export default runAction().then(() => process.stdout.write('', () => process.exit()));

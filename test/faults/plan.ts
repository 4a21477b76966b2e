import fc from 'fast-check';
import { FAULT_KINDS, isWriteCall } from './faults.ts';

export const SEED = Number(process.env.FORGE_SEED ?? 1);

/** Returns every applicable fault for each of `calls`. `SEED` determines their order and recovery methods. */
export function generateFaults(calls) {
  const faults = calls.flatMap((call) =>
    FAULT_KINDS.filter((kind) => kind !== 'lost reply' || isWriteCall(call.name)).map((kind) => ({
      ...call,
      kind,
    })),
  );
  const [shuffledFaults] = fc.sample(fc.shuffledSubarray(faults, { minLength: faults.length }), {
    seed: SEED,
    numRuns: 1,
  });
  return shuffledFaults.map((fault, index) => ({ ...fault, recovery: index % 2 ? 'retry' : 're-run' }));
}

export const describeFault = ({ kind, name, occurrenceIndex, recovery }) =>
  `${kind} at ${name} #${occurrenceIndex + 1}, then ${recovery}`;

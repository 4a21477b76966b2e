import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { JobCostStore } from '../../src/state/cost-store.ts';

const DAY = '2027-01-01';
const NEXT_DAY = '2027-01-02';
const RESERVE_OPTIONS = { signal: new AbortController().signal, onWait() {} };

const createBudget = (dayUsd, isExternal = false) => ({ dayUsd, externalDayUsd: dayUsd / 2, isExternal });
const sumNumbers = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Simulates the state branch in memory: each process has a snapshot, and a push from a stale snapshot is rejected. */
function createRepository(initialNames = []) {
  const repository = {
    paths: initialNames.map((name) => `spending/${name}`),
    runningJobs: new Set(),
    pushCount: 0,
    timeMs: Date.parse(`${DAY}T23:59:00Z`),
    listNames: () => repository.paths.map((path) => path.replace('spending/', '')).sort(),
    /** `faults.delay` is awaited around each push. `faults.isResponseLost` makes a successful push repeat. */
    openCostStore(job, budget, faults = {}) {
      let snapshot = repository.paths;
      const storage = {
        listPaths: async () => snapshot,
        async refresh() {
          snapshot = repository.paths;
        },
        async commit(update, files) {
          for (;;) {
            const changes = Object.entries(update(snapshot));
            if (changes.length === 0 && Object.keys(files).length === 0) return;
            await faults.delay?.();
            const isCurrent = snapshot === repository.paths;
            if (isCurrent) {
              const paths = new Set(snapshot);
              for (const [path, text] of changes) paths[text === null ? 'delete' : 'add'](path);
              repository.paths = [...paths];
              repository.pushCount++;
            }
            snapshot = repository.paths;
            await faults.delay?.();
            if (isCurrent && !faults.isResponseLost?.()) return;
          }
        },
        filterRunningJobs: async (jobs) => jobs.filter((name) => repository.runningJobs.has(name)),
        pollIntervalMs: 0,
      };
      repository.runningJobs.add(job);
      return Object.assign(new JobCostStore(job, storage, () => repository.timeMs), { budget });
    },
  };
  return repository;
}

const commitState = (costStore) => costStore.commit({ 'state.json': '' }, 'state');

function finalizeCosts(costStore) {
  costStore.budget = undefined;
  return commitState(costStore);
}

test('a low-cost request reserves in its first commit, records its cost in its last, and pushes nothing else', async () => {
  const repository = createRepository([`${DAY}+job_1+1.500000`, '2026-12-31+job_2+49.000000', 'README.md']);
  const costStore = repository.openCostStore('job_1', createBudget(50));
  await commitState(costStore);
  expect(repository.listNames()).toEqual([
    `${DAY}+job_1+1.500000`,
    `${DAY}+job_1+reserved+1.000000`,
    'README.md',
  ]);
  for (const usd of [0.2, 0.1, 0.1]) {
    expect(await costStore.reserve(RESERVE_OPTIONS)).toBe(true);
    costStore.addCost(usd);
  }
  await finalizeCosts(costStore);
  expect(repository.listNames()).toEqual([`${DAY}+job_1+1.900000`, 'README.md']);
  expect(repository.pushCount).toBe(2);
});

test('a low reservation is extended in the background, once for concurrent callers', async () => {
  const repository = createRepository();
  let pushBarrier;
  const costStore = repository.openCostStore('job_1', createBudget(50), { delay: () => pushBarrier });
  await commitState(costStore);
  let releaseBarrier;
  pushBarrier = new Promise((resolve) => {
    releaseBarrier = resolve;
  });
  for (let index = 0; index < 8; index++) costStore.addCost(0.1);
  expect(await Promise.all([costStore.reserve(RESERVE_OPTIONS), costStore.reserve(RESERVE_OPTIONS)])).toEqual(
    [true, true],
  );
  expect(repository.pushCount).toBe(1);
  releaseBarrier();
  await yieldToEventLoop();
  expect(repository.listNames()).toEqual([`${DAY}+job_1+0.800000`, `${DAY}+job_1+reserved+1.000000`]);
  expect(repository.pushCount).toBe(2);
});

test('a failed commit reserves nothing, and its cost is stored by the next commit', async () => {
  const repository = createRepository();
  const faults = { delay: () => Promise.reject(new Error('outage')) };
  const costStore = repository.openCostStore('job_1', createBudget(50), faults);
  costStore.addCost(0.25);
  await expect(costStore.reserve(RESERVE_OPTIONS)).rejects.toThrow('outage');
  faults.delay = undefined;
  await finalizeCosts(costStore);
  expect(repository.listNames()).toEqual([`${DAY}+job_1+0.250000`]);
});

test('after midnight UTC a request needs a new reservation, and the previous day no longer counts', async () => {
  const repository = createRepository([`${DAY}+job_2+49.000000`]);
  const costStore = repository.openCostStore('job_1', createBudget(50));
  await commitState(costStore);
  costStore.addCost(0.1);
  repository.timeMs += 120_000;
  expect(await costStore.reserve(RESERVE_OPTIONS)).toBe(true);
  expect(repository.listNames()).toEqual([`${NEXT_DAY}+job_1+reserved+1.000000`]);
  costStore.addCost(0.2);
  expect(await costStore.readSpentToday()).toEqual({ dayUsd: 0.2, externalDayUsd: 0 });
});

test('a process whose clock is behind retains the entries of the next day', async () => {
  const names = [`${NEXT_DAY}+job_1+2.000000`, `${NEXT_DAY}+job_2+3.000000`];
  const repository = createRepository(names);
  await finalizeCosts(repository.openCostStore('job_1'));
  expect(repository.listNames()).toEqual(names);
});

test("a re-run converts its lost runner's reservation to spending of the same kind", async () => {
  const repository = createRepository([
    `${DAY}+job_1+external+0.500000`,
    `${DAY}+job_1+external+reserved+1.000000`,
  ]);
  const costStore = repository.openCostStore('job_1', createBudget(50));
  await commitState(costStore);
  costStore.addCost(0.25);
  await finalizeCosts(costStore);
  expect(repository.listNames()).toEqual([`${DAY}+job_1+0.250000`, `${DAY}+job_1+external+1.500000`]);
});

test.each([
  ['settles for less', true, (_repository, holder) => finalizeCosts(holder), 49.25],
  ['is lost', false, (repository) => repository.runningJobs.delete('job_1'), 50],
])(
  'a job waits for the job that reserved the remaining budget, which then %s',
  async (_, isReserved, endHolder, dayUsd) => {
    const repository = createRepository([`${DAY}+job_9+49.000000`]);
    const holder = repository.openCostStore('job_1', createBudget(50));
    await commitState(holder);
    holder.addCost(0.25);
    const waiter = repository.openCostStore('job_2', createBudget(50));
    const onWait = () => endHolder(repository, holder);
    expect(await waiter.reserve({ ...RESERVE_OPTIONS, onWait })).toBe(isReserved);
    expect(await waiter.readSpentToday()).toMatchObject({ dayUsd });
  },
);

test('a wait ends with the reason of its abort signal', async () => {
  const repository = createRepository([`${DAY}+job_1+reserved+50.000000`]);
  repository.runningJobs.add('job_1');
  const controller = new AbortController();
  const reason = new Error('cancelled');
  const options = { signal: controller.signal, onWait: () => controller.abort(reason) };
  await expect(repository.openCostStore('job_2', createBudget(50)).reserve(options)).rejects.toBe(reason);
});

const requestArbitrary = fc.record({
  isExternal: fc.boolean(),
  /** The cost in cents of each model response of each parallel turn. */
  turns: fc.array(fc.array(fc.integer({ min: 1, max: 30 }), { maxLength: 10 }), {
    minLength: 1,
    maxLength: 3,
  }),
  isLost: fc.integer({ min: 0, max: 4 }).map((value) => value === 0),
});

/** Runs one request as a work job does. Returns the costs that each turn paid, and whether a reservation was denied. */
async function simulateRequest(repository, job, { isExternal, turns, isLost }, { dayUsd, getRandomInt }) {
  let isKilled = false;
  const delay = async () => {
    for (let tickCount = getRandomInt(); tickCount > 0; tickCount--) await yieldToEventLoop();
    if (isKilled) throw new Error('killed');
  };
  const costStore = repository.openCostStore(job, createBudget(dayUsd, isExternal), {
    delay,
    isResponseLost: () => getRandomInt() === 0 && repository.pushCount % 2 === 0,
  });
  await commitState(costStore);
  let isDenied = false;
  const simulateTurn = async (costs) => {
    const paidCosts = [];
    for (const cents of costs) {
      if (!(await costStore.reserve(RESERVE_OPTIONS))) {
        isDenied = true;
        break;
      }
      await delay();
      costStore.addCost(cents / 100);
      paidCosts.push(cents);
    }
    return paidCosts;
  };
  const paidTurns = await Promise.all(turns.map(simulateTurn));
  if (isLost) isKilled = true;
  else await finalizeCosts(costStore);
  repository.runningJobs.delete(job);
  return { isExternal, isLost, isDenied, paidTurns };
}

test('concurrent jobs exceed a limit, and lose recorded cost, by at most one response per turn, and are denied only at a limit', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.array(requestArbitrary, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 6 }),
    fc.integer({ min: 0, max: 20 }),
    fc.infiniteStream(fc.integer({ min: 0, max: 4 })),
    async (jobs, dayUsd, randomInts) => {
      const repository = createRepository();
      const options = { dayUsd, getRandomInt: () => randomInts.next().value };
      const results = [];
      await Promise.all(
        jobs.map(async (requests, index) => {
          for (const request of requests)
            results.push(await simulateRequest(repository, `job_${index}`, request, options));
        }),
      );

      const sumCents = (selectedResults, getCosts) =>
        sumNumbers(
          selectedResults.flatMap((result) => result.paidTurns.flatMap((costs) => getCosts(costs, result))),
        );
      const getStoredCents = (pattern) =>
        Math.round(
          100 *
            sumNumbers(
              repository
                .listNames()
                .filter((name) => pattern.test(name))
                .map((name) => Number(name.split('+').at(-1))),
            ),
        );
      const scopes = [
        { selected: results, storedCents: getStoredCents(/./), limitCents: dayUsd * 100 },
        {
          selected: results.filter(({ isExternal }) => isExternal),
          storedCents: getStoredCents(/external/),
          limitCents: dayUsd * 50,
        },
      ];
      for (const { selected: selectedResults, storedCents, limitCents } of scopes) {
        expect(sumCents(selectedResults, (costs) => costs.slice(0, -1))).toBeLessThanOrEqual(limitCents);
        const minimumCents = sumCents(selectedResults, (costs, { isLost }) =>
          isLost ? costs.slice(0, -1) : costs,
        );
        expect(storedCents).toBeGreaterThanOrEqual(minimumCents);
        if (!selectedResults.some(({ isLost }) => isLost)) expect(storedCents).toBe(minimumCents);
      }
      const [isDaySpent, isExternalShareSpent] = scopes.map(
        ({ storedCents, limitCents }) => storedCents >= limitCents,
      );
      for (const { isDenied, isExternal } of results)
        if (isDenied) expect(isDaySpent || (isExternal && isExternalShareSpent)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 100 });
});

import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fightStint } from '../../../src/odds/batch/fight-run.js';
import { planBatch } from '../../../src/odds/batch/plan.js';
import { Reckoning } from '../../../src/odds/batch/reckoning.js';
import { runOdds } from '../../../src/odds/batch/run-odds.js';
import { shareOut } from '../../../src/odds/batch/share-out.js';
import { SKIRMISH } from './support.js';

const NEVER = new Promise(() => undefined);

function begin(request, makeHands) {
  const batch = planBatch(SKIRMISH, request);
  const setups = batch.variants.map(({ setup }) => setup);
  const [reckoning, stopper] = [new Reckoning(batch), new AbortController()];
  const hands = makeHands((stint) => fightStint(setups, stint));
  return { reckoning, stopper, ended: shareOut(reckoning, hands, stopper.signal) };
}

test('the figures are the same however the hands overtake one another', async () => {
  const request = { runs: 25, firstRun: 7, set: { 'sides.1.units.0.armour': 'mail' } };
  const { reckoning, ended } = begin(request, (fight) =>
    [9, 0, 2].map((dawdling) => async (stint) => {
      for (let turn = 0; turn < dawdling; turn++) await setImmediate();
      return fight(stint);
    }),
  );
  await ended;
  expect(reckoning.odds()).toEqual(runOdds(SKIRMISH, request));
});

test('stopping does not wait for a battle, and keeps the runs before it', async () => {
  const { reckoning, stopper, ended } = begin({ runs: 12 }, (fight) => [
    async (stint) => fight(stint),
    () => NEVER,
  ]);
  await setImmediate();
  stopper.abort();
  await ended;
  expect(reckoning.odds()).toEqual({ ...runOdds(SKIRMISH, { runs: 1 }), stopped: true });
});

test('finished stints do not pile up behind a slow one', async () => {
  // Every stint seems to take a second, and so is of one run.
  let clock = 0;
  const now = vi.spyOn(Date, 'now').mockImplementation(() => (clock += 1000));
  onTestFinished(() => now.mockRestore());
  let stints = 0;
  const { stopper, ended } = begin({ runs: 1000 }, () => [() => NEVER, async () => (stints++, [])]);
  await setImmediate();
  stopper.abort();
  await ended;
  expect(stints).toBeLessThan(100);
});

test("a hand's failure fails the batch", async () => {
  const { ended } = begin({ runs: 9 }, () => [() => NEVER, () => Promise.reject(new Error('Lame'))]);
  await expect(ended).rejects.toThrow('Lame');
});

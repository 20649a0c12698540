import { expect, test } from 'vitest';
import { playbackRate } from '../../src/render/pacing.js';

const STEP = { type: 'step', time: 0.5 };
const attack = (more) => ({ type: 'attack', kind: 'strike', result: 'hit', charge: false, ...more });

/** Sixty phases of riding, with `events` in the thirtieth. */
function rateAt(position, events, figures = 4) {
  const phases = Array.from({ length: 60 }, (_, tick) => (tick === 30 ? [STEP, ...events] : [STEP]));
  const film = { length: 60, eventsAt: (tick) => phases[tick], stateAt: () => ({ figures: Array(figures) }) };
  return playbackRate(film, position, 5);
}

test('playback hurries the approach, slows for a shot, more for a blow and most for a charge', () => {
  const rates = [[], [attack({ kind: 'shoot' })], [attack()], [attack({ charge: true })]].map((events) =>
    rateAt(30.5, events),
  );
  rates.slice(1).forEach((rate, index) => expect(rate).toBeLessThan(rates[index]));
  expect(rateAt(5, [attack()])).toBe(rates[0]);
});

test('an army does not dwell on each charge', () => {
  expect(rateAt(30.5, [attack({ charge: true })], 200)).toBe(rateAt(30.5, [attack()], 200));
});

test('the pace never changes with a jolt', () => {
  const events = [attack({ charge: true })];
  for (let position = 20; position < 40; position += 0.05)
    expect(Math.abs(Math.log(rateAt(position + 0.05, events) / rateAt(position, events)))).toBeLessThan(0.08);
});

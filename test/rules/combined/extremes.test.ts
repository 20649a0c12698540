import { expect, test } from 'vitest';
import * as z from 'zod';
import { stream } from '../../../src/dice/stream.js';
import { fightOut } from '../../../src/play/fight.js';
import { combined } from '../../../src/rules/combined/rulebook.js';
import { randomSetup } from '../../support/random-battle.js';

const SEEDS = Number(process.env.TILTYARD_SEEDS ?? 20);

/** Each of a flat schema's fields at one end of its range. */
function extremesOf(schema, random) {
  const fields = Object.entries(z.toJSONSchema(schema).properties).map(([key, field]) => {
    const ends = field.enum ?? (field.type === 'boolean' ? [false, true] : [field.minimum, field.maximum]);
    return [key, ends[Math.floor(random() * ends.length)]];
  });
  return schema.parse(Object.fromEntries(fields));
}

test('house rules and sheets at the ends of their ranges give sound battles', () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = stream(String(seed), 'extremes');
    const setup = { ...randomSetup(combined, seed), options: extremesOf(combined.options, random) };
    for (const unit of setup.sides.flatMap(({ units }) => units)) {
      unit.sheet = extremesOf(combined.sheets.person, random);
      if (unit.mount) unit.mount.sheet = extremesOf(combined.sheets.horse, random);
    }
    const lines = [];
    const state = fightOut(setup, {
      narrate: true,
      listener: (event) => lines.push(event.text ?? event.result),
    });
    expect(lines.join(' '), `seed ${seed}`).not.toMatch(/undefined|NaN/);
    expect(JSON.parse(JSON.stringify(state)), `seed ${seed}`).toEqual(state);
    for (const { summary } of state.figures)
      expect(summary.condition >= 0 && summary.condition <= 1).toBe(true);
  }
});

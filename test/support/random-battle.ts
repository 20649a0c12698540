import { stream } from '../../src/dice/stream.js';
import { Ground } from '../../src/engine/ground.js';
import { ARMOURS, GAITS, GRADES, HORSE_TYPES, TACTICS, TERRAINS, WEAPONS } from '../../src/engine/words.js';
import { FACING_NAMES } from '../../src/hex/facing.js';
import { fromOffset } from '../../src/hex/hex.js';
import { stagedSetup } from './staged.js';

/** A small, cluttered battle of any arms, horses and ground. The same seed gives the same one. */
export function randomSetup(book, seed, { rounds = 25, unitsPerSide = 4 } = {}) {
  const random = stream(String(seed), 'set-up');
  const below = (limit) => Math.floor(random() * limit);
  const pick = (from) => from[below(from.length)];
  const width = 20 + below(50);
  const height = 14 + below(30);
  const hex = () => [below(width), below(height)];
  const feature = (terrain) =>
    terrain === 'wall' || terrain === 'fence'
      ? { terrain, line: [hex(), hex()] }
      : { terrain, circle: { at: hex(), radius: below(7) } };
  const field = {
    width,
    height,
    features: Array.from({ length: below(6) }, () => feature(pick(TERRAINS))),
    disturbances: random() < 0.25 ? [{ name: 'Wolves', at: hex() }] : [],
  };

  const ground = new Ground(field);
  const taken = new Set();
  const freeHex = () => {
    const at = hex();
    if (taken.has(String(at)) || !ground.isOpen(fromOffset(at))) return freeHex();
    taken.add(String(at));
    return at;
  };
  const unit = (name) => {
    const mounted = random() < 0.6;
    return {
      name,
      at: freeHex(),
      facing: pick(FACING_NAMES),
      gait: pick(mounted ? GAITS : GAITS.slice(0, 3)),
      skill: pick(GRADES),
      riding: pick(GRADES),
      weapons: [...new Set([pick(WEAPONS), pick(WEAPONS)])],
      armour: pick(ARMOURS),
      shield: random() < 0.4,
      tactic: pick(TACTICS.filter((tactic) => tactic !== 'flee' || random() < 0.3)),
      mount: mounted
        ? { type: pick(HORSE_TYPES), training: below(4), saddle: random() < 0.9, stirrups: random() < 0.8 }
        : undefined,
    };
  };
  const side = (name) =>
    Array.from({ length: 1 + below(unitsPerSide) }, (_, index) => unit(`${name} ${index + 1}`));
  const setup = stagedSetup(book, { red: side('Red'), blue: side('Blue'), field, seed: String(seed) });
  return { ...setup, timeLimit: rounds * book.roundSeconds };
}

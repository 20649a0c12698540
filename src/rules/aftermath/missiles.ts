import type { Battle } from '../../engine/battle.js';
import type { Modifier } from '../../engine/rolls.js';
import type { Figure, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { isBow, isThrowable, type Gait } from '../../engine/words.js';
import { spendAction } from './actions.js';
import { resolveAttack } from './attack.js';
import { ast, effectDie } from './attributes.js';
import { addDefence, attackerModifiers, isFrontal, modifier } from './bcs.js';
import { saves } from './d20.js';
import type { Blow } from './damage.js';
import { ARMS, ARROW_WDM } from './equipment.js';
import { drawOf, missileGroup, rangeStep, type Missile } from './ranges.js';
import type { Aftermath } from './sheet.js';
import { isEngaged } from './zones.js';

const MOVING: Record<Gait, number> = { halt: 0, walk: -2, trot: -4, canter: -4, gallop: -4 };
const COVER = -2;

export interface Shot {
  weapon: Missile;
  gait: Gait;
  distance: number;
}

/** A shot's modifiers, all but the shooter's facing, and its damage. Null if it cannot be made. */
export function weighShot(
  view: BattleView<Aftermath>,
  shooter: Person<Aftermath>,
  target: Figure<Aftermath>,
  { weapon, gait, distance }: Shot,
): { modifiers: Modifier[]; blow: Blow } | null {
  const { str, bcs } = shooter.sheet;
  const step = rangeStep(weapon, str, distance);
  const pull = isBow(weapon) ? drawOf(weapon, str)?.bcs : 0;
  if (!step || pull === undefined) return null;
  const modifiers = attackerModifiers(view, shooter, bcs);
  modifiers.push(modifier(step.name, step.bcs, 'range'));
  if (pull < 0) modifiers.push(modifier('Heavy pull', pull, 'pull'));
  if (gait !== 'halt') modifiers.push(modifier('On the move', MOVING[gait], 'moving-shot', true));
  if (view.ground.givesCover(view.hexOf(target)))
    modifiers.push(modifier('Target in cover', COVER, 'cover', true));
  addDefence(modifiers, view, target, { melee: false, frontal: isFrontal(view, target, shooter) });
  const die = effectDie(missileGroup(weapon, str) + step.group);
  return { modifiers, blow: { die, wdm: isBow(weapon) ? ARROW_WDM : ARMS[weapon].wdm, type: 'lethal' } };
}

export function shoot(
  battle: Battle<Aftermath>,
  shooter: Person<Aftermath>,
  target: Figure<Aftermath>,
): void {
  const weapon = shooter.kit.held;
  if (!isBow(weapon) && !isThrowable(weapon)) return;
  const distance = battle.distance(shooter, target);
  const shot = weighShot(battle, shooter, target, { weapon, gait: battle.gaitOf(shooter), distance });
  const kind = isBow(weapon) ? 'shoot' : 'throw';
  spendAction(battle, shooter, kind);
  if (
    !shot ||
    (isEngaged(battle, shooter) &&
      !saves(battle, shooter, 'DFT AST to shoot while engaged', ast(shooter.sheet.dft)))
  )
    return battle.say(shooter, () => `${shooter.name} is too hard pressed to ${kind}.`, {
      caption: 'spoiled',
    });

  const side = Math.abs(battle.bearing(shooter, target));
  if (side >= 2)
    shot.modifiers.push(
      modifier(side === 3 ? 'To the rear' : 'To the side', side === 3 ? -4 : -2, 'arc', true),
    );
  resolveAttack(battle, shooter, target, {
    kind,
    weapon,
    bcs: shooter.sheet.bcs,
    ...shot,
    charge: false,
    attempt: () =>
      `${shooter.name} ${isBow(weapon) ? 'shoots' : `throws a ${weapon}`} at ${target.name} from ${distance} m`,
  });
}

import type { Person } from '../../engine/state.js';
import { isPolearm, type Weapon } from '../../engine/words.js';
import { PLAIN } from '../art/picture.js';
import { angleTo, clamp, ease, gapBetween, mix, swing, TURN } from '../maths.js';
import { mountOf, type Pose } from '../motion/poses.js';
import { beatsSince, type Scene } from '../scene.js';
import { attackNear, flightBeats, isMissile } from './attacks.js';
import { surgeOf } from './horse.js';
import { Puppet } from './puppet.js';

type Handling = 'swung' | 'thrust' | 'pole' | 'bow' | 'crossbow';

const HANDLING: Record<Weapon, Handling> = {
  dagger: 'thrust',
  sword: 'swung',
  sabre: 'swung',
  mace: 'swung',
  axe: 'swung',
  spear: 'pole',
  'long-spear': 'pole',
  lance: 'pole',
  pike: 'pole',
  javelin: 'thrust',
  'short-bow': 'bow',
  'composite-bow': 'bow',
  longbow: 'bow',
  crossbow: 'crossbow',
};

const SHOULDER = 0.23;
const ARM = 0.3;
/** How long an upright pole looks from above. */
const SHOULDERED = 0.58;

/** What a person's arms are about. */
interface Action {
  /** Beats since the blow fell or the missile left; negative before. */
  beats: number;
  /** 0 at ease, 1 intent on the target. */
  intent: number;
  /** The turn from straight ahead to the target. */
  aim: number;
  /** To the target, in hexes at life size. */
  range: number;
}

const AT_EASE: Action = { beats: Infinity, intent: 0, aim: 0, range: Infinity };

export function drawPerson(scene: Scene, pose: Pose, person: Person): void {
  const puppet = new Puppet(scene, pose);
  const mount = mountOf(scene.poses, pose);
  const stride = scene.reducedMotion ? 0 : pose.striding * Math.sin(pose.strides * TURN);
  const mounted = person.at === null;
  if (mount) puppet.shift(1.4 * surgeOf(scene, mount), 0);
  if (mounted) puppet.put('rider-legs');
  else {
    for (const side of [-1, 1]) puppet.put('boot', 0.08 + side * 0.24 * stride, side * 0.12, side * 0.15);
  }

  const weapon = person.kit.held;
  const handling = weapon && HANDLING[weapon];
  const action = actionOf(scene, pose, person);
  const shoots = handling === 'bow' || handling === 'crossbow';
  const twist = action.intent * (shoots || !mounted ? action.aim : clamp(action.aim * 0.6, -1.2, 1.2));
  puppet.turn(twist - (mounted ? 0 : 0.12 * stride));
  const aim = action.aim * action.intent - twist;

  if (weapon && shoots) drawBow(puppet, weapon, action);
  else {
    if (weapon && handling === 'pole')
      drawPole(puppet, weapon, action, aim, loweredOf(scene, pose, person, action));
    else drawHandWeapon(puppet, weapon, handling === 'swung', action, aim);
    if (!person.shield) drawArm(puppet, -1, 0.25, handling === 'pole' && !mounted ? 0.12 : -0.1);
  }
  puppet.put(`person-${person.armour}`);
  if (person.shield) puppet.put('shield', shoots ? -0.16 : 0.12, shoots ? -0.3 : -0.33, shoots ? -0.3 : 0.5);
}

function actionOf(scene: Scene, pose: Pose, person: Person): Action {
  const attack = attackNear(scene, pose);
  const target = scene.poses[attack?.value.target ?? person.kit.aimedAt ?? -1];
  if (!target) return AT_EASE;
  const aim = swing(pose.angle, angleTo(pose, target));
  const range = gapBetween(pose, target) / scene.size;
  if (!attack) return { beats: -Infinity, intent: 1, aim, range };
  const beats =
    beatsSince(scene, attack.time) + (isMissile(attack.value) ? flightBeats(scene, attack.value) : 0);
  // A rider passes the target at once, and must not spin round after it.
  const intent = Math.min(ease((beats + 1.1) / 0.6), 1 - ease(beats / 0.55)) * (1 - scene.rest);
  const couched = attack.value.charge && isPolearm(attack.value.weapon);
  const widest = isMissile(attack.value) ? Math.PI : couched ? 0.6 : 1.7;
  return {
    beats: scene.rest === 1 ? Infinity : beats,
    intent,
    aim: clamp(aim, -widest, widest),
    range,
  };
}

/** How far a polearm is lowered, for a charge or against one. */
export function levelledOf(scene: Scene, pose: Pose, { order, kit }: Person): number {
  if (kit.bracedSince !== null)
    return Math.max(scene.rest, ease(beatsSince(scene, kit.bracedSince + 1) / 0.7));
  return order.course.kind === 'charge' && isPolearm(kit.held) ? ease(pose.pace - 2) : 0;
}

function loweredOf(scene: Scene, pose: Pose, person: Person, { beats }: Action): number {
  const forBlow = Math.min(ease((beats + 1.8) / 0.7), 1 - ease((beats - 0.7) / 0.8));
  return Math.max(forBlow, levelledOf(scene, pose, person));
}

/** From the left (-1) or right (1) shoulder to a hand. */
function drawArm(puppet: Puppet, side: number, ahead: number, right: number): void {
  const across = right - side * SHOULDER;
  puppet.put('arm', 0, side * SHOULDER, Math.atan2(across, ahead), Math.sqrt(ahead ** 2 + across ** 2) / ARM);
}

/** Drawn back just before a blow and driven home as it lands. */
function thrustOf(beats: number): number {
  return 1.5 * (1 - ease(Math.abs(beats - 0.04) / 0.22)) - 0.5 * (1 - ease(Math.abs(beats + 0.15) / 0.45));
}

function drawPole(puppet: Puppet, weapon: Weapon, action: Action, aim: number, lowered: number): void {
  const ahead = 0.16 + 0.2 * thrustOf(action.beats);
  const angle = mix(0.42, -0.03, lowered) + aim;
  // Foreshortened, so that the point meets a foe who is nearer than its length.
  const { x, width } = PLAIN.get(weapon).box;
  const length = mix(1, clamp((action.range - ahead + 0.2) / (x + width), SHOULDERED), action.intent);
  puppet.put(weapon, ahead, 0.29, angle, mix(SHOULDERED, length, lowered));
  drawArm(puppet, 1, ahead, 0.29);
}

function drawHandWeapon(
  puppet: Puppet,
  weapon: Weapon | null,
  swung: boolean,
  action: Action,
  aim: number,
): void {
  const thrust = thrustOf(action.beats);
  const windUp = ease((action.beats + 0.7) / 0.45) * (1 - ease((action.beats - 0.25) / 0.45));
  const cut = swung ? windUp * mix(1.5, -1.1, ease((action.beats + 0.14) / 0.26)) : 0;
  const armAngle = 0.3 + 0.6 * cut + aim;
  const reach = 0.24 + (swung ? 0.08 * windUp : 0.14 * thrust);
  const ahead = reach * Math.cos(armAngle);
  const right = SHOULDER + reach * Math.sin(armAngle);
  if (weapon)
    puppet.put(weapon, ahead, right, (swung ? 0.15 : -0.05) + cut + aim, mix(0.85, 1.05, action.intent));
  drawArm(puppet, 1, ahead, right);
}

function drawBow(puppet: Puppet, weapon: Weapon, { beats, intent }: Action): void {
  if (weapon === 'crossbow') {
    puppet.put(weapon, mix(0.3, 0.38, intent), 0.04, mix(-0.4, 0, intent));
    drawArm(puppet, -1, 0.33, -0.03);
    return drawArm(puppet, 1, 0.2, 0.08);
  }
  const ahead = mix(0.3, 0.46, intent);
  const right = mix(-0.3, -0.06, intent);
  drawArm(puppet, 1, mix(0.22, 0.14, intent), mix(0.14, 0.02, intent));
  drawArm(puppet, -1, ahead, right);
  puppet.put(weapon, ahead, right, mix(-0.9, 0, intent), 1.15, 1.15);
  if (beats < 0 && intent > 0.7) puppet.put('arrow', ahead + 0.22, right);
}

import { whyNot } from '../../engine/actions/check-order.js';
import type { Intent, MountIntent, Order } from '../../engine/orders.js';
import { isActive, type FigureId, type Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { weaponName } from '../../engine/words.js';
import { labelOf } from '../common/words.js';
import { aimed } from './order-edits.js';

type AnyIntent = Intent | MountIntent;

/** One thing that the rulebook lets a unit intend, whether or not this unit can. */
export interface Offer {
  label: string;
  description?: string;
  intent: AnyIntent;
  refusal: string | null;
}

export function offersFor(view: BattleView, person: Person, target: FigureId | null): Offer[] {
  const offer = (label: string, intent: AnyIntent, refusal = whyNot(view, person, intent)): Offer => ({
    label,
    intent,
    refusal,
  });
  const common = view.book.intents.flatMap((kind): Offer[] => {
    switch (kind) {
      case 'ready': {
        const weapons = [...new Set(person.kit.stowed)].filter((weapon) => weapon !== person.kit.held);
        if (weapons.length === 0)
          return [offer('Ready a weapon', { kind, weapon: 'sword' }, 'Carries no other weapon.')];
        return weapons.map((weapon) => offer(`Ready ${weaponName(weapon)}`, { kind, weapon }));
      }
      case 'mount': {
        const [horse] = view.state.figures
          .filter((figure) => figure.kind === 'horse' && figure.rider === null && isActive(figure))
          .sort((a, b) => view.distance(person, a) - view.distance(person, b));
        const intent = { kind, target: horse?.id ?? person.id };
        return [offer('Mount', intent, horse || person.mount !== null ? undefined : 'No horse is loose.')];
      }
      case 'strike':
      case 'shoot':
      case 'throw':
      case 'aim':
      case 'unseat':
      case 'bash':
      case 'trample':
      case 'kick':
        return [offer(labelOf(kind), aimed(view, { kind, target }, target))];
      default:
        return [offer(labelOf(kind), { kind })];
    }
  });
  const specials = Object.entries(view.book.specials).map(([name, { label, description }]) => ({
    ...offer(label, { kind: 'special', name }),
    description,
  }));
  return [...common, ...specials];
}

export function isMountIntent(intent: AnyIntent): intent is MountIntent {
  return intent.kind === 'bash' || intent.kind === 'trample' || intent.kind === 'kick';
}

function nameOf(intent: AnyIntent): string {
  return intent.kind === 'special'
    ? `special ${intent.name}`
    : intent.kind === 'ready'
      ? intent.weapon
      : intent.kind;
}

/** Where an intent stands among the order's, from 0; -1 if it is not there. */
export function placeIn({ intents, mountIntent }: Order, intent: AnyIntent): number {
  if (isMountIntent(intent)) return mountIntent?.kind === intent.kind ? 0 : -1;
  return intents.findIndex((other) => nameOf(other) === nameOf(intent));
}

/** A new intent goes first, since it is what the user has in mind now. */
export function toggled(order: Order, intent: AnyIntent): Order {
  const place = placeIn(order, intent);
  if (isMountIntent(intent)) return { ...order, mountIntent: place < 0 ? intent : null };
  return { ...order, intents: place < 0 ? [intent, ...order.intents] : order.intents.toSpliced(place, 1) };
}

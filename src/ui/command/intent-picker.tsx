import type { JSX } from 'preact';
import type { DraftProps } from './course-fields.js';
import { edit } from './drafting.js';
import { isMountIntent, offersFor, placeIn, toggled, type Offer } from './offers.js';

/** Every intent that the rulebook has: buttons for those that can be ordered, and reasons for the rest. */
export function IntentPicker({ view, person, order, target }: DraftProps): JSX.Element {
  const offers = offersFor(view, person, target);
  const barred = offers.filter(({ refusal, intent }) => refusal && placeIn(order, intent) < 0);
  const open = offers.filter((offer) => !barred.includes(offer));
  const group = (name: string, members: Offer[], ranked: boolean): JSX.Element | false =>
    members.length > 0 && (
      <div class="intents" role="group" aria-label={`${name}’s intents`}>
        <span class="eyebrow">{name}</span>
        <div class="row">
          {members.map(({ label, description, intent }) => {
            const place = placeIn(order, intent);
            return (
              <button
                key={label}
                title={description}
                aria-pressed={place >= 0}
                onClick={() => edit((before) => toggled(before, intent))}
              >
                {ranked && place >= 0 && <small aria-hidden="true">{place + 1}</small>} {label}
              </button>
            );
          })}
        </div>
      </div>
    );
  return (
    <>
      {group(
        person.mount === null ? 'Unit' : 'Rider',
        open.filter(({ intent }) => !isMountIntent(intent)),
        order.intents.length > 1,
      )}
      {group(
        'Horse',
        open.filter(({ intent }) => isMountIntent(intent)),
        false,
      )}
      <details class="aside">
        <summary>Not possible now ({barred.length})</summary>
        <ul class="bare-list">
          {barred.map(({ label, refusal }) => (
            <li key={label}>
              <b>{label}</b> {refusal}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}

/** Something that cannot be done to a battle in play, with the reason. The battle is left as it was. */
export class PlayError extends Error {
  override readonly name = 'PlayError';
}

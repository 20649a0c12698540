/** GURPS and Blackbirds measure in yards. A hex here is 5 feet and a pulse 5 seconds. */

export function yardsIn(hexes: number): number {
  return (5 * hexes) / 3;
}

export function yardsASecond(hexesAPulse: number): number {
  return hexesAPulse / 3;
}

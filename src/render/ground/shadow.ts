export const SHADOW = '#14240f48';

/** Paints `fall` hexes to the south-east, away from the sun. */
export function inShadow(context: CanvasRenderingContext2D, fall: number, paint: () => void): void {
  context.save();
  context.translate(0.8 * fall, fall);
  paint();
  context.restore();
}

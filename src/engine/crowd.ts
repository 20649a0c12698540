import { columnOf, distance, type Hex } from '../hex/hex.js';
import type { BookTypes, Figure } from './state.js';

// Cells are 8 × 8 hexes, so that a search within weapon reach touches few of them.
const CELL_BITS = 3;
const CELL = 1 << CELL_BITS;

/** Finds the active figures that have a hex of their own, so that no search scans the whole battle. */
export class Crowd<B extends BookTypes> {
  private readonly figures: readonly Figure<B>[];
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: (Figure<B>[] | undefined)[];
  private readonly cellOfFigure: number[];

  constructor(width: number, height: number, figures: readonly Figure<B>[]) {
    this.figures = figures;
    this.columns = (width >> CELL_BITS) + 1;
    this.rows = (height >> CELL_BITS) + 1;
    this.cells = new Array<undefined>(this.columns * this.rows);
    this.cellOfFigure = new Array<number>(figures.length).fill(-1);
  }

  /** Files a figure under `hex`, or takes it out if that is null. */
  file(figure: Figure<B>, hex: Hex | null): void {
    const from = this.cellOfFigure[figure.id] ?? -1;
    const to = hex ? this.cellOf(hex) : -1;
    if (from === to) return;
    this.cellOfFigure[figure.id] = to;
    const old = from < 0 ? undefined : this.cells[from];
    old?.splice(old.indexOf(figure), 1);
    if (to < 0) return;
    // Kept in order of id, so that a reloaded battle finds figures in the same order as a live one.
    const cell = (this.cells[to] ??= []);
    const after = cell.findIndex((other) => other.id > figure.id);
    if (after < 0) cell.push(figure);
    else cell.splice(after, 0, figure);
  }

  /** Whoever stands in a hex, or else whoever lies there alive. */
  at(hex: Hex): Figure<B> | null {
    const index = this.cellOf(hex);
    const cell = index < 0 ? undefined : this.cells[index];
    if (!cell) return null;
    let lying: Figure<B> | null = null;
    for (const figure of cell) {
      if (figure.at?.q !== hex.q || figure.at.r !== hex.r) continue;
      if (figure.posture === 'standing') return figure;
      lying = figure;
    }
    return lying;
  }

  /** Everyone within `radius`, leaving out the side `except`. */
  within(hex: Hex, radius: number, except = -1): Figure<B>[] {
    const found: Figure<B>[] = [];
    if (radius * radius > this.figures.length * CELL) {
      // In a small battle, asking everyone is quicker than opening so many cells.
      for (const figure of this.figures) {
        if (figure.side === except || !figure.at || this.cellOfFigure[figure.id] === -1) continue;
        if (distance(figure.at, hex) <= radius) found.push(figure);
      }
      return found;
    }
    const column = columnOf(hex);
    const firstColumn = Math.max(0, (column - radius) >> CELL_BITS);
    const lastColumn = Math.min(this.columns - 1, (column + radius) >> CELL_BITS);
    const lastRow = Math.min(this.rows - 1, (hex.r + radius) >> CELL_BITS);
    for (let row = Math.max(0, (hex.r - radius) >> CELL_BITS); row <= lastRow; row++) {
      for (let index = row * this.columns + firstColumn; index <= row * this.columns + lastColumn; index++) {
        const cell = this.cells[index];
        if (!cell) continue;
        for (const figure of cell) {
          if (figure.side !== except && figure.at && distance(figure.at, hex) <= radius) found.push(figure);
        }
      }
    }
    return found;
  }

  /** Everyone that `accepts` takes within the smallest of a series of doubling radii that holds any. */
  nearby(hex: Hex, except: number, accepts: (figure: Figure<B>) => boolean): Figure<B>[] {
    const span = (this.columns + this.rows) * CELL;
    for (let radius = CELL; ; radius *= 2) {
      const found = this.within(hex, radius, except).filter(accepts);
      if (found.length > 0 || radius > span) return found;
    }
  }

  private cellOf(hex: Hex): number {
    const column = columnOf(hex) >> CELL_BITS;
    const row = hex.r >> CELL_BITS;
    return column < 0 || column >= this.columns || row < 0 || row >= this.rows
      ? -1
      : row * this.columns + column;
  }
}

/** Turns the cells that are pointed at, one after another, into a move. */

import type { Move } from "../engine/protocol";

export class Pointing {
  chosen: number[] = [];

  constructor(private readonly moves: Move[]) {}

  /** The moves that begin with the chosen cells. */
  candidates(): Move[] {
    return this.moves.filter((move) =>
      this.chosen.every((cell, place) => move.cells[place] === cell),
    );
  }

  /** The cells that may come next. */
  open(): Set<number> {
    return new Set(this.candidates().flatMap((move) => move.cells[this.chosen.length] ?? []));
  }

  /** Gives the move, once just one is meant. A cell that doesn't fit starts the choice again. */
  point(cell: number): Move | undefined {
    const isFirst = this.chosen.length === 0;
    if (!this.open().has(cell)) {
      const isTakenBack = this.chosen.includes(cell);
      this.chosen = [];
      if (isTakenBack || !this.open().has(cell)) {
        // A move may be given by its target alone, if no other goes there.
        return isFirst ? only(this.moves.filter((move) => move.cells.at(-1) === cell)) : undefined;
      }
    }
    this.chosen.push(cell);
    const move = only(this.candidates());
    return move?.cells.length === this.chosen.length ? move : undefined;
  }
}

function only(moves: Move[]): Move | undefined {
  return moves.length === 1 ? moves[0] : undefined;
}

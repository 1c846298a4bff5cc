/** The moves of an attempt, with the attempts before it, so that a restart can be undone too. */
export class MoveHistory<Move> {
  moves: Move[] = [];
  readonly #earlier: Move[][] = [];

  /** Gives the words for what happened. */
  restart(): string {
    if (this.moves.length > 0) this.#earlier.push(this.moves);
    this.moves = [];
    return this.#earlier.length > 0 ? 'Restarted. Undo brings your moves back.' : 'Restarted.';
  }

  /** Gives the words for what happened. */
  undo(): string {
    if (this.moves.splice(-1).length > 0) return 'Undone.';
    this.moves = this.#earlier.pop() ?? [];
    return this.moves.length > 0 ? 'Restart undone.' : 'Nothing to undo.';
  }
}

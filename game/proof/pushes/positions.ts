/** Numbers each position that the search meets, in typed arrays, as there may be millions. */
export class Positions {
  count = 0;
  /** The squares of a position: its blocks in order, and last the hero's. */
  private readonly width: number;
  private squares: Uint16Array;
  /** Open addressing. A slot holds a position's number plus 1. */
  private slots = new Int32Array(1024);

  constructor(width: number) {
    this.width = width;
    this.squares = new Uint16Array((width * this.slots.length) / 2);
  }

  at(position: number): Uint16Array {
    return this.squares.subarray(position * this.width, (position + 1) * this.width);
  }

  /** A position that is new gets the number `count`, which then grows. */
  numberOf(squares: Uint16Array): number {
    if (this.count * 2 === this.slots.length) this.grow();
    const slot = this.slotOf(squares, 0);
    if (this.slots[slot] === 0) {
      this.squares.set(squares, this.count * this.width);
      this.slots[slot] = ++this.count;
    }
    return this.slots[slot] - 1;
  }

  private slotOf(squares: Uint16Array, start: number): number {
    const { width, slots, squares: known } = this;
    let hash = 0;
    for (let index = 0; index < width; index++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ squares[start + index], 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 16); ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === 0) return slot;
      let same = 0;
      for (const at = (slots[slot] - 1) * width; same < width && known[at + same] === squares[start + same];)
        same++;
      if (same === width) return slot;
    }
  }

  private grow(): void {
    const { squares, width } = this;
    this.slots = new Int32Array(this.slots.length * 2);
    this.squares = new Uint16Array(squares.length * 2);
    this.squares.set(squares);
    for (let position = 0; position < this.count; position++)
      this.slots[this.slotOf(squares, position * width)] = position + 1;
  }
}

import {
  COLOUR,
  imageFromRows,
  merge,
  Sprite,
  STATIC_TAG,
  TurnLevel,
  type SpriteOptions,
} from '../turn/index.ts';

/** A level drawn as text, one character a cell. In every game `#` is wall and `@` the player. */
export class Plan {
  readonly #rows: string[];

  constructor(text: string) {
    this.#rows = text.trim().split(/\s+/);
  }

  /** A one-pixel sprite for each place where the character stands. */
  cells(character: string, colour: number, options: SpriteOptions = {}): Sprite[] {
    const dot = imageFromRows([[colour]]);
    return this.#rows.flatMap((row, y) =>
      [...row].flatMap((found, x) => (found === character ? [new Sprite(dot, { ...options, x, y })] : [])),
    );
  }

  /** All of the character's places as one sprite; none if it stands nowhere. */
  shape(character: string, colour: number, options?: SpriteOptions): Sprite[] {
    const cells = this.cells(character, colour, options);
    return cells.length > 0 ? [cells.reduce(merge)] : [];
  }

  toLevel(name: string, sprites: Sprite[]): TurnLevel {
    const walls = this.cells('#', COLOUR.darkGrey, { name: 'wall', tags: [STATIC_TAG] });
    const player = this.cells('@', COLOUR.blue, { name: 'player', layer: 1 });
    const gridSize = { width: this.#rows[0].length, height: this.#rows.length };
    return new TurnLevel([...walls, ...sprites, ...player], { name, gridSize });
  }
}

export function levelsFrom(plans: Record<string, string>, furnish: (plan: Plan) => Sprite[]): TurnLevel[] {
  return Object.entries(plans).map(([name, text]) => {
    const plan = new Plan(text);
    return plan.toLevel(name, furnish(plan));
  });
}

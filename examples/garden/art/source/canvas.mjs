// A few shapes, lit from the upper left, of which every picture is made.

/** Each material in four shades, from dark to light. */
export const SHADES = {
  hedge: ['#1d5636', '#29723e', '#388a43', '#58a94a'],
  shade: ['#12382b', '#194a31', '#215e37', '#2d753e'],
  leaf: ['#2a6e3c', '#489c43', '#74c24d', '#b4e26a'],
  pink: ['#b84f7d', '#e57ea3', '#f9aec4', '#ffe0e6'],
  red: ['#8f2438', '#cc3a40', '#f2604e', '#ff9c80'],
  gold: ['#b5701f', '#e8a52b', '#ffd447', '#fff3a0'],
  straw: ['#a8763a', '#d6a652', '#f0cd78', '#fdebb0'],
  wood: ['#573324', '#7d4f2e', '#a6713f', '#cc9a5c'],
  soil: ['#4a2e24', '#68422c', '#865a38', '#a3764a'],
  clay: ['#8a3f2c', '#bb5c36', '#de814b', '#f5ab70'],
  stone: ['#85828c', '#b1aca6', '#d8d1bf', '#f4eedb'],
  white: ['#9aa3b8', '#cdd4e0', '#f4f4f0', '#ffffff'],
  water: ['#2769a8', '#3a94cf', '#66c3e8', '#d4f6ff'],
  blue: ['#26386e', '#34559e', '#4a7bc9', '#7fa9e6'],
  violet: ['#4f3587', '#7452b8', '#9e7ce0', '#cdb5f7'],
  skin: ['#b8705a', '#e39f7c', '#f9c79e', '#ffe3c2'],
  fur: ['#2b2638', '#423a52', '#5c536e', '#80779a'],
};

export const INK = '#2b2130';
export const SHADOW = '#17452e55';

/** From 0 to 1, and the same on every run. */
export function noise(x, y = 0) {
  let bits = Math.imul(x + 31, 0x27d4eb2d) ^ Math.imul(y + 17, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

export class Canvas {
  constructor(width = 32, height = 32) {
    Object.assign(this, { width, height, colours: new Array(width * height) });
  }

  at(x, y) {
    return x >= 0 && x < this.width ? this.colours[y * this.width + x] : undefined;
  }

  /** Asks `colourAt` for each pixel, and leaves those for which it gives nothing. */
  paint(colourAt) {
    const { width } = this;
    this.colours = Array.from(
      this.colours,
      (old, index) => colourAt(index % width, Math.floor(index / width), old) || old,
    );
    return this;
  }

  rect(left, top, width, height, colour) {
    return this.paint((x, y) => x >= left && x < left + width && y >= top && y < top + height && colour);
  }

  dot(x, y, colour) {
    return this.rect(Math.round(x), Math.round(y), 1, 1, colour);
  }

  line(fromX, fromY, toX, toY, colour, width = 1) {
    const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps];
      this.rect(Math.round(x), Math.round(y), width, width, colour);
    }
    return this;
  }

  /** `colour` may be a function of the place in the oval, from -1 to 1 each way. */
  oval(middleX, middleY, across, down, colour) {
    return this.paint((x, y) => {
      const [u, v] = [(x + 0.5 - middleX) / across, (y + 0.5 - middleY) / down];
      return u * u + v * v <= 1 && (typeof colour === 'string' ? colour : colour(u, v));
    });
  }

  ball(x, y, across, down, shades) {
    return this.oval(x, y, across, down, (u, v) => {
      const fromLight = Math.hypot(u + 0.3, v + 0.45);
      return shades[[1.3, 0.95, 0.42, 0].findIndex((ring) => fromLight >= ring)];
    });
  }

  box(x, y, width, height, [dark, dim, plain, light]) {
    this.rect(x, y, width, height, plain).rect(x + width - 1, y, 1, height, dim);
    return this.rect(x, y, width, 1, light).rect(x, y + height - 1, width, 1, dark);
  }

  /** A ball of leaves. */
  bush(x, y, across, down, shades, leaf = 4) {
    this.oval(x, y, across - 1, down - 1, shades[0]);
    const count = Math.round((2.2 * across * down) / leaf ** 2);
    for (let index = count; index >= 0; index--) {
      const [turn, reach] = [index * 2.4, Math.sqrt(index / count)];
      const [u, v] = [Math.cos(turn) * reach, Math.sin(turn) * reach];
      const [dark, dim, plain, light] = shades;
      const lit = u * 0.5 + v < 0.25 ? [dim, plain, plain, light] : [dark, dim, dim, plain];
      this.ball(x + u * (across - leaf + 1), y + v * (down - leaf + 1), leaf, leaf - 0.5, lit);
    }
    return this;
  }

  flower(x, y, petal, heart = SHADES.gold[2]) {
    return this.rect(x - 1, y, 3, 1, petal)
      .rect(x, y - 1, 1, 3, petal)
      .dot(x, y, heart);
  }

  outline(colour = INK) {
    const touches = (x, y) =>
      this.at(x - 1, y) || this.at(x + 1, y) || this.at(x, y - 1) || this.at(x, y + 1);
    return this.paint((x, y, old) => !old && touches(x, y) && colour);
  }

  /** Lies under all that is drawn so far. */
  shadow(x, y, across, down) {
    const patch = new Canvas(this.width, this.height).oval(x, y, across, down, SHADOW);
    return this.paint((column, row, old) => !old && patch.at(column, row));
  }

  stamp(other, left, top) {
    return this.paint((x, y) => other.at(x - left, y - top));
  }

  toRgba() {
    const hex = Array.from(this.colours, (colour = '#00000000') => colour.slice(1).padEnd(8, 'f'));
    return Buffer.from(hex.join(''), 'hex');
  }
}

/** Frames side by side. */
export function strip(count, draw) {
  const frames = Array.from({ length: count }, (_, index) => draw(index));
  const [{ width, height }] = frames;
  return frames.reduce(
    (all, frame, index) => all.stamp(frame, index * width, 0),
    new Canvas(width * count, height),
  );
}

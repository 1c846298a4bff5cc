import { setAttributes } from './dom.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** Outlines on a grid of 9 by 9 pixels. */
const ICONS = {
  pause: 'M1 1h3v7H1zM5 1h3v7H5z',
  play: 'M2 0h1v1h1v1h2v1h1v1h1v1H7v1H6v1H4v1H3v1H2z',
  help: 'M2 0h5v1h1v3H7v1H5v1H3V4h2V3h1V2H3v1H1V1h1zM3 7h2v2H3z',
  fullscreen: 'M0 0h3v1H1v2H0zM6 0h3v3H8V1H6zM0 6h1v2h2v1H0zM8 6h1v3H6V8h2zM3 3h3v3H3z',
  tick: 'M0 4h2v1h1v1h1V5h1V4h1V3h1V2h2v2H8v1H7v1H6v1H5v1H2V7H1V6H0z',
};

/** It is hidden from screen readers. */
export function icon(name: keyof typeof ICONS): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  setAttributes(svg, { viewBox: '0 0 9 9', class: 'wo-icon', 'aria-hidden': 'true' });
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}

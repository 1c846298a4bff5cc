import type { VNode } from 'preact';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  new: 'M6 3h8l5 5v13H6zM14 3v5h5M12.5 12v6M9.5 15h6',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  save: 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  play: 'M7 4v16l13-8z',
  bot: 'M5 9h14v11H5zM12 9V5M10 4h4M9 13v2M15 13v2M2 13v3M22 13v3',
  download: 'M12 3v12M7 10l5 5 5-5M4 16v4h16v-4',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  propose: 'M4 4h4v4H4zM4 16h4v4H4zM16 16h4v4h-4zM6 8v8M18 16V6h-6M14.5 3l-3 3 3 3',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17v.3',
  paint: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  erase: 'm8 20-5-5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9',
  box: 'M4 5h16v14H4zM4 12l7-7M4 19 18 5M11 19l9-9',
  fill: 'm8 2 10 10-7 7-8-8 7-7M3.5 12H18M20.5 16l-1.5 3a1.7 1.7 0 1 0 3 0z',
  pick: 'm12 6 6 6M14 8l4-4.5a2 2 0 0 1 2.5 2.5L16 10M13 7.5 5 16l-1 4 4-1 8.5-8',
  select: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2',
  link: 'm9 15 6-6M11 6l1.5-1.5a4.6 4.6 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.6 4.6 0 0 1-7-7L6 11',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  border: 'M3 3h18v18H3zM8 8h8v8H8zM12 3v5M12 16v5M3 12h5M16 12h5',
  resize: 'M3 12h9v9H3zM3 8V3h6M21 15v6h-5M13 11l8-8M15 3h6v6',
  zoomIn: 'M10.5 3.5a7 7 0 1 0 .01 0zM16 16l5 5M7.5 10.5h6M10.5 7.5v6',
  zoomOut: 'M10.5 3.5a7 7 0 1 0 .01 0zM16 16l5 5M7.5 10.5h6',
  fit: 'M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6M9 9h6v6H9z',
  copy: 'M9 9h12v12H9zM5 15H3V3h12v2',
  cut: 'M6.5 15a3 3 0 1 0 .01 0zM17.5 15a3 3 0 1 0 .01 0zM8 15.5 18 3M16 15.5 6 3',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  mirror: 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z',
  flip: 'M3 12h18M7 8l10-5v5zM7 16l10 5v-5z',
  rotate: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .2 5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  grid: 'M9 3v18M15 3v18M3 9h18M3 15h18',
  wiring: 'M3 16h5v5H3zM16 3h5v5h-5zM8 18.5h4v-13h4',
  reach: 'M6 21V4M6 4h13l-3 4 3 4H6',
  arena: 'M4 7l4 4 4-6 4 6 4-4-1.5 12h-13z',
  check: 'm4 13 5 5L20 6',
  error: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM8.5 8.5l7 7M15.5 8.5l-7 7',
  warning: 'M12 3 2 21h20zM12 10v5M12 18v.3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`ed-icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** Fills the window without the browser's help, which a phone may not give. */
const COVER_CLASS = 'wo-cover';

export interface Fullscreen {
  toggle(): void;
  /** A phone has no room for both the page and the game. Whoever brings the page back gets to keep it. */
  coverOnce(): void;
}

export function createFullscreen(root: HTMLElement): Fullscreen {
  let hasCovered = false;
  const cover = (): void => {
    root.classList.add(COVER_CLASS);
    hasCovered = true;
  };
  return {
    toggle() {
      if (document.fullscreenElement === root) void document.exitFullscreen();
      else if (root.classList.contains(COVER_CLASS)) root.classList.remove(COVER_CLASS);
      else if (document.fullscreenEnabled) root.requestFullscreen().catch(cover);
      else cover();
    },
    coverOnce() {
      if (!hasCovered) cover();
    },
  };
}

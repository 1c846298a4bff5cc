const COVER_CLASS = 'wo-cover';

/** Fills the window without the browser's help, which a phone may not give. */
export function coverWindow(root: HTMLElement): void {
  root.classList.add(COVER_CLASS);
}

export function toggleFullscreen(root: HTMLElement): void {
  if (document.fullscreenElement === root) void document.exitFullscreen();
  else if (root.classList.contains(COVER_CLASS)) root.classList.remove(COVER_CLASS);
  else if (document.fullscreenEnabled) root.requestFullscreen().catch(() => coverWindow(root));
  else coverWindow(root);
}

/** The portal's base path, such as `/sub/`. */
export function pageBase(): string {
  return document.documentElement.dataset.base!;
}

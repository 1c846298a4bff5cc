/** The notice in the corner of every page. Each of its lines is in the markup, and at most one shows. */
type NoticeKind = 'update' | 'blocked' | 'offline' | 'unreachable';

export function showNotice(kind: NoticeKind | undefined): void {
  for (const line of document.querySelectorAll<HTMLElement>('[data-notice]')) {
    line.hidden = line.dataset.notice !== kind;
  }
}

let announced: NoticeKind | undefined;

/** Shows only news, so that a notice which was dismissed does not come back at every look. */
export function announce(kind: NoticeKind | undefined): void {
  if (kind !== announced) showNotice(kind);
  announced = kind;
}

/** The notice in the corner of every page. Each of its lines is in the markup, and at most one shows. */
export type NoticeKind = 'update' | 'blocked' | 'offline' | 'unreachable';

export function showNotice(kind: NoticeKind | undefined): void {
  for (const line of document.querySelectorAll<HTMLElement>('[data-notice]')) {
    line.hidden = line.dataset.notice !== kind;
  }
}

import { h, type Child } from '../../../game/host/ui/dom.ts';
import { plural } from '../../../game/level/words.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import type { Editor } from '../editor.ts';

/** For a level about to leave the editor. Nothing if it has no errors. */
export function errorWarning({ work, registry, rules }: Editor, consequence: string): Child {
  const errors = lintMap(work.file.value.text, { registry, rules }).diagnostics.filter(isError);
  const text = `This level has ${plural(errors.length, 'error')}, listed under Problems. ${consequence}`;
  return errors.length > 0 && h('p', { class: 'ed-callout' }, text);
}

import { firstFew } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { FileFacts, IdClash } from '../file-facts.ts';
import type { Finding, Rule } from '../rule.ts';

export const duplicateId: Rule<FileFacts> = {
  name: 'duplicate-id',
  severity: 'error',
  summary: 'Two levels of a pack have the same id.',
  explanation:
    'An id names a page, a picture and an entry in the save. Ids also collide if they differ only in letter case, or in characters that a file name or URL cannot hold. Custom levels take their id from the file name alone, whatever their folder.',
  check: ({ clashes = [] }) => firstFew(clashes, describe),
};

function describe({ details, first, locate }: IdClash): Finding {
  const message =
    details.id === first.details.id
      ? `The id ${quoted(details.id)} already belongs to ${first.file}.`
      : `As a file name or URL, the id ${quoted(details.id)} is the same as ${quoted(first.details.id)} of ${first.file}.`;
  return { ...locate(), message, help: details.custom ? 'Rename this file.' : 'Give this level another id.' };
}

import { firstFew } from '../../../game/level/source.ts';
import type { FileFacts } from '../file-facts.ts';
import type { Rule } from '../rule.ts';

export const aboutPage: Rule<FileFacts> = {
  name: 'about-page',
  severity: 'error',
  summary: "The site's About page holds something that cannot be published.",
  explanation:
    'Its pictures must be image files in the project. Raw HTML is shown as text, and a link that could run a script or that leads to a page which is switched off is left as plain words; those are only warnings. None of these reaches the site, whatever level this rule is given.',
  check: ({ aboutFaults = [] }) => firstFew(aboutFaults, (fault) => fault),
};

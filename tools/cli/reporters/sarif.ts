import type { Location, Log, Result } from 'sarif';
import { distinctBy } from '../../../game/level/collections.ts';
import type { Span } from '../../../game/level/source.ts';
import type { RuleInfo } from '../../lint/rule.ts';
import { RULES } from '../../lint/rules/index.ts';
import type { FileReport } from '../../pack/pack.ts';
import { VERSION } from '../../files/package.ts';
import { withGridPlace } from './brief.ts';
import { checkoutPath } from './github.ts';

/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;

function locationOf(path: string, { line, column, endColumn }: Span): Location {
  const uri = checkoutPath(path).split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri },
      region: { startLine: line, startColumn: column, endColumn },
    },
  };
}

/** In a message, square brackets would make a link and braces a placeholder. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function resultsOf({ path, diagnostics }: FileReport, known: readonly RuleInfo[]): Result[] {
  return diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.rule,
    ruleIndex: known.findIndex(({ name }) => name === diagnostic.rule),
    level: diagnostic.severity,
    message: messageOf(`${withGridPlace(diagnostic)} ${diagnostic.help}`),
    locations: [locationOf(path, diagnostic)],
    relatedLocations: diagnostic.related.map((place, id) => ({
      id,
      ...locationOf(path, place),
      message: messageOf(place.message),
    })),
  }));
}

export function sarifLog(reports: readonly FileReport[], houseRules: readonly RuleInfo[] = []): Log {
  const known = distinctBy([...RULES, ...houseRules], ({ name }) => name);
  const results = reports.flatMap((report) => resultsOf(report, known));
  const rules = known.map(({ name, severity, summary, explanation }) => ({
    id: name,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(explanation),
    help: messageOf(explanation),
    defaultConfiguration: { level: severity },
  }));
  const errorsFirst = results.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'wayout', version: VERSION, rules } },
        columnKind: 'unicodeCodePoints',
        results: results.length > MOST_RESULTS ? errorsFirst.slice(0, MOST_RESULTS) : results,
        properties: { omittedResults: Math.max(0, results.length - MOST_RESULTS) },
      },
    ],
  };
}

import type { LevelDetails } from '../../game/level/details.ts';
import { cellY, type Cell } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import type { Registry } from '../../game/level/registry.ts';
import { isDesktopMap, isPuzzle } from '../../game/level/rules.ts';
import { misleadsTheEye, type ParsedMap } from '../../game/level/source.ts';
import type { Config } from '../../schema/generated/config.js';
import { REPLACEMENT_CHARACTER, type DecodedText, type Encoding } from './decode.ts';
import { isError, type Diagnostic, type RuleLevels } from './diagnostic.ts';
import { houseRulesOf } from './house/rules.ts';
import { gridPlaceOf, subjectOf, type Places } from './level-rule.ts';
import { levelOf, runRules } from './rule.ts';
import { desktopEncoding } from './rules/desktop.ts';
import { LEVEL_RULES, TEXT_RULES } from './rules/index.ts';

export interface LintOptions {
  readonly registry?: Registry;
  readonly rules?: RuleLevels;
  readonly houseRules?: Config['houseRules'];
  readonly details?: LevelDetails;
  /** How the text was stored, if it came from a file. */
  readonly encoding?: Encoding;
  readonly places?: Places;
}

/** Adds rows and columns, and withdraws the fixes of a file that a rewrite would redraw. */
function finished(map: ParsedMap, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const mayRewrite = !map.slips.some(misleadsTheEye);
  return diagnostics.map((found) => {
    const { cells, offset, related, fix } = found;
    const cell =
      cells.length === 0 || map.spanOf(cells[0]).offset === offset ? cells.at(0) : map.cellAt(offset);
    return {
      ...found,
      grid: cell === undefined ? undefined : gridPlaceOf(map.level, cell),
      related: related.map((place) =>
        place.cell === undefined ? place : { ...place, grid: gridPlaceOf(map.level, place.cell) },
      ),
      fix: mayRewrite ? fix : undefined,
    };
  });
}

/** What is wrong with how a map is typed, whatever the config says. */
export function textDiagnostics(map: ParsedMap): Diagnostic[] {
  const subject = subjectOf(map, ({ severity }) => severity === 'error');
  return finished(map, runRules(TEXT_RULES, subject, { desktop: isDesktopMap(map.level) }));
}

/** Every rule, on a map that is already parsed. */
export function checkMap(
  map: ParsedMap,
  content: DecodedText,
  { rules: levels, houseRules, details, places }: LintOptions = {},
): Diagnostic[] {
  const settings = { levels, desktop: isDesktopMap(map.level) };
  const subject = { ...subjectOf(map, (rule) => levelOf(rule, settings) === 'error', places), details };
  const ofText = runRules(TEXT_RULES, subject, settings);
  // What a guessed reading means would be a guess too. But unless the guess is an error, it must not hide one.
  const misleading = map.slips.find(misleadsTheEye);
  const isGuessed = !map.certain || misleading !== undefined;
  const inDoubt = isGuessed && ofText.some((found) => isError(found) && !found.fix);
  const levelRules = [...LEVEL_RULES, ...houseRulesOf(houseRules)].filter(
    (rule) =>
      map.readable && (!inDoubt || rule.runsOnGuessedMap) && (!rule.puzzleOnly || isPuzzle(map.level)),
  );
  // Bytes that are not text already show as the cells or the title that hold them.
  const checksEncoding = map.readable && !(inDoubt && content.text.includes(REPLACEMENT_CHARACTER));
  const rowName = (cell: Cell): string =>
    places === 'grid' ? `row ${cellY(map.level, cell) + 1}` : `line ${map.spanOf(cell).line}`;
  // Such a layout is only a warning, so the errors of the grid that is read must still show.
  const caveat = misleading
    ? `Mend the layout at ${rowName(misleading.cells[0])} first, since this may follow from it. `
    : '';
  return finished(map, [
    ...runRules(checksEncoding ? [desktopEncoding] : [], content, settings),
    ...ofText,
    ...runRules(levelRules, subject, settings).map((found) => ({ ...found, help: caveat + found.help })),
  ]);
}

export function lintMap(
  text: string,
  options: LintOptions = {},
): { map: ParsedMap; diagnostics: Diagnostic[] } {
  const { registry, encoding = 'utf-8' } = options;
  const map = parseMap(text, registry);
  return { map, diagnostics: checkMap(map, { text, encoding }, options) };
}

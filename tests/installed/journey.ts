import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { openPage, serveFolder } from '../support/browser.ts';
import { tempFolder, writeFiles } from '../support/cli.ts';
import * as editor from '../support/editor.ts';
import { commitAll, git } from '../support/git.ts';
import { run } from '../support/package.ts';

const PAGES = 'https://someone.github.io/castle';

/** Runs a workflow's own shell steps, as the runner would, with these values for its expressions. */
async function runWorkflow(
  repository: string,
  name: string,
  values: Record<string, string>,
  env: NodeJS.ProcessEnv,
) {
  const { jobs } = parse(readFileSync(join(repository, '.github/workflows', name), 'utf8'));
  const steps = Object.values(jobs)
    .flatMap((job) => job.steps)
    .filter((step) => step.run);
  for (const step of steps) {
    expect(step.run, 'an expression in a script could be a command').not.toContain('${{');
    const filled = Object.entries(step.env ?? {}).map(([key, value]) => [
      key,
      values[value.slice(3, -2).trim()],
    ]);
    await run(repository, 'bash', ['-e', '-c', step.run], {
      GITHUB_REPOSITORY: 'someone/castle',
      ...env,
      ...Object.fromEntries(filled),
    });
  }
}

/** In a repository made by `wayout init`: draw a level, propose it, review it, merge it and play it. */
export async function followContributor(repository: string) {
  const publish = () => runWorkflow(repository, 'pages.yml', { 'steps.pages.outputs.base_url': PAGES }, {});
  await publish();
  commitAll(repository);
  const site = await serveFolder(join(repository, '_site'), '/castle/');
  onTestFinished(site.close);

  const { page, errors } = await openPage({ viewport: { width: 1100, height: 700 } });
  await editor.openEditor(page, site.url);
  await editor.paint(page, 'Wall', [8, 1], [8, 9]);
  await editor.paint(page, 'Gate', [8, 5]);
  await editor.problemsOf(page).filter({ hasText: 'gate-without-trigger' }).waitFor();
  await editor.paint(page, 'Lever', [7, 4]);
  await page.getByText('It can be won by going to').waitFor();
  await editor.winPlayTest(page);
  await editor.nameLevel(page, 'side_door');
  const { name, text } = await editor.downloadFile(page);

  git(repository, 'switch', '--create', 'proposal');
  writeFiles(repository, { [`levels/custom/${name}`]: text });
  commitAll(repository);
  const RUNNER_TEMP = tempFolder();
  const GITHUB_STEP_SUMMARY = join(RUNNER_TEMP, 'summary.md');
  await runWorkflow(repository, 'levels.yml', {}, { RUNNER_TEMP, GITHUB_STEP_SUMMARY });
  const summary = readFileSync(GITHUB_STEP_SUMMARY, 'utf8');
  expect(summary).toMatch(/1 level added; 2 unchanged[^]*Added: Side Door[^]*can be beaten/);
  expect(readdirSync(join(RUNNER_TEMP, 'review'))).toEqual(['custom_side_door.png']);

  const [, link] = /\[Play it\]\((.+?)\)/.exec(summary)!;
  expect(link.startsWith(`${PAGES}/play/#`)).toBe(true);
  await page.goto(site.url + link.slice(PAGES.length + 1));
  await page.locator('.wo-host').getByText('Side Door').first().waitFor();

  git(repository, 'switch', 'main');
  git(repository, 'merge', 'proposal');
  await publish();
  await page.goto(`${site.url}levels/`);
  await page.getByRole('link', { name: 'Side Door' }).click();
  await page.locator('#poster [data-start]').first().click();
  await editor.winByWalkingRight(page);
  expect(errors).toEqual([]);
}

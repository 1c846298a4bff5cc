// Records what a release offers and stores: npx tsx tests/release/record.ts <a built checkout of it>
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium, serveFolder } from '../support/chromium.ts';
import { AGENT_GAMES, JSON_COMMANDS, observe, PINNED, pinnedText, PREVIEWS } from './observe.ts';

const root = process.argv[2];
const release = observe(root);
const save = (name: string, data: unknown) =>
  writeFileSync(join(PINNED, `${name}.json`), `${JSON.stringify(data, null, 1)}\n`);
const each = <T>(keys: string[], make: (key: string) => T) =>
  Object.fromEntries(keys.map((key) => [key, make(key)]));

const solved = release.json('solve levels --hero all --out replays').output.levels;
save(
  'replays',
  solved.flatMap(({ file, runs }) =>
    runs
      .filter(({ won }) => won)
      .map(({ replay }) => {
        const { ticks, health, state } = release.json(`replay ${file} ${replay}`).output;
        return { map: file, replay, ticks, health, state };
      }),
  ),
);

const commands = release.run('--help').stdout.match(/(?<=^ {2})(?!help|wayout)[a-z]+/gm)!;
save('flags', each(commands, release.flags));
save('json', each(JSON_COMMANDS, release.json));
save('exports', await release.exports());

const actions = '0444444222444455611133322244446522224444111144445533332222';
save('agent', { actions, games: each(AGENT_GAMES, (game) => release.agent(game, actions)) });

for (const [name, line] of Object.entries(PREVIEWS)) release.run(`preview ${line} --out previews/${name}`);
release.run('export levels/cold_storage.txt --to tiled --out tiled');

const site = mkdtempSync(join(tmpdir(), 'wayout-release-'));
release.run('build levels --out', [site]);
const hasHashInName = (path: string) => /^(assets|data|art)\/|[0-9a-f]{8}/.test(path);
const files = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const paths = files.map(({ parentPath, name }) => join(parentPath, name).slice(site.length + 1));
save('routes', paths.filter((path) => !hasHashInName(path)).sort());
cpSync(join(site, 'levels.json'), join(PINNED, 'levels.json'));

// What the browser keeps comes from the release's own pages, driven by its own test steps.
const player = await import(join(root, 'tests/support/player.ts'));
const editor = await import(join(root, 'tests/support/editor.ts'));
const server = await serveFolder(site, '/pinned/');
const browser = await launchChromium();
const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
const game = await context.newPage();
await player.holdFrames(game);
await game.goto(`${server.url}levels/switchback/`);
await game.locator('#poster [data-start]').first().click();
await player.reachState(game, 'intro');
await game.keyboard.press('Enter');
await player.runTicks(game, 0);
await player.pressKeysOf(game, JSON.parse(pinnedText('replays/switchback.wizard.replay.json')));
await player.runTicks(game, 60);
await player.choose(game, 'Share run');
await game.getByText('Link copied').waitFor();
const runLink = await game.evaluate('navigator.clipboard.readText()');

const page = await context.newPage();
await page.goto(`${server.url}editor/`);
await editor.nameLevel(page, 'ice_cave');
await (await editor.textPane(page)).fill(pinnedText('levels/cold_storage.txt'));
await page.getByText('Draft kept').waitFor();
await page.waitForTimeout(1000);
await editor.press(page, 'Save');
await editor.press(page, 'Share');
const shareLink = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
await editor.press(page, 'Close');
await editor.nameLevel(page, 'unsaved');
await page.waitForTimeout(1000);
save('browser', {
  localStorage: await page.evaluate('({ ...localStorage })'),
  runLink: String(runLink).slice(server.url.length),
  shareLink: shareLink.slice(server.url.length),
});
await browser.close();
await server.close();
rmSync(site, { recursive: true });

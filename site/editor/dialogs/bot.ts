import { h, type Child } from '../../../game/host/ui/dom.ts';
import { download } from '../../../game/host/ui/download.ts';
import { prove } from '../../../game/proof/proof.ts';
import { REPLAY_SUFFIX, writeReplay } from '../../../game/replay/replay.ts';
import { HERO_IDS, HEROES } from '../../../game/sim/tuning.ts';
import { describeRun, type BotRun } from '../../../tools/solve/bot/run.ts';
import type { BotRequest } from '../bot.worker.ts';
import type { Editor } from '../editor.ts';
import { icon } from '../icons.ts';
import type { PlayTest } from '../play-test.ts';
import { iconButton, textButton } from '../widgets.ts';
import { openDialog } from './dialog.ts';

const TITLE = 'The bot tries your level';

function runRow(run: BotRun, fileName: string, watch: (replay: string) => void): HTMLElement {
  const { name } = HEROES[run.hero];
  const actions: Child[] = [];
  if (run.replay) {
    const replay = writeReplay(run.replay);
    const watchButton = textButton('Watch', () => watch(replay));
    watchButton.ariaLabel = `Watch the ${name}`;
    actions.push(
      watchButton,
      iconButton('download', `Download the ${name}'s run`, () => download(fileName, replay)),
    );
  }
  return h(
    'li',
    {},
    icon(run.won ? 'check' : 'warning'),
    h('p', {}, h('b', {}, `${name}:`), ' ', describeRun(run)),
    ...actions,
  );
}

function summary(runs: readonly BotRun[]): string {
  const wins = runs.filter(({ won }) => won).length;
  if (runs.length < HERO_IDS.length) return `Playing as the ${HEROES[HERO_IDS[runs.length]].name}…`;
  if (wins === 0) return 'The bot did not win. There is a route, so a person still might: test it yourself.';
  return `The bot won with ${wins} of the ${runs.length} heroes.`;
}

export function showBot({ work, registry, panel, notices }: Editor, playTest: PlayTest): void {
  if (!prove(work.level.value).beatable) {
    panel.value = 'problems';
    return notices.say('The bot has no route to follow yet. Problems says why.');
  }
  const runs: BotRun[] = [];
  const status = h('p', { role: 'status' }, summary(runs));
  const list = h('ul', { class: 'ed-list' });
  const dialog = openDialog(TITLE, status, list);
  const watch = (replay: string): void => {
    dialog.close();
    void playTest.start(replay);
  };

  const { name, text } = work.file.value;
  const worker = new Worker(new URL('../bot.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data: run }: MessageEvent<BotRun>) => {
    runs.push(run);
    list.append(runRow(run, name + REPLAY_SUFFIX, watch));
    status.textContent = summary(runs);
  };
  worker.onerror = () =>
    (status.textContent = 'The bot could not be run. Check your connection, then reload the page.');
  worker.postMessage({ text, registry: registry.data } satisfies BotRequest);
  dialog.addEventListener('close', () => worker.terminate());
}

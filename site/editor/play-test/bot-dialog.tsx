import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REPLAY_SUFFIX, writeReplay } from '../../../game/replay/replay.ts';
import { HERO_IDS, HEROES } from '../../../game/sim/tuning.ts';
import { describeRun, type BotRun } from '../../../tools/solve/bot/run.ts';
import { linting } from '../checks/checks.ts';
import { DownloadIcon } from '../sending/send.tsx';
import { panel } from '../state/editor.ts';
import { say } from '../state/notices.ts';
import { registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icons.tsx';
import { Button } from '../ui/widgets.tsx';
import type { BotRequest } from './bot.worker.ts';
import { startTest } from './play-test.tsx';

function RunRow({ run }: { run: BotRun }): VNode {
  const { name } = HEROES[run.hero];
  const replay = run.replay && writeReplay(run.replay);
  const fileName = work.file.value.name + REPLAY_SUFFIX;
  return (
    <li class="line">
      <Icon name={run.won ? 'check' : 'warning'} />
      <p>
        <b>{name}:</b> {describeRun(run)}
      </p>
      {replay && (
        <>
          <Button aria-label={`Watch the ${name}`} onClick={() => startTest(replay)}>
            Watch
          </Button>
          <DownloadIcon label={`Download the ${name}'s run`} name={fileName} text={replay} />
        </>
      )}
    </li>
  );
}

function summary(runs: readonly BotRun[], beatable?: boolean | null): string {
  const wins = runs.filter(({ won }) => won).length;
  if (runs.length < HERO_IDS.length) return `Playing as the ${HEROES[HERO_IDS[runs.length]].name}…`;
  if (wins === 0 && !beatable) return 'The bot did not win, and knows of no route.';
  if (wins === 0) return 'The bot did not win. There is a route, so a person still might: test it yourself.';
  return `The bot won with ${wins} of the ${runs.length} heroes.`;
}

function BotRuns(): VNode {
  const [runs, setRuns] = useState<BotRun[]>([]);
  const [failure, setFailure] = useState('');
  useEffect(() => {
    const worker = new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<BotRun>) => setRuns((earlier) => [...earlier, data]);
    worker.onerror = () =>
      setFailure('The bot could not be run. Check your connection, then reload the page.');
    worker.postMessage({ text: work.file.value.text, registry: registry.data } satisfies BotRequest);
    return () => worker.terminate();
  }, []);
  return (
    <>
      <p role="status">{failure || summary(runs, linting.latest.value?.beatable)}</p>
      <ul class="ed-list stack snug plain">
        {runs.map((run) => (
          <RunRow run={run} />
        ))}
      </ul>
    </>
  );
}

export function showBot(): void {
  const lint = linting.latest.value;
  if (lint?.beatable !== false || lint.text !== work.file.value.text) {
    openDialog('The bot tries your level', <BotRuns />);
  } else {
    panel.value = 'problems';
    say('The bot has no route to follow yet. Problems says why.');
  }
}

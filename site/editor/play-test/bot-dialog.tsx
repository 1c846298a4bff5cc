import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../../game/host/ui/download.ts';
import { REPLAY_SUFFIX, writeReplay } from '../../../game/replay/replay.ts';
import { HERO_IDS, HEROES } from '../../../game/sim/tuning.ts';
import { describeRun, type BotRun } from '../../../tools/solve/bot/run.ts';
import type { Editor } from '../state/editor.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icons.tsx';
import { Button, IconButton } from '../ui/widgets.tsx';
import type { BotRequest } from './bot.worker.ts';
import type { PlayProps, PlayTest } from './play-test.tsx';

function RunRow({ editor, playTest, run }: PlayProps & { run: BotRun }): VNode {
  const { name } = HEROES[run.hero];
  const replay = run.replay && writeReplay(run.replay);
  const fileName = editor.work.file.value.name + REPLAY_SUFFIX;
  return (
    <li>
      <Icon name={run.won ? 'check' : 'warning'} />
      <p>
        <b>{name}:</b> {describeRun(run)}
      </p>
      {replay && (
        <>
          <Button aria-label={`Watch the ${name}`} onClick={() => playTest.start(replay)}>
            Watch
          </Button>
          <IconButton
            icon="download"
            label={`Download the ${name}'s run`}
            onClick={() => download(fileName, replay)}
          />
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

function BotRuns({ editor, playTest }: PlayProps): VNode {
  const [runs, setRuns] = useState<BotRun[]>([]);
  const [failure, setFailure] = useState('');
  useEffect(() => {
    const worker = new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<BotRun>) => setRuns((earlier) => [...earlier, data]);
    worker.onerror = () =>
      setFailure('The bot could not be run. Check your connection, then reload the page.');
    worker.postMessage({
      text: editor.work.file.value.text,
      registry: editor.registry.data,
    } satisfies BotRequest);
    return () => worker.terminate();
  }, []);
  return (
    <>
      <p role="status">{failure || summary(runs, editor.checks.lint.value?.beatable)}</p>
      <ul class="ed-list">
        {runs.map((run) => (
          <RunRow editor={editor} playTest={playTest} run={run} />
        ))}
      </ul>
    </>
  );
}

export function showBot(editor: Editor, playTest: PlayTest): void {
  const lint = editor.checks.lint.value;
  if (lint?.beatable !== false || lint.text !== editor.work.file.value.text) {
    openDialog('The bot tries your level', <BotRuns editor={editor} playTest={playTest} />);
  } else {
    editor.panel.value = 'problems';
    editor.notices.say('The bot has no route to follow yet. Problems says why.');
  }
}

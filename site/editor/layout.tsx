// Puts the editor's parts in their places.
import type { VNode } from 'preact';
import { MapView } from './canvas/map-view.tsx';
import type { BarName, Commands } from './commands.ts';
import { NameInput } from './panels/details.tsx';
import { SidePanels } from './panels/side.tsx';
import { Status } from './panels/status.tsx';
import { TestStage, type PlayTest } from './play-test/play-test.tsx';
import type { EditorProps } from './state/editor.ts';
import type { LevelStorage } from './storage/level-storage.tsx';
import { Palette, ToolChoices } from './tools/palette.tsx';
import { CommandBar } from './ui/command.tsx';
import { closeDialogs, openDialog } from './ui/dialog.tsx';
import { IconButton } from './ui/widgets.tsx';

type Props = EditorProps & Pick<Commands, 'bars'>;

const IN_MENU: BarName[] = ['File', 'Send', 'Map', 'Bot', 'Overlays', 'Zoom', 'Help'];

function barsNamed({ bars }: Props, ...names: BarName[]): VNode[] {
  return names.map((name) => <CommandBar key={name} label={name} commands={bars[name]} />);
}

function showMenu(props: Props): void {
  const { base, title } = props.editor.portal;
  openDialog(
    'Menu',
    <>
      {/* It closes first, as a command may open a dialog of its own. */}
      <div class="ed-menu" onClickCapture={closeDialogs}>
        {barsNamed(props, ...IN_MENU)}
      </div>
      <a href={base}>Leave for {title}</a>
    </>,
  );
}

function TopBar(props: Props): VNode {
  const { editor } = props;
  const compact = editor.compact.value;
  return (
    <div class="ed-top">
      {compact && <IconButton icon="menu" label="Menu" onClick={() => showMenu(props)} />}
      <div class="ed-name">
        <NameInput editor={editor} aria-label="File name" tell={(news) => editor.notices.say(news)} />
        <span class="muted">.txt</span>
      </div>
      {compact
        ? barsNamed(props, 'History', 'Test')
        : barsNamed(props, 'File', 'History', 'Send', 'Bot', 'Test', 'Help')}
    </div>
  );
}

function Kit(props: Props): VNode {
  const { editor } = props;
  return (
    <div class="ed-kit">
      <ToolChoices editor={editor} />
      {editor.tool.value === 'select' && barsNamed(props, 'Selection')}
      <Palette editor={editor} />
    </div>
  );
}

export function Layout({
  storage,
  playTest,
  ...props
}: Props & { storage: LevelStorage; playTest: PlayTest }): VNode {
  const { editor } = props;
  const [compact, game] = [editor.compact.value, playTest.game.value];
  const kit = <Kit {...props} />;
  return (
    <>
      <div class={compact ? 'ed-workbench ed-compact' : 'ed-workbench'} hidden={game !== null}>
        <TopBar {...props} />
        <div class="ed-stage">
          {!compact && <div class="ed-view">{barsNamed(props, 'Map', 'Overlays', 'Zoom')}</div>}
          <MapView editor={editor} />
          <Status editor={editor} storage={storage} />
        </div>
        {!compact && kit}
        <SidePanels editor={editor} playTest={playTest} kit={compact ? kit : undefined} />
      </div>
      {game && <TestStage mount={game} onStop={() => playTest.stop()} />}
    </>
  );
}

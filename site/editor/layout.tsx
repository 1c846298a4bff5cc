// Puts the editor's parts in their places.
import type { VNode } from 'preact';
import { MapView } from './canvas/map-view.tsx';
import { BARS } from './commands.ts';
import { NameInput } from './panels/details.tsx';
import { SidePanels } from './panels/side.tsx';
import { Messages, Status } from './panels/status.tsx';
import { playTest, TestStage } from './play-test/play-test.tsx';
import { compact, tool } from './state/editor.ts';
import { say } from './state/notices.ts';
import { portal } from './state/pack.ts';
import { Palette, ToolChoices } from './tools/palette.tsx';
import { CommandButton } from './ui/command.tsx';
import { closeDialogs, openDialog } from './ui/dialog.tsx';
import { IconButton } from './ui/widgets.tsx';

function bars(...names: (keyof typeof BARS)[]): VNode[] {
  return names.map((name) => (
    <div key={name} class={`ed-bar ed-${name.toLowerCase()}-bar`} role="group" aria-label={name}>
      {BARS[name].map((command) => (
        <CommandButton {...command} />
      ))}
    </div>
  ));
}

function showMenu(): void {
  openDialog(
    'Menu',
    <>
      {/* It closes first, as a command may open a dialog of its own. */}
      <div class="ed-menu" onClickCapture={closeDialogs}>
        {bars('File', 'Send', 'Map', 'Bot', 'Overlays', 'Zoom', 'Help')}
      </div>
      <a href={portal.base}>Leave for {portal.title}</a>
    </>,
  );
}

function Kit(): VNode {
  return (
    <div class="ed-kit stack">
      <ToolChoices />
      {tool.value === 'select' && bars('Selection')}
      <Palette />
    </div>
  );
}

export function Layout(): VNode {
  const isCompact = compact.value;
  return (
    <>
      <div class={isCompact ? 'ed-workbench ed-compact' : 'ed-workbench'} hidden={playTest.value !== null}>
        <div class="ed-top row">
          {isCompact && <IconButton icon="menu" label="Menu" onClick={showMenu} />}
          <div class="ed-name line snug">
            <NameInput aria-label="File name" tell={say} />
            <span class="muted">.txt</span>
          </div>
          {isCompact ? bars('History', 'Test') : bars('File', 'History', 'Send', 'Bot', 'Test', 'Help')}
        </div>
        <div class="ed-stage">
          {!isCompact && <div class="ed-view spread">{bars('Map', 'Overlays', 'Zoom')}</div>}
          <MapView />
          <Messages />
          <Status />
        </div>
        {!isCompact && <Kit />}
        <SidePanels kit={isCompact ? <Kit /> : undefined} />
      </div>
      {playTest.value && <TestStage mount={playTest.value} />}
    </>
  );
}

import type { Host } from '../../game/host/host.ts';
import { storedRun } from '../../game/host/save/slot.ts';
import { bestOf } from '../../game/host/save/scores.ts';
import type { MenuItem } from '../../game/host/ui/menus.ts';
import { followAddress, levelAtAddress, sharedRunAtAddress } from './address.ts';
import { heroItem, levelsItem } from './choosers.ts';
import { entriesOf, type LibraryEntry } from './library.ts';
import { MODES, type Watched } from './modes.ts';
import type { PlayerOptions, PlayMode } from './options.ts';
import type { Resources } from './resources.ts';
import { playTitle } from './title-scene.ts';

interface Parts {
  readonly element: HTMLElement;
  readonly host: Host;
  readonly options: PlayerOptions;
  readonly signal: AbortSignal;
  readonly exit?: () => void;
  resources(): Promise<Resources>;
}

/** Opens what the options ask for, and leads from there between the title scene, the levels and their modes. */
export function navigate({ element, host, options, signal, exit, resources }: Parts): void {
  const { portal, level: wanted } = options;
  const { slot, store } = host.services;
  const address = options.followAddress ? followAddress(element, portal, travel, signal) : undefined;
  const quit: MenuItem = { label: options.exitLabel ?? 'Quit', choose: exit ?? showTitle };
  /** The way of playing that was chosen last, which watching does not change. */
  let playMode: PlayMode = typeof wanted !== 'object' && slot.read().last_mode === 'turns' ? 'turns' : 'live';

  const playLevel = (id?: string): void => play(playMode, id);
  const heroes = heroItem(host, resources);
  const levels = levelsItem(host, resources, playLevel);
  const levelsIfAny = typeof wanted === 'object' ? [] : [levels];

  function otherModes(current: PlayMode, level: LibraryEntry): MenuItem[] {
    return Object.entries(MODES)
      .filter(([name, mode]) => name !== current && mode.isOffered(level))
      .map(([name, { label }]) => ({ label, choose: () => play(name as PlayMode, level.id) }));
  }

  function extras(mode: PlayMode, level: LibraryEntry, won: boolean): MenuItem[] {
    if (won) return [...levelsIfAny, ...otherModes(mode, level)];
    const best = bestOf(slot.read(), 'times', level.id, level.published?.hash);
    const replay = level.unsaved || best?.outdated ? null : storedRun(store, level.id);
    const watchBest =
      replay === null ? [] : [{ label: 'Your best run', choose: () => play('watch', level.id, { replay }) }];
    return [heroes, ...levelsIfAny, ...otherModes(mode, level), ...watchBest];
  }

  function play(mode: PlayMode, levelId?: string, watched: Watched = {}): void {
    const watching = mode === 'watch';
    if (!watching) playMode = mode;
    const leave =
      watching && options.replay === undefined
        ? { label: 'Your turn', choose: () => playLevel(levelId) }
        : quit;
    host.play<LibraryEntry>(async () => MODES[mode].load(await resources(), watched, leave.label), {
      levelId,
      quit: leave,
      extras: (level, screen) => (watching ? levelsIfAny : extras(mode, level, screen === 'won')),
      onLevel({ id, published, unsaved }) {
        address?.moveTo(published ?? null, watched.fragment !== undefined);
        if (!watching && !unsaved) slot.update((save) => ({ ...save, last_played: id, last_mode: mode }));
      },
    });
  }

  function showTitle(): void {
    address?.moveTo(null, false);
    playTitle(host, { title: portal.title, resources, playLevel, choosers: [levels, heroes] });
  }

  function open(id: string, mode: PlayMode): void {
    const fragment = address && sharedRunAtAddress();
    play(fragment === undefined ? mode : 'watch', id, { fragment, replay: options.replay });
  }

  async function travel(): Promise<void> {
    const loaded = await resources().catch(() => undefined);
    if (!loaded) return location.reload();
    const level = levelAtAddress(entriesOf(loaded.packs).flatMap(({ published }) => published ?? []));
    if (level) open(level.id, playMode);
    else showTitle();
  }

  const firstMode = options.mode ?? (options.replay === undefined ? playMode : 'watch');
  if (wanted === undefined) showTitle();
  else open(typeof wanted === 'string' ? wanted : wanted.details.id, firstMode);
}

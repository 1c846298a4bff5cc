import type { Host } from '../../game/host/host.ts';
import { storedRun } from '../../game/host/save/slot.ts';
import { bestOf } from '../../game/host/save/scores.ts';
import { backItem, type MenuItem, type Screen } from '../../game/host/ui/menus.ts';
import { chosenHero, isMapHidden } from '../../game/modules/dungeon/context.ts';
import { HEROES, type HeroId } from '../../game/sim/tuning.ts';
import { followAddress, levelAtAddress, sharedRunAtAddress } from './address.ts';
import { heroScreen } from './hero-screen.ts';
import { hintItems } from './hint-screen.ts';
import { levelScreen } from './level-screen.ts';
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
  const { slot, store, menus, notices, settings, changeSettings } = host.services;
  const address = options.followAddress ? followAddress(element, portal, travel, signal) : undefined;
  const quit: MenuItem = { label: options.exitLabel ?? 'Quit', choose: exit ?? showTitle };
  /** The way of playing that was chosen last, which watching does not change. */
  let playMode: PlayMode = typeof wanted !== 'object' && slot.read().last_mode === 'turns' ? 'turns' : 'live';

  const playLevel = (id?: string): void => play(playMode, id);
  /** The hero of the run that is on screen. An import may have changed the setting since. */
  let runningHero: HeroId;
  const noteHero = (): void => void (runningHero = chosenHero(settings()));

  /** A button that opens a screen once what it shows has loaded. */
  const opener = (label: string, screen: (loaded: Resources) => Screen | Promise<Screen>): MenuItem => ({
    label,
    choose: () =>
      void resources()
        .then(screen)
        .then(menus.open, (error: Error) => notices.notify(error.message)),
  });
  /** A button that ends the run, and so asks first. */
  const leaving = (label: string, leave: () => void): MenuItem => ({
    label,
    choose: () => host.leaveRun(label, leave),
  });
  const heroes = opener('Heroes', async ({ atlas }) =>
    heroScreen(await atlas(), runningHero, pickHero, backItem(menus)),
  );
  const levels = opener('Levels', ({ packs }) => levelScreen(packs, slot.read(), pickLevel, backItem(menus)));
  const levelsIfAny = typeof wanted === 'object' ? [] : [levels];

  function pickHero(hero: HeroId): void {
    const pick = (then: () => void): void => {
      changeSettings({ hero });
      then();
    };
    if (hero === runningHero) pick(menus.back);
    else host.leaveRun(`Restart as ${HEROES[hero].name}`, () => pick(host.retry));
  }

  function pickLevel({ id, title }: LibraryEntry): void {
    host.leaveRun(`Play ${title}`, () => playLevel(id));
  }

  function otherModes(current: PlayMode, level: LibraryEntry): MenuItem[] {
    return Object.entries(MODES)
      .filter(([name, mode]) => name !== current && mode.isOffered(level))
      .filter(([name]) => name !== 'watch' || !isMapHidden(level, store))
      .map(([name, { label }]) => leaving(label, () => play(name as PlayMode, level.id)));
  }

  function extras(mode: PlayMode, level: LibraryEntry, won: boolean): MenuItem[] {
    if (won || mode === 'watch') return [...levelsIfAny, ...otherModes(mode, level)];
    const best = bestOf(slot.read(), 'times', level.id, level.published?.hash);
    const replay = level.unsaved || best?.outdated ? null : storedRun(store, level.id);
    const watchBest =
      replay === null ? [] : [leaving('Your best run', () => play('watch', level.id, { replay }))];
    return [...hintItems(level, menus), heroes, ...levelsIfAny, ...otherModes(mode, level), ...watchBest];
  }

  function play(mode: PlayMode, levelId?: string, watched: Watched = {}): void {
    const watching = mode === 'watch';
    if (!watching) playMode = mode;
    // What is watched is shown against the clock, so that is how it is answered.
    const leave =
      watching && options.replay === undefined
        ? { label: 'Your turn', choose: () => play('live', levelId) }
        : quit;
    host.play<LibraryEntry>(async () => MODES[mode].load(await resources(), watched, leave.label), {
      levelId,
      quit: leave,
      extras: (level, screen) => extras(mode, level, screen === 'won'),
      onLevel({ id, published, unsaved }) {
        noteHero();
        address?.moveTo(published ?? null, watched.fragment !== undefined);
        if (!watching && !unsaved) slot.update((save) => ({ ...save, last_played: id, last_mode: mode }));
      },
    });
  }

  function showTitle(): void {
    address?.moveTo(null, false);
    playTitle(host, {
      title: portal.title,
      resources,
      playLevel,
      choosers: [levels, heroes],
      onLevel: noteHero,
    });
  }

  /** A run in the address is watched, unless a way of playing is asked for. */
  function open(id: string, mode?: PlayMode): void {
    const { replay } = options;
    const fragment = address && !mode ? sharedRunAtAddress() : undefined;
    const isWatched = fragment !== undefined || replay !== undefined;
    play(mode ?? (isWatched ? 'watch' : playMode), id, { fragment, replay });
  }

  async function travel(): Promise<void> {
    const loaded = await resources().catch(() => undefined);
    if (!loaded) return location.reload();
    const level = levelAtAddress(entriesOf(loaded.packs).flatMap(({ published }) => published ?? []));
    if (level) open(level.id);
    else showTitle();
  }

  if (wanted === undefined) showTitle();
  else open(typeof wanted === 'string' ? wanted : wanted.details.id, options.mode);
}

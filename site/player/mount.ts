import { gameCode } from '../../game/host/fetch.ts';
import { createHost, type Host } from '../../game/host/host.ts';
import { bestOf } from '../../game/host/save/scores.ts';
import { storedRun } from '../../game/host/save/slot.ts';
import { openStore } from '../../game/host/storage.ts';
import type { MenuItem, Screen } from '../../game/host/ui/menus.ts';
import { settingsItem } from '../../game/host/ui/settings-screen.ts';
import { chosenHero, isMapHidden, type DungeonModule } from '../../game/modules/dungeon/context.ts';
import { HEROES, type HeroId } from '../../game/sim/tuning.ts';
import { followAddress, isAt, sharedRunAtAddress } from './address.ts';
import { continueAmong } from './campaigns.ts';
import { resourceLoader, type Library, type LibraryEntry, type Resources } from './library.ts';
import { MODES, type Watched } from './modes.ts';
import type { Player, PlayerOptions, PlayMode } from './options.ts';
import { heroScreen, levelScreen, openHints } from './screens.ts';
import './screens.css';

/** Fills an element, which must have a size of its own, with the game, and gives it the focus. */
export function mountPlayer(element: HTMLElement, options: PlayerOptions): Player {
  const host = createHost(element, { store: openStore(options.portal.base) });
  navigate(element, host, options);
  return host;
}

/** Opens what the options ask for, and leads from there between the title scene, the levels and their modes. */
function navigate(element: HTMLElement, host: Host, options: PlayerOptions): void {
  const { portal, level: wanted, onExit } = options;
  const { services } = host;
  const { slot, store, menus, shell, signal } = services;
  const resources = resourceLoader(options, store, signal);
  const moveTo = options.followAddress ? followAddress(element, portal, travel, signal) : undefined;
  const isGiven = typeof wanted === 'object';
  /** The way of playing that was chosen last, which watching does not change. */
  let playMode: PlayMode = !isGiven && slot.read().last_mode === 'turns' ? 'turns' : 'live';
  /** The hero of the run that is on screen. An import may have changed the setting since. */
  let runningHero: HeroId;
  const noteHero = (): void => void (runningHero = chosenHero(services.settings));

  /** A button that opens a screen once what it shows has loaded. */
  const opener = (label: string, screen: (loaded: Resources) => Screen | Promise<Screen>): MenuItem => ({
    label,
    async choose() {
      try {
        menus.open(await screen(await resources()));
      } catch (error) {
        shell.notify((error as Error).message);
      }
    },
  });
  /** A button that ends the run, and so asks first. */
  const leaving = (label: string, leave: () => void): MenuItem => ({
    label,
    choose: () => host.leaveRun(label, leave),
  });
  const heroes = opener('Heroes', async ({ atlas }) =>
    heroScreen(await atlas(), runningHero, pickHero, menus.backItem),
  );
  const levels = opener('Levels', ({ packs }) => levelScreen(packs, slot.read(), pickLevel, menus.backItem));

  function quit(): void {
    if (!onExit) return showTitle();
    host.dispose();
    onExit();
  }

  function pickHero(hero: HeroId): void {
    const pick = (then?: () => void): void => {
      services.changeSettings({ hero });
      then?.();
    };
    if (hero === runningHero) pick(menus.back);
    else host.leaveRun(`Restart as ${HEROES[hero].name}`, () => pick(host.flow?.retry));
  }

  function pickLevel({ id, title }: LibraryEntry): void {
    host.leaveRun(`Play ${title}`, () => play(playMode, id));
  }

  function extras(mode: PlayMode, level: LibraryEntry, won: boolean): MenuItem[] {
    const hasSolution = level.published?.solutionUrl && !isMapHidden(level, store);
    const modes = (Object.keys(MODES) as PlayMode[])
      .filter((other) => other !== mode && (other !== 'watch' || hasSolution))
      .map((other) => leaving(MODES[other].label, () => play(other, level.id)));
    const items = isGiven ? modes : [levels, ...modes];
    if (won || mode === 'watch') return items;
    items.unshift(heroes);
    if (level.details.hints?.length) items.unshift({ label: 'Hint', choose: () => openHints(level, menus) });
    const best = bestOf(slot.read(), 'times', level.id, level.published?.hash);
    const replay = level.unsaved || best?.outdated ? null : storedRun(store, level.id);
    if (replay !== null) items.push(leaving('Your best run', () => play('watch', level.id, { replay })));
    return items;
  }

  function play(mode: PlayMode, levelId?: string, watched: Watched = {}): void {
    const watching = mode === 'watch';
    if (!watching) playMode = mode;
    // What is watched is shown against the clock, so that is how it is answered.
    const leave =
      watching && options.replay === undefined
        ? { label: 'Your turn', choose: () => play('live', levelId) }
        : { label: options.exitLabel ?? 'Quit', choose: quit };
    host.play<LibraryEntry>(async () => MODES[mode].load(await resources(), watched, leave.label), {
      levelId,
      quit: leave,
      extras: (level, screen) => extras(mode, level, screen === 'won'),
      onLevel({ id, published, unsaved }) {
        noteHero();
        moveTo?.(published ?? null, watched.fragment !== undefined);
        if (!watching && !unsaved) slot.update((save) => ({ ...save, last_played: id, last_mode: mode }));
      },
    });
  }

  /** The way out of the title scene, by its first button or by its exit, is the level to go on with. */
  function showTitle(): void {
    let library: Library = [];
    // Asked anew each time, as a save may be imported while the scene is open.
    const next = (): LibraryEntry | undefined => continueAmong(library, slot.read());
    const start = { label: 'Play', choose: () => play(playMode, next()?.id) };
    const first = {
      choose: start.choose,
      get label() {
        const level = next();
        return level ? `Continue: ${level.title}` : start.label;
      },
    };
    const load = async (): Promise<DungeonModule> => {
      const code = gameCode(import('../../game/modules/title/title.ts'));
      const [context, { titleModule }] = await Promise.all([resources(), code]);
      library = context.packs;
      return titleModule(context, portal.title, [first, levels, heroes, settingsItem(services)]);
    };
    moveTo?.(null, false);
    host.play(load, { quit: start, extras: () => [levels, heroes], onLevel: noteHero });
  }

  /** A run in the address is watched, unless a way of playing is asked for. */
  function open(id: string, mode?: PlayMode): void {
    const { replay } = options;
    const fragment = moveTo && !mode ? sharedRunAtAddress() : undefined;
    const isWatched = fragment !== undefined || replay !== undefined;
    play(mode ?? (isWatched ? 'watch' : playMode), id, { fragment, replay });
  }

  async function travel(): Promise<void> {
    const loaded = await resources().catch(() => undefined);
    if (!loaded) return location.reload();
    const level = loaded.packs
      .flatMap(({ levels }) => levels)
      .find(({ published }) => published && isAt(published.pageUrl));
    if (level) open(level.id);
    else showTitle();
  }

  if (wanted === undefined) showTitle();
  else open(isGiven ? wanted.details.id : wanted, options.mode);
}

import type { Command } from './input/keys.ts';
import type { Action, GameModule, Guide, LevelEntry, Run } from './module.ts';
import { standingOf, withWin, type Standing } from './save/scores.ts';
import type { Services } from './services.ts';
import { Session } from './session.ts';
import type { MenuItem, Screen } from './ui/menus.ts';
import { errorScreen, helpScreen, introScreen, scoreFigures, tagline } from './ui/screens.ts';
import { settingsItem } from './ui/settings-screen.ts';

const LEVEL_SCREENS = ['pause', 'won', 'lost'] as const;

type LevelScreenName = (typeof LEVEL_SCREENS)[number];

export interface PlayOptions<Entry extends LevelEntry = LevelEntry> {
  /** By default, the module's first level. */
  readonly levelId?: string;
  /** The last button of each screen, and what a module's `stop` leads to. */
  readonly quit?: MenuItem;
  /** More buttons for a screen. */
  extras?(level: Entry, screen: LevelScreenName): MenuItem[];
  /** Called each time that a level starts to load. */
  onLevel?(level: Entry): void;
}

/** In the first seconds of a timed run, the retry key does not ask. */
const SECONDS_NOT_WORTH_ASKING = 5;

/** The way through one module's packs and levels, and the screens along it. */
export class Flow {
  readonly module: GameModule;
  session!: Session;
  readonly #options: PlayOptions;
  readonly #services: Services;
  readonly #onStart: (guided: GameModule) => void;
  readonly #levels: LevelEntry[];
  #level!: LevelEntry;
  /** What the confirm screen asks about. */
  #asked?: string;

  /** `onStart` is given the module with the guide of the level that has loaded. */
  constructor(
    module: GameModule,
    options: PlayOptions,
    services: Services,
    onStart: (guided: GameModule) => void,
  ) {
    this.module = module;
    this.#options = options;
    this.#services = services;
    this.#onStart = onStart;
    this.#levels = module.packs.flatMap((pack) => pack.levels);
    const { levelId } = options;
    const level = this.#levels.find(({ id }) => id === (levelId ?? id));
    if (level) this.#enter(level);
    else if (levelId === undefined) throw new Error('There are no levels to play.');
    else throw new Error(`${module.name} has no level "${levelId}".`);
  }

  /** Starts the level afresh. */
  readonly retry = (): void => this.#enter(this.#level);

  /** What these keys do depends on the screen that is open. */
  command(name: Exclude<Command, 'fullscreen'>): void {
    const { menus } = this.#services;
    const screen = menus.top?.name;
    const offersRestart =
      screen === 'confirm' ? this.#asked === 'Restart' : LEVEL_SCREENS.some((each) => each === screen);
    if (name === screen) menus.back();
    else if (name === 'pause') menus.open(this.#pauseScreen());
    else if (name === 'help') {
      if (!screen || screen === 'pause') this.#help();
    } else if (!screen) this.#retryByKey();
    else if (offersRestart) this.#restart();
  }

  leaveRun(label: string, leave: () => void): void {
    const { module, session } = this;
    const { menus } = this.#services;
    if (!module.scoring || session.state !== 'playing' || session.result.score === 0) return leave();
    this.#asked = label;
    const body = [tagline('You are in the middle of a run, and it will be lost.')];
    // The safe answer comes first, since that is the one that a stray press chooses.
    const items = [
      { label: 'Keep playing', choose: menus.closeAll },
      { label, choose: leave },
    ];
    menus.open({ name: 'confirm', title: 'End this run?', body, items });
  }

  /** Call before an undo reaches the run: if that has just been lost, it goes on. */
  reopenLoss(): void {
    const screen = this.#services.menus.top?.name ?? 'lost';
    if (this.session.result.status === 'lost' && this.#guide.actions.undo && screen === 'lost')
      this.session.reopen();
  }

  get #guide(): Guide {
    return this.session.run?.guide ?? this.module;
  }

  #enter(level: LevelEntry): void {
    const { module } = this;
    const { menus } = this.#services;
    this.#services.reset();
    this.session?.dispose();
    this.#level = level;
    this.session = new Session(this.#services, {
      start: (stage) => module.start(level, stage),
      started: (run) => this.#started(run),
      ended: (run) => this.#ended(run),
      press: (action) => this.#press(action),
      failed: (error) => {
        menus.closeAll();
        menus.open(errorScreen(`${module.name} has stopped`, error, this.retry, this.#options.quit));
      },
    });
    this.#options.onLevel?.(level);
  }

  #started({ intro, guide }: Run): void {
    const { input, introduced, menus, labels } = this.#services;
    const level = this.#level;
    this.#onStart({ ...this.module, ...guide });
    // What was tapped while it loaded is dropped; what is still held goes on.
    input.take();
    if (!intro || introduced.has(level.id)) return;
    introduced.add(level.id);
    if (!menus.top) menus.open(introScreen(level, intro, this.#guide, labels));
  }

  #ended(run: Run): () => void {
    const { status } = this.session.result;
    if (status === 'stop') return this.#options.quit?.choose ?? this.retry;
    const screen = status === 'won' ? this.#wonScreen(run, this.#saveWin(run)) : this.#lostScreen(run);
    return () => this.#services.menus.open(screen);
  }

  #press(action: Action): void {
    if (action === 'undo') this.reopenLoss();
    this.#services.input.press('menu', action);
    this.#services.input.release('menu');
  }

  #saveWin({ hash }: Run): Standing {
    const { scoring } = this.module;
    const { slot } = this.#services;
    if (!scoring || this.#level.unsaved) return { isBest: false };
    const win = { id: this.#level.id, scoring, score: this.session.result.score, hash };
    const standing = standingOf(slot.read(), win);
    slot.update((save) => withWin(save, win));
    return standing;
  }

  /** Where the run can restart itself, an undo brings the attempt back. */
  #restart(otherwise = this.retry): void {
    const { session } = this;
    if (session.result.status === 'won' || !session.run?.restart) return otherwise();
    session.reopen();
    session.guarded((run) => run.restart?.());
  }

  /** The retry key lies beside those that are used in play, so a slip of a finger must not end a run. */
  #retryByKey(): void {
    const isEarly = this.module.scoring === 'times' && this.session.result.score < SECONDS_NOT_WORTH_ASKING;
    this.#restart(isEarly ? this.retry : () => this.leaveRun('Restart', this.retry));
  }

  #help(): void {
    const { menus, labels } = this.#services;
    menus.open(helpScreen(this.module.helpTitle, this.#guide, labels, menus.backItem));
  }

  #restartItem(label: string): MenuItem {
    return { label, choose: () => this.#restart() };
  }

  /** It names the level, and ends with the buttons that the options add. */
  #levelScreen(
    name: LevelScreenName,
    title: string,
    items: Screen['items'],
    body: Screen['body'] = [],
  ): Screen {
    const { extras, quit } = this.#options;
    return {
      name,
      title,
      body: [tagline(this.#level.title), ...body],
      items: [...items, ...(extras?.(this.#level, name) ?? []), quit],
      ...(name === 'pause' ? { music: 'stopped' } : { final: true }),
    };
  }

  #pauseScreen(): Screen {
    return this.#levelScreen('pause', 'Paused', [
      { label: 'Resume', choose: this.#services.menus.back },
      this.#restartItem('Restart'),
      { label: 'Help', choose: () => this.#help() },
      settingsItem(this.#services),
    ]);
  }

  #lostScreen(run: Run): Screen {
    const label = this.#guide.actions.undo;
    const undo = label ? { label, choose: () => this.#press('undo') } : undefined;
    return this.#levelScreen('lost', 'Defeated', [this.#restartItem('Retry'), undo], [run.results?.(false)]);
  }

  #wonScreen(run: Run, standing: Standing): Screen {
    const { packs, scoring } = this.module;
    const completed = new Set(this.#services.slot.read().completed);
    const ended = packs.find(({ levels }) => levels.length > 1 && levels.at(-1) === this.#level);
    const title = ended?.levels.every(({ id }) => completed.has(id))
      ? `${ended.title} complete!`
      : 'Level complete';
    const next = this.#levels.at(this.#levels.indexOf(this.#level) + 1);
    const nextPack = packs.find(({ levels }) => levels[0] === next);
    const onward = next && {
      label: nextPack ? `Next: ${nextPack.title}` : 'Next level',
      choose: () => this.#enter(next),
    };
    const figures = scoring ? scoreFigures(scoring, this.session.result.score, standing) : [];
    const body = [...figures, run.results?.(standing.isBest)];
    return this.#levelScreen('won', title, [onward, this.#restartItem('Play again')], body);
  }
}

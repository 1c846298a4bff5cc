import type { GameEvent } from '../sim/events.ts';
import { createJukebox, type Jukebox } from './jukebox.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { soundOf, SOUNDS, type SoundName } from './sounds.ts';
import { playVoice } from './synth.ts';
import { tuneNamed } from './tunes.ts';

interface Volumes {
  /** Off silences the music too. */
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly musicVolume: number;
}

/** What becomes of the game's tune: it plays, plays softly, stops, or gives way to the menu's. */
export type MusicMode = 'full' | 'dipped' | 'stopped' | 'menu';

const WAKING_EVENTS = ['keydown', 'pointerdown', 'pointerup', 'visibilitychange'];

const DIPPED_GAIN = 0.35;
const GAIN_EASE_SECONDS = 0.03;

/** The same sound twice within this time, as in a replay at speed, is only louder. */
const REPEAT_SECONDS = 0.04;

/** These are heard so often that one fixed pitch would tire the ear. */
const VARIED: readonly SoundName[] = ['shot', 'shot-blocked', 'chaser-hit', 'boss-hit'];

/** A browser may refuse to start or stop its audio. The game then goes on without. */
const ignoreRefusal = (): void => {};

/** Silent until the player's first gesture, while the page is hidden, and where there is no audio. */
export class Audio {
  readonly #life = new AbortController();
  readonly #lastPlayed = new Map<SoundName, number>();
  #device?: Mixer & { readonly context: AudioContext; readonly jukebox: Jukebox };
  #volumes: Volumes = { sound: true, musicVolume: 1 };
  #tune: string | null = null;
  #mode: MusicMode = 'full';
  #isPaused = false;

  constructor() {
    for (const type of WAKING_EVENTS)
      document.addEventListener(type, () => this.#update(), { capture: true, signal: this.#life.signal });
  }

  play(name: SoundName): void {
    if (!this.#device || !this.#isAudible) return;
    // A suspended clock stands still, so at most one of each sound waits for it.
    const now = this.#device.context.currentTime;
    if (now - (this.#lastPlayed.get(name) ?? -Infinity) < REPEAT_SECONDS) return;
    this.#lastPlayed.set(name, now);
    const detune = VARIED.includes(name) ? 0.93 + 0.14 * Math.random() : 1;
    for (const voice of SOUNDS[name]) playVoice(this.#device.effects, voice, now, detune);
  }

  playEvents(events: readonly GameEvent[]): void {
    for (const event of events) this.play(soundOf(event));
  }

  /** Loops a tune, or none. Asking for the one that is playing does not restart it. */
  music(name: string | null): void {
    if (name === this.#tune) return;
    this.#tune = name;
    this.#update();
  }

  setMusicMode(mode: MusicMode): void {
    this.#mode = mode;
    this.#update();
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#update();
  }

  /** Holds the music where it is. Sounds still play, for the menus. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    this.#update();
  }

  dispose(): void {
    this.#life.abort();
    this.#device?.jukebox(null, true);
    this.#device?.context.close().catch(ignoreRefusal);
    this.#device = undefined;
  }

  get #isAudible(): boolean {
    return this.#volumes.sound && !document.hidden && !this.#life.signal.aborted;
  }

  #open(): void {
    try {
      const context = new AudioContext();
      const mixer = createMixer(context);
      this.#device = { ...mixer, context, jukebox: createJukebox(mixer.music) };
    } catch {
      // There is no audio here, so the game is silent.
    }
  }

  #update(): void {
    if (!this.#device && this.#isAudible && navigator.userActivation?.hasBeenActive !== false) this.#open();
    if (!this.#device) return;
    const { context, music, jukebox } = this.#device;
    const [mode, { musicVolume }] = [this.#mode, this.#volumes];
    const gain = musicVolume * (mode === 'dipped' ? DIPPED_GAIN : 1);
    music.gain.setTargetAtTime(gain, context.currentTime, GAIN_EASE_SECONDS);
    const name = mode === 'menu' ? 'menu' : this.#tune;
    const isHeld = this.#isPaused || mode === 'stopped' || !this.#isAudible || musicVolume === 0;
    jukebox(name === null ? null : tuneNamed(name), isHeld);
    (this.#isAudible ? context.resume() : context.suspend()).catch(ignoreRefusal);
  }
}

import type { GameEvent } from '../sim/events.ts';
import { createJukebox, type Jukebox } from './jukebox.ts';
import { createMixer, type Mixer } from './mixer.ts';
import type { Tune } from './score.ts';
import { soundOf, SOUNDS, type SoundName } from './sounds.ts';
import { playVoice } from './synth.ts';
import { tuneNamed } from './tunes.ts';

export interface Volumes {
  /** Off silences the music too. */
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly musicVolume: number;
}

/** What becomes of the game's tune: it plays, plays softly, stops, or gives way to the menu's. */
export type MusicMode = 'full' | 'dipped' | 'stopped' | 'menu';

/** Silent until the player's first gesture, while the page is hidden, and where there is no audio. */
export interface Audio {
  play(name: SoundName): void;
  playEvents(events: readonly GameEvent[]): void;
  /** Loops a tune, or none. Asking for the one that is playing does not restart it. */
  music(name: string | null): void;
  setMusicMode(mode: MusicMode): void;
  setVolumes(volumes: Volumes): void;
  /** Holds the music where it is. Sounds still play, for the menus. */
  setPaused(paused: boolean): void;
  dispose(): void;
}

interface Device extends Mixer {
  readonly context: AudioContext;
  readonly jukebox: Jukebox;
  readonly lastPlayed: Map<SoundName, number>;
}

const WAKING_EVENTS = ['keydown', 'pointerdown', 'pointerup', 'visibilitychange'];

const DIPPED_GAIN = 0.35;
const GAIN_EASE_SECONDS = 0.03;

/** The same sound twice within this time, as in a replay at speed, is only louder. */
const REPEAT_SECONDS = 0.04;

/** These are heard so often that one fixed pitch would tire the ear. */
const VARIED: readonly SoundName[] = ['shot', 'shot-blocked', 'chaser-hit', 'boss-hit'];

function openDevice(): Device | undefined {
  try {
    const context = new AudioContext();
    const mixer = createMixer(context);
    return { ...mixer, context, jukebox: createJukebox(mixer.music), lastPlayed: new Map() };
  } catch {
    return undefined;
  }
}

function playSound({ context, effects, lastPlayed }: Device, name: SoundName): void {
  // A suspended clock stands still, so at most one of each sound waits for it.
  const now = context.currentTime;
  if (now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_SECONDS) return;
  lastPlayed.set(name, now);
  const detune = VARIED.includes(name) ? 0.93 + 0.14 * Math.random() : 1;
  for (const voice of SOUNDS[name]) playVoice(effects, voice, now, detune);
}

/** A browser may refuse to start or stop its audio. The game then goes on without. */
const ignoreRefusal = (): void => {};

export function createAudio(): Audio {
  const life = new AbortController();
  let device: Device | undefined;
  let volumes: Volumes = { sound: true, musicVolume: 1 };
  let tune: Tune | null = null;
  let mode: MusicMode = 'full';
  let paused = false;

  const isAudible = (): boolean => volumes.sound && !document.hidden && !life.signal.aborted;
  const update = (): void => {
    const audible = isAudible();
    if (audible && navigator.userActivation?.hasBeenActive !== false) device ??= openDevice();
    if (!device) return;
    const { context, music, jukebox } = device;
    const gain = volumes.musicVolume * (mode === 'dipped' ? DIPPED_GAIN : 1);
    music.gain.setTargetAtTime(gain, context.currentTime, GAIN_EASE_SECONDS);
    const isHeld = paused || mode === 'stopped' || !audible || volumes.musicVolume === 0;
    jukebox(mode === 'menu' ? tuneNamed('menu') : tune, isHeld);
    (audible ? context.resume() : context.suspend()).catch(ignoreRefusal);
  };
  const play = (name: SoundName): void => {
    if (device && isAudible()) playSound(device, name);
  };
  for (const type of WAKING_EVENTS)
    document.addEventListener(type, update, { capture: true, signal: life.signal });

  return {
    play,
    playEvents: (events) => events.map(soundOf).forEach(play),
    music(name) {
      const previous = tune;
      tune = name === null ? null : tuneNamed(name);
      if (tune !== previous) update();
    },
    setMusicMode(next) {
      mode = next;
      update();
    },
    setVolumes(next) {
      volumes = next;
      update();
    },
    setPaused(next) {
      if (next === paused) return;
      paused = next;
      update();
    },
    dispose() {
      life.abort();
      device?.jukebox(null, true);
      device?.context.close().catch(ignoreRefusal);
      device = undefined;
    },
  };
}

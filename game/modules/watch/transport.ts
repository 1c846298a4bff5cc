import type { Action } from '../../host/module.ts';
import { button, h, setAttributes, setText } from '../../host/ui/dom.ts';
import { icon } from '../../host/ui/icons.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import type { Display } from '../dungeon/display.ts';
import { timeOfTicks } from '../dungeon/words.ts';
import type { Timeline } from './timeline.ts';
import './transport.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SKIP_TICKS = 2 * TICKS_PER_SECOND;

interface Transport {
  readonly element: HTMLElement;
  step(presses: readonly Action[]): void;
  draw(fraction: number): void;
}

/** Runs a timeline by the host's ticks, with the controls to hold it, seek in it and change its speed. */
export function createTransport(timeline: Timeline, display: Display): Transport {
  let isPaused = false;
  let speed = 1;
  let owed = 0;
  const isAtEnd = (): boolean => timeline.world.tick === timeline.length;
  const isPlaying = (): boolean => !isPaused && !isAtEnd();
  const speedAt = (offset: number): number | undefined => SPEEDS[SPEEDS.indexOf(speed) + offset];
  const seek = (tick: number): void => {
    timeline.seek(tick);
    display.cut(timeline.world);
  };
  const toggle = (): void => {
    isPaused = isPlaying();
    if (isAtEnd()) seek(0);
  };
  const toggler = button([icon('play'), icon('pause')], toggle, { class: 'wo-button wo-toggle' });
  const gear = button('', () => (speed = speedAt(1) ?? SPEEDS[0]), { class: 'wo-button wo-speed' });
  const position = h('input', { type: 'range', max: timeline.length, 'aria-label': 'Position' });
  position.oninput = () => seek(position.valueAsNumber);

  return {
    element: h('div', { class: 'wo-seek' }, toggler, position, gear),
    step(presses) {
      for (const action of presses) {
        if (action === 'shoot') toggle();
        if (action === 'left') seek(timeline.world.tick - SKIP_TICKS);
        if (action === 'right') seek(timeline.world.tick + SKIP_TICKS);
        if (action === 'up') speed = speedAt(1) ?? speed;
        if (action === 'down') speed = speedAt(-1) ?? speed;
      }
      if (isPlaying()) for (owed += speed; owed >= 1; owed--) if (timeline.advance()) display.tick();
    },
    draw(fraction) {
      display.draw(isPlaying() ? Math.min(1, owed + fraction * speed) : 1);
      position.valueAsNumber = timeline.world.tick;
      setAttributes(position, { 'aria-valuetext': timeOfTicks(timeline.world.tick) });
      setAttributes(toggler, {
        'aria-label': isPlaying() ? 'Pause playback' : 'Play',
        'data-playing': isPlaying(),
      });
      setAttributes(gear, { 'aria-label': `Speed ${speed}×` });
      setText(gear, `${speed}×`);
    },
  };
}

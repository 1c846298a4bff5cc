import { button, h, setAttributes, setText } from '../../host/ui/dom.ts';
import { icon } from '../../host/ui/icons.ts';
import { timeOfTicks } from '../dungeon/words.ts';
import { SPEEDS, type Playback } from './playback.ts';
import './transport.css';

/** The bar under a replay. Call `update` once a frame. */
export function createTransport(
  playback: Playback,
  caption: string,
  actions: HTMLElement[],
): { element: HTMLElement; update(): void } {
  const { timeline } = playback;
  const toggle = button(icon('play'), playback.toggle, { class: 'wo-button wo-toggle' });
  toggle.append(icon('pause'));
  const position = h('input', { type: 'range', max: timeline.length, 'aria-label': 'Position' });
  position.oninput = () => playback.seek(position.valueAsNumber);
  const nextSpeed = (): number =>
    (playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
  const speed = button('', nextSpeed, { class: 'wo-button wo-speed' });
  const element = h(
    'div',
    { class: 'wo-strip wo-transport', role: 'group', 'aria-label': 'Playback' },
    h('div', { class: 'wo-seek' }, toggle, position, speed),
    h('p', {}, caption),
    h('div', { class: 'wo-row' }, ...actions),
  );
  return {
    element,
    update() {
      const { tick } = timeline.world;
      position.valueAsNumber = tick;
      setAttributes(position, { 'aria-valuetext': timeOfTicks(tick) });
      setAttributes(toggle, {
        'aria-label': playback.isPlaying() ? 'Pause playback' : 'Play',
        'data-playing': playback.isPlaying(),
      });
      setAttributes(speed, { 'aria-label': `Speed ${playback.speed}×` });
      setText(speed, `${playback.speed}×`);
    },
  };
}

import type { Play } from '../play.ts';

export default {
  hashLevel: { wall: null, floor: null, prop: null, start: (level) => level.start },
  hashState: null,
} satisfies Play;

export { PLAY_FRAGMENT } from '../page.ts';

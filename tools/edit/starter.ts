export { starterLevel } from './paint.ts';

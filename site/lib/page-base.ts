export { pageBase } from '../page.ts';

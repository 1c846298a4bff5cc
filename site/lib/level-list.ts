export { fetchLevels } from '../page.ts';

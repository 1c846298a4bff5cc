export { pageSave } from '../page.ts';

export { pagePortal } from '../page.ts';

export { decodeRun, encodeRun } from './share-link.ts';

// A module of its own, so that a player downloads only the renderer that is used.
export { CanvasRenderer } from 'pixi.js';

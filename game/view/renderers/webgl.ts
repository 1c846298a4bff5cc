// A module of its own, so that a player downloads only the renderer that is used.
export { WebGLRenderer } from 'pixi.js';

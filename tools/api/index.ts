// All that `import … from 'wayout'` gives. Other programs rely on each name and shape here: see docs/api.md.
export { analyze, lint, loadTiles, MapError, parse, preview, prove } from './maps.ts';
export type { Analysis, Diagnostic, Level, LevelWithTiles, MapOptions } from './maps.ts';
export type { PreviewOptions, Proof, Source, Tiles } from './maps.ts';
export { loadPack, type FileDiagnostic, type Pack, type PackLevel } from './pack.ts';
export { INPUT, simulate, type Simulation, type SimulationOptions, type State } from './simulate.ts';

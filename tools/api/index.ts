// All that `import … from 'wayout'` gives. Other programs rely on each name and shape here: see docs/api.md.
export { lint, loadTiles, MapError, parse, prove } from './maps.ts';
export type { Diagnostic, Level, LevelWithTiles, MapOptions, Proof, Source, Tiles } from './maps.ts';
export { loadPack, type FileDiagnostic, type Pack, type PackLevel } from './pack.ts';
export { preview, type PreviewOptions } from './preview.ts';
export { INPUT, simulate, type Simulation, type SimulationOptions, type State } from './simulate.ts';
export { analyze, type Analysis } from './analyze.ts';

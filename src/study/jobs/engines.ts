// The engines that a job, and so a link, may name. A command to run is never among them.
export const ENGINE_NAMES = { builtin: 'Plyscope', stockfish: 'Stockfish' };
export type Engine = keyof typeof ENGINE_NAMES;
export const ENGINE_IDS = Object.keys(ENGINE_NAMES) as Engine[];

export const EVALUATION_NAMES = { handwritten: 'Handwritten', learned: 'Learned' };
export type EvaluationId = keyof typeof EVALUATION_NAMES;
export const EVALUATION_IDS = Object.keys(EVALUATION_NAMES) as EvaluationId[];

export const engineOf = ({ engine = 'builtin' }: { engine?: Engine }): Engine => engine;

export const STOCKFISH_BUILD = 'Stockfish 19 Lite';
/** Where the build puts Stockfish in the web app. It finds its `.wasm` by the same name. */
export const STOCKFISH_SCRIPT = 'stockfish/stockfish-19-lite-single.js';

export const onlyAlphaBeta = (algorithm: string): string =>
  `Another engine does its own alpha-beta search. Only the built-in engine runs ${algorithm}.`;

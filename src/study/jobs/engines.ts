// The engines that a job, and so a link, may name. A command to run is never among them.
export const ENGINE_NAMES = { builtin: 'Plyscope', stockfish: 'Stockfish' };
export const ENGINE_IDS = Object.keys(ENGINE_NAMES) as (keyof typeof ENGINE_NAMES)[];

const LOCAL = 'local:';
/** One that `plyscope serve --engine` offers, by the name that it is offered under. */
export type LocalEngine = `${typeof LOCAL}${string}`;
export type Engine = keyof typeof ENGINE_NAMES | LocalEngine;
export type OtherEngine = Exclude<Engine, 'builtin'>;

export const localEngine = (name: string): LocalEngine => `${LOCAL}${name}`;

export const isLocal = (engine: unknown): engine is LocalEngine =>
  typeof engine === 'string' && /^local:\P{C}{1,200}$/u.test(engine);

export const isOtherEngine = (engine: unknown): engine is OtherEngine =>
  engine === 'stockfish' || isLocal(engine);

export const engineName = (engine: Engine): string =>
  isLocal(engine) ? engine.slice(LOCAL.length) : ENGINE_NAMES[engine];

export const EVALUATION_NAMES = { learned: 'Learned', handwritten: 'Handwritten' };
export type EvaluationId = keyof typeof EVALUATION_NAMES;
export const EVALUATION_IDS = Object.keys(EVALUATION_NAMES) as EvaluationId[];

/** What the user gets without asking. */
export const USUAL_EVALUATION = 'learned';

/** Settings that name none have the handwritten one, as all those of version 0.1 do. */
export const evaluationOf = ({ evaluation }: { evaluation?: EvaluationId }): EvaluationId =>
  evaluation ?? 'handwritten';

export const engineOf = ({ engine = 'builtin' }: { engine?: Engine }): Engine => engine;

const STOCKFISH_BUILD = 'Stockfish 19 Lite';

/** With its version, where that is not ours. */
export const fullEngineName = (engine: Engine): string =>
  engine === 'stockfish' ? STOCKFISH_BUILD : engineName(engine);

/** Where the build puts Stockfish in the web app. It finds its `.wasm` by the same name. */
export const STOCKFISH_SCRIPT = 'stockfish/stockfish-19-lite-single.js';

export const onlyAlphaBeta = (algorithm: string): string =>
  `Another engine does its own alpha-beta search. Only the built-in engine runs ${algorithm}.`;

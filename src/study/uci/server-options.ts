import { MAX_MOVES } from '../../engine/game/game';
import {
  type Algorithm,
  ALGORITHM_IDS,
  PLAYING_IDS,
  DEFAULT_ALGORITHM,
} from '../../engine/search/algorithms';
import { type Technique, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { MAX_THREADS } from '../../engine/search/alphabeta/threads';
import { DEFAULT_TABLE_MEGABYTES } from '../../engine/search/alphabeta/transposition-table';
import { EVALUATION_IDS, type EvaluationId, USUAL_EVALUATION } from '../jobs/engines';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import { countSchema, oneOf, parseWith } from '../notation/schemas';
import type { EngineOption } from './replies';

export const DEFAULT_SERVER_SETTINGS = {
  algorithm: DEFAULT_ALGORITHM as Algorithm,
  evaluation: USUAL_EVALUATION as EvaluationId,
  threads: 1,
  hash: DEFAULT_TABLE_MEGABYTES,
  lines: 1,
  overhead: 20,
  off: [] as Technique[],
  correction: 'on' as 'on' | 'off',
  pacing: true,
};
export type ServerSettings = typeof DEFAULT_SERVER_SETTINGS;

const SPINS = [
  { name: 'Threads', key: 'threads', min: 1, max: MAX_THREADS },
  { name: 'Hash', key: 'hash', min: 1, max: 1024 },
  { name: 'MultiPV', key: 'lines', min: 1, max: MAX_MOVES },
  { name: 'Move Overhead', key: 'overhead', min: 0, max: 5000 },
] as const;

const ALGORITHM = 'Algorithm';
const CORRECTION = 'correction';
const PACING = 'pacing';
export const EVALUATION = 'Evaluation';
export const CLEAR_HASH = 'Clear Hash';

export const SERVER_OPTIONS: EngineOption[] = [
  ...SPINS.map(({ name, key, min, max }) => {
    return { name, type: 'spin', default: String(DEFAULT_SERVER_SETTINGS[key]), min, max };
  }),
  { name: CLEAR_HASH, type: 'button' },
  // It only tells the GUI that `go ponder` is understood.
  { name: 'Ponder', type: 'check', default: 'false' },
  { name: ALGORITHM, type: 'combo', default: DEFAULT_ALGORITHM, choices: PLAYING_IDS },
  {
    name: EVALUATION,
    type: 'combo',
    default: DEFAULT_SERVER_SETTINGS.evaluation,
    choices: EVALUATION_IDS,
  },
  ...[...TECHNIQUES, CORRECTION, PACING].map((name) => ({ name, type: 'check', default: 'true' })),
];

/** `name` is spelt as in `SERVER_OPTIONS`. */
export function withOption(
  settings: ServerSettings,
  name: string,
  value: string,
): Parsed<ServerSettings> {
  const spin = SPINS.find((option) => option.name === name);
  if (spin) {
    const count = parseWith(countSchema(name, spin.min, spin.max), value);
    return count.ok ? accept({ ...settings, [spin.key]: count.value }) : count;
  }
  if (name === ALGORITHM) {
    const algorithm = parseWith(oneOf('algorithm', ALGORITHM_IDS), value.toLowerCase());
    return algorithm.ok ? accept({ ...settings, algorithm: algorithm.value }) : algorithm;
  }
  if (name === EVALUATION) {
    const evaluation = parseWith(oneOf('evaluation', EVALUATION_IDS), value.toLowerCase());
    return evaluation.ok ? accept({ ...settings, evaluation: evaluation.value }) : evaluation;
  }
  if (!/^(true|false)$/i.test(value))
    return refuse(`${name} must be true or false, not ${quote(value)}.`);
  const isOff = /false/i.test(value);
  if (name === CORRECTION) return accept({ ...settings, correction: isOff ? 'off' : 'on' });
  if (name === PACING) return accept({ ...settings, pacing: !isOff });
  const off = TECHNIQUES.filter((technique) =>
    technique === name ? isOff : settings.off.includes(technique),
  );
  return accept({ ...settings, off });
}

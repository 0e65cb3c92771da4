// The link of the page of lanes: a position, a machine, two methods, and the part that is looked at.
import * as v from 'valibot';
import { METHOD_IDS } from '../../../../engine/search/parallel/methods';
import { boardOf, gameOverReason } from '../../../../study/notation/line';
import { accept, type Parsed, refuse } from '../../../../study/notation/parsed';
import type { Fields } from '../../../../study/notation/query';
import { oneOf, parseWith } from '../../../../study/notation/schemas';
import type { LanesJob, Span } from '../../../../study/parallel/lanes';
import { SCHEMAS } from '../../../../study/parallel/simulation';
import { EXAMPLES } from '../../../../study/views/examples';
import { listOf, makeLink, parseGameLink } from '../../../../study/views/link-fields';
import { machineIn } from '../setup/MachineFields';

export const USUAL = {
  fen: EXAMPLES[0].fen,
  a: 'pvsplit',
  b: 'epvs',
  processors: 16,
  era: '1987',
} as const;

const schema = v.object({
  methods: v.array(oneOf('method', METHOD_IDS)),
  processors: SCHEMAS.processors,
  depth: SCHEMAS.depth,
  off: SCHEMAS.off,
  message: SCHEMAS.message,
});

export function parseLanesJob(fields: Fields): Parsed<LanesJob> {
  const {
    fen = USUAL.fen,
    moves,
    a = USUAL.a,
    b = USUAL.b,
    processors = USUAL.processors,
  } = fields;
  const game = parseGameLink(makeLink('', { fen, moves }).split('?')[1]);
  if (!game.ok) return game;
  if (gameOverReason(boardOf(game.value)))
    return refuse('The game is over, so there is nothing to search.');
  const methods = b === 'none' ? [a] : [a, b];
  const settings = parseWith(schema, { ...machineIn(fields, USUAL.era), methods, processors });
  return settings.ok
    ? accept({ ...settings.value, fen: game.value.fen, moves: game.value.moves })
    : settings;
}

const numbersIn = (text: string | undefined): number[] => listOf(text).map(Number);

/** The link's `span`, if it lies within the search. */
export function spanIn(fields: Fields, end: number): Span {
  const [from, to] = numbersIn(fields.span);
  return from >= 0 && from < Math.min(to, end) ? [from, Math.min(to, end)] : [0, end];
}

/** The link's `at`: a method, a processor, a time, and how far from it a node may be. */
export function choiceIn(fields: Fields, lanes: number[]): [number, number, number, number] | null {
  const [index, processor, time, reach = 0] = numbersIn(fields.at);
  const fits =
    Number.isInteger(processor) && processor >= 0 && processor < lanes[index] && time >= 0;
  return fits ? [index, processor, time, reach] : null;
}

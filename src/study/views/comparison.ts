// Two to four searches of one position on one budget, and the link that holds them.
import * as v from 'valibot';
import type { Situation } from '../games/games';
import { isLocal, type LocalEngine } from '../jobs/engines';
import {
  GOALS,
  type Job,
  parseSettings,
  type SearchSettings,
  suitedTo,
  usualSettings,
  plainSettings,
} from '../jobs/job';
import { accept, type Parsed, refuse } from '../notation/parsed';
import type { Fields } from '../notation/query';
import { countSchema, oneOf, parseWith } from '../notation/schemas';
import {
  listOf,
  makeLink,
  parseGameLink,
  settingsFields,
  settingsIn,
  situationFields,
} from './link-fields';

export const COLUMN_LETTERS = ['a', 'b', 'c', 'd'];
export const FEWEST_COLUMNS = 2;

export interface SharedBudget {
  /** Nodes with probes included, or milliseconds of each search's own computing. */
  unit: 'nodes' | 'time';
  amount: number;
}

/** The field of a moment that a budget is spent in. */
export const unitOf = ({ unit }: Pick<SharedBudget, 'unit'>) => (unit === 'nodes' ? 'nodes' : 'ms');

export interface Comparison extends Situation {
  columns: SearchSettings[];
  budget: SharedBudget;
  /** In place of Stockfish. */
  referee?: LocalEngine;
  flipped?: boolean;
  /** The effort at which the timeline is held. */
  at?: number;
  /** The line on the board, from one column's tree; for a search with depths, from that of one depth. */
  chosen?: { column: number; line: string[]; depth?: number };
  /** In place of the table of results. */
  chart?: (typeof CHARTS)[number];
}

const CHARTS = ['effort', 'shape'] as const;

export const DEFAULT_AMOUNTS = { nodes: 1_000_000, time: 1000 };

export const DEFAULT_COLUMNS = [
  usualSettings('alphabeta'),
  usualSettings('bstar'),
  usualSettings('conspiracy'),
  usualSettings('proof', { goal: GOALS.pawn }),
];

const SMALL_GAME_COLUMNS = (['alphabeta', 'mcts', 'bstar', 'proof'] as const).map((id) =>
  plainSettings(id),
);

/** A small game has no cheap probes, so each node of a best-first search costs far more. */
export const usualAmounts = ({ game }: Pick<Situation, 'game'>): typeof DEFAULT_AMOUNTS =>
  game ? { ...DEFAULT_AMOUNTS, nodes: 200_000 } : DEFAULT_AMOUNTS;

export const usualColumns = ({ game }: Pick<Situation, 'game'>): SearchSettings[] =>
  game ? SMALL_GAME_COLUMNS : DEFAULT_COLUMNS;

export function jobsOf({ game, size, fen, moves, columns, budget }: Comparison): Job[] {
  const limits = { nodes: undefined, time: undefined, [budget.unit]: budget.amount };
  const place = { ...(game && { game, size }), fen, moves, pinned: [] };
  return columns.map((settings) => ({ ...settings, ...limits, ...place }));
}

export const parseAmount = (text: unknown): Parsed<number> =>
  parseWith(countSchema('The budget', 1), text);

export function parseColumn(fields: Fields, letter: string): Parsed<SearchSettings> {
  const own: Fields = Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) =>
      name.startsWith(`${letter}.`) ? [[name.slice(2), value]] : [],
    ),
  );
  const settings = parseSettings({ ...settingsIn(own), algorithm: fields[letter] });
  return settings.ok ? settings : refuse(`Search ${letter.toUpperCase()}: ${settings.message}`);
}

const placeSchema = v.object({
  at: v.optional(countSchema('The effort on show', 0)),
  tree: v.optional(countSchema('The chosen depth', 1)),
  chart: v.optional(oneOf('chart', CHARTS)),
});

export function parseCompareLink(
  query: string,
): Parsed<{ comparison: Comparison; warnings: string[] }> {
  const link = parseGameLink(query);
  if (!link.ok) return link;
  const { game, size, fen, moves, fields, warnings } = link.value;
  const unit = fields.time === undefined ? 'nodes' : 'time';
  const amount = parseAmount(fields[unit] ?? usualAmounts({ game })[unit]);
  if (!amount.ok) return amount;

  const columns = [];
  for (const letter of COLUMN_LETTERS.filter((name) => fields[name] !== undefined)) {
    const settings = parseColumn(fields, letter);
    if (!settings.ok) return settings;
    columns.push(suitedTo({ game }, settings.value));
  }
  if (columns.length === 1) return refuse('A comparison needs at least two searches.');
  const budget = { unit, amount: amount.value } as const;
  const flipped = fields.flip === '1' || undefined;
  const place = parseWith(placeSchema, fields);
  if (!place.ok) return place;
  const { at, tree: depth, chart } = place.value;
  const column = COLUMN_LETTERS.slice(0, columns.length || Infinity).indexOf(fields.in ?? '');
  return accept({
    comparison: {
      at,
      chosen: column < 0 ? undefined : { column, line: listOf(fields.line), depth },
      chart,
      ...(game && { game, size }),
      fen,
      moves,
      columns: columns.length > 0 ? columns : usualColumns({ game }),
      budget,
      referee: isLocal(fields.referee) ? fields.referee : undefined,
      flipped,
    },
    warnings,
  });
}

export function columnFields(settings: SearchSettings, letter: string) {
  const { algorithm, lines, ...rest } = settingsFields(settings);
  const own = Object.entries({ ...rest, lines: lines === 1 ? '' : lines });
  return [
    [letter, algorithm] as const,
    ...own.map(([name, value]) => [`${letter}.${name}`, value] as const),
  ];
}

export function makeCompareLink(comparison: Comparison): string {
  const { columns, budget, flipped, at, chosen, chart } = comparison;
  return makeLink('compare', {
    ...situationFields(comparison),
    flip: flipped ? 1 : '',
    [budget.unit]: budget.amount,
    ...Object.fromEntries(
      columns.flatMap((settings, i) => columnFields(settings, COLUMN_LETTERS[i])),
    ),
    referee: comparison.referee,
    at,
    in: chosen && COLUMN_LETTERS[chosen.column],
    line: chosen?.line.join(),
    tree: chosen?.depth,
    chart,
  });
}

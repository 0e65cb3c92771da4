// Two to four searches of one position on one budget, and the link that holds them.
import { type Job, parseSettings, type SearchSettings, usualSettings } from '../jobs/job';
import type { GamePosition } from '../notation/line';
import { accept, type Parsed, refuse } from '../notation/parsed';
import type { Fields } from '../notation/query';
import { countSchema, parseWith } from '../notation/schemas';
import { makeLink, parseGameLink, settingsFields, settingsIn } from './link-fields';

export const COLUMN_LETTERS = ['a', 'b', 'c', 'd'];
export const FEWEST_COLUMNS = 2;

export interface SharedBudget {
  /** Nodes with probes included, or milliseconds of each search's own computing. */
  unit: 'nodes' | 'time';
  amount: number;
}

export interface Comparison extends GamePosition {
  columns: SearchSettings[];
  budget: SharedBudget;
  flipped?: boolean;
}

export const DEFAULT_AMOUNTS = { nodes: 1_000_000, time: 1000 };

export const DEFAULT_COLUMNS = [
  usualSettings('alphabeta'),
  usualSettings('bstar'),
  usualSettings('conspiracy'),
  usualSettings('proof'),
];

export function jobsOf({ fen, moves, columns, budget }: Comparison): Job[] {
  const limits = { nodes: undefined, time: undefined, [budget.unit]: budget.amount };
  return columns.map((settings) => ({ ...settings, ...limits, fen, moves, pinned: [] }));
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

export function parseCompareLink(
  query: string,
): Parsed<{ comparison: Comparison; warnings: string[] }> {
  const game = parseGameLink(query);
  if (!game.ok) return game;
  const { fen, moves, fields, warnings } = game.value;
  const unit = fields.time === undefined ? 'nodes' : 'time';
  const amount = parseAmount(fields[unit] ?? DEFAULT_AMOUNTS[unit]);
  if (!amount.ok) return amount;

  const columns = [];
  for (const letter of COLUMN_LETTERS.filter((name) => fields[name] !== undefined)) {
    const settings = parseColumn(fields, letter);
    if (!settings.ok) return settings;
    columns.push(settings.value);
  }
  if (columns.length === 1) return refuse('A comparison needs at least two searches.');
  const budget = { unit, amount: amount.value } as const;
  const flipped = fields.flip === '1' || undefined;
  return accept({
    comparison: {
      fen,
      moves,
      columns: columns.length > 0 ? columns : DEFAULT_COLUMNS,
      budget,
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

export function makeCompareLink({ fen, moves, columns, budget, flipped }: Comparison): string {
  return makeLink('compare', {
    fen,
    moves: moves.join(),
    flip: flipped ? 1 : '',
    [budget.unit]: budget.amount,
    ...Object.fromEntries(
      columns.flatMap((settings, i) => columnFields(settings, COLUMN_LETTERS[i])),
    ),
  });
}

// The Analyse screen's state as the query of `#/analyse?…`.
import * as v from 'valibot';
import { THRESHOLD_IDS, type Thresholds, thresholdsSchema } from '../fortress/thresholds';
import { accept, type Parsed } from '../notation/parsed';
import { namingTags, type Tags } from '../notation/pgn/game';
import { countSchema, type Job, parseJob, parseWith, type SearchSettings, settingsOf } from './job';
import { listOf, makeLink, parseGameLink, settingsFields } from './link-fields';

/** What is chosen in the panels: a depth, and a line or a node of that depth's tree. */
export interface Selection {
  /** For a best-first search, the step. */
  depth: number;
  /** From the searched position, in UCI form. Empty for the root. */
  line: string[];
  /** The node's serial, where the line alone might mean either a scout or its re-search. */
  node?: number;
}

export interface AnalyseView {
  fen: string;
  moves: string[];
  /** How many of `moves` are played on the board. */
  ply: number;
  /** Who played the moves, where and when. */
  tags?: Tags;
  settings: SearchSettings;
  pinned: string[];
  flipped: boolean;
  /** Whether Stockfish's curve is laid over the built-in engine's. */
  opinion?: boolean;
  /** Of the verdict, if the user has changed them. */
  thresholds?: Thresholds;
  /** Null follows the search. */
  selection: Selection | null;
}

export const DEFAULT_SETTINGS: SearchSettings = { algorithm: 'alphabeta', lines: 3, off: [] };

export function jobOf({ fen, moves, ply, settings, pinned }: AnalyseView): Job {
  return { ...settings, fen, moves: moves.slice(0, ply), pinned };
}

export function parseAnalyseLink(query: string): Parsed<{ view: AnalyseView; warnings: string[] }> {
  const game = parseGameLink(query);
  if (!game.ok) return game;
  const { fen, moves, fields, warnings } = game.value;

  const placeSchema = v.object({
    ply: v.optional(countSchema('The ply', 0, moves.length), moves.length),
    at: v.optional(countSchema('The chosen depth or step', 0)),
    node: v.optional(countSchema('The chosen node', 0)),
  });
  const place = parseWith(placeSchema, fields);
  if (!place.ok) return place;
  const { ply, at, node } = place.value;

  const job = parseJob({
    ...DEFAULT_SETTINGS,
    ...fields,
    fen,
    moves: moves.slice(0, ply),
    pinned: listOf(fields.pin),
    off: listOf(fields.off),
  });
  if (!job.ok) return job;
  const thresholds = THRESHOLD_IDS.some((id) => id in fields)
    ? parseWith(thresholdsSchema, fields)
    : undefined;
  if (thresholds?.ok === false) return thresholds;
  const { pinned } = job.value;
  const settings = settingsOf(job.value);
  const selection = at === undefined ? null : { depth: at, line: listOf(fields.line), node };
  const flipped = fields.flip === '1';
  const opinion = fields.opinion === 'stockfish' || undefined;
  return accept({
    view: {
      fen,
      moves,
      ply,
      tags: namingTags((tag) => fields[tag.toLowerCase()]),
      settings,
      pinned,
      flipped,
      opinion,
      thresholds: thresholds?.value,
      selection,
    },
    warnings,
  });
}

export function makeAnalyseLink(view: AnalyseView): string {
  const { settings, selection, tags = {} } = view;
  return makeLink('analyse', {
    fen: view.fen,
    ...settingsFields(settings),
    lines: settings.lines === DEFAULT_SETTINGS.lines ? '' : settings.lines,
    moves: view.moves.join(),
    ply: view.ply < view.moves.length ? view.ply : '',
    ...Object.fromEntries(Object.entries(tags).map(([tag, value]) => [tag.toLowerCase(), value])),
    pin: view.pinned.join(),
    flip: view.flipped ? 1 : '',
    opinion: view.opinion ? 'stockfish' : '',
    ...view.thresholds,
    at: selection?.depth,
    line: selection?.line.join(),
    node: selection?.node,
  });
}

// The Analyse screen's state as the query of `#/analyse?…`. Links are kept for ever: only add.
import * as v from 'valibot';
import { MAX_DEPTH } from '../../engine/search/alphabeta/deepening';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { parsePosition } from '../notation/epd';
import { START_FEN } from '../notation/fen';
import { playMoves } from '../notation/line';
import { accept, type Parsed } from '../notation/parsed';
import { countSchema, type Job, parseJob, parseWith, type SearchSettings } from './job';

/** What is chosen in the panels: a depth, and a line or a node of that depth's tree. */
export interface Selection {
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
  settings: SearchSettings;
  pinned: string[];
  flipped: boolean;
  /** Null follows the search. */
  selection: Selection | null;
}

export const DEFAULT_SETTINGS: SearchSettings = { algorithm: 'alphabeta', lines: 3, off: [] };

export function jobOf({ fen, moves, ply, settings, pinned }: AnalyseView): Job {
  return { ...settings, fen, moves: moves.slice(0, ply), pinned };
}

const listOf = (text: string | undefined): string[] => (text ? text.split(',') : []);

export function parseAnalyseLink(query: string): Parsed<{ view: AnalyseView; warnings: string[] }> {
  const fields: Partial<Record<string, string>> = Object.fromEntries(
    query.split('&').map((field) => {
      const [name, ...value] = field.split('=');
      return [name, decode(value.join('='))];
    }),
  );
  const position = parsePosition(fields.fen?.replace(/_/g, ' ') ?? START_FEN);
  if (!position.ok) return position;
  const { fen, warnings } = position.value;
  const moves = listOf(fields.moves);
  const played = playMoves(fen, moves);
  if (!played.ok) return played;

  const placeSchema = v.object({
    ply: v.optional(countSchema('The ply', 0, moves.length), moves.length),
    at: v.optional(countSchema('The chosen depth', 1, MAX_DEPTH)),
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
  const { algorithm, lines, off, depth, nodes, time, pinned } = job.value;
  const settings = { algorithm, lines, off, depth, nodes, time };
  const selection = at === undefined ? null : { depth: at, line: listOf(fields.line), node };
  const flipped = fields.flip === '1';
  return accept({ view: { fen, moves, ply, settings, pinned, flipped, selection }, warnings });
}

/** A broken escape stays as it is, for the field's own reader to refuse by name. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text.replace(/\+/g, ' '));
  } catch {
    return text;
  }
}

export function makeAnalyseLink(view: AnalyseView): string {
  const { settings, selection } = view;
  const fields = {
    fen: view.fen,
    algorithm: settings.algorithm,
    moves: view.moves.join(),
    ply: view.ply < view.moves.length ? view.ply : '',
    lines: settings.lines === DEFAULT_SETTINGS.lines ? '' : settings.lines,
    pin: view.pinned.join(),
    off: settings.off.length === TECHNIQUES.length ? 'all' : settings.off.join(),
    depth: settings.depth,
    nodes: settings.nodes,
    time: settings.time,
    flip: view.flipped ? 1 : '',
    at: selection?.depth,
    line: selection?.line.join(),
    node: selection?.node,
  };
  const query = Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&');
  return `#/analyse?${query.replace(/%2F/g, '/').replace(/%2C/g, ',')}`;
}

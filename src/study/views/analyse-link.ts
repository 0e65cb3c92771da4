// The Analyse screen's state as the query of `#/analyse?…`.
import * as v from 'valibot';
import { DEFAULT_ALGORITHM, hasDepths } from '../../engine/search/algorithms';
import { THRESHOLD_IDS, type Thresholds, thresholdsSchema } from '../fortress/thresholds';
import type { Situation } from '../games/games';
import { type Engine, isOtherEngine, type OtherEngine } from '../jobs/engines';
import { type Job, parseJob, type SearchSettings, settingsOf, usualSettings } from '../jobs/job';
import { accept, type Parsed } from '../notation/parsed';
import { namingTags, type Tags } from '../notation/pgn/game';
import { countSchema, parseWith } from '../notation/schemas';
import {
  listOf,
  makeLink,
  parseGameLink,
  settingsFields,
  settingsIn,
  startFields,
} from './link-fields';

/** What is chosen in the panels: a depth, and a line or a node of that depth's tree. */
export interface Selection {
  /** For a best-first search, the step. */
  depth: number;
  /** From the searched position, in UCI form. Empty for the root. */
  line: string[];
  /** The node's serial, where the line alone might mean either a scout or its re-search. */
  node?: number;
}

/** The part of the tree on show, and the node that was chosen when the user set it. */
export interface Zoom {
  range: { from: number; size: number } | null;
  top: number;
  node: number;
}

/** The panels that wait behind a click. A best-first search shows its steps and effort as the first two. */
const EXTRAS = ['depths', 'growth', 'node'] as const;
export type Extra = (typeof EXTRAS)[number];

export interface AnalyseView extends Situation {
  /** How many of `moves` are played on the board. */
  ply: number;
  /** Who played the moves, where and when. */
  tags?: Tags;
  /** The whole game, if it has more than `moves` and `tags`. */
  pgn?: string;
  /** Whether the moves were only played on the board, and so have no game panel. */
  unlisted?: boolean;
  settings: SearchSettings;
  pinned: string[];
  flipped: boolean;
  /** Whether the board shows what the learned evaluation thinks each man is worth. */
  worths?: boolean;
  /** The engine whose curve is laid over the search's. */
  opinion?: OtherEngine;
  /** Of the verdict, if the user has changed them. */
  thresholds?: Thresholds;
  /** Null follows the search. */
  selection: Selection | null;
  zoom?: Zoom;
  panels?: Extra[];
  /** The depth whose change of best move is being explained. */
  why?: number;
  /** Whether the tree is coloured by how its nodes ended, and not by move. */
  byEnding?: boolean;
  /** What is chosen in a best-first search's picture. */
  focus?: number;
  /** Whether a move on the board is a defence against the proof. */
  defending?: boolean;
  /** Whether the user has asked the verdict to play the position out. */
  playOut?: boolean;
  /** Whether a game is shown with its review, or with the search's tree. */
  review?: boolean;
  /** The built-in engine unless given. */
  reviewer?: Engine;
  /** Whether the review speaks of the move to come, and not of the one just played. */
  ahead?: boolean;
  /** Whether the board asks for a better move than the one to come. */
  retry?: boolean;
  /** The position in the editor, while that is open. */
  setUp?: string;
}

export const DEFAULT_SETTINGS: SearchSettings = usualSettings(DEFAULT_ALGORITHM, { lines: 3 });

export function jobOf({ game, size, fen, moves, ply, settings, pinned }: AnalyseView): Job {
  return { ...settings, ...(game && { game, size }), fen, moves: moves.slice(0, ply), pinned };
}

/** A link that does not say shows the review of a named or annotated game, unless it points into the search. */
export function wantsReview(view: AnalyseView): boolean {
  const { review, tags, pgn, panels, settings, zoom, byEnding } = view;
  const isGame = Boolean(tags ?? pgn) && !panels?.length && !zoom && !byEnding;
  return (review ?? isGame) && hasDepths(settings.algorithm);
}

function parseZoom(text = ''): Zoom | undefined {
  if (!/^\d+,[1-9]\d*(,\d+,[1-9]\d*)?$/.test(text)) return undefined;
  const [node, top, from, size] = listOf(text).map(Number);
  return { node, top, range: size ? { from, size } : null };
}

const makeZoomText = ({ node, top, range }: Zoom): string =>
  [node, top, ...(range ? [range.from, range.size] : [])].map(Math.round).join();

const CHESS_FIELDS = 'why opinion pgn setup review retry flip playout'.split(' ');

export function parseAnalyseLink(query: string): Parsed<{ view: AnalyseView; warnings: string[] }> {
  const link = parseGameLink(query);
  if (!link.ok) return link;
  const { game, size, fen, moves, warnings } = link.value;
  const fields = { ...link.value.fields };
  for (const name of game ? CHESS_FIELDS : []) fields[name] = undefined;

  const placeSchema = v.object({
    ply: v.optional(countSchema('The ply', 0, moves.length), moves.length),
    at: v.optional(countSchema('The chosen depth or step', 0)),
    node: v.optional(countSchema('The chosen node', 0)),
    why: v.optional(countSchema('The explained depth', 2)),
    focus: v.optional(countSchema('The chosen value', 0)),
  });
  const place = parseWith(placeSchema, fields);
  if (!place.ok) return place;
  const { ply, at, node, focus, why } = place.value;

  const job = parseJob({
    ...DEFAULT_SETTINGS,
    // A link that names its search names all of it, so those of version 0.1 show what they did.
    ...(fields.algorithm && { evaluation: undefined }),
    ...settingsIn(fields),
    ...{ game, size },
    fen,
    moves: moves.slice(0, ply),
    pinned: listOf(fields.pin),
  });
  if (!job.ok) return job;
  const thresholds = THRESHOLD_IDS.some((id) => id in fields)
    ? parseWith(thresholdsSchema, fields)
    : undefined;
  if (thresholds?.ok === false) return thresholds;
  const { pinned } = job.value;
  const settings = settingsOf(job.value);
  const selection = at === undefined ? null : { depth: at, line: listOf(fields.line), node };
  // A link to a node shows the node's panel, unless it says otherwise.
  const shown = listOf(fields.show ?? (node === undefined ? '' : 'node'));
  const panels = EXTRAS.filter((panel) => shown.includes(panel));
  const flipped = fields.flip === '1';
  const opinion = isOtherEngine(fields.opinion) ? fields.opinion : undefined;
  return accept({
    view: {
      ...(game && { game, size }),
      fen,
      moves,
      ply,
      tags: namingTags((tag) => fields[tag.toLowerCase()]),
      pgn: fields.pgn,
      unlisted: fields.list === '0' || undefined,
      settings,
      pinned,
      flipped,
      worths: fields.worths === '1' || undefined,
      opinion,
      thresholds: thresholds?.value,
      selection,
      panels: panels.length > 0 ? panels : undefined,
      why,
      zoom: parseZoom(fields.zoom),
      byEnding: fields.colour === 'ending' || undefined,
      focus,
      defending: fields.defend === '1' || undefined,
      playOut: fields.playout === '1' || undefined,
      review: fields.review ? fields.review !== '0' : undefined,
      reviewer: isOtherEngine(fields.reviewer) ? fields.reviewer : undefined,
      ahead: fields.ahead === '1' || undefined,
      retry: fields.retry === '1' || undefined,
      setUp: fields.setup,
    },
    warnings,
  });
}

export function makeAnalyseLink(view: AnalyseView): string {
  const { settings, selection, tags = {} } = view;
  return makeLink('analyse', {
    ...startFields(view),
    ...settingsFields(settings),
    lines: settings.lines === DEFAULT_SETTINGS.lines ? '' : settings.lines,
    moves: view.moves.join(),
    ply: view.ply < view.moves.length ? view.ply : '',
    ...Object.fromEntries(Object.entries(tags).map(([tag, value]) => [tag.toLowerCase(), value])),
    pin: view.pinned.join(),
    flip: view.flipped ? 1 : '',
    worths: view.worths ? 1 : '',
    opinion: view.opinion,
    ...view.thresholds,
    at: selection?.depth,
    line: selection?.line.join(),
    node: selection?.node,
    show: view.panels?.join() || (selection?.node === undefined ? '' : 'none'),
    why: view.why,
    zoom: view.zoom && makeZoomText(view.zoom),
    colour: view.byEnding ? 'ending' : '',
    focus: view.focus,
    defend: view.defending ? 1 : '',
    playout: view.playOut ? 1 : '',
    review: view.review === undefined ? '' : Number(view.review),
    reviewer: isOtherEngine(view.reviewer) ? view.reviewer : '',
    ahead: view.ahead ? 1 : '',
    retry: view.retry ? 1 : '',
    setup: view.setUp,
    list: view.unlisted && !view.game && view.moves.length > 0 ? 0 : '',
    pgn: view.pgn,
  });
}

// What the lanes show, in words.
import { METHODS } from '../../engine/search/parallel/methods';
import type { Mark } from '../../engine/search/parallel/timeline';
import { counted, percent } from '../../engine/textbook/story';
import { Note } from '../../engine/trace/events';
import { makeCountText, makeNodesText } from '../notation/numbers';
import { makeScoreText, whiteScore } from '../notation/score';
import type { SearchedPosition } from '../views/searched-position';
import type { Activity, Performance, Span } from './lanes';

/** A spell shorter than this share of the search is not worth pointing at. */
const LEAST_SPELL = 0.02;

export const isPair = ({ method }: Pick<Performance, 'method'>): boolean =>
  METHODS[method].nodeTimes !== undefined;

export const laneNames = (own: Performance): string[] =>
  isPair(own)
    ? ['Phoenix', 'Minix']
    : Array.from({ length: own.processors }, (_, id) => String(id + 1));

export function sayMark({ kind, path, depth }: Mark, { nameLast }: SearchedPosition): string {
  if (kind === 'depth') return `Depth ${depth}`;
  return `${{ veto: 'Vetoes ', win: 'Offers ' }[kind as string] ?? ''}${nameLast(path)}`;
}

export function sayResult(own: Performance, { nameLast, side }: SearchedPosition): string {
  const move = nameLast([own.move]);
  if (!isPair(own))
    return `Speed-up ${(own.alone / own.time).toFixed(1)} on ${counted(own.processors, 'processor')}. It plays ${move}, ${makeScoreText(whiteScore(own.score, side))}.`;
  const last = own.advices.at(-1);
  if (!last) return `Minix had no objection, and Phoenix plays ${move}.`;
  const said =
    last.kind === 'veto'
      ? `vetoed ${nameLast(last.path)}, which loses material`
      : `offered ${nameLast(last.path)}, which wins material`;
  return `At its depth ${last.depth}, Minix ${said}. ${own.advice ? 'The pair plays' : 'Phoenix has since looked as deep, and plays'} ${move}.`;
}

/** Hyatt's complaint, where it can be seen. */
export function sayLoneSpell(
  { lone, time, processors }: Performance,
  position: SearchedPosition,
): string | null {
  const share = lone ? (lone.span[1] - lone.span[0]) / time : 0;
  if (!lone || share < LEAST_SPELL) return null;
  const { mark } = lone;
  const idle = processors === 2 ? 'the other' : `the other ${processors - 1}`;
  return `At depth ${mark.depth}, processor ${mark.processor + 1} searched the new best move, ${position.nameLast(mark.path)}, while ${idle} stood idle: that was ${percent(share)} of the whole search.`;
}

const spanText = ([from, to]: Span): string =>
  `from ${makeCountText(Math.round(from))} to ${makeCountText(Math.round(to))}`;

function purposeOf(notes: number): string {
  if (notes & Note.Scout) return ' It asked only whether the move beats the best so far.';
  if (notes & Note.Reduced) return ' It gave this late move a shallower look.';
  return notes & Note.Research
    ? ' The move had surprised, so this was its second search, with a wider window or in full.'
    : '';
}

/** `line` is the stretch's, in words. A checker's nodes are neither useful nor wasted. */
export function sayActivity(
  who: string,
  { span, stretch }: Activity,
  line: string,
  isChecker: boolean,
): string {
  if (!stretch) return `${who} made no node ${spanText(span)}.`;
  const [{ nodes, useful }] = stretch.boxes;
  const worth = isChecker ? '' : `, ${percent(useful / nodes)} useful`;
  return `${who} searched ${line} ${spanText(span)}, for depth ${stretch.depth}: ${makeNodesText(nodes)}${worth}.${purposeOf(stretch.notes)}`;
}

// A review in a player's words: each move, how deep its mistake lay, and the story of the game.
import { capitalised, counted } from '../../engine/textbook/story';
import { whatChanged, withTheseOff } from '../explain/sentences';
import {
  boardOf,
  gameOverReason,
  makeGameOverText,
  makeLineText,
  moveSan,
  stepsOf,
} from '../notation/line';
import { SIDE_NAMES } from '../notation/names';
import { standardResult } from '../notation/pgn/game';
import { countMaterial } from '../verdict/material';
import { type JudgedMove, leastSeen, markedIn, MARKS, type MarkedMove } from './review';

/** `23…Rd8??`. */
export const moveName = ({ step, mark }: Pick<JudgedMove, 'step' | 'mark'>): string =>
  step.number + step.san + (mark?.mark ?? '');

export const betterMove = ({ fen, best }: JudgedMove): string => moveSan(fen, best[0]);

const percent = (chances: number): string => `${Math.round(chances)}%`;
const fall = ({ before, after }: Pick<JudgedMove, 'before' | 'after'>): string =>
  `from ${percent(before)} to ${percent(after)}`;

/** The moves to the mate that the mover had, and to the one that the move allows. */
function matesAround({ depths, side }: JudgedMove): { missed?: number; allowed?: number } {
  const [had, has] = depths[depths.length - 1].map((score) =>
    'mate' in score ? score.mate * (1 - 2 * side) : 0,
  );
  return {
    missed: had > 0 && has <= 0 ? had : undefined,
    allowed: has < 0 && had >= 0 ? -has : undefined,
  };
}

/** `Blunder. Rxd5 was best.` */
export const markText = (move: MarkedMove): string =>
  `${capitalised(move.mark.name)}. ${betterMove(move)} was best.`;

/** What an earlier review wrote in a game's comments, which this one replaces. */
export const OWN_REMARK = /(?:Inaccuracy|Mistake|Blunder)\. \S+ was best\. Seen at depth \d+\./g;

/** What the move did to the mover's chances. */
export function costText(move: JudgedMove): string {
  const { side, mark, step, best, loss } = move;
  const { missed, allowed } = matesAround(move);
  const mate = missed
    ? ` It misses mate in ${missed}.`
    : allowed
      ? ` It allows mate in ${allowed}.`
      : '';
  if (best[0] === step.uci) return step.san.endsWith('#') ? 'Checkmate.' : 'The best move.';
  if (mark) return `${SIDE_NAMES[side]}’s winning chances fall ${fall(move)}.${mate}`;
  if (missed) return `It misses mate in ${missed}, which begins with ${betterMove(move)}.`;
  if (loss < 1) return `About as good as ${betterMove(move)}.${mate}`;
  return `${betterMove(move)} was a little better, by ${loss.toFixed(1)} points.${mate}`;
}

/** The greatest depth of each kind. Depth 1 already plays out every capture. */
const KINDS = [
  { name: 'A simple oversight', upTo: 2 },
  { name: 'It takes a short calculation', upTo: 5 },
  { name: 'A deep one', upTo: Infinity },
];

/** Whether both lines end with the same material, and neither in mate. */
function isPositional({ fen, best, played, depths }: JudgedMove): boolean {
  const [one, other] = [best, played].map((moves) => countMaterial(boardOf({ fen, moves })).pawns);
  return one === other && depths[depths.length - 1].every((score) => 'cp' in score);
}

export function kindOf(move: JudgedMove): string {
  if (move.table) return 'Looked up, not searched';
  const kind = KINDS.findIndex(({ upTo }) => move.seenAt <= upTo);
  const isJudgement = kind === 0 && move.mark !== MARKS[2] && isPositional(move);
  return isJudgement ? 'A matter of judgement, not of depth' : KINDS[kind].name;
}

/** How far ahead one had to look to see a mistake. */
export function seenText(move: JudgedMove): string {
  const { seenAt } = move;
  if (move.table) return `${kindOf(move)}: the table of ${move.table} is exact.`;
  if (seenAt === 1) return `${kindOf(move)}: depth 1 already sees it.`;
  const ahead = counted(Math.ceil(seenAt / 2), 'move');
  return `${kindOf(move)}: the search sees it from depth ${seenAt}, about ${ahead} ahead.`;
}

/** Whether pruning is to blame for that depth. */
export function pruningText(move: JudgedMove): string {
  const { losses, loss, seenAt, shownAt, delay, table } = move;
  if (table !== undefined || shownAt === 1) return '';
  const wavers = losses.slice(0, seenAt - 1).filter((own) => own >= leastSeen(loss)).length > 1;
  const more = wavers
    ? ' Some shallower depths dislike it too, but later ones take that back.'
    : '';
  switch (delay?.cause) {
    case 'pruning':
      return `That depth is ${withTheseOff(delay.hiddenBy)}. Pruning hides it until depth ${shownAt}.${more}`;
    case 'horizon':
      return `Without pruning, the search sees it no sooner.${more}`;
    case 'unknown':
      return `Without pruning the search gets only to depth ${delay.unpruned.length}, so pruning may play a part.${more}`;
    case 'other-engine':
      return `This engine’s pruning cannot be switched off, and may play a part.${more}`;
    default:
      return `Whether pruning hid it has not been checked yet.${more}`;
  }
}

export const depthText = (move: JudgedMove): string =>
  `${seenText(move)} ${pruningText(move)}`.trim();

/** A sentence quotes no more of a line. */
const QUOTED_PLIES = 5;

/** The answer to the move, if the search has one. */
const replyText = ({ step, played }: Pick<JudgedMove, 'step' | 'played'>): string =>
  makeLineText(stepsOf(step.fen, played.slice(1, 1 + QUOTED_PLIES)));

/** The answer to a try at a better move than `mistake`. One that would get no mark is good enough. */
export function attemptText(attempt: JudgedMove, mistake: JudgedMove): string {
  const { step, mark, best } = attempt;
  // Its own search may see the position differently. Only its loss can be set beside the game's.
  const chances = { before: mistake.before, after: Math.max(0, mistake.before - attempt.loss) };
  if (!mark) {
    const keeps = `It keeps winning chances of ${percent(chances.after)}, against ${percent(mistake.after)} in the game.`;
    return best[0] === step.uci
      ? `${step.san} is the best move. ${keeps}`
      : `${step.san} is good enough, though ${betterMove(attempt)} is best. ${keeps}`;
  }
  const reply = replyText(attempt);
  const what = step.uci === mistake.step.uci ? 'is the move of the game' : 'is not good enough';
  return `${step.san} ${what}. ${reply ? `After ${reply}, the` : 'The'} winning chances fall ${fall(chances)}.`;
}

/** What stands at the end of the move's line, against the end of the best one. */
export function outcomeText(move: JudgedMove): string {
  const [best, played] = move.depths[move.depths.length - 1];
  return whatChanged(
    { fen: move.fen, moves: [] },
    { move: move.played[0], line: move.played, score: played, bound: 'exact' },
    { move: move.best[0], line: move.best, score: best, bound: 'exact' },
    `the line of ${betterMove(move)}`,
    1 - move.side,
  );
}

/** In per cent: from the first a side is out of trouble, from the second on top, and from the third winning. */
const [HOLDING, ON_TOP, WINNING] = [40, 65, 75];
/** A longer mate is not worth a word if the game is still won. */
const SHORT_MATE = 3;
const MOST_MISSED = 2;

export interface Remark {
  /** The move that it is about. */
  move?: JudgedMove;
  text: string;
}

export interface Story {
  deciding: JudgedMove | undefined;
  remarks: Remark[];
}

/** The loser's worst move since the game was last in balance. */
function decidingMove(moves: JudgedMove[], loser: number): MarkedMove | undefined {
  const lastHeld = moves.findLastIndex(({ side, before }) => side === loser && before >= HOLDING);
  const since = markedIn(moves.slice(Math.max(0, lastHeld)));
  return worstOf(since.filter(({ side }) => side === loser));
}

const worstOf = (moves: MarkedMove[]): MarkedMove | undefined =>
  moves.toSorted((a, b) => b.loss - a.loss).at(0);

/** An earlier mistake that took the loser from a sound position to a bad one. */
const firstTrouble = (moves: JudgedMove[], deciding: JudgedMove): MarkedMove | undefined =>
  markedIn(moves.slice(0, deciding.ply - 1)).find(
    ({ side, mark, before, after }) =>
      side === deciding.side && mark !== MARKS[0] && before >= HOLDING && after < 100 - ON_TOP,
  );

function missedWins(moves: JudgedMove[]): JudgedMove[] {
  const isMissed = (move: JudgedMove): boolean =>
    (move.before >= WINNING && move.after < ON_TOP && move.loss >= MARKS[2].from) ||
    (matesAround(move).missed ?? Infinity) <= SHORT_MATE;
  return moves.filter(isMissed).sort((a, b) => b.loss - a.loss);
}

/** Every move must have been searched. `result` is the game's tag. */
export function tellStory(moves: JudgedMove[], result?: string): Story {
  const last = moves[moves.length - 1];
  const chances = (side: number): number => (side === last.side ? last.after : 100 - last.after);
  const leader = [0, 1].find((side) => chances(side) >= ON_TOP);
  const ending = last.step.san.endsWith('#') ? ['1-0', '0-1'][last.side] : standardResult(result);
  const winner = ['1-0', '0-1'].indexOf(ending);
  const victor = ending === '*' || winner === leader ? leader : undefined;
  const deciding = victor === undefined ? undefined : decidingMove(moves, 1 - victor);
  const reason = gameOverReason(
    boardOf({ fen: moves[0].fen, moves: moves.map(({ step }) => step.uci) }),
  );
  const remarks: Remark[] = [];

  if (deciding) {
    const side = SIDE_NAMES[deciding.side];
    const reply = replyText(deciding);
    const already = deciding.before < 100 - WINNING ? `, though ${side} already stood badly` : '';
    remarks.push({
      move: deciding,
      text: `${moveName(deciding)} ${ending === '*' ? 'is the deciding mistake so far' : 'decided the game'}${already}: ${side}’s winning chances fell ${fall(deciding)}${reply && `, as it allowed ${reply}`}. ${betterMove(deciding)} was best.`,
    });
    const first = firstTrouble(moves, deciding);
    if (first)
      remarks.push({
        move: first,
        text: `${side} first went wrong with ${moveName(first)} (${fall(first)}): ${betterMove(first)} was the move.`,
      });
  } else if (victor !== undefined) {
    const wasAhead = (moves[0].side === victor ? moves[0].before : 100 - moves[0].before) >= ON_TOP;
    const how = wasAhead ? 'was on top from the start' : 'gained ground a little at a time';
    remarks.push({ text: `No one move decided the game: ${SIDE_NAMES[victor]} ${how}.` });
  } else if (winner >= 0) {
    remarks.push({
      text: `${SIDE_NAMES[winner]} won, but the last position does not show why: it gives ${SIDE_NAMES[winner]} winning chances of ${percent(chances(winner))}. The clock may have decided, or something deeper than this review sees.`,
    });
  } else if (leader !== undefined) {
    remarks.push({
      text: `The game was drawn, though the last position gives ${SIDE_NAMES[leader]} winning chances of ${percent(chances(leader))}.`,
    });
  } else if (reason) {
    remarks.push({ text: makeGameOverText(reason, 1 - last.side) });
  } else {
    const state = ending === '*' ? 'is undecided' : 'was drawn';
    remarks.push({ text: `The game ${state}, with neither side on top in the last position.` });
  }

  const missed = missedWins(moves).filter((move) => remarks.every((own) => own.move !== move));
  for (const move of missed.slice(0, MOST_MISSED).sort((a, b) => a.ply - b.ply)) {
    const { missed: mate } = matesAround(move);
    const what = mate ? `mate in ${mate}` : 'a win';
    remarks.push({
      move,
      text: `With ${moveName(move)}, ${SIDE_NAMES[move.side]} missed ${what}${mate ? '' : ` (${fall(move)})`}: ${betterMove(move)} was the move.`,
    });
  }
  const worst = worstOf(markedIn(moves));
  if (remarks.every(({ move }) => !move))
    remarks.push(
      worst
        ? {
            move: worst,
            text: `The costliest move was ${moveName(worst)}, which took ${SIDE_NAMES[worst.side]}’s chances ${fall(worst)}.`,
          }
        : { text: `No move lost ${MARKS[0].from} points of winning chances.` },
    );
  return { deciding, remarks };
}

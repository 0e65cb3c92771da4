/*
 * Is it a fortress? Guid and Bratko's sign is a score that stops rising with depth. Many won
 * positions are as flat, so the position is then played out: in a fortress the score stays as still
 * from move to move as it does from depth to depth. Tables and locked walls decide wherever they can.
 */
import { median } from 'simple-statistics';
import type { Board } from '../../engine/chess/board';
import { WHITE } from '../../engine/chess/piece';
import { Evaluator } from '../../engine/evaluation/evaluator';
import { isMate } from '../../engine/game/score';
import type { Iteration } from '../../engine/search/core/search';
import { describeFiftyMoves, describeLookUp, type LookUp, lookUpSurest } from '../endgames/look-up';
import { makeFen } from '../notation/fen';
import { boardOf, gameOverReason, type GamePosition, makeGameOverText } from '../notation/line';
import { makeSan } from '../notation/moves';
import { SIDE_IDS, SIDE_NAMES } from '../notation/names';
import { piecesIn } from '../notation/phase';
import { makeScoreText, type Score, whiteScore } from '../notation/score';
import { type PlayOut, playOut, stillnessOf } from './play-out';
import type { FortressSearcher, Thinking } from './thinker';
import { centipawnsOf, gainOf, type Thresholds, WINNING_LEAD } from './thresholds';
import { forcesWall, standsBehindWall, wallMoves } from './wall';

export const VERDICTS = ['fortress', 'progress', 'level', 'unclear'] as const;

export interface Judgement {
  verdict: (typeof VERDICTS)[number];
  reason: string;
  /** The side that the score or the database favours. */
  leader: 'white' | 'black';
  /** Whether the rules or a database decided. */
  exact: boolean;
  /** From depth 1, from White's side. */
  curve: Score[];
  /** Guid and Bratko's sign alone: centipawns gained by the better side over the second half of the depths. */
  gain: number;
  flat: boolean;
  playOut?: PlayOut;
  /** Whether the fortress is proved, as a wall of pawns. */
  wall?: boolean;
}

const CURVE_SHARE = 0.2;
/** A shallower curve, or a shorter play-out, says too little. */
const LEAST = { depth: 6, plies: 16 };
/** A gain counts for less on top of a large advantage: by this share of it. */
const PROPORTION = 0.5;
/** A sacrifice that builds a fortress is over within so many plies. */
const SETTLING_PLIES = 4;

const pawns = (centipawns: number): string => (centipawns / 100).toFixed(1);

function byDatabase(
  found: LookUp,
  board: Board,
  { level }: Thresholds,
): Pick<Judgement, 'verdict' | 'reason'> & Partial<Judgement> {
  const reason = `The ${found.ending} database: ${describeLookUp(found).replace('Drawn', 'drawn')}`;
  const leader = SIDE_IDS[board.side ^ Number(found.result === 'loss')];
  if (found.fiftyMoves !== null && found.metric === 'conversion')
    return { verdict: 'fortress', reason: `${reason} ${describeFiftyMoves(found)}`, leader };
  if (found.fiftyMoves !== null)
    return {
      verdict: 'unclear',
      reason: `${reason} But the fifty-move rule may come first.`,
      leader,
    };
  if (found.result !== 'draw') return { verdict: 'progress', reason, leader };
  return {
    verdict: Math.abs(new Evaluator().evaluate(board)) > level ? 'fortress' : 'level',
    reason,
  };
}

function describeWall(board: Board, defender: number): string {
  const [name, other] = [SIDE_NAMES[defender], SIDE_NAMES[defender ^ 1]];
  const holds = `no man of ${other}’s can take a pawn or reach the king`;
  if (standsBehindWall(board, defender))
    return `The pawns are locked, and if ${name} only moves the king, ${holds}.`;
  const first = board.side === defender ? wallMoves(board).at(0) : undefined;
  const how = first === undefined ? '' : `, starting with ${makeSan(board, first)}`;
  return `${name} can lock the pawns by force${how}. Then ${holds}.`;
}

function piecesTakenIn({ fen, moves }: GamePosition, line: string[]): number {
  const piecesAfter = (plies: number): number =>
    piecesIn(makeFen(boardOf({ fen, moves: [...moves, ...line.slice(0, plies)] })));
  return piecesAfter(SETTLING_PLIES) - piecesAfter(line.length);
}

function byPlayOut(
  game: GamePosition,
  { line, scores, ending }: PlayOut,
  attacker: string,
  lead: number,
  { steady }: Thresholds,
): Pick<Judgement, 'verdict' | 'reason'> {
  const moves = `${Math.ceil(line.length / 2)} moves`;
  const unclear = (reason: string) => ({ verdict: 'unclear', reason }) as const;
  if (ending === 'mate' || ending === 'database-win')
    return {
      verdict: 'progress',
      reason: `Played out, ${attacker} reaches ${ending === 'mate' ? 'a forced mate' : 'a win in the databases'} within ${moves}.`,
    };
  if (ending === 'gain')
    return {
      verdict: 'progress',
      reason: `Played out, ${attacker}’s lead grows from ${pawns(lead)} to ${pawns(scores.at(-1) ?? lead)} pawns in ${moves}.`,
    };
  if (ending === 'turned')
    return unclear(`Played out, the advantage changes sides within ${moves}.`);
  if (ending !== 'held')
    return unclear(
      `Played out, ${attacker} drifts into a draw in ${moves}, but short searches may have missed a win.`,
    );
  if (line.length < LEAST.plies) return unclear('There was too little time to play it out.');
  const { state, low, middle, high } = stillnessOf(
    scores,
    Math.ceil(scores.length / 2),
    lead,
    steady,
  );
  if (state === 'grown')
    return unclear(
      `Played out, ${attacker}’s lead creeps from ${pawns(lead)} to ${pawns(middle)} pawns, with no breakthrough yet.`,
    );
  if (piecesTakenIn(game, line) > 1)
    return unclear(
      `Played out, ${attacker} exchanges pieces and then gains nothing, but short searches may have missed a win.`,
    );
  if (state === 'shrunk')
    return unclear(
      `Played out, ${attacker}’s lead shrinks from ${pawns(lead)} to ${pawns(middle)} pawns, but short searches may have missed a win.`,
    );
  if (state === 'moving')
    return unclear(
      `Played out for ${moves}, ${attacker} does not break through, but the lead is still moving, between ${pawns(low)} and ${pawns(high)} pawns.`,
    );
  return {
    verdict: 'fortress',
    reason: `Likely a fortress: played out for ${moves}, ${attacker}’s lead stays at ${pawns(middle)} pawns.`,
  };
}

/** `until` is the share of the thinker's allowance by which it must end. */
export function* judge(
  thinker: FortressSearcher,
  game: GamePosition,
  thresholds: Thresholds,
  until = 1,
): Thinking<Judgement> {
  const board = boardOf(game);
  const { side } = board;
  const over = gameOverReason(board);
  if (over)
    return {
      verdict: over === 'checkmate' ? 'progress' : 'level',
      reason: makeGameOverText(over, side),
      leader: SIDE_IDS[side ^ 1],
      exact: true,
      curve: [],
      gain: 0,
      flat: false,
    };

  const known = yield* thinker.patiently(() => lookUpSurest(thinker.tablebase, board));
  const share = CURVE_SHARE * (until - thinker.spent);
  const leadOf = (found: Iteration[]): number => Math.abs(found[found.length - 1].moves[0].score);
  let iterations = yield* thinker.deepen(boardOf(game), share);
  // A level score is not played out, so it must stand a longer search.
  if (leadOf(iterations) <= thresholds.level && !known)
    iterations = yield* thinker.deepen(boardOf(game), 2 * share);
  const scores = iterations.map(({ moves }) => moves[0].score);
  const last = scores[scores.length - 1];
  const attacker = last >= 0 ? side : side ^ 1;
  const [score, gain] = [Math.abs(last), Math.round((last >= 0 ? 1 : -1) * gainOf(scores))];
  const curve = scores.map((own) => whiteScore(own, side));
  const seen = {
    exact: false,
    leader: SIDE_IDS[attacker],
    curve,
    gain,
    flat: gain <= thresholds.flat && !isMate(last),
  };
  const name = SIDE_NAMES[attacker];

  if (known) return { ...seen, ...byDatabase(known, board, thresholds), exact: true };
  if (isMate(last))
    return {
      verdict: 'progress',
      reason: `${name} has a forced mate: ${makeScoreText(curve[curve.length - 1])} at depth ${scores.length}.`,
      ...seen,
    };
  if (score > thresholds.level && forcesWall(board, attacker ^ 1))
    return { verdict: 'fortress', reason: describeWall(board, attacker ^ 1), ...seen, wall: true };
  if (scores.length < LEAST.depth)
    return { verdict: 'unclear', reason: `Depth ${scores.length} is too shallow to say.`, ...seen };

  if (score <= thresholds.level)
    return {
      verdict: 'level',
      reason: `Likely level: the score is ${makeScoreText(curve[curve.length - 1])} at depth ${scores.length}.`,
      ...seen,
    };

  const target = score + Math.max(thresholds.progress, PROPORTION * score);
  const played = yield* playOut(thinker, game, {
    attacker,
    lead: score,
    target,
    plies: 2 * thresholds.length,
    horizon: { plies: Math.max(LEAST.plies, thresholds.length), steady: thresholds.steady / 2 },
    until,
  });
  const forWhite = played.scores.map((own) => (attacker === WHITE ? own : 0 - own));
  return {
    ...byPlayOut(game, played, name, score, thresholds),
    ...seen,
    playOut: { ...played, scores: forWhite },
  };
}

/** Short of a breakthrough, a lead that grows by this share and these centipawns is still no fortress. */
const CREEP = { share: 0.25, centipawns: 60 };
/** In centipawns from one quarter of the play to the next. A lead that stepped up once and stopped has no more than noise. */
const STILL_RISING = 10;

const leadIn = ({ curve }: Judgement): number => Math.abs(centipawnsOf(curve[curve.length - 1]));

/** How far these scores of the play-out stand above the lead at its start. */
const riseIn = (judgement: Judgement, scores: number[]): number =>
  (judgement.leader === 'white' ? 1 : -1) * median(scores) - leadIn(judgement);

/** Whether the leader breaks through, or its lead is well above its start and still rising in the last quarter of the play. */
export function makesProgress(judgement: Judgement): boolean {
  const { verdict, playOut } = judgement;
  if (verdict !== 'unclear' || playOut?.ending !== 'held' || playOut.scores.length < LEAST.plies)
    return verdict === 'progress';
  const { scores } = playOut;
  const quarter = scores.length >> 2;
  const late = riseIn(judgement, scores.slice(-quarter));
  return (
    late >= Math.max(CREEP.centipawns, CREEP.share * leadIn(judgement)) &&
    late - riseIn(judgement, scores.slice(-2 * quarter, -quarter)) >= STILL_RISING
  );
}

/** A lead that stood still with depth and for many moves may then have grown by a slip of the defence. */
function startsStill(judgement: Judgement, { flat }: Thresholds): boolean {
  const scores = judgement.playOut?.scores ?? [];
  return (
    judgement.flat &&
    scores.length >= LEAST.plies &&
    riseIn(judgement, scores.slice(0, LEAST.plies)) <= flat
  );
}

/** Most won positions show it in this share of the allowance. */
const GLANCE = 0.2;

/** As `judge`, but it looks briefly first, and takes longer only over a large lead that is slow to gain. */
export function* judgeBriefly(
  thinker: FortressSearcher,
  game: GamePosition,
  thresholds: Thresholds,
): Thinking<Judgement> {
  const first = yield* judge(thinker, game, thresholds, GLANCE);
  if (first.exact || first.wall || (makesProgress(first) && !startsStill(first, thresholds)))
    return first;
  const isLarge = leadIn(first) >= WINNING_LEAD;
  return isLarge || first.verdict === 'fortress' ? yield* judge(thinker, game, thresholds) : first;
}

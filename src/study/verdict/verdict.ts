// Who stands better, and then how far that can be trusted.
import { FEW_MEN } from '../../engine/databases/endgames/material';
import { menOn } from '../../engine/databases/endgames/tablebase';
import { capitalised } from '../../engine/textbook/story';
import type { FortressJob } from '../fortress/fortress-run';
import { whyNotInTables } from '../endgames/look-up';
import type { Judgement } from '../fortress/judge';
import {
  centipawnsOf,
  gainOf,
  type Thresholds,
  USUAL_NODES,
  WINNING_LEAD,
} from '../fortress/thresholds';
import type { Job } from '../jobs/job';
import type { DepthReport, Result } from '../jobs/reports';
import { makeFen } from '../notation/fen';
import { boardOf, gameOverReason, type GamePosition, makeGameOverText } from '../notation/line';
import { SIDE_IDS, SIDE_NAMES } from '../notation/names';
import { phaseOf } from '../notation/phase';
import { makeScoreText, type Score } from '../notation/score';
import { countMaterial, drawAfter } from './material';
import { doubtInEnding, type Trust, trustInPlay, trustInScores } from './trust';

export type Standing = 'level' | 'better' | 'winning' | 'fortress' | 'mate' | 'drawn';

export interface Verdict {
  standing: Standing;
  /** Who is ahead, if anyone. */
  side: 'white' | 'black' | null;
  /** The score that it judges. */
  score: Score | null;
  badge: string;
  trust: Trust['trust'];
  /** The standing and then the trust, together and apart. */
  sentence: string;
  words: { standing: string; trust: string };
}

export interface Evidence {
  job: GamePosition & Pick<Job, 'evaluation'>;
  /** Up to the depth that is being judged. */
  depths: readonly DepthReport[];
  /** Of a search without depths. */
  answer?: Pick<Result, 'score' | 'line'> | null;
  thresholds: Thresholds;
  /** Of the play-out that `playOutWanted` asks for, once it is over. */
  judgement?: Judgement | null;
}

/** In centipawns: where slightly better ends, and where clearly better begins. */
const LEAD = { better: 100, clear: 160 };
/** A lead too small to be called winning is played out only if it is flat from this depth. */
const FLAT_DEPTH = 8;

function scoreAndLine({ depths, answer }: Evidence): { score: Score | null; line: string[] } {
  return depths.at(-1)?.moves[0] ?? answer ?? { score: null, line: [] };
}

/** What must be played out or looked up before the verdict is whole, if anything. */
export function playOutWanted(evidence: Evidence): FortressJob | null {
  const { job, depths, thresholds } = evidence;
  const board = boardOf(job);
  const { score } = scoreAndLine(evidence);
  if (gameOverReason(board) || (score && 'mate' in score)) return null;
  const lead = Math.abs(score?.cp ?? Infinity);
  const curve = depths.map(({ moves }) => centipawnsOf(moves[0].score));
  const isFlat =
    depths.length >= FLAT_DEPTH && Math.sign(score?.cp ?? 0) * gainOf(curve) <= thresholds.flat;
  const wanted =
    !whyNotInTables(board) ||
    lead >= WINNING_LEAD ||
    (isFlat && lead > Math.max(thresholds.level, LEAD.better));
  return wanted ? playOutJob(job, thresholds) : null;
}

export const playOutJob = (
  { fen, moves, evaluation }: Evidence['job'],
  thresholds: Thresholds,
): FortressJob => ({
  fen,
  moves,
  evaluation,
  thresholds,
  study: 'verdict',
  nodes: USUAL_NODES,
});

const BORROWED: Trust = {
  trust: 'doubtful',
  reason: 'Treat it with care: this search gives no score, so that of a short one stands in.',
};

const BADGES: Record<Standing, string> = {
  level: 'Level',
  better: 'better',
  winning: 'winning',
  fortress: 'Likely fortress',
  mate: 'mates',
  drawn: 'Drawn',
};

export function giveVerdict(evidence: Evidence): Verdict {
  const { job, depths, thresholds, judgement } = evidence;
  const board = boardOf(job);
  const found = scoreAndLine(evidence);
  // A search that gives no score, as a proof search may not, borrows the play-out's.
  const score = found.score ?? judgement?.curve.at(-1) ?? null;
  const verdict = (standing: Standing, side: number | null, text: string, own: Trust): Verdict => ({
    standing,
    side: side === null ? null : SIDE_IDS[side],
    score,
    badge: BADGES[standing].replace(/^(?=[a-z])/, `${SIDE_NAMES[side ?? 0]} `),
    trust: own.trust,
    sentence: `${text} ${own.reason}`,
    words: { standing: text, trust: own.reason },
  });

  const over = gameOverReason(board);
  if (over) {
    const certain = { trust: 'certain', reason: 'The game is over.' } as const;
    const text = makeGameOverText(over, board.side);
    return over === 'checkmate'
      ? { ...verdict('mate', board.side ^ 1, text, certain), badge: 'Checkmate' }
      : verdict('drawn', null, text, certain);
  }
  if (found.score && 'mate' in found.score) {
    const side = Number(found.score.mate < 0);
    const text = `${SIDE_NAMES[side]} can force mate in ${Math.abs(found.score.mate)}.`;
    const reason = 'The search has seen it to the end; a deeper one can only find it sooner.';
    return verdict('mate', side, text, { trust: 'certain', reason });
  }
  if (judgement?.exact) {
    const side = SIDE_IDS.indexOf(judgement.leader);
    const own = {
      trust: 'certain',
      reason: `${judgement.reason} This is exact, whatever the score says.`,
    } as const;
    if (judgement.verdict === 'progress')
      return verdict('winning', side, `${SIDE_NAMES[side]} is winning.`, own);
    if (judgement.verdict !== 'unclear')
      return verdict('drawn', null, 'The position is a draw.', own);
    return verdict('better', side, `${SIDE_NAMES[side]} is better.`, {
      trust: 'doubtful',
      reason: judgement.reason,
    });
  }
  if (!score)
    return verdict('level', null, 'There is no score yet.', { trust: 'checking', reason: '' });

  const lead = Math.abs(centipawnsOf(score));
  const side = Number(centipawnsOf(score) < 0);
  const name = SIDE_NAMES[side];
  const source = found.score ? '' : ` by alpha-beta at depth ${judgement?.curve.length ?? 0}`;
  const figure = `${makeScoreText(score)}${source}`;
  const material = describeMaterial(job, found.score ? found.line : [], centipawnsOf(score));
  const byScores = found.score ? trustInScores(depths, thresholds) : BORROWED;
  const asked = playOutWanted(evidence) !== null;
  const byPlay = trustInPlay(
    judgement,
    SIDE_IDS[side],
    depths.length,
    menOn(board) <= FEW_MEN && !whyNotInTables(board),
  );
  if (lead <= thresholds.level)
    return verdict(
      'level',
      null,
      `The position is about level, at ${figure}. ${material}`,
      asked && !judgement ? byPlay : byScores,
    );
  if (judgement?.wall && judgement.leader === SIDE_IDS[side])
    return {
      ...verdict('fortress', side, `${name} cannot win, despite ${figure}.`, {
        trust: 'certain',
        reason: judgement.reason,
      }),
      badge: 'Fortress',
    };
  if (byPlay.shows === 'fortress')
    return verdict(
      'fortress',
      side,
      `Likely a fortress and a draw, despite ${name}’s ${figure}. ${material}`,
      byPlay,
    );
  if (byPlay.shows === 'progress' && lead >= WINNING_LEAD)
    return verdict('winning', side, `${name} is winning, at ${figure}. ${material}`, byPlay);
  const degree = lead < LEAD.better ? 'slightly ' : lead < LEAD.clear ? '' : 'clearly ';
  const inEnding =
    judgement && byScores.trust === 'firm' && phaseOf(makeFen(board)) === 'Endgame'
      ? doubtInEnding(judgement, SIDE_IDS[side])
      : null;
  const own = lead >= WINNING_LEAD || (asked && !judgement) ? byPlay : (inEnding ?? byScores);
  return verdict('better', side, `${name} is ${degree}better, at ${figure}. ${material}`, own);
}

function describeMaterial(job: GamePosition, line: string[], centipawns: number): string {
  const end = boardOf({ fen: job.fen, moves: [...job.moves, ...line] });
  const draw = drawAfter(end, line.length);
  if (draw) return `The best line ends in ${draw}.`;
  const [now, then] = [boardOf(job), end].map(countMaterial);
  // Beside a piece or more, a pawn that the line wins or loses is no news.
  const lasts =
    now.text === then.text || (Math.abs(now.pawns) >= 3 && Math.abs(then.pawns - now.pawns) <= 1);
  // A line that stops before a recapture ends further from the score than it began.
  const gap = ({ pawns }: typeof now): number => Math.abs(pawns - centipawns / 100);
  const isCutShort = gap(then) > Math.max(1, gap(now)) + 1;
  return lasts || isCutShort
    ? `${capitalised(now.text)}.`
    : `At the end of the best line ${then.text}.`;
}

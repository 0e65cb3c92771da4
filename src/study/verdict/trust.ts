// How far a standing can be trusted, and why: from the scores by depth, or from playing it out.
import { capitalised } from '../../engine/textbook/story';
import { type Judgement, makesProgress } from '../fortress/judge';
import { centipawnsOf, type Thresholds, WINNING_LEAD } from '../fortress/thresholds';
import type { DepthReport } from '../jobs/reports';
import { makeScoreText } from '../notation/score';
import { changeDepths } from './best-move-changes';

export interface Trust {
  trust: 'certain' | 'firm' | 'doubtful' | 'checking';
  reason: string;
}

export const LEAST_DEPTH = 8;
/** The scores of the last so many depths are compared. */
const RECENT = 5;
/** They are steady within this many centipawns, or within this share of a larger lead. */
const STEADY = { centipawns: 45, share: 0.2 };
/** A smaller move than that is still no rest, if it is all one way. */
const SLIDE = 30;
/** In centipawns: between moves this near each other, the choice hardly matters. */
const ALIKE = 20;

const doubtful = (reason: string): Trust => ({ trust: 'doubtful', reason });

export function trustInScores(depths: readonly DepthReport[], { flat }: Thresholds): Trust {
  const last = depths.at(-1);
  if (!last)
    return doubtful('Treat it with care: this search follows some lines much further than others.');
  if (last.depth < LEAST_DEPTH)
    return doubtful(`It is too early to trust that: depth ${last.depth} misses many tactics.`);

  const recent = depths.slice(-RECENT);
  const scores = recent.map(({ moves }) => centipawnsOf(moves[0].score));
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const [lowText, highText] = [low, high].map((own) =>
    makeScoreText(recent[scores.indexOf(own)].moves[0].score),
  );
  const since = `since depth ${recent[0].depth}`;
  const steps = scores.slice(1).map((score, i) => score - scores[i]);
  if (steps.every((step, i) => Math.abs(step) > flat && (i === 0 || step * steps[i - 1] < 0)))
    return doubtful(
      `Trust no single depth: the score swings between odd and even ones, from ${lowText} to ${highText}.`,
    );
  const now = scores[scores.length - 1];
  if (high - low > Math.max(STEADY.centipawns, STEADY.share * Math.abs(now))) {
    const course =
      now === low
        ? `gone from ${highText} to ${lowText}`
        : `${now === high ? 'gone' : 'ranged'} from ${lowText} to ${highText}`;
    return doubtful(`Treat that with care: the score has ${course} ${since}, and may move again.`);
  }
  const way = Math.sign(now - scores[0]);
  if (
    Math.abs(now - scores[0]) > Math.max(SLIDE, STEADY.share * Math.abs(now)) &&
    steps.every((step) => step * way >= -ALIKE / 2)
  )
    return doubtful(
      `Treat that with care: the score has ${way > 0 ? 'risen' : 'fallen'} steadily ${since}, from ${makeScoreText(recent[0].moves[0].score)}, and may go on.`,
    );
  const range = low === high ? `at ${lowText}` : `between ${lowText} and ${highText}`;
  return {
    trust: 'firm',
    reason: `That looks reliable: the score has stayed ${range} ${since}.${aboutTheMove(depths)}`,
  };
}

function aboutTheMove(depths: readonly DepthReport[]): string {
  const { depth, moves } = depths[depths.length - 1];
  if ((changeDepths(depths).at(-1) ?? 0) < depth - 1) return '';
  const [best, second] = moves
    .filter(({ bound }) => bound === 'exact')
    .map(({ score }) => centipawnsOf(score));
  return Math.abs(best - second) <= ALIKE
    ? ' The best move still changes, among moves of about equal value.'
    : ' The best move has only just changed.';
}

/** `depth` is that of the score, which favours `side`. With no judgement the play-out is still running. */
export function trustInPlay(
  judgement: Judgement | null | undefined,
  side: Judgement['leader'],
  depth: number,
  inTables: boolean,
): Trust & { shows?: 'fortress' | 'progress' } {
  const name = capitalised(side);
  if (!judgement)
    return {
      trust: 'checking',
      reason: inTables
        ? 'Looking it up in the endgame databases…'
        : `A lead is not yet a win: playing it out, to see whether ${name} makes progress…`,
    };
  const { verdict, leader, curve, playOut } = judgement;
  const own = curve[curve.length - 1];
  const second = `a ${curve.length > depth ? 'deeper' : 'second'} search`;
  const isSmall = Math.abs(centipawnsOf(own)) < WINNING_LEAD && verdict !== 'fortress';
  if (leader !== side || isSmall || !(playOut ?? verdict === 'progress'))
    return doubtful(
      `Treat that with care: ${second} gives ${makeScoreText(own)} at depth ${curve.length}.`,
    );
  if (!playOut)
    return {
      trust: 'firm',
      shows: 'progress',
      reason: `You can trust that: ${second} finds mate in ${'mate' in own ? Math.abs(own.mate) : ''}.`,
    };

  // The line that was played last follows the defender's take-backs, so its length and scores prove little.
  if (makesProgress(judgement))
    return {
      trust: 'firm',
      shows: 'progress',
      reason: `You can trust that: played out, ${name} ${verdict === 'progress' ? 'breaks through against every defence tried' : 'goes on gaining'}.`,
    };
  if (verdict === 'fortress')
    return {
      trust: 'firm',
      shows: 'fortress',
      reason: `Do not trust the score: played out for ${Math.ceil(playOut.line.length / 2)} moves, ${name} makes no progress.`,
    };
  return doubtful(
    `It may not be enough to win: played out, ${name} ${playOut.ending === 'held' ? 'does not break through' : 'loses the lead'}.`,
  );
}

/** A steady score in an ending is as often the sign of a draw, so there a small lead must gain when it is played out. */
export function doubtInEnding(judgement: Judgement, side: Judgement['leader']): Trust | null {
  if (!judgement.playOut || (judgement.leader === side && makesProgress(judgement))) return null;
  return doubtful(
    `It may well be a draw: the score is steady, but played out, ${capitalised(side)} does not break through.`,
  );
}

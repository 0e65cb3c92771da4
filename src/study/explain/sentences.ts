// A change of best move, in a player's words.
import { Evaluator } from '../../engine/evaluation/evaluator';
import { type Technique, TECHNIQUE_INFO } from '../../engine/search/alphabeta/techniques';
import type { MoveReport } from '../jobs/reports';
import { boardOf, type GamePosition, makeLineText, moveSan, stepsOf } from '../notation/line';
import { SIDE_NAMES } from '../notation/names';
import { makeScoreText, sideScore } from '../notation/score';
import { countMaterial, drawAfter, together } from '../verdict/material';
import type { Change, Delay } from './change';

const scoreText = ({ score, bound }: MoveReport): string => makeScoreText(score, bound);

/** A fall of fewer centipawns, or of a smaller share of a large score, is no refutation. */
const REFUTATION = { centipawns: 70, share: 0.25 };

export function whatHappened(fen: string, side: number, { depth, from, to, kind }: Change): string {
  const [old, best] = [from[0].move, to[1].move].map((move) => moveSan(fen, move));
  const [oldThen, oldNow, newThen, newNow] = [...from, ...to].map(scoreText);
  if (kind === 'close')
    return `${best} and ${old} were close at both depths: ${newThen} against ${oldThen} at depth ${depth - 1}, and ${newNow} against ${oldNow} at depth ${depth}.`;
  if (kind === 'found')
    return `${best} was found. For ${SIDE_NAMES[side]} it improved from ${newThen} to ${newNow} at depth ${depth}, and passed ${old} (${oldNow}).`;
  const [then, now] = from.map(({ score }) => sideScore(score, side));
  const isSlight = then - now < Math.max(REFUTATION.centipawns, REFUTATION.share * Math.abs(then));
  return `${old} ${isSlight ? 'lost ground' : 'was refuted'}. For ${SIDE_NAMES[side]} it worsened from ${oldThen} to ${oldNow} at depth ${depth}, so ${best} (${newNow}) took its place.`;
}

/** A sentence quotes no more of a line. */
const QUOTED_PLIES = 5;

/** The first ply at which one move's lines of two depths differ. */
export const partingPly = ([then, now]: MoveReport[]): number => {
  const ply = now.line.findIndex((move, i) => move !== then.line[i]);
  return ply < 0 ? now.line.length - 1 : ply;
};

export function whereItHappened(fen: string, depth: number, reports: MoveReport[]): string {
  const [then, now] = reports.map(({ line }) => stepsOf(fen, line));
  const ply = partingPly(reports);
  if (now.length < 2) return `Depth ${depth} gives no line after ${makeLineText(now)}.`;
  const onward = makeLineText(now.slice(ply, ply + QUOTED_PLIES));
  if (then.length < 2 || then[ply]?.uci === now[ply].uci)
    return `Depth ${depth} gives ${makeLineText(now.slice(0, 1 + QUOTED_PLIES))}.`;
  const shared = makeLineText(now.slice(0, ply));
  return ply < then.length
    ? `After ${shared}, depth ${depth - 1} expected ${makeLineText([then[ply]])}, and depth ${depth} sees ${onward}.`
    : `Depth ${depth - 1} stopped after ${shared}, and depth ${depth} goes on ${onward}.`;
}

export function withTheseOff(techniques: Technique[]): string {
  const names = techniques.map((id) => TECHNIQUE_INFO[id].name.toLowerCase());
  return `with ${together.format(names)} ${['', '', 'both '].at(names.length) ?? 'all '}off`;
}

export function whyNotSooner(fen: string, { depth, from, to }: Change, delay: Delay): string {
  const best = moveSan(fen, to[1].move);
  switch (delay.cause) {
    case 'none':
      return 'Nothing was hidden: so small a gap can turn round at any depth.';
    case 'other-engine':
      return 'This search cannot be repeated with its pruning switched off, so there is no telling. Plyscope’s own search, on one thread, can say.';
    case 'pruning':
      return `Pruning hid it, not the horizon: ${withTheseOff(delay.hiddenBy)}, the search chooses ${best} at depth ${delay.settledAt}.`;
    case 'unknown':
      return `It may have lain beyond the horizon. Without pruning, the search gets only to depth ${delay.unpruned.length} in the time allowed and has not found it there, and no one technique is to blame.`;
    case 'horizon': {
      const [before, now] = delay.unpruned.slice(depth - 2);
      if (!before) return 'It lay beyond the horizon, as this search prunes nothing.';
      const [old, unpruned] = [from[0].move, before].map((move) => moveSan(fen, move));
      if (now === from[0].move)
        return `Pruning did not hide it, and may have caused it: without pruning, depth ${depth} keeps ${old}.`;
      const instead =
        now && now !== to[1].move ? ` Depth ${depth} then prefers ${moveSan(fen, now)}.` : '';
      return unpruned === old
        ? `It lay beyond the horizon: even without pruning, depth ${depth - 1} keeps ${old}.${instead}`
        : `Pruning did not hide ${best} itself: without pruning, depth ${depth - 1} chooses neither move, but ${unpruned}.${instead}`;
    }
  }
}

/** The evaluation's terms, as a player would group them. */
const FEATURES: Record<string, string[]> = {
  'king safety': ['King shelter', 'King attack'],
  'passed pawns': ['Passed pawns'],
  'pawn structure': ['Pawn structure'],
  'piece activity': ['Placement', 'Mobility', 'Piece activity', 'Cornered king'],
  threats: ['Threats'],
  'the chances of a draw': ['Drawish material'],
};
/** In centipawns: a feature is named from the first, and beside material or another from the second. */
const WORTH_NAMING = [10, 25];
/** Beside so much material, no feature is. */
const DECISIVE_PAWNS = 3;

const evaluator = new Evaluator(false);

function lineEnd({ fen, moves }: GamePosition, { score, line }: MoveReport) {
  const board = boardOf({ fen, moves: [...moves, ...line] });
  const draw = drawAfter(board, line.length);
  const ending =
    'mate' in score
      ? `${SIDE_NAMES[score.mate > 0 ? 0 : 1]} mates in ${Math.abs(score.mate)}`
      : draw && `the game ends in ${draw}`;
  const { text: material, pawns } = countMaterial(board);
  return { ending, material, pawns, terms: evaluator.explain(board) };
}

/** What differs at the end of `line` from the end of `rival`, which is called `name`. With `gainer`, only that side's gains are named. */
export function whatChanged(
  position: GamePosition,
  line: MoveReport,
  rival: MoveReport,
  name: string,
  gainer?: number,
): string {
  const now = lineEnd(position, line);
  const then = rival.bound === 'exact' ? lineEnd(position, rival) : undefined;
  const [own, other] = [now.ending ?? now.material, then?.ending ?? then?.material];
  const start = `${now.ending ? 'In this line' : 'At the end of this line'} ${own}`;
  const first =
    other === own || !other
      ? `${start}${other ? `, just as in ${name}` : ''}.`
      : `${start}. ${then?.ending ? 'In' : 'At the end of'} ${name}, ${other}.`;
  if (!then || now.ending || then.ending || Math.abs(now.pawns - then.pawns) >= DECISIVE_PAWNS)
    return first;

  const sum = ({ terms }: typeof now, names: string[]): number =>
    terms.reduce((total, term) => total + (names.includes(term.name) ? term.centipawns : 0), 0);
  const shifts = Object.entries(FEATURES)
    .map(([feature, names]) => ({ feature, by: sum(now, names) - sum(then, names) }))
    .filter(({ by }) => (gainer ?? Number(by < 0)) === Number(by < 0))
    .sort((a, b) => Math.abs(b.by) - Math.abs(a.by))
    .filter(({ by }, i) => i < 2 && Math.abs(by) >= WORTH_NAMING[Number(i > 0 || own !== other)])
    .map(({ feature, by }, i, [{ by: main }]) => {
      const side = SIDE_NAMES[by > 0 ? 0 : 1];
      const subject = i === 0 ? `${side} is better off ` : by * main > 0 ? '' : `${side} `;
      return `${subject}in ${feature} (by ${(Math.abs(by) / 100).toFixed(1)})`;
    });
  if (shifts.length === 0) return own === other ? `${first} Little else differs.` : first;
  return `${first} Compared with that, ${shifts.join(', and ')}.`;
}

// A search's result in words. Running out of anything never reads like an answer.
import { isBestFirst } from '../jobs/algorithms';
import { SIDES } from '../jobs/job';
import type { Result } from '../jobs/reports';
import { parseFen } from '../notation/fen';
import { makeGameOverText } from '../notation/game-end';
import { stepsOf } from '../notation/line';
import { SIDE_NAMES } from '../notation/names';
import { unwrap } from '../notation/parsed';
import { makeCountText, makeNodesText } from '../notation/quantities';
import { makeScoreText } from '../notation/score';

export function limitText({ limit, nodes, stored = 0 }: Result): string {
  if (limit === 'memory')
    return `The memory cap was reached with ${makeCountText(stored)} nodes stored.`;
  if (limit === 'line-length') return 'Lines were cut short by the limit on their length.';
  return limit ? `The budget ran out after ${makeNodesText(nodes)}.` : '';
}

export function findingOf({
  fen,
  algorithm,
  outcome,
  attacker,
  score,
  line,
  depth,
}: Result): string {
  const move = stepsOf(fen, line.slice(0, 1)).at(0)?.san;
  if (attacker) {
    const name = SIDE_NAMES[SIDES.indexOf(attacker)];
    if (outcome === 'disproved') return `Disproved: ${name} cannot force mate.`;
    if (outcome !== 'proved')
      return `No answer: a mate by ${name} is neither proved nor disproved.`;
    const start =
      unwrap(parseFen(fen)).board.side === SIDES.indexOf(attacker)
        ? `, starting with ${move ?? ''}`
        : '';
    return `Proved: ${name} mates in at most ${Math.ceil(line.length / 2)}${start}.`;
  }
  if (move && !score && !isBestFirst(algorithm)) return `Best move ${move}, with no score.`;
  if (!score || !move)
    return isBestFirst(algorithm) ? 'No move was judged.' : 'No depth was completed.';
  const value = makeScoreText(score);
  if (!isBestFirst(algorithm)) return `Best move ${move}, ${value} at depth ${depth}.`;
  if (outcome === 'separated')
    return `Separated: ${move} is best, at ${'cp' in score ? 'about ' : ''}${value}.`;
  return outcome === 'converged'
    ? `Converged on ${value}, with ${move}.`
    : `Best guess ${move}, at ${value}.`;
}

export function conclusionOf(result: Result): string {
  if (result.reason)
    return makeGameOverText(result.reason, unwrap(parseFen(result.fen)).board.side);
  return `${findingOf(result)} ${limitText(result)}`.trim();
}

const OUTCOME_NAMES = {
  depth: 'Finished',
  budget: 'Ran out of budget',
  separated: 'Separated',
  converged: 'Converged',
  proved: 'Proved',
  disproved: 'Disproved',
  'game-over': 'Nothing to search',
};

export function outcomeName({ outcome, limit }: Result): string {
  if (limit === 'memory') return 'Ran out of memory';
  return limit === 'line-length' ? 'Cut short' : OUTCOME_NAMES[outcome];
}

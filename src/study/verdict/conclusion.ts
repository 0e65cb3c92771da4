// A search's result in words. Running out of anything never reads like an answer.
import { hasDepths } from '../../engine/search/algorithms';
import { attackingSide } from '../../engine/search/proof/definition';
import { numberText } from '../../engine/textbook/game-tree';
import { counted, leavesText } from '../../engine/textbook/story';
import type { Position } from '../games/game';
import { gameOf } from '../games/all-games';
import type { Result } from '../jobs/reports';
import { makeCountText, makeNodesText } from '../notation/numbers';
import { unwrap } from '../notation/parsed';
import { makeScoreText, type Score } from '../notation/score';

export function limitText({ limit, nodes, stored = 0 }: Result): string {
  if (limit === 'memory')
    return `The memory cap was reached with ${makeCountText(stored)} nodes stored.`;
  if (limit === 'line-length') return 'Lines were cut short by the limit on their length.';
  return limit ? `The budget ran out after ${makeNodesText(nodes)}.` : '';
}

const threadsText = ({ threads }: Result): string =>
  threads ? `It ran on ${threads} threads, so it will not repeat exactly.` : '';

/** What was shown of the evaluation, which is no fact about the game. */
function goalFinding(
  { outcome, goal = 0, plies }: Result,
  target: Score,
  name: string,
  move?: string,
): string {
  const gain = `a gain of ${(goal / 100).toFixed(2)} (to ${makeScoreText(target)}) within ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
  const terms = 'by our evaluation at quiet leaves';
  if (outcome === 'proved')
    return `Proved, ${terms}: ${name} forces ${gain}${move ? `, starting with ${move}` : ''}.`;
  return outcome === 'disproved'
    ? `Disproved, ${terms}: ${name} cannot force ${gain}.`
    : `No answer: ${gain} for ${name} is neither proved nor disproved.`;
}

const rootOf = ({ game, fen, size }: Result): Position =>
  unwrap(gameOf({ game }).read({ fen, moves: [], size }));

export function findingOf(result: Result): string {
  const { algorithm, outcome, attacker, score, line, depth } = result;
  const game = gameOf(result);
  const { side, spell, tree } = rootOf(result);
  const move = spell(line.slice(0, 1)).moves.at(0);
  if (attacker) {
    const { noun, verb } = game.win;
    const name = game.players[attackingSide(attacker, side)];
    if (result.target)
      return goalFinding(
        result,
        result.target,
        name,
        attackingSide(attacker, side) === side ? move : undefined,
      );
    if (tree?.hasWins === false && outcome !== 'budget') {
      const aim = `a value ${attackingSide(attacker, side) === 0 ? 'above' : 'below'} 0`;
      return outcome === 'proved'
        ? `Proved: ${name} can force ${aim}${attackingSide(attacker, side) === side ? `, with ${move}` : ''}.`
        : `Disproved: ${name} cannot force ${aim}.`;
    }
    if (outcome === 'disproved') return `Disproved: ${name} cannot force ${noun}.`;
    if (outcome !== 'proved')
      return `No answer: ${noun.replace(/^(?!a )/, 'a ')} by ${name} is neither proved nor disproved.`;
    const start = attackingSide(attacker, side) === side ? `, starting with ${move ?? ''}` : '';
    return `Proved: ${name} ${verb} in at most ${Math.ceil(line.length / 2)}${start}.`;
  }
  if (result.leaves !== undefined && score) {
    const value = 'cp' in score ? numberText(result.value ?? 0) : score.mate > 0 ? 'W' : 'L';
    const worth = outcome === 'converged' ? 'is worth' : 'is estimated at';
    return `The root ${worth} ${value}${move ? `, and ${game.players[side]} plays ${move}` : ''}, after reading ${leavesText(result.leaves)}.`;
  }
  if (move && !score && hasDepths(algorithm)) return `Best move ${move}, with no score.`;
  if (!score || !move)
    return hasDepths(algorithm) ? 'No depth was completed.' : 'No move was judged.';
  if (result.game && 'mate' in score) {
    const moves = counted(Math.abs(score.mate), 'move');
    return `Best move ${move}: ${game.players[Number(score.mate < 0)]} wins in at most ${moves}.`;
  }
  const value = makeScoreText(score);
  if (hasDepths(algorithm)) return `Best move ${move}, ${value} at depth ${depth}.`;
  if (outcome === 'separated')
    return `Separated: ${move} is best, at ${'cp' in score ? 'about ' : ''}${value}.`;
  if (outcome === 'satisfied')
    return `Best guess ${move}, at ${value}. More thought was not worth its cost.`;
  return outcome === 'converged'
    ? `Converged on ${value}, with ${move}.`
    : `Best guess ${move}, at ${value}.`;
}

export function conclusionOf(result: Result): string {
  const game = gameOf(result);
  if (result.reason) return game.describeEnding(result.reason, rootOf(result).side);
  const winner = result.winner === 'draw' && !result.attacker ? 'With best play it is a draw.' : '';
  return [findingOf(result), winner, limitText(result), threadsText(result)]
    .filter(Boolean)
    .join(' ');
}

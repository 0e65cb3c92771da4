// Club games with each move's loss as Stockfish sees it, in points of winning chances.
import { boardOf, type GamePosition } from '../../src/study/notation/line';
import { type Score, SCALES } from '../../src/study/notation/score';
import { lossOf } from '../../src/study/review/review';
import { scoreMove } from '../../src/study/review/reviewer';
import { uciSearcher } from '../../src/study/runs/uci-searcher';
import { KeptEngine } from '../../src/study/uci/client';
import { kept } from '../scratch';
import { playClubGames } from './club-games';
import { setupFor, STOCKFISH } from './peers';

export interface LabelledGame extends GamePosition {
  /** For each move: the best score and its own, and the loss between them. */
  labels: { scores: [Score, Score]; loss: number }[];
}

/** The review's constants were chosen on the first. */
const SETS = { tuning: { seed: 1901, games: 14 }, 'held-out': { seed: 1902, games: 24 } };
/** Every move gets the first budget. One that may then be near 20 points gets the second. */
const [NODES, DEEP_NODES, SUSPECT] = [150_000, 1_500_000, 10];
const MOST_PLIES = 90;

async function label(set: keyof typeof SETS): Promise<LabelledGame[]> {
  const judge = uciSearcher(new KeptEngine({ ...setupFor(STOCKFISH), patience: Infinity }));
  const games: LabelledGame[] = [];
  for (const { fen, moves: all } of await playClubGames(SETS[set].seed, SETS[set].games)) {
    const game: LabelledGame = { fen, moves: all.slice(0, MOST_PLIES), labels: [] };
    for (const [ply, move] of game.moves.entries()) {
      const { side } = boardOf({ fen, moves: all.slice(0, ply) });
      const at = async (nodes: number) => {
        const { depths } = await scoreMove(judge, game, ply, move, nodes);
        const scores = depths[depths.length - 1];
        return { scores, loss: lossOf(scores, side, SCALES.stockfish) };
      };
      const first = await at(NODES);
      game.labels.push(first.loss >= SUSPECT ? await at(DEEP_NODES) : first);
    }
    games.push(game);
  }
  judge.close();
  return games;
}

export const labelledGames = (set: keyof typeof SETS): Promise<LabelledGame[]> =>
  kept(`review-${set}`, () => label(set));

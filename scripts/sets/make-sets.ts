// Makes and verifies the built-in position sets, from seeded self-play. It takes about half an hour.
import { writeFileSync } from 'node:fs';
import { legalMoves } from '../../src/engine/chess/movegen';
import { seededRandom } from '../../src/engine/game/random';
import { isMate } from '../../src/engine/game/score';
import { makeEpd } from '../../src/study/notation/epd';
import type { Operations } from '../../src/study/notation/epd-operations';
import { makeFen } from '../../src/study/notation/fen';
import { makeSan } from '../../src/study/notation/moves';
import { menIn, type Phase, phaseOf } from '../../src/study/sets/phase';
import { bestLines, boardAt, playGames, playOut, type SelfPlayGame } from './games';
import { mateDistance } from './mate-distance';

type Pick = [fen: string, ops: Operations];

const random = seededRandom(1);
const games = playGames(700, 1500, random);
const anyOf = <Item>(items: Item[]): Item | undefined => items.at(random.below(items.length));

/** Different positions, at most one from each game, as neighbours would be alike. */
function gather(count: number, pick: (game: SelfPlayGame) => Pick | undefined): Pick[] {
  const picks = new Map<string, Pick>();
  for (const game of games) {
    const found = picks.size < count ? pick(game) : undefined;
    if (found) picks.set(found[0].split(' ', 2).join(), found);
  }
  return [...picks.values()];
}

function write(name: string, picks: Pick[]): void {
  const lines = picks.map(([fen, ops], i) => makeEpd(fen, { ...ops, id: `${name}.${i + 1}` }));
  const file = new URL(`../../src/study/sets/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(lines, null, 2)}\n`);
  console.error(`${name}: ${lines.length}`);
}

const undecided =
  (phase: Phase) =>
  (game: SelfPlayGame): Pick | undefined => {
    const fen = anyOf(
      game.positions.filter(
        ({ fen, score }) =>
          phaseOf(fen) === phase &&
          menIn(fen) > 5 &&
          Math.abs(score) < 400 &&
          boardAt(fen).halfmoves < 12,
      ),
    )?.fen;
    return fen && bestLines(fen, 6, 1).length > 1 ? [fen, {}] : undefined;
  };

/** By the moves to mate. To rule out a shorter mate costs too much with more men than this. */
const MOST_MEN = [32, 32, 32, 32, 32, 12, 7, 6];

const mateInMoves = (moves: number) => ({ positions, winner }: SelfPlayGame): Pick | undefined => {
  const fen = winner === null ? undefined : positions.at(1 - 2 * moves)?.fen;
  if (!fen || menIn(fen) > MOST_MEN[moves] || boardAt(fen).halfmoves >= 50) return undefined;
  return mateDistance(boardAt(fen), moves, 400_000) === moves ? [fen, { dm: moves }] : undefined;
};

/** The one move that wins two pawns more than any other, from a position that is not won anyway. */
function onlyMove(fen: string, depth: number): number | null {
  const moves = bestLines(fen, depth, 2);
  if (moves.length < 2) return null;
  const [best, second] = moves;
  return best.score >= 200 && second.score <= Math.min(150, best.score - 200) ? best.move : null;
}

const scoreAt = (fen: string, depth: number): number => bestLines(fen, depth, 1).at(0)?.score ?? 0;

/** After a move that looks safe to a search of one ply. Two deep searches must agree on the refutation. */
function tactic({ positions }: SelfPlayGame): Pick | undefined {
  const level = positions.filter(({ fen, score }, i) => i % 12 === 0 && Math.abs(score) < 150 && menIn(fen) > 14);
  for (const { fen: before } of level) {
    for (const { move: slip } of bestLines(before, 1, 256).filter(({ score }) => score > -120).slice(-4)) {
      const board = boardAt(before);
      board.play(slip);
      const fen = makeFen(board);
      const move = legalMoves(board).length > 1 && scoreAt(fen, 5) >= 200 ? onlyMove(fen, 7) : null;
      if (move !== null && bestLines(fen, 1, 1)[0].move !== move && onlyMove(fen, 11) === move) return [fen, { bm: [makeSan(board, move)] }];
    }
  }
  return undefined;
}

/** Far from mate, and won again when it is played out with ten times the effort. */
function won({ positions, winner }: SelfPlayGame): Pick | undefined {
  const fen = anyOf(
    positions.filter(
      ({ fen, side, score }) =>
        side === winner && score > 200 && score < 600 && menIn(fen) >= 6 && menIn(fen) <= 16,
    ),
  )?.fen;
  if (!fen || isMate(bestLines(fen, 10, 1)[0].score)) return undefined;
  return playOut(fen, 15_000).winner === winner ? [fen, {}] : undefined;
}

write('middlegames', gather(500, undecided('Middlegame')));
write('endgames', gather(500, undecided('Endgame')));
write('tactics', gather(100, tactic));
write('won', gather(60, won));
write(
  'mates',
  [2, 3, 4, 5, 6, 7].flatMap((moves) => gather(50, mateInMoves(moves))),
);

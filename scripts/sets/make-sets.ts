// Makes and verifies the built-in position sets, from seeded self-play. It takes about half an hour.
import { writeFileSync } from 'node:fs';
import { askTables } from '../../src/cli/io/tables';
import { entryOf } from '../../src/engine/databases/endgames/entry';
import type { Tablebase } from '../../src/engine/databases/endgames/tablebase';
import { seededRandom } from '../../src/engine/game/random';
import { isMate } from '../../src/engine/game/score';
import { makeEpd, type Operations } from '../../src/study/notation/epd';
import { makeSan } from '../../src/study/notation/moves';
import { menIn, type Phase, phaseOf } from '../../src/study/notation/phase';
import { bestLines, boardAt, playGames, playOut, type SelfPlayGame } from './games';
import { mateDistance } from './mate-distance';

type Pick = [fen: string, ops: Operations];

/** Of each distance. */
const MATES = 50;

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

const mateInMoves =
  (moves: number) =>
  ({ positions, winner }: SelfPlayGame): Pick | undefined => {
    const fen = winner === null ? undefined : positions.at(1 - 2 * moves)?.fen;
    if (!fen || menIn(fen) > MOST_MEN[moves] || boardAt(fen).halfmoves >= 50) return undefined;
    return mateDistance(boardAt(fen), moves, 400_000) === moves ? [fen, { dm: moves }] : undefined;
  };

/** The long mates that the search is too slow for are made up from the databases. */
async function matesIn(moves: number): Promise<Pick[]> {
  const searched = gather(MATES, mateInMoves(moves));
  const fits = (tablebase: Tablebase, fen: string): boolean =>
    menIn(fen) === 4 && tablebase.entryOf(boardAt(fen)) === entryOf(2 * moves - 1);
  const lookedUp = await askTables((tablebase) =>
    gather(MATES - searched.length, ({ positions }) => {
      const fen = positions.find(
        (own) => boardAt(own.fen).halfmoves < 50 && fits(tablebase, own.fen),
      )?.fen;
      return fen && !searched.some(([other]) => other === fen) ? [fen, { dm: moves }] : undefined;
    }),
  );
  return [...searched, ...lookedUp];
}

/** The one move that leaves the mover well ahead, and is over a pawn better than any other. */
function onlyMove(fen: string, depth: number): number | null {
  const moves = bestLines(fen, depth, 2);
  if (moves.length < 2) return null;
  const [best, second] = moves;
  return best.score >= 150 && second.score <= Math.min(400, best.score - 120) ? best.move : null;
}

/** Where a game turned. A search of one ply must miss the move, and three deeper ones agree on it. */
function tactic({ positions }: SelfPlayGame): Pick | undefined {
  for (const [i, { fen, score }] of positions.entries()) {
    const before = positions[i - 2]?.score ?? score;
    if (
      menIn(fen) <= 8 ||
      before > 400 ||
      (positions.at(i + 2)?.score ?? score) < Math.max(150, before + 100)
    )
      continue;
    const move = onlyMove(fen, 5);
    const holds =
      move !== null &&
      bestLines(fen, 1, 1)[0].move !== move &&
      [8, 11].every((depth) => onlyMove(fen, depth) === move);
    if (holds) return [fen, { bm: [makeSan(boardAt(fen), move)] }];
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
const mates = [];
for (const moves of [2, 3, 4, 5, 6, 7]) mates.push(...(await matesIn(moves)));
write('mates', mates);

import type { MatchGame } from '../study/experiments/match/match';
import { type Conduct, pointsOf, type Standing } from '../study/experiments/match/standing';
import { makeCountText } from '../study/notation/quantities';
import { makeEloText, makeShareText } from '../study/stats/elo';
import { printLine, printRecord } from './output';

export interface MatchPrinter {
  game: (game: MatchGame) => void;
  standing: (standing: Standing) => void;
}

export function jsonMatchPrinter(names: string[]): MatchPrinter {
  return {
    game(game) {
      const { index, firstSide, opening, moves, result, ending, fault } = game;
      printRecord({
        type: 'game',
        game: index + 1,
        white: names[firstSide],
        black: names[firstSide ^ 1],
        result,
        points: pointsOf(game),
        ending,
        fault,
        fen: opening.fen,
        opening: opening.moves,
        moves: moves.map(({ move }) => move),
      });
    },
    standing({ conduct, ...totals }) {
      const [first, second] = conduct.map((own, seat) => ({ name: names[seat], ...own }));
      printRecord({ type: 'match', first, second, ...totals });
    },
  };
}

export function tableMatchPrinter(names: string[]): MatchPrinter {
  printLine(`${names[0]} against ${names[1]}\n`);
  printLine('  Game  First has  Result   Plies    Score  Ending');
  let points = 0;
  return {
    game(game) {
      points += pointsOf(game);
      const cells = [
        String(game.index + 1).padStart(6),
        ['White', 'Black'][game.firstSide].padEnd(9),
        game.result.padEnd(7),
        String(game.moves.length).padStart(5),
        `${((100 * points) / (game.index + 1)).toFixed(1)}%`.padStart(7),
        game.fault ? `forfeit: ${game.fault}` : game.ending.replace('-', ' '),
      ];
      printLine(cells.join('  '));
    },
    standing({ games, wins, draws, losses, score, elo, conduct }) {
      printLine(`\n${names[0]}: ${wins} won, ${draws} drawn, ${losses} lost, of ${games} games.`);
      printLine(`Score ${makeShareText(score)}, Elo ${makeEloText(elo)}, with 95% intervals.`);
      conduct.forEach((own, seat) => printLine(`${names[seat]}: ${conductText(own)}.`));
    },
  };
}

function conductText({ meanMs, longestMs, meanNodes, meanDepth, forfeits }: Conduct): string {
  const time = `${meanMs.toFixed(1)} ms a move (longest ${longestMs.toFixed(0)})`;
  const work = `${makeCountText(Math.round(meanNodes))} nodes, depth ${meanDepth.toFixed(1)}`;
  return `${time}, ${work}${forfeits > 0 ? `; ${forfeits} forfeited` : ''}`;
}

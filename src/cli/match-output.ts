import { endingText, gameRecord, type NamedGame } from '../study/experiments/match/game-views';
import { matchRecord, standingText } from '../study/experiments/match/presentation';
import { type Conduct, pointsOf, type Standing } from '../study/experiments/match/standing';
import { makeCountText } from '../study/notation/quantities';
import { printLine, printRecord } from './output';

export interface MatchPrinter {
  game: (game: NamedGame) => void;
  standing: (standing: Standing) => void;
}

export const jsonMatchPrinter = (names: string[]): MatchPrinter => ({
  game: (game) => printRecord(gameRecord(game)),
  standing: (standing) => printRecord(matchRecord(standing, names)),
});

export function tableMatchPrinter(names: string[]): MatchPrinter {
  printLine(`${names[0]} against ${names[1]}\n`);
  printLine('  Game  First has  Result   Plies    Score  Ending');
  let [points, games] = [0, 0];
  return {
    game(game) {
      points += pointsOf(game);
      const cells = [
        String(game.index + 1).padStart(6),
        ['White', 'Black'][game.firstSide].padEnd(9),
        game.result.padEnd(7),
        String(game.moves.length).padStart(5),
        `${((100 * points) / ++games).toFixed(1)}%`.padStart(7),
        endingText(game),
      ];
      printLine(cells.join('  '));
    },
    standing(standing) {
      printLine(['', ...standingText(standing, names[0])].join('\n'));
      standing.conduct.forEach((own, seat) => printLine(`${names[seat]}: ${conductText(own)}.`));
    },
  };
}

function conductText({ meanMs, longestMs, meanNodes, meanDepth, forfeits }: Conduct): string {
  const time = `${meanMs.toFixed(1)} ms a move (longest ${longestMs.toFixed(0)})`;
  const work = `${makeCountText(Math.round(meanNodes))} nodes, depth ${meanDepth.toFixed(1)}`;
  return `${time}, ${work}${forfeits > 0 ? `; ${forfeits} forfeited` : ''}`;
}

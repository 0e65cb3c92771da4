// Reviews as one HTML page.
import { type Drawing, makeHtmlReport, type Section } from '../figures/html-report';
import { makeLineText, moveSan, numberedSan, stepsOf } from '../notation/line';
import { makeCountText } from '../notation/numbers';
import { describeGame, standardResult } from '../notation/pgn/game';
import { makeScoreText } from '../notation/score';
import { BoardFigure } from '../pictures/BoardFigure';
import { markedIn, type MarkedMove, MARKS } from './review';
import { DEPTH_MAP_KEY, ReviewChart, reviewTable } from './ReviewChart';
import { type ReviewedGame, sidesTable } from './tables';
import { betterMove, costText, depthText, moveName, outcomeText, tellStory } from './words';

function diagramOf(move: MarkedMove): Drawing {
  const { fen, best, played, depths } = move;
  const lines = [played, best].map((line, i) => {
    const score = depths[depths.length - 1][1 - i];
    return `${makeLineText(stepsOf(fen, line.slice(0, 8)))} (${makeScoreText(score)})`;
  });
  const arrows = [
    {
      move: played[0],
      label: moveSan(fen, played[0]) + move.mark.mark,
      colour: `--${move.mark.name}`,
    },
    { move: best[0], label: betterMove(move), colour: '--won' },
  ];
  return {
    title: moveName(move),
    caption: `${costText(move)} ${depthText(move)} At depth ${depths.length}, ${lines[1]} was best, and the move played leads to ${lines[0]}. ${outcomeText(move)}`,
    drawing: <BoardFigure fen={fen} moves={arrows} />,
  };
}

function sectionOf(reviewed: ReviewedGame, isAlone: boolean): Section {
  const { number, game, moves } = reviewed;
  const { title, occasion } = describeGame(game.tags);
  const name = [title || 'Game', occasion].filter(Boolean).join(', ');
  const score = moves.map((move, i) => numberedSan(move.step, i) + (move.mark?.mark ?? ''));
  const steps = moves.map(({ step }) => step);
  return {
    heading: isAlone ? name : `${number}. ${name}`,
    source: name,
    text: [
      tellStory(moves, game.tags.Result)
        .remarks.map(({ text }) => text)
        .join(' '),
      [...score, standardResult(game.tags.Result)].join(' '),
    ],
    exhibits: [
      {
        title: 'Winning chances and depth map',
        caption: `The graph is White’s winning chances after each move. ${DEPTH_MAP_KEY}`,
        drawing: <ReviewChart width={1100} height={360} steps={steps} moves={moves} />,
        wide: true,
      },
      {
        title: 'Accuracy',
        caption: MARKS.map(
          ({ mark, plural, from }) =>
            `${mark} marks ${plural}, which lose at least ${from} points.`,
        ).join(' '),
        table: sidesTable(reviewed),
      },
      ...markedIn(moves).map(diagramOf),
    ],
  };
}

export function makeReviewReport(games: ReviewedGame[]): string {
  const [{ review }] = games;
  const tables = games.map(({ number, moves }) => ({ number, ...reviewTable(moves) }));
  const [{ columns }] = tables.toSorted((a, b) => b.columns.length - a.columns.length);
  return makeHtmlReport({
    title: games.length > 1 ? `Review of ${makeCountText(games.length)} games` : 'Review of a game',
    facts: [
      `Reviewed by ${review.engine}, with ${makeCountText(review.nodes)} nodes for each move and more for a doubtful one.`,
      'Scores are in pawns, from White’s side. A loss is in points of the mover’s winning chances, from 0 to 100, against the best move at the same depth. A depth is in plies, and every search plays out captures beyond it.',
    ],
    sections: games.map((game) => sectionOf(game, games.length === 1)),
    data: {
      columns: ['game', ...columns],
      rows: tables.flatMap(({ number, rows }) =>
        rows.map((row) => [number, ...columns.map((_, i) => row.at(i) ?? null)]),
      ),
    },
  });
}

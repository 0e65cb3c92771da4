import { ALGORITHMS, DEFAULT_ALGORITHM, hasOption } from '../../../engine/search/algorithms';
import { choiceOf, type SearchChoice } from '../../../study/jobs/job';
import { makeGameOverText } from '../../../study/notation/game-end';
import { makeScoreText } from '../../../study/notation/score';
import { bestSince } from '../../../study/verdict/best-move-changes';
import { EXAMPLES } from '../../../study/views/examples';
import { HoldChip, Progress } from './Progress';
import { useAnalyse } from './state/store';
import type { Analysis } from './state/use-analysis';

export function Headline({ analysis }: { analysis: Analysis }) {
  const { job, position, engine, selection, depths } = analysis;
  const choice = choiceOf(job);
  const example = EXAMPLES.find(
    ({ fen, settings }) =>
      fen === position.fen && (settings?.algorithm ?? DEFAULT_ALGORITHM) === choice,
  );
  const off = choice !== 'stockfish' && hasOption(choice, 'off') ? job.off.length : 0;
  return (
    <div className="headline">
      <h2>
        <Finding analysis={analysis} />
      </h2>
      <Progress />
      <p className="muted">
        {example ? (
          <span title={example.watch}>
            {example.name}. {example.watch}
          </span>
        ) : (
          introductionOf(choice)
        )}
      </p>
      <HoldChip
        unit="depth"
        at={selection ? Math.min(selection.depth, depths.length + 1) : undefined}
      >
        {engine}
        {off > 0 && `, ${off} ${off === 1 ? 'technique' : 'techniques'} off`}
      </HoldChip>
    </div>
  );
}

const introductionOf = (choice: SearchChoice): string =>
  choice === 'stockfish'
    ? 'Stockfish’s pawns and depths are on its own scale: compare moves and trends, not numbers.'
    : `${ALGORITHMS[choice].name} asks: ${ALGORITHMS[choice].question}`;

function Finding({ analysis: { position, shown, depths } }: { analysis: Analysis }) {
  const status = useAnalyse((state) => state.status);
  if (position.gameOver) return makeGameOverText(position.gameOver, position.side);
  if (!shown) return status === 'searching' ? 'Searching…' : 'No depth was completed.';

  const [{ move, score }] = shown.moves;
  const since = bestSince(depths.slice(0, shown.depth).map(({ moves }) => moves[0].move));
  const mate =
    'mate' in score
      ? `${score.mate > 0 ? 'White' : 'Black'} mates in ${Math.abs(score.mate)}. `
      : '';
  let standing = since === shown.depth ? 'Newly best at this depth.' : `Best since depth ${since}.`;
  if (Object.keys(position.sans).length === 1) standing = 'The only legal move.';
  return (
    <>
      {position.sans[move]}, {makeScoreText(score)} at depth {shown.depth}.{' '}
      <span className="standing">{mate + standing}</span>
    </>
  );
}

import { Pin, PinOff } from 'lucide-react';
import { useMemo } from 'react';
import { ALGORITHMS, DEFAULT_ALGORITHM, hasOption } from '../../../../engine/search/algorithms';
import { engineOf } from '../../../../study/jobs/engines';
import { choiceOf, type SearchChoice, withSearch } from '../../../../study/jobs/job';
import type { MoveReport } from '../../../../study/jobs/reports';
import { makeGameOverText, stepsOf } from '../../../../study/notation/line';
import { makeScoreText } from '../../../../study/notation/score';
import { bestSince } from '../../../../study/verdict/best-move-changes';
import { EXAMPLES } from '../../../../study/views/examples';
import { IconButton } from '../../../ui/buttons';
import { MoveBox, MoveLine } from '../../../ui/moves';
import { Swatch } from '../../../ui/parts';
import { changeSettings, pinTypedMove, preview, select, setPinned } from '../state/actions';
import { askForOpinion, useOpinion } from '../state/second-opinion';
import { useAnalyse } from '../state/store';
import { type Analysis, chosenIndex } from '../state/use-analysis';
import { HoldChip, Progress } from '../summary/Summary';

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

export function Candidates({ analysis }: { analysis: Analysis }) {
  const { job, position, candidates, shown } = analysis;
  return (
    <div className="candidates">
      {/* Room for every row is kept from the start, so that nothing jumps as they fill. */}
      <ol
        aria-label="Candidate moves"
        style={{
          height: `calc(${Math.min(6, Math.max(3, job.lines + job.pinned.length))} * var(--row))`,
        }}
      >
        {shown &&
          candidates.map((report) => (
            <Candidate key={report.move} report={report} depth={shown.depth} analysis={analysis} />
          ))}
      </ol>
      {!position.gameOver && <FollowUps analysis={analysis} />}
    </div>
  );
}

function Candidate({
  report,
  depth,
  analysis,
}: {
  report: MoveReport;
  depth: number;
  analysis: Analysis;
}) {
  const { move, score, bound, line } = report;
  const { job, position, colourOf, selection } = analysis;
  const steps = useMemo(() => stepsOf(position.fen, line), [position, line]);
  const pinned = job.pinned.includes(move);
  return (
    <li>
      <Swatch colour={colourOf(move)} />
      <b className="score">{makeScoreText(score, bound)}</b>
      <MoveLine
        steps={steps}
        current={chosenIndex(selection, depth, line)}
        onChoose={(index) => select({ depth, line: line.slice(0, index + 1) })}
        onPreview={preview}
      />
      <IconButton
        icon={pinned ? PinOff : Pin}
        label={`${pinned ? 'Unpin' : 'Pin'} ${position.sans[move]}`}
        className={pinned ? 'pin pinned' : 'pin'}
        onClick={() => setPinned(move, !pinned)}
      />
    </li>
  );
}

const seekMate = (): void =>
  changeSettings(withSearch(useAnalyse.getState().view.settings, 'proof'));

/** What a player asks next: about their own move, of Stockfish, and whether there is a mate. */
export function FollowUps({ analysis: { job, position } }: { analysis: Analysis }) {
  const options = useMemo(() => Object.values(position.sans).sort(), [position]);
  const builtin = engineOf(job) === 'builtin';
  const asked = useAnalyse(({ view }) => view.opinion ?? false) && builtin;
  const opinion = useOpinion(({ depths }) => depths.at(-1));
  const best = opinion?.moves[0];
  return (
    <div className="follow-ups">
      <MoveBox
        id="pin-move"
        label="What about this move?"
        options={options}
        onSubmit={pinTypedMove}
      />
      <div className="row">
        <button
          type="button"
          className="button"
          aria-pressed={asked}
          disabled={!builtin}
          title="Lays Stockfish’s best move and score at each depth over the chart; a filled square is a new best move. Its pawns and depths are on its own scale."
          onClick={() => askForOpinion(!asked)}
        >
          Second opinion
        </button>
        <button
          type="button"
          className="button"
          title="Switches to proof-number search, which follows forcing lines to any depth."
          onClick={seekMate}
        >
          Forced mate?
        </button>
      </div>
      <small>
        {!asked
          ? 'Your move is scored at each depth.'
          : best
            ? `Stockfish: ${position.sans[best.move]} ${makeScoreText(best.score)}, depth ${opinion.depth}`
            : 'Loading Stockfish…'}
      </small>
    </div>
  );
}

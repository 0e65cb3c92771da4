import { Pin, PinOff } from 'lucide-react';
import { useMemo } from 'react';
import { ALGORITHMS, DEFAULT_ALGORITHM, hasOption } from '../../../../engine/search/algorithms';
import { engineName, isOtherEngine } from '../../../../study/jobs/engines';
import { hasThreads, choiceOf, type SearchChoice } from '../../../../study/jobs/job';
import { deepestOf, type MoveReport } from '../../../../study/jobs/reports';
import { makeScoreText } from '../../../../study/notation/score';
import { bestSince } from '../../../../study/verdict/best-move-changes';
import { EXAMPLES } from '../../../../study/views/examples';
import { Button, IconButton } from '../../../ui/buttons';
import { Select } from '../../../ui/controls';
import { MoveBox } from '../../../ui/moves';
import { Swatch } from '../../../ui/parts';
import { useOtherEngines } from '../../../workers/offers';
import { explain, pinTypedMove, setPinned, switchSearch } from '../state/actions';
import { askForOpinion, useOpinion } from '../state/second-opinion';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import { SearchLine } from '../summary/ProgressTable';
import { Summary } from '../summary/Summary';

export function DepthSummary({ analysis }: { analysis: Analysis }) {
  const { job, position, engine, selection, depths, candidates } = analysis;
  const choice = choiceOf(job);
  // An example that names an evaluation shows its point only with that one.
  const example = EXAMPLES.find(
    ({ fen, settings }) =>
      fen === position.fen &&
      (settings?.algorithm ?? DEFAULT_ALGORITHM) === choice &&
      { ...job, ...settings }.evaluation === job.evaluation,
  );
  const off = !isOtherEngine(choice) && hasOption(choice, 'off') ? job.off.length : 0;
  const rows = Math.min(6, Math.max(3, job.lines + job.pinned.length));
  return (
    <Summary
      analysis={analysis}
      heading={<Finding analysis={analysis} />}
      note={
        example ? (
          <span title={example.watch}>
            {example.name}. {example.watch}
          </span>
        ) : (
          introduction(choice)
        )
      }
      search={[
        engine,
        off > 0 && `${off} ${off === 1 ? 'technique' : 'techniques'} off`,
        !isOtherEngine(choice) && !job.game && !job.evaluation && 'handwritten evaluation',
        hasThreads(job) && `${job.threads} threads, not repeatable`,
      ]
        .filter(Boolean)
        .join(', ')}
      heldAt={Math.min(selection?.depth ?? 0, deepestOf(depths) + 1)}
    >
      <div className="candidates">
        {/* Room for every row is kept from the start, so that nothing jumps as they fill. */}
        <ol aria-label="Candidate moves" style={{ height: `calc(${rows} * var(--row))` }}>
          {candidates.map((report) => (
            <Candidate key={report.move} report={report} analysis={analysis} />
          ))}
        </ol>
        {!position.gameOver && <FollowUps analysis={analysis} />}
      </div>
    </Summary>
  );
}

const introduction = (choice: SearchChoice): string =>
  isOtherEngine(choice)
    ? `${engineName(choice)}’s pawns and depths are on its own scale: compare moves and trends, not numbers.`
    : `${ALGORITHMS[choice].name} asks: ${ALGORITHMS[choice].question}`;

function Finding({ analysis: { position, shown, depths } }: { analysis: Analysis }) {
  const status = useAnalyse((state) => state.status);
  if (!shown) return status === 'searching' ? 'Searching…' : 'No depth was completed.';

  const [{ move, score }] = shown.moves;
  const since = bestSince(depths.filter(({ depth }) => depth <= shown.depth));
  let standing = since === shown.depth ? 'Newly best at this depth.' : `Best since depth ${since}.`;
  if (Object.keys(position.sans).length === 1) standing = 'The only legal move.';
  return (
    <>
      {position.sans[move]}, {makeScoreText(score)} at depth {shown.depth}.{' '}
      <span className="standing">{standing}</span>{' '}
      {since > depths[0].depth && !position.board && (
        <Button className="link" onClick={() => explain(since)}>
          Why?
        </Button>
      )}
    </>
  );
}

function Candidate({ report, analysis }: { report: MoveReport; analysis: Analysis }) {
  const { move, score, bound, line } = report;
  const { job, position, colourOf, shown } = analysis;
  const pinned = job.pinned.includes(move);
  const wasPlayed = useAnalyse(({ game, view }) => game !== null && view.moves[view.ply] === move);
  return (
    <li>
      <Swatch colour={colourOf(move)} />
      <b className="score">{makeScoreText(score, bound)}</b>{' '}
      <SearchLine position={position} at={shown?.depth ?? 0} line={line} />
      {wasPlayed && <small className="muted">played</small>}
      <IconButton
        icon={pinned ? PinOff : Pin}
        label={`${pinned ? 'Unpin' : 'Pin'} ${position.sans[move]}`}
        className={pinned ? 'pin pinned' : 'pin'}
        onClick={() => setPinned(move, !pinned)}
      />
    </li>
  );
}

/** What a player asks next: about their own move, of another engine, and whether there is a mate. */
function FollowUps({ analysis: { job, position } }: { analysis: Analysis }) {
  const options = useMemo(() => Object.values(position.sans).sort(), [position]);
  const asked = useAnalyse(({ view }) => (view.opinion === job.engine ? undefined : view.opinion));
  const engines = useOtherEngines(asked).filter((own) => own !== job.engine);
  const name = engineName(asked ?? 'stockfish');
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
        {!position.board && (
          <Button
            aria-pressed={asked !== undefined}
            disabled={engines.length === 0}
            title="Lays another engine’s best move and score at each depth over the chart; a filled square is a new best move. Its pawns and depths are on its own scale."
            onClick={() => askForOpinion(asked ? undefined : engines[0])}
          >
            Second opinion
          </Button>
        )}
        <Button
          title="Switches to proof-number search, which follows forcing lines to any depth."
          onClick={() => switchSearch('proof')}
        >
          Forced {position.board ? 'win' : 'mate'}?
        </Button>
      </div>
      <small className="opinion">
        {asked && engines.length > 1 ? (
          <Select
            label="Second opinion of"
            value={asked}
            values={engines}
            text={engineName}
            onChange={askForOpinion}
          />
        ) : (
          asked && (best ? `${name}:` : `Loading ${name}…`)
        )}
        {asked &&
          best &&
          ` ${position.sans[best.move]} ${makeScoreText(best.score)}${engines.length > 1 ? '' : `, depth ${opinion.depth}`}`}
      </small>
    </div>
  );
}

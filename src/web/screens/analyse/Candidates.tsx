import { Pin, PinOff } from 'lucide-react';
import { useMemo } from 'react';
import type { MoveReport } from '../../../study/jobs/reports';
import { stepsOf } from '../../../study/notation/line';
import { makeScoreText } from '../../../study/notation/score';
import { IconButton } from '../../ui/IconButton';
import { MoveLine } from '../../ui/MoveLine';
import { Swatch } from '../../ui/Swatch';
import { FollowUps } from './FollowUps';
import { preview, select, setPinned } from './state/actions';
import { type Analysis, chosenIndex } from './state/use-analysis';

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

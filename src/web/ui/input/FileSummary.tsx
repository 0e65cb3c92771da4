import { makeCountText } from '../../../study/notation/quantities';
import { stopReading } from './open';
import type { OpenedFile } from './store';

const counted = (count: number, noun: string): string =>
  count === 0 ? '' : `${makeCountText(count)} ${noun}${count === 1 ? '' : 's'}`;

/** What the file holds, and how far it has been read. */
export function FileSummary({ file: { tally, reading } }: { file: OpenedFile }) {
  const { total, games, repaired, refused, titles, progress, finished } = tally;
  const parts = [
    counted(total, games === total ? 'game' : games === 0 ? 'position' : 'record'),
    repaired > 0 && `${makeCountText(repaired)} repaired`,
    titles > 0 && `${counted(titles, 'title line')} skipped`,
    !finished && !reading && `stopped at ${Math.floor(progress * 100)}% of the file`,
  ];
  return (
    <div className="row file-summary">
      <span role="status" aria-busy={reading}>
        {parts.filter(Boolean).join(', ')}
      </span>
      {refused > 0 && (
        <span className="problem" role="alert" aria-busy={reading}>
          {makeCountText(refused)} refused
        </span>
      )}
      {reading && (
        <>
          <progress aria-label="Reading" value={progress} />
          <span className="muted">{secondsLeft(tally.ms, progress)}</span>
          <button type="button" className="link" onClick={stopReading}>
            Stop
          </button>
        </>
      )}
    </div>
  );
}

const secondsLeft = (ms: number, progress: number): string =>
  `${Math.ceil((ms * (1 - progress)) / Math.max(progress, 1e-6) / 1000)} s left`;

import { useMemo } from 'react';
import { engineOf } from '../../../study/jobs/engines';
import { withSearch } from '../../../study/jobs/job';
import { makeScoreText } from '../../../study/notation/score';
import { MoveBox } from './MoveBox';
import { changeSettings, pinTypedMove } from './state/actions';
import { askForOpinion, useOpinion } from './state/second-opinion';
import { useAnalyse } from './state/store';
import type { Analysis } from './state/use-analysis';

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

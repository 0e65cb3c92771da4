import { engineOf, evaluationOf } from '../../../../study/jobs/engines';
import {
  makePawnsText,
  makeScoreText,
  SCALES,
  winningChances,
} from '../../../../study/notation/score';
import { useAnalyse } from '../state/store';

/** White's share is its winning chances. A lead that the verdict does not believe is hatched. */
export function EvaluationBar({ flipped }: { flipped: boolean }) {
  const { score = null, standing, side, badge } = useAnalyse((state) => state.verdict) ?? {};
  const scale = useAnalyse(
    ({ job }) => SCALES[engineOf(job) === 'builtin' ? evaluationOf(job) : 'stockfish'],
  );
  const decided =
    standing === 'drawn' ? 50 : standing === 'mate' ? (side === 'white' ? 100 : 0) : null;
  const share = decided ?? (score ? winningChances(score, scale) : 50);
  const figure =
    score &&
    ('cp' in score
      ? makePawnsText(score.cp, Math.abs(score.cp) < 995 ? 1 : 0)
      : makeScoreText(score));
  const text =
    standing === 'drawn'
      ? '½'
      : standing === 'mate' && !(score && 'mate' in score && score.mate)
        ? '#'
        : figure;
  return (
    <div
      className={flipped ? 'evaluation-bar flipped' : 'evaluation-bar'}
      role="meter"
      aria-label="White’s winning chances"
      aria-valuenow={Math.round(share)}
      aria-valuetext={text ? `${badge ?? ''}, ${text}` : 'No score yet'}
    >
      <div className="white-share" style={{ height: `${share}%` }} />
      {standing === 'fortress' && (
        <div
          className="doubt"
          style={{ bottom: `${Math.min(50, share)}%`, height: `${Math.abs(share - 50)}%` }}
        />
      )}
      <span className={share < 50 ? 'for-black' : 'for-white'}>{text}</span>
    </div>
  );
}

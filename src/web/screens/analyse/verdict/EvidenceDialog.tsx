import { TriangleAlert } from 'lucide-react';
import type { LookUp } from '../../../../study/endgames/look-up';
import type { FortressJob } from '../../../../study/fortress/fortress-run';
import type { DepthReport } from '../../../../study/jobs/reports';
import { makePawnsText, makeScoreText } from '../../../../study/notation/score';
import { classifyChanges } from '../../../../study/verdict/best-move-changes';
import type { MoveGain } from '../../../../study/verdict/move-gains';
import { trendOf } from '../../../../study/verdict/verdict';
import { makeLink } from '../../../../study/views/link-fields';
import { Dialog } from '../../../ui/Dialog';
import { Swatch } from '../../../ui/Swatch';
import { TableHead } from '../../../ui/TableHead';
import { ThresholdFields } from '../../../ui/ThresholdFields';
import { setPinned } from '../state/actions';
import type { Analysis } from '../state/use-analysis';
import { changeView } from '../state/view';
import './evidence.css';
import { EveryMove, PlayedOut } from './FortressPanels';
import type { FortressState } from './use-fortress';

interface Props {
  analysis: Analysis;
  study: Pick<FortressJob, 'fen' | 'moves' | 'thresholds'>;
  sentence: string;
  depths: DepthReport[];
  gains: MoveGain[];
  warnings: string[];
  lookUp?: LookUp;
  test: FortressState;
  survey: FortressState;
  onTest: () => void;
  onSurvey: (wanted: boolean) => void;
  onClose: () => void;
}

const MOST_MOVES = 7;

export default function EvidenceDialog({
  analysis: { position, colourOf },
  study,
  sentence,
  depths,
  gains,
  warnings,
  lookUp,
  test,
  survey,
  onTest,
  onSurvey,
  onClose,
}: Props) {
  const { leader, gain } = trendOf(depths);
  const changes = classifyChanges(depths.map(({ moves }) => moves[0].move)).flatMap((change, i) =>
    change ? [depths[i].depth] : [],
  );
  const deepest = gains.at(0)?.depth;
  return (
    <Dialog title="Can this evaluation be trusted?" onClose={onClose}>
      <div className="evidence">
        <section aria-label="The search">
          <p>
            <b>{sentence}</b>{' '}
            {lookUp && (
              <a href={makeLink('databases', { fen: position.fen })}>
                See every move in Databases.
              </a>
            )}
          </p>
          {depths.length > 0 && (
            <p className="muted">
              {Math.abs(gain) < 2000 &&
                `Over the second half of ${depths.length} depths, ${leader}’s score moved by ${makePawnsText(Math.round(gain))}. `}
              {changes.length > 0
                ? `The best move changed at depth ${changes.join(', ')}.`
                : 'The best move never changed.'}
            </p>
          )}
          {warnings.map((warning) => (
            <p key={warning} className="warning">
              <TriangleAlert size={14} aria-hidden /> {warning}
            </p>
          ))}
          {gains.length > 0 && (
            <table className="table" aria-label="Each move’s gain with depth">
              <TableHead columns={['Move', 'Score', 'At depth', 'Gain with depth']} />
              <tbody>
                {gains.slice(0, MOST_MOVES).map(({ move, score, depth, gain: own }) => (
                  <tr key={move} className={depth === deepest ? undefined : 'muted'}>
                    <td>
                      <Swatch colour={colourOf(move)} /> {position.sans[move]}
                    </td>
                    <td>{makeScoreText(score)}</td>
                    <td>{depth}</td>
                    <td>
                      {depth === deepest ? (
                        own === null ? (
                          <span className="muted">
                            {'mate' in score ? 'a mate' : 'too few depths'}
                          </span>
                        ) : (
                          makePawnsText(Math.round(own))
                        )
                      ) : (
                        <button
                          type="button"
                          className="link"
                          onClick={() => setPinned(move, true)}
                        >
                          Pin to compare
                        </button>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
        <PlayedOut study={study} test={test} onTest={onTest} />
        <EveryMove survey={survey} colourOf={colourOf} onSurvey={onSurvey} />
        <section aria-label="Thresholds" className="thresholds">
          <ThresholdFields
            thresholds={study.thresholds}
            onChange={(thresholds) => changeView({ thresholds })}
          />
        </section>
      </div>
    </Dialog>
  );
}

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Plot, seriesColour, signedText, tableOf } from '../../../../study/figures/plot';
import { SeriesChart } from '../../../../study/figures/SeriesChart';
import type { FortressJob } from '../../../../study/fortress/fortress-run';
import type { MoveCurve } from '../../../../study/fortress/survey';
import { centipawnsOf, gainOf } from '../../../../study/fortress/thresholds';
import type { DepthReport } from '../../../../study/jobs/reports';
import { makeRoughTimeText } from '../../../../study/notation/numbers';
import { makePawnsText, makeScoreText, type Score } from '../../../../study/notation/score';
import { changeDepths } from '../../../../study/verdict/best-move-changes';
import type { MoveGain } from '../../../../study/verdict/move-gains';
import { makeLink } from '../../../../study/views/link-fields';
import { Button } from '../../../ui/buttons';
import { ChartPanel } from '../../../ui/ChartPanel';
import { type MoveColours, NO_COLOUR } from '../../../../study/pictures/move-colours';
import { Dialog } from '../../../ui/overlays';
import { BuildMeter, Swatch, TableHead } from '../../../ui/parts';
import type { GlossaryEntry } from '../../../../study/pictures/glossary';
import { ThresholdFields } from '../../../ui/toolbar/CountField';
import type { StudyState } from '../../../workers/use-study';
import { setPinned } from '../state/actions';
import type { Analysis } from '../state/use-analysis';
import { changeView } from '../state/view';
import './evidence.css';

type FortressState = StudyState<FortressJob>;

interface Props {
  analysis: Analysis;
  study: Pick<FortressJob, 'fen' | 'moves' | 'thresholds'>;
  sentence: string;
  depths: DepthReport[];
  gains: MoveGain[];
  warnings: string[];
  test: FortressState;
  survey: FortressState;
  onSurvey: (wanted: boolean) => void;
  onClose: () => void;
}

const MOST_MOVES = 7;

/** What the verdict rests on: each move's gain with depth, and the two tests for a fortress. */
export default function EvidenceDialog(props: Props) {
  const { analysis, study, sentence, depths, gains, warnings, test, onClose } = props;
  const { position, colourOf } = analysis;
  const gain = gainOf(depths.map(({ moves }) => centipawnsOf(moves[0].score)));
  const changes = changeDepths(depths);
  const deepest = gains.at(0)?.depth;
  return (
    <Dialog title="Can this evaluation be trusted?" onClose={onClose}>
      <div className="evidence">
        <section aria-label="The search">
          <p>
            <b>{sentence}</b>{' '}
            {test.slice?.judgement?.exact && (
              <a href={makeLink('databases', { fen: position.fen })}>
                See every move in Databases.
              </a>
            )}
          </p>
          {depths.length > 0 && (
            <p className="muted">
              {Math.abs(gain) < 2000 &&
                `Over the second half of ${depths.length} depths, the score moved by ${makePawnsText(Math.round(gain))}. `}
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
                        gainOrWhyNot(own, score)
                      ) : (
                        <Button className="link" onClick={() => setPinned(move, true)}>
                          Pin to compare
                        </Button>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
        <PlayedOut {...props} />
        <EveryMove {...props} />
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

function gainOrWhyNot(gain: number | null, score: Score): ReactNode {
  if (gain !== null) return makePawnsText(Math.round(gain));
  return <span className="muted">{'mate' in score ? 'a mate' : 'too few depths'}</span>;
}

/** In pawns. A mate is drawn at the cap. */
const CAP = 25;
const MOST_NAMED = 6;
const pawnsOf = (centipawns: number): number => Math.max(-CAP, Math.min(CAP, centipawns / 100));
const AXIS = { yName: 'Pawns, for White', yText: (value: number) => signedText(value) };

interface StudyProps {
  title: string;
  term: GlossaryEntry;
  state: FortressState;
  plot: Plot | null;
  /** Shown until it is begun. */
  offer: ReactNode;
  children?: ReactNode;
}

function StudyPanel({ title, term, state: { slice, failure }, plot, offer, children }: StudyProps) {
  const left =
    slice &&
    slice.progress > 0.05 &&
    ` ${makeRoughTimeText((slice.ms * (1 - slice.progress)) / slice.progress)} left.`;
  const meter = slice?.building ? (
    <BuildMeter building={slice.building} />
  ) : (
    slice &&
    !slice.finished && (
      <>
        <progress aria-label={title} value={slice.progress} />
        {left}
      </>
    )
  );
  return (
    <div className="study">
      <ChartPanel
        area="study"
        title={title}
        term={term}
        note={meter}
        caption={slice?.advice ?? ''}
        table={() => (plot ? tableOf({ title, caption: '', plot }) : { columns: [], rows: [] })}
      >
        {(size) =>
          plot ? (
            <SeriesChart {...plot} {...size} />
          ) : (
            !slice && <div className="empty">{offer}</div>
          )
        }
      </ChartPanel>
      <p role="status" className={failure ? 'problem' : undefined}>
        {failure ?? slice?.advice} {children}
      </p>
    </div>
  );
}

function PlayedOut({ study, test }: Props) {
  const played = test.slice?.judgement?.playOut;
  const plot = played && {
    series: [
      {
        label: 'Score',
        colour: seriesColour(0),
        points: played.scores.map((score, x) => ({ x, y: pawnsOf(score) })),
      },
    ],
    xName: 'Plies played',
    yHolds: [0],
    ...AXIS,
  };
  const moves = [...study.moves, ...(played?.line ?? [])].join();
  const link = makeLink('analyse', { fen: study.fen, moves, ply: study.moves.length });
  const offer = (
    <>
      Playing on shows whether the better side can gain anything.
      <Button onClick={() => changeView({ playOut: true })}>Play it out</Button>
    </>
  );
  return (
    <StudyPanel title="Played out" term="playOut" state={test} offer={offer} plot={plot ?? null}>
      {played && <a href={link}>Open the line.</a>}
    </StudyPanel>
  );
}

/** The best move and the flat ones are named, and drawn over the rest. */
function plotOfMoves(moves: MoveCurve[], colourOf: MoveColours, finished: boolean): Plot {
  const named = moves.filter(({ flat }, rank) => flat || rank === 0).slice(0, MOST_NAMED);
  // A move keeps the colour that it has on the board, and the others take what is left.
  const spare = Array.from({ length: 7 }, (_, i) => seriesColour(i)).filter((colour) =>
    named.every(({ move }) => colourOf(move) !== colour),
  );
  const pointsOf = ({ curve }: MoveCurve) =>
    curve.map((score, i) => ({ x: i + 1, y: pawnsOf(centipawnsOf(score)) }));
  const others = moves
    .filter((own) => !named.includes(own))
    .map((own) => ({
      label: own.san,
      group: own.flat ? 'Other flat moves' : 'Moves that are not flat',
      colour: own.flat ? '--move-7' : '--rule-strong',
      points: pointsOf(own),
    }));
  return {
    series: [
      ...others,
      ...named.map((own) => ({
        label: own.flat ? `${own.san}: flat${finished ? '' : ' so far'}` : own.san,
        colour: colourOf(own.move) === NO_COLOUR ? (spare.pop() ?? NO_COLOUR) : colourOf(own.move),
        points: pointsOf(own),
      })),
    ],
    xName: 'Depth (plies)',
    ...AXIS,
  };
}

function EveryMove({ analysis: { colourOf }, survey, onSurvey }: Props) {
  const { moves = [], finished = true } = survey.slice ?? {};
  const offer = (
    <>
      Searches every legal move, sacrifices included, and marks the curves that go flat: a way out
      for the side that is losing, and a trap for the side that is winning.
      <Button onClick={() => onSurvey(true)}>Look for a fortress</Button>
    </>
  );
  return (
    <StudyPanel
      title="Every move"
      term="fortress"
      state={survey}
      offer={offer}
      plot={moves.length > 0 ? plotOfMoves(moves, colourOf, finished) : null}
    >
      {!finished && (
        <Button className="link" onClick={() => onSurvey(false)}>
          Stop
        </Button>
      )}
    </StudyPanel>
  );
}

import type { ReactNode } from 'react';
import { type Plot, seriesColour, signedText, tableOf } from '../../../../study/figures/plot';
import { SeriesChart } from '../../../../study/figures/SeriesChart';
import { centipawnsOf } from '../../../../study/fortress/curve';
import type { FortressJob } from '../../../../study/fortress/fortress-run';
import type { MoveCurve } from '../../../../study/fortress/survey';
import { makeRoughTimeText } from '../../../../study/notation/quantities';
import { makeLink } from '../../../../study/views/link-fields';
import { BuildMeter } from '../../../ui/BuildMeter';
import { ChartPanel } from '../../../ui/ChartPanel';
import type { GlossaryEntry } from '../../../ui/glossary';
import { type MoveColours, NO_COLOUR } from '../../../ui/move-colours';
import type { FortressState } from './use-fortress';

type Study = Pick<FortressJob, 'fen' | 'moves' | 'thresholds'>;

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

export function PlayedOut({
  study,
  test,
  onTest,
}: {
  study: Study;
  test: FortressState;
  onTest: () => void;
}) {
  const played = test.slice?.judgement?.playOut;
  const points = played?.scores.map((score, ply) => ({ x: ply, y: pawnsOf(score) }));
  const offer = (
    <>
      Playing on shows whether the better side can gain anything.
      <button type="button" className="button" onClick={onTest}>
        Play it out
      </button>
    </>
  );
  return (
    <StudyPanel
      title="Played out"
      term="playOut"
      state={test}
      offer={offer}
      plot={
        points
          ? {
              series: [{ label: 'Score', colour: seriesColour(0), points }],
              xName: 'Plies played',
              yHolds: [0],
              ...AXIS,
            }
          : null
      }
    >
      {played && (
        <a
          href={makeLink('analyse', {
            fen: study.fen,
            moves: [...study.moves, ...played.line].join(),
            ply: study.moves.length,
          })}
        >
          Open the line.
        </a>
      )}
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

interface EveryMoveProps {
  survey: FortressState;
  colourOf: MoveColours;
  onSurvey: (wanted: boolean) => void;
}

export function EveryMove({ survey, colourOf, onSurvey }: EveryMoveProps) {
  const { moves = [], finished = true } = survey.slice ?? {};
  const offer = (
    <>
      Searches every legal move, sacrifices included, and marks the curves that go flat: a way out
      for the side that is losing, and a trap for the side that is winning.
      <button type="button" className="button" onClick={() => onSurvey(true)}>
        Look for a fortress
      </button>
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
        <button type="button" className="link" onClick={() => onSurvey(false)}>
          Stop
        </button>
      )}
    </StudyPanel>
  );
}

import { DEPTH_TITLE } from '../../figures/axes';
import { type Exhibit, rounded, seriesColour, signedText, tabulate } from '../../figures/plot';
import { centipawnsOf } from '../../fortress/thresholds';
import { makeScoreText, scoreCell } from '../../notation/score';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { makeLink } from '../../views/link-fields';
import type { StudyRow, StudyRun, Subject } from './fortress-study';

/** In pawns. */
const CAP = 12;

const groupOf = (run: StudyRun, control: boolean) =>
  finishedTasks(run).filter(({ task }) => task.control === control);
const holds = ({ verdict }: StudyRow): boolean => verdict === 'fortress' || verdict === 'level';
const analyseLink = ({ fen }: Subject): string => makeLink('analyse', { fen });

const SIGNS = {
  'A flat curve alone': ({ flat }: StudyRow) => flat,
  'Played out, with databases': holds,
};

function countHits(run: StudyRun, sign: (row: StudyRow) => boolean) {
  const [suspects, controls] = [false, true].map((control) => groupOf(run, control));
  const [hits, falseAlarms] = [suspects, controls].map(
    (group) => group.filter(({ row }) => sign(row)).length,
  );
  return { hits, fortresses: suspects.length, falseAlarms, controls: controls.length };
}

function curvesChart(run: StudyRun, control: boolean): Exhibit {
  const series = groupOf(run, control).map(({ index, task, row }) => {
    const sign = row.curve.length > 0 && centipawnsOf(row.curve[row.curve.length - 1]) < 0 ? -1 : 1;
    const title = task.id ?? `Position ${index + 1}`;
    const behind = () => ({
      title,
      count: 1,
      at: () => ({ title, detail: row.reason, fen: task.fen, link: analyseLink(task) }),
    });
    const points = row.curve.map((score, i) => ({
      x: i + 1,
      y: Math.max(-CAP, Math.min(CAP, (sign * centipawnsOf(score)) / 100)),
      behind,
    }));
    return {
      label: title,
      group: holds(row) ? 'Called fortress or level' : 'Progress, or unclear',
      colour: seriesColour(holds(row) ? 0 : 1),
      points,
    };
  });
  return {
    title: control ? 'Won controls' : 'Fortresses',
    caption: control
      ? `These should rise. Scores are capped at ${CAP} pawns, and a mate counts as the cap.`
      : 'Guid and Bratko’s Figure 6: one line for each position. These should go flat.',
    plot: {
      series,
      xName: DEPTH_TITLE,
      yName: 'Pawns, for the better side',
      yText: signedText,
      xHolds: [1, 12],
      yHolds: [0, CAP],
    },
  };
}

export function presentFortresses(run: StudyRun): Presentation {
  const all = finishedTasks(run);
  const { hits, fortresses, falseAlarms, controls } = countHits(run, holds);
  const signs = Object.entries(SIGNS).map(([sign, test]) => ({ sign, ...countHits(run, test) }));
  const scores = all.flatMap(({ task, row }) =>
    row.curve.map((score, i) => ({ ...task, verdict: row.verdict, depth: i + 1, score })),
  );
  return {
    facts: [
      `Called fortress or level: ${hits} of ${fortresses} fortresses, and ${falseAlarms} of ${controls} won controls.`,
    ],
    exhibits: () => [
      curvesChart(run, false),
      curvesChart(run, true),
      {
        title: 'Hits and false alarms',
        caption: `A curve is flat if it gains at most ${run.header.settings.thresholds.flat} centipawns over the second half of its depths.`,
        table: {
          columns: ['Sign', 'Hits', 'Of', 'False alarms', 'Of'],
          rows: signs.map((counts) => Object.values(counts)),
        },
      },
      {
        title: 'Positions',
        caption: 'Each opens in Analyse.',
        table: tabulate(all, {
          Position: ({ index, task }) => task.id ?? `${index + 1}`,
          Verdict: ({ row }) => row.verdict,
          Score: ({ row: { curve } }) =>
            curve.length > 0 ? makeScoreText(curve[curve.length - 1]) : '',
          Depth: ({ row }) => row.curve.length,
          Gain: ({ row }) => (Math.abs(row.gain) < 5000 ? rounded(row.gain / 100) : null),
        }),
        linkAt: (row, column) => (column === 0 ? analyseLink(all[row].task) : null),
      },
    ],
    rows: () =>
      tabulate(scores, {
        id: ({ id }) => id,
        fen: ({ fen }) => fen,
        control: ({ control }) => Number(control),
        verdict: ({ verdict }) => verdict,
        depth: ({ depth }) => depth,
        score: ({ score }) => scoreCell(score),
      }),
    records: () => [
      ...all.map(({ task, row }) => ({ type: 'fortress', ...task, ...row })),
      ...signs.map((counts) => ({ type: 'fortress-study', ...counts })),
    ],
  };
}

import { type Exhibit, rounded, seriesColour, signedText } from '../../figures/plot';
import { centipawnsOf } from '../../fortress/thresholds';
import { makeScoreText, scoreCell } from '../../notation/score';
import { finishedOf } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { makeLink } from '../../views/link-fields';
import {
  fortressStudy,
  type StudyRow,
  type StudyRun,
  type StudySettings,
  type Subject,
} from './fortress-study';

/** In pawns. */
const CAP = 12;

const groupOf = (run: StudyRun, control: boolean) =>
  finishedOf(run).filter(({ task }) => task.control === control);
const holds = ({ verdict }: StudyRow): boolean => verdict === 'fortress' || verdict === 'level';
const linkOf = ({ fen }: Subject): string => makeLink('analyse', { fen });

const SIGNS = {
  'A flat curve alone': ({ flat }: StudyRow) => flat,
  'Played out, with databases': holds,
};

function countsOf(run: StudyRun, sign: (row: StudyRow) => boolean) {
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
      at: () => ({ title, detail: row.reason, fen: task.fen, link: linkOf(task) }),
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
      xName: 'Depth (plies)',
      yName: 'Pawns, for the better side',
      yText: (value) => signedText(value),
      xHolds: [1, 12],
      yHolds: [0, CAP],
    },
  };
}

export const fortressPresentation: Presentation<StudySettings, Subject, StudyRow> = {
  experiment: fortressStudy,
  title: 'Fortresses',
  facts(run) {
    const { hits, fortresses, falseAlarms, controls } = countsOf(run, holds);
    return [
      `Called fortress or level: ${hits} of ${fortresses} fortresses, and ${falseAlarms} of ${controls} won controls.`,
    ];
  },
  exhibits(run) {
    const all = finishedOf(run);
    return [
      curvesChart(run, false),
      curvesChart(run, true),
      {
        title: 'Hits and false alarms',
        caption: `A curve is flat if it gains at most ${run.header.settings.thresholds.flat} centipawns over the second half of its depths.`,
        table: {
          columns: ['Sign', 'Hits', 'Of', 'False alarms', 'Of'],
          rows: Object.entries(SIGNS).map(([name, sign]) => [
            name,
            ...Object.values(countsOf(run, sign)),
          ]),
        },
      },
      {
        title: 'Positions',
        caption: 'Each opens in Analyse.',
        table: {
          columns: ['Position', 'Verdict', 'Score', 'Depth', 'Gain'],
          rows: all.map(({ index, task, row: { verdict, curve, gain } }) => [
            task.id ?? `${index + 1}`,
            verdict,
            curve
              .slice(-1)
              .map((score) => makeScoreText(score))
              .join(),
            curve.length,
            Math.abs(gain) < 5000 ? rounded(gain / 100) : null,
          ]),
        },
        linkAt: (row, column) => (column === 0 ? linkOf(all[row].task) : null),
      },
    ];
  },
  rows: (run) => ({
    columns: ['id', 'fen', 'control', 'verdict', 'depth', 'score'],
    rows: finishedOf(run).flatMap(({ task, row }) =>
      row.curve.map((score, i) => [
        task.id ?? null,
        task.fen,
        Number(task.control),
        row.verdict,
        i + 1,
        scoreCell(score),
      ]),
    ),
  }),
  records: (run) => [
    ...finishedOf(run).map(({ task, row }) => ({ type: 'fortress', ...task, ...row })),
    ...Object.entries(SIGNS).map(([sign, test]) => ({
      type: 'fortress-study',
      sign,
      ...countsOf(run, test),
    })),
  ],
};

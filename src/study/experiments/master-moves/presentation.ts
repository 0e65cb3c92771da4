import { mean } from 'simple-statistics';
import { rounded } from '../../figures/plot';
import { makeCountText } from '../../notation/quantities';
import { finishedOf } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { type Decision, masterMoves, type MasterRow, type MasterSettings } from './master-moves';
import { SIZES, type Level, levelsOf, shareOf, randomShare, isDeepest } from './levels';
import { windowChart } from './window-chart';

export const masterPresentation = (
  recaptures = true,
): Presentation<MasterSettings, Decision, MasterRow> => ({
  experiment: masterMoves,
  title: 'Master moves',
  facts(run) {
    const rows = finishedOf(run);
    if (rows.length === 0) return [];
    const count = rows.filter(({ task }) => task.recapture).length;
    return [
      `${makeCountText(rows.length)} positions, with ${mean(rows.map(({ row }) => row.legalMoves)).toFixed(1)} legal moves on average. Recaptures${recaptures ? '' : ', left out'}: ${makeCountText(count)}.`,
    ];
  },
  exhibits(run) {
    const levels = levelsOf(run, recaptures);
    const columns = SIZES.map((size) => `Top ${size}`);
    const shares = (of: (size: number) => number) =>
      SIZES.map((size) => rounded(100 * of(size), 1));
    return [
      windowChart(
        'The move played, by contestant',
        'Marsland and Rushton’s Figure 3. Tied moves share their places. Bands are 95% intervals that allow for shared games.',
        levels.filter(isDeepest),
        true,
      ),
      windowChart(
        'The move played, by depth',
        'The first contestant at each depth.',
        levels.filter(({ seat }) => seat <= 0),
        false,
      ),
      {
        title: 'Windows',
        caption: 'Per cent of the moves played.',
        table: {
          columns: ['Ranked by', 'n', ...columns],
          rows: [
            ...levels.map((level) => [
              level.label,
              level.ranked.length,
              ...shares((size) => shareOf(level, size).value),
            ]),
            ...levels
              .slice(0, 1)
              .map((level) => [
                'Random player',
                level.ranked.length,
                ...shares((size) => randomShare(level, size)),
              ]),
          ],
        },
      },
    ];
  },
  rows: (run) => ({
    columns: [
      'id',
      'fen',
      'played',
      'recapture',
      'legal_moves',
      'contestant',
      'depth',
      'better',
      'tied',
    ],
    rows: levelsOf(run, recaptures).flatMap(({ contestant, depth, ranked }) =>
      ranked.map(({ task, legalMoves, rank }) => [
        task.id ?? null,
        task.fen,
        task.played,
        Number(task.recapture),
        legalMoves,
        contestant,
        depth,
        rank.better,
        rank.tied,
      ]),
    ),
  }),
  records(run) {
    const levels = levelsOf(run, recaptures);
    const windowsOf = (level: Level) =>
      SIZES.map((size) => ({
        size,
        engine: shareOf(level, size).value,
        random: randomShare(level, size),
        n: level.ranked.length,
      }));
    const asked = levels.findLast(({ seat }) => seat === 0);
    return [
      ...(asked ? windowsOf(asked).map((own) => ({ type: 'window', ...own })) : []),
      ...levels.flatMap((level) =>
        windowsOf(level).map((own) => ({
          type: 'depth-window',
          contestant: level.contestant,
          depth: level.depth,
          ...own,
        })),
      ),
    ];
  },
});

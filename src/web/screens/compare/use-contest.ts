import { useMemo } from 'react';
import type { SearchSettings } from '../../../study/jobs/job';
import { columnName, letterOf, moveOf } from '../../../study/verdict/comparison-summary';
import type { Comparison } from '../../../study/views/comparison';
import { positionOf, type SearchedPosition } from '../../../study/views/searched-position';
import type { Pen } from '../../charts/EffortChart';
import { assignColours, type MoveColours } from '../../ui/move-colours';
import { type Track, useCompare } from './store';

const DASHES = [undefined, '7 3', '2 2.5', '8 3 2 3'];

export interface Contestant extends Track, Pen {
  settings: SearchSettings;
  name: string;
  /** The move that it stands by. */
  move: string | null;
}

/** What every panel of Compare draws from. */
export interface Contest {
  comparison: Comparison;
  position: SearchedPosition;
  contestants: Contestant[];
  colourOf: MoveColours;
}

export function useContest(): Contest {
  const comparison = useCompare((state) => state.comparison);
  const tracks = useCompare((state) => state.tracks);
  const position = useMemo(() => positionOf(comparison), [comparison]);
  return useMemo(() => {
    const { columns } = comparison;
    const contestants = tracks.map((track, i) => ({
      ...track,
      settings: columns[i],
      name: columnName(columns, i),
      tag: letterOf(i),
      colour: `--search-${i}`,
      dashes: DASHES[i],
      move: moveOf(columns[i], track.moments, track.result),
    }));
    // In order of effort, so that a move keeps the colour it was first given.
    const history = tracks.flatMap(({ moments }) => moments).sort((a, b) => a.nodes - b.nodes);
    const groups = [...history.map(({ move }) => [move]), contestants.map(({ move }) => move)];
    const colourOf = assignColours(groups.map((group) => group.filter((move) => move !== null)));
    return { comparison, position, contestants, colourOf };
  }, [comparison, tracks, position]);
}

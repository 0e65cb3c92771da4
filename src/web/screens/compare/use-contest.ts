import { useDeferredValue, useMemo } from 'react';
import { shallow, useShallow } from 'zustand/shallow';
import { namer, penOf } from '../../../study/compare/contest';
import type { Ruling } from '../../../study/compare/referee';
import { columnNames, moveOf, type Parting, partingOf } from '../../../study/compare/summary';
import { describeOptions, type SearchSettings } from '../../../study/jobs/job';
import type { SearchView } from '../../../study/jobs/tree-view';
import { makeCountText } from '../../../study/notation/numbers';
import type { Pen } from '../../../study/pictures/EffortChart';
import type { Namer } from '../../../study/pictures/move-colours';
import { type Comparison, unitOf } from '../../../study/views/comparison';
import {
  describePlace,
  positionOf,
  type SearchedPosition,
} from '../../../study/views/searched-position';
import { type Track, useCompare } from './store';

/** A search as it stood at the effort on show. */
export interface Contestant extends Track, Pen {
  settings: SearchSettings;
  view: SearchView | null;
  /** The move that it stands by. */
  move: string | null;
  /** All that it has done, whatever is on show. */
  whole: Track;
}

/** What every panel of Compare draws from. */
export interface Contest {
  comparison: Comparison;
  unit: 'nodes' | 'ms';
  position: SearchedPosition;
  contestants: Contestant[];
  named: Namer;
  parting: Parting | null;
  /** The chosen line, as far as it is legal. */
  chosen: ReturnType<SearchedPosition['steps']>;
}

function trackAt(track: Track, unit: Contest['unit'], at = Infinity): Track {
  if (at >= track[unit]) return track;
  const moments = track.moments.filter((moment) => moment[unit] <= at);
  const depths = track.depths.slice(0, moments.length);
  const { nodes = 0, ms = 0 } = moments.at(-1) ?? {};
  return { ...track, nodes, ms, [unit]: at, moments, depths, result: null, proof: undefined };
}

export function useContest(): Contest {
  const latest = useCompare(
    useShallow(({ comparison, tracks, views }) => ({ comparison, tracks, views })),
  );
  // News and scrubbing are drawn in slices, so that no task is long. Any other change is drawn at
  // once, so that no control acts on what is no longer there.
  const deferred = useDeferredValue(latest);
  const isSame = shallow({ ...deferred.comparison, at: 0 }, { ...latest.comparison, at: 0 });
  const { comparison, tracks, views } = isSame ? deferred : latest;
  const { game, size, fen, moves, columns, at, chosen: choice } = comparison;
  const position = useMemo(() => positionOf({ game, size, fen, moves }), [game, size, fen, moves]);
  const named = useMemo(() => namer(tracks, position), [tracks, position]);
  return useMemo(() => {
    const unit = unitOf(comparison.budget);
    const contestants = columnNames(columns).map((name, i) => {
      const track = trackAt(tracks[i], unit, at);
      const move = moveOf(columns[i], track.moments, track.result);
      return {
        ...track,
        ...penOf(name, i),
        settings: columns[i],
        view: views[i],
        move,
        whole: tracks[i],
      };
    });
    return {
      comparison,
      unit,
      position,
      contestants,
      named,
      parting: partingOf(contestants, position.sans),
      chosen: position.steps(choice?.line ?? []),
    };
  }, [comparison, columns, at, choice, tracks, views, position, named]);
}

/** The referee's ruling, once the searches that it is about are drawn as ended. */
export function useRuling({ contestants }: Contest): Ruling | undefined {
  const said = useCompare((state) => state.ruling);
  // The columns are drawn a moment after the store changes.
  const isOver = contestants.every(({ whole }) => whole.result);
  return isOver && said && 'losses' in said ? said : undefined;
}

/** For a saved picture of these searches. */
export function captionOf(
  { comparison, unit, position }: Contest,
  contestants: Contestant[],
): string {
  const names = contestants.map(({ name, settings }) =>
    [name, ...describeOptions({ ...settings, game: comparison.game })].join(', '),
  );
  const { at, budget } = comparison;
  const effort = `${at === undefined ? '' : `At ${makeCountText(at)} of `}${makeCountText(budget.amount)} ${unit}`;
  return `${names.join('; ')}\n${effort} each. ${describePlace(comparison, position)}`;
}

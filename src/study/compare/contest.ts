// How the searches of one comparison are told apart in pictures.
import type { DepthReport, Moment } from '../jobs/reports';
import type { Pen } from '../pictures/EffortChart';
import { assignColours, type Namer, namerFor } from '../pictures/move-colours';
import type { SearchedPosition } from '../views/searched-position';

const DASHES = [undefined, '7 3', '2 2.5', '8 3 2 3'];

export const penOf = (name: string, column: number): Pen => ({
  name,
  colour: `--search-${column % DASHES.length}`,
  dashes: DASHES[column % DASHES.length],
});

/** A move keeps the colour that it was first given, in order of effort, in every column. */
export function namer(
  courses: readonly { moments: readonly Moment[] }[],
  position: SearchedPosition,
): Namer {
  // The moves that a proof search merely follows would use up the colours.
  const history = courses
    .flatMap(({ moments }) => moments.filter(({ numbers }) => !numbers))
    .sort((a, b) => a.nodes - b.nodes);
  const groups = [
    ...history.map((moment) => [moment]),
    courses.map(({ moments }) => moments.at(-1)),
  ];
  const colourOf = assignColours(
    groups.map((group) => group.flatMap((moment) => moment?.move ?? [])),
  );
  return namerFor(position, colourOf);
}

/** The last three moves to have been best, which a column's chart by depth follows. */
export const recentBest = (depths: readonly DepthReport[]): string[] =>
  [...new Set(depths.toReversed().map(({ moves }) => moves[0].move))].slice(0, 3);

// How a best-first search's tree is coloured and labelled.
import { RecordedTree } from '../../../engine/trace/recorded-tree';
import { SearchTree } from '../../../engine/trace/search-tree';
import { NODE_STATES, type Outline } from '../../../study/jobs/outline';
import type { MoveColours } from '../../ui/move-colours';
import { ENDING_SHADE, MERGED_SHADE } from './alpha-beta-look';
import { rootMoveColours, type SanOf } from './node-names';
import type { Look } from './scene';

export const STATE_SHADES = { expanded: 0.45, leaf: 0.2, final: 0.75 };

export function treeOf({ rows }: Outline): SearchTree {
  const trunk = new RecordedTree(rows);
  trunk.count = rows.move.length;
  return new SearchTree(trunk);
}

export function bestFirstLook(
  { labels, marks }: Outline,
  colourOf: MoveColours,
  sanOf: SanOf,
): Look {
  const moveColour = rootMoveColours(colourOf);
  return {
    marks,
    fill({ kind, node: { rows, row }, rootMove }) {
      const state = NODE_STATES[rows.ending[row]];
      if (state === 'database' && kind === 'node')
        return { colour: '--ending-database', opacity: ENDING_SHADE };
      const solved = state === 'won' || state === 'lost';
      const colour =
        solved && (kind !== 'node' || rows.move[row] !== rootMove)
          ? `--${state}`
          : moveColour(rootMove);
      if (kind !== 'node') return { colour, opacity: 2 * MERGED_SHADE };
      if (state !== 'open')
        return { colour, opacity: solved ? STATE_SHADES.expanded : STATE_SHADES.final };
      return { colour, opacity: rows.height[row] > 0 ? STATE_SHADES.expanded : STATE_SHADES.leaf };
    },
    labels: (node) => [`${sanOf(node)}  ${labels[node.row]}`.trim(), sanOf(node)],
  };
}

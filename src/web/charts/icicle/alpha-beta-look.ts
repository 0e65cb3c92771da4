// How an alpha-beta tree is coloured and labelled.
import { Ending, Note } from '../../../engine/trace/events';
import type { TreeNode } from '../../../engine/trace/search-tree';
import { endingOf, notesOf, scoreTextOf } from '../../../study/verdict/node-account';
import { rootMoveColours, type SanOf } from './node-names';
import type { Look } from './scene';
import { type MoveColours, NO_COLOUR } from '../../ui/move-colours';

export type Colouring = 'move' | 'ending';

/** By move, a kind of node is a shade of its root move's colour. By ending, it has its own. */
export const NODE_KINDS = {
  exact: { name: 'exact', colour: '--ending-exact', shade: 0.72 },
  cutOff: { name: 'cut-off', colour: '--ending-cut', shade: 0.44 },
  failLow: { name: 'none good enough', colour: '--ending-low', shade: 0.24 },
  tableHit: { name: 'table hit', colour: '--ending-table', shade: 0.44 },
  nullMove: { name: 'null move', colour: '--ending-null', shade: 0.44 },
  futility: { name: 'futility', colour: '--ending-futility', shade: 0.44 },
  database: { name: 'database', colour: '--ending-database', shade: 0.72 },
  quiescence: { name: 'quiescence', colour: '--ending-quiescence', shade: 0.24 },
  leaf: { name: 'leaf', colour: '--ending-leaf', shade: 0.24 },
} as const;
export const ENDING_SHADE = 0.6;
export const MERGED_SHADE = 0.09;

function kindOf(node: TreeNode): keyof typeof NODE_KINDS {
  const ending = endingOf(node);
  if (ending === Ending.Exact || ending === Ending.Open) return 'exact';
  if (ending === Ending.TableHit) return 'tableHit';
  if (ending === Ending.Database) return 'database';
  if (ending === Ending.NullMove) return 'nullMove';
  if (ending === Ending.Futility) return 'futility';
  if (ending === Ending.CutOff) return 'cutOff';
  if (ending === Ending.StandPat || ending === Ending.Quiet) return 'quiescence';
  if (ending !== Ending.FailLow) return 'leaf';
  return notesOf(node) & Note.Quiescence ? 'quiescence' : 'failLow';
}

export function alphaBetaLook(
  colouring: Colouring,
  colourOf: MoveColours,
  sanOf: SanOf,
  side: number,
): Look {
  const moveColour = rootMoveColours(colourOf);
  return {
    fill({ kind, node, rootMove }) {
      const colour = colouring === 'move' ? moveColour(rootMove) : NO_COLOUR;
      if (kind !== 'node') return { colour, opacity: MERGED_SHADE };
      if (endingOf(node) === Ending.Open && node.ply > 1)
        return { colour: '--ending-open', opacity: ENDING_SHADE };
      const style = NODE_KINDS[kindOf(node)];
      return colouring === 'move' && style !== NODE_KINDS.database
        ? { colour, opacity: style.shade }
        : { colour: style.colour, opacity: ENDING_SHADE };
    },
    isCut: (node) => endingOf(node) === Ending.CutOff,
    labels(node) {
      const san = sanOf(node);
      return [`${san}  ${scoreTextOf(node, side)}`, san];
    },
  };
}

import { runKeys } from '../../ui/toolbar/RunButtons';
import type { KeyBinding, KeyHelp } from '../../ui/use-keys';
import {
  crossVariations,
  explain,
  explainLast,
  flipBoard,
  goDeeper,
  goToPly,
  openEditor,
  step,
  stepDepth,
} from './state/actions';
import { SEARCH_CONTROLS } from './state/search';
import { browse, setNotice, useAnalyse } from './state/store';

const focus = (selector: string) => () => document.querySelector<HTMLElement>(selector)?.focus();

function dismiss(): void {
  if (useAnalyse.getState().notice) setNotice(null);
  else explain(undefined);
}

export const ANALYSE_KEYS: KeyBinding[] = [
  ...runKeys(SEARCH_CONTROLS),
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    does: 'Step through the game, or along the chosen line',
    run: (key) => step(key === 'ArrowLeft' ? -1 : 1),
  },
  {
    keys: ['Shift+ArrowLeft', 'Shift+ArrowRight'],
    does: 'Leave the variation, or enter the one that branches off here',
    run: (key) => crossVariations(key === 'Shift+ArrowLeft' ? 'out' : 'in'),
  },
  {
    keys: ['Shift+ArrowUp', 'Shift+ArrowDown'],
    does: 'Switch to the previous or next variation',
    run: (key) => crossVariations(key === 'Shift+ArrowUp' ? 'previous' : 'next'),
  },
  {
    keys: ['Home', 'End'],
    does: 'Go to the start or the end of the game',
    run: (key) => goToPly(key === 'Home' ? 0 : Infinity),
  },
  {
    keys: ['[', ']'],
    does: 'Show the depth before or after; or step a best-first search by one expansion',
    run: (key) => stepDepth(key === '[' ? -1 : 1),
  },
  { keys: ['Escape'], does: 'Dismiss the message, or follow the search again', run: dismiss },
  { keys: ['d'], does: 'Go a ply deeper', run: goDeeper },
  {
    keys: ['y'],
    does: 'Explain the last change of best move, and then each one before',
    run: explainLast,
  },
  { keys: ['f'], does: 'Flip the board', run: flipBoard },
  { keys: ['m'], does: 'Type a move', run: focus('#play-move') },
  { keys: ['w'], does: 'What about this move?', run: focus('#pin-move') },
  { keys: ['t'], does: 'Walk the tree', run: focus('.icicle') },
  { keys: ['e'], does: 'Set up a position', run: openEditor },
  { keys: ['x'], does: 'Examples', run: () => browse(true) },
];

/** While the tree has the focus. */
export const TREE_KEYS: KeyHelp[] = [
  { keys: ['ArrowDown'], does: 'Go to the move that decided the node, opening it if it is folded' },
  { keys: ['ArrowUp'], does: 'Go to the parent' },
  { keys: ['ArrowLeft', 'ArrowRight'], does: 'Go to the move searched before or after' },
  { keys: ['Enter'], does: 'Fill the picture with the node, opening it if it is folded' },
  { keys: ['+', '-', '0'], does: 'Zoom in, zoom out, or show the whole tree' },
  { keys: ['Shift+arrow'], does: 'Pan' },
];

import { MAX_MOVES } from '../../game/game';
import {
  type ChoiceOption,
  type CountOption,
  type Definition,
  DEPTH,
  type SwitchesOption,
} from '../core/definition';
import type { Search, Setting } from '../core/search';
import { TextbookDeepening } from '../depth-first/deepening';
import { SearchedChess } from './chess';
import { ChessDeepening } from './deepening';
import {
  type Switches,
  switchesWithout,
  type Technique,
  TECHNIQUE_INFO,
  TECHNIQUES,
} from './techniques';
import { MainThread, MAX_THREADS } from './threads';

const lines = {
  kind: 'count',
  name: 'Lines',
  purpose: 'Best moves to score exactly. Fewer is faster.',
  noun: 'number of lines',
  least: 1,
  most: MAX_MOVES,
  usual: 1,
} satisfies CountOption;

const off: SwitchesOption<Technique> = {
  kind: 'switches',
  name: 'Techniques',
  purpose: 'With all off, this is textbook alpha-beta.',
  noun: 'technique',
  switches: TECHNIQUE_INFO,
};

const cut: ChoiceOption<'equal' | 'strict'> = {
  kind: 'choice',
  name: 'Cut',
  purpose:
    'When α ≥ β, or only when α > β. With strict cuts it is the textbook’s search, and has no techniques.',
  noun: 'cut',
  choices: ['equal', 'strict'],
  labels: { '': 'When α ≥ β', strict: 'Only when α > β' },
};

const sacrifices: ChoiceOption<'on' | 'off'> = {
  kind: 'choice',
  name: 'Stock sacrifices',
  purpose: 'Tries standard attacks such as Bxh7+ early, and two plies deeper.',
  noun: 'stock sacrifices',
  choices: ['on', 'off'],
  labels: { '': 'Off', on: 'On' },
};

const correction: ChoiceOption<'on' | 'off'> = {
  kind: 'choice',
  name: 'Correction history',
  purpose: 'Shifts the net’s score by what the search found in like positions.',
  noun: 'correction history',
  choices: ['on', 'off'],
  labels: { '': 'On', off: 'Off' },
};

const threads = {
  kind: 'count',
  name: 'Threads',
  purpose: 'More go faster on more cores, but never give the same result twice.',
  noun: 'number of threads',
  least: 1,
  most: MAX_THREADS,
} satisfies CountOption;

/** The techniques need to know chess. Any other game gets the textbook's search, and so do strict cuts. */
function deepen(
  setting: Setting,
  use: Switches,
  options: { lines: number; depth?: number; cut?: string },
): Search {
  const strict = options.cut === 'strict';
  const { game, signals } = setting;
  if (!(game instanceof SearchedChess) || strict)
    return new TextbookDeepening(setting, { ...options, cutoffs: use.cutoffs, strict });
  return signals
    ? new MainThread(game, setting, { ...options, use }, signals)
    : new ChessDeepening(game, setting, { ...options, use });
}

export const alphaBeta: Definition<{
  lines: typeof lines;
  off: typeof off;
  depth: typeof DEPTH;
  cut: typeof cut;
  sacrifices: typeof sacrifices;
  threads: typeof threads;
  correction: typeof correction;
}> = {
  name: 'Alpha-beta',
  question: 'What is the value at this depth?',
  options: { lines, off, depth: DEPTH, cut, sacrifices, threads, correction },
  needs: 'leaves',
  concludes: 'value',
  hasDepths: true,
  start: (setting, options) =>
    deepen(setting, switchesWithout(options.off ?? [], options), options),
};

export const minimax: Definition<{ lines: typeof lines; depth: typeof DEPTH }> = {
  name: 'Minimax',
  question: 'What is the value at this depth, looking at everything?',
  options: { lines, depth: DEPTH },
  needs: 'leaves',
  concludes: 'value',
  hasDepths: true,
  isBaseline: true,
  start: (setting, options) =>
    deepen(setting, switchesWithout([...TECHNIQUES, 'cutoffs']), options),
};

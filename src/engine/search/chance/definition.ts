import { NO_MOVE } from '../../game/game';
import { INFINITE } from '../../game/score';
import { type Definition, DEPTH } from '../core/definition';
import type { Iteration, Setting } from '../core/search';
import { TextbookDeepening } from '../depth-first/deepening';
import type { Descent } from '../depth-first/textbook';
import { ChanceSearch } from './star1';

class ChanceDeepening extends TextbookDeepening {
  declare protected readonly search: ChanceSearch;

  constructor(setting: Setting, options: { cutoffs: boolean; depth?: number }) {
    const { game, effort, tracer } = setting;
    const search = new ChanceSearch(game, { cutoffs: options.cutoffs, effort, tracer });
    const values = game.whole?.values;
    if (values) search.range = [values[0], values[values.length - 1]];
    super(setting, { ...options, lines: 1 }, search);
  }

  /** Where chance moves first there is a value, but no move to choose. */
  protected override *searchTo(depth: number): Descent<Iteration> {
    const { game, effort } = this.setting;
    if (game.turn?.() !== 0) return yield* super.searchTo(depth);
    const score = yield* this.search.descend(depth, -INFINITE, INFINITE, 0, NO_MOVE, 0);
    return { depth, moves: [{ move: NO_MOVE, score, exact: true, line: [], nodes: effort.nodes }] };
  }
}

const define = (
  name: string,
  question: string,
  cutoffs: boolean,
): Definition<{ depth: typeof DEPTH }> => ({
  name,
  question,
  options: { depth: DEPTH },
  needs: 'leaves',
  concludes: 'value',
  hasDepths: true,
  isForChance: true,
  start: (setting, { depth }) => new ChanceDeepening(setting, { cutoffs, depth }),
});

export const expectimax = define('Expectimax', 'What is the value on average?', false);
export const star1 = define(
  'Star1',
  'What is the value on average, skipping what cannot matter?',
  true,
);

import { INFINITE } from '../../game/score';
import { SearchedChess } from '../alphabeta/chess';
import { alphaBeta } from '../alphabeta/definition';
import { ChessMoveSearch } from '../alphabeta/move-search';
import { switchesWithout } from '../alphabeta/techniques';
import type { DepthDefinition } from '../core/definition';
import { TableSearch } from '../depth-first/table-search';
import { MemorySearch } from './memory-search';
import { NullWindowPasses, type Pass } from './mtdf';

export interface PassPicture {
  kind: 'passes';
  depth: number;
  passes: Pass[];
}

const { lines, off, depth } = alphaBeta.options;
const options = { lines, off, depth };

const passesFrom = (
  name: string,
  question: string,
  guess?: number,
): DepthDefinition<typeof options, PassPicture> => ({
  name,
  question,
  options,
  needs: 'leaves',
  concludes: 'value',
  hasDepths: true,
  start(setting, given) {
    const { game, effort, tracer } = setting;
    const use = switchesWithout(given.off ?? []);
    const isChess = game instanceof SearchedChess;
    const search = isChess
      ? new ChessMoveSearch(game, setting, use)
      : game.table
        ? new TableSearch(game, game.table, effort, tracer)
        : new MemorySearch(game, { cutoffs: true, effort, tracer });
    const reorders = isChess && use.ordering;
    return new NullWindowPasses(setting, { ...given, guess, reorders }, search);
  },
  picture: (search) => ({
    kind: 'passes',
    depth: search.step,
    passes: search instanceof NullWindowPasses ? search.passes : [],
  }),
});

export const mtdf = passesFrom('MTD(f)', 'Is the value above or below this guess?');
export const sss = passesFrom('SSS*', 'How far must the ceiling on the value fall?', INFINITE);

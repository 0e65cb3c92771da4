import { Effort, LimitReached } from '../engine/game/effort';
import type { Probes } from '../engine/game/probes';
import { NONE, STATE, STEP } from '../engine/search/best-first/stored-tree';
import { BEST_FIRST, type BestFirstAlgorithm } from '../study/jobs/algorithms';
import { RulesGame, valueOf } from './rules-game';
import type { Options, Progress, Result, Rules } from './types';

export function searchBestFirst<Position, Move>(
  rules: Rules<Position, Move>,
  root: Position,
  algorithm: BestFirstAlgorithm,
  options: Options<Move> & { memory: number; uncertainty: number },
): Result<Move> {
  const { depth, nodes, memory, uncertainty, onStep } = options;
  const [game, effort] = [new RulesGame(rules, root), new Effort(nodes)];
  // Not every game allows a pass, so a pass is taken to cost the estimate's uncertainty.
  const probes: Probes = {
    value: () => game.evaluate(),
    valueAfterPass: () => game.evaluate() - uncertainty,
  };
  const { search } = BEST_FIRST[algorithm].start(
    { game, probes, effort, maxBytes: memory * 2 ** 20 },
    { rootAttacks: true, grain: uncertainty, longestLine: depth },
  );
  const stepNow = (): number => search.tree.get(STATE, STEP);
  const progress = (): Progress<Move> => {
    const { best, value } = search.standing();
    return {
      move: best === NONE ? null : game.rootMove(search.tree.moveOf(best)),
      value: value === null ? null : valueOf(value),
      step: stepNow(),
      nodes: effort.nodes,
    };
  };

  try {
    for (let steps = search.runToEnd(), told = 0; ;) {
      const { done, value } = steps.next();
      if (onStep && value !== 'busy' && stepNow() > told) {
        told = stepNow();
        onStep(progress());
      }
      if (done) return { ...progress(), outcome: value === 'cut-short' ? 'budget' : value };
    }
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return { ...progress(), outcome: 'budget' };
  }
}

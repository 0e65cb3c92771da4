// The evaluations of chess. The net's weights are fetched apart, so a host must prepare for a job that uses them.
import type { Evaluation } from '../../engine/chess/chess-game';
import type { Learned } from '../../engine/evaluation/net/learned';
import type { EvaluationId } from './engines';

let loaded: Learned | undefined;

export async function prepareEvaluation(id: EvaluationId | undefined): Promise<void> {
  if (id === 'learned') loaded ??= (await import('./learned')).learned;
}

/** Undefined for the handwritten one, which a game of chess has unless it is handed another. */
export function evaluationNamed(id: EvaluationId | undefined): Evaluation | undefined {
  if (id !== 'learned') return undefined;
  if (!loaded) throw new Error('The learned evaluation has not been loaded.');
  return loaded;
}

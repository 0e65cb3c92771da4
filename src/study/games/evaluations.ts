// The evaluations of chess. This module holds the net's weights, so the first screen must not import it.
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Evaluation } from '../../engine/chess/chess-game';
import { Evaluator } from '../../engine/evaluation/evaluator';
import { Learned } from '../../engine/evaluation/net/learned';
import { Net, type Weights } from '../../engine/evaluation/net/net';
import stored from '../../engine/evaluation/net/weights.json' with { type: 'json' };
import type { EvaluationId } from '../jobs/engines';

export const netWeights = (): Weights => ({
  centipawns: stored.centipawns,
  numbers: new Int16Array(Uint8Array.from(fromBase64(stored.numbers)).buffer),
});

/** What it keeps changes no score, so all searches of a thread share it. */
let made: Learned | undefined;
export const learned = (): Learned =>
  (made ??= new Learned(new Net(netWeights()), new Evaluator()));

/** Undefined for the handwritten one, which a game of chess has unless it is handed another. */
export const evaluationNamed = (id: EvaluationId | undefined): Evaluation | undefined =>
  id === 'learned' ? learned() : undefined;

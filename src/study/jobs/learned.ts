// The learned evaluation, with its weights.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { Evaluator } from '../../engine/evaluation/evaluator';
import { Learned } from '../../engine/evaluation/net/learned';
import { Net, type Weights } from '../../engine/evaluation/net/net';
import stored from '../../engine/evaluation/net/weights.json' with { type: 'json' };

export const WEIGHTS: Weights = {
  centipawns: stored.centipawns,
  numbers: new Int16Array(Uint8Array.from(fromBase64(stored.numbers)).buffer),
};

/** What it keeps changes no score, so all searches of a thread share it. */
export const learned = new Learned(new Net(WEIGHTS), new Evaluator());

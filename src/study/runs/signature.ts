// Each search signs its rows, so that rows from before and after a change to it are never mixed.
import { type Algorithm, ALGORITHMS } from '../../engine/search/algorithms';
import { type Job, plainSettings } from '../jobs/job';
import { hashOf } from '../stats/hash';
import type { EngineId } from './contestant';
import type { Finding } from './search-host';

/** A middlegame, an ending in which probes are cheap, and a mate in four. */
const POSITIONS = [
  'r1b1r1k1/1pp1n1pp/p1pb1p2/5P2/4P3/1NN5/PPP3PP/R1B2RK1 b - - 0 12',
  '5b2/2N4p/2n5/P3P3/2p1K2k/7P/4N3/8 w - - 1 40',
  'r6k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1',
];
const NODES = 20_000;

/** Version 0.1 gave one signature to all searches. Each keeps it while its fingerprint is this one. */
const FIRST_SIGNATURE = 12414;
const FIRST_FINGERPRINTS: Partial<Record<Algorithm, number>> = {
  alphabeta: 169270054,
  minimax: 752525070,
  bstar: 102063602,
  pbstar: 458799532,
  conspiracy: 368832069,
  proof: 53421856,
  pn2: 43377648,
  dfpn: 375599887,
  minmax: 710599962,
};

/** A hash of what the search does on fixed positions. */
export async function fingerprintOf(
  algorithm: Algorithm,
  search: (job: Job) => Promise<Finding>,
): Promise<number> {
  const findings = [];
  for (const fen of POSITIONS) {
    const job = { ...plainSettings(algorithm, { nodes: NODES }), fen, moves: [], pinned: [] };
    const { result, moments } = await search(job);
    const { step, nodes, numbers } = moments.at(-1) ?? {};
    findings.push([step, nodes, numbers, result?.depth, result?.line, result?.score]);
  }
  return hashOf(JSON.stringify(findings)) % 1e9;
}

export async function signatureOf(
  algorithm: Algorithm,
  search: (job: Job) => Promise<Finding>,
): Promise<Pick<EngineId, 'signature' | 'search'>> {
  const fingerprint = await fingerprintOf(algorithm, search);
  return fingerprint === FIRST_FINGERPRINTS[algorithm]
    ? { signature: FIRST_SIGNATURE }
    : { signature: fingerprint, search: ALGORITHMS[algorithm].name };
}

// `npm run fit:errors`: how far a deeper search moves a leaf's value, by the leaf's class. BPIP and
// meta-greedy search read the result. The leaves lie one and two plies below the built-in positions.
import { writeFileSync } from 'node:fs';
import { median } from 'simple-statistics';
import { Effort } from '../../src/engine/game/effort';
import { MAX_MOVES, movesIn, probesFor } from '../../src/engine/game/game';
import { seededRandom } from '../../src/engine/game/random';
import { isMate, NO_SCORE } from '../../src/engine/game/score';
import {
  classOf,
  FAR,
  OFFSETS,
  THREAT_KINDS,
  threatKind,
} from '../../src/engine/search/best-first/uncertain';
import { plainSettings } from '../../src/study/jobs/job';
import { positionIn, runOf } from '../../src/study/jobs/run';
import { parsePosition } from '../../src/study/notation/epd';
import { unwrap } from '../../src/study/notation/parsed';
import { SETS } from '../../src/study/sets/sets';

const FILE = 'src/engine/search/best-first/errors.json';
const POSITIONS = { middlegames: 150, endgames: 30, tactics: 60, mates: 20 };
const [PROBE, DEEPER] = [1, 5];
/** Beyond this many centipawns the game is decided, and errors no longer matter. */
const DECIDED = 1000;
/** A class with few leaves leans on all those with its own kind of threat, as if they were so many. */
const PRIOR = 40;

const random = seededRandom(21);
const counts = Array.from({ length: THREAT_KINDS ** 2 }, () => OFFSETS.map(() => 0));
const clamp = (value: number): number => Math.max(-DECIDED, Math.min(DECIDED, value));

function leavesOf(fen: string, moves: string[]) {
  const job = {
    ...plainSettings('alphabeta', { lines: MAX_MOVES, depth: DEEPER }),
    fen,
    moves,
    pinned: [],
  };
  const position = positionIn(job);
  const game = position.open();
  const probes = probesFor(game, PROBE, new Effort(), 'pruned');
  if (movesIn(game).length === 0 || position.ending) return [];
  const run = runOf(job, {});
  run.advance();
  return (run.search.iteration?.moves ?? []).flatMap(({ move, score }) => {
    game.play(move);
    const real = game.terminalScore(1) === NO_SCORE ? -probes.value(1) : null;
    const leaf = real === null || isMate(real) ? [] : [{ real, kind: threatKind(probes, real, 1) }];
    game.undo();
    return leaf.map((own) => ({ ...own, deep: score, uci: position.writeLine([move])[0] }));
  });
}

/** An error is shared between the two spikes beside it. */
function count(leaves: ReturnType<typeof leavesOf>, before: number): void {
  if (leaves.length === 0) return;
  const errors = leaves.map(({ deep, real }) => clamp(deep) - clamp(real));
  // What all siblings share is their parent's error. Counted in each, it would be counted many times.
  const shared = leaves.length > 3 ? median(errors) : 0;
  leaves.forEach(({ kind }, i) => {
    const error = errors[i] - shared;
    const places = OFFSETS.map((offset) => (Math.abs(offset) === FAR ? clamp(offset) : offset));
    const above = Math.max(
      1,
      places.findIndex((place) => place >= clamp(error)),
    );
    const share = (places[above] - clamp(error)) / (places[above] - places[above - 1]);
    counts[classOf(kind, before)][above - 1] += share;
    counts[classOf(kind, before)][above] += 1 - share;
  });
}

for (const [set, size] of Object.entries(POSITIONS)) {
  for (const line of (await SETS[set as keyof typeof POSITIONS].load()).slice(0, size)) {
    const { fen } = unwrap(parsePosition(line));
    const leaves = leavesOf(fen, []);
    count(leaves, 0);
    // Threats are rare, so one move of each kind is followed.
    for (let kind = 1; kind < THREAT_KINDS; kind++) {
      const alike = leaves.filter((leaf) => leaf.kind === kind);
      if (alike.length > 0) count(leavesOf(fen, [alike[random.below(alike.length)].uci]), kind);
    }
  }
}

const total = (row: number[]): number => row.reduce((a, b) => a + b);
const chances = counts.map((row, at) => {
  const kin = counts.filter((_, other) => (other - at) % THREAT_KINDS === 0);
  const prior = OFFSETS.map((_, i) => total(kin.map((own) => own[i])));
  const mixed = row.map((own, i) => own + (PRIOR * prior[i]) / total(prior));
  const parts = mixed.map((own) => Math.round((1e4 * own) / total(mixed)));
  parts[OFFSETS.indexOf(0)] += 1e4 - total(parts);
  return parts.map((part) => part / 1e4);
});
writeFileSync(FILE, `[\n${chances.map((row) => `  [${row.join(', ')}]`).join(',\n')}\n]\n`);
console.log(`${Math.round(total(counts.map(total)))} leaves were measured, for ${FILE}.`);

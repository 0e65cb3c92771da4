/*
 * Newborn's unsynchronised deepening (1988). Every processor makes the first depths, to sort the root's
 * moves. Each then deepens its own share of them, with its own table, and never waits. It is told the
 * best scores that others find, and asks of its own moves only whether they come near.
 *
 * Departure: Newborn played when time ran out. Here a depth is complete once every processor has made
 * it, and one whose bound leaves the best move in doubt must make it again.
 */
import { INFINITE } from '../../game/score';
import { MAX_DEPTH } from '../core/definition';
import type { RootMove } from '../core/search';
import { type Choice, choiceAt, Soloist, type Start } from './method';

const DEPTHS_IN_COMMON = 2;
/** In centipawns: how far the best score is expected to fall, at most, from one depth to the next. */
const MARGIN = 25;

type Lead = Choice & { by: number };

export const unsynchronised: Start = (job) => {
  const { machine, problem } = job;
  const processors = machine.processors.slice(0, job.moves.length);
  /** By depth: the best exact score, as made and as the others have heard it. */
  const leads: (Lead | undefined)[] = [];
  const heard: typeof leads = [];
  /** By processor: its share, and the most that this is worth at the last depth. */
  const shares: number[][] = [];
  const bounds = processors.map((): number | undefined => undefined);

  function search(id: number, depth: number, floor?: number): void {
    const lead = heard.slice(0, depth + 1).findLast(Boolean);
    const isOwn = !lead || lead.by === id || depth <= DEPTHS_IN_COMMON;
    const { root } = soloists[id];
    root.floor = floor ?? (isOwn ? -INFINITE : lead.score - (lead.depth < depth ? MARGIN : 0));
    const share = depth > DEPTHS_IN_COMMON ? shares[id] : job.moves;
    soloists[id].search(depth, (queue) => queue.filter(({ move }) => share.includes(move)));
  }

  function announce(id: number, best: RootMove, depth: number): void {
    if (!best.exact || best.score <= (leads[depth]?.score ?? -INFINITE)) return;
    const lead = (leads[depth] = { ...best, depth, by: depth > DEPTHS_IN_COMMON ? id : 0 });
    if (depth === leads.length - 1) machine.timeline?.noteBest(best.move, depth);
    if (processors.length === 1) heard[depth] = lead;
    else machine.send(() => (heard[depth] = lead));
  }

  function settle(): void {
    const best = leads[problem.depth]?.score ?? -INFINITE;
    if (bounds.includes(undefined)) return;
    const doubtful = [...bounds.keys()].filter((id) => (bounds[id] ?? best) > best);
    if (doubtful.length === 0) job.goesOnAfter(problem.depth);
    for (const id of doubtful) {
      bounds[id] = undefined;
      machine.send(() => search(id, problem.depth, best));
    }
  }

  const soloists = processors.map((processor, id) => {
    const strand = job.newStrand(job.newMemory());
    return new Soloist(processor, strand, job.newRoot(), (moves, depth) => {
      if (depth === DEPTHS_IN_COMMON)
        shares[id] = moves.flatMap(({ move }, i) => (i % processors.length === id ? move : []));
      if (depth <= problem.depth) announce(id, moves[0], depth);
      if (depth === problem.depth) {
        bounds[id] = Math.max(...moves.map(({ score }) => score));
        settle();
      }
      if (depth < MAX_DEPTH) search(id, depth + 1);
    });
  });
  for (const { id } of processors) search(id, 1);
  return () => leads.findLast(Boolean) ?? choiceAt(soloists[0].root);
};

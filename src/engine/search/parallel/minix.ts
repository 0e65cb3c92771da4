/*
 * Schaeffer's Minix beside Phoenix. Phoenix is the usual search. Minix is the same search with an
 * evaluation that only counts material, so its nodes are cheaper and its trees smaller. It searches
 * Phoenix's move, and all the others, at least two plies deeper. If another is a pawn better, it vetoes
 * a move that loses material, or else offers the win. Phoenix obeys until it has looked as deep itself.
 */
import type { Board } from '../../chess/board';
import type { Evaluation } from '../../chess/chess-game';
import { EXCHANGE_VALUE, KING, PAWN } from '../../chess/piece';
import { MAX_DEPTH } from '../core/definition';
import type { RootMove } from '../core/search';
import { type Choice, choiceAt, Soloist, type Start } from './method';

/** As `npm run bench -- parallel` measures it, in nodes of the usual search. */
export const MINIX_NODE_TIME = 0.6;
const PLIES_DEEPER = 2;

export const MATERIAL: Evaluation = {
  name: 'handwritten',
  evaluate(board: Board): number {
    let sum = 0;
    for (let type = PAWN; type < KING; type++)
      sum +=
        EXCHANGE_VALUE[type] * (board.count(board.side, type) - board.count(board.side ^ 1, type));
    return sum;
  },
  dangerTo: () => 0,
  uncached: () => MATERIAL,
};

interface Advice extends Choice {
  kind: 'veto' | 'win';
  /** Phoenix's move, in place of which it would play its own. */
  against: number;
}

export const minixPair: Start = (job) => {
  const { machine, problem } = job;
  const material = MATERIAL.evaluate(problem.board());
  const given: Advice[] = [];
  const standingAt = (depth: number): Advice[] => given.filter((own) => own.depth > depth);
  const allows = (advice: Advice, move: number): boolean =>
    advice.kind === 'win' ? move === advice.move : move !== advice.against;

  /** The latest advice counts most, and some move is always left. */
  function think(depth: number): void {
    const obey = (queue: RootMove[], advice: Advice): RootMove[] => {
      const left = queue.filter(({ move }) => allows(advice, move));
      return left.length > 0 ? left : queue;
    };
    phoenix.search(depth, (queue) => standingAt(depth).reduceRight(obey, queue));
  }

  /** Phoenix's latest move, and the last that Minix has finished with. */
  let proposal: Choice | undefined;
  let checked: { move: number; depth: number; isSound: boolean } | undefined;
  let isChecking = false;

  /** The same move is checked deeper and deeper. The search ends when Phoenix's move at the last depth has been. */
  function check(isFresh = false): void {
    if (!proposal) return;
    const done = checked?.move === proposal.move ? checked : undefined;
    const wanted = Math.max(proposal.depth + PLIES_DEEPER, (checked?.depth ?? 0) + Number(!!done));
    const depth = Math.min(wanted, problem.depth + PLIES_DEEPER, MAX_DEPTH);
    isChecking = done?.depth !== depth;
    minix.root.pinned = [proposal.move];
    if (isChecking) minix.search(depth);
    else
      machine.isHalted = proposal.depth === problem.depth && (isFresh || (done?.isSound ?? false));
  }

  function advise(moves: RootMove[], depth: number): void {
    const [best] = moves;
    const own = moves.find(({ move }) => minix.root.pinned.includes(move)) ?? best;
    const isSound = best.score - own.score < EXCHANGE_VALUE[PAWN];
    checked = { move: own.move, depth, isSound };
    if (!isSound) {
      const kind = own.score < material ? 'veto' : 'win';
      machine.timeline?.mark(kind, [kind === 'veto' ? own.move : best.move], depth);
      machine.send(() => {
        given.push({ ...best, depth, kind, against: own.move });
        const { root } = phoenix;
        if (depth > root.depth && root.bestSoFar().move === own.move) think(root.depth);
      });
    }
    check();
  }

  function propose([best]: RootMove[], depth: number): void {
    machine.timeline?.mark('depth', [], depth);
    machine.send(() => {
      proposal = { ...best, depth };
      if (!isChecking || depth === problem.depth) check(true);
    });
    if (depth < problem.depth) think(depth + 1);
  }

  const [first, second] = machine.processors;
  const phoenix = new Soloist(first, job.newStrand(job.newMemory()), job.newMainRoot(), propose);
  const minix = new Soloist(
    second,
    job.newStrand(job.newMemory(), MATERIAL),
    job.newRoot(),
    advise,
  );
  think(1);

  return () => {
    const own = choiceAt(phoenix.root);
    const standing = standingAt(own.depth);
    const broken = standing.findLast((advice) => !allows(advice, own.move));
    const advice = standing.at(-1)?.kind;
    return broken ? { ...own, move: broken.move, line: broken.line, advice } : { ...own, advice };
  };
};

/*
 * Schaeffer's Minix beside Phoenix. Phoenix is the usual search. Minix is the same search with an
 * evaluation that only counts material, so its nodes are cheaper and its trees smaller. It searches
 * Phoenix's move, and all the others, at least two plies deeper. If another is a pawn better, it vetoes
 * a move that loses material, or else offers the win. Phoenix obeys until it has looked as deep itself.
 */
import type { Board } from '../../chess/board';
import type { Evaluation } from '../../chess/chess-game';
import { EXCHANGE_VALUE, KING, PAWN } from '../../chess/piece';
import { SearchMemory } from '../alphabeta/search-memory';
import { MAX_DEPTH } from '../core/definition';
import type { RootMove } from '../core/search';
import { type Choice, choiceAt, Soloist, type Start } from './method';

/** As `npm run bench -- parallel` measures it, in nodes of the usual search. */
export const MINIX_NODE_TIME = 0.5;
const PLIES_DEEPER = 2;

export const MATERIAL: Evaluation = {
  evaluate(board: Board): number {
    let sum = 0;
    for (let type = PAWN; type < KING; type++)
      sum += EXCHANGE_VALUE[type] * (board.count(board.side, type) - board.count(board.side ^ 1, type));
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

  let proposal: Choice | undefined;
  let isChecking = false;
  function check(): void {
    if (!proposal) return;
    const { root } = minix;
    // A new move is checked at the depth reached. The same move is checked deeper.
    const least = root.depth + Number(root.pinned.includes(proposal.move));
    const depth = Math.max(least, proposal.depth + PLIES_DEEPER);
    isChecking = depth <= MAX_DEPTH;
    root.pinned = [proposal.move];
    if (isChecking) minix.search(depth);
  }

  function advise(moves: RootMove[], depth: number): void {
    const [best] = moves;
    const own = moves.find(({ move }) => minix.root.pinned.includes(move)) ?? best;
    if (best.score - own.score < EXCHANGE_VALUE[PAWN]) return;
    const kind = own.score < material ? 'veto' : 'win';
    machine.timeline?.mark(kind, [kind === 'veto' ? own.move : best.move], depth);
    machine.send(() => {
      given.push({ ...best, depth, kind, against: own.move });
      const { root } = phoenix;
      if (depth > root.depth && root.bestSoFar().move === own.move) think(root.depth);
    });
  }

  const [first, second] = machine.processors;
  const phoenix = new Soloist(first, job.newStrand(new SearchMemory()), job.newMainRoot(), (moves, depth) => {
    machine.send(() => {
      proposal = { ...moves[0], depth };
      if (!isChecking) check();
    });
    if (job.goesOnAfter(depth)) think(depth + 1);
  });
  const minix = new Soloist(second, job.newStrand(new SearchMemory(), MATERIAL), job.newRoot(), (moves, depth) => {
    advise(moves, depth);
    check();
  });
  think(1);

  return () => {
    const own = choiceAt(phoenix.root);
    const standing = standingAt(own.depth);
    const broken = standing.findLast((advice) => !allows(advice, own.move));
    const advice = standing.at(-1)?.kind;
    return broken ? { ...own, move: broken.move, line: broken.line, advice } : { ...own, advice };
  };
};

// Every way of using simulated processors, and a simulation of one. A key is the name for `--method`.
import { type Memory, memoryWith } from '../alphabeta/search-memory';
import { planHelp } from '../alphabeta/threads';
import type { ChessStrand } from './chess-strand';
import { Machine } from './machine';
import { type Choice, choiceAt, Job, type Problem, Soloist, type Start } from './method';
import { MINIX_NODE_TIME, minixPair } from './minix';
import { type Sharing, Splitting } from './splitting';
import { SpreadTable } from './spread-table';
import type { Timeline } from './timeline';
import { unsynchronised } from './unsynchronised';

export const MAX_PROCESSORS = 256;
/** A move that is searched one ply deep takes about as long as the messages about it. */
const LEAST_SPLIT_DEPTH = 2;

function sharedMemory(job: Job): () => Memory {
  const memory = job.newMemory();
  return () => memory;
}

function spreadMemory({ machine }: Job): (processor: number) => Memory {
  const table = new SpreadTable(machine);
  const own: Memory[] = [];
  return (processor) => (own[processor] ??= memoryWith(table));
}

const splitting =
  (sharing: Sharing, makeMemory: typeof spreadMemory = sharedMemory): Start =>
  (job) => {
    const memoryOf = makeMemory(job);
    const spare = new Map<Memory, ChessStrand[]>();
    const take = (processor: number): ChessStrand => {
      const memory = memoryOf(processor);
      if (!spare.has(memory)) spare.set(memory, []);
      return spare.get(memory)?.pop() ?? job.newStrand(memory);
    };
    const release = (strand: ChessStrand) => void spare.get(strand.resources.memory)?.push(strand);
    const root = job.newMainRoot();
    const deepen = (strand: ChessStrand): ChessStrand => {
      root.begin(root.depth + 1);
      strand.searchRoot(root);
      return strand;
    };
    new Splitting(job.machine, { take, release }, sharing, LEAST_SPLIT_DEPTH).start(
      deepen(take(0)),
      (strand) => job.goesOnAfter(root.end().depth) && Boolean(deepen(strand)),
    );
    return () => choiceAt(root);
  };

/** As real threads do it. The first processor's result is the one that counts. */
const lazy: Start = (job) => {
  const { table } = job.newMemory();
  const [first, ...others] = job.machine.processors;
  const root = job.newMainRoot();
  const main = new Soloist(first, job.newStrand(memoryWith(table)), root, (_, depth) => {
    if (job.goesOnAfter(depth)) main.search(depth + 1);
  });
  main.search(1);
  for (const processor of others) {
    const help = () =>
      helper.search(...planHelp(helper.root, processor.id, root.depth, root.iteration?.moves[0]));
    const strand = job.newStrand(memoryWith(table, true));
    const helper: Soloist = new Soloist(processor, strand, job.newRoot(), help);
    processor.wait(1, help);
  }
  return () => choiceAt(root);
};

interface MethodInfo {
  name: string;
  /** One line on how it works. */
  purpose: string;
  start: Start;
  /** Of a method that splits nodes, and so can search any tree. */
  sharing?: Sharing;
  /** Of a method that has its own processors, whatever number is asked for. */
  nodeTimes?: number[];
}

const splits = (sharing: Sharing, makeMemory?: typeof spreadMemory) => ({
  sharing,
  start: splitting(sharing, makeMemory),
});

const LIST = {
  pvsplit: {
    name: 'PVSplit',
    purpose: 'Shares out the moves along the principal variation, a whole move to each processor.',
    ...splits({}),
  },
  epvs: {
    name: 'EPVS',
    purpose: 'As PVSplit, but when one is idle all stop, and share each unfinished move.',
    ...splits({ restarts: true }),
  },
  waycool: {
    name: 'Waycool',
    purpose: 'Teams divide into smaller teams, and the table is spread over the processors.',
    ...splits({ teams: (processors) => Math.ceil(Math.sqrt(processors)) }, spreadMemory),
  },
  unsynchronised: {
    name: 'Unsynchronised',
    purpose: 'Each deepens its own share of the root’s moves, and never waits.',
    start: unsynchronised,
  },
  ybw: {
    name: 'Young Brothers Wait',
    purpose: 'An idle processor helps at any node whose first move is done.',
    ...splits({ roams: true }),
  },
  lazy: {
    name: 'Lazy SMP',
    purpose: 'All search the whole position, and share only the table.',
    start: lazy,
  },
  minix: {
    name: 'Minix beside Phoenix',
    purpose: 'A second processor counts only material, and checks the move two plies deeper.',
    start: minixPair,
    nodeTimes: [1, MINIX_NODE_TIME],
  },
} satisfies Record<string, MethodInfo>;

export type Method = keyof typeof LIST;
export const METHODS: Record<Method, MethodInfo> = LIST;
export const METHOD_IDS = Object.keys(LIST) as Method[];

export interface Hardware {
  method: Method;
  processors: number;
  /** What one takes, in nodes. */
  message: number;
}

/** Times are in nodes of one processor. `worked` and `waited` are summed over the processors. */
export interface Outcome extends Choice {
  time: number;
  nodes: number;
  worked: number;
  waited: number;
}

export class Simulation {
  private readonly job: Job;
  private readonly choice: () => Choice;

  constructor(problem: Problem, { method, processors, message }: Hardware, timeline?: Timeline) {
    const { start, nodeTimes = Array<number>(processors).fill(1) } = METHODS[method];
    this.job = new Job(problem, new Machine(nodeTimes, message, timeline));
    this.choice = start(this.job);
  }

  get nodes(): number {
    return this.job.effort.nodes;
  }

  /** Lets so many events happen. Null until it reaches its depth or `deadline`. */
  advance(events = Infinity, deadline = Infinity): Outcome | null {
    const { machine } = this.job;
    if (machine.run(events, deadline)) return null;
    const { move, score, line, depth, advice } = this.choice();
    const sum = (kind: 'worked' | 'waited'): number =>
      machine.processors.reduce((total, processor) => total + processor[kind], 0);
    return {
      ...{ move, score, line, depth, advice },
      ...{ time: machine.now, nodes: this.nodes, worked: sum('worked'), waited: sum('waited') },
    };
  }
}

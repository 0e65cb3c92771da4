// Grows a book, with its leaves searched side by side.
import { WHITE } from '../../engine/chess/piece';
import { MAX_MOVES } from '../../engine/game/game';
import { DEFAULT_ALGORITHM } from '../../engine/search/algorithms';
import { positionKey } from '../notation/fen';
import { boardOf, gameOverReason, stepsOf } from '../notation/line';
import { sideScore } from '../notation/score';
import type { Entry } from '../reader/records';
import type { Searcher } from '../runs/searcher';
import { RESULTS } from '../sets/choose-positions';
import type { ChessBook, Growth } from './chess-book';

/** Leaves chosen at once. It does not follow the number of workers, so that they never change the book. */
const ROUND = 8;

export interface PlayedLine {
  /** From the book's first position on. */
  fens: string[];
  result: (typeof RESULTS)[number];
}

/** Null for a game that has no result, or that does not pass through the book's first position. */
export function lineOfGame({ graph }: ChessBook, { start, moves, game }: Entry): PlayedLine | null {
  const fens = [start, ...stepsOf(start, moves).map(({ fen }) => fen)];
  // A game may have been played on past a draw that nobody claimed.
  const over = fens.findIndex((fen) => gameOverReason(boardOf({ fen, moves: [] })));
  if (over >= 0) fens.length = over + 1;
  const from = fens.map(positionKey).indexOf(graph.root.key);
  const result = RESULTS.find((own) => own === game?.tags.Result);
  return from >= 0 && from < fens.length - 1 && result ? { fens: fens.slice(from), result } : null;
}

export class BookGrower {
  constructor(
    private readonly book: ChessBook,
    private readonly searchers: Searcher[],
    /** Called before the book changes. */
    private readonly save: (growth: Growth) => Promise<void> | void,
  ) {}

  /** Whole rounds, until so many positions are expanded. If it must stop short, it returns why. */
  async growTo(size: number): Promise<string | null> {
    const { graph, settings } = this.book;
    while (graph.inner.length < size) {
      const bestOnly = settings.method === 'buro';
      const leaves = graph.nextLeaves(ROUND, bestOnly ? Infinity : settings.omega);
      if (leaves.length === 0)
        return `The book can grow no further, since ${bestOnly ? 'its best line ends' : 'all of its lines end'} in a mate, a draw or a game’s result.`;
      await this.grow({
        expanded: await this.expand(leaves.map(({ key }) => this.book.fenOf(key))),
      });
    }
    return null;
  }

  /** Every position of the game is expanded, so each has its best deviation. False if it was known already. */
  async learn({ fens, result }: PlayedLine): Promise<boolean> {
    const { nodes } = this.book.graph;
    const isNew = (fen: string): boolean =>
      !nodes.get(positionKey(fen))?.moves.length && !gameOverReason(boardOf({ fen, moves: [] }));
    const keys = fens.map(positionKey);
    const unknown = fens.slice(0, -1).filter((fen, i) => keys.indexOf(keys[i]) === i && isNew(fen));
    const [key, last] = [keys[keys.length - 1], fens[fens.length - 1]];
    if (unknown.length === 0 && (!isNew(last) || nodes.get(key)?.solved)) return false;
    await this.grow({ expanded: await this.expand(unknown), ended: { key, result } });
    return true;
  }

  private async grow(growth: Growth): Promise<void> {
    await this.save(growth);
    this.book.add(growth);
    this.book.graph.backUp();
  }

  private async expand(fens: string[]): Promise<Growth['expanded']> {
    const expanded: Growth['expanded'] = [];
    let next = 0;
    const work = async (searcher: Searcher): Promise<void> => {
      for (let at = next++; at < fens.length; at = next++) {
        const fen = fens[at];
        const { depths } = await searcher.search({
          fen,
          moves: [],
          pinned: [],
          off: [],
          algorithm: DEFAULT_ALGORITHM,
          lines: MAX_MOVES,
          depth: this.book.settings.depth,
        });
        const { moves } = depths[depths.length - 1];
        expanded[at] = {
          key: positionKey(fen),
          moves: moves.map(({ move }) => move),
          scores: moves.map(({ score }) => sideScore(score, WHITE)),
        };
      }
    };
    await Promise.all(this.searchers.map(work));
    return expanded;
  }
}

type GameCounts = Record<'learnt' | 'known' | 'unusable', number>;

export const describeLearning = ({ learnt, known, unusable }: GameCounts): string =>
  `Games learnt: ${learnt}. Known already: ${known}. Unreadable, without a result, or from another position: ${unusable}.`;

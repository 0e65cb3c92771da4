// Positions drawn from the table of KRBKR, with what each rule and each search plays in them.
import type { Board } from '../../engine/chess/board';
import { legalMoves } from '../../engine/chess/movegen';
import { BLACK, WHITE } from '../../engine/chess/piece';
import { DRAWN, ILLEGAL, isWin, pliesOf } from '../../engine/databases/endgames/entry';
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import { seededRandom } from '../../engine/game/random';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { rankMoves } from '../endgames/look-up';
import { fenWith } from '../endgames/table-view';
import { type Job, plainSettings, usualSettings } from '../jobs/job';
import { JobRun } from '../jobs/run';
import { boardOf } from '../notation/line';
import { makeUci } from '../notation/moves';
import { moveByRule } from './follow';
import { RULES } from './rules';
import {
  type AdviceCase,
  ADVICE_ENDING,
  ENGINE_NODES,
  type Group,
  GROUPS,
  LONG_WIN,
} from './scores';

/** Neighbours lie in one block of the table, so trying several costs no more than trying one. */
const NEIGHBOURS = 16;

const FITS: Record<Group, (entry: number) => boolean> = {
  short: (entry) => isWin(entry) && pliesOf(entry) < 2 * LONG_WIN,
  long: (entry) => isWin(entry) && pliesOf(entry) > 2 * LONG_WIN,
  draws: (entry) => entry === DRAWN,
};

/** Null unless it is a fair test: there must be a choice, nothing to take at once, and in a draw a real risk. */
function caseAt(tablebase: Tablebase, board: Board, group: Group): AdviceCase['moves'] | null {
  const legal = legalMoves(board);
  if (legal.length < 2 || legal.some((move) => board.victimOf(move) !== 0)) return null;
  const moves = rankMoves(tablebase, board);
  const losing = moves.filter(({ result }) => result === 'loss').length;
  return group === 'draws' && 2 * losing < moves.length ? null : moves;
}

/** The order of moves changes no score, and saves most of the time. */
const BEYOND_PLAIN = TECHNIQUES.filter((own) => !['ordering', 'killers', 'history'].includes(own));

let memory: SearchMemory | undefined;

function searched(job: Job): string {
  (memory ??= new SearchMemory()).clear();
  return new JobRun(job, { memory }).advance({}).result?.bestMove ?? '';
}

/** The same number and seed give the same case. The learned evaluation must be loaded. Throws `MissingTable`. */
export function adviceCase(tablebase: Tablebase, number: number, seed: number): AdviceCase {
  const table = tablebase.tableOf(ADVICE_ENDING);
  const { indexing } = table;
  const random = seededRandom(1_000_003 * seed + number);
  const group = (Object.keys(GROUPS) as Group[])[number % 3];
  const side = group === 'draws' ? BLACK : WHITE;
  const squares = new Int32Array(indexing.men.length);
  for (let [tried, first] = [0, 0]; ; tried++) {
    if (tried % NEIGHBOURS === 0) first = 4096 * random.below(indexing.sideSize / 4096);
    const index = first + random.below(4096);
    const entry = table.entry(side * indexing.sideSize + index);
    if (entry === ILLEGAL || !FITS[group](entry)) continue;
    indexing.place(index, squares);
    const position = { fen: fenWith(indexing.men, squares, side), moves: [], pinned: [] };
    const board = boardOf(position);
    const moves = caseAt(tablebase, board, group);
    if (!moves) continue;
    const byRule = RULES[GROUPS[group].role].flatMap((rule) => {
      const move = moveByRule(board, rule);
      return move === undefined ? [] : [[rule.id, makeUci(move)] as const];
    });
    return {
      ...{ fen: position.fen, group, moves },
      byRule: Object.fromEntries(byRule),
      unadvised: makeUci(legalMoves(board)[0]),
      plain: searched({ ...plainSettings(), ...position, depth: 4, off: BEYOND_PLAIN }),
      engine: searched({ ...usualSettings(), ...position, nodes: ENGINE_NODES }),
    };
  }
}

// Moving about a reviewed game.
import { type JudgedMove, type MarkedMove, MARKS } from '../../../../study/review/review';
import type { AnalyseView } from '../../../../study/views/analyse-link';
import { goToLine } from '../state/actions';
import { useAnalyse } from '../state/store';
import { useReview } from './store';

/** The ply of the move that the review speaks of, and how much of the view's line is the game's. */
export function placeIn({ moves, ply, ahead, retry }: AnalyseView, mainLine: string[]) {
  const spoken = ply + Number(Boolean(ahead ?? retry) && ply < moves.length);
  const leaves = moves.slice(0, spoken).findIndex((move, i) => move !== mainLine[i]);
  return leaves < 0 ? { ply: spoken, isInGame: true } : { ply: leaves, isInGame: false };
}

const mainLine = (): string[] => useReview.getState().steps.map(({ uci }) => uci);

/** Shows the position after so many plies of the game. */
export const goToMove = (ply: number, more?: Partial<AnalyseView>): void =>
  goToLine(mainLine().slice(0, ply), more);

/** One side's exercises. An inaccuracy may be a matter of taste, so those serve only if there is nothing worse. */
export function exercisesFor(side: number): MarkedMove[] {
  const own = useReview.getState().marked.filter((move) => move.side === side);
  const grave = own.filter(({ mark }) => mark !== MARKS[0]);
  return grave.length > 0 ? grave : own;
}

/** Of the whole game, or among one side's exercises. */
export function mistakeNext(way: 1 | -1, side?: number): MarkedMove | undefined {
  const { ply } = placeIn(useAnalyse.getState().view, mainLine());
  const own = side === undefined ? useReview.getState().marked : exercisesFor(side);
  return way > 0 ? own.find((move) => move.ply > ply) : own.findLast((move) => move.ply < ply);
}

/** On a phone the move's panel may be out of sight. */
export function goToReviewOf(ply: number): void {
  goToMove(ply);
  if (matchMedia('(max-width: 720px)').matches)
    document.querySelector('[data-area=move]')?.scrollIntoView();
}

export function goToMistake(way: 1 | -1): void {
  const move = mistakeNext(way);
  if (move) goToMove(move.ply);
}

/** Goes round one side's moves of one kind. */
export function goToNextOf(moves: MarkedMove[]): void {
  const { ply } = placeIn(useAnalyse.getState().view, mainLine());
  goToReviewOf((moves.find((move) => move.ply > ply) ?? moves[0]).ply);
}

/** Shows a line of the review's on the board, from the position before the move. */
export function showLine({ ply, losses }: JudgedMove, line: string[]): void {
  goToMove(ply - 1, {
    ahead: true,
    selection: line.length > 0 ? { depth: losses.length, line } : null,
  });
}

/** The exercise is one entry in the history, so that Back returns to the review. */
export function tryAgain({ ply, side }: JudgedMove): void {
  const history = useAnalyse.getState().view.retry ? undefined : 'push';
  goToLine(mainLine().slice(0, ply - 1), { retry: true, flipped: side === 1 }, history);
}

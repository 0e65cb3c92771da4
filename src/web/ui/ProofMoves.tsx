import { attacksAfter, type FlatProof, proofMovesAfter } from '../../study/jobs/flat-proof';
import type { Result } from '../../study/jobs/reports';
import { boardOf, gameOverReason, stepsOf } from '../../study/notation/line';
import { SIDE_NAMES } from '../../study/notation/names';
import { makeScoreText } from '../../study/notation/score';

interface Props {
  proof: FlatProof;
  result: Result;
  line: string[];
  /** Whether the user plays the defender. */
  defending?: boolean;
  onChoose: (line: string[]) => void;
}

/** The moves that a proof has after a line, or what stands at its end. */
export function ProofMoves({ proof, result, line, defending, onChoose }: Props) {
  const fen = stepsOf(result.fen, line).at(-1)?.fen ?? result.fen;
  const board = boardOf({ fen, moves: [] });
  const [moves, attacks, mover] = [
    proofMovesAfter(proof, line),
    attacksAfter(result, line),
    SIDE_NAMES[board.side],
  ];
  const { target } = result;

  let says = attacks ? `${mover}’s move in the proof:` : `Every defence that ${mover} has:`;
  if (!moves) says = 'The chosen line is not part of the proof.';
  else if (moves.length === 0 && target && gameOverReason(board) !== 'checkmate')
    says = `The goal is reached: ${attacks ? '' : `whatever ${mover} plays, and `}with the captures and checks played out, our evaluation is ${makeScoreText(target)} or beyond.`;
  else if (moves.length === 0) says = defending ? 'Checkmate. You have been mated.' : 'Checkmate.';
  else if (defending && !attacks) says = `Your move, as ${mover}. Play it on the board, or choose:`;
  const ending = (plies: number): string =>
    plies === 0
      ? target
        ? 'goal'
        : 'mate'
      : `then ${target ? 'the goal' : 'mate'} within ${Math.ceil(plies / 2)}`;

  return (
    <div className="proof">
      <p role="status">{says}</p>
      <ul>
        {moves?.map(({ move, plies }) => {
          const [{ number, san }] = stepsOf(fen, [move]);
          return (
            <li key={move}>
              <button type="button" onClick={() => onChoose([...line, move])}>
                <b>{number + san}</b> <span className="muted">{ending(plies)}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

import { attacksAfter, type FlatProof, proofMovesAfter } from '../../study/jobs/flat-proof';
import type { Result } from '../../study/jobs/reports';
import { makeScoreText } from '../../study/notation/score';
import type { SearchedPosition } from '../../study/views/searched-position';

interface Props {
  proof: FlatProof;
  result: Result;
  position: SearchedPosition;
  line: string[];
  /** Whether the user plays the defender. */
  defending?: boolean;
  onChoose: (line: string[]) => void;
}

/** The moves that a proof has after a line, or what stands at its end. */
export function ProofMoves({ proof, result, position, line, defending, onChoose }: Props) {
  const { players, side, board } = position;
  const isMate = position.steps(line).at(-1)?.san.endsWith('#');
  const prize = board ? 'win' : 'mate';
  const [moves, attacks, mover] = [
    proofMovesAfter(proof, position, line),
    attacksAfter(result, position, line),
    players[side ^ (line.length & 1)],
  ];
  const { target } = result;

  let says = attacks ? `${mover}’s move in the proof:` : `Every defence that ${mover} has:`;
  if (!moves) says = 'The chosen line is not part of the proof.';
  else if (moves.length === 0 && target && !isMate)
    says = `The goal is reached: ${attacks ? '' : `whatever ${mover} plays, and `}with the captures and checks played out, our evaluation is ${makeScoreText(target)} or beyond.`;
  else if (moves.length === 0 && board) says = `${players[side ^ (line.length & 1) ^ 1]} has won.`;
  else if (moves.length === 0) says = defending ? 'Checkmate. You have been mated.' : 'Checkmate.';
  else if (defending && !attacks) says = `Your move, as ${mover}. Play it on the board, or choose:`;
  const ending = (plies: number): string =>
    plies === 0
      ? target
        ? 'goal'
        : prize
      : `then ${target ? 'the goal' : position.win.noun} within ${Math.ceil(plies / 2)}`;

  return (
    <div className="proof">
      <p role="status">{says}</p>
      <ul>
        {moves?.map(({ move, plies }) => {
          const { number, san } = position.steps([...line, move])[line.length];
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

import { Swords } from 'lucide-react';
import { attackingSide } from '../../../../engine/search/proof/definition';
import { type FlatProof, nested, proofMovesAfter } from '../../../../study/jobs/flat-proof';
import { stepsOf } from '../../../../study/notation/line';
import { SIDE_NAMES } from '../../../../study/notation/names';
import { makeCountText } from '../../../../study/notation/numbers';
import { IconButton } from '../../../ui/buttons';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { Term } from '../../../ui/Term';
import { defendWith, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

/** The proof, to read move by move or to play against. */
export function ProofPanel({ analysis, proof }: { analysis: Analysis; proof: FlatProof }) {
  const { job, position, chosen } = analysis;
  const defending = useAnalyse((state) => state.view.defending);
  const lastStep = useAnalyse((state) => state.result?.expansions ?? 0);

  const line = chosen.map(({ uci }) => uci);
  const fen = chosen.at(-1)?.fen ?? position.fen;
  const moves = proofMovesAfter(proof, line);
  const options = (moves ?? []).map(({ move, plies }) => ({
    step: stepsOf(fen, [move])[0],
    mateIn: Math.ceil(plies / 2),
  }));
  const mover = position.side ^ (line.length & 1);
  const attacks = mover === attackingSide(job.attacker, position.side);
  const follow = (next: string[]): void =>
    defending ? defendWith(next) : select({ depth: lastStep, line: next });

  let says = attacks
    ? `${SIDE_NAMES[mover]}'s move in the proof:`
    : `Every defence that ${SIDE_NAMES[mover]} has:`;
  if (!moves) says = 'The chosen line is not part of the proof.';
  else if (moves.length === 0) says = defending ? 'Checkmate. You have been mated.' : 'Checkmate.';
  else if (defending && !attacks)
    says = `Your move, as ${SIDE_NAMES[mover]}. Play it on the board, or choose:`;

  return (
    <Panel
      name="Proof"
      area="table"
      title={<Term of="proof">Proof</Term>}
      note={`${makeCountText(proof.move.length)} nodes, checked`}
      actions={
        <ExportMenu
          title="Proof"
          table={() => ({
            columns: ['move', 'mate_in_at_most'],
            rows: options.map(({ step, mateIn }) => [step.san, mateIn]),
          })}
          records={() => [{ type: 'proof', fen: position.fen, moves: nested(proof) }]}
        />
      }
    >
      <div className="scroller proof">
        <IconButton
          labelled
          icon={Swords}
          className="primary keeps-label"
          label={defending ? 'Start again' : 'Play the defender'}
          onClick={() => defendWith([])}
        />
        <p role="status">{says}</p>
        <ul>
          {options.map(({ step, mateIn }) => (
            <li key={step.uci}>
              <button type="button" onClick={() => follow([...line, step.uci])}>
                <b>{step.number + step.san}</b>{' '}
                <span className="muted">
                  {mateIn === 0 ? 'mate' : `then mate within ${mateIn}`}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}

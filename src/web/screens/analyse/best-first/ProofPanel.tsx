import { Swords } from 'lucide-react';
import { type FlatProof, nested, proofMovesAfter } from '../../../../study/jobs/flat-proof';
import { positionField } from '../../../../study/jobs/records';
import { makeCountText } from '../../../../study/notation/numbers';
import { IconButton } from '../../../ui/buttons';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { ProofMoves } from '../../../ui/ProofMoves';
import { Term } from '../../../ui/Term';
import { defendWith, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

/** The proof, to read move by move or to play against. */
export function ProofPanel({ analysis, proof }: { analysis: Analysis; proof: FlatProof }) {
  const { position, chosen } = analysis;
  const defending = useAnalyse((state) => state.view.defending);
  const result = useAnalyse((state) => state.result);
  if (!result) return null;
  const line = chosen.map(({ uci }) => uci);
  const follow = (next: string[]): void =>
    defending ? defendWith(next) : select({ depth: result.expansions ?? 0, line: next });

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
            columns: ['move', `${result.goal ? 'goal' : 'mate'}_in_at_most`],
            rows: (proofMovesAfter(proof, position, line) ?? []).map(({ move, plies }) => [
              position.steps([...line, move])[line.length].san,
              Math.ceil(plies / 2),
            ]),
          })}
          records={() => [
            { type: 'proof', ...positionField(result), moves: nested(proof, position.writeLine) },
          ]}
        />
      }
    >
      <div className="scroller proof-panel">
        <IconButton
          labelled
          icon={Swords}
          className="primary keeps-label"
          label={defending ? 'Start again' : 'Play the defender'}
          onClick={() => defendWith([])}
        />
        <ProofMoves {...{ proof, result, position, line, defending }} onChoose={follow} />
      </div>
    </Panel>
  );
}

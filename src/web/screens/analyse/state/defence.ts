// Playing the defender's side against a proof.
import { WHITE } from '../../../../engine/chess/piece';
import { attackingSide } from '../../../../engine/search/proof/definition';
import { proofMovesAfter } from '../../../../study/jobs/flat-proof';
import { boardOf } from '../../../../study/notation/line';
import { useAnalyse } from './store';
import { changeView } from './view';

/** Shows the proof after `line`, with the attacker's answer if it is the attacker's turn. */
export function defendWith(line: string[]): void {
  const { job, proof, result } = useAnalyse.getState();
  if (!proof || !result) return;
  const { side } = boardOf(job);
  const attacker = attackingSide(job.attacker, side);
  const attackerToMove = (side ^ (line.length & 1)) === attacker;
  const answer = attackerToMove ? (proofMovesAfter(proof, line) ?? []).map(({ move }) => move) : [];
  const starting = !useAnalyse.getState().view.defending;
  changeView({
    defending: true,
    selection: { depth: result.expansions ?? 0, line: [...line, ...answer] },
    ...(starting && { flipped: attacker === WHITE }),
  });
}

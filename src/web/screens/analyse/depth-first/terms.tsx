// What a leaf's evaluation is made of.
import { useMemo } from 'react';
import { Evaluator } from '../../../../engine/evaluation/evaluator';
import { boardOf } from '../../../../study/notation/line';
import { makePawnsText } from '../../../../study/notation/score';

export function Terms({ rows }: { rows: { name: string; centipawns: number }[] }) {
  return (
    <dl className="terms" aria-label="Evaluation, term by term">
      {rows.map(({ name, centipawns }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{makePawnsText(centipawns)}</dd>
        </div>
      ))}
    </dl>
  );
}

const evaluator = new Evaluator(false);

export function HandwrittenTerms({ fen }: { fen: string }) {
  const terms = useMemo(() => evaluator.explain(boardOf({ fen, moves: [] })), [fen]);
  const total = terms.reduce((sum, { centipawns }) => sum + centipawns, 0);
  const shown = terms.filter(({ centipawns }, i) => i === 0 || centipawns !== 0);
  return <Terms rows={[...shown, { name: 'Evaluation', centipawns: total }]} />;
}

import { ALGORITHMS, hasDepths } from '../../../../engine/search/algorithms';
import type { Job } from '../../../../study/jobs/job';
import type { Result } from '../../../../study/jobs/reports';
import type { EngineScene } from '../../../../study/learn/lessons/lesson';
import { stepsOf } from '../../../../study/notation/line';
import { makeNodesText } from '../../../../study/notation/quantities';
import { makeScoreText } from '../../../../study/notation/score';
import { outcomeName } from '../../../../study/verdict/conclusion';
import { searchColour } from './engine-plot';
import type { Finding } from './use-findings';

interface Props {
  scene: EngineScene;
  jobs: Job[];
  findings: Finding[];
  /** How many of the searches have been uncovered. */
  shown: number;
}

/** Keeps a line's height while its result is still covered. */
const BLANK = '\u00a0';

function answerOf({ fen, line, score, algorithm, depth }: Result): string {
  const move = stepsOf(fen, line.slice(0, 1)).at(0)?.san;
  if (!move || !score) return 'No answer';
  return `${move}, ${makeScoreText(score)}${hasDepths(algorithm) ? ` at depth ${depth}` : ''}`;
}

/** Each search's question and answer, and a bar for the nodes that it spent. */
export function Results({ scene, jobs, findings, shown }: Props) {
  const most = Math.max(...jobs.map(({ nodes }, i) => nodes ?? findings.at(i)?.result.nodes ?? 1));
  return (
    <ul className="findings">
      {scene.searches.map(({ label }, i) => {
        const result = i < shown ? findings.at(i)?.result : undefined;
        const width = `${(100 * (result?.nodes ?? 0)) / most}%`;
        return (
          <li key={label}>
            <p>
              <b>{label}</b>
              <b>{result && answerOf(result)}</b>
            </p>
            <p className="muted">{ALGORITHMS[jobs[i].algorithm].question}</p>
            <div className="spent" aria-hidden>
              {result && <div style={{ width, background: `var(${searchColour(i)})` }} />}
            </div>
            <p className="muted">
              <span>{result ? outcomeName(result) : BLANK}</span>
              <span>{result && makeNodesText(result.nodes)}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

import { TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { hasDepths, seeksProof } from '../../../../engine/search/algorithms';
import { whyNotInTables } from '../../../../study/endgames/look-up';
import { SURVEY_NODES, USUAL_NODES, USUAL_THRESHOLDS } from '../../../../study/fortress/thresholds';
import { boardOf } from '../../../../study/notation/line';
import { gainsOf, warningsOf } from '../../../../study/verdict/move-gains';
import {
  isWorthPlayingOut,
  LEAST_DEPTH,
  mateVerdict,
  VERDICT_NAMES,
  verdictOf,
} from '../../../../study/verdict/verdict';
import { Button } from '../../../ui/buttons';
import { BuildMeter } from '../../../ui/parts';
import { onDemand } from '../../../ui/scheduling';
import { useTables } from '../../../workers/use-tables';
import { useOpinion } from '../state/second-opinion';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import { useFortress } from './use-fortress';

const EvidenceDialog = onDemand(() => import('./EvidenceDialog'));

/** For the searches that have no depths to judge by. */
const UNEVEN = {
  name: 'Uneven depths',
  sentence:
    'This search follows some moves deeper than others, so their scores are not strictly comparable.',
};
const MATE_ONLY = {
  name: 'Mate search',
  sentence: 'This search asks only about a forced mate. Choose Alpha-beta for a score.',
};

export default function VerdictLine({ analysis }: { analysis: Analysis }) {
  const { job, position, depths: all, shown } = analysis;
  const thresholds = useAnalyse(({ view }) => view.thresholds) ?? USUAL_THRESHOLDS;
  const halted = useAnalyse(({ status }) => status !== 'searching' && status !== 'finished');
  const finalScore = useAnalyse(({ result }) => result?.score);
  const opinion = useOpinion(({ depths }) => depths.at(-1));
  const [open, setOpen] = useState(false);
  const [surveyed, setSurveyed] = useState<string | null>(null);
  const asked = useAnalyse(({ view }) => view.playOut === true);

  const inTables = useMemo(
    () => !position.gameOver && !whyNotInTables(boardOf(job)),
    [job, position],
  );
  const answer = useTables(inTables ? { fen: position.fen } : null);
  const tables = answer?.fen === position.fen ? answer : null;
  // Once a curve has been flat, the test goes on though a later depth may rise a little.
  const wasFlat = useMemo(
    () => all.some((_, i) => isWorthPlayingOut(all.slice(0, i + 1), thresholds)),
    [all, thresholds],
  );
  const study = { fen: job.fen, moves: job.moves, thresholds };
  const test = useFortress(
    { ...study, study: 'position', nodes: USUAL_NODES },
    asked || (wasFlat && !inTables && !halted),
  );
  const survey = useFortress(
    { ...study, study: 'moves', nodes: SURVEY_NODES },
    surveyed === position.fen,
  );
  const depths = useMemo(() => all.slice(0, shown ? all.indexOf(shown) + 1 : 0), [all, shown]);
  const gains = useMemo(() => gainsOf(depths, position.side), [depths, position]);
  if (position.gameOver)
    return <span className="muted">The game is over, so there is nothing to judge.</span>;

  const lookUp = tables?.lookUp;
  const byDepth = lookUp !== undefined || hasDepths(job.algorithm);
  const verdict = byDepth
    ? verdictOf({ depths, lookUp, judgement: test.slice?.judgement }, thresholds)
    : finalScore && 'mate' in finalScore
      ? mateVerdict(finalScore)
      : null;
  const warnings =
    depths.length < LEAST_DEPTH || lookUp
      ? []
      : warningsOf(gains, { ...position, ...thresholds, opinion });
  const { name, sentence } = verdict
    ? { ...verdict, name: VERDICT_NAMES[verdict.kind] }
    : seeksProof(job.algorithm)
      ? MATE_ONLY
      : UNEVEN;
  const testing = verdict?.kind === 'steady' && test.slice?.finished === false;

  return (
    <>
      <b className="verdict-kind" data-kind={verdict?.kind}>
        {name}
      </b>
      <span className="verdict-sentence" title={sentence}>
        {tables?.building?.count ? <BuildMeter building={tables.building} /> : sentence}
        {testing && <span className="muted"> Playing it out…</span>}
      </span>
      <Button
        className="link"
        title={warnings.join(' ') || undefined}
        onClick={() => setOpen(true)}
      >
        {warnings.length > 0 && <TriangleAlert size={14} aria-label="Take care" />} Evidence
      </Button>
      {open && (
        <EvidenceDialog
          {...{ analysis, study, depths, gains, warnings, lookUp, test, survey, sentence }}
          onSurvey={(wanted) => setSurveyed(wanted ? position.fen : null)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

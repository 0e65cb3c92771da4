import { CircleAlert, CircleCheck, Hourglass, TriangleAlert } from 'lucide-react';
import { useLayoutEffect, useMemo, useState } from 'react';
import { SURVEY_NODES, USUAL_THRESHOLDS } from '../../../../study/fortress/thresholds';
import { gainsOf, warningsOf } from '../../../../study/verdict/move-gains';
import { LEAST_DEPTH } from '../../../../study/verdict/trust';
import { giveVerdict, playOutJob, playOutWanted } from '../../../../study/verdict/verdict';
import { Button } from '../../../ui/buttons';
import { BuildMeter } from '../../../ui/parts';
import { onDemand } from '../../../ui/scheduling';
import { useStudy } from '../../../workers/use-study';
import { useOpinion, useOpinionName } from '../state/second-opinion';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

const EvidenceDialog = onDemand(() => import('./EvidenceDialog'));

const TRUST_ICONS = {
  certain: CircleCheck,
  firm: CircleCheck,
  doubtful: CircleAlert,
  checking: Hourglass,
};
/** The first depths pass in a moment, and their scores are not worth playing out. */
const FIRST_DEPTHS = 5;

export default function VerdictLine({ analysis }: { analysis: Analysis }) {
  const { job, position, depths: all, shown, selection } = analysis;
  const thresholds = useAnalyse(({ view }) => view.thresholds) ?? USUAL_THRESHOLDS;
  const searching = useAnalyse(({ status }) => status === 'searching');
  const answer = useAnalyse(({ result, snapshot }) =>
    selection ? snapshot : (result ?? snapshot),
  );
  const asked = useAnalyse(({ view }) => view.playOut === true);
  const [theirs, engine] = [useOpinion(({ depths }) => depths.at(-1)), useOpinionName()];
  const opinion = theirs && { ...theirs, engine };
  const [open, setOpen] = useState(false);
  const [surveyed, setSurveyed] = useState<string | null>(null);
  const [begun, setBegun] = useState<string | null>(null);

  const depths = useMemo(() => all.slice(0, shown ? all.indexOf(shown) + 1 : 0), [all, shown]);
  const evidence = useMemo(
    () => ({ job, depths, answer, thresholds }),
    [job, depths, answer, thresholds],
  );
  const wanted = useMemo(() => playOutWanted(evidence) !== null, [evidence]);
  // Once begun, the play-out goes on though a later depth may not need it.
  const isDue = !searching || all.length > FIRST_DEPTHS || Boolean(answer?.score);
  if (wanted && isDue && begun !== position.fen) setBegun(position.fen);
  const study = useMemo(() => playOutJob(job, thresholds), [job, thresholds]);
  const test = useStudy(asked || begun === position.fen ? study : null);
  const survey = useStudy(
    surveyed === position.fen ? { ...study, study: 'moves' as const, nodes: SURVEY_NODES } : null,
  );
  const judgement = test.slice?.judgement;
  const verdict = useMemo(() => giveVerdict({ ...evidence, judgement }), [evidence, judgement]);
  useLayoutEffect(() => useAnalyse.setState({ verdict }), [verdict]);

  const gains = useMemo(() => gainsOf(depths, position.side), [depths, position]);
  const warnings =
    depths.length < LEAST_DEPTH || judgement?.exact
      ? []
      : warningsOf(gains, { ...position, ...thresholds, opinion });
  const { standing, side, badge, trust, words, sentence } = verdict;
  const Icon = TRUST_ICONS[trust];
  const building = test.slice?.building;
  if (!verdict.score && !position.gameOver)
    return (
      <p className="muted">
        {test.failure ??
          (searching && !answer ? '' : 'This search has given no score to judge by yet.')}
      </p>
    );

  return (
    <>
      <b className="verdict-kind" data-standing={standing} data-side={side}>
        {badge}
      </b>
      <p className="verdict-standing">{words.standing}</p>
      <p className="verdict-trust" data-trust={trust}>
        <Icon size={14} aria-hidden />{' '}
        {building?.count ? (
          <>
            Checking it against an endgame table. <BuildMeter building={building} />
          </>
        ) : (
          (test.failure ?? words.trust)
        )}
      </p>
      {!position.gameOver && (
        <Button
          className="link"
          title={warnings.join(' ') || undefined}
          onClick={() => setOpen(true)}
        >
          {warnings.length > 0 && <TriangleAlert size={14} aria-label="Take care" />} Evidence
        </Button>
      )}
      {open && (
        <EvidenceDialog
          {...{ analysis, study, depths, gains, warnings, test, survey, sentence }}
          onSurvey={(on) => setSurveyed(on ? position.fen : null)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

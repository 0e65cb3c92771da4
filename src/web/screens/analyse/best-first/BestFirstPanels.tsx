import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import './best-first.css';
import { StepsPanel } from './StepsPanel';
import { EffortPanel, PicturePanel } from './PicturePanels';
import { ProofPanel } from './ProofPanel';
import { Standing } from './Standing';
import { StoredTreePanels } from './StoredTreePanels';

/** What Analyse shows for a search that grows a stored tree. */
export function BestFirstPanels({ analysis }: { analysis: Analysis }) {
  const snapshot = useAnalyse((state) => state.snapshot);
  const proved = useAnalyse((state) => state.proof !== null);
  const props = { analysis, snapshot };
  return (
    <>
      <Standing {...props} />
      <PicturePanel {...props} />
      <EffortPanel {...props} />
      <StoredTreePanels {...props} />
      {proved ? <ProofPanel analysis={analysis} /> : <StepsPanel analysis={analysis} />}
    </>
  );
}

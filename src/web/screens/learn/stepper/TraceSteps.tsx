// Another program's small search, in the stepper.
import { Network, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { isLandmark } from '../../../../engine/textbook/story';
import type { Page } from '../../../../study/learn/pages';
import { stepSearch } from '../../../../study/learn/stepper/step-search';
import { makeLink } from '../../../../study/views/link-fields';
import { LabelledButton, LinkButton } from '../../../ui/controls';
import { PageBar } from '../page/PageBar';
import { Player } from '../page/Player';
import { goToStep, useLearn } from '../page/store';
import { stepPicture, TreePanel } from '../page/TreePanel';

export function TraceSteps({ id, name, story }: Extract<Page, { kind: 'trace' }>) {
  const step = useLearn((state) => state.step);
  const { steps, faultSteps } = story;
  const trace = useMemo(() => ({ ...story, search: stepSearch(DEFAULT_ALGORITHM) }), [story]);
  const landmarks = useMemo(() => steps.flatMap((own, i) => (isLandmark(own) ? i : [])), [steps]);
  const { text, node, work } = steps[step];
  return (
    <>
      <PageBar title="Your own trace">
        {faultSteps.length > 0 && (
          <LabelledButton
            icon={TriangleAlert}
            label="Go to the first fault"
            onClick={() => goToStep(faultSteps[0])}
          />
        )}
        {/* A node's key is its place in the trace. */}
        <LinkButton
          icon={Network}
          label="Show in the tree view"
          href={makeLink('analyse/trace', { id, node: node.key })}
        />
      </PageBar>
      <div className="learn-picture">
        <TreePanel
          name="Tree"
          title={name}
          note={`Leaves read: ${work}`}
          caption={text}
          picture={{ ...stepPicture(trace, step), chosen: faultSteps.includes(step) ? node : null }}
        />
      </div>
      <Player sentences={[text]} last={steps.length - 1} landmarks={landmarks} />
    </>
  );
}

import { Columns2, PencilLine } from 'lucide-react';
import { useMemo } from 'react';
import { type Algorithm, ALGORITHM_IDS, ALGORITHMS } from '../../../../engine/search/algorithms';
import { type GameNode, hasChance } from '../../../../engine/textbook/game-tree';
import { isLandmark } from '../../../../engine/textbook/story';
import { learnLink } from '../../../../study/learn/pages';
import { ownExerciseFields, taskFor } from '../../../../study/learn/practice/exercise';
import type { Stage } from '../../../../study/learn/stepper/setup';
import { sentencesAt, stepsWhere } from '../../../../study/learn/stepper/setup';
import { conventionsIn, stepSearch } from '../../../../study/learn/stepper/step-search';
import { blankLayout } from '../../../charts/node-link/layout';
import { embedded } from '../../../routing/embedding';
import { IconButton } from '../../../ui/buttons';
import { LinkButton } from '../../../ui/controls';
import { PageBar } from '../page/PageBar';
import { Player } from '../page/Player';
import { PrintMenu } from '../page/PrintMenu';
import { Pseudocode, useStageView } from '../page/stage-view';
import { setDetails, useDetails, useLearn } from '../page/store';
import { UnknownLeaf } from '../page/UnknownLeaf';
import { changeSetup, placeText, slideX } from './editing';
import { NodeEditor } from './NodeEditor';
import { OrderChooser, SearchChooser } from './SearchChooser';
import { SourcePanel } from './SourcePanel';
import './stepper.css';

/** The second search is the first of these that suits the first. */
const RIVALS: Algorithm[] = ['alphabeta', 'minimax', ...ALGORITHM_IDS];

export function StepperPage({ stage }: { stage: Stage }) {
  const { setup, traces, lastStep } = stage;
  const { searches, source } = setup;
  const step = useLearn((state) => state.step);
  const chosen = useDetails().node;
  const isChosen = ({ place }: GameNode): boolean =>
    chosen !== undefined && placeText(place) === chosen;
  const onPick = (node: GameNode): void =>
    setDetails({ node: isChosen(node) ? undefined : placeText(node.place) });
  // "Is this cut?" must not be answered by a card's size. Side by side there is no room to spare.
  const layout = useMemo(
    () => (traces.length === 1 ? blankLayout(traces[0]) : undefined),
    [traces],
  );
  const view = useStageView(stage, step, {
    layout,
    choice: embedded ? undefined : { isChosen, onPick },
  });
  const landmarks = useMemo(() => stepsWhere(stage, isLandmark), [stage]);
  const [first] = searches;
  const isPeer = (id: Algorithm): boolean =>
    id !== first.algorithm &&
    ALGORITHMS[id].isForChance === ALGORITHMS[first.algorithm].isForChance;
  const rival = {
    ...stepSearch(RIVALS.find(isPeer) ?? first.algorithm),
    ...conventionsIn(first),
  };
  const task = taskFor(traces[0]);
  const edited = chosen && stage.tree.nodes.find(isChosen);

  return (
    <>
      <PageBar title="Your own tree">
        {searches.map((search, i) => (
          <SearchChooser
            key={i}
            search={search}
            second={i > 0}
            onChange={(changed) => changeSetup({ searches: searches.with(i, changed) })}
          />
        ))}
        <IconButton
          labelled
          icon={Columns2}
          label="Side by side"
          aria-pressed={searches.length > 1}
          onClick={() =>
            changeSetup({
              searches: searches.length > 1 ? [first] : [first, { ...rival, depth: first.depth }],
            })
          }
        />
        {task && (
          <LinkButton
            className="off-stage"
            icon={PencilLine}
            label="Practise on it"
            href={learnLink('practice', ownExerciseFields(setup, task))}
          />
        )}
        <PrintMenu trace={traces[0]} />
      </PageBar>
      <div className="learn-side">
        <SourcePanel stage={stage} />
        {edited && typeof source === 'string' ? (
          <NodeEditor text={source} node={edited} />
        ) : stage.tree.nodes.some(({ isVariable }) => isVariable) ? (
          <UnknownLeaf stage={stage} onSlide={slideX} />
        ) : (
          !hasChance(stage.tree) && !traces[0].grown && <OrderChooser stage={stage} />
        )}
        <Pseudocode traces={traces} step={step} />
      </div>
      {view?.picture}
      <Player
        sentences={sentencesAt(stage, step)}
        last={lastStep}
        landmarks={landmarks}
        board={view?.board}
      />
    </>
  );
}

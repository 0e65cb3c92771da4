import { ArrowRight, Network, PencilLine } from 'lucide-react';
import { useMemo } from 'react';
import { isLandmark } from '../../../../engine/textbook/story';
import {
  type Lesson,
  lessonSentences,
  withoutClaims,
} from '../../../../study/learn/lessons/lesson';
import { LESSONS } from '../../../../study/learn/lessons/lessons';
import { learnLink, stepperLink, type Stop } from '../../../../study/learn/pages';
import { someStepAt } from '../../../../study/learn/stepper/setup';
import { LinkButton } from '../../../ui/controls';
import { PageBar } from '../page/PageBar';
import { Player } from '../page/Player';
import { Pseudocode, useStageView } from '../page/stage-view';
import { goToStep, useLearn } from '../page/store';
import { UnknownLeaf } from '../page/UnknownLeaf';
import { EnginePicture } from './EnginePicture';
import './lesson.css';
import { TablePicture } from './TablePicture';
import { TrialPicture } from './TrialPicture';

function isLandmarkStop({ staged, step }: Stop): boolean {
  if (step === staged.stops[0]) return true;
  return 'stage' in staged && someStepAt(staged.stage, step, isLandmark);
}

export function LessonPage({ lesson, stops }: { lesson: Lesson; stops: Stop[] }) {
  const index = useLearn((state) => state.step);
  const { staged, step } = stops[index];
  const { scene } = staged;
  const landmarks = useMemo(
    () => stops.flatMap((stop, i) => (isLandmarkStop(stop) ? [i] : [])),
    [stops],
  );
  const stage = 'stage' in staged ? staged.stage : null;
  const view = useStageView(stage, step, { labels: 'labels' in scene ? scene.labels : undefined });
  const number = LESSONS.indexOf(lesson) + 1;
  const next = LESSONS.at(number);
  const atEnd = index === stops.length - 1;

  return (
    <>
      <PageBar title={`${number}. ${lesson.title}`}>
        <nav className="scenes" aria-label="Parts of the lesson">
          {lesson.scenes.map((own, i) => (
            <button
              key={own.heading}
              type="button"
              title={own.heading}
              aria-label={`Part ${i + 1}: ${own.heading}`}
              aria-current={own === scene ? 'step' : undefined}
              onClick={() => goToStep(stops.findIndex((stop) => stop.staged.scene === own))}
            >
              {i + 1}
            </button>
          ))}
        </nav>
        {stage && (
          <LinkButton
            className="off-stage"
            icon={Network}
            label="Change this tree"
            href={stepperLink(stage.setup, step)}
          />
        )}
        {lesson.practice && (
          <LinkButton
            className="off-stage"
            icon={PencilLine}
            label="Practise"
            href={learnLink('practice', lesson.practice)}
          />
        )}
        <LinkButton
          className={atEnd ? 'primary' : ''}
          icon={ArrowRight}
          label={next ? 'Next lesson' : 'Practice'}
          href={`#/learn/${next?.id ?? 'practice'}`}
        />
      </PageBar>
      <div className="learn-side">
        <article className="lesson-text">
          <h3>{scene.heading}</h3>
          {scene.text.map((paragraph) => (
            <p key={paragraph}>{withoutClaims(paragraph)}</p>
          ))}
        </article>
        {/* There is room for one listing, and the second search is the one with the new idea. */}
        {stage &&
          (stage.tree.nodes.some(({ isVariable }) => isVariable) ? (
            step === stage.lastStep && <UnknownLeaf stage={stage} />
          ) : (
            <Pseudocode traces={stage.traces.slice(-1)} step={step} />
          ))}
      </div>
      {'jobs' in staged ? (
        <EnginePicture key={scene.heading} {...staged} step={step} />
      ) : 'table' in staged ? (
        <TablePicture scene={staged.scene} step={step} />
      ) : 'figure' in staged ? (
        <TrialPicture lit={staged.scene.steps[step].lit} />
      ) : (
        view?.picture
      )}
      <Player
        sentences={lessonSentences(staged, step)}
        last={stops.length - 1}
        landmarks={landmarks}
        board={view?.board}
      />
    </>
  );
}

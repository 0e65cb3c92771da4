import { useLayoutEffect } from 'react';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import '../../ui/toolbar/toolbar.css';
import { LearnIndex } from './LearnIndex';
import './learn.css';
import { LessonPage } from './lesson/LessonPage';
import { PracticePage } from './practice/PracticePage';
import { StepperPage } from './stepper/StepperPage';
import { enterScreen, setNotice, useLearn } from './store';

export default function LearnScreen() {
  useLayoutEffect(enterScreen, []);
  const page = useLearn((state) => state.page);
  const notice = useLearn((state) => state.notice);
  return (
    <main className="learn" data-page={page.kind}>
      {page.kind === 'index' && <LearnIndex />}
      {page.kind === 'lesson' && <LessonPage key={page.lesson.id} {...page} />}
      {page.kind === 'stepper' && <StepperPage stage={page.stage} />}
      {page.kind === 'practice' && <PracticePage exercise={page.exercise} />}
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </main>
  );
}

import { ListVideo, Network, PencilLine, Swords } from 'lucide-react';
import { type ReactNode } from 'react';
import { COURSE, LESSONS } from '../../../study/learn/lessons/lessons';
import { useLinkedScreen } from '../../routing/address';
import { useOfflineNote } from '../../storage/app-status';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import '../../ui/toolbar/toolbar.css';
import './learn-index.css';
import './learn.css';
import { LessonPage } from './lesson/LessonPage';
import { Bookmark } from './page/PageBar';
import { openLink, pause, setNotice, useLearn } from './page/store';
import { PlayPage } from './play/PlayPage';
import { PracticePage } from './practice/PracticePage';
import { StepperPage } from './stepper/StepperPage';
import { TraceSteps } from './stepper/TraceSteps';

export default function LearnScreen() {
  useLinkedScreen(openLink, pause);
  const page = useLearn((state) => state.page);
  const notice = useLearn((state) => state.notice);
  return (
    <main className="stack learn" data-page={page.kind}>
      {page.kind === 'index' && <LearnIndex />}
      {page.kind === 'lesson' && <LessonPage key={page.lesson.id} {...page} />}
      {page.kind === 'stepper' && <StepperPage stage={page.stage} />}
      {page.kind === 'practice' && <PracticePage exercise={page.exercise} />}
      {page.kind === 'play' && <PlayPage play={page.play} />}
      {page.kind === 'trace' && <TraceSteps {...page} />}
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </main>
  );
}

function Card({
  href,
  badge,
  name,
  text,
}: Record<'href' | 'name' | 'text', string> & { badge: ReactNode }) {
  return (
    <li>
      <a className="panel" href={href}>
        <span className="badge" aria-hidden>
          {badge}
        </span>
        <b>{name}</b>
        <span className="muted">{text}</span>
      </a>
    </li>
  );
}

function LearnIndex() {
  const offlineNote = useOfflineNote();
  return (
    <div className="learn-index">
      <header>
        <h2>Game search, step by step</h2>
        <p className="muted">
          Each lesson goes from a whiteboard tree to a real game. Step with <kbd>→</kbd> and{' '}
          <kbd>←</kbd>, or with a clicker. {offlineNote}
        </p>
        <Bookmark />
      </header>
      <ol className="stack course" aria-label="Lessons">
        {COURSE.map(({ part, lessons }) => (
          <li key={part} className="stack">
            <h3>{part}</h3>
            <ol className="stack">
              {lessons.map((lesson) => (
                <Card
                  key={lesson.id}
                  href={`#/learn/${lesson.id}`}
                  badge={LESSONS.indexOf(lesson) + 1}
                  name={lesson.title}
                  text={lesson.summary}
                />
              ))}
            </ol>
          </li>
        ))}
      </ol>
      <ul className="stack" aria-label="Tools">
        <Card
          href="#/learn/stepper"
          badge={<Network size={18} />}
          name="Your own tree"
          text="Type the tree from your slides, or unfold a small game or a chess position, and step any search through it."
        />
        <Card
          href="#/learn/practice"
          badge={<PencilLine size={18} />}
          name="Practice"
          text="Predict the values, the cuts, the range of x or the next leaf. One link gives a class the same exercise."
        />
        <Card
          href="#/learn/play"
          badge={<Swords size={18} />}
          name="Play against a search"
          text="Tic-tac-toe, Connect Four or Nim against any search, which gives its reason for each move."
        />
        <Card
          href="#/sequence"
          badge={<ListVideo size={18} />}
          name="Your own sequence"
          text="Collect views from any screen, add captions, and present them with a clicker."
        />
      </ul>
    </div>
  );
}

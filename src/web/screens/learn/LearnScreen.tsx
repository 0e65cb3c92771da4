import { ListVideo, Network, PencilLine } from 'lucide-react';
import { type ReactNode } from 'react';
import { LESSONS } from '../../../study/learn/lessons/lessons';
import { useLinkedScreen } from '../../routing/address';
import { useOfflineNote } from '../../storage/app-status';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import '../../ui/toolbar/toolbar.css';
import './learn-index.css';
import './learn.css';
import { LessonPage } from './lesson/LessonPage';
import { Bookmark } from './page/PageBar';
import { openLink, pause, setNotice, useLearn } from './page/store';
import { PracticePage } from './practice/PracticePage';
import { StepperPage } from './stepper/StepperPage';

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
          Each lesson goes from a whiteboard tree to real chess. Step with <kbd>→</kbd> and{' '}
          <kbd>←</kbd>, or with a clicker. {offlineNote}
        </p>
        <Bookmark />
      </header>
      <ol className="stack" aria-label="Lessons">
        {LESSONS.map(({ id, title, summary }, i) => (
          <Card key={id} href={`#/learn/${id}`} badge={i + 1} name={title} text={summary} />
        ))}
      </ol>
      <ul className="stack" aria-label="Tools">
        <Card
          href="#/learn/stepper"
          badge={<Network size={18} />}
          name="Your own tree"
          text="Type the tree from your slides, or unfold a chess position, and step any search through it."
        />
        <Card
          href="#/learn/practice"
          badge={<PencilLine size={18} />}
          name="Practice"
          text="Predict the values, the cuts or the next leaf. One link gives a class the same exercise."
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

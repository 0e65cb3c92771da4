import { useEffect, useMemo, useState } from 'react';
import { playedMoves } from '../../../../study/notation/pgn/game';
import { markedIn, MARKS } from '../../../../study/review/review';
import { ReviewChart, reviewTable } from '../../../../study/review/ReviewChart';
import { ChartPanel } from '../../../ui/ChartPanel';
import { Swatch } from '../../../ui/parts';
import { Term } from '../../../ui/Term';
import { type KeyBinding, useKeys } from '../../../ui/use-keys';
import { yieldToReview } from '../state/search';
import { type OpenGame, useAnalyse } from '../state/store';
import { goToMistake, goToMove, placeIn } from './actions';
import { MovePanel } from './MovePanel';
import { Retry } from './Retry';
import './review.css';
import { followReview, NEEDS_EVERY_CORE, type Subject } from './runner';
import { useReview } from './store';
import { StoryPanel } from './StoryPanel';

const KEYS: KeyBinding[] = [
  {
    keys: [',', '.'],
    does: 'Go to the previous or next mistake of the game',
    run: (key) => goToMistake(key === ',' ? -1 : 1),
  },
];

/** The open game's review. It is made for as long as it is on show. */
export default function Review({ game }: { game: OpenGame }) {
  const engine = useAnalyse(({ view }) => view.reviewer ?? 'builtin');
  const line = useMemo(() => playedMoves(game).join(' '), [game]);
  const subject = useMemo(
    (): Subject => ({ engine, fen: game.start, moves: line.split(' ') }),
    [engine, game.start, line],
  );
  const [stopped, setStopped] = useState<Subject | null>(null);
  const [tries, setTries] = useState(0);
  const runs = stopped !== subject;
  useEffect(() => followReview(subject, runs), [subject, runs, tries]);

  const view = useAnalyse((state) => state.view);
  const { ply, isInGame } = placeIn(view, subject.moves);
  const move = useReview(({ moves }) => (isInGame && ply > 0 ? moves.at(ply - 1) : null)) ?? null;
  const running = useReview(({ status }) => status === 'running');
  const yields = NEEDS_EVERY_CORE && (running || Boolean(view.retry));
  useEffect(() => {
    yieldToReview(yields);
    return () => yieldToReview(false);
  }, [yields]);

  const marked = view.ahead ? undefined : markedIn([move]).at(0);
  const [played, better, mark] = [marked?.step.uci, marked?.best[0], marked?.mark];
  useEffect(() => {
    if (!played || !better || !mark) return;
    const marks = [
      { move: better, colour: '--won' },
      { move: played, colour: `--${mark.name}`, label: mark.mark },
    ];
    useAnalyse.setState({ marks });
    return () => useAnalyse.setState({ marks: [] });
  }, [played, better, mark]);

  if (view.retry) return <Retry key={ply} subject={subject} move={move} />;
  return (
    <>
      <Timeline current={isInGame ? ply : undefined} title={game.title} />
      {view.why === undefined && <MovePanel {...{ move, ply, isInGame }} />}
      <StoryPanel
        game={game}
        onRun={(on) => {
          setStopped(on ? null : subject);
          setTries(tries + 1);
        }}
      />
    </>
  );
}

function Timeline({ current, title }: { current: number | undefined; title: string }) {
  useKeys(KEYS);
  const { review, steps, moves } = useReview();
  const legend = (
    <span className="legend">
      {MARKS.map(({ mark, name, from }) => (
        <span key={mark}>
          <Swatch colour={`--${name}`} /> {mark} loses {from}+
        </span>
      ))}
      <span>faint: false alarm</span>
      <Term of="seenUnpruned">● seen without pruning</Term>
    </span>
  );
  return (
    <ChartPanel
      area="timeline"
      title="Winning chances and depth map"
      term="depthMap"
      note={legend}
      caption={[title, review?.engine].filter(Boolean).join('. ')}
      table={() => reviewTable(moves)}
    >
      {(size) => <ReviewChart {...size} {...{ steps, moves, current }} onChoose={goToMove} />}
    </ChartPanel>
  );
}

import { RotateCcw, ScanSearch, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { familyOf, ALGORITHMS, PLAYING_IDS } from '../../../../engine/search/algorithms';
import { namer, recentBest } from '../../../../study/compare/contest';
import { SMALL_GAMES } from '../../../../study/games/games';
import { type Job, settingsOf } from '../../../../study/jobs/job';
import { momentsTable } from '../../../../study/jobs/records';
import { isSearchesPly, jobAt, type Play, type Reply, replyTo } from '../../../../study/learn/play';
import { makeCountText } from '../../../../study/notation/numbers';
import { curvesOf, EvaluationChart } from '../../../../study/pictures/EvaluationChart';
import { ShownGame } from '../../../../study/pictures/game-words';
import { makeAnalyseLink } from '../../../../study/views/analyse-link';
import { describePlace, positionOf } from '../../../../study/views/searched-position';
import { GridBoard } from '../../../ui/board/GridBoard';
import { ChartPanel } from '../../../ui/ChartPanel';
import { LabelledButton, LinkButton, Select } from '../../../ui/controls';
import { GameInput, GameSelect } from '../../../ui/input/GameInput';
import { PicturePanel } from '../../../ui/PicturePanel';
import { SearchWorker } from '../../../workers/search-driver';
import { causeOf } from '../../../workers/watched-worker';
import { PageBar } from '../page/PageBar';
import { setDetails, setNotice, showPage, useDetails, useLearn } from '../page/store';
import './play.css';

const BUDGETS = [100, 1000, 10_000, 50_000, 500_000];

/** `push` lets Back bring the last game back. */
const change = (play: Play, part: Partial<Play>, history?: 'push'): void =>
  showPage({ kind: 'play', play: { ...play, ...part } }, 0, {}, history);

/** The search's reply at each of its plies. They are not in the link, as the same search finds them again. */
function useReplies(play: Play, isOver: boolean): (Reply | undefined)[] {
  const [known, setKnown] = useState<ReadonlyMap<string, Reply>>(new Map());
  const plies = [...Array(play.moves.length + Number(!isOver)).keys()];
  const jobs = plies.map((ply) => (isSearchesPly(play, ply) ? jobAt(play, ply) : undefined));
  const replies = jobs.map((job) => job && known.get(JSON.stringify(job)));
  const wanted = JSON.stringify(jobs.findLast((job, ply) => job && !replies[ply]) ?? null);
  useEffect(() => {
    const job = JSON.parse(wanted) as Job | null;
    if (!job) return;
    const worker = new SearchWorker();
    let isWanted = true;
    replyTo(job, worker.search).then(
      (reply) => setKnown((before) => new Map(before).set(wanted, reply)),
      (error: unknown) =>
        isWanted &&
        setNotice({
          kind: 'error',
          text: `The search failed (${causeOf(error)}). Reload the page.`,
        }),
    );
    return () => {
      isWanted = false;
      worker.terminate();
    };
  }, [wanted]);

  const due = replies.at(play.moves.length)?.move;
  useEffect(() => {
    if (due && useLearn.getState().page.kind === 'play')
      change(play, { moves: [...play.moves, due] });
  }, [play, due]);
  return replies;
}

/** A small game against any search, which gives its reason for each move. */
export function PlayPage({ play }: { play: Play }) {
  const { game, size, fen, moves, algorithm, nodes, starts } = play;
  const position = useMemo(() => positionOf(play), [play]);
  const start = useMemo(() => positionOf({ ...play, moves: [] }), [play]);
  const steps = start.steps(moves);
  const replies = useReplies(play, position.gameOver !== null);
  const isThinking = !position.gameOver && isSearchesPly(play, moves.length);
  const last = moves.findLastIndex((_, ply) => isSearchesPly(play, ply));
  const asked = Number(useDetails().node ?? NaN);
  const ply = asked in moves && isSearchesPly(play, asked) ? asked : last;
  const reply = ply < 0 ? undefined : replies[ply];
  const own = moves.findLastIndex((_, at) => !isSearchesPly(play, at));
  const { name } = ALGORITHMS[algorithm];
  const you = start.players[start.side ^ Number(starts === 'search')];
  const reasonAt = (at: number): string => {
    const { move, reason } = replies[at] ?? {};
    return move === moves[at] || !move
      ? (reason ?? '')
      : `With these settings it would play otherwise. ${reason}`;
  };
  const status =
    position.gameOver ?? (isThinking ? `${name} is thinking…` : `Your move, as ${you}.`);
  const { board, before } = ply === last ? position : steps[ply];
  const job = jobAt(play, Math.max(0, ply));

  return (
    <ShownGame value={game}>
      <PageBar title="Play against a search">
        <Select
          label="Search"
          value={algorithm}
          values={PLAYING_IDS}
          group={familyOf}
          text={(id) => ALGORITHMS[id].name}
          onChange={(id) => change(play, { algorithm: id })}
        />
        <Select
          label="Nodes for each move"
          value={nodes}
          values={[...new Set([...BUDGETS, nodes])].sort((a, b) => a - b)}
          text={(count) => `${makeCountText(count)} nodes a move`}
          onChange={(count) => change(play, { nodes: count })}
        />
        <Select
          label="Who starts"
          value={starts}
          values={['you', 'search'] as const}
          text={(who) => (who === 'you' ? 'You start' : 'It starts')}
          onChange={(who) => change(play, { starts: who, moves: [] }, 'push')}
        />
      </PageBar>
      <div className="learn-side">
        <div className="row wraps">
          <GameSelect
            games={SMALL_GAMES}
            value={game}
            onChange={(id) =>
              change(play, { game: id, size: undefined, fen: 'start', moves: [] }, 'push')
            }
          />
          <GameInput
            {...{ game, size }}
            text={fen === 'start' ? start.fen : fen}
            onLoad={(place) => change(play, { ...place, moves: [] }, 'push')}
            onRefusal={(text) => setNotice({ kind: 'error', text })}
          />
        </div>
        <ol className="stack played-moves" aria-label="Moves">
          {steps.map(({ san }, at) => (
            <li key={at}>
              {isSearchesPly(play, at) ? (
                <button
                  type="button"
                  aria-pressed={at === ply}
                  onClick={() => setDetails({ node: String(at) })}
                >
                  <b>{san}</b> {reasonAt(at)}
                </button>
              ) : (
                <p>
                  <b>{san}</b> <span className="muted">Your move</span>
                </p>
              )}
            </li>
          ))}
        </ol>
      </div>
      <div className="learn-picture play-picture">
        <section aria-label="Board">
          {board && (
            <GridBoard
              {...{ board, before }}
              onMove={
                isThinking || ply !== last
                  ? undefined
                  : (move) => change(play, { moves: [...moves, move] })
              }
            />
          )}
        </section>
        {reply ? (
          <Reasoning reply={reply} job={job} />
        ) : (
          <p className="panel empty">Its picture appears here when it has moved.</p>
        )}
      </div>
      <section className="learn-foot" aria-label="Reason">
        <div>
          <div className="row narration" role="status" aria-label="Narration">
            <p>
              {reply && `${name} played ${steps[ply].san}. ${reasonAt(ply)} `}
              {ply === last && <b>{status}</b>}
            </p>
          </div>
          <div className="row wraps feedback-actions">
            <LabelledButton
              icon={Undo2}
              label="Take back"
              disabled={own < 0}
              onClick={() => change(play, { moves: moves.slice(0, own) })}
            />
            <LabelledButton
              icon={RotateCcw}
              label="New game"
              disabled={moves.length === 0}
              onClick={() => change(play, { moves: [] }, 'push')}
            />
            {ply !== last && (
              <button
                type="button"
                className="button primary"
                onClick={() => setDetails({ node: undefined })}
              >
                Back to the game
              </button>
            )}
            {reply && (
              <LinkButton
                className="keeps-label"
                icon={ScanSearch}
                label="Its search, in Analyse"
                href={makeAnalyseLink({
                  ...job,
                  ply,
                  settings: settingsOf(job),
                  flipped: false,
                  selection: null,
                })}
              />
            )}
          </div>
        </div>
      </section>
    </ShownGame>
  );
}

const ignore = (): void => undefined;

/** The search's own picture, as it stood when it moved. */
function Reasoning({ reply: { course }, job }: { reply: Reply; job: Job }) {
  const { picture, depths, moments, name } = course;
  const position = positionOf(job);
  const named = namer([course], position);
  const caption = `${name}, ${makeCountText(job.nodes ?? 0)} nodes\n${describePlace(job, position)}`;
  if (!picture)
    return (
      <ChartPanel
        title="Evaluation by depth"
        term="evaluation"
        caption={caption}
        table={() => momentsTable([course])}
      >
        {(size) => (
          <EvaluationChart
            {...size}
            {...curvesOf(depths, recentBest(depths), named)}
            depthLimit={Math.max(1, depths.length)}
            onSelect={ignore}
          />
        )}
      </ChartPanel>
    );
  return (
    <PicturePanel
      narrow
      data={{ picture, side: position.side, named, moments }}
      caption={caption}
    />
  );
}

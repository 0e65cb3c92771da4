import { type ReactNode, useMemo } from 'react';
import { makePgnDate } from '../../../../study/experiments/match/game-views';
import { makeFen } from '../../../../study/notation/fen';
import { boardOf } from '../../../../study/notation/line';
import { makeScoreText } from '../../../../study/notation/score';
import { type Presentation, reportOf } from '../../../../study/runs/presentation';
import { Diagram } from '../../../ui/board/Diagram';
import { saveFile } from '../../../ui/save';
import { useLiveGames } from '../state/live-games';
import { useRunner } from '../state/runner';
import { cardOf, keyOf, useOpenRuns } from '../state/runs';
import { useFields } from '../state/view';
import { Exhibits } from './Exhibits';
import { NoRun, RunBar } from './RunBar';

interface Props<Settings, Task, Row> {
  /** Memoised. */
  shown: Presentation<Settings, Task, Row>;
  question: string;
  /** What the experiment does, for before the first run. */
  about: string;
  /** The results' own controls. */
  children?: ReactNode;
}

/** The results of any experiment that has one view. */
export function RunResults<Settings, Task, Row>({
  shown,
  question,
  about,
  children,
}: Props<Settings, Task, Row>) {
  const { experiment } = shown;
  const run = useOpenRuns(experiment, useFields().run).at(0);
  const { facts, exhibits } = useMemo(
    () => ({ facts: run ? shown.facts(run) : [], exhibits: run ? shown.exhibits(run) : [] }),
    [shown, run],
  );
  if (!run) {
    return (
      <>
        <NoRun title={question}>{about}</NoRun>
        <p className="lab-card empty">
          The form holds a short example. Press Start, and the charts fill in here as it runs.
        </p>
      </>
    );
  }
  const key = keyOf(run.header);
  const savePgn = (): void =>
    saveFile(
      `${experiment.id}.pgn`,
      shown.pgn?.(run, makePgnDate(new Date())) ?? '',
      'application/x-chess-pgn',
    );
  return (
    <>
      <RunBar
        key={key}
        run={run}
        card={cardOf(run)}
        units={experiment.units}
        rows={() => shown.rows(run)}
        report={() => reportOf(shown, run)}
        extras={shown.pgn && { 'Games as PGN': savePgn }}
      />
      {(facts.length > 0 || children) && (
        <div className="view-bar">
          <b className="findings-line">{facts.join(' ')}</b>
          {children}
        </div>
      )}
      <div className="with-boards">
        <Exhibits exhibits={exhibits} source={[run.header.name, ...facts].join('. ')} />
        {shown.pgn && <LiveBoards runKey={key} />}
      </div>
    </>
  );
}

function LiveBoards({ runKey }: { runKey: string }) {
  const running = useRunner((state) => state.running?.key === runKey);
  const games = useLiveGames();
  if (!running) return null;
  return (
    <ul className="live-boards" aria-label="Games being played">
      {games.map((game, lane) => {
        if (!game) return null;
        const board = boardOf(game);
        return (
          <li key={lane}>
            <Diagram fen={makeFen(board)} lastMove={game.moves.at(-1)} flipped={false} />
            <small>
              Move {board.fullmoves}
              {game.score && `, ${makeScoreText(game.score)}`}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

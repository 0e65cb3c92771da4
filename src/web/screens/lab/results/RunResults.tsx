import { type ComponentType, type ReactNode, useMemo } from 'react';
import { type ResultOptions, runResults } from '../../../../study/experiments/experiments';
import { makeFen } from '../../../../study/notation/fen';
import { boardOf } from '../../../../study/notation/line';
import { makeScoreText } from '../../../../study/notation/score';
import type { Experiment } from '../../../../study/runs/experiment';
import { Diagram } from '../../../ui/board/Diagram';
import { useLiveGames } from '../state/live-games';
import { useRunner } from '../state/runner';
import { makeCard, runKey, useOpenRuns } from '../state/runs';
import { useFields } from '../state/view';
import { Exhibits } from './Exhibits';
import { NoRun, RunBar } from './RunBar';

/** An experiment's page in Lab. */
export interface Page {
  experiment: Experiment;
  /** On its tab. */
  name: string;
  question: string;
  /** What the experiment does, for before the first run. */
  about: string;
  Setup: ComponentType;
  /** Unless `RunResults` will do as it is. */
  Results?: ComponentType<{ page: Page }>;
}

/** `children` are the results' own controls. `beside` should be memoised. */
type Props = ResultOptions & { page: Page; children?: ReactNode };

/** The results of any experiment that has one view. */
export function RunResults({ page, recaptures, beside, children }: Props) {
  const run = useOpenRuns(page.experiment, useFields().run).at(0);
  const results = useMemo(
    () => run && runResults(run, { recaptures, beside }),
    [run, recaptures, beside],
  );
  const exhibits = useMemo(() => results?.exhibits() ?? [], [results]);
  if (!run || !results) {
    return (
      <>
        <NoRun {...page} />
        <p className="lab-card empty">
          The form holds an example. Press Start, and the charts fill in here as it runs.
        </p>
      </>
    );
  }
  const [key, { facts }] = [runKey(run.header), results];
  return (
    <>
      <RunBar
        key={key}
        run={run}
        card={makeCard(run)}
        units={page.experiment.units}
        results={results}
      />
      {(facts.length > 0 || children) && (
        <div className="row view-bar">
          <b className="findings-line">{facts.join(' ')}</b>
          {children}
        </div>
      )}
      <div className="with-boards">
        <Exhibits exhibits={exhibits} source={[run.header.name, ...facts].join('. ')} />
        {results.pgn && <LiveBoards runKey={key} />}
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
      {Object.entries(games).map(([lane, game]) => {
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

// One search of a log: its board, and its charts and lines by depth.
import { ScanSearch } from 'lucide-react';
import { useMemo } from 'react';
import { recentBest } from '../../../../study/compare/contest';
import { growthOf, reportAt } from '../../../../study/jobs/reports';
import { isCompleted, type ReadSearch } from '../../../../study/logs/logged-search';
import type { LoggedSearch } from '../../../../study/logs/read-log';
import type { DataTable } from '../../../../study/notation/csv';
import { makeLineText } from '../../../../study/notation/line';
import {
  makeCountText,
  makeDurationText,
  makeShortCountText,
} from '../../../../study/notation/numbers';
import { makeScoreText, SCORE_COLUMNS, scoreCells } from '../../../../study/notation/score';
import { curvesOf, EvaluationChart } from '../../../../study/pictures/EvaluationChart';
import { ShownGame } from '../../../../study/pictures/game-words';
import { assignColours, namerFor } from '../../../../study/pictures/move-colours';
import { bestSince } from '../../../../study/verdict/best-move-changes';
import { listOf, makeLink, situationFields } from '../../../../study/views/link-fields';
import { describePlace, positionOf } from '../../../../study/views/searched-position';
import { GrowthChart } from '../../../charts/GrowthChart';
import { GameDiagram } from '../../../ui/board/GameBoard';
import { ChartPanel } from '../../../ui/ChartPanel';
import { LinkButton } from '../../../ui/controls';
import { ExportMenu } from '../../../ui/ExportMenu';
import { MoveLine } from '../../../ui/moves';
import { Panel } from '../../../ui/Panel';
import { Swatch, TableHead } from '../../../ui/parts';
import { countIn, setFields, useFields } from './PrintoutFrame';

/** More lines than colours cannot be told apart. */
const MOST_CURVES = 6;
const SHOWN_MOVES = 16;

const choose = (depth: number, line: string[] = []): void =>
  setFields({ at: String(depth), line: line.join() || undefined });

interface Props extends ReadSearch {
  /** Of the file. */
  name: string;
  search: LoggedSearch;
}

export function LoggedPanels({ name, search, situation, depths, remarks, faults }: Props) {
  const fields = useFields();
  const position = useMemo(() => positionOf(situation), [situation]);
  const at = countIn(fields.at, 1, Infinity);
  const completed = depths.filter(isCompleted);
  const shown = reportAt(at ? depths : completed, at) ?? depths[depths.length - 1];
  const steps = position.steps(listOf(fields.line));
  const followed = [
    ...new Set([...shown.moves.map(({ move }) => move), ...recentBest(depths)]),
  ].slice(0, MOST_CURVES);
  const named = namerFor(
    position,
    assignColours([...depths.map(({ moves }) => [moves[0].move]), followed]),
  );
  const [best] = shown.moves;
  const engine = search.engine || 'The engine';
  const caption = `${engine}, from ${name}\n${describePlace(situation, position)}`;
  const choice = { selectedDepth: at && shown.depth, onSelect: (depth: number) => choose(depth) };
  const growth = growthOf(completed);
  const played = search.bestMove && position.sans[search.bestMove];

  const table = (): DataTable => ({
    columns: ['depth', 'move', ...SCORE_COLUMNS, 'bound', 'nodes', 'ms', 'line'],
    rows: depths.flatMap(({ depth, nodes, ms, moves }) =>
      moves.map(({ move, score, bound, line }) => [
        depth,
        move,
        ...scoreCells(score),
        bound,
        nodes,
        ms,
        makeLineText(position.steps(line)),
      ]),
    ),
  });

  return (
    <ShownGame value={situation.game}>
      <section className="panel findings" aria-label="Summary">
        <h2>
          {position.sans[best.move]}, {makeScoreText(best.score, best.bound)} at depth {shown.depth}
          .{' '}
          {isCompleted(shown) && (
            <span className="muted">
              Best since depth {bestSince(completed.filter(({ depth }) => depth <= shown.depth))}.
            </span>
          )}
        </h2>
        {faults.length > 0 && <p className="problem">{faults.join(' ')}</p>}
        <p className="muted">
          {engine}, at line {makeCountText(search.line)} of {name}, with{' '}
          {position.players[position.side]} to move. {played && `It played ${played}.`} Scores are
          from {position.players[0]}’s side. {remarks.join(' ')}
        </p>
      </section>
      <div className="logged-board">
        <GameDiagram
          shown={steps.at(-1) ?? position}
          lastMove={steps.at(-1)?.uci ?? situation.moves.at(-1)}
          flipped={false}
          arrows={
            steps.length > 0
              ? []
              : shown.moves.slice(0, 3).map(({ move }) => ({ move, colour: named(move).colour }))
          }
        />
        <LinkButton
          className="keeps-label"
          icon={ScanSearch}
          label="Search this position"
          href={makeLink('analyse', situationFields(situation))}
        />
      </div>
      <ChartPanel
        area="picture"
        title="Evaluation by depth"
        term="evaluation"
        note={
          <span className="legend">
            <span>● exact</span>
            <span>△ at least</span>
            <span>▽ at most</span>
          </span>
        }
        {...{ caption, table }}
      >
        {(size) => <EvaluationChart {...size} {...curvesOf(depths, followed, named)} {...choice} />}
      </ChartPanel>
      <ChartPanel
        area="effort"
        title="Growth"
        term="growth"
        caption={caption}
        table={() => ({
          columns: ['depth', 'nodes', 'branching_factor'],
          rows: growth.map(({ depth, nodes, factor }) => [
            depth,
            nodes,
            factor && Number(factor.toPrecision(3)),
          ]),
        })}
      >
        {(size) =>
          growth.some(({ nodes }) => nodes > 0) ? (
            <GrowthChart {...size} growth={growth} sizes={[]} {...choice} />
          ) : (
            <p className="empty">The log counts no nodes.</p>
          )
        }
      </ChartPanel>
      <Panel
        name="Depths"
        area="table"
        title="Depths"
        actions={<ExportMenu title="Depths" table={table} />}
      >
        <div className="scroller">
          <table className="table choosable logged-depths" aria-label="Depths">
            <TableHead columns={['Depth', 'Score', 'Line', 'Nodes', 'Time']} />
            <tbody>
              {depths.toReversed().flatMap(({ depth, nodes, ms, moves }) =>
                moves.slice(0, MOST_CURVES).map(({ move, score, bound, line }, rank) => (
                  <tr
                    key={`${depth} ${move}`}
                    aria-current={depth === choice.selectedDepth || undefined}
                  >
                    <td>
                      {rank === 0 && (
                        <button type="button" onClick={() => choose(depth)}>
                          {depth}
                        </button>
                      )}
                    </td>
                    <td>{makeScoreText(score, bound)}</td>
                    <td>
                      <span className="best-line">
                        <Swatch colour={named(move).colour} />
                        <MoveLine
                          steps={position.steps(line.slice(0, SHOWN_MOVES))}
                          current={
                            depth === shown.depth && steps.at(0)?.uci === move
                              ? steps.length - 1
                              : -1
                          }
                          onChoose={(index) => choose(depth, line.slice(0, index + 1))}
                          onPreview={() => undefined}
                        />
                      </span>
                    </td>
                    <td>{rank === 0 && nodes > 0 && makeShortCountText(nodes)}</td>
                    <td>{rank === 0 && ms > 0 && makeDurationText(ms)}</td>
                  </tr>
                )),
              )}
            </tbody>
          </table>
        </div>
      </Panel>
    </ShownGame>
  );
}

import { ScanSearch, SlidersHorizontal, X } from 'lucide-react';
import { type MouseEvent, useMemo } from 'react';
import { ALGORITHMS, hasDepths, seeksProof } from '../../../engine/search/algorithms';
import { movesTo, workOf } from '../../../engine/trace/search-tree';
import { recentBest } from '../../../study/compare/contest';
import { questionOf } from '../../../study/compare/summary';
import { describeBuild } from '../../../study/endgames/build-progress';
import type { Size } from '../../../study/figures/Frame';
import { engineOf } from '../../../study/jobs/engines';
import { GOALS, type SearchSettings, settingsOf } from '../../../study/jobs/job';
import { treeOf } from '../../../study/jobs/outline';
import { momentsTable } from '../../../study/jobs/records';
import { deepestOf, reportAt } from '../../../study/jobs/reports';
import { makeScoreText } from '../../../study/notation/score';
import { curvesOf, EvaluationChart } from '../../../study/pictures/EvaluationChart';
import { findingOf } from '../../../study/verdict/conclusion';
import { makeAnalyseLink } from '../../../study/views/analyse-link';
import { FEWEST_COLUMNS, jobsOf } from '../../../study/views/comparison';
import { SceneCanvas } from '../../charts/icicle/Icicle';
import { cellAt, plyRows } from '../../charts/icicle/layout';
import { alphaBetaLook, bestFirstLook, nodeNamer, STATE_SHADES } from '../../charts/icicle/looks';
import { sceneAsSvg } from '../../charts/icicle/paint';
import { composeScene, GUTTER, type Scene } from '../../charts/icicle/scene';
import { useTheme } from '../../storage/theme';
import { IconButton } from '../../ui/buttons';
import { ChartPanel } from '../../ui/ChartPanel';
import { ExportMenu } from '../../ui/ExportMenu';
import { Panel } from '../../ui/Panel';
import { Swatch } from '../../ui/parts';
import { PicturePanel } from '../../ui/PicturePanel';
import { Term } from '../../ui/Term';
import { GoalSelect } from '../../ui/toolbar/SettingsFields';
import { AlgorithmSelect, SettingsPanel } from '../../ui/toolbar/SettingsPanel';
import { useSize } from '../../ui/use-size';
import { changeComparison } from './store';
import { captionOf, type Contest, type Contestant, useRuling } from './use-contest';

interface Props {
  contest: Contest;
  column: number;
}

/** One search: its question, its own picture, its tree, and what it concluded. */
export function SearchColumn({ contest, column }: Props) {
  const { comparison, position, contestants } = contest;
  const { name, settings } = contestants[column];
  const change = (changed: Partial<SearchSettings>): void =>
    changeComparison({ columns: comparison.columns.with(column, { ...settings, ...changed }) });
  const { game, size, fen, moves } = comparison;
  const own = { settings: settingsOf(jobsOf(comparison)[column]), pinned: [], selection: null };
  const link = makeAnalyseLink({
    game,
    size,
    fen,
    moves,
    ply: moves.length,
    flipped: false,
    ...own,
  });
  const question = questionOf(settings, position);
  const isPlain = !/,|\(|with|Textbook/i.test(name);

  return (
    <Panel
      name={name}
      title={
        <AlgorithmSelect
          label={`Search ${column + 1}`}
          settings={settings}
          goal={GOALS.pawn}
          onChange={change}
        />
      }
      actions={
        <>
          <SettingsPanel settings={settings} withLimits={false} usualLines={1} onChange={change}>
            <IconButton icon={SlidersHorizontal} label={`Settings of ${name}`} />
          </SettingsPanel>
          <a
            className="icon-button"
            href={link}
            aria-label={`Open ${name} in Analyse`}
            title="Open in Analyse"
          >
            <ScanSearch size={16} aria-hidden />
          </a>
          <IconButton
            icon={X}
            label={`Remove ${name}`}
            disabled={contestants.length === FEWEST_COLUMNS}
            onClick={() => changeComparison({ columns: comparison.columns.toSpliced(column, 1) })}
          />
        </>
      }
    >
      <div className="asks">
        <p title={question}>
          {!isPlain && <b>{name}. </b>}
          {question}
        </p>
        {seeksProof(settings.algorithm) && (
          <GoalSelect label={`Goal of ${name}`} settings={settings} onChange={change} />
        )}
      </div>
      <OwnPicture contest={contest} column={column} />
      {engineOf(settings) === 'builtin' ? (
        <Tree contest={contest} column={column} />
      ) : (
        <p className="empty column-tree">
          {name} has no tree to show. It cannot take turns, so it spends the same budget first,
          alone, and on its own scale.
        </p>
      )}
      <p className="outcome">{!position.gameOver && standingOf(contestants[column], contest)}</p>
    </Panel>
  );
}

function OwnPicture({ contest, column }: Props) {
  const { comparison, unit, position, named, parting } = contest;
  const contestant = contest.contestants[column];
  const { name, settings, depths, moments, view, whole } = contestant;
  const { chosen } = comparison;
  const chosenMove = chosen?.column === column ? chosen.line.at(0) : undefined;
  const choose = (move: string, depth?: number): void =>
    changeComparison({ chosen: { column, line: [move], depth } });
  const caption = captionOf(contest, [contestant]);

  const picture = view?.picture ?? depths.at(-1)?.picture;
  const ruling = useRuling(contest);

  if (hasDepths(settings.algorithm) && !ALGORITHMS[settings.algorithm].picture)
    return (
      <ChartPanel
        title="Evaluation by depth"
        subject={name}
        term="evaluation"
        caption={caption}
        note={
          <span className="legend">
            <span>● exact</span>
            <span>{position.side === 0 ? '▽' : '△'} bound</span>
          </span>
        }
        table={() => momentsTable([contestant])}
      >
        {(size) => (
          <EvaluationChart
            {...size}
            {...curvesOf(depths, recentBest(depths), named)}
            depthLimit={whole.result ? Math.max(1, deepestOf(whole.depths)) : settings.depth}
            selectedMove={chosenMove}
            onSelect={(depth, move) =>
              choose(move ?? reportAt(depths, depth)?.moves[0].move ?? '', depth)
            }
            parting={parting?.columns.includes(column) ? parting.depth : undefined}
          />
        )}
      </ChartPanel>
    );
  if (!picture) return <div className="panel" />;
  const judge = ruling ? { name: 'The referee', move: ruling.move } : undefined;
  const data = { picture, side: position.side, named, moments, judge };
  const holdAt = (nodes: number): void =>
    changeComparison({
      at: Math.ceil(whole.moments.findLast((moment) => moment.nodes <= nodes)?.[unit] ?? 0),
    });
  return (
    <PicturePanel
      narrow
      subject={name}
      {...{ data, caption, chosenMove }}
      onChooseMove={(move) => choose(move, depths.at(-1)?.depth)}
      onChooseEffort={holdAt}
    />
  );
}

function Tree({ contest, column }: Props) {
  const contestant = contest.contestants[column];
  const { name, settings, shape, trees, view } = contestant;
  const theme = useTheme();
  const [frame, size] = useSize();
  const scene = useScene(contest, column, size);
  const choose = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void => {
    const node =
      scene && cellAt(scene.cells, offsetX - GUTTER, 1 + scene.rows.rowAt(offsetY))?.node;
    if (!node) return;
    const depth = trees.findIndex(({ trunk }) => trunk.rows === node.rows) + 1 || undefined;
    changeComparison({
      chosen: { column, line: contest.position.writeLine(movesTo(node)), depth },
    });
  };
  const keys = seeksProof(settings.algorithm) && (
    <span className="legend">
      <span>
        <Swatch colour="--won" opacity={STATE_SHADES.expanded} /> proved
      </span>
      <span>
        <Swatch colour="--lost" opacity={STATE_SHADES.expanded} /> disproved
      </span>
    </span>
  );
  return (
    <Panel
      name={`Tree of ${name}`}
      title={
        <Term of={view ? 'storedTree' : 'tree'}>{view ? 'Tree' : 'Trees, depth by depth'}</Term>
      }
      note={keys}
      actions={
        <ExportMenu
          title={`Tree of ${name}`}
          table={() => ({
            columns: ['ply', 'nodes'],
            rows: shape.map((nodes, i) => [i + 1, nodes]),
          })}
          svg={() =>
            scene &&
            sceneAsSvg(
              scene,
              `Tree of ${name}. ${captionOf(contest, [contestant])}\nEach box is a position, as wide as its share of the work, in the colour of its first move.`,
            )
          }
        />
      }
    >
      <div className="chart-frame column-tree" ref={frame}>
        {scene && (
          <SceneCanvas
            scene={scene}
            theme={theme}
            role="img"
            aria-label={`The tree of ${name}`}
            onClick={choose}
          />
        )}
      </div>
    </Panel>
  );
}

/** Every column has the same plies to a row. Each fills its width, as the summary compares their sizes. */
function useScene(
  { comparison, contestants, position, named, chosen }: Contest,
  column: number,
  size: Size,
): Scene | null {
  const { trees, view, nodes, depths } = contestants[column];
  const sanOf = useMemo(() => nodeNamer(position), [position]);
  const plies = 10 * Math.ceil(Math.max(...contestants.map(({ shape }) => shape.length)) / 10);
  const choice = comparison.chosen?.column === column ? comparison.chosen : undefined;
  return useMemo(() => {
    if (size.width === 0) return null;
    const shown = view ? [treeOf(view.outline)] : trees.slice(0, depths.length + 1);
    const root = view && shown[0].root;
    const range = { from: 0, size: Math.max(1, root ? workOf(root) : nodes) };
    const look = view
      ? bestFirstLook(view.outline, named, sanOf)
      : alphaBetaLook('move', named, sanOf, position.side);
    const tree = choice && shown.at(view ? 0 : (choice.depth ?? depths.length) - 1);
    const selected = tree?.follow(chosen.map(({ move }) => move)) ?? undefined;
    return composeScene(
      shown,
      { ...size, range, top: 1, rows: plyRows(size.height, plies) },
      { ...look, selected, marks: [] },
    );
  }, [size, nodes, plies, view, trees, depths, named, sanOf, position, choice, chosen]);
}

function standingOf(
  { result, moments, view, move, settings, building, whole }: Contestant,
  { position, contestants }: Contest,
): string {
  if (result)
    return (
      findingOf(result) + (result.databaseHits ? ` Database hits: ${result.databaseHits}.` : '')
    );
  if (building) return `${describeBuild(building)}.`;
  const last = moments.at(-1);
  const first = contestants.find(
    (one) => engineOf(one.settings) !== 'builtin' && !one.whole.result,
  );
  const waits = whole.nodes === 0 && first && first.settings !== settings;
  if (!last) return waits ? `Starts after ${first.name}.` : '';
  const depth = hasDepths(settings.algorithm) ? ` at depth ${last.step}` : '';
  const leading =
    move && last.score
      ? `${position.sans[move]} so far, ${makeScoreText(last.score)}${depth}.`
      : '';
  return `${leading} ${view?.status ?? ''}`;
}

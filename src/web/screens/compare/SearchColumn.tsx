import { ScanSearch, SlidersHorizontal, X } from 'lucide-react';
import { useMemo } from 'react';
import { ALGORITHMS, hasDepths } from '../../../engine/search/algorithms';
import { describeBuild } from '../../../study/endgames/build-progress';
import { engineOf } from '../../../study/jobs/engines';
import { type SearchSettings, settingsOf } from '../../../study/jobs/job';
import { makeCountText, makeNodesText } from '../../../study/notation/numbers';
import { makeScoreText } from '../../../study/notation/score';
import { columnSummary, questionOf } from '../../../study/verdict/comparison-summary';
import { makeAnalyseLink } from '../../../study/views/analyse-link';
import { FEWEST_COLUMNS, jobsOf } from '../../../study/views/comparison';
import { SceneCanvas } from '../../charts/icicle/Icicle';
import { plyRows } from '../../charts/icicle/layout';
import { alphaBetaLook, bestFirstLook, nodeNamer, treeOf } from '../../charts/icicle/looks';
import { sceneAsSvg } from '../../charts/icicle/paint';
import { composeScene, type Scene } from '../../charts/icicle/scene';
import { useTheme } from '../../storage/theme';
import { IconButton } from '../../ui/buttons';
import { ExportMenu } from '../../ui/ExportMenu';
import { Panel } from '../../ui/Panel';
import { AlgorithmSelect, SettingsPanel } from '../../ui/toolbar/SettingsPanel';
import { type Size, useSize } from '../../ui/use-size';
import { changeComparison } from './store';
import type { Contest, Contestant } from './use-contest';

/** One search: its settings, its tree, and what it concluded. */
export function SearchColumn({ contest, index }: { contest: Contest; index: number }) {
  const { comparison, position } = contest;
  const contestant = contest.contestants[index];
  const { tag, name, settings, colour, dashes, shape } = contestant;
  const theme = useTheme();
  const [frame, size] = useSize();
  const scene = useScene(contest, contestant, size);
  const change = (changed: Partial<SearchSettings>): void =>
    changeComparison({ columns: comparison.columns.with(index, { ...settings, ...changed }) });
  const { fen, moves } = comparison;
  const own = { settings: settingsOf(jobsOf(comparison)[index]), pinned: [], selection: null };
  const link = makeAnalyseLink({ fen, moves, ply: moves.length, flipped: false, ...own });
  const builtin = engineOf(settings) === 'builtin';
  const plainName = builtin ? ALGORITHMS[settings.algorithm].name : name;
  const waiting =
    builtin &&
    contestant.nodes === 0 &&
    contest.contestants.some((one) => engineOf(one.settings) !== 'builtin' && !one.result);
  const table = () => ({ columns: ['ply', 'nodes'], rows: shape.map((n, i) => [i + 1, n]) });
  const question = questionOf(settings, position.side);

  return (
    <Panel
      name={`Search ${tag}`}
      title={
        <>
          <svg width={22} height={8} aria-hidden>
            <path
              d="M0,4H22"
              stroke={`var(${colour})`}
              strokeWidth={2.5}
              strokeDasharray={dashes}
            />
          </svg>{' '}
          {tag}
        </>
      }
      note={<AlgorithmSelect label={`Algorithm ${tag}`} settings={settings} onChange={change} />}
      actions={
        <>
          <SettingsPanel settings={settings} withLimits={false} usualLines={1} onChange={change}>
            <IconButton icon={SlidersHorizontal} label={`Settings of ${tag}`} />
          </SettingsPanel>
          <IconButton
            icon={X}
            label={`Remove ${tag}`}
            disabled={comparison.columns.length === FEWEST_COLUMNS}
            onClick={() => changeComparison({ columns: comparison.columns.toSpliced(index, 1) })}
          />
        </>
      }
    >
      <div className="question">
        <p className="muted" title={question}>
          {name !== plainName && <b>{name}. </b>}
          {question}
        </p>
        <a
          className="icon-button"
          href={link}
          aria-label={`Open ${tag} in Analyse`}
          title="Open in Analyse"
        >
          <ScanSearch size={16} aria-hidden />
        </a>
        {builtin && (
          <ExportMenu
            title={`Tree ${tag}`}
            table={table}
            svg={() => scene && sceneAsSvg(scene, `${name} on ${position.fen}`)}
          />
        )}
      </div>
      <div className="chart-frame" ref={frame}>
        {!builtin && (
          <div className="empty">
            <b>{name} has no tree to show.</b>
            <small>
              It cannot take turns, so it spends the same budget first, alone. Its nodes, depths and
              pawns are on its own scale.
            </small>
          </div>
        )}
        {builtin && scene && (
          <SceneCanvas
            scene={scene}
            theme={theme}
            role="img"
            aria-label={`The tree of search ${tag}`}
          />
        )}
      </div>
      <p className="outcome" tabIndex={0}>
        {!position.gameOver &&
          (waiting ? 'Starts after Stockfish.' : standingOf(contestant, position.sans))}
      </p>
    </Panel>
  );
}

/** Every column has the same nodes to a pixel, and the same plies to a row. */
function useScene(
  { contestants, position, colourOf }: Contest,
  { trees, view }: Contestant,
  size: Size,
): Scene | null {
  const sanOf = useMemo(() => nodeNamer(position.fen), [position]);
  const nodes = Math.max(1, ...contestants.map((one) => one.nodes));
  const plies = 10 * Math.ceil(Math.max(...contestants.map(({ shape }) => shape.length)) / 10);
  return useMemo(() => {
    if (size.width === 0) return null;
    const stage = {
      ...size,
      range: { from: 0, size: nodes },
      top: 1,
      rows: plyRows(size.height, plies),
    };
    return view
      ? composeScene([treeOf(view.outline)], stage, bestFirstLook(view.outline, colourOf, sanOf))
      : composeScene(trees, stage, alphaBetaLook('move', colourOf, sanOf, position.side));
  }, [size, nodes, plies, view, trees, colourOf, sanOf, position]);
}

function standingOf(
  { result, moments, view, move, nodes, settings, building }: Contestant,
  sans: Record<string, string>,
): string {
  if (result)
    return (
      columnSummary(result, moments) +
      (result.databaseHits ? ` Database hits: ${makeCountText(result.databaseHits)}.` : '')
    );
  if (building) return `${describeBuild(building)}.`;
  const last = moments.at(-1);
  if (!last) return '';
  const depth = hasDepths(settings.algorithm) ? ` at depth ${last.step}` : '';
  const leading =
    move && last.score ? `${sans[move]} so far, ${makeScoreText(last.score)}${depth}.` : '';
  return `${leading} ${view?.status ?? ''} ${makeNodesText(nodes)}.`;
}

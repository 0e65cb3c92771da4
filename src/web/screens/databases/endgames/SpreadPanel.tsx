import { Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { makeCountText } from '../../../../study/notation/quantities';
import { DistanceBars, spreadTable, winsByPly } from '../../../charts/DistanceBars';
import { WINNER_COLOURS } from '../../../charts/HeatBoard';
import { Diagram } from '../../../ui/board/Diagram';
import { IconButton } from '../../../ui/buttons';
import { ChartPanel } from '../../../ui/ChartPanel';
import { Panel } from '../../../ui/Panel';
import { Swatch } from '../../../ui/parts';
import type { useTables } from '../../../workers/use-tables';
import { setFields } from '../view';
import { showPosition } from './use-endgame';

interface Props {
  answer: ReturnType<typeof useTables>;
}

const PLY_MS = 280;
const goToPly = (ply: number): void => setFields({ ply: String(ply) });

/** The analysis as it spreads, or as it spread. */
export function SpreadPanel({ answer }: Props) {
  const { table, lookUp } = answer ?? {};
  const { ply = 0, reached = 0 } = table ?? {};
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (ply < reached ? goToPly(ply + 1) : setPlaying(false)), PLY_MS);
    return () => clearTimeout(timer);
  }, [playing, ply, reached]);
  const toggle = (): void => {
    if (!playing && ply === reached) goToPly(0);
    setPlaying(!playing);
  };
  const wins = table ? winsByPly(table) : [];
  const fixed = !lookUp || reached < 1;
  const controls = (
    <span className="row spread-controls">
      <IconButton
        labelled
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Replay'}
        disabled={fixed}
        onClick={toggle}
      />
      <input
        type="range"
        aria-label="Plies from mate"
        max={Math.max(0, reached)}
        value={Math.max(0, ply)}
        disabled={fixed}
        onChange={({ target }) => goToPly(target.valueAsNumber)}
      />
      {['White', 'Black'].map((side, winner) => (
        <span key={side}>
          <Swatch colour={WINNER_COLOURS[winner]} /> {side} wins{' '}
          {makeCountText(wins.slice(0, ply + 1).reduce((sum, own) => sum + own[winner], 0))}
        </span>
      ))}
    </span>
  );
  return (
    <ChartPanel
      area="spread"
      title={`${table?.ending ?? 'The ending'}, backwards from the mates`}
      term="retrograde"
      note={controls}
      caption="Positions with either side to move are counted."
      table={() => spreadTable(table)}
    >
      {(size) =>
        table &&
        (lookUp && reached < 0 ? (
          <p className="empty">This ending has no mate, so every position is drawn.</p>
        ) : (
          <DistanceBars {...size} table={table} onPick={goToPly} />
        ))
      }
    </ChartPanel>
  );
}

export function SamplesPanel({ answer }: Props) {
  const { samples = [], ply = -1, census = [] } = answer?.table ?? {};
  const [legal, draws] = (['legal', 'draws'] as const).map((name) =>
    census.reduce((sum, own) => sum + own[name], 0),
  );
  return (
    <Panel
      name="Samples"
      area="samples"
      title={
        ply < 0 ? 'Samples' : ply === 0 ? 'Mates' : `Mate in ${ply} ${ply === 1 ? 'ply' : 'plies'}`
      }
      note={
        answer?.lookUp &&
        legal > 0 &&
        `Of ${makeCountText(legal)} positions, ${makeCountText(draws)} are drawn.`
      }
    >
      <ul className="samples">
        {samples.map((fen) => (
          <li key={fen}>
            <button
              type="button"
              disabled={!answer?.lookUp}
              onClick={() => showPosition(fen, { ply: String(ply) })}
            >
              <Diagram fen={fen} flipped={false} />
              <small>{fen.includes(' w') ? 'White' : 'Black'} to move</small>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

import { Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { colourOf, typeOf } from '../../../engine/chess/piece';
import type { Metric } from '../../../engine/databases/endgames/material';
import { capitalised } from '../../../engine/textbook/story';
import {
  describeFiftyMoves,
  describeLookUp,
  type Distance,
  type LookUp,
  movesToMate,
  spoiltWins,
} from '../../../study/endgames/look-up';
import { withManMoved } from '../../../study/endgames/table-view';
import { makeSquareName, parseSquareName, SIDE_NAMES } from '../../../study/notation/names';
import { makeCountText } from '../../../study/notation/numbers';
import { DistanceBars, spreadTable, winsByPly } from '../../charts/DistanceBars';
import { HeatBoard, heatTable, WINNER_COLOURS } from '../../charts/HeatBoard';
import { Diagram } from '../../ui/board/Diagram';
import { BuildOffer } from '../../ui/BuildOffer';
import { Button, IconButton } from '../../ui/buttons';
import { ChartPanel } from '../../ui/ChartPanel';
import { Select } from '../../ui/controls';
import { ExportMenu } from '../../ui/ExportMenu';
import { Panel } from '../../ui/Panel';
import { BuildMeter, Swatch } from '../../ui/parts';
import type { useTables } from '../../workers/use-tables';
import { MoveTable } from './MoveTable';
import { type Endgame, showPosition } from './use-endgame';
import { setFields } from './view';

interface AnswerProps {
  answer: ReturnType<typeof useTables>;
}

interface MovesProps extends AnswerProps {
  found?: LookUp;
  /** Whether the distances would give the game away. */
  hidden: boolean;
  /** How the game against the database has ended. */
  gameOver: string | null;
  cancelled: boolean;
  onCancel: (cancel: boolean) => void;
  onMove: (move: string) => void;
}

function distanceText({ result, plies }: Distance, metric: Metric = 'mate'): string {
  if (result === 'draw') return 'Draws';
  const moves = movesToMate(plies);
  if (metric === 'mate') return `${result === 'win' ? 'Mates' : 'Is mated'} in ${moves}`;
  return moves === 0 ? 'Converts, and loses' : `${result === 'win' ? 'Wins' : 'Loses'} in ${moves}`;
}

const isStalemate = ({ result, moves }: LookUp): boolean => result === 'draw' && moves.length === 0;

export function MovesPanel(props: MovesProps) {
  const { found, answer, hidden, gameOver, cancelled, onCancel, onMove } = props;
  const moves = found?.moves ?? [];
  const table = () => ({
    columns: ['move', 'result', 'plies'],
    rows: moves.map(({ san, result, plies }) => [san, result, plies]),
  });
  const rows = hidden
    ? moves
        .toSorted((a, b) => a.san.localeCompare(b.san))
        .map(({ move, san }) => ({ move, cells: [san] }))
    : moves.map((own) => ({
        ...own,
        cells: [own.san, distanceText(own, found?.metric), own.plies || ''],
      }));
  const columns = hidden ? ['Move'] : ['Move', 'Result', 'Plies'];
  return (
    <Panel
      name="Look-up"
      area="moves"
      title={gameOver ? 'Game over' : found ? `${SIDE_NAMES[found.side]} to move` : 'Look-up'}
      actions={<ExportMenu title="Moves" table={table} />}
    >
      <div className="look-up" role="status">
        {gameOver ? (
          <b>{gameOver}</b>
        ) : (
          found && (
            <>
              <b>{isStalemate(found) ? 'Stalemate.' : describeLookUp(found)}</b>{' '}
              {describeFiftyMoves(found)}
            </>
          )
        )}
        {cancelled && 'Building was cancelled. Finished tables are kept.'}
      </div>
      {!found &&
        (answer?.failure ? (
          <p className="look-up problem" role="alert">
            {answer.failure} Reload the page to try again.
          </p>
        ) : answer?.unbuilt ? (
          <BuildOffer name={answer.unbuilt} />
        ) : (
          <div className="empty">
            {answer?.building && <BuildMeter building={answer.building} />}
            {(cancelled || Boolean(answer?.building?.count)) && (
              <Button onClick={() => onCancel(!cancelled)}>{cancelled ? 'Build' : 'Cancel'}</Button>
            )}
          </div>
        ))}
      {!gameOver && rows.length > 0 && (
        <MoveTable label="Moves" columns={columns} rows={rows} onMove={onMove} />
      )}
      {answer?.warning && <small className="look-up">{answer.warning}</small>}
    </Panel>
  );
}

const TYPE_NAMES = ['', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];

export function HeatPanel({ endgame, answer }: AnswerProps & { endgame: Endgame }) {
  const { board, men, square, fen, metric, ply } = endgame;
  const { heat, table, lookUp } = answer ?? {};
  const complete = lookUp !== undefined && table?.ply === table?.reached;
  const describeMan = (at: string): string => {
    const piece = board.squares[parseSquareName(at)];
    return `${SIDE_NAMES[colourOf(piece)]}’s ${TYPE_NAMES[typeOf(piece)]}, ${at}`;
  };
  const chooser = (
    <Select
      label="The man to move about"
      value={makeSquareName(square)}
      values={men.map((man) => makeSquareName(man.square))}
      text={describeMan}
      onChange={(man) => setFields({ man })}
    />
  );
  return (
    <ChartPanel
      area="heat"
      title={`Moves to ${metric}, by square`}
      term="heatMap"
      note={chooser}
      caption={`The man from ${makeSquareName(square)} in ${fen}`}
      table={() => heatTable(heat, complete, metric)}
    >
      {(size) =>
        heat && table ? (
          <HeatBoard
            {...size}
            cells={heat}
            men={men}
            chosen={square}
            longest={table.reached}
            complete={complete}
            metric={metric}
            onPick={(to) =>
              showPosition(withManMoved(board, square, to), {
                man: makeSquareName(to),
                ply: ply?.toString(),
              })
            }
          />
        ) : (
          <p className="empty">
            {lookUp
              ? 'Two kings alone always draw.'
              : 'It fills in once this ending’s own analysis begins.'}
          </p>
        )
      }
    </ChartPanel>
  );
}

const PLY_MS = 280;
const goToPly = (ply: number): void => setFields({ ply: String(ply) });

/** The analysis as it spreads, or as it spread. */
export function SpreadPanel({ answer }: AnswerProps) {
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
        aria-label={`Plies from ${table?.metric ?? 'mate'}`}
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
      title={`${table?.ending ?? 'The ending'}, backwards from the ${table?.metric ?? 'mate'}s`}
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

export function SamplesPanel({ answer }: AnswerProps) {
  const { samples = [], ply = -1, census = [], metric = 'mate' } = answer?.table ?? {};
  const spoilt = metric === 'mate' ? 0 : census.reduce((sum, own) => sum + spoiltWins(own), 0);
  const [legal, draws] = (['legal', 'draws'] as const).map((name) =>
    census.reduce((sum, own) => sum + own[name], 0),
  );
  return (
    <Panel
      name="Samples"
      area="samples"
      title={
        ply < 0
          ? 'Samples'
          : ply === 0
            ? metric === 'mate'
              ? 'Mates'
              : 'Mates and forced conversions'
            : `${capitalised(metric)} in ${ply} ${ply === 1 ? 'ply' : 'plies'}`
      }
      note={
        answer?.lookUp &&
        legal > 0 &&
        (spoilt > 0
          ? `Fifty moves spoil ${makeCountText(spoilt)} wins.`
          : `Of ${makeCountText(legal)} positions, ${makeCountText(draws)} are drawn.`)
      }
    >
      <ul className="stack samples">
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

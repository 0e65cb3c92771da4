import { stageOf } from '../../../../study/learn/setup';
import type { ChessSource } from '../../../../study/learn/tree/chess-tree';
import type { Entry } from '../../../../study/reader/records';
import { positionOf } from '../../../../study/views/searched-position';
import { PositionInput } from '../../../ui/input/PositionInput';
import { setNotice } from '../store';
import { changeSetup, currentSetup } from './actions';

const PLIES = [1, 2, 3, 4, 5, 6, 7, 8];
const WIDTHS = [2, 3, 4, 5, 6, 8, 12];

function change(part: Partial<ChessSource>): void {
  const source = currentSetup()?.source;
  if (typeof source === 'object') changeSetup({ source: { ...source, ...part } });
}

const fenOf = ({ start, moves, ply }: Entry): string =>
  positionOf({ fen: start, moves: moves.slice(0, ply) }).fen;
const loadEntry = (entry: Entry): void => change({ fen: fenOf(entry) });

function whyRefused(entry: Entry): string | null {
  const setup = currentSetup();
  if (typeof setup?.source !== 'object') return null;
  const stage = stageOf({ ...setup, source: { ...setup.source, fen: fenOf(entry) } });
  return stage.ok ? null : stage.message;
}

const withOwn = (options: number[], own?: number): number[] =>
  [...new Set([...options, own ?? options[0]])].sort((a, b) => a - b);

export function ChessFields({
  source: { fen, plies, width, checks, unsettled, captures },
}: {
  source: ChessSource;
}) {
  return (
    <>
      <PositionInput
        fen={fen}
        onLoad={loadEntry}
        whyRefused={whyRefused}
        onNotice={setNotice}
        stepsElsewhere
      />
      <div className="row">
        <select
          aria-label="Plies"
          value={plies}
          onChange={({ target }) => change({ plies: Number(target.value) })}
        >
          {withOwn(PLIES, plies).map((count) => (
            <option key={count} value={count}>
              {count} {count === 1 ? 'ply' : 'plies'}
            </option>
          ))}
        </select>
        <select
          aria-label="Moves at each node"
          value={width ?? ''}
          onChange={({ target }) => change({ width: Number(target.value) || undefined })}
        >
          {withOwn(WIDTHS, width).map((count) => (
            <option key={count} value={count}>
              {count} best-looking moves
            </option>
          ))}
          <option value="">Every legal move</option>
        </select>
      </div>
      <div className="ticks">
        <label title="The first player tries only checks, as in a search for mate.">
          <input type="checkbox" checked={checks} onChange={() => change({ checks: !checks })} />{' '}
          Checks only
        </label>
        <label title="Each node is evaluated only once its captures have been played out.">
          <input
            type="checkbox"
            checked={!unsettled}
            onChange={() => change({ unsettled: !unsettled })}
          />{' '}
          Settle captures
        </label>
        <label title="Two more plies, of captures only, for quiescence to follow.">
          <input
            type="checkbox"
            checked={captures > 0}
            onChange={() => change({ captures: captures > 0 ? 0 : 2 })}
          />{' '}
          Draw captures
        </label>
      </div>
    </>
  );
}

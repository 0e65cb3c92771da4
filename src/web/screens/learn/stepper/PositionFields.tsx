// The settings of a tree that is unfolded from a position: of chess, or of a small game.
import { MAX_PLIES } from '../../../../engine/textbook/game-tree';
import { pliesText } from '../../../../engine/textbook/story';
import { boardGame, type GameId, SMALL_GAMES } from '../../../../study/games/games';
import { buildStage } from '../../../../study/learn/stepper/setup';
import type { ChessSource } from '../../../../study/learn/tree/chess-tree';
import { evaluationIn, type GameSource, MERGES } from '../../../../study/learn/tree/small-tree';
import { unwrap } from '../../../../study/notation/parsed';
import type { Entry } from '../../../../study/reader/records';
import { positionOf } from '../../../../study/views/searched-position';
import { GridBoard } from '../../../ui/board/GridBoard';
import { Checkbox, Select } from '../../../ui/controls';
import { GameInput, GameSelect } from '../../../ui/input/GameInput';
import { PositionInput } from '../../../ui/input/PositionInput';
import { setNotice } from '../page/store';
import { changeSetup, currentSetup } from './editing';

const PLIES = [1, 2, 3, 4, 5, 6, 7, 8];
const WIDTHS = [2, 3, 4, 5, 6, 8, 12];

function change(part: Partial<ChessSource>): void {
  const source = currentSetup()?.source;
  if (typeof source === 'object' && 'fen' in source)
    changeSetup({ source: { ...source, ...part } });
}

const entryFen = ({ start, moves, ply }: Entry): string =>
  positionOf({ fen: start, moves: moves.slice(0, ply) }).fen;
const loadEntry = (entry: Entry): void => change({ fen: entryFen(entry) });

function whyRefused(entry: Entry): string | null {
  const setup = currentSetup();
  if (typeof setup?.source !== 'object' || !('fen' in setup.source)) return null;
  const stage = buildStage({ ...setup, source: { ...setup.source, fen: entryFen(entry) } });
  return stage.ok ? null : stage.message;
}

const including = (options: number[], own?: number): number[] =>
  [...new Set([...options, own ?? options[0]])].sort((a, b) => a - b);

export function ChessFields({ source }: { source: ChessSource }) {
  const { fen, plies, width, checks, unsettled, captures } = source;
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
        <Select
          label="Plies"
          value={plies}
          values={including(PLIES, plies)}
          text={pliesText}
          onChange={(count) => change({ plies: count })}
        />
        <Select
          label="Moves at each node"
          value={width}
          values={[...including(WIDTHS, width), undefined]}
          text={(count) => (count ? `${count} best-looking moves` : 'Every legal move')}
          onChange={(count) => change({ width: count })}
        />
      </div>
      <div className="ticks">
        <Checkbox
          title="The first player tries only checks, as in a search for mate."
          on={checks}
          onChange={(on) => change({ checks: on })}
        >
          Checks only
        </Checkbox>
        <Checkbox
          title="Each node is evaluated only once its captures have been played out."
          on={!unsettled}
          onChange={(on) => change({ unsettled: !on })}
        >
          Settle captures
        </Checkbox>
        <Checkbox
          title="Two more plies, of captures only, for quiescence to follow."
          on={captures > 0}
          onChange={(on) => change({ captures: on ? 2 : 0 })}
        >
          Draw captures
        </Checkbox>
      </div>
    </>
  );
}

export const firstOf = (game: GameId): GameSource => ({
  game,
  position: 'start',
  plies: 2,
  merge: ['symmetric'],
});

const MERGE_TEXTS = {
  symmetric: [
    'Merge symmetric',
    'Of moves that lead to turns or mirror images of one position, only the first is kept.',
  ],
  transposed: [
    'Merge transposed',
    'A position that another order of moves has reached is marked =, and not drawn out again.',
  ],
};

/** A tree that the search grows for itself has no depth, and needs no evaluation. */
export function GameFields({ source, isGrown }: { source: GameSource; isGrown: boolean }) {
  const { game, size, position, plies, merge } = source;
  const { evaluations = {} } = boardGame(game);
  const set = (part: Partial<GameSource>): void => changeSetup({ source: { ...source, ...part } });
  const { board, text } = unwrap(boardGame(game).read({ fen: position, size, moves: [] }));
  return (
    <>
      <div className="game-fields">
        {board && (
          <GridBoard board={board} onMove={(move) => set({ position: board.after(move).text })} />
        )}
        <div className="stack">
          <GameSelect
            games={SMALL_GAMES}
            value={game}
            onChange={(id) => changeSetup({ source: firstOf(id) })}
          />
          <GameInput
            {...{ game, size, text }}
            onLoad={(place) => set({ position: place.fen, size: place.size })}
            onRefusal={(message) => setNotice({ kind: 'error', text: message })}
          />
          {!isGrown && (
            <div className="row">
              <Select
                label="Plies"
                value={plies}
                values={including([...PLIES, 9, 10, 12, MAX_PLIES], plies)}
                text={(count) => (count === MAX_PLIES ? 'To the end' : pliesText(count))}
                onChange={(count) => set({ plies: count })}
              />
              <Select
                label="Plies drawn"
                value={source.drawn}
                values={[undefined, ...including([1, 2, 3], source.drawn)]}
                text={(count) => (count ? `Draw ${count}` : 'Draw all')}
                onChange={(drawn) => set({ drawn })}
              />
            </div>
          )}
        </div>
      </div>
      {!isGrown && (
        <Select
          label="Evaluation"
          value={evaluationIn(source)}
          values={Object.keys(evaluations)}
          text={(id) => evaluations[id].name}
          onChange={(evaluation) => set({ evaluation })}
        />
      )}
      <div className="ticks">
        {MERGES.filter((kind) => !isGrown || kind === 'symmetric').map((kind) => (
          <Checkbox
            key={kind}
            title={MERGE_TEXTS[kind][1]}
            on={merge.includes(kind)}
            onChange={(on) =>
              set({ merge: MERGES.filter((own) => (own === kind ? on : merge.includes(own))) })
            }
          >
            {MERGE_TEXTS[kind][0]}
          </Checkbox>
        ))}
      </div>
    </>
  );
}

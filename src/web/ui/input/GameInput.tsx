// The choice of a game, and the position of a small one.
import { useState } from 'react';
import { boardGame, type GameId, type Situation, SMALL_GAMES } from '../../../study/games/games';
import type { Entry } from '../../../study/reader/records';
import { Select } from '../controls';
import type { Notice } from '../../routing/notice';
import './game-input.css';
import { PositionInput } from './PositionInput';

interface SelectProps {
  value: GameId;
  games?: GameId[];
  onChange: (game: GameId) => void;
}

const WITH_CHESS: GameId[] = ['chess', ...SMALL_GAMES];

export function GameSelect({ games = WITH_CHESS, ...props }: SelectProps) {
  return <Select label="Game" values={games} text={(id) => boardGame(id).name} {...props} />;
}

interface Props {
  game: GameId;
  size: string | undefined;
  /** The position on show. */
  text: string;
  onLoad: (place: Pick<Situation, 'fen' | 'size'>) => void;
  onRefusal: (message: string) => void;
}

/** Takes effect on Enter, or on leaving it. Refused text stays, to be mended. */
export function GameInput({ game, size, text, onLoad, onRefusal }: Props) {
  const { notation, sizes } = boardGame(game);
  const [draft, setDraft] = useState<{ over: string; typed: string } | null>(null);
  const typed = draft?.over === text ? draft.typed : text;
  const load = (): void => {
    if (typed === text) return;
    const read = boardGame(game).read({ fen: typed, moves: [], size });
    if (read.ok) {
      setDraft(null);
      onLoad({ fen: read.value.text, size });
    } else onRefusal(read.message);
  };
  /** The position stays if it fits the new board. */
  const resize = (to: string): void => {
    const fits = boardGame(game).read({ fen: text, moves: [], size: to }).ok;
    onLoad({ fen: fits ? text : 'start', size: to });
  };
  return (
    <div className="row game-input">
      <input
        id="position"
        aria-label="Position"
        title={`A position is ${notation}.`}
        placeholder={notation}
        value={typed}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => setDraft({ over: text, typed: target.value })}
        onBlur={load}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      {sizes && (
        <Select
          label="Size of the board"
          value={size ?? sizes.usual}
          values={[...new Set([...sizes.offered, size ?? sizes.usual])]}
          text={(own) => own.replace('x', ' × ')}
          onChange={resize}
        />
      )}
    </div>
  );
}

interface PlaceProps extends Pick<Situation, 'game' | 'size' | 'fen'> {
  /** A game was chosen, or a small game's position was. */
  onGame: (game: GameId, place?: Pick<Situation, 'fen' | 'size'>) => void;
  onEntry: (entry: Entry) => void;
  onNotice: (notice: Notice | null) => void;
  invites?: boolean;
}

/** A toolbar's game and position. */
export function PlaceInput({ game, size, fen, onGame, onEntry, onNotice, invites }: PlaceProps) {
  return (
    <div className="row place-input">
      <GameSelect value={game ?? 'chess'} onChange={onGame} />
      {game ? (
        <GameInput
          {...{ game, size }}
          text={fen}
          onLoad={(place) => onGame(game, place)}
          onRefusal={(text) => onNotice({ kind: 'error', text })}
        />
      ) : (
        <PositionInput {...{ fen, onNotice, invites }} onLoad={onEntry} />
      )}
    </div>
  );
}

// The choice of a game, and the position of a small one.
import { useState } from 'react';
import { type GameId, GAMES, type Situation, SMALL_GAMES } from '../../../study/games/games';
import { Select } from '../controls';
import './game-input.css';

interface SelectProps {
  value: GameId;
  games?: GameId[];
  onChange: (game: GameId) => void;
}

const WITH_CHESS: GameId[] = ['chess', ...SMALL_GAMES];

export function GameSelect({ games = WITH_CHESS, ...props }: SelectProps) {
  return <Select label="Game" values={games} text={(id) => GAMES[id].name} {...props} />;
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
  const { notation, sizes } = GAMES[game];
  const [draft, setDraft] = useState<{ over: string; typed: string } | null>(null);
  const typed = draft?.over === text ? draft.typed : text;
  const load = (): void => {
    if (typed === text) return;
    const read = GAMES[game].read({ fen: typed, moves: [], size });
    if (!read.ok) return onRefusal(read.message);
    setDraft(null);
    onLoad({ fen: read.value.text, size });
  };
  /** The position stays if it fits the new board. */
  const resize = (to: string): void => {
    const fits = GAMES[game].read({ fen: text, moves: [], size: to }).ok;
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

import type { Config } from '@lichess-org/chessground/config';
import { read, write } from '@lichess-org/chessground/fen';
import type { Color, Key, Piece, Pieces, Role } from '@lichess-org/chessground/types';
import { Eraser, Hand } from 'lucide-react';
import { useMemo, useState } from 'react';
import { parseFen, parsePlacement, possibleCastling, START_FEN } from '../../../study/notation/fen';
import { Button, IconButton } from '../buttons';
import { Dialog } from '../overlays';
import { Ground } from './Diagram';
import { PieceButton } from './PlayBoard';

type Tool = 'move' | 'erase' | `${Color} ${Role}`;

const ROLES: Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const RIGHTS = { K: 'White O-O', Q: 'White O-O-O', k: 'Black O-O', q: 'Black O-O-O' };
const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';

interface Props {
  fen: string;
  flipped: boolean;
  onChange: (fen: string) => void;
  onDone: (fen: string) => void;
  onClose: () => void;
}

export default function PositionEditor({ fen, flipped, onChange, onDone, onClose }: Props) {
  const [tool, setTool] = useState<Tool>('move');
  const [placement, side = 'w', rights = '-'] = fen.trim().split(/\s+/);
  const check = parseFen(fen);

  const config = useMemo((): Config => {
    const shown = parsePlacement(placement).ok ? placement : EMPTY_FEN;
    const change = (edit: (pieces: Pieces) => void): void => {
      const pieces = read(shown);
      edit(pieces);
      onChange(editedFen(write(pieces), side, rights));
    };
    return {
      fen: shown,
      orientation: flipped ? 'black' : 'white',
      autoCastle: false,
      animation: { enabled: false },
      highlight: { lastMove: false },
      drawable: { enabled: false },
      draggable: { enabled: tool === 'move' },
      selectable: { enabled: tool === 'move' },
      movable: {
        free: true,
        color: tool === 'move' ? 'both' : undefined,
        events: { after: (from, to) => change((pieces) => movePiece(pieces, from, to)) },
      },
      events: {
        select: (square) => {
          if (tool !== 'move') change((pieces) => applyTool(pieces, tool, square));
        },
      },
    };
  }, [placement, side, rights, flipped, tool, onChange]);

  const setRight = (letter: string, kept: boolean): void =>
    onChange(editedFen(placement, side, kept ? rights + letter : rights.replace(letter, '')));
  const toolProps = (name: Tool) => ({
    'aria-pressed': tool === name,
    onClick: () => setTool(name),
  });
  const palette = (color: Color) => (
    <div className="palette" role="group" aria-label={`${color} pieces`}>
      {ROLES.map((role) => (
        <PieceButton
          key={role}
          piece={{ color, role }}
          aria-label={`Place ${color} ${role}`}
          {...toolProps(`${color} ${role}`)}
        />
      ))}
      {color === 'white' ? (
        <IconButton icon={Hand} label="Move pieces" {...toolProps('move')} />
      ) : (
        <IconButton icon={Eraser} label="Remove pieces" {...toolProps('erase')} />
      )}
    </div>
  );

  return (
    <Dialog title="Set up a position" holdsWork onClose={onClose}>
      <form
        className="editor"
        onSubmit={(event) => {
          event.preventDefault();
          if (check.ok) onDone(fen);
        }}
      >
        <div>
          {palette(flipped ? 'white' : 'black')}
          <Ground config={config} label={`Board being set up: ${placement}`} />
          {palette(flipped ? 'black' : 'white')}
        </div>
        <div className="editor-fields">
          <p className="muted">Choose a piece, then the squares to put it on.</p>
          <select
            aria-label="Side to move"
            value={side}
            onChange={({ target }) => onChange(editedFen(placement, target.value, rights))}
          >
            <option value="w">White to move</option>
            <option value="b">Black to move</option>
          </select>
          <fieldset>
            <legend>Castling</legend>
            {Object.entries(RIGHTS).map(([letter, name]) => (
              <label key={letter}>
                <input
                  type="checkbox"
                  checked={rights.includes(letter)}
                  disabled={!castlingAtHome(placement).includes(letter)}
                  onChange={({ target }) => setRight(letter, target.checked)}
                />
                {name}
              </label>
            ))}
          </fieldset>
          <div className="row">
            <Button onClick={() => onChange(START_FEN)}>Starting position</Button>
            <Button onClick={() => onChange(EMPTY_FEN)}>Clear board</Button>
          </div>
          <label className="field">
            FEN
            <input
              value={fen}
              spellCheck={false}
              onChange={({ target }) => onChange(target.value)}
            />
          </label>
          <p className="problem" role="status">
            {!check.ok && check.message}
          </p>
          <button type="submit" className="button primary" disabled={!check.ok}>
            Analyse this position
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function castlingAtHome(placement: string): string[] {
  const squares = parsePlacement(placement);
  return squares.ok ? possibleCastling(squares.value) : [];
}

function editedFen(placement: string, side: string, rights: string): string {
  const kept = castlingAtHome(placement).filter((letter) => rights.includes(letter));
  return `${placement} ${side} ${kept.join('') || '-'} - 0 1`;
}

function movePiece(pieces: Pieces, from: Key, to: Key): void {
  const piece = pieces.get(from);
  pieces.delete(from);
  if (piece) pieces.set(to, piece);
}

/** Placing a piece on its like removes it. */
function applyTool(pieces: Pieces, tool: Exclude<Tool, 'move'>, square: Key): void {
  const [color, role] = tool.split(' ');
  const there = pieces.get(square);
  if (tool === 'erase' || (there?.color === color && there.role === role)) pieces.delete(square);
  else pieces.set(square, { color, role } as Piece);
}

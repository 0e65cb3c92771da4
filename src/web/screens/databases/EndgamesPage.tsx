import { Database, FolderOpen, Trophy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { WHITE } from '../../../engine/chess/piece';
import { ENDINGS, FIVE_MAN_ENDINGS } from '../../../engine/databases/endgames/endings';
import { METRICS, tableName } from '../../../engine/databases/endgames/material';
import { whyNotInTables } from '../../../study/endgames/look-up';
import { quietPosition } from '../../../study/endgames/table-view';
import { boardOf, gameOverReason, makeGameOverText } from '../../../study/notation/line';
import { SIDE_NAMES } from '../../../study/notation/names';
import type { Entry } from '../../../study/reader/records';
import { countMaterial } from '../../../study/verdict/material';
import { FileButton, IconButton } from '../../ui/buttons';
import { Checkbox, LabelledButton, Select } from '../../ui/controls';
import { PositionInput } from '../../ui/input/PositionInput';
import { DeleteButton, Flyout } from '../../ui/overlays';
import { admitTable, tablesChanged } from '../../workers/five-men';
import { forgetTables } from '../../workers/table-cache';
import { useStoredTables, useTables } from '../../workers/use-tables';
import { causeOf } from '../../workers/watched-worker';
import { DatabaseBoard } from './DatabaseBoard';
import { HeatPanel, MovesPanel, SamplesPanel, SpreadPanel } from './EndgamePanels';
import { showPosition, useEndgame } from './use-endgame';
import { complain, setFields, setNotice, useFields } from './view';

const REPLY_MS = 350;
const GROUPS = {
  'Three men': /^K.K$/,
  'Two against the king': /^K..K$/,
  'One against one': /^K.K.$/,
  'Five men: two against one': /^K..K.$/,
  'Five men: three against the king': /^K...K$/,
};

const loadEntry = ({ fen }: Entry): void => showPosition(fen);
const whyRefused = ({ fen }: Entry): string | null => whyNotInTables(boardOf({ fen, moves: [] }));

async function openTables(files: File[]): Promise<void> {
  for (const file of files) {
    setNotice({ kind: 'info', text: `Checking ${file.name}…` });
    try {
      const name = await admitTable(file);
      if (!name) {
        complain(`${file.name} is no finished Plyscope table, or it is damaged.`);
        return;
      }
      setNotice({ kind: 'info', text: `The table of ${name} is now kept in this browser.` });
    } catch (error) {
      complain(`${file.name} could not be kept, as ${causeOf(error)}.`);
      return;
    }
  }
}

export function EndgamesPage() {
  const endgame = useEndgame();
  const { game, board, fen, ending, metric, square, ply } = endgame;
  /** The colour that the user plays against perfect replies. */
  const { play } = useFields();
  const [cancelled, setCancelled] = useState<string | null>(null);
  const latest = useTables(cancelled === ending ? null : { fen, metric, square, ply });
  const found = latest?.fen === fen && latest.lookUp?.metric === metric ? latest.lookUp : undefined;
  // A game ends by the rules. A line that is only looked through may run past them, as the distances do.
  const over = play ? gameOverReason(board) : null;
  const best = over ? undefined : found?.moves.at(0)?.move;
  const setMoves = (moves: string[]): void =>
    setFields({ fen: game.fen, moves: moves.join(), ply: undefined });

  const stored = useStoredTables([latest?.building?.ending, found?.ending, found?.metric].join());

  const reply = play && play !== 'wb'[board.side] && best ? [...game.moves, best].join() : null;
  useEffect(() => {
    const timer = reply
      ? setTimeout(() => setFields({ fen: game.fen, moves: reply }), REPLY_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [reply, game.fen]);

  const forget = (): Promise<void> =>
    forgetTables().then(tablesChanged, () =>
      complain('The browser’s storage is blocked, so nothing was deleted.'),
    );
  const player = play ? Number(play === 'b') : board.side;
  const isDefending = Math.sign(countMaterial(board).pawns) === (player === WHITE ? -1 : 1);
  const longest = latest?.table?.ending === ending ? latest.table.longest : null;

  return (
    <>
      <div className="toolbar">
        <PositionInput fen={fen} onLoad={loadEntry} whyRefused={whyRefused} onNotice={setNotice} />
        <select
          aria-label="Ending"
          value={ending}
          onChange={({ target }) => showPosition(quietPosition(target.value), { play: undefined })}
        >
          {ending === 'KK' && <option>KK</option>}
          {Object.entries(GROUPS).map(([label, shape]) => (
            <optgroup key={label} label={label}>
              {[...ENDINGS, ...FIVE_MAN_ENDINGS]
                .filter((own) => shape.test(own))
                .map((own) => (
                  <option key={own} value={own}>
                    {own}
                    {stored.includes(tableName(own, metric)) && ' (built)'}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <Select
          label="Distance to"
          value={metric}
          values={METRICS}
          text={(own) => `To ${own}`}
          onChange={(own) =>
            setFields({ metric: own === 'mate' ? undefined : own, ply: undefined })
          }
        />
        <LabelledButton
          icon={Trophy}
          label={metric === 'mate' ? 'Longest mate' : 'Longest win'}
          disabled={!longest}
          onClick={() => longest && showPosition(longest, { play: undefined })}
        />
        <Flyout
          className="menu stack stored-tables"
          align="end"
          name="Stored tables"
          opener={<IconButton labelled icon={Database} label="Stored tables" />}
        >
          <p className="muted">
            {stored.length > 0 ? `This browser has ${stored.join(', ')}.` : 'None is stored yet.'}
          </p>
          <FileButton
            icon={FolderOpen}
            label="Open a table"
            onFiles={(files) => void openTables(files)}
          />
          <DeleteButton
            labelled
            label="Delete stored tables"
            disabled={stored.length === 0}
            loss={`The tables of ${stored.join(', ')} will have to be built again when they are next needed.`}
            onDelete={forget}
          />
        </Flyout>
      </div>
      <DatabaseBoard
        game={game}
        shown={{ fen }}
        best={play ? undefined : best}
        onMove={over ? undefined : (move) => setMoves([...game.moves, move])}
        onTakeBack={() => setMoves(game.moves.slice(0, play === 'wb'[board.side] ? -2 : -1))}
        note={
          <Checkbox
            className="tick"
            on={Boolean(play)}
            onChange={(on) => setFields({ play: on ? 'wb'[board.side] : undefined })}
          >
            Play {SIDE_NAMES[player]} against perfect {isDefending ? 'attack' : 'defence'}
          </Checkbox>
        }
      />
      <MovesPanel
        found={found}
        answer={latest}
        hidden={Boolean(play)}
        gameOver={over && makeGameOverText(over, board.side)}
        cancelled={cancelled === ending}
        onCancel={(cancel) => setCancelled(cancel ? ending : null)}
        onMove={(move) => setMoves([...game.moves, move])}
      />
      <HeatPanel endgame={endgame} answer={latest} />
      <SpreadPanel answer={latest} />
      <SamplesPanel answer={latest} />
    </>
  );
}

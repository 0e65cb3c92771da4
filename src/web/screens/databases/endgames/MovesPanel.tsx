import {
  describeFiftyMoves,
  describeLookUp,
  type Distance,
  type LookUp,
  movesToMate,
} from '../../../../study/endgames/look-up';
import { SIDE_NAMES } from '../../../../study/notation/names';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { BuildMeter, TableHead } from '../../../ui/parts';
import type { useTables } from '../../../workers/use-tables';

interface Props {
  found?: LookUp;
  answer: ReturnType<typeof useTables>;
  /** Whether the distances would give the game away. */
  hidden: boolean;
  /** How the game against the database has ended. */
  gameOver: string | null;
  cancelled: boolean;
  onCancel: (cancel: boolean) => void;
  onMove: (move: string) => void;
}

const textOf = ({ result, plies }: Distance): string =>
  result === 'draw'
    ? 'Draws'
    : result === 'win'
      ? `Mates in ${movesToMate(plies)}`
      : `Is mated in ${movesToMate(plies)}`;

export function MovesPanel({
  found,
  answer,
  hidden,
  gameOver,
  cancelled,
  onCancel,
  onMove,
}: Props) {
  const table = () => ({
    columns: ['move', 'result', 'plies'],
    rows: found?.moves.map(({ san, result, plies }) => [san, result, plies]) ?? [],
  });
  const moves = hidden ? found?.moves.toSorted((a, b) => a.san.localeCompare(b.san)) : found?.moves;
  return (
    <Panel
      name="Look-up"
      area="moves"
      title={gameOver ? 'Game over' : found ? `${SIDE_NAMES[found.side]} to move` : 'Look-up'}
      actions={<ExportMenu title="Moves" table={table} />}
    >
      <div className="look-up" role="status">
        {gameOver && <b>{gameOver}</b>}
        {found && !gameOver && (
          <>
            <b>
              {found.result === 'draw' && found.moves.length === 0
                ? 'Stalemate.'
                : describeLookUp(found)}
            </b>{' '}
            {describeFiftyMoves(found)}
          </>
        )}
        {cancelled && 'Building was cancelled. Finished tables are kept.'}
      </div>
      {!found &&
        (answer?.failure ? (
          <p className="look-up problem" role="alert">
            {answer.failure} Reload the page to try again.
          </p>
        ) : (
          <div className="empty">
            {answer?.building && <BuildMeter building={answer.building} />}
            {(cancelled || Boolean(answer?.building?.count)) && (
              <button type="button" className="button" onClick={() => onCancel(!cancelled)}>
                {cancelled ? 'Build' : 'Cancel'}
              </button>
            )}
          </div>
        ))}
      {moves && !gameOver && moves.length > 0 && (
        <div className="scroller">
          <table className="table move-table" aria-label="Moves">
            <TableHead columns={hidden ? ['Move'] : ['Move', 'Result', 'Plies']} />
            <tbody>
              {moves.map((own) => (
                <tr key={own.move} data-result={hidden ? undefined : own.result}>
                  <td>
                    <button type="button" onClick={() => onMove(own.move)}>
                      {own.san}
                    </button>
                  </td>
                  {!hidden && <td>{textOf(own)}</td>}
                  {!hidden && <td>{own.plies || ''}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {answer?.warning && <small className="look-up">{answer.warning}</small>}
    </Panel>
  );
}

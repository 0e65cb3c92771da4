// A damaged game, mended: each change, the candidates that it beat, and a choice where several survive.
import { useCallback, useMemo } from 'react';
import { stepsOf } from '../../../../study/notation/line';
import type { Candidate } from '../../../../study/repair/candidates';
import {
  type Change,
  describeChance,
  describeChange,
  survivorsOf,
} from '../../../../study/repair/changes';
import { listOf } from '../../../../study/views/link-fields';
import { CandidateLines, candidatesTable, fateOf } from '../../../charts/CandidateLines';
import { MOST_KEPT, readPrintout } from '../../../storage/printout-shelf';
import { Diagram } from '../../../ui/board/Diagram';
import { Button } from '../../../ui/buttons';
import { ChartPanel } from '../../../ui/ChartPanel';
import { openInput } from '../../../ui/input/open';
import { Panel } from '../../../ui/Panel';
import { TableHead } from '../../../ui/parts';
import { saveFile } from '../../../ui/save';
import type { RepairApi } from '../../../workers/repair.worker';
import { WatchedWorker } from '../../../workers/watched-worker';
import {
  countIn,
  PrintoutFrame,
  setFields,
  useAddress,
  useFields,
  useLoaded,
} from './PrintoutFrame';

type Mended = Awaited<ReturnType<RepairApi['repair']>>;

/** From a link's `41:f1e1,…`. */
const choicesIn = (field?: string): Record<number, string> =>
  Object.fromEntries(listOf(field).map((choice) => choice.split(':') as [string, string]));

async function loadRepair(id: string, choose?: string): Promise<Mended> {
  const kept = await readPrintout(id);
  if (!kept)
    throw new Error(
      `This browser keeps only its last ${MOST_KEPT} such texts, and this is not among them. Paste the game again.`,
    );
  const script = new Worker(new URL('../../../workers/repair.worker.ts', import.meta.url), {
    type: 'module',
  });
  const worker = new WatchedWorker<RepairApi>(script);
  return worker
    .call((remote) => remote.repair(kept.text, choicesIn(choose)))
    .finally(() => worker.terminate());
}

export default function RepairPage() {
  useAddress();
  const { id = '', choose } = useFields();
  const loaded = useLoaded(useCallback(() => loadRepair(id, choose), [id, choose]));
  return (
    <PrintoutFrame kind="repair" loaded={loaded} fen="" waiting="Trying the legal moves…">
      {loaded?.ok && <Repaired {...loaded.value} />}
    </PrintoutFrame>
  );
}

const counted = (count: number, thing: string): string =>
  `${count || 'No'} ${thing}${count === 1 ? '' : 's'}`;

function Repaired({ start, moves, changes, remarks, pgn }: Mended) {
  const { at, choose, candidate } = useFields();
  const chosen = choicesIn(choose);
  const steps = useMemo(() => stepsOf(start, moves), [start, moves]);
  const isOpen = ({ certain, ply }: Change): boolean => !certain && !(ply in chosen);
  const index = (countIn(at, 1, changes.length) ?? Math.max(0, changes.findIndex(isOpen)) + 1) - 1;
  const change = changes.at(index);
  const shown =
    change?.candidates.find(({ move }) => move === candidate) ?? change?.candidates.at(0);
  const before = (change?.ply ?? steps.length + 1) - 2;
  const doubts = changes.filter(isOpen).length;
  const take = ({ ply }: Change, { move }: Candidate): void =>
    setFields({
      choose: Object.entries({ ...chosen, [ply]: move })
        .map((pair) => pair.join(':'))
        .join(),
      at: String(index + 1),
      candidate: undefined,
    });

  return (
    <>
      <section className="panel findings" aria-label="The repair">
        <h2 role="status">
          {counted(changes.length, 'change')} in {counted(Math.ceil(moves.length / 2), 'move')}
          {changes.length > 0 && (doubts === 0 ? ', none in doubt.' : `, ${doubts} in doubt.`)}{' '}
          <span>{remarks.join(' ')}</span>
        </h2>
        <div className="row">
          <Button className="button primary" onClick={() => void openInput(pgn)}>
            Load the mended game
          </Button>
          <Button onClick={() => saveFile('mended.pgn', pgn, 'application/x-chess-pgn')}>
            Save as PGN
          </Button>
          {choose && (
            <Button onClick={() => setFields({ choose: undefined })}>Undo my choices</Button>
          )}
        </div>
      </section>
      <div className="logged-board">
        <Diagram
          fen={before < 0 ? start : steps[before].fen}
          lastMove={before < 0 ? undefined : steps[before].uci}
          flipped={false}
          arrows={shown ? [{ move: shown.move, colour: shown.dies ? '--danger' : '--move-0' }] : []}
        />
        {change && shown && (
          <p>
            With {change.number}
            {shown.san}, {shown.dies ? fateOf(shown) : 'every later move can be played'}.
          </p>
        )}
      </div>
      <Panel name="Changes" area="list" title="Changes">
        <div className="scroller">
          <table className="table choosable changes">
            <TableHead columns={['Change', 'How sure', 'Choose']} />
            <tbody>
              {changes.map((own, i) => (
                <tr key={i} aria-current={i === index || undefined}>
                  <td>
                    <button
                      type="button"
                      onClick={() => setFields({ at: String(i + 1), candidate: undefined })}
                    >
                      {describeChange(own)}
                    </button>
                  </td>
                  <td>
                    {own.now && chosen[own.ply] === own.now ? 'your choice' : describeChance(own)}
                  </td>
                  <td>
                    {isOpen(own) &&
                      [...own.candidates.slice(0, 1), ...survivorsOf(own)]
                        .slice(0, 4)
                        .map((rival) => (
                          <Button key={rival.move} onClick={() => take(own, rival)}>
                            {rival.san}
                          </Button>
                        ))}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Panel>
      {change && (
        <ChartPanel
          area="picture"
          title={change.was ? `What “${change.was}” might be` : 'What the missing move might be'}
          term="candidates"
          caption={describeChange(change)}
          table={() => candidatesTable(change)}
          actions={
            shown &&
            shown.move !== change.now && (
              <Button onClick={() => take(change, shown)}>Choose {shown.san}</Button>
            )
          }
        >
          {(size) =>
            shown ? (
              <CandidateLines
                {...{ ...size, change, shown }}
                numbers={steps.map(({ number }) => parseInt(number))}
                onShow={({ move }) => setFields({ at: String(index + 1), candidate: move })}
              />
            ) : (
              <p className="empty">The game fits best with no move here, so the word is dropped.</p>
            )
          }
        </ChartPanel>
      )}
    </>
  );
}

// Rules that play rook and bishop against rook, scored against the table beside two searches.
import { ArrowDown, ArrowUp, Dices, RotateCcw } from 'lucide-react';
import { type Role, ROLES, type Rule } from '../../../study/advice/rules';
import {
  ADVICE_ENDING,
  type AdviceCase,
  ENGINE_NODES,
  followerOf,
  type Group,
  GROUPS,
  keeps,
  LONG_WIN,
  playedIn,
  type Player,
  ruleFor,
  scoreOf,
  USUAL_CASES,
  worthOf,
} from '../../../study/advice/scores';
import { makeCountText } from '../../../study/notation/numbers';
import { wilsonInterval } from '../../../study/stats/estimate';
import { listOf, makeLink } from '../../../study/views/link-fields';
import { Diagram } from '../../ui/board/Diagram';
import { BuildOffer } from '../../ui/BuildOffer';
import { IconButton } from '../../ui/buttons';
import { Checkbox, LabelledButton, Select } from '../../ui/controls';
import { ExportMenu } from '../../ui/ExportMenu';
import { Panel } from '../../ui/Panel';
import { TableHead } from '../../ui/parts';
import { rulesIn, useCases } from './use-advice';
import { setFields, useFields } from './view';

const ROLE_NAMES: Record<Role, string> = {
  attack: 'Rook and bishop attack',
  defence: 'The rook defends',
};
const MOST_FAILURES = 12;

export default function AdvicePage() {
  const fields = useFields();
  const role = ROLES.find((own) => own === fields.role) ?? 'attack';
  const seed = /^\d{1,6}$/.test(fields.seed ?? '') ? Number(fields.seed) : 1;
  const all = useCases(seed);
  const [rules, off] = [rulesIn(role, fields[role]), listOf(fields.off)];
  const ids = rules.map(({ id }) => id).filter((id) => !off.includes(id));
  const cases = all?.filter(({ group }) => GROUPS[group].role === role) ?? [];
  return (
    <>
      <div className="toolbar">
        <Select
          label="Side"
          value={role}
          values={ROLES}
          text={(own) => ROLE_NAMES[own]}
          onChange={(own) => setFields({ role: own })}
        />
        <LabelledButton
          icon={RotateCcw}
          label="Usual rules"
          disabled={!fields[role] && off.length === 0}
          onClick={() => setFields({ [role]: undefined, off: undefined })}
        />
        <LabelledButton
          icon={Dices}
          label="Other positions"
          disabled={!all}
          onClick={() => setFields({ seed: String(seed + 1) })}
        />
        {all && all.length < USUAL_CASES && (
          <progress aria-label="Scoring" value={all.length / USUAL_CASES} />
        )}
      </div>
      <RulesPanel {...{ role, rules, off, ids, cases }} />
      {all ? (
        <>
          <ScoresPanel {...{ role, ids, cases }} />
          <FailuresPanel {...{ rules, ids, cases }} />
        </>
      ) : (
        <Panel name="Scores" area="moves" title="The table judges the rules">
          <p className="advice-question">
            How well can twenty rules of thumb play rook and bishop against rook? A table of perfect
            play marks each move that they choose, and shows where they fail.
          </p>
          <BuildOffer name={ADVICE_ENDING} />
        </Panel>
      )}
    </>
  );
}

interface Props {
  role: Role;
  rules: Rule[];
  /** Of the rules that are switched on, in order. */
  ids: string[];
  cases: AdviceCase[];
}

function RulesPanel({ role, rules, off, ids, cases }: Props & { off: string[] }) {
  const swap = (a: number, b: number): void =>
    setFields({
      [role]: rules
        .with(a, rules[b])
        .with(b, rules[a])
        .map(({ id }) => id)
        .join(),
    });
  return (
    <Panel
      name="Rules"
      area="board"
      title="Rules"
      note="The first that can be forced gives the move."
    >
      <div className="scroller">
        <table className="table rules">
          <TableHead columns={['Rule', 'Used', 'Worth', 'Order']} />
          <tbody>
            {rules.map(({ id, says, goal, within, keep }, i) => {
              const isScored = ids.includes(id) && cases.length > 0;
              const worth = worthOf(id, ids, cases);
              return (
                <tr key={id}>
                  <td>
                    <Checkbox
                      className="tick"
                      on={ids.includes(id)}
                      onChange={(on) =>
                        setFields({
                          off: (on ? off.filter((own) => own !== id) : [...off, id]).join(),
                        })
                      }
                    >
                      {says}
                    </Checkbox>
                    <small>
                      {goal.length > 0 &&
                        `Goal${within > 1 ? ' in two moves' : ''}: ${goal.join(', ')}. `}
                      {keep.length > 0 && `Throughout: ${keep.join(', ')}.`}
                    </small>
                  </td>
                  <td>{isScored && cases.filter((own) => ruleFor(ids, own) === id).length}</td>
                  <td>{isScored && (worth > 0 ? `+${worth}` : String(worth).replace('-', '−'))}</td>
                  <td>
                    <IconButton
                      icon={ArrowUp}
                      label={`Earlier: ${says}`}
                      disabled={i === 0}
                      onClick={() => swap(i, i - 1)}
                    />
                    <IconButton
                      icon={ArrowDown}
                      label={`Later: ${says}`}
                      disabled={i === rules.length - 1}
                      onClick={() => swap(i, i + 1)}
                    />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <small className="look-up">
        A rule’s worth is how many more positions are kept with it than without it.
      </small>
    </Panel>
  );
}

function ScoresPanel({ role, ids, cases }: Omit<Props, 'rules'>) {
  const groups = (Object.keys(GROUPS) as Group[]).filter((group) => GROUPS[group].role === role);
  const players: [string, Player][] = [
    ['These rules', followerOf(ids)],
    ['Plain search of four plies', ({ plain }) => plain],
    [`Full engine, ${makeCountText(ENGINE_NODES)} nodes`, ({ engine }) => engine],
  ];
  const share = (group: Group, player: Player): string => {
    const score = scoreOf(
      cases.filter((own) => own.group === group),
      player,
    );
    const { value, low, high } = wilsonInterval(score.kept, score.cases);
    return score.cases === 0
      ? ''
      : `${Math.round(value)}% (${Math.round(low)}–${Math.round(high)})`;
  };
  const table = {
    columns: [
      'Player',
      ...groups.map((group) => GROUPS[group].name),
      ...(role === 'attack' ? ['Moves wasted'] : []),
    ],
    rows: players.map(([name, player]) => [
      name,
      ...groups.map((group) => share(group, player)),
      ...(role === 'attack' ? [scoreOf(cases, player).wasted?.toFixed(1) ?? ''] : []),
    ]),
  };
  return (
    <Panel
      name="Scores"
      area="moves"
      title={`One move in each of ${cases.length} positions`}
      actions={<ExportMenu title="Advice" table={() => table} />}
    >
      <div className="scroller">
        <table className="table advice-scores">
          <TableHead columns={table.columns} />
          <tbody>
            {table.rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell, i) => (
                  <td key={i}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small className="look-up">
        {role === 'attack'
          ? `A long win needs over ${LONG_WIN} moves to mate. Waste is the mean delay of a win that is kept.`
          : 'In a narrow draw, at least half of the moves lose.'}{' '}
        Nothing can be taken at once. Brackets hold 95% intervals.
      </small>
    </Panel>
  );
}

function FailuresPanel({ rules, ids, cases }: Omit<Props, 'role'>) {
  const { blame } = useFields();
  const player = followerOf(ids);
  const blamed = ids.find((id) => id === blame);
  const failures = cases.filter(
    (own) => !keeps(own, player) && (!blamed || ruleFor(ids, own) === blamed),
  );
  const saysOf = (id?: string) => rules.find((rule) => rule.id === id)?.says;
  return (
    <Panel
      name="Failures"
      area="samples"
      title={`Where they fail: ${failures.length}`}
      note={
        <Select
          label="The rule at fault"
          value={blamed}
          values={[undefined, ...ids]}
          text={(id) => saysOf(id) ?? 'Any rule'}
          onChange={(id) => setFields({ blame: id })}
        />
      }
    >
      <ul className="scroller failures">
        {failures.slice(0, MOST_FAILURES).map((own) => {
          const [played, [best]] = [playedIn(own, player), own.moves];
          const arrows = [
            { move: played.move, colour: '--danger' },
            { move: best.move, colour: '--move-0' },
          ];
          return (
            <li key={own.fen}>
              <a href={makeLink('databases', { fen: own.fen })}>
                <Diagram fen={own.fen} flipped={false} arrows={arrows} />
                {played.san} {played.result === 'draw' ? 'draws' : 'loses'}; {best.san}{' '}
                {best.result === 'win' ? 'wins' : 'holds'}.
              </a>
              <small>{saysOf(ruleFor(ids, own)) ?? 'No rule applies.'}</small>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

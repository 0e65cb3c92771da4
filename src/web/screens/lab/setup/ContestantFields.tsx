// A form's contestants, which its link holds as Compare's does, and the limit that they share.
import { Plus, SlidersHorizontal, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import { LETTERS } from '../../../../study/experiments/forms';
import { engineOf } from '../../../../study/jobs/engines';
import { type SearchSettings, usualSettings } from '../../../../study/jobs/job';
import { unwrap } from '../../../../study/notation/parsed';
import { describeLimits } from '../../../../study/runs/contestant';
import { columnFields, parseColumn } from '../../../../study/views/comparison';
import { IconButton } from '../../../ui/buttons';
import { AlgorithmSelect, SettingsPanel } from '../../../ui/toolbar/SettingsPanel';
import { useUsualEvaluation } from '../state/runs';
import { setFields, useFields } from '../state/view';
import { ChoiceField, NumberField } from './controls';

export function useContestants(plain: SearchSettings[]) {
  const fields = useFields();
  const evaluation = useUsualEvaluation();
  const usual = plain.map((settings) => ({ ...settings, evaluation }));
  const read = LETTERS.filter((letter) => fields[letter] !== undefined).map((letter) =>
    parseColumn(fields, letter),
  );
  const problem = read.find((own) => !own.ok)?.message;
  const change = (list: SearchSettings[]): void => {
    const old = Object.keys(fields).filter((name) => /^[a-h](\.|$)/.test(name));
    const written = list
      .flatMap((settings, i) => columnFields(settings, LETTERS[i]))
      .map(([name, value]) => [name, value === '' ? undefined : value?.toString()] as const);
    setFields(Object.fromEntries([...old.map((name) => [name, undefined] as const), ...written]));
  };
  return { list: problem || read.length === 0 ? usual : read.map(unwrap), problem, change };
}

interface Props {
  contestants: ReturnType<typeof useContestants>;
  /** What each is called, where their number is fixed. */
  roles?: string[];
  children?: ReactNode;
}

export function ContestantFields({ contestants: { list, change }, roles, children }: Props) {
  return (
    <fieldset>
      <legend>{roles?.length === 1 ? 'Search' : 'Contestants'}</legend>
      {list.map((settings, i) => {
        const name = roles?.at(i) ?? `Contestant ${i + 1}`;
        const changeOne = (part: Partial<SearchSettings>): void =>
          change(list.with(i, { ...settings, ...part }));
        const own = describeLimits(settings);
        if (engineOf(settings) === 'builtin' && !settings.evaluation) own.push('handwritten');
        if (settings.off.length > 0) own.push(`${settings.off.length} off`);
        return (
          <div key={i} className="row contestant">
            <AlgorithmSelect label={name} settings={settings} onChange={changeOne} />
            {own.length > 0 && <small>{own.join(', ')}</small>}
            <SettingsPanel settings={settings} withLimits usualLines={1} onChange={changeOne}>
              <IconButton icon={SlidersHorizontal} label={`Settings of ${name.toLowerCase()}`} />
            </SettingsPanel>
            {!roles && (
              <IconButton
                icon={X}
                label={`Remove ${name.toLowerCase()}`}
                disabled={list.length === 1}
                onClick={() => change(list.toSpliced(i, 1))}
              />
            )}
          </div>
        );
      })}
      {!roles && list.length < LETTERS.length && (
        <IconButton
          labelled
          className="keeps-label"
          icon={Plus}
          label="Add a contestant"
          onClick={() => change([...list, usualSettings()])}
        />
      )}
      {children}
    </fieldset>
  );
}

const UNITS = { depth: 'Depth', nodes: 'Nodes', time: 'Time, ms' };
type Unit = keyof typeof UNITS;

export interface UsualLimits extends Record<Unit, number> {
  unit: Unit;
  /** What a limit is for. */
  each: 'move' | 'position';
  /** For a search to which a depth means nothing. `nodes` by default. */
  nodesForDepth?: number;
}

function useUnit(usual: UsualLimits): Unit {
  const { limit } = useFields();
  return (Object.keys(UNITS) as Unit[]).find((unit) => unit === limit) ?? usual.unit;
}

/** The contestants with the shared limit. One with a limit of its own keeps to that. */
export function useLimited(list: SearchSettings[], usual: UsualLimits): object[] {
  const unit = useUnit(usual);
  const amount = useFields()[unit] ?? String(usual[unit]);
  return list.map((settings) => {
    const byDepth = hasDepths(settings.algorithm);
    if (settings.nodes ?? settings.time ?? (byDepth && settings.depth)) return settings;
    return !byDepth && unit === 'depth' && amount
      ? { ...settings, nodes: usual.nodesForDepth ?? usual.nodes }
      : { ...settings, [unit]: amount };
  });
}

/** The limit of every contestant that has none of its own. */
export function LimitFields({ usual }: { usual: UsualLimits }) {
  const unit = useUnit(usual);
  return (
    <div className="field-row">
      <ChoiceField
        labelled
        field="limit"
        name={`Limit for each ${usual.each}`}
        value={unit}
        options={UNITS}
      />
      <NumberField field={unit} name={UNITS[unit]} usual={usual[unit]} />
    </div>
  );
}

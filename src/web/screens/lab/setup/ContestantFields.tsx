import { Plus, SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import { LETTERS } from '../../../../study/experiments/forms';
import { type SearchSettings, usualSettings } from '../../../../study/jobs/job';
import { accept, type Parsed, unwrap } from '../../../../study/notation/parsed';
import type { Fields } from '../../../../study/notation/query';
import { describeLimits } from '../../../../study/runs/contestant';
import { columnFields, parseColumn } from '../../../../study/views/comparison';
import { IconButton } from '../../../ui/buttons';
import { AlgorithmSelect, SettingsPanel } from '../../../ui/toolbar/SettingsPanel';
import { setFields, useFields } from '../state/view';
import { ChoiceField, NumberField } from './controls';

export interface Contestants {
  list: SearchSettings[];
  problem?: string;
  change: (list: SearchSettings[]) => void;
}

const isOwn = (name: string): boolean => /^[a-h](\.|$)/.test(name);

function parseList(fields: Fields): Parsed<SearchSettings[]> {
  const read = LETTERS.filter((letter) => fields[letter] !== undefined).map((letter) =>
    parseColumn(fields, letter),
  );
  return read.find((own) => !own.ok) ?? accept(read.map(unwrap));
}

export function useContestants(usual: SearchSettings[]): Contestants {
  const fields = useFields();
  const text = JSON.stringify(
    Object.entries(fields).filter(([name, value]) => isOwn(name) && value !== undefined),
  );
  return useMemo(() => {
    const own = Object.fromEntries(JSON.parse(text) as [string, string][]);
    const read = parseList(own);
    const change = (list: SearchSettings[]): void => {
      const written = list
        .flatMap((settings, i) => columnFields(settings, LETTERS[i]))
        .map(([name, value]) => [name, value === '' ? undefined : value?.toString()] as const);
      setFields({
        ...Object.fromEntries(Object.keys(own).map((name) => [name, undefined])),
        ...Object.fromEntries(written),
      });
    };
    return read.ok
      ? { list: read.value.length > 0 ? read.value : usual, change }
      : { list: usual, problem: read.message, change };
  }, [text, usual]);
}

export type Limits = Partial<Record<'depth' | 'nodes' | 'time', string>>;

/** A contestant with a limit of its own keeps to that. A depth means nothing to a best-first search, which then gets `nodes`. */
export function withLimits(settings: SearchSettings, shared: Limits, nodes?: number): object {
  const bestFirst = !hasDepths(settings.algorithm);
  if (settings.nodes ?? settings.time ?? (!bestFirst && settings.depth)) return settings;
  return { ...settings, ...(bestFirst && shared.depth ? { nodes } : shared) };
}

interface Props {
  contestants: Contestants;
  /** Names the seats, where their number is fixed. */
  seats?: string[];
  children?: ReactNode;
}

export function ContestantFields({ contestants: { list, change }, seats, children }: Props) {
  return (
    <fieldset>
      <legend>{seats?.length === 1 ? 'Search' : 'Contestants'}</legend>
      {list.map((settings, i) => {
        const name = seats?.at(i) ?? `Contestant ${i + 1}`;
        const changeOne = (part: Partial<SearchSettings>): void =>
          change(list.with(i, { ...settings, ...part }));
        const own = [
          ...describeLimits(settings),
          ...(settings.off.length > 0 ? [`${settings.off.length} off`] : []),
        ];
        return (
          <div key={i} className="row contestant">
            <AlgorithmSelect label={name} settings={settings} onChange={changeOne} />
            {own.length > 0 && <small>{own.join(', ')}</small>}
            <SettingsPanel settings={settings} withLimits usualLines={1} onChange={changeOne}>
              <IconButton icon={SlidersHorizontal} label={`Settings of ${name.toLowerCase()}`} />
            </SettingsPanel>
            {!seats && (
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
      {!seats && list.length < LETTERS.length && (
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
export type UsualLimits = { unit: Unit } & Record<Unit, number>;

function useUnit(usual: UsualLimits): Unit {
  const { limit } = useFields();
  return (Object.keys(UNITS) as Unit[]).find((unit) => unit === limit) ?? usual.unit;
}

export function useLimits(usual: UsualLimits): Limits {
  const unit = useUnit(usual);
  return { [unit]: useFields()[unit] ?? String(usual[unit]) };
}

/** The limit of every contestant that has none of its own. */
export function LimitFields({ usual, of }: { usual: UsualLimits; of: string }) {
  const unit = useUnit(usual);
  return (
    <div className="field-row">
      <ChoiceField
        labelled
        field="limit"
        name={`Limit for each ${of}`}
        value={unit}
        options={UNITS}
      />
      <NumberField field={unit} name={UNITS[unit]} usual={usual[unit]} empty=" " />
    </div>
  );
}

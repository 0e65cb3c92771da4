import { useMemo } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import { LETTERS } from '../../../../study/experiments/forms';
import type { SearchSettings } from '../../../../study/jobs/job';
import { accept, type Parsed, unwrap } from '../../../../study/notation/parsed';
import type { Fields } from '../../../../study/notation/query';
import { columnFields, parseColumn } from '../../../../study/views/comparison';
import { setFields, useFields } from '../state/view';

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

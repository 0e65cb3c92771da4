import type { ReactNode } from 'react';
import { ALGORITHMS, hasOption, type OptionName } from '../../../engine/search/algorithms';
import type { Option } from '../../../engine/search/core/definition';
import { engineOf } from '../../../study/jobs/engines';
import { parseSettings, type SearchSettings } from '../../../study/jobs/job';
import { Flyout } from '../Flyout';
import { OptionSelect } from './AlgorithmSelect';
import { CountField } from './CountField';
import { TechniqueSwitches } from './TechniqueSwitches';

const LIMITS = {
  nodes: { name: 'Node limit', purpose: 'Stops at the same place every time.' },
  time: { name: 'Time limit (ms)', purpose: 'Depends on the machine.' },
};

interface Props {
  settings: SearchSettings;
  /** False where a shared budget takes the place of the search's own limits. */
  withLimits: boolean;
  usualLines: number;
  onChange: (change: Partial<SearchSettings>) => void;
  /** The button that opens it. */
  children: ReactNode;
}

/** The settings that the chosen algorithm has. */
export function SettingsPanel({ settings, withLimits, usualLines, onChange, children }: Props) {
  const options = Object.entries(ALGORITHMS[settings.algorithm].options) as [OptionName, Option][];
  const counts = [
    ...options.flatMap(([field, option]) => (option.kind === 'count' ? { field, ...option } : [])),
    ...(withLimits ? (['nodes', 'time'] as const) : []).map((field) => ({
      field,
      ...LIMITS[field],
      usual: undefined,
    })),
  ];
  const isBuiltin = engineOf(settings) === 'builtin';
  return (
    <Flyout
      className="settings"
      align="end"

      name="Settings"
      opener={children}
    >
      <div className="settings-counts">
        {counts.map(({ field, usual, name, purpose }) => (
          <CountField
            key={field}
            name={name}
            purpose={purpose}
            value={settings[field] as number | undefined}
            placeholder={String(field === 'lines' ? usualLines : (usual ?? 'None'))}
            parse={(text) => parseSettings({ lines: usualLines, ...(text && { [field]: text }) })}
            onChange={(parsed) => onChange({ [field]: parsed[field] })}
          />
        ))}
        {options.map(
          ([field, option]) =>
            option.kind === 'choice' && (
              <div key={field} className="field">
                <span>{option.name}</span>
                <OptionSelect field={field} settings={settings} onChange={onChange} />
              </div>
            ),
        )}
      </div>
      {isBuiltin && (
        <label className="tick">
          <input
            type="checkbox"
            checked={settings.databases === 1}
            onChange={({ target }) => onChange({ databases: target.checked ? 1 : undefined })}
          />
          Endgame databases
          <small>
            A line ends at four men, with the exact result. Tables are built when they are first
            met.
          </small>
        </label>
      )}
      {isBuiltin && hasOption(settings.algorithm, 'off') && (
        <TechniqueSwitches off={settings.off} onChange={(off) => onChange({ off })} />
      )}
    </Flyout>
  );
}

import type { ReactNode } from 'react';
import { DEFAULT_GRAIN } from '../../../engine/search/conspiracy/definition';
import { type Algorithm, BEST_FIRST, isBestFirst, seeksMate } from '../../../study/jobs/algorithms';
import {
  choiceOf,
  DEFAULT_MEMORY,
  parseSettings,
  type SearchSettings,
} from '../../../study/jobs/job';
import { Flyout } from '../Flyout';
import { AttackerSelect } from './AttackerSelect';
import { CountField } from './CountField';
import { TechniqueSwitches } from './TechniqueSwitches';

interface Count {
  field: 'lines' | 'depth' | 'nodes' | 'time' | 'memory' | 'probe' | 'grain' | 'threshold';
  name: string;
  purpose: string;
  usual?: number;
}

const LIMITS: Count[] = [
  { field: 'nodes', name: 'Node limit', purpose: 'Stops at the same place every time.' },
  { field: 'time', name: 'Time limit (ms)', purpose: 'Depends on the machine.' },
];

function countsFor(algorithm: Algorithm, usualLines: number): Count[] {
  if (!isBestFirst(algorithm)) {
    return [
      {
        field: 'lines',
        name: 'Lines',
        purpose: 'Best moves to score exactly. Fewer is faster.',
        usual: usualLines,
      },
      { field: 'depth', name: 'Depth limit', purpose: 'Stops after this depth.' },
    ];
  }
  const counts: Count[] = [
    {
      field: 'memory',
      name: 'Memory cap (MB)',
      purpose: 'The search ends when its tree fills this.',
      usual: DEFAULT_MEMORY,
    },
    seeksMate(algorithm)
      ? { field: 'depth', name: 'Longest line', purpose: 'In plies. A longer line stays unknown.' }
      : {
          field: 'probe',
          name: 'Probe depth',
          purpose: 'Plies of search that judge each leaf, 0 to 2.',
          usual: BEST_FIRST[algorithm].probeDepth,
        },
  ];
  if (algorithm !== 'conspiracy') return counts;
  return [
    ...counts,
    {
      field: 'grain',
      name: 'Grain (centipawns)',
      purpose: 'Values closer than this count as one.',
      usual: DEFAULT_GRAIN,
    },
    {
      field: 'threshold',
      name: 'Last threshold',
      purpose: 'Stops once it takes this many leaves to change the value.',
    },
  ];
}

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
  const { algorithm } = settings;
  const counts = [...countsFor(algorithm, usualLines), ...(withLimits ? LIMITS : [])];
  return (
    <Flyout
      className="settings"
      align="end"

      name="Settings"
      opener={children}
    >
      <div className="settings-counts">
        {counts.map(({ field, usual, ...words }) => (
          <CountField
            key={field}
            {...words}
            value={settings[field]}
            placeholder={String(usual ?? 'None')}
            parse={(text) => parseSettings({ lines: usualLines, ...(text && { [field]: text }) })}
            onChange={(parsed) => onChange({ [field]: parsed[field] })}
          />
        ))}
        {seeksMate(algorithm) && (
          <div className="field">
            <span>Question</span>
            <AttackerSelect
              value={settings.attacker}
              onChange={(attacker) => onChange({ attacker })}
            />
          </div>
        )}
      </div>
      {choiceOf(settings) !== 'stockfish' && (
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
      {choiceOf(settings) === 'alphabeta' && (
        <TechniqueSwitches off={settings.off} onChange={(off) => onChange({ off })} />
      )}
    </Flyout>
  );
}

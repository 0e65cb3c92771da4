// The settings that the chosen search has.
import { useContext } from 'react';
import { ALGORITHMS, hasOption, type OptionName } from '../../../engine/search/algorithms';
import {
  type Technique,
  TECHNIQUE_INFO,
  TECHNIQUES,
} from '../../../engine/search/alphabeta/techniques';
import type { Option } from '../../../engine/search/core/definition';
import { boardGame } from '../../../study/games/games';
import {
  engineOf,
  EVALUATION_IDS,
  EVALUATION_NAMES,
  evaluationOf,
  isLocal,
} from '../../../study/jobs/engines';
import {
  CHESS_OPTIONS,
  goalName,
  GOALS,
  parseSettings,
  type SearchSettings,
} from '../../../study/jobs/job';
import { ShownGame } from '../../../study/pictures/game-words';
import { Button } from '../buttons';
import { Select } from '../controls';
import { CountField } from './CountField';
import { EngineOptions } from './EngineOptions';

interface OptionProps {
  field: OptionName;
  settings: SearchSettings;
  onChange: (change: Partial<SearchSettings>) => void;
}

/** The menu of one of the search's own choices. */
export function OptionSelect({ field, settings, onChange }: OptionProps) {
  const option = ALGORITHMS[settings.algorithm].options[field];
  const game = useContext(ShownGame);
  if (option.kind !== 'choice') return null;
  // White and Black stand for the first and the second player of any game.
  const players: Partial<Record<string, string>> = game
    ? { white: boardGame(game).players[0], black: boardGame(game).players[1] }
    : {};
  return (
    <select
      aria-label={option.name}
      value={String(settings[field] ?? '')}
      onChange={({ target }) => onChange({ [field]: target.value || undefined })}
    >
      {Object.entries(option.labels).map(([value, label]) => (
        <option key={value} value={value}>
          {players[value] ?? label}
        </option>
      ))}
    </select>
  );
}

/** What a proof search is asked. Settings takes any other gain. */
export function GoalSelect({
  label,
  settings: { goal },
  onChange,
}: Omit<OptionProps, 'field'> & { label: string }) {
  const text = (gain: number | undefined): string => {
    const prize = goalName(gain);
    return prize ? `Win a ${prize}` : gain ? `Gain ${gain} centipawns` : 'Mate';
  };
  const values = [...new Set([undefined, ...Object.values(GOALS), goal])];
  if (useContext(ShownGame)) return null;
  return (
    <Select {...{ label, values, text }} value={goal} onChange={(own) => onChange({ goal: own })} />
  );
}

const LIMITS = {
  nodes: { name: 'Node limit', purpose: 'Stops at the same place every time.' },
  time: { name: 'Time limit (ms)', purpose: 'Depends on the machine.' },
};

export interface SettingsProps {
  settings: SearchSettings;
  /** False where a shared budget takes the place of the search's own limits. */
  withLimits: boolean;
  usualLines: number;
  onChange: (change: Partial<SearchSettings>) => void;
}

export default function SettingsFields({
  settings,
  withLimits,
  usualLines,
  onChange,
}: SettingsProps) {
  const isChess = !useContext(ShownGame);
  const options = (Object.entries(ALGORITHMS[settings.algorithm].options) as [OptionName, Option][])
    .filter(([field]) =>
      isChess ? field !== 'cut' || settings.cut : !CHESS_OPTIONS.includes(field),
    )
    .filter(([field]) => engineOf(settings) === 'builtin' || ['lines', 'depth'].includes(field));
  const counts = [
    ...options.flatMap(([field, option]) => (option.kind === 'count' ? { field, ...option } : [])),
    ...(withLimits ? (['nodes', 'time'] as const) : []).map((field) => ({
      field,
      ...LIMITS[field],
      usual: undefined,
    })),
  ];
  const hasTechniques = isChess && engineOf(settings) === 'builtin';
  return (
    <>
      <div className="settings-counts">
        {counts.map(({ field, usual, name, purpose }) => (
          <CountField
            key={field}
            name={name}
            purpose={purpose}
            value={settings[field] as number | undefined}
            placeholder={String(
              field === 'lines' ? usualLines : (usual ?? (field === 'threads' ? 1 : 'None')),
            )}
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
                <small>{option.purpose}</small>
              </div>
            ),
        )}
        {hasTechniques && (
          <label
            className="field"
            title="The learned one is a small net. It is much stronger, but gives no reasons."
          >
            Evaluation
            <Select
              value={evaluationOf(settings)}
              values={EVALUATION_IDS}
              text={(id) => EVALUATION_NAMES[id]}
              onChange={(id) => onChange({ evaluation: id === 'learned' ? id : undefined })}
            />
          </label>
        )}
      </div>
      {hasTechniques && (
        <label className="tick">
          <input
            type="checkbox"
            checked={settings.databases === 1}
            onChange={({ target }) => onChange({ databases: target.checked ? 1 : undefined })}
          />
          Endgame databases
          <small>
            A line ends at four men, or at five that you have built, with the exact result. Tables
            are built when they are first met.
          </small>
        </label>
      )}
      {hasTechniques && hasOption(settings.algorithm, 'off') && (
        <TechniqueSwitches off={settings.off} onChange={(off) => onChange({ off })} />
      )}
      {isLocal(settings.engine) && (
        <EngineOptions
          engine={settings.engine}
          values={settings.options}
          onChange={(changed) => onChange({ options: changed })}
        />
      )}
    </>
  );
}

const GROUPS = [
  { legend: 'Same score, less work', keepsValue: true },
  { legend: 'May change the score', keepsValue: false },
];

interface SwitchesProps {
  off: Technique[];
  onChange: (off: Technique[]) => void;
}

export function TechniqueSwitches({ off, onChange }: SwitchesProps) {
  return (
    <>
      <div className="row">
        <h2>Techniques</h2>
        <span className="panel-note">With all off, this is textbook alpha-beta.</span>
        <Button onClick={() => onChange([])}>All on</Button>
        <Button onClick={() => onChange([...TECHNIQUES])}>All off</Button>
      </div>
      <div className="settings-techniques">
        {GROUPS.map(({ legend, keepsValue }) => (
          <fieldset key={legend}>
            <legend>{legend}</legend>
            {TECHNIQUES.filter((id) => TECHNIQUE_INFO[id].keepsValue === keepsValue).map((id) => (
              <label key={id}>
                <input
                  type="checkbox"
                  aria-label={TECHNIQUE_INFO[id].name}
                  aria-describedby={`purpose-${id}`}
                  checked={!off.includes(id)}
                  onChange={() =>
                    onChange(TECHNIQUES.filter((other) => off.includes(other) !== (other === id)))
                  }
                />
                <span>
                  {TECHNIQUE_INFO[id].name}
                  <small id={`purpose-${id}`}>{TECHNIQUE_INFO[id].purpose}</small>
                </span>
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}

// The choice of a search, and the way to its settings.
import { type ReactNode, useContext } from 'react';
import { ALGORITHMS, familyOf, PLAYING_IDS, seeksProof } from '../../../engine/search/algorithms';
import { engineName, isLocal, isOtherEngine } from '../../../study/jobs/engines';
import {
  choiceOf,
  type SearchChoice,
  type SearchSettings,
  withSearch,
} from '../../../study/jobs/job';
import { ShownGame } from '../../../study/pictures/game-words';
import { HOW_TO_OFFER, useOtherEngines } from '../../workers/offers';
import { Flyout } from '../overlays';
import { onDemand } from '../scheduling';
import type { SettingsProps } from './SettingsFields';

const SettingsFields = onDemand(() => import('./SettingsFields'));

interface SelectProps {
  label: string;
  settings: SearchSettings;
  /** The gain that a proof search is first asked for. Without it, a mate. */
  goal?: number;
  onChange: (settings: SearchSettings) => void;
}

/** One menu for engine and algorithm, so that no pair can be chosen that does not exist. */
export function AlgorithmSelect({ label, settings, goal, onChange }: SelectProps) {
  const isChess = !useContext(ShownGame);
  const offered = [...new Set([...PLAYING_IDS, settings.algorithm])];
  const engines = useOtherEngines(isOtherEngine(settings.engine) ? settings.engine : undefined);
  const choose = (choice: SearchChoice): void => {
    const next = withSearch(settings, choice);
    const asksAfresh = seeksProof(next.algorithm) && !seeksProof(settings.algorithm);
    onChange(asksAfresh && isChess ? { ...next, goal } : next);
  };
  return (
    <select
      className="search-select"
      aria-label={label}
      title={ALGORITHMS[settings.algorithm].question}
      value={choiceOf(settings)}
      onChange={({ target }) => choose(target.value as SearchChoice)}
    >
      {[...new Set(offered.map(familyOf))].map((family) => (
        <optgroup key={family} label={family}>
          {offered
            .filter((id) => familyOf(id) === family)
            .map((id) => (
              <option key={id} value={id} title={ALGORITHMS[id].question}>
                {ALGORITHMS[id].name}
              </option>
            ))}
        </optgroup>
      ))}
      {isChess && (
        <optgroup label="Another engine">
          {engines.map((id) => (
            <option
              key={id}
              value={id}
              title={
                isLocal(id)
                  ? 'It runs on this machine.'
                  : 'Its own alpha-beta search. A download of 1.8 MB.'
              }
            >
              {engineName(id)}
            </option>
          ))}
          {!engines.some(isLocal) && <option disabled>Your own: {HOW_TO_OFFER}</option>}
        </optgroup>
      )}
    </select>
  );
}

/** `children` is the button that opens it. */
export const SettingsPanel = ({ children, ...rest }: SettingsProps & { children: ReactNode }) => (
  <Flyout className="settings" align="end" name="Settings" opener={children}>
    <SettingsFields {...rest} />
  </Flyout>
);

import { Plus, SlidersHorizontal, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LETTERS } from '../../../../study/experiments/forms';
import { type SearchSettings, usualSettings } from '../../../../study/jobs/job';
import { describeLimits } from '../../../../study/runs/contestant';
import { IconButton } from '../../../ui/IconButton';
import { AlgorithmSelect } from '../../../ui/toolbar/AlgorithmSelect';
import { SettingsPanel } from '../../../ui/toolbar/SettingsPanel';
import type { Contestants } from './use-contestants';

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

import { SlidersHorizontal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState } from 'react';
import { type Technique, TECHNIQUES } from '../../../engine/search/alphabeta/techniques';
import { DEFAULT_SETTINGS } from '../../../study/jobs/analyse-link';
import { parseSettings, type SearchSettings } from '../../../study/jobs/job';
import { TECHNIQUE_INFO } from '../../../study/jobs/techniques';
import { IconButton } from '../../ui/IconButton';
import { changeSettings } from './state/actions';
import { useAnalyse } from './state/store';

const COUNTS = [
  { field: 'lines', name: 'Lines', purpose: 'Best moves to score exactly. Fewer is faster.' },
  { field: 'depth', name: 'Depth limit', purpose: 'Stops after this depth.' },
  { field: 'nodes', name: 'Node limit', purpose: 'Stops at the same place every time.' },
  { field: 'time', name: 'Time limit (ms)', purpose: 'Depends on the machine.' },
] as const;

const GROUPS = [
  { legend: 'Same score, less work', keepsValue: true },
  { legend: 'May change the score', keepsValue: false },
];

export function SettingsPanel() {
  const settings = useAnalyse((state) => state.view.settings);
  const minimax = settings.algorithm === 'minimax';
  const switchOff = (isOff: (technique: Technique) => boolean) =>
    changeSettings({ off: TECHNIQUES.filter(isOff) });

  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton labelled icon={SlidersHorizontal} label="Settings" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="settings"
          align="end"
          sideOffset={6}
          collisionPadding={8}
          aria-label="Settings"
        >
          <div className="settings-counts">
            {COUNTS.map((count) => (
              <CountField key={count.field} {...count} settings={settings} />
            ))}
          </div>
          <div className="row">
            <h2>Techniques</h2>
            <span className="panel-note">
              {minimax
                ? 'Minimax uses none of them.'
                : 'With all off, this is textbook alpha-beta.'}
            </span>
            <button
              type="button"
              className="button"
              disabled={minimax}
              onClick={() => switchOff(() => false)}
            >
              All on
            </button>
            <button
              type="button"
              className="button"
              disabled={minimax}
              onClick={() => switchOff(() => true)}
            >
              All off
            </button>
          </div>
          <div className="settings-techniques">
            {GROUPS.map(({ legend, keepsValue }) => (
              <fieldset key={legend} disabled={minimax}>
                <legend>{legend}</legend>
                {TECHNIQUES.filter((id) => TECHNIQUE_INFO[id].keepsValue === keepsValue).map(
                  (id) => (
                    <label key={id}>
                      <input
                        type="checkbox"
                        aria-label={TECHNIQUE_INFO[id].name}
                        aria-describedby={`purpose-${id}`}
                        checked={!minimax && !settings.off.includes(id)}
                        onChange={() =>
                          switchOff((other) => settings.off.includes(other) !== (other === id))
                        }
                      />
                      <span>
                        {TECHNIQUE_INFO[id].name}
                        <small id={`purpose-${id}`}>{TECHNIQUE_INFO[id].purpose}</small>
                      </span>
                    </label>
                  ),
                )}
              </fieldset>
            ))}
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** Takes effect as it is typed, whenever it is valid. */
function CountField({
  field,
  name,
  purpose,
  settings,
}: (typeof COUNTS)[number] & { settings: SearchSettings }) {
  const [text, setText] = useState(String(settings[field] ?? ''));
  const parse = (typed: string) =>
    parseSettings({ ...settings, [field]: typed.trim() || DEFAULT_SETTINGS[field] });
  const parsed = parse(text);

  return (
    <div className="field">
      <label htmlFor={`setting-${field}`}>{name}</label>
      <input
        id={`setting-${field}`}
        inputMode="numeric"
        value={text}
        placeholder={String(DEFAULT_SETTINGS[field] ?? 'None')}
        aria-invalid={!parsed.ok}
        aria-describedby={`purpose-${field}`}
        onChange={({ target }) => {
          setText(target.value);
          const changed = parse(target.value);
          if (changed.ok) changeSettings({ [field]: changed.value[field] });
        }}
      />
      <small
        id={`purpose-${field}`}
        className={parsed.ok ? undefined : 'problem'}
        role={parsed.ok ? undefined : 'alert'}
      >
        {parsed.ok ? purpose : parsed.message}
      </small>
    </div>
  );
}

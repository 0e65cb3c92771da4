import {
  type Technique,
  TECHNIQUE_INFO,
  TECHNIQUES,
} from '../../../engine/search/alphabeta/techniques';

const GROUPS = [
  { legend: 'Same score, less work', keepsValue: true },
  { legend: 'May change the score', keepsValue: false },
];

export function TechniqueSwitches({
  off,
  onChange,
}: {
  off: Technique[];
  onChange: (off: Technique[]) => void;
}) {
  return (
    <>
      <div className="row">
        <h2>Techniques</h2>
        <span className="panel-note">With all off, this is textbook alpha-beta.</span>
        <button type="button" className="button" onClick={() => onChange([])}>
          All on
        </button>
        <button type="button" className="button" onClick={() => onChange([...TECHNIQUES])}>
          All off
        </button>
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

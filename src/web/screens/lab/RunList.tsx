import { FolderOpen } from 'lucide-react';
import { experimentNamed } from '../../../study/experiments/experiments';
import { makeCountText } from '../../../study/notation/numbers';
import { listOf } from '../../../study/views/link-fields';
import { FileButton } from '../../ui/buttons';
import { Tick } from './setup/controls';
import { openRunFiles } from './state/open-files';
import { selectRun, useCards } from './state/runs';
import { setFields, useFields } from './state/view';

/** With `overlays`, other runs can be laid over the one that is shown. */
export function RunList({ experiment, overlays }: { experiment: string; overlays: boolean }) {
  const cards = useCards(experiment).toSorted((a, b) => b.made - a.made);
  const { run: shown, overlay } = useFields();
  const laid = listOf(overlay);
  const lay = (key: string, on: boolean): void =>
    setFields({ overlay: (on ? [...laid, key] : laid.filter((own) => own !== key)).join() });
  return (
    <section className="lab-card run-list" aria-label="Runs">
      <div className="row">
        <h2>Runs</h2>
        <FileButton icon={FolderOpen} label="Open a run file" onFiles={openRunFiles} />
      </div>
      {cards.length === 0 && (
        <p className="muted">
          Runs are kept in this browser as they go. Files from the command line open here too
          {overlays && ', as does any program’s table of position, depth, move and score'}.
        </p>
      )}
      <ul>
        {cards.map((card) => {
          const { key, name, about, done, total } = card;
          return (
            <li key={key}>
              <button
                type="button"
                aria-current={key === shown}
                onClick={() => void selectRun(card)}
              >
                <b>{name}</b>
                <span className="muted">
                  {about} · {done < total && `${makeCountText(done)} of `}
                  {makeCountText(total)} {experimentNamed(experiment)?.units}
                  {done < total && ', unfinished'}
                </span>
              </button>
              {overlays && shown && key !== shown && (
                <Tick
                  name="Overlay"
                  aria-label={`Overlay ${name}, ${about}`}
                  on={laid.includes(key)}
                  set={(on) => lay(key, on)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

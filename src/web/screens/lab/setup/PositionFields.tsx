import { FilePlus, X } from 'lucide-react';
import { makeCountText } from '../../../../study/notation/quantities';
import { DEFAULT_AFTER } from '../../../../study/sets/choose-positions';
import { SETS } from '../../../../study/sets/sets';
import { FileButton } from '../../../ui/FileButton';
import { IconButton } from '../../../ui/IconButton';
import { listFiles, nameOfFile, setFields, takePositions, useFiles } from '../state/view';
import { NumberField, TickField } from './controls';
import { ALL, type Positions } from './use-positions';

export function PositionFields({
  positions: { usual, sets, chosen, hasGames },
}: {
  positions: Positions<unknown>;
}) {
  const { ids } = useFiles();
  return (
    <fieldset>
      <legend>Positions</legend>
      <div className="set-list">
        {[...new Set([...usual.offered, ...sets])].map((id) => (
          <label key={id} className="tick">
            <input
              type="checkbox"
              checked={sets.includes(id)}
              onChange={({ target }) =>
                setFields({
                  sets:
                    (target.checked ? [...sets, id] : sets.filter((own) => own !== id)).join() ||
                    'none',
                })
              }
            />
            {SETS[id].name}
          </label>
        ))}
      </div>
      {ids.map((id, i) => (
        <div key={id} className="row own-file">
          <span>{nameOfFile(id)}</span>
          <IconButton
            icon={X}
            label={`Leave out ${nameOfFile(id)}`}
            onClick={() => listFiles(ids.toSpliced(i, 1))}
          />
        </div>
      ))}
      <FileButton
        icon={FilePlus}
        label="Your own PGN, EPD or CSV"
        onFiles={(added) => takePositions(added, usual.kept)}
      />
      <div className="field-row">
        {hasGames && (
          <NumberField
            field="after"
            name="After move"
            usual={DEFAULT_AFTER}
            empty="0"
            purpose="Games give every position after this move."
          />
        )}
        <NumberField
          field="sample"
          name="Sample"
          usual={usual.sample}
          empty={ALL}
          purpose="How many positions to draw at random."
        />
        <NumberField
          field="seed"
          name="Seed"
          usual={1}
          empty="0"
          purpose="The same seed gives the same sample."
        />
      </div>
      {hasGames && <TickField field="last" name="Only each game’s last position" />}
      {chosen?.ok === false ? (
        <p className="problem" role="alert">
          {chosen.message}
        </p>
      ) : (
        <p className="muted">
          {chosen
            ? [
                `${makeCountText(chosen.value.tasks.length)} of ${makeCountText(chosen.value.available)} positions.`,
                ...chosen.value.remarks,
              ].join(' ')
            : 'Reading…'}
        </p>
      )}
    </fieldset>
  );
}

import { ArrowLeft, ArrowRight, CornerDownRight, Plus, Trash2, X } from 'lucide-react';
import type { GameNode } from '../../../../engine/textbook/game-tree';
import { capitalised } from '../../../../engine/textbook/story';
import { parseWritten } from '../../../../study/notation/tree/parse-tree';
import { makeValueText, MAX_NAME_LENGTH, writtenAt } from '../../../../study/notation/tree/written';
import { unwrap } from '../../../../study/notation/parsed';
import { IconButton, IconButtons } from '../../../ui/buttons';
import { Checkbox, LabelledButton, Select } from '../../../ui/controls';
import { setDetails } from '../page/store';
import { applyEdit } from './editing';

const MOVERS = [undefined, 'max', 'min', 'chance'] as const;

interface FieldProps {
  kind: 'name' | 'value' | 'odds';
  label: string;
  text: string;
  placeholder: string;
}

/** Takes effect on Enter, or on leaving it. */
function Field({ kind, label, text, placeholder }: FieldProps) {
  return (
    <label className="field">
      {label}
      <input
        key={text}
        defaultValue={text}
        placeholder={placeholder}
        maxLength={kind === 'name' ? MAX_NAME_LENGTH : undefined}
        onBlur={({ target }) => target.value !== text && applyEdit({ kind, text: target.value })}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  );
}

export function NodeEditor({ text, node }: { text: string; node: GameNode }) {
  const root = unwrap(parseWritten(text));
  const { place = [] } = node;
  const written = writtenAt(root, place);
  const index = place.at(-1) ?? 0;
  const siblings = node.parent ? writtenAt(root, place.slice(0, -1)).children.length : 1;
  const leaf = written.children.length === 0;

  return (
    <section className="field node-editor" aria-label="Chosen node">
      <div className="row">
        <h3>{node.parent ? node.title : 'The root'}</h3>
        <IconButton icon={X} label="Stop editing" onClick={() => setDetails({ node: undefined })} />
      </div>
      {node.parent && !written.sameAs && (
        <div className="row" key={place.join()}>
          <Field kind="name" label="Name" text={written.name ?? ''} placeholder={node.name} />
          <Field
            kind="value"
            label={leaf ? 'Value' : 'Estimate'}
            text={makeValueText(written)}
            placeholder="3, [2,5], W or x"
          />
          {node.odds && (
            <Field
              kind="odds"
              label="Odds"
              text={written.odds ?? ''}
              placeholder={node.odds.text}
            />
          )}
        </div>
      )}
      <div className="ticks">
        {!leaf && (
          <Select
            label="Who moves here"
            value={written.kind}
            values={MOVERS}
            text={(kind) =>
              kind ? `${capitalised(kind)} moves` : node.parent ? 'Next in turn' : 'Max moves first'
            }
            onChange={(mover) => applyEdit({ kind: 'mover', mover })}
          />
        )}
        {leaf && !written.sameAs && (
          <Checkbox on={node.terminal} onChange={(on) => applyEdit({ kind: 'terminal', on })}>
            Game over
          </Checkbox>
        )}
        {node.parent && (
          <Checkbox on={node.capture} onChange={(on) => applyEdit({ kind: 'capture', on })}>
            Capture
          </Checkbox>
        )}
      </div>
      <div className="row">
        <LabelledButton
          icon={CornerDownRight}
          label="Child"
          aria-label="Add a child"
          disabled={!!written.sameAs}
          onClick={() => applyEdit({ kind: 'add-child' })}
        />
        <LabelledButton
          icon={Plus}
          label="Sibling"
          aria-label="Add a sibling"
          disabled={!node.parent}
          onClick={() => applyEdit({ kind: 'add-sibling' })}
        />
        <IconButtons
          buttons={[
            [ArrowLeft, 'Move left', index > 0, () => applyEdit({ kind: 'shift', by: -1 })],
            [
              ArrowRight,
              'Move right',
              index < siblings - 1,
              () => applyEdit({ kind: 'shift', by: 1 }),
            ],
            [Trash2, 'Remove', node.parent, () => applyEdit({ kind: 'remove' })],
          ]}
        />
      </div>
    </section>
  );
}

import { type Method, METHOD_IDS, METHODS } from '../../../../engine/search/parallel/methods';
import { makeFen } from '../../../../study/notation/fen';
import { boardOf } from '../../../../study/notation/line';
import { useVisits } from '../../../routing/visits';
import { Button } from '../../../ui/buttons';
import { ChoiceField, NumberField } from '../setup/controls';
import { MachineFields, machineIn } from '../setup/MachineFields';
import { setFields, useFields } from '../state/view';
import { USUAL } from './view';

const NAMES = Object.fromEntries(METHOD_IDS.map((id) => [id, METHODS[id].name]));

/** A time in one search means nothing in another. */
const WHOLE = { span: undefined, at: undefined };

function MethodField({ field, name, more }: { field: 'a' | 'b'; name: string; more?: object }) {
  const value = useFields()[field] ?? USUAL[field];
  return (
    <div className="field">
      <ChoiceField labelled {...{ field, name, value }} options={{ ...more, ...NAMES }} />
      {value in NAMES && <span className="muted">{METHODS[value as Method].purpose}</span>}
    </div>
  );
}

export function ProcessorsSetup() {
  const fields = useFields();
  const fen = fields.fen?.replace(/_/g, ' ') ?? USUAL.fen;
  const visited = useVisits(({ game }) =>
    game && !game.game ? makeFen(boardOf(game)) : undefined,
  );
  const show = (own: string): void => setFields({ fen: own || ' ', moves: undefined, ...WHOLE });
  return (
    <div className="lab-setup" onChange={() => setFields(WHOLE)}>
      <label className="field">
        Position, as FEN
        <input
          value={fen === ' ' ? '' : fen}
          spellCheck={false}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => show(target.value)}
        />
      </label>
      {visited && visited !== fen && (
        <Button onClick={() => show(visited)}>Use the position that I was on</Button>
      )}
      <MethodField field="a" name="Method" />
      <MethodField field="b" name="Beside it" more={{ none: 'No other' }} />
      <div className="field-pairs">
        <NumberField field="processors" name="Processors" usual={USUAL.processors} />
        <NumberField field="depth" name="Depth" usual={machineIn(fields, USUAL.era).depth} />
        <MachineFields usual={USUAL.era} />
      </div>
    </div>
  );
}

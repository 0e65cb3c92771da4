// A local engine's UCI options, as it declares them.
import { engineName, type LocalEngine } from '../../../study/jobs/engines';
import { accept } from '../../../study/notation/parsed';
import { usualValue } from '../../../study/uci/client';
import { type EngineOption, parseOptionValue } from '../../../study/uci/replies';
import { useOffers } from '../../workers/offers';
import { Checkbox, Select } from '../controls';
import { CountField } from './CountField';

/** Plyscope sets these itself, or could not read the engine with them. */
const NOT_SHOWN = /^(MultiPV|Ponder|UCI_Chess960|Clear Hash)$/i;

type Values = Record<string, string>;

interface Props {
  engine: LocalEngine;
  values: Values | undefined;
  onChange: (values: Values | undefined) => void;
}

export function EngineOptions({ engine, values, onChange }: Props) {
  const offer = useOffers(({ offers }) => offers.find(({ name }) => name === engineName(engine)));
  if (!offer) return null;
  const shown = offer.options.filter(({ name }) => !NOT_SHOWN.test(name));
  const set = (name: string, value: string | undefined): void => {
    const kept = Object.entries({ ...values, [name]: value ?? '' }).filter(([, own]) => own);
    onChange(kept.length > 0 ? Object.fromEntries(kept.sort()) : undefined);
  };
  return (
    <>
      <h2>Options of {offer.name}</h2>
      {shown.length === 0 && <p className="muted">It has none that the page can set.</p>}
      <div className="settings-counts">
        {shown.map((option) => (
          <OptionField
            key={engine + option.name}
            option={option}
            value={values?.[option.name]}
            onChange={(value) => set(option.name, value)}
          />
        ))}
      </div>
      {offer.fixed.length > 0 && (
        <small>Only --option on the command line sets {offer.fixed.join(', ')}.</small>
      )}
    </>
  );
}

interface FieldProps {
  option: EngineOption;
  value: string | undefined;
  /** Undefined for the default. */
  onChange: (value: string | undefined) => void;
}

function OptionField({ option, value, onChange }: FieldProps) {
  const { name, type, min, max, choices = [] } = option;
  const usual = usualValue(option);
  const change = (own: string): void => onChange(own === usual ? undefined : own);
  if (type === 'check')
    return (
      <Checkbox
        className="tick"
        on={(value ?? usual) === 'true'}
        onChange={(on) => change(String(on))}
      >
        {name}
      </Checkbox>
    );
  if (type === 'combo')
    return (
      <label className="field">
        {name}
        <Select value={value ?? usual} values={choices} text={String} onChange={change} />
      </label>
    );
  return (
    <CountField
      name={name}
      purpose={
        min === undefined || max === undefined ? 'A whole number.' : `From ${min} to ${max}.`
      }
      value={value === undefined ? undefined : Number(value)}
      placeholder={usual}
      parse={(text) => (text ? parseOptionValue(option, text) : accept(usual))}
      onChange={change}
    />
  );
}

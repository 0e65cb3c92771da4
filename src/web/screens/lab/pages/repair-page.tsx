import { repairStudy, USUAL_DAMAGE } from '../../../../study/experiments/repair/repair-study';
import type { Damage } from '../../../../study/repair/damage';
import type { Page } from '../results/RunResults';
import { ChoiceField, listIn, NumberField } from '../setup/controls';
import { RunForm } from '../setup/RunForm';
import { useFields } from '../state/view';

const MODELS: Record<Damage, string> = {
  'look-alikes': 'A scanner: look-alike characters',
  'any-character': 'Noise: any character',
  'score-sheet': 'A score sheet: missing, doubled, ambiguous',
};

function RepairSetup() {
  const {
    damage = USUAL_DAMAGE.damage,
    rates = USUAL_DAMAGE.rates,
    copies = String(USUAL_DAMAGE.copies),
  } = useFields();
  return (
    <RunForm
      experiment={repairStudy}
      positions={{ kind: 'score', offered: ['classics'], set: 'classics' }}
      settings={{ damage, rates: listIn(rates), copies }}
      words={(settings) =>
        Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)])
      }
    >
      <ChoiceField labelled field="damage" name="Damage" value={damage} options={MODELS} />
      <div className="field-pairs">
        <NumberField field="rates" name="Rates, in %" usual={USUAL_DAMAGE.rates} />
        <NumberField field="copies" name="Copies of each game" usual={USUAL_DAMAGE.copies} />
      </div>
    </RunForm>
  );
}

export const repairPage: Page = {
  experiment: repairStudy,
  name: 'Mending',
  question: 'How much of a misread game can the rules of chess put right?',
  about:
    'After Thompson’s reading of printed games: sound games are damaged by a stated model, mended, and compared with the truth.',
  Setup: RepairSetup,
};

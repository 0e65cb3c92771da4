// The experiments that compare kinds of search: all of them, and selective ones with full width.
import { useCallback } from 'react';
import type { Decision } from '../../../../study/experiments/master-moves/master-moves';
import {
  gamesSchema,
  selective,
  USUAL_WINDOWS,
  withGames,
} from '../../../../study/experiments/selective/selective';
import {
  eachSchema,
  someOfEach,
  TRIAL_SETS,
  USUAL_TRIAL,
  whichSearch,
} from '../../../../study/experiments/which-search/which-search';
import { accept } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import type { Page } from '../results/RunResults';
import { listIn, NumberField } from '../setup/controls';
import { RunForm } from '../setup/RunForm';
import { useFields } from '../state/view';

function TrialSetup() {
  const { budgets = USUAL_TRIAL.budgets, each = String(USUAL_TRIAL.each) } = useFields();
  const makeTasks = useCallback(
    (trials: Parameters<typeof someOfEach>[0]) => {
      const count = parseWith(eachSchema, each);
      return count.ok ? accept(someOfEach(trials, count.value)) : count;
    },
    [each],
  );
  return (
    <RunForm
      experiment={whichSearch}
      positions={{ kind: 'trial', offered: [...TRIAL_SETS], set: TRIAL_SETS.join() }}
      settings={{ budgets: listIn(budgets) }}
      makeTasks={makeTasks}
      words={(settings) => ['--budgets', settings.budgets.join(), '--each', each]}
    >
      <NumberField field="each" name="Positions of each kind" usual={USUAL_TRIAL.each} />
      <NumberField field="budgets" name="Budgets, in nodes" usual={USUAL_TRIAL.budgets} />
    </RunForm>
  );
}

export const whichSearchPage: Page = {
  experiment: whichSearch,
  name: 'Which search',
  question: 'Which search suits which position?',
  about:
    'Every search takes tactics, mates, quiet positions and endings at several budgets, and Stockfish scores its moves.',
  Setup: TrialSetup,
};

function SelectiveSetup() {
  const {
    widths = USUAL_WINDOWS.widths,
    depths = USUAL_WINDOWS.depths,
    nodes = String(USUAL_WINDOWS.nodes),
    games = String(USUAL_WINDOWS.games),
  } = useFields();
  const makeTasks = useCallback(
    (decisions: Decision[]) => {
      const count = parseWith(gamesSchema, games);
      return count.ok ? accept(withGames(decisions, count.value)) : count;
    },
    [games],
  );
  return (
    <RunForm
      experiment={selective}
      positions={{ kind: 'decision', offered: ['classics'], set: 'classics' }}
      settings={{ widths: listIn(widths), depths: listIn(depths), nodes }}
      makeTasks={makeTasks}
      words={(settings) =>
        Object.entries({ ...settings, games }).flatMap(([name, value]) => [
          `--${name}`,
          String(value),
        ])
      }
    >
      <div className="field-pairs">
        <NumberField field="widths" name="Widths" usual={USUAL_WINDOWS.widths} />
        <NumberField field="depths" name="Depths" usual={USUAL_WINDOWS.depths} />
        <NumberField field="games" name="Games a width" usual={USUAL_WINDOWS.games} />
        <NumberField field="nodes" name="Nodes a move" usual={USUAL_WINDOWS.nodes} />
      </div>
    </RunForm>
  );
}

export const selectivePage: Page = {
  experiment: selective,
  name: 'Selective search',
  question: 'What does a narrow window of moves gain, and what does it miss?',
  about:
    'Marsland and Rushton’s plan: fixed-width search looks for master moves at each width and depth, and plays full width at equal nodes.',
  Setup: SelectiveSetup,
};

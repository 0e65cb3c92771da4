import { makeGameOverText } from '../../../study/notation/game-end';
import { makeDurationText } from '../../../study/notation/quantities';
import { agreementOf, valueGapOf } from '../../../study/verdict/comparison-summary';
import { makeCompareLink } from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { useCompare } from './store';
import type { Contest } from './use-contest';

const STATUS_NAMES = {
  searching: 'Searching',
  paused: 'Paused',
  stopped: 'Stopped',
  finished: 'Finished',
  failed: 'Failed',
};

/** Where the searches agree, and how far through the budget they are. */
export function Summary({ contest: { comparison, position, contestants } }: { contest: Contest }) {
  const status = useCompare((state) => state.status);
  const link = makeCompareLink(comparison);
  const preset = PRESETS.find((one) => makeCompareLink(one.comparison) === link);
  const { unit, amount } = comparison.budget;
  const running = contestants.filter(({ result }) => !result);
  const done = Math.min(
    1,
    Math.max(0, ...running.map(({ nodes, ms }) => (unit === 'nodes' ? nodes : ms))) / amount,
  );
  const msLeft = running.reduce((sum, { ms }) => sum + (ms * (1 - done)) / done, 0);
  const started = status !== 'searching' || contestants.some(({ moments }) => moments.length > 0);

  let heading = started
    ? agreementOf(contestants.map(({ move }) => move && position.sans[move]))
    : 'Searching…';
  if (position.gameOver) heading = makeGameOverText(position.gameOver, position.side);
  return (
    <section className="panel agreement" aria-label="Summary">
      <h2>
        {heading}{' '}
        <span>{valueGapOf(contestants.map(({ moments }) => moments.at(-1)?.score ?? null))}</span>
      </h2>
      <p className="compare-progress" data-status={status}>
        <b>{STATUS_NAMES[status]}</b>
        {status === 'searching' && done > 0 && (
          <span className="muted">{makeDurationText(msLeft)} left</span>
        )}
        <progress aria-label="Progress" value={status === 'finished' ? 1 : done} />
      </p>
      <p className="muted">
        {preset
          ? `${preset.source}. ${preset.claim}`
          : 'Each search answers its own question, so nodes alone do not say which did best.'}
      </p>
    </section>
  );
}

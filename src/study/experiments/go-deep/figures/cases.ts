// The positions behind a point of a go-deep chart.
import type { Case, Cases } from '../../../figures/plot';
import { stepsOf } from '../../../notation/line';
import { makeScoreText } from '../../../notation/score';
import { makeLink, settingsFields } from '../../../views/link-fields';
import { cappedScore } from '../drift';
import type { Dataset, Observation } from '../observations';

function answerAt({ fen, moves, scores }: Observation, depth: number): string {
  const at = Math.min(depth, moves.length) - 1;
  const [move, score] = [moves[at] ?? '', scores[at]];
  const san = (fen && stepsOf(fen, [move]).at(0)?.san) ?? move;
  return `depth ${at + 1}: ${san}${score ? ` ${makeScoreText(score)}` : ''}`;
}

/** Analyse repeats the run's own search: one line, from a cleared state. */
function linkOf({ settings }: Dataset, fen: string, depth: number): string {
  if (!settings || settings.engine === 'uci') return makeLink('analyse', { fen });
  const { algorithm, off, engine } = settings;
  return makeLink('analyse', {
    fen,
    ...settingsFields({ algorithm, off, engine, lines: 1, depth: settings.depth }),
    at: depth,
  });
}

/** Those whose score moved most between the two depths come first. */
export function casesOf(
  dataset: Dataset,
  title: string,
  observations: Observation[],
  [from, to]: [number, number],
): Cases {
  const sorted = observations
    .map((observation) => ({
      observation,
      swing: Math.abs(cappedScore(observation, to) - cappedScore(observation, from)) || 0,
    }))
    .sort((a, b) => b.swing - a.swing);
  const at = (index: number): Case => {
    const { observation } = sorted[index];
    const { id, set, fen, moves } = observation;
    return {
      title: id ?? set,
      detail: [...new Set([from, to].map((depth) => answerAt(observation, depth)))].join(' → '),
      fen,
      link: fen && linkOf(dataset, fen, Math.min(to, moves.length)),
    };
  };
  return { title: `${title}, the largest change of score first`, count: sorted.length, at };
}

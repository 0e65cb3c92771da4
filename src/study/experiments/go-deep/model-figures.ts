// Steenhuisen's models of the best-change rate, and the ratios of successive rates.
import { DEPTH_TITLE } from '../../figures/axes';
import {
  estimateAt,
  type Exhibit,
  type Point,
  rounded,
  seriesColour,
  signedText,
} from '../../figures/plot';
import { makeCountText } from '../../notation/numbers';
import { BOOTSTRAP_SAMPLES } from '../../stats/bootstrap';
import { type Fit, FORMULAS } from '../../stats/fits';
import type { Dataset } from './observations';
import { positionCases, ratePoints, splitIntoCurves } from './rate-figures';
import {
  type DepthRatios,
  depthsUpTo,
  fitBestChange,
  positionsWith,
  type Ratio,
  RATIO_IDS,
  RATIOS,
} from './rates';

/** A model is drawn to its zero, unless that lies this many times beyond the data. */
const FURTHEST = 3;
/** A model has up to three parameters, so it would pass close to any fewer rates than this. */
const FEWEST_RATES = 5;

export function modelFigures(dataset: Dataset): Exhibit[] {
  const [curve] = splitIntoCurves([dataset], 'none');
  const data = ratePoints(curve, 'bestChange');
  const fits = data.length < FEWEST_RATES ? [] : fitBestChange(curve.counts);
  const [first, last] = [data.at(0)?.x ?? 2, data.at(-1)?.x ?? 2];
  const zeros = fits.flatMap(({ zeroAt }) => (zeroAt && zeroAt <= FURTHEST * last ? [zeroAt] : []));
  const reach = Math.ceil(Math.max(last, ...zeros));
  const lineOf = ({ at, zeroAt }: Fit): Point[] => [
    ...depthsUpTo(reach, first)
      .filter((x) => at(x) > 0)
      .map((x) => ({ x, y: at(x) })),
    ...(zeroAt && zeroAt > first && zeroAt <= reach ? [{ x: zeroAt, y: 0 }] : []),
  ];
  const series = (pointsOf: (fit: Fit) => Point[]) =>
    fits.map((fit, i) => ({
      label: FORMULAS[fit.model],
      colour: seriesColour(i + 1),
      points: pointsOf(fit),
    }));
  return [
    {
      title: 'Models of best change',
      caption:
        fits.length > 0
          ? 'Unweighted least squares on the percentages. Beyond the last dot, the lines are extrapolation.'
          : `No model is drawn, since any would fit so few rates. They need rates at ${FEWEST_RATES} depths, as from a run to depth ${FEWEST_RATES + 1}.`,
      plot: {
        series: [
          { label: 'Measured', points: data, style: 'dots' },
          ...series(lineOf).map((own) => ({ ...own, style: 'dashed' as const })),
        ],
        xName: DEPTH_TITLE,
        yName: '% of positions',
        yHolds: [0],
      },
    },
    {
      title: 'Residuals',
      caption:
        'Each model less the measured rate. A pattern, and not scatter, means that the model has the wrong shape.',
      plot: {
        series: series(({ at }) => data.map(({ x, y, behind }) => ({ x, y: at(x) - y, behind }))),
        xName: DEPTH_TITLE,
        yName: 'Percentage points',
        yText: signedText,
        yHolds: [-1, 1],
      },
    },
    {
      title: 'Parameters',
      caption:
        'The depth at which a model reaches zero lies far outside the data, so it is a weak guess.',
      table: {
        columns: ['Model', 'a', 'b', 'c', 'Squared error', 'Zero at depth'],
        rows: fits.map(({ model, parameters: { a, b, c }, squaredError, zeroAt }) => [
          FORMULAS[model],
          rounded(a, 4),
          rounded(b, 6),
          rounded(c, 4),
          rounded(squaredError),
          rounded(zeroAt ?? undefined, 1) ?? 'never',
        ]),
      },
    },
  ];
}

export function ratioPoints(dataset: Dataset, ratios: DepthRatios[], id: Ratio): Point[] {
  return ratios.flatMap(({ depth, [id]: ratio }) => {
    const rate = id === 'bestChange' ? id : 'freshBest';
    const title = `${RATIOS[id].name} at depth ${depth + 1}`;
    const changed = () => positionsWith(dataset.observations, rate, depth + 1);
    const behind = () => positionCases(dataset, title, changed(), [depth, depth + 1]);
    return ratio ? [{ ...estimateAt(depth, ratio), behind }] : [];
  });
}

/** `ratios` is null while they are being drawn. */
export function ratioFigure(dataset: Dataset, ratios: DepthRatios[] | null, seed: number): Exhibit {
  return {
    title: 'Ratios of successive rates',
    caption: ratios
      ? `BC(d+1)/BC(d) and FB(d+1)/FB(d), with 95% intervals from ${makeCountText(BOOTSTRAP_SAMPLES)} resamples of the positions, seed ${seed}.`
      : 'Resampling…',
    plot: {
      series: RATIO_IDS.map((id) => ({
        label: RATIOS[id].name,
        points: ratioPoints(dataset, ratios ?? [], id),
      })),
      xName: 'Depth d (plies)',
      yName: 'Rate at d+1 / rate at d',
      xHolds: [2, Math.max(3, dataset.depth - 1)],
      yHolds: [0.8, 1.1],
      baseline: 1,
    },
  };
}

import type { Picture } from '../../engine/search/algorithms';
import { conspiracyBars } from './conspiracy-bars';
import { gains } from './gains';
import { passes } from './passes';
import type { PictureKind } from './picture';
import { proofCurves } from './proof-curves';
import { intervals, penalties, probabilities, visits, work } from './root-moves';
import { distributions, windowed } from './selective';

const PICTURES: { [Kind in Picture['kind']]: PictureKind<Kind> } = {
  intervals,
  probabilities,
  conspirators: conspiracyBars,
  'proof-numbers': proofCurves,
  penalties,
  visits,
  work,
  passes,
  distributions,
  gains,
  window: windowed,
};

export const pictureKind = <Kind extends Picture['kind']>(kind: Kind): PictureKind<Kind> =>
  PICTURES[kind];

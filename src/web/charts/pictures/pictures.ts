import type { Picture } from '../../../engine/search/algorithms';
import { conspiracyBars } from './conspiracy-bars';
import { intervals } from './intervals';
import { penalties } from './penalties';
import type { PictureKind } from './picture';
import { probabilities } from './probabilities';
import { proofCurves } from './proof-curves';
import { work } from './work';

const PICTURES: { [Kind in Picture['kind']]: PictureKind<Kind> } = {
  intervals,
  probabilities,
  conspirators: conspiracyBars,
  'proof-numbers': proofCurves,
  penalties,
  work,
};

export const pictureKind = <Kind extends Picture['kind']>(kind: Kind): PictureKind<Kind> =>
  PICTURES[kind];

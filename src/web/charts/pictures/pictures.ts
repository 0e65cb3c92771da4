import type { Picture } from '../../../study/jobs/algorithms';
import { conspiracyBars } from './conspiracy-bars';
import { intervals } from './intervals';
import { penalties } from './penalties';
import type { PictureKind } from './picture';
import { probabilities } from './probabilities';
import { proofCurves } from './proof-curves';

const PICTURES: { [Kind in Picture['kind']]: PictureKind<Kind> } = {
  bstar: intervals,
  pbstar: probabilities,
  conspiracy: conspiracyBars,
  proof: proofCurves,
  minmax: penalties,
};

export const pictureKind = <Kind extends Picture['kind']>(kind: Kind): PictureKind<Kind> =>
  PICTURES[kind];

import type { Picture } from '../../../../engine/search/algorithms';
import { PicturePanel } from '../../../ui/PicturePanel';
import { select } from '../state/actions';
import type { Analysis } from '../state/use-analysis';

interface Props {
  analysis: Analysis;
  depth: number;
  picture: Picture;
}

/** The picture that a search with depths draws of one of them. */
export default function OwnPicture({
  analysis: { position, named, caption },
  depth,
  picture,
}: Props) {
  return (
    <PicturePanel
      area="effort"
      data={{ picture, side: position.side, named, moments: [] }}
      caption={`${caption}\nAt depth ${depth}.`}
      onChooseMove={(move) => select({ depth, line: [move] })}
    />
  );
}

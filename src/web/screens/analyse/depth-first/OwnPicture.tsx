import type { Picture } from '../../../../engine/search/algorithms';
import { GLOSSARY } from '../../../../study/pictures/glossary';
import { pictureKind } from '../../../../study/pictures/pictures';
import { ChartPanel } from '../../../ui/ChartPanel';
import { select } from '../state/actions';
import type { Analysis } from '../state/use-analysis';

interface Props {
  analysis: Analysis;
  depth: number;
  picture: Picture;
}

const ignore = (): void => undefined;

/** The picture that a search with depths draws of one of them. */
export default function OwnPicture({ analysis, depth, picture }: Props) {
  const { title, term, note, table, Chart } = pictureKind(picture.kind);
  const data = { picture, side: analysis.position.side, named: analysis.named, moments: [] };
  return (
    <ChartPanel
      area="effort"
      title={title}
      term={term}
      note={
        <span className="legend">
          <span>{note?.(data)}</span>
        </span>
      }
      caption={`${analysis.caption}\nAt depth ${depth}. ${GLOSSARY[term]}`}
      table={() => table(data)}
    >
      {(size) => (
        <Chart
          {...size}
          {...data}
          onChooseMove={(move) => select({ depth, line: [move] })}
          onChooseEffort={ignore}
          onFocus={ignore}
        />
      )}
    </ChartPanel>
  );
}

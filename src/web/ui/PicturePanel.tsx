// A search's own picture, in a panel.
import type { ReactNode } from 'react';
import type { Picture } from '../../engine/search/algorithms';
import { GLOSSARY } from '../../study/pictures/glossary';
import type { PictureData, PictureProps } from '../../study/pictures/picture';
import { pictureKind } from '../../study/pictures/pictures';
import { ChartPanel } from './ChartPanel';

type Kind = Picture['kind'];

interface Props extends Partial<Omit<PictureProps<Kind>, keyof PictureData<Kind>>> {
  data: PictureData<Kind>;
  area?: string;
  subject?: string;
  caption: string;
  /** The panel is too narrow for the picture's key, which is then only in the saved figure. */
  narrow?: boolean;
  actions?: ReactNode;
}

const ignore = (): void => undefined;
const IGNORED = { onChooseMove: ignore, onChooseEffort: ignore, onFocus: ignore };

export function PicturePanel({ data, area, subject, caption, narrow, actions, ...props }: Props) {
  const { title, term, note, table, Chart, wantsJudge } = pictureKind(data.picture.kind);
  const key = note?.(data) ?? '';
  const showsKey = key !== '' && (!narrow || (wantsJudge && data.judge));
  return (
    <ChartPanel
      {...{ area, title, subject, term, actions }}
      note={
        showsKey && (
          <span className="legend">
            <span>{key}</span>
          </span>
        )
      }
      caption={`${caption}\n${GLOSSARY[term]} ${showsKey ? '' : key}`}
      table={() => table(data)}
    >
      {(size) => <Chart {...IGNORED} {...size} {...data} {...props} />}
    </ChartPanel>
  );
}

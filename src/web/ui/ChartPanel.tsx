import type { ReactNode } from 'react';
import type { DataTable } from '../../study/notation/csv';
import { ExportMenu } from './ExportMenu';
import { Panel } from './Panel';
import { standaloneSvg } from './save';
import { type GlossaryEntry, Term } from './Term';
import { type Size, useSize } from './use-size';

interface Props {
  area?: string;
  title: string;
  term: GlossaryEntry;
  note?: ReactNode;
  /** Says in a saved picture what was searched, and by what. */
  caption: string;
  table: () => DataTable;
  actions?: ReactNode;
  children: (size: Size) => ReactNode;
}

/** A panel that an SVG chart fills. */
export function ChartPanel({ area, title, term, note, caption, table, actions, children }: Props) {
  const [frame, size, element] = useSize();
  const svg = (): SVGSVGElement | null => {
    const drawing = element?.querySelector('svg');
    return drawing ? standaloneSvg(drawing, `${title}. ${caption}`) : null;
  };
  return (
    <Panel
      name={title}
      area={area}
      title={<Term of={term}>{title}</Term>}
      note={note}
      actions={
        <>
          {actions}
          <ExportMenu title={title} table={table} svg={svg} />
        </>
      }
    >
      <div className="chart-frame" ref={frame}>
        {size.width > 0 && children(size)}
      </div>
    </Panel>
  );
}

import type { ReactNode } from 'react';
import type { DataTable } from '../../study/notation/csv';
import { ExportMenu } from './ExportMenu';
import { Panel } from './Panel';
import { svgIn } from './save';
import type { GlossaryEntry } from '../../study/pictures/glossary';
import { Term } from './Term';
import type { Size } from '../../study/figures/Frame';
import { useSize } from './use-size';

interface Props {
  area?: string;
  title: string;
  /** Whose chart it is, where several have one title. */
  subject?: string;
  term: GlossaryEntry;
  note?: ReactNode;
  /** Says in a saved picture what was searched, and by what. */
  caption: string;
  table: () => DataTable;
  actions?: ReactNode;
  children: (size: Size) => ReactNode;
}

/** A panel that an SVG chart fills. */
export function ChartPanel({
  area,
  title,
  subject,
  term,
  note,
  caption,
  table,
  actions,
  children,
}: Props) {
  const [frame, size, element] = useSize();
  const name = subject ? `${title} of ${subject}` : title;
  const svg = svgIn(element, `${name}. ${caption}`);
  return (
    <Panel
      name={name}
      area={area}
      title={<Term of={term}>{title}</Term>}
      note={note}
      actions={
        <>
          {actions}
          <ExportMenu title={name} table={table} svg={svg} />
        </>
      }
    >
      <div className="chart-frame" ref={frame}>
        {size.width > 0 && children(size)}
      </div>
    </Panel>
  );
}

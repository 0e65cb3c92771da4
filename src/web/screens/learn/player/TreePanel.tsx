import type { ReactNode } from 'react';
import type { DataTable } from '../../../../study/notation/csv';
import { NodeLinkTree, type TreePicture } from '../../../charts/node-link/NodeLinkTree';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { standaloneSvg } from '../../../ui/save';
import { useSize } from '../../../ui/use-size';

interface Props {
  name: string;
  title: string;
  note?: string;
  /** Goes into a saved picture. */
  caption: string;
  picture: TreePicture;
  children?: ReactNode;
}

function tableOf({ trace, lookOf }: TreePicture): DataTable {
  return {
    columns: ['node', 'parent', 'state', 'value', 'detail'],
    rows: trace.tree.nodes.map((node) => {
      const { state, text, note, vector } = lookOf(node);
      return [
        node.title,
        node.parent?.title ?? null,
        state,
        text,
        note ?? vector?.join(' ') ?? null,
      ];
    }),
  };
}

export function TreePanel({ name, title, note, caption, picture, children }: Props) {
  const [frame, size, element] = useSize();
  const svg = (): SVGSVGElement | null => {
    const drawing = element?.querySelector('svg');
    return drawing ? standaloneSvg(drawing, caption) : null;
  };
  return (
    <Panel
      name={name}
      title={title}
      note={note}
      actions={<ExportMenu title={name} table={() => tableOf(picture)} svg={svg} />}
    >
      <div className="chart-frame" ref={frame}>
        {size.width > 0 && <NodeLinkTree {...picture} {...size} />}
      </div>
      {children}
    </Panel>
  );
}

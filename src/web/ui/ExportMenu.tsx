import { Download } from 'lucide-react';
import { useState } from 'react';
import { type DataTable, makeCsv } from '../../study/notation/csv';
import { IconButton } from './buttons';
import { Dialog } from './overlays';
import { TableHead } from './parts';
import { saveFile, savePng, saveSvg } from './save';
import { onDemand } from './scheduling';

// Nobody exports in the first moment, so the first screen does not wait for the menu's code.
const ActionMenu = onDemand(() => import('./ActionMenu'));

interface Props {
  title: string;
  table?: () => DataTable;
  /** A drawing that needs no style sheet. */
  svg?: () => SVGSVGElement | null | Promise<SVGSVGElement | null>;
  /** Selects the entries of the drawing's key, in its panel or else on the screen. */
  keys?: string;
  records?: () => object[];
}

/** Saves a panel's picture and data, or shows the data as a table. */
export function ExportMenu({ title, table, svg, keys = '.legend > *', records }: Props) {
  const [shown, setShown] = useState<DataTable | null>(null);
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const name = title.toLowerCase().replace(/\W+/g, '-');
  const savePicture = (save: (name: string, svg: SVGSVGElement) => unknown) => async () => {
    const { asFigure, inLightTheme } = await import('./figure');
    const entries = button?.closest('.panel, main')?.querySelectorAll(keys) ?? [];
    await inLightTheme(async () => {
      const drawing = await svg?.();
      if (drawing) save(name, asFigure(drawing, [...entries]));
    });
  };
  const saveRecords = (): void => {
    const lines = records?.().map((record) => `${JSON.stringify(record)}\n`) ?? [];
    saveFile(`${name}.jsonl`, lines.join(''), 'application/jsonl');
  };
  const actions = {
    ...(table && {
      'Show data as a table': () => setShown(table()),
      'Save data as CSV': () => saveFile(`${name}.csv`, makeCsv(table()), 'text/csv'),
    }),
    ...(records && { 'Save data as JSON Lines': saveRecords }),
    ...(svg && { 'Save as SVG': savePicture(saveSvg), 'Save as PNG': savePicture(savePng) }),
  };

  return (
    <>
      <span className="export-menu">
        {' '}
        <ActionMenu actions={actions}>
          <IconButton ref={setButton} icon={Download} label={`Export ${title.toLowerCase()}`} />
        </ActionMenu>
      </span>
      {shown && (
        <Dialog title={title} onClose={() => setShown(null)}>
          <table className="table" aria-label={`${title}: data`}>
            <TableHead columns={shown.columns} />
            <tbody>
              {shown.rows.map((row, i) => (
                <tr key={i}>
                  {row.map((cell, j) => (
                    <td key={j}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
    </>
  );
}

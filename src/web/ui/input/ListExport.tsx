import { useState } from 'react';
import type { Query } from '../../../study/reader/collection';
import { LIST_FORMATS, type ListFormat } from '../../../study/reader/export';
import { makeCountText } from '../../../study/notation/quantities';
import { causeOf } from '../../workers/watched-worker';
import { saveFile } from '../save';
import type { OpenedFile } from './store';

const PART_SIZE = 500;
const FORMATS: ListFormat[] = ['epd', 'csv'];

/** Saves the records that match the search. */
export function ListExport({
  file: { worker, reading },
  query,
}: {
  file: OpenedFile;
  query: Query;
}) {
  const [state, setState] = useState({ busy: false, text: '' });
  const save = async (format: ListFormat): Promise<void> => {
    const parts: string[] = [];
    try {
      for (let from = 0; ; from += PART_SIZE) {
        setState({ busy: true, text: from > 0 ? `${makeCountText(from)} written` : '' });
        const part = await worker.call((reader) => reader.write(query, format, from, PART_SIZE));
        if (part === null) break;
        parts.push(part);
      }
      saveFile(`positions.${format}`, new Blob(parts), LIST_FORMATS[format].type);
      setState({ busy: false, text: '' });
    } catch (error) {
      setState({ busy: false, text: `Nothing was saved: ${causeOf(error)}.` });
    }
  };

  return (
    <>
      <span className="muted list-export" role="status">
        {state.text}
      </span>
      {FORMATS.map((format) => (
        <button
          key={format}
          type="button"
          className="button"
          disabled={reading || state.busy}
          onClick={() => void save(format)}
        >
          Save as {format.toUpperCase()}
        </button>
      ))}
    </>
  );
}

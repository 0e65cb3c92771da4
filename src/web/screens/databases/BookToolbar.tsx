import { Download, FolderOpen, GraduationCap, Pause, RotateCcw, Sprout } from 'lucide-react';
import { makeBookPgn } from '../../../study/books/book-moves';
import { type BookSettings, METHODS } from '../../../study/books/chess-book';
import { START_FEN } from '../../../study/notation/fen';
import { countSchema, parseWith } from '../../../study/notation/schemas';
import { FileButton, IconButton } from '../../ui/buttons';
import { LabelledButton, Select } from '../../ui/controls';
import ActionMenu from '../../ui/ActionMenu';
import { DeleteButton } from '../../ui/overlays';
import { saveFile } from '../../ui/save';
import {
  bookKey,
  deleteBook,
  growBook,
  type KeptBook,
  learnGames,
  openBookFile,
  stopGrowing,
  useBooks,
} from './books';
import { setFields, useFields } from './view';

const USUAL_SIZE = 300;

interface Props {
  settings: BookSettings;
  problem?: string;
  kept?: KeptBook;
}

export function BookToolbar({ settings, problem, kept }: Props) {
  const fields = useFields();
  const { growing, stopped } = useBooks();
  const size = parseWith(countSchema('The size', 1, 20_000), fields.size ?? USUAL_SIZE);
  const fault = problem ?? (size.ok ? undefined : size.message);
  const expanded = kept?.book.graph.inner.length ?? 0;
  const box = (field: string, name: string, usual: number, purpose: string) => (
    <label className="row" title={purpose}>
      {name}
      <input
        inputMode="decimal"
        value={fields[field] ?? usual}
        onChange={({ target }) => setFields({ [field]: target.value })}
      />
    </label>
  );
  const standing =
    stopped?.key === bookKey(settings)
      ? stopped.why
      : size.ok && expanded >= size.value
        ? 'The book has reached this size.'
        : kept && `It has ${expanded} positions so far.`;

  return (
    <div className="toolbar wraps book-toolbar">
      <Select
        label="Method"
        value={fields.method ?? settings.method}
        values={Object.keys(METHODS)}
        text={(id) => METHODS[id as keyof typeof METHODS]}
        // ω is part of a book's name, and Buro's method hides it.
        onChange={(method) => setFields({ method, omega: undefined })}
      />
      {settings.method !== 'buro' &&
        box(
          'omega',
          'ω',
          settings.omega,
          'Plies of depth given up for each centipawn that a reply concedes. At 0 every reply is prepared alike.',
        )}
      {box('depth', 'Depth', settings.depth, 'Of the search that values each move.')}
      {box('size', 'Size', USUAL_SIZE, 'How many positions to expand.')}
      {growing ? (
        <LabelledButton
          className="run-button"
          icon={Pause}
          label="Pause"
          onClick={() => stopGrowing()}
        />
      ) : (
        <LabelledButton
          className="run-button primary"
          icon={Sprout}
          label="Grow"
          disabled={!size.ok || fault !== undefined || expanded >= size.value}
          onClick={() => size.ok && void growBook(settings, size.value)}
        />
      )}
      {(fields.fen ?? START_FEN) !== START_FEN && (
        <IconButton
          icon={RotateCcw}
          label="Turn to the book of the start position"
          onClick={() => setFields({ fen: undefined, moves: undefined })}
        />
      )}
      <span className="panel-note">
        {fault ? (
          <span className="problem" role="alert">
            {fault}
          </span>
        ) : growing ? (
          <progress aria-label="Growing" value={growing.share} />
        ) : (
          standing
        )}
      </span>
      <FileButton
        icon={GraduationCap}
        label="Learn from games"
        disabled={growing !== null || fault !== undefined}
        onFiles={(files) => learnGames(settings, files)}
      />
      <FileButton icon={FolderOpen} label="Open" onFiles={([file]) => openBookFile(file)} />
      <ActionMenu
        actions={{
          'Book file, for a match or the command line': () =>
            saveFile('book.jsonl', kept?.text ?? '', 'application/jsonl'),
          'As PGN': () =>
            kept && saveFile('book.pgn', makeBookPgn(kept.book), 'application/x-chess-pgn'),
        }}
      >
        <IconButton labelled icon={Download} label="Export the book" disabled={!kept} />
      </ActionMenu>
      <DeleteButton
        label="Delete the book"
        disabled={!kept || growing !== null}
        loss={`Its ${expanded} expanded positions will be gone from this browser.`}
        onDelete={() => deleteBook(bookKey(settings))}
      />
    </div>
  );
}

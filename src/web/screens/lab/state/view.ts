import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Fields } from '../../../../study/notation/query';
import { linkedView } from '../../../routing/linked-view';

export const FIRST_PAGE = 'go-deep';

export const { useView, useFields, setFields, setNotice, complain, linkToPage, useAddress } =
  linkedView('lab', FIRST_PAGE);

/**
 * The user's own positions. A link cannot hold them, so its field `files` lists their names and
 * sizes, and a form then has its own files wherever it comes from.
 */
const useOpenedFiles = create<Partial<Record<string, File>>>(() => ({}));

const fileIdsIn = ({ files }: Fields): string[] => files?.split('/').filter(Boolean) ?? [];

/** `files` lacks those of `ids` that have not been opened on this visit. */
export function useFiles(): { ids: string[]; files: File[]; missing?: string } {
  const ids = fileIdsIn(useFields());
  const files = useOpenedFiles(useShallow((opened) => ids.flatMap((id) => opened[id] ?? [])));
  const missing = useOpenedFiles((opened) => ids.find((id) => !opened[id]));
  return { ids, files, missing };
}

export const nameOfFile = (id: string): string => id.replace(/:\d+$/, '');

export const listFiles = (ids: string[]): void => setFields({ files: ids.join('/') || undefined });

/** They replace the built-in sets, but for the one that is `kept`. A file that the form was waiting for changes nothing else. */
export function takePositions(files: File[], kept = 'none'): void {
  const added = Object.fromEntries(files.map((file) => [`${file.name}:${file.size}`, file]));
  const listed = fileIdsIn(currentFields());
  const isAgain = (id: string) =>
    !useOpenedFiles.getState()[id] && files.some(({ name }) => name === nameOfFile(id));
  const others = listed.filter((id) => !(id in added) && !isAgain(id));
  useOpenedFiles.setState(added);
  const wasAwaited = others.length < listed.length;
  const staying = others.filter((id) => wasAwaited || useOpenedFiles.getState()[id]);
  listFiles([...staying, ...Object.keys(added)]);
  if (!wasAwaited) setFields({ sets: kept });
}

export function currentFields(): Fields {
  const { page, fields } = useView.getState();
  return fields[page] ?? {};
}

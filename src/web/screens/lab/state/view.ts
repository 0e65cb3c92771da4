import { create } from 'zustand';
import type { Fields } from '../../../../study/notation/query';
import { linkedView } from '../../../storage/linked-view';

export const FIRST_PAGE = 'go-deep';

export const { useView, useFields, setFields, setNotice, complain, linkToPage, enterScreen } =
  linkedView('lab', FIRST_PAGE);

/** The user's own positions, which no link can hold. */
const useAllFiles = create<Partial<Record<string, File[]>>>(() => ({}));
const NO_FILES: File[] = [];

export function useFiles(): File[] {
  const page = useView((state) => state.page);
  return useAllFiles((files) => files[page] ?? NO_FILES);
}

export const setFiles = (files: File[]): void =>
  useAllFiles.setState({ [useView.getState().page]: files });

export function currentFields(): Fields {
  const { page, fields } = useView.getState();
  return fields[page] ?? {};
}

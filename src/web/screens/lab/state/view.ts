// What Lab shows. It is all in the link: `#/lab/<experiment>?…`.
import { create } from 'zustand';
import { makeLink } from '../../../../study/jobs/link-fields';
import { type Fields, parseFields } from '../../../../study/notation/query';
import {
  dropPendingAddress,
  pageInAddress,
  queryInAddress,
  screenInAddress,
  writeLink,
} from '../../../storage/address';
import { notePlace } from '../../../storage/whereabouts';
import type { Notice } from '../../../ui/toolbar/NoticeBar';

export const FIRST_PAGE = 'go-deep';

interface View {
  page: string;
  /** By page, so that each keeps its form while another is visited. */
  fields: Partial<Record<string, Fields>>;
  /** The user's own positions, which no link can hold. */
  files: File[];
  notice: Notice | null;
}

export const useView = create<View>(() => ({
  page: FIRST_PAGE,
  fields: {},
  files: [],
  notice: null,
}));
const { getState, setState } = useView;

const NO_FIELDS: Fields = {};

export const useFields = (): Fields => useView(({ page, fields }) => fields[page] ?? NO_FIELDS);

export const setNotice = (notice: Notice | null): void => setState({ notice });
export const complain = (text: string, ...actions: NonNullable<Notice['actions']>): void =>
  setNotice({ kind: 'error', text, actions });

export const linkToPage = (page: string): string =>
  makeLink(`lab/${page}`, getState().fields[page] ?? {}).replace(/\?$/, '');
const currentLink = (): string => linkToPage(getState().page);

/** An undefined field is taken out. */
export function setFields(change: Fields, page = getState().page): void {
  setState(({ fields }) => ({
    page,
    fields: { ...fields, [page]: { ...fields[page], ...change } },
  }));
  if (screenInAddress() === 'lab') writeLink(currentLink, 'replace');
}

function followAddress(): void {
  dropPendingAddress();
  if (screenInAddress() !== 'lab') return;
  const page = pageInAddress() || getState().page;
  const query = queryInAddress();
  setState(({ fields }) => ({
    page,
    fields: query ? { ...fields, [page]: parseFields(query) } : fields,
  }));
  notePlace('lab', currentLink);
}

/** Opens the page in the address, and follows it. Returns the way to leave the screen. */
export function enterScreen(): () => void {
  followAddress();
  addEventListener('hashchange', followAddress);
  return () => {
    removeEventListener('hashchange', followAddress);
    dropPendingAddress();
  };
}

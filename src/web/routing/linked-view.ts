// For a screen whose whole view is its link: `#/<screen>/<page>?<fields>`.
import { create } from 'zustand';
import { type Fields, parseFields } from '../../study/notation/query';
import { makeLink } from '../../study/views/link-fields';
import type { Notice } from './notice';
import { type FollowedLink, useLinkedScreen, writeLink } from './address';
import { notePlace } from './visits';

interface View {
  page: string;
  /** By page, so that each keeps its own while another is visited. */
  fields: Partial<Record<string, Fields>>;
  notice: Notice | null;
}

const NO_FIELDS: Fields = {};

export function linkedView(screen: string, firstPage: string) {
  const useView = create<View>(() => ({ page: firstPage, fields: {}, notice: null }));
  const { getState, setState } = useView;
  const setNotice = (notice: Notice | null): void => setState({ notice });
  const linkToPage = (page: string): string =>
    makeLink(`${screen}/${page}`, getState().fields[page] ?? {}).replace(/\?$/, '');
  const currentLink = (): string => linkToPage(getState().page);

  /** Work that outlasts a visit may still set fields. */
  let onShow = false;
  const leave = (): void => void (onShow = false);

  function open({ page: named, query }: FollowedLink): void {
    onShow = true;
    // The address alone says what is shown. The app's own links carry a page's kept fields.
    const page = named || firstPage;
    if (page !== getState().page) setNotice(null);
    setState(({ fields }) => ({
      page,
      fields: { ...fields, [page]: parseFields(query) },
    }));
    notePlace(screen, currentLink);
  }

  return {
    useView,
    useAddress: (): void => useLinkedScreen(open, leave),
    linkToPage,
    setNotice,
    useFields: (): Fields => useView(({ page, fields }) => fields[page] ?? NO_FIELDS),
    complain: (text: string, ...actions: NonNullable<Notice['actions']>): void =>
      setNotice({ kind: 'error', text, actions }),

    /** An undefined field is taken out. */
    setFields: (change: Fields, page = getState().page): void => {
      setState(({ fields }) => ({
        page,
        fields: { ...fields, [page]: { ...fields[page], ...change } },
      }));
      if (onShow) writeLink(currentLink, 'replace');
    },
  };
}

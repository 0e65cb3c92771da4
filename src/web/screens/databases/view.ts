import { linkedView } from '../../routing/linked-view';

export const { useView, useFields, setFields, setNotice, complain, linkToPage, useAddress } =
  linkedView('databases', 'endgames');

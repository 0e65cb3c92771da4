import { linkedView } from '../../routing/linked-view';

export const { useView, useFields, setFields, setNotice, complain, linkToPage, enterScreen } =
  linkedView('databases', 'endgames');

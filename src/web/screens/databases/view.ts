import { linkedView } from '../../storage/linked-view';

export const { useView, useFields, setFields, setNotice, complain, linkToPage, enterScreen } =
  linkedView('databases', 'endgames');

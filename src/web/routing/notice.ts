/** What a screen has to tell its user, such as why a link or a file did not open. */
export interface Notice {
  kind: 'error' | 'info';
  text: string;
  /** What can be done about it, at one click each. */
  actions?: { label: string; run: () => void }[];
}

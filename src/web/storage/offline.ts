import { create } from 'zustand';

const NOTES = {
  saving: 'Saving a copy for use offline…',
  ready: 'Ready to work offline.',
  failed: 'The copy for use offline could not be saved. Reload the page to try again.',
  unavailable: 'This browser keeps no copy for use offline here.',
};

export const useOffline = create<{ status: keyof typeof NOTES }>(() => ({ status: 'unavailable' }));

/** A sentence on whether the app would work without the network. */
export const useOfflineNote = (): string => useOffline(({ status }) => NOTES[status]);

import { embedded } from '../../storage/embedding';

/** The first search starts before the rest of the app is downloaded. */
const DELAY_MS = 500;

export function startOffline(): void {
  if (import.meta.env.DEV || embedded || !('serviceWorker' in navigator)) return;
  const register = (): void => {
    import('./register')
      .then(({ registerServiceWorker }) => registerServiceWorker())
      // A browser may forbid service workers. The app then needs the network, as any page does.
      .catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(register, DELAY_MS));
}

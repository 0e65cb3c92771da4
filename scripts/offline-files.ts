// Writes the service worker, which keeps a copy of every file of the app.
import { VitePWA } from 'vite-plugin-pwa';
import { OUTGOING_CACHE } from '../src/web/app/outgoing-cache.ts';

export const offlineFiles = VitePWA({
  // The page registers the worker itself, and asks before a new version takes over.
  injectRegister: false,
  registerType: 'prompt',
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    inlineWorkboxRuntime: true,
    importScripts: ['isolate.js'],
    // The first visit then needs no reload to go on offline.
    clientsClaim: true,
    // Routes are in the fragment, and other pages under the same path are not ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/[^/]+$/,
        handler: 'CacheFirst',
        // No response has this status, so only the page adds to the cache.
        options: { cacheName: OUTGOING_CACHE, cacheableResponse: { statuses: [-1] } },
      },
    ],
  },
});

/** Where the service worker looks for a file that its own version does not have. */
export const OUTGOING_CACHE = 'plyscope-outgoing';

/**
 * A new version deletes the files of the old, which other tabs may still be running and have yet to
 * load. This sets them aside, in place of those from the version before.
 */
export async function keepOutgoingFiles(scope: string): Promise<void> {
  const isOurs = ({ url }: Request): boolean => url.startsWith(`${scope}assets/`);
  const name = (await caches.keys()).find((key) => key.includes('precache') && key.endsWith(scope));
  if (!name) return;
  const [current, outgoing] = await Promise.all([caches.open(name), caches.open(OUTGOING_CACHE)]);
  for (const request of (await outgoing.keys()).filter(isOurs)) await outgoing.delete(request);
  await Promise.all(
    (await current.keys()).filter(isOurs).map(async (request) => {
      const response = await current.match(request);
      if (response) await outgoing.put(request, response);
    }),
  );
}

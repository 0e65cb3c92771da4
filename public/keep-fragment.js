// Runs inside the service worker. A worker takes its address from the response that it came in, and
// a cached one has lost the fragment, in which Stockfish is told where its `.wasm` is.
addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.destination !== 'worker' || !new URL(request.url).hash) return;
  event.respondWith(
    caches.match(request, { ignoreSearch: true, ignoreVary: true }).then(async (cached) => {
      const response = cached ?? (await fetch(request));
      // A new response has no address of its own, so the request's stands.
      return new Response(response.body, response);
    }),
  );
});

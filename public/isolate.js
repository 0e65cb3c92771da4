// Runs inside the service worker, and remakes each of its responses, for two reasons.
// Threads can share memory only in an isolated page, and a static host seldom sends the headers for that.
// And a new response has no address, so a worker keeps its fragment, which tells Stockfish where its `.wasm` is.
const { prototype } = globalThis.FetchEvent;
const { respondWith } = prototype;

function isolated(response) {
  if (response.status === 0) return response;
  const copy = new Response(response.body, response);
  copy.headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  copy.headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  copy.headers.set('Cross-Origin-Resource-Policy', 'cross-origin');
  return copy;
}

prototype.respondWith = function (response) {
  respondWith.call(this, Promise.resolve(response).then(isolated));
};

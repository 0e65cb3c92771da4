// Stockfish in a worker. This module, and all of the UCI client, loads only when it is chosen.
import { ENGINE_NAMES, STOCKFISH_SCRIPT } from '../../study/jobs/engines';
import { KeptEngine } from '../../study/uci/client';
import type { Listener, Timers, Transport } from '../../study/uci/conversation';
import { PATIENCE_MS, watchLifeline } from './watched-worker';

export { referee } from '../../study/compare/referee';
export { UciRun } from '../../study/uci/uci-run';
export { uciSearcher } from '../../study/runs/uci-searcher';

/** It answers `isready` even while it searches. */
const PULSE_MS = 1000;
const WASM_MAGIC = '\0asm';

const TIMERS: Timers = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

const scriptUrl = (): string => new URL(STOCKFISH_SCRIPT, document.baseURI).href;
let wasmUrl: Promise<string> | null = null;

/** Left to itself, Stockfish fails in silence on a lost download, or a host that mistypes `.wasm`. */
async function fetchWasm(): Promise<string> {
  const response = await fetch(scriptUrl().replace(/js$/, 'wasm'));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const wasm = new Blob([await response.blob()], { type: 'application/wasm' });
  if ((await wasm.slice(0, WASM_MAGIC.length).text()) !== WASM_MAGIC)
    throw new Error('the server sent some other file');
  return URL.createObjectURL(wasm);
}

function connect(wasm: string, listener: Listener): Transport {
  const worker = new Worker(`${scriptUrl()}#${encodeURIComponent(wasm)}`);
  let silence = 0;
  const pulse = setInterval(() => {
    worker.postMessage('isready');
    if ((silence += PULSE_MS) > PATIENCE_MS) listener.closed('stopped answering');
  }, PULSE_MS);
  worker.addEventListener('message', ({ data }) => {
    silence = 0;
    if (typeof data === 'string') listener.line(data);
  });
  let killed = false;
  watchLifeline(worker, (cause) => killed || listener.closed(cause));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    listener.closed(event.message ? `crashed (${event.message})` : 'could not be loaded');
  });
  return {
    send: (line) => worker.postMessage(line),
    kill() {
      killed = true;
      clearInterval(pulse);
      worker.terminate();
    },
  };
}

/** Downloads Stockfish, once. The worker of each engine then made starts when that is first used. */
export async function prepareStockfish(): Promise<
  (options?: Record<string, string>) => KeptEngine
> {
  const name = ENGINE_NAMES.stockfish;
  const wasm = await (wasmUrl ??= fetchWasm()).catch((cause: unknown) => {
    wasmUrl = null;
    const reason = cause instanceof TypeError ? 'the download failed' : (cause as Error).message;
    throw new Error(`${name} could not be loaded: ${reason}.`);
  });
  return (options) =>
    new KeptEngine({
      name,
      connect: (listener) => connect(wasm, listener),
      timers: TIMERS,
      options,
      // The pulse finds a dead worker, so a deep search may be as quiet as it likes.
      patience: Infinity,
    });
}

// Stockfish in a worker.
import { ENGINE_NAMES, STOCKFISH_SCRIPT } from '../../study/jobs/engines';
import type { EngineSetup } from '../../study/uci/client';
import type { Listener, Transport } from '../../study/uci/conversation';
import { PATIENCE_MS, watchLifeline } from './watched-worker';

/** It answers `isready` even while it searches. */
const PULSE_MS = 1000;
const WASM_MAGIC = '\0asm';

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

/** Downloads Stockfish, once. */
export async function stockfishSetup(): Promise<Omit<EngineSetup, 'timers'>> {
  const name = ENGINE_NAMES.stockfish;
  const wasm = await (wasmUrl ??= fetchWasm()).catch((cause: unknown) => {
    wasmUrl = null;
    const reason = cause instanceof TypeError ? 'the download failed' : (cause as Error).message;
    throw new Error(`${name} could not be loaded: ${reason}.`);
  });
  // The pulse finds a dead worker, so a deep search may be as quiet as it likes.
  return { name, connect: (listener) => connect(wasm, listener), patience: Infinity };
}

import { UciClient } from '../../src/study/uci/client';
import { UciServer } from '../../src/study/uci/server';

export const mockEngine = (...args) =>
  [process.execPath, 'test/support/mock-engine.js', ...args].map((word) => `'${word}'`).join(' ');

/** Time that passes as fast as the event loop turns, so that a hang costs no wait. */
function hurriedTimers() {
  let time = 0;
  return {
    now: () => time,
    after(ms, call) {
      const timer = setImmediate(() => {
        time += ms;
        call();
      });
      return () => clearImmediate(timer);
    },
  };
}

/** `answer` gives the engine's lines for a command, or nothing for the usual ones. */
export function scriptedEngine(answer, { name = 'Script', offers = [], ...setup } = {}) {
  const usual = { uci: [`id name ${name}`, ...offers, 'uciok'], isready: ['readyok'] };
  const engine = { heard: [], starts: 0, kills: 0, crash: null };
  const connect = (listener) => {
    engine.starts++;
    engine.crash = () => listener.closed('crashed');
    return {
      send(line) {
        engine.heard.push(line);
        const lines = answer(line) ?? usual[line] ?? [];
        queueMicrotask(() => lines.forEach(listener.line));
      },
      kill: () => engine.kills++,
    };
  };
  return Object.assign(engine, { setup: { connect, timers: hurriedTimers(), ...setup } });
}

export const onGo =
  (...lines) =>
  (command) =>
    command.startsWith('go') ? lines : undefined;

export async function greeted({ setup }) {
  const client = new UciClient(setup);
  await client.greet();
  return client;
}

/** The built-in engine behind the protocol, in this process. */
export const builtinSetup = (options = {}) => ({
  options,
  timers: { now: () => performance.now(), after: () => () => undefined },
  connect(listener) {
    const server = new UciServer(listener.line, () => performance.now(), 'test');
    const work = () => {
      server.advance(1);
      if (server.working) setImmediate(work);
    };
    const send = (line) =>
      setImmediate(() => {
        server.receive(line);
        work();
      });
    return { send, kill: () => server.receive('quit') };
  },
});

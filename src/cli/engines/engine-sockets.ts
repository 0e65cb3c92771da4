// Lends the offered engines to pages: one process for each WebSocket, for as long as that is open.
import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { LIMITS, printable } from '../../study/notation/parsed';
import { QUIT_MS } from '../../study/uci/client';
import { makeCommand } from '../../study/uci/commands';
import { CommandCheck, type News } from '../../study/uci/offer';
import {
  type EngineOption,
  findOption,
  makeReply,
  parseOptionValue,
  parseReply,
  type Reply,
} from '../../study/uci/replies';
import { startWarden } from './engine-process';
import { type OfferedEngine, pageOption } from './offered-engines';

const LAST_LINES = { count: 5, length: 200 };
/** Lines that are no part of the protocol can wait this long, so that a flood of them costs little. */
const CHATTER_MS = 100;
/** A page could not read more in a second, and no sound engine comes near it. */
const MOST_LINES = 20_000;
const MOST_LINE_LENGTH = 4000;

/** Another site's name can be made to point here, but a browser then still sends that name. */
export const isLocalHost = ({ headers }: IncomingMessage): boolean =>
  /^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(headers.host ?? '');

export const isOwnOrigin = ({ headers: { origin, host = '' } }: IncomingMessage): boolean =>
  origin === `http://${host}`;

const isReport = (reply: Reply): boolean =>
  reply.kind !== 'info' || Object.values(reply.info).some((value) => value !== undefined);

function relay(socket: WebSocket, engine: OfferedEngine): void {
  const check = new CommandCheck();
  const declared: EngineOption[] = [];
  const news: News = { lines: [], last: [] };
  let [isDue, hasQuit] = [false, false];
  let chatter: NodeJS.Timeout | undefined;
  let second = { from: 0, lines: 0 };

  const flush = (): void => {
    clearTimeout(chatter);
    [isDue, chatter] = [false, undefined];
    const last = news.last.map(printable);
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify({ ...news, last }));
    news.lines = [];
  };
  const end = (how: string): void => {
    news.closed ??= how;
    flush();
    transport.kill(0);
    socket.close();
  };
  const remember = (text: string): void => {
    if (!text.trim()) return;
    news.last = [...news.last, text.slice(0, LAST_LINES.length)].slice(-LAST_LINES.count);
    chatter ??= setTimeout(flush, CHATTER_MS);
  };
  const pass = (line: string): void => {
    if (performance.now() - second.from > 1000) second = { from: performance.now(), lines: 0 };
    news.lines.push(line);
    if (++second.lines > MOST_LINES) end(`printed more than ${MOST_LINES} reports in a second`);
    else if (!isDue) setImmediate(flush);
    isDue = true;
  };
  const setGivenOptions = (): void => {
    for (const [name, given] of Object.entries(engine.setup.options ?? {})) {
      const option = findOption(declared, name);
      const value = option && parseOptionValue(option, given);
      if (option && value?.ok)
        transport.send(makeCommand({ kind: 'setoption', name: option.name, value: value.value }));
    }
  };

  const transport = engine.setup.connect({
    line(whole) {
      const text = whole.slice(0, MOST_LINE_LENGTH);
      const reply = news.closed ? null : parseReply(text);
      remember(text);
      if (reply?.kind === 'uciok') setGivenOptions();
      if (reply?.kind === 'option') {
        const option = pageOption(engine, reply.option);
        declared.push(reply.option);
        if (!option) return;
        check.options.push(option);
        pass(makeReply({ kind: 'option', option }));
      } else if (reply && isReport(reply)) pass(text);
    },
    complaint: remember,
    closed: end,
  });
  socket.on('message', (data: Buffer) => {
    const command = check.read(String(data));
    hasQuit ||= command.ok && command.value.kind === 'quit';
    if (command.ok) transport.send(makeCommand(command.value));
    else end(`was closed, as the server refused a command. ${command.message.replace(/\.$/, '')}`);
  });
  socket.on('close', () => transport.kill(hasQuit ? QUIT_MS : 0));
}

/** Answers at `/engines?name=NAME`. */
export function lendEngines(server: Server, engines: OfferedEngine[], most: number): void {
  const sockets = new WebSocketServer({
    server,
    path: '/engines',
    maxPayload: LIMITS.lineCharacters,
    verifyClient: ({ req }, answer) => answer(isLocalHost(req) && isOwnOrigin(req), 403),
  });
  // It repeats the errors of `server`, which are heard there.
  sockets.on('error', () => undefined);
  sockets.on('connection', (socket, request) => {
    socket.on('error', () => socket.terminate());
    const name = new URLSearchParams(request.url?.split('?').at(1)).get('name');
    const engine = engines.find((own) => own.name === name);
    const open = [...sockets.clients].filter(({ readyState }) => readyState === socket.OPEN);
    if (engine && open.length <= most) {
      relay(socket, engine);
      return;
    }
    const closed = engine
      ? `was not started, as the limit of ${most} engines at once is reached. Close other tabs, or raise --processes`
      : 'is not offered by this server';
    socket.send(JSON.stringify({ lines: [], last: [], closed } satisfies News));
    socket.close();
  });
  startWarden();
}

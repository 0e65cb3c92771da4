// An engine that `plyscope serve` runs, behind a WebSocket.
import { engineName, type LocalEngine } from '../../study/jobs/engines';
import { quote } from '../../study/notation/parsed';
import type { EngineSetup } from '../../study/uci/client';
import type { Listener, Transport } from '../../study/uci/conversation';
import type { News, Offer } from '../../study/uci/offer';
import { fetchOffers, HOW_TO_OFFER } from './offers';

function connect(name: string, listener: Listener): Transport {
  const socket = new WebSocket(`ws://${location.host}/engines?name=${encodeURIComponent(name)}`);
  const unsent: string[] = [];
  let last: string[] = [];
  socket.onopen = () => unsent.forEach((line) => socket.send(line));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const news = JSON.parse(data) as News;
    last = news.last;
    news.lines.forEach((line) => listener.line(line));
    if (news.closed) listener.closed(news.closed);
  };
  socket.onclose = () => listener.closed('was lost, as its server has stopped');
  return {
    send: (line) =>
      socket.readyState === socket.CONNECTING ? unsent.push(line) : socket.send(line),
    kill: () => socket.close(),
    lastLines: () => last,
  };
}

/** Asked afresh each time, as the engine may have been rebuilt or the server restarted. */
export async function offerFor(engine: LocalEngine): Promise<Offer> {
  const offers = await fetchOffers();
  const offer = offers.find(({ name }) => name === engineName(engine));
  if (offer) return offer;
  const others = offers.map(({ name }) => quote(name)).join(', ');
  throw new Error(
    `No engine ${quote(engineName(engine))} is offered here${others && `, but only ${others}`}. To offer one, run ${HOW_TO_OFFER}.`,
  );
}

export const localSetup = ({ name, patience }: Offer): Omit<EngineSetup, 'timers'> => ({
  name,
  keepsName: true,
  patience,
  connect: (listener) => connect(name, listener),
});

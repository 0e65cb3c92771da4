// chessground as a React component, which every board is drawn with.
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import type { Config } from '@lichess-org/chessground/config';
import type { DrawBrushes } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { parseFen } from '../../../study/notation/fen';
import { NULL_UCI } from '../../../study/notation/moves';
import './board.css';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export interface Arrow {
  move: string;
  /** A CSS custom property. */
  colour: string;
  /** Shown on the move's last square, in place of an arrow. */
  label?: string;
}

export interface ShownPosition {
  fen: string;
  /** In UCI form. */
  lastMove?: string;
  flipped: boolean;
  /** The first is drawn boldest. */
  arrows?: Arrow[];
}

/** A board to look at only. */
export function Diagram(props: ShownPosition & { coordinates?: boolean }) {
  const { fen, lastMove, flipped, arrows, coordinates = false } = props;
  const config = useMemo(
    () => ({ ...positionConfig({ fen, lastMove, flipped }), viewOnly: true, coordinates }),
    [fen, lastMove, flipped, coordinates],
  );
  return <Ground config={config} arrows={arrows} label={`Diagram: ${fen}`} />;
}

interface GroundProps {
  /** Set whenever it is a new object. Its `viewOnly` and `coordinates` count the first time only. */
  config: Config;
  /** Set apart from `config`, because setting a position drops a piece being dragged. */
  arrows?: Arrow[];
  label: string;
}

/** The first board is slow to make, and the page's first layout is long enough without it. */
let hasMadeOne = false;

export function Ground({ config, arrows, label }: GroundProps) {
  const frame = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const make = useEffectEvent((element: HTMLElement) => {
    hasMadeOne = true;
    ground.current = Chessground(element, withDefaults(config));
    if (arrows) ground.current.set(arrowsConfig(arrows));
  });

  // chessground measures the page as it starts, so it waits for the browser's own layout, which
  // comes before the first paint. A board that is never displayed is never made.
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      if (contentRect.width === 0) return;
      observer.disconnect();
      const element = target.firstChild as HTMLElement;
      if (hasMadeOne) make(element);
      else timer = setTimeout(() => make(element));
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      ground.current?.destroy();
      ground.current = null;
    };
  }, []);
  useLayoutEffect(() => ground.current?.set(withDefaults(config)), [config]);
  useLayoutEffect(() => arrows && ground.current?.set(arrowsConfig(arrows)), [arrows]);

  // chessground caches its place on the page, and would miss clicks after the layout shifts.
  const forgetBounds = (): void => ground.current?.state.dom.bounds.clear();
  return (
    <div
      ref={frame}
      className="ground"
      role="img"
      aria-label={label}
      data-fen={config.fen}
      onPointerDownCapture={forgetBounds}
    >
      <div />
    </div>
  );
}

const withDefaults = (config: Config): Config => ({
  animation: { enabled: !reducedMotion.matches && !config.viewOnly, duration: 140 },
  premovable: { enabled: false },
  disableContextMenu: true,
  ...config,
});

export const uciSquares = (uci: string) => [uci.slice(0, 2), uci.slice(2, 4)] as [Key, Key];

export function positionConfig({ fen, lastMove, flipped }: ShownPosition): Config {
  const read = parseFen(fen);
  return {
    fen,
    orientation: flipped ? 'black' : 'white',
    turnColor: fen.includes(' b') ? 'black' : 'white',
    check: read.ok && read.value.board.inCheck(),
    lastMove: lastMove && lastMove !== NULL_UCI ? uciSquares(lastMove) : undefined,
  };
}

function arrowsConfig(arrows: Arrow[]): Config {
  // chessground merges these with its own brushes.
  const brushes = Object.fromEntries(
    arrows.map(({ colour: key }) => [
      key,
      { key, color: `var(${key})`, opacity: 1, lineWidth: 10 },
    ]),
  ) as DrawBrushes;
  const autoShapes = arrows.map(({ move, colour, label }, rank) => {
    const [orig, dest] = uciSquares(move);
    if (label) return { orig: dest, label: { text: label, fill: `var(${colour})` } };
    return { orig, dest, brush: colour, modifiers: { lineWidth: rank === 0 ? 13 : 7 } };
  });
  return { drawable: { brushes, autoShapes: autoShapes.reverse() } };
}

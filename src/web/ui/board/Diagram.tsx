import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import type { Config } from '@lichess-org/chessground/config';
import type { DrawBrushes } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { Chess } from 'chess.js';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { NULL_UCI } from '../../../study/notation/moves';
import './board.css';

interface Props {
  /** Set whenever it is a new object. Its `viewOnly` and `coordinates` count the first time only. */
  config: Config;
  /** Set apart from `config`, because setting a position drops a piece being dragged. */
  arrows?: Config['drawable'];
  label: string;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** chessground as a React component. */
export function Ground({ config, arrows, label }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);

  useLayoutEffect(() => {
    if (!element.current) return;
    const animation = { enabled: !reducedMotion.matches && !config.viewOnly, duration: 140 };
    const whole = {
      animation,
      premovable: { enabled: false },
      disableContextMenu: true,
      ...config,
    };
    if (ground.current) ground.current.set(whole);
    else ground.current = Chessground(element.current, whole);
  }, [config]);

  useLayoutEffect(() => {
    if (arrows) ground.current?.set({ drawable: arrows });
  }, [arrows]);

  useLayoutEffect(
    () => () => {
      ground.current?.destroy();
      ground.current = null;
    },
    [],
  );

  // chessground caches its place on the page, and would miss clicks after the layout shifts.
  const forgetBounds = (): void => ground.current?.state.dom.bounds.clear();
  return (
    <div
      className="ground"
      role="img"
      aria-label={label}
      data-fen={config.fen}
      onPointerDownCapture={forgetBounds}
    >
      <div ref={element} />
    </div>
  );
}

export interface ShownPosition {
  fen: string;
  /** In UCI form. */
  lastMove?: string;
  flipped: boolean;
}

/** Positions are checked when read, and chess.js would refuse some that can be played from. */
export const rulesOf = (fen: string): Chess => new Chess(fen, { skipValidation: true });

export const squaresOf = (uci: string): [Key, Key] => [
  uci.slice(0, 2) as Key,
  uci.slice(2, 4) as Key,
];

export function positionConfig({ fen, lastMove, flipped }: ShownPosition): Config {
  const rules = rulesOf(fen);
  return {
    fen,
    orientation: flipped ? 'black' : 'white',
    turnColor: rules.turn() === 'w' ? 'white' : 'black',
    check: rules.inCheck(),
    lastMove: lastMove && lastMove !== NULL_UCI ? squaresOf(lastMove) : undefined,
  };
}

export interface Arrow {
  move: string;
  /** A CSS custom property. */
  colour: string;
}

export function arrowsConfig(arrows: Arrow[]): Config['drawable'] {
  const brushes = arrows.map(({ colour }) => [
    colour,
    { key: colour, color: `var(${colour})`, opacity: 1, lineWidth: 10 },
  ]);
  const autoShapes = arrows.map(({ move, colour }, rank) => {
    const [orig, dest] = squaresOf(move);
    return { orig, dest, brush: colour, modifiers: { lineWidth: rank === 0 ? 13 : 7 } };
  });
  // chessground merges these with its own brushes.
  return { brushes: Object.fromEntries(brushes) as DrawBrushes, autoShapes: autoShapes.reverse() };
}

/** A board to look at only. */
export function Diagram({ fen, lastMove, flipped, arrows }: ShownPosition & { arrows?: Arrow[] }) {
  const config = useMemo(
    () => ({ ...positionConfig({ fen, lastMove, flipped }), viewOnly: true, coordinates: false }),
    [fen, lastMove, flipped],
  );
  const drawable = useMemo(() => arrows && arrowsConfig(arrows), [arrows]);
  return <Ground config={config} arrows={drawable} label={`Diagram: ${fen}`} />;
}

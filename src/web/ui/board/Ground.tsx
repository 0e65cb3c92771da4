import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import type { Config } from '@lichess-org/chessground/config';
import { useLayoutEffect, useRef } from 'react';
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

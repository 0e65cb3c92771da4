import { type ComponentProps, type RefObject, useLayoutEffect, useRef } from 'react';
import '../charts.css';
import { paintScene } from './paint';
import type { Scene } from './scene';

interface Props extends ComponentProps<'canvas'> {
  scene: Scene;
  /** Changes when the same scene needs other colours. */
  theme: string;
  ref?: RefObject<HTMLCanvasElement | null>;
}

export function SceneCanvas({ scene, theme, ref, style, ...rest }: Props) {
  const own = useRef<HTMLCanvasElement>(null);
  const canvas = ref ?? own;
  useLayoutEffect(() => {
    if (canvas.current) paintScene(canvas.current, scene);
  }, [canvas, scene, theme]);
  return (
    <canvas
      ref={canvas}
      style={{ position: 'absolute', width: scene.width, height: scene.height, ...style }}
      {...rest}
    />
  );
}

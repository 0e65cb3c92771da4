import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from 'react';
import { type Cell, cellAt } from './layout';
import { paintScene } from './paint';
import { GUTTER, type Scene } from './scene';

interface CanvasProps extends ComponentProps<'canvas'> {
  scene: Scene;
  /** Changes when the same scene needs other colours. */
  theme: string;
  ref?: RefObject<HTMLCanvasElement | null>;
}

export function SceneCanvas({ scene, theme, ref, style, ...rest }: CanvasProps) {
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

/** A step of a zoom or drag: magnify, shift by widths of the picture, and scroll by plies. */
export interface Gesture {
  factor: number;
  shift: number;
  plies: number;
}

interface Props {
  scene: Scene;
  zoomedIn: boolean;
  /** Changes when the same scene needs other colours. */
  theme: string;
  label: string;
  describe: (cell: Cell) => string;
  onGesture: (gesture: Gesture) => void;
  onChoose: (cell: Cell) => void;
  onOpen: (cell: Cell) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** A tree on a canvas, each node as wide as its share of the work. */
export function Icicle(props: Props) {
  const { scene, theme } = props;
  const canvas = useRef<HTMLCanvasElement>(null);

  // On a phone one finger scrolls the page, until the tree is zoomed in.
  const takesGesture = useEffectEvent((event: Event): boolean =>
    'touches' in event ? props.zoomedIn || (event as TouchEvent).touches.length > 1 : true,
  );
  const report = useEffectEvent((factor: number, pixels: number, plies: number): void => {
    props.onGesture({
      factor,
      shift: (pixels + GUTTER * (factor - 1)) / (scene.width - GUTTER),
      plies,
    });
  });

  useEffect(() => {
    // The picture is drawn without d3's code for gestures, and keys and buttons can stand in for it.
    import('./gestures').then(
      ({ watchGestures }) => canvas.current && watchGestures(canvas.current, takesGesture, report),
      () => null,
    );
  }, []);

  const withCell = (use: (cell: Cell) => void) => (event: MouseEvent) => {
    const { offsetX, offsetY } = event.nativeEvent;
    const cell = cellAt(scene.cells, offsetX - GUTTER, scene.top + scene.rows.rowAt(offsetY));
    event.currentTarget.setAttribute('title', cell ? props.describe(cell) : '');
    if (cell) use(cell);
  };

  return (
    <SceneCanvas
      ref={canvas}
      scene={scene}
      theme={theme}
      className="icicle"
      style={{ touchAction: props.zoomedIn ? 'none' : undefined }}
      role="application"
      aria-label={props.label}
      tabIndex={0}
      onMouseMove={withCell(() => undefined)}
      onClick={withCell(props.onChoose)}
      onDoubleClick={withCell(props.onOpen)}
      onKeyDown={props.onKeyDown}
    />
  );
}

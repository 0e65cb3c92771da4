import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { ROW_HEIGHT } from './layout';

/** d3 only recognises gestures. The view is kept in nodes, so it holds still as the tree grows. */
export function watchGestures(
  canvas: HTMLCanvasElement,
  takes: (event: Event) => boolean,
  report: (factor: number, pixels: number, plies: number) => void,
): void {
  const target = select(canvas);
  let last = zoomIdentity;
  const behaviour = zoom<HTMLCanvasElement, unknown>()
    .filter(takes)
    .clickDistance(4)
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      const factor = transform.k / last.k;
      const plies = factor === 1 ? (last.y - transform.y) / ROW_HEIGHT : 0;
      if (sourceEvent) report(factor, transform.x - factor * last.x, plies);
      last = transform;
    })
    .on('end', () => {
      last = zoomIdentity;
      target.property('__zoom', zoomIdentity);
    });
  target.call(behaviour).on('dblclick.zoom', null);
}

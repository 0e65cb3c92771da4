import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useMemo, useState } from 'react';
import { type Frame, GUTTER, type Pan } from './frame';

/** Zoom and pan, sideways only. The view follows `focus`, a share of the tree's width. */
export function usePan(
  svg: RefObject<SVGSVGElement | null>,
  frame: Frame,
  focus: number | undefined,
) {
  const { room, legible, firstZoom } = frame;
  const [pan, setPan] = useState<Pan>({ zoom: firstZoom, shift: 0 });
  const behaviour = useMemo(() => {
    const extent: [[number, number], [number, number]] = [
      [GUTTER, 0],
      [GUTTER + room, 1],
    ];
    return zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, legible])
      .extent(extent)
      .translateExtent(extent)
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        setPan({ zoom: transform.k, shift: transform.applyX(GUTTER) - GUTTER });
      });
  }, [room, legible]);

  useLayoutEffect(() => {
    if (!svg.current) return;
    const drawing = select(svg.current);
    // A tree that fits leaves the wheel and the finger to the page.
    if (legible > 1) drawing.call(behaviour).on('dblclick.zoom', null);
    behaviour.transform(
      drawing,
      zoomIdentity.translate(GUTTER * (1 - firstZoom), 0).scale(firstZoom),
    );
    return () => void drawing.on('.zoom', null);
  }, [svg, behaviour, legible, firstZoom]);

  useLayoutEffect(() => {
    if (!svg.current || focus === undefined) return;
    const x = GUTTER + focus * room;
    const seen = (zoomTransform(svg.current).applyX(x) - GUTTER) / room;
    if (seen < 0.15 || seen > 0.85) behaviour.translateTo(select(svg.current), x, 0);
  }, [svg, behaviour, focus, room]);

  const zoomTo = (level: number): void => {
    if (!svg.current) return;
    behaviour.scaleTo(select(svg.current), level);
    if (focus !== undefined) behaviour.translateTo(select(svg.current), GUTTER + focus * room, 0);
  };
  return { pan, zoomTo };
}

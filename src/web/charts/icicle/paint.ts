import { svgElement } from '../../ui/save';
import type { Scene } from './scene';

const FONT_SIZE = 11;
const HATCH = 6;

/** Makes a value once for each theme. Reading a style afresh would force the page's to be worked out. */
function byTheme<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const themed = `${document.documentElement.dataset.theme ?? ''} ${key}`;
    const value = known.get(themed) ?? make(key);
    known.set(themed, value);
    return value;
  };
}

const read = byTheme((token) => getComputedStyle(document.documentElement).getPropertyValue(token));

const hatchTile = byTheme((size) => {
  const tile = new OffscreenCanvas(Number(size), Number(size));
  const pen = tile.getContext('2d');
  if (pen) pen.strokeStyle = read('--rule-strong');
  pen?.stroke(new Path2D(`M0 ${size}L${size} 0`));
  return tile;
});

export function paintScene(canvas: HTMLCanvasElement, scene: Scene): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const ratio = devicePixelRatio;
  const snap = (length: number): number => Math.round(length * ratio);
  if (canvas.width !== snap(scene.width)) canvas.width = snap(scene.width);
  if (canvas.height !== snap(scene.height)) canvas.height = snap(scene.height);
  context.clearRect(0, 0, canvas.width, canvas.height);
  const hatching = context.createPattern(hatchTile(String(snap(HATCH))), 'repeat');

  const colours: Partial<Record<string, string>> = {};
  for (const { x, y, width, height, colour, opacity, style } of scene.boxes) {
    // Edges on whole pixels keep the picture crisp, and are the fastest to fill.
    const place = [
      snap(x),
      snap(y),
      snap(x + width) - snap(x),
      snap(y + height) - snap(y),
    ] as const;
    if (place[2] === 0) continue;
    context.globalAlpha = opacity;
    if (style === 'outline') {
      context.strokeStyle = read(colour);
      context.lineWidth = snap(2);
      context.strokeRect(...place);
      continue;
    }
    context.fillStyle = colours[colour] ??= read(colour);
    context.fillRect(...place);
    if (style === 'hatched' && hatching) {
      context.globalAlpha = 0.6;
      context.fillStyle = hatching;
      context.fillRect(...place);
    }
  }

  context.globalAlpha = 1;
  context.font = `${FONT_SIZE * ratio}px ${read('--font')}`;
  context.textBaseline = 'middle';
  for (const { x, y, text, colour, align } of scene.texts) {
    context.fillStyle = read(colour);
    context.textAlign = align === 'middle' ? 'center' : align;
    context.fillText(text, snap(x), snap(y));
  }
}

export function sceneAsSvg({ width, height, boxes, texts }: Scene, caption: string): SVGSVGElement {
  const rectangles = boxes.flatMap(({ colour, style, ...place }) => {
    const ink =
      style === 'outline'
        ? { fill: 'none', stroke: read(colour) }
        : { fill: read(colour), stroke: 'none' };
    const hatching =
      style === 'hatched'
        ? [svgElement('rect', { ...place, opacity: 0.6, fill: 'url(#hatch)' })]
        : [];
    return [svgElement('rect', { ...place, ...ink }), ...hatching];
  });
  return svgElement(
    'svg',
    { width, height, 'font-family': read('--font'), 'font-size': FONT_SIZE },
    svgElement('title', {}, caption),
    svgElement(
      'pattern',
      { id: 'hatch', width: HATCH, height: HATCH, patternUnits: 'userSpaceOnUse' },
      svgElement('path', { d: `M0 ${HATCH}L${HATCH} 0`, stroke: read('--rule-strong') }),
    ),
    svgElement('rect', { width, height, fill: read('--surface') }),
    ...rectangles,
    ...texts.map(({ x, y, text, colour, align }) =>
      svgElement('text', { x, y, dy: '0.35em', fill: read(colour), 'text-anchor': align }, text),
    ),
  ) as SVGSVGElement;
}

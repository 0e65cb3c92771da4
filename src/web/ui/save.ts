// Saving what is on the page as files.

export function saveFile(name: string, content: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: url, download: `plyscope-${name}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function svgElement(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

const PRESENTATION = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linejoin',
  'opacity',
  'paint-order',
  'font-size',
  'font-weight',
  'text-anchor',
];

/** A drawing on the page as a file that needs no style sheet. */
export function standaloneSvg(drawing: SVGSVGElement, caption: string): SVGSVGElement {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  drawing.querySelectorAll('*').forEach((original, i) => {
    const style = getComputedStyle(original);
    for (const name of ['class', 'style']) copies[i].removeAttribute(name);
    for (const name of PRESENTATION) copies[i].setAttribute(name, style.getPropertyValue(name));
  });
  for (const control of copy.querySelectorAll('[data-control]')) control.remove();

  const page = getComputedStyle(document.documentElement);
  const backdrop = { width: '100%', height: '100%', fill: page.getPropertyValue('--surface') };
  copy.prepend(svgElement('title', {}, caption), svgElement('rect', backdrop));
  copy.setAttribute('font-family', page.fontFamily);
  return copy;
}

/** For an export menu: the drawing that an element holds when it is asked for. */
export const svgIn = (element: Element | null, caption: string) => (): SVGSVGElement | null => {
  const drawing = element?.querySelector('svg');
  return drawing ? standaloneSvg(drawing, caption) : null;
};

const makeSvgText = (svg: SVGSVGElement): string => new XMLSerializer().serializeToString(svg);

export function saveSvg(name: string, svg: SVGSVGElement): void {
  saveFile(`${name}.svg`, makeSvgText(svg), 'image/svg+xml');
}

const PNG_SCALE = 3;

export async function savePng(name: string, svg: SVGSVGElement): Promise<void> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(makeSvgText(svg))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(`${name}.png`, await canvas.convertToBlob(), 'image/png');
}

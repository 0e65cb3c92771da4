// A saved picture stands alone: a title and caption above the drawing, and its key below.
import { textWidth, wrapText } from '../../study/figures/labels';
import { standaloneSvg, svgElement } from './save';

const [MARGIN, LINE, FONT_SIZE, LEAST_WIDTH] = [12, 17, 12, 480];

const wrap = (text: string, width: number): string[] => wrapText(text, width, FONT_SIZE);

/** The drawing's `<title>` gives the heading and then the caption. `keys` are a legend's entries on the page. */
export function asFigure(drawing: SVGSVGElement, keys: Element[]): SVGSVGElement {
  const page = getComputedStyle(document.documentElement);
  const [ink, muted, surface] = ['--ink', '--ink-muted', '--surface'].map((token) =>
    page.getPropertyValue(token),
  );
  const title = drawing.querySelector(':scope > title');
  const [heading, ...caption] = (title?.textContent ?? '').split('. ');
  const width = Math.max(LEAST_WIDTH, Number(drawing.getAttribute('width')));
  const parts: SVGElement[] = [];
  let [x, y] = [MARGIN, MARGIN];
  const write = (text: string, style: object = { fill: muted }): number =>
    parts.push(svgElement('text', { x, y: y + FONT_SIZE, ...style }, text));

  for (const line of wrap(heading, width / 1.25)) {
    write(line, { fill: ink, 'font-size': 15, 'font-weight': 600 });
    y += LINE + 3;
  }
  for (const line of wrap(caption.join('. '), width)) {
    write(line);
    y += LINE;
  }
  parts.push(svgElement('g', { transform: `translate(${MARGIN} ${y + 6})` }, drawing));
  y += Number(drawing.getAttribute('height')) + 12;

  for (const key of keys) {
    const swatch = key.querySelector('.swatch');
    const [name, ...rest] = wrap(key.textContent.trim(), width - 16);
    if (x > MARGIN && x + 16 + textWidth(name, FONT_SIZE) > MARGIN + width)
      [x, y] = [MARGIN, y + LINE];
    if (swatch) {
      const { backgroundColor, opacity } = getComputedStyle(swatch);
      const fill = swatch.matches('.hatched') ? 'url(#hatch)' : backgroundColor;
      parts.push(svgElement('rect', { x, y: y + 2, width: 11, height: 11, fill, opacity }));
      if (key.querySelector('.cut-mark'))
        parts.push(svgElement('rect', { x: x + 10, y: y + 2, width: 2, height: 11, fill: muted }));
      x += 16;
    }
    write(name);
    for (const line of rest) {
      y += LINE;
      write(line);
    }
    x += textWidth(name, FONT_SIZE) + 10;
  }
  const size = { width: width + 2 * MARGIN, height: y + (keys.length > 0 ? LINE : 0) + MARGIN };
  return svgElement(
    'svg',
    { ...size, 'font-family': page.fontFamily, 'font-size': FONT_SIZE },
    title ?? '',
    svgElement('rect', { ...size, fill: surface }),
    ...parts,
  ) as SVGSVGElement;
}

/** A saved figure is for paper, whatever the screen's theme. */
export async function inLightTheme(draw: () => Promise<void>): Promise<void> {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  await draw().finally(() => (dataset.theme = theme));
}

const BOARD_SIZE = 480;

/** The board that chessground has drawn inside `frame`, with its marks and arrows. */
export function boardSvg(frame: HTMLElement, flipped: boolean, caption: string): SVGSVGElement {
  const page = getComputedStyle(document.documentElement);
  const whole = frame.querySelector('cg-board')?.getBoundingClientRect() ?? new DOMRect();
  const side = BOARD_SIZE / 8;
  const square = (file: number, row: number) => ({
    x: file * side,
    y: row * side,
    width: side,
    height: side,
  });
  const squares = Array.from({ length: 64 }, (_, i) =>
    svgElement('rect', {
      ...square(i & 7, i >> 3),
      fill: page.getPropertyValue((i + (i >> 3)) & 1 ? '--board-dark' : '--board-light'),
    }),
  );
  const label = (text: string, x: number, y: number) =>
    svgElement('text', { x, y, 'font-size': 10, fill: page.getPropertyValue('--board-ink') }, text);
  const coordinates = Array.from('abcdefgh').flatMap((letter, i) => {
    const place = (flipped ? 7 - i : i) * side;
    return [label(letter, place + side - 8, BOARD_SIZE - 3), label(String(8 - i), 2, place + 11)];
  });
  const men = [...frame.querySelectorAll('cg-board > :is(piece, .last-move)')].flatMap(
    (element) => {
      const { x, y, width } = element.getBoundingClientRect();
      if (width === 0) return [];
      const place = square(Math.round((x - whole.x) / width), Math.round((y - whole.y) / width));
      const { backgroundImage, backgroundColor: fill } = getComputedStyle(element);
      const href = /^url\("(.*)"\)$/.exec(backgroundImage)?.[1];
      return href
        ? svgElement('image', { ...place, href })
        : svgElement('rect', { ...place, fill });
    },
  );
  const size = { width: BOARD_SIZE, height: BOARD_SIZE };
  const arrows = [...frame.querySelectorAll<SVGSVGElement>('svg.cg-shapes')].map((shapes) => {
    const marks = [...standaloneSvg(shapes, '').children].slice(2);
    return svgElement(
      'svg',
      { ...size, viewBox: shapes.getAttribute('viewBox') ?? '', opacity: 0.85 },
      ...marks,
    );
  });
  const marksFirst = men.toSorted((a, b) => b.tagName.localeCompare(a.tagName));
  return svgElement(
    'svg',
    size,
    svgElement('title', {}, caption),
    ...squares,
    ...coordinates,
    ...marksFirst,
    ...arrows,
  ) as SVGSVGElement;
}

/** A small game's board. */
export function gridSvg(board: SVGSVGElement, caption: string): SVGSVGElement {
  const copy = standaloneSvg(board, caption);
  for (const name of ['width', 'height']) copy.setAttribute(name, String(BOARD_SIZE));
  return copy;
}

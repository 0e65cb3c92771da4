// Where text goes in a drawing.

/** Roughly, and never less than Inter takes: so that a layout needs no page to measure on. */
export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const sign of text) {
    if (/[ ,.:;'’!|[\]()iljtfr]/.test(sign)) ems += 0.38;
    else if (/[MWm∞@%…]|[^ -\u2e7f]/u.test(sign)) ems += 1.02;
    else ems += /[A-Z]/.test(sign) ? 0.76 : 0.66;
  }
  return Math.ceil(ems * fontSize);
}

/** Moves labels apart until they are `gap` apart and within bounds, keeping their order. */
export function spreadLabels(
  wanted: readonly number[],
  gap: number,
  top: number,
  bottom: number,
): number[] {
  const order = wanted.map((_, i) => i).sort((a, b) => wanted[a] - wanted[b]);
  // Labels that would overlap form a block, centred on where its members want to be.
  const blocks: { sum: number; count: number }[] = [];
  const startOf = ({ sum, count }: { sum: number; count: number }): number =>
    Math.max(top, Math.min(sum / count - ((count - 1) * gap) / 2, bottom - (count - 1) * gap));
  for (const index of order) {
    const block = { sum: wanted[index], count: 1 };
    for (let above = blocks.at(-1); above; above = blocks.at(-1)) {
      if (startOf(above) + above.count * gap <= startOf(block)) break;
      block.sum += above.sum;
      block.count += above.count;
      blocks.pop();
    }
    blocks.push(block);
  }
  const places = blocks.flatMap((block) =>
    Array.from({ length: block.count }, (_, i) => startOf(block) + i * gap),
  );
  return wanted.map((_, index) => places[order.indexOf(index)]);
}

/** In pixels. */
interface NotedPoint {
  x: number;
  y: number;
  note?: string;
}

/**
 * Each note's centre and baseline, as offsets from its point: clear of the line, of the other notes,
 * and of `left`, the edge of the plot.
 */
export function placeNotes(
  spots: NotedPoint[],
  fontSize: number,
  [left, right]: number[],
): ({ x: number; y: number } | null)[] {
  const taken: { x: number; y: number; half: number }[] = [];
  const [above, below] = [-0.6 * fontSize, 1.4 * fontSize];
  return spots.map((spot, i) => {
    if (!spot.note) return null;
    const half = textWidth(spot.note, fontSize) / 2;
    const [before, after] = [i - 1, i + 1].map((j) => Number(j in spots && spots[j].y < spot.y));
    const aside = (before - after) * half;
    const [over, under] = [
      { x: aside, y: above },
      { x: -aside, y: below },
    ];
    const places = [
      ...(before && after ? [under, over] : [over, under]),
      { x: -half, y: above },
      { x: 0, y: above - 1.2 * fontSize },
      { x: 0, y: below + 1.2 * fontSize },
    ];
    const isFree = ({ x, y }: { x: number; y: number }): boolean =>
      spot.x + x - half >= left - fontSize / 2 &&
      spot.x + x + half <= right &&
      taken.every(
        (other) =>
          Math.abs(spot.x + x - other.x) >= half + other.half ||
          Math.abs(spot.y + y - other.y) >= 1.1 * fontSize,
      );
    const place = places.find(isFree) ?? places[0];
    taken.push({ x: spot.x + place.x, y: spot.y + place.y, half });
    return place;
  });
}

/** Broken at new lines and spaces, or within a word that is too long by itself. */
export function wrapText(text: string, width: number, fontSize: number): string[] {
  return text.split('\n').flatMap((line) => {
    let end = 1;
    while (end < line.length && textWidth(line.slice(0, end + 1), fontSize) <= width) end++;
    if (end >= line.length) return line;
    const space = line.lastIndexOf(' ', end);
    if (space > 0) end = space;
    return [line.slice(0, end), ...wrapText(line.slice(end).trimStart(), width, fontSize)];
  });
}

// Where the notes of a line's points go: clear of the line, of the axis and of each other.
import { textWidth } from './text-width';

/** In pixels. */
interface Spot {
  x: number;
  y: number;
  note?: string;
}

/** Each note's centre and baseline, as offsets from its point. `left` is the edge of the plot. */
export function placeNotes(
  spots: Spot[],
  fontSize: number,
  left: number,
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
      { x: 0, y: above - 1.2 * fontSize },
      { x: 0, y: below + 1.2 * fontSize },
    ];
    const isFree = ({ x, y }: { x: number; y: number }): boolean =>
      spot.x + x - half >= left - fontSize / 2 &&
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

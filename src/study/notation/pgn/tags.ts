// A game's tags, and the position that they start it from.
import { defaultHeaders, makeVariant, parseVariant } from 'chessops/pgn';
import { parseFen, type ReadFen, START_FEN } from '../fen';
import { accept, fixesWithin, type Parsed, printable, refuse } from '../parsed';
import { unsupported } from '../playable';
import type { Tags } from './game';
import type { Scanner } from './scanner';

interface PlacedTag {
  value: string;
  start: number;
  end: number;
}

const KNOWN_TAGS = [...defaultHeaders().keys(), 'FEN', 'SetUp', 'Variant'];
const USUAL_NAMES = new Map(KNOWN_TAGS.map((name) => [name.toLowerCase(), name]));
const STANDARD =
  /^(|\?|-|chess|standard|normal|classic(al)?|orthodox|from ?position|set ?up|odds ?chess)$/i;

/** What a variant is called, or null for standard chess. */
export function variantNamed(name: string): string | null {
  if (STANDARD.test(name.trim())) return null;
  if (/960|fischer|frc|freestyle/i.test(name)) return 'Chess960';
  const rules = parseVariant(name);
  return (rules && makeVariant(rules)) ?? printable(name.slice(0, 40));
}

/** One of Chess960's starts is the ordinary one, and from there its rules are those of chess. */
export const isOrdinaryArray = (variant: string, fen = ''): boolean =>
  variant === 'Chess960' && fen.trim().split(' ')[0] === START_FEN.split(' ')[0];

/** Reads the tags, and leaves the scanner on the first token after them. */
export function readTags(scanner: Scanner, pgn: string): Parsed<ReadFen & { tags: Tags }> {
  const placed = new Map<string, PlacedTag>();
  const warnings: string[] = [];
  let afterTags = 0;
  while (scanner.next() === 'tag' || scanner.kind === 'comment') {
    if (scanner.kind !== 'tag') continue;
    const { tag, start, end } = scanner;
    const name = USUAL_NAMES.get(tag.name.toLowerCase()) ?? tag.name;
    if (tag.damaged) warnings.push(`The ${name} tag lacks a quote or a bracket.`);
    placed.set(name, { value: tag.value, start, end });
    afterTags = end;
  }
  scanner.seek(afterTags);

  const start = startOf(placed, pgn);
  if (!start.ok) return start;
  const tags = Object.fromEntries([...placed].map(([name, { value }]) => [name, value]));
  if (tags.SetUp === '1' && !placed.has('FEN'))
    warnings.push('The SetUp tag has no FEN tag, so the game starts from the initial position.');
  return accept({ ...start.value, tags, warnings: [...warnings, ...start.value.warnings] });
}

function startOf(placed: Map<string, PlacedTag>, pgn: string): Parsed<ReadFen> {
  const replacing = (tag: PlacedTag, text: string) =>
    pgn.slice(0, tag.start) + text + pgn.slice(tag.end);
  const variantTag = placed.get('Variant');
  const variant = variantTag && variantNamed(variantTag.value);
  const tag = placed.get('FEN');
  if (variant && !isOrdinaryArray(variant, tag?.value)) {
    // Some files use the tag for the name of an opening.
    const isUnknown = variant !== 'Chess960' && !parseVariant(variant);
    const fixes = isUnknown
      ? [{ label: 'Read as standard chess', text: replacing(variantTag, '') }]
      : [];
    return { ...refuse(unsupported(variant), ...fixes), offset: variantTag.start };
  }

  if (!tag?.value.trim()) return parseFen(START_FEN);
  const withFen = (fen: string) => replacing(tag, `[FEN "${fen}"]`);
  const read = parseFen(tag.value);
  if (read.ok)
    return accept({ ...read.value, alternatives: fixesWithin(read.value.alternatives, withFen) });
  return {
    ...refuse(`In the FEN tag: ${read.message}`, ...fixesWithin(read.fixes, withFen)),
    offset: tag.start,
  };
}

// Views of the app in an order, with captions. Files and links are kept for ever: only add.
import * as v from 'valibot';
import { makeCountText } from '../notation/numbers';
import { accept, type Parsed, refuse } from '../notation/parsed';
import { withoutEmbedFlag } from './embed';
import { isViewRoute } from './view-link';

export const SEQUENCE_VERSION = 1;
const FORMAT = 'plyscope-sequence';

export const SEQUENCE_LIMITS = { views: 200, title: 120, caption: 300, bytes: 2 ** 20 } as const;
/** A character takes at most three bytes, so whatever is within this can be read back. */
const MOST_CHARACTERS = Math.floor(SEQUENCE_LIMITS.bytes / 3);
export const TOO_LARGE = 'It is larger than the limit for a sequence.';

function textSchema(name: 'title' | 'caption') {
  const most = SEQUENCE_LIMITS[name];
  const tooLong = `The ${name} is longer than ${most} characters.`;
  return v.optional(v.pipe(v.string(`The ${name} is not text.`), v.maxLength(most, tooLong)), '');
}

const NOT_A_VIEW = 'The link is not a view of Plyscope, such as #/analyse.';

const viewSchema = v.object(
  {
    link: v.pipe(
      v.string(NOT_A_VIEW),
      v.check(isViewRoute, NOT_A_VIEW),
      v.transform(withoutEmbedFlag),
    ),
    caption: textSchema('caption'),
    /** PageDown goes through the view's own steps before it moves on. */
    stepThrough: v.optional(v.boolean('stepThrough is neither true nor false.'), false),
  },
  'It has no link.',
);

const sequenceSchema = v.object(
  {
    title: textSchema('title'),
    views: v.pipe(
      v.array(viewSchema, 'Its views are not a list.'),
      v.maxLength(
        SEQUENCE_LIMITS.views,
        `A sequence holds at most ${makeCountText(SEQUENCE_LIMITS.views)} views.`,
      ),
    ),
  },
  'It has no list of views.',
);

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

export type View = v.InferOutput<typeof viewSchema>;
export type Sequence = v.InferOutput<typeof sequenceSchema>;

export const EMPTY_SEQUENCE: Sequence = { title: '', views: [] };

export const sequenceTitle = ({ title }: Sequence): string => title.trim() || 'Untitled sequence';

/** Why this version cannot be read, if it cannot. */
export function versionFault(version: unknown): string | null {
  if (version === SEQUENCE_VERSION) return null;
  return typeof version === 'number' && version > SEQUENCE_VERSION
    ? `It was made by a newer Plyscope (format ${version}; this one reads ${SEQUENCE_VERSION}).`
    : 'It is damaged: its version is missing or unknown.';
}

export function checkSequence(data: unknown): Parsed<Sequence> {
  const result = v.safeParse(sequenceSchema, data, { abortEarly: true });
  if (!result.success) {
    const [{ message, path }] = result.issues;
    const index = path?.[1]?.key;
    return refuse(typeof index === 'number' ? `View ${index + 1}: ${message}` : message);
  }
  const fits = makeSequenceText(result.output).length <= MOST_CHARACTERS;
  return fits ? accept(result.output) : refuse(TOO_LARGE);
}

/** The text of a file, of the stored draft, and inside a link. */
export const makeSequenceText = ({ title, views }: Sequence): string =>
  `${JSON.stringify({ format: FORMAT, version: SEQUENCE_VERSION, title, views }, null, 2)}\n`;

export function parseSequenceText(text: string): Parsed<Sequence> {
  if (text.length > SEQUENCE_LIMITS.bytes) return refuse(TOO_LARGE);
  if (text.trim() === '') return refuse('It is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    const what = text.includes(FORMAT) ? 'damaged or cut short' : 'not a Plyscope sequence';
    return refuse(`It is ${what}: it is not valid JSON.`);
  }
  if (!v.is(headerSchema, data)) return refuse('It is not a Plyscope sequence.');
  const fault = versionFault(data.version);
  return fault ? refuse(fault) : checkSequence(data);
}

export type Edit = (sequence: Sequence) => Sequence;

const editViews =
  (edit: (views: View[]) => View[]): Edit =>
  (sequence) => ({ ...sequence, views: edit(sequence.views) });

export const addViews = (added: View[]): Edit => editViews((views) => [...views, ...added]);

export const removeView = (index: number): Edit => editViews((views) => views.toSpliced(index, 1));

export const changeView = (index: number, change: Partial<View>): Edit =>
  editViews((views) => views.map((view, i) => (i === index ? { ...view, ...change } : view)));

export const moveView = (from: number, to: number): Edit =>
  editViews((views) =>
    from in views && to in views ? views.toSpliced(from, 1).toSpliced(to, 0, views[from]) : views,
  );

/** A clicker steps a view of Learn, as it does outside a sequence. */
export const newView = (link: string, caption: string) => ({
  link,
  caption,
  stepThrough: link.startsWith('#/learn'),
});

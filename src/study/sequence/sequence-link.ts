// A link that holds a whole sequence: `#/sequence?v=1&s=PACKED`, and `&view=N` to play it at once.
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import { parseFields } from '../notation/query';
import { makeLink } from '../views/link-fields';
import {
  makeSequenceText,
  parseSequenceText,
  type Sequence,
  SEQUENCE_LIMITS,
  SEQUENCE_VERSION,
  TOO_LARGE,
  versionFault,
} from './sequence';

/** The host's compression, to and from text that is safe in a link. */
export interface Packer {
  pack(text: string): Promise<string>;
  /** Null as soon as the text passes `mostBytes`. Rejects damaged input. */
  unpack(packed: string, mostBytes: number): Promise<string | null>;
}

export interface LinkedSequence {
  sequence: Sequence;
  /** The index of the view to play from, or null to list the views. */
  start: number | null;
}

export async function makeSequenceLink(
  { sequence, start }: LinkedSequence,
  packer: Packer,
): Promise<string> {
  return makeLink('sequence', {
    v: SEQUENCE_VERSION,
    view: start === null ? '' : start + 1,
    s: await packer.pack(makeSequenceText(sequence)),
  });
}

export async function parseSequenceLink(
  query: string,
  packer: Packer,
): Promise<Parsed<LinkedSequence & { warning?: string }>> {
  const { v, s = '', view } = parseFields(query);
  const fault = versionFault(Number(v));
  if (fault) return refuse(fault);
  let text;
  try {
    text = await packer.unpack(s, SEQUENCE_LIMITS.bytes);
  } catch {
    return refuse('It is damaged or cut short. Ask for the whole link, or for the file.');
  }
  const read = text === null ? refuse(TOO_LARGE) : parseSequenceText(text);
  if (!read.ok) return read;

  const sequence = read.value;
  if (view === undefined) return accept({ sequence, start: null });
  const start = Number(view) - 1;
  return start in sequence.views
    ? accept({ sequence, start })
    : accept({ sequence, start: null, warning: `This sequence has no view ${quote(view)}.` });
}

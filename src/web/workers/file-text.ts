import { accept, type Parsed, refuse } from '../../study/notation/parsed';
import { decode, FILE_BREAK, whyTooLarge } from '../../study/reader/text';

/** Several files are one input. */
export async function textOf(source: string | File[]): Promise<Parsed<string>> {
  if (typeof source === 'string') return whyTooLarge(source.length) ?? accept(source);
  const tooLarge = whyTooLarge(source.reduce((sum, { size }) => sum + size, 0));
  if (tooLarge) return tooLarge;
  const texts = [];
  let size = 0;
  for (const file of source) {
    const text = await decode(new Uint8Array(await file.arrayBuffer()));
    if (!text.ok) return source.length > 1 ? refuse(`${file.name}: ${text.message}`) : text;
    // Archives grow as they are opened.
    const grown = whyTooLarge((size += text.value.length));
    if (grown) return grown;
    texts.push(text.value);
  }
  return accept(texts.join(FILE_BREAK));
}

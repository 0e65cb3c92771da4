import { accept, type Parsed, refuse } from '../../study/notation/parsed';
import { decode, whyTooLarge } from '../../study/reader/text';

/** Several files are one input, a blank line apart. */
export async function textOf(source: string | File[]): Promise<Parsed<string>> {
  if (typeof source === 'string') return whyTooLarge(source.length) ?? accept(source);
  const tooLarge = whyTooLarge(source.reduce((sum, { size }) => sum + size, 0));
  if (tooLarge) return tooLarge;
  const texts = [];
  for (const file of source) {
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    if (!text.ok) return source.length > 1 ? refuse(`${file.name}: ${text.message}`) : text;
    texts.push(text.value);
  }
  return accept(texts.join('\n\n'));
}

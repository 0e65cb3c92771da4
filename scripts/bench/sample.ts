/** A whole number from the environment. */
export function countFromEnvironment(name: string, usual: number): number {
  const text = process.env[name];
  if (!text) return usual;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}

/** For a brief try: the most positions, or openings, that a benchmark beside the peers takes. */
export const SAMPLE = countFromEnvironment('PLYSCOPE_SAMPLE', Infinity);

export function sampleOf<Item>(items: Item[]): Item[] {
  const size = Math.min(SAMPLE, items.length);
  return Array.from({ length: size }, (_, i) => items[Math.floor((i * items.length) / size)]);
}

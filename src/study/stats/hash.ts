/** Two FNV-1a lanes, crossed at the end, as a 53-bit number. For sampling and naming, not for secrets. */
export function hashOf(text: string, seed = 0): number {
  let [a, b] = [0x811c9dc5 ^ seed, 0x9e3779b9 + seed];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(i), 0x5bd1e995) ^ (b >>> 15);
  }
  const high = Math.imul(a ^ (b >>> 16) ^ (a >>> 15), 0x85ebca6b);
  const low = Math.imul(b ^ (high >>> 13), 0xc2b2ae35);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export const digestOf = (text: string): string => hashOf(text).toString(16).padStart(14, '0');

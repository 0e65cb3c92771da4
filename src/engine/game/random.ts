export interface Random {
  /** 32 random bits, as a signed integer. */
  bits(): number;
  /** An integer from 0 to `count` - 1. */
  below(count: number): number;
}

/** A Weyl sequence passed through MurmurHash3's finaliser: the same numbers on every platform. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  const bits = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return mixed ^ (mixed >>> 16);
  };
  return { bits, below: (count) => Math.floor(((bits() >>> 0) / 2 ** 32) * count) };
}

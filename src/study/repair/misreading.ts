// How characters go wrong. A cost is minus the logarithm of a chance, so that costs add.

/** Any two characters of a group can be taken for each other, by a scanner or in handwriting. */
const GROUPS =
  '1lI|i! 17 0OoQD 8B3 38S& 5Ss6 6bG 68 ce eao co ad bh hn g9q ft +t RK RB NHM 2Z 4A 49 .,'.split(
    ' ',
  );

export const lookAlikesOf = (character: string): string[] =>
  [
    ...new Set(
      GROUPS.filter((group) => group.includes(character)).flatMap((group) => Array.from(group)),
    ),
  ].filter((other) => other !== character);

export const COSTS = {
  /** Another way to write the same thing. */
  variant: 0.3,
  lookAlike: 5,
  otherCharacter: 7.5,
  lostCharacter: 7.5,
  strayCharacter: 8,
  /** A check, a capture or a space that was left out where the writer usually has them. */
  lostSign: 5.5,
  /** A move that does not say which of two men made it, and one that says so needlessly. */
  ambiguous: 5,
  overspecified: 4,
  illegible: 17,
  missingMove: 10,
  missingNumber: 8,
  doubledWord: 7,
  strayWord: 12,
  /** Of a mark such as ± or e.p. */
  remark: 1,
} as const;

const VARIANTS = ['O0', 'Oo', 'x:', 'xX', '+#'];
const CODES = 128;

/** By the true character and the one that was read. All that is not ASCII counts as code 0. */
const SWAPS = new Float32Array(CODES * CODES).fill(COSTS.otherCharacter);
for (let code = 1; code < CODES; code++) {
  const character = String.fromCharCode(code);
  const set = (others: string[], cost: number): void =>
    others.forEach((other) => (SWAPS[CODES * code + other.charCodeAt(0)] = cost));
  set(
    [...lookAlikesOf(character), character.toLowerCase(), character.toUpperCase()],
    COSTS.lookAlike,
  );
  set(
    VARIANTS.filter((pair) => pair.startsWith(character)).map((pair) => pair[1]),
    COSTS.variant,
  );
  set([character], 0);
}

/** What a writer leaves out as a habit costs little. */
export interface Habits {
  unwritten: string;
  smallLetters: boolean;
}

const swapCost = (meant: string, read: string, { smallLetters }: Habits): number =>
  smallLetters && read === meant.toLowerCase()
    ? 0
    : SWAPS[CODES * meant.charCodeAt(0) + (read.charCodeAt(0) < CODES ? read.charCodeAt(0) : 0)];

/** The least that it costs for this character to be meant anywhere in the word. */
export const costWithin = (word: string, meant: string, habits: Habits): number =>
  Math.min(COSTS.lostCharacter, ...Array.from(word, (read) => swapCost(meant, read, habits)));

/** Text can be longer than what it stands for by so many characters. */
const SLACK = 3;

/** By the length of text from `start`: the least cost of its being a misreading of `meant`. */
export function misreadingCosts(
  meant: string,
  text: string,
  start: number,
  habits: Habits,
): number[] {
  const width = Math.min(meant.length + SLACK, text.length - start);
  const costs: number[] = [];
  for (let length = 0; length <= width; length++) costs.push(length * COSTS.strayCharacter);
  for (let i = 0; i < meant.length; i++) {
    const character = meant[i];
    const lost = habits.unwritten.includes(character)
      ? 0
      : 'x+= .-'.includes(character)
        ? COSTS.lostSign
        : COSTS.lostCharacter;
    const endsMove = meant[i + 1] === ' ' || character === '+';
    let diagonal = costs[0];
    costs[0] += lost;
    for (let length = 1; length <= width; length++) {
      const read = text[start + length - 1];
      const swap = swapCost(character, read, habits);
      const stray =
        endsMove && (read === '!' || read === '?') ? COSTS.remark : COSTS.strayCharacter;
      const best = Math.min(diagonal + swap, costs[length] + lost, costs[length - 1] + stray);
      diagonal = costs[length];
      costs[length] = best;
    }
  }
  return costs;
}

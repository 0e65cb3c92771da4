// Models of how a game score gets damaged, for measuring the repair.
import type { Random } from '../../engine/game/random';
import type { Step } from '../notation/line';
import { lookAlikesOf } from './misreading';

export const DAMAGES = {
  'look-alikes':
    'Each character that has look-alikes is misread as one of them, often enough for the given share of all characters, spaces aside, to be wrong.',
  'any-character':
    'The given share of characters, spaces aside, is misread as any other character that a score can hold.',
  'score-sheet':
    'The given share of moves is left out, written twice or, where that can be, written without saying which of two men moved.',
};
export type Damage = keyof typeof DAMAGES;

const ALPHABET = 'abcdefgh0123456789KQRBNOx+-.';

const happens = (random: Random, chance: number): boolean => random.below(1e6) < 1e6 * chance;

/** `rate` is from 0 to 1. Returns the game's moves as text, and how many slips are in it. */
export function damagedScore(steps: Step[], damage: Damage, rate: number, random: Random) {
  let slips = 0;
  const slipOf = (san: string): string => {
    if (damage !== 'score-sheet' || !happens(random, rate)) return san;
    slips++;
    const vague = san.replace(/(?<=^[QRBN])[a-h1-8](?=x?[a-h][1-8])/, '');
    const ways = ['', `${san} ${san}`, ...(vague === san ? [] : [vague])];
    return ways[random.below(ways.length)];
  };
  const clean = steps
    .map(({ number, san, byWhite }, i) =>
      `${byWhite ? `${number} ` : i === 0 ? `${parseInt(number)}... ` : ''}${slipOf(san)}`.trim(),
    )
    .filter(Boolean)
    .join(' ');
  if (damage === 'score-sheet') return { text: clean, slips };

  const othersOf = (character: string): string[] =>
    damage === 'look-alikes'
      ? lookAlikesOf(character)
      : Array.from(character === ' ' ? '' : ALPHABET.replace(character, ''));
  const characters = Array.from(clean);
  const printed = characters.filter((own) => own !== ' ').length;
  const chance = (rate * printed) / characters.filter((own) => othersOf(own).length > 0).length;
  const misread = characters.map((own) => {
    const others = othersOf(own);
    if (others.length === 0 || !happens(random, chance)) return own;
    slips++;
    return others[random.below(others.length)];
  });
  return { text: misread.join(''), slips };
}

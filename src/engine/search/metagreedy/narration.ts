import { COSTED, plainNarration } from '../best-first/plain-narration';
import { metaGreedy } from './definition';

export const narration = plainNarration(metaGreedy, {
  ...COSTED,
  code: [
    ['start', 'while some leaf’s gain > its cost:'],
    ['select', '  take the leaf of greatest gain'],
    ['expand', '  expand it'],
    ['back-up', '  back values up by minimax'],
    ['end', 'play the best move'],
  ],
});

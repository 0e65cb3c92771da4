import { COSTED, plainNarration } from '../best-first/plain-narration';
import { bpip } from './definition';

export const narration = plainNarration(bpip, {
  ...COSTED,
  code: [
    ['start', 'while U > the next gulp’s cost:'],
    ['select', '  take the most relevant leaves'],
    ['expand', '  expand each of them'],
    ['back-up', '  back distributions up; pass influence down'],
    ['end', 'play the move with the best mean'],
  ],
});

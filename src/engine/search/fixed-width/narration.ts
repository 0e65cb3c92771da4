import type { StorySettings } from '../../textbook/story';
import { plainNarration } from '../best-first/plain-narration';
import { DEPTH_OPTION } from '../depth-first/narration';
import { fixedWidth } from './definition';

const WIDTH = 2;

export const narration = plainNarration(fixedWidth, {
  options: {
    width: { ...fixedWidth.options.width, placeholder: String(WIDTH) },
    margin: {
      name: 'Threshold',
      purpose: 'Also drops moves that trail the best by more than this.',
      noun: 'threshold',
      placeholder: 'None',
    },
    depth: DEPTH_OPTION,
  },
  settingsFor: (
    { width = WIDTH, margin, depth }: StorySettings & { width?: number; margin?: number },
    { height },
    scale,
  ) => ({ width, margin: margin && Math.max(0, margin) * scale, depth: depth ?? height }),
  changesAll: true,
  code: [
    ['start', 'search(node, α, β):'],
    ['select', '  unless it is a leaf or the horizon:'],
    ['expand', '    rank its moves; keep the window'],
    ['back-up', '    search those by alpha-beta'],
    ['end', 'play the best move of the window'],
  ],
});

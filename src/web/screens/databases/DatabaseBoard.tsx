import { type ComponentProps, useMemo } from 'react';
import { BoardColumn } from '../../ui/board/BoardColumn';
import { useKeys } from '../../ui/use-keys';
import { setFields, useFields } from './view';

type Props = Omit<ComponentProps<typeof BoardColumn>, 'flipped' | 'onFlip'> & { best?: string };

export function DatabaseBoard({ best, ...board }: Props) {
  const flipped = useFields().flip === '1';
  const flip = (): void => setFields({ flip: flipped ? undefined : '1' });
  const arrows = useMemo(() => (best ? [{ move: best, colour: '--move-0' }] : []), [best]);
  const playBest = (): void => {
    if (best) board.onMove?.(best);
  };
  useKeys([{ keys: ['ArrowRight'], does: 'Play the best move', run: playBest }]);
  return <BoardColumn {...board} {...{ flipped, arrows }} onFlip={flip} />;
}

// The board of whichever game is on show.
import type { ComponentProps } from 'react';
import type { Shown } from '../../../study/views/searched-position';
import { onDemand } from '../scheduling';
import { Diagram, type ShownPosition } from './Diagram';
import { PlayBoard } from './PlayBoard';

const GridBoard = onDemand(async () => ({ default: (await import('./GridBoard')).GridBoard }));
const GridDiagram = onDemand(async () => ({ default: (await import('./GridBoard')).GridDiagram }));

type With<Props> = Omit<Props, 'fen'> & { shown: Shown };

export function GameBoard({
  shown: { fen, board, before },
  ...rest
}: With<ComponentProps<typeof PlayBoard>>) {
  return board ? <GridBoard {...{ board, before }} {...rest} /> : <PlayBoard fen={fen} {...rest} />;
}

export function GameDiagram({ shown: { fen, board, before }, ...rest }: With<ShownPosition>) {
  return board ? (
    <GridDiagram grid={board.grid} before={before} />
  ) : (
    <Diagram fen={fen} {...rest} />
  );
}

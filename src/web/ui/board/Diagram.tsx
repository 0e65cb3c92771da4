import { useMemo } from 'react';
import { Ground } from './Ground';
import { positionConfig, type ShownPosition } from './position-config';

/** A board to look at only. */
export function Diagram({ fen, lastMove, flipped }: ShownPosition) {
  const config = useMemo(
    () => ({ ...positionConfig({ fen, lastMove, flipped }), viewOnly: true, coordinates: false }),
    [fen, lastMove, flipped],
  );
  return <Ground config={config} label={`Diagram: ${fen}`} />;
}

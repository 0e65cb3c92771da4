import { useMemo } from 'react';
import { type Arrow, arrowsConfig } from './arrows';
import { Ground } from './Ground';
import { positionConfig, type ShownPosition } from './position-config';

/** A board to look at only. */
export function Diagram({ fen, lastMove, flipped, arrows }: ShownPosition & { arrows?: Arrow[] }) {
  const config = useMemo(
    () => ({ ...positionConfig({ fen, lastMove, flipped }), viewOnly: true, coordinates: false }),
    [fen, lastMove, flipped],
  );
  const drawable = useMemo(() => arrows && arrowsConfig(arrows), [arrows]);
  return <Ground config={config} arrows={drawable} label={`Diagram: ${fen}`} />;
}

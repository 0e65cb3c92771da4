import { memo } from 'react';
import {
  type Colouring,
  ENDING_SHADE,
  MERGED_SHADE,
  NODE_KINDS,
} from '../../../charts/icicle/looks';
import { NO_COLOUR } from '../../../ui/move-colours';
import { Swatch } from '../../../ui/Swatch';
import { Term } from '../../../ui/Term';
import { useAnalyse } from '../state/store';

type Kind = keyof typeof NODE_KINDS;
const SHADED_KINDS: Kind[] = ['exact', 'cutOff', 'failLow'];

export function DatabaseKey() {
  const used = useAnalyse(({ job }) => job.databases);
  return (
    used && (
      <Term of="database">
        <Swatch colour={NODE_KINDS.database.colour} opacity={ENDING_SHADE} />
        database hit
      </Term>
    )
  );
}

export const TreeLegend = memo(function TreeLegend({ colouring }: { colouring: Colouring }) {
  const byMove = colouring === 'move';
  const kinds = byMove
    ? SHADED_KINDS
    : (Object.keys(NODE_KINDS) as Kind[]).filter((kind) => kind !== 'database');
  return (
    <>
      {kinds.map((kind) => {
        const { name, colour, shade } = NODE_KINDS[kind];
        return (
          <Term key={kind} of={kind}>
            <span className={kind === 'cutOff' ? 'cut-mark' : undefined}>
              <Swatch
                colour={byMove ? NO_COLOUR : colour}
                opacity={byMove ? shade : ENDING_SHADE}
              />
            </span>
            {name}
          </Term>
        );
      })}
      {byMove && (
        <>
          <Term of="open">
            <Swatch colour="--ending-open" opacity={ENDING_SHADE} />
            being searched
          </Term>
          <Term of="merged">
            <Swatch colour={NO_COLOUR} opacity={MERGED_SHADE * 1.5} />
            too small to draw
          </Term>
        </>
      )}
      <DatabaseKey />
      <Term of="folded">
        <span className="swatch hatched" />
        folded
      </Term>
    </>
  );
});

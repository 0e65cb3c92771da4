// The fields that every page of simulated processors has.
import { TECHNIQUES } from '../../../../engine/search/alphabeta/techniques';
import type { Fields } from '../../../../study/notation/query';
import {
  type Era,
  ERA_IDS,
  ERAS,
  eraWith,
  USUAL_MESSAGE,
} from '../../../../study/parallel/simulation';
import { listOf } from '../../../../study/views/link-fields';
import { Select } from '../../../ui/controls';
import { setFields, useFields } from '../state/view';
import { MoreSettings, NumberField } from './controls';

/** In a link, `off=none` switches nothing off. */
export function machineIn(fields: Fields, usual: Era) {
  const given = fields.off === undefined ? ERAS[usual].off : listOf(fields.off);
  const off = given.includes('all') ? TECHNIQUES : given.filter((name) => name !== 'none');
  const era = eraWith(off);
  const { depth = ERAS[era ?? usual].depth, message } = fields;
  return { era, off, depth, message };
}

export const machineWords = ({ off, message }: { off: string[]; message: number }): string[] => [
  ...(off.length > 0 ? ['--off', off.length === TECHNIQUES.length ? 'all' : off.join()] : []),
  ...['--message', String(message)],
];

export function MachineFields({ usual }: { usual: Era }) {
  const { era } = machineIn(useFields(), usual);
  return (
    <>
      <label
        className="field"
        title="In 1987 a search looked at every move, with no forward pruning."
      >
        Techniques
        <Select
          value={era}
          values={era ? ERA_IDS : [undefined, ...ERA_IDS]}
          text={(own) => (own ? ERAS[own].name : 'As in the link')}
          onChange={(own = usual) => {
            setFields({
              off: own === 'none' ? 'all' : ERAS[own].off.join() || 'none',
              depth: undefined,
            });
          }}
        />
      </label>
      <MoreSettings fields={['message']}>
        <NumberField
          field="message"
          name="A message, in nodes"
          usual={USUAL_MESSAGE}
          purpose="The time that one message takes, where a node takes 1."
        />
      </MoreSettings>
    </>
  );
}

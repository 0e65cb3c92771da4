import { useEffect, useState } from 'react';
import { type Role, type Rule, RULES } from '../../../study/advice/rules';
import { type AdviceCase, USUAL_CASES } from '../../../study/advice/scores';
import { listOf } from '../../../study/views/link-fields';
import type { AdviceApi } from '../../workers/advice.worker';
import { useFiveMen } from '../../workers/five-men';
import { causeOf, WatchedWorker } from '../../workers/watched-worker';
import { complain } from './view';

const BATCH = 15;

/** By seed, so that coming back from a position costs nothing. */
const known = new Map<number, AdviceCase[]>();

/** The cases so far, or null while the table has not been built. */
export function useCases(seed: number): AdviceCase[] | null {
  const edition = useFiveMen((state) => state.edition);
  const [latest, setLatest] = useState<{
    seed: number;
    edition: number;
    cases: AdviceCase[] | null;
  }>();
  useEffect(() => {
    const script = new Worker(new URL('../../workers/advice.worker.ts', import.meta.url), {
      type: 'module',
    });
    const worker = new WatchedWorker<AdviceApi>(script);
    let isWanted = true;
    const follow = async (sofar: AdviceCase[]): Promise<void> => {
      if (sofar.length >= USUAL_CASES) {
        worker.terminate();
        return;
      }
      const more = await worker.call((remote) => remote.cases(sofar.length, BATCH, seed));
      const cases = more && [...sofar, ...more];
      setLatest({ seed, edition, cases });
      if (!cases) return;
      known.set(seed, cases);
      await follow(cases);
    };
    follow(known.get(seed) ?? []).catch((error: unknown) => {
      if (isWanted) complain(`The rules could not be scored, as ${causeOf(error)}.`);
    });
    return () => {
      isWanted = false;
      worker.terminate();
    };
  }, [seed, edition]);
  return latest?.seed === seed && latest.edition === edition
    ? latest.cases
    : (known.get(seed) ?? []);
}

/** In the order of a link's field, with any that it leaves out at the end. */
export function rulesIn(role: Role, order?: string): Rule[] {
  const listed = listOf(order).flatMap((id) => RULES[role].filter((rule) => rule.id === id));
  return [...new Set([...listed, ...RULES[role]])];
}

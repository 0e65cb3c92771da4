// Reviews the open game in workers, and keeps what it finds in the browser.
import {
  type Engine,
  fullEngineName,
  isLocal,
  localEngine,
  USUAL_EVALUATION,
} from '../../../../study/jobs/engines';
import { type GamePosition, stepsOf } from '../../../../study/notation/line';
import { judgeMoves, markedIn, type Review } from '../../../../study/review/review';
import { finishReview, startReview } from '../../../../study/review/reviewer';
import type { Searcher } from '../../../../study/runs/searcher';
import { keepReview, readReview } from '../../../storage/review-shelf';
import { whyNotStored } from '../../../storage/run-shelf';
import { CORES, searcherMaker } from '../../../workers/lanes';
import { fetchOffers } from '../../../workers/offers';
import { lookUpIn, startTablesWorker } from '../../../workers/use-tables';
import { causeOf } from '../../../workers/watched-worker';
import { NO_REVIEW, useReview } from './store';

export interface Subject extends GamePosition {
  engine: Engine;
}

const LANES = Math.min(4, CORES);
/** With no core to spare, the search on the board would take a third of the review's time. */
export const NEEDS_EVERY_CORE = LANES === CORES;
const [PUBLISH_MS, SAVE_MS] = [250, 2000];

const { getState, setState } = useReview;
const keyOf = ({ engine, fen, moves }: Subject): string => [engine, fen, ...moves].join(' ');

let last: { subject: Subject; review: Review } | null = null;

/** A move added to the end of a game leaves the earlier ones as they were. */
function beginning(subject: Subject): Review {
  const isBuiltin = subject.engine === 'builtin';
  const name = fullEngineName(subject.engine);
  const evaluation = isBuiltin ? USUAL_EVALUATION : undefined;
  const fresh = startReview(subject, { name, isBuiltin, evaluation });
  const earlier = last && keyOf(subject).startsWith(`${keyOf(last.subject)} `) ? last.review : null;
  if (!earlier) return fresh;
  return {
    ...fresh,
    scale: earlier.scale,
    evaluation: earlier.evaluation,
    scored: fresh.scored.map((_, ply) => earlier.scored.at(ply) ?? null),
  };
}

/** Shows the subject's review, and carries it on if `runs`. Returns the way to end that. */
export function followReview(subject: Subject, runs: boolean): () => void {
  const key = keyOf(subject);
  const isSame = last !== null && keyOf(last.subject) === key && getState().review !== null;
  const steps = isSame ? getState().steps : stepsOf(subject.fen, subject.moves);
  let searchers: Searcher[] = [];
  let wanted = true;
  let unsaved: Review | null = null;
  let shelfKey = key;

  const show = (review: Review): void => {
    const moves = judgeMoves(review, steps);
    setState({ review, moves, marked: markedIn(moves) });
  };
  const save = (): void => {
    if (unsaved)
      keepReview(shelfKey, unsaved).catch((error: unknown) => {
        if (wanted) setState({ problem: `${whyNotStored(error)}, so this review is not kept.` });
      });
    unsaved = null;
  };
  const note = (review: Review): void => {
    last = { subject, review };
    unsaved = review;
  };

  async function run(): Promise<void> {
    if (isLocal(subject.engine)) {
      // What an earlier build of the engine found is not this one's.
      const offer = (await fetchOffers()).find(({ name }) => localEngine(name) === subject.engine);
      shelfKey = `${offer?.build ?? ''} ${key}`;
    }
    const kept = isSame ? last?.review : await readReview(shelfKey).catch(() => undefined);
    if (!wanted) return;
    const begun = kept ?? beginning(subject);
    last = { subject, review: begun };
    show(begun);
    setState({ status: begun.finished ? 'finished' : runs ? 'running' : 'stopped' });
    if (begun.finished || !runs) return;

    const make = await searcherMaker(subject.engine);
    if (!(wanted as boolean)) return;
    searchers = Array.from({ length: LANES }, () => make());
    let [shownAt, savedAt] = [0, performance.now()];
    let pace: { at: number; fraction: number } | undefined;
    let reader: ReturnType<typeof startTablesWorker> | undefined;
    const review = await finishReview(begun, searchers, {
      tables: (fen) => lookUpIn((reader ??= startTablesWorker()), fen),
      isBuiltin: subject.engine === 'builtin',
      glances: true,
      onProgress({ review: sofar, fraction }) {
        const now = performance.now();
        if (!wanted) return;
        note(sofar);
        if (now - savedAt > SAVE_MS) {
          savedAt = now;
          save();
        }
        const isWhole = !sofar.scored.includes(null);
        if (now - shownAt < PUBLISH_MS && isWhole !== getState().moves.includes(null)) return;
        shownAt = now;
        if (isWhole) pace ??= { at: now, fraction };
        const gone = fraction - (pace?.fraction ?? fraction);
        const msLeft = pace && gone > 0.05 ? ((now - pace.at) * (1 - fraction)) / gone : null;
        show(sofar);
        setState({ fraction, msLeft });
      },
    }).finally(() => reader?.terminate());
    if (!(wanted as boolean)) return;
    note(review);
    show(review);
    setState({ status: 'finished' });
  }

  const close = (): void => {
    for (const searcher of searchers) searcher.close();
    save();
  };
  setState(isSame ? { problem: null, msLeft: null } : { ...NO_REVIEW, steps });
  run()
    .catch((error: unknown) => {
      if (wanted) setState({ status: 'stopped', problem: causeOf(error) });
      wanted = false;
    })
    .finally(close);
  return () => {
    wanted = false;
    close();
  };
}

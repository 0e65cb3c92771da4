// Changes to the stepper's tree and searches, with undo.
import { create } from 'zustand';
import type { Place } from '../../../../engine/textbook/game-tree';
import {
  buildStage,
  type Setup,
  sourceKind,
  type Stage,
} from '../../../../study/learn/stepper/setup';
import { type Edit, editTree } from '../../../../study/learn/tree/edits';
import type { Refusal } from '../../../../study/notation/parsed';
import { setDetails, setNotice, showPage, useLearn } from '../page/store';

interface Editing {
  /** Text that is not a tree yet. The picture keeps the last one that was. */
  draft: { text: string; refusal: Refusal } | null;
  past: Setup[];
  future: Setup[];
  /** The last source of each kind, to come back to. */
  sources: Partial<Record<ReturnType<typeof sourceKind>, Setup['source']>>;
}

const MOST_UNDOS = 200;
/** Keys this close together are undone as one. */
const TYPING_MS = 1000;

export const useEditing = create<Editing>(() => ({
  draft: null,
  past: [],
  future: [],
  sources: {},
}));
const { getState, setState } = useEditing;

let typedAt = -Infinity;

/** A place as the link's `node`: the root is `0`, and its second child `0.1`. */
export const placeText = (place?: Place | null): string | undefined =>
  place ? [0, ...place].join('.') : undefined;

/** The step that the user was at, while half-typed trees are too short to have it. */
let held: { wanted: number; stage: Stage } | null = null;

/** An edit keeps the step. Another search, or another position, starts from the beginning. */
const searchedSubject = ({ source, searches }: Setup): string =>
  `${searches[0].algorithm} ${typeof source === 'string' ? '' : 'game' in source ? source.game + source.position : source.fen}`;

function show(setup: Setup): Refusal | null {
  const stage = buildStage(setup);
  if (!stage.ok) return stage;
  const { kept, step, details } = useLearn.getState();
  let wanted = kept && searchedSubject(kept.setup) === searchedSubject(setup) ? step : 0;
  // Someone who is looking at the result wants to see the new result.
  if (step === kept?.lastStep)
    wanted = held?.stage === kept && held.wanted >= step ? held.wanted : Infinity;
  held = { wanted, stage: stage.value };
  showPage(
    { kind: 'stepper', stage: stage.value },
    wanted,
    kept?.setup.source === setup.source ? details : {},
  );
  return null;
}

// Whatever replaces the tree can be undone: an edit, or a link.
let skipsHistory = false;
useLearn.subscribe(({ kept }, { kept: before }) => {
  if (kept === before || !before) return;
  const { source } = before.setup;
  const sources = {
    ...getState().sources,
    [sourceKind(source)]: source,
  };
  // Half-typed text outlasts a change of search.
  setState({ sources, ...(kept?.setup.source !== source && { draft: null }) });
  if (!skipsHistory)
    setState(({ past }) => ({ past: [...past.slice(-MOST_UNDOS), before.setup], future: [] }));
});

function withoutHistory<Result>(act: () => Result, skip = true): Result {
  skipsHistory = skip;
  const result = act();
  skipsHistory = false;
  return result;
}

export const currentSetup = (): Setup | undefined => useLearn.getState().kept?.setup;

export function changeSetup(change: Partial<Setup>): void {
  const setup = currentSetup();
  typedAt = -Infinity;
  const refusal = setup && show({ ...setup, ...change });
  if (refusal) setNotice({ kind: 'error', text: refusal.message });
  else if (change.source !== undefined) setState({ draft: null });
}

export function typeTree(text: string): void {
  const setup = currentSetup();
  if (!setup) return;
  const refusal = withoutHistory(
    () => show({ ...setup, source: text }),
    performance.now() - typedAt < TYPING_MS,
  );
  setState({ draft: refusal && { text, refusal } });
  if (!refusal) typedAt = performance.now();
}

/** A drag of the slider is undone as one. */
export function slideX(x: number): void {
  const setup = currentSetup();
  if (!setup) return;
  const refusal = withoutHistory(
    () => show({ ...setup, x }),
    performance.now() - typedAt < TYPING_MS,
  );
  if (refusal) setNotice({ kind: 'error', text: refusal.message });
  typedAt = performance.now();
}

function chosenPlace(): Place | undefined {
  const { kept, details } = useLearn.getState();
  return kept?.tree.nodes.find(({ place }) => placeText(place) === details.node)?.place;
}

export function applyEdit(edit: Edit, place = chosenPlace()): void {
  const source = currentSetup()?.source;
  if (typeof source !== 'string' || !place) return;
  const edited = editTree(source, place, edit);
  if (!edited.ok) {
    setNotice({ kind: 'error', text: edited.message });
    return;
  }
  const chosen = chosenPlace();
  changeSetup({ source: edited.value.text });
  setDetails({
    node: placeText(chosen && edited.value.place),
  });
}

export function stepHistory(direction: 'past' | 'future'): void {
  const state = getState();
  const [setup, target] = [currentSetup(), state[direction].at(-1)];
  if (state.draft && direction === 'past') setState({ draft: null });
  else if (setup && target) {
    const other = direction === 'past' ? 'future' : 'past';
    typedAt = -Infinity;
    withoutHistory(() => show(target));
    setState({ [direction]: state[direction].slice(0, -1), [other]: [...state[other], setup] });
  }
}

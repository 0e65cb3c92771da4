import { create } from 'zustand';
import { LESSONS } from '../../../../study/learn/lessons/lessons';
import {
  type Details,
  DETAILS,
  lessonPage,
  type Page,
  pageLink,
  parsePage,
  stepCount,
} from '../../../../study/learn/pages';
import type { Stage } from '../../../../study/learn/stepper/setup';
import { unwrap } from '../../../../study/notation/parsed';
import { type Fields, parseFields } from '../../../../study/notation/query';
import { countSchema, parseWith } from '../../../../study/notation/schemas';
import { canStep, tellTrace, TOO_LARGE_TO_STEP } from '../../../../study/traces/steps';
import { type FollowedLink, writeLink } from '../../../routing/address';
import { embedded } from '../../../routing/embedding';
import { notePlace } from '../../../routing/visits';
import type { Notice } from '../../../routing/notice';
import { loadTraces } from '../../../workers/printouts';
import { causeOf } from '../../../workers/watched-worker';

interface LearnState {
  page: Page;
  step: number;
  details: Details;
  playing: boolean;
  /** Steps a second. */
  speed: number;
  /** The stepper's tree, which waits while other pages are visited. */
  kept: Stage | null;
  /** Where a lesson was last left. */
  bookmark: { page: Extract<Page, { kind: 'lesson' }>; step: number } | null;
  notice: Notice | null;
}

export const useLearn = create<LearnState>(() => ({
  page: { kind: 'index' },
  step: 0,
  details: {},
  playing: false,
  speed: 1,
  kept: null,
  bookmark: null,
  notice: null,
}));
const { getState, setState } = useLearn;

export const setNotice = (notice: Notice | null): void => setState({ notice });

function currentLink(): string {
  const { page, step, details } = getState();
  return pageLink(page, step, details);
}

function publish(history: 'push' | 'replace' = 'replace'): void {
  notePlace('learn', currentLink);
  writeLink(currentLink, history);
}

function open(page: Page, step: number, details: Details = {}): void {
  const left = getState();
  if (left.page.kind === 'lesson') setState({ bookmark: { page: left.page, step: left.step } });
  const kept = page.kind === 'stepper' ? page.stage : left.kept;
  const remark = kept === left.kept ? undefined : kept?.remark;
  setState({
    page,
    step: Math.min(step, stepCount(page) - 1),
    details,
    kept,
    playing: false,
    notice: remark ? { kind: 'info', text: remark } : null,
  });
}

export function showPage(page: Page, step = 0, details?: Details, history?: 'push'): void {
  open(page, step, details);
  publish(history);
}

export const useDetails = (): Details => useLearn((state) => state.details);

export function setDetails(change: Details): void {
  setState({ details: { ...getState().details, ...change } });
  publish();
}

export function goToStep(step: number, playing = false): void {
  const last = stepCount(getState().page) - 1;
  setState({ step: Math.max(0, Math.min(last, step)), playing: playing && step < last });
  setDetails({ board: undefined });
}

export const stepBy = (count: number): void => goToStep(getState().step + count);

/** A clicker has no other keys, so it goes on past a lesson's ends. An embedded lesson stands alone. */
export function turnPage(by: 1 | -1): void {
  const { page, step } = getState();
  const leaves = page.kind === 'lesson' && !(step + by in page.stops) && !embedded;
  const index = leaves ? LESSONS.indexOf(page.lesson) + by : -1;
  if (index in LESSONS) {
    open(lessonPage(LESSONS[index]), by > 0 ? 0 : Infinity);
    writeLink(currentLink, 'push');
  } else stepBy(by);
}

export function togglePlaying(): void {
  const { playing, step, page } = getState();
  goToStep(!playing && step === stepCount(page) - 1 ? 0 : step, !playing);
}

const refuseLink = (message: string): void =>
  setState({
    playing: false,
    notice: { kind: 'error', text: `This link could not be opened. ${message}` },
  });

async function openTrace({ id = '', search, step }: Fields): Promise<void> {
  const link = location.hash;
  try {
    const [{ name, trace, check }] = (await loadTraces(id)).files;
    const index = unwrap(parseWith(countSchema('The search', 1, trace.roots.length), search ?? 1));
    const root = trace.roots[index - 1].node;
    if (!canStep(trace, root)) throw new Error(TOO_LARGE_TO_STEP);
    const story = tellTrace(trace, root, check.faults);
    const at = unwrap(parseWith(countSchema('The step', 0), step ?? 0));
    if (location.hash === link) showPage({ kind: 'trace', id, search: index, name, story }, at);
  } catch (error) {
    if (location.hash === link) refuseLink(causeOf(error));
  }
}

export function openLink({ page: name, query }: FollowedLink): void {
  const { kept } = getState();
  const fields = parseFields(query);
  if (name === 'trace') {
    void openTrace(fields);
    return;
  }
  const link = parsePage(name, fields, kept);
  const details = Object.fromEntries(DETAILS.map((name) => [name, fields[name]]));
  if (link.ok) open(link.value.page, link.value.step, details);
  else refuseLink(link.message);
  // Where the page did not come from the address, Share and a reload must still find it there.
  const { page } = getState();
  const remembered = link.ok
    ? page.kind === 'stepper' && page.stage === kept
    : page.kind !== 'index';
  if (remembered) publish();
  else notePlace('learn', currentLink);
}

export const pause = (): void => setState({ playing: false });

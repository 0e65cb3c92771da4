import { create } from 'zustand';
import { type Page, pageLink, parsePage, stepCount } from '../../../study/learn/pages';
import { parseFields } from '../../../study/notation/query';
import type { Stage } from '../../../study/learn/setup';
import {
  dropPendingAddress,
  pageInAddress,
  queryInAddress,
  screenInAddress,
  writeLink,
} from '../../storage/address';
import { notePlace } from '../../storage/whereabouts';
import type { Notice } from '../../ui/toolbar/NoticeBar';

interface LearnState {
  page: Page;
  step: number;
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
  playing: false,
  speed: 1,
  kept: null,
  bookmark: null,
  notice: null,
}));
const { getState, setState } = useLearn;

export const setNotice = (notice: Notice | null): void => setState({ notice });

function currentLink(): string {
  const { page, step } = getState();
  return pageLink(page, step);
}

function publish(): void {
  notePlace('learn', currentLink);
  writeLink(currentLink, 'replace');
}

function open(page: Page, step: number): void {
  const left = getState();
  if (left.page.kind === 'lesson') setState({ bookmark: { page: left.page, step: left.step } });
  const kept = page.kind === 'stepper' ? page.stage : left.kept;
  setState({ page, step: Math.min(step, stepCount(page) - 1), kept, playing: false, notice: null });
}

export function showPage(page: Page, step = 0): void {
  open(page, step);
  publish();
}

export function goToStep(step: number, playing = false): void {
  const last = stepCount(getState().page) - 1;
  setState({ step: Math.max(0, Math.min(last, step)), playing: playing && step < last });
  publish();
}

export const stepBy = (count: number): void => goToStep(getState().step + count);

export function togglePlaying(): void {
  const { playing, step, page } = getState();
  goToStep(!playing && step === stepCount(page) - 1 ? 0 : step, !playing);
}

function followAddress(): void {
  dropPendingAddress();
  if (screenInAddress() !== 'learn') return;
  const { kept } = getState();
  const link = parsePage(pageInAddress(), parseFields(queryInAddress()), kept);
  if (link.ok) open(link.value.page, link.value.step);
  else
    setState({
      playing: false,
      notice: { kind: 'error', text: `This link could not be opened. ${link.message}` },
    });
  // Where the page did not come from the address, Share and a reload must still find it there.
  const { page } = getState();
  const remembered = link.ok
    ? page.kind === 'stepper' && page.stage === kept
    : page.kind !== 'index';
  if (remembered) publish();
  else notePlace('learn', currentLink);
}

/** Opens the page in the address, and follows it. Returns the way to leave the screen. */
export function enterScreen(): () => void {
  followAddress();
  addEventListener('hashchange', followAddress);
  return () => {
    removeEventListener('hashchange', followAddress);
    dropPendingAddress();
    setState({ playing: false });
  };
}

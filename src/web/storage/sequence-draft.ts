// The user's own sequence, shared by all their tabs.
import { create } from 'zustand';
import type { Parsed } from '../../study/notation/parsed';
import {
  checkSequence,
  type Edit,
  EMPTY_SEQUENCE,
  makeSequenceText,
  parseSequenceText,
  type Sequence,
} from '../../study/sequence/sequence';
import { storageFault } from './app-status';

const KEY = 'plyscope.sequence';
const MOST_UNDOS = 100;

interface Draft {
  sequence: Sequence;
  /** Earlier states, the latest last. */
  past: Sequence[];
  /** Why changes are not being kept. */
  fault: string | null;
  /** Stored text that could not be read. Nothing is written over it until the user says so. */
  unreadable: string | null;
}

export const useDraft = create<Draft>(() => ({
  sequence: EMPTY_SEQUENCE,
  past: [],
  fault: null,
  unreadable: null,
}));
const { getState, setState } = useDraft;

const notKept = (error: unknown): string =>
  `${storageFault(error)}, so your sequence lasts only until this page closes. Save it as a file or a link.`;

/** The text box of the last edit. A run of typing in one box is undone as one. */
let typingIn: string | undefined;

function advance(sequence: Sequence, box?: string): void {
  const { past, sequence: before } = getState();
  const continues = box !== undefined && box === typingIn;
  typingIn = box;
  setState({ sequence, past: continues ? past : [...past, before].slice(-MOST_UNDOS) });
}

function load(): void {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return;
    const read = parseSequenceText(text);
    if (read.ok) advance(read.value, 'another tab');
    setState({
      unreadable: read.ok ? null : text,
      fault: read.ok
        ? null
        : `Your stored sequence could not be read. ${read.message} It has been left as it is, so changes are not kept.`,
    });
  } catch (error) {
    setState({ fault: notKept(error) });
  }
}

function store(): void {
  const { sequence, unreadable } = getState();
  if (unreadable !== null) return;
  try {
    localStorage.setItem(KEY, makeSequenceText(sequence));
    setState({ fault: null });
  } catch (error) {
    setState({ fault: notKept(error) });
  }
}

/** Refuses an edit whose result could not be read back. */
export function editDraft(edit: Edit, box?: string): Parsed<Sequence> {
  const edited = checkSequence(edit(getState().sequence));
  if (edited.ok) {
    advance(edited.value, box);
    store();
  }
  return edited;
}

export function undoEdit(): void {
  const { past } = getState();
  const sequence = past.at(-1);
  if (!sequence) return;
  typingIn = undefined;
  setState({ sequence, past: past.slice(0, -1) });
  store();
}

export function discardUnreadable(): void {
  setState({ unreadable: null });
  store();
}

load();
typingIn = undefined;
setState({ past: [] });
addEventListener('storage', ({ key }) => key === KEY && load());

// What the screen has open beside the draft. Somebody's sequence never replaces it unasked.
import { create } from 'zustand';
import { type Parsed, quote, refuse } from '../../../study/notation/parsed';
import {
  type Edit,
  makeSequenceText,
  parseSequenceText,
  type Sequence,
  SEQUENCE_LIMITS,
  sequenceTitle,
  TOO_LARGE,
} from '../../../study/sequence/sequence';
import { makeSequenceLink, parseSequenceLink } from '../../../study/sequence/sequence-link';
import type { FollowedLink } from '../../routing/address';
import { editDraft, useDraft } from '../../storage/sequence-draft';
import { play, stopPlaying } from '../../storage/sequence-playing';
import { saveFile } from '../../ui/save';
import type { Notice } from '../../routing/notice';
import { textOf } from '../../workers/file-text';
import { PACKER } from './packer';

const OWN_ROUTE = '#/sequence';

interface State {
  /** A sequence from a link or a file. */
  guest: Sequence | null;
  /** A link is being unpacked, and nothing is on show yet. */
  opening: boolean;
  notice: Notice | null;
  /** What the last edit did, for a screen reader. */
  announcement: string;
}

const CLOSED: State = { guest: null, opening: true, notice: null, announcement: '' };
export const useSequenceScreen = create<State>(() => CLOSED);
const { setState } = useSequenceScreen;
let guestRoute = OWN_ROUTE;

const complain = (text: string): void => setState({ notice: { kind: 'error', text } });

export function edit(change: Edit, { said = '', box }: { said?: string; box?: string }): boolean {
  const edited = editDraft(change, box);
  if (edited.ok) setState({ notice: null, announcement: said });
  else complain(`That change was not made. ${edited.message}`);
  return edited.ok;
}

export function showOwn(): void {
  location.hash = OWN_ROUTE;
}

export function present(sequence: Sequence, index: number): void {
  const home = useSequenceScreen.getState().guest ? guestRoute : OWN_ROUTE;
  play({ sequence, index, home }, 'push');
}

export function saveAsFile(sequence: Sequence): void {
  const words = sequenceTitle(sequence)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['sequence'];
  saveFile(`${words.join('-').slice(0, 60)}.json`, makeSequenceText(sequence), 'application/json');
}

async function readFile(file: File): Promise<Parsed<Sequence>> {
  if (file.size > SEQUENCE_LIMITS.bytes) return refuse(TOO_LARGE);
  const text = await textOf([file]).catch(() => refuse('The browser could not read it.'));
  return text.ok ? parseSequenceText(text.value) : text;
}

/** It opens as its link does, and so outlasts a reload, unless there is no draft to protect. */
export async function openFile(file: File): Promise<void> {
  const read = await readFile(file);
  if (!read.ok) {
    complain(`The file ${quote(file.name)} could not be opened. ${read.message}`);
    return;
  }
  const { title, views } = useDraft.getState().sequence;
  if (title === '' && views.length === 0) {
    if (edit(() => read.value, { said: `Opened ${file.name}.` })) showOwn();
  } else {
    setState({ notice: null });
    location.hash = await makeSequenceLink({ sequence: read.value, start: null }, PACKER);
  }
}

export async function openLink({ query }: FollowedLink): Promise<void> {
  stopPlaying();
  const { hash } = location;
  if (query === '') {
    setState({ guest: null, opening: false, notice: null });
    return;
  }
  const link = await parseSequenceLink(query, PACKER);
  const home = link.ok ? await makeSequenceLink({ ...link.value, start: null }, PACKER) : '';
  if (location.hash !== hash) return;
  if (!link.ok) {
    setState({ opening: false });
    complain(`This link could not be opened. ${link.message}`);
    return;
  }
  const { sequence, start, warning } = link.value;
  guestRoute = home;
  if (start !== null) play({ sequence, index: start, home });
  else {
    const notice: Notice | null = warning ? { kind: 'error', text: warning } : null;
    setState({ guest: sequence, opening: false, notice });
  }
}

export const closeScreen = (): void => setState(CLOSED);

import { Download, FolderOpen, Link, Play, Undo2 } from 'lucide-react';
import { useState } from 'react';
import {
  addViews,
  type Edit,
  type Sequence,
  sequenceTitle,
} from '../../../study/sequence/sequence';
import { describeView } from '../../../study/sequence/view-link';
import { useLinkedScreen } from '../../routing/address';
import { embedded } from '../../routing/embedding';
import { useOfflineNote } from '../../storage/app-status';
import { undoEdit, useDraft } from '../../storage/sequence-draft';
import { Button, FileButton } from '../../ui/buttons';
import { LabelledButton } from '../../ui/controls';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import { DraftEditor, DraftFault, DraftTitle } from './DraftEditor';
import { LinkDialog } from './LinkDialog';
import './sequence.css';
import {
  closeScreen,
  edit,
  openFile,
  openLink,
  present,
  saveAsFile,
  showOwn,
  useSequenceScreen,
} from './store';
import { ViewPicture } from './ViewPicture';

export default function SequenceScreen() {
  useLinkedScreen(openLink, closeScreen);
  const { guest, opening, notice, announcement } = useSequenceScreen();
  const draft = useDraft((state) => state.sequence);
  const offlineNote = useOfflineNote();
  if (opening) return null;

  return (
    <main
      className="sequence"
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer.files.item(0);
        if (!file) return;
        event.preventDefault();
        void openFile(file);
      }}
    >
      {guest ? <h2 className="sequence-title">{sequenceTitle(guest)}</h2> : <DraftTitle />}
      <Actions sequence={guest ?? draft} editable={!guest} />
      <NoticeBar notice={notice} onDismiss={() => useSequenceScreen.setState({ notice: null })} />
      {guest ? <GuestOffer guest={guest} /> : <DraftFault />}
      {guest ? <GuestViews guest={guest} /> : <DraftEditor />}
      <small>
        While presenting, PageDown and PageUp move between views. {offlineNote}{' '}
        <span role="status" className="sequence-announcement">
          {announcement}
        </span>
      </small>
    </main>
  );
}

function undo(): void {
  undoEdit();
  useSequenceScreen.setState({ notice: null, announcement: 'Undone.' });
}

function Actions({ sequence, editable }: { sequence: Sequence; editable: boolean }) {
  const canUndo = useDraft(({ past }) => past.length > 0);
  const [linking, setLinking] = useState(false);

  const empty = sequence.views.length === 0;

  return (
    <div className="row wraps">
      <LabelledButton
        icon={Play}
        label="Present"
        className="primary"
        disabled={empty}
        onClick={() => present(sequence, 0)}
      />
      <LabelledButton
        icon={Link}
        label="Save as link"
        disabled={empty}
        onClick={() => setLinking(true)}
      />
      <LabelledButton
        icon={Download}
        label="Save as file"
        disabled={empty}
        onClick={() => saveAsFile(sequence)}
      />
      <FileButton
        icon={FolderOpen}
        label="Open file"
        input={{ accept: '.json,application/json', multiple: false }}
        onFiles={([file]) => openFile(file)}
      />
      {editable && (
        <LabelledButton id="undo" icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
      )}

      {linking && <LinkDialog sequence={sequence} onClose={() => setLinking(false)} />}
    </div>
  );
}

/** A sequence from a link or a file is looked at and played, but not edited. */
function GuestOffer({ guest }: { guest: Sequence }) {
  const hasOwn = useDraft(({ sequence }) => sequence.views.length > 0 || sequence.title !== '');
  if (embedded) return null;
  const take = (change: Edit) => (): void => {
    if (edit(change, { said: 'Done. Undo brings back what you had.' })) showOwn();
  };

  return (
    <div className="row wraps sequence-offer">
      <p>This sequence came from a link or a file.{hasOwn && ' Your own is untouched.'}</p>
      <Button onClick={take(() => guest)}>{hasOwn ? 'Replace mine with it' : 'Edit a copy'}</Button>
      {hasOwn && (
        <>
          <Button onClick={take(addViews(guest.views))}>Add its views to mine</Button>
          <a href="#/sequence">Back to mine</a>
        </>
      )}
    </div>
  );
}

function GuestViews({ guest }: { guest: Sequence }) {
  if (guest.views.length === 0) return <p className="panel empty">This sequence has no views.</p>;
  return (
    <ol className="stack sequence-views" aria-label="Views">
      {guest.views.map(({ link, caption }, index) => (
        <li key={index} className="panel">
          <ViewPicture sequence={guest} index={index} />
          <div className="field view-fields">
            <p className="view-caption">{caption}</p>
            <a href={link}>{describeView(link)}</a>
          </div>
        </li>
      ))}
    </ol>
  );
}

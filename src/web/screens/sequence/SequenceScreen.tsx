import { useLayoutEffect } from 'react';
import { titleOf } from '../../../study/sequence/sequence';
import { useOfflineNote } from '../../storage/offline';
import { useDraft } from '../../storage/sequence/draft';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import { Actions } from './Actions';
import { DraftEditor, DraftFault, DraftTitle } from './DraftEditor';
import { GuestOffer, GuestViews } from './Guest';
import './sequence.css';
import { enterScreen, openFile, useSequenceScreen } from './store';

export default function SequenceScreen() {
  useLayoutEffect(enterScreen, []);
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
      {guest ? <h2 className="sequence-title">{titleOf(guest)}</h2> : <DraftTitle />}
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

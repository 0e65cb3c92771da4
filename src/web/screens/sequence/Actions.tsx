import { Download, FolderOpen, Link, Play, Undo2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Sequence } from '../../../study/sequence/sequence';
import { undoEdit, useDraft } from '../../storage/sequence/draft';
import { IconButton } from '../../ui/buttons';
import { LinkDialog } from './LinkDialog';
import { openFile, present, saveAsFile, useSequenceScreen } from './store';

const LABELLED = { labelled: true, className: 'keeps-label' };

function undo(): void {
  undoEdit();
  useSequenceScreen.setState({ notice: null, announcement: 'Undone.' });
}

export function Actions({ sequence, editable }: { sequence: Sequence; editable: boolean }) {
  const canUndo = useDraft(({ past }) => past.length > 0);
  const [linking, setLinking] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const empty = sequence.views.length === 0;

  return (
    <div className="row sequence-actions">
      <IconButton
        labelled
        icon={Play}
        label="Present"
        className="primary keeps-label"
        disabled={empty}
        onClick={() => present(sequence, 0)}
      />
      <IconButton
        {...LABELLED}
        icon={Link}
        label="Save as link"
        disabled={empty}
        onClick={() => setLinking(true)}
      />
      <IconButton
        {...LABELLED}
        icon={Download}
        label="Save as file"
        disabled={empty}
        onClick={() => saveAsFile(sequence)}
      />
      <IconButton
        {...LABELLED}
        icon={FolderOpen}
        label="Open file"
        onClick={() => chooser.current?.click()}
      />
      {editable && (
        <IconButton
          {...LABELLED}
          id="undo"
          icon={Undo2}
          label="Undo"
          disabled={!canUndo}
          onClick={undo}
        />
      )}
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={({ target }) => {
          const file = target.files?.item(0);
          if (file) void openFile(file);
          // The same file may be chosen again, once mended.
          target.value = '';
        }}
      />
      {linking && <LinkDialog sequence={sequence} onClose={() => setLinking(false)} />}
    </div>
  );
}

import { Plus } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { addViews } from '../../../study/sequence/edits';
import { SEQUENCE_LIMITS } from '../../../study/sequence/sequence';
import { parseViewLink } from '../../../study/sequence/view-link';
import { discardUnreadable, useDraft } from '../../storage/sequence/draft';
import { IconButton } from '../../ui/buttons';
import { saveFile } from '../../ui/save';
import { edit } from './store';
import { ViewRow } from './ViewRow';

export function DraftTitle() {
  const title = useDraft(({ sequence }) => sequence.title);
  return (
    <div className="field">
      <h2 className="muted">My sequence</h2>
      <input
        className="sequence-title"
        aria-label="Title"
        placeholder="Give it a title"
        maxLength={SEQUENCE_LIMITS.title}
        value={title}
        onChange={({ target }) =>
          edit((sequence) => ({ ...sequence, title: target.value }), { box: 'title' })
        }
      />
    </div>
  );
}

/** It stays for as long as changes are not being kept. */
export function DraftFault() {
  const { fault, unreadable } = useDraft();
  if (!fault) return null;
  return (
    <div className="notice error">
      <div>
        <p role="alert">{fault}</p>
        {unreadable !== null && (
          <>
            <button
              type="button"
              className="button"
              onClick={() => saveFile('stored-sequence.json', unreadable, 'application/json')}
            >
              Save what is stored
            </button>
            <button type="button" className="button" onClick={discardUnreadable}>
              Discard it
            </button>
          </>
        )}
      </div>
    </div>
  );
}

export function DraftEditor() {
  const sequence = useDraft((draft) => draft.sequence);
  return (
    <>
      {sequence.views.length === 0 ? (
        <HowToStart />
      ) : (
        <ol className="sequence-views" aria-label="Views">
          {sequence.views.map((_, index) => (
            <ViewRow key={index} sequence={sequence} index={index} />
          ))}
        </ol>
      )}
      <AddByLink />
    </>
  );
}

function HowToStart() {
  return (
    <div className="panel sequence-start">
      <h3>Collect views, and play them like slides</h3>
      <ol>
        <li>
          Set up what you want to show, in <a href="#/analyse">Analyse</a> or on any other screen.
        </li>
        <li>
          Press <b>Share</b>, write a caption, and press <b>Add to my sequence</b>.
        </li>
        <li>Come back here to put the views in order, present them, or save them.</li>
      </ol>
    </div>
  );
}

function AddByLink() {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState('');
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    const link = parseViewLink(text);
    setRefusal(link.ok ? '' : link.message);
    if (!link.ok) return;
    const view = { link: link.value, caption: '', stepThrough: false };
    if (edit(addViews([view]), { said: 'View added.' })) setText('');
  };

  return (
    <form className="field" onSubmit={add}>
      <div className="row">
        <input
          aria-label="Link to add"
          placeholder="Paste the link to a view"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <IconButton
          labelled
          type="submit"
          icon={Plus}
          label="Add"
          className="keeps-label"
          disabled={text.trim() === ''}
        />
      </div>
      {refusal && (
        <p role="alert" className="problem">
          {refusal}
        </p>
      )}
    </form>
  );
}

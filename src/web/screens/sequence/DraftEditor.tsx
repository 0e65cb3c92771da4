import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  addViews,
  changeView,
  moveView,
  removeView,
  type Sequence,
  SEQUENCE_LIMITS,
  newView,
} from '../../../study/sequence/sequence';
import { describeView, parseViewLink } from '../../../study/sequence/view-link';
import { discardUnreadable, useDraft } from '../../storage/sequence-draft';
import { Button, IconButton } from '../../ui/buttons';
import { Checkbox, LabelledButton, Problem } from '../../ui/controls';
import { saveFile } from '../../ui/save';
import { edit } from './store';
import { ViewPicture } from './ViewPicture';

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
            <Button
              onClick={() => saveFile('stored-sequence.json', unreadable, 'application/json')}
            >
              Save what is stored
            </Button>
            <Button onClick={discardUnreadable}>Discard it</Button>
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
        <ol className="stack sequence-views" aria-label="Views">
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
      <ol className="stack">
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
    const view = newView(link.value, '');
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
        <LabelledButton type="submit" icon={Plus} label="Add" disabled={text.trim() === ''} />
      </div>
      <Problem>{refusal}</Problem>
    </form>
  );
}

const MOVES = [
  { way: 'up', by: -1, icon: ArrowUp },
  { way: 'down', by: 1, icon: ArrowDown },
];

function ViewRow({ sequence, index }: { sequence: Sequence; index: number }) {
  const { link, caption, stepThrough } = sequence.views[index];
  const name = `view ${index + 1}`;

  // Focus follows the view, so that a key can be pressed again.
  const move = (way: string, to: number): void => {
    if (!(to in sequence.views)) return;
    edit(moveView(index, to), { said: `Moved to place ${to + 1}.` });
    document.getElementById(`move-${way}-${to}`)?.focus();
  };
  const remove = (): void => {
    flushSync(() => edit(removeView(index), { said: `Removed ${name}.` }));
    if (index === sequence.views.length - 1) document.getElementById('undo')?.focus();
  };

  return (
    <li className="panel">
      <ViewPicture sequence={sequence} index={index} />
      <div className="field view-fields">
        <input
          className="view-caption"
          aria-label={`Caption of ${name}`}
          placeholder="Caption"
          maxLength={SEQUENCE_LIMITS.caption}
          value={caption}
          onChange={({ target }) =>
            edit(changeView(index, { caption: target.value }), { box: name })
          }
        />
        <LinkBox link={link} index={index} />
        <div className="row wraps">
          <a href={link} title="Open this view">
            {describeView(link)}
          </a>
          {(link.startsWith('#/learn') || stepThrough) && (
            <Checkbox
              className="row"
              title="PageDown goes through the view's own steps, and then on"
              on={stepThrough}
              onChange={(on) => edit(changeView(index, { stepThrough: on }), {})}
            >
              Step through it first
            </Checkbox>
          )}
        </div>
      </div>
      <div className="field">
        {MOVES.map(({ way, by, icon }) => (
          <IconButton
            key={way}
            id={`move-${way}-${index}`}
            icon={icon}
            label={`Move ${name} ${way}`}
            aria-disabled={!(index + by in sequence.views)}
            onClick={() => move(way, index + by)}
          />
        ))}
        <IconButton icon={Trash2} label={`Remove ${name}`} onClick={remove} />
      </div>
    </li>
  );
}

/** Takes a new link on Enter or on leaving the box. Esc brings back the old one. */
function LinkBox({ link, index }: { link: string; index: number }) {
  // The row may come to hold another view, which what was typed is not meant for.
  const [typed, setTyped] = useState<{ over: string; text: string; refusal: string } | null>(null);
  const { text, refusal } = typed?.over === link ? typed : { text: link, refusal: '' };
  const revert = (): void => setTyped(null);
  const replace = (): void => {
    const read = parseViewLink(text);
    if (text === link || (read.ok && read.value === link)) revert();
    else if (!read.ok)
      setTyped({ over: link, text, refusal: `${read.message} The view keeps its link.` });
    else if (edit(changeView(index, { link: read.value }), { said: 'Link replaced.' })) revert();
  };

  return (
    <>
      <input
        className="view-link"
        aria-label={`Link of view ${index + 1}`}
        aria-invalid={refusal !== ''}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setTyped({ over: link, text: target.value, refusal: '' })}
        onFocus={({ target }) => target.select()}
        onBlur={replace}
        onKeyDown={({ key }) => {
          if (key === 'Enter') replace();
          if (key === 'Escape') revert();
        }}
      />
      <Problem>{refusal}</Problem>
    </>
  );
}

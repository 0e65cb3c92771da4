import { Code, Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type SyntheticEvent, useState } from 'react';
import { create } from 'zustand';
import { makeEmbedHtml } from '../../study/sequence/embed';
import { addViews, newView, SEQUENCE_LIMITS } from '../../study/sequence/sequence';
import { describeView } from '../../study/sequence/view-link';
import { editDraft, useDraft } from '../storage/sequence-draft';
import { LabelledButton, Problem } from '../ui/controls';
import { CopyBox } from '../ui/CopyBox';

/** What else can be done with the link to a view. */
export default function ShareOptions({ url }: { url: string }) {
  // Until a screen has written its address, the app's own leads to Analyse.
  const link = new URL(url).hash.replace(/^#?\/?/, '#/').replace(/^#\/(?=\?|$)/, '#/analyse');
  const [embedding, setEmbedding] = useState(false);
  return (
    <>
      {embedding ? (
        <CopyBox
          label="HTML to embed this view"
          text={makeEmbedHtml(url, `Plyscope: ${describeView(link)}`)}
          rows={4}
          note="Paste it into a course page."
        />
      ) : (
        <LabelledButton
          icon={Code}
          label="Embed"
          className="share-embed"
          onClick={() => setEmbedding(true)}
        />
      )}
      <AddToSequence link={link} />
    </>
  );
}

/** It outlasts the flyout, which any click outside closes. */
const useCaption = create(() => '');
const setCaption = (caption: string): void => useCaption.setState(caption, true);

function AddToSequence({ link }: { link: string }) {
  const count = useDraft((draft) => draft.sequence.views.length);
  const fault = useDraft((draft) => draft.fault);
  const caption = useCaption();
  const [outcome, setOutcome] = useState({ added: '', refusal: '' });

  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    const edited = editDraft(addViews([newView(link, caption.trim())]));
    if (edited.ok) {
      setOutcome({ added: `Added as view ${edited.value.views.length}.`, refusal: '' });
      setCaption('');
    } else setOutcome({ added: '', refusal: `This view was not added. ${edited.message}` });
  };

  return (
    <form className="stack share-sequence" onSubmit={add}>
      <label className="field">
        <b>Caption</b>
        <input
          value={caption}
          maxLength={SEQUENCE_LIMITS.caption}
          placeholder="What should the class notice here?"
          onChange={({ target }) => setCaption(target.value)}
        />
      </label>
      <div className="row">
        <LabelledButton type="submit" icon={Plus} label="Add to my sequence" />
        <Popover.Close asChild>
          <a href="#/sequence">My sequence ({count})</a>
        </Popover.Close>
      </div>
      <small role="status">
        {outcome.added || 'A sequence plays views in order, like slides.'}
      </small>
      <Problem>{outcome.refusal || (outcome.added && fault)}</Problem>
    </form>
  );
}

// A sequence from a link or a file, which is looked at and played, but not edited.
import { addViews, type Edit } from '../../../study/sequence/edits';
import type { Sequence } from '../../../study/sequence/sequence';
import { describeView } from '../../../study/sequence/view-link';
import { embedded } from '../../storage/embedding';
import { useDraft } from '../../storage/sequence/draft';
import { edit, showOwn } from './store';
import { ViewPicture } from './ViewPicture';

export function GuestOffer({ guest }: { guest: Sequence }) {
  const hasOwn = useDraft(({ sequence }) => sequence.views.length > 0 || sequence.title !== '');
  if (embedded) return null;
  const take = (change: Edit) => (): void => {
    if (edit(change, { said: 'Done. Undo brings back what you had.' })) showOwn();
  };

  return (
    <div className="row sequence-offer">
      <p>This sequence came from a link or a file.{hasOwn && ' Your own is untouched.'}</p>
      <button type="button" className="button" onClick={take(() => guest)}>
        {hasOwn ? 'Replace mine with it' : 'Edit a copy'}
      </button>
      {hasOwn && (
        <>
          <button type="button" className="button" onClick={take(addViews(guest.views))}>
            Add its views to mine
          </button>
          <a href="#/sequence">Back to mine</a>
        </>
      )}
    </div>
  );
}

export function GuestViews({ guest }: { guest: Sequence }) {
  if (guest.views.length === 0) return <p className="panel empty">This sequence has no views.</p>;
  return (
    <ol className="sequence-views" aria-label="Views">
      {guest.views.map(({ link, caption }, index) => (
        <li key={index} className="panel">
          <ViewPicture sequence={guest} index={index} />
          <div className="view-fields">
            <p className="view-caption">{caption}</p>
            <a href={link}>{describeView(link)}</a>
          </div>
        </li>
      ))}
    </ol>
  );
}

import { Network, Play } from 'lucide-react';
import { memo } from 'react';
import type { Sequence } from '../../../study/sequence/sequence';
import { fenOfView } from '../../../study/sequence/view-link';
import { Diagram } from '../../ui/board/Diagram';
import { present } from './store';

const Thumbnail = memo(function Thumbnail({ link }: { link: string }) {
  const fen = fenOfView(link);
  return fen ? <Diagram fen={fen} flipped={false} /> : <Network size={32} strokeWidth={1.25} />;
});

/** A view's number and its position. A click presents from there. */
export function ViewPicture({ sequence, index }: { sequence: Sequence; index: number }) {
  const label = `Present from view ${index + 1}`;
  return (
    <div className="view-picture">
      <button
        type="button"
        aria-label={label}
        title={label}
        onClick={() => present(sequence, index)}
      >
        {index + 1}
        <Play size={14} aria-hidden />
      </button>
      <div aria-hidden>
        <Thumbnail link={sequence.views[index].link} />
      </div>
    </div>
  );
}

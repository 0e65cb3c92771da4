import { useEffect, useState } from 'react';
import { makeCountText } from '../../../study/notation/numbers';
import { makeEmbedHtml } from '../../../study/sequence/embed';
import { type Sequence, sequenceTitle } from '../../../study/sequence/sequence';
import { makeSequenceLink } from '../../../study/sequence/sequence-link';
import { describeView } from '../../../study/sequence/view-link';
import { fullAddress } from '../../routing/embedding';
import { Checkbox, Select } from '../../ui/controls';
import { CopyBox } from '../../ui/CopyBox';
import { Dialog } from '../../ui/overlays';
import { PACKER } from './packer';

/** Mail and chat programs tend to cut a link that is longer. */
const SAFE_LENGTH = 2000;

export function LinkDialog({ sequence, onClose }: { sequence: Sequence; onClose: () => void }) {
  const [start, setStart] = useState<number>();
  const [embedding, setEmbedding] = useState(false);
  const [url, setUrl] = useState('');
  useEffect(() => {
    let wanted = true;
    void makeSequenceLink({ sequence, start: start ?? null }, PACKER).then((route) => {
      if (wanted) setUrl(fullAddress(route));
    });
    return () => {
      wanted = false;
    };
  }, [sequence, start]);

  const describeStart = (index?: number): string => {
    if (index === undefined) return 'The list of views';
    const { caption, link } = sequence.views[index];
    return `View ${index + 1}: ${(caption || describeView(link)).slice(0, 60)}`;
  };
  const note =
    url.length > SAFE_LENGTH && !embedding
      ? `At ${makeCountText(url.length)} characters, some programs may cut it short. A file is safer.`
      : 'It holds the whole sequence as it is now; later changes need a new link.';

  return (
    <Dialog title="Save as link" onClose={onClose}>
      <div className="sequence-link">
        <label className="field">
          <b>Opens on</b>
          <Select
            value={start}
            values={[undefined, ...sequence.views.keys()]}
            text={describeStart}
            onChange={setStart}
          />
        </label>
        <Checkbox className="row" on={embedding} onChange={setEmbedding}>
          As HTML, to embed in a course page
        </Checkbox>
        {url && (
          <CopyBox
            label="Link to this sequence"
            text={embedding ? makeEmbedHtml(url, sequenceTitle(sequence)) : url}
            rows={5}
            note={note}
          />
        )}
      </div>
    </Dialog>
  );
}

import { EXAMPLES } from '../../../study/jobs/examples';
import { Diagram } from '../../ui/board/Diagram';
import { Dialog } from '../../ui/Dialog';
import { loadExample } from './state/actions';

export function ExampleGallery({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Examples" onClose={onClose}>
      <ul className="gallery">
        {EXAMPLES.map((example) => (
          <li key={example.id}>
            <Diagram fen={example.fen} flipped={false} />
            <div>
              <button type="button" onClick={() => loadExample(example)}>
                {example.title}
              </button>
              <p>{example.watch}</p>
              <small>
                {example.name}. {example.source}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

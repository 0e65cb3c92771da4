import { EXAMPLES } from '../../../study/views/examples';
import { Gallery } from '../../ui/Gallery';
import { loadExample } from './state/actions';

const CARDS = EXAMPLES.map((example) => ({
  title: example.title,
  fen: example.fen,
  text: example.watch,
  source: `${example.name}. ${example.source}`,
  open: () => loadExample(example),
}));

export function ExampleGallery({ onClose }: { onClose: () => void }) {
  return <Gallery title="Examples" cards={CARDS} onClose={onClose} />;
}

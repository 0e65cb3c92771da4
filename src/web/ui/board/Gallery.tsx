import { Dialog } from '../overlays';
import { Diagram } from './Diagram';
import './gallery.css';

interface Card {
  title: string;
  fen: string;
  text: string;
  source: string;
  open: () => void;
}

interface Props {
  title: string;
  cards: Card[];
  onClose: () => void;
}

export default function Gallery({ title, cards, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <ul className="gallery">
        {cards.map((card) => (
          <li key={card.title}>
            <Diagram fen={card.fen} flipped={false} />
            <div>
              <button type="button" onClick={card.open}>
                {card.title}
              </button>
              <p>{card.text}</p>
              <small>{card.source}</small>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

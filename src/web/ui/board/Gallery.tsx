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

export function Gallery({
  title,
  cards,
  onClose,
}: {
  title: string;
  cards: Card[];
  onClose: () => void;
}) {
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

import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from './Dialog';
import { IconButton } from './IconButton';

interface Props {
  label: string;
  labelled?: boolean;
  disabled: boolean;
  /** Says what will be lost. */
  loss: string;
  onDelete: () => Promise<unknown>;
  /** Further buttons, such as one that saves a copy. */
  children?: ReactNode;
}

/** Asks before it deletes. */
export function DeleteButton({ loss, onDelete, children, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <IconButton icon={Trash2} {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={`${button.label}?`} onClose={close}>
          <div className="question">
            <p>{loss}</p>
            <div className="row">
              <button type="button" className="button" onClick={close}>
                Cancel
              </button>
              {children}
              <button
                type="button"
                className="button primary"
                onClick={() => void onDelete().then(close)}
              >
                Delete
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

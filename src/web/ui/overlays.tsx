// What opens over the page: dialogs and flyouts.
import { Trash2, X } from 'lucide-react';
import { Slot } from 'radix-ui';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Button, IconButton } from './buttons';
import type { PanelLook } from './FlyoutPanel';
import { onDemand } from './scheduling';

interface DialogProps {
  title: string;
  /** A stray click outside does not close it. Nor does one close any dialog that was typed in. */
  holdsWork?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, holdsWork = false, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const typedIn = useRef(false);
  const titleId = useId();
  useEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    if (!dialog?.open) dialog?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      className="dialog"
      aria-labelledby={titleId}
      onClose={onClose}
      onInput={() => (typedIn.current = true)}
      onMouseDown={({ target, currentTarget }) => {
        if (target === currentTarget && !holdsWork && !typedIn.current) onClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div className="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
    </dialog>
  );
}

interface DeleteProps {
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
export function DeleteButton({ loss, onDelete, children, ...button }: DeleteProps) {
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
              <Button onClick={close}>Cancel</Button>
              {children}
              <Button className="button primary" onClick={() => void onDelete().then(close)}>
                Delete
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

const FlyoutPanel = onDemand(() => import('./FlyoutPanel'));

interface FlyoutProps extends PanelLook {
  /** The button that opens it. */
  opener: ReactNode;
  onOpenChange?: (open: boolean) => void;
}

/** A small panel under a button. */
export function Flyout({ opener, onOpenChange, ...look }: FlyoutProps) {
  const [button, setButton] = useState<HTMLElement | null>(null);
  const show = (under: HTMLElement | null): void => {
    setButton(under);
    onOpenChange?.(under !== null);
  };
  return (
    <>
      <Slot.Root
        aria-haspopup="dialog"
        aria-expanded={button !== null}
        onClick={({ currentTarget }) => show(button ? null : currentTarget)}
      >
        {opener}
      </Slot.Root>
      {button && <FlyoutPanel {...look} button={button} onClose={() => show(null)} />}
    </>
  );
}

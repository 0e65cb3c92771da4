import { X } from 'lucide-react';
import type { Notice } from '../../routing/notice';
import { Button, IconButton } from '../buttons';

/** A message that ends in an engine's own lines gets the advice on a line of its own. */
export const withAdvice = (message: string, advice: string): string =>
  [message, advice].join(message.includes('\n') ? '\n' : ' ');

export function NoticeBar({ notice, onDismiss }: { notice: Notice | null; onDismiss: () => void }) {
  if (!notice) return null;
  return (
    <div className={`notice ${notice.kind}`}>
      <div>
        <p key={notice.text} role={notice.kind === 'error' ? 'alert' : 'status'}>
          {notice.text}
        </p>
        {notice.actions?.map(({ label, run }) => (
          <Button key={label} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

import { X } from 'lucide-react';
import { IconButton } from '../IconButton';

export interface Notice {
  kind: 'error' | 'info';
  text: string;
}

export function NoticeBar({ notice, onDismiss }: { notice: Notice | null; onDismiss: () => void }) {
  if (!notice) return null;
  return (
    <div className={`notice ${notice.kind}`}>
      <p key={notice.text} role={notice.kind === 'error' ? 'alert' : 'status'}>
        {notice.text}
      </p>
      <IconButton icon={X} label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

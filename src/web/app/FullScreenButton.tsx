import { Maximize, Minimize } from 'lucide-react';
import { togglePresenting, usePresenting } from '../storage/presenting';
import { IconButton } from '../ui/buttons';

export function FullScreenButton({ className }: { className?: string }) {
  const presenting = usePresenting();
  return (
    <IconButton
      icon={presenting ? Minimize : Maximize}
      label={presenting ? 'Leave full screen' : 'Full screen'}
      className={className}
      onClick={togglePresenting}
    />
  );
}

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { IconButton } from '../../../ui/IconButton';
import type { Direction } from './walk';

const WALKS = [
  ['ArrowUp', ArrowUp, 'Parent node'],
  ['ArrowLeft', ArrowLeft, 'Node searched before'],
  ['ArrowRight', ArrowRight, 'Node searched after'],
  ['ArrowDown', ArrowDown, 'Deciding move'],
] as const;

export function WalkButtons({
  can,
  onWalk,
}: {
  can: (direction: Direction) => boolean;
  onWalk: (direction: Direction) => void;
}) {
  return WALKS.map(([direction, icon, label]) => (
    <IconButton
      key={direction}
      icon={icon}
      label={label}
      disabled={!can(direction)}
      onClick={() => onWalk(direction)}
    />
  ));
}

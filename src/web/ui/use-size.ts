import { useLayoutEffect, useState } from 'react';
import type { Size } from '../../study/figures/Frame';

type Frame = HTMLDivElement | null;

/** A ref, the size of its element (zero until it has been laid out), and that element. */
export function useSize(): [(frame: Frame) => void, Size, Frame] {
  // State, because a panel that failed and is tried again has a new element.
  const [frame, setFrame] = useState<Frame>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) });
    });
    if (frame) observer.observe(frame);
    return () => observer.disconnect();
  }, [frame]);
  return [setFrame, size, frame];
}

import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { titleOf } from '../../../study/sequence/sequence';
import { leaveShow, type Show, stopPlaying, usePlaying } from '../../storage/sequence/playing';
import { useStepsLeft } from '../../storage/steps-left';
import { IconButton } from '../../ui/buttons';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import { FullScreenButton } from '../FullScreenButton';
import './caption-bar.css';
import { advance, listenToClicker } from './clicker';

/** Past this many characters a caption is set smaller, to stay within two lines or so. */
const LONG_CAPTION = 140;

/** Tells the screens how much room the bar takes. */
function reserveRoom(bar: HTMLElement): () => void {
  const root = document.documentElement;
  const measure = (): void => root.style.setProperty('--caption-height', `${bar.offsetHeight}px`);
  const observer = new ResizeObserver(measure);
  observer.observe(bar);
  root.toggleAttribute('data-captioned', true);
  return () => {
    observer.disconnect();
    root.style.removeProperty('--caption-height');
    root.toggleAttribute('data-captioned', false);
  };
}

export default function CaptionBar() {
  const show = usePlaying((state) => state.show);
  useLayoutEffect(() => {
    if (!show) stopPlaying();
  }, [show]);
  return show && <Bar show={show} />;
}

function Bar({ show: { sequence, index } }: { show: Show }) {
  useLayoutEffect(listenToClicker, []);
  const fault = usePlaying((state) => state.fault);
  const { before, after } = useStepsLeft();
  const { caption, stepThrough } = sequence.views[index];
  const count = sequence.views.length;

  return (
    <section ref={reserveRoom} className="caption-bar" aria-label="Sequence">
      <p role="status" aria-label="Caption" data-long={caption.length > LONG_CAPTION || undefined}>
        {caption.trim() || <span className="muted">{titleOf(sequence)}</span>}
      </p>
      <div className="caption-controls">
        <IconButton
          icon={ChevronLeft}
          label="Previous view"
          title="Previous view (PageUp)"
          aria-disabled={index === 0 && !(stepThrough && before > 0)}
          onClick={() => advance(-1)}
        />
        <span className="caption-count" aria-live="polite">
          {index + 1} / {count}
        </span>
        <IconButton
          icon={ChevronRight}
          label="Next view"
          title="Next view (PageDown)"
          aria-disabled={index === count - 1 && !(stepThrough && after > 0)}
          onClick={() => advance(1)}
        />
        <FullScreenButton />
        <IconButton icon={X} label="Leave the sequence" onClick={leaveShow} />
      </div>
      <NoticeBar
        notice={fault ? { kind: 'error', text: fault } : null}
        onDismiss={() => usePlaying.setState({ fault: null })}
      />
    </section>
  );
}

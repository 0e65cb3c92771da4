// The caption of a sequence that is playing, and the clicker's keys that turn its views.
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { sequenceTitle } from '../../study/sequence/sequence';
import { useStepsLeft } from '../storage/app-status';
import {
  leaveShow,
  type Show,
  stopPlaying,
  turnView,
  usePlaying,
} from '../storage/sequence-playing';
import { IconButton } from '../ui/buttons';
import { FullScreenButton } from '../ui/presenting';
import { NoticeBar } from '../ui/toolbar/NoticeBar';
import './caption-bar.css';

const keyFor = (by: 1 | -1): string => (by === 1 ? 'PageDown' : 'PageUp');

let passedOn: KeyboardEvent | null = null;

/** Sent from the body, as a screen's keys give way to a text box. True if the screen took it. */
function stepWithinView(by: 1 | -1): boolean {
  const { show } = usePlaying.getState();
  const left = useStepsLeft.getState()[by === 1 ? 'after' : 'before'];
  if (!show?.sequence.views[show.index].stepThrough || left === 0) return false;
  passedOn = new KeyboardEvent('keydown', { key: keyFor(by), bubbles: true, cancelable: true });
  return !document.body.dispatchEvent(passedOn);
}

function advance(by: 1 | -1): void {
  if (!stepWithinView(by)) turnView(by);
}

function onKeyDown(event: KeyboardEvent): void {
  const by = ([1, -1] as const).find((direction) => keyFor(direction) === event.key);
  if (!by || event === passedOn || event.ctrlKey || event.metaKey || event.altKey) return;
  // In a modal dialog these keys scroll.
  if (document.querySelector('dialog[open]')) return;
  event.preventDefault();
  event.stopPropagation();
  advance(by);
}

/** Takes the keys before any screen can. Returns the way to stop. */
function listenToClicker(): () => void {
  addEventListener('keydown', onKeyDown, true);
  return () => removeEventListener('keydown', onKeyDown, true);
}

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
    <section ref={reserveRoom} className="row caption-bar" aria-label="Sequence">
      <p role="status" aria-label="Caption" data-long={caption.length > LONG_CAPTION || undefined}>
        {caption.trim() || <span className="muted">{sequenceTitle(sequence)}</span>}
      </p>
      <div className="caption-controls">
        <IconButton
          icon={ChevronLeft}
          label="Previous view"
          title="Previous view (PageUp)"
          aria-disabled={index === 0 && !(stepThrough && before > 0)}
          onClick={() => advance(-1)}
        />
        <span className="muted caption-count" aria-live="polite">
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

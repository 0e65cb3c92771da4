// What the charts of a running search share: axes of depth and effort, and ways to choose on them.
import type { ComponentProps } from 'react';
import { DEPTH_TITLE, logAxis, type LogScale, slotAxis, type SlotScale } from '../figures/axes';
import type { FrameLayout } from '../figures/Frame';

/** With no limit the axis grows four depths at a time, so that lines seldom shift. */
export const depthAxis = (reached: number, limit = Infinity) =>
  slotAxis(DEPTH_TITLE, 1, Math.min(limit, Math.max(12, 4 * Math.ceil(reached / 4))));

const EFFORT_TITLES = {
  nodes: 'Nodes, probes included (log scale)',
  ms: 'Own computing time, ms (log scale)',
};
export type EffortUnit = keyof typeof EFFORT_TITLES;

export const effortAxis = (unit: EffortUnit, first: number, reached: number, limit?: number) =>
  logAxis(EFFORT_TITLES[unit], first, reached, limit);

interface ColumnProps extends Omit<ComponentProps<'rect'>, 'slot'> {
  frame: FrameLayout<SlotScale>;
  slot: number;
  selected?: boolean;
}

/** A slot's whole height, to point at and choose. A saved picture keeps only the selected one. */
export const Column = ({ frame: { x, top, foot }, slot, selected, ...rest }: ColumnProps) => (
  <rect
    className={selected ? 'column selected' : 'column'}
    data-control={selected ? undefined : ''}
    x={x(slot) - x.step / 2}
    y={top}
    width={x.step}
    height={Math.max(0, foot - top)}
    {...rest}
  />
);

export interface DepthChoice {
  depthLimit?: number;
  selectedDepth?: number;
  onSelect: (depth: number, move?: string) => void;
}

interface DepthColumnsProps extends DepthChoice {
  frame: FrameLayout<SlotScale>;
  /** What is said of each completed depth. */
  tips: { depth: number; text: string }[];
}

/** They reach down over the depths' numbers. */
export const DepthColumns = ({ frame, tips, selectedDepth, onSelect }: DepthColumnsProps) =>
  tips.map(({ depth, text }) => (
    <Column
      key={depth}
      frame={{ ...frame, top: 0, foot: frame.foot + 17 }}
      slot={depth}
      selected={depth === selectedDepth}
      onClick={() => onSelect(depth)}
    >
      <title>{text}</title>
    </Column>
  ));

/** This layer has no types for the DOM. */
interface Placed {
  getBoundingClientRect(): { left: number };
}

interface CursorProps {
  frame: FrameLayout<LogScale>;
  /** The effort at which the view is held. */
  at: number | undefined;
  onChoose: ((effort: number) => void) | undefined;
}

/** Marks the moment on show, and lets a click choose another. */
export const EffortCursor = ({ frame: { x, left, right, foot }, at, onChoose }: CursorProps) => (
  <>
    {at !== undefined && <line className="cursor" x1={x(at)} x2={x(at)} y2={foot} />}
    {onChoose && (
      <rect
        data-control
        className="pad"
        x={left}
        width={Math.max(0, right - left)}
        height={Math.max(0, foot)}
        onClick={({ clientX, currentTarget }) =>
          onChoose(
            x.invert(
              left + clientX - (currentTarget as unknown as Placed).getBoundingClientRect().left,
            ),
          )
        }
      />
    )}
  </>
);

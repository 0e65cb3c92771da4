// What a search held best as it went on, by depth or by step.
import { memo, type ReactNode, useMemo } from 'react';
import {
  makeCountText,
  makeDurationText,
  makeShortCountText,
} from '../../../../study/notation/numbers';
import { makeScoreText, type Score } from '../../../../study/notation/score';
import type { SearchedPosition } from '../../../../study/views/searched-position';
import { MoveLine } from '../../../ui/moves';
import { Swatch, TableHead } from '../../../ui/parts';
import { preview, select } from '../state/actions';
import { useAnalyse } from '../state/store';

interface TableProps {
  name: string;
  /** The headings of a row's `at`, and of its move or line. */
  columns: [string, string];
  children: ReactNode;
}

export function ProgressTable({ name, columns: [at, leader], children }: TableProps) {
  return (
    <div className="scroller">
      <table className="table depths" aria-label={name}>
        <TableHead columns={[at, 'Score', leader, 'Nodes', 'Time']} />
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface RowProps {
  /** The depth or step, at which a click holds the view. */
  at: number;
  score: Score | null;
  nodes: number;
  ms: number;
  colour: string;
  /** The best line from `position`, or just the leading move's name. */
  leader: string[] | string;
  position: SearchedPosition;
}

export const ProgressRow = memo(function ProgressRow(props: RowProps) {
  const { at, score, nodes, ms, colour, leader, position } = props;
  const selected = useAnalyse(({ view }) => view.selection?.depth === at);
  return (
    <tr
      aria-current={selected || undefined}
      onClick={({ target }) => {
        const onMove = target instanceof Element && target.matches('.move-line button');
        if (!onMove) select(selected ? null : { depth: at, line: [] });
      }}
    >
      <td>
        <button type="button" aria-pressed={selected}>
          {at}
        </button>
      </td>
      <td>{score && makeScoreText(score)}</td>
      <td>
        {typeof leader === 'string' ? (
          <>
            <Swatch colour={colour} /> {leader}
          </>
        ) : (
          <span className="best-line">
            <Swatch colour={colour} />
            <SearchLine position={position} at={at} line={leader} brief />
          </span>
        )}
      </td>
      <td title={`${makeCountText(nodes)} nodes since the search began`}>
        {makeShortCountText(nodes)}
      </td>
      <td>{makeDurationText(ms)}</td>
    </tr>
  );
});

/** More than a row can show. The whole line is in the summary when its depth is chosen. */
const BRIEF_MOVES = 8;

interface LineProps {
  position: SearchedPosition;
  at: number;
  line: string[];
  brief?: boolean;
}

/** A line found at a depth or step. Its moves are previewed on the board, and chosen in the tree. */
export function SearchLine({ position, at, line, brief = false }: LineProps) {
  const steps = useMemo(
    () => position.steps(brief ? line.slice(0, BRIEF_MOVES) : line),
    [position, line, brief],
  );
  const current = useAnalyse(({ view: { selection } }) =>
    selection?.depth === at && selection.line.every((move, i) => move === line[i])
      ? selection.line.length - 1
      : -1,
  );
  const choose = (index: number): void => select({ depth: at, line: line.slice(0, index + 1) });
  return (
    <MoveLine
      steps={steps}
      current={current}
      tabbable={!brief}
      onChoose={choose}
      onPreview={preview}
    />
  );
}

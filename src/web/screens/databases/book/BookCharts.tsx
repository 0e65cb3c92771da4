import { useMemo } from 'react';
import { branchesOf, widthsOf } from '../../../../study/books/book-moves';
import { type Plot, seriesColour, tableOf } from '../../../../study/figures/plot';
import { SeriesChart } from '../../../../study/figures/SeriesChart';
import { makeCountText } from '../../../../study/notation/quantities';
import { BookTree } from '../../../charts/BookTree';
import { ChartPanel } from '../../../ui/ChartPanel';
import type { KeptBook } from './books';

interface Props {
  /** The first position. Only books that share it are compared. */
  fen: string;
  kept?: KeptBook;
  books: Partial<Record<string, KeptBook>> | null;
  line: string[];
  onPick: (line: string[]) => void;
}

export function BookCharts({ fen, kept, books, line, onPick }: Props) {
  const branches = useMemo(() => (kept ? branchesOf(kept.book.graph.root) : []), [kept]);
  const plot = useMemo((): Plot => {
    const all = Object.values(books ?? {}).flatMap((own) =>
      own?.book.settings.fen === fen ? own.book : [],
    );
    const depths = new Set(all.map(({ settings }) => settings.depth));
    const series = all.map((book, i) => {
      const { method, omega, depth } = book.settings;
      const label =
        (method === 'buro' ? 'Buro' : `ω = ${omega}`) + (depths.size > 1 ? `, depth ${depth}` : '');
      return { label, colour: seriesColour(i), points: widthsOf(book).map((y, x) => ({ x, y })) };
    });
    return { series, xName: 'Ply', yName: 'Positions expanded', xHolds: [0, 6], yHolds: [0, 5] };
  }, [books, fen]);
  const { inner = [], nodes = new Map() } = kept?.book.graph ?? {};

  return (
    <>
      <ChartPanel
        area="heat"
        title="Width and depth"
        term="dropOut"
        note="Grow books with other values of ω to compare them."
        caption="Opening books"
        table={() => tableOf({ title: '', caption: '', plot })}
      >
        {(size) => <SeriesChart {...plot} {...size} />}
      </ChartPanel>
      <ChartPanel
        area="spread"
        title="Book tree"
        term="bookTree"
        note={
          kept &&
          `${makeCountText(inner.length)} positions expanded, of ${makeCountText(nodes.size)}`
        }
        caption="Each box is an expanded position."
        table={() => ({
          columns: ['line', 'value', 'positions'],
          rows: branches.map(({ line: own, node, size }) => [own.join(' '), node.value, size]),
        })}
      >
        {(size) =>
          kept && branches.length > 0 ? (
            <BookTree
              {...size}
              fen={kept.book.settings.fen}
              branches={branches}
              line={line}
              onPick={onPick}
            />
          ) : (
            <p className="empty">No book has these settings yet. Press Grow.</p>
          )
        }
      </ChartPanel>
    </>
  );
}

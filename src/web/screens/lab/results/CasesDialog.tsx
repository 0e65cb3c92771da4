import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { Case, Exhibit } from '../../../../study/figures/plot';
import { makeCountText } from '../../../../study/notation/numbers';
import { Diagram } from '../../../ui/board/Diagram';
import { IconButtons } from '../../../ui/buttons';
import { Dialog } from '../../../ui/overlays';
import { setFields, useFields } from '../state/view';

const PAGE_SIZE = 8;

/** The choice is kept in the link, so that Back from Analyse returns to the same list. */
export const browse = (title: string, series: number, point: number, page = 0): void =>
  setFields({ cases: [series, point, page, title].join() });

function CaseCard({ title, detail, fen, link }: Case) {
  const content = (
    <>
      {fen && <Diagram fen={fen} flipped={false} />}
      <b>{title}</b>
      <span className="muted">{detail}</span>
    </>
  );
  return <li>{link ? <a href={link}>{content}</a> : content}</li>;
}

/** The positions behind a point of a chart. */
export function CasesDialog({ exhibits }: { exhibits: Exhibit[] }) {
  const parts = useFields().cases?.split(',') ?? [];
  const [seriesIndex, pointIndex, askedPage] = parts.slice(0, 3).map(Number);
  const title = parts.slice(3).join();
  const exhibit = exhibits.find((own) => own.title === title);
  const plot = exhibit && 'plot' in exhibit ? exhibit.plot : undefined;
  const series = plot?.series.at(seriesIndex);
  const cases = series?.points.at(Math.min(pointIndex, series.points.length - 1))?.behind?.();
  if (!plot || !series || !cases) return null;
  const lastPage = Math.ceil(cases.count / PAGE_SIZE) - 1;
  const page = Math.max(0, Math.min(Math.floor(askedPage) || 0, lastPage));
  const [from, to] = [page * PAGE_SIZE, Math.min(cases.count, (page + 1) * PAGE_SIZE)];
  const { xText = String } = plot;
  const turn = (by: number) => () => browse(title, seriesIndex, pointIndex, page + by);

  return (
    <Dialog title={title} onClose={() => setFields({ cases: undefined })}>
      <div className="row cases-bar">
        <select
          aria-label="Series"
          value={seriesIndex}
          onChange={({ target }) => browse(title, Number(target.value), pointIndex)}
        >
          {plot.series.map(
            ({ label, points }, i) =>
              points.some((point) => point.behind) && (
                <option key={i} value={i}>
                  {label}
                </option>
              ),
          )}
        </select>
        <select
          aria-label={plot.xName}
          value={pointIndex}
          onChange={({ target }) => browse(title, seriesIndex, Number(target.value))}
        >
          {series.points.map(({ x }, i) => (
            <option key={i} value={i}>
              {plot.xName.replace(/ \(.*/, '')} {xText(x)}
            </option>
          ))}
        </select>
        <span className="panel-note">{cases.title}</span>
        <span role="status">
          {cases.count > 0 ? `${from + 1}–${to} of ${makeCountText(cases.count)}` : 'None'}
        </span>
        <IconButtons
          buttons={[
            [ChevronLeft, 'Previous page', page > 0, turn(-1)],
            [ChevronRight, 'Next page', to < cases.count, turn(1)],
          ]}
        />
      </div>
      <ul className="cases">
        {Array.from({ length: to - from }, (_, i) => (
          <CaseCard key={from + i} {...cases.at(from + i)} />
        ))}
      </ul>
    </Dialog>
  );
}

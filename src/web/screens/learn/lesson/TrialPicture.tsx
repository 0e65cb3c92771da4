import { TrialFigure, trialTable } from '../../../../study/experiments/which-search/TrialFigure';
import summary from '../../../../study/experiments/which-search/measured.json';
import { ChartPanel } from '../../../ui/ChartPanel';

/** The figure of Lab's “Which search”, as `npm run make-figure` measured it. */
export function TrialPicture({ lit }: { lit?: string[] }) {
  return (
    <div className="learn-picture">
      <ChartPanel
        title="Which search, when"
        term="loss"
        caption="Refereed by Stockfish."
        table={() => trialTable(summary)}
      >
        {({ width, height }) => (
          <TrialFigure
            {...{ summary, width, height, lit }}
            fontSize={width < 600 ? 9 : height < 420 ? 12 : 16}
          />
        )}
      </ChartPanel>
    </div>
  );
}

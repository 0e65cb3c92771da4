import { BookOpen, FileText, Gauge, Plus } from 'lucide-react';
import { memo, useEffect, useState } from 'react';
import type { GameId, Situation } from '../../../study/games/games';
import { choiceOf, usualSettings } from '../../../study/jobs/job';
import { START_FEN } from '../../../study/notation/fen';
import { makeDurationText, makeShortCountText } from '../../../study/notation/numbers';
import { ShownGame } from '../../../study/pictures/game-words';
import type { Entry } from '../../../study/reader/records';
import {
  COLUMN_LETTERS,
  DEFAULT_AMOUNTS,
  parseAmount,
  type SharedBudget,
  usualAmounts,
  usualColumns,
} from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { useLinkedScreen } from '../../routing/address';
import Gallery from '../../ui/board/Gallery';
import { IconButton } from '../../ui/buttons';
import { PlaceInput } from '../../ui/input/GameInput';
import { useInput } from '../../ui/input/store';
import { Flyout } from '../../ui/overlays';
import { onDemand } from '../../ui/scheduling';
import { CountField } from '../../ui/toolbar/CountField';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import { RunButtons, runKeys } from '../../ui/toolbar/RunButtons';
import { useKeys } from '../../ui/use-keys';
import './compare.css';
import { ChosenLine, SharedBoard } from './Explorer';
import { SearchColumn } from './SearchColumn';
import {
  changeComparison,
  COMPARE_CONTROLS,
  leaveScreen,
  openLink,
  setNotice,
  useCompare,
} from './store';
import { Summary } from './Summary';
import { Timeline } from './Timeline';
import { type Contest, useContest } from './use-contest';

const ReportDialog = onDemand(() => import('./ReportDialog'));

const KEYS = runKeys(COMPARE_CONTROLS);

const loadEntry = ({ start, moves, ply }: Entry): void =>
  changeComparison({ fen: start, moves: moves.slice(0, ply) });

const IN_CHESS = { game: undefined, size: undefined };

/** Each game starts with the searches that suit it. */
function chooseGame(id: GameId, given?: Partial<Situation>): void {
  if (given) {
    changeComparison({ ...given, moves: [] });
    return;
  }
  const place =
    id === 'chess' ? { ...IN_CHESS, fen: START_FEN } : { ...IN_CHESS, game: id, fen: 'start' };
  changeComparison({
    ...place,
    moves: [],
    flipped: false,
    columns: usualColumns(place),
    budget: { unit: 'nodes', amount: usualAmounts(place).nodes },
  });
}

export default function CompareScreen() {
  useLinkedScreen(openLink, leaveScreen);
  useKeys(KEYS);
  const file = useInput((state) => state.file);
  useEffect(() => {
    if (file) void import('./report-store').then(({ takeList }) => takeList(file));
  }, [file]);
  const contest = useContest();
  return (
    <ShownGame value={contest.comparison.game}>
      <main className="compare">
        <Toolbar fen={contest.position.fen} />
        <Panels contest={contest} />
        <Timeline />
      </main>
    </ShownGame>
  );
}

const Panels = memo(function Panels({ contest }: { contest: Contest }) {
  return (
    <>
      <SharedBoard contest={contest} />
      <ChosenLine contest={contest} />
      <Summary contest={contest} />
      <div className="columns">
        {contest.contestants.map((_, column) => (
          <SearchColumn key={column} contest={contest} column={column} />
        ))}
      </div>
    </>
  );
});

const Toolbar = memo(function Toolbar({ fen }: { fen: string }) {
  const comparison = useCompare((state) => state.comparison);
  const [reporting, setReporting] = useState(false);
  const status = useCompare((state) => state.status);
  const notice = useCompare((state) => state.notice);
  const [browsing, setBrowsing] = useState(false);
  const { game, size, columns, budget } = comparison;
  const unused = usualColumns(comparison).find(({ algorithm }) =>
    columns.every((other) => choiceOf(other) !== algorithm),
  );
  const cards = PRESETS.map(({ title, claim, source, comparison: preset }) => ({
    title,
    source,
    fen: preset.fen,
    text: claim,
    open: () => {
      setBrowsing(false);
      changeComparison({ ...IN_CHESS, ...preset });
    },
  }));

  return (
    <div className="toolbar">
      <PlaceInput
        {...{ game, size, fen }}
        onGame={chooseGame}
        onEntry={loadEntry}
        onNotice={setNotice}
      />
      <IconButton labelled icon={BookOpen} label="Presets" onClick={() => setBrowsing(true)} />
      <BudgetChooser budget={budget} />
      {columns.length < COLUMN_LETTERS.length && (
        <IconButton
          labelled
          icon={Plus}
          label="Add a search"
          onClick={() =>
            changeComparison({ columns: [...columns, unused ?? usualSettings('probe')] })
          }
        />
      )}
      {!game && (
        <IconButton labelled icon={FileText} label="Report" onClick={() => setReporting(true)} />
      )}
      <RunButtons status={status} controls={COMPARE_CONTROLS} />
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
      {browsing && <Gallery title="Presets" cards={cards} onClose={() => setBrowsing(false)} />}
      {reporting && <ReportDialog comparison={comparison} onClose={() => setReporting(false)} />}
    </div>
  );
});

const UNITS = {
  nodes: { name: 'Nodes each', purpose: 'Probes included. The same comparison every time.' },
  time: { name: 'Milliseconds each', purpose: 'Of its own computing. The searches take turns.' },
};

function BudgetChooser({ budget: { unit, amount } }: { budget: SharedBudget }) {
  const label = `Budget: ${unit === 'nodes' ? `${makeShortCountText(amount)} nodes` : makeDurationText(amount)}`;
  return (
    <Flyout
      className="settings budget"
      name="Budget"
      opener={<IconButton labelled icon={Gauge} label={label} className="keeps-label" />}
    >
      <select
        aria-label="Measure of effort"
        value={unit}
        onChange={({ target }) => {
          const chosen = target.value as SharedBudget['unit'];
          changeComparison({ budget: { unit: chosen, amount: DEFAULT_AMOUNTS[chosen] } });
        }}
      >
        <option value="nodes">In lockstep by nodes</option>
        <option value="time">In lockstep by time</option>
      </select>
      <CountField
        key={unit}
        {...UNITS[unit]}
        value={amount}
        placeholder={String(DEFAULT_AMOUNTS[unit])}
        parse={(text) => parseAmount(text || DEFAULT_AMOUNTS[unit])}
        onChange={(typed) => changeComparison({ budget: { unit, amount: typed } })}
      />
    </Flyout>
  );
}

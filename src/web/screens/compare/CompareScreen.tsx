import { BookOpen, Gauge, Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { choiceOf, usualSettings } from '../../../study/jobs/job';
import { SIDE_NAMES } from '../../../study/notation/names';
import { makeDurationText, makeShortCountText } from '../../../study/notation/numbers';
import type { Entry } from '../../../study/reader/records';
import {
  COLUMN_LETTERS,
  DEFAULT_AMOUNTS,
  DEFAULT_COLUMNS,
  parseAmount,
  type SharedBudget,
} from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { useLinkedScreen } from '../../routing/address';
import { BoardColumn } from '../../ui/board/BoardColumn';
import Gallery from '../../ui/board/Gallery';
import { IconButton } from '../../ui/buttons';
import { PositionInput } from '../../ui/input/PositionInput';
import { Flyout } from '../../ui/overlays';
import { CountField } from '../../ui/toolbar/CountField';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import { RunButtons, runKeys } from '../../ui/toolbar/RunButtons';
import { useKeys } from '../../ui/use-keys';
import './compare.css';
import { SearchColumn } from './SearchColumn';
import {
  changeComparison,
  closeSearches,
  COMPARE_CONTROLS,
  flipBoard,
  openLink,
  setNotice,
  useCompare,
} from './store';
import { SharedCharts, Summary } from './Summary';
import { type Contest, useContest } from './use-contest';

const KEYS = runKeys(COMPARE_CONTROLS);

const loadEntry = ({ start, moves, ply }: Entry): void =>
  changeComparison({ fen: start, moves: moves.slice(0, ply) });

export default function CompareScreen() {
  useLinkedScreen(openLink, closeSearches);
  useKeys(KEYS);
  const contest = useContest();
  return (
    <main className="compare">
      <Toolbar contest={contest} />
      <CompareBoard contest={contest} />
      <Summary contest={contest} />
      <SharedCharts contest={contest} />
      <div className="columns">
        {contest.contestants.map(({ tag }, index) => (
          <SearchColumn key={tag} contest={contest} index={index} />
        ))}
      </div>
    </main>
  );
}

function Toolbar({ contest: { comparison, position } }: { contest: Contest }) {
  const status = useCompare((state) => state.status);
  const notice = useCompare((state) => state.notice);
  const [browsing, setBrowsing] = useState(false);
  const { columns, budget } = comparison;
  const unused = DEFAULT_COLUMNS.find(({ algorithm }) =>
    columns.every((other) => choiceOf(other) !== algorithm),
  );
  const cards = PRESETS.map(({ title, claim, source, comparison: preset }) => ({
    title,
    source,
    fen: preset.fen,
    text: claim,
    open: () => {
      setBrowsing(false);
      changeComparison(preset);
    },
  }));

  return (
    <div className="toolbar">
      <PositionInput fen={position.fen} onLoad={loadEntry} onNotice={setNotice} />
      <IconButton labelled icon={BookOpen} label="Presets" onClick={() => setBrowsing(true)} />
      <BudgetChooser budget={budget} />
      <IconButton
        labelled
        icon={Plus}
        label="Add a search"
        disabled={columns.length === COLUMN_LETTERS.length}
        onClick={() => changeComparison({ columns: [...columns, unused ?? usualSettings()] })}
      />
      <RunButtons status={status} controls={COMPARE_CONTROLS} />
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
      {browsing && <Gallery title="Presets" cards={cards} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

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

function playMove(move: string): void {
  changeComparison({ moves: [...useCompare.getState().comparison.moves, move] });
}

function takeBack(): void {
  const { moves } = useCompare.getState().comparison;
  if (moves.length > 0) changeComparison({ moves: moves.slice(0, -1) });
}

/** The position, with an arrow for each move that a search stands by. */
function CompareBoard({ contest }: { contest: Contest }) {
  const { comparison, position, contestants, colourOf } = contest;
  const chosen = contestants.flatMap(({ move }) => (move ? [[move, colourOf(move)] as const] : []));
  // The same object for as long as the arrows are the same, so that they are not drawn again.
  const colours = useShallow(() => Object.fromEntries(chosen))(null);
  const arrows = useMemo(
    () => Object.entries(colours).map(([move, colour]) => ({ move, colour })),
    [colours],
  );

  return (
    <BoardColumn
      game={comparison}
      fen={position.fen}
      flipped={comparison.flipped ?? false}
      arrows={arrows}
      onMove={playMove}
      onTakeBack={takeBack}
      onFlip={flipBoard}
      note={`${SIDE_NAMES[position.side]} to move`}
    />
  );
}

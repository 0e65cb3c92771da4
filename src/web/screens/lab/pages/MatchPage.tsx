import { BookOpen, X } from 'lucide-react';
import { useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { bestMovesOf } from '../../../../study/books/book-moves';
import { parseBookFile } from '../../../../study/books/chess-book';
import { bookFieldOf } from '../../../../study/experiments/forms';
import {
  match,
  type MatchSettings,
  type Opening,
  pairingsOf,
} from '../../../../study/experiments/match/match';
import { matchPresentation } from '../../../../study/experiments/match/presentation';
import { usualSettings } from '../../../../study/jobs/job';
import { accept } from '../../../../study/notation/parsed';
import { seatWords } from '../../../../study/runs/contestant';
import { FileButton, IconButton } from '../../../ui/buttons';
import { textOf } from '../../../workers/file-text';
import { RunResults } from '../results/RunResults';
import {
  ContestantFields,
  LimitFields,
  useContestants,
  useLimits,
  type UsualLimits,
  withLimits,
} from '../setup/ContestantFields';
import { TickField } from '../setup/controls';
import { PositionFields, usePositions, type UsualPositions } from '../setup/PositionFields';
import { StartBox, usePlan } from '../setup/StartBox';
import { useOpenRuns } from '../state/runs';
import { complain, setFields, useFields } from '../state/view';

const POSITIONS: UsualPositions = {
  offered: ['openings', 'first-moves', 'middlegames', 'endgames'],
  set: 'openings',
  sample: 15,
};
const SIDES = [
  usualSettings(),
  usualSettings(DEFAULT_ALGORITHM, { off: ['quiescence', 'exchange'] }),
];
const LIMITS: UsualLimits = { unit: 'depth', depth: 4, nodes: 5000, time: 50 };

export const pairings = (openings: Opening[]) => accept(pairingsOf(openings));

export const AdjudicateField = () => (
  <TickField field="adjudicate" name="End a game once both sides agree on it" usual />
);
export const useAdjudicate = (): boolean => useFields().adjudicate !== '0';

/** The book last opened in this tab. It outlasts a reload, and a run keeps its own copy. */
const useOpenedBook = create(
  persist<Pick<MatchSettings, 'books'>>(() => ({}), {
    name: 'plyscope.match-book',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function MatchSetup() {
  const positions = usePositions('start', POSITIONS);
  const contestants = useContestants(SIDES);
  const limits = useLimits(LIMITS);
  const adjudicate = useAdjudicate();
  const { book, bookName = 'book.jsonl', run } = useFields();
  const [opened, played] = [useOpenedBook(), useOpenRuns(match, run).at(0)?.header.settings];
  const books = useMemo(
    () => [opened, played ?? {}].find((own) => book && bookFieldOf(own) === book)?.books,
    [book, opened, played],
  );
  const lost = book && !books ? `Open ${bookName} again, or play without it.` : undefined;
  const readers = ['first', 'second'].filter((_, seat) => books?.[seat] ?? (!books && seat === 0));
  const planned = usePlan(
    match,
    {
      contestants: contestants.list.map((own) => withLimits(own, limits, LIMITS.nodes)),
      adjudicate,
      books,
    },
    positions,
    pairings,
  );
  const openBook = async ([file]: File[]): Promise<void> => {
    const text = await textOf([file]);
    const read = text.ok ? parseBookFile(text.value) : text;
    if (!read.ok) {
      complain(`${file.name} could not be opened. ${read.message}`);
      return;
    }
    const chosen = { books: [bestMovesOf(read.value.book), null] };
    setFields({ book: bookFieldOf(chosen), bookName: file.name });
    // The usual openings are too long for a book to have a say.
    if (positions.sets.join() === POSITIONS.set) setFields({ sets: 'first-moves' });
    useOpenedBook.setState(chosen);
  };
  return (
    <>
      <PositionFields positions={positions} />
      <ContestantFields contestants={contestants} seats={['The first', 'The second']}>
        {book && (
          <div className="row own-file">
            <span>
              {readers.length > 1
                ? 'Each plays from its book'
                : `The ${readers[0]} plays from ${bookName}`}
            </span>
            <IconButton
              icon={X}
              label="Play without the book"
              onClick={() => setFields({ book: undefined, bookName: undefined })}
            />
          </div>
        )}
        {!books && <FileButton icon={BookOpen} label="A book for the first" onFiles={openBook} />}
      </ContestantFields>
      <LimitFields usual={LIMITS} of="move" />
      <AdjudicateField />
      <StartBox
        {...planned}
        plan={lost ? null : planned.plan}
        problem={lost ?? contestants.problem ?? planned.problem}
        precision={planned.plan ? `${planned.plan.tasks.length} games.` : undefined}
        words={[
          ...positions.words,
          ...seatWords(planned.plan?.settings.contestants ?? []),
          ...(adjudicate ? ['--adjudicate'] : []),
          ...(books ? readers : []).flatMap((seat) => [
            `--${seat}-book`,
            readers.length > 1 ? `${seat}.jsonl` : bookName,
          ]),
        ]}
      />
    </>
  );
}

export const MatchResults = () => (
  <RunResults
    shown={matchPresentation}
    question="Which is stronger, and at what cost?"
    about="Marsland and Rushton’s common machine: two contestants play each start position with both colours."
  />
);

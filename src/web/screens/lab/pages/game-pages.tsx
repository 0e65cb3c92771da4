// The experiments that play games: matches, the ladder of depths, and rote learning.
import { BookOpen, X } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { bestMovesOf } from '../../../../study/books/book-moves';
import { parseBookFile } from '../../../../study/books/chess-book';
import { bookDigest } from '../../../../study/experiments/forms';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { runDataset } from '../../../../study/experiments/go-deep/observations';
import { ladder, parseRungs } from '../../../../study/experiments/ladder/ladder';
import { whyNotComparable } from '../../../../study/experiments/ladder/presentation';
import {
  match,
  type MatchSettings,
  type Opening,
  withBothColours,
} from '../../../../study/experiments/match/match';
import { rote } from '../../../../study/experiments/rote/rote';
import { plainSettings } from '../../../../study/jobs/job';
import { accept } from '../../../../study/notation/parsed';
import { listOf } from '../../../../study/views/link-fields';
import { FileButton, IconButton } from '../../../ui/buttons';
import { type Page, RunResults } from '../results/RunResults';
import { contestantWords, matchWords } from '../setup/command-line';
import {
  ContestantFields,
  LimitFields,
  useContestants,
  useLimited,
  type UsualLimits,
} from '../setup/ContestantFields';
import { ChoiceField, NumberField, TickField } from '../setup/controls';
import { RunForm } from '../setup/RunForm';
import { readFile } from '../state/open-files';
import { useCards, useOpenRuns } from '../state/runs';
import { linkToPage, setFields, useFields } from '../state/view';
import { useRatios } from './use-ratios';

const pairings = (openings: Opening[]) => accept(withBothColours(openings));

const AdjudicateField = () => (
  <TickField field="adjudicate" name="End a game once both sides agree on it" usual />
);
const useAdjudicate = (): boolean => useFields().adjudicate !== '0';
const adjudicateWords = (on: boolean): string[] => (on ? ['--adjudicate'] : []);

const OPENINGS = { kind: 'start', set: 'openings' } as const;
const MATCH_SIDES = [
  plainSettings(),
  plainSettings(DEFAULT_ALGORITHM, { off: ['quiescence', 'exchange'] }),
];
const MATCH_LIMITS: UsualLimits = { each: 'move', unit: 'depth', depth: 4, nodes: 5000, time: 50 };

/** The book last opened in this tab. It outlasts a reload, and a run keeps its own copy. */
const useOpenedBook = create(
  persist<Pick<MatchSettings, 'books'>>(() => ({}), {
    name: 'plyscope.match-book',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

function MatchSetup() {
  const contestants = useContestants(MATCH_SIDES);
  const adjudicate = useAdjudicate();
  const { book, bookName = 'book.jsonl', run, sets = OPENINGS.set } = useFields();
  const [opened, played] = [useOpenedBook(), useOpenRuns(match, run).at(0)?.header.settings];
  const books = useMemo(
    () => [opened, played ?? {}].find((own) => book && bookDigest(own) === book)?.books,
    [book, opened, played],
  );
  const readers = ['first', 'second'].filter((_, i) => books?.[i] ?? (!books && i === 0));
  const bookWords = (books ? readers : []).flatMap((ordinal) => [
    `--${ordinal}-book`,
    readers.length > 1 ? `${ordinal}.jsonl` : bookName,
  ]);
  const openBook = async ([file]: File[]): Promise<void> => {
    const read = await readFile(file, parseBookFile);
    if (!read) return;
    const chosen = { books: [bestMovesOf(read.value.book), null] };
    setFields({ book: bookDigest(chosen), bookName: file.name });
    // The usual openings are too long for a book to have a say.
    if (sets === OPENINGS.set) setFields({ sets: 'first-moves' });
    useOpenedBook.setState(chosen);
  };
  return (
    <RunForm
      experiment={match}
      positions={{
        ...OPENINGS,
        offered: ['openings', 'first-moves', 'middlegames', 'endgames'],
        sample: 15,
      }}
      settings={{ contestants: useLimited(contestants.list, MATCH_LIMITS), adjudicate, books }}
      makeTasks={pairings}
      problem={contestants.problem}
      obstacle={book && !books ? `Open ${bookName} again, or play without it.` : undefined}
      precision={(games) => `${games} games.`}
      words={(own) => [
        ...matchWords(own.contestants),
        ...adjudicateWords(adjudicate),
        ...bookWords,
      ]}
    >
      <ContestantFields contestants={contestants} roles={['The first', 'The second']}>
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
      <LimitFields usual={MATCH_LIMITS} />
      <AdjudicateField />
    </RunForm>
  );
}

export const matchPage: Page = {
  experiment: match,
  name: 'Matches',
  question: 'Which is stronger, and at what cost?',
  about:
    'Marsland and Rushton’s common machine: two contestants play each start position with both colours.',
  Setup: MatchSetup,
};

const STEPS = { from: '1', to: '5', games: '60' };

function LadderSetup() {
  const { from = STEPS.from, to = STEPS.to, games = STEPS.games } = useFields();
  const contestants = useContestants([plainSettings()]);
  const adjudicate = useAdjudicate();
  const rungs = useCallback(
    (openings: Opening[]) => parseRungs(openings, { from, to, games: listOf(games) }),
    [from, to, games],
  );
  return (
    <RunForm
      experiment={ladder}
      positions={{ ...OPENINGS, offered: ['openings', 'middlegames'] }}
      settings={{ contestant: { ...contestants.list[0], depth: undefined }, adjudicate }}
      makeTasks={rungs}
      problem={contestants.problem}
      precision={() => 'It takes about 1,000 games a step to judge the hypothesis.'}
      words={({ contestant }) => [
        ...contestantWords(contestant),
        ...['--from', from, '--to', to, '--games', games],
        ...adjudicateWords(adjudicate),
      ]}
    >
      <ContestantFields contestants={contestants} roles={['The search']} />
      <div className="field-row">
        <NumberField field="from" name="From depth" usual={STEPS.from} />
        <NumberField field="to" name="To depth" usual={STEPS.to} />
        <NumberField
          field="games"
          name="Games a step"
          usual={STEPS.games}
          purpose="Or a list, such as 1000,1000,200: one number for each step."
        />
      </div>
      <AdjudicateField />
    </RunForm>
  );
}

function LadderResults({ page }: { page: Page }) {
  const { run: key, beside } = useFields();
  const choices = useCards(goDeep.id).map(
    (card) => [card.key, `${card.name}: ${card.about}`] as const,
  );
  const [run, other] = [useOpenRuns(ladder, key).at(0), useOpenRuns(goDeep, beside).at(0)];
  const mismatch = run && other && whyNotComparable(run, other);
  const dataset = useMemo(() => (other && !mismatch ? runDataset(other) : null), [other, mismatch]);
  const ratios = useRatios(dataset, 1);
  const compared = useMemo(() => dataset && ratios && { dataset, ratios }, [dataset, ratios]);
  return (
    <RunResults page={page} beside={compared}>
      {mismatch && (
        <span className="problem" role="alert">
          {mismatch}
        </span>
      )}
      {choices.length === 0 ? (
        <a href={linkToPage(goDeep.id)}>Make a go-deep run to set beside it</a>
      ) : (
        <ChoiceField
          field="beside"
          name="Go-deep run"
          value={beside ?? ''}
          options={{ '': 'No go-deep run beside it', ...Object.fromEntries(choices) }}
        />
      )}
    </RunResults>
  );
}

export const ladderPage: Page = {
  experiment: ladder,
  name: 'Diminishing returns',
  question: 'What is one more ply worth?',
  about:
    'Depth d + 1 plays depth d, step by step. Newborn held that the gains fall as the rate of best changes does.',
  Setup: LadderSetup,
  Results: LadderResults,
};

const ROTE_LIMITS = { ...MATCH_LIMITS, nodes: 3000 };
const MATCHES = '10';

function RoteSetup() {
  const { matches = MATCHES } = useFields();
  const contestants = useContestants([plainSettings(), plainSettings()]);
  const adjudicate = useAdjudicate();
  return (
    <RunForm
      experiment={rote}
      // Ten games a match, as BeBe played.
      positions={{ ...OPENINGS, offered: ['openings', 'first-moves'], sample: 5 }}
      settings={{ contestants: useLimited(contestants.list, ROTE_LIMITS), matches, adjudicate }}
      makeTasks={pairings}
      problem={contestants.problem}
      words={(own) => [
        ...matchWords(own.contestants),
        ...['--matches', matches],
        ...adjudicateWords(adjudicate),
      ]}
    >
      <ContestantFields contestants={contestants} roles={['The learner', 'The opponent']} />
      <LimitFields usual={ROTE_LIMITS} />
      <NumberField field="matches" name="Matches" usual={MATCHES} />
      <AdjudicateField />
    </RunForm>
  );
}

export const rotePage: Page = {
  experiment: rote,
  name: 'Rote learning',
  question: 'Can a program learn not to lose the same game twice?',
  about:
    'As BeBe did, the first contestant keeps the result of every search, and plays the same match again and again.',
  Setup: RoteSetup,
};

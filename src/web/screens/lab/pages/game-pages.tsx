// The experiments that play games: matches, the ladder of depths, and rote learning.
import { BookOpen, X } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { bestMovesOf } from '../../../../study/books/book-moves';
import { parseBookFile } from '../../../../study/books/chess-book';
import { bookFieldOf } from '../../../../study/experiments/forms';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { datasetOf } from '../../../../study/experiments/go-deep/observations';
import { ladder, parseRungs } from '../../../../study/experiments/ladder/ladder';
import {
  ladderPresentation,
  whyNotComparable,
} from '../../../../study/experiments/ladder/presentation';
import {
  match,
  type MatchSettings,
  type Opening,
  pairingsOf,
} from '../../../../study/experiments/match/match';
import { matchPresentation } from '../../../../study/experiments/match/presentation';
import { rotePresentation } from '../../../../study/experiments/rote/presentation';
import { rote } from '../../../../study/experiments/rote/rote';
import { usualSettings } from '../../../../study/jobs/job';
import { accept } from '../../../../study/notation/parsed';
import { contestantWords, seatWords } from '../../../../study/runs/contestant';
import { listOf } from '../../../../study/views/link-fields';
import { FileButton, IconButton } from '../../../ui/buttons';
import { textOf } from '../../../workers/file-text';
import { RunResults } from '../results/RunResults';
import {
  ContestantFields,
  LimitFields,
  useContestants,
  useLimited,
  type UsualLimits,
} from '../setup/ContestantFields';
import { ChoiceField, NumberField, TickField } from '../setup/controls';
import { RunForm } from '../setup/RunForm';
import { useOpenRuns, useRuns } from '../state/runs';
import { complain, linkToPage, setFields, useFields } from '../state/view';
import { useRatios } from './use-ratios';

const pairings = (openings: Opening[]) => accept(pairingsOf(openings));

const AdjudicateField = () => (
  <TickField field="adjudicate" name="End a game once both sides agree on it" usual />
);
const useAdjudicate = (): boolean => useFields().adjudicate !== '0';
const adjudicateWords = (on: boolean): string[] => (on ? ['--adjudicate'] : []);

const OPENINGS = { kind: 'start', set: 'openings' } as const;
const MATCH_SIDES = [
  usualSettings(),
  usualSettings(DEFAULT_ALGORITHM, { off: ['quiescence', 'exchange'] }),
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

export function MatchSetup() {
  const contestants = useContestants(MATCH_SIDES);
  const adjudicate = useAdjudicate();
  const { book, bookName = 'book.jsonl', run, sets = OPENINGS.set } = useFields();
  const [opened, played] = [useOpenedBook(), useOpenRuns(match, run).at(0)?.header.settings];
  const books = useMemo(
    () => [opened, played ?? {}].find((own) => book && bookFieldOf(own) === book)?.books,
    [book, opened, played],
  );
  const readers = ['first', 'second'].filter((_, seat) => books?.[seat] ?? (!books && seat === 0));
  const bookWords = (books ? readers : []).flatMap((seat) => [
    `--${seat}-book`,
    readers.length > 1 ? `${seat}.jsonl` : bookName,
  ]);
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
      words={(own) => [...seatWords(own.contestants), ...adjudicateWords(adjudicate), ...bookWords]}
    >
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
      <LimitFields usual={MATCH_LIMITS} />
      <AdjudicateField />
    </RunForm>
  );
}

export const MatchResults = () => (
  <RunResults
    shown={matchPresentation}
    question="Which is stronger, and at what cost?"
    about="Marsland and Rushton’s common machine: two contestants play each start position with both colours."
  />
);

const STEPS = { from: '1', to: '5', games: '60' };

export function LadderSetup() {
  const { from = STEPS.from, to = STEPS.to, games = STEPS.games } = useFields();
  const contestants = useContestants([usualSettings()]);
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
      <ContestantFields contestants={contestants} seats={['The search']} />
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

export function LadderResults() {
  const { run: key, beside } = useFields();
  const cards =
    useRuns((state) => state.cards)?.filter(({ experiment }) => experiment === goDeep.id) ?? [];
  const [run, other] = [useOpenRuns(ladder, key).at(0), useOpenRuns(goDeep, beside).at(0)];
  const mismatch = run && other && whyNotComparable(run, other);
  const dataset = useMemo(() => (other && !mismatch ? datasetOf(other) : null), [other, mismatch]);
  const ratios = useRatios(dataset, 1);
  const shown = useMemo(
    () => ladderPresentation(dataset && ratios && { dataset, ratios }),
    [dataset, ratios],
  );
  return (
    <RunResults
      shown={shown}
      question="What is one more ply worth?"
      about="Depth d + 1 plays depth d, step by step. Newborn held that the gains fall as the rate of best changes does."
    >
      {mismatch && (
        <span className="problem" role="alert">
          {mismatch}
        </span>
      )}
      {cards.length === 0 ? (
        <a href={linkToPage(goDeep.id)}>Make a go-deep run to set beside it</a>
      ) : (
        <ChoiceField
          field="beside"
          name="Go-deep run"
          value={beside ?? ''}
          options={{
            '': 'No go-deep run beside it',
            ...Object.fromEntries(
              cards.map(({ key: own, name, about }) => [own, `${name}: ${about}`]),
            ),
          }}
        />
      )}
    </RunResults>
  );
}

const ROTE_LIMITS = { ...MATCH_LIMITS, nodes: 3000 };
const MATCHES = '10';

export function RoteSetup() {
  const { matches = MATCHES } = useFields();
  const contestants = useContestants([usualSettings(), usualSettings()]);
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
        ...seatWords(own.contestants),
        '--matches',
        matches,
        ...adjudicateWords(adjudicate),
      ]}
    >
      <ContestantFields contestants={contestants} seats={['The learner', 'The opponent']} />
      <LimitFields usual={ROTE_LIMITS} />
      <NumberField field="matches" name="Matches" usual={MATCHES} />
      <AdjudicateField />
    </RunForm>
  );
}

export const RoteResults = () => (
  <RunResults
    shown={rotePresentation}
    question="Can a program learn not to lose the same game twice?"
    about="As BeBe did, the first contestant keeps the result of every search, and plays the same match again and again."
  />
);

import * as v from 'valibot';
import alphaBeta from './alpha-beta.json';
import bstar from './bstar.json';
import conspiracy from './conspiracy.json';
import deepening from './deepening.json';
import drift from './drift.json';
import horizon from './horizon.json';
import { type Lesson, lessonSchema } from './lesson';
import minimax from './minimax.json';
import moveOrdering from './move-ordering.json';
import parallel from './parallel.json';
import proofNumbers from './proof-numbers.json';
import retrograde from './retrograde.json';
import rookAndBishop from './rook-and-bishop.json';
import transpositions from './transpositions.json';
import whichSearch from './which-search.json';
import anomalies from './anomalies.json';
import bpip from './bpip.json';
import fixedWidth from './fixed-width.json';
import metaGreedy from './meta-greedy.json';
import nullWindows from './null-windows.json';
import chance from './chance.json';
import conventions from './conventions.json';
import monteCarlo from './monte-carlo.json';
import solving from './solving.json';
import star1 from './star1.json';
import ticTacToe from './tic-tac-toe.json';
import unknownLeaf from './unknown-leaf.json';

/** In the order of a course. */
export const COURSE = Object.entries({
  'Games and minimax': [minimax, ticTacToe, solving],
  'Alpha-beta': [alphaBeta, unknownLeaf, conventions, moveOrdering],
  'Searching a large game': [
    horizon,
    deepening,
    transpositions,
    anomalies,
    nullWindows,
    fixedWidth,
    parallel,
  ],
  'Chance and sampling': [chance, star1, monteCarlo],
  'Best-first search': [bstar, conspiracy, proofNumbers, bpip, metaGreedy, whichSearch],
  'Depth and its limits': [drift, retrograde, rookAndBishop],
}).map(([part, lessons]) => ({
  part,
  lessons: lessons.map((lesson) => v.parse(lessonSchema, lesson)),
}));

export const LESSONS: Lesson[] = COURSE.flatMap(({ lessons }) => lessons);

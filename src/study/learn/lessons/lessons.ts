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
import proofNumbers from './proof-numbers.json';
import retrograde from './retrograde.json';
import transpositions from './transpositions.json';
import whichSearch from './which-search.json';

export const LESSONS: Lesson[] = [
  minimax,
  alphaBeta,
  moveOrdering,
  horizon,
  deepening,
  transpositions,
  bstar,
  conspiracy,
  proofNumbers,
  whichSearch,
  drift,
  retrograde,
].map((lesson) => v.parse(lessonSchema, lesson));

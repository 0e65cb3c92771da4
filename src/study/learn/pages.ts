// The pages of Learn, and their links: `#/learn/<page>?…`.
import * as v from 'valibot';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import type { Fields } from '../notation/query';
import { countSchema, parseWith } from '../notation/schemas';
import type { TraceStory } from '../traces/steps';
import { makeLink } from '../views/link-fields';
import { type Lesson, type StagedScene, stageScene } from './lessons/lesson';
import { LESSONS } from './lessons/lessons';
import { parsePlay, type Play, playFields } from './play';
import { type Exercise, exerciseFields, parseExercise } from './practice/exercise';
import { parseStage, type Setup, setupFields, type Stage } from './stepper/setup';

/** One step of a lesson: a scene, and how far into it. */
export interface Stop {
  staged: StagedScene;
  step: number;
}

export type Page =
  | { kind: 'index' }
  | { kind: 'lesson'; lesson: Lesson; stops: Stop[] }
  | { kind: 'stepper'; stage: Stage }
  | { kind: 'practice'; exercise: Exercise }
  | { kind: 'play'; play: Play }
  /** `id` names a trace that the browser keeps, and `search` counts from 1. */
  | { kind: 'trace'; id: string; search: number; name: string; story: TraceStory };

export function stepCount(page: Page): number {
  if (page.kind === 'lesson') return page.stops.length;
  if (page.kind === 'trace') return page.story.steps.length;
  return page.kind === 'stepper' ? page.stage.lastStep + 1 : 1;
}

export function lessonPage(lesson: Lesson): Page {
  const scenes = lesson.scenes.map(stageScene);
  const stops = scenes.flatMap((staged) => staged.stops.map((step) => ({ staged, step })));
  return { kind: 'lesson', lesson, stops };
}

function parseNamedPage(name: string, fields: Fields, kept: Stage | null): Parsed<Page> {
  if (name === '') return accept({ kind: 'index' });
  if (name === 'stepper') {
    const bare = Object.values(fields).every((value) => !value);
    const stage = bare && kept ? accept(kept) : parseStage(fields);
    return stage.ok ? accept({ kind: 'stepper', stage: stage.value }) : stage;
  }
  if (name === 'practice') {
    const exercise = parseExercise(fields);
    return exercise.ok ? accept({ kind: 'practice', exercise: exercise.value }) : exercise;
  }
  if (name === 'play') {
    const play = parsePlay(fields);
    return play.ok ? accept({ kind: 'play', play: play.value }) : play;
  }
  const lesson = LESSONS.find(({ id }) => id === name);
  if (!lesson) return refuse(`There is no lesson ${quote(name)}.`);
  return accept(lessonPage(lesson));
}

/** A stepper link with no fields goes back to the `kept` tree. */
export function parsePage(
  name: string,
  fields: Fields,
  kept: Stage | null = null,
): Parsed<{ page: Page; step: number }> {
  const step = parseWith(v.optional(countSchema('The step', 0), 0), fields.step);
  if (!step.ok) return step;
  const page = parseNamedPage(name, fields, kept);
  return page.ok ? accept({ page: page.value, step: step.value }) : page;
}

export const learnLink = (name: string, fields: Parameters<typeof makeLink>[1]): string =>
  makeLink(`learn/${name}`, fields).replace(/\?$/, '');

export const stepperLink = (setup: Setup, step = 0, details: Details = {}): string =>
  learnLink('stepper', { ...setupFields(setup), step: step || '', ...details });

/** What a link holds of the user's doings on a page, each read by the part that shows it. */
export const DETAILS = ['node', 'board', 'answers', 'cut', 'checked', 'round'] as const;
export type Details = Partial<Record<(typeof DETAILS)[number], string>>;

export function pageLink(page: Page, step: number, details: Details = {}): string {
  switch (page.kind) {
    case 'index':
      return '#/learn';
    case 'lesson':
      return learnLink(page.lesson.id, { step, ...details });
    case 'stepper':
      return stepperLink(page.stage.setup, step, details);
    case 'trace':
      return learnLink('trace', { id: page.id, search: page.search, step: step || '' });
    case 'play':
      return learnLink('play', { ...playFields(page.play), ...details });
    case 'practice':
      return learnLink('practice', { ...exerciseFields(page.exercise), ...details });
  }
}

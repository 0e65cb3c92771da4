import * as v from 'valibot';
import { type Lesson, lessonSchema } from './lesson';
import minimax from './minimax.json';

export const LESSONS: Lesson[] = [minimax].map((lesson) => v.parse(lessonSchema, lesson));

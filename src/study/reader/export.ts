// Entries as files that the reader reads back.
import { makeCsvRows } from '../notation/csv';
import { makeEpd } from '../notation/epd';
import { makeLineText, stepsOf } from '../notation/line';
import type { Entry } from './records';

export const LIST_FORMATS = {
  csv: {
    type: 'text/csv',
    header: makeCsvRows([['id', 'fen', 'bm', 'am', 'dm', 'pv', 'moves']]),
    row({ title, fen, start, moves, ops: { bm, am, dm, pv }, ply }: Entry): string {
      const setUp = start === fen || ply === 0 ? '' : `[FEN "${start}"] `;
      const line = moves.length > 0 ? setUp + makeLineText(stepsOf(start, moves)) : '';
      const lists = [bm, am].map((sans) => sans?.join(' ') ?? '');
      return makeCsvRows([[title, fen, ...lists, dm ?? '', pv?.join(' ') ?? '', line]]);
    },
  },
  epd: {
    type: 'text/plain',
    header: '',
    row: ({ title, fen, ops }: Entry): string =>
      `${makeEpd(fen, { ...ops, id: title || undefined })}\n`,
  },
};

export type ListFormat = keyof typeof LIST_FORMATS;

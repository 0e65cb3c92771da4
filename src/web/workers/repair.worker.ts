import { makeGamePgn } from '../../study/notation/pgn/write';
import { unwrap } from '../../study/notation/parsed';
import { annotated, repairGame } from '../../study/repair/repair';
import { serve } from './watched-worker';

const api = {
  async repair(score: Blob, chosen: Record<number, string>) {
    const mended = unwrap(await repairGame(await score.text(), chosen));
    const { game, ...rest } = mended;
    return { ...rest, start: game.start, pgn: makeGamePgn(annotated(mended)) };
  },
};

export type RepairApi = typeof api;
serve(api);

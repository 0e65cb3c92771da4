import type { ComponentType } from 'react';
import type { Picture } from '../../engine/search/algorithms';
import type { Moment } from '../jobs/reports';
import type { DataTable } from '../notation/csv';
import type { GlossaryEntry } from './glossary';
import type { Namer } from './move-colours';

/** What a search's picture is drawn from. Its values are for the root's player. */
export interface PictureData<Kind extends Picture['kind']> {
  picture: Extract<Picture, { kind: Kind }>;
  /** The colour of the root's player. */
  side: number;
  named: Namer;
  moments: Moment[];
  /** A stronger player's move, in UCI form. */
  judge?: { name: string; move: string };
}

export interface PictureProps<Kind extends Picture['kind']> extends PictureData<Kind> {
  width: number;
  height: number;
  /** The effort at which the view is held. */
  heldAt?: number;
  chosenMove?: string;
  focus?: number;
  onChooseMove: (move: string) => void;
  onChooseEffort: (nodes: number) => void;
  onFocus: (focus: number | undefined) => void;
}

export interface PictureKind<Kind extends Picture['kind']> {
  title: string;
  term: GlossaryEntry;
  /** What the nodes that its search marks in the tree are. */
  noted?: string;
  /** Whether it has a use for `judge`. */
  wantsJudge?: boolean;
  note?: (data: PictureData<Kind>) => string;
  table: (data: PictureData<Kind>) => DataTable;
  Chart: ComponentType<PictureProps<Kind>>;
}

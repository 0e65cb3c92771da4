// Cuts what engines have printed into searches: bare UCI, a tournament manager's log, or our own records.
import * as v from 'valibot';
import { type Situation, SMALL_GAMES } from '../games/games';
import type { DepthReport } from '../jobs/reports';
import { type JsonRecord, recordOf } from '../notation/json-lines';
import { printable } from '../notation/parsed';
import type { Score } from '../notation/score';
import { parseCommand } from '../uci/commands';
import { parseReply } from '../uci/replies';

export interface LoggedSearch {
  /** Empty if the log does not say. */
  engine: string;
  /** Of the file, where it begins. */
  line: number;
  /** Unchecked. */
  position?: Situation;
  /** Of a UCI log: its `info` lines that have a score. */
  infos: string[];
  /** Of our own records, whose scores are White's already. */
  depths?: DepthReport[];
  /** Absent if the log ends first. */
  bestMove?: string;
}

/** Where a line of the protocol starts, after whatever a log puts before it. */
const KEYWORD = /(?:^|[\s:>])(position (?:startpos|fen)|go|info|bestmove|id name)(?=\s|$)/;

/** How a log's prefix tells its engines apart. Each gives a name, and what else is needed. */
const SPEAKERS = [
  // cutechess: `125 <Name(0): `
  /[<>](?<name>[^<>]+)\((?<tag>\d+)\): *$/,
  // fastchess: `[Engine] [16:57:28.986690] <1401> Name ---> `
  /^(?:\[[^\]]*\]\s*)*(?:<(?<tag>[^>]*)>)?\s*(?<name>.*?)\s*(?:<---|--->)\s*$/,
  // python-chess: `<UciProtocol (pid=1012)>: >> `
  /\(pid=(?<tag>\d+)\)>: [<>]+ $/,
  // Arena: `<--1:`
  /(?:<--|-->)(?<tag>\d):$/,
];

interface Speaker {
  name: string;
  position?: Situation;
  search?: LoggedSearch;
  depth: number;
}

function readUci(lines: string[]): LoggedSearch[] {
  const searches: LoggedSearch[] = [];
  const speakers = new Map<string, Speaker>();
  const speakerOf = (prefix: string): Speaker => {
    const groups = SPEAKERS.map((form) => form.exec(prefix)?.groups).find(Boolean);
    const { name = '', tag = '' } = groups ?? {};
    // Some versions of fastchess put a stream's number after the name, in one direction only.
    const known =
      speakers.get(`${tag} ${name}`) ??
      (prefix.includes('--->') ? speakers.get(`${tag} ${name.replace(/ \d$/, '')}`) : undefined);
    const speaker = known ?? { name, depth: 0 };
    speakers.set(`${tag} ${name}`, speaker);
    return speaker;
  };

  for (const [i, whole] of lines.entries()) {
    const found = KEYWORD.exec(whole.slice(0, 300));
    if (!found) continue;
    const start = found.index + found[0].length - found[1].length;
    const [speaker, text] = [speakerOf(whole.slice(0, start)), whole.slice(start)];
    if (found[1] === 'id name') speaker.name ||= text.slice('id name'.length).trim();
    else if (found[1] === 'go') speaker.search = undefined;
    else if (found[1] === 'bestmove') {
      if (speaker.search) speaker.search.bestMove = text.split(/\s+/).at(1);
      speaker.search = undefined;
    } else if (found[1] !== 'info') {
      const command = parseCommand(text);
      if (command?.kind === 'position')
        speaker.position = { fen: command.fen, moves: command.moves };
    } else if (text.includes(' score ')) {
      const reply = parseReply(text);
      const { depth = 0, score, pv } = reply?.kind === 'info' ? reply.info : {};
      if (depth === 0 || !score || !pv?.length) continue;
      // A last line may be the depth before's. A greater fall means that a new search has begun.
      if (!speaker.search || depth < speaker.depth - 1) {
        const { name, position } = speaker;
        searches.push(
          (speaker.search = {
            engine: printable(name.slice(0, 80)),
            line: i + 1,
            position,
            infos: [],
          }),
        );
        speaker.depth = 0;
      }
      speaker.depth = Math.max(speaker.depth, depth);
      speaker.search.infos.push(text);
    }
  }
  return searches;
}

const scoreSchema: v.GenericSchema<Score> = v.union([
  v.object({ cp: v.number() }),
  v.object({ mate: v.number() }),
]);
const lineSchema = v.object({
  score: scoreSchema,
  line: v.pipe(v.array(v.string()), v.minLength(1)),
});
const depthSchema = v.object({
  ...lineSchema.entries,
  depth: v.number(),
  nodes: v.number(),
  ms: v.number(),
  lines: v.optional(v.pipe(v.array(lineSchema), v.minLength(1))),
});
const resultSchema = v.partial(
  v.object({
    fen: v.string(),
    position: v.string(),
    game: v.picklist(SMALL_GAMES),
    size: v.string(),
    engine: v.string(),
    bestMove: v.nullable(v.string()),
  }),
);

/** A search's `result` follows its depths, and names the position. */
function readRecords(records: (JsonRecord | null)[]): LoggedSearch[] {
  const searches: LoggedSearch[] = [];
  let search: (LoggedSearch & { depths: DepthReport[] }) | undefined;
  for (const [i, record] of records.entries()) {
    if (record?.type === 'depth' && v.is(depthSchema, record)) {
      const { depth, nodes, ms, lines = [record] } = record;
      if (!search || depth <= search.depths[search.depths.length - 1].depth)
        searches.push((search = { engine: '', line: i + 1, infos: [], depths: [] }));
      const moves = lines.map(({ score, line }) => ({
        move: line[0],
        score,
        line,
        bound: 'exact' as const,
      }));
      search.depths.push({ depth, nodes, ms, moves });
    } else if (search && record?.type === 'result' && v.is(resultSchema, record)) {
      const { position, fen = position, game, size, engine = '', bestMove } = record;
      search.engine = printable(engine.slice(0, 80));
      search.position = fen ? { game, size, fen, moves: [] } : undefined;
      search.bestMove = bestMove ?? undefined;
      search = undefined;
    } else if (record?.type === 'error') search = undefined;
  }
  return searches;
}

/** In the order in which they began. */
export function readLog(text: string): LoggedSearch[] {
  const lines = text.split(/\r\n?|\n/);
  const ours = readRecords(lines.map((line) => (/^\s*\{/.test(line) ? recordOf(line) : null)));
  return ours.length > 0 ? ours : readUci(lines);
}

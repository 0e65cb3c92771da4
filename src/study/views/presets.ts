// Ready comparisons on well-known positions. A test checks that each shows what it claims.
import { type Technique, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { plainSettings, type SearchSettings, usualSettings } from '../jobs/job';
import { type Comparison, DEFAULT_COLUMNS } from './comparison';
import { EXAMPLES } from './examples';

export interface Preset {
  id: string;
  title: string;
  claim: string;
  source: string;
  comparison: Comparison;
}

const on = (fen: string, nodes: number, columns: SearchSettings[]): Comparison => ({
  fen,
  moves: [],
  columns,
  budget: { unit: 'nodes', amount: nodes },
});

const [LASKER_CAPABLANCA] = EXAMPLES;
const exampleFen = (id: string): string => EXAMPLES.filter((example) => example.id === id)[0].fen;

/** Four searches to one depth: with `base` alone, and then with each of `added` as well. They have the evaluation that is for teaching. */
function ladder(
  id: string,
  title: string,
  depth: number,
  base: Technique[],
  added: Technique[],
): Preset {
  const columns = [0, 1, 2, 3].map((count) => {
    const used = [...base, ...added.slice(0, count)];
    return plainSettings('alphabeta', {
      depth,
      off: TECHNIQUES.filter((name) => !used.includes(name)),
    });
  });
  return {
    id,
    title: `What each technique saves: ${title}`,
    claim: `Each search adds one technique to the one before, and reaches depth ${depth} with fewer nodes.`,
    source: LASKER_CAPABLANCA.name,
    comparison: on(LASKER_CAPABLANCA.fen, 5_000_000, columns),
  };
}

const ORDER: Technique[] = ['ordering', 'refutation', 'killers'];
const MEMORY: Technique[] = ['history', 'table', 'pvs'];

export const PRESETS: Preset[] = [
  {
    id: 'four',
    title: 'The four searches',
    claim: 'Each finds the same blow in its own way, and two of them know when to stop.',
    source: 'Réti–Bogoljubow, New York 1924',
    comparison: on(
      '3r1bk1/ppq3pp/2p5/2P2Q1B/8/1P4P1/P6P/5RK1 w - - 2 24',
      1_000_000,
      DEFAULT_COLUMNS,
    ),
  },
  {
    id: 'long-mate',
    title: 'A mate in 38',
    claim: 'Proof numbers follow the checks to mate. Alpha-beta and B* never see it.',
    source: 'Problem from Krabbé, 1985',
    comparison: on(exampleFen('long-mate'), 600_000, [
      usualSettings('alphabeta'),
      usualSettings('bstar'),
      usualSettings('proof'),
      usualSettings('dfpn'),
    ]),
  },
  {
    id: 'clear-move',
    title: 'One move is clearly best',
    claim:
      'B* separates Qf3 and stops. Alpha-beta likes it too, but has no way to know when to stop.',
    source: "A trap in the Queen's Gambit Accepted",
    comparison: on('rnbqkbnr/p3pppp/8/1p6/2pP4/4P3/1P3PPP/RNBQKBNR w KQkq - 0 6', 600_000, [
      usualSettings('alphabeta'),
      usualSettings('bstar'),
      usualSettings('pbstar'),
    ]),
  },
  {
    id: 'king-hunt',
    title: 'A forcing sacrifice',
    claim:
      'Forced replies have low conspiracy numbers, so that search follows Qxh7+ to mate. Alpha-beta sees it only with its rules for checks.',
    source: 'Edward Lasker–Thomas, London 1912',
    comparison: on('rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 7 11', 300_000, [
      usualSettings('alphabeta', { off: ['extensions', 'quiescence-checks'] }),
      usualSettings('conspiracy'),
      usualSettings('alphabeta'),
    ]),
  },
  {
    id: 'quiet',
    title: 'Nothing is forced',
    claim:
      'With no threats to follow, the best-first searches find no win. Alpha-beta goes deep enough to see Kb1 win a pawn.',
    source: 'Lasker and Reichhelm, 1901 (Fine’s position 70)',
    comparison: on(exampleFen('fine-70'), 300_000, [
      usualSettings('alphabeta'),
      usualSettings('bstar'),
      usualSettings('conspiracy'),
      usualSettings('proof'),
    ]),
  },
  {
    id: 'databases',
    title: 'What a database saves',
    claim:
      'Taking on b6 leaves four men. With the databases each search knows at once that it wins, and how fast; without, they are left guessing.',
    source: 'A position composed for this comparison',
    comparison: on('8/8/1n2k3/8/3B4/8/1N6/1K6 w - - 0 1', 200_000, [
      usualSettings('alphabeta'),
      usualSettings('alphabeta', { databases: 1, depth: 6 }),
      usualSettings('proof'),
      usualSettings('proof', { databases: 1 }),
    ]),
  },
  ladder('order', 'move order', 5, [], ORDER),
  ladder('memory', 'memory and scouts', 7, ORDER, MEMORY),
  ladder(
    'pruning',
    'pruning',
    6,
    [...ORDER, ...MEMORY, 'quiescence'],
    ['exchange', 'null-move', 'reductions'],
  ),
  ladder(
    'horizon',
    'near the horizon',
    9,
    [...ORDER, ...MEMORY, 'quiescence', 'exchange', 'null-move'],
    ['futility', 'late-pruning', 'reductions'],
  ),
];

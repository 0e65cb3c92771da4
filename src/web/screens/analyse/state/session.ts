import { refuse } from '../../../../study/notation/parsed';
import { describeGame, type Game, gameOfLine, graft } from '../../../../study/notation/pgn/game';
import { type AnalyseView, parseAnalyseLink } from '../../../../study/views/analyse-link';
import { EXAMPLES } from '../../../../study/views/examples';
import type { FollowedLink } from '../../../routing/address';
import { startSearch } from './search';
import { notify, useAnalyse, viewOfExample } from './store';
import { showView } from './view';

const openGame = (game: Game): void =>
  useAnalyse.setState({ game: { ...game, title: describeGame(game.tags).title } });

function openLine({ game, fen, moves, tags = {}, unlisted }: AnalyseView): void {
  if (game || moves.length === 0 || unlisted) useAnalyse.setState({ game: null });
  else openGame({ ...gameOfLine(fen, moves), tags });
}

/** The PGN reader is not part of the first screen's script, so the game follows the board. */
async function openPgn(pgn: string): Promise<void> {
  const read = await import('../../../../study/notation/pgn/parse').then(
    ({ parseGame }) => parseGame(pgn),
    () => refuse('The reader could not be loaded. Reload the page.'),
  );
  const { view } = useAnalyse.getState();
  if (view.pgn !== pgn) return;
  if (read.ok && read.value.game.start === view.fen) {
    graft(read.value.game.tree, view.moves);
    openGame(read.value.game);
  } else {
    openLine(view);
    const why = read.ok ? 'They belong to another position.' : read.message;
    notify('error', `This link’s comments and variations could not be read. ${why}`);
  }
}

const gameKey = ({ fen, moves, tags, pgn, unlisted }: AnalyseView): string =>
  JSON.stringify([fen, moves, tags, pgn, !unlisted]);

function showLinked(view: AnalyseView): void {
  const open = useAnalyse.getState();
  // The open game stays if the link is its own, as it may be too long for a link.
  if (!open.game || gameKey(view) !== gameKey(open.view)) {
    openLine(view.pgn ? { ...view, unlisted: true } : view);
    if (view.pgn) void openPgn(view.pgn);
  }
  showView(view);
}

function openQuery(query: string): void {
  if (query === '') {
    showLinked(viewOfExample(EXAMPLES[0]));
    return;
  }
  const link = parseAnalyseLink(query);
  if (!link.ok) {
    notify('error', `This link could not be opened. ${link.message}`);
    return;
  }
  showLinked(link.value.view);
  if (link.value.warnings.length > 0) notify('info', link.value.warnings.join(' '));
}

export function openLink({ query, entering }: FollowedLink): void {
  const { job } = useAnalyse.getState();
  openQuery(query);
  // The search was closed on leaving, even if it is the same one.
  if (entering && useAnalyse.getState().job === job) startSearch();
}

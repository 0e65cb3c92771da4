import { type AnalyseView, parseAnalyseLink } from '../../../../study/jobs/analyse-link';
import { EXAMPLES } from '../../../../study/jobs/examples';
import { describeGame, namingTags } from '../../../../study/notation/pgn/game';
import { gameOfLine, nodeAt } from '../../../../study/notation/pgn/tree';
import { dropPendingAddress, queryInAddress, screenInAddress } from '../../../storage/address';
import { showView } from './view';
import { closeSearch, startSearch } from './search';
import { followOpinion } from './second-opinion';
import { notify, useAnalyse, viewOfExample } from './store';

/** A link holds no comments or variations, so the open game is kept if the link is its own. */
function showLinked(view: AnalyseView): void {
  const { fen, moves, tags = {} } = view;
  const { game } = useAnalyse.getState();
  const namesAnother =
    view.tags && JSON.stringify(tags) !== JSON.stringify(namingTags((tag) => game?.tags[tag]));
  if (moves.length === 0) useAnalyse.setState({ game: null });
  else if (game?.start !== fen || namesAnother || !nodeAt(game.tree, moves))
    useAnalyse.setState({
      game: { ...gameOfLine(fen, moves), tags, title: describeGame(tags).title },
    });
  showView(view);
}

function followAddress(): void {
  dropPendingAddress();
  if (screenInAddress() !== 'analyse') return;
  const query = queryInAddress();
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

/** Starts searching what the address says, and follows it. Returns the way to leave the screen. */
export function enterScreen(): () => void {
  const { job } = useAnalyse.getState();
  followAddress();
  if (useAnalyse.getState().job === job) startSearch();
  const endOpinion = followOpinion();
  addEventListener('hashchange', followAddress);
  return () => {
    removeEventListener('hashchange', followAddress);
    dropPendingAddress();
    endOpinion();
    closeSearch();
  };
}

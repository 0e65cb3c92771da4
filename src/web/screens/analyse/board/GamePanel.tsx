import { type ChildNode, type Node, parseComment } from 'chessops/pgn';
import { Download } from 'lucide-react';
import { Fragment, type ReactNode, useMemo } from 'react';
import { numberedSan, type Step } from '../../../../study/notation/line';
import { describeGame, type GameMove, GLYPHS, nodeAt } from '../../../../study/notation/pgn/game';
import { makeGamePgn, spellGame } from '../../../../study/notation/pgn/write';
import type { Mark } from '../../../../study/review/review';
import { markText, OWN_REMARK } from '../../../../study/review/words';
import { Button, IconButton } from '../../../ui/buttons';
import { useCentredMove } from '../../../ui/moves';
import { Panel } from '../../../ui/Panel';
import { saveFile } from '../../../ui/save';
import { useReview } from '../review/store';
import { goToLine, preview, toggleReview } from '../state/actions';
import { isReviewing, type OpenGame, useAnalyse } from '../state/store';
import './game.css';

/** The game's players, moves, comments and variations. */
export default function GamePanel({ game }: { game: OpenGame }) {
  const moves = useAnalyse((state) => state.view.moves);
  const ply = useAnalyse((state) => state.view.ply);
  const tree = useMemo(() => spellGame(game), [game]);
  const current = nodeAt(tree, moves.slice(0, ply));
  const reviewing = useAnalyse(isReviewing);
  // The review's remarks push the moves down as they come.
  const remarks = useReview(({ marked }) => marked.length);
  const place = useMemo(() => [current, remarks], [current, remarks]);
  const scroller = useCentredMove('top', place);

  const { occasion } = describeGame(game.tags);
  const { Result = '*' } = game.tags;
  const save = (): void => saveFile('game.pgn', makeGamePgn(game), 'application/x-chess-pgn');
  return (
    <Panel
      name="Game"
      area="game"
      title="Game"
      actions={
        <>
          <Button
            className="toggle"
            aria-pressed={reviewing}
            disabled={tree.children.length === 0}
            title="Switches between the game’s review and the search’s tree."
            onClick={toggleReview}
          >
            Review
          </Button>
          <IconButton icon={Download} label="Save as PGN" onClick={save} />
        </>
      }
    >
      {game.title !== '' && (
        <p className="game-title" title={`${game.title}\n${occasion}`}>
          <b>{game.title}</b>
          <span className="muted">{occasion}</span>
        </p>
      )}
      <div
        ref={scroller}
        className="scroller move-list"
        role="group"
        aria-label="Moves"
        tabIndex={0}
        onPointerLeave={() => preview(null)}
      >
        <MainLine tree={tree} current={current} />
        {Result !== '*' && <p className="game-result">{Result.replace(/1\/2/g, '½')}</p>}
      </div>
    </Panel>
  );
}

type Spelled = GameMove & Step;

/** The glyphs that judge a position, by their numbers. */
const ASSESSMENTS: Partial<Record<number, string>> = {
  10: '=',
  13: '∞',
  14: '+=',
  15: '=+',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
};

const markOf = (nag: number): string =>
  GLYPHS.at(nag) ?? (ASSESSMENTS[nag] ? ` ${ASSESSMENTS[nag]}` : '');

/** A node, and the way back to the start. */
interface Path {
  node: ChildNode<Spelled>;
  before: Path | null;
}

function lineOf(path: Path): string[] {
  const line = [];
  for (let at: Path | null = path; at; at = at.before) line.push(at.node.data.uci);
  return line.reverse();
}

/** Without commands such as `[%clk 0:03:00]`. */
const prose = (comments: string[] = []): string =>
  comments
    .map((comment) => parseComment(comment).text.replace(/\[%[^\]]{0,200}\]/g, ''))
    .join(' ')
    .trim();

function show(path: Path): void {
  goToLine(lineOf(path));
  // On a phone held sideways, the board has no room to stay in sight.
  document.querySelector('.board-panel')?.scrollIntoView({ block: 'nearest' });
}

interface MoveProps {
  path: Path;
  text: string;
  current: unknown;
  /** The review's, which is shown in place of the game's own. */
  mark?: Mark;
}

function Move({ path, text, current, mark }: MoveProps) {
  const { data } = path.node;
  const nags = (data.nags ?? []).filter((nag) => !mark || nag >= GLYPHS.length);
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-current={path.node === current || undefined}
      onClick={() => show(path)}
      onPointerMove={({ pointerType }) => pointerType !== 'touch' && preview(data)}
    >
      {text + nags.map(markOf).join('')}
      {mark && <span className={`glyph ${mark.name}`}>{mark.mark}</span>}
    </button>
  );
}

/** Each move from `first` on, with the moves that could have been played in its place. */
function* movesFrom(first: Path, rivals: ChildNode<Spelled>[]) {
  for (let path = first, others = rivals; ;) {
    const { before } = path;
    yield { path, variations: others.map((node): Path => ({ node, before })) };
    if (path.node.children.length === 0) return;
    const [next, ...rest] = path.node.children;
    path = { node: next, before: path };
    others = rest;
  }
}

function Variation({ first, current }: { first: Path; current: unknown }) {
  const parts: ReactNode[] = [prose(first.node.data.startingComments)];
  let sinceBreak = 0;
  for (const { path, variations } of movesFrom(first, [])) {
    const comment = prose(path.node.data.comments);
    parts.push(
      <Fragment key={parts.length}>
        {(parts.length > 1 || parts[0] !== '') && ' '}
        <Move path={path} text={numberedSan(path.node.data, sinceBreak)} current={current} />
        {comment && ` ${comment}`}
        {variations.map((variation, i) => (
          <span key={i}>
            {' ('}
            <Variation first={variation} current={current} />)
          </span>
        ))}
      </Fragment>,
    );
    sinceBreak = comment === '' && variations.length === 0 ? sinceBreak + 1 : 0;
  }
  return parts;
}

/** Two columns, broken by comments and by variations in running text. */
function MainLine({ tree, current }: { tree: Node<Spelled>; current: unknown }) {
  const marked = useReview((state) => state.marked);
  if (tree.children.length === 0) return <p className="game-notes">This game has no moves.</p>;
  const [first, ...rivals] = tree.children;
  const opening = prose(first.data.startingComments);
  const cells: ReactNode[] = [
    opening && (
      <p key="opening" className="game-notes">
        {opening}
      </p>
    ),
  ];
  let afterBreak = true;
  let ply = 0;
  for (const { path, variations } of movesFrom({ node: first, before: null }, rivals)) {
    const { san, number, byWhite, comments } = path.node.data;
    ply++;
    const mistake = marked.find((move) => move.ply === ply && move.step.fen === path.node.data.fen);
    const comment = mistake ? prose(comments).replace(OWN_REMARK, '').trim() : prose(comments);
    const hasNotes = comment !== '' || variations.length > 0 || mistake !== undefined;
    cells.push(
      <Fragment key={cells.length}>
        {(byWhite || afterBreak) && <span className="move-number">{parseInt(number)}</span>}
        {!byWhite && afterBreak && <span className="move-gap">…</span>}
        <Move path={path} text={san} current={current} mark={mistake?.mark} />
        {hasNotes && (
          <div className="game-notes">
            {mistake && <p>{markText(mistake)}</p>}
            {comment}
            {variations.map((variation, i) => (
              <p key={i}>
                <Variation first={variation} current={current} />
              </p>
            ))}
          </div>
        )}
      </Fragment>,
    );
    afterBreak = hasNotes;
  }
  return cells;
}

import { Download, Play, Square } from 'lucide-react';
import { useMemo } from 'react';
import { type Engine, engineName } from '../../../../study/jobs/engines';
import { SIDE_NAMES } from '../../../../study/notation/names';
import { makeRoughTimeText } from '../../../../study/notation/numbers';
import { makeReviewPgn } from '../../../../study/review/annotate';
import { MARKS, tallyOf } from '../../../../study/review/review';
import { moveName, type Remark, tellStory } from '../../../../study/review/words';
import ActionMenu from '../../../ui/ActionMenu';
import { Button, IconButton } from '../../../ui/buttons';
import { Problem, Select } from '../../../ui/controls';
import { Panel } from '../../../ui/Panel';
import { saveFile } from '../../../ui/save';
import { Term } from '../../../ui/Term';
import { useOtherEngines } from '../../../workers/offers';
import { notify, type OpenGame, useAnalyse } from '../state/store';
import { changeView } from '../state/view';
import { exercisesFor, goToNextOf, goToReviewOf, tryAgain } from './actions';
import { useReview } from './store';

/** The review as a whole: its progress, each side's figures, and what decided the game. */
export function StoryPanel({ game, onRun }: { game: OpenGame; onRun: (on: boolean) => void }) {
  const { review, moves, status, fraction, msLeft, problem } = useReview();
  const engine = useAnalyse(({ view }) => view.reviewer ?? 'builtin');
  const engines: Engine[] = [
    'builtin',
    ...useOtherEngines(engine === 'builtin' ? undefined : engine),
  ];
  const known = useMemo(() => moves.filter((move) => move !== null), [moves]);
  const isWhole = known.length > 0 && known.length === moves.length;
  const story = useMemo(
    () => (status === 'finished' && isWhole ? tellStory(known, game.tags.Result) : null),
    [status, isWhole, known, game],
  );
  const saves = review && {
    'Save as PGN, with the review': () =>
      saveFile('review.pgn', makeReviewPgn(game, moves, review.engine), 'application/x-chess-pgn'),
    'Save as a web page': () =>
      void import('../../../../study/review/report').then(
        ({ makeReviewReport }) =>
          saveFile(
            'review.html',
            makeReviewReport([{ number: 1, game, review, moves: known }]),
            'text/html',
          ),
        () => notify('error', 'The page could not be made. Reload, and try again.'),
      ),
  };
  return (
    <Panel
      name="Review"
      area="story"
      title="Review"
      actions={
        <>
          <Select
            label="Reviewed by"
            value={engine}
            values={engines}
            text={(id) => `by ${engineName(id)}`}
            onChange={(reviewer) => changeView({ reviewer })}
          />
          <ActionMenu actions={saves ?? {}}>
            <IconButton icon={Download} label="Save the review" disabled={!isWhole} />
          </ActionMenu>
        </>
      }
    >
      <div
        className="scroller review-text"
        data-review={status}
        data-whole={isWhole}
        tabIndex={0}
        role="group"
        aria-label="The game’s review"
      >
        <Sides game={game} />
        {status !== 'finished' && (
          <p className="row review-progress">
            <progress aria-label="Reviewing" value={fraction} />
            <span className="muted">
              {status === 'stopped'
                ? 'Stopped. The marks may yet change.'
                : isWhole
                  ? `Looking deeper${msLeft === null ? '…' : `, about ${makeRoughTimeText(msLeft)} left`}`
                  : 'Taking a first look…'}
            </span>
            {status === 'running' ? (
              <IconButton icon={Square} label="Halt the review" onClick={() => onRun(false)} />
            ) : (
              <IconButton
                icon={Play}
                label="Carry on with the review"
                onClick={() => onRun(true)}
              />
            )}
          </p>
        )}
        <Problem>{problem}</Problem>
        <div aria-live="polite">
          {story?.remarks.map((remark) => (
            <RemarkText key={remark.text} {...remark} />
          ))}
        </div>
      </div>
    </Panel>
  );
}

/** The move's name leads to it. */
function RemarkText({ move, text }: Remark) {
  if (!move) return <p>{text}</p>;
  const [before, after] = text.split(moveName(move));
  return (
    <p>
      {before}
      <Button className="link" onClick={() => goToReviewOf(move.ply)}>
        {moveName(move)}
      </Button>
      {after}
    </p>
  );
}

function Sides({ game }: { game: OpenGame }) {
  const { moves, marked, status } = useReview();
  return (
    <table className="review-sides" aria-label="Accuracy and mistakes">
      <thead>
        <tr>
          <td />
          <th scope="col">
            <Term of="accuracy">Accuracy</Term>
          </th>
          {MARKS.map(({ mark, name, plural }) => (
            <th key={mark} scope="col" title={plural} aria-label={plural}>
              <span className={`glyph ${name}`}>{mark}</span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {SIDE_NAMES.map((name, side) => {
          const { accuracy } = tallyOf(moves, side);
          const own = marked.filter((move) => move.side === side);
          const player = game.tags[name]?.replace(/^\?+$/, '');
          return (
            <tr key={name}>
              <th scope="row" title={player}>
                {name} <span className="muted">{player}</span>
              </th>
              <td>
                <b>{accuracy === null ? '–' : `${accuracy}%`}</b>
              </td>
              {MARKS.map((mark) => {
                const kind = own.filter((move) => move.mark === mark);
                return (
                  <td key={mark.mark}>
                    <Button
                      className="count"
                      disabled={kind.length === 0}
                      aria-label={`${name}: ${kind.length} ${kind.length === 1 ? mark.name : mark.plural}`}
                      onClick={() => goToNextOf(kind)}
                    >
                      {kind.length}
                    </Button>
                  </td>
                );
              })}
              <td>
                <Button
                  className="link"
                  aria-label={`Try again as ${name}`}
                  disabled={own.length === 0 || status === 'running'}
                  onClick={() => tryAgain(exercisesFor(side)[0])}
                >
                  Try again
                </Button>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

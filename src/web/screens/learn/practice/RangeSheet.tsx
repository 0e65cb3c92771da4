import { type SyntheticEvent, useMemo } from 'react';
import { pageLink } from '../../../../study/learn/pages';
import { type Exercise, TASKS } from '../../../../study/learn/practice/exercise';
import {
  claimsAbout,
  makeAnswersText,
  markRanges,
  parseAnswers,
} from '../../../../study/learn/practice/marking';
import { makeSheet } from '../../../../study/learn/practice/sheet';
import { setDetails, useDetails } from '../page/store';
import { stepPicture, TreePanel } from '../page/TreePanel';
import { Feedback, Rules } from './Feedback';

const HINT = 'Write a range such as x <= 3 or 3 < x < 5. Mind whether its ends belong.';

/** A range of x for each claim. A wrong one is answered with a value that shows it. */
export function RangeSheet({ exercise }: { exercise: Exercise }) {
  const { trace, shape } = exercise;
  const details = useDetails();
  const answers = parseAnswers(details.answers);
  const claims = useMemo(() => claimsAbout(trace), [trace]);
  const sheet = useMemo(() => makeSheet(trace, shape.ask), [trace, shape]);
  const marked = details.checked === '1';
  const mistake = marked ? markRanges(trace, answers) : null;
  const check = (event: SyntheticEvent): void => {
    event.preventDefault();
    setDetails({ checked: '1' });
  };
  const answer = (place: number, text: string): void =>
    setDetails({ answers: makeAnswersText({ ...answers, [place]: [text, ''] }), checked: '' });
  const verdict = !marked ? null : !mistake ? 'right' : mistake.x === undefined ? null : 'wrong';

  return (
    <>
      <form id="answers" className="learn-side" onSubmit={check}>
        <h3 className="question">{TASKS[shape.ask].asks}</h3>
        <Rules exercise={exercise} />
        <div className="stack answer-groups">
          {claims.map(({ claim }, i) => (
            <label key={claim} className="field range-answer">
              {claim}
              <input
                autoComplete="off"
                autoCapitalize="off"
                value={answers[i]?.[0] ?? ''}
                onChange={({ target }) => answer(i, target.value)}
              />
            </label>
          ))}
        </div>
      </form>
      <div className="learn-picture">
        <TreePanel
          name="Tree"
          title="The tree"
          caption={sheet.asks}
          picture={{ ...stepPicture(trace, 0), nodeLook: sheet.blankLook, chosen: mistake?.node }}
        />
      </div>
      <Feedback
        {...{ exercise, verdict }}
        text={marked ? (mistake?.text ?? `All correct. ${sheet.answer}`) : HINT}
        watch={verdict ? 0 : undefined}
        x={mistake?.x === undefined ? undefined : Number(mistake.x.toFixed(2))}
      >
        <button type="submit" form="answers" className="button primary">
          Check
        </button>
        {details.answers && (
          <a className="button" href={pageLink({ kind: 'practice', exercise }, 0)}>
            Start again
          </a>
        )}
      </Feedback>
    </>
  );
}

import { Dices, Redo2, Undo2 } from 'lucide-react';
import { memo, useEffect, useId, useRef, useState } from 'react';
import { type Algorithm, ALGORITHMS } from '../../../../engine/search/algorithms';
import { SMALL_GAMES } from '../../../../study/games/games';
import {
  CHESS_DEFAULTS,
  FIRST_TREE,
  type Setup,
  sourceKind,
  type Stage,
} from '../../../../study/learn/stepper/setup';
import { MAX_SEED, nextSeed, randomTreeText } from '../../../../study/learn/tree/random-tree';
import { countSchema, parseWith } from '../../../../study/notation/schemas';
import { EXAMPLES } from '../../../../study/views/examples';
import { positionOf } from '../../../../study/views/searched-position';
import { useVisits } from '../../../routing/visits';
import { Button, IconButtons } from '../../../ui/buttons';
import { LabelledButton, Problem } from '../../../ui/controls';
import { Dialog, Flyout } from '../../../ui/overlays';
import { CountField } from '../../../ui/toolbar/CountField';
import { changeSetup, stepHistory, typeTree, useEditing } from './editing';
import { ChessFields, firstOf, GameFields } from './PositionFields';

/** Small enough to be seen whole on a projector. */
const FIRST_SHAPE = { ...CHESS_DEFAULTS, plies: 2, width: 4 };

/** Each kind comes back as it was left. A position travels from the other screens. */
function sourceFor(kind: string): Setup['source'] {
  const { typed, chess, game } = useEditing.getState().sources;
  const { game: visited } = useVisits.getState();
  const travelled = visited && positionOf(visited);
  const place = travelled && !travelled.gameOver ? { ...visited, fen: travelled.fen } : undefined;
  if (kind === 'typed') return typed ?? FIRST_TREE;
  if (kind === 'chess')
    return chess ?? { ...FIRST_SHAPE, fen: place && !place.game ? place.fen : EXAMPLES[0].fen };
  const own = place?.game && { game: place.game, size: place.size, position: place.fen };
  return game ?? { ...firstOf(SMALL_GAMES[0]), ...own };
}

const KINDS = { typed: 'Typed', game: 'Game', chess: 'Chess' };

function undoOnKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isUndoKey = (event.ctrlKey || event.metaKey) && ['z', 'y'].includes(key);
  if (!isUndoKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  stepHistory(key === 'z' && !event.shiftKey ? 'past' : 'future');
}

/** Where the tree comes from. */
export const SourcePanel = memo(function SourcePanel({ stage }: { stage: Stage }) {
  const { source, searches } = stage.setup;
  const typed = typeof source === 'string';
  const { past, future, draft } = useEditing();
  useEffect(() => {
    addEventListener('keydown', undoOnKey);
    return () => removeEventListener('keydown', undoOnKey);
  }, []);

  return (
    <section className="field source" aria-label="Source of the tree">
      <div className="row">
        <div className="segments">
          {Object.entries(KINDS).map(([kind, name]) => (
            <button
              key={kind}
              type="button"
              aria-pressed={kind === sourceKind(source)}
              onClick={() =>
                kind === sourceKind(source) || changeSetup({ source: sourceFor(kind) })
              }
            >
              {name}
            </button>
          ))}
        </div>
        {typed && <RandomTree algorithm={searches[0].algorithm} />}
        <IconButtons
          buttons={[
            [Undo2, 'Undo', past.length > 0 || draft, () => stepHistory('past')],
            [Redo2, 'Redo', future.length > 0, () => stepHistory('future')],
          ]}
        />
      </div>
      {typed ? (
        <TreeText text={source} />
      ) : 'game' in source ? (
        <GameFields source={source} isGrown={stage.traces.every(({ grown }) => grown)} />
      ) : (
        <ChessFields source={source} />
      )}
    </section>
  );
});

const NOTATION = [
  ['((3 12) (2 4) 5)', 'Brackets hold a node’s moves. Leaves may be at any depth.'],
  ['(Left(3 12) Right(x=2 y=4))', 'Names'],
  ['(A=5(3 12) 4(2 4))', 'An inner node’s estimate touches its bracket.'],
  ['(A[0,9](3 5) B=4[2,6](2 4))', 'Intervals, for B*'],
  ['((3! 12) (W L) (0! ?))', '! ends the game. W and L are Max’s win and loss; ? is unknown.'],
  ['min(min(3 12) Ghost:min(2 4))', 'max, min and chance say who moves.'],
  ['(chance(10 8) chance(0.9:2 0.1:15))', 'Chance nodes. Odds are equal unless given.'],
  ['((3 5) (x 9))', 'x is an unknown leaf, with a slider.'],
  ['(A=9(*x=1) B=2(3))', '* marks a capture, which quiescence follows.'],
  ['((P(1 2) 3) (@P 4))', '@P is the same position as P: a transposition.'],
  ["['R', ['X', 4, 9], ['Y', 1, 7]]", 'Python, JSON, Lisp and Newick are read too.'],
];

const AROUND = 14;

function TreeText({ text }: { text: string }) {
  const draft = useEditing((state) => state.draft);
  const box = useRef<HTMLTextAreaElement>(null);
  const hint = useId();
  const [helping, setHelping] = useState(false);
  const at = draft?.refusal.offset ?? 0;
  const goToFault = (): void => {
    box.current?.focus();
    box.current?.setSelectionRange(at, at + 1);
  };

  return (
    <>
      <textarea
        ref={box}
        aria-label="Tree"
        aria-invalid={draft !== null}
        aria-describedby={hint}
        rows={3}
        spellCheck={false}
        autoCapitalize="off"
        value={draft?.text ?? text}
        onChange={({ target }) => typeTree(target.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
      />
      {draft ? (
        <div id={hint} className="fault">
          <Problem>{draft.refusal.message}</Problem>
          <button type="button" title="Go to the place" onClick={goToFault}>
            {draft.text.slice(Math.max(0, at - AROUND), at)}
            <mark>{draft.text.charAt(at).trim() || '\u00a0'}</mark>
            {draft.text.slice(at + 1, at + AROUND)}
          </button>
        </div>
      ) : (
        <small id={hint}>
          Type, or choose a node to edit it.{' '}
          <button type="button" className="link" onClick={() => setHelping(true)}>
            Notation
          </button>
        </small>
      )}
      {helping && (
        <Dialog title="Notation" onClose={() => setHelping(false)}>
          <dl className="stack notation">
            {NOTATION.map(([example, meaning]) => (
              <div key={example}>
                <dt>
                  <code>{example}</code>
                </dt>
                <dd className="muted">{meaning}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}

const FIELDS = [
  { id: 'width', name: 'Moves', purpose: 'At each node.', least: 1, most: 40 },
  { id: 'depth', name: 'Levels', purpose: 'Below the root.', least: 1, most: 12 },
  {
    id: 'seed',
    name: 'Seed',
    purpose: 'The same seed gives the same tree.',
    least: 0,
    most: MAX_SEED,
  },
] as const;

/** The tree gets what the search needs: intervals, estimates, or wins and losses. */
function RandomTree({ algorithm }: { algorithm: Algorithm }) {
  const [shape, setShape] = useState({ width: 3, depth: 2, seed: 1 });
  const [made, setMade] = useState(0);
  const [problem, setProblem] = useState('');
  const make = (wanted: typeof shape): void => {
    const text = randomTreeText({ ...wanted, ...ALGORITHMS[algorithm] });
    setShape(wanted);
    setMade(made + 1);
    setProblem(text.ok ? '' : text.message);
    if (text.ok) changeSetup({ source: text.value });
  };

  return (
    <Flyout
      className="settings step-settings"
      align="start"
      name="Random tree"
      opener={<LabelledButton icon={Dices} label="Random" />}
    >
      {FIELDS.map(({ id, name, purpose, least, most }) => (
        <CountField
          key={`${id}${made}`}
          name={name}
          purpose={purpose}
          value={shape[id]}
          placeholder=""
          parse={(text) => parseWith(countSchema(name, least, most), text)}
          onChange={(value) => setShape({ ...shape, [id]: value })}
        />
      ))}
      <div className="row">
        <Button className="button primary" onClick={() => make(shape)}>
          Make the tree
        </Button>
        <Button onClick={() => make({ ...shape, seed: nextSeed(shape.seed) })}>Next seed</Button>
      </div>
      <Problem>{problem}</Problem>
    </Flyout>
  );
}

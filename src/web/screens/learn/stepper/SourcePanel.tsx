import { Dices, Redo2, Undo2 } from 'lucide-react';
import { memo, useEffect, useId, useRef, useState } from 'react';
import { type Algorithm, ALGORITHMS } from '../../../../engine/search/algorithms';
import { pliesText } from '../../../../engine/textbook/story';
import {
  buildStage,
  CHESS_DEFAULTS,
  FIRST_TREE,
  type Stage,
} from '../../../../study/learn/stepper/setup';
import type { ChessSource } from '../../../../study/learn/tree/chess-tree';
import { MAX_SEED, nextSeed, randomTreeText } from '../../../../study/learn/tree/random-tree';
import { countSchema, parseWith } from '../../../../study/notation/schemas';
import type { Entry } from '../../../../study/reader/records';
import { EXAMPLES } from '../../../../study/views/examples';
import { positionOf } from '../../../../study/views/searched-position';
import { useVisits } from '../../../routing/visits';
import { Button, IconButtons } from '../../../ui/buttons';
import { Checkbox, LabelledButton, Problem, Select } from '../../../ui/controls';
import { PositionInput } from '../../../ui/input/PositionInput';
import { Dialog, Flyout } from '../../../ui/overlays';
import { CountField } from '../../../ui/toolbar/CountField';
import { setNotice } from '../page/store';
import { changeSetup, currentSetup, stepHistory, typeTree, useEditing } from './editing';

/** Small enough to be seen whole on a projector. */
const FIRST_SHAPE = { ...CHESS_DEFAULTS, plies: 2, width: 4 };

function showTyped(): void {
  changeSetup({ source: useEditing.getState().sources.typed ?? FIRST_TREE });
}

/** The position travels from the other screens. */
function showChess(): void {
  const { game } = useVisits.getState();
  const travelled = game && positionOf(game);
  const fen = travelled && !travelled.gameOver ? travelled.fen : EXAMPLES[0].fen;
  changeSetup({ source: useEditing.getState().sources.chess ?? { ...FIRST_SHAPE, fen } });
}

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
          <button type="button" aria-pressed={typed} onClick={typed ? undefined : showTyped}>
            Typed
          </button>
          <button type="button" aria-pressed={!typed} onClick={typed ? showChess : undefined}>
            Chess
          </button>
        </div>
        {typed && <RandomTree algorithm={searches[0].algorithm} />}
        <IconButtons
          buttons={[
            [Undo2, 'Undo', past.length > 0 || draft, () => stepHistory('past')],
            [Redo2, 'Redo', future.length > 0, () => stepHistory('future')],
          ]}
        />
      </div>
      {typed ? <TreeText text={source} /> : <ChessFields source={source} />}
    </section>
  );
});

const NOTATION = [
  ['((3 12) (2 4) 5)', 'Brackets hold a node’s moves. Leaves may be at any depth.'],
  ['(Left(3 12) Right(x=2 y=4))', 'Names'],
  ['(A=5(3 12) 4(2 4))', 'An inner node’s estimate touches its bracket.'],
  ['(A[0,9](3 5) B=4[2,6](2 4))', 'Intervals, for B*'],
  ['((3! 12) (W L) (0! ?))', '! ends the game. W and L are Max’s win and loss; ? is unknown.'],
  ['min((3 12) (2 4))', 'Min moves first.'],
  ['(A=9(*x=1) B=2(3))', '* marks a capture, which quiescence follows.'],
  ['((P(1 2) 3) (@P 4))', '@P is the same position as P: a transposition.'],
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
    const text = randomTreeText({ ...wanted, needs: ALGORITHMS[algorithm].needs });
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

const PLIES = [1, 2, 3, 4, 5, 6, 7, 8];
const WIDTHS = [2, 3, 4, 5, 6, 8, 12];

function change(part: Partial<ChessSource>): void {
  const source = currentSetup()?.source;
  if (typeof source === 'object') changeSetup({ source: { ...source, ...part } });
}

const entryFen = ({ start, moves, ply }: Entry): string =>
  positionOf({ fen: start, moves: moves.slice(0, ply) }).fen;
const loadEntry = (entry: Entry): void => change({ fen: entryFen(entry) });

function whyRefused(entry: Entry): string | null {
  const setup = currentSetup();
  if (typeof setup?.source !== 'object') return null;
  const stage = buildStage({ ...setup, source: { ...setup.source, fen: entryFen(entry) } });
  return stage.ok ? null : stage.message;
}

const including = (options: number[], own?: number): number[] =>
  [...new Set([...options, own ?? options[0]])].sort((a, b) => a - b);

function ChessFields({ source }: { source: ChessSource }) {
  const { fen, plies, width, checks, unsettled, captures } = source;
  return (
    <>
      <PositionInput
        fen={fen}
        onLoad={loadEntry}
        whyRefused={whyRefused}
        onNotice={setNotice}
        stepsElsewhere
      />
      <div className="row">
        <Select
          label="Plies"
          value={plies}
          values={including(PLIES, plies)}
          text={pliesText}
          onChange={(count) => change({ plies: count })}
        />
        <Select
          label="Moves at each node"
          value={width}
          values={[...including(WIDTHS, width), undefined]}
          text={(count) => (count ? `${count} best-looking moves` : 'Every legal move')}
          onChange={(count) => change({ width: count })}
        />
      </div>
      <div className="ticks">
        <Checkbox
          title="The first player tries only checks, as in a search for mate."
          on={checks}
          onChange={(on) => change({ checks: on })}
        >
          Checks only
        </Checkbox>
        <Checkbox
          title="Each node is evaluated only once its captures have been played out."
          on={!unsettled}
          onChange={(on) => change({ unsettled: !on })}
        >
          Settle captures
        </Checkbox>
        <Checkbox
          title="Two more plies, of captures only, for quiescence to follow."
          on={captures > 0}
          onChange={(on) => change({ captures: on ? 2 : 0 })}
        >
          Draw captures
        </Checkbox>
      </div>
    </>
  );
}

import { Fragment } from 'react';
import { version } from '../../../package.json';
import { TREE_KEYS } from '../screens/analyse/keys';
import { useIsPlaying, useOfflineNote } from '../storage/app-status';
import { Dialog } from '../ui/overlays';
import { boundKeys, type KeyHelp } from '../ui/use-keys';

const KEY_NAMES: Partial<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

const SEQUENCE_KEYS = [{ keys: ['PageUp', 'PageDown'], does: 'Show the view before or after' }];

interface Props {
  withTree: boolean;
  onClose: () => void;
}

export default function HelpDialog({ withTree, onClose }: Props) {
  const playing = useIsPlaying();
  const offlineNote = useOfflineNote();
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="help">
        <KeyList title="On this screen" keys={boundKeys()} />
        {withTree && <KeyList title="In the tree" keys={TREE_KEYS} />}
        {playing && <KeyList title="In the sequence" keys={SEQUENCE_KEYS} />}
      </div>
      <p className="credits" role="status">
        {offlineNote}
      </p>
      <small className="credits">
        Plyscope {version} is free software under the GPL, version 3 or later. The board is
        Lichess&apos;s chessground, with pieces by Colin M. L. Burnett.{' '}
        <a href="./third-party-licences.txt">Third-party licences</a>
      </small>
    </Dialog>
  );
}

function KeyList({ title, keys }: { title: string; keys: KeyHelp[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {keys.map((binding) => (
          <Fragment key={binding.does}>
            <dt>
              {binding.keys.map((key) => (
                <kbd key={key}>{key.replace(/\w+$| /, (name) => KEY_NAMES[name] ?? name)}</kbd>
              ))}
            </dt>
            <dd>{binding.does}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

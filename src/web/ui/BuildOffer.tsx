import { describeCost, stoppedName } from '../../study/endgames/five-man-build';
import { BUILD_THREADS, startBuild, stopBuild, useFiveMen } from '../workers/five-men';
import { useStoredTables } from '../workers/use-tables';
import { Button } from './buttons';

/** What a five-man table would cost, and then how its build is going. */
export function BuildOffer({ name }: { name: string }) {
  const { building, failure } = useFiveMen();
  const isStopped = useStoredTables().includes(stoppedName(name));
  if (building)
    return (
      <div className="empty build-offer">
        {building.name !== name && (
          <p>
            {building.name} is being built. {name} must wait for it.
          </p>
        )}
        <span className="build-meter">
          <progress
            aria-label={`Building ${building.name}`}
            value={building.progress?.fraction ?? undefined}
          />
          {building.progress?.text}
        </span>
        <Button disabled={building.isStopping} onClick={stopBuild}>
          Stop
        </Button>
      </div>
    );
  return (
    <div className="empty build-offer">
      {failure?.name === name ? (
        <p className="problem" role="alert">
          {failure.text}
        </p>
      ) : (
        <p>
          {isStopped
            ? 'Its build was stopped, and what it had found is kept.'
            : 'This five-man table has not been built.'}{' '}
          {describeCost(name, BUILD_THREADS)}
        </p>
      )}
      <Button className="button primary" onClick={() => void startBuild(name)}>
        {isStopped ? 'Carry on' : `Build ${name}`}
      </Button>
    </div>
  );
}

import { type BuildProgress, describeBuild } from '../../study/endgames/build-progress';
import { makeRoughTimeText } from '../../study/notation/quantities';

export function BuildMeter({ building }: { building: BuildProgress }) {
  const { fraction, msLeft } = building;
  return (
    <span className="build-meter">
      <progress aria-label="Building tables" value={fraction} />
      {describeBuild(building)}
      {msLeft !== null && `, about ${makeRoughTimeText(msLeft)} left`}
    </span>
  );
}

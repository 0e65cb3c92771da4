import { useLabProgress } from '../storage/lab-progress';
import { isAboutPosition, linkTo, useWhereabouts } from '../storage/whereabouts';

export function Navigation({
  screens,
  current,
}: {
  screens: { id: string; name: string }[];
  current: string;
}) {
  const whereabouts = useWhereabouts();
  const progress = useLabProgress();
  return (
    <nav aria-label="Screens">
      {screens.map(({ id, name }) => (
        <a
          key={id}
          href={id === current && !isAboutPosition(id) ? `#/${id}` : linkTo(id, whereabouts)}
          aria-current={id === current ? 'page' : undefined}
          onClick={(event) => id === current && isAboutPosition(id) && event.preventDefault()}
        >
          {name}
          {id === 'lab' && progress !== null && <progress aria-hidden value={progress} />}
        </a>
      ))}
    </nav>
  );
}

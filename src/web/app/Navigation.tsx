import { useLabProgress } from '../storage/lab-progress';
import { linkTo, useWhereabouts } from '../storage/whereabouts';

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
        // Learn's own tab leads to its list of lessons; the others stay where they are.
        <a
          key={id}
          href={id === current && id === 'learn' ? `#/${id}` : linkTo(id, whereabouts)}
          aria-current={id === current ? 'page' : undefined}
          onClick={(event) => id === current && id !== 'learn' && event.preventDefault()}
        >
          {name}
          {id === 'lab' && progress !== null && <progress aria-hidden value={progress} />}
        </a>
      ))}
    </nav>
  );
}

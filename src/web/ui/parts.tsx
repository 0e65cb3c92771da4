// Small parts that hold no state.
import type { ReactNode } from 'react';
import { type BuildProgress, describeBuild } from '../../study/endgames/build-progress';
import { makeRoughTimeText } from '../../study/notation/numbers';

/** `colour` names a CSS custom property. */
export function Swatch({ colour, opacity = 1 }: { colour: string; opacity?: number }) {
  return <span className="swatch" style={{ background: `var(${colour})`, opacity }} aria-hidden />;
}

export function TableHead({ columns }: { columns: readonly string[] }) {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface TabsProps {
  label: string;
  pages: { id: string; name: string }[];
  current: string;
  linkTo: (page: string) => string;
  children?: ReactNode;
}

/** The pages of one screen. */
export function PageTabs({ label, pages, current, linkTo, children }: TabsProps) {
  return (
    <nav className="page-tabs" aria-label={label}>
      {pages.map(({ id, name }) => (
        <a key={id} href={linkTo(id)} aria-current={id === current ? 'page' : undefined}>
          {name}
        </a>
      ))}
      {children}
    </nav>
  );
}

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

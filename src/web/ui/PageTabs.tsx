interface Props {
  label: string;
  pages: { id: string; name: string }[];
  current: string;
  linkTo: (page: string) => string;
}

/** The pages of one screen. */
export function PageTabs({ label, pages, current, linkTo }: Props) {
  return (
    <nav className="page-tabs" aria-label={label}>
      {pages.map(({ id, name }) => (
        <a key={id} href={linkTo(id)} aria-current={id === current ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

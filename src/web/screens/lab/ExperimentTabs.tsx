// A tab for the first experiment of each group, and an index of them all by their questions.
import { ChevronDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import { Flyout } from '../../ui/overlays';
import { PageTabs } from '../../ui/parts';
import { linkToPage } from './state/view';

type Entry = Record<'id' | 'name' | 'question' | 'group', string>;

export function ExperimentTabs({ entries, current }: { entries: Entry[]; current: string }) {
  const leads = entries.filter(({ group }, i) => group !== entries[i - 1]?.group);
  const tabs = entries.filter((entry) => leads.includes(entry) || entry.id === current);
  const opener = (
    <button type="button" className="row link">
      All {entries.length} experiments <ChevronDown size={14} aria-hidden />
    </button>
  );
  return (
    <PageTabs label="Experiments" pages={tabs} current={current} linkTo={linkToPage}>
      <Flyout
        className="settings experiment-index"
        align="start"
        name="All experiments"
        opener={opener}
      >
        {leads.map(({ group }) => (
          <section key={group} aria-label={group}>
            <h3 className="muted">{group}</h3>
            {entries
              .filter((entry) => entry.group === group)
              .map(({ id, name, question }) => (
                <Popover.Close key={id} asChild>
                  <a href={linkToPage(id)}>
                    <b>{name}</b> {question}
                  </a>
                </Popover.Close>
              ))}
          </section>
        ))}
      </Flyout>
    </PageTabs>
  );
}

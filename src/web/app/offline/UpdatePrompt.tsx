import './update-prompt.css';

export function UpdatePrompt({ onReload, onLater }: { onReload: () => void; onLater: () => void }) {
  return (
    <aside className="menu row update-prompt" aria-label="New version">
      <p>A new version is ready.</p>
      <button type="button" className="button primary" onClick={onReload}>
        Reload
      </button>
      <button type="button" className="button" onClick={onLater}>
        Later
      </button>
    </aside>
  );
}

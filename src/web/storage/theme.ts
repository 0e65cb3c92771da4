import * as v from 'valibot';
import { create } from 'zustand';

export type Theme = 'light' | 'dark';

const KEY = 'plyscope.theme';
const storedSchema = v.object({ version: v.literal(1), theme: v.picklist(['light', 'dark']) });
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** Storage may be blocked or damaged; the system's theme then serves. */
function storedTheme(): Theme | null {
  try {
    return v.parse(storedSchema, JSON.parse(localStorage.getItem(KEY) ?? '')).theme;
  } catch {
    return null;
  }
}

const preferredTheme = (): Theme => storedTheme() ?? (systemIsDark.matches ? 'dark' : 'light');

export const useTheme = create<Theme>(preferredTheme);

function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  applyTheme(theme);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, theme }));
  } catch {
    // The choice then lasts for this visit only.
  }
}

export function startTheme(): void {
  applyTheme(preferredTheme());
  systemIsDark.addEventListener('change', () => applyTheme(preferredTheme()));
}

import { fileURLToPath } from 'node:url';

/** A file of the build, by its path from the command's own folder. */
export const builtFile = (path: string): string =>
  fileURLToPath(new URL(/* @vite-ignore */ path, import.meta.url));

import type { Browser, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { netLoops } from '../assemble';
import { openPage } from './page';

async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    define: await netLoops(),
    build: {
      write: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { topLevelVar: false, codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** The app, stopped, with a module added that sets `globalThis.probe`. */
export async function openProbedPage(browser: Browser, url: string, entry: string): Promise<Page> {
  const page = await openPage(browser, url);
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.addScriptTag({ type: 'module', content: await bundle(entry) });
  await page.waitForFunction('globalThis.probe');
  return page;
}

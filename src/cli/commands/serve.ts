import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { quote } from '../../study/notation/parsed';
import { countSchema } from '../../study/notation/schemas';
import { builtFile } from '../engines/engine-choice';
import { checkOption, printLine, refusal, tell, usageError } from '../io/output';

const DEFAULT_PORT = 4747;
const ANY_PORT = 0;
/** With these, the page's threads may share memory, and another site may still embed it. */
const ISOLATION = new Map([
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
  ['Cross-Origin-Resource-Policy', 'cross-origin'],
]);
const APP_FOLDER = builtFile('../web/');

export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app on localhost, and print its URL')
    .option('--port <n>', `the port, or 0 for any (default: ${DEFAULT_PORT} if it is free)`)
    .option('--no-open', 'do not open a browser')
    // As the default command, this one also receives a mistyped command's name.
    .allowExcessArguments()
    .action(serve);
}

async function serve(options: { port?: string; open: boolean }, { args }: Command): Promise<void> {
  if (args.length > 0)
    throw usageError(`There is no command ${quote(args[0])}. See plyscope --help.`);
  const port = checkOption(countSchema('The port', 0, 65_535), options.port ?? DEFAULT_PORT);
  if (!existsSync(`${APP_FOLDER}index.html`))
    throw refusal('The app has not been built. Run npm run build.');

  // `dev` looks files up on each request, so that a rebuild needs no restart. With `etag` it
  // sends `no-cache`, so that a browser never holds on to an old sw.js or index.html.
  const serveFile = sirv(APP_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore ranges. The app asks for none, and sirv misreads some and throws on others.
    delete request.headers.range;
    response.setHeaders(ISOLATION);
    try {
      serveFile(request, response);
    } catch {
      response.destroy();
    }
  });
  if (!(await listen(server, port))) {
    if (options.port !== undefined)
      throw refusal(`Port ${port} is in use. Choose another with --port.`);
    tell(`port ${port} is in use, so another was chosen.`);
    await listen(server, ANY_PORT);
  }

  const url = `http://localhost:${(server.address() as AddressInfo).port}/`;
  printLine(`Plyscope is at ${url}`);
  if (options.open) await openBrowser(url);
}

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

async function openBrowser(url: string): Promise<void> {
  const explain = (): void => tell('no browser could be opened. Open the address yourself.');
  try {
    (await open(url)).on('error', explain);
  } catch {
    explain();
  }
}

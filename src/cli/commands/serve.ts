import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { localEngine } from '../../study/jobs/engines';
import { quote } from '../../study/notation/parsed';
import { countSchema } from '../../study/notation/schemas';
import { makeLink } from '../../study/views/link-fields';
import { builtFile, PATIENCE_HELP } from '../engines/engine-choice';
import { type GivenEngine, offerEngines, offerOf } from '../engines/offered-engines';
import { checkOption, printLine, refusal, tell, usageError } from '../io/output';

const DEFAULT_PORT = 4747;
const ANY_PORT = 0;
/** With these, the page's threads may share memory, and another site may still embed it. */
const ISOLATION = new Map([
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
  ['Cross-Origin-Resource-Policy', 'cross-origin'],
]);
const OFFERS_HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
  'Cross-Origin-Resource-Policy': 'same-origin',
};
const APP_FOLDER = builtFile('../web/');

/** Enough for a match in Lab on every core, beside a review. */
const USUAL_PROCESSES = 2 * availableParallelism() + 8;

interface Flags {
  port?: string;
  open: boolean;
  engine?: GivenEngine[];
  patience?: string;
  processes?: string;
}

export function addServeCommand(program: Command): void {
  const engines: GivenEngine[] = [];
  const addEngine = (command: string): GivenEngine[] => {
    engines.push({ command, options: [] });
    return engines;
  };
  const addOption = (option: string): void => {
    const last = engines.at(-1);
    if (!last) throw usageError('--option comes after the --engine that it is for.');
    last.options.push(option);
  };
  program
    .command('serve', { isDefault: true })
    .description('serve the app on localhost, and print its URL')
    .option('--port <n>', `the port, or 0 for any (default: ${DEFAULT_PORT} if it is free)`)
    .option('--no-open', 'do not open a browser')
    .option('--engine <command>', 'offer this UCI engine in the page; may be repeated', addEngine)
    .option('--option <name=value>', 'fix a UCI option of the --engine before it', addOption)
    .option('--patience <ms>', PATIENCE_HELP)
    .option(
      '--processes <n>',
      `the most engines that may run at once (default: ${USUAL_PROCESSES})`,
    )
    // As the default command, this one also receives a mistyped command's name.
    .allowExcessArguments()
    .action(serve);
}

async function serve(options: Flags, { args }: Command): Promise<void> {
  if (args.length > 0)
    throw usageError(`There is no command ${quote(args[0])}. See plyscope --help.`);
  const port = checkOption(countSchema('The port', 0, 65_535), options.port ?? DEFAULT_PORT);
  if (!existsSync(`${APP_FOLDER}index.html`))
    throw refusal('The app has not been built. Run npm run build.');
  const most = checkOption(
    countSchema('The number of processes', 1),
    options.processes ?? USUAL_PROCESSES,
  );
  // Loaded here, so that every other command starts without them.
  const { default: sirv } = await import('sirv');
  const { isLocalHost, isOwnOrigin, lendEngines } = await import('../engines/engine-sockets');
  const engines = await offerEngines(options.engine ?? [], options.patience);

  // `dev` looks files up on each request, so that a rebuild needs no restart. With `etag` it
  // sends `no-cache`, so that a browser never holds on to an old sw.js or index.html.
  const serveFile = sirv(APP_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore ranges. The app asks for none, and sirv misreads some and throws on others.
    delete request.headers.range;
    response.setHeaders(ISOLATION);
    const isForeign = !isLocalHost(request) || (request.headers.origin && !isOwnOrigin(request));
    try {
      if (engines.length > 0 && isForeign) response.writeHead(403).end();
      else if (request.url !== '/engines') serveFile(request, response);
      else response.writeHead(200, OFFERS_HEADERS).end(JSON.stringify(engines.map(offerOf)));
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
  if (engines.length > 0) lendEngines(server, engines, most);
  const links = engines.map(({ name }) => url + makeLink('analyse', { engine: localEngine(name) }));
  printLine(`Plyscope is at ${url}`);
  engines.forEach(({ name }, i) => printLine(`  ${name}: ${links[i]}`));
  if (options.open) await openBrowser(links.at(0) ?? url);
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
    const { default: open } = await import('open');
    (await open(url)).on('error', explain);
  } catch {
    explain();
  }
}

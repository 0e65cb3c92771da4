import { readFileSync } from 'node:fs';
import loadWabt from 'wabt';

/** WebAssembly from its text. */
export async function assemble(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const module = (await loadWabt()).parseWat(file, readFileSync(file, 'utf8'), { simd: true });
  module.validate();
  return new Uint8Array(module.toBinary({}).buffer);
}

/** For a build's `define`. */
export const netLoops = async (): Promise<{ NET_LOOPS: string }> => ({
  NET_LOOPS: JSON.stringify([...(await assemble('src/engine/evaluation/net/loops.wat'))]),
});

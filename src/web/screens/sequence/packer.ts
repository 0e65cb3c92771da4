// Deflate, whose checksum shows up a damaged link, written as base64url.
import type { Packer } from '../../../study/sequence/sequence-link';

export const PACKER: Packer = {
  async pack(text) {
    const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  },

  async unpack(packed, mostBytes) {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
    const reader = inPieces(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
    const parts: BlobPart[] = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > mostBytes) {
        await reader.cancel();
        return null;
      }
      parts.push(part.value);
    }
    return new Blob(parts).text();
  },
};

const PIECE_BYTES = 1024;

/** A browser inflates each piece whole, up to a thousandfold, before its size can be checked. */
function inPieces(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, (offset += PIECE_BYTES)));
    },
  });
}

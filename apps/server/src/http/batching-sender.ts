import type { Writable } from 'node:stream';
import * as ws from 'ws';

/** ws exports its framing, but its types leave that out. */
const { Sender } = ws as unknown as { Sender: { frame(text: string, options: typeof WHOLE_TEXT): Buffer[] } };

const WHOLE_TEXT = { fin: true, opcode: 1 };

/** Sends what one turn of the event loop says in one plain write. `socket.send` makes two chunks of each message. */
export function batchingSender(socket: ws.WebSocket, stream: Writable): (text: string) => void {
  let chunks: Buffer[] = [];

  function flush(): void {
    if (socket.readyState === socket.OPEN) stream.write(Buffer.concat(chunks));
    chunks = [];
  }

  return (text) => {
    if (chunks.length === 0) process.nextTick(flush);
    chunks.push(...Sender.frame(text, WHOLE_TEXT));
  };
}

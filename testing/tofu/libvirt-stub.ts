import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

// libvirt's RPC frames: length, program, version, procedure, type, serial and status, 4 bytes each, then XDR.
const HEADER_BYTES = 28;
const REPLY = 1;

/** The words of the reply to each procedure that the provider calls before a first plan. */
const REPLIES = new Map([
  [66, [1, 0]], // AUTH_LIST: one method, "none"
  [1, []], // CONNECT_OPEN
  [2, []], // CONNECT_CLOSE
  [157, [0, 9_000_000]], // CONNECT_GET_LIB_VERSION: 9.0.0, in 64 bits
]);

export interface LibvirtStub {
  port: number;
  uri: string;
  close(): void;
}

/** Answers libvirt's handshake on loopback, which is all that the real provider needs for a first plan. */
export async function startLibvirtStub(): Promise<LibvirtStub> {
  const server = createServer(serve).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { port, uri: `qemu+tcp://127.0.0.1:${port}/system`, close: () => void server.close() };
}

function serve(socket: Socket): void {
  let pending = Buffer.alloc(0);
  socket.on("error", () => socket.destroy());
  socket.on("data", (chunk: Buffer) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= HEADER_BYTES) {
      const length = pending.readUInt32BE(0);
      const words = REPLIES.get(pending.readUInt32BE(12));
      if (!words || length < HEADER_BYTES) return void socket.destroy();
      if (pending.length < length) return;
      const reply = Buffer.alloc(HEADER_BYTES + 4 * words.length);
      pending.copy(reply, 0, 0, HEADER_BYTES);
      reply.writeUInt32BE(reply.length, 0);
      reply.writeUInt32BE(REPLY, 16);
      for (const [position, word] of words.entries()) reply.writeUInt32BE(word, HEADER_BYTES + 4 * position);
      socket.write(reply);
      pending = pending.subarray(length);
    }
  });
}

// Plays the API of every Talos machine on this network, and appends each configuration that it is sent to sent.jsonl.
// It judges nothing: it shows what the real provider sends, and to whom. Run it in a network namespace.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { buffer } from "node:stream/consumers";

const GRPC_HEADER = 5;

/** The first field of a protocol buffer, where it holds bytes. */
function firstField(message: Buffer): string {
  let [length, at] = [0, 1];
  for (let byte = 128; byte >= 128; at++) {
    byte = message[at] ?? 0;
    length += (byte % 128) * 128 ** (at - 1);
  }
  return message.toString("utf8", at, at + length);
}

const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=talos -keyout node.key -out node.crt";
execFileSync("openssl", request.split(" "), { stdio: "ignore" });
createSecureServer({ key: readFileSync("node.key"), cert: readFileSync("node.crt") }, async (call, answer) => {
  const message = (await buffer(call)).subarray(GRPC_HEADER);
  if (call.url.endsWith("/ApplyConfiguration")) {
    appendFileSync("sent.jsonl", `${JSON.stringify({ node: call.headers.node, text: firstField(message) })}\n`);
  }
  answer.setHeader("content-type", "application/grpc");
  answer.addTrailers({ "grpc-status": "0" });
  answer.end(Buffer.alloc(GRPC_HEADER));
}).listen(50000, () => process.stdout.write("ready\n"));

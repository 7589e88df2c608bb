#!/usr/bin/env node
import { loadCommand } from "./load.ts";
import { optimiseLater } from "./optimiser.ts";

/** False while a reader has yet to take some output, or a failed write has yet to set the exit status. */
function isSettled(stream: NodeJS.WriteStream): boolean {
  return stream.writableLength === 0 && !stream.errored;
}

const { main } = loadCommand(import.meta.dirname);
if (process.argv[2] === "export") optimiseLater();
void main(process.argv).then(() => {
  // Left alone, Node would first wait for V8 to compile and collect what nothing needs any more.
  if (isSettled(process.stdout) && isSettled(process.stderr)) process.exit();
});

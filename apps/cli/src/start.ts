#!/usr/bin/env node
import { loadCommand } from "./load.ts";
import { optimiseLater } from "./optimiser.ts";

/** Left alone, Node would first wait for V8 to finish compiling and collecting what nothing needs any more. */
function exitUnlessWriting(): void {
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
}

const { main } = loadCommand(import.meta.dirname);
if (process.argv[2] === "export") optimiseLater();
// A turn later, so that a failed write has set the status.
void main(process.argv).then(() => setImmediate(exitUnlessWriting));

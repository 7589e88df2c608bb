#!/usr/bin/env node
import { CommanderError } from "commander";
import { codeOf, Failure, INVALID, USAGE } from "./failure.ts";
import { program } from "./program.ts";
import { tell } from "./terminal.ts";

function statusOf(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE;
  tell(error instanceof Error ? error.message : String(error), "error");
  return error instanceof Failure ? error.status : INVALID;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    // `topoform plan | head` closes the pipe early. An export must still finish its writing.
    if (codeOf(error) === "EPIPE") return;
    process.exitCode = stream === process.stdout ? statusOf(error) : INVALID;
  });
}

try {
  await program().parseAsync();
} catch (error) {
  process.exitCode = statusOf(error);
}

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of the checkout. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Where tests and `.ci/run` keep the programs that they build or install. Git ignores it. */
export const TOOLS = join(ROOT, ".tools");
/** Reference material beside the checkout. A fresh clone has none. */
export const SHARED = resolve(ROOT, "../shared");

/** Whether a program is on PATH. */
export function onPath(program: string): boolean {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
}

const announced = new Set<string>();

/** Prints a line once per process, past the test runner's capture. */
export function announce(line: string): void {
  if (!announced.has(line)) process.stderr.write(`${line}\n`);
  announced.add(line);
}

/**
 * Whether tests must be skipped for want of something, which it says aloud. CI installs whatever it can,
 * so there it throws instead, unless `ci` is "skip".
 *
 * @example describe.skipIf(lacks("talosctl", onPath("talosctl")))(...)
 */
export function lacks(what: string, present: boolean, ci: "fail" | "skip" = "fail"): boolean {
  if (present) return false;
  if (ci === "fail" && process.env.CI === "true") throw new Error(`CI needs ${what}`);
  announce(`Skipped: the tests that need ${what}`);
  return true;
}

/** The same for reference material, which no CI can install: without it, tests are skipped there too. */
export function lacksFile(what: string, path: string): boolean {
  return lacks(what, existsSync(path), "skip");
}

export interface RunResult {
  code: number;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** Runs a program to its end. Rejects only if it could not start, or was killed. */
export function run([program, ...args]: string[], options: RunOptions = {}): Promise<RunResult> {
  return new Promise((done, fail) => {
    const child = execFile(program!, args, { ...options, maxBuffer: 2 ** 30 }, (error, stdout, stderr) => {
      const code = error ? error.code : 0;
      if (typeof code === "number") done({ code, stdout, stderr });
      else fail(error);
    });
    child.stdin?.end();
  });
}

/** Runs a program that must succeed, and returns what it printed. */
export async function runOk(command: string[], options: RunOptions = {}): Promise<string> {
  const { code, stdout, stderr } = await run(command, options);
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}\n${stderr}\n${stdout.slice(-6000)}`);
  return stdout;
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { codeOf, Failure, INVALID, USAGE } from "../failure.ts";
import { readIfPresent } from "../files.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The program that initialised a folder, by the registry in its lock file. A state belongs to one of the two. */
export function usualProgram(folder: string): string {
  const lock = String(readIfPresent(join(folder, ".terraform.lock.hcl")));
  return lock.includes('"registry.terraform.io/') ? "terraform" : "tofu";
}

/** The user's own OpenTofu or Terraform, at work in one folder. */
export class Tool {
  readonly program: string;
  readonly #folder: string;
  readonly #interruption = new AbortController();
  #interruptChild: (() => void) | undefined;

  constructor(program: string, folder: string) {
    this.program = program;
    this.#folder = folder;
    for (const name of SIGNALS) {
      process.on(name, () => {
        this.#interruption.abort(new Failure(INVALID, "Interrupted. Nothing is lost: run the same command to go on"));
        this.#interruptChild?.();
      });
    }
  }

  /** Aborts once the user has interrupted the command. */
  get signal(): AbortSignal {
    return this.#interruption.signal;
  }

  /** Runs a command for its output. What it says on failure goes to the user. */
  async read(...args: string[]): Promise<string> {
    const { code, output } = await this.#run(args, "pipe");
    if (code !== 0) throw this.#failure(args, output);
    return output;
  }

  /** Runs a command that shows its own progress. */
  async show(...args: string[]): Promise<void> {
    const { code } = await this.#run(args, "inherit");
    if (code !== 0) throw this.#failure(args, "");
  }

  #failure([command]: string[], output: string): Failure {
    // Only these print nothing but messages. A state or a plan's JSON holds secrets.
    if (command === "init" || command === "plan") process.stderr.write(output);
    return new Failure(INVALID, `${this.program} ${command} failed. Mend the cause, and run the same command to go on`);
  }

  async #run(args: string[], stdout: "pipe" | "inherit"): Promise<{ code: number | null; output: string }> {
    this.signal.throwIfAborted();
    // In a process group of its own, so that it hears of Ctrl+C once, from here. Told twice, it stops without saving its state.
    const child = spawn(this.program, [`-chdir=${this.#folder}`, ...args], {
      stdio: ["ignore", stdout, "inherit"],
      detached: true,
      env: { ...process.env, TF_IN_AUTOMATION: "1" },
    });
    this.#interruptChild = () => child.kill("SIGINT");
    try {
      const [[code], output] = await Promise.all([once(child, "close"), child.stdout ? text(child.stdout) : ""]);
      this.signal.throwIfAborted();
      return { code, output };
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      throw new Failure(USAGE, `Cannot find ${this.program}. Install OpenTofu, or name your program with --tool`);
    } finally {
      this.#interruptChild = undefined;
    }
  }
}

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { lacks, run, type SourceFile, TOOLS, type Values } from "../../../../testing/tofu/index.ts";
import { pythonSdk } from "./python-sdk.ts";
import { type Cloud, opened, type Run, secretsIn } from "./run.ts";
import { PROVIDERS } from "./sdk.ts";

const BIN = join(TOOLS, "python/bin");

/** For `skipIf`. */
export const lacksPython = (): boolean =>
  lacks("Pulumi for Python, Ruff and mypy in .tools/python (see .ci/run)", existsSync(join(BIN, "mypy")));

/** Python sends an unset key as null, which a provider takes for no key. */
function withoutNulls(value: unknown): Values {
  return JSON.parse(JSON.stringify(value ?? {}), (_, item) => item ?? undefined);
}

function write(dir: string, files: SourceFile[]): void {
  for (const { path, content } of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

/** A folder of Python projects that share one interpreter, and one run each of Ruff and mypy. */
export class PythonProjects {
  readonly dir = mkdtempSync(join(tmpdir(), "pulumi-python-"));
  readonly #names: string[] = [];
  #server: { child: ChildProcessWithoutNullStreams; lines: AsyncIterator<string> } | undefined;

  /** Writes a project and its stand-in SDKs, and gives its folder. */
  add(files: SourceFile[]): string {
    const name = `project_${this.#names.length}`;
    this.#names.push(name);
    const code = files.filter(({ path }) => path.endsWith(".py"));
    const words = new Set(code.flatMap(({ content }) => content.match(/\w+/g) ?? []));
    const sdks = PROVIDERS.filter((provider) => words.has(`pulumi_${provider.name}`)).map((provider) => ({
      path: `pulumi_${provider.name}.py`,
      content: pythonSdk(provider, words),
    }));
    write(join(this.dir, name), code);
    write(join(this.dir, `${name}-sdks`), sdks);
    // mypy takes them all at once only as packages of different names.
    const own = [...code, ...sdks].map(({ path }) => path.split(/[./]/)[0]).join("|");
    const imports = new RegExp(`^(from|import) (${own})\\b`, "gm");
    const packaged = [...code, ...sdks].map(({ path, content }) => ({
      path,
      content: content.replace(imports, `$1 ${name}.$2`),
    }));
    write(join(this.dir, "typed", name), [...packaged, { path: "__init__.py", content: "" }]);
    return join(this.dir, name);
  }

  /** What Ruff, with its default rules, and mypy say of the projects so far. */
  async complaints(): Promise<string> {
    const results = await Promise.all([
      ...this.#names.map((name) =>
        run(
          [
            join(BIN, "ruff"),
            "check",
            "--isolated",
            "--output-format=concise",
            "--target-version=py311",
            join(this.dir, name),
          ],
          { cwd: join(this.dir, name) },
        ),
      ),
      run([join(BIN, "mypy"), "--disallow-untyped-defs", "--cache-dir=/dev/null", ...this.#names], {
        cwd: join(this.dir, "typed"),
      }),
    ]);
    return results.map(({ code, stdout, stderr }) => (code === 0 ? "" : stdout + stderr)).join("");
  }

  /** Runs a project under the real runtime, with the engine mocked. */
  async run(folder: string, config: Record<string, string>, cloud: Cloud, preview = false): Promise<Run> {
    if (!this.#server) {
      const child = spawn(join(BIN, "python"), ["-B", "-P", join(import.meta.dirname, "run.py")]);
      child.stderr.pipe(process.stderr);
      this.#server = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
    }
    const { child, lines } = this.#server;
    const send = (message: unknown) => child.stdin.write(`${JSON.stringify(message)}\n`);
    const result: Run = { resources: [], invokes: [], outputs: {}, secretOutputs: [] };
    const answer = ({ register, urn, invoke, outputs }: Values): unknown => {
      if (outputs) return Object.assign(result, { outputs: opened(outputs), secretOutputs: secretsIn(outputs) }) && {};
      const inputs = withoutNulls(opened(invoke?.inputs ?? register.object));
      if (invoke) {
        result.invokes.push({ token: invoke.token, inputs });
        return cloud.read(invoke.token, inputs);
      }
      const { type: token, name, custom = false } = register;
      result.resources.push({
        ...{ urn, token, name, custom, inputs, secrets: secretsIn(register.object ?? {}) },
        parent: register.parent ?? "",
        provider: register.provider ?? "",
        dependencies: register.dependencies ?? [],
        deleteBeforeReplace: register.deleteBeforeReplace ?? false,
        protect: register.protect ?? false,
        ignoreChanges: register.ignoreChanges ?? [],
        trigger: opened(register.replacementTrigger),
        replaceWith: register.replaceWith ?? [],
        aliases: (register.aliases ?? []).map((alias: Values) => alias.spec.name),
      });
      if (token === "pulumi:index:Stash")
        return { id: name, state: { ...register.object, output: register.object.input } };
      if (!custom || token.startsWith("pulumi:")) return { id: name, state: inputs };
      return preview ? { state: inputs } : cloud.create(token, name, inputs);
    };

    send({ folder, config, preview });
    try {
      for (;;) {
        const message = JSON.parse((await lines.next()).value);
        if (message.error) throw new Error(message.error);
        if (message.end) return result;
        send(answer(message));
      }
    } catch (error) {
      this.#stop();
      throw error;
    }
  }

  remove(): void {
    this.#stop();
    rmSync(this.dir, { recursive: true, force: true });
  }

  #stop(): void {
    this.#server?.child.stdin.end();
    this.#server = undefined;
  }
}

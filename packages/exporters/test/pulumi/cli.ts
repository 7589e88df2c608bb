import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { parse, stringify } from "yaml";
import { lacks, run, runOk, type SourceFile, TEST_SSH_KEY } from "../../../../testing/tofu/index.ts";
import { binaryIn, PROVIDER_NAMES, PROVIDERS, realSource } from "../../../../testing/tofu/providers.ts";

/** The `pulumi` program, with its Node.js language host beside it; and `pulumi-resource-terraform-provider`. */
const { TOPOFORM_PULUMI: CLI, TOPOFORM_PULUMI_BRIDGE: BRIDGE } = process.env;

/** For `skipIf`. No registry that CI reaches has either. */
export const lacksPulumi = (): boolean =>
  lacks("the Pulumi CLI and its plugin (TOPOFORM_PULUMI, TOPOFORM_PULUMI_BRIDGE)", Boolean(CLI && BRIDGE), "skip");

interface StackOptions {
  /** What the program and its providers see, besides PATH. */
  env?: Record<string, string>;
  /** The command prefix that runs a program in a lab. */
  enter?: (cwd: string) => string[];
}

/** Pulumi.yaml, naming the providers' releases that the mirror holds: the plugin would download any other. */
function withReleasesAtHand(text: string): string {
  const project = parse(text);
  for (const name of PROVIDER_NAMES.filter((each) => each in project.packages)) {
    project.packages[name].parameters[1] = PROVIDERS[name].version;
  }
  return stringify(project);
}

/** An exported project under the real CLI with a file back end. Methods throw when the CLI fails. */
export class Stack {
  readonly dir: string;
  readonly #home: string;
  readonly #options: StackOptions;
  #files: SourceFile[] = [];

  private constructor(home: string, options: StackOptions) {
    this.dir = join(home, "export");
    this.#home = home;
    this.#options = options;
  }

  /** Does what the export's README says, up to the first preview. Call `close` afterwards. */
  static async open(files: SourceFile[], options: StackOptions = {}): Promise<Stack> {
    const stack = new Stack(await mkdtemp(join(tmpdir(), "pulumi-cli-")), options);
    await stack.#install(files).catch(async (error) => {
      await stack.close();
      throw error;
    });
    return stack;
  }

  /** Replaces the project's files, as exporting again does. */
  async write(files: SourceFile[]): Promise<void> {
    for (const { path } of this.#files) await rm(join(this.dir, path));
    this.#files = files;
    for (const { path, content } of files) {
      await mkdir(dirname(join(this.dir, path)), { recursive: true });
      await writeFile(join(this.dir, path), path === "Pulumi.yaml" ? withReleasesAtHand(content) : content);
    }
  }

  /** What an update would do, as `OPERATION NAME`. */
  async preview(): Promise<string[]> {
    const { steps = [] } = JSON.parse(await this.pulumi("preview", "--json"));
    return steps
      .filter(({ op }) => !["same", "read", "refresh"].includes(op))
      .map(({ op, urn }) => `${op} ${urn.split("::").at(-1)}`);
  }

  async up(): Promise<void> {
    await this.pulumi("up", "--yes");
  }

  async destroy(): Promise<void> {
    await this.pulumi("destroy", "--yes");
  }

  /** What the project's own compiler says of it, with the SDKs that Pulumi generated. */
  async typeErrors(): Promise<string> {
    const { code, stdout, stderr } = await run(["node_modules/.bin/tsc", "--noEmit"], { cwd: this.dir });
    return code === 0 ? "" : stdout + stderr;
  }

  pulumi(...args: string[]): Promise<string> {
    const env = { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, ...this.#options.env };
    return this.#run(this.#options.enter?.(this.dir) ?? [], args, env);
  }

  close(): Promise<void> {
    return rm(this.#home, { recursive: true, force: true });
  }

  async #install(files: SourceFile[]): Promise<void> {
    await this.write(files);
    await mkdir(join(this.#home, "state"));
    // The plugin downloads no provider that its cache holds, and the cache is laid out as a mirror is.
    for (const name of PROVIDER_NAMES) {
      const mirror = realSource(name);
      if (!mirror || mirror === "registry") continue;
      const cached = binaryIn(join(this.#home, "providers"), name);
      await mkdir(dirname(cached), { recursive: true });
      await symlink(binaryIn(mirror, name), cached);
    }
    const { packages } = parse(files.find(({ path }) => path === "Pulumi.yaml")!.content);
    const { version } = Object.values<{ version: string }>(packages)[0]!;
    await this.pulumi("plugin", "install", "resource", "terraform-provider", version, "--file", BRIDGE!);
    // Outside the lab, since it runs npm.
    await this.#run([], ["install"], process.env);
    await this.pulumi("stack", "init", "main");
    const readme = files.find(({ path }) => path === "README.md")!.content;
    for (const [, secret, key] of readme.matchAll(/^pulumi config set (--secret )?(\w+)/gm)) {
      const value = key === "sshKeys" ? JSON.stringify([TEST_SSH_KEY]) : `test-${key}`;
      await this.pulumi("config", "set", ...(secret ? ["--secret"] : []), key!, value);
    }
  }

  #run(prefix: string[], args: string[], env: NodeJS.ProcessEnv): Promise<string> {
    return runOk([...prefix, CLI!, "--non-interactive", ...args], {
      cwd: this.dir,
      env: {
        ...env,
        PATH: [dirname(CLI!), env.PATH].join(delimiter),
        PULUMI_HOME: join(this.#home, "pulumi"),
        PULUMI_BACKEND_URL: `file://${join(this.#home, "state")}`,
        PULUMI_CONFIG_PASSPHRASE: "test",
        PULUMI_DYNAMIC_TF_PLUGIN_CACHE_DIR: join(this.#home, "providers"),
        // Checking the types again at every run would double the time: see typeErrors.
        PULUMI_NODEJS_TRANSPILE_ONLY: "true",
        PULUMI_SKIP_UPDATE_CHECK: "true",
        PULUMI_DISABLE_REGISTRY_RESOLVE: "true",
        PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
      },
    });
  }
}

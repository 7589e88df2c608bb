import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { redirect, requiredProviders, type SourceFile, sampleInputs } from "./inputs.ts";
import { type LibvirtStub, startLibvirtStub } from "./libvirt-stub.ts";
import { readPlan, type TofuPlan, type Values } from "./plan.ts";
import {
  binaryIn,
  cliConfig,
  DEFAULT_NAMESPACE,
  hasStandIn,
  lacksStandIn,
  type ProviderName,
  realSource,
  SCHEMAS,
  standInMirror,
} from "./providers.ts";
import { keysOutsideSchema } from "./schema-keys.ts";
import { announce, type RunResult, run, runOk } from "./tools.ts";

export interface WorkspaceOptions {
  /**
   * By default each provider is the real one where it can be had, and otherwise the stand-in. The real OpenStack
   * provider signs in while it plans, so by default it is taken only when `env` holds an `OS_` variable.
   */
  providers?: "real" | "stand-in";
  /** Values of root variables. Required ones that are left out get samples. */
  vars?: Record<string, unknown>;
  /** The environment that OpenTofu sees, besides PATH: the developer's own credentials never reach it. */
  env?: Record<string, string>;
  /** The command prefix that runs a program inside a lab's namespaces. */
  enter?: (cwd: string) => string[];
  /** The URI of a libvirtd of the test's own. */
  libvirtUri?: string;
  /** The program to run. Default `tofu`. */
  tool?: "tofu" | "terraform";
}

/** An export in a temporary folder, with OpenTofu initialised. Methods throw with the tool's output when it fails. */
export class Workspace {
  /** The folder that holds the configuration and its state. */
  readonly dir: string;
  /** What answers for each provider. */
  readonly providers = new Map<ProviderName, "real" | "stand-in">();
  readonly #home: string;
  readonly #options: WorkspaceOptions;
  readonly #stub: LibvirtStub;
  #files: SourceFile[] = [];

  private constructor(home: string, stub: LibvirtStub, options: WorkspaceOptions) {
    this.dir = join(home, "export");
    this.#home = home;
    this.#stub = stub;
    this.#options = options;
  }

  /** Writes the files and runs `tofu init`. Call `close` afterwards, or use `withWorkspace`. */
  static async open(files: SourceFile[], options: WorkspaceOptions = {}): Promise<Workspace> {
    const workspace = new Workspace(await mkdtemp(join(tmpdir(), "tofu-")), await startLibvirtStub(), options);
    await workspace.write(files).catch(async (error) => {
      await workspace.close();
      throw error;
    });
    return workspace;
  }

  /** Replaces the configuration, as exporting again does. It keeps the state, and the file that opens it. */
  async write(exported: SourceFile[], vars = this.#options.vars): Promise<void> {
    const encryption = ({ path }: SourceFile): boolean => path === "encryption.tofu";
    const files = exported.some(encryption) ? exported : [...exported, ...this.#files.filter(encryption)];
    for (const { path } of this.#files) await rm(join(this.dir, path));
    this.#files = files;
    for (const { path, content } of files) {
      await mkdir(dirname(join(this.dir, path)), { recursive: true });
      await writeFile(join(this.dir, path), content);
    }
    const sources = new Map<ProviderName, string>();
    for (const name of new Set([...this.providers.keys(), ...requiredProviders(files)])) {
      sources.set(name, await this.#choose(name));
    }
    const real = (name: ProviderName): boolean => this.providers.get(name) === "real";
    const inputs = {
      ...sampleInputs(files.filter((file) => this.#options.tool !== "terraform" || !encryption(file))),
      ...(real("proxmox") && redirect(files, "proxmox", "endpoint", this.#deadEnd)),
      ...vars,
      ...(real("libvirt") && redirect(files, "libvirt", "uri", this.#libvirtUri)),
    };
    await writeFile(join(this.dir, "test.auto.tfvars.json"), JSON.stringify(inputs));
    await writeFile(join(this.#home, "tofurc"), cliConfig(sources));
    await this.#tofu("init");
  }

  /** Passes only if `tofu fmt -check`, `tofu validate` and tflint have nothing at all to say. */
  async lint(): Promise<void> {
    await this.#tofu("fmt", "-check", "-diff", "-recursive");
    const validation = await this.#tofu("validate");
    if (validation.includes("Warning:")) throw new Error(`tofu validate warns:\n${validation}`);
    await runOk(["tflint", "--recursive", "--no-color"], { cwd: this.dir, env: this.#environment });
  }

  /** Plans, and reads the plan. */
  async plan(...args: string[]): Promise<TofuPlan> {
    const text = await this.#tofu("plan", "-out=test.tfplan", ...args);
    return readPlan(text, JSON.parse(await this.#tofu("show", "-json", "test.tfplan")));
  }

  /** Plans and applies, and returns the plan that was carried out. The stand-in applies too, inventing ids. */
  async apply(...args: string[]): Promise<TofuPlan> {
    const plan = await this.plan(...args);
    await this.#tofu("apply", "test.tfplan");
    return plan;
  }

  async destroy(): Promise<void> {
    await this.#tofu("destroy", "-auto-approve");
  }

  /** The root outputs' values, after an apply. */
  async outputs(): Promise<Values> {
    const outputs: Values = JSON.parse(await this.#tofu("output", "-json"));
    return Object.fromEntries(Object.entries(outputs).map(([name, output]) => [name, output.value]));
  }

  /** Runs any tofu command, and leaves the verdict to the caller. */
  run(command: string, ...args: string[]): Promise<RunResult> {
    return run(this.#command(command, args), { cwd: this.dir, env: this.#environment });
  }

  async close(): Promise<void> {
    this.#stub.close();
    await rm(this.#home, { recursive: true, force: true });
  }

  async #choose(name: ProviderName): Promise<string> {
    const { providers, env = {} } = this.#options;
    const canSignIn = name !== "openstack" || Object.keys(env).some((key) => key.startsWith("OS_"));
    const wanted = providers === "real" || !hasStandIn() || (providers === undefined && canSignIn);
    const real = wanted ? realSource(name) : null;
    if (!real && providers === "real") throw new Error(`The real ${name} provider is not to be had`);
    this.providers.set(name, real ? "real" : "stand-in");
    announce(real ? `${name}: the real provider` : `${name}: checked against the recorded schema, by the stand-in`);
    const source = real ?? (await standInMirror());
    return this.#options.tool === "terraform" && source !== "registry"
      ? this.#mirrorForTerraform(source, name)
      : source;
  }

  /** Terraform looks for the same providers under its own registry's name. */
  async #mirrorForTerraform(source: string, name: ProviderName): Promise<string> {
    const mirror = await mkdtemp(join(this.#home, "mirror-"));
    const release = dirname(binaryIn(mirror, name)).replace(DEFAULT_NAMESPACE, "registry.terraform.io");
    await mkdir(dirname(release), { recursive: true });
    await symlink(dirname(binaryIn(source, name)), release);
    return mirror;
  }

  get #libvirtUri(): string {
    return this.#options.libvirtUri ?? this.#stub.uri;
  }

  /** A first Proxmox plan connects to nothing. Should it try, the stub hangs up. */
  get #deadEnd(): string {
    return `https://127.0.0.1:${this.#stub.port}/`;
  }

  get #environment(): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      HOME: this.#home,
      TMPDIR: this.#home,
      TF_CLI_CONFIG_FILE: join(this.#home, "tofurc"),
      TF_IN_AUTOMATION: "1",
      TF_INPUT: "0",
      CHECKPOINT_DISABLE: "1",
      // These are short-lived processes that spend most of their time collecting garbage.
      GOGC: "400",
      TOPOFORM_SCHEMAS: SCHEMAS,
      LIBVIRT_DEFAULT_URI: this.#libvirtUri,
      PROXMOX_VE_ENDPOINT: this.#deadEnd,
      PROXMOX_VE_API_TOKEN: "test@pve!test=00000000-0000-0000-0000-000000000000",
      ...this.#options.env,
    };
  }

  #command(command: string, args: string[]): string[] {
    return [
      ...(this.#options.enter?.(this.dir) ?? []),
      this.#options.tool ?? "tofu",
      ...command.split(" "),
      "-no-color",
      ...args,
    ];
  }

  #tofu(command: string, ...args: string[]): Promise<string> {
    return runOk(this.#command(command, args), { cwd: this.dir, env: this.#environment });
  }
}

/** Opens a workspace for the length of one function. */
export async function withWorkspace<T>(
  files: SourceFile[],
  options: WorkspaceOptions,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const workspace = await Workspace.open(files, options);
  try {
    return await use(workspace);
  } finally {
    await workspace.close();
  }
}

/** Plans an export once. */
export function planExport(files: SourceFile[], options: WorkspaceOptions = {}): Promise<TofuPlan> {
  return withWorkspace(files, options, (workspace) => workspace.plan());
}

/**
 * The keys, at any depth, that the evaluated HCL gives a resource and its schema lacks. No ordinary plan shows them:
 * OpenTofu drops them in silence.
 */
export async function unknownKeys(files: SourceFile[], { vars }: WorkspaceOptions = {}): Promise<string[]> {
  const plan = await planExport(files, { providers: "stand-in", vars, env: { TOPOFORM_STAND_IN_UNTYPED: "1" } });
  return keysOutsideSchema(plan.json);
}

/** Holds an export to everything: `fmt -check`, `validate`, tflint, `unknownKeys` and a plan, which it returns. */
export async function proveExport(files: SourceFile[], options: WorkspaceOptions = {}): Promise<TofuPlan> {
  const plan = await withWorkspace(files, options, async (workspace) => {
    await workspace.lint();
    return workspace.plan();
  });
  if (lacksStandIn()) return plan;
  const strays = await unknownKeys(files, options);
  if (strays.length > 0) throw new Error(`Keys that the provider would drop:\n${strays.join("\n")}`);
  return plan;
}

import { realpathSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import {
  type Assignment,
  type Files,
  type Location,
  type Opened,
  openConfiguration,
  rootFolders,
  variableFiles,
} from "@topoform/hcl";
import { MiB } from "@topoform/model";
import { readBytes } from "../bytes.ts";
import { Failure, fileFailure, USAGE } from "../failure.ts";
import { filesBelow, isWithin, repositoryOf } from "./disk.ts";
import type { RepositoryOptions } from "./options.ts";

function real(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    throw fileFailure(`read ${path}`, error);
  }
}

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}

/** A folder of Terraform files on the disk. */
export class Folder {
  readonly label: string;
  readonly files: Files;
  /** Its path within its repository. */
  readonly path: string;
  private readonly root: string;
  private readonly options: RepositoryOptions;

  constructor(source: string, options: RepositoryOptions) {
    this.label = source;
    this.options = options;
    this.root = options.root === undefined ? repositoryOf(real(source)) : real(options.root);
    if (!isWithin(this.root, real(source))) throw new Failure(USAGE, `${source} is not within ${options.root}`);
    this.path = slashed(relative(this.root, real(source)));
    this.files = filesBelow(this.root);
  }

  /** A path in the repository as the user would type it here. */
  shown(path: string): string {
    return path.startsWith("the value for ") ? path : relative(".", join(this.root, path)) || ".";
  }

  place({ file, line, column }: Location): string {
    return `${this.shown(file)}:${line}:${column}`;
  }

  /** How to give what is not known. */
  advice(): string {
    const found = variableFiles(this.files, this.path)
      .slice(0, 5)
      .map((path) => this.shown(path));
    return `Give values with --var NAME=VALUE, or with --var-file FILE.${found.length > 0 ? ` The folder has ${found.join(", ")}.` : ""}`;
  }

  async open(): Promise<Opened> {
    if (!this.files.list(this.path).some((name) => /\.(?:tf|tofu)(?:\.json)?$|^terragrunt\.hcl$/.test(name))) {
      const others = rootFolders(this.files, this.path)
        .slice(0, 12)
        .map((path) => `\n  ${this.shown(path)}`);
      throw new Failure(
        USAGE,
        `${this.label} holds no topoform.yaml and no .tf file.${others.length > 0 ? ` Name one of:${others.join("")}` : ""}`,
      );
    }
    // V8 would spend longer on optimising the parser, and wait for that at exit, than on parsing a usual repository.
    setFlagsFromString("--wasm-tiering-budget=100000000");
    const environment = Object.fromEntries(
      Object.entries(process.env).flatMap(([name, value = ""]) =>
        name.startsWith("TF_VAR_") ? [[name.slice(7), value]] : [],
      ),
    );
    const workspace = process.env.TF_WORKSPACE ? [{ name: "terraform.workspace", text: process.env.TF_WORKSPACE }] : [];
    const given = await Promise.all((this.options.assignments ?? []).map((each) => this.assignment(each)));
    const assignments = [...workspace, ...given];
    return openConfiguration(this.files, {
      folder: this.path,
      root: `/${slashed(this.root)}`,
      environment,
      assignments,
    });
  }

  private async assignment(given: { file: string } | { pair: string }): Promise<Assignment> {
    if ("file" in given) {
      const { bytes } = await readBytes(given.file, 4 * MiB);
      return { path: slashed(relative(this.root, resolve(given.file))), bytes };
    }
    const at = given.pair.indexOf("=");
    if (at < 1) throw new Failure(USAGE, "--var needs NAME=VALUE");
    return { name: given.pair.slice(0, at), text: given.pair.slice(at + 1) };
  }
}

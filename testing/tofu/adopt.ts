// Takes a hand-written estate through an import and an export, as its owner would.
import { existsSync } from "node:fs";
import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import {
  compareDesigns,
  compareWithState,
  driftOf,
  exportDesign,
  readState,
} from "../../packages/exporters/src/internal.ts";
import { importDesign } from "../../packages/importers/src/index.ts";
import { analyse, type Edit, editDesign } from "../../packages/model/src/index.ts";
import { DEFAULT_NAMESPACE } from "./providers.ts";
import { lacks } from "./tools.ts";
import { Workspace, type WorkspaceOptions } from "./workspace.ts";

/** For `skipIf`: whether the mirror lacks a provider that people adopt from, such as `telmate/proxmox/3.0.2-rc07`. */
export function lacksRelease(release: string): boolean {
  const mirror = process.env.TOPOFORM_PROVIDER_MIRROR ?? "";
  return lacks(`${release} (TOPOFORM_PROVIDER_MIRROR)`, existsSync(join(mirror, DEFAULT_NAMESPACE, release)), "skip");
}

export function stateOf({ dir }: Workspace): Promise<string> {
  return readFile(join(dir, "terraform.tfstate"), "utf8");
}

async function filesOf(text: string) {
  const { files, problems } = await exportDesign(analyse(text), text);
  expect(
    problems.filter(({ severity }) => severity === "error"),
    text,
  ).toEqual([]);
  return files;
}

/** The design of an import, applied in a folder of its own. */
export class Adoption {
  text: string;
  readonly workspace: Workspace;

  private constructor(text: string, workspace: Workspace) {
    this.text = text;
    this.workspace = workspace;
  }

  /** Imports and exports. With `old`, that workspace's state is copied beside the export. */
  static async open(source: string, options: WorkspaceOptions, old?: Workspace): Promise<Adoption> {
    const { text, refused } = importDesign(source);
    expect(refused).toEqual([]);
    const workspace = await Workspace.open(await filesOf(text), options);
    if (old) await copyFile(join(old.dir, "terraform.tfstate"), join(workspace.dir, "terraform.tfstate"));
    return new Adoption(text, workspace);
  }

  /**
   * Applies the export, whose plan may only move, import and forget. An import may also store the arguments that
   * `unread` matches, which the provider cannot read from the platform. The next plan must be empty.
   */
  async takeOver(unread = /^$/): Promise<void> {
    await this.workspace.lint();
    if (existsSync(join(this.workspace.dir, "terraform.tfstate"))) await this.expectAsItsState(["live"]);
    const { json, text } = await this.workspace.plan();
    const effects = json.resource_changes.flatMap(({ address, change: { actions, before, after, importing } }) => {
      if (actions.join() !== "update") return /^(no-op|forget)$/.test(actions.join()) ? [] : `${address}: ${actions}`;
      const edited = Object.keys(before).filter((name) => !isDeepStrictEqual(before[name], after[name]));
      return edited.filter((name) => !(importing && unread.test(name))).map((name) => `${address}: ${name}`);
    });
    expect(effects, `${this.text}\n${text}`).toEqual([]);
    await this.workspace.apply();
    expect((await this.workspace.plan()).text).toContain("No changes.");
    await this.expectAsItsState([]);
  }

  /** With the state as its baseline, the design has no changes but those of these effects. */
  private async expectAsItsState(effects: string[]): Promise<void> {
    const [state, analysis] = [readState(await stateOf(this.workspace)), analyse(this.text)];
    const { plan } = await exportDesign(analysis, this.text);
    for (const exported of [null, plan]) {
      const changes = await compareWithState(state, plan!, { exported, certain: true });
      expect(changes.filter(({ effect }) => !effects.includes(effect))).toEqual([]);
    }
    expect(driftOf(state, analysis, plan!, { certain: true }).flatMap(({ differences }) => differences)).toEqual([]);
  }

  /** Edits the design and applies it. Gives the preview. */
  async edit(...edits: Edit[]) {
    const { text, analysis } = editDesign(this.text, edits);
    const changes = await compareDesigns(analyse(this.text), analysis);
    this.text = text;
    await this.workspace.write(await filesOf(text));
    await this.workspace.apply();
    const again = await this.workspace.plan();
    expect(again.changes, again.text).toEqual([]);
    return changes;
  }
}

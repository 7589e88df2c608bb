import type { Page } from "@playwright/test";
import {
  CLUSTER_DESCRIPTORS,
  describeFields,
  type Field,
  GiB,
  type GroupField,
  MACHINE_DESCRIPTORS,
  type Path,
  PLATFORMS,
  type Platform,
  SECTIONS,
  type ValueField,
} from "../packages/model/src/internal.ts";
import { expect, openDesign, test } from "./support/designer.ts";
import { analysed, command, inspector, part } from "./support/inspector.ts";

const WRITTEN_BY_TOPOFORM = ["topoform", "unanswered", "files", "environments", "layout", "previous", "assigned"];

/** A machine's `disk` and `interface` are written by the rows of its disks and interfaces, and by the table. */
const isWrittenByRows = (key: string, field: Field) => field.kind === "map" && ["disk", "interface"].includes(key);

const SAMPLES: Partial<Record<Field["kind"], [typed: string, read: unknown]>> = {
  size: ["3g", 3 * GiB],
  integer: ["3", 3],
  number: ["1.5", 1.5],
  address: ["10.0.0.9", "10.0.0.9"],
  version: ["1.10", "1.10"],
  multiline: ["one: 1\ntwo: 2\n", "one: 1\ntwo: 2\n"],
  data: ["a:\n  b: [1, x]", { a: { b: [1, "x"] } }],
};

function sampleOf(field: ValueField, key: unknown): [string, unknown] {
  const isTyped = ["size", "integer", "number", "version"].includes(field.kind);
  const text = key === "sha256" ? "ab".repeat(32) : isTyped ? undefined : field.example;
  return text ? [text, text] : (SAMPLES[field.kind] ?? ["sample", "sample"]);
}

/** Goes through the schema, works each field's control, and notes what the design should then hold. */
class Walk {
  /** Keys that several groups share are worked once, and elsewhere only looked for. */
  done = new Set<Field>();
  doneDescriptions = new Set<Field>();
  expected: [Path, unknown][] = [];
  inputs: { at: string; tick?: boolean; option?: string; text?: string }[] = [];
  platform: Platform = "libvirt";
  page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  at(path: Path) {
    return inspector(this.page)
      .locator(`[data-at="${path.join(".")}"]`)
      .first();
  }

  keysOf(group: GroupField, platform?: Platform) {
    return Object.entries(group.fields).filter(
      ([key, field]) =>
        !WRITTEN_BY_TOPOFORM.includes(key) &&
        !isWrittenByRows(key, field) &&
        (!platform || (field.platforms?.includes(platform) ?? true)),
    );
  }

  /** The paths beneath a field that have not been worked yet. */
  left(field: Field, path: Path, platform?: Platform): string[] {
    if (field.kind === "group") {
      return this.keysOf(field, platform).flatMap(([key, each]) => {
        if (key === "description" || key === "extra")
          return this.doneDescriptions.has(field) ? [] : [...path, key].join(".");
        return this.left(each, [...path, key], platform);
      });
    }
    if ("item" in field && field.item.kind === "group") return this.left(field.item, [...path, "*"], platform);
    return this.done.has(field) ? [] : [path.join(".")];
  }

  unfold() {
    return inspector(this.page).evaluate(async (root) => {
      for (let round = 0; round < 200; round++) {
        const closed = [...root.querySelectorAll<HTMLElement>("button[aria-expanded=false]:not([aria-haspopup])")];
        const remark = [...root.querySelectorAll("button")].find((each) => each.textContent === "Add a description");
        if (closed.length === 0 && !remark) return;
        for (const button of closed.length > 0 ? closed : [remark!]) button.click();
        await new Promise((done) => setTimeout(done));
      }
    });
  }

  /** Ticks, chooses and types from within the page, since hundreds of round trips would take minutes. */
  async enterAll() {
    await inspector(this.page).evaluate(async (root, inputs) => {
      for (const { at, tick, option, text } of inputs) {
        const holder = root.querySelector(`[data-at="${at}"]`)!;
        const box = holder.querySelector<HTMLInputElement>("[type=checkbox]")!;
        if (tick && !(text && box.checked)) box.click();
        await Promise.resolve();
        if (option === undefined && text === undefined) continue;
        const control = holder.querySelector<HTMLInputElement>("input:not([type=checkbox]), textarea, select")!;
        control.focus({ preventScroll: true });
        if (option === undefined) {
          control.select();
          document.execCommand("insertText", false, text);
        } else {
          control.value = option;
          control.dispatchEvent(new Event("change", { bubbles: true }));
        }
        control.blur();
      }
    }, this.inputs.splice(0));
  }

  async group(group: GroupField, path: Path, omit: readonly string[] = []) {
    const isLacking = (key: string) =>
      path[0] === "nodes" &&
      MACHINE_DESCRIPTORS[0].lacks.includes([...path.slice(2), key].join(".").replace(/^machines\.\d+\.|\.\d+/g, ""));
    const keys = this.keysOf(group, this.platform).filter(([key]) => !omit.includes(key) && !isLacking(key));
    const shown = await inspector(this.page)
      .locator("[data-at]")
      .evaluateAll((all) => all.map((each) => each.dataset.at));
    expect(keys.map(([key]) => [...path, key].join(".")).filter((each) => !shown.includes(each))).toEqual([]);
    const isNew = !this.doneDescriptions.has(group);
    for (const [key, field] of keys) {
      const isShared = key === "description" || key === "extra";
      if (isShared ? isNew : this.left(field, [], this.platform).length > 0) await this.field(field, [...path, key]);
    }
    this.doneDescriptions.add(group);
  }

  async field(field: Field, path: Path): Promise<void> {
    const holder = this.at(path);
    this.done.add(field);
    if (field.kind === "group") return this.group(field, path);
    if (field.kind === "map" || (field.kind === "list" && ["group", "data"].includes(field.item.kind))) {
      const key = field.kind === "list" ? 0 : field.section ? "a" : "3";
      if (field.kind === "map" && !field.section) await holder.getByRole("textbox", { name: /^New / }).fill("3");
      await holder.getByRole("button", { name: /^Add / }).press("Enter");
      if (field.kind === "map" && field.section)
        await this.page.getByRole("menuitem", { name: "a", exact: true }).click();
      await this.at([...path, key]).waitFor();
      await this.unfold();
      return this.field(field.item, [...path, key]);
    }
    const value = (field.kind === "list" ? field.item : field) as ValueField;
    const at = path.join(".");
    const note = (read: unknown) => this.expected.push([path, field.kind === "list" ? [read] : read]);
    if (field.kind === "list" && value.kind === "reference") {
      await holder.getByRole("button", { name: /^Add / }).press("Enter");
      await this.page.getByRole("menuitem", { name: "a", exact: true }).click();
      note("a");
    } else if (value.kind === "boolean" && typeof value.default === "boolean") {
      this.inputs.push({ at, tick: true });
      note(!value.default);
    } else if (["boolean", "choice", "reference"].includes(value.kind)) {
      // Another kind would take this page's other controls away.
      const choice = value.choices?.at(path.at(-1) === "kind" ? 0 : -1);
      const word = path[0] === "platform" ? this.platform : (choice ?? (value.section ? "a" : "false"));
      this.inputs.push(field.kind === "list" ? { at, text: word } : { at, option: word });
      note(value.kind === "boolean" ? false : word);
    } else {
      const [typed, read] = sampleOf(value, path.at(-1));
      this.inputs.push({ at, tick: value.orBoolean, text: typed });
      note(read);
    }
  }

  /** Works one page of the inspector in a fresh design, and checks what the model reads afterwards. */
  async visit(search: string, path: Path, omit?: readonly string[]) {
    const group = path.reduce<Field>(
      (field, key) => ("item" in field ? field.item : (field as GroupField).fields[key]!),
      describeFields(),
    ) as GroupField;
    if (path.length > 0 && this.left(group, [], this.platform).length === 0) return;
    const items = SECTIONS.map((section) => `${section}: { a: {}, the-${section}: {} }`);
    await openDesign(this.page, ["topoform: 1", "name: lab", `platform: ${this.platform}`, ...items, ""].join("\n"));
    await command(this.page, search);
    if (path[1] === "network") await inspector(this.page).getByRole("button", { name: "Every network" }).click();
    await this.at(path).waitFor();
    await this.unfold();
    await this.group(group, path, omit);
    await this.enterAll();
    const { design } = await analysed(this.page);
    const held = (at: Path) => at.reduce<unknown>((value, key) => Object(value)[key], design);
    const named = (pairs: [Path, unknown][]) => Object.fromEntries(pairs.map(([at, value]) => [at.join("."), value]));
    expect(named(this.expected.map(([at]) => [at, held(at)]))).toEqual(named(this.expected));
    this.expected = [];
  }
}

test("every field of the format has a control that writes it", async ({ page }) => {
  test.slow();
  const walk = new Walk(page);
  const root = describeFields();
  expect(walk.left(root, []).length).toBeGreaterThan(500);
  for (const platform of PLATFORMS) {
    walk.platform = platform;
    for (const section of SECTIONS.toReversed()) await walk.visit(`the-${section}`, [section, `the-${section}`]);
    await walk.visit("Edit access", ["access"]);
    await walk.visit("Edit naming", ["naming"]);
    await walk.visit("Edit defaults", ["defaults", "node"]);
    await walk.visit("Edit defaults", ["defaults", "network"]);
    await walk.visit("Edit defaults", ["defaults"], ["node", "network"]);
    await walk.visit("Edit the design's settings", [], [...SECTIONS, "access", "naming", "defaults"]);
  }
  expect(walk.left(root, [])).toEqual([]);
});

test("a cluster shows the keys of its own type, and no other's", async ({ page }) => {
  const all = [...new Set(CLUSTER_DESCRIPTORS.flatMap(({ keys }) => keys))];
  for (const { name, keys } of CLUSTER_DESCRIPTORS) {
    await openDesign(page, `topoform: 1\nname: lab\nplatform: libvirt\nclusters: { the-${name}: { type: ${name} } }\n`);
    await command(page, `the-${name}`);
    await part(page, "Configuration");
    for (const key of all) {
      const control = inspector(page).locator(`[data-at="clusters.the-${name}.${key}"]`);
      await expect(control, `${key} of ${name}`).toHaveCount(keys.includes(key) ? 1 : 0);
    }
  }
});

test("a node shows the keys of its own kind, and another's only while it states them", async ({ page }) => {
  const nodes = "nodes: { the-vm: {}, the-box: { kind: container }, the-odd: { kind: container, video: qxl } }";
  await openDesign(page, `topoform: 1\nname: lab\nplatform: proxmox\n${nodes}\n`);
  const walk = new Walk(page);
  const shown = { "the-vm": ["video", "tpm"], "the-box": ["container"], "the-odd": ["video", "container"] };
  for (const [node, keys] of Object.entries(shown)) {
    await command(page, node);
    await walk.at(["nodes", node]).waitFor();
    await walk.unfold();
    for (const key of ["video", "tpm", "container"])
      await expect(walk.at(["nodes", node, key]), `${key} of ${node}`).toHaveCount(keys.includes(key) ? 1 : 0);
  }
});

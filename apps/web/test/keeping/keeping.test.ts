import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { collect } from "../../src/features/library/restore.ts";
import { Page, World } from "./world.ts";

// Every edit types a line that no other edit types. The model is the set of those lines that a tab has called saved.

vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
const folder = mkdtempSync(join(tmpdir(), "topoform-keeping-"));
afterAll(() => rmSync(folder, { recursive: true }));

const FILES = ["a.yaml", "b.yaml"];
const start = (name: string) => `# top\ntopoform: 1\n# middle\nname: ${name[0]}\n# end\nplatform: libvirt\n`;
const marksIn = (text: string): string[] => text.match(/mark-\d+\./g) ?? [];
const onDisk = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : null);

const tab = fc.nat(2);
const place = fc.constantFrom("# top", "# middle", "# end");
const file = fc.constantFrom("a.yaml", ...FILES);
const step = <Kind extends string, Rest extends object>(
  kind: Kind,
  weight: number,
  rest: { [Key in keyof Rest]: fc.Arbitrary<Rest[Key]> },
) => ({
  weight,
  arbitrary: fc.record<Rest>(rest).map((values) => ({ kind, ...values })),
});
const steps = fc.oneof(
  step("type", 12, { tab, place }),
  step("undo", 3, { tab }),
  step("wait", 7, { time: fc.constantFrom(0, 260, 310, 1000), turns: fc.constantFrom(2, 9, 25, 200) }),
  step("reload", 3, { tab, crash: fc.boolean() }),
  step("open", 3, { tab, which: fc.nat(3) }),
  step("open the served file", 2, { tab }),
  step("delete", 1, { tab, which: fc.nat(3), forGood: fc.boolean() }),
  step("answer the banner", 3, { tab, winner: fc.constantFrom("ours" as const, "theirs" as const) }),
  step("serve", 3, { name: fc.option(file, { freq: 3 }) }),
  step("change the file", 4, { name: file, place, how: fc.constantFrom("edit", "revert", "remove") }),
  step("fill storage", 1, { isFull: fc.boolean() }),
);
type Step = typeof steps extends fc.Arbitrary<infer Each> ? Each : never;

class Session {
  readonly world = new World(folder);
  readonly pages: Page[] = [];
  /** The design that each line was typed in. */
  readonly homes = new Map<string, string>();
  readonly seenSaved = new Set<string>();
  /** Lines that the user took back, or deleted for good. */
  readonly givenUp = new Set<string>();
  readonly typedIn = new WeakMap<object, string[]>();

  async begin(isServed: boolean) {
    for (const name of FILES) writeFileSync(join(folder, name), start(name));
    this.world.serve("a.yaml");
    for (let at = 0; at < 3; at++) {
      const page = this.load(at);
      const opening = isServed
        ? page.tab.openServed()
        : at === 0
          ? page.tab.openNew(start("c"), {}, "c")
          : page.tab.openSaved("c");
      await this.world.finish(opening);
      await this.world.pass(300, 60);
    }
  }

  load(at: number) {
    const page = new Page(this.world);
    this.pages[at] = page;
    // What counts is what is on screen once the page has been drawn again.
    page.store.subscribe(() =>
      queueMicrotask(() => {
        if (!page.saysSaved || !this.world.pages.has(page)) return;
        for (const mark of marksIn(page.store.getState().text)) this.seenSaved.add(mark);
      }),
    );
    return page;
  }

  withMark(text: string, place: string, home: string) {
    const mark = `mark-${this.homes.size}.`;
    this.homes.set(mark, home);
    return { mark, text: text.replace(place, `${place}\n# ${mark}`) };
  }

  async take(step: Step) {
    const { world } = this;
    const page = this.pages["tab" in step ? step.tab : 0]!;
    const { design } = page.tab;
    const listed = async (which: number) => {
      const ids = (await page.library.list()).map(({ id }) => id).sort();
      return ids[which % ids.length] ?? "none";
    };
    switch (step.kind) {
      case "type": {
        if (!design) return;
        const { mark, text } = this.withMark(page.store.getState().text, step.place, design.id);
        this.typedIn.set(design, [...(this.typedIn.get(design) ?? []), mark]);
        return page.editor.setText(text);
      }
      case "undo": {
        // Undo may cost this tab's last line, and no other.
        const mark = design && this.typedIn.get(design)?.pop();
        if (mark) this.givenUp.add(mark);
        return world.finish(page.editor.undo());
      }
      case "wait":
        return world.pass(step.time, step.turns);
      case "reload": {
        page.close(step);
        const next = this.load(step.tab);
        await world.finish(next.library.replayJournal());
        return design && world.finish(next.tab.openSaved(design.id));
      }
      case "open":
        return world.finish(page.tab.openSaved(await listed(step.which)));
      case "open the served file":
        return world.finish(page.tab.openServed().catch(() => "not served"));
      case "delete": {
        const id = await listed(step.which);
        if (world.isFull) return;
        if (!step.forGood) return page.library.setDeleted(id, true);
        await page.library.erase(id);
        for (const [mark, home] of this.homes) if (home === id) this.givenUp.add(mark);
        return;
      }
      case "answer the banner": {
        const save = design?.keeping.file?.save;
        if (!design || world.isFull) return;
        if (save?.state === "conflict") await world.finish(design.file!.choose(step.winner, save.theirs));
        if (save?.state === "failed") await world.finish(design.file!.sync({ recreate: true }));
        return design.keeping.deleted && world.finish(design.undelete());
      }
      case "serve":
        return world.serve(step.name);
      case "change the file": {
        const path = join(folder, step.name);
        if (step.how !== "edit") await this.forgetWhatOnlyTheDiskHas(step.name);
        if (step.how === "remove") return rmSync(path, { force: true });
        const base = step.how === "edit" ? (onDisk(step.name) ?? start(step.name)) : start(step.name);
        // Not a mark: what another program writes is not the designer's to keep.
        return writeFileSync(path, base.replace(step.place, `${step.place}\n# outside ${this.homes.size}`));
      }
      case "fill storage":
        world.isFull = step.isFull;
        if (step.isFull) this.wasFull = true;
    }
  }

  private wasFull = false;

  /** With storage full, the file is the only copy, and whoever wipes it has wiped that. */
  private async forgetWhatOnlyTheDiskHas(name: string) {
    if (this.wasFull) for (const mark of marksIn(onDisk(name) ?? "")) this.givenUp.add(mark);
  }

  /** Gives everything the time to arrive. Then tabs that say "Saved" must show what is stored. */
  async expectToSettle() {
    this.world.isFull = false;
    for (const { tab } of this.pages) await this.world.finish(tab.design?.sync() ?? Promise.resolve(true));
    for (let round = 0; round < 4; round++) await this.world.pass(1000, 300);
    for (const page of this.pages) {
      const { document, text, keeping } = page.store.getState();
      expect((keeping.file?.save ?? keeping.browser).state).not.toBe("saving");
      if (!page.saysSaved) continue;
      expect(keeping.file ? onDisk(keeping.file.name) : (await page.library.find(document!.id))?.text).toBe(text);
    }
  }

  /** Pulls the plug, and looks at what a new tab can reach. */
  async expectNothingLost() {
    for (const page of this.pages) page.close({ crash: true });
    this.world.isFull = false;
    const { library } = new Page(this.world);
    await library.replayJournal();
    const kept = [
      ...FILES.map((name) => ({ id: `file:${join(folder, name)}`, texts: [onDisk(name) ?? ""] })),
      ...(await collect(library)).map(({ id, text, versions }) => ({
        id,
        texts: [text, ...versions.map((each) => each.text)],
      })),
    ];
    const found = kept.flatMap(({ id, texts }) => marksIn(texts.join()).map((mark) => ({ id, mark })));
    expect(
      found.filter(({ id, mark }) => this.homes.get(mark) !== id),
      "lines in another design",
    ).toEqual([]);
    const owed = [...this.seenSaved].filter((mark) => !this.givenUp.has(mark));
    expect(
      owed.filter((mark) => !found.some((each) => each.mark === mark)),
      "lines that were lost",
    ).toEqual([]);
    return owed.length;
  }
}

// KEEPING_RUNS=5000 searches further.
const numRuns = Number(process.env.KEEPING_RUNS ?? 120);

test.each([
  ["in the browser", false],
  ["in a served file", true],
])("whatever a tab called saved %s can be got back", async (_, isServed) => {
  let checked = 0;
  const property = fc.asyncProperty(
    fc.array(fc.tuple(steps, fc.nat(3)), { maxLength: 40, size: "max" }),
    fc.boolean(),
    async (list, settles) => {
      const session = new Session();
      await session.begin(isServed);
      for (const [step, pause] of list) {
        await session.take(step);
        // Most steps come in a hurry. After the others, the user waits for the page.
        if (pause === 3) await session.world.pass(1000, 120);
      }
      if (settles) await session.expectToSettle();
      checked += await session.expectNothingLost();
    },
  );
  await fc.assert(property, { seed: 20_261_229, numRuns });
  expect(checked).toBeGreaterThan(numRuns);
});

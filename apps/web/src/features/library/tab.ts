import { freeKey, type Platform } from "@topoform/model";
import { blankDesign } from "../../store/blank.ts";
import { NO_NOTES, type Notes } from "../../store/open-document.ts";
import { Turns } from "../../store/turns.ts";
import { readFile } from "../serve/api.ts";
import { OpenDesign, type Surroundings } from "./open-design.ts";
import { baselineOf, FILE_PREFIX, freshId, notesOf, type Save, type SavedDesign, summarise } from "./records.ts";

export interface TabSurroundings extends Surroundings {
  /** Asks whether to leave a design that storage has refused. */
  mayDiscard(): Promise<boolean>;
  showProgress(label: string, work: () => Promise<void>): Promise<void>;
}

function unsaved(id: string, text: string, notes: Partial<Notes> = {}): Save {
  return {
    id,
    text,
    base: null,
    summary: summarise(null),
    notes: { ...NO_NOTES, ...notes },
    changedNotes: {},
    keep: [],
  };
}

function resumed(stored: SavedDesign): Save {
  const { id, text, name, platform, machines } = stored;
  return { ...unsaved(id, text, notesOf(stored)), base: text, summary: { name, platform, machines } };
}

/**
 * Decides which design a tab has open. Each request waits for the one before it, and resolves to false if the user
 * chooses to stay with a design that could not be saved.
 */
export class Tab {
  private readonly around: TabSurroundings;
  private readonly turns = new Turns();

  constructor(around: TabSurroundings) {
    this.around = around;
  }

  get design(): OpenDesign | null {
    const { document } = this.around.store.getState();
    return document instanceof OpenDesign ? document : null;
  }

  /** Resolves once every design asked for so far has opened. */
  idle(): Promise<void> {
    return this.turns.take(() => undefined);
  }

  /** Opens a text as a design of its own, so that nothing in the library is overwritten. */
  openNew(text: string, notes: Partial<Notes> = {}, id = freshId()): Promise<boolean> {
    return this.switchTo(async () => new OpenDesign(this.around, unsaved(id, text, notes)));
  }

  /** Opens an example. A copy that nobody has changed or exported is used again. */
  openExample(text: string): Promise<boolean> {
    return this.switchTo(async () => this.untouched(text, await this.listed()));
  }

  /** Starts an empty design under a name that the library lacks: two of one name would claim the same machines. */
  openBlank(platform: Platform): Promise<boolean> {
    return this.switchTo(async () => {
      const designs = await this.listed();
      const isTaken = (name: string): boolean =>
        designs.some((design) => design.name === name && design.text !== blankDesign(platform, name));
      return this.untouched(blankDesign(platform, freeKey("lab", isTaken)), designs);
    });
  }

  /** Opens a design of the library. Also false when it is not there. */
  openSaved(id: string): Promise<boolean> {
    return this.switchTo(() => this.find(id), id);
  }

  /** Opens the file of `topoform serve FILE`, with whatever this browser knows of it. */
  openServed(): Promise<boolean> {
    return this.switchTo(async () => {
      const { name, path, text } = await readFile(this.around.fetch);
      const id = FILE_PREFIX + path;
      const baseline = text === null ? null : baselineOf(text, `${name} as you opened it`);
      await this.around.library.setDeleted(id, false).catch(() => undefined);
      const known = await this.find(id);
      if (known) {
        // Until something is exported or chosen, the best guess at what runs is the file as others last left it.
        const isGuess = known.notes.baseline?.label === baseline?.label;
        if (isGuess && text !== known.notes.onDisk?.text && text !== known.text) known.updateNotes({ baseline });
        return known;
      }
      if (text === null) throw new Error(`${name} is no longer on the disk.`);
      return new OpenDesign(this.around, unsaved(id, text, { baseline, onDisk: { text, ours: false } }));
    });
  }

  /** Goes back to the welcome. */
  close(): Promise<boolean> {
    return this.turns.take(async () => {
      const { design } = this;
      const leaving = await this.prepareToLeave();
      if (leaving === "stay") return false;
      await this.around.editor.close();
      if (leaving === "discard") design?.abandon();
      design?.close();
      return true;
    });
  }

  private switchTo(choose: () => Promise<OpenDesign | null>, id?: string): Promise<boolean> {
    return this.turns.take(async () => {
      const { design: previous, around } = this;
      if (previous && previous.id === id) return true;
      const leaving = await this.prepareToLeave();
      const next = leaving !== "stay" && (await choose());
      if (!next) return false;
      if (next === previous) return true;
      try {
        await around.showProgress("Opening the design", async () => {
          await next.file?.sync();
          around.store.setState({ view: "canvas" });
          await around.editor.open(next);
        });
      } finally {
        // Only now: a design that stays on show must not pass for saved.
        if (next.isShown && leaving === "discard") previous?.abandon();
        (next.isShown ? previous : next)?.close();
        void next.sync();
      }
      return true;
    });
  }

  /** Makes sure that the open design is safe before another takes its place. */
  private async prepareToLeave(): Promise<"saved" | "discard" | "stay"> {
    const { design } = this;
    if (!design) return "saved";
    await this.around.editor.settled().catch(() => undefined);
    if (design.file?.isBehind) await design.file.sync();
    if ((await design.sync()) || design.keeping.file?.save.state === "saved") return "saved";
    return (await this.around.mayDiscard()) ? "discard" : "stay";
  }

  private async listed(): Promise<SavedDesign[]> {
    const designs = await this.around.library.list().catch(() => []);
    return designs.filter(({ deletedAt }) => deletedAt === undefined);
  }

  private untouched(text: string, designs: SavedDesign[]): OpenDesign {
    const twin = designs.find(
      (each) => each.text === text && !each.baseline && !each.state && !each.id.startsWith(FILE_PREFIX),
    );
    return new OpenDesign(this.around, twin ? resumed(twin) : unsaved(freshId(), text));
  }

  private async find(id: string): Promise<OpenDesign | null> {
    if (this.design?.id === id) return this.design;
    const { library } = this.around;
    await library.replayJournal();
    const refused = library.journal.entries().find(({ save }) => save.id === id);
    const stored = await library.find(id).catch(() => undefined);
    const start = refused?.save ?? (stored && resumed(stored));
    if (!start) return null;
    const design = new OpenDesign(this.around, start, refused?.key);
    // Where nothing says what the disk last held, the disk wins and this text becomes a version.
    if (design.file && !design.notes.onDisk) design.updateNotes({ onDisk: { text: design.text, ours: true } });
    return design;
  }
}

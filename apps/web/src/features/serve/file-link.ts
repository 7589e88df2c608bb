import type { FileState, Keeping, Notes, OpenDocument } from "../../store/open-document.ts";
import { Turns } from "../../store/turns.ts";
import { type DiskFile, type Fetch, readFile, writeFile } from "./api.ts";

const DELAY = 300;
/** It asks, and holds no connection open: a browser allows only six to one server, over all its tabs. */
const POLL = 1000;

const REPLACED = "Before the file changed on disk";

export interface FileSurroundings {
  fetch: Fetch;
  /** Runs work while no other tab runs any under that name. */
  lock(name: string, work: () => Promise<void>): Promise<void>;
  /** Both sides' changes to `base` in one text, or null if they clash. */
  merge(base: string, ours: string, theirs: string): Promise<string | null>;
}

/** What a link needs of its design. */
interface Design extends OpenDocument {
  sync(): Promise<boolean>;
  adopt(text: string): void;
  keepVersion(text: string, label: string): void;
  updateNotes(changes: Partial<Notes>): void;
  report(changes: Partial<Keeping>): void;
}

/**
 * Keeps one design and one path on disk in step. What the disk last held is among the design's stored notes, so any
 * tab can tell which side has changed since, even after a reload.
 */
export class FileLink {
  private readonly around: FileSurroundings;
  private readonly design: Design;
  private readonly path: string;
  private readonly name: string;
  private readonly turns = new Turns();
  private disk: DiskFile | undefined;
  private save: FileState = { state: "saved" };
  private isClosed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(around: FileSurroundings, design: Design, path: string) {
    this.around = around;
    this.design = design;
    this.path = path;
    this.name = path.split(/[\\/]/).at(-1) ?? path;
    this.report(this.save);
    setTimeout(() => this.poll(), POLL);
  }

  /** Whether the design has edits that the file lacks. */
  get isBehind(): boolean {
    return this.design.text !== this.design.notes.onDisk?.text;
  }

  /** Called when the design's text has changed. */
  touch(): void {
    if (this.save.state === "saved") this.report({ state: "saving" });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), DELAY);
  }

  /** Carries changes both ways. A deleted file is written again after an edit, or with `recreate`. */
  sync({ recreate = false } = {}): Promise<void> {
    return this.inTurn(() => this.exchange(recreate));
  }

  /** Ends a conflict with the disk's text `theirs`. The side that loses becomes a version. */
  choose(winner: "ours" | "theirs", theirs: string): Promise<void> {
    return this.inTurn(() => {
      if (winner === "ours") this.design.keepVersion(theirs, "The file before you replaced it");
      else this.take(theirs, true);
      this.design.updateNotes({ onDisk: { text: theirs, ours: false } });
      return this.exchange(false);
    });
  }

  close(): void {
    this.isClosed = true;
  }

  private inTurn(work: () => Promise<FileState>): Promise<void> {
    clearTimeout(this.timer);
    const turn = async (): Promise<void> => {
      await this.design.sync();
      const save = await work().catch((error: Error): FileState => ({ state: "failed", reason: error.message }));
      await this.design.sync();
      this.report(save.state === "saved" && this.design.text !== this.disk?.text ? { state: "saving" } : save);
    };
    return this.turns.take(() => this.around.lock(this.design.id, turn));
  }

  private async poll(): Promise<void> {
    if (this.isClosed) return;
    const { disk } = this;
    const isQuiet =
      disk && this.save.state !== "failed" && (await readFile(this.around.fetch, disk).catch(() => null)) === disk;
    if (!isQuiet) await this.sync();
    setTimeout(() => this.poll(), POLL);
  }

  private async exchange(recreate: boolean): Promise<FileState> {
    const { design, around } = this;
    for (;;) {
      const disk = await readFile(around.fetch, this.disk);
      this.disk = disk;
      if (disk.path !== this.path) return { state: "replaced", by: disk.name === this.name ? disk.path : disk.name };
      const { text } = design;
      const { onDisk = { text, ours: true } } = design.notes;
      const isEdited = text !== onDisk.text;
      if (disk.text === text) {
        if (isEdited) design.updateNotes({ onDisk: { text, ours: true } });
        return { state: "saved" };
      }
      if (disk.text === null || disk.text === onDisk.text) {
        if (!isEdited && !recreate) throw new Error(`${this.name} is no longer on the disk.`);
        const written = await writeFile(around.fetch, disk, text);
        if (!written) continue;
        this.disk = written;
        design.updateNotes({ onDisk: { text, ours: true } });
        return { state: "saved" };
      }
      const merged = isEdited ? await around.merge(onDisk.text, text, disk.text) : disk.text;
      if (merged === null) return { state: "conflict", theirs: disk.text };
      if (design.text !== text) continue;
      this.take(merged, isEdited || onDisk.ours);
      design.updateNotes({ onDisk: { text: disk.text, ours: false } });
    }
  }

  private take(text: string, replacesOurs: boolean): void {
    if (replacesOurs) this.design.keepVersion(this.design.text, REPLACED);
    this.design.adopt(text);
  }

  private report(save: FileState): void {
    this.save = save;
    this.design.report({ file: { path: this.path, name: this.name, save } });
  }
}

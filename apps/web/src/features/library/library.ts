import { type Database, openDatabase, type Stores, storesOf } from "./database.ts";
import type { Journal } from "./journal.ts";
import type { Save, SavedDesign, Version } from "./records.ts";
import { writeDesign } from "./writes.ts";

/** Hears of a design that changed, in this tab or another. `writer` is the key of whoever saved it here. */
type Listener = (id: string, writer?: string) => void;

/** The designs kept in this browser, as one tab reaches them. */
export class Library {
  readonly journal: Journal;
  private readonly channel: Pick<BroadcastChannel, "postMessage" | "onmessage">;
  private readonly listeners = new Set<Listener>();
  private connection: Promise<Database> | null = null;

  constructor(journal: Journal, channel: Library["channel"]) {
    this.journal = journal;
    this.channel = channel;
    channel.onmessage = ({ data }: MessageEvent<string>) => this.tell(data);
  }

  /** Returns the way to stop. */
  onChange(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Every design, those in the bin included, last saved first. */
  async list(): Promise<SavedDesign[]> {
    return (await (await this.connect()).getAll("designs")).sort((a, b) => b.savedAt - a.savedAt);
  }

  async find(id: string): Promise<SavedDesign | undefined> {
    return (await this.connect()).get("designs", id);
  }

  /** A design's versions, newest first. */
  async versions(id: string): Promise<Version[]> {
    const versions = await (await this.connect()).getAllFromIndex("versions", "design", id);
    return versions.reverse().sort((a, b) => b.at - a.at);
  }

  /** Takes a write, and forgets what the journal holds for its writer. */
  async save(writer: string, save: Save): ReturnType<typeof writeDesign> {
    const result = await this.change(save.id, (stores) => writeDesign(stores, save), writer);
    this.journal.clear(writer);
    return result;
  }

  /** Takes what closed pages left in the journal. What storage refuses stays there. */
  async replayJournal(): Promise<void> {
    for (const { key, save } of this.journal.entries()) await this.save(key, save).catch(() => undefined);
  }

  /** Moves a design to the bin, or out of it. */
  setDeleted(id: string, isDeleted: boolean): Promise<void> {
    return this.change(id, async ({ designs }) => {
      const design = await designs.get(id);
      if (design) await designs.put({ ...design, deletedAt: isDeleted ? Date.now() : undefined });
    });
  }

  /** Removes a design and its versions for good. */
  erase(id: string): Promise<void> {
    return this.change(id, async ({ designs, versions }) => {
      for (const key of await versions.index("design").getAllKeys(id)) await versions.delete(key);
      await designs.delete(id);
    });
  }

  eraseVersion({ id, design }: Version): Promise<void> {
    return this.change(design, async ({ versions }) => (id === undefined ? undefined : versions.delete(id)));
  }

  /** Changes one design in one transaction, so that of two tabs the second sees what the first did, and tells both. */
  async change<Result>(id: string, work: (stores: Stores) => Promise<Result>, writer?: string): Promise<Result> {
    const transaction = (await this.connect()).transaction(["designs", "versions"], "readwrite");
    const [result] = await Promise.all([work(storesOf(transaction)), transaction.done]);
    this.channel.postMessage(id);
    this.tell(id, writer);
    return result;
  }

  private tell(id: string, writer?: string): void {
    for (const listener of this.listeners) listener(id, writer);
  }

  /** A connection that failed or was closed is tried afresh on the next call. */
  private connect(): Promise<Database> {
    const forget = (): void => {
      this.connection = null;
    };
    this.connection ??= openDatabase(forget).catch((error: unknown) => {
      forget();
      throw error;
    });
    return this.connection;
  }
}

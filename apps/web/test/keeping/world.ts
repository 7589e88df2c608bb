import { join } from "node:path";
import { IDBFactory } from "fake-indexeddb";
import "fake-indexeddb/auto";
import { vi } from "vitest";
import { createStore } from "zustand";
import { ServedFile } from "../../../cli/src/serve/served-file.ts";
import { Journal } from "../../src/features/library/journal.ts";
import { Library } from "../../src/features/library/library.ts";
import { merge, takeBack } from "../../src/features/library/merge.ts";
import { Tab } from "../../src/features/library/tab.ts";
import { Editor } from "../../src/store/editor.ts";
import { useStore } from "../../src/store/store.ts";
import { Turns } from "../../src/store/turns.ts";
import { startWork } from "../../src/worker/model-work.ts";

const work = startWork();

const later = () => new Promise((resolve) => setImmediate(resolve));
const never = () => new Promise<never>(() => {});

function localStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
    removeItem: (key: string) => delete items[key],
  });
  return items as unknown as Storage;
}

/**
 * One browser and one server's port. The tabs, the library and the served file are the real code; only IndexedDB, the
 * workers, the locks and the wires between them are stand-ins. It needs fake timeouts.
 */
export class World {
  readonly folder: string;
  readonly pages = new Set<Page>();
  readonly storage = localStorage();
  readonly locks = new Map<string, Turns>();
  server: ServedFile | null = null;
  isFull = false;

  constructor(folder: string) {
    this.folder = folder;
    vi.clearAllTimers();
    vi.stubGlobal("indexedDB", new IDBFactory());
  }

  serve(name: string | null) {
    this.server = name === null ? null : new ServedFile(join(this.folder, name));
  }

  /** Lets time pass, and each millisecond's work take some turns. */
  async pass(milliseconds: number, turns: number) {
    vi.advanceTimersByTime(milliseconds);
    for (let turn = 0; turn < turns; turn++) await later();
  }

  /** Waits for something that may need time to pass. */
  async finish<Result>(work: Promise<Result>) {
    let isDone = false;
    const result = work.finally(() => {
      isDone = true;
    });
    while (!isDone) await this.pass(1, 1);
    return result;
  }
}

/** A tab, from the moment it loads until it is closed. */
export class Page {
  readonly store = createStore(() => useStore.getInitialState());
  readonly editor;
  readonly library;
  readonly tab;
  private readonly world;
  private readonly channel;
  private readonly death = new AbortController();

  constructor(world: World) {
    this.world = world;
    world.pages.add(this);
    const died = new Promise<void>((resolve) => this.death.signal.addEventListener("abort", () => resolve()));
    const slowly =
      <Args extends unknown[], Result>(job: (...args: Args) => Result) =>
      async (...args: Args) => {
        await later();
        return this.death.signal.aborted ? never() : job(...args);
      };
    this.channel = {
      onmessage: null as BroadcastChannel["onmessage"],
      postMessage: (data: string) => {
        for (const other of world.pages) if (other !== this) void later().then(() => other.hear(data));
      },
    };
    this.library = new Library(new Journal(() => world.storage), this.channel);
    const change = this.library.change.bind(this.library);
    this.library.change = async (...args) => {
      if (this.death.signal.aborted) return never();
      if (world.isFull) throw new DOMException("", "QuotaExceededError");
      const result = await change(...args);
      return this.death.signal.aborted ? never() : result;
    };
    this.editor = new Editor(this.store, {
      askModel: slowly(({ text, edits }) => ({ ...work(text, edits), checked: true })),
      takeBack: slowly(takeBack),
      firstDrawing: async () => {},
    });
    const request = slowly((url: string, { method, body }: RequestInit) => {
      const { server } = world;
      if (!server) throw new TypeError("Failed to fetch");
      return method === "PUT" ? server.put(JSON.parse(String(body))) : server.get(url.split("unless=")[1] ?? null);
    });
    const respond = slowly(({ status, body }: { status: number; body?: object }) => ({
      status,
      ok: status < 300,
      json: async () => body,
    }));
    this.tab = new Tab({
      store: this.store,
      editor: this.editor,
      library: this.library,
      fetch: async (url, init) => (await respond(await request(url, init))) as Response,
      lock(name, job) {
        if (!world.locks.has(name)) world.locks.set(name, new Turns());
        return world.locks.get(name)!.take(() => Promise.race([job(), died]));
      },
      merge: slowly(merge),
      mayDiscard: async () => false,
      showProgress: (_, job) => job(),
    });
  }

  /** Whether the header says "Saved". */
  get saysSaved() {
    const { document, keeping } = this.store.getState();
    return document !== null && (keeping.file?.save ?? keeping.browser).state === "saved" && !keeping.deleted;
  }

  /** A crash gives the page no last word. */
  close({ crash = false } = {}) {
    if (!crash) this.tab.design?.rescue();
    this.world.pages.delete(this);
    this.death.abort();
    Object.assign(this.library.journal, { write: () => true });
  }

  private hear(data: string) {
    if (!this.death.signal.aborted) this.channel.onmessage?.call(null as never, { data } as MessageEvent);
  }
}

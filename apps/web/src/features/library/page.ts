import { editor } from "../../store/document.ts";
import { showProgress } from "../../store/progress.ts";
import { useStore } from "../../store/store.ts";
import { runTask } from "../../worker/run-task.ts";
import { ask } from "./ask.ts";
import { Journal } from "./journal.ts";
import { Library } from "./library.ts";
import { Tab } from "./tab.ts";

/** The designs kept in this browser. */
export const library = new Library(new Journal(() => localStorage), new BroadcastChannel("topoform.library"));

/** This page's tab. `tab.design` owns the open design: take it before any `await`, and act on what you took. */
export const tab = new Tab({
  store: useStore,
  editor,
  library,
  fetch: (url, init) => fetch(url, init),
  // A browser that blocks storage refuses locks too. Its tabs share nothing, so they have no turns to take.
  lock: (name, work) => navigator.locks.request(name, work).catch(work),
  merge: (...texts) => runTask<typeof import("./merge.task.ts")>("merge", ...texts),
  mayDiscard: () => ask("unsaved"),
  showProgress,
});

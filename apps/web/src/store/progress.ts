import { useStore } from "./store.ts";

/** Shows `label` with a progress bar for as long as `work` runs. */
export async function showProgress<T>(label: string, work: () => Promise<T>): Promise<T> {
  useStore.setState(({ working }) => ({ working: [...working, label] }));
  try {
    return await work();
  } finally {
    useStore.setState(({ working }) => ({ working: working.toSpliced(working.indexOf(label), 1) }));
  }
}

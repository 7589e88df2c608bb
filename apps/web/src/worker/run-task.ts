import { openChannel } from "./channel.ts";
import type { TaskQuestion } from "./task.worker.ts";

const channel = openChannel<TaskQuestion, unknown>(
  () => new Worker(new URL("./task.worker.ts", import.meta.url), { type: "module" }),
);

/**
 * Calls the default export of `features/FEATURE/NAME.task.ts` in a worker of its own, so that long work holds up
 * neither the page nor edits.
 *
 * @example runTask<typeof import("./export.task.ts")>("export", text)
 */
export function runTask<Task extends { default: (...args: never[]) => unknown }>(
  name: string,
  ...args: Parameters<Task["default"]>
): Promise<Awaited<ReturnType<Task["default"]>>> {
  return channel.ask({ name, args }) as Promise<Awaited<ReturnType<Task["default"]>>>;
}

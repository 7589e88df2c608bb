import { expose } from "comlink";

export interface TaskQuestion {
  name: string;
  args: unknown[];
}

const tasks = import.meta.glob<(...args: unknown[]) => unknown>("../features/**/*.task.ts", { import: "default" });

expose(async ({ name, args }: TaskQuestion) => {
  const load = Object.entries(tasks).find(([path]) => path.endsWith(`/${name}.task.ts`))?.[1];
  if (!load) throw new Error(`There is no task named ${name}.`);
  return (await load())(...args);
});

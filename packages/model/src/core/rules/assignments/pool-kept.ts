import { IMPLICIT_POOL } from "../../resolve/assigned/record.ts";
import { named, type Rule, reassign, suggest } from "../support/index.ts";

export const poolKept: Rule = {
  id: "pool-kept",
  severity: "note",
  explanation:
    "Disks that were placed before the design had pools stay in the platform's usual pool, because moving a disk can erase it. Name a pool on the disk, or take the fix, to move them.",
  *check(context) {
    const [first] = context.topology.pools;
    const usual = context.topology.pools.find((pool) => pool.implicit);
    if (!first || !usual || first === usual) return;
    const machines = context.topology.machines.filter(({ disks }) => disks.some((disk) => disk.pool === usual.key));
    const edits = machines.map((machine) =>
      reassign(context, machine, ({ disks }) => ({
        disks: disks.map((disk) => (disk.pool === IMPLICIT_POOL ? { ...disk, pool: first.key } : disk)),
      })),
    );
    yield {
      path: ["pools", first.key],
      message: `The disks of ${named(machines)} stay in the pool ${usual.name}. Only new disks go to ${first.key}.`,
      machines,
      fixes: [{ ...suggest(`Move them to ${first.key}, erasing any that exist`), edits }],
    };
  },
};

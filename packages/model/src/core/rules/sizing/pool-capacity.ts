import { poolCapacities } from "../../capacity/storage.ts";
import { formatSize } from "../../design/size.ts";
import { GiB } from "../../values.ts";
import { amount, byPlace, counted, listed, type Rule, set, suggest } from "../support/index.ts";

export const poolCapacity: Rule = {
  id: "pool-capacity",
  severity: "warning",
  explanation:
    "The disks in a pool can grow past its `size`, on one host or, where it is `shared`, on all together. Thin disks start small, so the apply succeeds; machines stop when the pool fills.",
  *check({ topology, platform }) {
    if (topology.pools.every((pool) => pool.size === null)) return;
    const overfull = poolCapacities(topology, platform).filter(
      ({ storage }) => storage.used > (storage.limit ?? Infinity),
    );
    for (const [path, stores] of byPlace(overfull, ({ key }) => ["pools", key])) {
      const { key, host, disks, storage } = stores.reduce((worst, store) =>
        store.storage.used > worst.storage.used ? store : worst,
      );
      const hosts = stores.map((store) => store.host);
      const where = host === null || topology.hosts.length === 1 ? "" : ` on ${host}`;
      const more =
        stores.length > 1
          ? ` It is too small on ${listed(hosts.flatMap((other) => (other === null || other === host ? [] : other)))} too.`
          : "";
      const enough = formatSize(Math.ceil(storage.used / GiB) * GiB);
      yield {
        path,
        message: `Pool ${key} holds ${amount(storage.limit ?? 0)}; its ${counted(disks, "disk")}${where} can grow to ${amount(storage.used)}.${more}`,
        machines: topology.machines.filter(
          (machine) =>
            (host === null || hosts.includes(machine.host)) && machine.disks.some((disk) => disk.pool === key),
        ),
        fixes: [suggest(`The pool holds ${enough}`, set([...path, "size"], enough))],
      };
    }
  },
};

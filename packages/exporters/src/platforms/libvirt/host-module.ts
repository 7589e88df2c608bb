import type { Item, Topology } from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import {
  at,
  defineModule,
  type Expr,
  fn,
  get,
  loop,
  type Module,
  type ModuleBuilder,
  map,
  t,
  text,
  type Values,
} from "../../program/index.ts";
import { headed } from "../headed.ts";
import { ignored, type LibvirtExtras } from "./extras.ts";
import type { HostSite } from "./hosts.ts";
import {
  checkedHash,
  driverFormat,
  existingPath,
  fileEnding,
  hashCheck,
  imageLabel,
  type StoredImage,
  volumeTarget,
} from "./images.ts";
import { networkArguments, networkResource, networkType } from "./networks.ts";
import { libvirt } from "./provider.ts";

/** What every part of the lowering reads. */
export interface Context {
  topology: Topology;
  guests: Guests;
  extras: LibvirtExtras;
}

function byKey<T extends { key: string }>(items: T[], value: (item: T) => Values | string): Expr {
  return map(items.map((item) => [item.key, value(item)]));
}

/** The comment above a host's call, with the descriptions of what it holds. */
export function hostComment({ host, pools, networks, images }: HostSite, topology: Topology): string {
  const held = Object.entries({ pools, images, networks }).flatMap(([noun, items]) => (items.length > 0 ? noun : []));
  const list = held.join(", ").replace(/, (?=\w+$)/, " and ") || "nothing shared";
  const title = `${list.charAt(0).toUpperCase()}${list.slice(1)} on ${host.implicit ? "the host" : host.key}`;
  const stored = topology.images.filter(({ key }) => images.some(({ source }) => source.key === key));
  return headed(host.description === null ? title : `${title}\n${host.description}`, [
    ...pools,
    ...stored,
    ...networks,
  ]);
}

/** The arguments of one call of the host module. */
export function hostArguments(site: HostSite, { topology, guests, extras }: Context): Values {
  const { host, alias, pools, networks, images } = site;
  const upload = ({ pool, source }: StoredImage): Values => ({
    // Hosts that share a pool's folder must not share a file: either may destroy it.
    name: `${source.name}-${source.revision}${alias === null ? "" : `-${alias}`}.${fileEnding(source.format)}`,
    pool,
    url: guests.imageUrl(source),
    sha256: checkedHash(source),
    format: driverFormat(source),
    revision: source.revision,
    ...extras.image.valuesOf(topology.images.find(({ key }) => key === source.key)?.extra ?? null),
  });
  return {
    // Hosts may share a pool's folder.
    probe_prefix: `${topology.name}${alias === null ? "" : `-${alias}`}`.replace(/[^\w.-]/g, "_"),
    pools: byKey(
      pools.filter((pool) => !pool.existing),
      (pool) => ({ name: pool.name, path: pool.libvirt.path, ...extras.pool.valuesOf(pool.extra) }),
    ),
    existing_pools: byKey(
      pools.filter((pool) => pool.existing),
      (pool) => pool.name,
    ),
    images: byKey(
      images.filter(({ source }) => !source.existing),
      upload,
    ),
    existing_images: byKey(
      images.filter(({ source }) => source.existing),
      (image) => ({
        path: existingPath(image, topology),
        format: driverFormat(image.source),
        revision: image.source.revision,
      }),
    ),
    networks: byKey(
      networks.filter(({ mode }) => mode !== "existing"),
      (network) => ({ ...networkArguments(network, host.key), ...extras.network.valuesOf(network.extra) }),
    ),
    existing_networks: byKey(
      networks.filter(({ mode }) => mode === "existing"),
      (network) => network.name,
    ),
  };
}

function eachKey(source: Expr, as: string, value: (item: Expr, key: Expr) => Values | Expr): Expr {
  return loop(source, { as: ["key", as], key: (_, key) => key, value });
}

function writeProbes(m: ModuleBuilder, poolNames: Expr, topology: Topology): void {
  const prefix = m.variable("probe_prefix", t.string, "The start of the name of the empty file in each pool.");
  m.resource(libvirt, "libvirt_volume", "probe", {
    comment:
      "The provider takes a stopped pool's volumes for deleted, and would remove their machines. An empty file tells.",
    forEach: poolNames,
    args: ({ key, value }) => ({
      name: text`${prefix}-${key}-${fn.replace(fn.planTime(), ":", "")}.probe`,
      pool: value,
      capacity: 1,
    }),
    ignore: ["name", "capacity"],
    sentinel:
      "The pool is stopped, or not mounted: start it with virsh pool-start. If only its .probe file was deleted, plan with -replace for this resource.",
    renamed: topology.pools,
    about: { kind: "pool" },
  });
}

/** Declares the pools, and gives every pool's name by key. */
function writePools(m: ModuleBuilder, { topology, extras }: Context): Expr {
  const type = t.object({ name: t.string, path: t.string, ...extras.pool.fields() }, "Pool");
  const pools = m.variable("pools", t.map(type), "Directory pools to create, by key.", {});
  const existing = m.variable("existing_pools", t.map(t.string), "The names of pools that the host has, by key.", {});
  const created = m.resource(libvirt, "libvirt_pool", "this", {
    comment: "The provider cannot update a pool, so a new path leaves an existing one where it is.",
    forEach: pools,
    args: ({ value }) =>
      extras.pool.merge({ name: get(value, "name"), type: "dir", target: { path: get(value, "path") } }, (name) =>
        get(value, name),
      ),
    ignore: ignored(["target"], topology.pools),
    renamed: topology.pools,
    about: { kind: "pool" },
  });
  const names = m.local(
    "pools",
    fn.merge(
      existing,
      eachKey(created, "pool", (pool) => get(pool, "name")),
    ),
  );
  writeProbes(m, names, topology);
  m.output("pools", names, "The pools' names, by key.");
  return names;
}

/** An image's key holds its pool's and its own, and either may have been renamed. */
function formerKeys({ pool, source }: StoredImage, topology: Topology): string[] {
  const history = (items: Item[], key: string): string[] => [
    ...(items.find((item) => item.key === key)?.formerly ?? []),
    key,
  ];
  const images = history(source.cluster === null ? topology.images : topology.clusters, source.key);
  return history(topology.pools, pool)
    .flatMap((poolKey) => images.map((imageKey) => `${poolKey}/${imageLabel(source, imageKey)}`))
    .slice(0, -1);
}

function writeImages(m: ModuleBuilder, poolNames: Expr, stored: StoredImage[], { topology, extras }: Context): void {
  const shared = { format: t.optional(t.string, "qcow2"), revision: t.string };
  const upload = t.object(
    {
      name: t.string,
      pool: t.string,
      url: t.string,
      sha256: t.optional(t.string),
      ...shared,
      ...extras.image.fields(),
    },
    "Image",
  );
  const file = t.object({ path: t.string, ...shared }, "ExistingImage");
  const images = m.variable("images", t.map(upload), "Base images and ISOs to upload, by POOL/IMAGE.", {});
  const existing = m.variable("existing_images", t.map(file), "Image files that the host has, by POOL/IMAGE.", {});
  const volumes = m.resource(libvirt, "libvirt_volume", "image", {
    comment: "Disks rest on these files, so an image never changes or moves: a new revision is a new image.",
    forEach: images,
    args: ({ value }) =>
      extras.image.merge(
        {
          name: get(value, "name"),
          pool: at(poolNames, get(value, "pool")),
          target: volumeTarget(get(value, "format")),
          create: { content: { url: get(value, "url") } },
        },
        (name) => get(value, name),
      ),
    requires: ({ value }) => [hashCheck(get(value, "url"), get(value, "sha256"))],
    ignore: ignored(["name", "target", "create"], topology.images),
    renamed: stored.map((image) => ({ key: image.key, formerly: formerKeys(image, topology) })),
    about: { kind: "image", keys: new Map(stored.map(({ key, source }) => [key, source.key])) },
  });
  const describe = (image: Expr, path: Expr): Values => ({
    path,
    format: get(image, "format"),
    revision: get(image, "revision"),
  });
  const all = fn.merge(
    eachKey(existing, "image", (image) => describe(image, get(image, "path"))),
    eachKey(images, "image", (image, key) => describe(image, get(at(volumes, key), "path"))),
  );
  if (stored.length > 0) m.output("images", all, "Each image's file, by POOL/IMAGE.");
}

function writeNetworks(m: ModuleBuilder, { topology, extras }: Context): void {
  const description = "Networks to create, by key. Without `forward` one is isolated; `addresses` are the host's own.";
  const networks = m.variable("networks", t.map(networkType(extras.network)), description, {});
  const existing = m.variable(
    "existing_networks",
    t.map(t.string),
    "The names of networks that the host has, by key.",
    {},
  );
  const created = m.resource(libvirt, "libvirt_network", "this", {
    comment: "Every bridge is named: libvirt may give the same virbrN to networks that are defined at once.",
    forEach: networks,
    args: ({ value }) => extras.network.merge(networkResource(value), (name) => get(value, name)),
    immutable: true,
    renamed: topology.networks,
    about: { kind: "network" },
  });
  const all = fn.merge(
    eachKey(existing, "name", (name) => ({ name, id: name })),
    eachKey(created, "network", (network) => ({ name: get(network, "name"), id: get(network, "id") })),
  );
  m.output("networks", all, "Each network's name, and an id that changes when it is made anew, by key.");
}

/** The module that holds what a host's machines share. */
export function hostModule(sites: HostSite[], calls: Values[], context: Context): Module {
  const stored = new Map(sites.flatMap(({ images }) => images.map((image) => [image.key, image])));
  const description = "The pools, images and networks of one libvirt host.";
  return defineModule({ name: "host", description, calls }, (m) => {
    writeImages(m, writePools(m, context), [...stored.values()], context);
    writeNetworks(m, context);
  });
}

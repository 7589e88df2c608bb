import { type ImageSource, isFileTree, isInIsoFolder, type Path } from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import {
  at,
  defineModule,
  type Expr,
  type Extras,
  fn,
  get,
  ifSet,
  loop,
  type Module,
  map,
  t,
  text,
  type Values,
} from "../../program/index.ts";
import { builtMachines } from "../adopted.ts";
import { extrasOf } from "../common.ts";
import { headed } from "../headed.ts";
import { compressionOf, isRemote, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { hostName } from "./names.ts";
import { proxmox } from "./provider.ts";

const DOWNLOAD = "proxmox_download_file";

function contentType(source: ImageSource): "iso" | "import" | "vztmpl" {
  if (isFileTree(source)) return "vztmpl";
  return isInIsoFolder(source) ? "iso" : "import";
}

/** Proxmox judges a file by its ending, whatever the URL's was. The revision keeps an old image beside the new. */
function fileName(source: ImageSource): string {
  const packing = compressionOf(source.url);
  const disk = source.format !== "iso" && packing ? "img" : source.format;
  const ending = isFileTree(source) ? ["tar", packing].filter(Boolean).join(".") : disk;
  return `${source.name.replace(/[^\w.-]+/g, "-")}-${source.revision}.${ending}`;
}

/** The image files that the hosts need, and how machines name them. */
export interface Images {
  /** Volume ids by `HOST/FILE`, or by file alone where the datastore is shared. */
  files: Expr;
  shared: boolean;
}

/** The volume id of an image's file, within a module that has the inputs `images` and `host`. */
export function volumeOf(input: (name: string) => Expr, shared: boolean, file: Expr): Expr {
  return at(input("images"), shared ? file : text`${input("host")}/${file}`);
}

/** What machines call an image's file; null for a template. Not the design's key, so that a rename moves nothing. */
export function imageFile(source: ImageSource | null): string | null {
  if (!source || source.template) return null;
  return source.existing ? source.name : fileName(source);
}

function imagesModule(call: Values, extras: Extras, about: Map<string, string>): Module {
  const description = "Image files on the hosts' storage.";
  return defineModule({ name: "images", description, calls: [call] }, (m) => {
    const place = { host: t.string, file_name: t.string, content_type: t.optional(t.string, "import") };
    const checked = { ...place, sha256: t.optional(t.string) };
    const download = t.object(
      { ...checked, url: t.string, compression: t.optional(t.string), ...extras.fields() },
      "Download",
    );
    const store = m.variable("datastore", t.string, "The datastore that holds the files.", "");
    const downloads = m.variable("downloads", t.map(download), "Files that a host fetches itself.", {});
    const uploads = m.variable(
      "uploads",
      t.map(t.object({ ...checked, path: t.string }, "Upload")),
      "Files sent from here.",
      {},
    );
    const existing = m.variable("existing", t.map(t.string), "The volume ids of files that are there already.", {});
    const where = (file: Expr): Values => ({
      node_name: get(file, "host"),
      datastore_id: store,
      content_type: get(file, "content_type"),
    });
    const downloaded = m.resource(proxmox, DOWNLOAD, "this", {
      comment: "Never overwritten: a republished image would otherwise be fetched again at every apply.",
      forEach: downloads,
      about: { kind: "image", keys: about },
      args: ({ value }) =>
        extras.merge(
          {
            ...where(value),
            file_name: get(value, "file_name"),
            url: get(value, "url"),
            checksum: get(value, "sha256"),
            checksum_algorithm: ifSet(get(value, "sha256"), () => "sha256"),
            decompression_algorithm: get(value, "compression"),
            overwrite: false,
          },
          (name) => get(value, name),
        ),
    });
    const uploaded = m.resource(proxmox, "proxmox_virtual_environment_file", "this", {
      forEach: uploads,
      about: { kind: "image", keys: about },
      args: ({ value }) => ({
        ...where(value),
        source_file: { path: get(value, "path"), file_name: get(value, "file_name"), checksum: get(value, "sha256") },
      }),
    });
    // Not their `id`: the provider fails an apply if a VM's disk has a value that the plan did not know.
    const ids = (files: Expr, ...name: string[]): Expr =>
      loop(files, {
        as: ["key", "file"],
        key: (_, key) => key,
        value: (file) => text`${get(file, "datastore_id")}:${get(file, "content_type")}/${get(file, ...name)}`,
      });
    const files = fn.merge(ids(downloaded, "file_name"), ids(uploaded, "source_file", "file_name"), existing);
    m.output("files", files, "Volume ids, by the keys given. They are known before the files are there.");
  });
}

/** What to unpack a download with. A container's template stays packed. */
function unpacking(source: ImageSource): string | null {
  return isFileTree(source) ? null : compressionOf(source.url);
}

function checkCompression(lowering: Lowering, source: ImageSource): void {
  if (!unpacking(source) || isRemote(source.url)) return;
  const at: Path = ["images", source.key, "url"];
  unsupported(lowering, at, `Proxmox VE unpacks only what it downloads: unpack image ${source.key} first.`);
}

/** Puts each image on the hosts whose machines use it, or once on a shared datastore. */
export function lowerImages(lowering: Lowering, guests: Guests): Images {
  const { topology, root } = lowering;
  const store = topology.proxmox.importStore;
  const shared = topology.pools.some((pool) => pool.name === store && pool.shared);
  const [anyHost = ""] = topology.hosts.map((host) => host.name).sort();
  const extras = extrasOf(lowering, "images", proxmox, DOWNLOAD);
  const [downloads, uploads] = [new Map<string, Values>(), new Map<string, Values>()];
  const [existing, about] = [new Map<string, string>(), new Map<string, string>()];
  for (const machine of builtMachines(topology)) {
    for (const source of [...machine.disks.map((disk) => disk.image), machine.iso, machine.drivers]) {
      const name = imageFile(source);
      if (!source || name === null) continue;
      const key = shared ? name : `${hostName(topology, machine)}/${name}`;
      checkCompression(lowering, source);
      if (about.has(key)) continue;
      about.set(key, source.key);
      if (source.existing) {
        const file = /\.(iso|img|qcow2|raw|vmdk)$/.test(name) || isFileTree(source) ? name : `${name}.${source.format}`;
        existing.set(key, name.includes(":") ? name : `${store}:${contentType(source)}/${file}`);
        continue;
      }
      const host = shared ? anyHost : hostName(topology, machine);
      const file = { host, file_name: name, content_type: contentType(source), sha256: source.sha256 };
      const extra = extras.valuesOf(topology.images.find((image) => image.key === source.key)?.extra ?? null);
      if (isRemote(source.url))
        downloads.set(key, { ...file, url: guests.imageUrl(source), compression: unpacking(source), ...extra });
      else uploads.set(key, { ...file, path: source.url?.replace(/^file:\/\//, "") });
    }
  }
  if (about.size === 0) return { files: map([]), shared };
  const call = { datastore: store, downloads: map(downloads), uploads: map(uploads), existing: map(existing) };
  const comment = shared ? "Images, once on the shared datastore" : "Images, on each host that needs them";
  return {
    files: get(
      root.call("images", imagesModule(call, extras, about), call, { comment: headed(comment, topology.images) }),
      "files",
    ),
    shared,
  };
}

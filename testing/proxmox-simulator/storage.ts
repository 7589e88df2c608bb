import { type Cluster, GIB, type Storage, type Volume } from "./cluster.ts";
import { type Request, type Routes, refuse, task } from "./request.ts";

/** The virtual size of every image that is downloaded or uploaded. */
const IMAGE_SIZE = 3 * GIB;

export function storageOf(cluster: Cluster, name: unknown): Storage {
  const [id = ""] = `${name}`.split(":");
  return cluster.storages[id] ?? refuse("pve-storage Storage.pm storage_config", `storage '${id}' does not exist`);
}

const CONTENT: [string, RegExp][] = [
  ["images", /^(\d+\/)?(vm|base|subvol)-\d+-/],
  ["iso", /^iso\/[^/]+\.(iso|img)$/i],
  ["vztmpl", /^vztmpl\/[^/]+\.tar(\.(gz|xz|zst|bz2))?$/i],
  ["snippets", /^snippets\/[^/]+$/],
  ["import", /^import\/[\w .+=-]+\.(ova|ovf|qcow2|raw|vmdk)$/],
];

/** A volume's content type, which follows from its name. */
export function contentOf(id: string): string {
  const name = id.slice(id.indexOf(":") + 1);
  return (
    CONTENT.find(([, pattern]) => pattern.test(name))?.[0] ??
    refuse("pve-storage Storage/Plugin.pm parse_volname", `unable to parse directory volume name '${name}'`)
  );
}

export function ownerOf(id: string): number {
  return Number(/[:/](?:vm|base|subvol)-(\d+)-/.exec(id)?.[1]);
}

export function existingVolume(cluster: Cluster, host: string, id: string): Volume {
  storageOf(cluster, id);
  contentOf(id);
  return cluster.volume(host, id) ?? refuse("pve-storage Storage.pm volume_size_info", `volume '${id}' does not exist`);
}

function describe({ id, size }: Volume): object {
  const format = /\.(qcow2|vmdk|iso)$/.exec(id)?.[1] ?? (contentOf(id) === "snippets" ? "snippet" : "raw");
  return { volid: id, content: contentOf(id), format, size, used: size, ctime: 1, path: `/dev/${id}` };
}

/** The id that a download or an upload gets. */
function destination({ cluster, params }: Request, method: string): string {
  const source = `pve-storage API2/Storage/Status.pm ${method}`;
  const { storage, content, filename } = params;
  const { path, type, content: allowed } = storageOf(cluster, storage);
  if (!path) refuse(source, `can't upload to storage type '${type}', not a file based storage!`);
  if (!allowed.includes(`${content}`))
    refuse(source, `storage '${storage}' is not configured for content-type '${content}'`);
  const name = `${content}/${`${filename}`.replace(/[^\w.-]/g, "_")}`;
  if (!CONTENT.some(([, pattern]) => pattern.test(name))) refuse(source, "filename: wrong file extension", 400);
  return `${storage}:${name}`;
}

function download(request: Request): string {
  const { cluster, params } = request;
  const [id, host, url] = [destination(request, "download_url"), `${params.node}`, `${params.url}`];
  const source = "pve-common Tools.pm download_file_from_url";
  return task(request, "download", () => {
    if (params.compression && params.content !== "iso")
      refuse("pve-storage API2/Storage/Status.pm download_url", `decompression not supported for ${params.content}`);
    const there = cluster.volume(host, id);
    if (there && !params.checksum) refuse(source, `refusing to override existing file '${id}'`);
    const got = cluster.checksums[there?.origin ?? url];
    if (params.checksum && params.checksum !== got)
      refuse(source, `checksum mismatch: got '${got}' != expect '${params.checksum}'`);
    if (!there) cluster.store(host, id, { size: IMAGE_SIZE, origin: url });
  });
}

function named({ cluster, params: { node, storage, volume } }: Request): Volume {
  return existingVolume(cluster, `${node}`, `${volume}`.includes(":") ? `${volume}` : `${storage}:${volume}`);
}

function settings({ cluster, params }: Request): object {
  const { content, shared, ...rest } = storageOf(cluster, params.storage);
  return { ...rest, storage: params.storage, content: content.join(","), shared: shared ? 1 : 0 };
}

export const storageRoutes: Routes = {
  "GET /storage/{storage}": settings,
  "GET /nodes/{node}/storage/{storage}/status": settings,
  "GET /nodes/{node}/storage/{storage}/content": ({ cluster, params: { node, storage, content } }) => {
    // Storage.pm volume_list: a file of a type that the storage has not switched on is not listed.
    const types = storageOf(cluster, storage).content.filter((type) => type === (content ?? type));
    const listed = ({ id }: Volume): boolean => id.startsWith(`${storage}:`) && types.includes(contentOf(id));
    return cluster.volumesOn(`${node}`).filter(listed).map(describe);
  },
  "GET /nodes/{node}/storage/{storage}/content/{volume}": (request) => describe(named(request)),
  "DELETE /nodes/{node}/storage/{storage}/content/{volume}": (request) =>
    task(request, "imgdel", () => request.cluster.free(`${request.params.node}`, named(request).id)),
  "GET /nodes/{node}/query-url-metadata": ({ params }) => ({
    filename: `${params.url}`.split("/").at(-1),
    size: IMAGE_SIZE,
  }),
  "POST /nodes/{node}/storage/{storage}/download-url": download,
  "POST /nodes/{node}/storage/{storage}/upload": (request) => {
    const id = destination(request, "upload");
    return task(request, "imgcopy", () => request.cluster.store(`${request.params.node}`, id, { size: IMAGE_SIZE }));
  },
};

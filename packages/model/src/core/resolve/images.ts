import type { ImageDesign } from "../design/design.ts";
import type { Platform } from "../values.ts";
import { type ImageRecord, splitKey } from "./assigned/record.ts";
import { type Context, itemOf } from "./context.ts";
import { hexHash } from "./hash.ts";
import type { Cluster, Image, ImageSource } from "./topology.ts";

const FORMATS = ["qcow2", "raw", "iso"] as const;

/** How `assigned` refers to a source. */
export function imageId({ key, revision }: ImageSource): string {
  return `${key}@${revision}`;
}

/** Neither the key nor a managed image's name is hashed: they say nothing of the contents. */
function withRevision(platform: Platform, source: Omit<ImageSource, "revision">): ImageSource {
  const { key, existing, name, url, sha256, format, template, cluster, talos, hasCloudInit } = source;
  const contents = [platform, existing && name, url, sha256, format, template?.vmid, talos?.version, talos?.extensions];
  const revision = hexHash(JSON.stringify(contents));
  return { key, name, url, existing, sha256, format, template, cluster, talos, hasCloudInit, revision };
}

function formatOf({ format, url = "", name = "" }: ImageDesign): ImageSource["format"] {
  const file = (url || name).toLowerCase().replace(/[?#].*/s, "");
  return format ?? FORMATS.find((known) => file.endsWith(`.${known}`) || file.includes(`.${known}.`)) ?? "qcow2";
}

/** The design's images. */
export function resolveImages(context: Context): Image[] {
  return Object.entries(context.design.images ?? {}).map(([key, stated]) => {
    const existing = stated.existing ?? false;
    const name = context.fill(stated.name ?? (existing ? key : `{design}-${key}`), { design: context.name });
    const vmid = context.platform === "proxmox" ? stated.proxmox?.template : undefined;
    const hasCloudInit = stated.cloud_init !== false;
    const source = withRevision(context.platform, {
      key,
      name,
      url: existing || vmid !== undefined ? null : stated.url?.trim() || null,
      existing,
      sha256: stated.sha256?.toLowerCase() ?? null,
      format: formatOf(stated),
      template: vmid === undefined ? null : { vmid, host: stated.proxmox?.host ?? null },
      cluster: null,
      talos: null,
      hasCloudInit,
    });
    const { description, formerly, extra } = itemOf(context, key, name, stated);
    return { key, name, description, formerly, extra, source, size: stated.size ?? null, hasCloudInit };
  });
}

const GUEST_AGENT = "siderolabs/qemu-guest-agent";

/** The image that a Talos cluster gives a member. Without its channel, the guest agent would keep Talos from getting ready. */
export function talosSource(
  { name, platform }: Pick<Context, "name" | "platform">,
  { key, version, extensions: stated }: Cluster,
  agent = false,
): ImageSource {
  const lacksAgent = agent && platform !== "openstack" && !stated.some((each) => each.endsWith("qemu-guest-agent"));
  const extensions = lacksAgent ? [...stated, GUEST_AGENT] : stated;
  return withRevision(platform, {
    key,
    name: `${name}-${key}`,
    url: null,
    existing: false,
    sha256: null,
    format: "qcow2",
    template: null,
    cluster: key,
    talos: { version, extensions: extensions.toSorted() },
    hasCloudInit: false,
  });
}

/** The boot image that a machine's cluster gives it, if any. */
export function suppliedImage(
  site: Pick<Context, "name" | "platform">,
  cluster: Cluster | undefined,
  agent: boolean | undefined,
): ImageSource | undefined {
  return cluster?.type === "talos" ? talosSource(site, cluster, agent) : undefined;
}

/** What `assigned` remembers of a source. Null for a half-made one, which no disk can have been built from. */
export function toImageRecord(source: ImageSource, design: { name: string; platform: Platform }): ImageRecord | null {
  const { url, existing, template, talos } = source;
  if (!url && !existing && !template && !talos?.version) return null;
  return {
    platform: design.platform,
    name: existing || source.name === `${design.name}-${source.key}` ? undefined : source.name,
    existing: existing ? source.name : undefined,
    url: url ?? undefined,
    sha256: source.sha256 ?? undefined,
    format: source.format === "qcow2" ? undefined : source.format,
    template: template ? `${template.vmid}` : undefined,
    host: template?.host ?? undefined,
    cloud_init: source.hasCloudInit || talos ? undefined : "false",
    talos: talos?.version ?? undefined,
    extensions: talos?.extensions.join("+") || undefined,
  };
}

/** The source that `assigned` remembers under `id`. */
export function fromImageRecord(id: string, record: ImageRecord, designName: string): ImageSource {
  const [key, revision] = splitKey(id);
  const { talos: version, extensions } = record;
  return {
    key,
    name: record.existing ?? record.name ?? `${designName}-${key}`,
    url: record.url ?? null,
    existing: record.existing !== undefined,
    sha256: record.sha256 ?? null,
    format: FORMATS.find((format) => format === record.format) ?? "qcow2",
    template: record.template === undefined ? null : { vmid: Number(record.template), host: record.host ?? null },
    cluster: version === undefined ? null : key,
    talos: version === undefined ? null : { version, extensions: extensions?.split("+") ?? [] },
    hasCloudInit: version === undefined && record.cloud_init !== "false",
    revision: revision.slice(1),
  };
}

import type { ClusterTraits } from "../cluster-traits.ts";
import type { ImageDesign, MachineDesign } from "../design/design.ts";
import type { Platform } from "../values.ts";
import { type ImageRecord, recordedRelease, splitKey } from "./assigned/record.ts";
import { type Context, itemOf } from "./context.ts";
import { hexHash } from "./hash.ts";
import { own } from "./maps.ts";
import { fill } from "./patterns.ts";
import type { Cluster, Image, ImageSource, Machine } from "./topology.ts";

const FORMATS = ["qcow2", "raw", "iso"] as const;

/** How `assigned` refers to a source. */
export function imageId({ key, revision }: ImageSource): string {
  return `${key}@${revision}`;
}

/** Neither the key nor a managed image's name is hashed: they say nothing of the contents. */
function withRevision(platform: Platform, source: Omit<ImageSource, "revision">): ImageSource {
  const { existing, name, url, sha256, format, template, release } = source;
  const contents = [
    platform,
    existing && name,
    url,
    sha256,
    format,
    template?.vmid ?? template?.name,
    release?.version,
    release?.extensions,
  ];
  return { ...source, revision: hexHash(JSON.stringify(contents)) };
}

function formatOf({ format, url = "", name = "" }: ImageDesign): ImageSource["format"] {
  const file = (url || name).toLowerCase().replace(/[?#].*/s, "");
  return format ?? FORMATS.find((known) => file.endsWith(`.${known}`) || file.includes(`.${known}.`)) ?? "qcow2";
}

/** The design's images. */
export function resolveImages(context: Context): Image[] {
  return Object.entries(context.design.images ?? {}).map(([key, stated]) => {
    const existing = stated.existing ?? false;
    const name = fill(stated.name ?? (existing ? key : `{design}-${key}`), { design: context.name });
    const template = context.platform.templateOf?.(stated) ?? null;
    const hasCloudInit = stated.cloud_init !== false;
    const source = withRevision(context.platform.name, {
      key,
      name,
      url: existing || template ? null : stated.url?.trim() || null,
      existing,
      sha256: stated.sha256?.toLowerCase() ?? null,
      format: formatOf(stated),
      template,
      cluster: null,
      release: null,
      hasCloudInit,
    });
    return { ...itemOf(context, key, name, stated), source, size: stated.size ?? null, hasCloudInit };
  });
}

/** The boot image that a cluster gives a member with these settings, if its type supplies one. */
export function suppliedImage(
  { name, platform }: Pick<Context, "name" | "platform">,
  type: ClusterTraits,
  cluster: Cluster,
  settings: MachineDesign,
): ImageSource | undefined {
  const { key, version } = cluster;
  const extensions = type.imageExtensions?.(cluster, settings, platform).toSorted();
  if (!extensions) return undefined;
  return withRevision(platform.name, {
    key,
    name: `${name}-${key}`,
    url: null,
    existing: false,
    sha256: null,
    format: "qcow2",
    template: null,
    cluster: key,
    release: { type: type.name, version, extensions },
    hasCloudInit: false,
  });
}

/** What `assigned` remembers of a source. Null for a half-made one, which no disk can have been built from. */
export function toImageRecord(source: ImageSource, design: { name: string; platform: Platform }): ImageRecord | null {
  const { url, existing, template, release } = source;
  if (!url && !existing && !template && !release?.version) return null;
  return {
    platform: design.platform,
    name: existing || source.name === `${design.name}-${source.key}` ? undefined : source.name,
    existing: existing ? source.name : undefined,
    url: url ?? undefined,
    sha256: source.sha256 ?? undefined,
    format: source.format === "qcow2" ? undefined : source.format,
    template: template?.vmid?.toString(),
    template_name: template?.name,
    host: template?.host ?? undefined,
    cloud_init: source.hasCloudInit || release ? undefined : "false",
    ...(release && { [release.type]: release.version }),
    extensions: release?.extensions.join("+") || undefined,
  };
}

function recordedTemplate({ template, template_name: name, host }: ImageRecord): ImageSource["template"] {
  if (template !== undefined) return { vmid: Number(template), host: host ?? null };
  return name === undefined ? null : { vmid: null, name, host: host ?? null };
}

/** The source that `assigned` remembers under `id`. */
export function fromImageRecord(id: string, record: ImageRecord, designName: string): ImageSource {
  const [key, revision] = splitKey(id);
  const release = recordedRelease(record);
  return {
    key,
    name: record.existing ?? record.name ?? `${designName}-${key}`,
    url: record.url ?? null,
    existing: record.existing !== undefined,
    sha256: record.sha256 ?? null,
    format: FORMATS.find((format) => format === record.format) ?? "qcow2",
    template: recordedTemplate(record),
    cluster: release && key,
    release,
    hasCloudInit: !release && record.cloud_init !== "false",
    revision: revision.slice(1),
  };
}

const WINDOWS = /windows|(?<![a-z])win[-_]?(?:\d|srv|server)|(?<![a-z])w2k\d/i;

/** What an image runs, or installs. */
export function systemOf({ design }: Pick<Context, "design">, boot: ImageSource | null | undefined): Machine["os"] {
  const image = boot ? own(design.images, boot.key) : undefined;
  const hints = [boot?.key, image?.name, boot?.url?.split("?")[0]?.split("/").at(-1)];
  return image?.os ?? (hints.some((hint) => WINDOWS.test(hint ?? "")) ? "windows" : "linux");
}

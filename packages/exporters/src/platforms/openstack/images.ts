import type { ImageSource } from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import {
  type About,
  defineModule,
  type Expr,
  type Extras,
  fn,
  get,
  ifSet,
  type Module,
  map,
  t,
  text,
  type Values,
  when,
} from "../../program/index.ts";
import { builtMachines } from "../adopted.ts";
import { extrasOf } from "../common.ts";
import { headed } from "../headed.ts";
import { compressionOf, isRemote, refuseExtras, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { attributes } from "./ids.ts";
import { isUuid } from "./names.ts";
import { openstack } from "./provider.ts";
import { severityFor } from "./strictness.ts";

const IMAGE = "openstack_images_image_v2";

/** The images that disks are built from. */
export interface Images {
  /** Glance's ids, by the keys that `keyOf` gives. */
  ids: Expr;
  keyOf(source: ImageSource): string;
}

function imagesModule(
  call: Values,
  extras: Extras,
  about: About,
  renamed: { key: string; formerly: string[] }[],
): Module {
  const description = "The design's images, in Glance.";
  return defineModule({ name: "images", description, calls: [call] }, (m) => {
    const words = t.optional(t.string);
    const image = t.object(
      {
        name: t.string,
        url: words,
        path: words,
        sha256: words,
        format: t.optional(t.string, "qcow2"),
        compressed: t.optional(t.bool, false),
        ...extras.fields(),
      },
      "Image",
    );
    const uploaded = m.resource(openstack, IMAGE, "this", {
      forEach: m.variable("uploads", t.map(image), "Images that the machine that applies fetches, and sends on.", {}),
      about,
      renamed,
      requires: ({ value }) => {
        const [path, sha256] = [get(value, "path"), get(value, "sha256")];
        // A file that has gone cannot be sent, and need not be there once it has been.
        const condition = ifSet(sha256, (sum) => fn.contains([sum, ""], fn.fileSha256(path)), true);
        return [
          { condition, message: text`The file of image ${get(value, "name")} does not have the stated SHA-256.` },
        ];
      },
      args: ({ value }) =>
        extras.merge(
          {
            name: get(value, "name"),
            image_source_url: get(value, "url"),
            local_file_path: get(value, "path"),
            decompress: when(get(value, "compressed"), true),
            container_format: "bare",
            disk_format: get(value, "format"),
          },
          (name) => get(value, name),
        ),
    });
    const named = m.data(openstack, IMAGE, "existing", {
      forEach: m.variable(
        "by_name",
        t.map(t.string),
        "Existing images. Of several with one name, the newest is taken.",
        {},
      ),
      about,
      renamed,
      args: ({ value }) => ({ name: value, most_recent: true }),
    });
    const known = m.variable("by_id", t.map(t.string), "Existing images whose ids are known.", {});
    m.output("ids", fn.merge(attributes("image", "id", uploaded, named), known), "The images' ids, by key.");
  });
}

/** Uploads or finds each image that a disk is built from. */
export function lowerImages(lowering: Lowering, guests: Guests): Images {
  const { topology, root } = lowering;
  const used = builtMachines(topology).flatMap((machine) => machine.disks.flatMap((disk) => disk.image ?? []));
  const sources = [...new Map(used.map((source) => [`${source.key} ${source.revision}`, source])).values()];
  const isAlone = (source: ImageSource): boolean => sources.filter(({ key }) => key === source.key).length === 1;
  // An upload's key is its address, so it always has the revision: an old image stays while a disk was built from it.
  const keyOf = (source: ImageSource): string =>
    source.existing && isAlone(source) ? source.key : `${source.key}-${source.revision}`;
  if (sources.length === 0) return { ids: map([]), keyOf };

  refuseExtras(lowering, "images", (image) => image.source.existing);
  const stated = new Map(topology.images.map((image) => [image.key, image]));
  const extras = extrasOf(lowering, "images", openstack, IMAGE);
  const upload = (source: ImageSource): Values => {
    const remote = isRemote(source.url);
    const at = ["images", source.key];
    const severity = severityFor(
      topology.machines.filter(({ disks }) => disks.some(({ image }) => image?.revision === source.revision)),
    );
    if (source.sha256 && remote)
      unsupported(
        lowering,
        [...at, "sha256"],
        `The OpenStack provider cannot check the sha256 of a download. Fetch image ${source.key} yourself, and make url its path: that is checked.`,
        severity,
      );
    // An earlier revision is in Glance already, and its path may hold a later one by now.
    const checked = !remote && stated.get(source.key)?.source.revision === source.revision;
    if (!remote && compressionOf(source.url))
      unsupported(
        lowering,
        [...at, "url"],
        `The OpenStack provider unpacks only what it downloads: unpack image ${source.key} first.`,
      );
    return {
      name: source.name,
      ...(remote ? { url: guests.imageUrl(source) } : { path: source.url?.replace(/^file:\/\//, "") }),
      sha256: checked ? source.sha256 : null,
      format: source.format,
      compressed: compressionOf(source.url) !== null,
      ...extras.valuesOf(stated.get(source.key)?.extra ?? null),
    };
  };
  const [uploads, existing] = [
    sources.filter((source) => !source.existing),
    sources.filter((source) => source.existing),
  ];
  const named = (list: ImageSource[]): Expr => map(list.map((source) => [keyOf(source), source.name]));
  const call = {
    uploads: map(uploads.map((source) => [keyOf(source), upload(source)])),
    by_name: named(existing.filter((source) => !isUuid(source.name))),
    by_id: named(existing.filter((source) => isUuid(source.name))),
  };
  const about: About = { kind: "image", keys: new Map(sources.map((source) => [keyOf(source), source.key])) };
  const renamed = sources.map((source) => {
    const owner = stated.get(source.key) ?? topology.clusters.find(({ key }) => key === source.cluster);
    return {
      key: keyOf(source),
      formerly: (owner?.formerly ?? []).map((old) => keyOf(source).replace(owner?.key ?? "", old)),
    };
  });
  return {
    ids: get(
      root.call("images", imagesModule(call, extras, about, renamed), call, {
        comment: headed("Images", topology.images),
      }),
      "ids",
    ),
    keyOf,
  };
}

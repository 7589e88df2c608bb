import type { ImageSource, Machine } from "@topoform/model";
import { hashText } from "../../files.ts";
import { data, type Expr, fn, get, text } from "../../program/index.ts";
import { type ClusterContext, tagOf } from "../cluster.ts";
import { talos } from "./provider.ts";

/** The image factory's id for Talos without extensions. */
const PLAIN_SCHEMATIC = "376567988ad370138ad8b2698212367b8edcb69b5fd68c80be1f2ec7d603b4ba";

export interface Build {
  version: string;
  extensions: string[];
}

/** The images of one cluster. A machine keeps the build that its disk came from, whatever the design says later. */
export class TalosImages {
  private readonly context: ClusterContext;
  private readonly schematics = new Map<string, Expr>();

  constructor(context: ClusterContext) {
    this.context = context;
  }

  buildOf(source: ImageSource | null | undefined): Build {
    const { version, extensions } = source?.release ?? this.context.cluster;
    return { version: tagOf(version ?? ""), extensions };
  }

  /** The factory's own list of URLs gives `.raw.xz`, which not every platform can import. */
  diskUrl(source: ImageSource): Expr {
    const build = this.buildOf(source);
    const file = `${this.context.site.imageFlavour}-amd64.qcow2`;
    return text`https://factory.talos.dev/image/${this.schematic(build)}/${build.version}/${file}`;
  }

  /** The generic installer would drop the platform, and with it the machine's static addresses. */
  installer(build: Build): Expr {
    return text`factory.talos.dev/${this.context.site.imageFlavour}-installer/${this.schematic(build)}:${build.version}`;
  }

  buildOfMachine(machine: Machine): Build {
    return this.buildOf(machine.disks[0]?.image);
  }

  private schematic({ extensions }: Build): Expr | string {
    if (extensions.length === 0) return PLAIN_SCHEMATIC;
    const { cluster, root } = this.context;
    const names = [...new Set(extensions.map((name) => (name.includes("/") ? name : `siderolabs/${name}`)))].sort();
    const suffix = hashText(names.join()).slice(0, 6);
    const resource =
      this.schematics.get(suffix) ??
      root.resource(talos, "talos_image_factory_schematic", `${cluster.key}_${suffix}`, {
        comment: "Named by its extensions, since machines keep the set that they were built with.",
        file: "talos",
        about: { kind: "cluster", key: cluster.key },
        formerly: cluster.formerly.map((key) => `${key}_${suffix}`),
        args: {
          schematic: fn.yamlencode(data({ customization: { systemExtensions: { officialExtensions: names } } })),
        },
      });
    this.schematics.set(suffix, resource);
    return get(resource, "id");
  }
}

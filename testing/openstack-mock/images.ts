import { createHash } from "node:crypto";
import type { Cloud, Image } from "./cloud.ts";
import { find, keep, matching, type Routes } from "./http.ts";

/** Adds an image of 2 GiB, newer than all before it. */
export function addImage(cloud: Cloud, given: Partial<Image>): Image {
  const created = new Date(Date.UTC(2026, 0, 1 + cloud.images.size)).toISOString().replace(".000", "");
  const defaults = { name: "", status: "active", min_disk: 0, min_ram: 0, virtual_size: 2 * 2 ** 30, tags: [] };
  return keep(cloud.images, { ...defaults, created_at: created, ...given, id: given.id ?? cloud.newId() });
}

/** Glance. It downloads nothing: an import by URL succeeds at once. */
export function imageRoutes(cloud: Cloud): Routes {
  const image = (id?: string): Image => find(cloud.images, id, "Image");
  return {
    "GET /images": ({ query }) => [200, { images: matching(cloud.images, query) }],
    "GET /images/:": ({ params }) => [200, image(params[0])],
    "POST /images": ({ body }) => [201, addImage(cloud, { ...body<Image>(), status: "queued" })],
    "PUT /images/:/file": ({ params, bytes }) => {
      Object.assign(image(params[0]), { status: "active", checksum: createHash("md5").update(bytes).digest("hex") });
      return [204];
    },
    "POST /images/:/import": ({ params }) => {
      image(params[0]).status = "active";
      return [202];
    },
    "PATCH /images/:": ({ params, body }) => {
      const changes = body<{ path: string; value?: unknown }[]>().map(({ path, value }) => [path.slice(1), value]);
      return [200, Object.assign(image(params[0]), Object.fromEntries(changes))];
    },
    "DELETE /images/:": ({ params }) => {
      const { id, name } = image(params[0]);
      cloud.images.delete(id);
      cloud.record("image.delete", name);
      return [204];
    },
  };
}

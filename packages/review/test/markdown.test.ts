import { expect, test } from "vitest";
import { reviewMarkdown } from "../src/index.ts";
import { edit, entry, reviewed } from "./support.ts";

const VOLUME = "openstack_blockstorage_volume_v3";

test("users' text stays text", async () => {
  const name = "@all #1 :x: <img src=a> [b](http://c) www.d.org **e** `f`\n# g";
  const markdown = reviewMarkdown(await reviewed([edit(`${VOLUME}.a`, { name, size: 2 }, { size: 1 })]));
  const outsideCode = markdown.replace(/(`+).+?(?<!`)\1(?!`)/g, "CODE");
  expect(outsideCode.split("\n")).toEqual([
    "### Plan review: 1 refused",
    "",
    "- **refused**: disk CODE",
    "  - disk CODE CODE CODE: CODE CODE CODE CODE CODE CODE CODE g 2 GiB → 1 GiB: a volume cannot shrink",
    "",
  ]);
});

test("a long review fits a comment on GitHub, with the worst first", async () => {
  const created = Array.from({ length: 5000 }, (_, number) =>
    entry(`${VOLUME}.v${number}`, null, { name: `volume-${number}` }),
  );
  const markdown = reviewMarkdown(await reviewed([...created, entry(`${VOLUME}.last`, { name: "last" }, null)]));
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/^### Plan review: 1 data-loss, 5000 create\n\n- \*\*data-loss\*\*: disk `last`\n/);
  const left = Number(/(\d+) more did not fit/.exec(markdown)?.[1]);
  expect(markdown.match(/^- /gm)).toHaveLength(5001 - left);
});

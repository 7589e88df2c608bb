import { PLATFORMS, type Platform, platformOf } from "@topoform/model";

export interface Example {
  name: string;
  platform: Platform;
  /** The first sentence of the file's opening comment. */
  about: string;
  text: string;
}

const FILES = import.meta.glob<string>("../../../../../examples/*.topoform.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

function describe([path, text]: [string, string]): Example {
  const comment = (/^(?:#.*\r?\n)*/.exec(text)?.[0] ?? "").replace(/^# ?/gm, "").replace(/\s+/g, " ");
  const platform = /^platform: (\w+)/m.exec(text)?.[1];
  return {
    name: path.slice(path.lastIndexOf("/") + 1, -".topoform.yaml".length),
    platform: platformOf({ platform: PLATFORMS.find((each) => each === platform) }).name,
    about: /^.*?\.(?= )/.exec(comment)?.[0] ?? "",
    text,
  };
}

function rank({ name, platform }: Example): number {
  return PLATFORMS.indexOf(platform) + (name === `${platform}-lab` ? 0 : PLATFORMS.length);
}

/** Everything in examples/: each platform's small lab, then the larger designs. */
export const EXAMPLES: Example[] = Object.entries(FILES)
  .map(describe)
  .sort((a, b) => rank(a) - rank(b));

import { importReading } from "@topoform/importers";
import { analyse } from "@topoform/model";
import { type Files, type OpenOptions, openConfiguration } from "../src/index.ts";

export type Texts = Record<string, string | Uint8Array>;

/** A repository that holds these files. */
export function filesOf(texts: Texts): Files {
  return {
    list(folder) {
      const below = Object.keys(texts).filter((path) => folder === "" || path.startsWith(`${folder}/`));
      return [...new Set(below.map((path) => path.slice(folder ? folder.length + 1 : 0).replace(/\/.*/, "/")))];
    },
    read(path) {
      const text = texts[path];
      return typeof text === "string" ? new TextEncoder().encode(text) : text;
    },
  };
}

export function open(texts: Texts | string, options?: OpenOptions) {
  return openConfiguration(filesOf(typeof texts === "string" ? { "main.tf": texts } : texts), options);
}

/** A repository's design, its machines and its questions. */
export async function imported(texts: Texts | string, options?: OpenOptions) {
  const { reading, questions } = await open(texts, options);
  const { text } = importReading(reading);
  return { text, machines: analyse(text).topology.machines, questions };
}

import { MiB, type Path } from "../values.ts";
import { decodeText } from "./decode.ts";
import type { Design } from "./design.ts";
import { isObject } from "./json.ts";

/** The most that a file beside a design may hold. */
export const MAX_FILE_BYTES = MiB;

/** The name in a text that is `<<file:NAME>>` and nothing else. */
export function fileNamedBy(text: unknown): string | undefined {
  return typeof text === "string" ? /^<<file:([^<>\p{Cc}]+)>>$/u.exec(text)?.[1] : undefined;
}

/** Whether `<<file:NAME>>` may stand for the text at a path. */
export function takesFile(path: Path): boolean {
  if (path[0] === "environments") return takesFile(path.slice(2));
  if (path[0] === "access") return path[1] === "ssh_keys";
  const [key, ...rest] = path.slice(path.lastIndexOf("cloud_init") + 1);
  const isText = key === "user_data" || key === "commands" || (key === "files" && rest.at(-1) === "content");
  return isText && path.lastIndexOf("cloud_init") > 1;
}

/** A copy of a design, or of its source, with `replace`'s text for each `<<file:NAME>>`. Without one, it is left out. */
export function replaceFiles<T>(design: T, replace: (name: string, path: Path) => string | undefined): T {
  const walk = (value: unknown, path: Path): unknown => {
    if (Array.isArray(value))
      return value.flatMap((item, at) => [walk(item, [...path, at])].filter((each) => each !== undefined));
    if (isObject(value)) {
      const isOurs = (key: string): boolean => key.startsWith("x-") || (path.length === 0 && key === "assigned");
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key, isOurs(key) ? inner : walk(inner, [...path, key])]),
      );
    }
    const name = fileNamedBy(value);
    return name !== undefined && takesFile(path) ? replace(name, path) : value;
  };
  return walk(design, []) as T;
}

/** The files that a design's source names, each with the first place that does. */
export function namedFiles(source: object): Map<string, Path> {
  const named = new Map<string, Path>();
  replaceFiles(source, (name, path) => void named.set(name, named.get(name) ?? path));
  return named;
}

/** The name of the file that a text of the design came from, if it came from one. */
export function fileHolding({ files = {} }: Design, text: string): string | undefined {
  return Object.keys(files).find((name) => files[name] === text);
}

/**
 * A file's text as a design keeps it. A machine would take a carriage return for part of a command.
 *
 * @throws Error if it is too large, or no text.
 */
export function fileText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw new Error("It is larger than 1 MiB, the most that such a file may be");
  return decodeText(bytes).replaceAll("\r\n", "\n");
}

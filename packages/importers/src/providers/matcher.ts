import type { Attributes } from "../read/attributes.ts";
import type { Resource } from "../read/resource.ts";

const MAX_WORDS = 12;

function words(text: string | null | undefined): string[] {
  return (text?.toLowerCase().match(/[a-z]+|\d+/g) ?? []).slice(0, MAX_WORDS);
}

/** Every run of consecutive words, longest first. */
function phrases(text: string | null | undefined): string[] {
  const all = words(text);
  return all.flatMap((_, shorter) =>
    all.slice(0, shorter + 1).map((_, start) => all.slice(start, start + all.length - shorter).join(" ")),
  );
}

function nameOf(resource: Resource): string | undefined {
  const name = resource.attributes.values.get("name");
  return typeof name === "string" ? name.slice(0, 255) : undefined;
}

/**
 * Tells which of some resources another one belongs to. A state says so by id. A plan mostly says
 * `(known after apply)`, which leaves the clues that a reader would use: modules, names, keys and labels.
 */
export class Matcher {
  readonly candidates: Resource[];
  /** Null marks a clue that fits several. */
  private readonly clues = new Map<string, Resource | null>();

  constructor(candidates: Resource[], idAttributes = ["id"]) {
    this.candidates = candidates;
    for (const candidate of candidates) {
      const { module, key, type, label } = candidate;
      const name = nameOf(candidate);
      const clues = [
        ...idAttributes.flatMap((id) => candidate.attributes.text(id) ?? []).map((id) => `id ${id}`),
        `address ${candidate.address}`,
        ...(candidate.links ?? []).map((to) => `linker ${to}`),
        `module ${module}`,
        `name ${words(name).join(" ")}`,
        `name ${words(name?.split(".")[0]).join(" ")}`,
        `key ${module} ${words(key).join(" ")}`,
        `label ${module} ${key} ${words(label).join(" ")}`,
        `resource ${module} ${type}.${label} ${key}`,
        `resource ${module} ${type}.${label}`,
        ...candidate.references.flatMap((to) => [`user ${module} ${to} ${key}`, `user ${module} ${to}`]),
        ...[...words(label), ...words(key), ...words(name)].map((word) => `word ${word}`),
      ];
      for (const clue of new Set(clues)) this.clues.set(clue, this.clues.has(clue) ? null : candidate);
    }
  }

  /** The one that has this id. */
  byId(id: string | undefined): Resource | undefined {
    return id === undefined ? undefined : this.first([`id ${id}`]);
  }

  /** Those that an unknown value points at, where the file tells. */
  pointedAt(owner: Attributes, path: string): Resource[] {
    return owner.linksAt(path).flatMap((address) => this.first([`address ${address}`]) ?? []);
  }

  /** The one that an attribute names, or the likeliest if the attribute is not known yet. */
  linked(from: Resource, attribute: string): Resource | undefined {
    if (!from.attributes.isUnknown(attribute)) return this.byId(from.attributes.text(attribute));
    return this.pointedAt(from.attributes, attribute)[0] ?? this.guess(from);
  }

  /** The one that a resource's configuration names, where the file tells. */
  referenced({ module, key, references, links = [] }: Resource): Resource | undefined {
    return this.first([
      ...links.map((to) => `address ${to}`),
      ...references.flatMap((to) => [`resource ${module} ${to} ${key}`, `resource ${module} ${to}`]),
    ]);
  }

  /** The one that a resource most likely belongs to, if the clues single one out. */
  guess(from: Resource): Resource | undefined {
    const { module, key, type, label } = from;
    const name = nameOf(from);
    return (
      this.referenced(from) ??
      this.first([
        `linker ${from.address}`,
        `user ${module} ${type}.${label} ${key}`,
        `user ${module} ${type}.${label}`,
        ...(module === "" ? [] : [`module ${module}`]),
        ...phrases(name).map((phrase) => `name ${phrase}`),
        ...phrases(label).map((phrase) => `label ${module} ${key} ${phrase}`),
        ...phrases(key).flatMap((phrase) => [`key ${module} ${phrase}`, `name ${phrase}`]),
        `module ${module}`,
      ]) ??
      (this.candidates.length === 1 ? this.candidates[0] : this.byWords([label, key, name]))
    );
  }

  /** The one that alone has some word of these texts, provided that no other has another. */
  byWords(texts: (string | null | undefined)[]): Resource | undefined {
    const found = new Set(texts.flatMap(words).flatMap((word) => this.clues.get(`word ${word}`) ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  }

  /** Sorts parts by the one that each belongs to, keeping their order. */
  share(parts: Resource[], ownerOf = (part: Resource) => this.guess(part)): Map<Resource, Resource[]> {
    const shares = new Map<Resource, Resource[]>();
    for (const part of parts) {
      const owner = ownerOf(part);
      if (owner) addTo(shares, owner, part);
    }
    return shares;
  }

  private first(clues: string[]): Resource | undefined {
    for (const clue of clues) {
      const found = this.clues.get(clue);
      if (found) return found;
    }
    return undefined;
  }
}

/** Adds a value to the list under a key. Most keys are objects, which the `groupBy` of es-toolkit cannot take. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

import {
  type Analysis,
  type Edit,
  freeKey,
  type JsonObject,
  type Path,
  type PlatformDescriptor,
  platformOf,
  type Section,
} from "@topoform/model";

/** Collects the edits of one addition, and knows the keys that they have already taken. */
export class EditBuilder {
  readonly analysis: Analysis;
  readonly platform: PlatformDescriptor;
  readonly edits: Edit[] = [];
  /** What the user should check, because it was guessed about their site. */
  readonly guesses: string[] = [];
  /** An image that was added for a file which only the user has. */
  wantedImage?: string;
  private readonly added = new Map<string, JsonObject>();

  constructor(analysis: Analysis) {
    this.analysis = analysis;
    this.platform = platformOf(analysis.topology);
  }

  /** Sets a value, unless this builder already has. Says whether it did. */
  setOnce(path: Path, value: JsonObject | string): boolean {
    if (this.edits.some((edit) => "path" in edit && edit.path.join() === path.join())) return false;
    this.edits.push({ op: "set", path, value });
    return true;
  }

  /** Whether a key is in use. One that an item had formerly still stands for that item. */
  isTaken(section: Section, key: string): boolean {
    const items: { key: string; formerly: string[] }[] = this.analysis.topology[section];
    return this.added.has(`${section}/${key}`) || items.some((item) => item.key === key || item.formerly.includes(key));
  }

  /** Adds an item under a free key, and returns that key. */
  add(section: Section, wanted: string, value: JsonObject): string {
    const key = freeKey(wanted, (each) => this.isTaken(section, each));
    this.added.set(`${section}/${key}`, value);
    this.edits.push({ op: "set", path: [section, key], value });
    return key;
  }

  /** The items of a section that this builder adds, by key. */
  addedTo(section: Section): [string, JsonObject][] {
    return [...this.added].flatMap(([id, value]) =>
      id.startsWith(`${section}/`) ? [[id.slice(section.length + 1), value]] : [],
    );
  }
}

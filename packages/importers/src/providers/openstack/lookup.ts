import { groupBy } from "@topoform/model";
import { isUuid } from "../../design/names.ts";
import { NOT_KNOWN, type Reference, type Section, type Site, type Thing } from "../../design/site.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { Matcher } from "../matcher.ts";
import { labelOf, nameOf } from "../values.ts";

/** Turns the ids of one kind of resource into things: the file's own, or ones that the cloud already has. */
export class Lookup {
  readonly managed: Matcher;
  private readonly site: Site;
  private readonly section: Section;
  private readonly things: Map<Resource | undefined, Thing>;
  private readonly data: Map<string | undefined, Resource>;

  constructor(site: Site, catalogue: Catalogue, section: Section, type: RegExp, make: (resource: Resource) => Thing) {
    this.site = site;
    this.section = section;
    this.managed = new Matcher(catalogue.take(type));
    const namesakes = groupBy(this.managed.candidates, (resource) => nameOf(resource) ?? null);
    // What adopted machines use stays as it is. The export finds it by name, or by id where the name does not tell.
    const existing = (resource: Resource): Thing => {
      const name = nameOf(resource);
      const called =
        (name && namesakes.get(name)?.length === 1 ? name : resource.attributes.text("id")) ?? resource.address;
      return site.named(section, called, name ?? labelOf(resource));
    };
    this.things = new Map(
      this.managed.candidates.map((resource) => [resource, (catalogue.adopts ? existing : make)(resource)]),
    );
    this.data = new Map(catalogue.data(type).map((source) => [source.attributes.text("id") ?? "", source]));
  }

  thingOf(resource: Resource | undefined): Thing | undefined {
    return this.things.get(resource);
  }

  /** The thing with this id or name. */
  known(id: string | undefined, name?: string): Thing | undefined {
    const own = this.thingOf(this.managed.byId(id));
    const source = this.data.get(id);
    const called = name ?? (source && nameOf(source)) ?? id;
    if (own || called === undefined) return own;
    const label = source ? labelOf(source) : `${this.section.slice(0, -1)}-${called.slice(0, 8)}`;
    return this.site.named(this.section, called, isUuid(called) ? label : called);
  }

  /** The likeliest of the file's own, for a link that is not known until apply. */
  guess(from: Resource): Reference {
    return this.thingOf(this.managed.guess(from)) ?? NOT_KNOWN;
  }

  /** The name behind an id, without adding a thing to the design. */
  nameFor(id: string | undefined): string | undefined {
    const source = this.managed.byId(id) ?? this.data.get(id);
    return (source && nameOf(source)) ?? id;
  }
}

import { type Place, RepositoryError, type Source } from "../place.ts";
import { parseNodes } from "./grammar.ts";
import { templateParts } from "./template.ts";
import type { Block, Body, Expression, Loop, Node, Step } from "./tree.ts";

const STEPS = new Set(["get_attr", "index", "splat"]);
const OPERATOR = /^[-+*/%<>=!&|]+$/;
/** Ends the heredoc that a template's file is parsed in. */
const END = "END_OF_THE_TEMPLATE_FILE";

function ofType({ children }: Node, type: string): Node[] {
  return children.filter((child) => child.type === type);
}

/** Turns tree-sitter's nodes into the tree that is evaluated. */
class Builder {
  readonly text: string;
  private readonly source: Source;

  constructor(source: Source) {
    this.source = source;
    this.text = source.text;
  }

  body(holder: Node): Body {
    const body: Body = { attributes: new Map(), blocks: [] };
    for (const node of ofType(holder, "body")[0]?.children ?? []) {
      const name = this.textOf(this.child(node));
      if (node.type === "block") body.blocks.push(this.block(node, name));
      else if (!body.attributes.has(name)) body.attributes.set(name, this.expression(node));
      else throw new RepositoryError("syntax", `${name} is set twice`, this.placeOf(node));
    }
    return body;
  }

  /** The first expression among a node's children. */
  expression(holder: Node): Expression {
    return this.of(this.needed(ofType(holder, "expression")[0], holder));
  }

  loop(node: Node): Loop {
    const [value = "", key] = ofType(node, "identifier")
      .map((name) => this.textOf(name))
      .reverse();
    return { key, value, over: this.expression(node) };
  }

  template(node: Node, range: [number, number], form: "quoted" | "plain" | "indented"): Expression {
    const parts = templateParts(this, node, range, form);
    const isText = parts.every((part) => typeof part === "string");
    return {
      ...this.placeOf(node),
      ...(isText ? { kind: "literal", value: parts.join("") } : { kind: "template", parts }),
    };
  }

  private block(node: Node, type: string): Block {
    const labels = node.children.slice(1).filter((child) => child.type === "identifier" || child.type === "string_lit");
    const unquoted = labels.map((label) => this.textOf(label).replace(/^"|"$/g, ""));
    return { ...this.placeOf(node), type, labels: unquoted, ...this.body(node) };
  }

  /** A value or a bracketed expression, and the steps after it, which the grammar lays side by side. */
  private term(nodes: Node[], holder: Node): Expression {
    const head = nodes.find(({ type }) => type !== "(");
    const from = this.of(this.needed(head, holder));
    const steps = nodes.filter(({ type }) => STEPS.has(type));
    // Brackets end a splat, so the steps that follow them are the outer term's.
    return steps.length === 0 ? from : { ...this.placeOf(holder), kind: "traversal", from, steps: this.steps(steps) };
  }

  private steps(nodes: Node[]): Step[] {
    const steps: Step[] = [];
    for (const [at, node] of nodes.entries()) {
      const inner = this.child(node, -1);
      if (node.type === "get_attr") steps.push({ name: this.textOf(inner) });
      else if (inner.type === "new_index") steps.push({ key: this.expression(inner) });
      else if (inner.type === "legacy_index") {
        steps.push({ key: { ...this.placeOf(inner), kind: "literal", value: Number(this.textOf(inner).slice(1)) } });
      } else {
        // `[*]` takes all that follows from each item, and `.*` only what follows after dots.
        const rest = [...inner.children.filter(({ type }) => STEPS.has(type)), ...nodes.slice(at + 1)];
        const isDotted = (step: Node): boolean => step.type === "get_attr" || step.children[0]?.type === "legacy_index";
        const stop = inner.type === "attr_splat" ? rest.findIndex((step) => !isDotted(step)) : -1;
        const own = stop < 0 ? rest.length : stop;
        return [...steps, { each: this.steps(rest.slice(0, own)) }, ...this.steps(rest.slice(own))];
      }
    }
    return steps;
  }

  /** The grammar reads `a ? b : c ? d : e` as if `a ? b : c` had brackets. */
  private conditional(node: Node, around = (no: Node): Expression => this.of(no)): Expression {
    const [test, yes, no] = ofType(node, "expression") as [Node, Node, Node];
    const choice = (last: Node): Expression => ({
      ...this.placeOf(last),
      kind: "conditional",
      test: this.of(last),
      yes: this.of(yes),
      no: around(no),
    });
    return test.children[0]?.type === "conditional" ? this.conditional(this.child(test), choice) : choice(test);
  }

  private of(node: Node): Expression {
    const place = this.placeOf(node);
    const all = (holder: Node): Expression[] => ofType(holder, "expression").map((each) => this.of(each));
    switch (node.type) {
      case "expression":
        return this.term(node.children, node);
      case "numeric_lit":
        return { ...place, kind: "literal", value: Number(this.textOf(node)) };
      case "bool_lit":
      case "null_lit":
        return { ...place, kind: "literal", value: JSON.parse(this.textOf(node)) };
      case "variable_expr":
        return { ...place, kind: "name", name: this.textOf(node) };
      case "string_lit":
      case "quoted_template":
        return this.template(node, [this.child(node).end, node.end - 1], "quoted");
      case "heredoc_template": {
        const start = this.text.indexOf("\n", node.start + this.textOf(node).search(/<</)) + 1;
        const end = this.text.lastIndexOf("\n", this.child(node, -1).end - 1) + 1;
        return this.template(node, [start, end], this.textOf(this.child(node)) === "<<-" ? "indented" : "plain");
      }
      case "tuple":
        return { ...place, kind: "tuple", items: all(node) };
      case "object":
        return { ...place, kind: "object", items: ofType(node, "object_elem").map((item) => this.entry(item)) };
      case "function_call": {
        const [list] = ofType(node, "function_arguments");
        const spreads = list?.children.at(-1)?.type === "ellipsis";
        return { ...place, kind: "call", name: this.textOf(this.child(node)), args: list ? all(list) : [], spreads };
      }
      case "unary_operation":
      case "binary_operation": {
        const at = node.children.findIndex(({ type }) => OPERATOR.test(type));
        const sides = [node.children.slice(0, at), node.children.slice(at + 1)].filter((side) => side.length > 0);
        const operands = sides.map((side) => this.term(side, node));
        return { ...place, kind: "operation", operator: this.child(node, at).type, operands };
      }
      case "conditional":
        return this.conditional(node);
      case "for_tuple_expr":
      case "for_object_expr": {
        const [value, key] = all(node).reverse() as [Expression, Expression?];
        const [filter] = ofType(node, "for_cond").map((condition) => this.expression(condition));
        const groups = ofType(node, "ellipsis").length > 0;
        return { ...place, kind: "for", loop: this.loop(this.child(node, 1)), key, value, filter, groups };
      }
      default:
        return this.of(this.child(node));
    }
  }

  /** A bare word before `=` is the key itself. */
  private entry(node: Node): [Expression, Expression] {
    const [key, value] = ofType(node, "expression") as [Node, Node];
    const word = this.textOf(key);
    const isBare = /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(word);
    return [isBare ? { ...this.placeOf(key), kind: "literal", value: word } : this.of(key), this.of(value)];
  }

  private child(node: Node, at = 0): Node {
    return this.needed(node.children.at(at), node);
  }

  private needed(node: Node | undefined, holder: Node): Node {
    if (!node) throw new RepositoryError("syntax", "An expression is missing here", this.placeOf(holder));
    return node;
  }

  private placeOf({ start }: Node): Place {
    return { source: this.source, offset: Math.max(0, start) };
  }

  private textOf({ start, end }: Node): string {
    return this.text.slice(start, end).trim();
  }
}

/** Parses a .tf or .tfvars file. */
export function parseBody(source: Source): Body {
  const root = parseNodes(source, "", "\n");
  if (root.children[0]?.type === "object") {
    throw new RepositoryError("syntax", "This is JSON, not HCL", { source, offset: root.children[0].start });
  }
  return new Builder(source).body(root);
}

function onlyAttribute(source: Source, before: string, after: string): Node {
  const [attribute, ...others] = parseNodes(source, before, after).children[0]?.children ?? [];
  if (attribute && others.length === 0) return attribute;
  throw new RepositoryError("syntax", "This is more than one value", { source, offset: 0 });
}

/** Parses a value as `--var` gives it. */
export function parseExpression(source: Source): Expression {
  return new Builder(source).expression(onlyAttribute(source, "x = ", "\n"));
}

/** Parses a template's file. */
export function parseTemplate(source: Source): Expression {
  if (!/[$%]\{/.test(source.text)) return { source, offset: 0, kind: "literal", value: source.text };
  const attribute = onlyAttribute(source, `x = <<${END}\n`, `\n${END}\n`);
  return new Builder(source).template(attribute, [0, source.text.length], "plain");
}

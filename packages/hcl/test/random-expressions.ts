import fc from "fast-check";

type Kind = "number" | "string" | "bool" | "strings" | "numbers" | "map" | "cidr" | "any";

/** Ways to write a value of each kind. `«kind»` stands for another expression, and `‹a|b›` for one of those texts. */
const FORMS: Record<Kind, { leaves: string[]; forms: string[] }> = {
  number: {
    leaves: ["0", "1", "2", "3", "7", "10", "255", "2.5", "0.25", "1e3", "-1"],
    forms: [
      "«number» ‹+|-|*› «number»",
      "(«number») ‹/|%› ‹2|4|8›",
      "-(«number»)",
      "(«bool» ? «number» : «bool» ? «number» : «number»)",
      "‹abs|ceil|floor|tonumber›(«number»)",
      "signum(ceil(«number»))",
      "‹min|max›(«number», «number»)",
      "max(«numbers»...)",
      "pow(‹2|3|10›, ‹0|2|3›)",
      "length(‹«string»|«strings»|«map»›)",
      "sum(«numbers»)",
      "index(«strings», «string»)",
      "parseint(substr(«string», 0, 8), ‹2|10|16›)",
      "tonumber(«string»)",
      '("12" + «number»)',
      "element(«numbers», «number»)",
    ],
  },
  string: {
    leaves: [
      '""',
      '"a"',
      '"b"',
      '"web-01"',
      '"Db Main"',
      '"10"',
      '"ff"',
      '" x,y "',
      '"é\\n\\t\\"q\\""',
      '"$${a}%%{b}"',
      '"<a#b>"',
    ],
    forms: [
      '"${«string»}-${«number»} ${«bool»}"',
      '"a ${~ «string» ~} b %{ if «bool» ~} y %{~ else } n %{ endif }"',
      '"%{ for i, v in «strings» }${i}=${v}, %{ endfor }"',
      "(<<‹|-›T\n    # one ${«string»}\n\n      two \\n $x\n    %{‹~|› for v in «strings» ‹~|›}\n    - ${v}\n    %{‹~|› endfor ‹~|›}\n    T\n)",
      "(«bool» ? «number» : «string»)",
      "‹lower|upper|title|trimspace|chomp|strrev|base64encode|urlencode|md5|sha1|sha256|sha512|base64sha256|basename|dirname›(«string»)",
      "‹trim|trimprefix|trimsuffix›(«string», «string»)",
      "base64decode(base64encode(«string»))",
      "substr(«string», ‹0|1|-2|9›, ‹-1|1|3›)",
      "indent(2, «string»)",
      'replace(«string», ‹"a"|"-"|""|"/[a-z]+/"|"/(\\\\d)(?P<x>\\\\d)?/"|"/x*/"|"/(?i)^D/"›, ‹""|"_"|"$1"|"$${x}$0"›)',
      "join(«string», «strings»)",
      'format("‹%s|%5s|%-6s|%.2s|%q|%v|%[1]s%[1]s%%›.", «string»)',
      'format("‹%d|%02d|%+d|%-4d|%x|%02X|%o|%b|%.1f|%.0f|%8.2f|%f|%e|%v|%s|%03s›.", «number»)',
      'format("‹%v|%#v|%t›", «any»)',
      "jsonencode(«any»)",
      "tostring(‹«number»|«bool»›)",
      "coalesce(«string», null, «string»)",
      "try(«map».a, «strings»[«number»], «string»)",
      "lookup(«map», «string», «string»)",
      "one(«strings»)",
      "cidrhost(«cidr», «number»)",
      "cidrnetmask(«cidr»)",
      'regex("[a-z]+", «string»)',
    ],
  },
  cidr: {
    leaves: ['"10.0.0.0/16"', '"192.168.1.77/24"', '"172.16.0.0/30"', '"fd00:1::/48"'],
    forms: ["cidrsubnet(«cidr», ‹0|1|4|8›, abs(«number»))", "cidrsubnets(«cidr», 4, 2, 8)[‹0|1|2›]"],
  },
  bool: {
    leaves: ["true", "false"],
    forms: [
      "«number» ‹<|<=|>|>=|==|!=› «number»",
      "(«any») ‹==|!=› («any»)",
      "(«strings») == ‹[]|tolist(«strings»)|[for v in «strings» : v]›",
      "(«bool») ‹&&|∨› («bool»)",
      "«bool» && «bool» ∨ «bool»",
      "!(«bool»)",
      "can(«any»)",
      "contains(«strings», «string»)",
      "‹startswith|endswith|strcontains›(«string», «string»)",
      "‹alltrue|anytrue›([«bool», «bool»])",
      "cidrcontains(«cidr», «cidr»)",
    ],
  },
  strings: {
    leaves: ['["a", "b"]', '["b", "", "a", "b"]', '["web-01"]', 'tolist(["x", 1, true])', 'toset(["b", "10", "a"])'],
    forms: [
      "[«string», «string»]",
      "‹tolist|toset|sort|distinct|compact|reverse›(«strings»)",
      "concat(tolist(«strings»), [«string»])",
      "flatten([«strings», [«strings»], «string»])",
      "‹setunion|setintersection|setsubtract›(«strings», «strings»)",
      "slice(tolist(«strings»), ‹0|1›, ‹1|2›)",
      "split(«string», «string»)",
      "‹keys|values›(«map»)",
      '[for k, v in ‹«strings»|«map»› : "${k}${v}" if ‹true|k != 0|v != "a"›]',
      '[«map», «map»]‹[*].a|.*.a|[*]["a"]›',
      "(«string»)[*]",
      "(«bool» ? tolist(«strings») : [])",
      'formatlist("%s-%v", «strings», «number»)',
      'regexall("[a-z]", «string»)',
      "coalescelist([], tolist(«strings»))",
    ],
  },
  numbers: {
    leaves: ["[1, 2, 3]", "[10, 2.5]", "range(3)"],
    forms: ["range(‹0|1|5›, ‹0|4›‹|, 2|, -0.5›)", "[for n in «numbers» : n * «number»]", "tolist(toset(«numbers»))"],
  },
  map: {
    leaves: ['{ a = "1", b = "2" }', '{ "z" : "a", a = "b" }', 'tomap({ a = 1, "10" = "x", "9" = "y" })'],
    forms: [
      "{ a = «string», («string») = «string» }",
      "merge(«map», null, «map»)",
      "merge([«map», «map»]...)",
      "tomap(«map»)",
      "zipmap(tolist(«strings»), tolist(«strings»))",
      "{ for v in «strings» : v => upper(v) }",
      "(«bool» ? «map» : {})",
    ],
  },
  any: {
    leaves: ["null", "[]", "{}"],
    forms: [
      "‹«number»|«string»|«bool»|«strings»|«map»›",
      "{ for i, v in «strings» : length(v) => i... }",
      "setproduct(«strings», «numbers»)",
      "chunklist(tolist(«strings»), 2)",
      "transpose({ a = tolist(«strings»), b = tolist(«strings») })",
      'matchkeys(["p", "q"], ["a", "b"], tolist(«strings»))',
      "‹jsondecode(jsonencode|yamldecode(yamlencode›(«any»))",
      'regex‹|all›(‹"(\\\\w)-?(\\\\d)?"|"(?P<a>.)(?P<b>.)"›, «string»)',
      'yamldecode("a: ‹yes|No|on|y|~|010|0x1f|1.50|1e3|10.0.0.1|08|[1, b]|52:54:00|1:30|\\"no\\"›")',
      'yamldecode("a: &x {b: 1}\\nc:\\n  <<: *x\\n  d: 2")',
      'csvdecode("a,b\\n1,\\"x,\\"\\"y\\"\\n2,\\n")',
      "[[«map»], [«map»]]‹[*][0].a|.*.0.a|[*][*].a›",
      "[{ a = [1, 2] }, { a = [3] }]‹.*.a[0]|[*].a[0]|.0.a.1›",
      "nonsensitive(sensitive(«any»))",
      "templatestring(local.template, { v = «strings» })",
    ],
  },
};

/** Expressions that follow from a seed. Many are wrong, which must be noticed too. */
export function randomExpressions(seed: number, count: number): string[] {
  const numbers = fc.sample(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat()))), { seed, numRuns: 1 })[0]!;
  const pick = <T>(items: T[]): T => items[numbers.next().value % items.length]!;
  const write = (kind: Kind, depth: number): string =>
    pick(depth === 0 ? FORMS[kind].leaves : FORMS[kind].forms)
      .replace(/‹(.*?)›/g, (_, choices: string) => pick(choices.split("|")))
      .replace(/«(\w+)»/g, (_, inner: Kind) => write(inner, pick([0, depth - 1])))
      .replaceAll("∨", "||");
  const kinds = Object.keys(FORMS) as Kind[];
  return Array.from({ length: count }, () => write(pick([...kinds, "string", "string", "any"]), pick([1, 2, 3])));
}

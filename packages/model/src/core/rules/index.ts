import { REGISTRY } from "../registry.ts";
import { CORE_RULES } from "./core-rules.ts";
import type { Rule, RuleExtension } from "./support/rule.ts";

/** What the descriptors bring, each under its label. A platform's is for designs on that platform. */
const ADDED: { label: string; rules: readonly (Rule | RuleExtension)[]; on?: Rule["on"] }[] = [
  ...REGISTRY.machineKinds,
  ...REGISTRY.clusterTypes,
  ...REGISTRY.platforms.map((platform) => ({ ...platform, on: (other: unknown) => other === platform })),
];

const EXTENSIONS = ADDED.flatMap(({ rules, on }) =>
  rules.flatMap((each) => ("extends" in each ? { ...each, on } : [])),
);

function extended(rule: Rule): Rule {
  const parts = [rule, ...EXTENSIONS.filter((each) => each.extends === rule.id)];
  if (parts.length === 1) return rule;
  return {
    ...rule,
    explanation: [...new Set(parts.flatMap(({ explanation }) => explanation ?? []))].join(" "),
    check: (context) =>
      parts.flatMap(({ on, check }) => (on?.(context.platform) === false ? [] : [...(check?.(context) ?? [])])),
  };
}

/** The rules by subject, in the order of the manual. */
export const RULE_GROUPS: [subject: string, rules: Rule[]][] = [
  ...Object.entries(CORE_RULES).map(([subject, rules]): [string, Rule[]] => [subject, rules.map(extended)]),
  ...ADDED.map(({ label, rules, on }): [string, Rule[]] => [
    label,
    rules.flatMap((each) => ("id" in each ? extended({ on, ...each }) : [])),
  ]),
];

/** Every rule. */
export const RULES: readonly Rule[] = RULE_GROUPS.flatMap(([, rules]) => rules);

import { RULE_GROUPS } from "../packages/model/src/core/rules/index.ts";
import { PLATFORM_DESCRIPTORS } from "../packages/model/src/internal.ts";

const INTRODUCTION = `# Rules

<!-- Generated from the rules in packages/model/src by \`npm run generate\`. -->

The designer and \`topoform check\` judge a design by these rules. Defaults and derived values are checked like typed
ones, and one cause gives one problem, however many machines it reaches.

| Level | Meaning |
| --- | --- |
| error | The design cannot apply or cannot work. It blocks export. |
| warning | Probably a mistake. It can be accepted, and \`check --strict\` fails on it. |
| note | For your information. |

Most problems come with a fix. \`topoform check --fix\` applies the safe ones, which change no existing machine; the
others are for you to choose.

To accept a warning or a note, name its rule and its place. A place covers everything beneath it.

\`\`\`yaml
accept:
  - { rule: pool-capacity, at: pools.inner, why: The disks are thin and never fill. }
\`\`\`
`;

/** docs/rules.md: every rule with its level and explanation. */
export function rulesReference(): string {
  const sections = RULE_GROUPS.filter(([, rules]) => rules.length > 0).map(([title, rules]) => {
    const entries = rules.map(({ id, severity, on, explanation }) => {
      const where = on
        ? ` on ${PLATFORM_DESCRIPTORS.filter(on)
            .map((platform) => platform.title)
            .join(" and ")}`
        : "";
      return `### ${id}\n\n*${severity.charAt(0).toUpperCase()}${severity.slice(1)}${where}.* ${explanation}\n`;
    });
    return `## ${title}\n\n${entries.join("\n")}`;
  });
  return [INTRODUCTION, ...sections].join("\n");
}

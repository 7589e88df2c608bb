import { expect, it } from "vitest";
import { type Analysis, analyse, editDesign, type Platform, type Problem } from "../../src/internal.ts";
import { fired, identities, lab } from "./lab.ts";

/**
 * A design and its right verdict, which is model-labelled: every problem but the notes that nearly all have, each as its rule.
 * `?` marks a warning and `~` a note.
 */
export type Case = [title: string, platform: Platform, verdict: string, ...sections: string[]];

const ALWAYS = ["unchecked", "ssh-key-missing"];
const MARKS = { error: "", warning: "?", note: "~" };

export function verdictOf({ problems }: Analysis): string[] {
  return problems.flatMap(({ rule, severity }) => (ALWAYS.includes(rule) ? [] : MARKS[severity] + rule)).sort();
}

/** Every fix of every problem must clear that problem and add no error; a safe one must change no machine. */
export function expectFixesToWork(text: string): void {
  const before = analyse(text);
  const alike = ({ problems }: Analysis, { rule, severity }: Problem) =>
    problems.filter((problem) => problem.rule === rule && problem.severity === severity).length;
  for (const problem of before.problems) {
    for (const fix of problem.fixes) {
      const after = editDesign(text, fix.edits).analysis;
      const label = `${problem.rule}: ${fix.title} gives ${after.problems.map(({ message }) => message).join(" ")}`;
      expect(alike(after, problem), label).toBeLessThan(alike(before, problem));
      expect(fired(before), label).toEqual(expect.arrayContaining(fired(after)));
      if (fix.safe) expect(identities(after), label).toEqual(identities(before));
    }
  }
}

/** One test for each case: its verdict, its messages' finish, and its fixes. */
export function testCases(cases: Case[]): void {
  for (const [title, platform, verdict, ...sections] of cases) {
    it(title, () => {
      const text = lab(platform, ...sections);
      const analysis = analyse(text);
      const messages = analysis.problems.map(({ message }) => message).join("\n");
      expect(verdictOf(analysis), messages).toEqual(verdict.split(" ").filter(Boolean).sort());
      expect(messages).not.toMatch(/undefined|null|NaN|Infinity|\[object/);
      expectFixesToWork(text);
    });
  }
}

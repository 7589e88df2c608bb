import { analyse, hasErrors, lock } from "@topoform/model";

/**
 * Typing in a design that was never locked can shift its machines' addresses. This gives them back the values that
 * they had in `before`, by writing `assigned`. Text that shifts nothing, or has errors, stays exactly as it was typed.
 */
export default function settle(text: string, before: string): string {
  const typed = analyse(text);
  if (hasErrors(typed.problems)) return text;
  const options = { inherit: analyse(before).topology };
  const locked = lock(text, options);
  return locked === lock(text) ? text : locked;
}

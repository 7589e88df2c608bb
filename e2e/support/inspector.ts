import type { Locator, Page } from "@playwright/test";
import { analyse } from "../../packages/model/src/internal.ts";
import { designText, expect, settled } from "./designer.ts";

export function inspector(page: Page) {
  return page.getByRole("complementary", { name: "Inspector" });
}

/** A section or row of the inspector, opened if it was closed. */
export async function part(page: Page, ...names: string[]) {
  let scope = inspector(page);
  for (const name of names) {
    scope = scope.getByRole("group", { name, exact: true }).last();
    const toggle = scope.locator(":scope > button[aria-expanded], :scope > :first-child > button[aria-expanded]");
    await scope.waitFor();
    if (await toggle.evaluateAll(([button]) => button?.ariaExpanded === "false")) await toggle.press("Enter");
  }
  return scope;
}

export function field(scope: Locator, label: string) {
  return scope.getByLabel(label, { exact: true }).and(scope.locator("input, select, textarea"));
}

/** Gives fields values by their labels: text is typed, an option is chosen, a box is ticked with the space bar. */
export async function enter(scope: Locator, values: Record<string, string | boolean | { choose: string }>) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(scope, label);
    if (typeof value === "string") await control.fill(value);
    else if (typeof value === "object") await control.selectOption(value.choose);
    else if ((await control.isChecked()) !== value) await control.press("Space");
  }
  await scope.page().keyboard.press("Tab");
  await settled(scope.page());
}

/** Runs a command, or goes to an item, through the command palette. */
export async function command(page: Page, search: string) {
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill(search);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await settled(page);
}

export async function showView(page: Page, name: string) {
  await page.getByRole("navigation", { name: "Views" }).getByRole("button", { name }).click();
}

/** What the model makes of the design in the page. */
export async function analysed(page: Page) {
  return analyse(await designText(page));
}

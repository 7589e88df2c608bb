/**
 * Makes V8 optimise a function only after nine times its usual work. In most exports, Node 20 spends longer compiling
 * than the result saves, and on two cores the export waits for it. Later releases lack this setting.
 *
 * V8 refuses every code cache once a setting has changed, so call this after loading the command.
 */
export function optimiseLater(): void {
  if (!process.versions.v8.startsWith("11.3.")) return;
  // Node's own modules have such caches too, and an export needs this one later.
  process.getBuiltinModule("node:crypto");
  process.getBuiltinModule("node:v8").setFlagsFromString("--interrupt-budget=600000");
}

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** "5 minutes ago", or a date once that says more. */
export function ago(at: number): string {
  const minutes = Math.floor((Date.now() - at) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return RELATIVE.format(-minutes, "minute");
  if (minutes < 24 * 60) return RELATIVE.format(-Math.floor(minutes / 60), "hour");
  return minutes < 7 * 24 * 60 ? RELATIVE.format(-Math.floor(minutes / (24 * 60)), "day") : DATE.format(at);
}

/** The date and time, in the user's locale. */
export function moment(at: number): string {
  return DATE_AND_TIME.format(at);
}

/** The theme's colours by their CSS names, such as `var(--text)`. A picture cannot use the page's variables. */
export type Palette = Record<string, string>;

const TOKENS = [
  ..."bg bg-canvas bg-subtle border-strong text text-muted error on-net net-outside".split(" "),
  ...Array.from({ length: 10 }, (_, index) => `net-${index}`),
];

/** The colours of the theme on show. */
export function currentPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(TOKENS.map((token) => [`var(--${token})`, style.getPropertyValue(`--${token}`).trim()]));
}

/** A value as one word of a command that the user is told to run. */
export function shellWord(word: unknown): string {
  const text = String(word);
  return /^[\w.+:@%,=/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

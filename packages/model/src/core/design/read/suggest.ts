import { distance } from "fastest-levenshtein";

function sortedLetters(word: string): string {
  return [...word].sort().join("");
}

/** The candidate that `word` is most likely a slip for, and whether it is beyond doubt. */
export function nearest(word: string, candidates: Iterable<string>): { word: string; sure: boolean } | null {
  if (word.length > 80) return null;
  const typed = word.toLowerCase().replace(/[-\s]/g, "_");
  let best: { word: string; cost: number; tied: boolean } | null = null;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > 4) continue;
    const known = candidate.toLowerCase().replaceAll("-", "_");
    let cost = distance(typed, known);
    // Two swapped letters are one slip.
    if (cost === 2 && sortedLetters(typed) === sortedLetters(known)) cost = 1;
    if (!best || cost < best.cost) best = { word: candidate, cost, tied: false };
    else if (cost === best.cost) best.tied = true;
  }
  if (!best || best.cost > Math.max(1, Math.floor(typed.length / 3))) return null;
  return { word: best.word, sure: !best.tied && (best.cost === 0 || (best.cost === 1 && typed.length > 3)) };
}

/** Numbers as people read them. */

/** Longer counts are shown by their first digits and their power of ten. */
const MOST_PLAIN_DIGITS = 15;
const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function counted(count: number, thing: string, things = `${thing}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? thing : things}`;
}

export function isLong(count: bigint): boolean {
  return count >= 10n ** BigInt(MOST_PLAIN_DIGITS);
}

export function countText(count: bigint): string {
  if (!isLong(count)) return count.toLocaleString("en");
  const digits = count.toString();
  const power = String(digits.length - 1).replaceAll(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));
  return `${digits.charAt(0)}.${digits.slice(1, 3)} × 10${power}`;
}

/** A chance in so many decimals, which never rounds to a certainty. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (chance === 0 || chance === 1) return String(chance * 100);
  return Math.min(Math.max(chance * 100, least), 100 - least).toFixed(decimals);
}

/** A name such as `forced-guess`, or the start of a message, as the start of a sentence. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One of the solvers' phrases, standing alone. */
export function sentence(phrase: string): string {
  return capitalised(phrase).replace(/[^.]$/, "$&.");
}

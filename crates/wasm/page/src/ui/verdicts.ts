/** What Check and Hint say of the marks on either kind of puzzle. */

import { counted } from "./words.js";

const SEVERAL = "This puzzle has several solutions";

export const FITS_NONE = `${SEVERAL}, and your marks fit none of them.`;
export const NOTHING_FOLLOWS = `${SEVERAL}, and nothing more follows from your marks. Choose one.`;

export function wrongMarks(count: number): string {
  return `${counted(count, "mark is", "marks are")} wrong.`;
}

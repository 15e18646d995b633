/** CSV that a spreadsheet opens as it was written. */
import { csvFormatRows } from 'd3-dsv';

/** The byte order mark tells a spreadsheet that the file is UTF-8. */
export const CSV_START = '\ufeff';

/** A spreadsheet would take these for a formula, or for an error such as #N/A. */
const FORMULA = /^['=+\-@#\t\r]/;
/** A spreadsheet would turn these into numbers, dates or truth values: 007, 1/2, 1e5, Mar 3, true. */
const VALUE =
  /^(?:(?=.*\d)(?:[\d\s.,:/%()$€£+-]|e|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)+|true|false)$/i;
/** It reads these as numbers too, but shows them as they are. */
const SHORT_NUMBER = /^(?:0|[1-9]\d{0,10})$/;

/** A leading apostrophe keeps a cell as text. To undo it, take one off any cell that starts with one. */
export const asCsvText = (text: string): string =>
  FORMULA.test(text) || (VALUE.test(text) && !SHORT_NUMBER.test(text)) ? `'${text}` : text;

export const csvLine = (cells: string[]): string => `${csvFormatRows([cells])}\r\n`;

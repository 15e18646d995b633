/** A URL reads one dot or two as a folder, however they are escaped, and nothing as no segment. */
export const fitsInPath = (text: string) => !/^\.{0,2}$/.test(text);

/** An id or a word that fits in a path, as one segment of it. */
export const pathSegment = (text: string) => encodeURIComponent(text.toWellFormed());

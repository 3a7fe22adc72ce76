/** Paragraphs and lists of plain text, with names in backticks. */
export type Prose = readonly (string | readonly string[])[];

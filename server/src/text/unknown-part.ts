/** Stands for the part of an id or text that cannot be known: `load_{?}`. */
export const UNKNOWN_PART = "{?}";

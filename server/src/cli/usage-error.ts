/** The exit statuses that scripts depend on. */
export const EXIT = { clean: 0, findings: 1, unusable: 2 } as const;

/** The call or an input cannot be used. It is shown as one line, and the status is 2. */
export class UsageError extends Error {}

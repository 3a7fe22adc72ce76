/** Inside `class Job`, the attribute `__state` is `_Job__state`. */
export function mangled(name: string, className: string | undefined): string {
  if (!name.startsWith("__") || name.endsWith("__")) return name;
  const owner = className?.replace(/^_+/, "");
  return owner ? `_${owner}${name}` : name;
}

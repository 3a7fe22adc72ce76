/**
 * The findings that have no counterpart among older ones. Each old one stands for one with its subject, even if
 * that is worded differently now. Where a subject has more findings than it had, the messages tell which are new.
 */
export function unmatched<Old extends { readonly message: string }, New extends Old>(
  findings: readonly New[],
  older: readonly Old[],
  subjectOf: (finding: Old) => string,
): New[] {
  const olderBySubject = Map.groupBy(older, subjectOf);
  return [...Map.groupBy(findings, subjectOf)].flatMap(([subject, own]) => {
    const messages = (olderBySubject.get(subject) ?? []).map((finding) => finding.message);
    const reworded: New[] = [];
    for (const finding of own) {
      const index = messages.indexOf(finding.message);
      if (index < 0) reworded.push(finding);
      else messages.splice(index, 1);
    }
    return reworded.slice(messages.length);
  });
}

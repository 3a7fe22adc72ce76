import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Draft, draftOf, type Scene } from "../drawing/scene.ts";
import type { Direction, Layout } from "../layout/geometry.ts";
import { bestDirection } from "../layout/ranks.ts";
import type { Picture } from "../picture/picture.ts";
import { usePanel } from "../state/context.ts";

export interface SceneProgress {
  /** The last that was laid out. It stays until the next is ready, so the panel is never blank. */
  readonly scene?: Scene;
  readonly isCurrent: boolean;
  readonly error?: string;
}

/** Without a `direction`, it picks the one that suits the window and tells `onDirection`. */
export function useScene(
  picture: Picture,
  direction: Direction | undefined,
  onDirection: (direction: Direction) => void,
): SceneProgress {
  const { layouts, measure } = usePanel();
  const chosen = useMemo(
    () =>
      direction ??
      bestDirection(draftOf(picture, "right", measure).structure, { width: innerWidth, height: innerHeight }),
    [picture, direction, measure],
  );
  useEffect(() => {
    if (direction === undefined) onDirection(chosen);
  });

  const draft = useMemo(() => draftOf(picture, chosen, measure), [picture, chosen, measure]);
  const known = useMemo(() => layouts.known(draft.structure), [layouts, draft]);
  const [answer, setAnswer] = useState<{ draft: Draft; layout?: Layout; error?: string }>();
  useLayoutEffect(() => {
    if (known) return undefined;
    const controller = new AbortController();
    layouts.layOut(draft.structure, controller.signal).then(
      (layout) => controller.signal.aborted || setAnswer({ draft, layout }),
      (error: Error) => controller.signal.aborted || setAnswer({ draft, error: error.message }),
    );
    return () => controller.abort();
  }, [layouts, draft, known]);

  const { layout = known, error } = answer?.draft === draft ? answer : {};
  const current = useMemo(() => layout && draft.place(layout), [draft, layout]);
  const last = useRef<Scene>(undefined);
  last.current = current ?? last.current;
  return { scene: last.current, isCurrent: current !== undefined, error };
}

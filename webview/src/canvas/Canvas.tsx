import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton.tsx";
import type { Paint } from "../drawing/paint.ts";
import type { PlacedCard, Scene } from "../drawing/scene.ts";
import type { Card, Picture } from "../picture/picture.ts";
import type { CanvasView } from "../state/state.ts";
import { Anchored } from "./Anchored.tsx";
import { Camera } from "./camera.ts";
import { Minimap } from "./Minimap.tsx";
import { cardAt, cardTowards, firstCard, handleOf, HEADINGS } from "./navigation.ts";
import { DETAIL_SCALE, Stage } from "./Stage.tsx";
import { useFraming } from "./use-framing.ts";
import { useScene } from "./use-scene.ts";

const ZOOM_STEP = 1.3;

interface CanvasProps {
  readonly picture: Picture;
  readonly paint: Paint;
  readonly view: CanvasView;
  /** The key of a card. */
  readonly selected: string | undefined;
  readonly onView: (change: Partial<CanvasView>) => void;
  /** A click or Enter; with no card, on the background. */
  readonly onActivate: (card: Card | undefined) => void;
  /** A letter typed on a card. */
  readonly onLetter?: (card: Card, letter: string) => void;
  /** Controls that sit on the selected card. */
  readonly children?: ComponentChildren;
}

/** A picture that can be panned, zoomed and walked by keyboard. */
export function Canvas(props: CanvasProps): JSX.Element {
  const { picture, paint, view, selected, onView, onActivate, onLetter, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const toggled = useRef<string>(undefined);
  const camera = useMemo(() => new Camera((viewport) => onView({ viewport })), [onView]);
  const { scene, isCurrent, error } = useScene(picture, view.direction, (direction) => onView({ direction }));
  useFraming({ camera, element, scene: isCurrent ? scene : undefined, viewport: view.viewport, selected, toggled });

  // The card that holds the keyboard. A new object asks for the focus again.
  const [active, setActive] = useState<{ readonly key: string }>();
  useLayoutEffect(() => {
    const cards = element.current?.querySelectorAll<SVGElement>("[data-card]") ?? [];
    [...cards].find((card) => card.dataset.card === active?.key)?.focus({ preventScroll: true });
  }, [active]);

  const placed = (key: string | undefined): PlacedCard | undefined => scene?.cards.find(({ card }) => card.key === key);
  const activate = (target: PlacedCard | undefined): void => {
    if (target?.card.kind === "group" || target?.card.kind === "frame") toggled.current = target.card.key;
    if (target) setActive({ key: target.card.key });
    onActivate(target?.card);
  };
  const cardOf = (event: Event): PlacedCard | undefined =>
    placed((event.target as Element).closest<SVGElement>("[data-card]")?.dataset.card);

  const onClick = (event: MouseEvent): void => {
    const corner = element.current?.getBoundingClientRect();
    if (!scene || !corner) return;
    const { x, y, k } = camera.viewport;
    activate(
      cardOf(event) ?? cardAt(scene, { x: (event.clientX - corner.x - x) / k, y: (event.clientY - corner.y - y) / k }),
    );
  };

  const fit = (): void => scene && camera.glide(camera.fitting(scene));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const [here, heading] = [cardOf(event), HEADINGS.get(event.key)];
    if (heading) {
      const next = here ? cardTowards(scene, here, heading) : (placed(selected) ?? firstCard(scene));
      if (next) setActive({ key: next.card.key });
      if (next) camera.reveal(handleOf(next), DETAIL_SCALE);
    } else if (event.key === "+" || event.key === "=") camera.zoomBy(ZOOM_STEP);
    else if (event.key === "-") camera.zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0") fit();
    else if (here && (event.key === "Enter" || event.key === " ")) activate(here);
    else if (here && /^[a-z]$/.test(event.key)) onLetter?.(here.card, event.key);
    else return;
    event.preventDefault();
  };

  const anchor = placed(selected);
  const isFramed = scene !== undefined && (view.viewport !== undefined || !isCurrent);
  return (
    <div class={`canvas ${view.direction ?? "right"}`} aria-busy={!isCurrent && error === undefined}>
      <div
        class="viewport"
        ref={element}
        role="application"
        aria-roledescription="graph"
        aria-label={`${picture.title}. Arrow keys move, Enter selects.`}
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {isFramed && <Stage scene={scene} paint={paint} camera={camera} active={active?.key} />}
      </div>
      {scene && anchor && children && (
        <Anchored rect={anchor.rect} scene={scene} camera={camera}>
          {children}
        </Anchored>
      )}
      <ViewControls scene={scene} camera={camera} onFit={fit} onView={onView} />
      {isFramed && scene.cards.length > 0 && <Minimap scene={scene} paint={paint} camera={camera} />}
      <div class="progress" role="status">
        {error === undefined ? (
          !isCurrent && <span class="floating">Laying out…</span>
        ) : (
          <span class="floating">The layout failed: {error}</span>
        )}
      </div>
    </div>
  );
}

interface ViewControlsProps extends Pick<CanvasProps, "onView"> {
  readonly scene: Scene | undefined;
  readonly camera: Camera;
  readonly onFit: () => void;
}

function ViewControls({ scene, camera, onFit, onView }: ViewControlsProps): JSX.Element {
  const turned = scene?.direction === "down" ? "right" : "down";
  return (
    <div class="view-controls floating" role="group" aria-label="View">
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton icon="fit" label="Fit to view" onClick={onFit} />
      <IconButton
        icon={turned}
        label={turned === "down" ? "Lay out top to bottom" : "Lay out left to right"}
        onClick={() => onView({ direction: turned, viewport: undefined })}
      />
    </div>
  );
}

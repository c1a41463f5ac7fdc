/** Running an animation on a canvas: frames, hidden tabs, focus, canvas size and pixel ratio. */

export type Context = CanvasRenderingContext2D;

/** Something that moves on a canvas. */
export interface CanvasAnimation {
  /** Lets time pass, in milliseconds. Time during which the page was hidden never arrives. */
  advance(elapsed: number): void;
  draw(): void;
  /** Called when the tab is hidden or left, or the window loses focus. */
  leave?(): void;
}

/** A longer gap between frames means the machine slept, and is not time that anyone watched. */
const LONGEST_FRAME = 1000;

/** Advances and draws once a frame, for as long as the page lives. */
export function host(animation: CanvasAnimation): void {
  let previous: number | undefined;
  const frame = (now: number): void => {
    requestAnimationFrame(frame);
    if (document.hidden) return;
    const elapsed = now - (previous ?? now);
    previous = now;
    animation.advance(elapsed > LONGEST_FRAME ? 0 : elapsed);
    animation.draw();
  };
  document.addEventListener("visibilitychange", () => {
    previous = undefined;
    if (document.hidden) animation.leave?.();
  });
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => animation.leave?.());
  requestAnimationFrame(frame);
}

/**
 * Clears a canvas for a new frame, `columns` units wide. Its pixels are matched to the screen's
 * each time, which covers resizing and zooming; CSS must give it both a width and a height.
 */
export function beginFrame(canvas: HTMLCanvasElement, columns: number): Context {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (width > 0 && (canvas.width !== width || canvas.height !== height)) {
    canvas.width = width;
    canvas.height = height;
  }
  const context = canvas.getContext("2d")!;
  // Going back to the state saved a frame ago does the work of `reset`, which Safari 17.0 lacks.
  context.restore();
  context.save();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.scale(canvas.width / columns, canvas.width / columns);
  return context;
}

/** Paints with the origin at a point, and leaves the context as it was. */
export function at(context: Context, { x, y }: { x: number; y: number }, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Telling a drag from a tap, a swipe and a pinch, which are all left to the browser. */

export interface Carrier {
  /** Picks up what lies under a pointer, and says whether there is something to carry. */
  take(at: PointerEvent): boolean;
  carry(to: PointerEvent): void;
  drop(): void;
  /** Undoes `take`. */
  putBack(): void;
}

/** A pointer that goes further than so many pixels has moved, and does not tap. */
const TAP_REACH = 10;
/** A finger that rests so long drags. One that moves sooner scrolls. */
const REST_MS = 300;

export class Drag {
  /** Where the pointer that is down began. */
  #press: PointerEvent | undefined;
  #isCarrying = false;
  #hasMoved = false;
  #timer: number | undefined;

  constructor(areas: readonly HTMLElement[], readonly carrier: Carrier) {
    // A second finger, wherever it lands, begins a pinch.
    for (const type of ["pointerdown", "pointercancel"]) {
      addEventListener(type, () => this.cancel(), { capture: true });
    }
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", () => this.#release());
    for (const area of areas) {
      area.onpointerdown = (event) => this.#begin(event);
      for (const type of ["touchmove", "contextmenu"]) {
        const keep = (event: Event): void => void (this.#isCarrying && event.preventDefault());
        area.addEventListener(type, keep, { passive: false });
      }
      area.addEventListener("click", (event) => {
        if (this.#hasMoved && event.detail > 0) event.stopImmediatePropagation();
      }, { capture: true });
    }
  }

  cancel(): void {
    const wasCarrying = this.#isCarrying;
    clearTimeout(this.#timer);
    [this.#press, this.#isCarrying] = [undefined, false];
    if (wasCarrying) this.carrier.putBack();
  }

  #begin(at: PointerEvent): void {
    if (!at.isPrimary || at.button !== 0) return;
    [this.#press, this.#hasMoved] = [at, false];
    const take = (): boolean => this.#isCarrying = this.carrier.take(at);
    // A mouse never scrolls, and nor does a finger where the styles have ruled that out.
    const { touchAction } = getComputedStyle(at.target as Element);
    if (at.pointerType === "mouse" || touchAction === "pinch-zoom") take();
    else this.#timer = setTimeout(() => take() && this.carrier.carry(at), REST_MS);
  }

  #follow(event: PointerEvent): void {
    const at = this.#press;
    if (event.pointerId !== at?.pointerId) return;
    this.#hasMoved ||= Math.hypot(event.x - at.x, event.y - at.y) > TAP_REACH;
    if (this.#hasMoved && this.#isCarrying) this.carrier.carry(event);
    else if (this.#hasMoved) this.cancel();
  }

  #release(): void {
    if (!this.#isCarrying || !this.#hasMoved) return this.cancel();
    [this.#press, this.#isCarrying] = [undefined, false];
    this.carrier.drop();
  }
}

/** The cells over the picture, for the pointer, the keys and screen readers. A place is [row, column]. */
class Grid {
  /** `onTouch` is called before a cell is taken hold of, and `onSwap` with two neighbours, or with one place twice if `canTap` says so. */
  constructor(element, onTouch, onSwap, canTap) {
    Object.assign(this, { element, onTouch, onSwap, canTap, cells: [], held: null, pressed: null, hasDragged: false });
    element.addEventListener("click", (event) => {
      if (!this.hasDragged) this.choose(this.placeOf(event.target));
      this.hasDragged = false;
    });
    element.addEventListener("pointerdown", (event) => {
      const place = event.button === 0 && this.placeOf(event.target);
      Object.assign(this, { pressed: place && { place, x: event.clientX, y: event.clientY }, hasDragged: false });
    });
    addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => {
      this.pressed = null;
      setTimeout(() => (this.hasDragged = false));
    });
    element.addEventListener("keydown", (event) => this.press(event));
  }

  build(width, height) {
    const part = (role, children) => {
      const element = document.createElement("div");
      element.setAttribute("role", role);
      element.append(...children);
      return element;
    };
    Object.assign(this, { width, height, held: null });
    this.cells = Array.from({ length: width * height }, (_, index) => Object.assign(part("gridcell", []), { tabIndex: index ? -1 : 0 }));
    this.element.replaceChildren(...Array.from({ length: height }, (_, row) => part("row", this.cells.slice(row * width, (row + 1) * width))));
  }

  label(squares) {
    this.cells.forEach((cell, index) => cell.setAttribute("aria-label", squares[index]));
  }

  placeOf(cell) {
    const index = this.cells.indexOf(cell);
    return index < 0 ? null : [Math.floor(index / this.width), index % this.width];
  }

  cellAt([row, column]) {
    return column >= 0 && column < this.width ? this.cells[row * this.width + column] : undefined;
  }

  hold(place) {
    if (this.held) this.cellAt(this.held).removeAttribute("aria-selected");
    if ((this.held = place)) this.cellAt(place).setAttribute("aria-selected", "true");
  }

  choose(place) {
    if (!place) return;
    this.onTouch();
    const distance = this.held && Math.abs(this.held[0] - place[0]) + Math.abs(this.held[1] - place[1]);
    if (distance === 1 || (distance === 0 && this.canTap(place))) this.swap(this.held, place);
    else this.hold(distance === 0 ? null : place);
    this.focus(place);
  }

  swap(from, to) {
    this.hold(null);
    if (this.cellAt(to)) this.onSwap([from, to]);
  }

  focus(place) {
    if (!this.cellAt(place)) return;
    this.element.querySelector('[tabindex="0"]').tabIndex = -1;
    Object.assign(this.cellAt(place), { tabIndex: 0 }).focus();
  }

  drag(event) {
    if (!this.pressed) return;
    const { place, x, y } = this.pressed;
    const [right, down] = [event.clientX - x, event.clientY - y];
    if (Math.hypot(right, down) < Math.max(6, (0.45 * this.element.clientWidth) / this.width)) return;
    const step = Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
    Object.assign(this, { pressed: null, hasDragged: true });
    this.onTouch();
    this.swap(place, [place[0] + step[0], place[1] + step[1]]);
  }

  press(event) {
    const place = this.placeOf(event.target);
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const [from, isHeld] = [this.held ?? place, this.held];
      const to = [from[0] + step[0], from[1] + step[1]];
      if (isHeld) this.swap(from, to);
      this.focus(to);
    } else if (event.key === "Enter" || event.key === " ") this.choose(place);
    else if (event.key === "Escape") this.hold(null);
    else return;
    event.preventDefault();
  }
}

/**
 * Where in a game the picture is. The game is at `target` at once, and the picture follows it through `cursor`,
 * so that nothing ever waits for a motion.
 */
class Timeline {
  /** `style` gives the marks to draw, and `onChange` is called at each new moment and when the picture comes to rest. */
  constructor(viewer, game, style, onChange) {
    Object.assign(this, { viewer, game, style, onChange, cursor: 0, target: 0, motion: null, wake: 0 });
    this.stillness = matchMedia("(prefers-reduced-motion: reduce)");
  }

  get isAtRest() {
    return !this.motion && this.cursor === this.target;
  }

  moment(index = this.cursor) {
    return this.viewer.ask(this.game, { moment: index });
  }

  /** Goes to a moment at once, with its motion if it is one step away. */
  go(index, isAnimated = false) {
    const [from, isNear] = [this.cursor, Math.abs(index - this.cursor) === 1];
    Object.assign(this, { cursor: index, target: index });
    this.move(isAnimated && isNear ? { index: Math.max(index, from), isBackwards: index < from } : null);
  }

  /** The picture plays from `from` to `target`. */
  follow(from, target) {
    if (this.stillness.matches) return this.go(target);
    Object.assign(this, { cursor: from + 1, target });
    this.move({ index: this.cursor });
  }

  bounce(swap) {
    this.move({ index: this.cursor, bounce: swap, seconds: 0.25 });
  }

  stop() {
    this.wake++;
  }

  move(motion) {
    const wake = ++this.wake;
    const seconds = motion && !this.stillness.matches ? (motion.seconds ?? this.moment(motion.index).seconds) : 0;
    const began = performance.now();
    const tick = () => {
      if (wake !== this.wake) return;
      const progress = (performance.now() - began) / 1000 / seconds;
      this.motion = progress < 1 ? { ...motion, progress: motion.isBackwards ? 1 - progress : progress } : null;
      if (!this.motion && this.cursor < this.target) return this.move({ index: ++this.cursor });
      if (this.motion) requestAnimationFrame(tick);
      else this.onChange();
      this.viewer.refresh($("canvas"));
    };
    this.viewer.attach($("canvas"), () => this.frame());
    tick();
    if (this.motion) this.onChange();
  }

  frame() {
    const { index = this.cursor, progress = 1, bounce } = this.motion ?? {};
    const { width, height } = this.game.layout;
    return [this.viewer.frame(this.game, { board: { index, progress, bounce, ...this.style() } }), width, height, 0.2];
  }
}

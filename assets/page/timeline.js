/**
 * Where in a game the page is. The game is at `target` at once, and the picture follows it through `cursor`,
 * so that nothing ever waits for a motion.
 */
class Timeline {
  constructor(engine, draw, onChange) {
    Object.assign(this, { engine, draw, onChange, cursor: 0, target: 0, motion: null, isRunning: false, wake: 0 });
    this.stillness = matchMedia("(prefers-reduced-motion: reduce)");
  }

  moment(index) {
    return this.engine.ask({ moment: { index } });
  }

  /** Goes to a moment at once, with its motion if it is one step away. */
  go(index, isAnimated = true) {
    const [from, isNear] = [this.cursor, Math.abs(index - this.cursor) === 1];
    Object.assign(this, { cursor: index, target: index, isRunning: false });
    this.move(isAnimated && isNear ? { index: Math.max(index, from), isBackwards: index < from } : null);
  }

  /** The game jumps to `target`, and the picture plays there from `from`. */
  follow(from, target) {
    if (this.stillness.matches) return this.go(target, false);
    Object.assign(this, { cursor: from, target, isRunning: false });
    this.advance();
  }

  /** Steps on by itself, slowly enough for each caption to be read. */
  run() {
    const { last } = this.moment(this.cursor);
    if (this.cursor === last) this.cursor = 0;
    Object.assign(this, { target: this.cursor, isRunning: true });
    this.advance();
  }

  bounce(swap) {
    this.move({ index: this.cursor, bounce: swap, seconds: 0.25 });
  }

  advance() {
    this.isRunning &&= this.cursor < this.moment(this.cursor).last;
    if (this.isRunning) this.target = this.cursor + 1;
    this.move(this.cursor < this.target ? { index: ++this.cursor } : null);
  }

  move(motion) {
    const wake = ++this.wake;
    const seconds = motion && !this.stillness.matches ? (motion.seconds ?? this.moment(motion.index).seconds) : 0;
    const began = performance.now();
    const tick = () => {
      if (wake !== this.wake) return;
      const progress = (performance.now() - began) / 1000 / seconds;
      this.motion = progress < 1 ? { ...motion, progress: motion.isBackwards ? 1 - progress : progress } : null;
      this.draw();
      if (this.motion) requestAnimationFrame(tick);
      else if (this.isRunning) setTimeout(() => wake === this.wake && this.advance(), 650);
      else if (this.cursor < this.target) this.advance();
    };
    this.onChange();
    tick();
  }

  frame(dark) {
    const { index = this.cursor, progress = 1, bounce } = this.motion ?? {};
    return this.engine.frame({ frame: { index, progress, bounce, dark, arrows: !this.motion && this.cursor === this.target } });
  }
}

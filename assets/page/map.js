/** The levels of a pack, with what has been won. */
class LevelMap {
  constructor(page) {
    const { pack, progress } = page;
    this.page = page;
    page.setView("map", this);
    // A picture needs a deal, so it is made only once it is near the screen.
    this.nearness = new IntersectionObserver((entries) => entries.forEach((entry) => entry.isIntersecting && this.draw(entry.target)), { rootMargin: "300px" });
    this.buttons = pack.levels.map(({ index }) => make("button", { onclick: () => page.go(`level-${index + 1}`) }, make("canvas", { "aria-hidden": true })));
    $("levels").replaceChildren(...this.buttons.map((button) => make("li", {}, button)));
    this.buttons.forEach((button) => this.nearness.observe(button));
    this.refresh();
    const last = pack.levels.find(({ id }) => id === progress.last);
    if (last) this.buttons[(this.next ?? last).index].scrollIntoView({ block: "center" });
  }

  /** The first level that is not won, from the one that was open last. */
  get next() {
    const { pack, progress } = this.page;
    const from = Math.max(0, pack.levels.findIndex(({ id }) => id === progress.last));
    return [...pack.levels.slice(from), ...pack.levels].find(({ id }) => !progress.stars(id));
  }

  refresh() {
    const { page, next } = this;
    page.name(page.pack.title || "Sugarfall", page.tally());
    for (const level of page.pack.levels) {
      const { id, index, title, hasScore } = level;
      const [button, stars] = [this.buttons[index], page.progress.stars(id)];
      const invitation = page.progress.game(id)?.moves?.length ? "Go on playing" : level === next ? (level.isLesson ? "Watch" : "Play") : "";
      const foot = hasScore && (stars || !invitation)
        ? make("small", { className: "stars", role: "img", "aria-label": `${stars} of 3 stars` }, ...starRow(stars))
        : make("small", {}, invitation);
      const tick = stars ? [make("u", { role: "img", "aria-label": "Done" }, "✓")] : [];
      button.replaceChildren(button.firstChild, make("b", {}, index + 1), " ", make("span", { dir: "auto" }, title || `Level ${index + 1}`), " ", ...tick, foot);
      if (level === next) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
    }
  }

  draw(button) {
    const { rules, viewer, pack } = this.page;
    const { code, isLesson } = pack.levels[this.buttons.indexOf(button)];
    const frames = new Map();
    this.nearness.unobserve(button);
    viewer.attach(button.firstChild, () => {
      if (!frames.has(viewer.darkness.matches)) {
        const game = rules.start(code, undefined, { events: false });
        const board = { index: isLesson ? 0 : viewer.ask(game, "end").last, progress: 1, marks: "bare" };
        frames.set(viewer.darkness.matches, [viewer.frame(game, { board }), game.layout.width, game.layout.height, 0.2]);
        game.end();
      }
      return frames.get(viewer.darkness.matches);
    });
  }

  close() {
    this.nearness.disconnect();
    $("levels").replaceChildren();
  }

  focus() {
    this.buttons[this.next?.index ?? 0].focus();
  }

  press({ key }, isOnControl) {
    const [step, at] = [STEPS[key], this.buttons.indexOf(document.activeElement)];
    const across = getComputedStyle($("levels")).gridTemplateColumns.split(" ").length;
    if (step && at < 0) this.focus();
    else if (step) this.buttons[at + step[0] * across + step[1]]?.focus();
    else if (key === "Enter" && !isOnControl) this.buttons[this.next?.index ?? 0].click();
    else return false;
    return true;
  }

  help() {
    const gestures = "Choose any level. This browser remembers what you have won, and where you were in each game.";
    return { title: "How to play", gestures, keys: [["Arrows", "Choose a level"], ["Enter", "Play it"]] };
  }
}

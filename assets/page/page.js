const $ = (id) => document.getElementById(id);

/** Remembers which levels are won. A browser may refuse that, and then it lasts until the page is closed. */
class Progress {
  constructor(levels) {
    let hash = 0;
    for (const letter of levels.map((level) => level.code).join()) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    Object.assign(this, { key: `sugarfall:${hash}`, won: new Set(), current: 0 });
    try {
      const { won, current } = JSON.parse(localStorage.getItem(this.key));
      Object.assign(this, { won: new Set(won), current: Number.isInteger(current) && levels[current] ? current : 0 });
    } catch {}
  }

  store() {
    try {
      localStorage.setItem(this.key, JSON.stringify({ won: [...this.won], current: this.current }));
    } catch {}
  }
}

class Page {
  constructor(engine, pack) {
    Object.assign(this, { engine, pack, progress: new Progress(pack.levels), darkness: matchMedia("(prefers-color-scheme: dark)") });
    const pieces = (pack.piece_names ?? []).map(({ piece, name, plural }) => [piece, name, plural]);
    const skin = { names: pack.names.map(({ kind, name }) => [kind, name]), pieces, art: pack.art.map(({ piece }) => piece) };
    const pictures = $("pictures").textContent.split(",").map((png, index) => png.trim() || pack.art[index]?.base64);
    this.painter = new Painter(engine.ask({ skin }), pictures, () => this.drawAll());
    this.timeline = new Timeline(engine, () => this.draw(), () => this.show());
    this.grid = new Grid($("grid"), () => this.settle(), (swap) => this.swap(swap), (place) => this.now.tappable.some((other) => `${other}` === `${place}`));
    $("levels").replaceChildren(...pack.levels.map((_, index) => new Option("", index)), Object.assign(new Option("Shared", ""), { hidden: true }));
    this.openLevel(this.progress.current);
    this.listen();
    this.openAddress();
  }

  listen() {
    const { timeline } = this;
    const step = (by) => timeline.go(Math.max(0, Math.min(timeline.cursor + by, this.now.last)));
    const actions = {
      next: () => { this.openLevel(this.index + 1); this.grid.focus([0, 0]); },
      "take-back": () => this.rewind(this.now.moves - 1),
      restart: () => this.rewind(0),
      deal: () => this.open(this.code, this.index, Math.floor(Math.random() * 2 ** 32)),
      solution: () => this.watchSolution(),
      back: () => step(-1),
      forward: () => step(1),
      run: () => (timeline.isRunning ? timeline.go(timeline.cursor) : timeline.run()),
    };
    for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
    addEventListener("keydown", (event) => {
      const id = { u: "take-back", r: "restart", ",": "back", ".": "forward" }[event.key?.toLowerCase()];
      if (id && !event.ctrlKey && !event.metaKey && !event.altKey && !["code", "levels"].includes(event.target.id)) $(id).click();
    });
    $("scrubber").addEventListener("input", () => timeline.go(Number($("scrubber").value)));
    $("levels").addEventListener("change", () => this.openLevel(Number($("levels").value)));
    $("code").addEventListener("input", () => ($("code").value.trim() ? this.open($("code").value, null) : ($("error").textContent = "")));
    addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text");
      if (event.target.id !== "code" && /SF\d/.test(text)) this.open(text, null);
    });
    addEventListener("hashchange", () => this.openAddress());
    this.darkness.addEventListener("change", () => this.drawAll());
    new ResizeObserver(() => this.drawAll()).observe($("stage"));
  }

  openAddress() {
    if (/SF\d/.test(location.hash)) this.open(location.hash.replace(/%[0-9a-f]{2}/gi, " "), null);
  }

  openLevel(index) {
    this.open(this.pack.levels[index].code, index);
    Object.assign(this.progress, { current: index }).store();
  }

  /** `index` is the level's place in the pack, or null for a code from elsewhere. */
  open(code, index, seed) {
    try {
      this.level = this.engine.ask({ open: { code, seed } });
    } catch (error) {
      return void ($("error").textContent = error.message);
    }
    const { level, pack } = this;
    Object.assign(this, { code, index, refusal: "", isWatching: false });
    const isPack = pack.levels.length > 1;
    const title = level.title || (index === null ? "A shared board" : isPack ? `Level ${index + 1}` : "Sugarfall");
    document.title = isPack && index !== null && pack.title ? `${title} – ${pack.title}` : title;
    const texts = { title, author: level.author && `by ${level.author}`, notes: level.notes, rules: level.rules, error: "" };
    for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
    $("levels").hidden = !isPack;
    $("levels").value = index ?? "";
    $("deal").hidden = !level.hasChance;
    $("solution").hidden = !level.hasSolution || seed !== undefined;
    $("score").hidden = level.isLesson;
    $("points").hidden = !level.hasScore;
    $("stage").style.setProperty("--columns", level.width);
    $("stage").style.setProperty("--rows", level.height);
    $("goals").replaceChildren(...this.timeline.moment(0).goals.map((_, index) => this.goalItem(index)));
    this.nameLevels();
    this.grid.build(level.width, level.height);
    this.timeline.go(level.first, false);
    this.drawAll();
  }

  goalItem(index) {
    const [item, art, words, ...parts] = ["li", "canvas", "div", "span", "i", "small"].map((tag) => document.createElement(tag));
    art.hidden = !this.engine.frame({ goal: { index } }).length;
    words.append(...parts);
    item.append(art, words);
    return item;
  }

  nameLevels() {
    const { levels } = this.pack;
    levels.forEach((_, index) => {
      $("levels").options[index].text = `${index + 1} of ${levels.length}${this.progress.won.has(index) ? " ✓" : ""}`;
      $("levels").options[index].title = levels[index].title;
    });
  }

  /** A move is made on a board at rest. */
  settle() {
    if (this.timeline.cursor !== this.now.settled || this.timeline.isRunning) this.timeline.go(this.now.settled, false);
  }

  swap(swap) {
    try {
      const { from, last } = this.engine.ask({ play: { kept: this.now.moves, swaps: [swap] } });
      this.timeline.follow(from, last);
    } catch (error) {
      this.refusal = error.message;
      const isFixed = swap.some(([row, column]) => this.now.fixed[row * this.level.width + column]);
      if (isFixed) this.show();
      else this.timeline.bounce(swap);
    }
  }

  rewind(moves) {
    const { last } = this.engine.ask({ play: { kept: Math.max(0, moves), swaps: [] } });
    this.isWatching = false;
    this.grid.hold(null);
    this.timeline.go(moves > 0 ? last : this.level.first, false);
  }

  watchSolution() {
    try {
      const { from } = this.engine.ask({ solution: {} });
      this.isWatching = true;
      this.timeline.go(from, false);
      this.timeline.run();
    } catch (error) {
      $("error").textContent = `The stored solution does not work. ${error.message}`;
    }
  }

  /** Brings all but the picture up to date. */
  show() {
    const { timeline, level } = this;
    const now = (this.now = timeline.moment(timeline.target));
    const seen = timeline.cursor === timeline.target ? now : timeline.moment(timeline.cursor);
    const isWon = now.status === "won";
    if (isWon && this.index !== null && !this.isWatching && !this.progress.won.has(this.index)) {
      this.progress.won.add(this.index);
      this.progress.store();
      this.nameLevels();
    }
    const isLesson = level.isLesson && now.moves === 0;
    const advice = now.moves ? " Take one back, or restart." : "";
    const ending = { lost: `A fuse ran out.${advice}`, out_of_moves: `Out of moves.${advice}`, stuck: isLesson ? "" : `No move is left.${advice}` }[now.status];
    const inMoves = now.moves ? ` in ${now.moves} move${now.moves === 1 ? "" : "s"}` : "";
    const prompt = now.lesson?.move ?? `Swap two neighbours${now.tappable.length ? ", or tap a special twice" : ""}.`;
    const invitation = isLesson || timeline.target !== now.settled ? "Step through the cascade below." : prompt;
    const say = seen.lesson?.say ?? "";
    if ($("say").textContent !== say) $("say").textContent = say;
    $("say").classList.toggle("high", Boolean(seen.lesson?.isLow));
    const stars = level.hasScore ? ` ${"★".repeat(now.stars)}${"☆".repeat(3 - now.stars)}` : "";
    const status = isWon ? `Solved${inMoves}!${stars}` : ending || this.refusal || invitation;
    if ($("status").textContent !== status) $("status").textContent = status;
    $("status").className = isWon ? "won" : ending ? "lost" : "";
    this.refusal = "";

    $("moves-label").textContent = level.limit === null ? "Moves made" : "Moves left";
    $("moves-count").textContent = level.limit === null ? now.moves : level.limit - now.moves;
    $("points-count").textContent = seen.score.toLocaleString("en");
    seen.goals.forEach(({ text, state, done }, index) => {
      const [name, bar, left] = $("goals").children[index].lastChild.children;
      [name.textContent, left.textContent] = [text, state];
      bar.style.setProperty("--done", `${100 * done}%`);
    });
    this.grid.label(now.squares);
    $("next").hidden = !(isWon || isLesson) || this.index === null || this.index + 1 === this.pack.levels.length;
    if (now.moves === 0 && document.activeElement === $("take-back")) $("restart").focus();
    $("take-back").disabled = now.moves === 0;

    // Captions that race past are not read out.
    $("words").setAttribute("aria-live", timeline.cursor === timeline.target ? "polite" : "off");
    $("caption").textContent = seen.caption;
    $("runs").textContent = seen.runs.join("\n");
    Object.assign($("scrubber"), { max: now.last, value: timeline.cursor }).setAttribute("aria-valuetext", seen.caption);
    for (const id of ["scrubber", "back", "run", "forward"]) $(id).disabled = now.last === 0;
    $("run").setAttribute("aria-label", timeline.isRunning ? "Pause the timeline" : "Play the timeline");
    $("run-icon").setAttribute("d", timeline.isRunning ? "M5 3v10M11 3v10" : "M4.5 2.5v11l9-5.5z");
  }

  draw() {
    this.painter.paint($("canvas"), this.timeline.frame(this.darkness.matches), this.level.width, 0.2);
  }

  drawAll() {
    this.draw();
    $("goals").querySelectorAll("canvas").forEach((canvas, index) => this.painter.paint(canvas, this.engine.frame({ goal: { index } }), 1, 0));
  }
}

Engine.load(Uint8Array.from(atob($("player").textContent), (letter) => letter.charCodeAt(0)))
  .then((engine) => new Page(engine, JSON.parse($("sugarfall-page").textContent)))
  .catch((error) => ($("error").textContent = `This page cannot play here. ${error.message}`));

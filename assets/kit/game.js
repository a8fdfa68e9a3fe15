// An example game on Phaser. It knows no rule: it sends moves, and draws the events that come back.
import { load } from "./sugarfall.mjs";

const read = async (path) => (await fetch(path)).json();
const [sugarfall, pack, art] = await Promise.all([load(), read("pack.json"), read("art/index.json")]);

const [WIDTH, HEIGHT, TOP, BOTTOM] = [720, 1000, 190, 150];
const DEPTHS = { floor: 1, candy: 2, stone: 2, wall: 2, cover: 3 };
const ENDINGS = { won: "You won!", out_of_moves: "Out of moves", stuck: "No move is left", lost: "A fuse ran out" };

class Level extends Phaser.Scene {
  preload() {
    for (const [look, file] of Object.entries(art)) this.load.image(look, `art/${file}`);
  }

  create({ index = 0 }) {
    this.index = index;
    this.match = sugarfall.start(pack.levels[index]); // A second argument would deal by another seed.
    this.events.once("shutdown", () => this.match.end());
    this.sprites = new Map(); // By the lasting id of each piece.
    this.held = this.pressed = null;

    this.drawBoard(this.match.layout);
    this.drawControls();
    this.input.on("pointerdown", (pointer) => (this.pressed = this.cellAt(pointer)));
    this.input.on("pointerup", (pointer) => this.release(pointer));
    this.animate(this.match.opening);
  }

  // Cells are [row, column].

  centre([row, column], [rows, columns] = [1, 1]) {
    return { x: this.left + (column + columns / 2) * this.cell, y: this.top + (row + rows / 2) * this.cell };
  }

  cellAt({ x, y }) {
    const [row, column] = [y - this.top, x - this.left].map((offset) => Math.floor(offset / this.cell));
    const { width, height } = this.match.layout;
    return row >= 0 && row < height && column >= 0 && column < width ? [row, column] : null;
  }

  picture(look, at, depth = 0) {
    const { x, y } = this.centre(at);
    return this.add.image(x, y, look).setDisplaySize(this.cell, this.cell).setDepth(depth);
  }

  text(x, y, words, size) {
    const style = { fontFamily: "system-ui, sans-serif", fontSize: size, align: "center", wordWrap: { width: WIDTH - 40 } };
    return this.add.text(x, y, words, style).setOrigin(0.5).setDepth(9);
  }

  drawBoard({ width, height, holes, spawners, exits, portals, belts }) {
    this.cell = Math.min((WIDTH - 40) / width, (HEIGHT - TOP - BOTTOM) / height, 120);
    this.left = (WIDTH - width * this.cell) / 2;
    this.top = TOP + (HEIGHT - TOP - BOTTOM - height * this.cell) / 2;
    const isHole = new Set(holes.map(String));
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) if (!isHole.has(`${row},${column}`)) this.picture("tile", [row, column]);
    }
    const onEdge = (look, at, side) => (this.picture(look, at, 4).y += (side * this.cell) / 2);
    spawners.forEach((at) => onEdge("spawner", at, -1));
    exits.forEach((at) => onEdge("exit", at, 1));
    for (const [entry, outlet] of portals) {
      onEdge("entry", entry, 1);
      onEdge("outlet", outlet, -1);
    }
    for (const belt of belts) {
      belt.forEach((at, index) => {
        const [from, to] = index + 1 < belt.length ? [at, belt[index + 1]] : [belt[index - 1], at];
        this.picture("belt", at).setRotation(Math.atan2(to[0] - from[0], to[1] - from[1]));
      });
    }
  }

  drawControls() {
    this.text(WIDTH / 2, 40, this.match.layout.title || `Level ${this.index + 1}`, 34);
    this.goals = this.text(WIDTH / 2, 70, "", 22).setOrigin(0.5, 0);
    this.message = this.text(WIDTH / 2, HEIGHT - 110, "", 26).setColor("#ffd24d");
    const buttons = {
      Hint: () => this.flash(this.match.hint() ?? [], 0x52d68a, 1200),
      "Take back": () => this.match.takeBack() && this.redraw(),
      "+5 moves": () => this.attempt(() => this.match.addMoves(5)),
      Restart: () => this.scene.restart({ index: this.index }),
      Next: () => this.scene.restart({ index: (this.index + 1) % pack.levels.length }),
    };
    Object.entries(buttons).forEach(([label, action], place) => {
      const button = this.text(80 + 140 * place, HEIGHT - 44, label, 22).setPadding(0, 16).setFixedSize(128, 58);
      button.setBackgroundColor("#342e4a").setInteractive({ useHandCursor: true }).on("pointerdown", () => this.isBusy || action());
    });
  }

  showProgress() {
    const { status, moves_left, score, stars, goals, tutorial } = this.match.progress;
    const counts = [moves_left !== null && `Moves: ${moves_left}`, score > 0 && `Score: ${score}`].filter(Boolean);
    const wanted = goals.map(({ words, left }) => `${words} (${left ? `${left.toLocaleString("en")} to go` : "done"})`);
    this.goals.setText([counts.join("    "), wanted.join(goals.length > 2 ? ", " : "\n")]);
    this.message.setText(status === "playing" ? (tutorial?.say ?? "") : `${ENDINGS[status]} ${"★".repeat(stars)}`);
    if (tutorial) this.flash(tutorial.move, 0xffd24d, 4000);
  }

  // Moves: a drag, two neighbours one after the other, or one cell twice for a tap.

  release({ x, y, downX, downY }) {
    const [down, right] = [y - downY, x - downX];
    const step = Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
    const isDrag = this.pressed && Math.hypot(down, right) > this.cell / 2;
    const [from, cell] = isDrag ? [this.pressed, this.pressed.map((at, axis) => at + step[axis])] : [this.held, this.pressed];
    const distance = from && cell && Math.abs(from[0] - cell[0]) + Math.abs(from[1] - cell[1]);
    this.marker?.destroy();
    this.held = null;
    if (this.isBusy || !cell || cell.includes(-1)) return;
    if (from && distance <= 1) return this.attempt(() => this.match.play([from, cell]));
    this.held = cell;
    this.marker = this.picture("tile", cell, 0.5).setTint(0x7354f5).setTintMode(Phaser.TintModes.FILL);
  }

  attempt(request) {
    try {
      this.animate(request());
    } catch (refusal) {
      this.message.setText(refusal.message); // The game is as it was.
    }
  }

  // Events: those of one step happen at once.

  async animate(events) {
    this.isBusy = true;
    this.message.setText("");
    for (const step of Map.groupBy(events, (event) => event.step).values()) await Promise.all(step.map((event) => this.show(event)));
    this.isBusy = false;
    this.showProgress();
  }

  async show(event) {
    const { piece } = event;
    const sprite = this.sprites.get(piece?.id);
    switch (event.type) {
      case "placed":
      case "made":
      case "put":
        return this.tween(this.place(piece).setScale(0), { scale: 1, ease: "Back.easeOut" }, 220);
      case "spawned":
        return this.travel(this.place({ ...piece, at: event.path[0] }), event);
      case "moved":
        return this.travel(sprite, event);
      case "matched":
        return this.flash(event.cells, 0xffffff, 140);
      case "fired":
        return this.flash(event.cells, 0xffd24d, 320);
      case "harmed":
      case "changed":
        this.dress(sprite, piece);
        return this.tween(sprite, { angle: 10, yoyo: true }, 70);
      case "collected":
      case "removed":
        this.sprites.delete(piece.id);
        await sprite.arrival; // A piece that falls to an exit is collected in the same step.
        await this.tween(sprite, { scale: 0, alpha: 0 }, 180);
        return sprite.destroy();
      case "shuffled":
        return this.message.setText("No move was left, so the candies are shuffled");
    }
  }

  tween(targets, properties, duration) {
    return new Promise((onComplete) => this.tweens.add({ targets, duration, onComplete, ...properties }));
  }

  place(piece) {
    const { x, y } = this.centre(piece.at, piece.size);
    const parts = [this.add.image(0, 0, piece.look)];
    if (piece.fuse !== null) parts.push(this.text(this.cell / 4, this.cell / 4, "", this.cell / 3).setStroke("#000", 6));
    const sprite = this.add.container(x, y, parts).setDepth(DEPTHS[piece.body]);
    this.sprites.set(piece.id, this.dress(sprite, piece));
    return sprite;
  }

  dress(sprite, { look, size: [rows, columns], fuse }) {
    sprite.first.setTexture(look).setDisplaySize(columns * this.cell, rows * this.cell);
    sprite.list[1]?.setText(fuse ?? "");
    return sprite;
  }

  travel(sprite, { path, jumps, type }) {
    const go = async () => {
      if (type === "spawned") await this.tween(sprite.setAlpha(0), { alpha: 1 }, 120);
      for (let next = 1; next < path.length; next++) {
        const cells = Math.abs(path[next][0] - path[next - 1][0]);
        await this.tween(sprite, { ...this.centre(path[next]), ease: "Quad.easeIn" }, jumps.includes(next) ? 1 : 110 + 35 * cells);
      }
    };
    return (sprite.arrival = go());
  }

  async flash(cells, colour, duration) {
    const glows = cells.map((at) => this.picture("tile", at, 5).setTint(colour).setTintMode(Phaser.TintModes.FILL).setAlpha(0.6));
    if (glows.length) await this.tween(glows, { alpha: 0 }, duration);
    glows.forEach((glow) => glow.destroy());
  }

  /** After a move is taken back there are no events, only pieces. */
  redraw() {
    this.sprites.forEach((sprite) => sprite.destroy());
    this.sprites.clear();
    this.match.pieces.forEach((piece) => this.place(piece));
    this.showProgress();
  }
}

document.title = pack.title || document.title;
const scale = { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: WIDTH, height: HEIGHT };
export const phaser = new Phaser.Game({ scene: Level, backgroundColor: "#15131d", scale, audio: { noAudio: true } });

// Steps through the frames of each figure. All drawing is done beforehand: an attribute
// `data-at-NAME` lists, a line each, the frames at which NAME changes and its value from then on.

const TRACK_PREFIX = "data-at-";
const MILLISECONDS_A_FRAME = 1100;

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the player has no ${selector}`);
}

/**
 * @param {Element} element
 * @param {Attr} attribute
 * @returns {(frame: number) => void} Sets the attribute, or the text, to its value in a frame.
 */
function track(element, attribute) {
  const name = attribute.name.slice(TRACK_PREFIX.length);
  const changes = [...attribute.value.matchAll(/(\d+) (.*)\n/g)];
  return (frame) => {
    const value = changes.findLast((change) => Number(change[1]) <= frame)?.[2] ?? "";
    if (name === "text") element.textContent = value;
    else element.setAttribute(name, value);
  };
}

class Player {
  frame = 0;
  first = 0;
  timer = 0;

  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    this.captions = [...root.querySelectorAll("details li")].map((item) => item.textContent);
    this.last = this.captions.length - 1;
    this.tracks = [...root.querySelectorAll(".stage *")].flatMap((element) =>
      [...element.attributes]
        .filter((attribute) => attribute.name.startsWith(TRACK_PREFIX))
        .map((attribute) => track(element, attribute)),
    );
    this.slider = find(root, "input", HTMLInputElement);
    this.routes = root.querySelector("select");

    this.slider.addEventListener("input", () => this.go(this.first + this.slider.valueAsNumber));
    this.routes?.addEventListener("change", () => this.restart());
    this.button("back").addEventListener("click", () => this.go(this.frame - 1));
    this.button("next").addEventListener("click", () => this.go(this.frame + 1));
    this.button("play").addEventListener("click", () => (this.timer ? this.pause() : this.play()));
    this.button("enlarge").hidden = !document.fullscreenEnabled;
    this.button("enlarge").addEventListener("click", () =>
      document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen(),
    );
    // Paper shows where the steps lead.
    addEventListener("beforeprint", () => this.go(this.last));

    this.restart();
    // Laying out now keeps the jump from the last frame to the first from being animated.
    root.getBoundingClientRect();
    root.classList.add("live");
  }

  /** @param {string} name */
  button(name) {
    return find(this.root, `[name=${name}]`, HTMLButtonElement);
  }

  restart() {
    if (this.routes) [this.first, this.last] = this.routes.value.split(" ").map(Number);
    this.go(this.first);
  }

  /** @param {number} frame */
  go(frame) {
    this.pause();
    this.show(frame);
  }

  /** @param {number} frame */
  show(frame) {
    this.frame = Math.min(Math.max(frame, this.first), this.last);
    for (const apply of this.tracks) apply(this.frame);
    const [step, steps] = [this.frame - this.first, this.last - this.first];
    this.slider.max = String(steps);
    this.slider.valueAsNumber = step;
    find(this.root, ".count", HTMLElement).textContent = `${step} / ${steps}`;
    find(this.root, "figcaption", HTMLElement).textContent = this.captions[this.frame];
    // Not `disabled`, which would drop the keyboard's focus.
    this.button("back").setAttribute("aria-disabled", String(step === 0));
    this.button("next").setAttribute("aria-disabled", String(step === steps));
  }

  play() {
    this.show(this.frame === this.last ? this.first : this.frame + 1);
    this.root.classList.add("running");
    this.timer = setInterval(() => {
      if (this.frame === this.last) this.pause();
      else this.show(this.frame + 1);
    }, MILLISECONDS_A_FRAME);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.root.classList.remove("running");
  }
}

const players = [...document.querySelectorAll(".player")]
  .filter((root) => root.querySelector(".controls"))
  .map((root) => new Player(root));

// The arrows work without a click first, as a presenter expects. Home and End scroll the page
// unless the focus is in a player.
addEventListener("keydown", (event) => {
  const focused = players.find((player) => player.root.contains(document.activeElement));
  const player = focused ?? players.at(0);
  if (!player || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const frames = new Map([
    ["ArrowLeft", player.frame - 1],
    ["ArrowRight", player.frame + 1],
  ]);
  if (focused) frames.set("Home", player.first).set("End", player.last);
  const frame = frames.get(event.key);
  if (frame === undefined) return;
  event.preventDefault();
  player.go(frame);
});

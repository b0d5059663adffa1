/** Simulated time: it follows the seed, and a sleep takes none of the real thing. */

const EPOCH = Date.UTC(2026, 0, 1);
const YEAR_MS = 365 * 24 * 3600 * 1000;
/** As in every JavaScript runtime, a longer delay overflows and counts as none. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Serves as the number that Deno's timers were, and as the object that Node's are. */
export class Timer {
  due = 0;
  keepsAlive = true;

  constructor(
    readonly id: number,
    readonly action: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {}

  ref(): this {
    this.keepsAlive = true;
    return this;
  }

  unref(): this {
    this.keepsAlive = false;
    return this;
  }

  hasRef(): boolean {
    return this.keepsAlive;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

export class Clock {
  readonly origin: number;
  /** The time slept since the step began. */
  slept = 0;
  #elapsed = 0;
  /** The time that the player took. Timers do not count it, so that none runs out meanwhile. */
  #thought = 0;
  #lastId = 0;
  readonly #timers = new Map<number, Timer>();

  /** `chance`, from 0 to 1, picks the moment at which the run starts, and `pace` each pause. */
  constructor(chance: number, private readonly pace: () => number) {
    this.origin = EPOCH + Math.floor(chance * YEAR_MS);
  }

  /** The time since the start. Each look takes a millisecond, so that a busy wait ends. */
  read(): number {
    return ++this.#elapsed + this.#thought;
  }

  sleep(ms: number): void {
    this.#elapsed += ms;
    this.slept += ms;
  }

  /** A step follows a person's pause, so that lots which are drawn from the clock vary. */
  beginStep(): void {
    this.#thought += Math.floor(500 + this.pace() * 2500);
    this.slept = 0;
  }

  set(action: () => void, ms: unknown, repeats = false): Timer {
    const delay = Number(ms) >= 1 && Number(ms) <= LONGEST_DELAY_MS ? Math.trunc(Number(ms)) : 1;
    const timer = new Timer(++this.#lastId, action, delay, repeats);
    timer.due = this.#elapsed + delay;
    this.#timers.set(timer.id, timer);
    return timer;
  }

  get(id: unknown): Timer | undefined {
    return this.#timers.get(Number(id));
  }

  cancel(id: unknown): void {
    this.#timers.delete(Number(id));
  }

  clear(): void {
    if (this.#timers.size > 0) this.#timers.clear();
    this.beginStep();
  }

  /** The timer that is due first, if any keeps the program alive. */
  next(): Timer | null {
    let first: Timer | null = null;
    let alive = false;
    for (const timer of this.#timers.values()) {
      alive ||= timer.keepsAlive;
      if (!first || timer.due < first.due) first = timer;
    }
    return alive ? first : null;
  }

  /** How long it is until a timer is due. */
  until(timer: Timer): number {
    return Math.max(0, timer.due - this.#elapsed);
  }

  /** Sleeps until a timer is due, and runs it. */
  fire(timer: Timer): void {
    this.sleep(this.until(timer));
    if (timer.repeats) timer.due = this.#elapsed + timer.delay;
    else this.#timers.delete(timer.id);
    timer.action();
  }
}

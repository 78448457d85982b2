// Node copies a message several times at both ends, and a matrix may have 200 MB. So a large one travels in pieces,
// ahead of its message. Both ends keep the last, since the next job is likely to be about it too.

/** In doubles. */
const [LARGE, PIECE] = [2 ** 20, 2 ** 17];
/** Matrices lie near the top of a message, and never in long lists. */
const [DEEPEST, LONGEST] = [8, 32];

export type Packet =
  { piece: Float64Array; at: number; of: number } | { kept: true } | { message: unknown; paths: string[][] };

/** A copy that has null for each large array. `found` hears of them. */
function withoutLarge(
  value: unknown,
  path: string[],
  found: (array: Float64Array, path: string[]) => void,
): unknown {
  if (value instanceof Float64Array && value.length >= LARGE) return (found(value, path), null);
  if (typeof value !== 'object' || !value || path.length === DEEPEST) return value;
  if (Array.isArray(value))
    return value.length > LONGEST
      ? value
      : value.map((item, k) => withoutLarge(item, [...path, `${k}`], found));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutLarge(item, [...path, key], found)]),
  );
}

/** One end of the channel between main and a compute process. The two take turns to send matrices, and never change one. */
export class Link {
  readonly #post: (packet: Packet) => Promise<unknown>;
  #kept?: Float64Array;
  #arrived: Float64Array[] = [];

  constructor(post: (packet: object, sent: () => void) => void) {
    this.#post = (packet) => new Promise<void>((sent) => post(packet, sent));
  }

  /** A message without matrices is on its way before this returns. `prepare` is called before any piece is sent. */
  async send(whole: unknown, prepare?: () => void): Promise<void> {
    const [arrays, paths]: [Float64Array[], string[][]] = [[], []];
    const message = withoutLarge(whole, [], (array, path) => [arrays.push(array), paths.push(path)]);
    for (const array of arrays) {
      if (array === this.#kept) await this.#post({ kept: true });
      else {
        this.#kept = array;
        prepare?.();
        for (let at = 0; at < array.length; at += PIECE)
          await this.#post({ piece: array.subarray(at, at + PIECE), at, of: array.length });
      }
    }
    await this.#post({ message: paths.length ? message : whole, paths });
  }

  /** The message that this packet completes, if any. */
  receive<Message>(packet: Packet): Message | undefined {
    if ('kept' in packet) return void this.#arrived.push(this.#kept!);
    if ('piece' in packet) {
      if (packet.at === 0) this.#arrived.push((this.#kept = new Float64Array(packet.of)));
      return void this.#kept!.set(packet.piece, packet.at);
    }
    this.#arrived.splice(0).forEach((array, k) => {
      const path = packet.paths[k];
      Reflect.set(
        path.slice(0, -1).reduce((part, key) => Reflect.get(part, key), packet.message as object),
        path.at(-1)!,
        array,
      );
    });
    return packet.message as Message;
  }
}

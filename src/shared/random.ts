/**
 * The sfc32 generator, seeded from a list of keys. It is ours and not a library's because stored
 * results must be reproducible for good: any change here changes every seed's meaning.
 */
export class Random {
  readonly #state = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 1);

  constructor(...keys: (string | number)[]) {
    const text = keys.join('\0');
    for (let i = 0; i < text.length; i++) {
      this.#state[i % 3] ^= Math.imul(text.charCodeAt(i) + 1, 0x9e3779b1);
      this.uint32();
    }
    for (let i = 0; i < 16; i++) this.uint32();
  }

  uint32(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result >>> 0;
  }

  /** Uniform in [0, 1). */
  fraction(): number {
    return this.uint32() * 2 ** -32;
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** Fisher-Yates, in place. Stopping after `count` places leaves a random sample at the front. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T, count = items.length): T {
    for (let i = 0; i < count; i++) {
      const j = i + this.below(items.length - i);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

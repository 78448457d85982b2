import { deserialize, serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { Link } from './link.ts';

test('matrices arrive whole and in their places, and the last is not sent twice', async () => {
  const heard = [];
  let bytes = 0;
  const [main, child] = [1, 0].map(
    (other) =>
      new Link((packet, sent) => {
        const wire = serialize(packet);
        bytes += wire.length;
        const message = [main, child][other].receive(deserialize(wire));
        if (message) heard.push(message);
        sent();
      }),
  );
  const [a, b] = [1, 2].map((step) => new Float64Array(2 ** 20 + 3).map((_, k) => k * step));
  const isSame = (one, other) => Buffer.from(one.buffer).equals(Buffer.from(other.buffer));

  await main.send({ name: 'x', sources: [{ values: a }, { values: b }], small: Float64Array.of(1) });
  const [{ sources, ...rest }] = heard;
  expect(rest).toEqual({ name: 'x', small: Float64Array.of(1) });
  expect([isSame(sources[0].values, a), isSame(sources[1].values, b)]).toEqual([true, true]);

  bytes = 0;
  await child.send({ back: sources[1].values });
  await main.send({ again: b });
  expect([heard[1].back === b, heard[2].again === sources[1].values]).toEqual([true, true]);
  expect(bytes).toBeLessThan(1000);
});

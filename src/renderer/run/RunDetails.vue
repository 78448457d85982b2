<script setup lang="ts">
import { computed } from 'vue';
import type { Run } from '../../shared/runs/run.ts';
import { SETTING_HELP, SETTING_NAMES } from '../../shared/text/settings.ts';
import { formatDuration } from '../../shared/wording.ts';

const props = defineProps<{ run: Run }>();

const facts = computed(() => {
  const { method, trainers, seconds, seed, created, version, run } = props.run;
  const all: [string, unknown][] = [
    ['Started', new Date(created).toLocaleString()],
    ['File', method.source === 'matrix' && method.file],
    [
      'Table',
      method.source === 'syntax' && `${method.table.name}, version ${method.table.hash.slice(0, 12)}`,
    ],
    ['Reading', method.source === 'syntax' && method.reading.join(' ')],
    ['Credit', method.source !== 'text' && method.credit],
    ['Trained by', trainers.map(({ engine, device }) => `${engine} on ${device}`).join('; ')],
    ['Working time', seconds > 0 && formatDuration(seconds)],
    ['Seed', String(seed)],
    ...(method.source === 'text'
      ? SETTING_NAMES.map((name): [string, string] => [SETTING_HELP[name][0], String(method.network[name])])
      : []),
    ['Run', `${run} (Stammbaum ${version})`],
  ];
  return all.filter(([, value]) => value);
});
</script>

<template>
  <section class="card stack close">
    <h2>About this run</h2>
    <p v-if="run.notes.length" class="warning">{{ run.notes.join('\n') }}</p>
    <dl class="facts">
      <template v-for="[name, value] in facts" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
  </section>
</template>

<script setup lang="ts">
import type { TextTrait } from '../../../shared/sources/text/explain.ts';
import { formatPercent } from '../../../shared/wording.ts';

/** `sides` head the two columns of frequencies. */
defineProps<{ title: string; what: string; sides: string[]; traits: TextTrait[]; names: string[] }>();
const frequency = (share: number): string => formatPercent(share, share < 0.01 ? 2 : 1);
</script>

<template>
  <section class="stack close" role="group" :aria-label="title">
    <h2>{{ title }}</h2>
    <slot />
    <div v-if="traits.length" class="scrolling" tabindex="0">
      <table class="list small">
        <thead>
          <tr>
            <th>{{ what }}</th>
            <th v-for="(side, k) in sides" :key="k" class="number">{{ side }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ letters, shares, examples } in traits" :key="letters">
            <td>
              <code>{{ letters }}</code>
              <div v-if="examples?.length" class="muted words">
                <bdi v-for="{ row, word } in examples" :key="row" :title="names[row]">{{ word }}</bdi>
              </div>
            </td>
            <td v-for="(share, k) in shares" :key="k" class="number">{{ frequency(share) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted small">Nothing does.</p>
  </section>
</template>

<style scoped>
.scrolling {
  max-height: 260px;
  overflow-y: auto;
}
.list :is(th, td) {
  padding: 3px 5px;
  white-space: normal;
}
code {
  font-weight: 600;
}
.words {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import type { Proof } from '../../shared/api/figures.ts';
import type { Design } from '../../shared/figures/print/design.ts';
import type { Offer } from '../../shared/figures/print/offers.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import AddFontButton from './AddFontButton.vue';

const props = defineProps<{ design: Design; proof: Proof }>();
defineEmits<{ accept: [offer: Offer] }>();

const found = useQuery(
  async () => {
    const { design, proof } = props;
    return { proof, offers: proof.misfits.length ? await api('figures.offers', { design }) : [] };
  },
  () => props.proof,
);
</script>

<template>
  <div role="status" class="stack close small problems">
    <div v-if="proof.misfits.length" class="problem stack close">
      <p>{{ proof.misfits.join(' ') }}</p>
      <p v-if="found?.proof !== proof">Looking for a size that fits…</p>
      <div v-else-if="found.offers.length" class="row">
        It fits with:
        <button v-for="offer in found.offers" :key="offer.title" @click="$emit('accept', offer)">
          {{ offer.title }}
        </button>
      </div>
      <p v-else>No size fits. Try fewer panels, or collapse some clades.</p>
    </div>
    <div v-if="proof.lacking" class="problem row">
      <span class="grow">{{ proof.lacking }}</span>
      <AddFontButton />
    </div>
    <p v-if="proof.objections.length" class="warning">{{ proof.objections.join(' ') }}</p>
    <p v-if="proof.notes.length" class="warning">{{ proof.notes.join('\n') }}</p>
  </div>
</template>

<style scoped>
.problems:not(:has(*)) {
  position: absolute;
}
</style>

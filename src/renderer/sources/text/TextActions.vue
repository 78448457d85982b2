<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import DuplicateButton from '../../run/DuplicateButton.vue';
import { useRunPage } from '../../run/scene.ts';

defineProps<{ extensible?: boolean }>();
const { run } = useRunPage();
</script>

<template>
  <!-- A run from a supplement may have come without its texts. -->
  <template v-if="run.languages.every(({ corpus }) => corpus)">
    <RouterLink
      v-if="extensible"
      class="button"
      title="Trains only the new pairs"
      :to="{ path: '/new/text', query: { extend: run.run } }"
      ><Plus :size="15" />Add languages</RouterLink
    >
    <DuplicateButton @click="$router.push({ path: '/new/text', query: { from: run.run } })" />
  </template>
</template>

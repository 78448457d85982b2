<script setup lang="ts">
import { Table2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import DuplicateButton from '../../run/DuplicateButton.vue';
import { useRunPage } from '../../run/scene.ts';
import NewSyntaxRun from './NewSyntaxRun.vue';

const { run, result } = useRunPage();
const duplicating = ref(false);
const table = computed(() => (run.value.method as SyntaxMethod).table.id);
</script>

<template>
  <RouterLink v-if="table" class="button" :to="{ path: `/tables/${table}`, query: { run: run.run } }"
    ><Table2 :size="15" />Its table</RouterLink
  >
  <DuplicateButton @click="duplicating = true" />
  <NewSyntaxRun
    v-if="duplicating"
    :source="{ run: run.run }"
    :languages="run.languages"
    :like="{ ...run, view: result.view }"
    @close="duplicating = false"
  />
</template>

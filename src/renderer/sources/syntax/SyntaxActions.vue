<script setup lang="ts">
import { ref } from 'vue';
import DuplicateButton from '../../run/DuplicateButton.vue';
import { useRunPage } from '../../run/scene.ts';
import NewSyntaxRun from './NewSyntaxRun.vue';

const { run, result } = useRunPage();
const duplicating = ref(false);
</script>

<template>
  <DuplicateButton @click="duplicating = true" />
  <NewSyntaxRun
    v-if="duplicating"
    :source="{ run: run.run }"
    :languages="run.languages"
    :like="{ ...run, view: result.view }"
    @close="duplicating = false"
  />
</template>

<script setup lang="ts">
import { useRouter } from 'vue-router';
import DuplicateButton from '../../run/DuplicateButton.vue';
import { useRunPage } from '../../run/scene.ts';
import { api } from '../../state/api.ts';
import { useBusy } from '../../state/busy.ts';

const { run } = useRunPage();
const router = useRouter();
const { busy, during } = useBusy();

const duplicate = async (): Promise<unknown> =>
  router.push(`/runs/${(await api('runs.duplicateMatrix', { run: run.value.run })).run}`);
</script>

<template>
  <DuplicateButton :disabled="busy" @click="during(duplicate)" />
</template>

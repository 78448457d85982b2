<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import DropZone from '../../components/DropZone.vue';
import FileButton from '../../components/FileButton.vue';
import NumberField from '../../components/NumberField.vue';
import ScreenHeader from '../../components/ScreenHeader.vue';
import { api } from '../../state/api.ts';
import type { ChosenFile } from '../../state/files.ts';
import { useForm } from '../../state/form.ts';
import { uploadTree } from './tree-upload.ts';

const chosen = shallowRef<ChosenFile[]>([]);
const number = ref<number | null>(null);
const router = useRouter();
const { busy, submit } = useForm();

async function start(): Promise<void> {
  const from = { ...(await uploadTree(chosen.value)), number: number.value ?? undefined };
  await router.push(`/runs/${(await api('runs.startTree', { from })).run}`);
}
</script>

<template>
  <DropZone @chosen="chosen = $event">
    <form class="stack narrow" @submit.prevent="submit(start)">
      <ScreenHeader
        title="Open a tree"
        subtitle="Newick or NEXUS, as BEAST, MrBayes and IQ-TREE write them. Its support values come with it."
      />
      <section class="card stack">
        <div class="row">
          <FileButton multiple @chosen="chosen = $event">Choose a file</FileButton>
          <span :class="{ muted: chosen.length === 0 }">{{
            chosen.map(({ file }) => file.name).join(', ') || 'or drop it here'
          }}</span>
        </div>
        <p class="muted small">
          Choose a table of its languages' glottocodes and places together with it, and they will be on the
          map.
        </p>
        <div class="row">
          <span aria-hidden="true">Which tree, if it has several</span>
          <NumberField
            v-model="number"
            label="Which tree, if it has several"
            path="from.number"
            whole
            :min="1"
            empty="its only"
          />
        </div>
        <div><button class="primary" :disabled="busy || chosen.length === 0">Open the tree</button></div>
      </section>
    </form>
  </DropZone>
</template>

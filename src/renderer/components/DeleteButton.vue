<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ name: string; setDeleted(deleted: boolean): Promise<unknown> }>();

async function remove(): Promise<void> {
  const { name, setDeleted } = props;
  await setDeleted(true);
  notify({
    kind: 'done',
    text: `Deleted ${name}. You can restore it from Deleted.`,
    undo: () => setDeleted(false),
  });
  await refresh();
}
</script>

<template>
  <button type="button" class="quiet" :aria-label="`Delete ${name}`" @click="remove">
    <Trash2 :size="15" />
  </button>
</template>

<script setup lang="ts">
import { computed } from 'vue';
import type { DeletedThing, Erasure } from '../../shared/api/library.ts';
import { erasurePlan } from '../../shared/library-wording.ts';
import { plural } from '../../shared/wording.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { refresh } from '../state/library.ts';
import { notices } from '../state/notices.ts';
import SectionList from './SectionList.vue';

const props = defineProps<{ things: DeletedThing[] }>();
const emit = defineEmits<{ erased: [Erasure]; close: [] }>();
const count = computed(() => props.things.filter(({ neededBy }) => neededBy.length === 0).length);
const { busy, during } = useBusy();

const erase = (): Promise<void> =>
  during(async () => {
    const erasure = await api('library.erase', { ids: props.things.map(({ id }) => id) });
    // What they would undo is gone, and a run's remembered selection names its languages.
    notices.clear();
    sessionStorage.clear();
    emit('erased', erasure);
    await refresh();
  });
</script>

<template>
  <ModalDialog title="Erase for good" @close="emit('close')">
    <p v-if="count" class="warning">
      This cannot be undone. Nothing of what is erased is left in the library's file.
    </p>
    <SectionList :sections="erasurePlan(things)" />
    <template #actions>
      <progress v-if="busy" aria-label="Erasing" />
      <button class="primary danger" :disabled="!count" @click="erase">
        Erase {{ plural(count, 'thing') }}
      </button>
    </template>
  </ModalDialog>
</template>

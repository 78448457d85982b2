<script setup lang="ts">
import { onErrorCaptured, onMounted, ref, useTemplateRef, type FunctionalComponent } from 'vue';
import { messageOf } from '../../shared/errors.ts';

defineProps<{ title: string }>();
defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value!.showModal());

// A notice would lie behind the dialog, so whatever an action in it throws is shown here.
const problem = ref('');
onErrorCaptured((error) => {
  if (!dialog.value?.open) return true;
  problem.value = messageOf(error);
  return false;
});
/** A component hears only of its descendants' errors, so the slots need one around them. */
const Contents: FunctionalComponent = (_, { slots }) => slots.default!();
</script>

<template>
  <dialog
    ref="dialog"
    class="card stack"
    :aria-label="title"
    @close="$emit('close')"
    @input="problem = ''"
    @submit.capture="problem = ''"
  >
    <h2>{{ title }}</h2>
    <Contents><slot /></Contents>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="row actions" @click.capture="problem = ''">
      <button type="button" @click="dialog!.close()">Cancel</button>
      <Contents><slot name="actions" /></Contents>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 620px;
  color: inherit;
  box-shadow: 0 16px 50px #0005;
}
dialog::backdrop {
  background: #0006;
}
.actions {
  justify-content: end;
}
</style>

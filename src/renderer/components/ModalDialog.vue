<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';

defineProps<{ title: string }>();
defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value!.showModal());
</script>

<template>
  <dialog ref="dialog" class="card stack" :aria-label="title" @close="$emit('close')">
    <h2>{{ title }}</h2>
    <slot />
    <div class="row actions">
      <button type="button" @click="dialog!.close()">Cancel</button>
      <slot name="actions" />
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

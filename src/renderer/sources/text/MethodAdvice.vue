<script setup lang="ts">
import { computed } from 'vue';
import { chooseMethod, scriptWarning, type Writing } from '../../../shared/sources/text/choose-method.ts';

/** `automatic` says that the texts' scripts chose the method, and not the user. */
const props = defineProps<{ texts: Writing[]; automatic: boolean }>();
const networks = defineModel<boolean>('networks', { required: true });
const warning = computed(() => networks.value && scriptWarning(props.texts));
const sentence = computed(() => {
  if (props.automatic) return chooseMethod(props.texts).reason;
  return warning.value || `You chose ${networks.value ? 'networks' : 'n-grams'}.`;
});
</script>

<template>
  <div class="row">
    <p :class="['grow', warning ? 'warning' : 'muted']" role="status">{{ sentence }}</p>
    <button type="button" @click="networks = !networks">Use {{ networks ? 'n-grams' : 'networks' }}</button>
  </div>
</template>

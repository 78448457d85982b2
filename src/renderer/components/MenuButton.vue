<script setup lang="ts" generic="Choice extends string">
import { ChevronDown } from '@lucide/vue';
import { onClickOutside } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';

/** `options` maps each choice to its title. With `start`, the menu lines up with the button's left edge. */
defineProps<{ options: Partial<Record<Choice, string>>; start?: boolean; upward?: boolean }>();
const emit = defineEmits<{ choose: [choice: Choice] }>();
const open = ref(false);
const opener = useTemplateRef('opener');
onClickOutside(useTemplateRef('menu'), () => (open.value = false));

function close(): void {
  open.value = false;
  opener.value!.focus();
}

function choose(choice: Choice): void {
  close();
  emit('choose', choice);
}
</script>

<template>
  <div ref="menu" class="menu" @keydown.esc="close">
    <button type="button" ref="opener" :aria-expanded="open" @click="open = !open">
      <slot /><ChevronDown :size="15" />
    </button>
    <div v-if="open" :class="['card choices', { start, upward }]">
      <slot name="above" />
      <button
        type="button"
        v-for="(title, choice) in options"
        :key="choice"
        class="quiet"
        @click="choose(choice as Choice)"
      >
        {{ title }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.menu {
  position: relative;
}
.choices {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  z-index: 5;
  display: grid;
  max-height: calc(100vh - 110px);
  overflow-y: auto;
  padding: 5px;
  box-shadow: 0 6px 22px #0003;
}
.start {
  right: auto;
}
.upward {
  top: auto;
  bottom: calc(100% + 4px);
  max-width: 270px;
  max-height: 300px;
}
.choices button {
  justify-content: start;
  color: var(--ink);
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import ButtonTabs from '../components/ButtonTabs.vue';
import { QUESTIONS, type Question } from './questions.ts';

const props = defineProps<{ tabs: Record<string, { question: Question }> }>();
const shown = defineModel<string>({ required: true });

const groups = computed(() =>
  Object.entries(QUESTIONS).flatMap(([key, question]) => {
    const titles = Object.keys(props.tabs).filter((title) => props.tabs[title].question === key);
    return titles.length
      ? { question, options: Object.fromEntries(titles.map((title) => [title, title])) }
      : [];
  }),
);
</script>

<template>
  <div class="groups">
    <div v-for="{ question, options } in groups" :key="question">
      <p class="muted small" aria-hidden="true">{{ question }}</p>
      <ButtonTabs v-model="shown" :label="question" :options />
    </div>
  </div>
</template>

<style scoped>
.groups {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 14px;
}
p {
  margin: 0 0 2px 4px;
}
</style>

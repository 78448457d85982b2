<script setup lang="ts">
import { ref } from 'vue';
import { QUESTION, type QuestionMark } from '../../../shared/sources/syntax/question-mark.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { useRunPage } from '../../run/scene.ts';
import { api } from '../../state/api.ts';
import QuestionMarkField from './QuestionMarkField.vue';

const emit = defineEmits<{ answered: []; close: [] }>();
const { run } = useRunPage();
const answer = ref<QuestionMark>();

async function save(): Promise<void> {
  await api('runs.answerQuestionMark', { run: run.value.run, questionMark: answer.value! });
  emit('answered');
}
</script>

<template>
  <ModalDialog title="The meaning of ?" @close="emit('close')">
    <p>{{ QUESTION }}</p>
    <QuestionMarkField v-model="answer" />
    <p class="muted small">The run keeps your answer. To try the other, duplicate the run.</p>
    <template #actions>
      <button class="primary" :disabled="!answer" @click="save">Show the tree</button>
    </template>
  </ModalDialog>
</template>

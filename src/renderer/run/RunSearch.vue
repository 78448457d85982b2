<script setup lang="ts">
import { Search } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { searchOf, type Match } from '../../shared/runs/search.ts';
import { formatCount } from '../../shared/wording.ts';
import { useRunPage } from './scene.ts';

const MOST_LISTED = 10;
const { run, seek } = useRunPage();
const id = useId();
const input = useTemplateRef('input');
const query = ref('');
const isOpen = ref(false);
const active = ref(0);

const search = computed(() => searchOf(run.value.languages));
const matches = computed(() => (query.value.trim() ? search.value(query.value) : []));
const listed = computed(() => (isOpen.value ? matches.value.slice(0, MOST_LISTED) : []));
watch(query, () => (active.value = 0));

function move(by: number): void {
  if (listed.value.length) active.value = (active.value + by + listed.value.length) % listed.value.length;
  isOpen.value = true;
}

function choose(match?: Match): void {
  if (!match) return;
  isOpen.value = false;
  seek(match.labels);
}

useEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches('input, textarea, select');
  const isAsked = event.ctrlKey || event.metaKey ? event.key === 'f' : event.key === '/' && !isTyping;
  if (!isAsked || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  input.value!.focus();
  input.value!.select();
});
</script>

<template>
  <div class="search" role="search">
    <Search :size="15" class="muted" />
    <input
      ref="input"
      v-model="query"
      role="combobox"
      aria-label="Search this run"
      placeholder="Search this run ( / )"
      title="By name, label, code or family"
      aria-keyshortcuts="/ Control+F"
      aria-autocomplete="list"
      autocomplete="off"
      spellcheck="false"
      :aria-expanded="listed.length > 0"
      :aria-controls="id"
      :aria-activedescendant="listed.length ? `${id}-${active}` : undefined"
      @input="isOpen = true"
      @click="isOpen = true"
      @blur="isOpen = false"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter="choose(matches[active])"
      @keydown.esc="isOpen ? (isOpen = false) : (query = '')"
    />
    <div v-show="isOpen && query.trim()" class="matches" @mousedown.prevent>
      <ul v-show="listed.length" :id role="listbox" aria-label="Matches">
        <li
          v-for="(match, k) in listed"
          :id="`${id}-${k}`"
          :key="k"
          role="option"
          :aria-selected="k === active"
          @mousemove="active = k"
          @click="choose(match)"
        >
          <bdi>{{ match.name }}</bdi> <span class="muted small">{{ match.about }}</span>
        </li>
      </ul>
      <p v-if="matches.length === 0" class="muted small" role="status">No language of this run matches.</p>
      <p v-else-if="matches.length > MOST_LISTED" class="muted small">
        Type more to see the other {{ formatCount(matches.length - MOST_LISTED) }}.
      </p>
    </div>
  </div>
</template>

<style scoped>
.search {
  position: relative;
  margin-left: auto;
}
svg {
  position: absolute;
  top: 9px;
  left: 9px;
}
.search input {
  width: 210px;
  padding-left: 30px;
}
.matches {
  position: absolute;
  top: 36px;
  right: 0;
  z-index: 5;
  width: 380px;
  padding: 4px;
  border: 1px solid var(--edge);
  border-radius: 8px;
  background: var(--paper);
  box-shadow: 0 6px 20px #0003;
}
ul {
  padding: 0;
  list-style: none;
}
li,
p {
  padding: 5px 8px;
  border-radius: 5px;
  overflow-wrap: anywhere;
}
li {
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--accent-wash);
}
</style>

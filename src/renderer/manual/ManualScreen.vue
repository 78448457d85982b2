<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue';
import { RouterLink, useRoute, type RouteLocationRaw } from 'vue-router';
import { FIRST_PAGE, htmlOf, PAGES } from './pages.ts';
import { rangesOf, searchManual } from './search.ts';

const props = defineProps<{ page?: string }>();
const route = useRoute();
const search = ref(String(route.query.search ?? ''));
const article = useTemplateRef('article');

const shown = computed(() => PAGES.find(({ name }) => name === (props.page || FIRST_PAGE)) ?? PAGES[0]);
const html = computed(() => htmlOf(shown.value));
const found = computed(() => searchManual(search.value));
const placeOf = (name: string, section?: string): RouteLocationRaw => ({
  path: `/manual/${name}`,
  query: { search: search.value || undefined, section },
});

let matches: Range[] = [];
watchPostEffect(() => {
  matches = html.value && article.value ? rangesOf(search.value, article.value) : [];
  CSS.highlights.set('match', new Highlight(...matches));
});

/** To the section that was asked for or, after a search, to the first match in it. */
function scroll(): void {
  const heading = document.getElementById(String(route.query.section));
  const match = heading && matches.find((range) => range.comparePoint(heading, 0) < 0);
  if (match) match.startContainer.parentElement!.scrollIntoView({ block: 'center' });
  else heading?.scrollIntoView();
}
watch([article, () => route.fullPath], scroll, { flush: 'post' });
</script>

<template>
  <div class="manual">
    <!-- eslint-disable-next-line vue/no-v-html -- our own pages, and never a user's text -->
    <article ref="article" class="card" v-html="html" />
    <nav class="stack close aside" aria-label="Pages of the manual">
      <input v-model="search" type="search" placeholder="Search" aria-label="Search the manual" />
      <template v-for="{ page: { name, title }, hits } in found" :key="name">
        <RouterLink :to="placeOf(name, hits[0]?.anchor)" :class="{ current: name === shown.name }">{{
          title
        }}</RouterLink>
        <RouterLink
          v-for="{ anchor, heading, excerpt } in hits"
          :key="anchor"
          :to="placeOf(name, anchor)"
          class="hit small"
        >
          <strong v-if="heading !== title">{{ heading }}</strong>
          <span class="muted"
            >{{ excerpt[0] }}<mark>{{ excerpt[1] }}</mark
            >{{ excerpt[2] }}</span
          >
        </RouterLink>
      </template>
      <p v-if="found.length === 0" class="muted">No page has those words.</p>
    </nav>
  </div>
</template>

<style scoped>
.manual {
  display: grid;
  grid-template-columns: minmax(0, 860px) 230px;
  align-items: start;
  gap: 16px;
}
nav {
  position: sticky;
  top: 0;
  max-height: calc(100vh - 48px);
  overflow-y: auto;
  padding: 4px;
}
.hit {
  display: grid;
  padding-left: 10px;
  border-left: 2px solid var(--line);
  overflow-wrap: anywhere;
}
mark {
  background-color: #ffe08a;
  color: #1b1b1b;
}
:global(::highlight(match)) {
  background-color: #ffe08a;
  color: #1b1b1b;
}
nav a {
  color: var(--ink);
  text-decoration: none;
}
nav a:is(.current, :hover) {
  color: var(--accent-ink);
  text-decoration: underline;
}
article {
  padding: 24px 30px;
  line-height: 1.55;
  overflow-wrap: break-word;
}
article :deep(> * + *) {
  margin: 12px 0 0;
}
article :deep(h2) {
  margin-top: 26px;
  font-size: 17px;
}
article :deep(img) {
  max-width: 100%;
  border: 1px solid var(--line);
  border-radius: 6px;
}
article :deep(table) {
  width: 100%;
  border-collapse: collapse;
}
article :deep(:is(th, td)) {
  padding: 5px 12px 5px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}
article :deep(code) {
  font-size: 12.5px;
}
article :deep(pre) {
  padding: 10px 12px;
  border-radius: 7px;
  background: var(--sunken);
  white-space: pre-wrap;
}
</style>

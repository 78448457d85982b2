<script setup lang="ts">
import {
  BookOpenText,
  CircleHelp,
  FlaskConical,
  Globe,
  PenTool,
  Settings,
  Table2,
  Trash2,
  WholeWord,
} from '@lucide/vue';
import { RouterLink, RouterView } from 'vue-router';
import icon from '../../resources/icon.svg';
import NoticeList from './components/NoticeList.vue';
import RecoveryScreen from './settings/RecoveryScreen.vue';
import { libraryProblem, revision } from './state/library.ts';
import './state/theme.ts';

const SECTIONS = [
  { to: '/', title: 'Runs', symbol: FlaskConical },
  { to: '/corpora', title: 'Corpora', symbol: BookOpenText },
  { to: '/tables', title: 'Tables', symbol: Table2 },
  { to: '/word-lists', title: 'Word lists', symbol: WholeWord },
  { to: '/languages', title: 'Languages', symbol: Globe },
  { to: '/figures', title: 'Figures', symbol: PenTool },
  { to: '/deleted', title: 'Deleted', symbol: Trash2 },
  { to: '/manual', title: 'Manual', symbol: CircleHelp },
  { to: '/settings', title: 'Settings', symbol: Settings },
];
</script>

<template>
  <div class="shell" @dragover.prevent @drop.prevent>
    <nav aria-label="Sections">
      <p class="brand"><img :src="icon" alt="" />Stammbaum</p>
      <RouterLink
        v-for="{ to, title, symbol } in SECTIONS"
        :key="to"
        :to="to"
        :class="{ current: $route.meta.section === to }"
      >
        <component :is="symbol" :size="17" />{{ title }}
      </RouterLink>
    </nav>
    <main :key="$route.path">
      <RecoveryScreen v-if="libraryProblem && $route.meta.section !== '/manual'" :problem="libraryProblem" />
      <RouterView v-else-if="revision || libraryProblem" />
    </main>
    <NoticeList />
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template-columns: 188px minmax(0, 1fr);
  height: 100vh;
}
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 18px 10px 12px;
  border-right: 1px solid var(--line);
  background: var(--sunken);
}
.brand {
  display: flex;
  align-items: center;
  gap: 9px;
  margin: 0 8px 18px;
  font-size: 17px;
  font-weight: 650;
}
.brand img {
  width: 26px;
}
a {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 8px 10px;
  border-radius: 7px;
  color: var(--ink);
  text-decoration: none;
}
a:nth-last-child(3) {
  margin-top: auto;
}
a:hover {
  background: var(--line);
}
a.current {
  background: var(--accent-wash);
  color: var(--accent-ink);
  font-weight: 600;
}
main {
  position: relative;
  overflow-y: scroll;
  padding: 22px 28px 40px;
}
</style>

import type { RouteRecordRaw } from 'vue-router';
import RunsScreen from './runs/RunsScreen.vue';

declare module 'vue-router' {
  interface RouteMeta {
    /** The sidebar's entry that this screen belongs to. */
    section: string;
  }
}

export const ROUTES: RouteRecordRaw[] = [
  { path: '/', component: RunsScreen, meta: { section: '/' } },
  { path: '/new/text', component: () => import('./sources/text/NewTextRun.vue'), meta: { section: '/' } },
  {
    path: '/new/matrix',
    component: () => import('./sources/matrix/NewMatrixRun.vue'),
    meta: { section: '/' },
  },
  { path: '/new/tree', component: () => import('./sources/tree/NewTreeRun.vue'), meta: { section: '/' } },
  {
    path: '/runs/:id',
    component: () => import('./run/RunScreen.vue'),
    props: true,
    meta: { section: '/' },
  },
  {
    path: '/corpora',
    component: () => import('./corpora/CorporaScreen.vue'),
    meta: { section: '/corpora' },
  },
  {
    path: '/corpora/:id',
    component: () => import('./corpora/CorpusScreen.vue'),
    props: true,
    meta: { section: '/corpora' },
  },
  {
    path: '/languages',
    component: () => import('./languages/LanguagesScreen.vue'),
    meta: { section: '/languages' },
  },
  { path: '/tables', component: () => import('./tables/TablesScreen.vue'), meta: { section: '/tables' } },
  {
    path: '/tables/import',
    component: () => import('./tables/ImportTable.vue'),
    meta: { section: '/tables' },
  },
  {
    path: '/tables/:id',
    component: () => import('./tables/TableScreen.vue'),
    props: true,
    meta: { section: '/tables' },
  },
  {
    path: '/word-lists',
    component: () => import('./word-lists/WordListsScreen.vue'),
    meta: { section: '/word-lists' },
  },
  {
    path: '/word-lists/import',
    component: () => import('./word-lists/ImportWordList.vue'),
    meta: { section: '/word-lists' },
  },
  {
    path: '/word-lists/:id',
    component: () => import('./word-lists/WordListScreen.vue'),
    props: true,
    meta: { section: '/word-lists' },
  },
  {
    path: '/figures',
    component: () => import('./figures/FiguresScreen.vue'),
    meta: { section: '/figures' },
  },
  {
    path: '/figures/:id',
    component: () => import('./figures/FigureScreen.vue'),
    props: true,
    meta: { section: '/figures' },
  },
  { path: '/deleted', component: () => import('./deleted/DeletedScreen.vue'), meta: { section: '/deleted' } },
  {
    path: '/settings',
    component: () => import('./settings/SettingsScreen.vue'),
    meta: { section: '/settings' },
  },
  {
    path: '/manual/:page?',
    component: () => import('./manual/ManualScreen.vue'),
    props: true,
    meta: { section: '/manual' },
  },
  { path: '/:unknown(.*)', redirect: '/' },
];

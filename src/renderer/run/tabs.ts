import { defineAsyncComponent, h, type Component } from 'vue';
import { isBuilt } from '../../shared/analysis/trees/tree-methods.ts';
import { whyNot } from '../../shared/figures/print/kinds.ts';
import { hasCharacters } from '../../shared/runs/files.ts';
import type { Run } from '../../shared/runs/run.ts';
import type { View } from '../../shared/runs/view.ts';
import { plannedTests } from '../../shared/sources/index.ts';
import { screensOf } from '../sources/index.ts';
import ChecksTab from './ChecksTab.vue';
import CompareTab from './compare/CompareTab.vue';
import type { Question } from './questions.ts';
import RunFacts from './RunFacts.vue';
import ScalingTab from './ScalingTab.vue';
import { useRunPage } from './scene.ts';
import SplitNetworkTab from './SplitNetworkTab.vue';
import SupportTab from './SupportTab.vue';
import TreeTab from './TreeTab.vue';

interface Tab {
  question: Question;
  component: Component;
  /** If not every run has it. */
  applies?(run: Run, view: View): boolean;
}

const AboutTab: Component = {
  setup() {
    const { run, described } = useRunPage();
    return () => h(RunFacts, { run: run.value, result: described.value });
  },
};

/** An imported tree's distances are its own path lengths, so they fit it by definition. */
const wasBuilt = (_: Run, { linkage }: View): boolean => isBuilt(linkage);

/** By title, the tabs that are no one source's own. */
const TABS: Record<string, Tab> = {
  Tree: { question: 'groups', component: TreeTab },
  Map: { question: 'groups', component: defineAsyncComponent(() => import('./MapTab.vue')) },
  MDS: { question: 'groups', component: ScalingTab },
  Support: {
    question: 'holds',
    component: SupportTab,
    applies: ({ method }, view) => Object.keys(plannedTests(method, view)).length > 0,
  },
  Network: { question: 'holds', component: SplitNetworkTab, applies: wasBuilt },
  Checks: { question: 'holds', component: ChecksTab, applies: wasBuilt },
  Relatedness: {
    question: 'related',
    component: defineAsyncComponent(() => import('./relatedness/RelatednessTab.vue')),
    applies: (run, view) => !whyNot('relatedness', { ...run, view }),
  },
  Characters: {
    question: 'causes',
    component: defineAsyncComponent(() => import('./characters/CharactersTab.vue')),
    applies: ({ method }) => hasCharacters(method),
  },
  Evidence: {
    question: 'agrees',
    component: defineAsyncComponent(() => import('./evidence/EvidenceTab.vue')),
  },
  Compare: { question: 'agrees', component: CompareTab },
  About: { question: 'made', component: AboutTab },
};

export const tabsOf = (run: Run, view: View): Record<string, Tab> =>
  Object.fromEntries(
    Object.entries<Tab>({ ...TABS, ...screensOf(run.method).tabs }).filter(
      ([, { applies }]) => applies?.(run, view) ?? true,
    ),
  );

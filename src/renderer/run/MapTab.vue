<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { placeOf, type Place } from '../../shared/analysis/matrices/geography.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import {
  distanceColours,
  scalingColours,
  siteOf,
  type SiteColours,
} from '../../shared/figures/map-colours.ts';
import { dialectMap } from '../../shared/figures/map-dialects.ts';
import { fittedPlaces } from '../../shared/figures/map-frame.ts';
import { areClose } from '../../shared/figures/map-view.ts';
import { languageMap } from '../../shared/figures/map.ts';
import { PROJECTION_TITLES } from '../../shared/figures/projections.ts';
import { castOf, mapContent } from '../../shared/figures/run-figures.ts';
import { withNeighbours } from '../../shared/figures/screen/map-zooming.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { describeGeography } from '../../shared/reporting/checks.ts';
import { describeDistanceMap, describeScalingMap, OUTLINES } from '../../shared/reporting/maps.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import ChoiceField from '../components/ChoiceField.vue';
import { screenMap } from '../drawing/base-map.ts';
import { distancesWhenReady } from '../drawing/distances.ts';
import FigureView from '../drawing/FigureView.vue';
import { api } from '../state/api.ts';
import { refresh } from '../state/library.ts';
import CheckStatus from './CheckStatus.vue';
import ClusterList from './ClusterList.vue';
import CutSlider from './CutSlider.vue';
import LanguageCard from './LanguageCard.vue';
import { useCheck, useRunPage } from './scene.ts';

const MOST_LISTED = 100;
const { run, result, names, scene, selected, select, projection, site, remembered } = useRunPage();
const places = computed(() => run.value.languages.map(placeOf));
const unplaced = computed(() => places.value.flatMap((place, row) => (place ? [] : row)));
const geography = useCheck('geography', () => places.value);

/** The rows that the view is fitted to: none for the whole world, undefined for all. */
const focus = shallowRef<number[]>();
const placing = ref<number>();

const COLOURS = { clusters: 'Groups', scaling: 'MDS colours', distance: 'Distance from a site' };
const colours = remembered<keyof typeof COLOURS>('map colours', 'clusters');
const scaling = useCheck('scaling', undefined, () => colours.value === 'scaling');
const origin = computed(() => siteOf(run.value.languages, site.value));
const sites = computed(() =>
  Object.fromEntries(run.value.languages.map(({ label }, row) => [label, names.value[row]])),
);
const about = computed(() => {
  if (colours.value === 'distance')
    return `${describeDistanceMap(names.value[origin.value])} Click another to measure from there.`;
  if (colours.value === 'scaling') return scaling.value?.value && describeScalingMap(scaling.value.value);
  return 'errors' in result.value.measurement
    ? 'The larger a disc, the more often that language is taken for others.'
    : '';
});

function colouringNow(): SiteColours | undefined {
  if (colours.value === 'scaling') return scaling.value?.value && scalingColours(scaling.value.value);
  const distances = distancesWhenReady(result.value);
  return distances && distanceColours(distances, origin.value, names.value[origin.value]);
}

function draw(screen: FigureStyle): Figure | undefined {
  const style = { ...screen, fontSize: 7 };
  const content = { ...mapContent(scene.value), projection: projection.value, focus: focus.value };
  const cast = castOf(scene.value);
  return screenMap(content, cast, (baseOf) => {
    if (colours.value === 'clusters') return languageMap(content, cast, style, baseOf);
    const colouring = colouringNow();
    return (
      colouring &&
      dialectMap({ ...content, colouring, key: true }, { ...cast, groups: undefined }, style, baseOf)
    );
  });
}

const view = useTemplateRef('view');
const chosen = computed(() =>
  run.value.languages.flatMap(({ label }, row) => (selected.value.has(label) ? row : [])),
);

function fitTo(rows?: number[]): void {
  focus.value = rows;
  view.value!.showWhole();
}

function pick(labels: string[]): void {
  if (colours.value === 'distance' && labels.length === 1 && placing.value === undefined)
    site.value = labels[0];
  select(labels);
}

async function place([longitude, latitude]: Place): Promise<void> {
  if (placing.value === undefined) return;
  const { language } = run.value.languages[placing.value];
  placing.value = undefined;
  await api('languages.change', {
    language,
    changes: { latitude: Number(latitude.toFixed(3)), longitude: Number(longitude.toFixed(3)) },
  });
  await refresh();
}
</script>

<template>
  <section class="card beside">
    <div class="stack close">
      <div class="row">
        <ButtonTabs v-model="colours" label="Colours" :options="COLOURS" />
        <ChoiceField
          v-if="colours === 'distance'"
          label="From"
          :model-value="run.languages[origin].label"
          :options="sites"
          @update:model-value="site = $event"
        />
      </div>
      <p v-if="placing !== undefined" class="warning">Click where {{ names[placing] }} is spoken.</p>
      <CheckStatus v-if="colours === 'scaling'" :check="scaling" />
      <p v-if="chosen.length === 1 && !places[chosen[0]] && placing === undefined" class="warning">
        {{ names[chosen[0]] }} has no place, so it is not on the map.
      </p>
      <FigureView
        ref="view"
        :class="{ haloed: colours === 'clusters' && run.size > 100 }"
        label="Map"
        :draw
        :subject="projection"
        @select="pick"
        @place="place"
      >
        <template #tools>
          <ChoiceField
            v-if="!areClose(fittedPlaces(places, focus))"
            v-model="projection"
            label="Projection"
            :options="PROJECTION_TITLES"
          />
        </template>
        <template #fits>
          <button @click="fitTo()">All</button>
          <button
            :disabled="!chosen.some((row) => places[row])"
            @click="fitTo(withNeighbours(places, chosen))"
          >
            Selection
          </button>
          <button @click="fitTo([])">World</button>
        </template>
      </FigureView>
      <p class="muted small">{{ about }} {{ OUTLINES }}</p>
    </div>
    <div class="stack aside">
      <LanguageCard />
      <CutSlider />
      <ClusterList />
      <div class="stack close">
        <h2>Mantel test</h2>
        <CheckStatus :check="geography" />
        <p v-if="geography && !geography.problem" class="small">{{ describeGeography(geography.value!) }}</p>
      </div>
      <section v-if="unplaced.length" class="stack close" aria-label="No place">
        <h2>No place: {{ unplaced.length }}</h2>
        <p class="muted small">
          Choose one and click on the map. Glottolog, on the Languages screen, knows most places.
        </p>
        <div>
          <button
            v-for="row in unplaced.slice(0, MOST_LISTED)"
            :key="row"
            class="quiet small entry"
            :aria-pressed="placing === row"
            @click="placing = placing === row ? undefined : row"
          >
            {{ names[row] }}
          </button>
        </div>
      </section>
    </div>
  </section>
</template>

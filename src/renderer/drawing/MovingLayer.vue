<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import { withSurroundings, zoomed, type Zoom, type Zooming } from '../../shared/figures/screen/zoom.ts';
import { imagesOf, paint } from './paint.ts';
import { ZOOM } from './screen-style.ts';

/** A figure on its way to `zoom`: a picture of it as it was drawn is moved there, and its live marks are drawn anew. */
const props = defineProps<{ figure: Figure; zooming: Zooming; drawnAt: Zoom; zoom: Zoom }>();
const canvas = useTemplateRef('canvas');

const images = computedAsync(async () => {
  const { marks } = props.figure;
  return { marks, decoded: await imagesOf(marks) };
});

const picture = computed(() => {
  if (!props.figure.marks.length || images.value?.marks !== props.figure.marks) return undefined;
  const { left, top, width, height } = withSurroundings(props.zooming.area);
  const sheet = new OffscreenCanvas(width * ZOOM, height * ZOOM);
  const context = sheet.getContext('2d')!;
  context.scale(ZOOM, ZOOM);
  context.translate(-left, -top);
  paint(context, props.figure.marks, images.value.decoded);
  return { image: sheet.transferToImageBitmap(), left, top };
});

watchPostEffect(() => {
  const { figure, zooming, drawnAt, zoom } = props;
  if (zoom === drawnAt) return;
  const [element, density] = [canvas.value!, ZOOM * devicePixelRatio];
  const [width, height] = [figure.width, figure.height].map((length) => Math.round(length * density));
  if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
  const context = element.getContext('2d')!;
  context.reset();
  context.scale(density, density);
  context.textRendering = 'geometricPrecision';
  if (picture.value) {
    const [{ image, left, top }, { area }] = [picture.value, zooming];
    const ratio = zoom.scale / drawnAt.scale;
    const [from, to] = [drawnAt, zoom].map((at) => zoomed(zooming, at, [0, 0]));
    context.save();
    context.rect(area.left, area.top, area.width, area.height);
    context.clip();
    context.transform(ratio, 0, 0, ratio, to[0] - ratio * from[0], to[1] - ratio * from[1]);
    context.drawImage(image, left, top, image.width / ZOOM, image.height / ZOOM);
    context.restore();
  }
  paint(context, zooming.live?.(zoom) ?? []);
});
</script>

<template>
  <canvas v-show="zoom !== drawnAt" ref="canvas" />
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>

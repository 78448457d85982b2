<script setup lang="ts">
import { Copy } from '@lucide/vue';
</script>

<template>
  <button title="A new run like this one, with whatever you change"><Copy :size="15" />Duplicate</button>
</template>

import { createRouter, createWebHashHistory } from 'vue-router';

/** It is given its routes at the start, so that a screen can import it without importing every other. */
export const router = createRouter({ history: createWebHashHistory(), routes: [] });

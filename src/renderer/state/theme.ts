import { useColorMode } from '@vueuse/core';

const mode = useColorMode({ attribute: 'data-theme', storageKey: 'theme', disableTransition: false });

/** What the user chose: light, dark or auto. */
export const themeChoice = mode.store;
/** What is shown: light or dark. */
export const theme = mode.state;

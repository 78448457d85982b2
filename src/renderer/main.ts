import { createApp } from 'vue';
import App from './App.vue';
import { router } from './router.ts';
import { ROUTES } from './routes.ts';
import { bridge } from './state/api.ts';
import { finishLastCall } from './state/last-call.ts';
import { showError } from './state/notices.ts';
import { guardAgainstSlips } from './state/slips.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/values.css';

for (const route of ROUTES) router.addRoute(route);
const app = createApp(App).use(router);
// Whatever an action throws is shown, so no handler needs a catch of its own.
app.config.errorHandler = showError;
guardAgainstSlips();
void finishLastCall()
  .catch(showError)
  .then(() => app.mount('#app'));
bridge?.onNavigate((route) => void router.push(route));

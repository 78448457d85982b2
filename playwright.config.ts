import { defineConfig } from '@playwright/test';
import { chromium } from './e2e/browser.js';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromium, args: ['--disable-background-networking', '--disable-quic'] },
  },
});

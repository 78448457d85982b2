name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # The runner's Chrome brings a software graphics card.
      VK_DRIVER_FILES: /opt/google/chrome/vk_swiftshader_icd.json
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: sudo apt-get update && sudo apt-get install -y poppler-utils libtiff-tools libvulkan1
      - run: npm run build
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results

  package:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that TensorFlow's binding asks for no newer C library than users have.
        os: [ubuntu-22.04, macos-15, macos-15-intel, windows-2022]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run package
      - name: Run the desktop spec on the packaged app
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm run test:package
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: dist/Stammbaum-*
          compression-level: 0
          if-no-files-found: error
      - name: Install the command line from a tarball and from git
        run: npm run test:install -- ${{ runner.os != 'Linux' && 'npm 11' || '' }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results

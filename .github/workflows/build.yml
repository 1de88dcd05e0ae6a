name: Build, test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Build, lint and test
        run: .ci/run
      - name: Package
        working-directory: build
        run: cpack
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/*.deb
            build/*.rpm
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p wxwidgets3.2-msw:p boost:p gettext-tools:p librsvg:p icoutils:p
            nsis:p cli11:p nlohmann-json:p utf8cpp:p uchardet:p
      - name: Build
        run: |
          cmake -S . -B build -G Ninja
          cmake --build build
      - name: Test
        run: ctest --test-dir build --output-on-failure
      - name: Package
        working-directory: build
        run: cpack
      - name: Install, and start without MSYS2
        shell: pwsh
        run: |
          Start-Process (Get-Item build/wxgomoku-*.exe).FullName -ArgumentList /S -Wait
          $env:PATH = "$env:SystemRoot\System32"
          $program = "$env:ProgramFiles\wxgomoku\bin\wxgomoku.exe"
          exit (Start-Process $program -ArgumentList '--version' -Wait -PassThru).ExitCode
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/wxgomoku-*.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Install dependencies
        run: brew install wxwidgets@3.2 boost gettext librsvg libicns cli11 nlohmann-json utf8cpp uchardet
      - name: Build
        run: |
          WX_CONFIG="$(brew --prefix wxwidgets@3.2)/bin/wx-config-3.2" cmake -S . -B build
          cmake --build build --parallel 3
      - name: Test
        run: ctest --test-dir build --output-on-failure
      - name: Package
        working-directory: build
        run: cpack
      - name: Start from the image
        run: |
          hdiutil attach build/*.dmg -mountpoint image
          codesign --verify --deep image/Gomoku.app
          image/Gomoku.app/Contents/MacOS/wxgomoku --version
          hdiutil detach image
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/*.dmg
          if-no-files-found: error

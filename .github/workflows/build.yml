name: Build, test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    env:
      GOMOKU_CACHE: /var/cache/wxgomoku
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /var/cache/wxgomoku
          key: debian-${{ github.sha }}
          restore-keys: debian-
      - name: Build, lint and test for every system
        run: .ci/run
      - name: Make the Linux packages
        run: (cd build && cpack) && packaging/package.sh linux -DGOMOKU_HOMEPAGE=
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/*.deb
            build/*.rpm
            build/linux/*.tar.gz
            build/windows/*.exe
            build/windows/*.zip
          if-no-files-found: error

  windows:
    needs: debian
    runs-on: windows-2022
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Install and start
        shell: pwsh
        run: |
          Start-Process (Get-Item windows/wxgomoku-*.exe).FullName -ArgumentList /S -Wait
          $program = "$env:ProgramFiles\wxgomoku\bin\wxgomoku.exe"
          exit (Start-Process $program -ArgumentList '--version' -Wait -PassThru).ExitCode

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Build and package
        run: packaging/package.sh macos -DBUILD_TESTING=ON
      - name: Test
        run: ctest --test-dir build/macos --output-on-failure
      - name: Start from the image
        run: |
          hdiutil attach build/macos/*.dmg -mountpoint image
          codesign --verify --deep image/Gomoku.app
          image/Gomoku.app/Contents/MacOS/wxgomoku --version
          hdiutil detach image
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/*.dmg
          if-no-files-found: error

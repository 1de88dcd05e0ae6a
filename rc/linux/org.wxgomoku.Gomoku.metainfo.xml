<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wxgomoku.Gomoku</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Gomoku</name>
  <name xml:lang="zh_TW">五子棋</name>
  <summary>Five in a row, by keyboard and offline</summary>
  <summary xml:lang="zh_TW">用鍵盤就能下的離線五子棋</summary>
  <description>
    <p>
      Two players take turns to place black and white stones, and the first to line up five wins.
      The whole game can be played by keyboard, and it needs no account and no network.
    </p>
    <p xml:lang="zh_TW">雙方輪流落下黑子與白子，先連成五子者獲勝。全程可用鍵盤操作，不需要帳號，也不需要網路。</p>
  </description>
  <launchable type="desktop-id">org.wxgomoku.Gomoku.desktop</launchable>
  <provides>
    <binary>wxgomoku</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <translation type="gettext">wxgomoku</translation>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

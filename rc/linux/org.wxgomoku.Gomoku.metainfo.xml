<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wxgomoku.Gomoku</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Gomoku</name>
  <name xml:lang="zh_TW">五子棋</name>
  <name xml:lang="zh_CN">五子棋</name>
  <name xml:lang="ja">五目並べ</name>
  <summary>Five in a row, by keyboard and offline</summary>
  <summary xml:lang="zh_TW">用鍵盤就能下的離線五子棋</summary>
  <summary xml:lang="zh_CN">用键盘就能下的离线五子棋</summary>
  <summary xml:lang="ja">キーボードで遊べるオフラインの五目並べ</summary>
  <description>
    <p>
      Two players take turns to place black and white stones, and the first to line up five wins.
      The whole game can be played by keyboard, and it needs no account and no network.
    </p>
    <p xml:lang="zh_TW">雙方輪流落下黑子與白子，先連成五子者獲勝。全程可用鍵盤操作，不需要帳號，也不需要網路。</p>
    <p xml:lang="zh_CN">双方轮流落下黑子与白子，先连成五子者获胜。全程可用键盘操作，不需要账号，也不需要网络。</p>
    <p xml:lang="ja">黒と白が交互に石を打ち、先に五つ並べたほうが勝ちです。すべてキーボードで操作でき、アカウントもネットワークも必要ありません。</p>
  <p>
      It also offers the Standard and Renju rules, a computer opponent with five levels, and game
      records.
    </p>
    <p xml:lang="zh_TW">另有標準規則與連珠規則、五種等級的電腦對手，以及棋譜功能。</p>
    <p xml:lang="zh_CN">另有标准规则与连珠规则、五种等级的电脑对手，以及棋谱功能。</p>
    <p xml:lang="ja">標準ルールと連珠、5段階のコンピューター対戦、棋譜にも対応しています。</p>
  </description>
  <launchable type="desktop-id">org.wxgomoku.Gomoku.desktop</launchable>
  <provides>
    <binary>wxgomoku</binary>
    <binary>wxgomoku-convert</binary>
    <binary>pbrain-wxgomoku</binary>
    <mediatype>application/x-gomoku-sgf</mediatype>
    <mediatype>application/x-piskvork-psq</mediatype>
    <mediatype>text/x-gomoku-moves</mediatype>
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

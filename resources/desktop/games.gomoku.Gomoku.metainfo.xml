<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gomoku.Gomoku</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Gomoku</name>
  <name xml:lang="zh_CN">五子棋</name>
  <summary>Five in a row, to play and to study</summary>
  <summary xml:lang="zh_CN">下五子棋，研究连珠</summary>
  <description>
    <p>Play Gomoku, Renju or Caro against a friend or eight computer levels, with or without opening rules and clocks. A friend can join from a phone's browser. Review a game to see why it was lost, follow a course, practise with puzzles, and study with game databases and the libraries of other programs.</p>
    <p xml:lang="zh_CN">与朋友或八个难度的电脑下五子棋、连珠和 Caro，可使用开局规则和棋钟。同一网络里的朋友用手机就能加入。复盘找出败因，跟着课程学，做题练习，还能用对局数据库和其他软件的棋谱库做研究。</p>
  </description>
  <launchable type="desktop-id">games.gomoku.Gomoku.desktop</launchable>
  <provides>
    <binary>gomoku</binary>
    <binary>gomoku-cli</binary>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/x-renlib</mediatype>
    <mediatype>application/x-piskvork</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-04"/>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <!-- By content alone, because most files that end in .lib are something else. -->
    <magic priority="60">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" offset="0" value="Piskvorky "/>
    </magic>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>

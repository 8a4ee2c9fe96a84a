<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pig-game">
    <comment>Pig game</comment>
    <comment xml:lang="de">Pig-Spiel</comment>
    <comment xml:lang="es">Partida de Pig</comment>
    <comment xml:lang="fr">Partie de Pig</comment>
    <comment xml:lang="ar">لعبة Pig</comment>
    <comment xml:lang="zh_CN">Pig 对局</comment>
    <sub-class-of type="application/json"/>
    <icon name="pig-qt"/>
    <glob pattern="*.pig"/>
  </mime-type>
</mime-info>

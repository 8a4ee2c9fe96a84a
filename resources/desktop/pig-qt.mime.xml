<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pig-game">
    <comment>Pig game</comment>
    <sub-class-of type="application/json"/>
    <icon name="pig-qt"/>
    <glob pattern="*.pig"/>
  </mime-type>
</mime-info>

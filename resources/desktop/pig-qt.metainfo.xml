<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Pig</name>
  <summary>Roll as often as you dare</summary>
  <summary xml:lang="de">Würfle, so oft du dich traust</summary>
  <summary xml:lang="es">Tira tantas veces como te atrevas</summary>
  <summary xml:lang="fr">Lance autant de fois que tu l’oses</summary>
  <summary xml:lang="ar">ارمِ ما دمت تجرؤ</summary>
  <summary xml:lang="zh_CN">敢掷几次就掷几次</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Pig is a dice game for two to eight players, or a whole class. Play at one keyboard, by
      phone or against the computer, and find out how much was luck.
    </p>
    <p xml:lang="de">
      Pig ist ein Würfelspiel für zwei bis acht Personen oder eine ganze Klasse. Spiele an einer
      Tastatur, per Handy oder gegen den Computer, und finde heraus, wie viel Glück war.
    </p>
    <p xml:lang="es">
      Pig es un juego de dados para dos a ocho personas o para toda una clase. Juega con un
      teclado, con el teléfono o contra la máquina, y descubre cuánto fue suerte.
    </p>
    <p xml:lang="fr">
      Pig est un jeu de dés pour deux à huit personnes, ou toute une classe. Joue au clavier,
      par téléphone ou contre l’ordinateur, et découvre la part de la chance.
    </p>
    <p xml:lang="ar">
      Pig لعبة نرد من لاعبَين إلى ثمانية، أو لصف كامل. العب بلوحة المفاتيح أو بالهاتف أو ضد
      الحاسوب، واكتشف كم كان نصيب الحظ.
    </p>
    <p xml:lang="zh_CN">
      Pig 是一款骰子游戏，可供二至八人或全班一起玩。用键盘、用手机或与电脑对战，再看看有多少是靠运气。
    </p>
  </description>
  <launchable type="desktop-id">pig-qt.desktop</launchable>
  <provides>
    <binary>pig-qt</binary>
    <mediatype>application/x-pig-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>

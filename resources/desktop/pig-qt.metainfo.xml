<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Pig</name>
  <summary>Roll as often as you dare</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Pig is a dice game for two to eight players. Roll as often as you dare: a 1 loses the
      points of your turn, and Hold banks them.
    </p>
    <p>
      Play at one keyboard, or against a computer from beginner to perfect. Afterwards, a review
      tells you exactly how much of the result was luck.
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

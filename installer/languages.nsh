; The installer speaks the language of Windows, or else the first here.
; The translations are model-made, and not checked by native speakers.

!macro Speak LANGUAGE WELCOME KEPT PLAY RUNNING GAME
  !insertmacro MUI_LANGUAGE ${LANGUAGE}
  LangString Welcome 0 "${WELCOME}$\r$\n$\r$\n${KEPT}"
  LangString Play 0 "${PLAY}"
  LangString Running 0 "${RUNNING}"
  LangString Game 0 "${GAME}"
!macroend

!insertmacro Speak English \
  "This installs the dice game Pig, for you only." \
  "If you have Pig already, your games and settings stay as they are." \
  "Play now" \
  "Pig is running. Please close it first." \
  "Pig game"

!insertmacro Speak German \
  "Dies installiert das Würfelspiel Pig, nur für dich." \
  "Wenn du Pig schon hast, bleiben deine Spiele und Einstellungen erhalten." \
  "Jetzt spielen" \
  "Pig läuft noch. Bitte schließe es zuerst." \
  "Pig-Spiel"

!insertmacro Speak Spanish \
  "Esto instala el juego de dados Pig, solo para ti." \
  "Si ya tienes Pig, tus partidas y ajustes se conservan." \
  "Jugar ahora" \
  "Pig está abierto. Ciérralo primero." \
  "Partida de Pig"

!insertmacro Speak French \
  "Ceci installe le jeu de dés Pig, pour toi seulement." \
  "Si tu as déjà Pig, tes parties et tes réglages sont conservés." \
  "Jouer maintenant" \
  "Pig est ouvert. Ferme-le d’abord." \
  "Partie de Pig"

!insertmacro Speak Arabic \
  "سيتم تثبيت لعبة النرد Pig لك وحدك." \
  "إن كانت Pig مثبتة لديك، فستبقى ألعابك وإعداداتك كما هي." \
  "العب الآن" \
  "لعبة Pig مفتوحة. أغلقها أولًا." \
  "لعبة Pig"

!insertmacro Speak SimpChinese \
  "即将为你个人安装骰子游戏 Pig。" \
  "如果你已装有 Pig，你的对局和设置会保持不变。" \
  "立即开始玩" \
  "Pig 正在运行，请先关闭它。" \
  "Pig 对局"

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by native speakers. See docs/translating.md. -->
<TS version="2.1" language="es_ES">
<context>
    <name>About</name>
    <message>
        <source>Pig is a dice game: roll as often as you dare. It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU LGPL version 3.</source>
        <translation>El juego de dados: tira tantas veces como te atrevas. Software libre con licencia MIT. Usa Qt {qt} y PySide6, con la licencia GNU LGPL versión 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and have not been checked by native speakers.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje, y no las han revisado hablantes nativos.</translation>
    </message>
    <message>
        <source>The pig</source>
        <translation>El cerdito</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Licence &amp;of:</source>
        <translation>Licencia &amp;de:</translation>
    </message>
    <message>
        <source>About Pig</source>
        <translation>Acerca de Pig</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licencias</translation>
    </message>
    <message>
        <source>Pig {version}</source>
        <translation>Pig {version}</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Right now, both moves are almost equally good.</source>
        <translation>Ahora mismo, las dos jugadas son casi igual de buenas.</translation>
    </message>
    <message>
        <source>That was a small mistake.</source>
        <translation>Eso fue un error pequeño.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <translation>Eso fue un error.</translation>
    </message>
    <message>
        <source>That was a big mistake.</source>
        <translation>Eso fue un error grande.</translation>
    </message>
    <message>
        <source>That was a small mistake, {name}.</source>
        <translation>Eso fue un error pequeño, {name}.</translation>
    </message>
    <message>
        <source>That was a mistake, {name}.</source>
        <translation>Eso fue un error, {name}.</translation>
    </message>
    <message>
        <source>That was a big mistake, {name}.</source>
        <translation>Eso fue un error grande, {name}.</translation>
    </message>
    <message>
        <source>Rolling was better.</source>
        <translation>Era mejor tirar.</translation>
    </message>
    <message>
        <source>Holding was better.</source>
        <translation>Era mejor guardar.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, rolling gave a {best} chance to win, and holding gave only {got}.</source>
        <translation>Con un total del turno de {total}, era mejor tirar: {best} de ganar, no {got}.</translation>
    </message>
    <message>
        <source>Holding is better: it gives a {hold} chance to win, and rolling gives {roll}.</source>
        <translation>Guardar es mejor: {hold} de ganar, frente a {roll}.</translation>
    </message>
    <message>
        <source>Rolling is better: it gives a {roll} chance to win, and holding gives {hold}.</source>
        <translation>Tirar es mejor: {roll} de ganar, frente a {hold}.</translation>
    </message>
    <message>
        <source>Next time, keep rolling!</source>
        <translation>¡La próxima vez, sigue tirando!</translation>
    </message>
    <message>
        <source>Next time, hold sooner!</source>
        <translation>¡La próxima vez, guarda antes!</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding would have won. Rolling gave only a {got} chance to win.</source>
        <translation>Con un total del turno de {total}, guardar habría ganado. Tirar solo daba un {got} de probabilidad de ganar.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding gave a {best} chance to win, and rolling gave only {got}.</source>
        <translation>Con un total del turno de {total}, era mejor guardar: {best} de ganar, no {got}.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>¡Guarda!</translation>
    </message>
    <message>
        <source>Roll!</source>
        <translation>¡Tira!</translation>
    </message>
    <message>
        <source>Roll: {chance} to win</source>
        <translation>Tirar: {chance} de ganar</translation>
    </message>
    <message>
        <source>Hold: {chance} to win</source>
        <translation>Guardar: {chance} de ganar</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>When somebody reaches the target, play goes on until everybody has had the same number of turns. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>Cuando alguien llega a la meta, se sigue hasta que todos hayan tenido los mismos turnos. Gana la puntuación más alta. Si hay empate, gana quien la alcanzó antes.</translation>
    </message>
    <message>
        <source>To hold, press the key shown beside your name. (With more than eight players, click your name instead.) The big button makes everybody at this computer hold.</source>
        <translation>Para guardar, pulsa la tecla que aparece junto a tu nombre. (Con más de ocho jugadores, haz clic en tu nombre.) El botón grande guarda por todos los que están en este equipo.</translation>
    </message>
    <message>
        <source>When somebody reaches the target, everybody else gets one last turn. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>Cuando alguien llega a la meta, todos los demás tienen un último turno. Gana la puntuación más alta. Si hay empate, gana quien llegó primero.</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The highest score after the last round wins&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Everybody plays at once. Each good roll adds to the round total of all who are still in.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Hold (in class, sit down) to add the round total to your score. You then wait until the next round.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Ten más puntos que nadie tras la última ronda&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Una ronda es un turno para todos a la vez. Cada tirada vale para todos los que siguen.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Guarda, o siéntate, cuando quieras. El total es tuyo, y quedas fuera hasta la próxima ronda.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Race to the target&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;On your turn, press &lt;b&gt;Roll&lt;/b&gt; (or the die, or the R key).&lt;/li&gt;&lt;li&gt;A good roll adds to your &lt;b&gt;turn total&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Now choose. &lt;b&gt;Roll&lt;/b&gt; again to get more, or press &lt;b&gt;Hold&lt;/b&gt; (or the H key).&lt;/li&gt;&lt;li&gt;Hold adds your turn total to your &lt;b&gt;score&lt;/b&gt;, and ends your turn.&lt;/li&gt;&lt;li&gt;{dice} A bad roll ends your turn.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Your turn total counts toward the target only once you hold. On the scoreboard, your score is a solid bar and your turn total is striped.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Una carrera hasta la meta&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;En tu turno, pulsa &lt;b&gt;Tirar&lt;/b&gt; (o el dado, o la tecla T).&lt;/li&gt;&lt;li&gt;Una buena tirada se suma a tu &lt;b&gt;total del turno&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Ahora elige. Vuelve a &lt;b&gt;Tirar&lt;/b&gt; para sumar más, o pulsa &lt;b&gt;Guardar&lt;/b&gt; (o la tecla G).&lt;/li&gt;&lt;li&gt;Guardar suma el total del turno a tu &lt;b&gt;puntuación&lt;/b&gt; y termina tu turno.&lt;/li&gt;&lt;li&gt;{dice} Una tirada que pierde termina tu turno.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Solo se gana con la puntuación, así que acuérdate de guardar cuando tengas bastante. En tu barra, la puntuación es lisa y el total del turno tiene rayas.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>The better choice</source>
        <translation>La mejor opción</translation>
    </message>
    <message>
        <source>Face {face}</source>
        <translation>Cara {face}</translation>
    </message>
    <message>
        <source>The die shows {face} (key {face})</source>
        <translation>El dado marca {face} (tecla {face})</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Descartar</translation>
    </message>
</context>
<context>
    <name>ChallengeActions</name>
    <message>
        <source>Challenges</source>
        <comment>a narrow button that leads on to the next challenge</comment>
        <translation>Retos</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>Ret&amp;os</translation>
    </message>
    <message>
        <source>Playing against {rivals}.</source>
        <translation>Juegas contra {rivals}.</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The Sprint</source>
        <translation>El esprint</translation>
    </message>
    <message>
        <source>When the target is this low, try to reach it in one turn.</source>
        <translation>Con una meta tan baja, intenta alcanzarla en un solo turno.</translation>
    </message>
    <message>
        <source>Two Bad Faces</source>
        <translation>Dos caras malas</translation>
    </message>
    <message>
        <source>When both a 1 and a 2 lose the turn, the risk doubles, so hold much sooner.</source>
        <translation>Si el 1 y el 2 hacen perder el turno, el riesgo se duplica, así que guarda mucho antes.</translation>
    </message>
    <message>
        <source>A Big Lead</source>
        <translation>Una gran ventaja</translation>
    </message>
    <message>
        <source>When you are far ahead, play safe and hold early.</source>
        <translation>Si vas muy por delante, no arriesgues y guarda pronto.</translation>
    </message>
    <message>
        <source>The Comeback</source>
        <translation>La remontada</translation>
    </message>
    <message>
        <source>When you are far behind, keep rolling: you need a big turn total to catch up.</source>
        <translation>Si vas muy por detrás, sigue tirando: necesitas un gran total del turno para remontar.</translation>
    </message>
    <message>
        <source>The Bad Six</source>
        <translation>El seis malo</translation>
    </message>
    <message>
        <source>When a 6 loses instead of a 1, your good rolls score less, so hold a little sooner.</source>
        <translation>Si pierde el 6 en vez del 1, las buenas tiradas dan menos, así que guarda un poco antes.</translation>
    </message>
    <message>
        <source>A Last Turn Each</source>
        <translation>Un último turno para todos</translation>
    </message>
    <message>
        <source>If your rival could catch you in their last turn, keep rolling past the target.</source>
        <translation>Si tu rival puede alcanzarte en su último turno, sigue tirando más allá de la meta.</translation>
    </message>
    <message>
        <source>Unlucky Seven</source>
        <translation>El siete de la mala suerte</translation>
    </message>
    <message>
        <source>Two dice score more than one, and only one roll in six is a 7, so roll for longer.</source>
        <translation>Dos dados dan más que uno, y solo una tirada de cada seis es un 7, así que tira más veces.</translation>
    </message>
    <message>
        <source>A Coin Toss</source>
        <translation>Cara o cruz</translation>
    </message>
    <message>
        <source>Half of all rolls lose, so take a few points and hold.</source>
        <translation>La mitad de las tiradas pierde, así que suma unos puntos y guarda.</translation>
    </message>
    <message>
        <source>Rare Trouble</source>
        <translation>Poco peligro</translation>
    </message>
    <message>
        <source>Only one roll in twelve loses, so your turns can be very long.</source>
        <translation>Solo pierde una tirada de cada doce, así que tus turnos pueden ser muy largos.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>Calderilla</translation>
    </message>
    <message>
        <source>When a 5 or a 6 loses the turn, you lose often and score little, so hold early.</source>
        <translation>Si el 5 y el 6 hacen perder el turno, pierdes a menudo y sumas poco, así que guarda pronto.</translation>
    </message>
    <message>
        <source>Rich Doubles</source>
        <translation>Dobles de oro</translation>
    </message>
    <message>
        <source>Doubles score twice as many points here, so it pays to roll for longer.</source>
        <translation>Aquí los dobles dan el doble de puntos, así que compensa tirar más veces.</translation>
    </message>
    <message>
        <source>Double Danger</source>
        <translation>Doble peligro</translation>
    </message>
    <message>
        <source>A 1 or a 2 on either die loses the turn, so one good roll is often enough.</source>
        <translation>Un 1 o un 2 en cualquier dado hace perder el turno, así que una buena tirada suele bastar.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Hielo fino</translation>
    </message>
    <message>
        <source>When the dice are risky and you are ahead, hold even sooner than usual.</source>
        <translation>Si los dados son arriesgados y vas por delante, guarda aún antes de lo normal.</translation>
    </message>
    <message>
        <source>The Long Chase</source>
        <translation>La larga persecución</translation>
    </message>
    <message>
        <source>When you are behind, take more risks than when the scores are equal.</source>
        <translation>Si vas por detrás, arriesga más que con empate.</translation>
    </message>
    <message>
        <source>Three at the Table</source>
        <translation>Tres en la mesa</translation>
    </message>
    <message>
        <source>Against two rivals, you must take more risks than against one.</source>
        <translation>Contra dos rivales debes arriesgar más que contra uno.</translation>
    </message>
    <message>
        <source>Everything at Stake</source>
        <translation>Todo en juego</translation>
    </message>
    <message>
        <source>Two 1s wipe out your whole score, so hold sooner when your score is high.</source>
        <translation>Un doble 1 borra toda tu puntuación, así que guarda antes cuando sea alta.</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>Sigue corriendo</translation>
    </message>
    <message>
        <source>These dice score so well that you should roll past 20 points, even when you are ahead.</source>
        <translation>Estos dados dan tanto que conviene pasar de 20 puntos, incluso con ventaja.</translation>
    </message>
    <message>
        <source>Set the Bar</source>
        <translation>Pon el listón</translation>
    </message>
    <message>
        <source>Your rival gets the last turn, so in a close game roll past the target.</source>
        <translation>Tu rival juega el último, así que en una partida reñida sigue tirando más allá de la meta.</translation>
    </message>
    <message>
        <source>A Free Ride</source>
        <translation>Viaje gratis</translation>
    </message>
    <message>
        <source>The first three rolls of a turn cannot lose. Use them, and then hold.</source>
        <translation>Las tres primeras tiradas del turno no pueden perder. Aprovéchalas y luego guarda.</translation>
    </message>
    <message>
        <source>A Flying Start</source>
        <translation>Salida lanzada</translation>
    </message>
    <message>
        <source>The first two rolls of a turn cannot lose, but that hardly changes when to hold.</source>
        <translation>Las dos primeras tiradas del turno no pueden perder, pero eso apenas cambia cuándo conviene guardar.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>With dice this risky, long turns are not worth it, even when you are behind.</source>
        <translation>Con dados tan arriesgados, los turnos largos no compensan ni yendo por detrás.</translation>
    </message>
    <message>
        <source>The Jackpot</source>
        <translation>El premio gordo</translation>
    </message>
    <message>
        <source>More than one roll in four loses, but doubles score so much that it pays to keep rolling.</source>
        <translation>Pierde más de una tirada de cada cuatro, pero los dobles dan tanto que compensa seguir.</translation>
    </message>
    <message>
        <source>Double or Nothing</source>
        <translation>Doble o nada</translation>
    </message>
    <message>
        <source>You are as likely to double your turn total as to lose it, so keep rolling.</source>
        <translation>Es tan probable duplicar tu total del turno como perderlo, así que sigue tirando.</translation>
    </message>
    <message>
        <source>Break the Bank</source>
        <translation>Haz saltar la banca</translation>
    </message>
    <message>
        <source>Keep rolling after your free rolls, because two matching dice double your turn total.</source>
        <translation>Sigue tirando tras las tiradas gratis, porque un doble duplica tu total del turno.</translation>
    </message>
    <message>
        <source>Challenge {number}: {title}</source>
        <translation>Reto {number}: {title}</translation>
    </message>
    <message>
        <source>Win crowns and stars in short games</source>
        <translation>Gana coronas y estrellas en partidas cortas</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>{name} has {stars} of {most} stars</source>
        <translation>{name} tiene {stars} de {most} estrellas</translation>
    </message>
    <message>
        <source>Choose another player</source>
        <translation>Elegir otro jugador</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>Aña&amp;dir un jugador…</translation>
    </message>
    <message>
        <source>&amp;Next Challenge</source>
        <translation>&amp;Siguiente reto</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>Ret&amp;os</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rival with {others}.</source>
        <translation>Empiezas con {score} puntos, y tu rival con {others}.</translation>
    </message>
    <message>
        <source>A win earns a crown. Good choices earn stars, if you play without advice or Undo.</source>
        <translation>Ganar da una corona. Decidir bien da estrellas, si juegas sin consejos ni Deshacer.</translation>
    </message>
    <message>
        <source>To open this challenge, earn a crown or two stars in the one before it.</source>
        <translation>Para abrir este reto, gana una corona o dos estrellas en el anterior.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rival has {others}.</source>
        <translation>Imagina que tienes {score} puntos y tu rival tiene {others}.</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rivals with {others}.</source>
        <translation>Empiezas con {score} puntos, y tus rivales con {others}.</translation>
    </message>
    <message>
        <source>Keep rolling until your turn total reaches {best}.</source>
        <translation>Sigue tirando hasta que tu total del turno llegue a {best}.</translation>
    </message>
    <message>
        <source>Hold as soon as your turn total reaches {best}.</source>
        <translation>Guarda en cuanto tu total del turno llegue a {best}.</translation>
    </message>
    <message>
        <source>Imagine that nobody has scored yet.</source>
        <translation>Imagina que nadie tiene puntos todavía.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rivals have {others}.</source>
        <translation>Imagina que tienes {score} puntos y tus rivales tienen {others}.</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>If you reach the target first, your rival gets one more turn.</source>
        <translation>Si llegas primero a la meta, tu rival tiene un turno más.</translation>
    </message>
    <message>
        <source>When one of you reaches the target, the other gets one more turn.</source>
        <translation>Cuando uno llega a la meta, el otro tiene un turno más.</translation>
    </message>
    <message>
        <source>Stars: {stars} of {most}.</source>
        <translation>Estrellas: {stars} de {most}.</translation>
    </message>
    <message>
        <source>You won the crown.</source>
        <translation>Has ganado la corona.</translation>
    </message>
    <message>
        <source>Crowns: {crowns}. Stars: {stars}.</source>
        <translation>Coronas: {crowns}. Estrellas: {stars}.</translation>
    </message>
    <message>
        <source>No stars this time. To earn some, make fewer mistakes.</source>
        <translation>Esta vez no hay estrellas. Para ganarlas, comete menos errores.</translation>
    </message>
    <message>
        <source>One star. To earn more, make fewer mistakes.</source>
        <translation>Una estrella. Para ganar más, comete menos errores.</translation>
    </message>
    <message>
        <source>Two stars! To earn all three, make fewer mistakes.</source>
        <translation>¡Dos estrellas! Para ganar las tres, comete menos errores.</translation>
    </message>
    <message>
        <source>Three stars for excellent choices!</source>
        <translation>¡Tres estrellas por decisiones excelentes!</translation>
    </message>
    <message>
        <source>The target is {target}.</source>
        <translation>La meta es {target}.</translation>
    </message>
    <message>
        <source>To earn a crown and stars, play this challenge again from the start.</source>
        <translation>Juégalo desde el principio para ganar corona y estrellas.</translation>
    </message>
    <message>
        <source>You made too few choices in this game to earn stars. Try again!</source>
        <translation>Esta partida tuvo muy pocas decisiones para ganar estrellas. ¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>Counting your stars…</source>
        <translation>Contando tus estrellas…</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Oopsie!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Where did my points go?</source>
        <translation>¿Y mis puntos?</translation>
    </message>
    <message>
        <source>My propeller stopped!</source>
        <translation>¡Se me paró la hélice!</translation>
    </message>
    <message>
        <source>Bye-bye, points!</source>
        <translation>¡Adiós, puntos!</translation>
    </message>
    <message>
        <source>Wheee! Look at that!</source>
        <translation>¡Yupi! ¡Mira eso!</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>¿Eso lo hice yo?</translation>
    </message>
    <message>
        <source>So many points!</source>
        <translation>¡Cuántos puntos!</translation>
    </message>
    <message>
        <source>I’m all dizzy!</source>
        <translation>¡Todo me da vueltas!</translation>
    </message>
    <message>
        <source>I won? Thanks for playing!</source>
        <translation>¿Gané? ¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>¡Qué divertido! ¿Otra?</translation>
    </message>
    <message>
        <source>The dice liked me today!</source>
        <translation>¡Hoy les caí bien a los dados!</translation>
    </message>
    <message>
        <source>Wow, you’re good!</source>
        <translation>¡Qué bien juegas!</translation>
    </message>
    <message>
        <source>Hooray for you!</source>
        <translation>¡Hurra por ti!</translation>
    </message>
    <message>
        <source>I want to play like you!</source>
        <translation>¡Quiero jugar como tú!</translation>
    </message>
    <message>
        <source>Well, that happens.</source>
        <translation>Bueno, cosas que pasan.</translation>
    </message>
    <message>
        <source>Back to work.</source>
        <translation>De vuelta al trabajo.</translation>
    </message>
    <message>
        <source>A screw came loose.</source>
        <translation>Se aflojó un tornillo.</translation>
    </message>
    <message>
        <source>Good thing I wear a helmet.</source>
        <translation>Menos mal que llevo casco.</translation>
    </message>
    <message>
        <source>A solid day’s work.</source>
        <translation>Una buena jornada.</translation>
    </message>
    <message>
        <source>Brick by brick.</source>
        <translation>Ladrillo a ladrillo.</translation>
    </message>
    <message>
        <source>That’s built to last.</source>
        <translation>Esto no se cae.</translation>
    </message>
    <message>
        <source>Time for a cup of oil.</source>
        <translation>Hora de una taza de aceite.</translation>
    </message>
    <message>
        <source>Job done. Good game!</source>
        <translation>Obra terminada. ¡Buena partida!</translation>
    </message>
    <message>
        <source>You kept me busy.</source>
        <translation>Me has dado trabajo.</translation>
    </message>
    <message>
        <source>Same time tomorrow?</source>
        <translation>¿Mañana a la misma hora?</translation>
    </message>
    <message>
        <source>Fine work, friend.</source>
        <translation>Buen trabajo, colega.</translation>
    </message>
    <message>
        <source>I take my helmet off to you.</source>
        <translation>Me quito el casco.</translation>
    </message>
    <message>
        <source>Well built, that win.</source>
        <translation>Una victoria bien construida.</translation>
    </message>
    <message>
        <source>Screeech!</source>
        <translation>¡Qué frenazo!</translation>
    </message>
    <message>
        <source>Flat tyre!</source>
        <translation>¡Pinchazo!</translation>
    </message>
    <message>
        <source>Took that bend too fast!</source>
        <translation>¡Me salí en la curva!</translation>
    </message>
    <message>
        <source>Into the hay bales!</source>
        <translation>¡Directo al pajar!</translation>
    </message>
    <message>
        <source>Zoom!</source>
        <translation>¡Fiuuu!</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <translation>¡A toda máquina!</translation>
    </message>
    <message>
        <source>Feel that breeze!</source>
        <translation>¡Qué brisa!</translation>
    </message>
    <message>
        <source>My ears are flapping!</source>
        <translation>¡Se me vuelan las orejas!</translation>
    </message>
    <message>
        <source>What a race! Another lap?</source>
        <translation>¡Qué carrera! ¿Otra vuelta?</translation>
    </message>
    <message>
        <source>Phew, you made me sweat!</source>
        <translation>¡Uf, me hiciste sudar!</translation>
    </message>
    <message>
        <source>Great race, thank you!</source>
        <translation>¡Gran carrera, gracias!</translation>
    </message>
    <message>
        <source>You flew past me!</source>
        <translation>¡Me pasaste volando!</translation>
    </message>
    <message>
        <source>What a finish! Well done!</source>
        <translation>¡Qué final! ¡Bravo!</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>¡La copa es tuya!</translation>
    </message>
    <message>
        <source>Even wizards drop things.</source>
        <translation>Hasta a los magos les pasa.</translation>
    </message>
    <message>
        <source>The dice have spoken.</source>
        <translation>Los dados han hablado.</translation>
    </message>
    <message>
        <source>Poof! All gone.</source>
        <translation>¡Puf! Se esfumó.</translation>
    </message>
    <message>
        <source>No spell helps with that.</source>
        <translation>Para esto no hay hechizo.</translation>
    </message>
    <message>
        <source>Abracadabra!</source>
        <translation>¡Tachán!</translation>
    </message>
    <message>
        <source>The stars are kind.</source>
        <translation>Las estrellas me sonríen.</translation>
    </message>
    <message>
        <source>A pinch of magic.</source>
        <translation>Una pizca de magia.</translation>
    </message>
    <message>
        <source>My beard is tingling.</source>
        <translation>Me cosquillea la barba.</translation>
    </message>
    <message>
        <source>A pleasure to play you.</source>
        <translation>Un placer jugar contigo.</translation>
    </message>
    <message>
        <source>The dice smiled on me.</source>
        <translation>Los dados me sonrieron.</translation>
    </message>
    <message>
        <source>Do visit me again.</source>
        <translation>Vuelve a visitarme.</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>Me inclino ante ti.</translation>
    </message>
    <message>
        <source>A tale for my great book!</source>
        <translation>¡Esto va a mi gran libro!</translation>
    </message>
    <message>
        <source>Splendid! Truly splendid!</source>
        <translation>¡Espléndido! ¡De verdad!</translation>
    </message>
</context>
<context>
    <name>ClassBoard</name>
    <message>
        <source>{name}, standing, score {score}</source>
        <translation>{name}, de pie, puntuación {score}</translation>
    </message>
    <message>
        <source>Pupils. Press Space to make the selected pupil sit down.</source>
        <translation>Alumnos. Pulsa Espacio para sentar a uno.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>{name}, sitting, score {score}</source>
        <translation>{name}, en su silla, puntuación {score}</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>Guardar el resultado…</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
</context>
<context>
    <name>ClassName</name>
    <message>
        <source>There is already a class called “{name}”. Type another name. To add pupils to that class instead, choose it in the Classroom and press Edit.</source>
        <translation>Ya hay una clase llamada «{name}». Escribe otro nombre. Si quieres añadir estudiantes a esa clase, elígela en el Aula y pulsa «Editar».</translation>
    </message>
</context>
<context>
    <name>ClassPresenter</name>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>{name} is already sitting. Use Stand Up if that is wrong.</source>
        <translation>{name} ya se ha sentado. Si es un error, usa Levantar.</translation>
    </message>
    <message>
        <source>Nobody can sit down yet, because the next roll has no risk.</source>
        <translation>Nadie se sienta todavía, porque la próxima tirada no puede perder.</translation>
    </message>
    <message>
        <source>It is too late for {name} to sit, because the next roll has begun.</source>
        <translation>{name} ya no puede sentarse, porque la siguiente tirada ya ha empezado.</translation>
    </message>
    <message>
        <source>{name} has a phone. To make them sit down anyway, click their name.</source>
        <translation>{name} tiene un teléfono. Para que se siente de todos modos, haz clic en su nombre.</translation>
    </message>
</context>
<context>
    <name>ClassResult</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Keep These Totals</source>
        <translation>Conservar estos totales</translation>
    </message>
    <message>
        <source>Type the pupils’ totals first.</source>
        <translation>Escribe primero los totales de los alumnos.</translation>
    </message>
    <message>
        <source>Nobody could score {totals} with these rolls. Ask the pupils to check their adding up.</source>
        <translation>Con estas tiradas nadie puede sumar {totals}. Pide a los alumnos que revisen la cuenta.</translation>
    </message>
    <message>
        <source>Type the pupils’ totals, such as 35 0 52, and press Enter</source>
        <translation>Escribe los totales, por ejemplo 35 0 52, y pulsa Intro</translation>
    </message>
    <message>
        <source>“{word}” is not a number.</source>
        <translation>«{word}» no es un número.</translation>
    </message>
    <message>
        <source>You can enter up to {most} totals.</source>
        <translation>Puedes escribir hasta {most} totales.</translation>
    </message>
</context>
<context>
    <name>ClassResultText</name>
    <message>
        <source>The median score is {median}, and the mean is {mean}.</source>
        <translation>La mediana es {median}, y la media es {mean}.</translation>
    </message>
    <message>
        <source>On these rolls, “hold at {enough}” would have scored {score}.</source>
        <translation>Con estas tiradas, «guardar con {enough}» habría dado {score}.</translation>
    </message>
    <message>
        <source>What was the best possible score on these rolls?</source>
        <translation>¿Cuál era la mejor puntuación posible con estas tiradas?</translation>
    </message>
    <message numerus="yes">
        <source>Pig cannot tell what “hold at {enough}” would have scored, because the class stopped rolling before the total reached {enough} in round(s) {rounds}.</source>
        <translation>
            <numerusform>Pig no puede saber cuánto habría dado «guardar con {enough}», porque la clase dejó de tirar antes de llegar a {enough} en la ronda {rounds}.</numerusform>
            <numerusform>Pig no puede saber cuánto habría dado «guardar con {enough}», porque la clase dejó de tirar antes de llegar a {enough} en las rondas {rounds}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Median: {score}</source>
        <translation>Mediana: {score}</translation>
    </message>
    <message>
        <source>How are the scores spread?</source>
        <translation>¿Cómo se reparten las puntuaciones?</translation>
    </message>
    <message>
        <source>What is the middle score?</source>
        <translation>¿Cuál es la puntuación central?</translation>
    </message>
    <message>
        <source>What would “hold at {enough}” have scored?</source>
        <translation>¿Cuánto habría dado «guardar con {enough}»?</translation>
    </message>
    <message>
        <source>Hold at {total}: {score}</source>
        <translation>Guardar con {total}: {score}</translation>
    </message>
    <message>
        <source>The best possible score was {score}.</source>
        <translation>La mejor puntuación posible era {score}.</translation>
    </message>
    <message>
        <source>Best possible: {score}</source>
        <translation>Lo mejor posible: {score}</translation>
    </message>
</context>
<context>
    <name>ClassSetup</name>
    <message>
        <source>No names are ticked, so the pupils keep their scores on paper.</source>
        <translation>No hay nombres marcados, así que cada estudiante anota sus puntos en papel.</translation>
    </message>
    <message>
        <source>Us&amp;e real dice</source>
        <translation>Usar dados r&amp;eales</translation>
    </message>
    <message>
        <source>Keep s&amp;cores on paper</source>
        <translation>Anotar los &amp;puntos en papel</translation>
    </message>
    <message>
        <source>Save Score Sheet…</source>
        <translation>Guardar hoja de puntos…</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>Empe&amp;zar</translation>
    </message>
    <message>
        <source>&amp;Rounds:</source>
        <translation>R&amp;ondas:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Dados:</translation>
    </message>
    <message>
        <source>This class has an unfinished game ({when}).</source>
        <translation>Esta clase tiene una partida sin terminar ({when}).</translation>
    </message>
    <message>
        <source>Choose the class that is playing, or keep scores on paper.</source>
        <translation>Elige la clase que juega, o anota los puntos en papel.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) are ticked, but only {most} can play.</source>
        <translation>
            <numerusform>Hay %n alumno marcado, pero solo pueden jugar {most}.</numerusform>
            <numerusform>Hay %n alumnos marcados, pero solo pueden jugar {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils keep their own scores, and you type the totals at the end.</source>
        <translation>Los alumnos anotan sus puntos, y tú escribes los totales al final.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s). Untick anybody who is absent.</source>
        <translation>
            <numerusform>%n alumno. Desmarca a quien falte.</numerusform>
            <numerusform>%n alumnos. Desmarca a quien falte.</numerusform>
        </translation>
    </message>
    <message>
        <source>To play with your pupils’ names, press New Class. Without names, the pupils keep their scores on paper.</source>
        <translation>Para jugar con los nombres de tus estudiantes, pulsa «Nueva clase». Sin nombres, cada estudiante anota sus puntos en papel.</translation>
    </message>
    <message>
        <source>Continue Game</source>
        <translation>Continuar la partida</translation>
    </message>
</context>
<context>
    <name>ClassText</name>
    <message>
        <source>Stand up to play. To keep your points, sit down before a {bust} is rolled.</source>
        <translation>Juega de pie. Para puntuar, siéntate antes de que salga un {bust}.</translation>
    </message>
    <message>
        <source>Everybody is sitting. Will the round reach {total}?</source>
        <translation>Todos están sentados. ¿Llegará la ronda a {total}?</translation>
    </message>
    <message>
        <source>Waiting for {enough} would have scored {total} in that round.</source>
        <translation>Esperar a {enough} habría dado {total} en esa ronda.</translation>
    </message>
    <message>
        <source>Everybody Sits</source>
        <translation>Todos se sientan</translation>
    </message>
    <message numerus="yes">
        <source>%n standing</source>
        <translation>
            <numerusform>%n de pie</numerusform>
            <numerusform>%n de pie</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down: {names}.</source>
        <translation>Se sientan: {names}.</translation>
    </message>
    <message>
        <source>Everybody sat down. The round reached {total}.</source>
        <translation>Todos se han sentado. La ronda llegó a {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Pupils who are still standing lose the round total of {total}.</source>
        <translation>¡Un {bust}! Quienes siguen de pie pierden el total de la ronda: {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Pupils who are still standing lose their whole score.</source>
        <translation>¡Doble {bust}! Quienes seguían de pie pierden toda su puntuación.</translation>
    </message>
    <message>
        <source>Everybody stand up!</source>
        <translation>¡Todos de pie!</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) share the win!</source>
        <translation>
            <numerusform>¡Gana %n estudiante!</numerusform>
            <numerusform>¡%n estudiantes comparten la victoria!</numerusform>
        </translation>
    </message>
    <message>
        <source>Stand up to play. To keep your points, sit down before a bad roll comes.</source>
        <translation>Juega de pie. Para puntuar, siéntate antes de una mala tirada.</translation>
    </message>
    <message>
        <source>Two {bust}s wipe out your score.</source>
        <translation>Con doble {bust} lo pierdes todo.</translation>
    </message>
    <message>
        <source>Sitting down paid off! Waiting for {enough} would have cost your whole score.</source>
        <translation>¡Sentarse valió la pena! Esperar a {enough} habría costado toda la puntuación.</translation>
    </message>
    <message numerus="yes">
        <source>A {bust} was rolled, so %n pupil(s) lost the round total of {total}.</source>
        <translation>
            <numerusform>Salió un {bust}, así que %n alumno perdió el total de la ronda: {total}.</numerusform>
            <numerusform>Salió un {bust}, así que %n alumnos perdieron el total de la ronda: {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n point(s)</source>
        <comment>after the winners</comment>
        <translation>
            <numerusform>con %n punto</numerusform>
            <numerusform>con %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down paid off! A bad roll came before the total reached {enough}.</source>
        <translation>¡Sentarse valió la pena! Esperar a {enough} no habría dado ningún punto.</translation>
    </message>
    <message>
        <source>Rolling until we reach {total}</source>
        <translation>Seguimos hasta {total}</translation>
    </message>
</context>
<context>
    <name>ClassTools</name>
    <message>
        <source>Pupils who are standing keep the round total, and the game ends.</source>
        <translation>Los alumnos que están de pie se quedan con el total de la ronda, y la partida termina.</translation>
    </message>
    <message>
        <source>Keep rolling to see what waiting for {enough} would score. No pupil’s score changes.</source>
        <translation>Sigue tirando para ver cuánto daría esperar a {enough}. Ninguna puntuación cambia.</translation>
    </message>
    <message>
        <source>When a pupil sits down, click their name.</source>
        <translation>Haz clic en el nombre de quien se siente.</translation>
    </message>
    <message>
        <source>Hide the total</source>
        <translation>Ocultar el total</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Change when a pupil sat down in a round that has ended</source>
        <translation>Cambiar cuándo se sentó alguien en una ronda ya terminada</translation>
    </message>
    <message>
        <source>Add Pupil…</source>
        <translation>Añadir alumno…</translation>
    </message>
    <message>
        <source>Finish Now…</source>
        <translation>Terminar…</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>¿Terminar ya la partida?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Add Pupil</source>
        <translation>Añadir estudiante</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>These pupils with phones are standing again: {names}</source>
        <translation>Estos alumnos con móvil vuelven a estar de pie: {names}</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classr&amp;oom</source>
        <translation>A&amp;ula</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Play and explore with a class</source>
        <translation>Juega y explora con una clase</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Change this class and its pupils</source>
        <translation>Cambiar esta clase y sus alumnos</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Nueva clase…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>Save Worksheet {lesson}…</source>
        <translation>Guardar ficha {lesson}…</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>T</source>
        <comment>the key for Hint</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Hin&amp;t</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Win Chances</source>
        <translation>&amp;Probabilidades de ganar</translation>
    </message>
    <message>
        <source>&amp;Review: Was It Luck?</source>
        <translation>&amp;Repaso: ¿fue suerte?</translation>
    </message>
    <message>
        <source>Strategy &amp;Map</source>
        <translation>&amp;Mapa de estrategia</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>¿Fue suerte?</translation>
    </message>
    <message>
        <source>Was It &amp;Luck?</source>
        <translation>¿&amp;Fue suerte?</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Correct a Round</source>
        <translation>Corregir una ronda</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Corregir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Pupil:</source>
        <translation>&amp;Alumno:</translation>
    </message>
    <message>
        <source>&amp;Round:</source>
        <translation>&amp;Ronda:</translation>
    </message>
    <message>
        <source>&amp;Sat down:</source>
        <translation>&amp;Se sentó:</translation>
    </message>
    <message>
        <source>After roll {number} (round total {total})</source>
        <translation>Tras la tirada {number} (total de la ronda: {total})</translation>
    </message>
    <message>
        <source>This pupil joined after that round.</source>
        <translation>Este alumno se unió después de esa ronda.</translation>
    </message>
    <message>
        <source>Too late: no points</source>
        <translation>Demasiado tarde: sin puntos</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Sorry, something went wrong in Pig.</source>
        <translation>Lo sentimos, algo ha fallado en Pig.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>The chance of a bad roll is {losing} in {all}, or {chance}.</source>
        <translation>La probabilidad de una mala tirada es de {losing} entre {all}, o {chance}.</translation>
    </message>
    <message>
        <source>Once your turn total reaches {total}, another roll is not worth the risk.</source>
        <translation>Tirar deja de compensar con un total del turno de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>A game takes about %n minute(s).</source>
        <translation>
            <numerusform>Una partida dura cerca de %n minuto.</numerusform>
            <numerusform>Una partida dura unos %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody plays perfectly, whoever goes first wins {chance} of games. With equal chances, it would be {fair}.</source>
        <translation>Si todos juegan a la perfección, quien empieza gana el {chance} de las partidas. Lo justo sería el {fair}.</translation>
    </message>
    <message>
        <source>A {faces} loses the round total.</source>
        <translation>Un {faces} hace perder el total de la ronda.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses the round total.</source>
        <translation>Un {faces} en un solo dado hace perder el total de la ronda.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses the round total.</source>
        <translation>Una suma de {bust_total} hace perder el total de la ronda.</translation>
    </message>
    <message>
        <source>A double doubles the round total.</source>
        <translation>Un doble duplica el total de la ronda.</translation>
    </message>
    <message>
        <source>Any other double doubles the round total.</source>
        <translation>Cualquier otro doble duplica el total de la ronda.</translation>
    </message>
    <message>
        <source>Say the total so far is {before} and you roll {roll}. That makes {total}. Hold, and the {total} points are yours. Roll again, and you may get more. But if you roll {bad}, you lose all {total}!</source>
        <translation>Imagina que llevas {before} y sacas {roll}. Son {total}. Guarda, y los {total} puntos son tuyos. Tira otra vez, y quizá sumes más. ¡Pero un {bad} se los lleva todos!</translation>
    </message>
    <message>
        <source>One more roll always gains points on average.</source>
        <translation>De media, otra tirada siempre suma puntos.</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} o {last}</translation>
    </message>
    <message>
        <source>bad {faces}</source>
        <translation>malo: {faces}</translation>
    </message>
    <message>
        <source>bad sum {bust_total}</source>
        <translation>suma mala {bust_total}</translation>
    </message>
    <message>
        <source>a bad double wipes out your score</source>
        <translation>el doble malo lo pierde todo</translation>
    </message>
    <message>
        <source>bad double {bad_double}</source>
        <translation>doble malo {bad_double}</translation>
    </message>
    <message>
        <source>doubles count twice</source>
        <translation>dobles por dos</translation>
    </message>
    <message>
        <source>doubles double the total</source>
        <translation>los dobles duplican</translation>
    </message>
    <message>
        <source>free rolls: {free_rolls}</source>
        <translation>{free_rolls} gratis</translation>
    </message>
    <message>
        <source>a free roll scores {free_bust} instead of losing</source>
        <translation>una tirada gratis da {free_bust} en vez de perder</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>Tiradas gratis restantes: {count}</translation>
    </message>
    <message>
        <source>The free rolls are used up.</source>
        <translation>Ya no quedan tiradas gratis.</translation>
    </message>
</context>
<context>
    <name>DiceEditor</name>
    <message>
        <source>Rules of the Dice</source>
        <translation>Reglas de los dados</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Nada especial</translation>
    </message>
    <message>
        <source>Loses your whole score</source>
        <translation>Pierde toda la puntuación</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>Da puntos</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Count twice</source>
        <translation>Valen el doble</translation>
    </message>
    <message>
        <source>Double the turn total</source>
        <translation>Duplican el total del turno</translation>
    </message>
    <message>
        <source>Scores the number rolled</source>
        <translation>Vale lo que salga</translation>
    </message>
    <message>
        <source>Name these rules to save them</source>
        <translation>Ponles nombre para conservarlas</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Dados:</translation>
    </message>
    <message>
        <source>Bad &amp;sum:</source>
        <translation>&amp;Suma mala:</translation>
    </message>
    <message>
        <source>Bad double:</source>
        <translation>Doble malo:</translation>
    </message>
    <message>
        <source>&amp;Other doubles:</source>
        <translation>&amp;Otros dobles:</translation>
    </message>
    <message>
        <source>&amp;Free rolls:</source>
        <translation>Tiradas &amp;gratis:</translation>
    </message>
    <message>
        <source>&amp;Bad number on a free roll:</source>
        <translation>&amp;Fallo en una tirada gratis:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Use These Rules</source>
        <translation>&amp;Usar estas reglas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no bad sum</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Scores {points}</source>
        <translation>Vale {points}</translation>
    </message>
    <message>
        <source>Click a die to make that number a bad roll. Click it again to make it safe.</source>
        <translation>Haz clic en un dado para que ese número sea una mala tirada. Con otro clic vuelve a ser seguro.</translation>
    </message>
    <message>
        <source>The target will be lowered to {target}, because the game would take too long with these dice.</source>
        <translation>La meta bajará a {target}, porque con estos dados la partida duraría demasiado.</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Are the Dice Fair?</source>
        <translation>¿Son justos los dados?</translation>
    </message>
    <message>
        <source>Chart of the faces rolled</source>
        <translation>Gráfico de las caras que han salido</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>Nadie ha tirado todavía.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Proporción de tiradas</translation>
    </message>
    <message>
        <source>Normal range for fair dice</source>
        <translation>Margen normal con dados justos</translation>
    </message>
    <message>
        <source>{source}: {verdict}</source>
        <translation>{source}: {verdict}</translation>
    </message>
    <message>
        <source>1 in 6</source>
        <translation>1 de 6</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice: {faces}</source>
        <translation>Dados: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>Dados: aún sin tirar</translation>
    </message>
</context>
<context>
    <name>DotPlot</name>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Dot plot of the scores</source>
        <translation>Diagrama de puntos de las puntuaciones</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
</context>
<context>
    <name>EntriesView</name>
    <message>
        <source>Added at the end, with no matching pupil: {names}. To give a number to a pupil, correct the name.</source>
        <translation>Añadidos al final, sin coincidir con nadie de la clase: {names}. Corrige el nombre para asignar el número a alguien.</translation>
    </message>
    <message>
        <source>Each pupil chooses a number to hold at. For example, 15 means rolling until you have 15 points or more.

Type each number and press Enter, or open a file of answers from a form. Use the empty row at the end to add a name or a team.</source>
        <translation>Cada uno elige un número. Con 15, sigues tirando hasta tener 15 puntos o más, y entonces paras.

Escribe cada número y pulsa Intro, o abre las respuestas de un formulario. Usa la fila vacía del final para añadir un nombre o un equipo.</translation>
    </message>
    <message>
        <source>Fill in either “Hold at” or “Rolls”. A 4 under “Rolls” means stopping after 4 rolls.

An 8 under “Catch up” raises “Hold at” by 1 for every 8 points that you are behind, and lowers it when you are ahead. A 71 under “Race from” means rolling for the win once either player has 71.</source>
        <translation>Rellena «Guardar con» o «Tiradas». Con «Tiradas» 4, paras tras 4 tiradas.

Con «Remontar» 8, tu número sube 1 por cada 8 puntos de desventaja, y baja si vas por delante. Con «Carrera desde» 71, vas a por la victoria en cuanto alguien tiene 71.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>More &amp;kinds of strategy</source>
        <translation>Más tipos de estrate&amp;gia</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Add Entries</source>
        <translation>Añadir entradas</translation>
    </message>
    <message>
        <source>Remove all the entries?</source>
        <translation>¿Quitar todos los participantes?</translation>
    </message>
    <message>
        <source>Undo brings them back, until you choose another class or leave the page.</source>
        <translation>Deshacer los recupera, hasta que elijas otra clase o salgas de la página.</translation>
    </message>
    <message>
        <source>Type a number beside at least one name first.</source>
        <translation>Primero escribe un número junto a un nombre, como mínimo.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Clear…</source>
        <translation>Va&amp;ciar…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Numbers entered: {count}.</source>
        <translation>Números hasta ahora: {count}.</translation>
    </message>
    <message>
        <source>Pupils without a number: {count}.</source>
        <translation>Alumnos sin número: {count}.</translation>
    </message>
</context>
<context>
    <name>ExampleTurn</name>
    <message>
        <source>The computer sees only the scores and the turn total, as you do. It rolls the same dice as you, and cannot predict or change a roll. To check, choose Players in the Game menu and press “Are the Dice Fair?”</source>
        <translation>La máquina solo ve las puntuaciones y el total del turno, igual que tú. Tira los mismos dados que tú y no puede prever ni cambiar una tirada. Para comprobarlo, elige Jugadores en el menú Juego y pulsa «¿Son justos los dados?»</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and press “Change…” to make up your own rules for the dice.</source>
        <translation>En Nueva partida, abre «Más opciones» y pulsa «Cambiar…» para inventar tus propias reglas de los dados.</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and tick “Real dice”. Roll your own dice, for the computer too, and enter each number with the keys 1 to 6 or the buttons. If you enter a wrong number, use Undo.</source>
        <translation>En Nueva partida, abre «Más opciones» y marca «Dados de verdad». Tira tus propios dados, también por la máquina, y anota cada número con las teclas del 1 al 6 o con los botones. Si te equivocas, usa Deshacer.</translation>
    </message>
    <message>
        <source>The computer cannot cheat</source>
        <translation>La máquina no puede hacer trampa</translation>
    </message>
    <message>
        <source>Playing the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Help on every turn</source>
        <translation>Ayuda en cada turno</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofeos</translation>
    </message>
    <message>
        <source>Press T on your turn to see when to hold, and why.</source>
        <translation>Pulsa A en tu turno para ver cuándo guardar, y por qué.</translation>
    </message>
    <message>
        <source>In New Game, press Edit beside your name. Choose “Hints” for advice before each choice, or “Coach” to be told when you make a mistake.</source>
        <translation>En Nueva partida, pulsa Editar junto a tu nombre. Las pistas te aconsejan antes de cada decisión, y el entrenador te avisa cuando cometes un error.</translation>
    </message>
    <message>
        <source>To see each player’s chance of winning, switch on Win Chances in the View menu.</source>
        <translation>Para ver qué opciones tiene cada jugador, activa «Probabilidades de ganar» en el menú Ver.</translation>
    </message>
    <message>
        <source>After a game, press “Was It Luck?” to see how much of the result came from the dice, and how much from your choices.</source>
        <translation>Después de una partida, pulsa «¿Fue suerte?» para ver cuánto se debió a los dados y cuánto a tus decisiones.</translation>
    </message>
    <message>
        <source>The Learn menu has 24 short games. A win earns a crown, and good choices earn up to three stars, even if you lose. You earn no stars if you use Undo, a hint, the strategy map or the review during the game.</source>
        <translation>En el menú Aprender hay 24 partidas cortas. Ganar da una corona, y decidir bien da hasta tres estrellas, aunque pierdas. No ganas estrellas si durante la partida usas Deshacer, una pista, el mapa de estrategia o el repaso.</translation>
    </message>
    <message>
        <source>Roll or hold? There are five new puzzles every day, in the Learn menu.</source>
        <translation>¿Tirar o guardar? Cada día hay cinco acertijos nuevos en el menú Aprender.</translation>
    </message>
    <message>
        <source>Your rank measures how well you choose between Roll and Hold, so it can rise even when you lose.</source>
        <translation>Tu rango mide lo bien que eliges entre Tirar y Guardar, así que puede subir aunque pierdas.</translation>
    </message>
    <message>
        <source>Your first win against each computer opponent earns a trophy. Challenges do not count, and nor do games with real dice or in which you had a head start.</source>
        <translation>Tu primera victoria contra cada rival de la máquina te da un trofeo. No cuentan los retos, ni las partidas con dados de verdad o en las que tuviste ventaja.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Para mejorar</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Tus propias reglas</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados de verdad</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Acabar la ronda</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message numerus="yes">
        <source>%n roll(s).</source>
        <translation>
            <numerusform>%n tirada.</numerusform>
            <numerusform>%n tiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados de verdad</translation>
    </message>
    <message>
        <source>Pig needs at least {fewest} rolls to judge the dice.</source>
        <translation>Pig necesita al menos {fewest} tiradas para juzgar los dados.</translation>
    </message>
    <message>
        <source>The dice look fair so far. More rolls will give a surer answer.</source>
        <translation>Por ahora los dados parecen justos. Con más tiradas la respuesta será más segura.</translation>
    </message>
    <message>
        <source>The dice look fair.</source>
        <translation>Los dados parecen justos.</translation>
    </message>
    <message>
        <source>The rolls are a little uneven, which also happens with fair dice.</source>
        <translation>Las tiradas son algo desiguales, lo que también ocurre con dados justos.</translation>
    </message>
    <message>
        <source>The rolls are unusually uneven. With fair dice, this happens less than 1 time in 100. It can still be chance, so look again after more games.</source>
        <translation>Unos dados justos salen tan desiguales menos de 1 vez de cada 100. Aún puede ser casualidad, así que vuelve a mirar tras más partidas.</translation>
    </message>
    <message>
        <source>The dice do not look fair. Fair dice give such uneven rolls less than 1 time in 10,000.</source>
        <translation>Los dados no parecen justos. Unos dados justos salen tan desiguales menos de 1 vez de cada 10 000.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>≈{number}%</source>
        <translation>≈{number}&#xa0;%</translation>
    </message>
    <message>
        <source>&lt;{number}%</source>
        <translation>&lt;{number}&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;{number}%</source>
        <translation>&gt;{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>“{file}” exists already.</source>
        <translation>«{file}» ya existe.</translation>
    </message>
    <message>
        <source>“{file}” could not be saved.</source>
        <translation>No se pudo guardar «{file}».</translation>
    </message>
</context>
<context>
    <name>FileFlow</name>
    <message>
        <source>Pig games</source>
        <translation>Partidas de Pig</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>No se pudo abrir «{file}».</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>{game} review</source>
        <translation>{game} repaso</translation>
    </message>
    <message>
        <source>{names} {date}</source>
        <translation>{names} {date}</translation>
    </message>
    <message>
        <source>{first} vs {second} {date}</source>
        <translation>{first} contra {second} {date}</translation>
    </message>
</context>
<context>
    <name>GameFlow</name>
    <message>
        <source>You can continue this game later from History.</source>
        <translation>Puedes retomarla desde el Historial.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>¿Dejar esta partida?</translation>
    </message>
    <message>
        <source>Leave this game unfinished?</source>
        <translation>¿Dejar esta partida sin terminar?</translation>
    </message>
    <message>
        <source>This game is not saved, and may be lost. To keep it, press Cancel and choose Save As in the Game menu.</source>
        <translation>Esta partida no está grabada y puede perderse. Para conservarla, cancela y elige «Guardar como» en el menú Juego.</translation>
    </message>
    <message>
        <source>Start Challenge</source>
        <translation>Empezar el reto</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>GuestNames</name>
    <message>
        <source>Rename {old} to {new}, or is {new} a different player?</source>
        <translation>¿Cambiar el nombre de {old} a {new}, o {new} es otra persona?</translation>
    </message>
    <message>
        <source>Renaming also changes the name in earlier games. Whichever you choose, the guest on the phone will play as {new}.</source>
        <translation>El nombre cambiará también en las partidas anteriores. En ambos casos, el teléfono juega como {new}.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Cambiar el &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Different Player</source>
        <translation>&amp;Otra persona</translation>
    </message>
</context>
<context>
    <name>GuestRows</name>
    <message>
        <source>{guest} wants to play as {name}.</source>
        <translation>{guest} quiere jugar como {name}.</translation>
    </message>
    <message>
        <source>{guest} wants to join as {name}.</source>
        <translation>{guest} pide unirse como {name}.</translation>
    </message>
    <message>
        <source>nobody has joined yet</source>
        <translation>nadie todavía</translation>
    </message>
    <message>
        <source>{guest} wants to play as {name}, who is already playing on another phone.</source>
        <translation>{guest} quiere jugar como {name}, que ya juega en otro teléfono.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Fuera de la mesa</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>Juega la máquina</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Espera tu respuesta</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message numerus="yes">
        <source>%n playing</source>
        <translation>
            <numerusform>%n jugando</numerusform>
            <numerusform>%n jugando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spectator(s)</source>
        <translation>
            <numerusform>%n espectador</numerusform>
            <numerusform>%n espectadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play again: {names}</source>
        <translation>Quieren jugar otra vez: {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) ready to play again</source>
        <translation>
            <numerusform>%n invitado quiere jugar otra vez</numerusform>
            <numerusform>%n invitados quieren jugar otra vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Invitado {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n away</source>
        <translation>
            <numerusform>%n ausente</numerusform>
            <numerusform>%n ausentes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (ausente)</translation>
    </message>
</context>
<context>
    <name>HandOver</name>
    <message>
        <source>My turn!</source>
        <translation>¡Yo!</translation>
    </message>
    <message>
        <source>Start {name}’s turn</source>
        <translation>Empezar el turno de {name}</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Was it luck?</source>
        <translation>¿Fue suerte?</translation>
    </message>
    <message>
        <source>All chances are estimates (≈)</source>
        <translation>Todas las probabilidades son estimadas (≈)</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>Los mayores errores</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation>
            <numerusform>¿Eliminar %n partida del historial?</numerusform>
            <numerusform>¿Eliminar %n partidas del historial?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted games no longer count in anyone’s records. This cannot be undone.</source>
        <translation>Las partidas eliminadas dejan de contar en los récords de todos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved yet, so they are missing from this list and from backups. To keep the current game, choose Save As in the Game menu.</source>
        <translation>Tus últimas jugadas aún no están guardadas, así que faltan en esta lista y en las copias de seguridad. Para conservar la partida actual, elige Guardar como en el menú Juego.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>A&amp;brir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Repa&amp;so</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Hacer copia…</translation>
    </message>
    <message numerus="yes">
        <source>{shown} of %n game(s)</source>
        <translation>
            <numerusform>{shown} de %n partida</numerusform>
            <numerusform>{shown} de %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Export the Listed Games</source>
        <translation>Exportar las partidas de la lista</translation>
    </message>
    <message>
        <source>Back Up the History</source>
        <translation>Copia de seguridad del historial</translation>
    </message>
    <message>
        <source>Search by player, game or date</source>
        <translation>Buscar por jugador, juego o fecha</translation>
    </message>
    <message>
        <source>Pig history</source>
        <translation>Historial de Pig</translation>
    </message>
    <message>
        <source>Pig saved a backup of your history as “{file}”.</source>
        <translation>Pig guardó una copia de seguridad de tu historial como «{file}».</translation>
    </message>
</context>
<context>
    <name>HistoryRows</name>
    <message>
        <source>{name}: {score}</source>
        <translation>{name}: {score}</translation>
    </message>
    <message>
        <source>{name} ({level}): {score}</source>
        <translation>{name} ({level}): {score}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganó</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>(damaged or deleted)</source>
        <translation>(dañada o eliminada)</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>Anotado en papel</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(sin terminar)</translation>
    </message>
    <message>
        <source>{name} has {wins}</source>
        <translation>{name} lleva {wins}</translation>
    </message>
    <message>
        <source>{match}: {scores}</source>
        <translation>{match}: {scores}</translation>
    </message>
    <message>
        <source>Head start: {starts}</source>
        <translation>Ventaja: {starts}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Choose the players and the rules</source>
        <translation>Elige jugadores y reglas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>Anotado en papel</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>{name}’s rank, based on choices: {rank}</source>
        <translation>Rango de {name}, según sus decisiones: {rank}</translation>
    </message>
    <message>
        <source>Working out the rank…</source>
        <translation>Calculando el rango…</translation>
    </message>
    <message>
        <source>{name} has reached {rank}!</source>
        <translation>¡{name} ha llegado a {rank}!</translation>
    </message>
    <message>
        <source>{name} wins a trophy for beating {characters} for the first time!</source>
        <translation>Un trofeo para {name}: ¡la primera victoria contra {characters}!</translation>
    </message>
    <message>
        <source>{name} wins trophies for beating {characters} for the first time!</source>
        <translation>Trofeos para {name}: ¡las primeras victorias contra {characters}!</translation>
    </message>
    <message>
        <source>No trophies yet. To win one, beat a computer player outside the challenges.</source>
        <translation>Aún no hay trofeos. Para ganar uno, vence a un rival del ordenador fuera de los retos.</translation>
    </message>
    <message>
        <source>Has beaten {characters}.</source>
        <translation>Ha vencido a {characters}.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source> </source>
        <comment>between two sentences</comment>
        <translation> </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>“{name}”</source>
        <comment>a name in a list</comment>
        <translation>«{name}»</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Join them into one name</source>
        <translation>Unirlas en un solo nombre</translation>
    </message>
    <message>
        <source>Each column is a list of pupils</source>
        <translation>Cada una es una lista</translation>
    </message>
    <message>
        <source>How to use the columns</source>
        <translation>Cómo usar las columnas</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>&amp;Nombres de:</translation>
    </message>
    <message>
        <source>Choose a Column</source>
        <translation>Elige una columna</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>{number}:</source>
        <translation>{number}:</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add from a List</source>
        <translation>Añadir desde una lista</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Use &amp;first names, with an initial where needed</source>
        <translation>Usar solo el nombre de &amp;pila, con una inicial si hace falta</translation>
    </message>
    <message>
        <source>If a pupil answered twice, keep only the &amp;latest answer</source>
        <translation>Si un nombre se repite, conservar solo la respuesta más &amp;reciente</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n</source>
        <comment>so many names</comment>
        <translation>
            <numerusform>&amp;Añadir %n</numerusform>
            <numerusform>&amp;Añadir %n</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) already in this class will not be added again.</source>
        <translation>
            <numerusform>%n nombre ya está en esta clase y no se añadirá otra vez.</numerusform>
            <numerusform>%n nombres ya están en esta clase y no se añadirán otra vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pig keeps only what is ticked. Double-click a name to edit it.</source>
        <translation>Pig solo guarda lo que está marcado. Haz doble clic en un nombre para editarlo.</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Clase:</translation>
    </message>
    <message>
        <source>Listed more than once: {names}.</source>
        <translation>Aparecen más de una vez: {names}.</translation>
    </message>
</context>
<context>
    <name>ListDoubts</name>
    <message>
        <source>Use as Shown</source>
        <translation>Usar así</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation>Quitar las notas</translation>
    </message>
    <message>
        <source>Keep as Written</source>
        <translation>Dejar así</translation>
    </message>
    <message>
        <source>Choose the column below.</source>
        <translation>Elige la columna abajo.</translation>
    </message>
    <message>
        <source>Check the table, or choose other columns below.</source>
        <translation>Revisa la tabla o elige otras columnas abajo.</translation>
    </message>
    <message>
        <source>To correct the row, double-click it in the table.</source>
        <translation>Haz doble clic en la tabla para corregirlo.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This cell may contain a note as well as a name.</source>
        <translation>Puede que este nombre incluya una nota.</translation>
    </message>
    <message>
        <source>This row is hidden in the spreadsheet.</source>
        <translation>Esta fila está oculta en la hoja de cálculo.</translation>
    </message>
    <message>
        <source>This row may not be a pupil.</source>
        <translation>Puede que esta fila no sea un alumno.</translation>
    </message>
    <message>
        <source>The class already has a pupil with this name.</source>
        <translation>En la clase ya hay alguien con este nombre.</translation>
    </message>
    <message>
        <source>This name appears again, with a later answer.</source>
        <translation>Hay una respuesta posterior con este nombre.</translation>
    </message>
    <message>
        <source>Name to import</source>
        <translation>Nombre que se importa</translation>
    </message>
</context>
<context>
    <name>ListSource</name>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listas y hojas de cálculo</translation>
    </message>
    <message>
        <source>Open a List</source>
        <translation>Abrir una lista</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>Europa occidental (Windows)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europa occidental (Mac)</translation>
    </message>
    <message>
        <source>Western European (DOS)</source>
        <translation>Europa occidental (DOS)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>If some letters look wrong, choose another encoding. Pig is using:</source>
        <translation>Si algunas letras se ven mal, elige otra codificación. Pig está usando:</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La lista</translation>
    </message>
    <message>
        <source>Paste or type the list here, or open a file.</source>
        <translation>Pega o escribe aquí la lista, o abre un archivo.</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>Abrir un arc&amp;hivo…</translation>
    </message>
    <message>
        <source>&amp;Type or Paste</source>
        <translation>&amp;Escribir o pegar</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
</context>
<context>
    <name>ListView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Space ticks or unticks a name, and F2 edits it.</source>
        <translation>Espacio marca o desmarca un nombre, y F2 lo edita.</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>You didn’t get to roll.</source>
        <translation>No llegaste a tirar.</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>Tuviste muy mala suerte.</translation>
    </message>
    <message>
        <source>You were a bit unlucky.</source>
        <translation>Tuviste algo de mala suerte.</translation>
    </message>
    <message>
        <source>You had average luck.</source>
        <translation>Tuviste una suerte normal.</translation>
    </message>
    <message>
        <source>You were a bit lucky.</source>
        <translation>Tuviste algo de suerte.</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>Tuviste mucha suerte.</translation>
    </message>
    <message>
        <source>{name} was very unlucky.</source>
        <translation>{name} tuvo muy mala suerte.</translation>
    </message>
    <message>
        <source>{name} was a bit unlucky.</source>
        <translation>{name} tuvo algo de mala suerte.</translation>
    </message>
    <message>
        <source>{name} had average luck.</source>
        <translation>{name} tuvo una suerte normal.</translation>
    </message>
    <message>
        <source>{name} was a bit lucky.</source>
        <translation>{name} tuvo algo de suerte.</translation>
    </message>
    <message>
        <source>{name} was very lucky.</source>
        <translation>{name} tuvo mucha suerte.</translation>
    </message>
</context>
<context>
    <name>MapChart</name>
    <message>
        <source>Map of when to roll and when to hold</source>
        <translation>Mapa de cuándo tirar y cuándo guardar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Hold and win</source>
        <translation>Guardar y ganar</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Tu puntuación</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Total del turno</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>Esta posición</translation>
    </message>
</context>
<context>
    <name>MeanCurve</name>
    <message>
        <source>Mean points in a round</source>
        <translation>Media de puntos en una ronda</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Guardar con</translation>
    </message>
    <message>
        <source>Highest at {numbers}</source>
        <translation>Máximo en {numbers}</translation>
    </message>
    <message>
        <source>Not shown: {count}</source>
        <translation>Sin mostrar: {count}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>P</source>
        <comment>the key for Pause</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revancha</translation>
    </message>
    <message>
        <source>&amp;Close the Game</source>
        <translation>&amp;Cerrar la partida</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>&amp;Abrir reciente</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Tirar</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Enter a Roll</source>
        <translation>&amp;Anotar una tirada</translation>
    </message>
    <message>
        <source>H&amp;old For</source>
        <translation>Guardar p&amp;or</translation>
    </message>
    <message>
        <source>Ha&amp;nd Over</source>
        <translation>Pasar el rató&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>Pausar la &amp;máquina</translation>
    </message>
    <message>
        <source>&amp;Computer Plays For</source>
        <translation>&amp;La máquina juega por</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>&amp;Turnos</translation>
    </message>
    <message>
        <source>The Computer’s &amp;Remarks</source>
        <translation>&amp;Frases del ordenador</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>M</source>
        <comment>the key for Sound</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Pig</source>
        <translation>&amp;Acerca de Pig</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>J&amp;ugada</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>{kept} will get all of {gone}’s games, and {gone} will be removed.</source>
        <translation>{kept} recibirá todas las partidas de {gone}, y {gone} se eliminará.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>¿Quién es la misma persona que {name}?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>Unir con</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Unir</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>Nadie más tiene ese nombre.</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Escribe un nombre para buscarlo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>That did not work.</source>
        <translation>No ha funcionado.</translation>
    </message>
</context>
<context>
    <name>MoreOptions</name>
    <message>
        <source>Greedy Pig</source>
        <translation>Cerdo glotón</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Todos a la vez</translation>
    </message>
    <message>
        <source>The first to reach the target wins</source>
        <translation>Gana quien llegue antes a la meta</translation>
    </message>
    <message>
        <source>Finish the round: equal turns for all</source>
        <translation>Acabar la ronda: mismos turnos para todos</translation>
    </message>
    <message>
        <source>Everybody else gets a last turn</source>
        <translation>Los demás juegan un último turno</translation>
    </message>
    <message>
        <source>&amp;Real dice: roll your own</source>
        <translation>Dados de &amp;verdad: tiramos los nuestros</translation>
    </message>
    <message>
        <source>H&amp;ead starts</source>
        <translation>Ven&amp;tajas</translation>
    </message>
    <message>
        <source>E&amp;ven It Up</source>
        <translation>I&amp;gualar</translation>
    </message>
    <message>
        <source>Give weaker players a head start, based on earlier games</source>
        <translation>Da ventaja a los jugadores más flojos, según las partidas anteriores</translation>
    </message>
    <message>
        <source>Other &amp;games:</source>
        <translation>Otros &amp;juegos:</translation>
    </message>
    <message>
        <source>W&amp;ay to play:</source>
        <translation>&amp;Forma de jugar:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Dados:</translation>
    </message>
    <message>
        <source>E&amp;nding:</source>
        <translation>Fi&amp;nal:</translation>
    </message>
    <message>
        <source>Matc&amp;h:</source>
        <translation>S&amp;erie:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Una partida</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Roll the dice (R)</source>
        <translation>Tirar los dados (T)</translation>
    </message>
    <message>
        <source>Hold: add the points you have rolled to your score (H)</source>
        <translation>Guardar y sumar el total a tu puntuación (G)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Roll, and enter what you get.</source>
        <translation>Tira y anota lo que salga.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{name} rolled two {face}s</source>
        <translation>{name} sacó doble {face}</translation>
    </message>
    <message>
        <source>{name} rolled a {face}</source>
        <translation>{name} sacó un {face}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name} sacó {faces}. Total del turno: {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{faces} is worth %n point(s)!</source>
        <translation>
            <numerusform>¡{faces} vale %n punto!</numerusform>
            <numerusform>¡{faces} vale %n puntos!</numerusform>
        </translation>
    </message>
    <message>
        <source>score lost</source>
        <translation>todo perdido</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>¡Guardar y ganar!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>Guardar y perder</translation>
    </message>
    <message>
        <source>{name} wants to roll. Roll for the computer, and enter what you get.</source>
        <translation>{name} quiere tirar. Tira tú por la máquina y anota lo que salga.</translation>
    </message>
    <message>
        <source>Hold, or roll again and enter what you get.</source>
        <translation>Guarda, o tira otra vez y anota lo que salga.</translation>
    </message>
    <message>
        <source>Last round! Beat {score} to win.</source>
        <translation>¡Última ronda! Supera {score} para ganar.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score of {score}.</source>
        <translation>{name} sacó {faces} y pierde toda la puntuación: de {score} a 0.</translation>
    </message>
    <message>
        <source>Scores: {scores}.</source>
        <translation>Puntuaciones: {scores}.</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>sin puntos</translation>
    </message>
    <message>
        <source>One die shows {face}. What does the other show?</source>
        <translation>Un dado marca {face}. ¿Y el otro?</translation>
    </message>
    <message>
        <source>{name} holds {total}</source>
        <translation>{name} guarda {total}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}</source>
        <translation>{name} sacó {faces}</translation>
    </message>
    <message numerus="yes">
        <source>{name} held and scored %n point(s).</source>
        <translation>
            <numerusform>{name} guardó %n punto.</numerusform>
            <numerusform>{name} guardó %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {faces} and lost %n point(s).</source>
        <translation>
            <numerusform>{name} sacó {faces} y perdió %n punto.</numerusform>
            <numerusform>{name} sacó {faces} y perdió %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled {faces}. No points this turn.</source>
        <translation>{name} sacó {faces}. Sin puntos en este turno.</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>está jugando</translation>
    </message>
    <message>
        <source>the winner</source>
        <translation>ha ganado</translation>
    </message>
    <message>
        <source>{total} so far</source>
        <translation>{total} por ahora</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>Guardar +{total}</translation>
    </message>
    <message>
        <source>Roll for points, but a {faces} loses them. Hold to keep them.</source>
        <translation>Tira y suma puntos, pero un {faces} te los quita. ¡Guárdalos!</translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <translation>Puntuación: {score}.</translation>
    </message>
    <message>
        <source>computer: {level}</source>
        <translation>máquina: {level}</translation>
    </message>
    <message>
        <source>a head start of {points}</source>
        <translation>una ventaja de {points}</translation>
    </message>
    <message>
        <source>lost {total}</source>
        <translation>perdió {total}</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Choose a pupil who was absent</source>
        <translation>Elige a alguien que faltaba</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Always holds at a turn total of {total}, whoever is ahead.</source>
        <translation>Siempre guarda con un total del turno de {total}, gane quien gane.</translation>
    </message>
    <message>
        <source>{game}, to {target}</source>
        <translation>{game}, a {target}</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Roll</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for Hold</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>QKZCEOSV</source>
        <comment>the players’ keys in a party game</comment>
        <translation>QKZCEUOX</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for Hand Over</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>A change to a player or a league could not be saved. Is the disk full? Pig will keep trying.</source>
        <translation>No se pudo guardar un cambio en un jugador o en una liga. ¿Está lleno el disco? Pig seguirá intentándolo.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Holds at a turn total of {total}, or sooner when a bad roll could wipe out a big score.</source>
        <translation>Guarda con un total del turno de {total}, o antes si una mala tirada puede borrar muchos puntos.</translation>
    </message>
    <message>
        <source>{game}, to {target}, with a last turn each</source>
        <translation>{game}, a {target}, con un último turno para todos</translation>
    </message>
    <message>
        <source>{game}, to {target}, finishing the round</source>
        <translation>{game}, a {target}, acabando la ronda</translation>
    </message>
    <message>
        <source>Take the Crown</source>
        <translation>A por la corona</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>A %n victoria</numerusform>
            <numerusform>A %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name} ({level})</translation>
    </message>
    <message>
        <source>Pip</source>
        <comment>a robot&apos;s name</comment>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>Bolt</translation>
    </message>
    <message>
        <source>Dash</source>
        <comment>a robot&apos;s name</comment>
        <translation>Dash</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>a robot&apos;s name</comment>
        <translation>Sage</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Prudente</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Máquina: {level}</translation>
    </message>
    <message>
        <source>Usually holds too soon, and sometimes gets greedy. A good first opponent.</source>
        <translation>Suele guardar demasiado pronto y a veces se pasa de ambicioso. Un buen primer rival.</translation>
    </message>
    <message>
        <source>Takes more risks when behind, and goes for the win near the end.</source>
        <translation>Arriesga más si va perdiendo, y corre al final.</translation>
    </message>
    <message>
        <source>Always makes the choice most likely to win.</source>
        <translation>Siempre elige lo que tiene más probabilidad de ganar.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados de verdad</translation>
    </message>
    <message>
        <source>{game} (everybody plays at once)</source>
        <translation>{game} (todos juegan a la vez)</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Gallina</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Cabra</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Clase {number}</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Jugador eliminado</translation>
    </message>
    <message numerus="yes">
        <source>{game}, %n round(s)</source>
        <translation>
            <numerusform>{game}, %n ronda</numerusform>
            <numerusform>{game}, %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>With help: {names}</source>
        <translation>Con ayuda: {names}</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>Cerdo glotón</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Turn total</source>
        <translation>Total del turno</translation>
    </message>
</context>
<context>
    <name>OddsProvider</name>
    <message>
        <source>Pig could not work out the chances of winning.</source>
        <translation>No se pudieron calcular las probabilidades.</translation>
    </message>
    <message>
        <source>Working out the exact chances ({percent}% done). For now, they are estimates.</source>
        <translation>Calculando las probabilidades exactas ({percent} % hecho). Por ahora son estimaciones.</translation>
    </message>
    <message>
        <source>The chances in this game are estimates.</source>
        <translation>En este juego, las probabilidades son estimaciones.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Go back (Esc)</source>
        <translation>Volver (Esc)</translation>
    </message>
</context>
<context>
    <name>PartySeats</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>Jugadores. Pulsa Espacio para guardar por el jugador seleccionado.</translation>
    </message>
    <message>
        <source>Time left to hold before the next roll</source>
        <translation>Tiempo para guardar antes de la próxima tirada</translation>
    </message>
    <message>
        <source>Does anybody want to hold?</source>
        <translation>¿Alguien quiere guardar?</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>Añad&amp;ir…</translation>
    </message>
    <message>
        <source>Add &amp;from a List…</source>
        <translation>Añadir &amp;desde una lista…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Edi&amp;tar…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>Ren&amp;ombrar clase…</translation>
    </message>
    <message>
        <source>Delete &amp;Class…</source>
        <translation>Eliminar c&amp;lase…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Renombrar clase</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
</context>
<context>
    <name>PeopleRows</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>{name} ({picture})</source>
        <translation>{name} ({picture})</translation>
    </message>
</context>
<context>
    <name>PeopleStrip</name>
    <message>
        <source>Saved players. Press Space to add a player to the game, or to remove them.</source>
        <translation>Jugadores guardados. Pulsa Espacio para añadir a uno a la partida o para quitarlo.</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>For a young player, Pig shows less text, hides percentages, and waits between turns so that you can pass the mouse.</source>
        <translation>Para un peque, Pig usa menos palabras, oculta los porcentajes y espera mientras pasas el ratón.</translation>
    </message>
    <message>
        <source>Edit Player</source>
        <translation>Editar jugador</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Hints: before each choice</source>
        <translation>Pistas: antes de cada elección</translation>
    </message>
    <message>
        <source>Coach: after a mistake</source>
        <translation>Entrenador: tras un error</translation>
    </message>
    <message>
        <source>&amp;Young player</source>
        <translation>&amp;Peque</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Picture:</source>
        <translation>Imagen:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Color:</translation>
    </message>
    <message>
        <source>&amp;Help:</source>
        <translation>&amp;Ayuda:</translation>
    </message>
    <message>
        <source>That name has no visible characters.</source>
        <translation>Ese nombre se vería en blanco.</translation>
    </message>
    <message>
        <source>Another player has this name too. Their records will be kept separate.</source>
        <translation>Otro jugador también se llama así. Sus resultados se guardarán por separado.</translation>
    </message>
    <message>
        <source>{name} has this picture too.</source>
        <translation>{name} también tiene esta imagen.</translation>
    </message>
</context>
<context>
    <name>PhoneHost</name>
    <message>
        <source>Disconnect the family’s phones?</source>
        <translation>¿Desconectar los teléfonos de la familia?</translation>
    </message>
    <message>
        <source>Phones can be invited for only one class, or for the family, at a time. Pig will make a new QR code, and the old one will stop working.</source>
        <translation>Solo se pueden invitar los teléfonos de una clase, o los de la familia, a la vez. Pig creará un código QR nuevo y el anterior dejará de funcionar.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>You can continue the unfinished game from History.</source>
        <translation>Puedes continuar la partida sin terminar desde el Historial.</translation>
    </message>
    <message>
        <source>End the invitation?</source>
        <translation>¿Terminar la invitación?</translation>
    </message>
    <message>
        <source>Guests are still playing on their phones. They will have to take their turns on this computer instead.</source>
        <translation>Aún hay invitados jugando en sus teléfonos. Tendrán que jugar sus turnos en este ordenador.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Disconnect the phones of {name}?</source>
        <translation>¿Desconectar los teléfonos de {name}?</translation>
    </message>
</context>
<context>
    <name>PhoneJoining</name>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Players: {count}</source>
        <translation>Jugadores: {count}</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Toca tu nombre</translation>
    </message>
    <message>
        <source>The teacher has chosen the class. Tap your name.</source>
        <translation>Ya se ha elegido la clase. Toca tu nombre.</translation>
    </message>
    <message>
        <source>My Name Is Not Here</source>
        <translation>Mi nombre no está</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Jugar como {name}</translation>
    </message>
    <message>
        <source>Type your name to join</source>
        <translation>Escribe tu nombre para unirte</translation>
    </message>
    <message>
        <source>Your animal</source>
        <translation>Tu animal</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Esperando a que el anfitrión te deje entrar…</translation>
    </message>
    <message>
        <source>The host has let you in again.</source>
        <translation>El anfitrión te ha dejado volver.</translation>
    </message>
    <message>
        <source>The host will now make your moves on their computer.</source>
        <translation>Ahora el anfitrión jugará por ti en su ordenador.</translation>
    </message>
    <message>
        <source>Another phone is now playing in your place.</source>
        <translation>Ahora juega otro teléfono en tu lugar.</translation>
    </message>
    <message>
        <source>The host has deleted your player.</source>
        <translation>El anfitrión ha eliminado tu jugador.</translation>
    </message>
    <message>
        <source>You are not playing in this game.</source>
        <translation>No juegas en esta partida.</translation>
    </message>
    <message>
        <source>The host has stopped new players from joining. You can keep playing.</source>
        <translation>El anfitrión ya no deja entrar a nadie nuevo. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The host has taken a move back.</source>
        <translation>El anfitrión ha deshecho una jugada.</translation>
    </message>
    <message>
        <source>The host is taking your turn for you.</source>
        <translation>El anfitrión juega por ti.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirme</translation>
    </message>
    <message>
        <source>Type the code from the host’s screen</source>
        <translation>Escribe el código de la pantalla del anfitrión</translation>
    </message>
    <message>
        <source>You are {name}.</source>
        <translation>Eres {name}.</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>Tus puntos: {score}</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>Dejar de jugar</translation>
    </message>
    <message>
        <source>Connecting to the game…</source>
        <translation>Conectando con la partida…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>That code is not right. Check the code on the host’s screen.</source>
        <translation>Ese código no es correcto. Mira el código en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>El anfitrión te ha sacado de la partida.</translation>
    </message>
    <message>
        <source>This game is locked. Ask the host to let you in.</source>
        <translation>Esta partida está cerrada. Pide al anfitrión que te deje entrar.</translation>
    </message>
    <message>
        <source>Too many people are watching right now. Trying again…</source>
        <translation>Ahora hay demasiados espectadores. Reintentando…</translation>
    </message>
    <message>
        <source>The host has closed Pig. If Pig starts again on the same day, this page will reconnect.</source>
        <translation>El anfitrión ha cerrado Pig. Si Pig se abre de nuevo el mismo día, esta página se reconectará.</translation>
    </message>
    <message>
        <source>The host has turned down your request.</source>
        <translation>El anfitrión ha rechazado tu petición.</translation>
    </message>
    <message>
        <source>A player already has that name. If that is you, tap your name. If not, tap Join again to play as a new player.</source>
        <translation>Ya hay un jugador con ese nombre. Si eres tú, toca tu nombre. Si no, toca «Unirme» otra vez para entrar como jugador nuevo.</translation>
    </message>
    <message>
        <source>That name is already on the class list. If that is you, tap your name. If not, add your last name.</source>
        <translation>Ese nombre está en la lista. Si eres tú, tócalo. Si no, añade tu apellido.</translation>
    </message>
    <message>
        <source>That lesson is over. To join the next one, scan the new code.</source>
        <translation>Esa clase ha terminado. Para unirte a la siguiente, escanea el código nuevo.</translation>
    </message>
    <message>
        <source>The host is still setting up the game. Please wait.</source>
        <translation>Espera a que el anfitrión esté listo.</translation>
    </message>
    <message>
        <source>This game is scored on paper, so phones cannot join.</source>
        <translation>En esta partida los puntos se anotan en papel, así que los teléfonos no pueden unirse.</translation>
    </message>
    <message>
        <source>New players can join when the host sets up a new game.</source>
        <translation>Podrán unirse jugadores nuevos cuando el anfitrión prepare otra partida.</translation>
    </message>
    <message>
        <source>Use the link shown on the host’s screen.</source>
        <translation>Usa el enlace que Pig muestra en su pantalla.</translation>
    </message>
    <message>
        <source>This browser is too old for Pig, or has JavaScript switched off.</source>
        <translation>Este navegador es demasiado antiguo para Pig, o tiene JavaScript desactivado.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>Demasiados intentos. Espera un momento.</translation>
    </message>
    <message>
        <source>This invitation has ended. To join again, scan the new code.</source>
        <translation>Esta invitación ha terminado. Para volver a unirte, escanea el código nuevo.</translation>
    </message>
    <message>
        <source>The game is open in another tab.</source>
        <translation>La partida está abierta en otra pestaña.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>You can no longer join as that player.</source>
        <translation>Ya no puedes unirte con ese nombre.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>Esta partida está llena.</translation>
    </message>
    <message>
        <source>The host’s computer did not answer. Check the game before you try again.</source>
        <translation>El ordenador del anfitrión no ha respondido. Mira la partida antes de volver a intentarlo.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>Guardar +{total}</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>¡Guardar y ganar!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>Guardar y perder</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentarme</translation>
    </message>
    <message>
        <source>You are sitting</source>
        <translation>Te has sentado</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>Wins: {wins}</source>
        <translation>Victorias: {wins}</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>Tiradas: {rolls}</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Total del turno</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Total de la ronda</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>Total de la ronda: {total}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Standing: {count}</source>
        <translation>De pie: {count}</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>Dados: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>Dados: aún sin tirar</translation>
    </message>
    <message>
        <source>Last round! You need more than {score}.</source>
        <translation>¡Última ronda! Necesitas más de {score}.</translation>
    </message>
    <message>
        <source>Last round! You lead with {score}.</source>
        <translation>¡Última ronda! Vas en cabeza con {score}.</translation>
    </message>
    <message>
        <source>Last round! {name} leads with {score}.</source>
        <translation>¡Última ronda! {name} va en cabeza con {score}.</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>Tiradas gratis restantes: {count}</translation>
    </message>
    <message>
        <source>Roll the real dice, and enter the roll on the host’s computer.</source>
        <translation>Tira los dados de verdad y anota la tirada en el ordenador del anfitrión.</translation>
    </message>
    <message>
        <source>{name} is rolling the real dice.</source>
        <translation>{name} está tirando los dados de verdad.</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>El ordenador está jugando por ti.</translation>
    </message>
    <message>
        <source>{name} held and scored {total}.</source>
        <translation>{name} ha guardado {total}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name} sacó {faces}. Total del turno: {total}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and scored nothing.</source>
        <translation>{name} ha sacado {faces} y no ha sumado nada.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score.</source>
        <translation>{name} ha sacado {faces} y ha perdido toda la puntuación.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>Ha salido {faces}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing scored nothing in round {round}.</source>
        <translation>Ha salido {faces}. Quienes seguían de pie no han sumado nada en la ronda {round}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing lost their whole score.</source>
        <translation>Ha salido {faces}. Quienes seguían de pie han perdido toda su puntuación.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Everybody is sitting, but the rolls go on until a bad roll or a round total of {enough}.</source>
        <translation>Ha salido {faces}. Todos están sentados, pero se sigue hasta una mala tirada o un total de la ronda de {enough}.</translation>
    </message>
    <message>
        <source>Everybody sat down in round {round}.</source>
        <translation>Todos se han sentado en la ronda {round}.</translation>
    </message>
    <message>
        <source>The teacher has put you back in the round. You are standing again.</source>
        <translation>Tu docente te ha devuelto a la ronda. Estás de pie otra vez.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are standing again.</source>
        <translation>El anfitrión ha deshecho una jugada, así que estás de pie otra vez.</translation>
    </message>
    <message>
        <source>That tap did not count. Look at the game before you try again.</source>
        <translation>Ese toque no ha contado. Mira la partida antes de volver a intentarlo.</translation>
    </message>
    <message>
        <source>Too late: the next roll had already begun.</source>
        <translation>Demasiado tarde: la siguiente tirada ya había empezado.</translation>
    </message>
    <message>
        <source>You have already sat down and kept your points.</source>
        <translation>Ya te has sentado y conservas tus puntos.</translation>
    </message>
    <message>
        <source>You have held</source>
        <translation>Has guardado</translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>Siguen: {count}</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held scored nothing in round {round}.</source>
        <translation>Ha salido {faces}. Quienes no habían guardado no han sumado nada en la ronda {round}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held lost their whole score.</source>
        <translation>Ha salido {faces}. Quienes no habían guardado han perdido toda su puntuación.</translation>
    </message>
    <message>
        <source>Everybody held in round {round}.</source>
        <translation>Todos han guardado en la ronda {round}.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are in the round again.</source>
        <translation>El anfitrión ha deshecho una jugada, así que vuelves a estar en la ronda.</translation>
    </message>
    <message>
        <source>You have already held in this round.</source>
        <translation>Tus puntos ya estaban guardados.</translation>
    </message>
    <message>
        <source>A bad roll caught you in {caught} of {rounds} rounds.</source>
        <translation>Una mala tirada te pilló en {caught} de {rounds} rondas.</translation>
    </message>
    <message>
        <source>A bad roll caught you.</source>
        <translation>Te pilló una mala tirada.</translation>
    </message>
    <message>
        <source>You were never caught by a bad roll.</source>
        <translation>Nunca te pilló una mala tirada.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>¡Ganas la serie!</translation>
    </message>
    <message>
        <source>The teacher has not revealed the scores yet.</source>
        <translation>Tu docente aún no ha revelado las puntuaciones.</translation>
    </message>
    <message>
        <source>Players with the same score share a place.</source>
        <translation>Los empatados comparten puesto.</translation>
    </message>
    <message>
        <source>Ask to Play Again</source>
        <translation>Pedir otra partida</translation>
    </message>
    <message>
        <source>You have asked to play again.</source>
        <translation>Has pedido otra partida.</translation>
    </message>
    <message>
        <source>Ready for the Next Game</source>
        <translation>Pedir la siguiente partida</translation>
    </message>
    <message>
        <source>Waiting for the next game…</source>
        <translation>Esperando la siguiente partida…</translation>
    </message>
    <message>
        <source>A bad roll caught you standing in {caught} of {rounds} rounds.</source>
        <translation>Una mala tirada te pilló de pie en {caught} de {rounds} rondas.</translation>
    </message>
    <message>
        <source>A bad roll caught you standing.</source>
        <translation>Una mala tirada te pilló de pie.</translation>
    </message>
    <message>
        <source>You were never caught standing by a bad roll.</source>
        <translation>Ninguna mala tirada te pilló de pie.</translation>
    </message>
</context>
<context>
    <name>PhoneStrip</name>
    <message>
        <source>Guests on phones: {who}</source>
        <translation>Invitados con teléfono: {who}</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) waiting.</source>
        <translation>
            <numerusform>%n más en espera.</numerusform>
            <numerusform>%n más en espera.</numerusform>
        </translation>
    </message>
    <message>
        <source>End Invitation</source>
        <translation>Terminar invitación</translation>
    </message>
    <message>
        <source>Phones cannot connect. Press “Code and Guests” for help.</source>
        <translation>Los teléfonos no pueden conectarse. Hay ayuda en «Código e invitados».</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Nobody can join until you choose a class.</source>
        <translation>Nadie puede unirse hasta que elijas una clase.</translation>
    </message>
    <message>
        <source>Code and Guests…</source>
        <translation>Código e invitados…</translation>
    </message>
    <message>
        <source>{name} is now playing on a phone.</source>
        <translation>{name} juega ahora por teléfono.</translation>
    </message>
    <message>
        <source>Move for {name}</source>
        <translation>Jugar por {name}</translation>
    </message>
    <message>
        <source>Guests (no more can join): {who}</source>
        <translation>Invitados (no se admiten más): {who}</translation>
    </message>
    <message>
        <source>Guests (the game is full): {who}</source>
        <translation>Invitados (partida llena): {who}</translation>
    </message>
    <message>
        <source>No phone has joined. Press “Code and Guests” for help.</source>
        <translation>No se ha unido ningún teléfono. Hay ayuda en «Código e invitados».</translation>
    </message>
    <message>
        <source>Continue with {name}</source>
        <translation>Seguir con {name}</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>&amp;Invite Phones…</source>
        <translation>&amp;Invitar teléfonos…</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>The pig is calm</source>
        <translation>El cerdito está tranquilo</translation>
    </message>
    <message>
        <source>The pig is eager</source>
        <translation>El cerdito está ilusionado</translation>
    </message>
    <message>
        <source>The pig is worried</source>
        <translation>El cerdito está preocupado</translation>
    </message>
    <message>
        <source>The pig is scared</source>
        <translation>El cerdito está asustado</translation>
    </message>
    <message>
        <source>The pig can hardly look</source>
        <translation>El cerdito casi no puede mirar</translation>
    </message>
    <message>
        <source>The pig winces</source>
        <translation>El cerdito se encoge</translation>
    </message>
    <message>
        <source>The pig wails</source>
        <translation>El cerdito llora</translation>
    </message>
    <message>
        <source>The pig cheers</source>
        <translation>El cerdito lo celebra</translation>
    </message>
    <message>
        <source>The pig smiles kindly</source>
        <translation>El cerdito sonríe con cariño</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Move undone.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Click your picture or press {key}.</source>
        <translation>¡Te toca, {name}! Haz clic en tu imagen o pulsa {key}.</translation>
    </message>
    <message>
        <source>Entered for the next roll: {faces}</source>
        <translation>Anotado para la próxima tirada: {faces}</translation>
    </message>
</context>
<context>
    <name>PlayerActions</name>
    <message>
        <source>Unfinished games will go on without this pupil.</source>
        <translation>Las partidas sin terminar seguirán sin este alumno.</translation>
    </message>
    <message>
        <source>The class’s games will stay in History, without this pupil’s name.</source>
        <translation>Las partidas de la clase seguirán en el Historial, sin el nombre de este alumno.</translation>
    </message>
    <message>
        <source>Pig could not remove these files, which may still contain a deleted player’s name:</source>
        <translation>Pig no pudo eliminar estos archivos, que aún pueden contener un nombre borrado:</translation>
    </message>
    <message numerus="yes">
        <source>Pig will delete this class, its %n pupil(s) and their strategies.</source>
        <translation>
            <numerusform>Pig eliminará esta clase, su %n alumno y sus estrategias.</numerusform>
            <numerusform>Pig eliminará esta clase, sus %n alumnos y sus estrategias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their strategies will be deleted too: {entries}.</source>
        <translation>También se eliminarán sus estrategias: {entries}.</translation>
    </message>
    <message>
        <source>Also delete the strategy named {entry}</source>
        <translation>Eliminar también la estrategia llamada {entry}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>A computer player will take their place in unfinished games and matches.</source>
        <translation>La máquina ocupará su lugar en las partidas y las series sin terminar.</translation>
    </message>
    <message>
        <source>Their records and their games against the computer will be deleted.</source>
        <translation>Se eliminarán sus récords y sus partidas contra la máquina.</translation>
    </message>
    <message>
        <source>Games with other people will stay in History, without this player’s name.</source>
        <translation>Las partidas con otras personas seguirán en el Historial, sin su nombre.</translation>
    </message>
    <message numerus="yes">
        <source>Its %n game(s) will be removed from History.</source>
        <translation>
            <numerusform>Su %n partida se quitará del historial.</numerusform>
            <numerusform>Sus %n partidas se quitarán del historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Also delete the damaged history file {file}</source>
        <translation>Borrar también el historial dañado {file}</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>¿Eliminar a {name}?</translation>
    </message>
    <message>
        <source>{name} is in the current game.</source>
        <translation>{name} está en la partida actual.</translation>
    </message>
</context>
<context>
    <name>PlayerBanner</name>
    <message>
        <source>{result}. Challenges: {earned}.</source>
        <translation>{result}. Retos: {earned}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s)</source>
        <translation>
            <numerusform>%n corona</numerusform>
            <numerusform>%n coronas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>&amp;Edit…</source>
        <translation>Edi&amp;tar…</translation>
    </message>
    <message>
        <source>Me&amp;rge…</source>
        <translation>U&amp;nir…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>Aña&amp;dir un jugador…</translation>
    </message>
    <message>
        <source>Are the &amp;Dice Fair?</source>
        <translation>¿&amp;Son justos los dados?</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>This opponent’s score. Opponent 1 plays right after you.</source>
        <translation>La puntuación de este rival. El rival 1 juega justo después de ti.</translation>
    </message>
    <message>
        <source>The map shows what to do after your free rolls are used up.</source>
        <translation>El mapa muestra qué hacer cuando ya has usado tus tiradas gratis.</translation>
    </message>
    <message>
        <source>Your &amp;score:</source>
        <translation>Tu &amp;puntuación:</translation>
    </message>
    <message>
        <source>T&amp;urn total:</source>
        <translation>Total &amp;del turno:</translation>
    </message>
    <message>
        <source>Gam&amp;e:</source>
        <translation>Ju&amp;ego:</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Jugad&amp;ores:</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Meta:</translation>
    </message>
    <message>
        <source>Your s&amp;eat:</source>
        <translation>&amp;Tu puesto:</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>Acabar &amp;la ronda</translation>
    </message>
    <message>
        <source>Last tur&amp;n</source>
        <translation>Último tur&amp;no</translation>
    </message>
    <message>
        <source>Opponent {number}:</source>
        <translation>Rival {number}:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Rival:</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>When your score is {score}, the best move depends on your turn total: {runs}.</source>
        <translation>Con una puntuación de {score}, la mejor jugada depende de tu total del turno: {runs}.</translation>
    </message>
    <message>
        <source>{rules}. The opponent has {scores}.</source>
        <translation>{rules}. El rival tiene {scores}.</translation>
    </message>
    <message>
        <source>The circle on the map marks a score of {score} and a turn total of {total}.</source>
        <translation>El círculo del mapa marca una puntuación de {score} y un total del turno de {total}.</translation>
    </message>
    <message>
        <source>Every turn starts with a roll. Your chance to win is {roll}.</source>
        <translation>Cada turno empieza con una tirada. Tu probabilidad de ganar es del {roll}.</translation>
    </message>
    <message>
        <source>Both moves are almost equally good.</source>
        <translation>Las dos jugadas son casi igual de buenas.</translation>
    </message>
    <message>
        <source>{rules}. The opponents have {scores}, in their order of play.</source>
        <translation>{rules}. Los rivales tienen {scores}, por orden de juego.</translation>
    </message>
    <message>
        <source>This roll is free, so it can’t lose any points. Your chance to win is {roll}.</source>
        <translation>Esta tirada es gratis y no puede quitarte puntos. Tu probabilidad de ganar es del {roll}.</translation>
    </message>
    <message>
        <source>hold at {first} or more</source>
        <translation>guardar desde {first}</translation>
    </message>
    <message>
        <source>Hold to win the game. If you roll, your chance to win is {roll}.</source>
        <translation>Guarda para ganar la partida. Si tiras, tu probabilidad de ganar es del {roll}.</translation>
    </message>
    <message>
        <source>Hold. Your chance to win is {hold} if you hold, and {roll} if you roll.</source>
        <translation>Guarda. Tu probabilidad de ganar es del {hold} si guardas, y del {roll} si tiras.</translation>
    </message>
    <message>
        <source>Roll. Your chance to win is {roll} if you roll, and {hold} if you hold.</source>
        <translation>Tira. Tu probabilidad de ganar es del {roll} si tiras, y del {hold} si guardas.</translation>
    </message>
    <message>
        <source>hold at {first}</source>
        <translation>guardar con {first}</translation>
    </message>
    <message>
        <source>roll at {first}</source>
        <translation>tirar con {first}</translation>
    </message>
    <message>
        <source>hold at {first} to {last}</source>
        <translation>guardar de {first} a {last}</translation>
    </message>
    <message>
        <source>roll at {first} to {last}</source>
        <translation>tirar de {first} a {last}</translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Roll as often as you dare. Hold to keep your points.</source>
        <translation>Tira tantas veces como te atrevas. Guarda para quedarte tus puntos.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant: no animation</source>
        <translation>Al instante: sin animación</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Pace:</source>
        <translation>&amp;Ritmo:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>The language will change the next time you start Pig.</source>
        <translation>El idioma cambiará la próxima vez que abras Pig.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>&amp;Classic Pig</source>
        <translation>&amp;Pig clásico</translation>
    </message>
    <message>
        <source>Take the Cro&amp;wn</source>
        <translation>&amp;A por la corona</translation>
    </message>
    <message>
        <source>A quick race to 50</source>
        <translation>Una carrera rápida a 50</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banco</translation>
    </message>
    <message>
        <source>All play at once. Avoid a 7!</source>
        <translation>Todos a la vez. ¡Evita el 7!</translation>
    </message>
    <message>
        <source>First to {target} wins</source>
        <translation>Gana quien llegue a {target}</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>Cerdo glotón</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
</context>
<context>
    <name>ProgressPanel</name>
    <message>
        <source>No rank yet</source>
        <translation>Aún sin rango</translation>
    </message>
    <message>
        <source>To get a rank, finish a game of Classic Pig with a target of at least {target}, without advice or Undo.</source>
        <translation>Para tener rango, termina una partida de Pig clásico a {target} puntos o más, sin consejos ni Deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n more game(s)…</source>
        <translation>
            <numerusform>Repasando %n partida más…</numerusform>
            <numerusform>Repasando %n partidas más…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank: {rank}</source>
        <translation>Rango: {rank}</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Your score is {score}, and {name} has {theirs}. Your turn total is {total}.</source>
        <translation>Tu puntuación es {score}, y {name} tiene {theirs}. Tu total del turno es {total}.</translation>
    </message>
    <message>
        <source>You have finished today’s puzzles. There will be five new ones tomorrow.</source>
        <translation>Has terminado los acertijos de hoy. Mañana habrá cinco nuevos.</translation>
    </message>
    <message>
        <source>{name}: {right} of {length} right</source>
        <translation>{name}: {right} de {length} correctas</translation>
    </message>
    <message>
        <source>Today’s puzzle {number} of {length}: roll or hold?</source>
        <translation>Acertijo de hoy {number} de {length}: ¿tirar o guardar?</translation>
    </message>
    <message>
        <source>Puzzle {number} of {length}: roll or hold?</source>
        <translation>Acertijo {number} de {length}: ¿tirar o guardar?</translation>
    </message>
    <message>
        <source>Your score is {score}, and the highest other score is {theirs}. Your turn total is {total}.</source>
        <translation>Tu puntuación es {score}, y la mejor de los demás es {theirs}. Tu total del turno es {total}.</translation>
    </message>
    <message>
        <source>Not quite. Holding is better.</source>
        <translation>No del todo. Es mejor guardar.</translation>
    </message>
    <message>
        <source>Not quite. Rolling is better.</source>
        <translation>No del todo. Es mejor tirar.</translation>
    </message>
    <message>
        <source>All {length} right!</source>
        <translation>¡Las {length} bien!</translation>
    </message>
    <message>
        <source>{right} of {length} right</source>
        <translation>{right} de {length} bien</translation>
    </message>
    <message>
        <source>In every wrong answer, you rolled when holding was better.</source>
        <translation>En cada fallo, tiraste cuando era mejor guardar.</translation>
    </message>
    <message>
        <source>The puzzles that you got wrong will come back another day.</source>
        <translation>Los acertijos que fallaste volverán otro día.</translation>
    </message>
    <message>
        <source>Five new puzzles for today</source>
        <translation>Cinco acertijos nuevos para hoy</translation>
    </message>
    <message>
        <source>{name} has not finished today’s puzzles</source>
        <translation>{name} aún no ha terminado los acertijos de hoy</translation>
    </message>
    <message>
        <source>{name} has done today’s puzzles</source>
        <translation>{name} ya hizo los acertijos de hoy</translation>
    </message>
    <message>
        <source>Yes, hold!</source>
        <translation>¡Sí, guardar!</translation>
    </message>
    <message>
        <source>Yes, roll!</source>
        <translation>¡Sí, tirar!</translation>
    </message>
    <message>
        <source>In every wrong answer, you held when rolling was better.</source>
        <translation>En cada fallo, guardaste cuando era mejor tirar.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>You got this puzzle wrong on an earlier day.</source>
        <translation>Esta la fallaste otro día.</translation>
    </message>
    <message>
        <source>This puzzle is from one of your own games.</source>
        <translation>Esta es de una de tus partidas.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Played today:</source>
        <translation>Han jugado hoy:</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Más acertijos</translation>
    </message>
    <message>
        <source>Copy My Result</source>
        <translation>Copiar mi resultado</translation>
    </message>
    <message>
        <source>&amp;Who:</source>
        <translation>&amp;Quién:</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>¡Copiado!</translation>
    </message>
    <message>
        <source>How Did I Do?</source>
        <translation>¿Cómo me fue?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>Buscando un acertijo…</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>Nobody has joined yet. Check that the phones are on the same Wi-Fi as this computer, and that its firewall allows Pig. You can also try another choice under Network. Guest and school networks often block these connections, so you may need to ask whoever runs yours.</source>
        <translation>Aún no ha llegado nadie. Comprueba que los teléfonos estén en la misma wifi y que el cortafuegos de este ordenador deje pasar a Pig. Prueba otra entrada en Red. Las redes de invitados y escolares suelen aislar los dispositivos: pregunta entonces a quien administra la red.</translation>
    </message>
    <message>
        <source>A removed guest cannot rejoin until you let them in again.</source>
        <translation>Un invitado al que quitas no puede volver hasta que lo dejes entrar.</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>Invite Phones</source>
        <translation>Invitar teléfonos</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>&amp;Lock out new guests</source>
        <translation>&amp;Cerrar a nuevos invitados</translation>
    </message>
    <message>
        <source>Stop new guests from joining. Guests who have already joined can still come back.</source>
        <translation>Impide que entren invitados nuevos. Quien ya se unió puede volver.</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>Tomar su &amp;puesto</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Edi&amp;tar…</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi, or type the address into the phone’s browser:</source>
        <translation>Escanea esto con un teléfono en la misma wifi, o escribe la dirección en su navegador:</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>&amp;Red:</translation>
    </message>
    <message>
        <source>Phones cannot connect at {address}: {reason}</source>
        <translation>Los teléfonos no pueden conectarse en {address}: {reason}</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Connect this computer to the same network as the phones.</source>
        <translation>Los teléfonos no llegan a esta dirección. Conecta este ordenador a la misma red que los teléfonos.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n guest(s)?</source>
        <translation>
            <numerusform>¿Quitar a %n invitado?</numerusform>
            <numerusform>¿Quitar a %n invitados?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Take the player out of the game too</source>
        <translation>&amp;Sacar también a esta persona de la partida</translation>
    </message>
    <message>
        <source>You can play their turns on this computer, or take them out of the game. If they joined as a new player, taking them out also deletes that player.</source>
        <translation>Puedes jugar sus turnos en este ordenador o sacarlo de la partida. Al sacarlo se borra también el nombre nuevo que haya escrito.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>&amp;Phone Plays</source>
        <translation>Juega &amp;el teléfono</translation>
    </message>
    <message>
        <source>&amp;Computer Plays</source>
        <translation>&amp;Juega la máquina</translation>
    </message>
    <message>
        <source>Let &amp;In Again</source>
        <translation>&amp;Dejar volver</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>&amp;Take these guests’ players out of the game too</source>
        <translation>&amp;Sacar también a estas personas de la partida</translation>
    </message>
    <message>
        <source>End the In&amp;vitation</source>
        <translation>Terminar la in&amp;vitación</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>¿Quitar a {name}?</translation>
    </message>
    <message>
        <source>The code is {code}</source>
        <translation>El código es {code}</translation>
    </message>
</context>
<context>
    <name>RankChart</name>
    <message>
        <source>Chart of the player’s rank after each game</source>
        <translation>Gráfico del rango después de cada partida</translation>
    </message>
    <message>
        <source>Latest games, oldest first</source>
        <translation>Últimas partidas, de antigua a reciente</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Elegida por</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Places still to reveal: {count}</source>
        <translation>Faltan por ver: {count}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>Jugad&amp;ores</translation>
    </message>
</context>
<context>
    <name>RecordsPanel</name>
    <message>
        <source>{record}: {value}</source>
        <translation>{record}: {value}</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de juego</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Mejor turno</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>Puntos por turno</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}: {result}</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Perdidas</translation>
    </message>
</context>
<context>
    <name>Register</name>
    <message>
        <source>Pupils. Press Space to mark the selected pupil present or absent.</source>
        <translation>Alumnos. La barra espaciadora marca a uno como presente o ausente.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>You played at the {level} level.</source>
        <translation>Jugaste al nivel «{level}».</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You rolled again with a turn total of {total}.</source>
        <translation>Tenías {score} y {name} tenía {theirs}. Seguiste tirando con un total del turno de {total}.</translation>
    </message>
    <message>
        <source>That choice lowered your chance to win from {before} to {after}.</source>
        <translation>Esa decisión bajó tu probabilidad de ganar del {before} al {after}.</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>Nadie ha tirado todavía.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>La partida aún no ha terminado.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together lowered your chance to win by {points} percentage points.</source>
        <translation>En conjunto, las tiradas de todos bajaron tu probabilidad de ganar en {points} puntos porcentuales.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together raised your chance to win by {points} percentage points.</source>
        <translation>En conjunto, las tiradas de todos subieron tu probabilidad de ganar en {points} puntos porcentuales.</translation>
    </message>
    <message>
        <source>Your mistakes lowered it by {points}.</source>
        <translation>Tus errores la bajaron en {points}.</translation>
    </message>
    <message>
        <source>There were too few difficult choices to show your level.</source>
        <translation>Hubo muy pocas decisiones difíciles para mostrar tu nivel.</translation>
    </message>
    <message>
        <source>You played at the {level} level, and nearly at the {next} level.</source>
        <translation>Jugaste al nivel «{level}», y casi llegaste a «{next}».</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You held with a turn total of {total}.</source>
        <translation>Tenías {score} y {name} tenía {theirs}. Guardaste con un total del turno de {total}.</translation>
    </message>
    <message>
        <source>Holding would have won the game.</source>
        <translation>Guardar habría ganado la partida.</translation>
    </message>
    <message>
        <source>{name} held with a turn total of {total}.</source>
        <translation>Aquí {name} guardó, con un total del turno de {total}.</translation>
    </message>
    <message>
        <source>{name} rolled again with a turn total of {total}.</source>
        <translation>Aquí {name} siguió tirando, con un total del turno de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n mistake(s).</source>
        <translation>
            <numerusform>Cometiste %n error.</numerusform>
            <numerusform>Cometiste %n errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistakes.</source>
        <translation>No cometiste errores claros.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>No cometiste errores.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n roll(s) when holding was better.</source>
        <translation>
            <numerusform>Tiraste %n vez cuando era mejor guardar.</numerusform>
            <numerusform>Tiraste %n veces cuando era mejor guardar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won.</source>
        <translation>Ganó {name}.</translation>
    </message>
    <message>
        <source>Holding lost the game.</source>
        <translation>Guardar hizo perder la partida.</translation>
    </message>
    <message>
        <source>Be braver, and roll a little longer.</source>
        <translation>Atrévete a tirar un poco más.</translation>
    </message>
    <message>
        <source>Roll a little longer when you are behind.</source>
        <translation>Tira un poco más cuando vayas por detrás.</translation>
    </message>
    <message>
        <source>Roll a little longer, even when you are ahead.</source>
        <translation>Tira un poco más, aunque vayas por delante.</translation>
    </message>
    <message>
        <source>Roll a little longer near the end of the game.</source>
        <translation>Tira un poco más al final de la partida.</translation>
    </message>
    <message>
        <source>Hold a little sooner, to keep your points.</source>
        <translation>Guarda un poco antes para conservar tus puntos.</translation>
    </message>
    <message>
        <source>Hold a little sooner, even when you are behind.</source>
        <translation>Guarda un poco antes, aunque vayas por detrás.</translation>
    </message>
    <message>
        <source>Hold a little sooner when you are ahead.</source>
        <translation>Guarda un poco antes cuando vayas por delante.</translation>
    </message>
    <message>
        <source>Hold a little sooner near the end of the game.</source>
        <translation>Guarda un poco antes al final de la partida.</translation>
    </message>
    <message numerus="yes">
        <source>You held too early in %n turn(s).</source>
        <translation>
            <numerusform>Guardaste demasiado pronto en %n turno.</numerusform>
            <numerusform>Guardaste demasiado pronto en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, {name}!</source>
        <translation>¡Ganaste, {name}!</translation>
    </message>
    <message>
        <source>Here is how you played, {name}.</source>
        <translation>Así jugaste tú, {name}.</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Reveal Ne&amp;xt</source>
        <translation>Mostrar sigui&amp;ente</translation>
    </message>
    <message>
        <source>R&amp;eveal All</source>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>Show the c&amp;urve</source>
        <translation>Ver la &amp;curva</translation>
    </message>
    <message>
        <source>Rank b&amp;y:</source>
        <translation>&amp;Ordenar por:</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It’s a tie at {score}, but {name} got there first.</source>
        <translation>Hay empate a {score}, pero {name} llegó antes.</translation>
    </message>
    <message>
        <source>Good game! The next one could be yours.</source>
        <translation>¡Buena partida! La próxima puede ser tuya.</translation>
    </message>
    <message>
        <source>New record for {name}: {points} points in one turn! The old record was {before}.</source>
        <translation>¡Nuevo récord de {name}: {points} puntos en un turno! El récord anterior era {before}.</translation>
    </message>
    <message>
        <source>{name} goes first in a rematch.</source>
        <translation>En la revancha empieza {name}.</translation>
    </message>
    <message>
        <source>No stars this time, because you saw advice or used Undo.</source>
        <translation>Esta vez no hay estrellas, porque viste consejos o usaste Deshacer.</translation>
    </message>
    <message>
        <source>So close! One more game?</source>
        <translation>¡Por poco! ¿Otra partida?</translation>
    </message>
    <message>
        <source>This was a practice game, so it doesn’t count.</source>
        <translation>Era una partida de práctica, así que no cuenta.</translation>
    </message>
    <message>
        <source>This win doesn’t count, because the computer took over for the winner during the game.</source>
        <translation>Esta victoria no cuenta, porque la máquina sustituyó a quien ganó durante la partida.</translation>
    </message>
    <message>
        <source>It takes {wins} wins to win the match. {name} goes first in the next game.</source>
        <translation>Hacen falta {wins} victorias para ganar la serie. {name} empieza la próxima partida.</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message numerus="yes">
        <source>New record for {name}: %n win(s) in a row!</source>
        <translation>
            <numerusform>¡Nuevo récord de {name}: %n victoria seguida!</numerusform>
            <numerusform>¡Nuevo récord de {name}: %n victorias seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>¡{name} gana la serie!</translation>
    </message>
</context>
<context>
    <name>ResultsPart</name>
    <message>
        <source>These games were played with different dice rules.</source>
        <translation>Estas partidas se jugaron con reglas de dados distintas.</translation>
    </message>
    <message>
        <source>These games had different numbers of rounds: {first} and {second}.</source>
        <translation>Estas partidas tuvieron distinto número de rondas: {first} y {second}.</translation>
    </message>
    <message>
        <source>median {median}</source>
        <translation>mediana {median}</translation>
    </message>
    <message>
        <source>quartiles {lower_quartile} and {upper_quartile}, interquartile range {between}</source>
        <translation>cuartiles {lower_quartile} y {upper_quartile}, rango intercuartílico {between}</translation>
    </message>
    <message>
        <source>range {spread}, from {lowest} to {highest}</source>
        <translation>recorrido {spread}, de {lowest} a {highest}</translation>
    </message>
    <message numerus="yes">
        <source>%n score(s)</source>
        <translation>
            <numerusform>%n puntuación</numerusform>
            <numerusform>%n puntuaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>To see an older game, open it from History.</source>
        <translation>Para ver una partida anterior, ábrela desde el Historial.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>Cuartiles</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Copy the Scores</source>
        <translation>Copiar las puntuaciones</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n score(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>Se ha copiado %n puntuación, lista para pegar en una hoja de cálculo.</numerusform>
            <numerusform>Se han copiado %n puntuaciones, listas para pegar en una hoja de cálculo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>Diagrama de puntos</translation>
    </message>
    <message>
        <source>Stem and leaf</source>
        <translation>Tallo y hojas</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>Diagrama de caja</translation>
    </message>
    <message>
        <source>Choose a class at the top of this page to see its scores.</source>
        <translation>Elige una clase en la parte superior de esta página para ver sus puntuaciones.</translation>
    </message>
    <message>
        <source>The scores appear here when the class has finished a game.</source>
        <translation>Las puntuaciones aparecen aquí cuando la clase termina una partida.</translation>
    </message>
    <message>
        <source>Compare with:</source>
        <translation>Comparar con:</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>mean {mean}</source>
        <translation>media {mean}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>Player to review</source>
        <translation>Jugador del repaso</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Siguiente error</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>R&amp;eintentar</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Replay this move in a practice game</source>
        <translation>Repetir esta jugada en una partida de práctica</translation>
    </message>
    <message>
        <source>Save this review as a PDF or a picture</source>
        <translation>Guardar este repaso como PDF o imagen</translation>
    </message>
    <message>
        <source>&amp;In Short</source>
        <translation>En &amp;breve</translation>
    </message>
    <message>
        <source>Th&amp;e Game</source>
        <translation>&amp;La partida</translation>
    </message>
    <message>
        <source>Exact &amp;Figures</source>
        <translation>&amp;Cifras exactas</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Save Review</source>
        <translation>Guardar el repaso</translation>
    </message>
</context>
<context>
    <name>ReviewPages</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Suerte y decisiones</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>One thing to work on</source>
        <translation>Algo que mejorar</translation>
    </message>
    <message>
        <source>The key moment</source>
        <translation>El momento clave</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Mala suerte</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Buena suerte</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>“Luck” shows how much a player’s own rolls changed their chance to win. “Mistakes” shows how much their choices lowered that chance. Both are in percentage points.</source>
        <translation>«Suerte» es cuánto cambiaron las tiradas propias la probabilidad de ganar. «Errores» es cuánta probabilidad costaron las decisiones. Ambas van en puntos porcentuales.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>This roll was a turning point: {name}’s chance to win went from {before} to {after}.</source>
        <translation>Esta tirada fue un punto de inflexión: la probabilidad de ganar de {name} pasó de {before} a {after}.</translation>
    </message>
    <message>
        <source>Start of the game.</source>
        <translation>Inicio de la partida.</translation>
    </message>
    <message>
        <source>This roll was a turning point.</source>
        <translation>Esta tirada fue un punto de inflexión.</translation>
    </message>
    <message>
        <source>{mark}  Move {number}, by {name}. At that point, {scores}.</source>
        <translation>{mark}  Jugada {number}, de {name}, cuando {scores}.</translation>
    </message>
    <message>
        <source>{name} had {score}</source>
        <translation>{name} tenía {score}</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>Reviewing the game ({percent}%)…</source>
        <translation>Repasando la partida ({percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Win chances: {chances}.</source>
        <translation>Probabilidades de ganar: {chances}.</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Players Without Phones Hold</source>
        <translation>Guardan los que no tienen móvil</translation>
    </message>
    <message>
        <source>{sum}, then a bad roll ({faces})</source>
        <translation>{sum}, y una mala tirada ({faces})</translation>
    </message>
    <message>
        <source>a bad first roll ({faces})</source>
        <translation>una mala primera tirada ({faces})</translation>
    </message>
    <message>
        <source>Round {number}: {throws}</source>
        <translation>Ronda {number}: {throws}</translation>
    </message>
    <message>
        <source>Round {number}: {throws} (the last player sat down when the total was {total})</source>
        <translation>Ronda {number}: {throws} (con un total de {total} ya estaban todos sentados)</translation>
    </message>
    <message>
        <source>Each roll counts for everybody. Hold before a bad roll comes!</source>
        <translation>Cada tirada vale para todos. ¡Guarda antes de que llegue una mala tirada!</translation>
    </message>
    <message>
        <source>Held: {names}.</source>
        <translation>Han guardado: {names}.</translation>
    </message>
    <message>
        <source>Everybody has held. The round total reached {total}.</source>
        <translation>Todos han guardado. La ronda llegó a {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Players who are still in lose {total}.</source>
        <translation>¡Un {bust}! Quienes seguían pierden {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Players who are still in lose their whole score.</source>
        <translation>¡Doble {bust}! Quienes seguían pierden toda su puntuación.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>¡%n jugador comparte la victoria!</numerusform>
            <numerusform>¡%n jugadores comparten la victoria!</numerusform>
        </translation>
    </message>
    <message>
        <source>A double! The round total doubles.</source>
        <translation>¡Un doble! El total de la ronda se duplica.</translation>
    </message>
    <message>
        <source>Saved by a free roll! This bad roll scores {points}.</source>
        <translation>¡Menos mal que era gratis! Esta mala tirada vale {points}.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Ronda {number} de {rounds}</translation>
    </message>
    <message>
        <source>Add up your scores!</source>
        <translation>¡A sumar los puntos!</translation>
    </message>
    <message>
        <source>The dice win: nobody scored!</source>
        <translation>Ganan los dados: ¡nadie ha puntuado!</translation>
    </message>
    <message>
        <source>Everybody Holds</source>
        <translation>Todos guardan</translation>
    </message>
    <message>
        <source>This double scores {points}!</source>
        <translation>¡Este doble vale {points}!</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Total de la ronda</translation>
    </message>
    <message>
        <source>{names} and {last} share the win!</source>
        <translation>¡{names} y {last} comparten la victoria!</translation>
    </message>
    <message>
        <source>{name}’s score for round {number} has been corrected.</source>
        <translation>Ronda {number} corregida para {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Totals handed in: %n</source>
        <translation>
            <numerusform>Totales entregados: %n</numerusform>
            <numerusform>Totales entregados: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>Siguen: {count}</translation>
    </message>
    <message>
        <source>A {bust} on the first roll! Nobody scores in this round.</source>
        <translation>¡Un {bust} a la primera! Nadie puntúa en esta ronda.</translation>
    </message>
    <message>
        <source>The top score is {score}!</source>
        <translation>¡La mejor puntuación es {score}!</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>¡Gana {names}!</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>Total de la ronda: {total}.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>Ha salido {faces}.</translation>
    </message>
    <message>
        <source>{name} joins.</source>
        <translation>Se une {name}.</translation>
    </message>
    <message>
        <source>{name} is back in the round.</source>
        <translation>{name} vuelve a la ronda.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Guardar el resultado</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the scores</source>
        <translation>Gráfico de las puntuaciones</translation>
    </message>
    <message>
        <source>The circled scores give the median.</source>
        <translation>Los círculos marcan la mediana.</translation>
    </message>
    <message>
        <source>{example} means {score}.</source>
        <translation>{example} significa {score}.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>ScoreboardRows</name>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Total de la ronda</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>{name}, still in, score {score}.</source>
        <translation>{name}, sigue, puntuación {score}.</translation>
    </message>
    <message>
        <source>{name}, has held, score {score}.</source>
        <translation>{name}, ha guardado, puntuación {score}.</translation>
    </message>
    <message>
        <source>Holding now would bring their score to {total}.</source>
        <translation>Guardar ahora da {total}.</translation>
    </message>
    <message>
        <source>That would put them in the lead.</source>
        <translation>Así se pondría en cabeza.</translation>
    </message>
    <message>
        <source>Press {key} to hold.</source>
        <translation>Pulsa {key} para guardar.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Prob. de ganar</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>{wins} of {needed} wins</source>
        <translation>{wins} de {needed} victorias</translation>
    </message>
    <message>
        <source>{name}: {rolls}, {result}</source>
        <translation>{name}: {rolls}, {result}</translation>
    </message>
    <message>
        <source>Score {score}, turn total {total}, score to beat {lead}</source>
        <translation>Puntuación {score}, total del turno {total}, puntuación a superar {lead}</translation>
    </message>
    <message>
        <source>Score {score} of {target}, turn total {total}</source>
        <translation>Puntuación {score} de {target}, total del turno {total}</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Click a robot to play against it.</source>
        <translation>Haz clic en un robot para jugar contra él.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Edit player {number}</source>
        <translation>Editar al jugador {number}</translation>
    </message>
    <message>
        <source>Change this player’s picture or hints, or mark them as a young player</source>
        <translation>Cambia la imagen o las ayudas de este jugador, o márcalo como peque</translation>
    </message>
    <message>
        <source>Move player {number} up</source>
        <translation>Subir el puesto {number}</translation>
    </message>
    <message>
        <source>Remove player {number} from this game</source>
        <translation>Quitar al jugador {number} de esta partida</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Move up in the playing order</source>
        <translation>Subir en el orden de juego</translation>
    </message>
    <message>
        <source>Remove from this game</source>
        <translation>Quitar de esta partida</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>En un teléfono</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nombre del puesto {number}</translation>
    </message>
    <message>
        <source>Player {number}: person or computer</source>
        <translation>Jugador {number}: persona o máquina</translation>
    </message>
    <message>
        <source>Head start of player {number}</source>
        <translation>Ventaja del puesto {number}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>Má&amp;s opciones</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>Empe&amp;zar</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>J&amp;ugadores:</translation>
    </message>
    <message>
        <source>So far, nobody needs a head start.</source>
        <translation>Por ahora, nadie necesita ventaja.</translation>
    </message>
    <message>
        <source>These head starts are a guess until you have played five games together.</source>
        <translation>Estas ventajas son una suposición hasta que hayáis jugado cinco partidas juntos.</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Meta:</translation>
    </message>
    <message>
        <source>R&amp;ounds:</source>
        <translation>R&amp;ondas:</translation>
    </message>
    <message>
        <source>finish the round</source>
        <translation>acabar la ronda</translation>
    </message>
    <message>
        <source>last turn</source>
        <translation>último turno</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>dados de verdad</translation>
    </message>
    <message>
        <source>head starts</source>
        <translation>ventajas</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Reveal the e&amp;xact answer</source>
        <translation>Mostrar &amp;la respuesta exacta</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Qué simular</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Guardar con</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>Número de tiradas</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>The strategy’s number</source>
        <translation>El número de la estrategia</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Meta:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Dados:</translation>
    </message>
    <message>
        <source>A game would take over {most} turns on average, too long to simulate.</source>
        <translation>Una partida duraría más de {most} turnos de media, demasiado para simularla.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Dete&amp;ner</translation>
    </message>
    <message>
        <source>Guess the answer, and then press Run.</source>
        <translation>Adivina la respuesta, y luego inicia la simulación.</translation>
    </message>
    <message>
        <source>Simulated result:</source>
        <translation>Resultado simulado:</translation>
    </message>
    <message>
        <source>Exact answer:</source>
        <translation>Respuesta exacta:</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>Pruebas simuladas</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{count} (stopped)</source>
        <translation>{count} (detenida)</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>What does one turn score?</source>
        <translation>¿Cuánto da un turno?</translation>
    </message>
    <message>
        <source>T&amp;urns:</source>
        <translation>&amp;Turnos:</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>Puntos conseguidos</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sin puntos</translation>
    </message>
    <message>
        <source>The mean is {mean} points, and {share}% of turns score nothing.</source>
        <translation>La media es de {mean} puntos, y el {share}&#xa0;% de los turnos no puntúa.</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Partidas enteras</translation>
    </message>
    <message>
        <source>How long is a game, and does going first help?</source>
        <translation>¿Cuánto dura una partida, y ayuda empezar?</translation>
    </message>
    <message>
        <source>Gam&amp;es:</source>
        <translation>Part&amp;idas:</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Turns to reach the target</source>
        <translation>Turnos hasta la meta</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>Gana el primero</translation>
    </message>
    <message>
        <source>A player needs {mean} turns on average, and whoever goes first wins {share}% of games.</source>
        <translation>Un jugador necesita {mean} turnos de media, y quien empieza gana el {share} % de las partidas.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Acer&amp;tijos</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: «{words}»</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>%n partida jugada</numerusform>
            <numerusform>%n partidas jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Has played only challenges</source>
        <translation>Solo retos por ahora</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún sin partidas</translation>
    </message>
    <message numerus="yes">
        <source>{wins} in %n game(s)</source>
        <translation>
            <numerusform>{wins} en %n partida</numerusform>
            <numerusform>{wins} en %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>{name} ({picture}): {result}.</source>
        <translation>{name} ({picture}): {result}.</translation>
    </message>
    <message>
        <source>Place {place}.</source>
        <translation>Puesto {place}.</translation>
    </message>
    <message>
        <source>Play a game, and your picture will appear here.</source>
        <translation>Juega una partida y tu imagen aparecerá aquí.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Pig is already open, but is not responding.</source>
        <translation>Pig ya está abierto y no responde.</translation>
    </message>
    <message>
        <source>Wait a moment, or close the other Pig window. Then try again.</source>
        <translation>Espera un momento o cierra la otra ventana de Pig. Luego vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>The computer has taken over for {names}.</source>
        <translation>La máquina juega por {names}.</translation>
    </message>
    <message>
        <source>Practice game: not counted in the statistics.</source>
        <translation>Partida de práctica: no cuenta en las estadísticas.</translation>
    </message>
    <message>
        <source>Paused. Press P to resume.</source>
        <translation>En pausa: pulsa P para seguir.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Aún sin grabar.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History.</source>
        <translation>Tu partida sin terminar queda en el Historial.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>No se puede usar {path}: {reason}.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of Pig, and has not been changed. Update Pig to use it.</source>
        <translation>{path} es de un Pig más nuevo y se deja como está. Actualiza Pig para usarlo.</translation>
    </message>
    <message>
        <source>Another copy of Pig is using your game history.</source>
        <translation>Otra copia de Pig está usando el historial.</translation>
    </message>
    <message>
        <source>Pig keeps your game history in that file. Choose another name or folder.</source>
        <translation>Pig guarda tu historial de partidas en ese archivo. Elige otro nombre u otra carpeta.</translation>
    </message>
    <message>
        <source>“{key}” must be one of {allowed}, not {value}.</source>
        <translation>«{key}» debe ser uno de {allowed}, no {value}.</translation>
    </message>
    <message>
        <source>“{key}” must be from {low} to {high}, not {value}.</source>
        <translation>«{key}» debe estar entre {low} y {high}, no {value}.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el disco</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>El disco es de solo lectura</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la base de datos está bloqueada</translation>
    </message>
    <message>
        <source>Your game history was damaged, so Pig has started a new one. The damaged file is kept at {path}</source>
        <translation>El historial estaba dañado, así que empieza uno nuevo. El anterior es {path}</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a game is 1 MB.</source>
        <translation>El archivo es demasiado grande: el límite para una partida es 1 MB.</translation>
    </message>
    <message>
        <source>A class game can have at most {most} moves.</source>
        <translation>Un juego de clase tiene como mucho {most} jugadas.</translation>
    </message>
    <message>
        <source>“roll_on_to” must be from 0 to {high}, not {value}.</source>
        <translation>«roll_on_to» debe estar entre 0 y {high}, no {value}.</translation>
    </message>
    <message>
        <source>A class game must have {low} to {high} rounds, not {value}.</source>
        <translation>Un juego de clase tiene de {low} a {high} rondas, no {value}.</translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Pig (file version {version}). Update Pig to open it.</source>
        <translation>El archivo tiene la versión {version}, de un Pig más nuevo. Actualiza Pig para abrirlo.</translation>
    </message>
    <message>
        <source>The target must be from {low} to {high}, not {value}.</source>
        <translation>La meta debe estar entre {low} y {high}, no ser {value}.</translation>
    </message>
    <message>
        <source>A game must have {low} to {high} players, not {value}.</source>
        <translation>Una partida tiene de {low} a {high} jugadores, no {value}.</translation>
    </message>
    <message>
        <source>The head start of {name} must be from 0 to {high}, not {value}.</source>
        <translation>La ventaja de {name} debe estar entre 0 y {high}, no ser {value}.</translation>
    </message>
    <message>
        <source>This is not a Pig game: its “format” field is not “pig-game”.</source>
        <translation>Esto no es una partida de Pig: su campo «format» no es «pig-game».</translation>
    </message>
    <message>
        <source>The file gives its version as {version}, but there is no such version.</source>
        <translation>El archivo indica la versión {version}, pero esa versión no existe.</translation>
    </message>
    <message>
        <source>The name of player {number} must have 1 to {most} characters.</source>
        <translation>El nombre del puesto {number} debe tener de 1 a {most} caracteres.</translation>
    </message>
    <message>
        <source>Turn {turn} must be text in quotes, not {value}.</source>
        <translation>El turno {turn} debe ser un texto entre comillas, no {value}.</translation>
    </message>
    <message>
        <source>“{preset}” has a target of {own}, but the file sets the target to {value}. Remove one of these two settings.</source>
        <translation>«{preset}» tiene una meta de {own}, pero el archivo fija la meta en {value}. Borra uno de los dos ajustes.</translation>
    </message>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>Esta partida ya no está en el historial.</translation>
    </message>
    <message>
        <source>A game in the history is damaged: {reason}</source>
        <translation>Una partida del historial está dañada: {reason}</translation>
    </message>
    <message>
        <source>{what} must be text in quotes, not {value}.</source>
        <translation>{what} debe ser un texto entre comillas, no {value}.</translation>
    </message>
    <message>
        <source>{what} must be a whole number, not {value}.</source>
        <translation>{what} debe ser un número entero, no {value}.</translation>
    </message>
    <message>
        <source>{what} must be true or false, not {value}.</source>
        <translation>{what} debe ser true o false, no {value}.</translation>
    </message>
    <message>
        <source>{what} must be a list in square brackets, not {value}.</source>
        <translation>{what} debe ser una lista entre corchetes, no {value}.</translation>
    </message>
    <message>
        <source>{what} must be an object in curly brackets, not {value}.</source>
        <translation>{what} debe ser un objeto entre llaves, no {value}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice: as {one}, and as {other}. Keep one of them.</source>
        <translation>«{key}» aparece dos veces: como {one} y como {other}. Deja solo uno.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a Pig game: it is not JSON text.</source>
        <translation>Esto no es una partida de Pig: no es texto JSON.</translation>
    </message>
    <message>
        <source>The file’s brackets are nested too deeply.</source>
        <translation>El archivo tiene demasiados niveles de corchetes o llaves.</translation>
    </message>
    <message>
        <source>The file has a number that is far too large.</source>
        <translation>El archivo tiene un número demasiado grande.</translation>
    </message>
    <message>
        <source>“{key}” is given twice, with different values.</source>
        <translation>«{key}» aparece dos veces, con valores distintos.</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>Falta «{key}».</translation>
    </message>
    <message>
        <source>The file is incomplete: it ends unexpectedly at line {line}.</source>
        <translation>El archivo está incompleto: su JSON se corta en la línea {line}.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>El archivo no es JSON válido en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, is hidden in the spreadsheet.</source>
        <translation>La fila {row}, {text}, está oculta en la hoja de cálculo.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet: {rows}.</source>
        <translation>Estas filas están ocultas en la hoja de cálculo: {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, does not look like the other rows, and may not be a pupil.</source>
        <translation>La fila {row}, {text}, no se parece a las demás y puede que no sea un alumno.</translation>
    </message>
    <message>
        <source>These rows do not look like the others, and may not be pupils: {rows}.</source>
        <translation>Estas filas no se parecen a las demás y puede que no sean alumnos: {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, might include a note as well as the name.</source>
        <translation>Puede que la fila {row}, {text}, incluya una nota además del nombre.</translation>
    </message>
    <message>
        <source>These rows might include a note as well as the name: {rows}.</source>
        <translation>Puede que estas filas incluyan una nota además del nombre: {rows}.</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds “Hold at” or “Rolls”.</source>
        <translation>Pig no sabe qué columna contiene «Guardar con» o «Tiradas».</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds the names.</source>
        <translation>Pig no sabe qué columna contiene los nombres.</translation>
    </message>
    <message>
        <source>More than one column could be “{heading}”: {columns}.</source>
        <translation>Más de una columna podría ser «{heading}»: {columns}.</translation>
    </message>
    <message>
        <source>Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.</source>
        <translation>Pig no puede leer este tipo de hoja de cálculo. Guárdala como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
        <source>This file cannot be read with the text encoding “{encoding}”.</source>
        <translation>Este archivo no tiene la codificación «{encoding}».</translation>
    </message>
    <message>
        <source>A league can have at most {most} entries, so row {row} does not fit.</source>
        <translation>La fila {row} sobra: una liga tiene hasta {most} participantes.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Guardar con</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Remontar</translation>
    </message>
    <message>
        <source>Race from</source>
        <translation>Carrera desde</translation>
    </message>
    <message>
        <source>Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}.</source>
        <translation>Fila {row}: «{column}» debe ser un número entero de {low} a {high}, no {value}.</translation>
    </message>
    <message>
        <source>Row {row} needs a name, of 1 to {most} characters.</source>
        <translation>La fila {row} necesita un nombre de 1 a {most} caracteres.</translation>
    </message>
    <message>
        <source>Row {row}, {name}, needs a number under “Hold at” or “Rolls”.</source>
        <translation>La fila {row}, {name}, necesita un número en «Guardar con» (Hold at) o «Tiradas» (Rolls).</translation>
    </message>
    <message>
        <source>Row {row}, {name}, has numbers under both “Hold at” and “Rolls”. Remove one of them.</source>
        <translation>La fila {row}, {name}, tiene números en «Guardar con» (Hold at) y en «Tiradas» (Rolls). Borra uno de los dos.</translation>
    </message>
    <message>
        <source>Row {row}, {name}: “Catch up” and “Race from” can only be used together with “Hold at”.</source>
        <translation>Fila {row}, {name}: «Remontar» (Catch up) y «Carrera desde» (Race from) van con «Guardar con» (Hold at).</translation>
    </message>
    <message>
        <source>Row {row} cannot be read. A quotation mark is missing or out of place.</source>
        <translation>No se puede leer la fila {row}. Faltan unas comillas o están mal puestas.</translation>
    </message>
    <message>
        <source>Row {row} has a number in a column that has no heading.</source>
        <translation>La fila {row} tiene un número en una columna sin encabezado.</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>La lista no tiene nombres.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is 1 MB.</source>
        <translation>La lista es demasiado grande: el límite es 1 MB.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is {rows} rows and {columns} columns.</source>
        <translation>Una lista tiene como máximo {rows} filas y {columns} columnas.</translation>
    </message>
    <message>
        <source>Pig cannot read this spreadsheet, because a cell with a long number is formatted as a date or a time. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Pig no puede leer esta hoja de cálculo porque una celda con un número largo tiene formato de fecha u hora. Copia la lista de la hoja y pégala en Pig.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a list or a spreadsheet.</source>
        <translation>Este archivo está dañado, o no es una lista ni una hoja de cálculo.</translation>
    </message>
    <message>
        <source>This spreadsheet is too large or is damaged. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Esta hoja de cálculo es demasiado grande o está dañada. Copia la lista de la hoja y pégala en Pig.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>No se puede leer el archivo: {reason}.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after the game was won.</source>
        <translation>El turno {turn} tiene una jugada después de ganarse la partida.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after “{last}”, which already ended the turn.</source>
        <translation>El turno {turn} tiene una jugada después de «{last}», que ya terminó el turno.</translation>
    </message>
    <message>
        <source>Turn {turn} contains the roll {word}, but rolls in the variant “{variant}” look like “{example}”. Check that the file names the right variant.</source>
        <translation>El turno {turn} contiene la tirada {word}, pero las tiradas de la variante «{variant}» se escriben como «{example}». Comprueba que el archivo indica la variante correcta.</translation>
    </message>
    <message>
        <source>Turn {turn} contains {word}, which is not a move. A move is “hold”, or a roll such as “{example}” with faces from 1 to 6.</source>
        <translation>El turno {turn} contiene {word}, que no es una jugada. Una jugada es «hold», o una tirada como «{example}» con caras del 1 al 6.</translation>
    </message>
    <message>
        <source>Turn {turn} starts with “hold”, but a turn starts with a roll.</source>
        <translation>El turno {turn} empieza con «hold», pero un turno empieza con una tirada.</translation>
    </message>
    <message>
        <source>Turn {turn} is unfinished, but another turn follows it.</source>
        <translation>El turno {turn} no ha terminado, pero le sigue otro.</translation>
    </message>
    <message>
        <source>Round {round} is unfinished, but another round follows it.</source>
        <translation>La ronda {round} no ha terminado, pero le sigue otra.</translation>
    </message>
    <message>
        <source>Round {round} contains {word} after the round or the game ended.</source>
        <translation>La ronda {round} contiene {word} después del final de la ronda o de la partida.</translation>
    </message>
    <message>
        <source>Round {round} contains {word}, which is not a valid move at that point. A round looks like “{example}”.</source>
        <translation>La ronda {round} contiene {word}, que no es una jugada válida en ese momento. Una ronda es así: «{example}».</translation>
    </message>
    <message>
        <source>{one} and {other} have played in the same game, so they cannot be merged.</source>
        <translation>{one} y {other} han jugado en la misma partida, así que no se pueden unir.</translation>
    </message>
    <message>
        <source>Some moves have not been saved yet. Try again in a moment.</source>
        <translation>Algunas jugadas aún no están guardadas. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Esto es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
</context>
<context>
    <name>StrategiesPart</name>
    <message>
        <source>League &amp;target:</source>
        <translation>Me&amp;ta de la liga:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>Co&amp;mparar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>D&amp;etener</translation>
    </message>
    <message>
        <source>E&amp;dit the Numbers</source>
        <translation>E&amp;ditar los números</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
</context>
<context>
    <name>StrategiesText</name>
    <message>
        <source>“Comes top” counts shared first places, so it can add up to more than 100%.</source>
        <translation>«Queda primero» cuenta los empates en el primer puesto, así que puede sumar más del 100 %.</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Media de puntos</translation>
    </message>
    <message>
        <source>Comes top</source>
        <translation>Queda primero</translation>
    </message>
    <message>
        <source>League wins</source>
        <translation>Gana en liga</translation>
    </message>
    <message>
        <source>“Mean points” is what you score in one round, on average.</source>
        <translation>«Media de puntos» es lo que consigues en una ronda, de media.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n time(s)</source>
        <translation>
            <numerusform>Tirar %n vez</numerusform>
            <numerusform>Tirar %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>This average ignores the risk that a bad double wipes out your whole score.</source>
        <translation>Esta media no cuenta el riesgo de que un doble malo borre toda tu puntuación.</translation>
    </message>
    <message>
        <source>“Catch up” and “Race from” affect only “League wins”.</source>
        <translation>«Remontar» y «Carrera desde» solo afectan a «Gana en liga».</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
    <message>
        <source>“League wins” is your chance of winning a game to {target} against somebody else from this list, if you toss a coin to decide who starts.</source>
        <translation>«Gana en liga» es tu probabilidad de ganar una partida a {target} contra otra persona de esta lista, si una moneda decide quién empieza.</translation>
    </message>
    <message>
        <source>“Comes top” is how often you had the highest score when Pig simulated {games} class games with these strategies.</source>
        <translation>«Queda primero» indica cuántas veces tuviste la puntuación más alta cuando Pig simuló {games} partidas de clase con estas estrategias.</translation>
    </message>
    <message>
        <source>Hold at {total}</source>
        <translation>Guardar con {total}</translation>
    </message>
    <message>
        <source>catch up {number}</source>
        <translation>remontar {number}</translation>
    </message>
    <message>
        <source>race from {score}</source>
        <translation>carrera desde {score}</translation>
    </message>
    <message>
        <source>(simulated)</source>
        <translation>(simulado)</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>(exacto)</translation>
    </message>
</context>
<context>
    <name>StrategyMap</name>
    <message>
        <source>Working out the chances…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>Strategy Map</source>
        <translation>Mapa de estrategia</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Pig strategy map</source>
        <comment>a file&apos;s name</comment>
        <translation>Mapa de estrategia de Pig</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Guardar el mapa</translation>
    </message>
</context>
<context>
    <name>ThrowGrid</name>
    <message>
        <source>all lost</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>What each roll does</source>
        <translation>Qué hace cada tirada</translation>
    </message>
    <message>
        <source>{face} is a bad roll</source>
        <translation>{face} es una mala tirada</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>{right} right of {answered}</source>
        <translation>{right} de {answered} bien</translation>
    </message>
</context>
<context>
    <name>TilesBoard</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>Jugadores. Pulsa Espacio para guardar por el jugador seleccionado.</translation>
    </message>
</context>
<context>
    <name>TrialCharts</name>
    <message>
        <source>{score}: {share}</source>
        <translation>{score}: {share}</translation>
    </message>
    <message>
        <source>Histogram of the latest run</source>
        <translation>Histograma de la última prueba</translation>
    </message>
    <message>
        <source>Chart of how the mean changes during each run</source>
        <translation>Gráfico de la media de cada prueba al crecer los intentos</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Media hasta ahí</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Every turn’s dice will show here.</source>
        <translation>Aquí saldrán los dados de cada turno.</translation>
    </message>
</context>
<context>
    <name>TurnRule</name>
    <message>
        <source>The usual advice is to hold at {usual}, but getting closer to the target is worth the risk.</source>
        <translation>Normalmente guardarías con {usual}, pero acercarse a la meta merece el riesgo.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but here more points aren’t worth the risk.</source>
        <translation>Normalmente guardarías con {usual}, pero aquí más puntos no merecen el riesgo.</translation>
    </message>
    <message>
        <source>Hold to win the game!</source>
        <translation>¡Guarda para ganar la partida!</translation>
    </message>
    <message>
        <source>Roll! This roll is free, so you can’t lose any points.</source>
        <translation>¡Tira! Esta tirada es gratis, así que no puedes perder puntos.</translation>
    </message>
    <message>
        <source>Hold now. Your turn total is {total}, and it’s best to hold at {enough} or more.</source>
        <translation>Guarda ya. Tu total del turno es {total}, y lo mejor es guardar con {enough} o más.</translation>
    </message>
    <message>
        <source>This is your last turn, and you must beat {name}’s score of {theirs}.</source>
        <translation>Es tu último turno, y tienes que superar los {theirs} de {name}.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but {name} needs only {need} more to reach the target.</source>
        <translation>Normalmente guardarías con {usual}, pero a {name} solo le faltan {need} para la meta.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are behind, so more risk pays off.</source>
        <translation>Normalmente guardarías con {usual}, pero vas por detrás y compensa arriesgar más.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so more risk pays off.</source>
        <translation>Normalmente guardarías con {usual}, pero el final está cerca, así que arriesga más.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but against several players, more risk pays off.</source>
        <translation>Normalmente guardarías con {usual}, pero contra varios rivales compensa arriesgar más.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you could win in this turn.</source>
        <translation>Normalmente guardarías con {usual}, pero la victoria está a tu alcance.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but in a short game, more risk pays off.</source>
        <translation>Normalmente guardarías con {usual}, pero en una partida corta compensa arriesgar más.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little behind, so more risk pays off.</source>
        <translation>Normalmente guardarías con {usual}, pero vas algo por detrás y compensa arriesgar más.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but one bad roll could wipe out your score of {score}.</source>
        <translation>Normalmente guardarías con {usual}, pero un doble malo borraría tu puntuación de {score}.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are ahead, so play safe.</source>
        <translation>Normalmente guardarías con {usual}, pero vas por delante, así que no arriesgues.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so play safe.</source>
        <translation>Normalmente guardarías con {usual}, pero el final está cerca, así que ve a lo seguro.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little ahead, so play safe.</source>
        <translation>Normalmente guardarías con {usual}, pero vas algo por delante, así que no arriesgues.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}. If a roll takes it above {last}, it may be better to roll again.</source>
        <translation>Tira hasta que tu total del turno llegue a {enough}. Si pasa de {last}, puede convenir seguir tirando.</translation>
    </message>
    <message>
        <source>Go past the target, because the others still get a turn after yours.</source>
        <translation>Pasa de la meta, porque los demás aún tienen un turno después del tuyo.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}, then hold to win.</source>
        <translation>Tira hasta que tu total del turno llegue a {enough}, y luego guarda para ganar.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}.</source>
        <translation>Tira hasta que tu total del turno llegue a {enough}.</translation>
    </message>
    <message>
        <source>Holding at that total reaches the target, and then the others must beat your score.</source>
        <translation>Así llegas a la meta, y los demás tendrán que superarte.</translation>
    </message>
    <message>
        <source>The usual advice is much the same: hold at {usual}.</source>
        <translation>Normalmente guardarías con {usual}, que es casi lo mismo.</translation>
    </message>
    <message>
        <source>Holding at {usual} is the usual advice.</source>
        <translation>Guardar con {usual} es el plan habitual.</translation>
    </message>
</context>
<context>
    <name>TurnTotal</name>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>Tiradas: {rolls}</translation>
    </message>
    <message>
        <source>Whole score lost</source>
        <translation>Todo perdido</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sin puntos</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>“finish_round” and “last_turn” cannot both be true. Choose one ending.</source>
        <translation>«finish_round» y «last_turn» no pueden ser true a la vez. Elige un solo final.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that nobody would reach the target.</source>
        <translation>Estos dados quitan la puntuación tan a menudo que nadie llegaría a esta meta.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that reaching even 10 points would take over 10,000 turns. Choose fewer bad faces, or change what a bad double does.</source>
        <translation>Estos dados quitan la puntuación tan a menudo que harían falta más de 10 000 turnos para llegar siquiera a 10 puntos. Elige menos caras malas o cambia el doble malo.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Two-Dice Pig</source>
        <translation>Pig con dos dados</translation>
    </message>
    <message>
        <source>Big Pig</source>
        <translation>Gran Pig</translation>
    </message>
    <message>
        <source>With these rules no roll scores points, so nobody could ever win.</source>
        <translation>Ninguna tirada puntúa, así que nadie podría ganar.</translation>
    </message>
    <message>
        <source>With these rules there are no bad rolls, so nobody would ever need to hold.</source>
        <translation>Con estas reglas no hay malas tiradas, así que nadie necesitaría guardar.</translation>
    </message>
    <message>
        <source>You roll one die.</source>
        <translation>Un dado.</translation>
    </message>
    <message>
        <source>You roll two dice and add them up.</source>
        <translation>Dos dados, que se suman.</translation>
    </message>
    <message>
        <source>A {faces} loses your turn total.</source>
        <translation>Un {faces} te quita el total del turno.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses your turn total.</source>
        <translation>Un {faces} en un solo dado te quita el total del turno.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses your turn total.</source>
        <translation>Una suma de {bust_total} te quita el total del turno.</translation>
    </message>
    <message>
        <source>A double {pair} loses your whole score as well.</source>
        <translation>Un doble {pair} te quita además toda la puntuación.</translation>
    </message>
    <message>
        <source>A double {pair} is worth {bad_double}.</source>
        <translation>Un doble {pair} vale {bad_double}.</translation>
    </message>
    <message>
        <source>A double counts twice.</source>
        <translation>Un doble vale el doble.</translation>
    </message>
    <message>
        <source>Any other double counts twice.</source>
        <translation>Cualquier otro doble vale el doble.</translation>
    </message>
    <message>
        <source>A double doubles your turn total.</source>
        <translation>Un doble duplica tu total del turno.</translation>
    </message>
    <message>
        <source>Any other double doubles your turn total.</source>
        <translation>Cualquier otro doble duplica tu total del turno.</translation>
    </message>
    <message>
        <source>The first roll is free: you cannot lose, and it scores what the dice show.</source>
        <translation>La primera tirada es gratis: no puedes perder, y vale lo que marquen los dados.</translation>
    </message>
    <message>
        <source>The first {free_rolls} rolls are free: you cannot lose, and each scores what the dice show.</source>
        <translation>Las primeras {free_rolls} tiradas son gratis: no puedes perder, y cada una vale lo que marquen los dados.</translation>
    </message>
    <message>
        <source>But a sum of {bust_total} on a free roll scores {free_bust} points.</source>
        <translation>Pero si una tirada gratis suma {bust_total}, vale {free_bust}.</translation>
    </message>
    <message>
        <source>But a free roll that would normally lose scores {free_bust} instead.</source>
        <translation>Pero mientras las tiradas son gratis, una mala tirada vale {free_bust}.</translation>
    </message>
</context>
<context>
    <name>WinChart</name>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Chance to win (≈)</source>
        <translation>Probabilidad de ganar (≈)</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Punto de inflexión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Chart of win chances. The list of moves gives the same information.</source>
        <translation>Gráfico de las probabilidades de ganar. La lista de jugadas dice lo mismo.</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>&amp;Siguiente partida</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revancha</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this window to see all {count} scores.</source>
        <translation>Cierra esta ventana para ver las {count} puntuaciones.</translation>
    </message>
</context>
<context>
    <name>WorksheetChooseAndCompete</name>
    <message>
        <source>The rolls are {rolls}. What do you score with “hold at {low}”? What do you score with “hold at {high}”?</source>
        <translation>Sale {rolls}. ¿Cuánto consigue «guardar con {low}»? ¿Y «guardar con {high}»?</translation>
    </message>
    <message>
        <source>“Hold at {low}” scores {total}. “Hold at {high}” scores 0.</source>
        <translation>«Guardar con {low}» consigue {total}. «Guardar con {high}» consigue 0.</translation>
    </message>
    <message>
        <source>Choose your own number to hold at. Give a reason.</source>
        <translation>Elige el número con el que vas a guardar. Da una razón.</translation>
    </message>
    <message>
        <source>From the ranking on the screen, copy the best “hold at” number for each column. Why might the number with the best mean not come top of the class most often?</source>
        <translation>Copia de la pantalla el mejor número de cada columna. ¿Por qué el número con la mejor media puede no ser el que más veces queda primero?</translation>
    </message>
    <message>
        <source>To come top, you must beat everybody in one game. A risky number often scores little, but it wins when the dice are kind. It also depends on what the others chose.</source>
        <translation>Para quedar primero hay que superar a todos en una partida. Un número arriesgado suele conseguir poco, pero gana cuando hay suerte. También depende de lo que elijan los demás.</translation>
    </message>
    <message>
        <source>Suppose that each good turn scores exactly {points}. How many do you need to reach {target}? What must each one score if you want to need one turn fewer?</source>
        <translation>Supón que cada turno bueno da justo {points}. ¿Cuántos necesitas para llegar a {target}? ¿Cuánto debe dar cada uno para necesitar un turno menos?</translation>
    </message>
    <message>
        <source>Lesson 3: Choose and compete</source>
        <translation>Lección 3: Elige y compite</translation>
    </message>
    <message>
        <source>Which “hold at” number gives the highest mean? Why does the line fall after that?</source>
        <translation>¿Qué número da la media más alta? ¿Por qué baja la línea después?</translation>
    </message>
    <message>
        <source>This line never falls. Why could it still be unwise to hold at a huge total?</source>
        <translation>Esta línea nunca baja. ¿Por qué puede ser aun así mala idea guardar con un total enorme?</translation>
    </message>
    <message>
        <source>If you wait for a huge total, you nearly always score 0. The high mean comes from a few very lucky turns, and a game is too short to wait for one.</source>
        <translation>Casi siempre consigue 0. Su media viene de unos pocos turnos enormes, y una partida es demasiado corta para esperarlos.</translation>
    </message>
    <message>
        <source>The dots show the numbers that your class chose.</source>
        <translation>Los puntos son los números de tu clase.</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>Media de puntos por turno</translation>
    </message>
    <message>
        <source>Would you keep the number that you chose, or change it? Give a reason.</source>
        <translation>¿Mantendrías el número que elegiste o lo cambiarías? Da una razón.</translation>
    </message>
    <message>
        <source>Any number will do. A good reason weighs the possible gain against the risk.</source>
        <translation>Vale cualquier número. Una buena razón compara los puntos posibles con el riesgo.</translation>
    </message>
    <message>
        <source>Best in our class</source>
        <translation>El mejor de la clase</translation>
    </message>
    <message>
        <source>A strategy is a rule that decides for you. Ada’s is “hold at {number}”. She rolls {rolls}, so her turn total goes {totals}. Now she has {number} or more, so she holds and scores {total}.</source>
        <translation>Una estrategia es una regla que decide por ti. La de Ada es «guardar con {number}». Saca {rolls}, así que su total pasa por {totals}. Ya tiene {number} o más, así que guarda y consigue {total}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Guardar con</translation>
    </message>
    <message>
        <source>You need {turns} good turns. To save a turn, each one must score at least {more}, because {sum}. So the number with the best mean does not always reach the target first.</source>
        <translation>Necesitas {turns}. Para ahorrar un turno, cada uno debe dar al menos {more}, porque {sum}. Así que el número con la mejor media no siempre gana la carrera.</translation>
    </message>
    <message>
        <source>Take turns with a partner. The first to reach {target} wins.</source>
        <translation>Juega por turnos en pareja. Gana quien llegue antes a {target}.</translation>
    </message>
    <message>
        <source>Play:</source>
        <translation>A jugar:</translation>
    </message>
    <message>
        <source>Play one game. Write down both scores after each turn.</source>
        <translation>Juega una partida. Anota las dos puntuaciones después de cada turno.</translation>
    </message>
    <message>
        <source>My score</source>
        <translation>Mi puntuación</translation>
    </message>
    <message>
        <source>Partner’s score</source>
        <translation>Mi pareja</translation>
    </message>
    <message>
        <source>The highest mean is {mean}, for holding at {numbers}. Accept answers close to that. A higher number scores more when you reach it, but you reach it too rarely.</source>
        <translation>La media más alta es {mean}, con {numbers}. Valen también números cercanos. Un número mayor da más cuando sale bien, pero sale bien muy pocas veces.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. The worksheet is page 1, and the answers are page 2.</source>
        <translation>Pig guarda un PDF para imprimir. La página 1 es la ficha y la página 2 tiene las respuestas.</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. Each pupil needs one copy for each game.</source>
        <translation>Pig guarda un PDF para imprimir. Hace falta una copia por persona y partida.</translation>
    </message>
    <message>
        <source>Pig saved the PDF as “{file}”. Open that file to print it.</source>
        <translation>Pig guardó el PDF como «{file}». Abre ese archivo para imprimirlo.</translation>
    </message>
    <message>
        <source>Score sheet: {game}</source>
        <translation>Hoja de puntos: {game}</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papel:</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
    <message>
        <source>Extension:</source>
        <translation>Ampliación:</translation>
    </message>
    <message>
        <source>Answers to {title}</source>
        <translation>Respuestas de la {title}</translation>
    </message>
    <message>
        <source>{chance}. Earlier rolls make no difference, because dice have no memory.</source>
        <translation>{chance}. Las tiradas anteriores no influyen, porque los dados no tienen memoria.</translation>
    </message>
    <message>
        <source>The quartiles are the medians of the lower half and the upper half. If one score is exactly in the middle, leave it out. Find the quartiles of game A, and draw its box plot.</source>
        <translation>Los cuartiles son las medianas de la mitad inferior y de la superior. Si hay un valor justo en el centro, no lo cuentes. Halla los cuartiles de la partida A y dibuja su diagrama de caja.</translation>
    </message>
    <message>
        <source>Game B was played by another class.</source>
        <translation>La partida B la jugó otra clase.</translation>
    </message>
    <message>
        <source>Game {game} has median {median} and interquartile range {range}.</source>
        <translation>La partida {game} tiene mediana {median} y rango intercuartílico {range}.</translation>
    </message>
    <message>
        <source>Add {extra} to one top score in game A. What happens to the mean? What happens to the median? Which of them describes a typical pupil better?</source>
        <translation>Suma {extra} a una puntuación máxima de la partida A. ¿Qué le pasa a la media? ¿Y a la mediana? ¿Cuál describe mejor un resultado típico?</translation>
    </message>
    <message>
        <source>Your class scored: {scores}.</source>
        <translation>Tu clase consiguió: {scores}.</translation>
    </message>
    <message>
        <source>An example class scored: {scores}.</source>
        <translation>Una clase de ejemplo consiguió: {scores}.</translation>
    </message>
    <message>
        <source>Lesson 1: Play and compare</source>
        <translation>Lección 1: Juega y compara</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>A round has had six good rolls in a row. What is the chance that the next one is bad?</source>
        <translation>En una ronda van seis tiradas buenas seguidas. ¿Qué probabilidad hay de que la siguiente sea mala?</translation>
    </message>
    <message>
        <source>Find the median and the range of game A.</source>
        <translation>Halla la mediana y el rango de la partida A.</translation>
    </message>
    <message>
        <source>Game B is an example.</source>
        <translation>La partida B es un ejemplo.</translation>
    </message>
    <message>
        <source>Game B is the game that your class played before game A.</source>
        <translation>La partida B es la que jugó tu clase antes de la partida A.</translation>
    </message>
    <message>
        <source>The games had different dice rules, so this is not a fair comparison.</source>
        <translation>Las partidas tenían reglas de dados distintas, así que la comparación no es justa.</translation>
    </message>
    <message>
        <source>One game had fewer rounds, so this is not a fair comparison.</source>
        <translation>Una partida tuvo menos rondas, así que la comparación no es justa.</translation>
    </message>
    <message>
        <source>Which game has the higher median? Which has the wider box (the interquartile range)? What does that tell you?</source>
        <translation>¿Qué partida tiene mayor mediana? ¿Cuál tiene la caja más ancha (rango intercuartílico)? ¿Qué te dice eso?</translation>
    </message>
    <message>
        <source>A higher median means that a typical pupil scored more. A wider box means that the scores were more spread out. The cause may be luck, and not better play.</source>
        <translation>Una mediana mayor indica que el resultado típico fue más alto. Una caja más ancha indica puntuaciones más dispersas. La causa puede ser la suerte, y no jugar mejor.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}, so the round total goes {totals}. Ada sits down and scores {total}. Ben stays standing. The next roll is {bad}, so he scores 0 in this round.</source>
        <translation>Sale {rolls}, así que el total de la ronda pasa por {totals}. Ada se sienta y consigue {total}. Ben sigue de pie. Luego sale {bad}, así que él consigue 0 en esta ronda.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}. Cara sits down after roll number {number}, and Dev never sits down. What does each of them score in this round?</source>
        <translation>Sale {rolls}. Clara se sienta tras la tirada número {number} y David no se sienta. ¿Cuánto consigue cada uno en esta ronda?</translation>
    </message>
    <message>
        <source>Hint: two dice can land in 36 ways.</source>
        <translation>Pista: dos dados pueden caer de 36 formas.</translation>
    </message>
    <message>
        <source>The median is {median}. The range is {range}.</source>
        <translation>La mediana es {median}. El rango es {range}.</translation>
    </message>
    <message>
        <source>The quartiles are {lower} and {upper}.</source>
        <translation>Los cuartiles son {lower} y {upper}.</translation>
    </message>
    <message>
        <source>The mean rises by {rise}. The median stays at {median}. The median is better, because one unusual score cannot pull it away.</source>
        <translation>La media sube {rise}. La mediana sigue en {median}. La mediana es mejor, porque un solo valor atípico no la arrastra.</translation>
    </message>
    <message>
        <source>Game A:</source>
        <translation>Partida A:</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Partida 1</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>Partida 2</translation>
    </message>
    <message>
        <source>Cara scores {total}. Dev scores 0.</source>
        <translation>Clara consigue {total}. David consigue 0.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Play ten turns with a partner. Hold as soon as your turn total is {number} or more. Write down the points of each turn, with 0 for a lost turn, and find the mean.</source>
        <translation>Juega diez turnos en pareja. Guarda en cuanto el total del turno sea {number} o más. Anota los puntos de cada turno, con 0 si lo pierdes, y calcula la media.</translation>
    </message>
    <message>
        <source>Add up all ten turns, including the zeros, and divide by 10. The means will vary.</source>
        <translation>Se suman los diez turnos, incluidos los ceros, y se divide entre 10. Las medias variarán.</translation>
    </message>
    <message>
        <source>Now the computer plays the same way. Write down the mean of each run. Which mean do you trust most, and why?</source>
        <translation>Ahora el ordenador juega igual. Anota la media de cada serie. ¿De qué media te fías más, y por qué?</translation>
    </message>
    <message>
        <source>Complete the table in the same way.</source>
        <translation>Completa la tabla de la misma forma.</translation>
    </message>
    <message>
        <source>Now suppose that your score is {score}, and that a bad double would wipe it out. At which turn total should you hold?</source>
        <translation>Ahora tu puntuación es {score}, y un doble malo también te la quitaría. ¿Con qué total del turno deberías guardar ahora?</translation>
    </message>
    <message>
        <source>A new game has one die, and only a {face} is bad. Every other roll scores what it shows. At which turn total should you hold?</source>
        <translation>Un juego nuevo tiene un dado, y solo el {face} es malo. Las demás tiradas valen lo que muestran. ¿Con qué total del turno deberías guardar?</translation>
    </message>
    <message>
        <source>Lesson 2: When should you stop?</source>
        <translation>Lección 2: ¿Cuándo parar?</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Free rolls do not count.</source>
        <translation>Las tiradas gratis no cuentan.</translation>
    </message>
    <message>
        <source>Your class had about average luck.</source>
        <translation>Tu clase tuvo una suerte más o menos normal.</translation>
    </message>
    <message>
        <source>Your class was unlucky.</source>
        <translation>Tu clase tuvo mala suerte.</translation>
    </message>
    <message>
        <source>Your class was lucky.</source>
        <translation>Tu clase tuvo suerte.</translation>
    </message>
    <message>
        <source>The free rolls are over.</source>
        <translation>Ya no quedan tiradas gratis.</translation>
    </message>
    <message>
        <source>At which turn total are the gains and the losses equal? Use this to write a rule for when to hold.</source>
        <translation>¿Con qué total del turno son iguales las ganancias y las pérdidas? Úsalo para escribir una regla sobre cuándo guardar.</translation>
    </message>
    <message>
        <source>Do the losses ever catch up with the gains? Why must you still hold in the end?</source>
        <translation>¿Alcanzan alguna vez las pérdidas a las ganancias? ¿Por qué aun así debes guardar en algún momento?</translation>
    </message>
    <message>
        <source>No. A double multiplies your total, so a bigger total also means a bigger gain. You must still hold in the end, because otherwise a bad roll will take everything.</source>
        <translation>No. Los dobles hacen que las ganancias crezcan al menos tan rápido como las pérdidas. Pero si nunca guardas, al final llega una mala tirada y no consigues nada.</translation>
    </message>
    <message>
        <source>Total gains</source>
        <translation>Ganancias en total</translation>
    </message>
    <message>
        <source>Total losses</source>
        <translation>Pérdidas en total</translation>
    </message>
    <message>
        <source>At every total, the losses are bigger than the gains. Hold as soon as you can.</source>
        <translation>Las pérdidas son mayores con cualquier total posible. Guarda en cuanto puedas.</translation>
    </message>
    <message>
        <source>Trust the longest runs, because good and bad luck cancel out over many turns. Their means settle near {mean}.</source>
        <translation>De las series más largas, porque en muchos turnos la buena y la mala suerte se compensan. Sus medias se acercan a {mean}.</translation>
    </message>
    <message>
        <source>You would expect {sum}. Fewer bad rolls is good luck, and more is bad luck.</source>
        <translation>Se esperan {sum}. El número real varía: menos es buena suerte y más es mala suerte.</translation>
    </message>
    <message>
        <source>Your turn total is {total}. Is one more roll worth the risk? Think of all {ways} possible rolls. Added up, the good rolls gain {wins} points, and the bad rolls lose {losses}. Roll again if the gains are bigger than the losses.</source>
        <translation>Tu total del turno es {total}. ¿Compensa otra tirada? Piensa en los {ways} resultados posibles. Entre todos, los buenos ganan {wins} puntos y los malos pierden {losses}. Tira otra vez si las ganancias superan a las pérdidas.</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Total del turno</translation>
    </message>
    <message>
        <source>Gains and losses are equal at a turn total of {sum}. Above that, another roll loses more than it gains. So hold at {number} or more.</source>
        <translation>Ganancias y pérdidas se igualan en {sum}. Por encima, otra tirada pierde más de lo que gana. Así que guarda con {number} o más.</translation>
    </message>
    <message>
        <source>In your class’s latest game, {bad} out of {rolls} rolls were bad. How many would you expect out of {rolls}? Was your class lucky?</source>
        <translation>En la última partida de tu clase, las tiradas malas fueron {bad} de {rolls}. ¿Cuántas esperarías de {rolls}? ¿Tuvo suerte tu clase?</translation>
    </message>
    <message>
        <source>How many bad rolls would you expect in {rolls} rolls? Will you always get exactly that many?</source>
        <translation>¿Cuántas tiradas malas esperarías en {rolls} tiradas? ¿Saldrán siempre justo esas?</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>A roll that loses points is called a bad roll.</source>
        <translation>Una tirada que hace perder puntos se llama mala tirada.</translation>
    </message>
    <message>
        <source>Everybody stands, and each roll counts for all who are standing. Sit down to add the round total to your score. A bad roll ends the round.</source>
        <translation>Todos de pie: cada tirada cuenta para quienes siguen de pie. Siéntate para sumar el total de la ronda a tu puntuación. Una mala tirada termina la ronda.</translation>
    </message>
    <message>
        <source>Keep rolling, or hold to add your turn total to your score. A bad roll ends your turn.</source>
        <translation>Sigue tirando, o guarda para sumar el total del turno a tu puntuación. Una mala tirada termina tu turno.</translation>
    </message>
    <message>
        <source>Imagine that your score is still 0.</source>
        <translation>Imagina que tu puntuación aún es 0.</translation>
    </message>
    <message>
        <source>The highest score after round {last} wins.</source>
        <translation>Gana la puntuación más alta tras la ronda {last}.</translation>
    </message>
</context>
<context>
    <name>WriteQueue</name>
    <message>
        <source>Games are not being saved. You can play on, and Pig will keep trying.</source>
        <translation>Las partidas no se están grabando. Puedes seguir jugando: Pig lo seguirá intentando.</translation>
    </message>
</context>
</TS>

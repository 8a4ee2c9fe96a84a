<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by native speakers. See docs/translating.md. -->
<TS version="2.1" language="de_DE">
<context>
    <name>About</name>
    <message>
        <source>Pig is a dice game: roll as often as you dare. It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Das Würfelspiel: Würfle, so oft du dich traust. Freie Software unter der MIT-Lizenz. Es nutzt Qt {qt} und PySide6 unter der GNU LGPL Version 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and have not been checked by native speakers.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.</translation>
    </message>
    <message>
        <source>The pig</source>
        <translation>Das Schwein</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Licence &amp;of:</source>
        <translation>Lizenz &amp;von:</translation>
    </message>
    <message>
        <source>About Pig</source>
        <translation>Über Pig</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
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
        <translation>Gerade ist beides fast gleich gut.</translation>
    </message>
    <message>
        <source>That was a small mistake.</source>
        <translation>Das war ein kleiner Fehler.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <translation>Das war ein Fehler.</translation>
    </message>
    <message>
        <source>That was a big mistake.</source>
        <translation>Das war ein großer Fehler.</translation>
    </message>
    <message>
        <source>That was a small mistake, {name}.</source>
        <translation>Das war ein kleiner Fehler, {name}.</translation>
    </message>
    <message>
        <source>That was a mistake, {name}.</source>
        <translation>Das war ein Fehler, {name}.</translation>
    </message>
    <message>
        <source>That was a big mistake, {name}.</source>
        <translation>Das war ein großer Fehler, {name}.</translation>
    </message>
    <message>
        <source>Rolling was better.</source>
        <translation>Würfeln war besser.</translation>
    </message>
    <message>
        <source>Holding was better.</source>
        <translation>Sichern war besser.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, rolling gave a {best} chance to win, and holding gave only {got}.</source>
        <translation>Bei einer Zugsumme von {total} war Würfeln besser: {best} Siegchance statt {got}.</translation>
    </message>
    <message>
        <source>Holding is better: it gives a {hold} chance to win, and rolling gives {roll}.</source>
        <translation>Sichern ist besser: {hold} Siegchance statt {roll}.</translation>
    </message>
    <message>
        <source>Rolling is better: it gives a {roll} chance to win, and holding gives {hold}.</source>
        <translation>Würfeln ist besser: {roll} Siegchance statt {hold}.</translation>
    </message>
    <message>
        <source>Next time, keep rolling!</source>
        <translation>Würfle nächstes Mal weiter!</translation>
    </message>
    <message>
        <source>Next time, hold sooner!</source>
        <translation>Sichere nächstes Mal früher!</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding would have won. Rolling gave only a {got} chance to win.</source>
        <translation>Bei einer Zugsumme von {total} hätte Sichern gewonnen. Würfeln hatte nur eine Siegchance von {got}.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding gave a {best} chance to win, and rolling gave only {got}.</source>
        <translation>Bei einer Zugsumme von {total} war Sichern besser: {best} Siegchance statt {got}.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>Sichern!</translation>
    </message>
    <message>
        <source>Roll!</source>
        <translation>Würfeln!</translation>
    </message>
    <message>
        <source>Roll: {chance} to win</source>
        <translation>Würfeln: {chance} Siegchance</translation>
    </message>
    <message>
        <source>Hold: {chance} to win</source>
        <translation>Sichern: {chance} Siegchance</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>When somebody reaches the target, play goes on until everybody has had the same number of turns. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>Erreicht jemand das Ziel, geht es weiter, bis alle gleich viele Züge hatten. Der höchste Punktestand gewinnt. Bei Gleichstand gewinnt, wer ihn zuerst hatte.</translation>
    </message>
    <message>
        <source>To hold, press the key shown beside your name. (With more than eight players, click your name instead.) The big button makes everybody at this computer hold.</source>
        <translation>Drücke zum Sichern die Taste, die neben deinem Namen steht. (Bei mehr als acht Spielern klickst du auf deinen Namen.) Der große Knopf sichert für alle an diesem Computer.</translation>
    </message>
    <message>
        <source>When somebody reaches the target, everybody else gets one last turn. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>Wenn jemand das Ziel erreicht, haben alle anderen noch einen letzten Zug. Der höchste Punktestand gewinnt. Bei Gleichstand gewinnt, wer zuerst dort war.</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The highest score after the last round wins&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Everybody plays at once. Each good roll adds to the round total of all who are still in.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Hold (in class, sit down) to add the round total to your score. You then wait until the next round.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Hab nach der letzten Runde die meisten Punkte&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Eine Runde ist ein Zug für alle zugleich. Jeder Wurf gilt für alle, die noch dabei sind.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Sichere oder setz dich, wann du willst. Dann gehört die Summe dir, und du bist bis zur nächsten Runde draußen.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Race to the target&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;On your turn, press &lt;b&gt;Roll&lt;/b&gt; (or the die, or the R key).&lt;/li&gt;&lt;li&gt;A good roll adds to your &lt;b&gt;turn total&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Now choose. &lt;b&gt;Roll&lt;/b&gt; again to get more, or press &lt;b&gt;Hold&lt;/b&gt; (or the H key).&lt;/li&gt;&lt;li&gt;Hold adds your turn total to your &lt;b&gt;score&lt;/b&gt;, and ends your turn.&lt;/li&gt;&lt;li&gt;{dice} A bad roll ends your turn.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Your turn total counts toward the target only once you hold. On the scoreboard, your score is a solid bar and your turn total is striped.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Das Rennen zum Ziel&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Wenn du dran bist, drücke &lt;b&gt;Würfeln&lt;/b&gt; (oder den Würfel oder die Taste W).&lt;/li&gt;&lt;li&gt;Ein guter Wurf kommt zu deiner &lt;b&gt;Zugsumme&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Jetzt wählst du. Noch einmal &lt;b&gt;Würfeln&lt;/b&gt; bringt mehr. Oder du drückst &lt;b&gt;Sichern&lt;/b&gt; (oder die Taste S).&lt;/li&gt;&lt;li&gt;Beim Sichern kommt die Zugsumme zu deinem &lt;b&gt;Punktestand&lt;/b&gt;, und dein Zug endet.&lt;/li&gt;&lt;li&gt;{dice} Ein Wurf, der verliert, beendet deinen Zug.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Nur der Punktestand gewinnt. Denk also ans Sichern, wenn du genug hast. In deinem Balken ist der Punktestand ausgefüllt und die Zugsumme gestreift.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>The better choice</source>
        <translation>Die bessere Wahl</translation>
    </message>
    <message>
        <source>Face {face}</source>
        <translation>Augenzahl {face}</translation>
    </message>
    <message>
        <source>The die shows {face} (key {face})</source>
        <translation>Der Würfel zeigt {face} (Taste {face})</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Ausblenden</translation>
    </message>
</context>
<context>
    <name>ChallengeActions</name>
    <message>
        <source>Challenges</source>
        <comment>a narrow button that leads on to the next challenge</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>&amp;Herausforderungen</translation>
    </message>
    <message>
        <source>Playing against {rivals}.</source>
        <translation>Du spielst gegen {rivals}.</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The Sprint</source>
        <translation>Der Sprint</translation>
    </message>
    <message>
        <source>When the target is this low, try to reach it in one turn.</source>
        <translation>Wenn das Ziel so niedrig ist, versuche es in einem Zug zu erreichen.</translation>
    </message>
    <message>
        <source>Two Bad Faces</source>
        <translation>Zwei schlechte Seiten</translation>
    </message>
    <message>
        <source>When both a 1 and a 2 lose the turn, the risk doubles, so hold much sooner.</source>
        <translation>Wenn die 1 und die 2 den Zug kosten, ist das Risiko doppelt, also sichere viel früher.</translation>
    </message>
    <message>
        <source>A Big Lead</source>
        <translation>Großer Vorsprung</translation>
    </message>
    <message>
        <source>When you are far ahead, play safe and hold early.</source>
        <translation>Wenn du weit vorne liegst, geh auf Nummer sicher und sichere früh.</translation>
    </message>
    <message>
        <source>The Comeback</source>
        <translation>Die Aufholjagd</translation>
    </message>
    <message>
        <source>When you are far behind, keep rolling: you need a big turn total to catch up.</source>
        <translation>Wenn du weit zurückliegst, würfle weiter: Zum Aufholen brauchst du eine große Zugsumme.</translation>
    </message>
    <message>
        <source>The Bad Six</source>
        <translation>Die schlechte Sechs</translation>
    </message>
    <message>
        <source>When a 6 loses instead of a 1, your good rolls score less, so hold a little sooner.</source>
        <translation>Wenn die 6 statt der 1 verliert, bringen gute Würfe weniger, also sichere etwas früher.</translation>
    </message>
    <message>
        <source>A Last Turn Each</source>
        <translation>Ein letzter Zug für alle</translation>
    </message>
    <message>
        <source>If your rival could catch you in their last turn, keep rolling past the target.</source>
        <translation>Wenn dein Gegner dich im letzten Zug einholen könnte, würfle über das Ziel hinaus.</translation>
    </message>
    <message>
        <source>Unlucky Seven</source>
        <translation>Die verflixte Sieben</translation>
    </message>
    <message>
        <source>Two dice score more than one, and only one roll in six is a 7, so roll for longer.</source>
        <translation>Zwei Würfel bringen mehr als einer, und nur jeder sechste Wurf ist eine 7, also würfle länger.</translation>
    </message>
    <message>
        <source>A Coin Toss</source>
        <translation>Kopf oder Zahl</translation>
    </message>
    <message>
        <source>Half of all rolls lose, so take a few points and hold.</source>
        <translation>Die Hälfte aller Würfe verliert, also nimm ein paar Punkte und sichere.</translation>
    </message>
    <message>
        <source>Rare Trouble</source>
        <translation>Seltenes Pech</translation>
    </message>
    <message>
        <source>Only one roll in twelve loses, so your turns can be very long.</source>
        <translation>Nur jeder zwölfte Wurf verliert, also dürfen deine Züge sehr lang sein.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>Kleingeld</translation>
    </message>
    <message>
        <source>When a 5 or a 6 loses the turn, you lose often and score little, so hold early.</source>
        <translation>Wenn die 5 und die 6 den Zug kosten, verlierst du oft und holst wenig, also sichere früh.</translation>
    </message>
    <message>
        <source>Rich Doubles</source>
        <translation>Reicher Pasch</translation>
    </message>
    <message>
        <source>Doubles score twice as many points here, so it pays to roll for longer.</source>
        <translation>Ein Pasch bringt hier doppelt so viele Punkte, also lohnt es sich, länger zu würfeln.</translation>
    </message>
    <message>
        <source>Double Danger</source>
        <translation>Doppelte Gefahr</translation>
    </message>
    <message>
        <source>A 1 or a 2 on either die loses the turn, so one good roll is often enough.</source>
        <translation>Eine 1 oder 2 auf einem der Würfel kostet den Zug, also reicht oft ein guter Wurf.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Dünnes Eis</translation>
    </message>
    <message>
        <source>When the dice are risky and you are ahead, hold even sooner than usual.</source>
        <translation>Wenn die Würfel riskant sind und du führst, sichere noch früher als sonst.</translation>
    </message>
    <message>
        <source>The Long Chase</source>
        <translation>Die lange Jagd</translation>
    </message>
    <message>
        <source>When you are behind, take more risks than when the scores are equal.</source>
        <translation>Wenn du zurückliegst, wage mehr als bei Gleichstand.</translation>
    </message>
    <message>
        <source>Three at the Table</source>
        <translation>Zu dritt am Tisch</translation>
    </message>
    <message>
        <source>Against two rivals, you must take more risks than against one.</source>
        <translation>Gegen zwei Gegner musst du mehr wagen als gegen einen.</translation>
    </message>
    <message>
        <source>Everything at Stake</source>
        <translation>Alles auf dem Spiel</translation>
    </message>
    <message>
        <source>Two 1s wipe out your whole score, so hold sooner when your score is high.</source>
        <translation>Zwei Einsen löschen deinen ganzen Punktestand, also sichere früher, wenn er hoch ist.</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>Lauf weiter</translation>
    </message>
    <message>
        <source>These dice score so well that you should roll past 20 points, even when you are ahead.</source>
        <translation>Diese Würfel bringen so viel, dass du auch mit Vorsprung über 20 Punkte hinaus würfeln solltest.</translation>
    </message>
    <message>
        <source>Set the Bar</source>
        <translation>Leg vor</translation>
    </message>
    <message>
        <source>Your rival gets the last turn, so in a close game roll past the target.</source>
        <translation>Dein Gegner spielt zuletzt, also würfle in einem knappen Spiel über das Ziel hinaus.</translation>
    </message>
    <message>
        <source>A Free Ride</source>
        <translation>Freifahrt</translation>
    </message>
    <message>
        <source>The first three rolls of a turn cannot lose. Use them, and then hold.</source>
        <translation>Die ersten drei Würfe eines Zuges können nicht verlieren. Nutze sie, und sichere dann.</translation>
    </message>
    <message>
        <source>A Flying Start</source>
        <translation>Fliegender Start</translation>
    </message>
    <message>
        <source>The first two rolls of a turn cannot lose, but that hardly changes when to hold.</source>
        <translation>Die ersten zwei Würfe eines Zuges können nicht verlieren, aber das ändert kaum, wann du sichern solltest.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>With dice this risky, long turns are not worth it, even when you are behind.</source>
        <translation>Bei so riskanten Würfeln lohnen sich lange Züge nicht einmal im Rückstand.</translation>
    </message>
    <message>
        <source>The Jackpot</source>
        <translation>Der Jackpot</translation>
    </message>
    <message>
        <source>More than one roll in four loses, but doubles score so much that it pays to keep rolling.</source>
        <translation>Mehr als jeder vierte Wurf verliert, aber ein Pasch bringt so viel, dass sich Weiterwürfeln lohnt.</translation>
    </message>
    <message>
        <source>Double or Nothing</source>
        <translation>Doppelt oder nichts</translation>
    </message>
    <message>
        <source>You are as likely to double your turn total as to lose it, so keep rolling.</source>
        <translation>Deine Zugsumme verdoppelt sich genauso oft, wie sie verloren geht, also würfle weiter.</translation>
    </message>
    <message>
        <source>Break the Bank</source>
        <translation>Spreng die Bank</translation>
    </message>
    <message>
        <source>Keep rolling after your free rolls, because two matching dice double your turn total.</source>
        <translation>Würfle nach den freien Würfen weiter, denn ein Pasch verdoppelt deine Zugsumme.</translation>
    </message>
    <message>
        <source>Challenge {number}: {title}</source>
        <translation>Herausforderung {number}: {title}</translation>
    </message>
    <message>
        <source>Win crowns and stars in short games</source>
        <translation>Gewinne Kronen und Sterne in kurzen Spielen</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Herausforderungen</translation>
    </message>
    <message>
        <source>{name} has {stars} of {most} stars</source>
        <translation>{name} hat {stars} von {most} Sternen</translation>
    </message>
    <message>
        <source>Choose another player</source>
        <translation>Anderen Spieler wählen</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>S&amp;pieler hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Next Challenge</source>
        <translation>&amp;Nächste Herausforderung</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>&amp;Herausforderungen</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rival with {others}.</source>
        <translation>Du beginnst mit {score} Punkten und dein Gegner mit {others}.</translation>
    </message>
    <message>
        <source>A win earns a crown. Good choices earn stars, if you play without advice or Undo.</source>
        <translation>Ein Sieg bringt eine Krone. Gute Entscheidungen ohne Hilfe und Rückgängig bringen Sterne.</translation>
    </message>
    <message>
        <source>To open this challenge, earn a crown or two stars in the one before it.</source>
        <translation>Hol in der vorigen Herausforderung eine Krone oder zwei Sterne, um diese zu öffnen.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rival has {others}.</source>
        <translation>Stell dir vor, du hast {score} Punkte und dein Gegner hat {others}.</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rivals with {others}.</source>
        <translation>Du beginnst mit {score} Punkten und deine Gegner mit {others}.</translation>
    </message>
    <message>
        <source>Keep rolling until your turn total reaches {best}.</source>
        <translation>Würfle weiter, bis deine Zugsumme {best} erreicht.</translation>
    </message>
    <message>
        <source>Hold as soon as your turn total reaches {best}.</source>
        <translation>Sichere, sobald deine Zugsumme {best} erreicht.</translation>
    </message>
    <message>
        <source>Imagine that nobody has scored yet.</source>
        <translation>Stell dir vor, noch niemand hat Punkte.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rivals have {others}.</source>
        <translation>Stell dir vor, du hast {score} Punkte und deine Gegner haben {others}.</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>If you reach the target first, your rival gets one more turn.</source>
        <translation>Erreichst du das Ziel zuerst, hat dein Gegner noch einen Zug.</translation>
    </message>
    <message>
        <source>When one of you reaches the target, the other gets one more turn.</source>
        <translation>Erreicht einer von euch das Ziel, hat der andere noch einen Zug.</translation>
    </message>
    <message>
        <source>Stars: {stars} of {most}.</source>
        <translation>Sterne: {stars} von {most}.</translation>
    </message>
    <message>
        <source>You won the crown.</source>
        <translation>Du hast die Krone gewonnen.</translation>
    </message>
    <message>
        <source>Crowns: {crowns}. Stars: {stars}.</source>
        <translation>Kronen: {crowns}. Sterne: {stars}.</translation>
    </message>
    <message>
        <source>No stars this time. To earn some, make fewer mistakes.</source>
        <translation>Diesmal keine Sterne. Mit weniger Fehlern bekommst du welche.</translation>
    </message>
    <message>
        <source>One star. To earn more, make fewer mistakes.</source>
        <translation>Ein Stern. Mit weniger Fehlern bekommst du mehr.</translation>
    </message>
    <message>
        <source>Two stars! To earn all three, make fewer mistakes.</source>
        <translation>Zwei Sterne! Mit weniger Fehlern bekommst du alle drei.</translation>
    </message>
    <message>
        <source>Three stars for excellent choices!</source>
        <translation>Drei Sterne für ausgezeichnete Entscheidungen!</translation>
    </message>
    <message>
        <source>The target is {target}.</source>
        <translation>Das Ziel ist {target}.</translation>
    </message>
    <message>
        <source>To earn a crown and stars, play this challenge again from the start.</source>
        <translation>Spiel noch einmal von vorn, um Krone und Sterne zu holen.</translation>
    </message>
    <message>
        <source>You made too few choices in this game to earn stars. Try again!</source>
        <translation>Dieses Spiel hatte zu wenige Entscheidungen für Sterne. Versuch es noch einmal!</translation>
    </message>
    <message>
        <source>Counting your stars…</source>
        <translation>Deine Sterne werden gezählt…</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Oopsie!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Where did my points go?</source>
        <translation>Wo sind meine Punkte hin?</translation>
    </message>
    <message>
        <source>My propeller stopped!</source>
        <translation>Mein Propeller steht!</translation>
    </message>
    <message>
        <source>Bye-bye, points!</source>
        <translation>Tschüss, Punkte!</translation>
    </message>
    <message>
        <source>Wheee! Look at that!</source>
        <translation>Juhu! Schau mal!</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>War ich das?</translation>
    </message>
    <message>
        <source>So many points!</source>
        <translation>So viele Punkte!</translation>
    </message>
    <message>
        <source>I’m all dizzy!</source>
        <translation>Mir ist ganz schwindlig!</translation>
    </message>
    <message>
        <source>I won? Thanks for playing!</source>
        <translation>Gewonnen? Danke fürs Spielen!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Das war lustig! Noch mal?</translation>
    </message>
    <message>
        <source>The dice liked me today!</source>
        <translation>Die Würfel mochten mich heute!</translation>
    </message>
    <message>
        <source>Wow, you’re good!</source>
        <translation>Wow, bist du gut!</translation>
    </message>
    <message>
        <source>Hooray for you!</source>
        <translation>Ein Hoch auf dich!</translation>
    </message>
    <message>
        <source>I want to play like you!</source>
        <translation>Ich will spielen wie du!</translation>
    </message>
    <message>
        <source>Well, that happens.</source>
        <translation>Tja, kommt vor.</translation>
    </message>
    <message>
        <source>Back to work.</source>
        <translation>Zurück an die Arbeit.</translation>
    </message>
    <message>
        <source>A screw came loose.</source>
        <translation>Da war eine Schraube locker.</translation>
    </message>
    <message>
        <source>Good thing I wear a helmet.</source>
        <translation>Gut, dass ich einen Helm trage.</translation>
    </message>
    <message>
        <source>A solid day’s work.</source>
        <translation>Ordentliche Arbeit.</translation>
    </message>
    <message>
        <source>Brick by brick.</source>
        <translation>Stein auf Stein.</translation>
    </message>
    <message>
        <source>That’s built to last.</source>
        <translation>Das steht felsenfest.</translation>
    </message>
    <message>
        <source>Time for a cup of oil.</source>
        <translation>Zeit für ein Tässchen Öl.</translation>
    </message>
    <message>
        <source>Job done. Good game!</source>
        <translation>Feierabend. Gutes Spiel!</translation>
    </message>
    <message>
        <source>You kept me busy.</source>
        <translation>Du hast mich auf Trab gehalten.</translation>
    </message>
    <message>
        <source>Same time tomorrow?</source>
        <translation>Morgen zur selben Zeit?</translation>
    </message>
    <message>
        <source>Fine work, friend.</source>
        <translation>Saubere Arbeit!</translation>
    </message>
    <message>
        <source>I take my helmet off to you.</source>
        <translation>Helm ab vor dir.</translation>
    </message>
    <message>
        <source>Well built, that win.</source>
        <translation>Gut gebaut, dieser Sieg.</translation>
    </message>
    <message>
        <source>Screeech!</source>
        <translation>Quiiietsch!</translation>
    </message>
    <message>
        <source>Flat tyre!</source>
        <translation>Reifenpanne!</translation>
    </message>
    <message>
        <source>Took that bend too fast!</source>
        <translation>Ab in den Graben!</translation>
    </message>
    <message>
        <source>Into the hay bales!</source>
        <translation>Mitten ins Heu!</translation>
    </message>
    <message>
        <source>Zoom!</source>
        <translation>Wusch!</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <translation>Vollgas!</translation>
    </message>
    <message>
        <source>Feel that breeze!</source>
        <translation>Was für ein Fahrtwind!</translation>
    </message>
    <message>
        <source>My ears are flapping!</source>
        <translation>Meine Ohren flattern!</translation>
    </message>
    <message>
        <source>What a race! Another lap?</source>
        <translation>Was für ein Rennen! Noch eins?</translation>
    </message>
    <message>
        <source>Phew, you made me sweat!</source>
        <translation>Puh, ich kam ins Schwitzen!</translation>
    </message>
    <message>
        <source>Great race, thank you!</source>
        <translation>Tolles Rennen, danke!</translation>
    </message>
    <message>
        <source>You flew past me!</source>
        <translation>Du bist vorbeigeflogen!</translation>
    </message>
    <message>
        <source>What a finish! Well done!</source>
        <translation>Was für ein Endspurt! Bravo!</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>Der Pokal gehört dir!</translation>
    </message>
    <message>
        <source>Even wizards drop things.</source>
        <translation>Auch Zauberern fällt was runter.</translation>
    </message>
    <message>
        <source>The dice have spoken.</source>
        <translation>Die Würfel haben gesprochen.</translation>
    </message>
    <message>
        <source>Poof! All gone.</source>
        <translation>Puff! Alles weg.</translation>
    </message>
    <message>
        <source>No spell helps with that.</source>
        <translation>Da hilft kein Zauber.</translation>
    </message>
    <message>
        <source>Abracadabra!</source>
        <translation>Simsalabim!</translation>
    </message>
    <message>
        <source>The stars are kind.</source>
        <translation>Die Sterne meinen es gut.</translation>
    </message>
    <message>
        <source>A pinch of magic.</source>
        <translation>Eine Prise Magie.</translation>
    </message>
    <message>
        <source>My beard is tingling.</source>
        <translation>Mein Bart kribbelt.</translation>
    </message>
    <message>
        <source>A pleasure to play you.</source>
        <translation>Es war mir ein Vergnügen.</translation>
    </message>
    <message>
        <source>The dice smiled on me.</source>
        <translation>Die Würfel waren mir hold.</translation>
    </message>
    <message>
        <source>Do visit me again.</source>
        <translation>Besuch mich bald wieder.</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>Ich verneige mich.</translation>
    </message>
    <message>
        <source>A tale for my great book!</source>
        <translation>Das kommt in mein großes Buch!</translation>
    </message>
    <message>
        <source>Splendid! Truly splendid!</source>
        <translation>Prächtig! Wirklich prächtig!</translation>
    </message>
</context>
<context>
    <name>ClassBoard</name>
    <message>
        <source>{name}, standing, score {score}</source>
        <translation>{name}, steht, Punktestand {score}</translation>
    </message>
    <message>
        <source>Pupils. Press Space to make the selected pupil sit down.</source>
        <translation>Kinder. Mit der Leertaste setzt sich eines hin.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>{name}, sitting, score {score}</source>
        <translation>{name}, sitzt, Punktestand {score}</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>Ergebnis speichern…</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
</context>
<context>
    <name>ClassName</name>
    <message>
        <source>There is already a class called “{name}”. Type another name. To add pupils to that class instead, choose it in the Classroom and press Edit.</source>
        <translation>Es gibt schon eine Klasse namens „{name}“. Gib einen anderen Namen ein. Um stattdessen Kinder zu dieser Klasse hinzuzufügen, wähle sie im Klassenzimmer und drücke „Bearbeiten“.</translation>
    </message>
</context>
<context>
    <name>ClassPresenter</name>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>{name} is already sitting. Use Stand Up if that is wrong.</source>
        <translation>{name} sitzt schon. Wenn das nicht stimmt, nimm „Aufstehen“.</translation>
    </message>
    <message>
        <source>Nobody can sit down yet, because the next roll has no risk.</source>
        <translation>Noch setzt sich niemand, denn der nächste Wurf kann nicht verlieren.</translation>
    </message>
    <message>
        <source>It is too late for {name} to sit, because the next roll has begun.</source>
        <translation>{name} kann sich nicht mehr setzen, denn der nächste Wurf hat schon begonnen.</translation>
    </message>
    <message>
        <source>{name} has a phone. To make them sit down anyway, click their name.</source>
        <translation>{name} hat ein Handy. Klicke auf den Namen, damit sich das Kind trotzdem setzt.</translation>
    </message>
</context>
<context>
    <name>ClassResult</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Keep These Totals</source>
        <translation>Diese Summen behalten</translation>
    </message>
    <message>
        <source>Type the pupils’ totals first.</source>
        <translation>Gib zuerst die Summen der Schüler ein.</translation>
    </message>
    <message>
        <source>Nobody could score {totals} with these rolls. Ask the pupils to check their adding up.</source>
        <translation>Mit diesen Würfen kann niemand auf {totals} kommen. Lass die Kinder nachrechnen.</translation>
    </message>
    <message>
        <source>Type the pupils’ totals, such as 35 0 52, and press Enter</source>
        <translation>Tippe die Punktestände ein, etwa 35 0 52, und drücke Enter</translation>
    </message>
    <message>
        <source>“{word}” is not a number.</source>
        <translation>„{word}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>You can enter up to {most} totals.</source>
        <translation>Du kannst höchstens {most} Punktestände eingeben.</translation>
    </message>
</context>
<context>
    <name>ClassResultText</name>
    <message>
        <source>The median score is {median}, and the mean is {mean}.</source>
        <translation>Der Median ist {median}, der Mittelwert {mean}.</translation>
    </message>
    <message>
        <source>On these rolls, “hold at {enough}” would have scored {score}.</source>
        <translation>Mit diesen Würfen hätte „Sichern bei {enough}“ {score} gebracht.</translation>
    </message>
    <message>
        <source>What was the best possible score on these rolls?</source>
        <translation>Was war mit diesen Würfen höchstens möglich?</translation>
    </message>
    <message numerus="yes">
        <source>Pig cannot tell what “hold at {enough}” would have scored, because the class stopped rolling before the total reached {enough} in round(s) {rounds}.</source>
        <translation>
            <numerusform>Pig kann nicht sagen, was „Sichern bei {enough}“ gebracht hätte, weil die Klasse in Runde {rounds} vor der Summe {enough} aufgehört hat.</numerusform>
            <numerusform>Pig kann nicht sagen, was „Sichern bei {enough}“ gebracht hätte, weil die Klasse in den Runden {rounds} vor der Summe {enough} aufgehört hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Median: {score}</source>
        <translation>Median: {score}</translation>
    </message>
    <message>
        <source>How are the scores spread?</source>
        <translation>Wie sind die Punkte verteilt?</translation>
    </message>
    <message>
        <source>What is the middle score?</source>
        <translation>Welcher Punktestand liegt in der Mitte?</translation>
    </message>
    <message>
        <source>What would “hold at {enough}” have scored?</source>
        <translation>Was hätte „Sichern bei {enough}“ gebracht?</translation>
    </message>
    <message>
        <source>Hold at {total}: {score}</source>
        <translation>Sichern bei {total}: {score}</translation>
    </message>
    <message>
        <source>The best possible score was {score}.</source>
        <translation>Höchstens möglich waren {score}.</translation>
    </message>
    <message>
        <source>Best possible: {score}</source>
        <translation>Bestmöglich: {score}</translation>
    </message>
</context>
<context>
    <name>ClassSetup</name>
    <message>
        <source>No names are ticked, so the pupils keep their scores on paper.</source>
        <translation>Kein Name ist angehakt, also zählen die Kinder ihre Punkte auf Papier.</translation>
    </message>
    <message>
        <source>Us&amp;e real dice</source>
        <translation>&amp;Echte Würfel verwenden</translation>
    </message>
    <message>
        <source>Keep s&amp;cores on paper</source>
        <translation>Punkte auf &amp;Papier notieren</translation>
    </message>
    <message>
        <source>Save Score Sheet…</source>
        <translation>Punktezettel speichern…</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>Spiel s&amp;tarten</translation>
    </message>
    <message>
        <source>&amp;Rounds:</source>
        <translation>&amp;Runden:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Würfel:</translation>
    </message>
    <message>
        <source>This class has an unfinished game ({when}).</source>
        <translation>Diese Klasse hat ein Spiel noch nicht beendet ({when}).</translation>
    </message>
    <message>
        <source>Choose the class that is playing, or keep scores on paper.</source>
        <translation>Wähle die Klasse, die spielt, oder notiert die Punkte auf Papier.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) are ticked, but only {most} can play.</source>
        <translation>
            <numerusform>%n Kind ist angehakt, aber nur {most} können spielen.</numerusform>
            <numerusform>%n Kinder sind angehakt, aber nur {most} können spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils keep their own scores, and you type the totals at the end.</source>
        <translation>Die Kinder notieren ihre Punkte selbst, und du tippst am Ende die Summen ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s). Untick anybody who is absent.</source>
        <translation>
            <numerusform>%n Kind. Entferne den Haken bei allen, die fehlen.</numerusform>
            <numerusform>%n Kinder. Entferne den Haken bei allen, die fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>To play with your pupils’ names, press New Class. Without names, the pupils keep their scores on paper.</source>
        <translation>Um mit den Namen der Kinder zu spielen, drücke „Neue Klasse“. Ohne Namen zählen die Kinder ihre Punkte auf Papier.</translation>
    </message>
    <message>
        <source>Continue Game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
</context>
<context>
    <name>ClassText</name>
    <message>
        <source>Stand up to play. To keep your points, sit down before a {bust} is rolled.</source>
        <translation>Wer steht, spielt. Um zu punkten, setz dich, bevor eine {bust} fällt.</translation>
    </message>
    <message>
        <source>Everybody is sitting. Will the round reach {total}?</source>
        <translation>Alle sitzen. Erreicht die Runde {total}?</translation>
    </message>
    <message>
        <source>Waiting for {enough} would have scored {total} in that round.</source>
        <translation>Auf {enough} zu warten hätte in dieser Runde {total} gebracht.</translation>
    </message>
    <message>
        <source>Everybody Sits</source>
        <translation>Alle setzen sich</translation>
    </message>
    <message numerus="yes">
        <source>%n standing</source>
        <translation>
            <numerusform>%n steht</numerusform>
            <numerusform>%n stehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down: {names}.</source>
        <translation>Hingesetzt: {names}.</translation>
    </message>
    <message>
        <source>Everybody sat down. The round reached {total}.</source>
        <translation>Alle sitzen. Die Runde kam bis {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Pupils who are still standing lose the round total of {total}.</source>
        <translation>Eine {bust}! Wer noch steht, verliert die Rundensumme von {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Pupils who are still standing lose their whole score.</source>
        <translation>Zweimal die {bust}! Wer stand, verliert den ganzen Punktestand.</translation>
    </message>
    <message>
        <source>Everybody stand up!</source>
        <translation>Alle aufstehen!</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) share the win!</source>
        <translation>
            <numerusform>%n Kind gewinnt!</numerusform>
            <numerusform>%n Kinder teilen sich den Sieg!</numerusform>
        </translation>
    </message>
    <message>
        <source>Stand up to play. To keep your points, sit down before a bad roll comes.</source>
        <translation>Wer steht, spielt mit. Um zu punkten, setz dich, bevor ein schlechter Wurf kommt.</translation>
    </message>
    <message>
        <source>Two {bust}s wipe out your score.</source>
        <translation>Zweimal die {bust} kostet alles.</translation>
    </message>
    <message>
        <source>Sitting down paid off! Waiting for {enough} would have cost your whole score.</source>
        <translation>Hinsetzen hat sich gelohnt! Auf {enough} zu warten hätte alle Punkte gekostet.</translation>
    </message>
    <message numerus="yes">
        <source>A {bust} was rolled, so %n pupil(s) lost the round total of {total}.</source>
        <translation>
            <numerusform>Eine {bust} ist gefallen, also hat %n Kind die Rundensumme von {total} verloren.</numerusform>
            <numerusform>Eine {bust} ist gefallen, also haben %n Kinder die Rundensumme von {total} verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n point(s)</source>
        <comment>after the winners</comment>
        <translation>
            <numerusform>mit %n Punkt</numerusform>
            <numerusform>mit %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down paid off! A bad roll came before the total reached {enough}.</source>
        <translation>Hinsetzen hat sich gelohnt! Auf {enough} zu warten hätte nichts gebracht.</translation>
    </message>
    <message>
        <source>Rolling until we reach {total}</source>
        <translation>Weiterwürfeln bis {total}</translation>
    </message>
</context>
<context>
    <name>ClassTools</name>
    <message>
        <source>Pupils who are standing keep the round total, and the game ends.</source>
        <translation>Wer steht, behält die Rundensumme, und das Spiel endet.</translation>
    </message>
    <message>
        <source>Keep rolling to see what waiting for {enough} would score. No pupil’s score changes.</source>
        <translation>Würfle weiter, um zu sehen, was das Warten auf {enough} bringt. Kein Punktestand ändert sich.</translation>
    </message>
    <message>
        <source>When a pupil sits down, click their name.</source>
        <translation>Klicke auf den Namen, wenn sich ein Kind hinsetzt.</translation>
    </message>
    <message>
        <source>Hide the total</source>
        <translation>Summe verbergen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Change when a pupil sat down in a round that has ended</source>
        <translation>Ändern, wann sich ein Kind in einer beendeten Runde gesetzt hat</translation>
    </message>
    <message>
        <source>Add Pupil…</source>
        <translation>Kind hinzufügen…</translation>
    </message>
    <message>
        <source>Finish Now…</source>
        <translation>Spielende…</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>Das Spiel jetzt beenden?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Add Pupil</source>
        <translation>Kind hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>These pupils with phones are standing again: {names}</source>
        <translation>Diese Kinder mit Handy stehen wieder: {names}</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classr&amp;oom</source>
        <translation>Klassen&amp;zimmer</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klassenzimmer</translation>
    </message>
    <message>
        <source>Play and explore with a class</source>
        <translation>Mit einer Klasse spielen und forschen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Change this class and its pupils</source>
        <translation>Diese Klasse und ihre Namensliste ändern</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>Save Worksheet {lesson}…</source>
        <translation>Arbeitsblatt {lesson} speichern…</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>T</source>
        <comment>the key for Hint</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>Hin&amp;t</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Win Chances</source>
        <translation>&amp;Siegchancen</translation>
    </message>
    <message>
        <source>&amp;Review: Was It Luck?</source>
        <translation>&amp;Rückblick: War es Glück?</translation>
    </message>
    <message>
        <source>Strategy &amp;Map</source>
        <translation>S&amp;trategiekarte</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>War es Glück?</translation>
    </message>
    <message>
        <source>Was It &amp;Luck?</source>
        <translation>&amp;War es Glück?</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Correct a Round</source>
        <translation>Eine Runde korrigieren</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>Ko&amp;rrigieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Pupil:</source>
        <translation>&amp;Kind:</translation>
    </message>
    <message>
        <source>&amp;Round:</source>
        <translation>R&amp;unde:</translation>
    </message>
    <message>
        <source>&amp;Sat down:</source>
        <translation>&amp;Gesetzt:</translation>
    </message>
    <message>
        <source>After roll {number} (round total {total})</source>
        <translation>Nach Wurf {number} (Rundensumme {total})</translation>
    </message>
    <message>
        <source>This pupil joined after that round.</source>
        <translation>Dieses Kind kam erst nach dieser Runde dazu.</translation>
    </message>
    <message>
        <source>Too late: no points</source>
        <translation>Zu spät: keine Punkte</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Sorry, something went wrong in Pig.</source>
        <translation>Entschuldigung, in Pig ist etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Die Einzelheiten stehen in {path}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>The chance of a bad roll is {losing} in {all}, or {chance}.</source>
        <translation>Ein schlechter Wurf kommt in {losing} von {all} Fällen, also zu {chance}.</translation>
    </message>
    <message>
        <source>Once your turn total reaches {total}, another roll is not worth the risk.</source>
        <translation>Ab einer Zugsumme von {total} lohnt sich das Würfeln nicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>A game takes about %n minute(s).</source>
        <translation>
            <numerusform>Ein Spiel dauert etwa %n Minute.</numerusform>
            <numerusform>Ein Spiel dauert etwa %n Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody plays perfectly, whoever goes first wins {chance} of games. With equal chances, it would be {fair}.</source>
        <translation>Wer anfängt, gewinnt bei perfektem Spiel {chance} der Spiele. Fair wären {fair}.</translation>
    </message>
    <message>
        <source>A {faces} loses the round total.</source>
        <translation>Eine {faces} kostet die Rundensumme.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses the round total.</source>
        <translation>Eine {faces} auf nur einem Würfel kostet die Rundensumme.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses the round total.</source>
        <translation>Die Summe {bust_total} kostet die Rundensumme.</translation>
    </message>
    <message>
        <source>A double doubles the round total.</source>
        <translation>Ein Pasch verdoppelt die Rundensumme.</translation>
    </message>
    <message>
        <source>Any other double doubles the round total.</source>
        <translation>Jeder andere Pasch verdoppelt die Rundensumme.</translation>
    </message>
    <message>
        <source>Say the total so far is {before} and you roll {roll}. That makes {total}. Hold, and the {total} points are yours. Roll again, and you may get more. But if you roll {bad}, you lose all {total}!</source>
        <translation>Die Summe ist zum Beispiel {before}, und du würfelst {roll}. Das macht {total}. Sichere, und die {total} Punkte gehören dir. Würfle weiter, und es können mehr werden. Aber {bad} nimmt dir alle {total} weg!</translation>
    </message>
    <message>
        <source>One more roll always gains points on average.</source>
        <translation>Ein weiterer Wurf bringt im Mittel immer Punkte.</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} oder {last}</translation>
    </message>
    <message>
        <source>bad {faces}</source>
        <translation>schlecht: {faces}</translation>
    </message>
    <message>
        <source>bad sum {bust_total}</source>
        <translation>schlechte Summe {bust_total}</translation>
    </message>
    <message>
        <source>a bad double wipes out your score</source>
        <translation>schlechter Pasch verliert alles</translation>
    </message>
    <message>
        <source>bad double {bad_double}</source>
        <translation>schlechter Pasch {bad_double}</translation>
    </message>
    <message>
        <source>doubles count twice</source>
        <translation>Pasch zweifach</translation>
    </message>
    <message>
        <source>doubles double the total</source>
        <translation>Pasch verdoppelt</translation>
    </message>
    <message>
        <source>free rolls: {free_rolls}</source>
        <translation>{free_rolls} frei</translation>
    </message>
    <message>
        <source>a free roll scores {free_bust} instead of losing</source>
        <translation>freier Wurf bringt {free_bust}, statt zu verlieren</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Zwei Würfel</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>Freie Würfe übrig: {count}</translation>
    </message>
    <message>
        <source>The free rolls are used up.</source>
        <translation>Die freien Würfe sind verbraucht.</translation>
    </message>
</context>
<context>
    <name>DiceEditor</name>
    <message>
        <source>Rules of the Dice</source>
        <translation>Würfelregeln</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Nichts Besonderes</translation>
    </message>
    <message>
        <source>Loses your whole score</source>
        <translation>Kostet alle Punkte</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>Bringt Punkte</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Count twice</source>
        <translation>Zählen zweifach</translation>
    </message>
    <message>
        <source>Double the turn total</source>
        <translation>Verdoppeln die Zugsumme</translation>
    </message>
    <message>
        <source>Scores the number rolled</source>
        <translation>Zählt wie gewürfelt</translation>
    </message>
    <message>
        <source>Name these rules to save them</source>
        <translation>Zum Speichern benennen</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Würfel:</translation>
    </message>
    <message>
        <source>Bad &amp;sum:</source>
        <translation>Schlechte &amp;Summe:</translation>
    </message>
    <message>
        <source>Bad double:</source>
        <translation>Schlechter Pasch:</translation>
    </message>
    <message>
        <source>&amp;Other doubles:</source>
        <translation>Andere &amp;Pasche:</translation>
    </message>
    <message>
        <source>&amp;Free rolls:</source>
        <translation>&amp;Freie Würfe:</translation>
    </message>
    <message>
        <source>&amp;Bad number on a free roll:</source>
        <translation>Schlechte &amp;Zahl im freien Wurf:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Use These Rules</source>
        <translation>Diese &amp;Regeln nehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no bad sum</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Scores {points}</source>
        <translation>Zählt {points}</translation>
    </message>
    <message>
        <source>Click a die to make that number a bad roll. Click it again to make it safe.</source>
        <translation>Klicke auf einen Würfel, damit seine Zahl ein schlechter Wurf ist. Ein zweiter Klick macht sie wieder sicher.</translation>
    </message>
    <message>
        <source>The target will be lowered to {target}, because the game would take too long with these dice.</source>
        <translation>Das Ziel wird auf {target} gesenkt, weil das Spiel mit diesen Würfeln zu lange dauern würde.</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Are the Dice Fair?</source>
        <translation>Sind die Würfel fair?</translation>
    </message>
    <message>
        <source>Chart of the faces rolled</source>
        <translation>Diagramm der gewürfelten Augenzahlen</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>Noch hat niemand gewürfelt.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Augenzahl</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Anteil der Würfe</translation>
    </message>
    <message>
        <source>Normal range for fair dice</source>
        <translation>Üblicher Bereich bei fairen Würfeln</translation>
    </message>
    <message>
        <source>{source}: {verdict}</source>
        <translation>{source}: {verdict}</translation>
    </message>
    <message>
        <source>1 in 6</source>
        <translation>1 von 6</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice: {faces}</source>
        <translation>Würfel: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>Würfel: noch nicht geworfen</translation>
    </message>
</context>
<context>
    <name>DotPlot</name>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Dot plot of the scores</source>
        <translation>Punktdiagramm der Punktestände</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
</context>
<context>
    <name>EntriesView</name>
    <message>
        <source>Added at the end, with no matching pupil: {names}. To give a number to a pupil, correct the name.</source>
        <translation>Am Ende angefügt, ohne passendes Kind: {names}. Korrigiere den Namen, um die Zahl einem Kind zuzuordnen.</translation>
    </message>
    <message>
        <source>Each pupil chooses a number to hold at. For example, 15 means rolling until you have 15 points or more.

Type each number and press Enter, or open a file of answers from a form. Use the empty row at the end to add a name or a team.</source>
        <translation>Alle wählen eine Zahl. Mit 15 würfelst du weiter, bis du 15 Punkte oder mehr hast, und hörst dann auf.

Gib jede Zahl ein und drücke die Eingabetaste, oder öffne die Antworten eines Formulars. In der leeren Zeile am Ende kannst du einen Namen oder ein Team hinzufügen.</translation>
    </message>
    <message>
        <source>Fill in either “Hold at” or “Rolls”. A 4 under “Rolls” means stopping after 4 rolls.

An 8 under “Catch up” raises “Hold at” by 1 for every 8 points that you are behind, and lowers it when you are ahead. A 71 under “Race from” means rolling for the win once either player has 71.</source>
        <translation>Fülle „Sichern bei“ oder „Würfe“ aus. Mit „Würfe“ 4 hörst du nach 4 Würfen auf.

Mit „Aufholen“ 8 steigt deine Zahl um 1 je 8 Punkte Rückstand und sinkt bei Vorsprung. Mit „Endspurt ab“ 71 spielst du auf Sieg, sobald jemand 71 hat.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>More &amp;kinds of strategy</source>
        <translation>&amp;Weitere Strategien</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Add Entries</source>
        <translation>Einträge hinzufügen</translation>
    </message>
    <message>
        <source>Remove all the entries?</source>
        <translation>Alle Einträge entfernen?</translation>
    </message>
    <message>
        <source>Undo brings them back, until you choose another class or leave the page.</source>
        <translation>„Rückgängig“ holt sie zurück, bis du eine andere Klasse wählst oder die Seite verlässt.</translation>
    </message>
    <message>
        <source>Type a number beside at least one name first.</source>
        <translation>Gib zuerst neben mindestens einem Namen eine Zahl ein.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Einfü&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Clear…</source>
        <translation>L&amp;eeren…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Numbers entered: {count}.</source>
        <translation>Zahlen bisher: {count}.</translation>
    </message>
    <message>
        <source>Pupils without a number: {count}.</source>
        <translation>Noch ohne Zahl: {count}.</translation>
    </message>
</context>
<context>
    <name>ExampleTurn</name>
    <message>
        <source>The computer sees only the scores and the turn total, as you do. It rolls the same dice as you, and cannot predict or change a roll. To check, choose Players in the Game menu and press “Are the Dice Fair?”</source>
        <translation>Der Computer sieht nur die Punktestände und die Zugsumme, genau wie du. Er würfelt mit denselben Würfeln und kann keinen Wurf vorhersehen oder ändern. Prüfe es selbst: Wähle im Menü „Spiel“ den Eintrag „Spieler“ und drücke „Sind die Würfel fair?“</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and press “Change…” to make up your own rules for the dice.</source>
        <translation>Öffne unter „Neues Spiel“ „Mehr Optionen“ und drücke „Ändern…“, um eigene Würfelregeln zu erfinden.</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and tick “Real dice”. Roll your own dice, for the computer too, and enter each number with the keys 1 to 6 or the buttons. If you enter a wrong number, use Undo.</source>
        <translation>Öffne unter „Neues Spiel“ „Mehr Optionen“ und wähle „Echte Würfel“. Würfle selbst, auch für den Computer, und gib jede Zahl mit den Tasten 1 bis 6 oder den Knöpfen ein. Bei einer falschen Zahl hilft „Rückgängig“.</translation>
    </message>
    <message>
        <source>The computer cannot cheat</source>
        <translation>Der Computer kann nicht schummeln</translation>
    </message>
    <message>
        <source>Playing the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Help on every turn</source>
        <translation>Hilfe in jedem Zug</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Siegchancen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Herausforderungen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophäen</translation>
    </message>
    <message>
        <source>Press T on your turn to see when to hold, and why.</source>
        <translation>Drücke in deinem Zug T, um zu sehen, wann du sichern solltest und warum.</translation>
    </message>
    <message>
        <source>In New Game, press Edit beside your name. Choose “Hints” for advice before each choice, or “Coach” to be told when you make a mistake.</source>
        <translation>Klicke unter „Neues Spiel“ neben deinem Namen auf „Bearbeiten“. Tipps beraten dich vor jeder Entscheidung, und der Trainer meldet sich nach einem Fehler.</translation>
    </message>
    <message>
        <source>To see each player’s chance of winning, switch on Win Chances in the View menu.</source>
        <translation>Schalte im Menü „Ansicht“ die Siegchancen ein, um zu sehen, wie wahrscheinlich jeder gewinnt.</translation>
    </message>
    <message>
        <source>After a game, press “Was It Luck?” to see how much of the result came from the dice, and how much from your choices.</source>
        <translation>Drücke nach dem Spiel „War es Glück?“, um zu sehen, wie viel an den Würfeln lag und wie viel an deinen Entscheidungen.</translation>
    </message>
    <message>
        <source>The Learn menu has 24 short games. A win earns a crown, and good choices earn up to three stars, even if you lose. You earn no stars if you use Undo, a hint, the strategy map or the review during the game.</source>
        <translation>Im Menü Lernen gibt es 24 kurze Spiele. Ein Sieg bringt eine Krone, und gute Entscheidungen bringen bis zu drei Sterne, auch wenn du verlierst. Wenn du im Spiel Rückgängig, einen Tipp, die Strategiekarte oder den Rückblick nutzt, gibt es keine Sterne.</translation>
    </message>
    <message>
        <source>Roll or hold? There are five new puzzles every day, in the Learn menu.</source>
        <translation>Würfeln oder sichern? Im Menü Lernen gibt es jeden Tag fünf neue Rätsel.</translation>
    </message>
    <message>
        <source>Your rank measures how well you choose between Roll and Hold, so it can rise even when you lose.</source>
        <translation>Dein Rang zeigt, wie gut du zwischen Würfeln und Sichern wählst. Er kann also auch steigen, wenn du verlierst.</translation>
    </message>
    <message>
        <source>Your first win against each computer opponent earns a trophy. Challenges do not count, and nor do games with real dice or in which you had a head start.</source>
        <translation>Dein erster Sieg gegen jeden Computergegner bringt eine Trophäe. Herausforderungen zählen nicht, und auch keine Spiele mit echten Würfeln oder mit einem Vorsprung für dich.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Besser werden</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Runde zu Ende spielen</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Zug</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message numerus="yes">
        <source>%n roll(s).</source>
        <translation>
            <numerusform>%n Wurf.</numerusform>
            <numerusform>%n Würfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Pig needs at least {fewest} rolls to judge the dice.</source>
        <translation>Pig braucht mindestens {fewest} Würfe, um die Würfel zu beurteilen.</translation>
    </message>
    <message>
        <source>The dice look fair so far. More rolls will give a surer answer.</source>
        <translation>Bisher wirken die Würfel fair. Mit mehr Würfen wird die Antwort sicherer.</translation>
    </message>
    <message>
        <source>The dice look fair.</source>
        <translation>Die Würfel wirken fair.</translation>
    </message>
    <message>
        <source>The rolls are a little uneven, which also happens with fair dice.</source>
        <translation>Die Würfe sind etwas ungleich verteilt, was auch bei fairen Würfeln vorkommt.</translation>
    </message>
    <message>
        <source>The rolls are unusually uneven. With fair dice, this happens less than 1 time in 100. It can still be chance, so look again after more games.</source>
        <translation>Faire Würfel fallen in weniger als 1 von 100 Fällen so ungleich. Das kann trotzdem Zufall sein, also sieh nach weiteren Spielen noch einmal nach.</translation>
    </message>
    <message>
        <source>The dice do not look fair. Fair dice give such uneven rolls less than 1 time in 10,000.</source>
        <translation>Die Würfel wirken nicht fair. Faire Würfel fallen in weniger als 1 von 10.000 Fällen so ungleich.</translation>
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
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Möchtest du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>“{file}” exists already.</source>
        <translation>„{file}“ gibt es schon.</translation>
    </message>
    <message>
        <source>“{file}” could not be saved.</source>
        <translation>„{file}“ ließ sich nicht speichern.</translation>
    </message>
</context>
<context>
    <name>FileFlow</name>
    <message>
        <source>Pig games</source>
        <translation>Pig-Spiele</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>„{file}“ ließ sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>{game} review</source>
        <translation>{game} Rückblick</translation>
    </message>
    <message>
        <source>{names} {date}</source>
        <translation>{names} {date}</translation>
    </message>
    <message>
        <source>{first} vs {second} {date}</source>
        <translation>{first} gegen {second} {date}</translation>
    </message>
</context>
<context>
    <name>GameFlow</name>
    <message>
        <source>You can continue this game later from History.</source>
        <translation>Du kannst es im Verlauf wieder aufnehmen.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Beenden, ohne zu speichern?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>Leave this game unfinished?</source>
        <translation>Dieses Spiel vor dem Ende verlassen?</translation>
    </message>
    <message>
        <source>This game is not saved, and may be lost. To keep it, press Cancel and choose Save As in the Game menu.</source>
        <translation>Dieses Spiel ist nicht gespeichert und kann verloren gehen. Um es zu behalten, brich ab und wähle im Menü „Spiel“ „Speichern unter“.</translation>
    </message>
    <message>
        <source>Start Challenge</source>
        <translation>Herausforderung starten</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>GuestNames</name>
    <message>
        <source>Rename {old} to {new}, or is {new} a different player?</source>
        <translation>{old} in {new} umbenennen, oder ist {new} jemand anderes?</translation>
    </message>
    <message>
        <source>Renaming also changes the name in earlier games. Whichever you choose, the guest on the phone will play as {new}.</source>
        <translation>Umbenennen ändert auch frühere Spiele. In beiden Fällen spielt das Handy als {new}.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Different Player</source>
        <translation>&amp;Jemand anderes</translation>
    </message>
</context>
<context>
    <name>GuestRows</name>
    <message>
        <source>{guest} wants to play as {name}.</source>
        <translation>{guest} möchte als {name} spielen.</translation>
    </message>
    <message>
        <source>{guest} wants to join as {name}.</source>
        <translation>{guest} möchte als {name} mitspielen.</translation>
    </message>
    <message>
        <source>nobody has joined yet</source>
        <translation>noch niemand da</translation>
    </message>
    <message>
        <source>{guest} wants to play as {name}, who is already playing on another phone.</source>
        <translation>{guest} möchte als {name} spielen, aber {name} spielt schon an einem anderen Handy.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>Der Computer spielt</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Wartet auf deine Antwort</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt mit</translation>
    </message>
    <message numerus="yes">
        <source>%n playing</source>
        <translation>
            <numerusform>%n spielt mit</numerusform>
            <numerusform>%n spielen mit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spectator(s)</source>
        <translation>
            <numerusform>%n schaut zu</numerusform>
            <numerusform>%n schauen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play again: {names}</source>
        <translation>Bereit für noch ein Spiel: {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) ready to play again</source>
        <translation>
            <numerusform>%n Gast möchte noch einmal spielen</numerusform>
            <numerusform>%n Gäste möchten noch einmal spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Gast {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n away</source>
        <translation>
            <numerusform>%n abwesend</numerusform>
            <numerusform>%n abwesend</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (abwesend)</translation>
    </message>
</context>
<context>
    <name>HandOver</name>
    <message>
        <source>My turn!</source>
        <translation>Ich!</translation>
    </message>
    <message>
        <source>Start {name}’s turn</source>
        <translation>Zug von {name} beginnen</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Was it luck?</source>
        <translation>War es Glück?</translation>
    </message>
    <message>
        <source>All chances are estimates (≈)</source>
        <translation>Alle Chancen sind geschätzt (≈)</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>Die größten Fehler</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation>
            <numerusform>%n Spiel aus dem Verlauf löschen?</numerusform>
            <numerusform>%n Spiele aus dem Verlauf löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted games no longer count in anyone’s records. This cannot be undone.</source>
        <translation>Gelöschte Spiele zählen für niemandes Rekorde mehr. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved yet, so they are missing from this list and from backups. To keep the current game, choose Save As in the Game menu.</source>
        <translation>Deine letzten Züge sind noch nicht gespeichert und fehlen deshalb in dieser Liste und in Sicherungen. Um das laufende Spiel zu behalten, wähle im Menü Spiel „Speichern unter“.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Backup…</translation>
    </message>
    <message numerus="yes">
        <source>{shown} of %n game(s)</source>
        <translation>
            <numerusform>{shown} von %n Spiel</numerusform>
            <numerusform>{shown} von %n Spielen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Export the Listed Games</source>
        <translation>Angezeigte Spiele exportieren</translation>
    </message>
    <message>
        <source>Back Up the History</source>
        <translation>Backup des Verlaufs</translation>
    </message>
    <message>
        <source>Search by player, game or date</source>
        <translation>Nach Spieler, Spiel oder Datum suchen</translation>
    </message>
    <message>
        <source>Pig history</source>
        <translation>Pig-Verlauf</translation>
    </message>
    <message>
        <source>Pig saved a backup of your history as “{file}”.</source>
        <translation>Pig hat eine Sicherung deines Verlaufs als „{file}“ gespeichert.</translation>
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
        <translation>Datum</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>(damaged or deleted)</source>
        <translation>(beschädigt oder gelöscht)</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>Auf Papier gezählt</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(offen)</translation>
    </message>
    <message>
        <source>{name} has {wins}</source>
        <translation>{name} hat {wins}</translation>
    </message>
    <message>
        <source>{match}: {scores}</source>
        <translation>{match}: {scores}</translation>
    </message>
    <message>
        <source>Head start: {starts}</source>
        <translation>Vorsprung: {starts}</translation>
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
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Choose the players and the rules</source>
        <translation>Wähle, wer spielt, und die Regeln</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>Auf Papier gezählt</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>{name}’s rank, based on choices: {rank}</source>
        <translation>Rang von {name} nach Entscheidungen: {rank}</translation>
    </message>
    <message>
        <source>Working out the rank…</source>
        <translation>Der Rang wird berechnet…</translation>
    </message>
    <message>
        <source>{name} has reached {rank}!</source>
        <translation>{name} hat {rank} erreicht!</translation>
    </message>
    <message>
        <source>{name} wins a trophy for beating {characters} for the first time!</source>
        <translation>Eine Trophäe für {name}: der erste Sieg gegen {characters}!</translation>
    </message>
    <message>
        <source>{name} wins trophies for beating {characters} for the first time!</source>
        <translation>Trophäen für {name}: die ersten Siege gegen {characters}!</translation>
    </message>
    <message>
        <source>No trophies yet. To win one, beat a computer player outside the challenges.</source>
        <translation>Noch keine Trophäen. Besiege dafür einen Computergegner außerhalb der Herausforderungen.</translation>
    </message>
    <message>
        <source>Has beaten {characters}.</source>
        <translation>Hat {characters} besiegt.</translation>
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
        <translation>„{name}“</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Join them into one name</source>
        <translation>Zu einem Namen verbinden</translation>
    </message>
    <message>
        <source>Each column is a list of pupils</source>
        <translation>Jede ist eine eigene Liste</translation>
    </message>
    <message>
        <source>How to use the columns</source>
        <translation>Wie die Spalten verwendet werden</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>&amp;Namen aus:</translation>
    </message>
    <message>
        <source>Choose a Column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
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
        <translation>Aus einer Liste hinzufügen</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Use &amp;first names, with an initial where needed</source>
        <translation>&amp;Vornamen verwenden, wo nötig mit Anfangsbuchstaben</translation>
    </message>
    <message>
        <source>If a pupil answered twice, keep only the &amp;latest answer</source>
        <translation>Bei doppelten Namen nur die &amp;spätere Antwort behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Die Liste wird gelesen …</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n</source>
        <comment>so many names</comment>
        <translation>
            <numerusform>%n &amp;hinzufügen</numerusform>
            <numerusform>%n &amp;hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) already in this class will not be added again.</source>
        <translation>
            <numerusform>%n Name ist schon in dieser Klasse und wird nicht noch einmal hinzugefügt.</numerusform>
            <numerusform>%n Namen sind schon in dieser Klasse und werden nicht noch einmal hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pig keeps only what is ticked. Double-click a name to edit it.</source>
        <translation>Pig speichert nur, was angehakt ist. Doppelklicke auf einen Namen, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Klasse:</translation>
    </message>
    <message>
        <source>Listed more than once: {names}.</source>
        <translation>Mehrmals in der Liste: {names}.</translation>
    </message>
</context>
<context>
    <name>ListDoubts</name>
    <message>
        <source>Use as Shown</source>
        <translation>So übernehmen</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation>Notizen entfernen</translation>
    </message>
    <message>
        <source>Keep as Written</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Choose the column below.</source>
        <translation>Wähle die Spalte unten aus.</translation>
    </message>
    <message>
        <source>Check the table, or choose other columns below.</source>
        <translation>Prüfe die Tabelle, oder wähle unten andere Spalten.</translation>
    </message>
    <message>
        <source>To correct the row, double-click it in the table.</source>
        <translation>Doppelklicke in der Tabelle darauf, um es zu korrigieren.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This cell may contain a note as well as a name.</source>
        <translation>Dieser Name enthält vielleicht eine Notiz.</translation>
    </message>
    <message>
        <source>This row is hidden in the spreadsheet.</source>
        <translation>Diese Zeile ist in der Tabelle ausgeblendet.</translation>
    </message>
    <message>
        <source>This row may not be a pupil.</source>
        <translation>Diese Zeile ist vielleicht kein Kind der Klasse.</translation>
    </message>
    <message>
        <source>The class already has a pupil with this name.</source>
        <translation>In der Klasse gibt es schon jemanden mit diesem Namen.</translation>
    </message>
    <message>
        <source>This name appears again, with a later answer.</source>
        <translation>Es gibt eine spätere Antwort mit diesem Namen.</translation>
    </message>
    <message>
        <source>Name to import</source>
        <translation>Wird importiert als</translation>
    </message>
</context>
<context>
    <name>ListSource</name>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listen und Tabellen</translation>
    </message>
    <message>
        <source>Open a List</source>
        <translation>Liste öffnen</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>Westeuropäisch (Windows)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Westeuropäisch (Mac)</translation>
    </message>
    <message>
        <source>Western European (DOS)</source>
        <translation>Westeuropäisch (DOS)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>If some letters look wrong, choose another encoding. Pig is using:</source>
        <translation>Wenn Buchstaben falsch aussehen, wähle eine andere Kodierung. Pig verwendet:</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>Paste or type the list here, or open a file.</source>
        <translation>Liste hier einfügen oder tippen, oder eine Datei öffnen.</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Type or Paste</source>
        <translation>&amp;Tippen oder einfügen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Blatt:</translation>
    </message>
</context>
<context>
    <name>ListView</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Space ticks or unticks a name, and F2 edits it.</source>
        <translation>Die Leertaste setzt oder entfernt den Haken, und F2 ändert den Namen.</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>You didn’t get to roll.</source>
        <translation>Du bist nicht zum Würfeln gekommen.</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>Du hattest großes Pech.</translation>
    </message>
    <message>
        <source>You were a bit unlucky.</source>
        <translation>Du hattest etwas Pech.</translation>
    </message>
    <message>
        <source>You had average luck.</source>
        <translation>Du hattest weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>You were a bit lucky.</source>
        <translation>Du hattest etwas Glück.</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>Du hattest großes Glück.</translation>
    </message>
    <message>
        <source>{name} was very unlucky.</source>
        <translation>{name} hatte großes Pech.</translation>
    </message>
    <message>
        <source>{name} was a bit unlucky.</source>
        <translation>{name} hatte etwas Pech.</translation>
    </message>
    <message>
        <source>{name} had average luck.</source>
        <translation>{name} hatte weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>{name} was a bit lucky.</source>
        <translation>{name} hatte etwas Glück.</translation>
    </message>
    <message>
        <source>{name} was very lucky.</source>
        <translation>{name} hatte großes Glück.</translation>
    </message>
</context>
<context>
    <name>MapChart</name>
    <message>
        <source>Map of when to roll and when to hold</source>
        <translation>Karte, die zeigt, wann man würfelt und wann man sichert</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Hold and win</source>
        <translation>Siegen</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Dein Punktestand</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Zugsumme</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>Hier</translation>
    </message>
</context>
<context>
    <name>MeanCurve</name>
    <message>
        <source>Mean points in a round</source>
        <translation>Mittlere Punkte in einer Runde</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Sichern bei</translation>
    </message>
    <message>
        <source>Highest at {numbers}</source>
        <translation>Am höchsten bei {numbers}</translation>
    </message>
    <message>
        <source>Not shown: {count}</source>
        <translation>Nicht gezeigt: {count}</translation>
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
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Close the Game</source>
        <translation>Spiel s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Würfeln</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Sichern</translation>
    </message>
    <message>
        <source>&amp;Enter a Roll</source>
        <translation>&amp;Augenzahl eingeben</translation>
    </message>
    <message>
        <source>H&amp;old For</source>
        <translation>Sichern f&amp;ür</translation>
    </message>
    <message>
        <source>Ha&amp;nd Over</source>
        <translation>Über&amp;geben</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Wi&amp;ederholen</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>&amp;Computer anhalten</translation>
    </message>
    <message>
        <source>&amp;Computer Plays For</source>
        <translation>Computer spielt &amp;für</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>&amp;Züge</translation>
    </message>
    <message>
        <source>The Computer’s &amp;Remarks</source>
        <translation>Sprüche des &amp;Computers</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>M</source>
        <comment>the key for Sound</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Pig</source>
        <translation>Über &amp;Pig</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>{kept} will get all of {gone}’s games, and {gone} will be removed.</source>
        <translation>{kept} bekommt alle Spiele von {gone}, und {gone} wird entfernt.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Wer ist dieselbe Person wie {name}?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>Zusammenführen mit</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>Niemand sonst hat diesen Namen.</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Tippe einen Namen, um ihn zu finden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
</context>
<context>
    <name>MoreOptions</name>
    <message>
        <source>Greedy Pig</source>
        <translation>Gieriges Schwein</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alle zugleich</translation>
    </message>
    <message>
        <source>The first to reach the target wins</source>
        <translation>Wer zuerst das Ziel erreicht, gewinnt</translation>
    </message>
    <message>
        <source>Finish the round: equal turns for all</source>
        <translation>Runde zu Ende spielen: gleich viele Züge</translation>
    </message>
    <message>
        <source>Everybody else gets a last turn</source>
        <translation>Alle anderen haben einen letzten Zug</translation>
    </message>
    <message>
        <source>&amp;Real dice: roll your own</source>
        <translation>Ec&amp;hte Würfel: Wir würfeln selbst</translation>
    </message>
    <message>
        <source>H&amp;ead starts</source>
        <translation>&amp;Vorsprung</translation>
    </message>
    <message>
        <source>E&amp;ven It Up</source>
        <translation>Ausgleiche&amp;n</translation>
    </message>
    <message>
        <source>Give weaker players a head start, based on earlier games</source>
        <translation>Gibt schwächeren Spielern einen Vorsprung, passend zu den bisherigen Spielen</translation>
    </message>
    <message>
        <source>Other &amp;games:</source>
        <translation>&amp;Andere Spiele:</translation>
    </message>
    <message>
        <source>W&amp;ay to play:</source>
        <translation>&amp;Spielweise:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Würfel:</translation>
    </message>
    <message>
        <source>E&amp;nding:</source>
        <translation>&amp;Ende:</translation>
    </message>
    <message>
        <source>Matc&amp;h:</source>
        <translation>Mat&amp;ch:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Roll the dice (R)</source>
        <translation>Würfeln (W)</translation>
    </message>
    <message>
        <source>Hold: add the points you have rolled to your score (H)</source>
        <translation>Sichern und die Summe zum Punktestand zählen (S)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Roll, and enter what you get.</source>
        <translation>Würfle und gib das Ergebnis ein.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{name} rolled two {face}s</source>
        <translation>{name} würfelt zweimal die {face}</translation>
    </message>
    <message>
        <source>{name} rolled a {face}</source>
        <translation>{name} würfelt eine {face}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name} würfelt {faces}. Zugsumme {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{faces} is worth %n point(s)!</source>
        <translation>
            <numerusform>{faces} zählt %n Punkt!</numerusform>
            <numerusform>{faces} zählt %n Punkte!</numerusform>
        </translation>
    </message>
    <message>
        <source>score lost</source>
        <translation>alles verloren</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>Sichern und siegen!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>Sichern und verlieren</translation>
    </message>
    <message>
        <source>{name} wants to roll. Roll for the computer, and enter what you get.</source>
        <translation>{name} möchte würfeln. Würfle für den Computer und gib das Ergebnis ein.</translation>
    </message>
    <message>
        <source>Hold, or roll again and enter what you get.</source>
        <translation>Sichere, oder würfle noch einmal und gib das Ergebnis ein.</translation>
    </message>
    <message>
        <source>Last round! Beat {score} to win.</source>
        <translation>Letzte Runde! Zum Sieg brauchst du mehr als {score}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score of {score}.</source>
        <translation>{name} würfelt {faces} und verliert den ganzen Punktestand: Aus {score} wird 0.</translation>
    </message>
    <message>
        <source>Scores: {scores}.</source>
        <translation>Punktestand: {scores}.</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>keine Punkte</translation>
    </message>
    <message>
        <source>One die shows {face}. What does the other show?</source>
        <translation>Ein Würfel zeigt {face}. Und der andere?</translation>
    </message>
    <message>
        <source>{name} holds {total}</source>
        <translation>{name} sichert {total}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}</source>
        <translation>{name} würfelt {faces}</translation>
    </message>
    <message numerus="yes">
        <source>{name} held and scored %n point(s).</source>
        <translation>
            <numerusform>{name} sichert %n Punkt.</numerusform>
            <numerusform>{name} sichert %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {faces} and lost %n point(s).</source>
        <translation>
            <numerusform>{name} würfelt {faces} und verliert %n Punkt.</numerusform>
            <numerusform>{name} würfelt {faces} und verliert %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled {faces}. No points this turn.</source>
        <translation>{name} würfelt {faces}. Keine Punkte in diesem Zug.</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>ist am Zug</translation>
    </message>
    <message>
        <source>the winner</source>
        <translation>hat gewonnen</translation>
    </message>
    <message>
        <source>{total} so far</source>
        <translation>bisher {total}</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>Sichern +{total}</translation>
    </message>
    <message>
        <source>Roll for points, but a {faces} loses them. Hold to keep them.</source>
        <translation>Würfle Punkte, aber bei einer {faces} sind sie weg. Sichere sie!</translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <translation>Punktestand {score}.</translation>
    </message>
    <message>
        <source>computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>a head start of {points}</source>
        <translation>ein Vorsprung von {points}</translation>
    </message>
    <message>
        <source>lost {total}</source>
        <translation>{total} verloren</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Choose a pupil who was absent</source>
        <translation>Wähle jemanden, der gefehlt hat</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Always holds at a turn total of {total}, whoever is ahead.</source>
        <translation>Sichert immer bei einer Zugsumme von {total}, egal wer führt.</translation>
    </message>
    <message>
        <source>{game}, to {target}</source>
        <translation>{game}, bis {target}</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Roll</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for Hold</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>QKZCEOSV</source>
        <comment>the players’ keys in a party game</comment>
        <translation>QKZCBROJ</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for Hand Over</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>A change to a player or a league could not be saved. Is the disk full? Pig will keep trying.</source>
        <translation>Eine Änderung an einem Spieler oder einer Liga ließ sich nicht speichern. Ist die Festplatte voll? Pig versucht es weiter.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Holds at a turn total of {total}, or sooner when a bad roll could wipe out a big score.</source>
        <translation>Sichert bei einer Zugsumme von {total}, oder früher, wenn ein Fehlwurf viele Punkte löschen könnte.</translation>
    </message>
    <message>
        <source>{game}, to {target}, with a last turn each</source>
        <translation>{game}, bis {target}, mit letztem Zug für alle</translation>
    </message>
    <message>
        <source>{game}, to {target}, finishing the round</source>
        <translation>{game}, bis {target}, mit Runde zu Ende</translation>
    </message>
    <message>
        <source>Take the Crown</source>
        <translation>Hol dir die Krone</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>Bis %n Sieg</numerusform>
            <numerusform>Bis %n Siege</numerusform>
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
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Usually holds too soon, and sometimes gets greedy. A good first opponent.</source>
        <translation>Sichert meist zu früh und wird manchmal gierig. Gut für den Anfang.</translation>
    </message>
    <message>
        <source>Takes more risks when behind, and goes for the win near the end.</source>
        <translation>Wagt im Rückstand mehr und spurtet am Ende.</translation>
    </message>
    <message>
        <source>Always makes the choice most likely to win.</source>
        <translation>Wählt immer, was am wahrscheinlichsten gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Zählt nicht</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>{game} (everybody plays at once)</source>
        <translation>{game} (alle spielen zugleich)</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Huhn</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Ziege</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Klasse {number}</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Gelöschter Spieler</translation>
    </message>
    <message numerus="yes">
        <source>{game}, %n round(s)</source>
        <translation>
            <numerusform>{game}, %n Runde</numerusform>
            <numerusform>{game}, %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>With help: {names}</source>
        <translation>Mit Hilfe: {names}</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>Gieriges Schwein</translation>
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
        <translation>Zugsumme</translation>
    </message>
</context>
<context>
    <name>OddsProvider</name>
    <message>
        <source>Pig could not work out the chances of winning.</source>
        <translation>Die Chancen ließen sich nicht berechnen.</translation>
    </message>
    <message>
        <source>Working out the exact chances ({percent}% done). For now, they are estimates.</source>
        <translation>Die genauen Chancen werden berechnet ({percent} % fertig). Bis dahin sind sie geschätzt.</translation>
    </message>
    <message>
        <source>The chances in this game are estimates.</source>
        <translation>Die Chancen in diesem Spiel sind geschätzt.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back (Esc)</source>
        <translation>Zurück (Esc)</translation>
    </message>
</context>
<context>
    <name>PartySeats</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>Spieler. Drücke die Leertaste, um für den ausgewählten Spieler zu sichern.</translation>
    </message>
    <message>
        <source>Time left to hold before the next roll</source>
        <translation>Zeit zum Sichern vor dem nächsten Wurf</translation>
    </message>
    <message>
        <source>Does anybody want to hold?</source>
        <translation>Will jemand sichern?</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>H&amp;inzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;from a List…</source>
        <translation>&amp;Aus einer Liste…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>Klass&amp;e umbenennen…</translation>
    </message>
    <message>
        <source>Delete &amp;Class…</source>
        <translation>&amp;Klasse löschen…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
</context>
<context>
    <name>PeopleRows</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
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
        <translation>Gespeicherte Spieler. Mit der Leertaste nimmst du jemanden ins Spiel oder wieder heraus.</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>For a young player, Pig shows less text, hides percentages, and waits between turns so that you can pass the mouse.</source>
        <translation>Für ein kleines Kind zeigt Pig weniger Text und keine Prozente, und wartet, während ihr die Maus weitergebt.</translation>
    </message>
    <message>
        <source>Edit Player</source>
        <translation>Spieler bearbeiten</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Hints: before each choice</source>
        <translation>Tipps: vor jeder Wahl</translation>
    </message>
    <message>
        <source>Coach: after a mistake</source>
        <translation>Trainer: nach einem Fehler</translation>
    </message>
    <message>
        <source>&amp;Young player</source>
        <translation>&amp;Kleines Kind</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Picture:</source>
        <translation>Bild:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Farbe:</translation>
    </message>
    <message>
        <source>&amp;Help:</source>
        <translation>&amp;Hilfe:</translation>
    </message>
    <message>
        <source>That name has no visible characters.</source>
        <translation>Dieser Name wäre unsichtbar.</translation>
    </message>
    <message>
        <source>Another player has this name too. Their records will be kept separate.</source>
        <translation>Ein anderer Spieler heißt auch so. Ihre Ergebnisse bleiben getrennt.</translation>
    </message>
    <message>
        <source>{name} has this picture too.</source>
        <translation>{name} hat dieses Bild auch.</translation>
    </message>
</context>
<context>
    <name>PhoneHost</name>
    <message>
        <source>Disconnect the family’s phones?</source>
        <translation>Die Handys der Familie trennen?</translation>
    </message>
    <message>
        <source>Phones can be invited for only one class, or for the family, at a time. Pig will make a new QR code, and the old one will stop working.</source>
        <translation>Handys können immer nur für eine Klasse oder für die Familie eingeladen sein. Pig erstellt einen neuen QR-Code, und der alte gilt dann nicht mehr.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>You can continue the unfinished game from History.</source>
        <translation>Das angefangene Spiel kannst du im Verlauf fortsetzen.</translation>
    </message>
    <message>
        <source>End the invitation?</source>
        <translation>Einladung beenden?</translation>
    </message>
    <message>
        <source>Guests are still playing on their phones. They will have to take their turns on this computer instead.</source>
        <translation>Gäste spielen noch an ihren Handys. Sie müssen dann an diesem Computer weiterspielen.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Einladung beenden</translation>
    </message>
    <message>
        <source>Disconnect the phones of {name}?</source>
        <translation>Die Handys von {name} trennen?</translation>
    </message>
</context>
<context>
    <name>PhoneJoining</name>
    <message>
        <source>Getting ready…</source>
        <translation>Gleich geht es los…</translation>
    </message>
    <message>
        <source>Players: {count}</source>
        <translation>Spieler: {count}</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Tippe auf deinen Namen</translation>
    </message>
    <message>
        <source>The teacher has chosen the class. Tap your name.</source>
        <translation>Die Klasse ist gewählt. Tippe auf deinen Namen.</translation>
    </message>
    <message>
        <source>My Name Is Not Here</source>
        <translation>Mein Name fehlt</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Als {name} spielen</translation>
    </message>
    <message>
        <source>Type your name to join</source>
        <translation>Gib deinen Namen ein, um mitzuspielen</translation>
    </message>
    <message>
        <source>Your animal</source>
        <translation>Dein Tier</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Warte, bis die Spielleitung dich hereinlässt…</translation>
    </message>
    <message>
        <source>The host has let you in again.</source>
        <translation>Die Spielleitung hat dich wieder hereingelassen.</translation>
    </message>
    <message>
        <source>The host will now make your moves on their computer.</source>
        <translation>Die Spielleitung spielt jetzt an ihrem Computer für dich.</translation>
    </message>
    <message>
        <source>Another phone is now playing in your place.</source>
        <translation>Ein anderes Handy spielt jetzt an deiner Stelle.</translation>
    </message>
    <message>
        <source>The host has deleted your player.</source>
        <translation>Die Spielleitung hat dein Spielerprofil gelöscht.</translation>
    </message>
    <message>
        <source>You are not playing in this game.</source>
        <translation>Du spielst in diesem Spiel nicht mit.</translation>
    </message>
    <message>
        <source>The host has stopped new players from joining. You can keep playing.</source>
        <translation>Die Spielleitung lässt niemanden mehr neu herein. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The host has taken a move back.</source>
        <translation>Die Spielleitung hat einen Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>The host is taking your turn for you.</source>
        <translation>Die Spielleitung zieht für dich.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Type the code from the host’s screen</source>
        <translation>Gib den Code vom Bildschirm der Spielleitung ein</translation>
    </message>
    <message>
        <source>You are {name}.</source>
        <translation>Du bist {name}.</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>Deine Punkte: {score}</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Connecting to the game…</source>
        <translation>Verbindung zum Spiel wird hergestellt…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>That code is not right. Check the code on the host’s screen.</source>
        <translation>Dieser Code stimmt nicht. Prüfe den Code auf dem Bildschirm der Spielleitung.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>Die Spielleitung hat dich aus dem Spiel entfernt.</translation>
    </message>
    <message>
        <source>This game is locked. Ask the host to let you in.</source>
        <translation>Dieses Spiel ist gesperrt. Bitte die Spielleitung, dich hereinzulassen.</translation>
    </message>
    <message>
        <source>Too many people are watching right now. Trying again…</source>
        <translation>Gerade schauen zu viele Leute zu. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The host has closed Pig. If Pig starts again on the same day, this page will reconnect.</source>
        <translation>Die Spielleitung hat Pig beendet. Wenn Pig am selben Tag wieder startet, verbindet sich diese Seite neu.</translation>
    </message>
    <message>
        <source>The host has turned down your request.</source>
        <translation>Die Spielleitung hat deine Anfrage abgelehnt.</translation>
    </message>
    <message>
        <source>A player already has that name. If that is you, tap your name. If not, tap Join again to play as a new player.</source>
        <translation>Jemand heißt schon so. Bist du das, tippe auf deinen Namen. Sonst tippe noch einmal auf „Mitspielen“, um neu dazuzukommen.</translation>
    </message>
    <message>
        <source>That name is already on the class list. If that is you, tap your name. If not, add your last name.</source>
        <translation>Dieser Name steht auf der Liste. Wenn du das bist, tippe darauf. Wenn nicht, ergänze deinen Nachnamen.</translation>
    </message>
    <message>
        <source>That lesson is over. To join the next one, scan the new code.</source>
        <translation>Diese Stunde ist vorbei. Scanne den neuen Code, um bei der nächsten mitzumachen.</translation>
    </message>
    <message>
        <source>The host is still setting up the game. Please wait.</source>
        <translation>Warte, bis am Computer alles bereit ist.</translation>
    </message>
    <message>
        <source>This game is scored on paper, so phones cannot join.</source>
        <translation>Bei diesem Spiel werden die Punkte auf Papier notiert. Handys können nicht mitspielen.</translation>
    </message>
    <message>
        <source>New players can join when the host sets up a new game.</source>
        <translation>Neue können mitspielen, sobald die Spielleitung ein neues Spiel einrichtet.</translation>
    </message>
    <message>
        <source>Use the link shown on the host’s screen.</source>
        <translation>Nimm den Link, den Pig auf dem Bildschirm zeigt.</translation>
    </message>
    <message>
        <source>This browser is too old for Pig, or has JavaScript switched off.</source>
        <translation>Dieser Browser ist zu alt für Pig, oder JavaScript ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>Zu viele Versuche. Warte einen Moment.</translation>
    </message>
    <message>
        <source>This invitation has ended. To join again, scan the new code.</source>
        <translation>Diese Einladung ist beendet. Scanne den neuen Code, um wieder mitzumachen.</translation>
    </message>
    <message>
        <source>The game is open in another tab.</source>
        <translation>Das Spiel ist in einem anderen Tab offen.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht dran.</translation>
    </message>
    <message>
        <source>You can no longer join as that player.</source>
        <translation>Unter diesem Namen kannst du nicht mehr mitspielen.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>Dieses Spiel ist voll.</translation>
    </message>
    <message>
        <source>The host’s computer did not answer. Check the game before you try again.</source>
        <translation>Der Computer der Spielleitung hat nicht geantwortet. Schau auf das Spiel, bevor du es noch einmal versuchst.</translation>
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
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>Sichern +{total}</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>Sichern und siegen!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>Sichern und verlieren</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Hinsetzen</translation>
    </message>
    <message>
        <source>You are sitting</source>
        <translation>Du sitzt</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>Wins: {wins}</source>
        <translation>Siege: {wins}</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>Würfe: {rolls}</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet …</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Zugsumme</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Runden­summe</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>Rundensumme {total}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punktestände</translation>
    </message>
    <message>
        <source>Standing: {count}</source>
        <translation>Es stehen: {count}</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>Würfel: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>Würfel: noch nicht geworfen</translation>
    </message>
    <message>
        <source>Last round! You need more than {score}.</source>
        <translation>Letzte Runde! Du brauchst mehr als {score}.</translation>
    </message>
    <message>
        <source>Last round! You lead with {score}.</source>
        <translation>Letzte Runde! Du führst mit {score}.</translation>
    </message>
    <message>
        <source>Last round! {name} leads with {score}.</source>
        <translation>Letzte Runde! {name} führt mit {score}.</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>Freie Würfe übrig: {count}</translation>
    </message>
    <message>
        <source>Roll the real dice, and enter the roll on the host’s computer.</source>
        <translation>Würfle mit den echten Würfeln und gib den Wurf am Computer der Spielleitung ein.</translation>
    </message>
    <message>
        <source>{name} is rolling the real dice.</source>
        <translation>{name} würfelt mit den echten Würfeln.</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>Der Computer spielt für dich.</translation>
    </message>
    <message>
        <source>{name} held and scored {total}.</source>
        <translation>{name} hat {total} gesichert.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name} würfelt {faces}. Zugsumme {total}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and scored nothing.</source>
        <translation>{name} hat {faces} gewürfelt und keine Punkte bekommen.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score.</source>
        <translation>{name} hat {faces} gewürfelt und alle Punkte verloren.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>Gewürfelt: {faces}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing scored nothing in round {round}.</source>
        <translation>Gewürfelt: {faces}. Wer noch stand, hat in Runde {round} keine Punkte bekommen.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing lost their whole score.</source>
        <translation>Gewürfelt: {faces}. Wer noch stand, hat alle Punkte verloren.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Everybody is sitting, but the rolls go on until a bad roll or a round total of {enough}.</source>
        <translation>Gewürfelt: {faces}. Alle sitzen, aber es geht weiter bis zu einem schlechten Wurf oder einer Rundensumme von {enough}.</translation>
    </message>
    <message>
        <source>Everybody sat down in round {round}.</source>
        <translation>In Runde {round} haben sich alle hingesetzt.</translation>
    </message>
    <message>
        <source>The teacher has put you back in the round. You are standing again.</source>
        <translation>Die Lehrkraft hat dich zurück in die Runde geholt. Du stehst wieder.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are standing again.</source>
        <translation>Die Spielleitung hat einen Zug zurückgenommen, also stehst du wieder.</translation>
    </message>
    <message>
        <source>That tap did not count. Look at the game before you try again.</source>
        <translation>Das hat nicht gezählt. Schau auf das Spiel, bevor du es noch einmal versuchst.</translation>
    </message>
    <message>
        <source>Too late: the next roll had already begun.</source>
        <translation>Zu spät: Der nächste Wurf hatte schon begonnen.</translation>
    </message>
    <message>
        <source>You have already sat down and kept your points.</source>
        <translation>Du hast dich schon hingesetzt und deine Punkte behalten.</translation>
    </message>
    <message>
        <source>You have held</source>
        <translation>Du hast gesichert</translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>Noch dabei: {count}</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held scored nothing in round {round}.</source>
        <translation>Gewürfelt: {faces}. Wer nicht gesichert hatte, hat in Runde {round} keine Punkte bekommen.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held lost their whole score.</source>
        <translation>Gewürfelt: {faces}. Wer nicht gesichert hatte, hat alle Punkte verloren.</translation>
    </message>
    <message>
        <source>Everybody held in round {round}.</source>
        <translation>In Runde {round} haben alle gesichert.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are in the round again.</source>
        <translation>Die Spielleitung hat einen Zug zurückgenommen, also bist du wieder dabei.</translation>
    </message>
    <message>
        <source>You have already held in this round.</source>
        <translation>Deine Punkte waren schon gesichert.</translation>
    </message>
    <message>
        <source>A bad roll caught you in {caught} of {rounds} rounds.</source>
        <translation>Ein schlechter Wurf hat dich in {caught} von {rounds} Runden erwischt.</translation>
    </message>
    <message>
        <source>A bad roll caught you.</source>
        <translation>Ein schlechter Wurf hat dich erwischt.</translation>
    </message>
    <message>
        <source>You were never caught by a bad roll.</source>
        <translation>Kein schlechter Wurf hat dich erwischt.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Du gewinnst das Match!</translation>
    </message>
    <message>
        <source>The teacher has not revealed the scores yet.</source>
        <translation>Die Lehrkraft hat die Punkte noch nicht aufgedeckt.</translation>
    </message>
    <message>
        <source>Players with the same score share a place.</source>
        <translation>Gleiche Punkte teilen sich einen Rang.</translation>
    </message>
    <message>
        <source>Ask to Play Again</source>
        <translation>Um noch ein Spiel bitten</translation>
    </message>
    <message>
        <source>You have asked to play again.</source>
        <translation>Du hast um noch ein Spiel gebeten.</translation>
    </message>
    <message>
        <source>Ready for the Next Game</source>
        <translation>Bereit fürs nächste Spiel</translation>
    </message>
    <message>
        <source>Waiting for the next game…</source>
        <translation>Warten auf das nächste Spiel…</translation>
    </message>
    <message>
        <source>A bad roll caught you standing in {caught} of {rounds} rounds.</source>
        <translation>Ein schlechter Wurf hat dich in {caught} von {rounds} Runden im Stehen erwischt.</translation>
    </message>
    <message>
        <source>A bad roll caught you standing.</source>
        <translation>Ein schlechter Wurf hat dich im Stehen erwischt.</translation>
    </message>
    <message>
        <source>You were never caught standing by a bad roll.</source>
        <translation>Kein schlechter Wurf hat dich im Stehen erwischt.</translation>
    </message>
</context>
<context>
    <name>PhoneStrip</name>
    <message>
        <source>Guests on phones: {who}</source>
        <translation>Gäste am Handy: {who}</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) waiting.</source>
        <translation>
            <numerusform>%n weitere Anfrage wartet.</numerusform>
            <numerusform>%n weitere Anfragen warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>End Invitation</source>
        <translation>Einladung beenden</translation>
    </message>
    <message>
        <source>Phones cannot connect. Press “Code and Guests” for help.</source>
        <translation>Handys können sich nicht verbinden. Hilfe gibt es unter „Code und Gäste“.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Nobody can join until you choose a class.</source>
        <translation>Niemand kann mitmachen, bis du eine Klasse wählst.</translation>
    </message>
    <message>
        <source>Code and Guests…</source>
        <translation>Code und Gäste…</translation>
    </message>
    <message>
        <source>{name} is now playing on a phone.</source>
        <translation>{name} spielt jetzt am Handy.</translation>
    </message>
    <message>
        <source>Move for {name}</source>
        <translation>Für {name} ziehen</translation>
    </message>
    <message>
        <source>Guests (no more can join): {who}</source>
        <translation>Gäste (für neue gesperrt): {who}</translation>
    </message>
    <message>
        <source>Guests (the game is full): {who}</source>
        <translation>Gäste (das Spiel ist voll): {who}</translation>
    </message>
    <message>
        <source>No phone has joined. Press “Code and Guests” for help.</source>
        <translation>Noch ist kein Handy da. Hilfe gibt es unter „Code und Gäste“.</translation>
    </message>
    <message>
        <source>Continue with {name}</source>
        <translation>Weiter mit {name}</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>&amp;Invite Phones…</source>
        <translation>Hand&amp;ys einladen…</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>The pig is calm</source>
        <translation>Das Schwein ist ruhig</translation>
    </message>
    <message>
        <source>The pig is eager</source>
        <translation>Das Schwein ist gespannt</translation>
    </message>
    <message>
        <source>The pig is worried</source>
        <translation>Das Schwein ist besorgt</translation>
    </message>
    <message>
        <source>The pig is scared</source>
        <translation>Das Schwein hat Angst</translation>
    </message>
    <message>
        <source>The pig can hardly look</source>
        <translation>Das Schwein kann kaum hinsehen</translation>
    </message>
    <message>
        <source>The pig winces</source>
        <translation>Das Schwein zuckt zusammen</translation>
    </message>
    <message>
        <source>The pig wails</source>
        <translation>Das Schwein heult</translation>
    </message>
    <message>
        <source>The pig cheers</source>
        <translation>Das Schwein jubelt</translation>
    </message>
    <message>
        <source>The pig smiles kindly</source>
        <translation>Das Schwein lächelt freundlich</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Move undone.</source>
        <translation>Zug rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Click your picture or press {key}.</source>
        <translation>Du bist dran, {name}! Klicke auf dein Bild oder drücke {key}.</translation>
    </message>
    <message>
        <source>Entered for the next roll: {faces}</source>
        <translation>Für den nächsten Wurf eingegeben: {faces}</translation>
    </message>
</context>
<context>
    <name>PlayerActions</name>
    <message>
        <source>Unfinished games will go on without this pupil.</source>
        <translation>Unfertige Spiele gehen ohne dieses Kind weiter.</translation>
    </message>
    <message>
        <source>The class’s games will stay in History, without this pupil’s name.</source>
        <translation>Die Spiele der Klasse bleiben im Verlauf, ohne diesen Namen.</translation>
    </message>
    <message>
        <source>Pig could not remove these files, which may still contain a deleted player’s name:</source>
        <translation>Pig konnte diese Dateien nicht entfernen, die noch einen gelöschten Namen enthalten können:</translation>
    </message>
    <message numerus="yes">
        <source>Pig will delete this class, its %n pupil(s) and their strategies.</source>
        <translation>
            <numerusform>Pig löscht diese Klasse mit %n Kind und ihre Strategien.</numerusform>
            <numerusform>Pig löscht diese Klasse mit %n Kindern und ihre Strategien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their strategies will be deleted too: {entries}.</source>
        <translation>Auch diese Strategien werden gelöscht: {entries}.</translation>
    </message>
    <message>
        <source>Also delete the strategy named {entry}</source>
        <translation>Auch die Strategie mit dem Namen {entry} löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A computer player will take their place in unfinished games and matches.</source>
        <translation>In unfertigen Spielen und Matches übernimmt ein Computerspieler den Platz.</translation>
    </message>
    <message>
        <source>Their records and their games against the computer will be deleted.</source>
        <translation>Die Rekorde und die Spiele gegen den Computer werden gelöscht.</translation>
    </message>
    <message>
        <source>Games with other people will stay in History, without this player’s name.</source>
        <translation>Spiele mit anderen Personen bleiben im Verlauf, ohne diesen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Its %n game(s) will be removed from History.</source>
        <translation>
            <numerusform>Ihr %n Spiel wird aus dem Verlauf entfernt.</numerusform>
            <numerusform>Ihre %n Spiele werden aus dem Verlauf entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Also delete the damaged history file {file}</source>
        <translation>Auch den beschädigten Verlauf {file} löschen</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>{name} löschen?</translation>
    </message>
    <message>
        <source>{name} is in the current game.</source>
        <translation>{name} spielt im laufenden Spiel mit.</translation>
    </message>
</context>
<context>
    <name>PlayerBanner</name>
    <message>
        <source>{result}. Challenges: {earned}.</source>
        <translation>{result}. Herausforderungen: {earned}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Herausforderungen</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s)</source>
        <translation>
            <numerusform>%n Krone</numerusform>
            <numerusform>%n Kronen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Me&amp;rge…</source>
        <translation>Z&amp;usammenführen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>S&amp;pieler hinzufügen…</translation>
    </message>
    <message>
        <source>Are the &amp;Dice Fair?</source>
        <translation>Sind &amp;die Würfel fair?</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>This opponent’s score. Opponent 1 plays right after you.</source>
        <translation>Der Punktestand dieses Gegners. Gegner 1 spielt direkt nach dir.</translation>
    </message>
    <message>
        <source>The map shows what to do after your free rolls are used up.</source>
        <translation>Die Karte zeigt, was nach deinen freien Würfen am besten ist.</translation>
    </message>
    <message>
        <source>Your &amp;score:</source>
        <translation>&amp;Dein Punktestand:</translation>
    </message>
    <message>
        <source>T&amp;urn total:</source>
        <translation>Zugsu&amp;mme:</translation>
    </message>
    <message>
        <source>Gam&amp;e:</source>
        <translation>S&amp;piel:</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Spi&amp;eler:</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>Z&amp;iel:</translation>
    </message>
    <message>
        <source>Your s&amp;eat:</source>
        <translation>&amp;Dein Platz:</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>&amp;Runde zu Ende spielen</translation>
    </message>
    <message>
        <source>Last tur&amp;n</source>
        <translation>Le&amp;tzter Zug</translation>
    </message>
    <message>
        <source>Opponent {number}:</source>
        <translation>Gegner {number}:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Gegner:</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>When your score is {score}, the best move depends on your turn total: {runs}.</source>
        <translation>Bei einem Punktestand von {score} hängt die beste Wahl von deiner Zugsumme ab: {runs}.</translation>
    </message>
    <message>
        <source>{rules}. The opponent has {scores}.</source>
        <translation>{rules}. Der Gegner hat {scores}.</translation>
    </message>
    <message>
        <source>The circle on the map marks a score of {score} and a turn total of {total}.</source>
        <translation>Der Kreis auf der Karte liegt bei Punktestand {score} und Zugsumme {total}.</translation>
    </message>
    <message>
        <source>Every turn starts with a roll. Your chance to win is {roll}.</source>
        <translation>Jeder Zug beginnt mit einem Wurf. Deine Siegchance ist {roll}.</translation>
    </message>
    <message>
        <source>Both moves are almost equally good.</source>
        <translation>Beides ist fast gleich gut.</translation>
    </message>
    <message>
        <source>{rules}. The opponents have {scores}, in their order of play.</source>
        <translation>{rules}. Die Gegner haben {scores}, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>This roll is free, so it can’t lose any points. Your chance to win is {roll}.</source>
        <translation>Dieser Wurf ist frei und kann keine Punkte kosten. Deine Siegchance ist {roll}.</translation>
    </message>
    <message>
        <source>hold at {first} or more</source>
        <translation>sichern ab {first}</translation>
    </message>
    <message>
        <source>Hold to win the game. If you roll, your chance to win is {roll}.</source>
        <translation>Sichere, um das Spiel zu gewinnen. Wenn du würfelst, ist deine Siegchance {roll}.</translation>
    </message>
    <message>
        <source>Hold. Your chance to win is {hold} if you hold, and {roll} if you roll.</source>
        <translation>Sichere. Deine Siegchance ist {hold}, wenn du sicherst, und {roll}, wenn du würfelst.</translation>
    </message>
    <message>
        <source>Roll. Your chance to win is {roll} if you roll, and {hold} if you hold.</source>
        <translation>Würfle. Deine Siegchance ist {roll}, wenn du würfelst, und {hold}, wenn du sicherst.</translation>
    </message>
    <message>
        <source>hold at {first}</source>
        <translation>sichern bei {first}</translation>
    </message>
    <message>
        <source>roll at {first}</source>
        <translation>würfeln bei {first}</translation>
    </message>
    <message>
        <source>hold at {first} to {last}</source>
        <translation>sichern bei {first} bis {last}</translation>
    </message>
    <message>
        <source>roll at {first} to {last}</source>
        <translation>würfeln bei {first} bis {last}</translation>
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
        <translation>Würfle, so oft du dich traust. Sichere, um deine Punkte zu behalten.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant: no animation</source>
        <translation>Sofort: keine Animation</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Pace:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>The language will change the next time you start Pig.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Pig.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>&amp;Classic Pig</source>
        <translation>&amp;Klassisches Pig</translation>
    </message>
    <message>
        <source>Take the Cro&amp;wn</source>
        <translation>Hol &amp;dir die Krone</translation>
    </message>
    <message>
        <source>A quick race to 50</source>
        <translation>Ein kurzes Rennen bis 50</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Bank</translation>
    </message>
    <message>
        <source>All play at once. Avoid a 7!</source>
        <translation>Alle zugleich. Bloß keine 7!</translation>
    </message>
    <message>
        <source>First to {target} wins</source>
        <translation>Wer {target} hat, gewinnt</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>Gieriges Schwein</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Zwei Würfel</translation>
    </message>
</context>
<context>
    <name>ProgressPanel</name>
    <message>
        <source>No rank yet</source>
        <translation>Noch kein Rang</translation>
    </message>
    <message>
        <source>To get a rank, finish a game of Classic Pig with a target of at least {target}, without advice or Undo.</source>
        <translation>Beende ein klassisches Spiel mit einem Ziel von mindestens {target} ohne Hilfe und Rückgängig, um einen Rang zu bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n more game(s)…</source>
        <translation>
            <numerusform>Noch %n Spiel wird ausgewertet…</numerusform>
            <numerusform>Noch %n Spiele werden ausgewertet…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank: {rank}</source>
        <translation>Rang: {rank}</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Your score is {score}, and {name} has {theirs}. Your turn total is {total}.</source>
        <translation>Dein Punktestand ist {score}, und {name} hat {theirs}. Deine Zugsumme ist {total}.</translation>
    </message>
    <message>
        <source>You have finished today’s puzzles. There will be five new ones tomorrow.</source>
        <translation>Du hast die heutigen Rätsel geschafft. Morgen gibt es fünf neue.</translation>
    </message>
    <message>
        <source>{name}: {right} of {length} right</source>
        <translation>{name}: {right} von {length} richtig</translation>
    </message>
    <message>
        <source>Today’s puzzle {number} of {length}: roll or hold?</source>
        <translation>Tagesrätsel {number} von {length}: Würfeln oder sichern?</translation>
    </message>
    <message>
        <source>Puzzle {number} of {length}: roll or hold?</source>
        <translation>Rätsel {number} von {length}: Würfeln oder sichern?</translation>
    </message>
    <message>
        <source>Your score is {score}, and the highest other score is {theirs}. Your turn total is {total}.</source>
        <translation>Dein Punktestand ist {score}, der beste der anderen {theirs}. Deine Zugsumme ist {total}.</translation>
    </message>
    <message>
        <source>Not quite. Holding is better.</source>
        <translation>Nicht ganz. Sichern ist besser.</translation>
    </message>
    <message>
        <source>Not quite. Rolling is better.</source>
        <translation>Nicht ganz. Würfeln ist besser.</translation>
    </message>
    <message>
        <source>All {length} right!</source>
        <translation>Alle {length} richtig!</translation>
    </message>
    <message>
        <source>{right} of {length} right</source>
        <translation>{right} von {length} richtig</translation>
    </message>
    <message>
        <source>In every wrong answer, you rolled when holding was better.</source>
        <translation>Bei jedem Fehler hast du gewürfelt, obwohl Sichern besser war.</translation>
    </message>
    <message>
        <source>The puzzles that you got wrong will come back another day.</source>
        <translation>Die Rätsel, bei denen du falsch lagst, kommen an einem anderen Tag wieder.</translation>
    </message>
    <message>
        <source>Five new puzzles for today</source>
        <translation>Fünf neue Rätsel für heute</translation>
    </message>
    <message>
        <source>{name} has not finished today’s puzzles</source>
        <translation>{name} ist mit den heutigen Rätseln noch nicht fertig</translation>
    </message>
    <message>
        <source>{name} has done today’s puzzles</source>
        <translation>{name} hat die heutigen Rätsel gespielt</translation>
    </message>
    <message>
        <source>Yes, hold!</source>
        <translation>Ja, sichern!</translation>
    </message>
    <message>
        <source>Yes, roll!</source>
        <translation>Ja, würfeln!</translation>
    </message>
    <message>
        <source>In every wrong answer, you held when rolling was better.</source>
        <translation>Bei jedem Fehler hast du gesichert, obwohl Würfeln besser war.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>You got this puzzle wrong on an earlier day.</source>
        <translation>Hier lagst du an einem früheren Tag daneben.</translation>
    </message>
    <message>
        <source>This puzzle is from one of your own games.</source>
        <translation>Das stammt aus einem deiner Spiele.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Played today:</source>
        <translation>Heute gespielt:</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Mehr Rätsel</translation>
    </message>
    <message>
        <source>Copy My Result</source>
        <translation>Mein Ergebnis kopieren</translation>
    </message>
    <message>
        <source>&amp;Who:</source>
        <translation>&amp;Wer:</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Kopiert!</translation>
    </message>
    <message>
        <source>How Did I Do?</source>
        <translation>Wie war ich?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>Ein Rätsel wird gesucht…</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>Nobody has joined yet. Check that the phones are on the same Wi-Fi as this computer, and that its firewall allows Pig. You can also try another choice under Network. Guest and school networks often block these connections, so you may need to ask whoever runs yours.</source>
        <translation>Noch ist niemand da. Prüfe, ob die Handys im selben WLAN sind und ob die Firewall dieses Computers Pig durchlässt. Versuche einen anderen Eintrag unter „Netzwerk“. Gast- und Schulnetze trennen die Geräte oft: Frage dann, wer das Netz betreut.</translation>
    </message>
    <message>
        <source>A removed guest cannot rejoin until you let them in again.</source>
        <translation>Entfernte Gäste können erst wieder mitspielen, wenn du sie hereinlässt.</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>Invite Phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>&amp;Lock out new guests</source>
        <translation>Neue Gäs&amp;te aussperren</translation>
    </message>
    <message>
        <source>Stop new guests from joining. Guests who have already joined can still come back.</source>
        <translation>Neue Gäste können nicht mehr mitspielen. Wer schon dabei war, kann zurückkommen.</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>&amp;Selbst übernehmen</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi, or type the address into the phone’s browser:</source>
        <translation>Scanne das mit einem Handy im selben WLAN, oder tippe die Adresse in seinen Browser:</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>&amp;Netzwerk:</translation>
    </message>
    <message>
        <source>Phones cannot connect at {address}: {reason}</source>
        <translation>Handys können sich unter {address} nicht verbinden: {reason}</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Connect this computer to the same network as the phones.</source>
        <translation>Handys erreichen diese Adresse nicht. Verbinde diesen Computer mit demselben Netzwerk wie die Handys.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n guest(s)?</source>
        <translation>
            <numerusform>%n Gast entfernen?</numerusform>
            <numerusform>%n Gäste entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Take the player out of the game too</source>
        <translation>Die Person auch aus dem &amp;Spiel nehmen</translation>
    </message>
    <message>
        <source>You can play their turns on this computer, or take them out of the game. If they joined as a new player, taking them out also deletes that player.</source>
        <translation>Du kannst ihre Züge an diesem Computer spielen oder sie aus dem Spiel nehmen. Nimmst du sie heraus, wird auch ein neuer Name gelöscht, den sie eingetippt haben.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Phone Plays</source>
        <translation>&amp;Handy spielt</translation>
    </message>
    <message>
        <source>&amp;Computer Plays</source>
        <translation>&amp;Computer spielt</translation>
    </message>
    <message>
        <source>Let &amp;In Again</source>
        <translation>&amp;Wieder einlassen</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>&amp;Take these guests’ players out of the game too</source>
        <translation>Die Personen auch aus dem &amp;Spiel nehmen</translation>
    </message>
    <message>
        <source>End the In&amp;vitation</source>
        <translation>Einladun&amp;g beenden</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>The code is {code}</source>
        <translation>Der Code ist {code}</translation>
    </message>
</context>
<context>
    <name>RankChart</name>
    <message>
        <source>Chart of the player’s rank after each game</source>
        <translation>Diagramm des Rangs nach jedem Spiel</translation>
    </message>
    <message>
        <source>Latest games, oldest first</source>
        <translation>Letzte Spiele, ältestes zuerst</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Gewählt von</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Places still to reveal: {count}</source>
        <translation>Es kommen noch: {count}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>S&amp;pieler</translation>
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
        <translation>Art des Spiels</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>Punkte pro Zug</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Aktuelle Siegesserie</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}: {result}</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>Register</name>
    <message>
        <source>Pupils. Press Space to mark the selected pupil present or absent.</source>
        <translation>Namensliste. Die Leertaste markiert ein Kind als anwesend oder abwesend.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>You played at the {level} level.</source>
        <translation>Du hast auf der Stufe „{level}“ gespielt.</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You rolled again with a turn total of {total}.</source>
        <translation>Du hattest {score}, und {name} hatte {theirs}. Bei einer Zugsumme von {total} hast du weitergewürfelt.</translation>
    </message>
    <message>
        <source>That choice lowered your chance to win from {before} to {after}.</source>
        <translation>Das senkte deine Siegchance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>Noch hat niemand gewürfelt.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Das Spiel ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together lowered your chance to win by {points} percentage points.</source>
        <translation>Die Würfe aller Spieler zusammen senkten deine Siegchance um {points} Prozentpunkte.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together raised your chance to win by {points} percentage points.</source>
        <translation>Die Würfe aller Spieler zusammen erhöhten deine Siegchance um {points} Prozentpunkte.</translation>
    </message>
    <message>
        <source>Your mistakes lowered it by {points}.</source>
        <translation>Deine Fehler senkten sie um {points}.</translation>
    </message>
    <message>
        <source>There were too few difficult choices to show your level.</source>
        <translation>Für eine Stufe gab es zu wenige schwierige Entscheidungen.</translation>
    </message>
    <message>
        <source>You played at the {level} level, and nearly at the {next} level.</source>
        <translation>Du hast auf der Stufe „{level}“ gespielt und fast „{next}“ erreicht.</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You held with a turn total of {total}.</source>
        <translation>Du hattest {score}, und {name} hatte {theirs}. Bei einer Zugsumme von {total} hast du gesichert.</translation>
    </message>
    <message>
        <source>Holding would have won the game.</source>
        <translation>Sichern hätte das Spiel gewonnen.</translation>
    </message>
    <message>
        <source>{name} held with a turn total of {total}.</source>
        <translation>Hier hat {name} gesichert, bei einer Zugsumme von {total}.</translation>
    </message>
    <message>
        <source>{name} rolled again with a turn total of {total}.</source>
        <translation>Hier hat {name} weitergewürfelt, bei einer Zugsumme von {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n mistake(s).</source>
        <translation>
            <numerusform>Du hast %n Fehler gemacht.</numerusform>
            <numerusform>Du hast %n Fehler gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistakes.</source>
        <translation>Du hast keine klaren Fehler gemacht.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Du hast keine Fehler gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n roll(s) when holding was better.</source>
        <translation>
            <numerusform>Du hast %n-mal gewürfelt, obwohl Sichern besser war.</numerusform>
            <numerusform>Du hast %n-mal gewürfelt, obwohl Sichern besser war.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won.</source>
        <translation>{name} hat gewonnen.</translation>
    </message>
    <message>
        <source>Holding lost the game.</source>
        <translation>Durch das Sichern ging das Spiel verloren.</translation>
    </message>
    <message>
        <source>Be braver, and roll a little longer.</source>
        <translation>Trau dich, etwas länger zu würfeln.</translation>
    </message>
    <message>
        <source>Roll a little longer when you are behind.</source>
        <translation>Würfle etwas länger, wenn du zurückliegst.</translation>
    </message>
    <message>
        <source>Roll a little longer, even when you are ahead.</source>
        <translation>Würfle etwas länger, auch wenn du führst.</translation>
    </message>
    <message>
        <source>Roll a little longer near the end of the game.</source>
        <translation>Würfle gegen Ende des Spiels etwas länger.</translation>
    </message>
    <message>
        <source>Hold a little sooner, to keep your points.</source>
        <translation>Sichere etwas früher, um deine Punkte zu behalten.</translation>
    </message>
    <message>
        <source>Hold a little sooner, even when you are behind.</source>
        <translation>Sichere etwas früher, auch wenn du zurückliegst.</translation>
    </message>
    <message>
        <source>Hold a little sooner when you are ahead.</source>
        <translation>Sichere etwas früher, wenn du führst.</translation>
    </message>
    <message>
        <source>Hold a little sooner near the end of the game.</source>
        <translation>Sichere gegen Ende des Spiels etwas früher.</translation>
    </message>
    <message numerus="yes">
        <source>You held too early in %n turn(s).</source>
        <translation>
            <numerusform>Du hast in %n Zug zu früh gesichert.</numerusform>
            <numerusform>Du hast in %n Zügen zu früh gesichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, {name}!</source>
        <translation>Du hast gewonnen, {name}!</translation>
    </message>
    <message>
        <source>Here is how you played, {name}.</source>
        <translation>So hast du gespielt, {name}.</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Reveal Ne&amp;xt</source>
        <translation>Nächster &amp;Platz</translation>
    </message>
    <message>
        <source>R&amp;eveal All</source>
        <translation>Alle Plä&amp;tze</translation>
    </message>
    <message>
        <source>Show the c&amp;urve</source>
        <translation>Kur&amp;ve</translation>
    </message>
    <message>
        <source>Rank b&amp;y:</source>
        <translation>&amp;Rang nach:</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It’s a tie at {score}, but {name} got there first.</source>
        <translation>Gleichstand bei {score}, aber {name} war zuerst dort.</translation>
    </message>
    <message>
        <source>Good game! The next one could be yours.</source>
        <translation>Gut gespielt! Das nächste Spiel kann deins sein.</translation>
    </message>
    <message>
        <source>New record for {name}: {points} points in one turn! The old record was {before}.</source>
        <translation>Neuer Rekord für {name}: {points} Punkte in einem Zug! Der alte Rekord war {before}.</translation>
    </message>
    <message>
        <source>{name} goes first in a rematch.</source>
        <translation>Bei einer Revanche beginnt {name}.</translation>
    </message>
    <message>
        <source>No stars this time, because you saw advice or used Undo.</source>
        <translation>Diesmal keine Sterne, weil du Hilfe oder Rückgängig genutzt hast.</translation>
    </message>
    <message>
        <source>So close! One more game?</source>
        <translation>So knapp! Noch ein Spiel?</translation>
    </message>
    <message>
        <source>This was a practice game, so it doesn’t count.</source>
        <translation>Das war ein Übungsspiel, deshalb zählt es nicht.</translation>
    </message>
    <message>
        <source>This win doesn’t count, because the computer took over for the winner during the game.</source>
        <translation>Dieser Sieg zählt nicht, weil der Computer im Spiel für den Sieger eingesprungen ist.</translation>
    </message>
    <message>
        <source>It takes {wins} wins to win the match. {name} goes first in the next game.</source>
        <translation>Das Match gewinnt, wer {wins} Siege hat. Im nächsten Spiel beginnt {name}.</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message numerus="yes">
        <source>New record for {name}: %n win(s) in a row!</source>
        <translation>
            <numerusform>Ein neuer Rekord für {name}: %n Sieg in Folge!</numerusform>
            <numerusform>Ein neuer Rekord für {name}: %n Siege in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} gewinnt das Match!</translation>
    </message>
</context>
<context>
    <name>ResultsPart</name>
    <message>
        <source>These games were played with different dice rules.</source>
        <translation>Diese Spiele wurden mit verschiedenen Würfelregeln gespielt.</translation>
    </message>
    <message>
        <source>These games had different numbers of rounds: {first} and {second}.</source>
        <translation>Diese Spiele hatten verschieden viele Runden: {first} und {second}.</translation>
    </message>
    <message>
        <source>median {median}</source>
        <translation>Median {median}</translation>
    </message>
    <message>
        <source>quartiles {lower_quartile} and {upper_quartile}, interquartile range {between}</source>
        <translation>Quartile {lower_quartile} und {upper_quartile}, Quartilsabstand {between}</translation>
    </message>
    <message>
        <source>range {spread}, from {lowest} to {highest}</source>
        <translation>Spannweite {spread}, von {lowest} bis {highest}</translation>
    </message>
    <message numerus="yes">
        <source>%n score(s)</source>
        <translation>
            <numerusform>%n Punktestand</numerusform>
            <numerusform>%n Punktestände</numerusform>
        </translation>
    </message>
    <message>
        <source>To see an older game, open it from History.</source>
        <translation>Ältere Spiele öffnest du im Verlauf.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>Quartile</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>Copy the Scores</source>
        <translation>Punkte kopieren</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n score(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>%n Punktestand kopiert. Er lässt sich in eine Tabelle einfügen.</numerusform>
            <numerusform>%n Punktestände kopiert. Sie lassen sich in eine Tabelle einfügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>Punktdiagramm</translation>
    </message>
    <message>
        <source>Stem and leaf</source>
        <translation>Stängel und Blatt</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>Boxplot</translation>
    </message>
    <message>
        <source>Choose a class at the top of this page to see its scores.</source>
        <translation>Wähle oben auf dieser Seite eine Klasse, um ihre Punktestände zu sehen.</translation>
    </message>
    <message>
        <source>The scores appear here when the class has finished a game.</source>
        <translation>Die Punktestände erscheinen hier, sobald die Klasse ein Spiel beendet hat.</translation>
    </message>
    <message>
        <source>Compare with:</source>
        <translation>Vergleichen mit:</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Voriges Spiel</translation>
    </message>
    <message>
        <source>mean {mean}</source>
        <translation>Mittelwert {mean}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Die Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>Player to review</source>
        <translation>Spieler für den Rückblick</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>Nächster &amp;Fehler</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>Neuer &amp;Versuch</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Replay this move in a practice game</source>
        <translation>Diese Entscheidung in einem Übungsspiel wiederholen</translation>
    </message>
    <message>
        <source>Save this review as a PDF or a picture</source>
        <translation>Diesen Rückblick als PDF oder Bild speichern</translation>
    </message>
    <message>
        <source>&amp;In Short</source>
        <translation>&amp;Kurz gesagt</translation>
    </message>
    <message>
        <source>Th&amp;e Game</source>
        <translation>&amp;Das Spiel</translation>
    </message>
    <message>
        <source>Exact &amp;Figures</source>
        <translation>&amp;Genaue Zahlen</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Save Review</source>
        <translation>Rückblick speichern</translation>
    </message>
</context>
<context>
    <name>ReviewPages</name>
    <message>
        <source>Moves</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Glück und Entscheidungen</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck</source>
        <translation>Würfelglück</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>One thing to work on</source>
        <translation>Daran kannst du arbeiten</translation>
    </message>
    <message>
        <source>The key moment</source>
        <translation>Der wichtigste Moment</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Pech</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Glück</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>“Luck” shows how much a player’s own rolls changed their chance to win. “Mistakes” shows how much their choices lowered that chance. Both are in percentage points.</source>
        <translation>„Glück“ zeigt, wie stark die eigenen Würfe die Gewinnchance verändert haben. „Fehler“ zeigt, wie viel davon die Entscheidungen gekostet haben. Beides in Prozentpunkten.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>This roll was a turning point: {name}’s chance to win went from {before} to {after}.</source>
        <translation>Dieser Wurf war ein Wendepunkt: Die Siegchance von {name} ging von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Start of the game.</source>
        <translation>Beginn des Spiels.</translation>
    </message>
    <message>
        <source>This roll was a turning point.</source>
        <translation>Dieser Wurf war ein Wendepunkt.</translation>
    </message>
    <message>
        <source>{mark}  Move {number}, by {name}. At that point, {scores}.</source>
        <translation>{mark}  Aktion {number}, von {name}. Dabei stand es: {scores}.</translation>
    </message>
    <message>
        <source>{name} had {score}</source>
        <translation>{name} {score}</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>Reviewing the game ({percent}%)…</source>
        <translation>Das Spiel wird ausgewertet ({percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Win chances: {chances}.</source>
        <translation>Siegchancen: {chances}.</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Players Without Phones Hold</source>
        <translation>Alle ohne Handy sichern</translation>
    </message>
    <message>
        <source>{sum}, then a bad roll ({faces})</source>
        <translation>{sum}, dann ein schlechter Wurf ({faces})</translation>
    </message>
    <message>
        <source>a bad first roll ({faces})</source>
        <translation>ein schlechter erster Wurf ({faces})</translation>
    </message>
    <message>
        <source>Round {number}: {throws}</source>
        <translation>Runde {number}: {throws}</translation>
    </message>
    <message>
        <source>Round {number}: {throws} (the last player sat down when the total was {total})</source>
        <translation>Runde {number}: {throws} (bei der Summe {total} saßen alle)</translation>
    </message>
    <message>
        <source>Each roll counts for everybody. Hold before a bad roll comes!</source>
        <translation>Jeder Wurf gilt für alle. Sichere, bevor ein schlechter Wurf kommt!</translation>
    </message>
    <message>
        <source>Held: {names}.</source>
        <translation>Gesichert: {names}.</translation>
    </message>
    <message>
        <source>Everybody has held. The round total reached {total}.</source>
        <translation>Alle haben gesichert. Die Runde kam auf {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Players who are still in lose {total}.</source>
        <translation>Eine {bust}! Wer noch dabei war, verliert {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Players who are still in lose their whole score.</source>
        <translation>Zweimal die {bust}! Wer noch dabei war, verliert den ganzen Punktestand.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n Spieler teilt sich den Sieg!</numerusform>
            <numerusform>%n Spieler teilen sich den Sieg!</numerusform>
        </translation>
    </message>
    <message>
        <source>A double! The round total doubles.</source>
        <translation>Ein Pasch! Die Rundensumme verdoppelt sich.</translation>
    </message>
    <message>
        <source>Saved by a free roll! This bad roll scores {points}.</source>
        <translation>Glück gehabt, ein freier Wurf! Er zählt trotzdem {points}.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
        <source>Add up your scores!</source>
        <translation>Zählt eure Punkte zusammen!</translation>
    </message>
    <message>
        <source>The dice win: nobody scored!</source>
        <translation>Die Würfel gewinnen: Niemand hat Punkte!</translation>
    </message>
    <message>
        <source>Everybody Holds</source>
        <translation>Alle sichern</translation>
    </message>
    <message>
        <source>This double scores {points}!</source>
        <translation>Dieser Pasch zählt {points}!</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Runden­summe</translation>
    </message>
    <message>
        <source>{names} and {last} share the win!</source>
        <translation>{names} und {last} teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>{name}’s score for round {number} has been corrected.</source>
        <translation>Runde {number} ist für {name} korrigiert.</translation>
    </message>
    <message numerus="yes">
        <source>Totals handed in: %n</source>
        <translation>
            <numerusform>Abgegebene Punktestände: %n</numerusform>
            <numerusform>Abgegebene Punktestände: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>Noch dabei: {count}</translation>
    </message>
    <message>
        <source>A {bust} on the first roll! Nobody scores in this round.</source>
        <translation>Sofort eine {bust}! In dieser Runde punktet niemand.</translation>
    </message>
    <message>
        <source>The top score is {score}!</source>
        <translation>Die höchste Punktzahl ist {score}!</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names} gewinnt!</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>Rundensumme {total}.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>Gewürfelt: {faces}.</translation>
    </message>
    <message>
        <source>{name} joins.</source>
        <translation>{name} kommt dazu.</translation>
    </message>
    <message>
        <source>{name} is back in the round.</source>
        <translation>{name} ist wieder dabei.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Ergebnis speichern</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the scores</source>
        <translation>Diagramm der Punktestände</translation>
    </message>
    <message>
        <source>The circled scores give the median.</source>
        <translation>Ringe markieren den Median.</translation>
    </message>
    <message>
        <source>{example} means {score}.</source>
        <translation>{example} bedeutet {score}.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Punktetafel</translation>
    </message>
</context>
<context>
    <name>ScoreboardRows</name>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Rundensumme</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>{name}, still in, score {score}.</source>
        <translation>{name}, noch dabei, Punktestand {score}.</translation>
    </message>
    <message>
        <source>{name}, has held, score {score}.</source>
        <translation>{name}, hat gesichert, Punktestand {score}.</translation>
    </message>
    <message>
        <source>Holding now would bring their score to {total}.</source>
        <translation>Jetzt sichern ergibt {total}.</translation>
    </message>
    <message>
        <source>That would put them in the lead.</source>
        <translation>Das wäre die Führung.</translation>
    </message>
    <message>
        <source>Press {key} to hold.</source>
        <translation>Zum Sichern {key} drücken.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>{wins} of {needed} wins</source>
        <translation>{wins} von {needed} Siegen</translation>
    </message>
    <message>
        <source>{name}: {rolls}, {result}</source>
        <translation>{name}: {rolls}, {result}</translation>
    </message>
    <message>
        <source>Score {score}, turn total {total}, score to beat {lead}</source>
        <translation>Punktestand {score}, Zugsumme {total}, zu schlagen {lead}</translation>
    </message>
    <message>
        <source>Score {score} of {target}, turn total {total}</source>
        <translation>Punktestand {score} von {target}, Zugsumme {total}</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Click a robot to play against it.</source>
        <translation>Klicke auf einen Roboter, um gegen ihn zu spielen.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Edit player {number}</source>
        <translation>Spieler {number} bearbeiten</translation>
    </message>
    <message>
        <source>Change this player’s picture or hints, or mark them as a young player</source>
        <translation>Bild oder Tipps ändern, oder als kleines Kind markieren</translation>
    </message>
    <message>
        <source>Move player {number} up</source>
        <translation>Platz {number} nach oben schieben</translation>
    </message>
    <message>
        <source>Remove player {number} from this game</source>
        <translation>Spieler {number} aus diesem Spiel nehmen</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Move up in the playing order</source>
        <translation>In der Reihenfolge nach vorn</translation>
    </message>
    <message>
        <source>Remove from this game</source>
        <translation>Aus diesem Spiel nehmen</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Am Handy</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name auf Platz {number}</translation>
    </message>
    <message>
        <source>Player {number}: person or computer</source>
        <translation>Spieler {number}: Mensch oder Computer</translation>
    </message>
    <message>
        <source>Head start of player {number}</source>
        <translation>Vorsprung auf Platz {number}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>&amp;Mehr Optionen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>Spiel s&amp;tarten</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Spiele&amp;r:</translation>
    </message>
    <message>
        <source>So far, nobody needs a head start.</source>
        <translation>Bisher braucht niemand einen Vorsprung.</translation>
    </message>
    <message>
        <source>These head starts are a guess until you have played five games together.</source>
        <translation>Der Vorsprung ist geschätzt, bis ihr fünf Spiele miteinander gespielt habt.</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>Z&amp;iel:</translation>
    </message>
    <message>
        <source>R&amp;ounds:</source>
        <translation>R&amp;unden:</translation>
    </message>
    <message>
        <source>finish the round</source>
        <translation>Runde zu Ende</translation>
    </message>
    <message>
        <source>last turn</source>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>echte Würfel</translation>
    </message>
    <message>
        <source>head starts</source>
        <translation>Vorsprung</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tart</translation>
    </message>
    <message>
        <source>Reveal the e&amp;xact answer</source>
        <translation>Exakte &amp;Antwort zeigen</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Was simuliert wird</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Sichern bei</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>Anzahl der Würfe</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>The strategy’s number</source>
        <translation>Die Zahl der Strategie</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>Z&amp;iel:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Würfel:</translation>
    </message>
    <message>
        <source>A game would take over {most} turns on average, too long to simulate.</source>
        <translation>Ein Spiel würde im Mittel über {most} Züge dauern, zu lang für eine Simulation.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Guess the answer, and then press Run.</source>
        <translation>Rate die Antwort, und starte dann die Simulation.</translation>
    </message>
    <message>
        <source>Simulated result:</source>
        <translation>Simuliertes Ergebnis:</translation>
    </message>
    <message>
        <source>Exact answer:</source>
        <translation>Exaktes Ergebnis:</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>Simulierte Durchläufe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{count} (stopped)</source>
        <translation>{count} (gestoppt)</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>What does one turn score?</source>
        <translation>Was bringt ein Zug?</translation>
    </message>
    <message>
        <source>T&amp;urns:</source>
        <translation>Zü&amp;ge:</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>Erzielte Punkte</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Keine Punkte</translation>
    </message>
    <message>
        <source>The mean is {mean} points, and {share}% of turns score nothing.</source>
        <translation>Der Mittelwert ist {mean} Punkte, und {share}&#xa0;% der Züge bringen nichts.</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Ganze Spiele</translation>
    </message>
    <message>
        <source>How long is a game, and does going first help?</source>
        <translation>Wie lang ist ein Spiel, und hilft es, anzufangen?</translation>
    </message>
    <message>
        <source>Gam&amp;es:</source>
        <translation>Spiel&amp;e:</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Turns to reach the target</source>
        <translation>Züge bis zum Ziel</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>Startspieler gewinnt</translation>
    </message>
    <message>
        <source>A player needs {mean} turns on average, and whoever goes first wins {share}% of games.</source>
        <translation>Man braucht im Mittel {mean} Züge, und wer beginnt, gewinnt {share} % der Spiele.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Rätse&amp;l</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: „{words}“</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>%n Spiel gespielt</numerusform>
            <numerusform>%n Spiele gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Has played only challenges</source>
        <translation>Bisher nur Herausforderungen</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message numerus="yes">
        <source>{wins} in %n game(s)</source>
        <translation>
            <numerusform>{wins} in %n Spiel</numerusform>
            <numerusform>{wins} in %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>{name} ({picture}): {result}.</source>
        <translation>{name} ({picture}): {result}.</translation>
    </message>
    <message>
        <source>Place {place}.</source>
        <translation>Platz {place}.</translation>
    </message>
    <message>
        <source>Play a game, and your picture will appear here.</source>
        <translation>Spiel eine Partie, dann erscheint hier dein Bild.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Pig is already open, but is not responding.</source>
        <translation>Pig ist schon geöffnet und antwortet nicht.</translation>
    </message>
    <message>
        <source>Wait a moment, or close the other Pig window. Then try again.</source>
        <translation>Warte kurz oder schließe das andere Pig-Fenster. Versuche es dann noch einmal.</translation>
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
        <translation>Der Computer spielt für {names}.</translation>
    </message>
    <message>
        <source>Practice game: not counted in the statistics.</source>
        <translation>Übungsspiel: zählt nicht für die Statistik.</translation>
    </message>
    <message>
        <source>Paused. Press P to resume.</source>
        <translation>Pause: Drücke P, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History.</source>
        <translation>Dein angefangenes Spiel bleibt im Verlauf.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>{path} lässt sich nicht verwenden: {reason}.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of Pig, and has not been changed. Update Pig to use it.</source>
        <translation>{path} stammt von einem neueren Pig und bleibt unverändert. Aktualisiere Pig, um die Datei zu verwenden.</translation>
    </message>
    <message>
        <source>Another copy of Pig is using your game history.</source>
        <translation>Ein anderes geöffnetes Pig benutzt den Verlauf.</translation>
    </message>
    <message>
        <source>Pig keeps your game history in that file. Choose another name or folder.</source>
        <translation>In dieser Datei speichert Pig deinen Spielverlauf. Wähle einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>“{key}” must be one of {allowed}, not {value}.</source>
        <translation>„{key}“ muss eins von {allowed} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>“{key}” must be from {low} to {high}, not {value}.</source>
        <translation>„{key}“ muss zwischen {low} und {high} liegen, nicht bei {value}.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Die Datei oder der Ordner fehlt</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>die Datenbank ist gesperrt</translation>
    </message>
    <message>
        <source>Your game history was damaged, so Pig has started a new one. The damaged file is kept at {path}</source>
        <translation>Der Verlauf war beschädigt, deshalb beginnt ein neuer. Der alte liegt unter {path}</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a game is 1 MB.</source>
        <translation>Die Datei ist zu groß: Ein Spiel darf höchstens 1 MB haben.</translation>
    </message>
    <message>
        <source>A class game can have at most {most} moves.</source>
        <translation>Ein Klassenspiel hat höchstens {most} Züge.</translation>
    </message>
    <message>
        <source>“roll_on_to” must be from 0 to {high}, not {value}.</source>
        <translation>„roll_on_to“ muss zwischen 0 und {high} liegen, nicht bei {value}.</translation>
    </message>
    <message>
        <source>A class game must have {low} to {high} rounds, not {value}.</source>
        <translation>Ein Klassenspiel hat {low} bis {high} Runden, nicht {value}.</translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Pig (file version {version}). Update Pig to open it.</source>
        <translation>Die Datei hat Version {version} und stammt von einem neueren Pig. Aktualisiere Pig, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The target must be from {low} to {high}, not {value}.</source>
        <translation>Das Ziel muss zwischen {low} und {high} liegen, nicht bei {value}.</translation>
    </message>
    <message>
        <source>A game must have {low} to {high} players, not {value}.</source>
        <translation>Ein Spiel hat {low} bis {high} Spieler, nicht {value}.</translation>
    </message>
    <message>
        <source>The head start of {name} must be from 0 to {high}, not {value}.</source>
        <translation>Der Vorsprung von {name} muss zwischen 0 und {high} liegen, nicht bei {value}.</translation>
    </message>
    <message>
        <source>This is not a Pig game: its “format” field is not “pig-game”.</source>
        <translation>Das ist kein Pig-Spiel: Im Feld „format“ steht nicht „pig-game“.</translation>
    </message>
    <message>
        <source>The file gives its version as {version}, but there is no such version.</source>
        <translation>Die Datei nennt Version {version}, aber diese Version gibt es nicht.</translation>
    </message>
    <message>
        <source>The name of player {number} must have 1 to {most} characters.</source>
        <translation>Der Name auf Platz {number} muss 1 bis {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>Turn {turn} must be text in quotes, not {value}.</source>
        <translation>Zug {turn} muss Text in Anführungszeichen sein, nicht {value}.</translation>
    </message>
    <message>
        <source>“{preset}” has a target of {own}, but the file sets the target to {value}. Remove one of these two settings.</source>
        <translation>„{preset}“ hat das Ziel {own}, aber die Datei setzt das Ziel auf {value}. Lösche eine der beiden Angaben.</translation>
    </message>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>Dieses Spiel ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>A game in the history is damaged: {reason}</source>
        <translation>Ein Spiel im Verlauf ist beschädigt: {reason}</translation>
    </message>
    <message>
        <source>{what} must be text in quotes, not {value}.</source>
        <translation>{what} muss Text in Anführungszeichen sein, nicht {value}.</translation>
    </message>
    <message>
        <source>{what} must be a whole number, not {value}.</source>
        <translation>{what} muss eine ganze Zahl sein, nicht {value}.</translation>
    </message>
    <message>
        <source>{what} must be true or false, not {value}.</source>
        <translation>{what} muss true oder false sein, nicht {value}.</translation>
    </message>
    <message>
        <source>{what} must be a list in square brackets, not {value}.</source>
        <translation>{what} muss eine Liste in eckigen Klammern sein, nicht {value}.</translation>
    </message>
    <message>
        <source>{what} must be an object in curly brackets, not {value}.</source>
        <translation>{what} muss ein Objekt in geschweiften Klammern sein, nicht {value}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice: as {one}, and as {other}. Keep one of them.</source>
        <translation>„{key}“ steht zweimal da: als {one} und als {other}. Behalte eins davon.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a Pig game: it is not JSON text.</source>
        <translation>Das ist kein Pig-Spiel: Es ist kein JSON-Text.</translation>
    </message>
    <message>
        <source>The file’s brackets are nested too deeply.</source>
        <translation>Die Klammern in der Datei sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file has a number that is far too large.</source>
        <translation>Die Datei enthält eine viel zu große Zahl.</translation>
    </message>
    <message>
        <source>“{key}” is given twice, with different values.</source>
        <translation>„{key}“ steht zweimal da, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>„{key}“ fehlt.</translation>
    </message>
    <message>
        <source>The file is incomplete: it ends unexpectedly at line {line}.</source>
        <translation>Die Datei ist unvollständig: Ihr JSON bricht in Zeile {line} ab.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>Die Datei ist in Zeile {line}, Spalte {column} kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, is hidden in the spreadsheet.</source>
        <translation>Zeile {row}, {text}, ist in der Tabelle ausgeblendet.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet: {rows}.</source>
        <translation>Diese Zeilen sind in der Tabelle ausgeblendet: {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, does not look like the other rows, and may not be a pupil.</source>
        <translation>Zeile {row}, {text}, sieht anders aus als die übrigen und ist vielleicht kein Kind der Klasse.</translation>
    </message>
    <message>
        <source>These rows do not look like the others, and may not be pupils: {rows}.</source>
        <translation>Diese Zeilen sehen anders aus als die übrigen und sind vielleicht keine Kinder der Klasse: {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, might include a note as well as the name.</source>
        <translation>Zeile {row}, {text}, enthält außer dem Namen vielleicht eine Notiz.</translation>
    </message>
    <message>
        <source>These rows might include a note as well as the name: {rows}.</source>
        <translation>Diese Zeilen enthalten außer dem Namen vielleicht eine Notiz: {rows}.</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds “Hold at” or “Rolls”.</source>
        <translation>Pig erkennt nicht, welche Spalte „Sichern bei“ oder „Würfe“ enthält.</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds the names.</source>
        <translation>Pig erkennt nicht, welche Spalte die Namen enthält.</translation>
    </message>
    <message>
        <source>More than one column could be “{heading}”: {columns}.</source>
        <translation>Mehrere Spalten könnten „{heading}“ sein: {columns}.</translation>
    </message>
    <message>
        <source>Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.</source>
        <translation>Diese Art Tabelle kann Pig nicht lesen. Speichere sie als .xlsx, .ods oder CSV.</translation>
    </message>
    <message>
        <source>This file cannot be read with the text encoding “{encoding}”.</source>
        <translation>Diese Datei hat nicht die Kodierung „{encoding}“.</translation>
    </message>
    <message>
        <source>A league can have at most {most} entries, so row {row} does not fit.</source>
        <translation>Zeile {row} ist eine zu viel: Eine Liga hat höchstens {most} Einträge.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Sichern bei</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Aufholen</translation>
    </message>
    <message>
        <source>Race from</source>
        <translation>Endspurt ab</translation>
    </message>
    <message>
        <source>Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}.</source>
        <translation>Zeile {row}: „{column}“ muss eine ganze Zahl von {low} bis {high} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>Row {row} needs a name, of 1 to {most} characters.</source>
        <translation>Zeile {row} braucht einen Namen mit 1 bis {most} Zeichen.</translation>
    </message>
    <message>
        <source>Row {row}, {name}, needs a number under “Hold at” or “Rolls”.</source>
        <translation>Zeile {row}, {name}, braucht eine Zahl unter „Sichern bei“ (Hold at) oder „Würfe“ (Rolls).</translation>
    </message>
    <message>
        <source>Row {row}, {name}, has numbers under both “Hold at” and “Rolls”. Remove one of them.</source>
        <translation>Zeile {row}, {name}, hat Zahlen unter „Sichern bei“ (Hold at) und unter „Würfe“ (Rolls). Lösche eine davon.</translation>
    </message>
    <message>
        <source>Row {row}, {name}: “Catch up” and “Race from” can only be used together with “Hold at”.</source>
        <translation>Zeile {row}, {name}: „Aufholen“ (Catch up) und „Endspurt ab“ (Race from) gehören zu „Sichern bei“ (Hold at).</translation>
    </message>
    <message>
        <source>Row {row} cannot be read. A quotation mark is missing or out of place.</source>
        <translation>Zeile {row} lässt sich nicht lesen. Ein Anführungszeichen fehlt oder steht falsch.</translation>
    </message>
    <message>
        <source>Row {row} has a number in a column that has no heading.</source>
        <translation>In Zeile {row} steht eine Zahl in einer Spalte ohne Überschrift.</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>Die Liste enthält keine Namen.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is 1 MB.</source>
        <translation>Die Liste ist zu groß: erlaubt ist 1 MB.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is {rows} rows and {columns} columns.</source>
        <translation>Eine Liste hat höchstens {rows} Zeilen und {columns} Spalten.</translation>
    </message>
    <message>
        <source>Pig cannot read this spreadsheet, because a cell with a long number is formatted as a date or a time. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Pig kann diese Tabelle nicht lesen, weil eine Zelle mit einer langen Zahl als Datum oder Zeit formatiert ist. Kopiere die Liste aus der Tabelle und füge sie in Pig ein.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a list or a spreadsheet.</source>
        <translation>Diese Datei ist beschädigt, oder sie ist weder eine Liste noch eine Tabelle.</translation>
    </message>
    <message>
        <source>This spreadsheet is too large or is damaged. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Diese Tabelle ist zu groß oder beschädigt. Kopiere die Liste aus der Tabelle und füge sie in Pig ein.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Die Datei ist nicht lesbar: {reason}.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after the game was won.</source>
        <translation>Zug {turn} enthält eine Aktion, nachdem das Spiel gewonnen war.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after “{last}”, which already ended the turn.</source>
        <translation>Zug {turn} geht nach „{last}“ weiter, obwohl das den Zug schon beendet hat.</translation>
    </message>
    <message>
        <source>Turn {turn} contains the roll {word}, but rolls in the variant “{variant}” look like “{example}”. Check that the file names the right variant.</source>
        <translation>Zug {turn} enthält den Wurf {word}, aber Würfe sehen in der Variante „{variant}“ so aus: „{example}“. Prüfe, ob die Datei die richtige Variante nennt.</translation>
    </message>
    <message>
        <source>Turn {turn} contains {word}, which is not a move. A move is “hold”, or a roll such as “{example}” with faces from 1 to 6.</source>
        <translation>Zug {turn} enthält {word}, und das ist keine Aktion. Eine Aktion ist „hold“ oder ein Wurf wie „{example}“ mit Augen von 1 bis 6.</translation>
    </message>
    <message>
        <source>Turn {turn} starts with “hold”, but a turn starts with a roll.</source>
        <translation>Zug {turn} beginnt mit „hold“, aber ein Zug beginnt mit einem Wurf.</translation>
    </message>
    <message>
        <source>Turn {turn} is unfinished, but another turn follows it.</source>
        <translation>Zug {turn} ist nicht beendet, aber es folgt ein weiterer.</translation>
    </message>
    <message>
        <source>Round {round} is unfinished, but another round follows it.</source>
        <translation>Runde {round} ist nicht zu Ende, aber es folgt eine weitere.</translation>
    </message>
    <message>
        <source>Round {round} contains {word} after the round or the game ended.</source>
        <translation>In Runde {round} steht {word} nach dem Ende der Runde oder des Spiels.</translation>
    </message>
    <message>
        <source>Round {round} contains {word}, which is not a valid move at that point. A round looks like “{example}”.</source>
        <translation>In Runde {round} steht {word}, was an dieser Stelle keine gültige Aktion ist. Eine Runde sieht so aus: „{example}“.</translation>
    </message>
    <message>
        <source>{one} and {other} have played in the same game, so they cannot be merged.</source>
        <translation>{one} und {other} haben im selben Spiel gespielt und lassen sich deshalb nicht zusammenführen.</translation>
    </message>
    <message>
        <source>Some moves have not been saved yet. Try again in a moment.</source>
        <translation>Einige Züge sind noch nicht gespeichert. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
</context>
<context>
    <name>StrategiesPart</name>
    <message>
        <source>League &amp;target:</source>
        <translation>Lig&amp;aziel:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>Verglei&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>E&amp;dit the Numbers</source>
        <translation>Zahlen än&amp;dern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
</context>
<context>
    <name>StrategiesText</name>
    <message>
        <source>“Comes top” counts shared first places, so it can add up to more than 100%.</source>
        <translation>„Liegt vorn“ zählt auch geteilte erste Plätze, daher kann die Summe über 100 % liegen.</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Mittlere Punkte</translation>
    </message>
    <message>
        <source>Comes top</source>
        <translation>Liegt vorn</translation>
    </message>
    <message>
        <source>League wins</source>
        <translation>Ligasiege</translation>
    </message>
    <message>
        <source>“Mean points” is what you score in one round, on average.</source>
        <translation>„Mittlere Punkte“ ist das, was du im Durchschnitt in einer Runde bekommst.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n time(s)</source>
        <translation>
            <numerusform>%n-mal würfeln</numerusform>
            <numerusform>%n-mal würfeln</numerusform>
        </translation>
    </message>
    <message>
        <source>This average ignores the risk that a bad double wipes out your whole score.</source>
        <translation>Dieser Mittelwert lässt außer Acht, dass ein schlechter Pasch alle deine Punkte löschen kann.</translation>
    </message>
    <message>
        <source>“Catch up” and “Race from” affect only “League wins”.</source>
        <translation>„Aufholen“ und „Endspurt ab“ wirken sich nur auf „Ligasiege“ aus.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>“League wins” is your chance of winning a game to {target} against somebody else from this list, if you toss a coin to decide who starts.</source>
        <translation>„Ligasiege“ ist deine Chance, ein Spiel bis {target} gegen jemand anderen aus dieser Liste zu gewinnen, wenn eine Münze entscheidet, wer beginnt.</translation>
    </message>
    <message>
        <source>“Comes top” is how often you had the highest score when Pig simulated {games} class games with these strategies.</source>
        <translation>„Liegt vorn“ sagt, wie oft du die meisten Punkte hattest, als Pig {games} Klassenspiele mit diesen Strategien simuliert hat.</translation>
    </message>
    <message>
        <source>Hold at {total}</source>
        <translation>Sichern bei {total}</translation>
    </message>
    <message>
        <source>catch up {number}</source>
        <translation>Aufholen {number}</translation>
    </message>
    <message>
        <source>race from {score}</source>
        <translation>Endspurt ab {score}</translation>
    </message>
    <message>
        <source>(simulated)</source>
        <translation>(simuliert)</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>(exakt)</translation>
    </message>
</context>
<context>
    <name>StrategyMap</name>
    <message>
        <source>Working out the chances…</source>
        <translation>Die Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>Strategy Map</source>
        <translation>Strategiekarte</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Pig strategy map</source>
        <comment>a file&apos;s name</comment>
        <translation>Pig-Strategiekarte</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Karte speichern</translation>
    </message>
</context>
<context>
    <name>ThrowGrid</name>
    <message>
        <source>all lost</source>
        <translation>alles weg</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>weg</translation>
    </message>
    <message>
        <source>What each roll does</source>
        <translation>Was jeder Wurf bewirkt</translation>
    </message>
    <message>
        <source>{face} is a bad roll</source>
        <translation>{face} ist ein schlechter Wurf</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>{right} right of {answered}</source>
        <translation>{right} von {answered} richtig</translation>
    </message>
</context>
<context>
    <name>TilesBoard</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>Spieler. Drücke die Leertaste, um für den ausgewählten Spieler zu sichern.</translation>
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
        <translation>Histogramm des letzten Durchlaufs</translation>
    </message>
    <message>
        <source>Chart of how the mean changes during each run</source>
        <translation>Diagramm des Mittelwerts jedes Durchlaufs bei immer mehr Versuchen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Mittelwert bisher</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Every turn’s dice will show here.</source>
        <translation>Hier erscheinen die Würfel jedes Zugs.</translation>
    </message>
</context>
<context>
    <name>TurnRule</name>
    <message>
        <source>The usual advice is to hold at {usual}, but getting closer to the target is worth the risk.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber dem Ziel näher zu kommen ist das Risiko wert.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but here more points aren’t worth the risk.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber hier sind mehr Punkte das Risiko nicht wert.</translation>
    </message>
    <message>
        <source>Hold to win the game!</source>
        <translation>Sichere, um das Spiel zu gewinnen!</translation>
    </message>
    <message>
        <source>Roll! This roll is free, so you can’t lose any points.</source>
        <translation>Würfle! Dieser Wurf ist frei, du kannst also keine Punkte verlieren.</translation>
    </message>
    <message>
        <source>Hold now. Your turn total is {total}, and it’s best to hold at {enough} or more.</source>
        <translation>Sichere jetzt. Deine Zugsumme ist {total}, und ab {enough} ist Sichern am besten.</translation>
    </message>
    <message>
        <source>This is your last turn, and you must beat {name}’s score of {theirs}.</source>
        <translation>Das ist dein letzter Zug, und du musst die {theirs} von {name} übertreffen.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but {name} needs only {need} more to reach the target.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber {name} braucht nur noch {need} bis zum Ziel.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are behind, so more risk pays off.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber im Rückstand lohnt sich mehr Risiko.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so more risk pays off.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber das Ende ist nah, also riskiere mehr.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but against several players, more risk pays off.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber gegen mehrere Gegner lohnt sich mehr Risiko.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you could win in this turn.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber der Sieg ist in Reichweite.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but in a short game, more risk pays off.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber in einem kurzen Spiel lohnt sich mehr Risiko.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little behind, so more risk pays off.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber bei leichtem Rückstand lohnt sich mehr Risiko.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but one bad roll could wipe out your score of {score}.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber ein schlechter Pasch würde deinen Punktestand von {score} löschen.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are ahead, so play safe.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber du liegst vorne, also spiel vorsichtig.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so play safe.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber das Ende ist nah, also geh auf Nummer sicher.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little ahead, so play safe.</source>
        <translation>Normalerweise sicherst du bei {usual}, aber du liegst knapp vorne, also spiel vorsichtig.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}. If a roll takes it above {last}, it may be better to roll again.</source>
        <translation>Würfle, bis deine Zugsumme {enough} erreicht. Springt sie über {last}, kann sich Weiterwürfeln lohnen.</translation>
    </message>
    <message>
        <source>Go past the target, because the others still get a turn after yours.</source>
        <translation>Würfle über das Ziel hinaus, denn die anderen haben nach dir noch einen Zug.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}, then hold to win.</source>
        <translation>Würfle, bis deine Zugsumme {enough} erreicht. Dann sichere, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}.</source>
        <translation>Würfle, bis deine Zugsumme {enough} erreicht.</translation>
    </message>
    <message>
        <source>Holding at that total reaches the target, and then the others must beat your score.</source>
        <translation>Damit erreichst du das Ziel, und die anderen müssen dich übertreffen.</translation>
    </message>
    <message>
        <source>The usual advice is much the same: hold at {usual}.</source>
        <translation>Normalerweise sicherst du bei {usual}, also fast genauso.</translation>
    </message>
    <message>
        <source>Holding at {usual} is the usual advice.</source>
        <translation>Bei {usual} zu sichern ist der übliche Plan.</translation>
    </message>
</context>
<context>
    <name>TurnTotal</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>Würfe: {rolls}</translation>
    </message>
    <message>
        <source>Whole score lost</source>
        <translation>Alle Punkte verloren</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Keine Punkte</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>“finish_round” and “last_turn” cannot both be true. Choose one ending.</source>
        <translation>„finish_round“ und „last_turn“ dürfen nicht beide true sein. Wähle ein Spielende.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that nobody would reach the target.</source>
        <translation>Diese Würfel nehmen so oft alle Punkte, dass niemand dieses Ziel erreichen würde.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that reaching even 10 points would take over 10,000 turns. Choose fewer bad faces, or change what a bad double does.</source>
        <translation>Diese Würfel nehmen so oft alle Punkte, dass man selbst für 10 Punkte über 10.000 Züge bräuchte. Bitte weniger schlechte Zahlen wählen oder den schlechten Pasch ändern.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Two-Dice Pig</source>
        <translation>Pig mit zwei Würfeln</translation>
    </message>
    <message>
        <source>Big Pig</source>
        <translation>Big Pig</translation>
    </message>
    <message>
        <source>With these rules no roll scores points, so nobody could ever win.</source>
        <translation>Kein Wurf bringt Punkte, also könnte nie jemand gewinnen.</translation>
    </message>
    <message>
        <source>With these rules there are no bad rolls, so nobody would ever need to hold.</source>
        <translation>Mit diesen Regeln gibt es keinen schlechten Wurf, also müsste nie jemand sichern.</translation>
    </message>
    <message>
        <source>You roll one die.</source>
        <translation>Ein Würfel.</translation>
    </message>
    <message>
        <source>You roll two dice and add them up.</source>
        <translation>Zwei Würfel, zusammengezählt.</translation>
    </message>
    <message>
        <source>A {faces} loses your turn total.</source>
        <translation>Eine {faces} kostet deine Zugsumme.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses your turn total.</source>
        <translation>Eine {faces} auf nur einem Würfel kostet deine Zugsumme.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses your turn total.</source>
        <translation>Die Summe {bust_total} kostet deine Zugsumme.</translation>
    </message>
    <message>
        <source>A double {pair} loses your whole score as well.</source>
        <translation>Zweimal die {pair} kostet auch deinen ganzen Punktestand.</translation>
    </message>
    <message>
        <source>A double {pair} is worth {bad_double}.</source>
        <translation>Zweimal die {pair} zählt {bad_double}.</translation>
    </message>
    <message>
        <source>A double counts twice.</source>
        <translation>Ein Pasch zählt zweifach.</translation>
    </message>
    <message>
        <source>Any other double counts twice.</source>
        <translation>Jeder andere Pasch zählt zweifach.</translation>
    </message>
    <message>
        <source>A double doubles your turn total.</source>
        <translation>Ein Pasch verdoppelt deine Zugsumme.</translation>
    </message>
    <message>
        <source>Any other double doubles your turn total.</source>
        <translation>Jeder andere Pasch verdoppelt deine Zugsumme.</translation>
    </message>
    <message>
        <source>The first roll is free: you cannot lose, and it scores what the dice show.</source>
        <translation>Der erste Wurf ist frei: Du kannst nichts verlieren, und er zählt seine Augenzahl.</translation>
    </message>
    <message>
        <source>The first {free_rolls} rolls are free: you cannot lose, and each scores what the dice show.</source>
        <translation>Die ersten {free_rolls} Würfe sind frei: Du kannst nichts verlieren, und jeder zählt seine Augenzahl.</translation>
    </message>
    <message>
        <source>But a sum of {bust_total} on a free roll scores {free_bust} points.</source>
        <translation>Ergibt ein freier Wurf aber {bust_total}, zählt er {free_bust}.</translation>
    </message>
    <message>
        <source>But a free roll that would normally lose scores {free_bust} instead.</source>
        <translation>Solange die Würfe frei sind, zählt ein schlechter Wurf aber {free_bust}.</translation>
    </message>
</context>
<context>
    <name>WinChart</name>
    <message>
        <source>Move</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Chance to win (≈)</source>
        <translation>Siegchance (≈)</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Chart of win chances. The list of moves gives the same information.</source>
        <translation>Diagramm der Siegchancen. Die Liste der Aktionen enthält dasselbe.</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>&amp;Nächstes Spiel</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Neues &amp;Spiel…</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this window to see all {count} scores.</source>
        <translation>Schließe dieses Fenster, um alle {count} Punktestände zu sehen.</translation>
    </message>
</context>
<context>
    <name>WorksheetChooseAndCompete</name>
    <message>
        <source>The rolls are {rolls}. What do you score with “hold at {low}”? What do you score with “hold at {high}”?</source>
        <translation>Gewürfelt wird {rolls}. Wie viele Punkte bringt „Sichern bei {low}“? Und „Sichern bei {high}“?</translation>
    </message>
    <message>
        <source>“Hold at {low}” scores {total}. “Hold at {high}” scores 0.</source>
        <translation>„Sichern bei {low}“ bringt {total}. „Sichern bei {high}“ bringt 0.</translation>
    </message>
    <message>
        <source>Choose your own number to hold at. Give a reason.</source>
        <translation>Wähle die Zahl, bei der du sicherst. Begründe deine Wahl.</translation>
    </message>
    <message>
        <source>From the ranking on the screen, copy the best “hold at” number for each column. Why might the number with the best mean not come top of the class most often?</source>
        <translation>Schreibe für jede Spalte die beste Zahl vom Bildschirm ab. Warum liegt die Zahl mit dem besten Mittelwert vielleicht nicht am häufigsten vorn?</translation>
    </message>
    <message>
        <source>To come top, you must beat everybody in one game. A risky number often scores little, but it wins when the dice are kind. It also depends on what the others chose.</source>
        <translation>Wer vorn liegen will, muss in einem Spiel alle schlagen. Eine riskante Zahl bringt oft wenig, gewinnt aber bei Würfelglück. Es hängt auch davon ab, was die anderen gewählt haben.</translation>
    </message>
    <message>
        <source>Suppose that each good turn scores exactly {points}. How many do you need to reach {target}? What must each one score if you want to need one turn fewer?</source>
        <translation>Jeder gute Zug bringe genau {points}. Wie viele brauchst du bis {target}? Wie viel muss jeder bringen, damit du einen Zug weniger brauchst?</translation>
    </message>
    <message>
        <source>Lesson 3: Choose and compete</source>
        <translation>Stunde 3: Wählen und antreten</translation>
    </message>
    <message>
        <source>Which “hold at” number gives the highest mean? Why does the line fall after that?</source>
        <translation>Welche Zahl hat den höchsten Mittelwert? Warum fällt die Linie danach?</translation>
    </message>
    <message>
        <source>This line never falls. Why could it still be unwise to hold at a huge total?</source>
        <translation>Diese Linie fällt nie. Warum kann es trotzdem unklug sein, erst bei einer riesigen Summe zu sichern?</translation>
    </message>
    <message>
        <source>If you wait for a huge total, you nearly always score 0. The high mean comes from a few very lucky turns, and a game is too short to wait for one.</source>
        <translation>Sie bringt fast immer 0. Ihr Mittelwert kommt von wenigen riesigen Zügen, und ein Spiel ist zu kurz, um darauf zu warten.</translation>
    </message>
    <message>
        <source>The dots show the numbers that your class chose.</source>
        <translation>Die Punkte sind die Zahlen deiner Klasse.</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>Mittlere Punktzahl pro Zug</translation>
    </message>
    <message>
        <source>Would you keep the number that you chose, or change it? Give a reason.</source>
        <translation>Würdest du deine Zahl behalten oder ändern? Begründe.</translation>
    </message>
    <message>
        <source>Any number will do. A good reason weighs the possible gain against the risk.</source>
        <translation>Jede Zahl ist erlaubt. Eine gute Begründung wägt den Gewinn gegen das Risiko ab.</translation>
    </message>
    <message>
        <source>Best in our class</source>
        <translation>Beste Zahl bei uns</translation>
    </message>
    <message>
        <source>A strategy is a rule that decides for you. Ada’s is “hold at {number}”. She rolls {rolls}, so her turn total goes {totals}. Now she has {number} or more, so she holds and scores {total}.</source>
        <translation>Eine Strategie ist eine Regel, die für dich entscheidet. Ada spielt „Sichern bei {number}“. Sie würfelt {rolls}, ihre Zugsumme ist also {totals}. Jetzt hat sie mindestens {number} und sichert {total}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Sichern bei</translation>
    </message>
    <message>
        <source>You need {turns} good turns. To save a turn, each one must score at least {more}, because {sum}. So the number with the best mean does not always reach the target first.</source>
        <translation>Du brauchst {turns}. Um einen Zug zu sparen, muss jeder mindestens {more} bringen, denn {sum}. Die Zahl mit dem besten Mittelwert gewinnt also nicht immer das Rennen.</translation>
    </message>
    <message>
        <source>Take turns with a partner. The first to reach {target} wins.</source>
        <translation>Spielt zu zweit abwechselnd. Wer zuerst {target} erreicht, gewinnt.</translation>
    </message>
    <message>
        <source>Play:</source>
        <translation>Spielen:</translation>
    </message>
    <message>
        <source>Play one game. Write down both scores after each turn.</source>
        <translation>Spielt ein Spiel. Notiert nach jedem Zug beide Punktestände.</translation>
    </message>
    <message>
        <source>My score</source>
        <translation>Mein Stand</translation>
    </message>
    <message>
        <source>Partner’s score</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>The highest mean is {mean}, for holding at {numbers}. Accept answers close to that. A higher number scores more when you reach it, but you reach it too rarely.</source>
        <translation>Der höchste Mittelwert ist {mean}, bei {numbers}. Zahlen in der Nähe gelten auch. Eine höhere Zahl bringt mehr, wenn es klappt, aber es klappt zu selten.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. The worksheet is page 1, and the answers are page 2.</source>
        <translation>Pig speichert ein PDF zum Ausdrucken. Seite 1 ist das Arbeitsblatt, Seite 2 enthält die Lösungen.</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. Each pupil needs one copy for each game.</source>
        <translation>Pig speichert ein PDF zum Ausdrucken. Jedes Kind braucht ein Blatt pro Spiel.</translation>
    </message>
    <message>
        <source>Pig saved the PDF as “{file}”. Open that file to print it.</source>
        <translation>Pig hat das PDF als „{file}“ gespeichert. Öffne diese Datei, um sie zu drucken.</translation>
    </message>
    <message>
        <source>Score sheet: {game}</source>
        <translation>Punktezettel: {game}</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Datum:</translation>
    </message>
    <message>
        <source>Extension:</source>
        <translation>Zusatzaufgabe:</translation>
    </message>
    <message>
        <source>Answers to {title}</source>
        <translation>Lösungen zu {title}</translation>
    </message>
    <message>
        <source>{chance}. Earlier rolls make no difference, because dice have no memory.</source>
        <translation>{chance}. Frühere Würfe ändern nichts, denn Würfel haben kein Gedächtnis.</translation>
    </message>
    <message>
        <source>The quartiles are the medians of the lower half and the upper half. If one score is exactly in the middle, leave it out. Find the quartiles of game A, and draw its box plot.</source>
        <translation>Die Quartile sind die Mediane der unteren und der oberen Hälfte. Steht ein Wert genau in der Mitte, lass ihn weg. Bestimme die Quartile von Spiel A und zeichne den Boxplot.</translation>
    </message>
    <message>
        <source>Game B was played by another class.</source>
        <translation>Spiel B hat eine andere Klasse gespielt.</translation>
    </message>
    <message>
        <source>Game {game} has median {median} and interquartile range {range}.</source>
        <translation>Spiel {game} hat den Median {median} und den Quartilsabstand {range}.</translation>
    </message>
    <message>
        <source>Add {extra} to one top score in game A. What happens to the mean? What happens to the median? Which of them describes a typical pupil better?</source>
        <translation>Addiere {extra} zu einem Höchstwert von Spiel A. Was passiert mit dem Mittelwert, was mit dem Median? Welcher beschreibt ein typisches Ergebnis besser?</translation>
    </message>
    <message>
        <source>Your class scored: {scores}.</source>
        <translation>Die Ergebnisse deiner Klasse: {scores}.</translation>
    </message>
    <message>
        <source>An example class scored: {scores}.</source>
        <translation>Die Ergebnisse einer Beispielklasse: {scores}.</translation>
    </message>
    <message>
        <source>Lesson 1: Play and compare</source>
        <translation>Stunde 1: Spielen und vergleichen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>A round has had six good rolls in a row. What is the chance that the next one is bad?</source>
        <translation>In einer Runde kamen sechs gute Würfe nacheinander. Wie wahrscheinlich ist der nächste schlecht?</translation>
    </message>
    <message>
        <source>Find the median and the range of game A.</source>
        <translation>Bestimme den Median und die Spannweite von Spiel A.</translation>
    </message>
    <message>
        <source>Game B is an example.</source>
        <translation>Spiel B ist ein Beispiel.</translation>
    </message>
    <message>
        <source>Game B is the game that your class played before game A.</source>
        <translation>Spiel B ist das Spiel, das deine Klasse vor Spiel A gespielt hat.</translation>
    </message>
    <message>
        <source>The games had different dice rules, so this is not a fair comparison.</source>
        <translation>Die Spiele hatten verschiedene Würfelregeln, also ist der Vergleich nicht fair.</translation>
    </message>
    <message>
        <source>One game had fewer rounds, so this is not a fair comparison.</source>
        <translation>Ein Spiel hatte weniger Runden, also ist der Vergleich nicht fair.</translation>
    </message>
    <message>
        <source>Which game has the higher median? Which has the wider box (the interquartile range)? What does that tell you?</source>
        <translation>Welches Spiel hat den höheren Median? Welches die breitere Box (Quartilsabstand)? Was sagt dir das?</translation>
    </message>
    <message>
        <source>A higher median means that a typical pupil scored more. A wider box means that the scores were more spread out. The cause may be luck, and not better play.</source>
        <translation>Ein höherer Median heißt, dass ein typisches Ergebnis höher war. Eine breitere Box heißt, dass die Ergebnisse stärker streuen. Das kann am Glück liegen statt am besseren Spiel.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}, so the round total goes {totals}. Ada sits down and scores {total}. Ben stays standing. The next roll is {bad}, so he scores 0 in this round.</source>
        <translation>Gewürfelt wird {rolls}, die Rundensumme ist also {totals}. Ada setzt sich und bekommt {total}. Ben bleibt stehen. Dann kommt {bad}, also bekommt er in dieser Runde 0.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}. Cara sits down after roll number {number}, and Dev never sits down. What does each of them score in this round?</source>
        <translation>Gewürfelt wird {rolls}. Cara setzt sich nach Wurf Nummer {number}, David setzt sich nie. Wie viele Punkte bekommen die beiden jeweils?</translation>
    </message>
    <message>
        <source>Hint: two dice can land in 36 ways.</source>
        <translation>Tipp: Zwei Würfel können auf 36 Arten fallen.</translation>
    </message>
    <message>
        <source>The median is {median}. The range is {range}.</source>
        <translation>Der Median ist {median}. Die Spannweite ist {range}.</translation>
    </message>
    <message>
        <source>The quartiles are {lower} and {upper}.</source>
        <translation>Die Quartile sind {lower} und {upper}.</translation>
    </message>
    <message>
        <source>The mean rises by {rise}. The median stays at {median}. The median is better, because one unusual score cannot pull it away.</source>
        <translation>Der Mittelwert steigt um {rise}. Der Median bleibt {median}. Der Median passt besser, weil ein einzelner Ausreißer ihn nicht verschiebt.</translation>
    </message>
    <message>
        <source>Game A:</source>
        <translation>Spiel A:</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>1. Spiel</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>2. Spiel</translation>
    </message>
    <message>
        <source>Cara scores {total}. Dev scores 0.</source>
        <translation>Cara bekommt {total}. David bekommt 0.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Play ten turns with a partner. Hold as soon as your turn total is {number} or more. Write down the points of each turn, with 0 for a lost turn, and find the mean.</source>
        <translation>Spielt zu zweit zehn Züge. Sichert, sobald die Zugsumme mindestens {number} ist. Notiere die Punkte jedes Zugs, 0 für einen verlorenen, und berechne den Mittelwert.</translation>
    </message>
    <message>
        <source>Add up all ten turns, including the zeros, and divide by 10. The means will vary.</source>
        <translation>Alle zehn Züge addieren, auch die Nullen, und durch 10 teilen. Die Mittelwerte werden verschieden sein.</translation>
    </message>
    <message>
        <source>Now the computer plays the same way. Write down the mean of each run. Which mean do you trust most, and why?</source>
        <translation>Jetzt spielt der Computer genauso. Notiere den Mittelwert jedes Durchlaufs. Welchem vertraust du am meisten, und warum?</translation>
    </message>
    <message>
        <source>Complete the table in the same way.</source>
        <translation>Fülle die Tabelle genauso aus.</translation>
    </message>
    <message>
        <source>Now suppose that your score is {score}, and that a bad double would wipe it out. At which turn total should you hold?</source>
        <translation>Dein Punktestand ist jetzt {score}, und ein schlechter Pasch kostet auch den. Bei welcher Zugsumme solltest du nun sichern?</translation>
    </message>
    <message>
        <source>A new game has one die, and only a {face} is bad. Every other roll scores what it shows. At which turn total should you hold?</source>
        <translation>Ein neues Spiel hat einen Würfel, und nur die {face} ist schlecht. Jeder andere Wurf zählt seine Augen. Bei welcher Zugsumme solltest du sichern?</translation>
    </message>
    <message>
        <source>Lesson 2: When should you stop?</source>
        <translation>Stunde 2: Wann hörst du auf?</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Free rolls do not count.</source>
        <translation>Freie Würfe zählen nicht mit.</translation>
    </message>
    <message>
        <source>Your class had about average luck.</source>
        <translation>Deine Klasse hatte etwa so viel Glück wie üblich.</translation>
    </message>
    <message>
        <source>Your class was unlucky.</source>
        <translation>Deine Klasse hatte Pech.</translation>
    </message>
    <message>
        <source>Your class was lucky.</source>
        <translation>Deine Klasse hatte Glück.</translation>
    </message>
    <message>
        <source>The free rolls are over.</source>
        <translation>Die freien Würfe sind vorbei.</translation>
    </message>
    <message>
        <source>At which turn total are the gains and the losses equal? Use this to write a rule for when to hold.</source>
        <translation>Bei welcher Zugsumme sind Gewinne und Verluste gleich groß? Schreibe damit eine Regel, wann du sichern solltest.</translation>
    </message>
    <message>
        <source>Do the losses ever catch up with the gains? Why must you still hold in the end?</source>
        <translation>Holen die Verluste die Gewinne jemals ein? Warum musst du trotzdem irgendwann sichern?</translation>
    </message>
    <message>
        <source>No. A double multiplies your total, so a bigger total also means a bigger gain. You must still hold in the end, because otherwise a bad roll will take everything.</source>
        <translation>Nein. Durch den Pasch wachsen die Gewinne mindestens so schnell wie die Verluste. Aber wenn du nie sicherst, kommt irgendwann ein schlechter Wurf, und du bekommst nichts.</translation>
    </message>
    <message>
        <source>Total gains</source>
        <translation>Gewinne zusammen</translation>
    </message>
    <message>
        <source>Total losses</source>
        <translation>Verluste zusammen</translation>
    </message>
    <message>
        <source>At every total, the losses are bigger than the gains. Hold as soon as you can.</source>
        <translation>Die Verluste sind bei jeder möglichen Zugsumme größer. Sichere, sobald du darfst.</translation>
    </message>
    <message>
        <source>Trust the longest runs, because good and bad luck cancel out over many turns. Their means settle near {mean}.</source>
        <translation>Den längsten Durchläufen, denn über viele Züge gleichen sich Glück und Pech aus. Ihre Mittelwerte liegen nahe bei {mean}.</translation>
    </message>
    <message>
        <source>You would expect {sum}. Fewer bad rolls is good luck, and more is bad luck.</source>
        <translation>Zu erwarten sind {sum}. Die echte Anzahl schwankt: Weniger ist Glück, mehr ist Pech.</translation>
    </message>
    <message>
        <source>Your turn total is {total}. Is one more roll worth the risk? Think of all {ways} possible rolls. Added up, the good rolls gain {wins} points, and the bad rolls lose {losses}. Roll again if the gains are bigger than the losses.</source>
        <translation>Deine Zugsumme ist {total}. Lohnt sich noch ein Wurf? Denke an alle {ways} möglichen Ergebnisse. Die guten gewinnen zusammen {wins} Punkte, die schlechten verlieren {losses}. Würfle weiter, wenn die Gewinne größer sind als die Verluste.</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Zugsumme</translation>
    </message>
    <message>
        <source>Gains and losses are equal at a turn total of {sum}. Above that, another roll loses more than it gains. So hold at {number} or more.</source>
        <translation>Gewinne und Verluste sind bei {sum} gleich groß. Darüber verliert ein Wurf mehr, als er gewinnt. Sichere also ab {number}.</translation>
    </message>
    <message>
        <source>In your class’s latest game, {bad} out of {rolls} rolls were bad. How many would you expect out of {rolls}? Was your class lucky?</source>
        <translation>In eurem letzten Spiel waren {bad} von {rolls} Würfen schlecht. Wie viele würdest du bei {rolls} erwarten? Hatte deine Klasse Glück?</translation>
    </message>
    <message>
        <source>How many bad rolls would you expect in {rolls} rolls? Will you always get exactly that many?</source>
        <translation>Wie viele schlechte Würfe erwartest du bei {rolls} Würfen? Sind es immer genau so viele?</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>A roll that loses points is called a bad roll.</source>
        <translation>Ein Wurf, der Punkte kostet, heißt schlechter Wurf.</translation>
    </message>
    <message>
        <source>Everybody stands, and each roll counts for all who are standing. Sit down to add the round total to your score. A bad roll ends the round.</source>
        <translation>Alle stehen, und jeder Wurf zählt für alle, die stehen. Setz dich, um die Rundensumme zu sichern. Ein schlechter Wurf beendet die Runde.</translation>
    </message>
    <message>
        <source>Keep rolling, or hold to add your turn total to your score. A bad roll ends your turn.</source>
        <translation>Würfle weiter oder sichere, um die Zugsumme zum Punktestand zu addieren. Ein schlechter Wurf beendet deinen Zug.</translation>
    </message>
    <message>
        <source>Imagine that your score is still 0.</source>
        <translation>Nimm an, dein Punktestand ist noch 0.</translation>
    </message>
    <message>
        <source>The highest score after round {last} wins.</source>
        <translation>Der höchste Punktestand nach Runde {last} gewinnt.</translation>
    </message>
</context>
<context>
    <name>WriteQueue</name>
    <message>
        <source>Games are not being saved. You can play on, and Pig will keep trying.</source>
        <translation>Spiele werden gerade nicht gespeichert. Du kannst weiterspielen, Pig versucht es weiter.</translation>
    </message>
</context>
</TS>

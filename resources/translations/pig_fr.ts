<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by native speakers. See docs/translating.md. -->
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>Pig is a dice game: roll as often as you dare. It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Le jeu de dés&#xa0;: lance autant de fois que tu l’oses. Logiciel libre sous licence MIT. Il utilise Qt {qt} et PySide6, sous licence GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and have not been checked by native speakers.</source>
        <translation>Les traductions sont faites par un modèle de langage, et n’ont pas été relues par des locuteurs natifs.</translation>
    </message>
    <message>
        <source>The pig</source>
        <translation>Le cochon</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Licence &amp;of:</source>
        <translation>Licence &amp;de&#xa0;:</translation>
    </message>
    <message>
        <source>About Pig</source>
        <translation>À propos de Pig</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licences</translation>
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
        <translation>Ici, les deux coups se valent presque.</translation>
    </message>
    <message>
        <source>That was a small mistake.</source>
        <translation>C’était une petite erreur.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <translation>C’était une erreur.</translation>
    </message>
    <message>
        <source>That was a big mistake.</source>
        <translation>C’était une grosse erreur.</translation>
    </message>
    <message>
        <source>That was a small mistake, {name}.</source>
        <translation>C’était une petite erreur, {name}.</translation>
    </message>
    <message>
        <source>That was a mistake, {name}.</source>
        <translation>C’était une erreur, {name}.</translation>
    </message>
    <message>
        <source>That was a big mistake, {name}.</source>
        <translation>C’était une grosse erreur, {name}.</translation>
    </message>
    <message>
        <source>Rolling was better.</source>
        <translation>Lancer valait mieux.</translation>
    </message>
    <message>
        <source>Holding was better.</source>
        <translation>Garder valait mieux.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, rolling gave a {best} chance to win, and holding gave only {got}.</source>
        <translation>Avec une cagnotte de {total}, il valait mieux lancer&#xa0;: {best} de chances de gagner, au lieu de {got}.</translation>
    </message>
    <message>
        <source>Holding is better: it gives a {hold} chance to win, and rolling gives {roll}.</source>
        <translation>Garder vaut mieux&#xa0;: {hold} de chances de gagner, contre {roll}.</translation>
    </message>
    <message>
        <source>Rolling is better: it gives a {roll} chance to win, and holding gives {hold}.</source>
        <translation>Lancer vaut mieux&#xa0;: {roll} de chances de gagner, contre {hold}.</translation>
    </message>
    <message>
        <source>Next time, keep rolling!</source>
        <translation>La prochaine fois, relance&#xa0;!</translation>
    </message>
    <message>
        <source>Next time, hold sooner!</source>
        <translation>La prochaine fois, garde plus tôt&#xa0;!</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding would have won. Rolling gave only a {got} chance to win.</source>
        <translation>Avec une cagnotte de {total}, garder aurait gagné. Lancer ne donnait que {got} de chances de gagner.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding gave a {best} chance to win, and rolling gave only {got}.</source>
        <translation>Avec une cagnotte de {total}, il valait mieux garder&#xa0;: {best} de chances de gagner, au lieu de {got}.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>Garde&#xa0;!</translation>
    </message>
    <message>
        <source>Roll!</source>
        <translation>Lance&#xa0;!</translation>
    </message>
    <message>
        <source>Roll: {chance} to win</source>
        <translation>Lancer&#xa0;: {chance} de chances</translation>
    </message>
    <message>
        <source>Hold: {chance} to win</source>
        <translation>Garder&#xa0;: {chance} de chances</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>When somebody reaches the target, play goes on until everybody has had the same number of turns. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>Quand quelqu’un atteint l’objectif, on continue jusqu’à ce que tous aient joué autant de tours. Le plus haut score gagne. À égalité, c’est le premier à l’avoir atteint qui gagne.</translation>
    </message>
    <message>
        <source>To hold, press the key shown beside your name. (With more than eight players, click your name instead.) The big button makes everybody at this computer hold.</source>
        <translation>Pour garder, appuie sur la touche indiquée à côté de ton nom. (À plus de huit joueurs, clique sur ton nom.) Le grand bouton garde pour tous ceux qui sont à cet ordinateur.</translation>
    </message>
    <message>
        <source>When somebody reaches the target, everybody else gets one last turn. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>Quand quelqu’un atteint l’objectif, tous les autres ont un dernier tour. Le meilleur score gagne. En cas d’égalité, le premier arrivé gagne.</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The highest score after the last round wins&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Everybody plays at once. Each good roll adds to the round total of all who are still in.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Hold (in class, sit down) to add the round total to your score. You then wait until the next round.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Aie le plus de points après la dernière manche&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Une manche est un tour pour tout le monde à la fois. Chaque lancer compte pour tous ceux qui restent en jeu.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Garde, ou assieds-toi, quand tu veux. La cagnotte est à toi, et tu attends la manche suivante.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Race to the target&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;On your turn, press &lt;b&gt;Roll&lt;/b&gt; (or the die, or the R key).&lt;/li&gt;&lt;li&gt;A good roll adds to your &lt;b&gt;turn total&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Now choose. &lt;b&gt;Roll&lt;/b&gt; again to get more, or press &lt;b&gt;Hold&lt;/b&gt; (or the H key).&lt;/li&gt;&lt;li&gt;Hold adds your turn total to your &lt;b&gt;score&lt;/b&gt;, and ends your turn.&lt;/li&gt;&lt;li&gt;{dice} A bad roll ends your turn.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Your turn total counts toward the target only once you hold. On the scoreboard, your score is a solid bar and your turn total is striped.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;La course à l’objectif&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;À ton tour, appuie sur &lt;b&gt;Lancer&lt;/b&gt; (ou sur le dé, ou sur la touche L).&lt;/li&gt;&lt;li&gt;Un bon lancer s’ajoute à ta &lt;b&gt;cagnotte&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;À toi de choisir. Tu peux &lt;b&gt;Lancer&lt;/b&gt; encore pour avoir plus, ou appuyer sur &lt;b&gt;Garder&lt;/b&gt; (ou sur la touche G).&lt;/li&gt;&lt;li&gt;Garder ajoute ta cagnotte à ton &lt;b&gt;score&lt;/b&gt;, et termine ton tour.&lt;/li&gt;&lt;li&gt;{dice} Un lancer perdant termine ton tour.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Seul ton score fait gagner&#xa0;: pense à garder quand tu as assez. Sur ta barre, le score est plein et la cagnotte est rayée.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>The better choice</source>
        <translation>Le meilleur choix</translation>
    </message>
    <message>
        <source>Face {face}</source>
        <translation>Face {face}</translation>
    </message>
    <message>
        <source>The die shows {face} (key {face})</source>
        <translation>Le dé montre {face} (touche {face})</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Masquer</translation>
    </message>
</context>
<context>
    <name>ChallengeActions</name>
    <message>
        <source>Challenges</source>
        <comment>a narrow button that leads on to the next challenge</comment>
        <translation>Défis</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>Déf&amp;is</translation>
    </message>
    <message>
        <source>Playing against {rivals}.</source>
        <translation>Tu joues contre {rivals}.</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The Sprint</source>
        <translation>Le sprint</translation>
    </message>
    <message>
        <source>When the target is this low, try to reach it in one turn.</source>
        <translation>Quand l’objectif est si bas, essaie de l’atteindre en un seul tour.</translation>
    </message>
    <message>
        <source>Two Bad Faces</source>
        <translation>Deux mauvaises faces</translation>
    </message>
    <message>
        <source>When both a 1 and a 2 lose the turn, the risk doubles, so hold much sooner.</source>
        <translation>Quand le 1 et le 2 font perdre le tour, le risque double : garde bien plus tôt.</translation>
    </message>
    <message>
        <source>A Big Lead</source>
        <translation>Une grande avance</translation>
    </message>
    <message>
        <source>When you are far ahead, play safe and hold early.</source>
        <translation>Avec une grande avance, joue la prudence et garde tôt.</translation>
    </message>
    <message>
        <source>The Comeback</source>
        <translation>La remontée</translation>
    </message>
    <message>
        <source>When you are far behind, keep rolling: you need a big turn total to catch up.</source>
        <translation>Avec un grand retard, continue de lancer : il faut une grosse cagnotte pour revenir.</translation>
    </message>
    <message>
        <source>The Bad Six</source>
        <translation>Le mauvais six</translation>
    </message>
    <message>
        <source>When a 6 loses instead of a 1, your good rolls score less, so hold a little sooner.</source>
        <translation>Quand le 6 perd au lieu du 1, les bons lancers rapportent moins : garde un peu plus tôt.</translation>
    </message>
    <message>
        <source>A Last Turn Each</source>
        <translation>Un dernier tour chacun</translation>
    </message>
    <message>
        <source>If your rival could catch you in their last turn, keep rolling past the target.</source>
        <translation>Si ton adversaire peut te rattraper à son dernier tour, continue au-delà de l’objectif.</translation>
    </message>
    <message>
        <source>Unlucky Seven</source>
        <translation>Le sept maudit</translation>
    </message>
    <message>
        <source>Two dice score more than one, and only one roll in six is a 7, so roll for longer.</source>
        <translation>Deux dés rapportent plus qu’un, et seul un lancer sur six fait 7 : lance plus longtemps.</translation>
    </message>
    <message>
        <source>A Coin Toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Half of all rolls lose, so take a few points and hold.</source>
        <translation>Un lancer sur deux perd : il faut prendre quelques points et garder.</translation>
    </message>
    <message>
        <source>Rare Trouble</source>
        <translation>Un danger rare</translation>
    </message>
    <message>
        <source>Only one roll in twelve loses, so your turns can be very long.</source>
        <translation>Seul un lancer sur douze perd : les tours peuvent être très longs.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>Petite monnaie</translation>
    </message>
    <message>
        <source>When a 5 or a 6 loses the turn, you lose often and score little, so hold early.</source>
        <translation>Quand le 5 et le 6 font perdre le tour, tu perds souvent et marques peu : garde tôt.</translation>
    </message>
    <message>
        <source>Rich Doubles</source>
        <translation>Des doubles en or</translation>
    </message>
    <message>
        <source>Doubles score twice as many points here, so it pays to roll for longer.</source>
        <translation>Ici, les doubles rapportent deux fois plus : il vaut la peine de lancer plus longtemps.</translation>
    </message>
    <message>
        <source>Double Danger</source>
        <translation>Double danger</translation>
    </message>
    <message>
        <source>A 1 or a 2 on either die loses the turn, so one good roll is often enough.</source>
        <translation>Un 1 ou un 2 sur l’un des dés fait perdre le tour : un bon lancer suffit souvent.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Terrain glissant</translation>
    </message>
    <message>
        <source>When the dice are risky and you are ahead, hold even sooner than usual.</source>
        <translation>Avec des dés risqués et de l’avance, garde encore plus tôt que d’habitude.</translation>
    </message>
    <message>
        <source>The Long Chase</source>
        <translation>La longue poursuite</translation>
    </message>
    <message>
        <source>When you are behind, take more risks than when the scores are equal.</source>
        <translation>Avec du retard, il faut oser plus qu’à égalité.</translation>
    </message>
    <message>
        <source>Three at the Table</source>
        <translation>Trois à table</translation>
    </message>
    <message>
        <source>Against two rivals, you must take more risks than against one.</source>
        <translation>Contre deux adversaires, il faut oser plus que contre un seul.</translation>
    </message>
    <message>
        <source>Everything at Stake</source>
        <translation>Tout est en jeu</translation>
    </message>
    <message>
        <source>Two 1s wipe out your whole score, so hold sooner when your score is high.</source>
        <translation>Un double 1 efface tout ton score : garde plus tôt quand il est élevé.</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>Garder l’élan</translation>
    </message>
    <message>
        <source>These dice score so well that you should roll past 20 points, even when you are ahead.</source>
        <translation>Ces dés rapportent tant qu’il faut dépasser 20 points, même avec de l’avance.</translation>
    </message>
    <message>
        <source>Set the Bar</source>
        <translation>Placer la barre</translation>
    </message>
    <message>
        <source>Your rival gets the last turn, so in a close game roll past the target.</source>
        <translation>L’adversaire joue en dernier : dans une partie serrée, continue au-delà de l’objectif.</translation>
    </message>
    <message>
        <source>A Free Ride</source>
        <translation>Un tour gratuit</translation>
    </message>
    <message>
        <source>The first three rolls of a turn cannot lose. Use them, and then hold.</source>
        <translation>Les trois premiers lancers du tour sont sans risque. Profites-en, puis garde.</translation>
    </message>
    <message>
        <source>A Flying Start</source>
        <translation>Départ lancé</translation>
    </message>
    <message>
        <source>The first two rolls of a turn cannot lose, but that hardly changes when to hold.</source>
        <translation>Les deux premiers lancers du tour sont sans risque, mais cela change peu le moment de garder.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Patience</translation>
    </message>
    <message>
        <source>With dice this risky, long turns are not worth it, even when you are behind.</source>
        <translation>Avec des dés aussi risqués, les longs tours ne paient pas, même avec du retard.</translation>
    </message>
    <message>
        <source>The Jackpot</source>
        <translation>Le gros lot</translation>
    </message>
    <message>
        <source>More than one roll in four loses, but doubles score so much that it pays to keep rolling.</source>
        <translation>Plus d’un lancer sur quatre perd, mais les doubles rapportent tant qu’il faut continuer.</translation>
    </message>
    <message>
        <source>Double or Nothing</source>
        <translation>Quitte ou double</translation>
    </message>
    <message>
        <source>You are as likely to double your turn total as to lose it, so keep rolling.</source>
        <translation>Tu as autant de chances de doubler ta cagnotte que de la perdre : continue de lancer.</translation>
    </message>
    <message>
        <source>Break the Bank</source>
        <translation>Faire sauter la banque</translation>
    </message>
    <message>
        <source>Keep rolling after your free rolls, because two matching dice double your turn total.</source>
        <translation>Continue après tes lancers sans risque, car un double multiplie ta cagnotte par deux.</translation>
    </message>
    <message>
        <source>Challenge {number}: {title}</source>
        <translation>Défi {number} : {title}</translation>
    </message>
    <message>
        <source>Win crowns and stars in short games</source>
        <translation>Des couronnes et des étoiles en parties courtes</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Défis</translation>
    </message>
    <message>
        <source>{name} has {stars} of {most} stars</source>
        <translation>{name} : {stars} sur {most} étoiles</translation>
    </message>
    <message>
        <source>Choose another player</source>
        <translation>Choisir un autre joueur</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue ?</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>Aj&amp;outer un joueur…</translation>
    </message>
    <message>
        <source>&amp;Next Challenge</source>
        <translation>Défi &amp;suivant</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>Déf&amp;is</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rival with {others}.</source>
        <translation>Tu commences avec un score de {score}, et ton adversaire avec {others}.</translation>
    </message>
    <message>
        <source>A win earns a crown. Good choices earn stars, if you play without advice or Undo.</source>
        <translation>Une victoire vaut une couronne. De bons choix, sans conseil ni Annuler, valent des étoiles.</translation>
    </message>
    <message>
        <source>To open this challenge, earn a crown or two stars in the one before it.</source>
        <translation>Pour ouvrir ce défi, il faut une couronne ou deux étoiles au précédent.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rival has {others}.</source>
        <translation>Imagine que ton score est de {score} et celui de ton adversaire de {others}.</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rivals with {others}.</source>
        <translation>Tu commences avec un score de {score}, et tes adversaires avec {others}.</translation>
    </message>
    <message>
        <source>Keep rolling until your turn total reaches {best}.</source>
        <translation>Continue à lancer jusqu’à ce que ta cagnotte atteigne {best}.</translation>
    </message>
    <message>
        <source>Hold as soon as your turn total reaches {best}.</source>
        <translation>Garde dès que ta cagnotte atteint {best}.</translation>
    </message>
    <message>
        <source>Imagine that nobody has scored yet.</source>
        <translation>Imagine que personne n’a encore marqué.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rivals have {others}.</source>
        <translation>Imagine que ton score est de {score} et ceux de tes adversaires de {others}.</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>If you reach the target first, your rival gets one more turn.</source>
        <translation>Si tu atteins l’objectif en premier, ton adversaire a encore un tour.</translation>
    </message>
    <message>
        <source>When one of you reaches the target, the other gets one more turn.</source>
        <translation>Quand l’un atteint l’objectif, l’autre a encore un tour.</translation>
    </message>
    <message>
        <source>Stars: {stars} of {most}.</source>
        <translation>Étoiles : {stars} sur {most}.</translation>
    </message>
    <message>
        <source>You won the crown.</source>
        <translation>La couronne est gagnée.</translation>
    </message>
    <message>
        <source>Crowns: {crowns}. Stars: {stars}.</source>
        <translation>Couronnes : {crowns}. Étoiles : {stars}.</translation>
    </message>
    <message>
        <source>No stars this time. To earn some, make fewer mistakes.</source>
        <translation>Pas d’étoile cette fois. Pour en gagner, fais moins d’erreurs.</translation>
    </message>
    <message>
        <source>One star. To earn more, make fewer mistakes.</source>
        <translation>Une étoile. Pour en gagner plus, fais moins d’erreurs.</translation>
    </message>
    <message>
        <source>Two stars! To earn all three, make fewer mistakes.</source>
        <translation>Deux étoiles ! Pour gagner les trois, fais moins d’erreurs.</translation>
    </message>
    <message>
        <source>Three stars for excellent choices!</source>
        <translation>Trois étoiles pour d’excellents choix !</translation>
    </message>
    <message>
        <source>The target is {target}.</source>
        <translation>L’objectif est de {target}.</translation>
    </message>
    <message>
        <source>To earn a crown and stars, play this challenge again from the start.</source>
        <translation>Il faut rejouer depuis le début pour la couronne et les étoiles.</translation>
    </message>
    <message>
        <source>You made too few choices in this game to earn stars. Try again!</source>
        <translation>Cette partie a eu trop peu de choix pour gagner des étoiles. Réessaie !</translation>
    </message>
    <message>
        <source>Counting your stars…</source>
        <translation>Calcul des étoiles…</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Oopsie!</source>
        <translation>Oups&#xa0;!</translation>
    </message>
    <message>
        <source>Where did my points go?</source>
        <translation>Où sont mes points&#xa0;?</translation>
    </message>
    <message>
        <source>My propeller stopped!</source>
        <translation>Mon hélice a calé&#xa0;!</translation>
    </message>
    <message>
        <source>Bye-bye, points!</source>
        <translation>Au revoir, les points&#xa0;!</translation>
    </message>
    <message>
        <source>Wheee! Look at that!</source>
        <translation>Youpi&#xa0;! Regarde ça&#xa0;!</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>C’est moi qui ai fait ça&#xa0;?</translation>
    </message>
    <message>
        <source>So many points!</source>
        <translation>Que de points&#xa0;!</translation>
    </message>
    <message>
        <source>I’m all dizzy!</source>
        <translation>J’ai la tête qui tourne&#xa0;!</translation>
    </message>
    <message>
        <source>I won? Thanks for playing!</source>
        <translation>J’ai gagné&#xa0;? Merci d’avoir joué&#xa0;!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>C’était drôle&#xa0;! Encore&#xa0;?</translation>
    </message>
    <message>
        <source>The dice liked me today!</source>
        <translation>Les dés m’aiment bien aujourd’hui&#xa0;!</translation>
    </message>
    <message>
        <source>Wow, you’re good!</source>
        <translation>Waouh, tu joues bien&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray for you!</source>
        <translation>Hourra pour toi&#xa0;!</translation>
    </message>
    <message>
        <source>I want to play like you!</source>
        <translation>Je veux jouer comme toi&#xa0;!</translation>
    </message>
    <message>
        <source>Well, that happens.</source>
        <translation>Bon, ça arrive.</translation>
    </message>
    <message>
        <source>Back to work.</source>
        <translation>Au boulot.</translation>
    </message>
    <message>
        <source>A screw came loose.</source>
        <translation>Une vis s’est desserrée.</translation>
    </message>
    <message>
        <source>Good thing I wear a helmet.</source>
        <translation>Heureusement, j’ai un casque.</translation>
    </message>
    <message>
        <source>A solid day’s work.</source>
        <translation>Une bonne journée de travail.</translation>
    </message>
    <message>
        <source>Brick by brick.</source>
        <translation>Brique après brique.</translation>
    </message>
    <message>
        <source>That’s built to last.</source>
        <translation>Ça, c’est du solide.</translation>
    </message>
    <message>
        <source>Time for a cup of oil.</source>
        <translation>L’heure d’une tasse d’huile.</translation>
    </message>
    <message>
        <source>Job done. Good game!</source>
        <translation>Chantier fini. Belle partie&#xa0;!</translation>
    </message>
    <message>
        <source>You kept me busy.</source>
        <translation>Tu m’as donné du travail.</translation>
    </message>
    <message>
        <source>Same time tomorrow?</source>
        <translation>Demain à la même heure&#xa0;?</translation>
    </message>
    <message>
        <source>Fine work, friend.</source>
        <translation>Beau travail, camarade.</translation>
    </message>
    <message>
        <source>I take my helmet off to you.</source>
        <translation>Je te tire mon casque.</translation>
    </message>
    <message>
        <source>Well built, that win.</source>
        <translation>Bien bâtie, cette victoire.</translation>
    </message>
    <message>
        <source>Screeech!</source>
        <translation>Quel coup de frein&#xa0;!</translation>
    </message>
    <message>
        <source>Flat tyre!</source>
        <translation>Pneu crevé&#xa0;!</translation>
    </message>
    <message>
        <source>Took that bend too fast!</source>
        <translation>Virage raté&#xa0;!</translation>
    </message>
    <message>
        <source>Into the hay bales!</source>
        <translation>Droit dans le foin&#xa0;!</translation>
    </message>
    <message>
        <source>Zoom!</source>
        <translation>Vroum&#xa0;!</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <translation>À fond&#xa0;!</translation>
    </message>
    <message>
        <source>Feel that breeze!</source>
        <translation>Ça décoiffe&#xa0;!</translation>
    </message>
    <message>
        <source>My ears are flapping!</source>
        <translation>Mes oreilles s’envolent&#xa0;!</translation>
    </message>
    <message>
        <source>What a race! Another lap?</source>
        <translation>Quelle course&#xa0;! Encore un tour&#xa0;?</translation>
    </message>
    <message>
        <source>Phew, you made me sweat!</source>
        <translation>Ouf, tu m’as fait transpirer&#xa0;!</translation>
    </message>
    <message>
        <source>Great race, thank you!</source>
        <translation>Belle course, merci&#xa0;!</translation>
    </message>
    <message>
        <source>You flew past me!</source>
        <translation>Tu as filé comme le vent&#xa0;!</translation>
    </message>
    <message>
        <source>What a finish! Well done!</source>
        <translation>Quelle arrivée&#xa0;! Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>La coupe est à toi&#xa0;!</translation>
    </message>
    <message>
        <source>Even wizards drop things.</source>
        <translation>Même les mages trébuchent.</translation>
    </message>
    <message>
        <source>The dice have spoken.</source>
        <translation>Les dés ont parlé.</translation>
    </message>
    <message>
        <source>Poof! All gone.</source>
        <translation>Pouf&#xa0;! Plus rien.</translation>
    </message>
    <message>
        <source>No spell helps with that.</source>
        <translation>Aucun sort n’y peut rien.</translation>
    </message>
    <message>
        <source>Abracadabra!</source>
        <translation>Et hop, magie&#xa0;!</translation>
    </message>
    <message>
        <source>The stars are kind.</source>
        <translation>Les étoiles sont gentilles.</translation>
    </message>
    <message>
        <source>A pinch of magic.</source>
        <translation>Une pincée de magie.</translation>
    </message>
    <message>
        <source>My beard is tingling.</source>
        <translation>Ma barbe frétille.</translation>
    </message>
    <message>
        <source>A pleasure to play you.</source>
        <translation>Un plaisir de jouer avec toi.</translation>
    </message>
    <message>
        <source>The dice smiled on me.</source>
        <translation>Les dés m’ont souri.</translation>
    </message>
    <message>
        <source>Do visit me again.</source>
        <translation>Reviens me voir.</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>Je m’incline.</translation>
    </message>
    <message>
        <source>A tale for my great book!</source>
        <translation>Un récit pour mon grimoire&#xa0;!</translation>
    </message>
    <message>
        <source>Splendid! Truly splendid!</source>
        <translation>Splendide&#xa0;! Vraiment&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ClassBoard</name>
    <message>
        <source>{name}, standing, score {score}</source>
        <translation>{name}, debout, score {score}</translation>
    </message>
    <message>
        <source>Pupils. Press Space to make the selected pupil sit down.</source>
        <translation>Élèves. Appuie sur Espace pour en faire asseoir un.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>{name}, sitting, score {score}</source>
        <translation>{name}, sur sa chaise, score {score}</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>Enregistrer le résultat…</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
</context>
<context>
    <name>ClassName</name>
    <message>
        <source>There is already a class called “{name}”. Type another name. To add pupils to that class instead, choose it in the Classroom and press Edit.</source>
        <translation>Il existe déjà une classe nommée « {name} ». Saisis un autre nom. Pour ajouter plutôt des élèves à cette classe, choisis-la dans la Salle de classe et appuie sur « Modifier ».</translation>
    </message>
</context>
<context>
    <name>ClassPresenter</name>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>{name} is already sitting. Use Stand Up if that is wrong.</source>
        <translation>{name} est déjà sur sa chaise. Si c’est une erreur, utilise Relever.</translation>
    </message>
    <message>
        <source>Nobody can sit down yet, because the next roll has no risk.</source>
        <translation>Personne ne s’assoit encore, car le prochain lancer est sans risque.</translation>
    </message>
    <message>
        <source>It is too late for {name} to sit, because the next roll has begun.</source>
        <translation>{name} ne peut plus s’asseoir, car le lancer suivant a déjà commencé.</translation>
    </message>
    <message>
        <source>{name} has a phone. To make them sit down anyway, click their name.</source>
        <translation>{name} a un téléphone. Pour l’asseoir quand même, clique sur son nom.</translation>
    </message>
</context>
<context>
    <name>ClassResult</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Keep These Totals</source>
        <translation>Garder ces totaux</translation>
    </message>
    <message>
        <source>Type the pupils’ totals first.</source>
        <translation>Saisis d’abord les totaux des élèves.</translation>
    </message>
    <message>
        <source>Nobody could score {totals} with these rolls. Ask the pupils to check their adding up.</source>
        <translation>Personne ne peut marquer {totals} avec ces lancers. Demande aux élèves de vérifier leur calcul.</translation>
    </message>
    <message>
        <source>Type the pupils’ totals, such as 35 0 52, and press Enter</source>
        <translation>Tape les totaux, par exemple 35 0 52, puis Entrée</translation>
    </message>
    <message>
        <source>“{word}” is not a number.</source>
        <translation>« {word} » n’est pas un nombre.</translation>
    </message>
    <message>
        <source>You can enter up to {most} totals.</source>
        <translation>Tu peux saisir jusqu’à {most} totaux.</translation>
    </message>
</context>
<context>
    <name>ClassResultText</name>
    <message>
        <source>The median score is {median}, and the mean is {mean}.</source>
        <translation>Le score médian est {median}, et la moyenne est {mean}.</translation>
    </message>
    <message>
        <source>On these rolls, “hold at {enough}” would have scored {score}.</source>
        <translation>Avec ces lancers, «&#xa0;garder à {enough}&#xa0;» aurait donné {score}.</translation>
    </message>
    <message>
        <source>What was the best possible score on these rolls?</source>
        <translation>Quel était le meilleur score possible avec ces lancers&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Pig cannot tell what “hold at {enough}” would have scored, because the class stopped rolling before the total reached {enough} in round(s) {rounds}.</source>
        <translation>
            <numerusform>Pig ne peut pas dire ce qu’aurait donné « garder à {enough} », car la classe s’est arrêtée avant {enough} à la manche {rounds}.</numerusform>
            <numerusform>Pig ne peut pas dire ce qu’aurait donné « garder à {enough} », car la classe s’est arrêtée avant {enough} aux manches {rounds}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Median: {score}</source>
        <translation>Médiane&#xa0;: {score}</translation>
    </message>
    <message>
        <source>How are the scores spread?</source>
        <translation>Comment les scores sont-ils répartis&#xa0;?</translation>
    </message>
    <message>
        <source>What is the middle score?</source>
        <translation>Quel est le score du milieu ?</translation>
    </message>
    <message>
        <source>What would “hold at {enough}” have scored?</source>
        <translation>Qu’aurait donné «&#xa0;garder à {enough}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Hold at {total}: {score}</source>
        <translation>Garder à {total}&#xa0;: {score}</translation>
    </message>
    <message>
        <source>The best possible score was {score}.</source>
        <translation>Le meilleur score possible était {score}.</translation>
    </message>
    <message>
        <source>Best possible: {score}</source>
        <translation>Meilleur possible&#xa0;: {score}</translation>
    </message>
</context>
<context>
    <name>ClassSetup</name>
    <message>
        <source>No names are ticked, so the pupils keep their scores on paper.</source>
        <translation>Aucun nom n’est coché, donc les élèves notent leur score sur papier.</translation>
    </message>
    <message>
        <source>Us&amp;e real dice</source>
        <translation>Utilis&amp;er de vrais dés</translation>
    </message>
    <message>
        <source>Keep s&amp;cores on paper</source>
        <translation>Noter les scores sur &amp;papier</translation>
    </message>
    <message>
        <source>Save Score Sheet…</source>
        <translation>Enregistrer la feuille de score…</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>C&amp;ommencer</translation>
    </message>
    <message>
        <source>&amp;Rounds:</source>
        <translation>&amp;Manches&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>Dé&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>This class has an unfinished game ({when}).</source>
        <translation>Cette classe a une partie inachevée ({when}).</translation>
    </message>
    <message>
        <source>Choose the class that is playing, or keep scores on paper.</source>
        <translation>Choisis la classe qui joue, ou note les scores sur papier.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) are ticked, but only {most} can play.</source>
        <translation>
            <numerusform>%n élève est coché, mais seuls {most} peuvent jouer.</numerusform>
            <numerusform>%n élèves sont cochés, mais seuls {most} peuvent jouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils keep their own scores, and you type the totals at the end.</source>
        <translation>Les élèves notent leurs scores, et tu saisis les totaux à la fin.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s). Untick anybody who is absent.</source>
        <translation>
            <numerusform>%n élève. Décoche les absents.</numerusform>
            <numerusform>%n élèves. Décoche les absents.</numerusform>
        </translation>
    </message>
    <message>
        <source>To play with your pupils’ names, press New Class. Without names, the pupils keep their scores on paper.</source>
        <translation>Pour jouer avec les noms de tes élèves, appuie sur « Nouvelle classe ». Sans noms, les élèves notent leur score sur papier.</translation>
    </message>
    <message>
        <source>Continue Game</source>
        <translation>Reprendre la partie</translation>
    </message>
</context>
<context>
    <name>ClassText</name>
    <message>
        <source>Stand up to play. To keep your points, sit down before a {bust} is rolled.</source>
        <translation>Joue debout. Pour marquer, assieds-toi avant qu’un {bust} ne sorte.</translation>
    </message>
    <message>
        <source>Everybody is sitting. Will the round reach {total}?</source>
        <translation>Tout le monde est assis. La manche atteindra-t-elle {total}&#xa0;?</translation>
    </message>
    <message>
        <source>Waiting for {enough} would have scored {total} in that round.</source>
        <translation>Attendre {enough} aurait rapporté {total} dans cette manche.</translation>
    </message>
    <message>
        <source>Everybody Sits</source>
        <translation>Tout le monde s’assoit</translation>
    </message>
    <message numerus="yes">
        <source>%n standing</source>
        <translation>
            <numerusform>%n debout</numerusform>
            <numerusform>%n debout</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down: {names}.</source>
        <translation>S’assoient&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Everybody sat down. The round reached {total}.</source>
        <translation>Tout le monde s’est assis. La manche a atteint {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Pupils who are still standing lose the round total of {total}.</source>
        <translation>Un {bust} ! Les élèves encore debout perdent la cagnotte de {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Pupils who are still standing lose their whole score.</source>
        <translation>Double {bust}&#xa0;! Ceux qui étaient debout perdent tout leur score.</translation>
    </message>
    <message>
        <source>Everybody stand up!</source>
        <translation>Tout le monde debout !</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) share the win!</source>
        <translation>
            <numerusform>%n élève gagne&#xa0;!</numerusform>
            <numerusform>%n élèves se partagent la victoire&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Stand up to play. To keep your points, sit down before a bad roll comes.</source>
        <translation>Joue debout. Pour marquer, assieds-toi avant un mauvais lancer.</translation>
    </message>
    <message>
        <source>Two {bust}s wipe out your score.</source>
        <translation>Un double {bust} efface ton score.</translation>
    </message>
    <message>
        <source>Sitting down paid off! Waiting for {enough} would have cost your whole score.</source>
        <translation>S’asseoir a payé ! Attendre {enough} aurait coûté tout le score.</translation>
    </message>
    <message numerus="yes">
        <source>A {bust} was rolled, so %n pupil(s) lost the round total of {total}.</source>
        <translation>
            <numerusform>Un {bust} est sorti, donc %n élève a perdu la cagnotte de {total}.</numerusform>
            <numerusform>Un {bust} est sorti, donc %n élèves ont perdu la cagnotte de {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n point(s)</source>
        <comment>after the winners</comment>
        <translation>
            <numerusform>avec %n point</numerusform>
            <numerusform>avec %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down paid off! A bad roll came before the total reached {enough}.</source>
        <translation>S’asseoir a payé ! Attendre {enough} n’aurait rien rapporté.</translation>
    </message>
    <message>
        <source>Rolling until we reach {total}</source>
        <translation>On continue jusqu’à {total}</translation>
    </message>
</context>
<context>
    <name>ClassTools</name>
    <message>
        <source>Pupils who are standing keep the round total, and the game ends.</source>
        <translation>Les élèves debout gardent la cagnotte de la manche, et la partie se termine.</translation>
    </message>
    <message>
        <source>Keep rolling to see what waiting for {enough} would score. No pupil’s score changes.</source>
        <translation>Continue à lancer pour voir ce que rapporterait d’attendre {enough}. Aucun score ne change.</translation>
    </message>
    <message>
        <source>When a pupil sits down, click their name.</source>
        <translation>Clique sur le nom de l’élève qui s’assoit.</translation>
    </message>
    <message>
        <source>Hide the total</source>
        <translation>Cacher le total</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Change when a pupil sat down in a round that has ended</source>
        <translation>Changer le moment où un élève s’est assis dans une manche terminée</translation>
    </message>
    <message>
        <source>Add Pupil…</source>
        <translation>Ajouter un élève…</translation>
    </message>
    <message>
        <source>Finish Now…</source>
        <translation>Terminer…</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Add Pupil</source>
        <translation>Ajouter un élève</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>These pupils with phones are standing again: {names}</source>
        <translation>Ces élèves avec téléphone sont de nouveau debout : {names}</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classr&amp;oom</source>
        <translation>Sa&amp;lle de classe</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Salle de classe</translation>
    </message>
    <message>
        <source>Play and explore with a class</source>
        <translation>Jouer et explorer avec une classe</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Change this class and its pupils</source>
        <translation>Modifier cette classe et ses élèves</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Nouvelle classe…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Stratégies</translation>
    </message>
    <message>
        <source>Save Worksheet {lesson}…</source>
        <translation>Enregistrer la fiche {lesson}…</translation>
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
        <translation>&amp;Astuce</translation>
    </message>
    <message>
        <source>&amp;Win Chances</source>
        <translation>Chances &amp;de gagner</translation>
    </message>
    <message>
        <source>&amp;Review: Was It Luck?</source>
        <translation>&amp;Bilan&#xa0;: de la chance&#xa0;?</translation>
    </message>
    <message>
        <source>Strategy &amp;Map</source>
        <translation>&amp;Carte de stratégie</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>De la chance ?</translation>
    </message>
    <message>
        <source>Was It &amp;Luck?</source>
        <translation>De la &amp;chance&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Correct a Round</source>
        <translation>Corriger une manche</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Corriger</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Pupil:</source>
        <translation>É&amp;lève&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Round:</source>
        <translation>&amp;Manche&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Sat down:</source>
        <translation>&amp;Assis&#xa0;:</translation>
    </message>
    <message>
        <source>After roll {number} (round total {total})</source>
        <translation>Après le lancer {number} (cagnotte de {total})</translation>
    </message>
    <message>
        <source>This pupil joined after that round.</source>
        <translation>Cet élève est arrivé après cette manche.</translation>
    </message>
    <message>
        <source>Too late: no points</source>
        <translation>Trop tard&#xa0;: aucun point</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Sorry, something went wrong in Pig.</source>
        <translation>Désolé, quelque chose s’est mal passé dans Pig.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>The chance of a bad roll is {losing} in {all}, or {chance}.</source>
        <translation>Le risque d’un mauvais lancer est de {losing} sur {all}, soit {chance}.</translation>
    </message>
    <message>
        <source>Once your turn total reaches {total}, another roll is not worth the risk.</source>
        <translation>Lancer ne paie plus à partir d’une cagnotte de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>A game takes about %n minute(s).</source>
        <translation>
            <numerusform>Une partie dure environ %n minute.</numerusform>
            <numerusform>Une partie dure environ %n minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody plays perfectly, whoever goes first wins {chance} of games. With equal chances, it would be {fair}.</source>
        <translation>Si tout le monde joue parfaitement, qui commence gagne {chance} des parties. La part équitable serait {fair}.</translation>
    </message>
    <message>
        <source>A {faces} loses the round total.</source>
        <translation>Un {faces} fait perdre la cagnotte.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses the round total.</source>
        <translation>Un {faces} sur un seul dé fait perdre la cagnotte.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses the round total.</source>
        <translation>Une somme de {bust_total} fait perdre la cagnotte.</translation>
    </message>
    <message>
        <source>A double doubles the round total.</source>
        <translation>Un double multiplie la cagnotte par deux.</translation>
    </message>
    <message>
        <source>Any other double doubles the round total.</source>
        <translation>Tout autre double multiplie la cagnotte par deux.</translation>
    </message>
    <message>
        <source>Say the total so far is {before} and you roll {roll}. That makes {total}. Hold, and the {total} points are yours. Roll again, and you may get more. But if you roll {bad}, you lose all {total}!</source>
        <translation>Disons que ta cagnotte est de {before} et que tu fais {roll}. Cela fait {total}. Garde, et les {total} points sont à toi. Relance, et tu auras peut-être plus. Mais un {bad} emporte tout !</translation>
    </message>
    <message>
        <source>One more roll always gains points on average.</source>
        <translation>En moyenne, un lancer de plus rapporte toujours.</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} ou {last}</translation>
    </message>
    <message>
        <source>bad {faces}</source>
        <translation>mauvais&#xa0;: {faces}</translation>
    </message>
    <message>
        <source>bad sum {bust_total}</source>
        <translation>mauvaise somme {bust_total}</translation>
    </message>
    <message>
        <source>a bad double wipes out your score</source>
        <translation>mauvais double perd tout</translation>
    </message>
    <message>
        <source>bad double {bad_double}</source>
        <translation>mauvais double {bad_double}</translation>
    </message>
    <message>
        <source>doubles count twice</source>
        <translation>doubles comptés deux fois</translation>
    </message>
    <message>
        <source>doubles double the total</source>
        <translation>les doubles doublent</translation>
    </message>
    <message>
        <source>free rolls: {free_rolls}</source>
        <translation>{free_rolls} sans risque</translation>
    </message>
    <message>
        <source>a free roll scores {free_bust} instead of losing</source>
        <translation>un lancer sans risque rapporte {free_bust} au lieu de perdre</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Deux dés</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>Lancers sans risque restants&#xa0;: {count}</translation>
    </message>
    <message>
        <source>The free rolls are used up.</source>
        <translation>Les lancers sans risque sont épuisés.</translation>
    </message>
</context>
<context>
    <name>DiceEditor</name>
    <message>
        <source>Rules of the Dice</source>
        <translation>Règles des dés</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Rien de spécial</translation>
    </message>
    <message>
        <source>Loses your whole score</source>
        <translation>Fait perdre tout le score</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>Rapporte des points</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Count twice</source>
        <translation>Comptent deux fois</translation>
    </message>
    <message>
        <source>Double the turn total</source>
        <translation>Doublent la cagnotte</translation>
    </message>
    <message>
        <source>Scores the number rolled</source>
        <translation>Vaut le nombre obtenu</translation>
    </message>
    <message>
        <source>Name these rules to save them</source>
        <translation>Nomme ces règles pour les conserver</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Dés&#xa0;:</translation>
    </message>
    <message>
        <source>Bad &amp;sum:</source>
        <translation>Mauvaise &amp;somme&#xa0;:</translation>
    </message>
    <message>
        <source>Bad double:</source>
        <translation>Mauvais double&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Other doubles:</source>
        <translation>&amp;Autres doubles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Free rolls:</source>
        <translation>&amp;Lancers sans risque&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Bad number on a free roll:</source>
        <translation>&amp;Raté sur un lancer sans risque :</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Use These Rules</source>
        <translation>&amp;Utiliser ces règles</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no bad sum</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Scores {points}</source>
        <translation>Vaut {points}</translation>
    </message>
    <message>
        <source>Click a die to make that number a bad roll. Click it again to make it safe.</source>
        <translation>Clique sur un dé pour faire de ce nombre un mauvais lancer. Clique encore pour le rendre sans danger.</translation>
    </message>
    <message>
        <source>The target will be lowered to {target}, because the game would take too long with these dice.</source>
        <translation>L’objectif sera abaissé à {target}, car la partie serait trop longue avec ces dés.</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Are the Dice Fair?</source>
        <translation>Les dés sont-ils équilibrés&#xa0;?</translation>
    </message>
    <message>
        <source>Chart of the faces rolled</source>
        <translation>Graphique des faces sorties</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>Personne n’a encore lancé.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Part des lancers</translation>
    </message>
    <message>
        <source>Normal range for fair dice</source>
        <translation>Plage normale pour des dés équilibrés</translation>
    </message>
    <message>
        <source>{source}: {verdict}</source>
        <translation>{source}&#xa0;: {verdict}</translation>
    </message>
    <message>
        <source>1 in 6</source>
        <translation>1 sur 6</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice: {faces}</source>
        <translation>Dés&#xa0;: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>Dés&#xa0;: pas encore lancés</translation>
    </message>
</context>
<context>
    <name>DotPlot</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Dot plot of the scores</source>
        <translation>Diagramme à points des scores</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
</context>
<context>
    <name>EntriesView</name>
    <message>
        <source>Added at the end, with no matching pupil: {names}. To give a number to a pupil, correct the name.</source>
        <translation>Ajoutés à la fin, sans élève correspondant : {names}. Corrige le nom pour attribuer le nombre à un élève.</translation>
    </message>
    <message>
        <source>Each pupil chooses a number to hold at. For example, 15 means rolling until you have 15 points or more.

Type each number and press Enter, or open a file of answers from a form. Use the empty row at the end to add a name or a team.</source>
        <translation>Chacun choisit un nombre. Avec 15, on lance jusqu’à avoir 15 points ou plus, puis on s’arrête.

Saisis chaque nombre et appuie sur Entrée, ou ouvre les réponses d’un formulaire. La ligne vide à la fin sert à ajouter un nom ou une équipe.</translation>
    </message>
    <message>
        <source>Fill in either “Hold at” or “Rolls”. A 4 under “Rolls” means stopping after 4 rolls.

An 8 under “Catch up” raises “Hold at” by 1 for every 8 points that you are behind, and lowers it when you are ahead. A 71 under “Race from” means rolling for the win once either player has 71.</source>
        <translation>Remplis « Garder à » ou « Lancers ». Avec « Lancers » 4, on s’arrête après 4 lancers.

Avec « Rattraper » 8, le nombre monte de 1 tous les 8 points de retard, et baisse en cas d’avance. Avec « Sprint dès » 71, on joue la victoire dès qu’un joueur a 71.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>More &amp;kinds of strategy</source>
        <translation>Plus de straté&amp;gies</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Add Entries</source>
        <translation>Ajouter des inscrits</translation>
    </message>
    <message>
        <source>Remove all the entries?</source>
        <translation>Retirer tous les participants&#xa0;?</translation>
    </message>
    <message>
        <source>Undo brings them back, until you choose another class or leave the page.</source>
        <translation>Annuler les rétablit, tant que tu ne changes pas de classe et ne quittes pas la page.</translation>
    </message>
    <message>
        <source>Type a number beside at least one name first.</source>
        <translation>Saisis d’abord un nombre à côté d’au moins un nom.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Coll&amp;er</translation>
    </message>
    <message>
        <source>&amp;Clear…</source>
        <translation>&amp;Vider…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Rien n’a été collé.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Numbers entered: {count}.</source>
        <translation>Nombres saisis : {count}.</translation>
    </message>
    <message>
        <source>Pupils without a number: {count}.</source>
        <translation>Élèves sans nombre : {count}.</translation>
    </message>
</context>
<context>
    <name>ExampleTurn</name>
    <message>
        <source>The computer sees only the scores and the turn total, as you do. It rolls the same dice as you, and cannot predict or change a roll. To check, choose Players in the Game menu and press “Are the Dice Fair?”</source>
        <translation>L’ordinateur ne voit que les scores et la cagnotte, comme toi. Il lance les mêmes dés que toi, et ne peut ni prévoir ni changer un lancer. Pour vérifier, choisis Joueurs dans le menu Jeu et appuie sur «&#xa0;Les dés sont-ils équilibrés&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and press “Change…” to make up your own rules for the dice.</source>
        <translation>Dans Nouvelle partie, ouvre «&#xa0;Plus d’options&#xa0;» et appuie sur «&#xa0;Changer…&#xa0;» pour inventer tes propres règles de dés.</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and tick “Real dice”. Roll your own dice, for the computer too, and enter each number with the keys 1 to 6 or the buttons. If you enter a wrong number, use Undo.</source>
        <translation>Dans Nouvelle partie, ouvre «&#xa0;Plus d’options&#xa0;» et coche «&#xa0;Vrais dés&#xa0;». Lance tes propres dés, pour l’ordinateur aussi, et saisis chaque nombre avec les touches 1 à 6 ou les boutons. Si tu te trompes, choisis Annuler.</translation>
    </message>
    <message>
        <source>The computer cannot cheat</source>
        <translation>L’ordinateur ne peut pas tricher</translation>
    </message>
    <message>
        <source>Playing the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Astuce</translation>
    </message>
    <message>
        <source>Help on every turn</source>
        <translation>De l’aide à chaque tour</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Défis</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>Press T on your turn to see when to hold, and why.</source>
        <translation>Appuie sur A à ton tour pour voir quand garder, et pourquoi.</translation>
    </message>
    <message>
        <source>In New Game, press Edit beside your name. Choose “Hints” for advice before each choice, or “Coach” to be told when you make a mistake.</source>
        <translation>Dans Nouvelle partie, clique sur Modifier à côté de ton nom. Les astuces te conseillent avant chaque choix, et le coach te prévient quand tu fais une erreur.</translation>
    </message>
    <message>
        <source>To see each player’s chance of winning, switch on Win Chances in the View menu.</source>
        <translation>Pour voir les chances de chaque joueur, active «&#xa0;Chances de gagner&#xa0;» dans le menu Affichage.</translation>
    </message>
    <message>
        <source>After a game, press “Was It Luck?” to see how much of the result came from the dice, and how much from your choices.</source>
        <translation>Après une partie, appuie sur «&#xa0;De la chance&#xa0;?&#xa0;» pour voir ce qui est dû aux dés et ce qui est dû à tes choix.</translation>
    </message>
    <message>
        <source>The Learn menu has 24 short games. A win earns a crown, and good choices earn up to three stars, even if you lose. You earn no stars if you use Undo, a hint, the strategy map or the review during the game.</source>
        <translation>Le menu Apprendre propose 24 parties courtes. Une victoire vaut une couronne, et de bons choix valent jusqu’à trois étoiles, même si tu perds. Tu ne gagnes pas d’étoile si tu utilises Annuler, une astuce, la carte de stratégie ou le bilan pendant la partie.</translation>
    </message>
    <message>
        <source>Roll or hold? There are five new puzzles every day, in the Learn menu.</source>
        <translation>Lancer ou garder&#xa0;? Il y a cinq nouvelles énigmes par jour, dans le menu Apprendre.</translation>
    </message>
    <message>
        <source>Your rank measures how well you choose between Roll and Hold, so it can rise even when you lose.</source>
        <translation>Ton rang mesure si tu choisis bien entre Lancer et Garder&#xa0;: il peut donc monter même quand tu perds.</translation>
    </message>
    <message>
        <source>Your first win against each computer opponent earns a trophy. Challenges do not count, and nor do games with real dice or in which you had a head start.</source>
        <translation>La première victoire contre chaque adversaire de l’ordinateur rapporte un trophée. Les défis ne comptent pas, ni les parties avec de vrais dés ou avec une avance pour toi.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Progresser</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Tes propres règles</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message numerus="yes">
        <source>%n roll(s).</source>
        <translation>
            <numerusform>%n lancer.</numerusform>
            <numerusform>%n lancers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Ordinateurs</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>Pig needs at least {fewest} rolls to judge the dice.</source>
        <translation>Pig a besoin d’au moins {fewest} lancers pour juger les dés.</translation>
    </message>
    <message>
        <source>The dice look fair so far. More rolls will give a surer answer.</source>
        <translation>Pour l’instant, les dés semblent équilibrés. Avec plus de lancers, la réponse sera plus sûre.</translation>
    </message>
    <message>
        <source>The dice look fair.</source>
        <translation>Les dés semblent équilibrés.</translation>
    </message>
    <message>
        <source>The rolls are a little uneven, which also happens with fair dice.</source>
        <translation>Les lancers sont un peu inégaux, ce qui arrive aussi avec des dés équilibrés.</translation>
    </message>
    <message>
        <source>The rolls are unusually uneven. With fair dice, this happens less than 1 time in 100. It can still be chance, so look again after more games.</source>
        <translation>Des dés équilibrés sont aussi inégaux moins de 1 fois sur 100. Cela peut rester un hasard, alors reviens voir après d’autres parties.</translation>
    </message>
    <message>
        <source>The dice do not look fair. Fair dice give such uneven rolls less than 1 time in 10,000.</source>
        <translation>Les dés ne semblent pas équilibrés. Des dés équilibrés sont aussi inégaux moins de 1 fois sur 10 000.</translation>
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
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Veux-tu le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>“{file}” exists already.</source>
        <translation>«&#xa0;{file}&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>“{file}” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;{file}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>FileFlow</name>
    <message>
        <source>Pig games</source>
        <translation>Parties de Pig</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;{file}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>{game} review</source>
        <translation>{game} bilan</translation>
    </message>
    <message>
        <source>{names} {date}</source>
        <translation>{names} {date}</translation>
    </message>
    <message>
        <source>{first} vs {second} {date}</source>
        <translation>{first} contre {second} {date}</translation>
    </message>
</context>
<context>
    <name>GameFlow</name>
    <message>
        <source>You can continue this game later from History.</source>
        <translation>Tu pourras la reprendre depuis l’Historique.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans enregistrer ?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Quitter cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave this game unfinished?</source>
        <translation>Quitter cette partie sans la finir&#xa0;?</translation>
    </message>
    <message>
        <source>This game is not saved, and may be lost. To keep it, press Cancel and choose Save As in the Game menu.</source>
        <translation>Cette partie n’est pas enregistrée et peut être perdue. Pour la conserver, annule et choisis «&#xa0;Enregistrer sous&#xa0;» dans le menu Jeu.</translation>
    </message>
    <message>
        <source>Start Challenge</source>
        <translation>Commencer le défi</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>GuestNames</name>
    <message>
        <source>Rename {old} to {new}, or is {new} a different player?</source>
        <translation>Renommer {old} en {new}, ou s’agit-il de quelqu’un d’autre ?</translation>
    </message>
    <message>
        <source>Renaming also changes the name in earlier games. Whichever you choose, the guest on the phone will play as {new}.</source>
        <translation>Renommer change aussi les parties précédentes. Dans les deux cas, le téléphone joue sous le nom de {new}.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Different Player</source>
        <translation>&amp;Quelqu’un d’autre</translation>
    </message>
</context>
<context>
    <name>GuestRows</name>
    <message>
        <source>{guest} wants to play as {name}.</source>
        <translation>{guest} veut jouer en tant que {name}.</translation>
    </message>
    <message>
        <source>{guest} wants to join as {name}.</source>
        <translation>{guest} demande à jouer sous le nom de {name}.</translation>
    </message>
    <message>
        <source>nobody has joined yet</source>
        <translation>personne pour l’instant</translation>
    </message>
    <message>
        <source>{guest} wants to play as {name}, who is already playing on another phone.</source>
        <translation>{guest} veut jouer en tant que {name}, qui joue déjà sur un autre téléphone.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Hors de la table</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>L’ordinateur joue</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Attend ta réponse</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message numerus="yes">
        <source>%n playing</source>
        <translation>
            <numerusform>%n en jeu</numerusform>
            <numerusform>%n en jeu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spectator(s)</source>
        <translation>
            <numerusform>%n spectateur</numerusform>
            <numerusform>%n spectateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play again: {names}</source>
        <translation>Envie de rejouer&#xa0;: {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) ready to play again</source>
        <translation>
            <numerusform>%n invité veut rejouer</numerusform>
            <numerusform>%n invités veulent rejouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Invité {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n away</source>
        <translation>
            <numerusform>%n hors ligne</numerusform>
            <numerusform>%n hors ligne</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (hors ligne)</translation>
    </message>
</context>
<context>
    <name>HandOver</name>
    <message>
        <source>My turn!</source>
        <translation>À moi&#xa0;!</translation>
    </message>
    <message>
        <source>Start {name}’s turn</source>
        <translation>Commencer le tour de {name}</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Was it luck?</source>
        <translation>De la chance&#xa0;?</translation>
    </message>
    <message>
        <source>All chances are estimates (≈)</source>
        <translation>Toutes les chances sont estimées (≈)</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>Les plus grosses erreurs</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation>
            <numerusform>Supprimer %n partie de l’historique&#xa0;?</numerusform>
            <numerusform>Supprimer %n parties de l’historique&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted games no longer count in anyone’s records. This cannot be undone.</source>
        <translation>Les parties supprimées ne comptent plus dans les records de personne. C’est irréversible.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved yet, so they are missing from this list and from backups. To keep the current game, choose Save As in the Game menu.</source>
        <translation>Tes derniers coups ne sont pas encore enregistrés&#xa0;: ils manquent dans cette liste et dans les sauvegardes. Pour garder la partie en cours, choisis Enregistrer sous dans le menu Jeu.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Sa&amp;uvegarder…</translation>
    </message>
    <message numerus="yes">
        <source>{shown} of %n game(s)</source>
        <translation>
            <numerusform>{shown} sur %n partie</numerusform>
            <numerusform>{shown} sur %n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Feuille de calcul</translation>
    </message>
    <message>
        <source>Export the Listed Games</source>
        <translation>Exporter les parties de la liste</translation>
    </message>
    <message>
        <source>Back Up the History</source>
        <translation>Sauvegarder l’historique</translation>
    </message>
    <message>
        <source>Search by player, game or date</source>
        <translation>Chercher par joueur, jeu ou date</translation>
    </message>
    <message>
        <source>Pig history</source>
        <translation>Historique de Pig</translation>
    </message>
    <message>
        <source>Pig saved a backup of your history as “{file}”.</source>
        <translation>Pig a enregistré une sauvegarde de ton historique sous «&#xa0;{file}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>HistoryRows</name>
    <message>
        <source>{name}: {score}</source>
        <translation>{name} : {score}</translation>
    </message>
    <message>
        <source>{name} ({level}): {score}</source>
        <translation>{name} ({level})&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>(damaged or deleted)</source>
        <translation>(abîmée ou supprimée)</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>Noté sur papier</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(inachevée)</translation>
    </message>
    <message>
        <source>{name} has {wins}</source>
        <translation>{name} en a {wins}</translation>
    </message>
    <message>
        <source>{match}: {scores}</source>
        <translation>{match} : {scores}</translation>
    </message>
    <message>
        <source>Head start: {starts}</source>
        <translation>Avance&#xa0;: {starts}</translation>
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
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Choose the players and the rules</source>
        <translation>Choisis les joueurs et les règles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>Noté sur papier</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>{name}’s rank, based on choices: {rank}</source>
        <translation>Rang de {name}, d’après ses choix : {rank}</translation>
    </message>
    <message>
        <source>Working out the rank…</source>
        <translation>Calcul du rang…</translation>
    </message>
    <message>
        <source>{name} has reached {rank}!</source>
        <translation>{name} atteint le rang {rank}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins a trophy for beating {characters} for the first time!</source>
        <translation>Un trophée pour {name}&#xa0;: première victoire contre {characters}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins trophies for beating {characters} for the first time!</source>
        <translation>Des trophées pour {name}&#xa0;: premières victoires contre {characters}&#xa0;!</translation>
    </message>
    <message>
        <source>No trophies yet. To win one, beat a computer player outside the challenges.</source>
        <translation>Pas encore de trophée. Pour en gagner un, bats un joueur de l’ordinateur en dehors des défis.</translation>
    </message>
    <message>
        <source>Has beaten {characters}.</source>
        <translation>A battu {characters}.</translation>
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
        <translation>«&#xa0;{name}&#xa0;»</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Join them into one name</source>
        <translation>Les réunir en un seul nom</translation>
    </message>
    <message>
        <source>Each column is a list of pupils</source>
        <translation>Chacune est une liste d’élèves</translation>
    </message>
    <message>
        <source>How to use the columns</source>
        <translation>Comment utiliser les colonnes</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>&amp;Noms pris dans :</translation>
    </message>
    <message>
        <source>Choose a Column</source>
        <translation>Choisir une colonne</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(aucune)</translation>
    </message>
    <message>
        <source>{number}:</source>
        <translation>{number} :</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add from a List</source>
        <translation>Ajouter depuis une liste</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Use &amp;first names, with an initial where needed</source>
        <translation>Utiliser les &amp;prénoms, avec une initiale si nécessaire</translation>
    </message>
    <message>
        <source>If a pupil answered twice, keep only the &amp;latest answer</source>
        <translation>Si un nom est répété, ne garder que la &amp;dernière réponse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lecture de la liste…</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n</source>
        <comment>so many names</comment>
        <translation>
            <numerusform>&amp;Ajouter %n</numerusform>
            <numerusform>&amp;Ajouter %n</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) already in this class will not be added again.</source>
        <translation>
            <numerusform>%n nom est déjà dans cette classe et ne sera pas ajouté de nouveau.</numerusform>
            <numerusform>%n noms sont déjà dans cette classe et ne seront pas ajoutés de nouveau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pig keeps only what is ticked. Double-click a name to edit it.</source>
        <translation>Pig ne garde que ce qui est coché. Double-clique sur un nom pour le modifier.</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Classe&#xa0;:</translation>
    </message>
    <message>
        <source>Listed more than once: {names}.</source>
        <translation>Plusieurs fois dans la liste : {names}.</translation>
    </message>
</context>
<context>
    <name>ListDoubts</name>
    <message>
        <source>Use as Shown</source>
        <translation>Utiliser ainsi</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation>Retirer les notes</translation>
    </message>
    <message>
        <source>Keep as Written</source>
        <translation>Garder tel quel</translation>
    </message>
    <message>
        <source>Choose the column below.</source>
        <translation>Choisis la colonne ci-dessous.</translation>
    </message>
    <message>
        <source>Check the table, or choose other columns below.</source>
        <translation>Vérifie le tableau, ou choisis d’autres colonnes ci-dessous.</translation>
    </message>
    <message>
        <source>To correct the row, double-click it in the table.</source>
        <translation>Double-clique dessus dans le tableau pour le corriger.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This cell may contain a note as well as a name.</source>
        <translation>Ce nom contient peut-être une note.</translation>
    </message>
    <message>
        <source>This row is hidden in the spreadsheet.</source>
        <translation>Cette ligne est masquée dans le classeur.</translation>
    </message>
    <message>
        <source>This row may not be a pupil.</source>
        <translation>Cette ligne n’est peut-être pas un élève.</translation>
    </message>
    <message>
        <source>The class already has a pupil with this name.</source>
        <translation>La classe a déjà un élève de ce nom.</translation>
    </message>
    <message>
        <source>This name appears again, with a later answer.</source>
        <translation>Il y a une réponse plus récente avec ce nom.</translation>
    </message>
    <message>
        <source>Name to import</source>
        <translation>Nom à importer</translation>
    </message>
</context>
<context>
    <name>ListSource</name>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listes et tableurs</translation>
    </message>
    <message>
        <source>Open a List</source>
        <translation>Ouvrir une liste</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>Europe occidentale (Windows)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europe occidentale (Mac)</translation>
    </message>
    <message>
        <source>Western European (DOS)</source>
        <translation>Europe occidentale (DOS)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>If some letters look wrong, choose another encoding. Pig is using:</source>
        <translation>Si des lettres semblent fausses, choisis un autre encodage. Pig utilise :</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La liste</translation>
    </message>
    <message>
        <source>Paste or type the list here, or open a file.</source>
        <translation>Colle ou tape la liste ici, ou ouvre un fichier.</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>&amp;Type or Paste</source>
        <translation>&amp;Saisir ou coller</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Feuille :</translation>
    </message>
</context>
<context>
    <name>ListView</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Space ticks or unticks a name, and F2 edits it.</source>
        <translation>Espace coche ou décoche un nom, et F2 le modifie.</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>You didn’t get to roll.</source>
        <translation>Tu n’as pas pu lancer.</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>Tu as eu beaucoup de malchance.</translation>
    </message>
    <message>
        <source>You were a bit unlucky.</source>
        <translation>Tu as eu un peu de malchance.</translation>
    </message>
    <message>
        <source>You had average luck.</source>
        <translation>Tu as eu une chance moyenne.</translation>
    </message>
    <message>
        <source>You were a bit lucky.</source>
        <translation>Tu as eu un peu de chance.</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>Tu as eu beaucoup de chance.</translation>
    </message>
    <message>
        <source>{name} was very unlucky.</source>
        <translation>{name} a eu beaucoup de malchance.</translation>
    </message>
    <message>
        <source>{name} was a bit unlucky.</source>
        <translation>{name} a eu un peu de malchance.</translation>
    </message>
    <message>
        <source>{name} had average luck.</source>
        <translation>{name} a eu une chance moyenne.</translation>
    </message>
    <message>
        <source>{name} was a bit lucky.</source>
        <translation>{name} a eu un peu de chance.</translation>
    </message>
    <message>
        <source>{name} was very lucky.</source>
        <translation>{name} a eu beaucoup de chance.</translation>
    </message>
</context>
<context>
    <name>MapChart</name>
    <message>
        <source>Map of when to roll and when to hold</source>
        <translation>Carte qui montre quand lancer et quand garder</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Hold and win</source>
        <translation>Garder et gagner</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ton score</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>Cette position</translation>
    </message>
</context>
<context>
    <name>MeanCurve</name>
    <message>
        <source>Mean points in a round</source>
        <translation>Points moyens par manche</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Garder à</translation>
    </message>
    <message>
        <source>Highest at {numbers}</source>
        <translation>Maximum à {numbers}</translation>
    </message>
    <message>
        <source>Not shown: {count}</source>
        <translation>Non affichés : {count}</translation>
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
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Close the Game</source>
        <translation>&amp;Fermer la partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>P&amp;arties récentes</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Garder</translation>
    </message>
    <message>
        <source>&amp;Enter a Roll</source>
        <translation>&amp;Saisir un lancer</translation>
    </message>
    <message>
        <source>H&amp;old For</source>
        <translation>Gar&amp;der pour</translation>
    </message>
    <message>
        <source>Ha&amp;nd Over</source>
        <translation>&amp;Passer la main</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>&amp;Mettre l’ordinateur en pause</translation>
    </message>
    <message>
        <source>&amp;Computer Plays For</source>
        <translation>L’&amp;ordinateur joue pour</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>&amp;Tours</translation>
    </message>
    <message>
        <source>The Computer’s &amp;Remarks</source>
        <translation>&amp;Répliques de l’ordinateur</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>M</source>
        <comment>the key for Sound</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Pig</source>
        <translation>À &amp;propos de Pig</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>{kept} will get all of {gone}’s games, and {gone} will be removed.</source>
        <translation>{kept} recevra toutes les parties de {gone}, et {gone} disparaîtra de la liste.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Qui est la même personne que {name} ?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>C’est irréversible.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>Fusionner avec</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>Personne d’autre ne porte ce nom.</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Tape un nom pour le trouver</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas marché.</translation>
    </message>
</context>
<context>
    <name>MoreOptions</name>
    <message>
        <source>Greedy Pig</source>
        <translation>Cochon glouton</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>The first to reach the target wins</source>
        <translation>Le premier à atteindre l’objectif gagne</translation>
    </message>
    <message>
        <source>Finish the round: equal turns for all</source>
        <translation>Finir la manche&#xa0;: autant de tours pour tous</translation>
    </message>
    <message>
        <source>Everybody else gets a last turn</source>
        <translation>Tous les autres jouent un dernier tour</translation>
    </message>
    <message>
        <source>&amp;Real dice: roll your own</source>
        <translation>&amp;Vrais dés&#xa0;: nous lançons les nôtres</translation>
    </message>
    <message>
        <source>H&amp;ead starts</source>
        <translation>&amp;Avances</translation>
    </message>
    <message>
        <source>E&amp;ven It Up</source>
        <translation>É&amp;quilibrer</translation>
    </message>
    <message>
        <source>Give weaker players a head start, based on earlier games</source>
        <translation>Donne une avance aux joueurs moins forts, d’après les parties précédentes</translation>
    </message>
    <message>
        <source>Other &amp;games:</source>
        <translation>Autres &amp;jeux&#xa0;:</translation>
    </message>
    <message>
        <source>W&amp;ay to play:</source>
        <translation>&amp;Façon de jouer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>&amp;Dés&#xa0;:</translation>
    </message>
    <message>
        <source>E&amp;nding:</source>
        <translation>Fin de pa&amp;rtie&#xa0;:</translation>
    </message>
    <message>
        <source>Matc&amp;h:</source>
        <translation>&amp;Match&#xa0;:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Une partie</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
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
        <translation>Lancer les dés (L)</translation>
    </message>
    <message>
        <source>Hold: add the points you have rolled to your score (H)</source>
        <translation>Garder, et ajouter la cagnotte à ton score (G)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Roll, and enter what you get.</source>
        <translation>Lance, et saisis ce que tu obtiens.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{name} rolled two {face}s</source>
        <translation>{name} a fait deux {face}</translation>
    </message>
    <message>
        <source>{name} rolled a {face}</source>
        <translation>{name} a fait {face}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name} a fait {faces}. Cagnotte&#xa0;: {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{faces} is worth %n point(s)!</source>
        <translation>
            <numerusform>{faces} vaut %n point&#xa0;!</numerusform>
            <numerusform>{faces} vaut %n points&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>score lost</source>
        <translation>score perdu</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>Garder et gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>Garder et perdre</translation>
    </message>
    <message>
        <source>{name} wants to roll. Roll for the computer, and enter what you get.</source>
        <translation>{name} veut lancer. Lance pour l’ordinateur, et saisis ce que tu obtiens.</translation>
    </message>
    <message>
        <source>Hold, or roll again and enter what you get.</source>
        <translation>Garde, ou relance et saisis ce que tu obtiens.</translation>
    </message>
    <message>
        <source>Last round! Beat {score} to win.</source>
        <translation>Dernière manche&#xa0;! Dépasse {score} pour gagner.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score of {score}.</source>
        <translation>{name} a fait {faces} et perd tout son score&#xa0;: {score} devient 0.</translation>
    </message>
    <message>
        <source>Scores: {scores}.</source>
        <translation>Scores : {scores}.</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>aucun point</translation>
    </message>
    <message>
        <source>One die shows {face}. What does the other show?</source>
        <translation>Un dé montre {face}. Et l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>{name} holds {total}</source>
        <translation>{name} garde {total}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}</source>
        <translation>{name} a fait {faces}</translation>
    </message>
    <message numerus="yes">
        <source>{name} held and scored %n point(s).</source>
        <translation>
            <numerusform>{name} a gardé %n point.</numerusform>
            <numerusform>{name} a gardé %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {faces} and lost %n point(s).</source>
        <translation>
            <numerusform>{name} a fait {faces} et perdu %n point.</numerusform>
            <numerusform>{name} a fait {faces} et perdu %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled {faces}. No points this turn.</source>
        <translation>{name} a fait {faces}. Aucun point à ce tour.</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>en train de jouer</translation>
    </message>
    <message>
        <source>the winner</source>
        <translation>a gagné</translation>
    </message>
    <message>
        <source>{total} so far</source>
        <translation>déjà {total}</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>Garder +{total}</translation>
    </message>
    <message>
        <source>Roll for points, but a {faces} loses them. Hold to keep them.</source>
        <translation>Lance pour marquer, mais un {faces} fait tout perdre. Garde à temps&#xa0;!</translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <translation>Score&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>computer: {level}</source>
        <translation>ordinateur&#xa0;: {level}</translation>
    </message>
    <message>
        <source>a head start of {points}</source>
        <translation>une avance de {points}</translation>
    </message>
    <message>
        <source>lost {total}</source>
        <translation>perd {total}</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a pupil who was absent</source>
        <translation>Choisis un élève qui était absent</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Doré</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Always holds at a turn total of {total}, whoever is ahead.</source>
        <translation>Garde toujours avec une cagnotte de {total}, peu importe qui mène.</translation>
    </message>
    <message>
        <source>{game}, to {target}</source>
        <translation>{game}, en {target}</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Roll</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for Hold</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>QKZCEOSV</source>
        <comment>the players’ keys in a party game</comment>
        <translation>QKECUXOW</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for Hand Over</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>A change to a player or a league could not be saved. Is the disk full? Pig will keep trying.</source>
        <translation>La modification d’un joueur ou d’une ligue n’a pas pu être enregistrée. Le disque est-il plein&#xa0;? Pig continue d’essayer.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Holds at a turn total of {total}, or sooner when a bad roll could wipe out a big score.</source>
        <translation>Garde avec une cagnotte de {total}, ou plus tôt si un mauvais lancer peut effacer un gros score.</translation>
    </message>
    <message>
        <source>{game}, to {target}, with a last turn each</source>
        <translation>{game}, en {target}, avec un dernier tour chacun</translation>
    </message>
    <message>
        <source>{game}, to {target}, finishing the round</source>
        <translation>{game}, en {target}, en finissant la manche</translation>
    </message>
    <message>
        <source>Take the Crown</source>
        <translation>Prends la couronne</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>En %n victoire</numerusform>
            <numerusform>En %n victoires</numerusform>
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
        <translation>Humain</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Malin</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Ordinateur&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Usually holds too soon, and sometimes gets greedy. A good first opponent.</source>
        <translation>Garde souvent trop tôt, et se montre parfois gourmand. Idéal pour débuter.</translation>
    </message>
    <message>
        <source>Takes more risks when behind, and goes for the win near the end.</source>
        <translation>Ose plus quand il est mené, et sprinte à la fin.</translation>
    </message>
    <message>
        <source>Always makes the choice most likely to win.</source>
        <translation>Fait toujours le choix qui a le plus de chances de gagner.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Ne compte pas</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>{game} (everybody plays at once)</source>
        <translation>{game} (tout le monde joue ensemble)</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Poule</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Chèvre</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Classe {number}</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Joueur supprimé</translation>
    </message>
    <message numerus="yes">
        <source>{game}, %n round(s)</source>
        <translation>
            <numerusform>{game}, %n manche</numerusform>
            <numerusform>{game}, %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>With help: {names}</source>
        <translation>Avec aide&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>Cochon glouton</translation>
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
        <translation>Cagnotte</translation>
    </message>
</context>
<context>
    <name>OddsProvider</name>
    <message>
        <source>Pig could not work out the chances of winning.</source>
        <translation>Les chances n’ont pas pu être calculées.</translation>
    </message>
    <message>
        <source>Working out the exact chances ({percent}% done). For now, they are estimates.</source>
        <translation>Calcul des chances exactes ({percent}&#xa0;% faits). Pour l’instant, ce sont des estimations.</translation>
    </message>
    <message>
        <source>The chances in this game are estimates.</source>
        <translation>Dans ce jeu, les chances sont des estimations.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Go back (Esc)</source>
        <translation>Revenir (Échap)</translation>
    </message>
</context>
<context>
    <name>PartySeats</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>Joueurs. Appuie sur Espace pour garder pour le joueur sélectionné.</translation>
    </message>
    <message>
        <source>Time left to hold before the next roll</source>
        <translation>Le temps de garder avant le prochain lancer</translation>
    </message>
    <message>
        <source>Does anybody want to hold?</source>
        <translation>Quelqu’un veut garder&#xa0;?</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>Aj&amp;outer…</translation>
    </message>
    <message>
        <source>Add &amp;from a List…</source>
        <translation>Ajo&amp;uter depuis une liste…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>R&amp;enommer la classe…</translation>
    </message>
    <message>
        <source>Delete &amp;Class…</source>
        <translation>Supprimer la c&amp;lasse…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Renommer la classe</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
</context>
<context>
    <name>PeopleRows</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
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
        <translation>Joueurs enregistrés. Appuie sur Espace pour en ajouter un à la partie, ou pour le retirer.</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>For a young player, Pig shows less text, hides percentages, and waits between turns so that you can pass the mouse.</source>
        <translation>Pour un jeune enfant, Pig utilise moins de mots, cache les pourcentages et attend que tu passes la souris.</translation>
    </message>
    <message>
        <source>Edit Player</source>
        <translation>Modifier le joueur</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Hints: before each choice</source>
        <translation>Astuces&#xa0;: avant chaque choix</translation>
    </message>
    <message>
        <source>Coach: after a mistake</source>
        <translation>Coach&#xa0;: après une erreur</translation>
    </message>
    <message>
        <source>&amp;Young player</source>
        <translation>&amp;Jeune enfant</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Picture:</source>
        <translation>Image&#xa0;:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Couleur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Help:</source>
        <translation>&amp;Aide&#xa0;:</translation>
    </message>
    <message>
        <source>That name has no visible characters.</source>
        <translation>Ce nom serait invisible.</translation>
    </message>
    <message>
        <source>Another player has this name too. Their records will be kept separate.</source>
        <translation>Un autre joueur porte aussi ce nom. Leurs résultats resteront séparés.</translation>
    </message>
    <message>
        <source>{name} has this picture too.</source>
        <translation>{name} a aussi cette image.</translation>
    </message>
</context>
<context>
    <name>PhoneHost</name>
    <message>
        <source>Disconnect the family’s phones?</source>
        <translation>Déconnecter les téléphones de la famille ?</translation>
    </message>
    <message>
        <source>Phones can be invited for only one class, or for the family, at a time. Pig will make a new QR code, and the old one will stop working.</source>
        <translation>Les téléphones ne peuvent être invités que pour une seule classe, ou pour la famille, à la fois. Pig créera un nouveau code QR, et l’ancien ne fonctionnera plus.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Déconnecter</translation>
    </message>
    <message>
        <source>You can continue the unfinished game from History.</source>
        <translation>Tu pourras reprendre la partie en cours depuis l’Historique.</translation>
    </message>
    <message>
        <source>End the invitation?</source>
        <translation>Mettre fin à l’invitation&#xa0;?</translation>
    </message>
    <message>
        <source>Guests are still playing on their phones. They will have to take their turns on this computer instead.</source>
        <translation>Des invités jouent encore sur leur téléphone. Ils devront jouer leurs tours sur cet ordinateur.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Disconnect the phones of {name}?</source>
        <translation>Déconnecter les téléphones de {name} ?</translation>
    </message>
</context>
<context>
    <name>PhoneJoining</name>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Players: {count}</source>
        <translation>Joueurs&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Touche ton nom</translation>
    </message>
    <message>
        <source>The teacher has chosen the class. Tap your name.</source>
        <translation>La classe est choisie. Touche ton nom.</translation>
    </message>
    <message>
        <source>My Name Is Not Here</source>
        <translation>Mon nom n’y est pas</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Jouer en tant que {name}</translation>
    </message>
    <message>
        <source>Type your name to join</source>
        <translation>Écris ton nom pour jouer</translation>
    </message>
    <message>
        <source>Your animal</source>
        <translation>Ton animal</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>L’hôte doit encore te laisser entrer…</translation>
    </message>
    <message>
        <source>The host has let you in again.</source>
        <translation>L’hôte t’a laissé revenir.</translation>
    </message>
    <message>
        <source>The host will now make your moves on their computer.</source>
        <translation>L’hôte joue maintenant pour toi sur son ordinateur.</translation>
    </message>
    <message>
        <source>Another phone is now playing in your place.</source>
        <translation>Un autre téléphone joue maintenant à ta place.</translation>
    </message>
    <message>
        <source>The host has deleted your player.</source>
        <translation>L’hôte a supprimé ton joueur.</translation>
    </message>
    <message>
        <source>You are not playing in this game.</source>
        <translation>Tu ne joues pas dans cette partie.</translation>
    </message>
    <message>
        <source>The host has stopped new players from joining. You can keep playing.</source>
        <translation>L’hôte n’accepte plus de nouveaux joueurs. Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>The host has taken a move back.</source>
        <translation>L’hôte a annulé un coup.</translation>
    </message>
    <message>
        <source>The host is taking your turn for you.</source>
        <translation>L’hôte joue pour toi.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Type the code from the host’s screen</source>
        <translation>Tape le code affiché sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>You are {name}.</source>
        <translation>Tu es {name}.</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>Ton score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Tu regardes.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Juste regarder</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>Arrêter de jouer</translation>
    </message>
    <message>
        <source>Connecting to the game…</source>
        <translation>Connexion à la partie…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>That code is not right. Check the code on the host’s screen.</source>
        <translation>Ce code n’est pas le bon. Vérifie le code sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>L’hôte t’a fait quitter la partie.</translation>
    </message>
    <message>
        <source>This game is locked. Ask the host to let you in.</source>
        <translation>Cette partie est verrouillée. Demande à l’hôte de te laisser entrer.</translation>
    </message>
    <message>
        <source>Too many people are watching right now. Trying again…</source>
        <translation>Il y a trop de spectateurs pour l’instant. Nouvel essai…</translation>
    </message>
    <message>
        <source>The host has closed Pig. If Pig starts again on the same day, this page will reconnect.</source>
        <translation>L’hôte a fermé Pig. Si Pig redémarre le même jour, cette page se reconnectera.</translation>
    </message>
    <message>
        <source>The host has turned down your request.</source>
        <translation>L’hôte a refusé ta demande.</translation>
    </message>
    <message>
        <source>A player already has that name. If that is you, tap your name. If not, tap Join again to play as a new player.</source>
        <translation>Un joueur porte déjà ce nom. Si c’est toi, touche ton nom. Sinon, touche encore «&#xa0;Rejoindre&#xa0;» pour entrer comme nouveau joueur.</translation>
    </message>
    <message>
        <source>That name is already on the class list. If that is you, tap your name. If not, add your last name.</source>
        <translation>Ce nom est sur la liste. Si c’est toi, touche-le. Sinon, ajoute ton nom de famille.</translation>
    </message>
    <message>
        <source>That lesson is over. To join the next one, scan the new code.</source>
        <translation>Ce cours est terminé. Pour rejoindre le suivant, scanne le nouveau code.</translation>
    </message>
    <message>
        <source>The host is still setting up the game. Please wait.</source>
        <translation>Attends que l’hôte soit prêt.</translation>
    </message>
    <message>
        <source>This game is scored on paper, so phones cannot join.</source>
        <translation>Dans cette partie, les points se notent sur papier&#xa0;: les téléphones ne peuvent pas la rejoindre.</translation>
    </message>
    <message>
        <source>New players can join when the host sets up a new game.</source>
        <translation>De nouveaux joueurs pourront se joindre quand l’hôte préparera une nouvelle partie.</translation>
    </message>
    <message>
        <source>Use the link shown on the host’s screen.</source>
        <translation>Utilise le lien que Pig affiche à l’écran.</translation>
    </message>
    <message>
        <source>This browser is too old for Pig, or has JavaScript switched off.</source>
        <translation>Ce navigateur est trop ancien pour Pig, ou JavaScript y est désactivé.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>Trop d’essais. Attends un instant.</translation>
    </message>
    <message>
        <source>This invitation has ended. To join again, scan the new code.</source>
        <translation>Cette invitation est terminée. Pour rejoindre à nouveau, scanne le nouveau code.</translation>
    </message>
    <message>
        <source>The game is open in another tab.</source>
        <translation>La partie est ouverte dans un autre onglet.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas ton tour.</translation>
    </message>
    <message>
        <source>You can no longer join as that player.</source>
        <translation>Tu ne peux plus rejoindre la partie sous ce nom.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Écris d’abord un nom.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>Cette partie est complète.</translation>
    </message>
    <message>
        <source>The host’s computer did not answer. Check the game before you try again.</source>
        <translation>L’ordinateur de l’hôte n’a pas répondu. Regarde la partie avant de réessayer.</translation>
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
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>Garder +{total}</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>Garder et gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>Garder et perdre</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>M’asseoir</translation>
    </message>
    <message>
        <source>You are sitting</source>
        <translation>Tu es sur ta chaise</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>À toi&#xa0;!</translation>
    </message>
    <message>
        <source>Wins: {wins}</source>
        <translation>Victoires&#xa0;: {wins}</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>Lancers&#xa0;: {rolls}</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Cagnotte de la manche</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>Cagnotte de la manche&#xa0;: {total}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Standing: {count}</source>
        <translation>Debout&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>Dés&#xa0;: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>Dés&#xa0;: pas encore lancés</translation>
    </message>
    <message>
        <source>Last round! You need more than {score}.</source>
        <translation>Dernière manche ! Il te faut plus de {score}.</translation>
    </message>
    <message>
        <source>Last round! You lead with {score}.</source>
        <translation>Dernière manche ! Tu mènes avec {score}.</translation>
    </message>
    <message>
        <source>Last round! {name} leads with {score}.</source>
        <translation>Dernière manche ! {name} mène avec {score}.</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>Lancers sans risque restants&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Roll the real dice, and enter the roll on the host’s computer.</source>
        <translation>Lance les vrais dés, et saisis le lancer sur l’ordinateur de l’hôte.</translation>
    </message>
    <message>
        <source>{name} is rolling the real dice.</source>
        <translation>{name} lance les vrais dés.</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>L’ordinateur joue pour toi.</translation>
    </message>
    <message>
        <source>{name} held and scored {total}.</source>
        <translation>{name} a gardé {total}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name} a fait {faces}. Cagnotte&#xa0;: {total}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and scored nothing.</source>
        <translation>{name} a fait {faces} et n’a rien marqué.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score.</source>
        <translation>{name} a fait {faces} et a perdu tout son score.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>Lancer&#xa0;: {faces}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing scored nothing in round {round}.</source>
        <translation>Lancer : {faces}. Ceux qui étaient debout n’ont rien marqué à la manche {round}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing lost their whole score.</source>
        <translation>Lancer : {faces}. Ceux qui étaient debout ont perdu tout leur score.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Everybody is sitting, but the rolls go on until a bad roll or a round total of {enough}.</source>
        <translation>Lancer&#xa0;: {faces}. Tout le monde est assis, mais on continue jusqu’à un mauvais lancer ou une cagnotte de {enough}.</translation>
    </message>
    <message>
        <source>Everybody sat down in round {round}.</source>
        <translation>Tout le monde s’est assis à la manche {round}.</translation>
    </message>
    <message>
        <source>The teacher has put you back in the round. You are standing again.</source>
        <translation>Ton prof te fait revenir dans la manche. Tu es de nouveau debout.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are standing again.</source>
        <translation>L’hôte a annulé un coup, donc tu es de nouveau debout.</translation>
    </message>
    <message>
        <source>That tap did not count. Look at the game before you try again.</source>
        <translation>Cet appui n’a pas compté. Regarde la partie avant de réessayer.</translation>
    </message>
    <message>
        <source>Too late: the next roll had already begun.</source>
        <translation>Trop tard : le lancer suivant avait déjà commencé.</translation>
    </message>
    <message>
        <source>You have already sat down and kept your points.</source>
        <translation>Tu es déjà sur ta chaise, et tu gardes tes points.</translation>
    </message>
    <message>
        <source>You have held</source>
        <translation>Tu as gardé</translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>Encore en jeu&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held scored nothing in round {round}.</source>
        <translation>Lancer : {faces}. Ceux qui n’avaient pas gardé n’ont rien marqué à la manche {round}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held lost their whole score.</source>
        <translation>Lancer : {faces}. Ceux qui n’avaient pas gardé ont perdu tout leur score.</translation>
    </message>
    <message>
        <source>Everybody held in round {round}.</source>
        <translation>Tout le monde a gardé à la manche {round}.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are in the round again.</source>
        <translation>L’hôte a annulé un coup, donc tu es de nouveau dans la manche.</translation>
    </message>
    <message>
        <source>You have already held in this round.</source>
        <translation>Tes points étaient déjà gardés.</translation>
    </message>
    <message>
        <source>A bad roll caught you in {caught} of {rounds} rounds.</source>
        <translation>Un mauvais lancer a pris tes points dans {caught} des {rounds} manches.</translation>
    </message>
    <message>
        <source>A bad roll caught you.</source>
        <translation>Un mauvais lancer a pris tes points.</translation>
    </message>
    <message>
        <source>You were never caught by a bad roll.</source>
        <translation>Aucun mauvais lancer n’a pris tes points.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Tu gagnes le match !</translation>
    </message>
    <message>
        <source>The teacher has not revealed the scores yet.</source>
        <translation>Ton prof n’a pas encore dévoilé les scores.</translation>
    </message>
    <message>
        <source>Players with the same score share a place.</source>
        <translation>Les scores égaux partagent un rang.</translation>
    </message>
    <message>
        <source>Ask to Play Again</source>
        <translation>Demander à rejouer</translation>
    </message>
    <message>
        <source>You have asked to play again.</source>
        <translation>Tu as demandé à rejouer.</translation>
    </message>
    <message>
        <source>Ready for the Next Game</source>
        <translation>Demander la partie suivante</translation>
    </message>
    <message>
        <source>Waiting for the next game…</source>
        <translation>En attente de la partie suivante…</translation>
    </message>
    <message>
        <source>A bad roll caught you standing in {caught} of {rounds} rounds.</source>
        <translation>Tu étais debout lors d’un mauvais lancer dans {caught} des {rounds} manches.</translation>
    </message>
    <message>
        <source>A bad roll caught you standing.</source>
        <translation>Tu étais debout lors d’un mauvais lancer.</translation>
    </message>
    <message>
        <source>You were never caught standing by a bad roll.</source>
        <translation>Tu n’étais jamais debout lors d’un mauvais lancer.</translation>
    </message>
</context>
<context>
    <name>PhoneStrip</name>
    <message>
        <source>Guests on phones: {who}</source>
        <translation>Invités sur téléphone : {who}</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) waiting.</source>
        <translation>
            <numerusform>%n autre en attente.</numerusform>
            <numerusform>%n autres en attente.</numerusform>
        </translation>
    </message>
    <message>
        <source>End Invitation</source>
        <translation>Finir l’invitation</translation>
    </message>
    <message>
        <source>Phones cannot connect. Press “Code and Guests” for help.</source>
        <translation>Les téléphones ne peuvent pas se connecter. Vois l’aide dans «&#xa0;Code et invités&#xa0;».</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Nobody can join until you choose a class.</source>
        <translation>Personne ne peut rejoindre tant que tu n’as pas choisi de classe.</translation>
    </message>
    <message>
        <source>Code and Guests…</source>
        <translation>Code et invités…</translation>
    </message>
    <message>
        <source>{name} is now playing on a phone.</source>
        <translation>{name} joue maintenant par téléphone.</translation>
    </message>
    <message>
        <source>Move for {name}</source>
        <translation>Jouer pour {name}</translation>
    </message>
    <message>
        <source>Guests (no more can join): {who}</source>
        <translation>Invités (entrée fermée) : {who}</translation>
    </message>
    <message>
        <source>Guests (the game is full): {who}</source>
        <translation>Invités (partie complète) : {who}</translation>
    </message>
    <message>
        <source>No phone has joined. Press “Code and Guests” for help.</source>
        <translation>Aucun téléphone n’est arrivé. Vois l’aide dans «&#xa0;Code et invités&#xa0;».</translation>
    </message>
    <message>
        <source>Continue with {name}</source>
        <translation>Continuer avec {name}</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>&amp;Invite Phones…</source>
        <translation>&amp;Inviter des téléphones…</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>The pig is calm</source>
        <translation>Le cochon est calme</translation>
    </message>
    <message>
        <source>The pig is eager</source>
        <translation>Le cochon est impatient</translation>
    </message>
    <message>
        <source>The pig is worried</source>
        <translation>Le cochon est inquiet</translation>
    </message>
    <message>
        <source>The pig is scared</source>
        <translation>Le cochon a peur</translation>
    </message>
    <message>
        <source>The pig can hardly look</source>
        <translation>Le cochon ose à peine regarder</translation>
    </message>
    <message>
        <source>The pig winces</source>
        <translation>Le cochon grimace</translation>
    </message>
    <message>
        <source>The pig wails</source>
        <translation>Le cochon pleure</translation>
    </message>
    <message>
        <source>The pig cheers</source>
        <translation>Le cochon saute de joie</translation>
    </message>
    <message>
        <source>The pig smiles kindly</source>
        <translation>Le cochon sourit gentiment</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Move undone.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Click your picture or press {key}.</source>
        <translation>À toi, {name} ! Clique sur ton image ou appuie sur {key}.</translation>
    </message>
    <message>
        <source>Entered for the next roll: {faces}</source>
        <translation>Saisi pour le prochain lancer : {faces}</translation>
    </message>
</context>
<context>
    <name>PlayerActions</name>
    <message>
        <source>Unfinished games will go on without this pupil.</source>
        <translation>Les parties inachevées continueront sans cet élève.</translation>
    </message>
    <message>
        <source>The class’s games will stay in History, without this pupil’s name.</source>
        <translation>Les parties de la classe resteront dans l’Historique, sans le nom de cet élève.</translation>
    </message>
    <message>
        <source>Pig could not remove these files, which may still contain a deleted player’s name:</source>
        <translation>Pig n’a pas pu supprimer ces fichiers, qui peuvent encore contenir un nom supprimé&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Pig will delete this class, its %n pupil(s) and their strategies.</source>
        <translation>
            <numerusform>Pig supprimera cette classe, son %n élève et ses stratégies.</numerusform>
            <numerusform>Pig supprimera cette classe, ses %n élèves et leurs stratégies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their strategies will be deleted too: {entries}.</source>
        <translation>Ces stratégies seront aussi supprimées : {entries}.</translation>
    </message>
    <message>
        <source>Also delete the strategy named {entry}</source>
        <translation>Supprimer aussi la stratégie nommée {entry}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A computer player will take their place in unfinished games and matches.</source>
        <translation>L’ordinateur prendra sa place dans les parties et les matchs inachevés.</translation>
    </message>
    <message>
        <source>Their records and their games against the computer will be deleted.</source>
        <translation>Ses records et ses parties contre l’ordinateur seront supprimés.</translation>
    </message>
    <message>
        <source>Games with other people will stay in History, without this player’s name.</source>
        <translation>Les parties avec d’autres personnes resteront dans l’Historique, sans son nom.</translation>
    </message>
    <message numerus="yes">
        <source>Its %n game(s) will be removed from History.</source>
        <translation>
            <numerusform>Sa %n partie sera retirée de l’historique.</numerusform>
            <numerusform>Ses %n parties seront retirées de l’historique.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>C’est irréversible.</translation>
    </message>
    <message>
        <source>Also delete the damaged history file {file}</source>
        <translation>Supprimer aussi l’historique abîmé {file}</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is in the current game.</source>
        <translation>{name} joue dans la partie en cours.</translation>
    </message>
</context>
<context>
    <name>PlayerBanner</name>
    <message>
        <source>{result}. Challenges: {earned}.</source>
        <translation>{result}. Défis&#xa0;: {earned}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Défis</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s)</source>
        <translation>
            <numerusform>%n couronne</numerusform>
            <numerusform>%n couronnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>&amp;Edit…</source>
        <translation>Modifie&amp;r…</translation>
    </message>
    <message>
        <source>Me&amp;rge…</source>
        <translation>F&amp;usionner…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>Aj&amp;outer un joueur…</translation>
    </message>
    <message>
        <source>Are the &amp;Dice Fair?</source>
        <translation>&amp;Les dés sont-ils équilibrés&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>This opponent’s score. Opponent 1 plays right after you.</source>
        <translation>Le score de cet adversaire. L’adversaire 1 joue juste après toi.</translation>
    </message>
    <message>
        <source>The map shows what to do after your free rolls are used up.</source>
        <translation>La carte montre quoi faire après tes lancers sans risque.</translation>
    </message>
    <message>
        <source>Your &amp;score:</source>
        <translation>&amp;Ton score&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;urn total:</source>
        <translation>Cag&amp;notte&#xa0;:</translation>
    </message>
    <message>
        <source>Gam&amp;e:</source>
        <translation>Je&amp;u&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Joueur&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Objectif&#xa0;:</translation>
    </message>
    <message>
        <source>Your s&amp;eat:</source>
        <translation>Ta &amp;place&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>Finir la &amp;manche</translation>
    </message>
    <message>
        <source>Last tur&amp;n</source>
        <translation>De&amp;rnier tour</translation>
    </message>
    <message>
        <source>Opponent {number}:</source>
        <translation>Adversaire {number}&#xa0;:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Adversaire&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>When your score is {score}, the best move depends on your turn total: {runs}.</source>
        <translation>Avec un score de {score}, le meilleur choix dépend de ta cagnotte : {runs}.</translation>
    </message>
    <message>
        <source>{rules}. The opponent has {scores}.</source>
        <translation>{rules}. L’adversaire a {scores}.</translation>
    </message>
    <message>
        <source>The circle on the map marks a score of {score} and a turn total of {total}.</source>
        <translation>Le cercle sur la carte indique un score de {score} et une cagnotte de {total}.</translation>
    </message>
    <message>
        <source>Every turn starts with a roll. Your chance to win is {roll}.</source>
        <translation>Chaque tour commence par un lancer. Tu as {roll} de chances de gagner.</translation>
    </message>
    <message>
        <source>Both moves are almost equally good.</source>
        <translation>Les deux coups se valent presque.</translation>
    </message>
    <message>
        <source>{rules}. The opponents have {scores}, in their order of play.</source>
        <translation>{rules}. Les adversaires ont {scores}, dans leur ordre de jeu.</translation>
    </message>
    <message>
        <source>This roll is free, so it can’t lose any points. Your chance to win is {roll}.</source>
        <translation>Ce lancer est sans risque. Ta probabilité de gagner est de {roll}.</translation>
    </message>
    <message>
        <source>hold at {first} or more</source>
        <translation>garder dès {first}</translation>
    </message>
    <message>
        <source>Hold to win the game. If you roll, your chance to win is {roll}.</source>
        <translation>Garde pour gagner la partie. Si tu lances, tu as {roll} de chances de gagner.</translation>
    </message>
    <message>
        <source>Hold. Your chance to win is {hold} if you hold, and {roll} if you roll.</source>
        <translation>Garde. Tu as {hold} de chances de gagner si tu gardes, et {roll} si tu lances.</translation>
    </message>
    <message>
        <source>Roll. Your chance to win is {roll} if you roll, and {hold} if you hold.</source>
        <translation>Lance. Tu as {roll} de chances de gagner si tu lances, et {hold} si tu gardes.</translation>
    </message>
    <message>
        <source>hold at {first}</source>
        <translation>garder à {first}</translation>
    </message>
    <message>
        <source>roll at {first}</source>
        <translation>lancer à {first}</translation>
    </message>
    <message>
        <source>hold at {first} to {last}</source>
        <translation>garder de {first} à {last}</translation>
    </message>
    <message>
        <source>roll at {first} to {last}</source>
        <translation>lancer de {first} à {last}</translation>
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
        <translation>Lance autant de fois que tu l’oses. Garde pour mettre tes points à l’abri.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant: no animation</source>
        <translation>Instantané&#xa0;: sans animation</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Pace:</source>
        <translation>&amp;Rythme&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>The language will change the next time you start Pig.</source>
        <translation>La langue changera au prochain démarrage de Pig.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>&amp;Classic Pig</source>
        <translation>&amp;Pig classique</translation>
    </message>
    <message>
        <source>Take the Cro&amp;wn</source>
        <translation>Prends &amp;la couronne</translation>
    </message>
    <message>
        <source>A quick race to 50</source>
        <translation>Une course rapide à 50</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banque</translation>
    </message>
    <message>
        <source>All play at once. Avoid a 7!</source>
        <translation>Tous ensemble. Gare au 7&#xa0;!</translation>
    </message>
    <message>
        <source>First to {target} wins</source>
        <translation>Le premier à {target} gagne</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>Cochon glouton</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Deux dés</translation>
    </message>
</context>
<context>
    <name>ProgressPanel</name>
    <message>
        <source>No rank yet</source>
        <translation>Pas encore de rang</translation>
    </message>
    <message>
        <source>To get a rank, finish a game of Classic Pig with a target of at least {target}, without advice or Undo.</source>
        <translation>Pour avoir un rang, termine une partie de Pig classique en {target} points ou plus, sans conseil ni Annuler.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n more game(s)…</source>
        <translation>
            <numerusform>Analyse de %n autre partie…</numerusform>
            <numerusform>Analyse de %n autres parties…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank: {rank}</source>
        <translation>Rang&#xa0;: {rank}</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Your score is {score}, and {name} has {theirs}. Your turn total is {total}.</source>
        <translation>Ton score est de {score}, et {name} a {theirs}. Ta cagnotte est de {total}.</translation>
    </message>
    <message>
        <source>You have finished today’s puzzles. There will be five new ones tomorrow.</source>
        <translation>Tu as fini les énigmes du jour. Il y en aura cinq nouvelles demain.</translation>
    </message>
    <message>
        <source>{name}: {right} of {length} right</source>
        <translation>{name}&#xa0;: {right} sur {length}</translation>
    </message>
    <message>
        <source>Today’s puzzle {number} of {length}: roll or hold?</source>
        <translation>Énigme du jour {number} sur {length}&#xa0;: lancer ou garder&#xa0;?</translation>
    </message>
    <message>
        <source>Puzzle {number} of {length}: roll or hold?</source>
        <translation>Énigme {number} sur {length}&#xa0;: lancer ou garder&#xa0;?</translation>
    </message>
    <message>
        <source>Your score is {score}, and the highest other score is {theirs}. Your turn total is {total}.</source>
        <translation>Ton score est de {score}, et le meilleur des autres est de {theirs}. Ta cagnotte est de {total}.</translation>
    </message>
    <message>
        <source>Not quite. Holding is better.</source>
        <translation>Pas tout à fait. Mieux vaut garder.</translation>
    </message>
    <message>
        <source>Not quite. Rolling is better.</source>
        <translation>Pas tout à fait. Mieux vaut lancer.</translation>
    </message>
    <message>
        <source>All {length} right!</source>
        <translation>Les {length} sont réussies&#xa0;!</translation>
    </message>
    <message>
        <source>{right} of {length} right</source>
        <translation>Réussies&#xa0;: {right} sur {length}</translation>
    </message>
    <message>
        <source>In every wrong answer, you rolled when holding was better.</source>
        <translation>À chaque erreur, tu as lancé alors qu’il valait mieux garder.</translation>
    </message>
    <message>
        <source>The puzzles that you got wrong will come back another day.</source>
        <translation>Les énigmes manquées reviendront un autre jour.</translation>
    </message>
    <message>
        <source>Five new puzzles for today</source>
        <translation>Cinq nouvelles énigmes aujourd’hui</translation>
    </message>
    <message>
        <source>{name} has not finished today’s puzzles</source>
        <translation>{name} n’a pas fini les énigmes du jour</translation>
    </message>
    <message>
        <source>{name} has done today’s puzzles</source>
        <translation>{name} a fait les énigmes du jour</translation>
    </message>
    <message>
        <source>Yes, hold!</source>
        <translation>Oui, garder&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, roll!</source>
        <translation>Oui, lancer&#xa0;!</translation>
    </message>
    <message>
        <source>In every wrong answer, you held when rolling was better.</source>
        <translation>À chaque erreur, tu as gardé alors qu’il valait mieux lancer.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>You got this puzzle wrong on an earlier day.</source>
        <translation>Tu as raté celle-ci un autre jour.</translation>
    </message>
    <message>
        <source>This puzzle is from one of your own games.</source>
        <translation>Elle vient d’une de tes parties.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Played today:</source>
        <translation>Ont joué aujourd’hui&#xa0;:</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Plus d’énigmes</translation>
    </message>
    <message>
        <source>Copy My Result</source>
        <translation>Copier mon résultat</translation>
    </message>
    <message>
        <source>&amp;Who:</source>
        <translation>&amp;Qui&#xa0;:</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copié&#xa0;!</translation>
    </message>
    <message>
        <source>How Did I Do?</source>
        <translation>Mon résultat</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>Recherche d’une énigme…</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>Nobody has joined yet. Check that the phones are on the same Wi-Fi as this computer, and that its firewall allows Pig. You can also try another choice under Network. Guest and school networks often block these connections, so you may need to ask whoever runs yours.</source>
        <translation>Personne n’est encore arrivé. Vérifie que les téléphones sont sur le même Wi-Fi et que le pare-feu de cet ordinateur laisse passer Pig. Essaie une autre entrée sous Réseau. Les réseaux invités et scolaires isolent souvent les appareils&#xa0;: demande alors à la personne qui gère le réseau.</translation>
    </message>
    <message>
        <source>A removed guest cannot rejoin until you let them in again.</source>
        <translation>Un invité retiré ne peut pas revenir tant que tu ne l’y autorises pas.</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>Invite Phones</source>
        <translation>Inviter des téléphones</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>&amp;Lock out new guests</source>
        <translation>Refuser les nou&amp;veaux invités</translation>
    </message>
    <message>
        <source>Stop new guests from joining. Guests who have already joined can still come back.</source>
        <translation>Empêche l’arrivée de nouveaux invités. Ceux qui sont déjà venus peuvent revenir.</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>&amp;Prendre le relais</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Modifie&amp;r…</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi, or type the address into the phone’s browser:</source>
        <translation>Scanne ceci avec un téléphone sur le même Wi-Fi, ou tape l’adresse dans son navigateur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>Ré&amp;seau&#xa0;:</translation>
    </message>
    <message>
        <source>Phones cannot connect at {address}: {reason}</source>
        <translation>Les téléphones ne peuvent pas se connecter à {address}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Connect this computer to the same network as the phones.</source>
        <translation>Les téléphones n’atteignent pas cette adresse. Connecte cet ordinateur au même réseau qu’eux.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n guest(s)?</source>
        <translation>
            <numerusform>Retirer %n invité ?</numerusform>
            <numerusform>Retirer %n invités ?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Take the player out of the game too</source>
        <translation>&amp;Sortir aussi cette personne de la partie</translation>
    </message>
    <message>
        <source>You can play their turns on this computer, or take them out of the game. If they joined as a new player, taking them out also deletes that player.</source>
        <translation>Tu peux jouer ses tours sur cet ordinateur, ou le sortir de la partie. Le sortir supprime aussi le nouveau nom qu’il a saisi.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>&amp;Phone Plays</source>
        <translation>Le téléphone &amp;joue</translation>
    </message>
    <message>
        <source>&amp;Computer Plays</source>
        <translation>L’&amp;ordinateur joue</translation>
    </message>
    <message>
        <source>Let &amp;In Again</source>
        <translation>&amp;Laisser revenir</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>R&amp;etirer…</translation>
    </message>
    <message>
        <source>&amp;Take these guests’ players out of the game too</source>
        <translation>&amp;Sortir aussi ces personnes de la partie</translation>
    </message>
    <message>
        <source>End the In&amp;vitation</source>
        <translation>&amp;Mettre fin à l’invitation</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Terminé</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Retirer {name} ?</translation>
    </message>
    <message>
        <source>The code is {code}</source>
        <translation>Le code est {code}</translation>
    </message>
</context>
<context>
    <name>RankChart</name>
    <message>
        <source>Chart of the player’s rank after each game</source>
        <translation>Graphique du rang après chaque partie</translation>
    </message>
    <message>
        <source>Latest games, oldest first</source>
        <translation>Dernières parties, de l’ancienne à la récente</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Choisie par</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Places still to reveal: {count}</source>
        <translation>Encore à venir : {count}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>Joueur&amp;s</translation>
    </message>
</context>
<context>
    <name>RecordsPanel</name>
    <message>
        <source>{record}: {value}</source>
        <translation>{record}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Type de jeu</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Meilleur tour</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>Points par tour</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Perdues</translation>
    </message>
</context>
<context>
    <name>Register</name>
    <message>
        <source>Pupils. Press Space to mark the selected pupil present or absent.</source>
        <translation>Élèves. La barre d’espace en marque un présent ou absent.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>You played at the {level} level.</source>
        <translation>Tu as joué au niveau « {level} ».</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You rolled again with a turn total of {total}.</source>
        <translation>Tu avais {score} et {name} avait {theirs}. Tu as relancé avec une cagnotte de {total}.</translation>
    </message>
    <message>
        <source>That choice lowered your chance to win from {before} to {after}.</source>
        <translation>Ce choix a fait passer tes chances de gagner de {before} à {after}.</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>Personne n’a encore lancé.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>La partie n’est pas encore finie.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together lowered your chance to win by {points} percentage points.</source>
        <translation>Au total, les lancers de tous les joueurs ont réduit tes chances de gagner de {points} points de pourcentage.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together raised your chance to win by {points} percentage points.</source>
        <translation>Au total, les lancers de tous les joueurs ont augmenté tes chances de gagner de {points} points de pourcentage.</translation>
    </message>
    <message>
        <source>Your mistakes lowered it by {points}.</source>
        <translation>Tes erreurs les ont réduites de {points}.</translation>
    </message>
    <message>
        <source>There were too few difficult choices to show your level.</source>
        <translation>Il y a eu trop peu de choix difficiles pour montrer ton niveau.</translation>
    </message>
    <message>
        <source>You played at the {level} level, and nearly at the {next} level.</source>
        <translation>Tu as joué au niveau « {level} », et presque atteint « {next} ».</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You held with a turn total of {total}.</source>
        <translation>Tu avais {score} et {name} avait {theirs}. Tu as gardé avec une cagnotte de {total}.</translation>
    </message>
    <message>
        <source>Holding would have won the game.</source>
        <translation>Garder aurait gagné la partie.</translation>
    </message>
    <message>
        <source>{name} held with a turn total of {total}.</source>
        <translation>Ici, {name} a gardé, avec une cagnotte de {total}.</translation>
    </message>
    <message>
        <source>{name} rolled again with a turn total of {total}.</source>
        <translation>Ici, {name} a relancé, avec une cagnotte de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n mistake(s).</source>
        <translation>
            <numerusform>Tu as fait %n erreur.</numerusform>
            <numerusform>Tu as fait %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistakes.</source>
        <translation>Tu n’as pas fait d’erreur nette.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Tu n’as fait aucune erreur.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n roll(s) when holding was better.</source>
        <translation>
            <numerusform>Tu as lancé %n fois alors qu’il valait mieux garder.</numerusform>
            <numerusform>Tu as lancé %n fois alors qu’il valait mieux garder.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won.</source>
        <translation>{name} a gagné.</translation>
    </message>
    <message>
        <source>Holding lost the game.</source>
        <translation>Garder a fait perdre la partie.</translation>
    </message>
    <message>
        <source>Be braver, and roll a little longer.</source>
        <translation>Ose lancer un peu plus longtemps.</translation>
    </message>
    <message>
        <source>Roll a little longer when you are behind.</source>
        <translation>Lance un peu plus longtemps quand tu es en retard.</translation>
    </message>
    <message>
        <source>Roll a little longer, even when you are ahead.</source>
        <translation>Lance un peu plus longtemps, même en tête.</translation>
    </message>
    <message>
        <source>Roll a little longer near the end of the game.</source>
        <translation>Lance un peu plus longtemps en fin de partie.</translation>
    </message>
    <message>
        <source>Hold a little sooner, to keep your points.</source>
        <translation>Garde un peu plus tôt pour conserver tes points.</translation>
    </message>
    <message>
        <source>Hold a little sooner, even when you are behind.</source>
        <translation>Garde un peu plus tôt, même quand tu es en retard.</translation>
    </message>
    <message>
        <source>Hold a little sooner when you are ahead.</source>
        <translation>Garde un peu plus tôt quand tu es en tête.</translation>
    </message>
    <message>
        <source>Hold a little sooner near the end of the game.</source>
        <translation>Garde un peu plus tôt en fin de partie.</translation>
    </message>
    <message numerus="yes">
        <source>You held too early in %n turn(s).</source>
        <translation>
            <numerusform>Tu as gardé trop tôt à %n tour.</numerusform>
            <numerusform>Tu as gardé trop tôt à %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, {name}!</source>
        <translation>Tu as gagné, {name} !</translation>
    </message>
    <message>
        <source>Here is how you played, {name}.</source>
        <translation>Voici comment tu as joué, {name}.</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Reveal Ne&amp;xt</source>
        <translation>Place sui&amp;vante</translation>
    </message>
    <message>
        <source>R&amp;eveal All</source>
        <translation>&amp;Tout révéler</translation>
    </message>
    <message>
        <source>Show the c&amp;urve</source>
        <translation>Voir la co&amp;urbe</translation>
    </message>
    <message>
        <source>Rank b&amp;y:</source>
        <translation>Classer &amp;par :</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It’s a tie at {score}, but {name} got there first.</source>
        <translation>Égalité à {score}, mais {name} a atteint ce score en premier.</translation>
    </message>
    <message>
        <source>Good game! The next one could be yours.</source>
        <translation>Belle partie&#xa0;! La prochaine sera peut-être la tienne.</translation>
    </message>
    <message>
        <source>New record for {name}: {points} points in one turn! The old record was {before}.</source>
        <translation>Nouveau record pour {name} : {points} points en un tour ! L’ancien record était de {before}.</translation>
    </message>
    <message>
        <source>{name} goes first in a rematch.</source>
        <translation>À la revanche, {name} commence.</translation>
    </message>
    <message>
        <source>No stars this time, because you saw advice or used Undo.</source>
        <translation>Pas d’étoile cette fois, car tu as vu un conseil ou utilisé Annuler.</translation>
    </message>
    <message>
        <source>So close! One more game?</source>
        <translation>De si peu&#xa0;! Encore une partie&#xa0;?</translation>
    </message>
    <message>
        <source>This was a practice game, so it doesn’t count.</source>
        <translation>C’était une partie d’entraînement, donc elle ne compte pas.</translation>
    </message>
    <message>
        <source>This win doesn’t count, because the computer took over for the winner during the game.</source>
        <translation>Cette victoire ne compte pas, car l’ordinateur a remplacé le vainqueur pendant la partie.</translation>
    </message>
    <message>
        <source>It takes {wins} wins to win the match. {name} goes first in the next game.</source>
        <translation>Il faut {wins} victoires pour gagner le match. {name} commence la prochaine partie.</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message numerus="yes">
        <source>New record for {name}: %n win(s) in a row!</source>
        <translation>
            <numerusform>Nouveau record pour {name}&#xa0;: %n victoire de suite&#xa0;!</numerusform>
            <numerusform>Nouveau record pour {name}&#xa0;: %n victoires de suite&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} gagne le match&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ResultsPart</name>
    <message>
        <source>These games were played with different dice rules.</source>
        <translation>Ces parties ont été jouées avec des règles de dés différentes.</translation>
    </message>
    <message>
        <source>These games had different numbers of rounds: {first} and {second}.</source>
        <translation>Ces parties n’ont pas eu le même nombre de manches : {first} et {second}.</translation>
    </message>
    <message>
        <source>median {median}</source>
        <translation>médiane {median}</translation>
    </message>
    <message>
        <source>quartiles {lower_quartile} and {upper_quartile}, interquartile range {between}</source>
        <translation>quartiles {lower_quartile} et {upper_quartile}, écart interquartile {between}</translation>
    </message>
    <message>
        <source>range {spread}, from {lowest} to {highest}</source>
        <translation>étendue {spread}, de {lowest} à {highest}</translation>
    </message>
    <message numerus="yes">
        <source>%n score(s)</source>
        <translation>
            <numerusform>%n score</numerusform>
            <numerusform>%n scores</numerusform>
        </translation>
    </message>
    <message>
        <source>To see an older game, open it from History.</source>
        <translation>Pour voir une ancienne partie, ouvre-la dans l’Historique.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>Quartiles</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>Copy the Scores</source>
        <translation>Copier les scores</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n score(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>%n score copié, prêt à coller dans un tableur.</numerusform>
            <numerusform>%n scores copiés, prêts à coller dans un tableur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>Diagramme à points</translation>
    </message>
    <message>
        <source>Stem and leaf</source>
        <translation>Tige et feuilles</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>Boîte à moustaches</translation>
    </message>
    <message>
        <source>Choose a class at the top of this page to see its scores.</source>
        <translation>Choisis une classe en haut de cette page pour voir ses scores.</translation>
    </message>
    <message>
        <source>The scores appear here when the class has finished a game.</source>
        <translation>Les scores s’affichent ici quand la classe a terminé une partie.</translation>
    </message>
    <message>
        <source>Compare with:</source>
        <translation>Comparer avec&#xa0;:</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partie précédente</translation>
    </message>
    <message>
        <source>mean {mean}</source>
        <translation>moyenne {mean}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message>
        <source>Player to review</source>
        <translation>Joueur du bilan</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>Erreur &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replay this move in a practice game</source>
        <translation>Rejouer ce coup dans une partie d’entraînement</translation>
    </message>
    <message>
        <source>Save this review as a PDF or a picture</source>
        <translation>Enregistrer ce bilan en PDF ou en image</translation>
    </message>
    <message>
        <source>&amp;In Short</source>
        <translation>En &amp;bref</translation>
    </message>
    <message>
        <source>Th&amp;e Game</source>
        <translation>&amp;La partie</translation>
    </message>
    <message>
        <source>Exact &amp;Figures</source>
        <translation>C&amp;hiffres exacts</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Save Review</source>
        <translation>Enregistrer le bilan</translation>
    </message>
</context>
<context>
    <name>ReviewPages</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Hasard et choix</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck</source>
        <translation>Chance aux dés</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>One thing to work on</source>
        <translation>Un point à travailler</translation>
    </message>
    <message>
        <source>The key moment</source>
        <translation>Le moment clé</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Chance</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>“Luck” shows how much a player’s own rolls changed their chance to win. “Mistakes” shows how much their choices lowered that chance. Both are in percentage points.</source>
        <translation>« Chance » indique l’effet des lancers d’un joueur sur sa probabilité de gagner. « Erreurs » indique ce que ses choix lui ont coûté. Les deux sont en points de pourcentage.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>This roll was a turning point: {name}’s chance to win went from {before} to {after}.</source>
        <translation>Ce lancer a été un tournant : les chances de gagner de {name} sont passées de {before} à {after}.</translation>
    </message>
    <message>
        <source>Start of the game.</source>
        <translation>Début de la partie.</translation>
    </message>
    <message>
        <source>This roll was a turning point.</source>
        <translation>Ce lancer a été un tournant.</translation>
    </message>
    <message>
        <source>{mark}  Move {number}, by {name}. At that point, {scores}.</source>
        <translation>{mark}  Coup {number}, de {name}, quand {scores}.</translation>
    </message>
    <message>
        <source>{name} had {score}</source>
        <translation>{name} avait {score}</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>Reviewing the game ({percent}%)…</source>
        <translation>Analyse de la partie ({percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Win chances: {chances}.</source>
        <translation>Chances de gagner&#xa0;: {chances}.</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Players Without Phones Hold</source>
        <translation>Les joueurs sans téléphone gardent</translation>
    </message>
    <message>
        <source>{sum}, then a bad roll ({faces})</source>
        <translation>{sum}, puis un mauvais lancer ({faces})</translation>
    </message>
    <message>
        <source>a bad first roll ({faces})</source>
        <translation>un mauvais premier lancer ({faces})</translation>
    </message>
    <message>
        <source>Round {number}: {throws}</source>
        <translation>Manche {number}&#xa0;: {throws}</translation>
    </message>
    <message>
        <source>Round {number}: {throws} (the last player sat down when the total was {total})</source>
        <translation>Manche {number} : {throws} (tout le monde était assis à un total de {total})</translation>
    </message>
    <message>
        <source>Each roll counts for everybody. Hold before a bad roll comes!</source>
        <translation>Chaque lancer compte pour tous. Garde avant qu’un mauvais lancer n’arrive !</translation>
    </message>
    <message>
        <source>Held: {names}.</source>
        <translation>Ont gardé&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Everybody has held. The round total reached {total}.</source>
        <translation>Tout le monde a gardé. La manche a atteint {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Players who are still in lose {total}.</source>
        <translation>Un {bust}&#xa0;! Ceux qui restaient perdent {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Players who are still in lose their whole score.</source>
        <translation>Double {bust}&#xa0;! Ceux qui restaient perdent tout leur score.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n joueur partage la victoire&#xa0;!</numerusform>
            <numerusform>%n joueurs partagent la victoire&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>A double! The round total doubles.</source>
        <translation>Un double ! La cagnotte est multipliée par deux.</translation>
    </message>
    <message>
        <source>Saved by a free roll! This bad roll scores {points}.</source>
        <translation>Ouf, un lancer sans risque ! Il vaut quand même {points}.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Manche {number} sur {rounds}</translation>
    </message>
    <message>
        <source>Add up your scores!</source>
        <translation>Additionnez vos scores&#xa0;!</translation>
    </message>
    <message>
        <source>The dice win: nobody scored!</source>
        <translation>Les dés gagnent&#xa0;: personne n’a marqué&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody Holds</source>
        <translation>Tout le monde garde</translation>
    </message>
    <message>
        <source>This double scores {points}!</source>
        <translation>Ce double vaut {points} !</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Cagnotte de la manche</translation>
    </message>
    <message>
        <source>{names} and {last} share the win!</source>
        <translation>{names} et {last} se partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>{name}’s score for round {number} has been corrected.</source>
        <translation>Manche {number} corrigée pour {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Totals handed in: %n</source>
        <translation>
            <numerusform>Totaux rendus&#xa0;: %n</numerusform>
            <numerusform>Totaux rendus&#xa0;: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>Encore en jeu&#xa0;: {count}</translation>
    </message>
    <message>
        <source>A {bust} on the first roll! Nobody scores in this round.</source>
        <translation>Un {bust} d’entrée&#xa0;! Personne ne marque dans cette manche.</translation>
    </message>
    <message>
        <source>The top score is {score}!</source>
        <translation>Le meilleur score est {score}&#xa0;!</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>Cagnotte de la manche&#xa0;: {total}.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>Lancer&#xa0;: {faces}.</translation>
    </message>
    <message>
        <source>{name} joins.</source>
        <translation>{name} nous rejoint.</translation>
    </message>
    <message>
        <source>{name} is back in the round.</source>
        <translation>{name} revient dans la manche.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Feuille de calcul</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Enregistrer le résultat</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the scores</source>
        <translation>Graphique des scores</translation>
    </message>
    <message>
        <source>The circled scores give the median.</source>
        <translation>Les cercles marquent la médiane.</translation>
    </message>
    <message>
        <source>{example} means {score}.</source>
        <translation>{example} veut dire {score}.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
</context>
<context>
    <name>ScoreboardRows</name>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>{name}, still in, score {score}.</source>
        <translation>{name}, encore en jeu, score {score}.</translation>
    </message>
    <message>
        <source>{name}, has held, score {score}.</source>
        <translation>{name}, a gardé, score {score}.</translation>
    </message>
    <message>
        <source>Holding now would bring their score to {total}.</source>
        <translation>Garder maintenant donne {total}.</translation>
    </message>
    <message>
        <source>That would put them in the lead.</source>
        <translation>Cela ferait passer en tête.</translation>
    </message>
    <message>
        <source>Press {key} to hold.</source>
        <translation>Appuie sur {key} pour garder.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>{wins} of {needed} wins</source>
        <translation>Victoires&#xa0;: {wins} sur {needed}</translation>
    </message>
    <message>
        <source>{name}: {rolls}, {result}</source>
        <translation>{name}&#xa0;: {rolls}, {result}</translation>
    </message>
    <message>
        <source>Score {score}, turn total {total}, score to beat {lead}</source>
        <translation>Score {score}, cagnotte {total}, score à battre {lead}</translation>
    </message>
    <message>
        <source>Score {score} of {target}, turn total {total}</source>
        <translation>Score {score} sur {target}, cagnotte {total}</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Click a robot to play against it.</source>
        <translation>Clique sur un robot pour jouer contre lui.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Edit player {number}</source>
        <translation>Modifier le joueur {number}</translation>
    </message>
    <message>
        <source>Change this player’s picture or hints, or mark them as a young player</source>
        <translation>Changer l’image ou les conseils de ce joueur, ou indiquer que c’est un jeune enfant</translation>
    </message>
    <message>
        <source>Move player {number} up</source>
        <translation>Monter la place {number}</translation>
    </message>
    <message>
        <source>Remove player {number} from this game</source>
        <translation>Retirer le joueur {number} de cette partie</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Move up in the playing order</source>
        <translation>Monter dans l’ordre de jeu</translation>
    </message>
    <message>
        <source>Remove from this game</source>
        <translation>Retirer de cette partie</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Sur un téléphone</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom à la place {number}</translation>
    </message>
    <message>
        <source>Player {number}: person or computer</source>
        <translation>Joueur {number} : personne ou ordinateur</translation>
    </message>
    <message>
        <source>Head start of player {number}</source>
        <translation>Avance à la place {number}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>Pl&amp;us d’options</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Joueur&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>So far, nobody needs a head start.</source>
        <translation>Pour l’instant, personne n’a besoin d’avance.</translation>
    </message>
    <message>
        <source>These head starts are a guess until you have played five games together.</source>
        <translation>Ces avances sont une supposition, tant que vous n’avez pas joué cinq parties ensemble.</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Objectif&#xa0;:</translation>
    </message>
    <message>
        <source>R&amp;ounds:</source>
        <translation>Ma&amp;nches&#xa0;:</translation>
    </message>
    <message>
        <source>finish the round</source>
        <translation>finir la manche</translation>
    </message>
    <message>
        <source>last turn</source>
        <translation>dernier tour</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>vrais dés</translation>
    </message>
    <message>
        <source>head starts</source>
        <translation>avances</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>&amp;Run</source>
        <translation>Dé&amp;marrer</translation>
    </message>
    <message>
        <source>Reveal the e&amp;xact answer</source>
        <translation>Montrer &amp;la réponse exacte</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>E&amp;nregistrer sous…</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Ce qu’il faut simuler</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Garder à</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>Nombre de lancers</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>The strategy’s number</source>
        <translation>Le nombre de la stratégie</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Objectif&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>Dé&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>A game would take over {most} turns on average, too long to simulate.</source>
        <translation>Une partie durerait plus de {most} tours en moyenne, c’est trop long à simuler.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>Guess the answer, and then press Run.</source>
        <translation>Devine la réponse, puis lance la simulation.</translation>
    </message>
    <message>
        <source>Simulated result:</source>
        <translation>Résultat simulé :</translation>
    </message>
    <message>
        <source>Exact answer:</source>
        <translation>Réponse exacte :</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>Essais simulés</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{count} (stopped)</source>
        <translation>{count} (arrêtée)</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>What does one turn score?</source>
        <translation>Que rapporte un tour&#xa0;?</translation>
    </message>
    <message>
        <source>T&amp;urns:</source>
        <translation>&amp;Tours&#xa0;:</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>Points marqués</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Aucun point</translation>
    </message>
    <message>
        <source>The mean is {mean} points, and {share}% of turns score nothing.</source>
        <translation>La moyenne est de {mean} points, et {share}&#xa0;% des tours ne marquent rien.</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Parties entières</translation>
    </message>
    <message>
        <source>How long is a game, and does going first help?</source>
        <translation>Combien dure une partie, et commencer aide-t-il ?</translation>
    </message>
    <message>
        <source>Gam&amp;es:</source>
        <translation>Parti&amp;es :</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Turns to reach the target</source>
        <translation>Tours pour atteindre l’objectif</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>Le premier gagne</translation>
    </message>
    <message>
        <source>A player needs {mean} turns on average, and whoever goes first wins {share}% of games.</source>
        <translation>Il faut {mean} tours en moyenne, et qui commence gagne {share} % des parties.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Éni&amp;gmes</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>%n partie jouée</numerusform>
            <numerusform>%n parties jouées</numerusform>
        </translation>
    </message>
    <message>
        <source>Has played only challenges</source>
        <translation>Seulement des défis</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aucune partie</translation>
    </message>
    <message numerus="yes">
        <source>{wins} in %n game(s)</source>
        <translation>
            <numerusform>{wins} en %n partie</numerusform>
            <numerusform>{wins} en %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>{name} ({picture}): {result}.</source>
        <translation>{name} ({picture}) : {result}.</translation>
    </message>
    <message>
        <source>Place {place}.</source>
        <translation>Place {place}.</translation>
    </message>
    <message>
        <source>Play a game, and your picture will appear here.</source>
        <translation>Joue une partie, et ton image apparaîtra ici.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Pig is already open, but is not responding.</source>
        <translation>Pig est déjà ouvert et ne répond pas.</translation>
    </message>
    <message>
        <source>Wait a moment, or close the other Pig window. Then try again.</source>
        <translation>Attends un instant, ou ferme l’autre fenêtre de Pig. Puis réessaie.</translation>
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
        <translation>L’ordinateur joue pour {names}.</translation>
    </message>
    <message>
        <source>Practice game: not counted in the statistics.</source>
        <translation>Partie d’entraînement : ne compte pas dans les statistiques.</translation>
    </message>
    <message>
        <source>Paused. Press P to resume.</source>
        <translation>En pause&#xa0;: appuie sur P pour continuer.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Pas encore enregistré.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History.</source>
        <translation>Ta partie inachevée reste dans l’Historique.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>Impossible d’utiliser {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of Pig, and has not been changed. Update Pig to use it.</source>
        <translation>{path} vient d’un Pig plus récent et reste tel quel. Mets Pig à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>Another copy of Pig is using your game history.</source>
        <translation>Une autre copie de Pig utilise l’historique.</translation>
    </message>
    <message>
        <source>Pig keeps your game history in that file. Choose another name or folder.</source>
        <translation>Pig conserve ton historique de parties dans ce fichier. Choisis un autre nom ou un autre dossier.</translation>
    </message>
    <message>
        <source>“{key}” must be one of {allowed}, not {value}.</source>
        <translation>«&#xa0;{key}&#xa0;» doit être l’un de {allowed}, et non {value}.</translation>
    </message>
    <message>
        <source>“{key}” must be from {low} to {high}, not {value}.</source>
        <translation>«&#xa0;{key}&#xa0;» doit aller de {low} à {high}, et non {value}.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Il n’y a plus de place sur le disque</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Le fichier ou le dossier n’existe pas</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Le disque est en lecture seule</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la base de données est verrouillée</translation>
    </message>
    <message>
        <source>Your game history was damaged, so Pig has started a new one. The damaged file is kept at {path}</source>
        <translation>L’historique était abîmé&#xa0;: un nouveau commence. L’ancien est {path}</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a game is 1 MB.</source>
        <translation>Le fichier est trop gros&#xa0;: la limite pour une partie est de 1 Mo.</translation>
    </message>
    <message>
        <source>A class game can have at most {most} moves.</source>
        <translation>Un jeu de classe compte au plus {most} coups.</translation>
    </message>
    <message>
        <source>“roll_on_to” must be from 0 to {high}, not {value}.</source>
        <translation>«&#xa0;roll_on_to&#xa0;» doit aller de 0 à {high}, et non {value}.</translation>
    </message>
    <message>
        <source>A class game must have {low} to {high} rounds, not {value}.</source>
        <translation>Un jeu de classe compte de {low} à {high} manches, pas {value}.</translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Pig (file version {version}). Update Pig to open it.</source>
        <translation>Le fichier est en version {version}, d’un Pig plus récent. Mets Pig à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The target must be from {low} to {high}, not {value}.</source>
        <translation>L’objectif doit aller de {low} à {high}, et non valoir {value}.</translation>
    </message>
    <message>
        <source>A game must have {low} to {high} players, not {value}.</source>
        <translation>Une partie a de {low} à {high} joueurs, et non {value}.</translation>
    </message>
    <message>
        <source>The head start of {name} must be from 0 to {high}, not {value}.</source>
        <translation>L’avance de {name} doit aller de 0 à {high}, et non valoir {value}.</translation>
    </message>
    <message>
        <source>This is not a Pig game: its “format” field is not “pig-game”.</source>
        <translation>Ce n’est pas une partie de Pig : son champ « format » n’est pas « pig-game ».</translation>
    </message>
    <message>
        <source>The file gives its version as {version}, but there is no such version.</source>
        <translation>Le fichier indique la version {version}, mais cette version n’existe pas.</translation>
    </message>
    <message>
        <source>The name of player {number} must have 1 to {most} characters.</source>
        <translation>Le nom de la place {number} doit avoir de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>Turn {turn} must be text in quotes, not {value}.</source>
        <translation>Le tour {turn} doit être un texte entre guillemets, et non {value}.</translation>
    </message>
    <message>
        <source>“{preset}” has a target of {own}, but the file sets the target to {value}. Remove one of these two settings.</source>
        <translation>« {preset} » a un objectif de {own}, mais le fichier fixe l’objectif à {value}. Supprime l’un de ces deux réglages.</translation>
    </message>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>Cette partie n’est plus dans l’historique.</translation>
    </message>
    <message>
        <source>A game in the history is damaged: {reason}</source>
        <translation>Une partie de l’historique est abîmée&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>{what} must be text in quotes, not {value}.</source>
        <translation>{what} doit être un texte entre guillemets, et non {value}.</translation>
    </message>
    <message>
        <source>{what} must be a whole number, not {value}.</source>
        <translation>{what} doit être un nombre entier, et non {value}.</translation>
    </message>
    <message>
        <source>{what} must be true or false, not {value}.</source>
        <translation>{what} doit être true ou false, et non {value}.</translation>
    </message>
    <message>
        <source>{what} must be a list in square brackets, not {value}.</source>
        <translation>{what} doit être une liste entre crochets, et non {value}.</translation>
    </message>
    <message>
        <source>{what} must be an object in curly brackets, not {value}.</source>
        <translation>{what} doit être un objet entre accolades, et non {value}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice: as {one}, and as {other}. Keep one of them.</source>
        <translation>«&#xa0;{key}&#xa0;» est donné deux fois&#xa0;: {one} et {other}. N’en laisse qu’un.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a Pig game: it is not JSON text.</source>
        <translation>Ce n’est pas une partie de Pig&#xa0;: ce n’est pas du texte JSON.</translation>
    </message>
    <message>
        <source>The file’s brackets are nested too deeply.</source>
        <translation>Les crochets du fichier sont trop imbriqués.</translation>
    </message>
    <message>
        <source>The file has a number that is far too large.</source>
        <translation>Le fichier contient un nombre bien trop grand.</translation>
    </message>
    <message>
        <source>“{key}” is given twice, with different values.</source>
        <translation>«&#xa0;{key}&#xa0;» est donné deux fois, avec des valeurs différentes.</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>Il manque «&#xa0;{key}&#xa0;».</translation>
    </message>
    <message>
        <source>The file is incomplete: it ends unexpectedly at line {line}.</source>
        <translation>Le fichier est tronqué&#xa0;: son JSON s’arrête à la ligne {line}.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>Le fichier n’est pas du JSON valide à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, is hidden in the spreadsheet.</source>
        <translation>La ligne {row}, {text}, est masquée dans le classeur.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet: {rows}.</source>
        <translation>Ces lignes sont masquées dans le classeur : {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, does not look like the other rows, and may not be a pupil.</source>
        <translation>La ligne {row}, {text}, ne ressemble pas aux autres et n’est peut-être pas un élève.</translation>
    </message>
    <message>
        <source>These rows do not look like the others, and may not be pupils: {rows}.</source>
        <translation>Ces lignes ne ressemblent pas aux autres et ne sont peut-être pas des élèves : {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, might include a note as well as the name.</source>
        <translation>La ligne {row}, {text}, contient peut-être une note en plus du nom.</translation>
    </message>
    <message>
        <source>These rows might include a note as well as the name: {rows}.</source>
        <translation>Ces lignes contiennent peut-être une note en plus du nom : {rows}.</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds “Hold at” or “Rolls”.</source>
        <translation>Pig ne sait pas quelle colonne contient « Garder à » ou « Lancers ».</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds the names.</source>
        <translation>Pig ne sait pas quelle colonne contient les noms.</translation>
    </message>
    <message>
        <source>More than one column could be “{heading}”: {columns}.</source>
        <translation>Plusieurs colonnes pourraient être « {heading} » : {columns}.</translation>
    </message>
    <message>
        <source>Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.</source>
        <translation>Pig ne sait pas lire ce type de tableur. Enregistre-le en .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>This file cannot be read with the text encoding “{encoding}”.</source>
        <translation>Ce fichier n’est pas dans l’encodage « {encoding} ».</translation>
    </message>
    <message>
        <source>A league can have at most {most} entries, so row {row} does not fit.</source>
        <translation>La ligne {row} est de trop&#xa0;: un championnat a au plus {most} participants.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Garder à</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Lancers</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Rattraper</translation>
    </message>
    <message>
        <source>Race from</source>
        <translation>Sprint dès</translation>
    </message>
    <message>
        <source>Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}.</source>
        <translation>Ligne {row}&#xa0;: «&#xa0;{column}&#xa0;» doit être un nombre entier de {low} à {high}, et non {value}.</translation>
    </message>
    <message>
        <source>Row {row} needs a name, of 1 to {most} characters.</source>
        <translation>La ligne {row} a besoin d’un nom de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>Row {row}, {name}, needs a number under “Hold at” or “Rolls”.</source>
        <translation>La ligne {row}, {name}, a besoin d’un nombre sous «&#xa0;Garder à&#xa0;» (Hold at) ou «&#xa0;Lancers&#xa0;» (Rolls).</translation>
    </message>
    <message>
        <source>Row {row}, {name}, has numbers under both “Hold at” and “Rolls”. Remove one of them.</source>
        <translation>La ligne {row}, {name}, a des nombres sous « Garder à » (Hold at) et sous « Lancers » (Rolls). Supprime l’un des deux.</translation>
    </message>
    <message>
        <source>Row {row}, {name}: “Catch up” and “Race from” can only be used together with “Hold at”.</source>
        <translation>Ligne {row}, {name}&#xa0;: «&#xa0;Rattraper&#xa0;» (Catch up) et «&#xa0;Sprint dès&#xa0;» (Race from) vont avec «&#xa0;Garder à&#xa0;» (Hold at).</translation>
    </message>
    <message>
        <source>Row {row} cannot be read. A quotation mark is missing or out of place.</source>
        <translation>La ligne {row} est illisible. Un guillemet manque ou est mal placé.</translation>
    </message>
    <message>
        <source>Row {row} has a number in a column that has no heading.</source>
        <translation>La ligne {row} a un nombre dans une colonne sans en-tête.</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>La liste ne contient aucun nom.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is 1 MB.</source>
        <translation>La liste est trop grande&#xa0;: la limite est de 1 Mo.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is {rows} rows and {columns} columns.</source>
        <translation>Une liste a au plus {rows} lignes et {columns} colonnes.</translation>
    </message>
    <message>
        <source>Pig cannot read this spreadsheet, because a cell with a long number is formatted as a date or a time. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Pig ne peut pas lire ce classeur, car une cellule contenant un long nombre a un format de date ou d’heure. Copie la liste du classeur et colle-la dans Pig.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a list or a spreadsheet.</source>
        <translation>Ce fichier est endommagé, ou n’est ni une liste ni un classeur.</translation>
    </message>
    <message>
        <source>This spreadsheet is too large or is damaged. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Ce classeur est trop grand ou endommagé. Copie la liste du classeur et colle-la dans Pig.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Le fichier est illisible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after the game was won.</source>
        <translation>Le tour {turn} a un coup après la victoire.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after “{last}”, which already ended the turn.</source>
        <translation>Le tour {turn} contient un coup après « {last} », qui a déjà terminé le tour.</translation>
    </message>
    <message>
        <source>Turn {turn} contains the roll {word}, but rolls in the variant “{variant}” look like “{example}”. Check that the file names the right variant.</source>
        <translation>Le tour {turn} contient le lancer {word}, mais les lancers de la variante « {variant} » s’écrivent comme « {example} ». Vérifie que le fichier indique la bonne variante.</translation>
    </message>
    <message>
        <source>Turn {turn} contains {word}, which is not a move. A move is “hold”, or a roll such as “{example}” with faces from 1 to 6.</source>
        <translation>Le tour {turn} contient {word}, qui n’est pas un coup. Un coup est « hold », ou un lancer comme « {example} » avec des faces de 1 à 6.</translation>
    </message>
    <message>
        <source>Turn {turn} starts with “hold”, but a turn starts with a roll.</source>
        <translation>Le tour {turn} commence par «&#xa0;hold&#xa0;», mais un tour commence par un lancer.</translation>
    </message>
    <message>
        <source>Turn {turn} is unfinished, but another turn follows it.</source>
        <translation>Le tour {turn} est inachevé, mais un autre le suit.</translation>
    </message>
    <message>
        <source>Round {round} is unfinished, but another round follows it.</source>
        <translation>La manche {round} n’est pas finie, mais une autre la suit.</translation>
    </message>
    <message>
        <source>Round {round} contains {word} after the round or the game ended.</source>
        <translation>La manche {round} contient {word} après la fin de la manche ou de la partie.</translation>
    </message>
    <message>
        <source>Round {round} contains {word}, which is not a valid move at that point. A round looks like “{example}”.</source>
        <translation>La manche {round} contient {word}, qui n’est pas un coup valide à ce moment-là. Une manche ressemble à « {example} ».</translation>
    </message>
    <message>
        <source>{one} and {other} have played in the same game, so they cannot be merged.</source>
        <translation>{one} et {other} ont joué dans la même partie&#xa0;: impossible de les fusionner.</translation>
    </message>
    <message>
        <source>Some moves have not been saved yet. Try again in a moment.</source>
        <translation>Des coups ne sont pas encore enregistrés. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
</context>
<context>
    <name>StrategiesPart</name>
    <message>
        <source>League &amp;target:</source>
        <translation>Objec&amp;tif de la ligue :</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>Compa&amp;rer</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>E&amp;dit the Numbers</source>
        <translation>&amp;Modifier les nombres</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Stratégies</translation>
    </message>
</context>
<context>
    <name>StrategiesText</name>
    <message>
        <source>“Comes top” counts shared first places, so it can add up to more than 100%.</source>
        <translation>« Arrive en tête » compte les premiers ex æquo, donc le total peut dépasser 100 %.</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Points moyens</translation>
    </message>
    <message>
        <source>Comes top</source>
        <translation>Arrive en tête</translation>
    </message>
    <message>
        <source>League wins</source>
        <translation>Gagne en ligue</translation>
    </message>
    <message>
        <source>“Mean points” is what you score in one round, on average.</source>
        <translation>« Points moyens » est ce que tu marques en une manche, en moyenne.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n time(s)</source>
        <translation>
            <numerusform>Lancer %n fois</numerusform>
            <numerusform>Lancer %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>This average ignores the risk that a bad double wipes out your whole score.</source>
        <translation>Cette moyenne ignore le risque qu’un mauvais double efface tout ton score.</translation>
    </message>
    <message>
        <source>“Catch up” and “Race from” affect only “League wins”.</source>
        <translation>« Rattraper » et « Sprint dès » ne changent que « Gagne en ligue ».</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>“League wins” is your chance of winning a game to {target} against somebody else from this list, if you toss a coin to decide who starts.</source>
        <translation>« Gagne en ligue » est ta chance de gagner une partie en {target} points contre quelqu’un d’autre de cette liste, si on tire à pile ou face qui commence.</translation>
    </message>
    <message>
        <source>“Comes top” is how often you had the highest score when Pig simulated {games} class games with these strategies.</source>
        <translation>« Arrive en tête » indique combien de fois tu as eu le meilleur score quand Pig a simulé {games} parties de classe avec ces stratégies.</translation>
    </message>
    <message>
        <source>Hold at {total}</source>
        <translation>Garder à {total}</translation>
    </message>
    <message>
        <source>catch up {number}</source>
        <translation>rattraper {number}</translation>
    </message>
    <message>
        <source>race from {score}</source>
        <translation>sprint dès {score}</translation>
    </message>
    <message>
        <source>(simulated)</source>
        <translation>(simulé)</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>(exact)</translation>
    </message>
</context>
<context>
    <name>StrategyMap</name>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message>
        <source>Strategy Map</source>
        <translation>Carte de stratégie</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Pig strategy map</source>
        <comment>a file&apos;s name</comment>
        <translation>Carte de stratégie de Pig</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Enregistrer la carte</translation>
    </message>
</context>
<context>
    <name>ThrowGrid</name>
    <message>
        <source>all lost</source>
        <translation>tout perdu</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>What each roll does</source>
        <translation>Ce que fait chaque lancer</translation>
    </message>
    <message>
        <source>{face} is a bad roll</source>
        <translation>{face} est un mauvais lancer</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>{right} right of {answered}</source>
        <translation>Réussies&#xa0;: {right} sur {answered}</translation>
    </message>
</context>
<context>
    <name>TilesBoard</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>Joueurs. Appuie sur Espace pour garder pour le joueur sélectionné.</translation>
    </message>
</context>
<context>
    <name>TrialCharts</name>
    <message>
        <source>{score}: {share}</source>
        <translation>{score}&#xa0;: {share}</translation>
    </message>
    <message>
        <source>Histogram of the latest run</source>
        <translation>Histogramme du dernier essai</translation>
    </message>
    <message>
        <source>Chart of how the mean changes during each run</source>
        <translation>Graphique de la moyenne de chaque essai quand il s’allonge</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Moyenne jusque-là</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Every turn’s dice will show here.</source>
        <translation>Les dés de chaque tour s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>TurnRule</name>
    <message>
        <source>The usual advice is to hold at {usual}, but getting closer to the target is worth the risk.</source>
        <translation>D’habitude, tu garderais à {usual}, mais te rapprocher de l’objectif vaut le risque.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but here more points aren’t worth the risk.</source>
        <translation>D’habitude, tu garderais à {usual}, mais ici, plus de points ne valent pas le risque.</translation>
    </message>
    <message>
        <source>Hold to win the game!</source>
        <translation>Garde pour gagner la partie !</translation>
    </message>
    <message>
        <source>Roll! This roll is free, so you can’t lose any points.</source>
        <translation>Lance ! Ce lancer est sans risque : tu ne peux pas perdre de points.</translation>
    </message>
    <message>
        <source>Hold now. Your turn total is {total}, and it’s best to hold at {enough} or more.</source>
        <translation>Garde maintenant. Ta cagnotte est de {total}, et le mieux est de garder à partir de {enough}.</translation>
    </message>
    <message>
        <source>This is your last turn, and you must beat {name}’s score of {theirs}.</source>
        <translation>C’est ton dernier tour, et tu dois dépasser les {theirs} de {name}.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but {name} needs only {need} more to reach the target.</source>
        <translation>D’habitude, tu garderais à {usual}, mais il ne manque que {need} à {name} pour atteindre l’objectif.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are behind, so more risk pays off.</source>
        <translation>D’habitude, tu garderais à {usual}, mais avec du retard, il vaut mieux risquer plus.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so more risk pays off.</source>
        <translation>D’habitude, tu garderais à {usual}, mais la fin approche, alors risque plus.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but against several players, more risk pays off.</source>
        <translation>D’habitude, tu garderais à {usual}, mais contre plusieurs joueurs, il vaut mieux risquer plus.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you could win in this turn.</source>
        <translation>D’habitude, tu garderais à {usual}, mais la victoire est à ta portée.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but in a short game, more risk pays off.</source>
        <translation>D’habitude, tu garderais à {usual}, mais dans une partie courte, il vaut mieux risquer plus.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little behind, so more risk pays off.</source>
        <translation>D’habitude, tu garderais à {usual}, mais avec un peu de retard, il vaut mieux risquer plus.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but one bad roll could wipe out your score of {score}.</source>
        <translation>D’habitude, tu garderais à {usual}, mais un mauvais double effacerait ton score de {score}.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are ahead, so play safe.</source>
        <translation>D’habitude, tu garderais à {usual}, mais tu as de l’avance, alors joue la prudence.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so play safe.</source>
        <translation>D’habitude, tu garderais à {usual}, mais la fin approche, alors joue la sécurité.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little ahead, so play safe.</source>
        <translation>D’habitude, tu garderais à {usual}, mais tu as un peu d’avance, alors joue la prudence.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}. If a roll takes it above {last}, it may be better to roll again.</source>
        <translation>Lance jusqu’à ce que ta cagnotte atteigne {enough}. Si elle dépasse {last}, relancer peut valoir le coup.</translation>
    </message>
    <message>
        <source>Go past the target, because the others still get a turn after yours.</source>
        <translation>Dépasse l’objectif, car les autres jouent encore après toi.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}, then hold to win.</source>
        <translation>Lance jusqu’à ce que ta cagnotte atteigne {enough}, puis garde pour gagner.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}.</source>
        <translation>Lance jusqu’à ce que ta cagnotte atteigne {enough}.</translation>
    </message>
    <message>
        <source>Holding at that total reaches the target, and then the others must beat your score.</source>
        <translation>Tu atteins alors l’objectif, et les autres doivent te dépasser.</translation>
    </message>
    <message>
        <source>The usual advice is much the same: hold at {usual}.</source>
        <translation>D’habitude, tu garderais à {usual}, ce qui est presque pareil.</translation>
    </message>
    <message>
        <source>Holding at {usual} is the usual advice.</source>
        <translation>Garder à {usual} est le plan habituel.</translation>
    </message>
</context>
<context>
    <name>TurnTotal</name>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>Lancers&#xa0;: {rolls}</translation>
    </message>
    <message>
        <source>Whole score lost</source>
        <translation>Tout est perdu</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Aucun point</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>“finish_round” and “last_turn” cannot both be true. Choose one ending.</source>
        <translation>« finish_round » et « last_turn » ne peuvent pas valoir true tous les deux. Choisis une seule fin.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that nobody would reach the target.</source>
        <translation>Ces dés prennent le score si souvent que personne n’atteindrait cet objectif.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that reaching even 10 points would take over 10,000 turns. Choose fewer bad faces, or change what a bad double does.</source>
        <translation>Ces dés prennent le score si souvent qu’il faudrait plus de 10&#xa0;000 tours pour atteindre seulement 10 points. Choisis moins de mauvaises faces, ou change le mauvais double.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Two-Dice Pig</source>
        <translation>Pig à deux dés</translation>
    </message>
    <message>
        <source>Big Pig</source>
        <translation>Grand Pig</translation>
    </message>
    <message>
        <source>With these rules no roll scores points, so nobody could ever win.</source>
        <translation>Aucun lancer ne marque, donc personne ne pourrait gagner.</translation>
    </message>
    <message>
        <source>With these rules there are no bad rolls, so nobody would ever need to hold.</source>
        <translation>Avec ces règles, il n’y a aucun mauvais lancer, donc personne n’aurait besoin de garder.</translation>
    </message>
    <message>
        <source>You roll one die.</source>
        <translation>Un dé.</translation>
    </message>
    <message>
        <source>You roll two dice and add them up.</source>
        <translation>Deux dés, additionnés.</translation>
    </message>
    <message>
        <source>A {faces} loses your turn total.</source>
        <translation>Un {faces} fait perdre ta cagnotte.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses your turn total.</source>
        <translation>Un {faces} sur un seul dé fait perdre ta cagnotte.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses your turn total.</source>
        <translation>Une somme de {bust_total} fait perdre ta cagnotte.</translation>
    </message>
    <message>
        <source>A double {pair} loses your whole score as well.</source>
        <translation>Un double {pair} fait aussi perdre tout ton score.</translation>
    </message>
    <message>
        <source>A double {pair} is worth {bad_double}.</source>
        <translation>Un double {pair} vaut {bad_double}.</translation>
    </message>
    <message>
        <source>A double counts twice.</source>
        <translation>Un double compte deux fois.</translation>
    </message>
    <message>
        <source>Any other double counts twice.</source>
        <translation>Tout autre double compte deux fois.</translation>
    </message>
    <message>
        <source>A double doubles your turn total.</source>
        <translation>Un double multiplie ta cagnotte par deux.</translation>
    </message>
    <message>
        <source>Any other double doubles your turn total.</source>
        <translation>Tout autre double multiplie ta cagnotte par deux.</translation>
    </message>
    <message>
        <source>The first roll is free: you cannot lose, and it scores what the dice show.</source>
        <translation>Le premier lancer est sans risque&#xa0;: il vaut ce que montrent les dés.</translation>
    </message>
    <message>
        <source>The first {free_rolls} rolls are free: you cannot lose, and each scores what the dice show.</source>
        <translation>Les {free_rolls} premiers lancers sont sans risque&#xa0;: chacun vaut ce que montrent les dés.</translation>
    </message>
    <message>
        <source>But a sum of {bust_total} on a free roll scores {free_bust} points.</source>
        <translation>Mais si un lancer sans risque fait {bust_total}, il vaut {free_bust}.</translation>
    </message>
    <message>
        <source>But a free roll that would normally lose scores {free_bust} instead.</source>
        <translation>Mais tant que les lancers sont sans risque, un mauvais lancer vaut {free_bust}.</translation>
    </message>
</context>
<context>
    <name>WinChart</name>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Chance to win (≈)</source>
        <translation>Chances de gagner (≈)</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Chart of win chances. The list of moves gives the same information.</source>
        <translation>Graphique des chances de gagner. La liste des coups dit la même chose.</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>&amp;Partie suivante</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this window to see all {count} scores.</source>
        <translation>Ferme cette fenêtre pour voir les {count} scores.</translation>
    </message>
</context>
<context>
    <name>WorksheetChooseAndCompete</name>
    <message>
        <source>The rolls are {rolls}. What do you score with “hold at {low}”? What do you score with “hold at {high}”?</source>
        <translation>Les lancers sont {rolls}. Combien rapporte «&#xa0;garder à {low}&#xa0;»&#xa0;? Et «&#xa0;garder à {high}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“Hold at {low}” scores {total}. “Hold at {high}” scores 0.</source>
        <translation>«&#xa0;Garder à {low}&#xa0;» rapporte {total}. «&#xa0;Garder à {high}&#xa0;» rapporte 0.</translation>
    </message>
    <message>
        <source>Choose your own number to hold at. Give a reason.</source>
        <translation>Choisis le nombre auquel tu gardes. Donne une raison.</translation>
    </message>
    <message>
        <source>From the ranking on the screen, copy the best “hold at” number for each column. Why might the number with the best mean not come top of the class most often?</source>
        <translation>Recopie le meilleur nombre de chaque colonne de l’écran. Pourquoi celui qui a la meilleure moyenne n’arrive-t-il pas forcément le plus souvent en tête&#xa0;?</translation>
    </message>
    <message>
        <source>To come top, you must beat everybody in one game. A risky number often scores little, but it wins when the dice are kind. It also depends on what the others chose.</source>
        <translation>Pour arriver en tête, il faut battre tout le monde dans une partie. Un nombre risqué rapporte souvent peu, mais gagne quand la chance est là. Cela dépend aussi du choix des autres.</translation>
    </message>
    <message>
        <source>Suppose that each good turn scores exactly {points}. How many do you need to reach {target}? What must each one score if you want to need one turn fewer?</source>
        <translation>Suppose que chaque bon tour rapporte exactement {points}. Combien en faut-il pour atteindre {target}&#xa0;? Combien chacun doit-il rapporter pour qu’il en faille un de moins&#xa0;?</translation>
    </message>
    <message>
        <source>Lesson 3: Choose and compete</source>
        <translation>Leçon 3&#xa0;: Choisir et s’affronter</translation>
    </message>
    <message>
        <source>Which “hold at” number gives the highest mean? Why does the line fall after that?</source>
        <translation>Quel nombre donne la meilleure moyenne&#xa0;? Pourquoi la courbe descend-elle ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>This line never falls. Why could it still be unwise to hold at a huge total?</source>
        <translation>Cette courbe ne descend jamais. Pourquoi peut-il quand même être imprudent d’attendre un total énorme pour garder ?</translation>
    </message>
    <message>
        <source>If you wait for a huge total, you nearly always score 0. The high mean comes from a few very lucky turns, and a game is too short to wait for one.</source>
        <translation>Il rapporte presque toujours 0. Sa moyenne vient de quelques tours énormes, et une partie est trop courte pour les attendre.</translation>
    </message>
    <message>
        <source>The dots show the numbers that your class chose.</source>
        <translation>Les points sont les nombres de ta classe.</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>Moyenne des points par tour</translation>
    </message>
    <message>
        <source>Would you keep the number that you chose, or change it? Give a reason.</source>
        <translation>Veux-tu conserver le nombre que tu as choisi, ou le changer ? Donne une raison.</translation>
    </message>
    <message>
        <source>Any number will do. A good reason weighs the possible gain against the risk.</source>
        <translation>Tout nombre convient. Une bonne raison compare les points à gagner et le risque.</translation>
    </message>
    <message>
        <source>Best in our class</source>
        <translation>Le meilleur de la classe</translation>
    </message>
    <message>
        <source>A strategy is a rule that decides for you. Ada’s is “hold at {number}”. She rolls {rolls}, so her turn total goes {totals}. Now she has {number} or more, so she holds and scores {total}.</source>
        <translation>Une stratégie est une règle qui décide pour toi. Celle d’Ada est «&#xa0;garder à {number}&#xa0;». Elle lance {rolls}&#xa0;: sa cagnotte fait {totals}. Elle a au moins {number}, donc elle garde et marque {total}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Garder à</translation>
    </message>
    <message>
        <source>You need {turns} good turns. To save a turn, each one must score at least {more}, because {sum}. So the number with the best mean does not always reach the target first.</source>
        <translation>Il en faut {turns}. Pour gagner un tour, chacun doit rapporter au moins {more}, car {sum}. Le nombre qui a la meilleure moyenne ne gagne donc pas toujours la course.</translation>
    </message>
    <message>
        <source>Take turns with a partner. The first to reach {target} wins.</source>
        <translation>Jouez à deux, chacun son tour. Qui atteint {target} en premier gagne.</translation>
    </message>
    <message>
        <source>Play:</source>
        <translation>À vous :</translation>
    </message>
    <message>
        <source>Play one game. Write down both scores after each turn.</source>
        <translation>Faites une partie. Notez les deux scores après chaque tour.</translation>
    </message>
    <message>
        <source>My score</source>
        <translation>Mon score</translation>
    </message>
    <message>
        <source>Partner’s score</source>
        <translation>Score adverse</translation>
    </message>
    <message>
        <source>The highest mean is {mean}, for holding at {numbers}. Accept answers close to that. A higher number scores more when you reach it, but you reach it too rarely.</source>
        <translation>La meilleure moyenne est {mean}, pour {numbers}. Les nombres proches sont acceptés. Un nombre plus grand rapporte plus quand il réussit, mais il réussit trop rarement.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. The worksheet is page 1, and the answers are page 2.</source>
        <translation>Pig enregistre un PDF à imprimer. La page 1 est la fiche, et la page 2 le corrigé.</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. Each pupil needs one copy for each game.</source>
        <translation>Pig enregistre un PDF à imprimer. Chaque élève a besoin d’une feuille par partie.</translation>
    </message>
    <message>
        <source>Pig saved the PDF as “{file}”. Open that file to print it.</source>
        <translation>Pig a enregistré le PDF sous « {file} ». Ouvre ce fichier pour l’imprimer.</translation>
    </message>
    <message>
        <source>Score sheet: {game}</source>
        <translation>Feuille de score&#xa0;: {game}</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier&#xa0;:</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Date&#xa0;:</translation>
    </message>
    <message>
        <source>Extension:</source>
        <translation>Pour aller plus loin&#xa0;:</translation>
    </message>
    <message>
        <source>Answers to {title}</source>
        <translation>Corrigé de la {title}</translation>
    </message>
    <message>
        <source>{chance}. Earlier rolls make no difference, because dice have no memory.</source>
        <translation>{chance}. Les lancers précédents ne changent rien, car les dés n’ont pas de mémoire.</translation>
    </message>
    <message>
        <source>The quartiles are the medians of the lower half and the upper half. If one score is exactly in the middle, leave it out. Find the quartiles of game A, and draw its box plot.</source>
        <translation>Les quartiles sont les médianes des moitiés basse et haute. Si un score est juste au milieu, laisse-le de côté. Trouve les quartiles de la partie A et trace sa boîte à moustaches.</translation>
    </message>
    <message>
        <source>Game B was played by another class.</source>
        <translation>La partie B a été jouée par une autre classe.</translation>
    </message>
    <message>
        <source>Game {game} has median {median} and interquartile range {range}.</source>
        <translation>La partie {game} a pour médiane {median} et pour écart interquartile {range}.</translation>
    </message>
    <message>
        <source>Add {extra} to one top score in game A. What happens to the mean? What happens to the median? Which of them describes a typical pupil better?</source>
        <translation>Ajoute {extra} à un meilleur score de la partie A. Que devient la moyenne&#xa0;? Et la médiane&#xa0;? Laquelle décrit le mieux un score typique&#xa0;?</translation>
    </message>
    <message>
        <source>Your class scored: {scores}.</source>
        <translation>Les scores de ta classe&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>An example class scored: {scores}.</source>
        <translation>Les scores d’une classe imaginaire&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>Lesson 1: Play and compare</source>
        <translation>Leçon 1&#xa0;: Jouer et comparer</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>A round has had six good rolls in a row. What is the chance that the next one is bad?</source>
        <translation>Une manche a eu six bons lancers de suite. Quelle est la probabilité que le suivant soit mauvais&#xa0;?</translation>
    </message>
    <message>
        <source>Find the median and the range of game A.</source>
        <translation>Trouve la médiane et l’étendue de la partie A.</translation>
    </message>
    <message>
        <source>Game B is an example.</source>
        <translation>La partie B est un exemple.</translation>
    </message>
    <message>
        <source>Game B is the game that your class played before game A.</source>
        <translation>La partie B est celle que ta classe a jouée avant la partie A.</translation>
    </message>
    <message>
        <source>The games had different dice rules, so this is not a fair comparison.</source>
        <translation>Les parties avaient des règles de dés différentes, donc la comparaison n’est pas juste.</translation>
    </message>
    <message>
        <source>One game had fewer rounds, so this is not a fair comparison.</source>
        <translation>Une partie a eu moins de manches, donc la comparaison n’est pas juste.</translation>
    </message>
    <message>
        <source>Which game has the higher median? Which has the wider box (the interquartile range)? What does that tell you?</source>
        <translation>Quelle partie a la plus grande médiane&#xa0;? Et la boîte la plus large (écart interquartile)&#xa0;? Qu’en déduis-tu&#xa0;?</translation>
    </message>
    <message>
        <source>A higher median means that a typical pupil scored more. A wider box means that the scores were more spread out. The cause may be luck, and not better play.</source>
        <translation>Une médiane plus grande signifie un score typique plus élevé. Une boîte plus large signifie des scores plus dispersés. Cela peut venir de la chance, et non d’un meilleur jeu.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}, so the round total goes {totals}. Ada sits down and scores {total}. Ben stays standing. The next roll is {bad}, so he scores 0 in this round.</source>
        <translation>Les lancers sont {rolls} : la cagnotte fait {totals}. Ada s’assied et marque {total}. Ben reste debout. Le lancer suivant est {bad}, donc il marque 0 dans cette manche.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}. Cara sits down after roll number {number}, and Dev never sits down. What does each of them score in this round?</source>
        <translation>Les lancers sont {rolls}. Clara s’assied après le lancer numéro {number}, et David reste debout. Combien chacun marque-t-il dans cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>Hint: two dice can land in 36 ways.</source>
        <translation>Indice&#xa0;: deux dés peuvent tomber de 36 façons.</translation>
    </message>
    <message>
        <source>The median is {median}. The range is {range}.</source>
        <translation>La médiane est {median}. L’étendue est {range}.</translation>
    </message>
    <message>
        <source>The quartiles are {lower} and {upper}.</source>
        <translation>Les quartiles sont {lower} et {upper}.</translation>
    </message>
    <message>
        <source>The mean rises by {rise}. The median stays at {median}. The median is better, because one unusual score cannot pull it away.</source>
        <translation>La moyenne augmente de {rise}. La médiane reste à {median}. La médiane convient mieux, car un seul score extrême ne la déplace pas.</translation>
    </message>
    <message>
        <source>Game A:</source>
        <translation>Partie A&#xa0;:</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Partie 1</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>Partie 2</translation>
    </message>
    <message>
        <source>Cara scores {total}. Dev scores 0.</source>
        <translation>Clara marque {total}. David marque 0.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Lancers</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Play ten turns with a partner. Hold as soon as your turn total is {number} or more. Write down the points of each turn, with 0 for a lost turn, and find the mean.</source>
        <translation>Jouez dix tours à deux. Gardez dès que la cagnotte atteint {number} ou plus. Note les points de chaque tour, avec 0 pour un tour perdu, et calcule la moyenne.</translation>
    </message>
    <message>
        <source>Add up all ten turns, including the zeros, and divide by 10. The means will vary.</source>
        <translation>On additionne les dix tours, zéros compris, et on divise par 10. Les moyennes varient.</translation>
    </message>
    <message>
        <source>Now the computer plays the same way. Write down the mean of each run. Which mean do you trust most, and why?</source>
        <translation>L’ordinateur joue maintenant de la même façon. Note la moyenne de chaque série. À laquelle te fies-tu le plus, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Complete the table in the same way.</source>
        <translation>Complète le tableau de la même façon.</translation>
    </message>
    <message>
        <source>Now suppose that your score is {score}, and that a bad double would wipe it out. At which turn total should you hold?</source>
        <translation>Ton score est maintenant {score}, et un mauvais double te le ferait perdre aussi. À quelle cagnotte faut-il garder&#xa0;?</translation>
    </message>
    <message>
        <source>A new game has one die, and only a {face} is bad. Every other roll scores what it shows. At which turn total should you hold?</source>
        <translation>Un nouveau jeu a un seul dé, et seul le {face} est mauvais. Les autres lancers valent ce qu’ils montrent. À quelle cagnotte faut-il garder&#xa0;?</translation>
    </message>
    <message>
        <source>Lesson 2: When should you stop?</source>
        <translation>Leçon 2&#xa0;: Quand s’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Free rolls do not count.</source>
        <translation>Les lancers sans risque ne comptent pas.</translation>
    </message>
    <message>
        <source>Your class had about average luck.</source>
        <translation>Ta classe a eu une chance à peu près normale.</translation>
    </message>
    <message>
        <source>Your class was unlucky.</source>
        <translation>Ta classe n’a pas eu de chance.</translation>
    </message>
    <message>
        <source>Your class was lucky.</source>
        <translation>Ta classe a eu de la chance.</translation>
    </message>
    <message>
        <source>The free rolls are over.</source>
        <translation>Les lancers sans risque sont finis.</translation>
    </message>
    <message>
        <source>At which turn total are the gains and the losses equal? Use this to write a rule for when to hold.</source>
        <translation>Pour quelle cagnotte les gains et les pertes sont-ils égaux&#xa0;? Déduis-en une règle qui dit quand garder.</translation>
    </message>
    <message>
        <source>Do the losses ever catch up with the gains? Why must you still hold in the end?</source>
        <translation>Les pertes rattrapent-elles un jour les gains&#xa0;? Pourquoi faut-il quand même finir par garder&#xa0;?</translation>
    </message>
    <message>
        <source>No. A double multiplies your total, so a bigger total also means a bigger gain. You must still hold in the end, because otherwise a bad roll will take everything.</source>
        <translation>Non. Avec les doubles, les gains augmentent au moins aussi vite que les pertes. Mais si tu ne gardes jamais, un mauvais lancer finit par arriver, et tu ne marques rien.</translation>
    </message>
    <message>
        <source>Total gains</source>
        <translation>Total des gains</translation>
    </message>
    <message>
        <source>Total losses</source>
        <translation>Total des pertes</translation>
    </message>
    <message>
        <source>At every total, the losses are bigger than the gains. Hold as soon as you can.</source>
        <translation>Les pertes sont plus grandes pour toute cagnotte possible. Garde dès que tu peux.</translation>
    </message>
    <message>
        <source>Trust the longest runs, because good and bad luck cancel out over many turns. Their means settle near {mean}.</source>
        <translation>Aux séries les plus longues, car chance et malchance se compensent sur beaucoup de tours. Leurs moyennes se stabilisent près de {mean}.</translation>
    </message>
    <message>
        <source>You would expect {sum}. Fewer bad rolls is good luck, and more is bad luck.</source>
        <translation>On en attend {sum}. Le vrai nombre varie&#xa0;: moins, c’est de la chance, et plus, de la malchance.</translation>
    </message>
    <message>
        <source>Your turn total is {total}. Is one more roll worth the risk? Think of all {ways} possible rolls. Added up, the good rolls gain {wins} points, and the bad rolls lose {losses}. Roll again if the gains are bigger than the losses.</source>
        <translation>Ta cagnotte est de {total}. Un lancer de plus vaut-il le risque&#xa0;? Pense aux {ways} résultats possibles. Ensemble, les bons font gagner {wins} points, et les mauvais font perdre {losses}. Relance si les gains dépassent les pertes.</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Gains and losses are equal at a turn total of {sum}. Above that, another roll loses more than it gains. So hold at {number} or more.</source>
        <translation>Gains et pertes sont égaux à {sum}. Au-dessus, un lancer fait perdre plus qu’il ne fait gagner. Garde donc à partir de {number}.</translation>
    </message>
    <message>
        <source>In your class’s latest game, {bad} out of {rolls} rolls were bad. How many would you expect out of {rolls}? Was your class lucky?</source>
        <translation>Dans la dernière partie de ta classe, les mauvais lancers étaient {bad} sur {rolls}. Combien en attendrais-tu sur {rolls}&#xa0;? Ta classe a-t-elle eu de la chance&#xa0;?</translation>
    </message>
    <message>
        <source>How many bad rolls would you expect in {rolls} rolls? Will you always get exactly that many?</source>
        <translation>Combien de mauvais lancers attends-tu sur {rolls} lancers&#xa0;? Y en aura-t-il toujours exactement autant&#xa0;?</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple&#xa0;:</translation>
    </message>
    <message>
        <source>A roll that loses points is called a bad roll.</source>
        <translation>Un lancer qui fait perdre des points est un mauvais lancer.</translation>
    </message>
    <message>
        <source>Everybody stands, and each roll counts for all who are standing. Sit down to add the round total to your score. A bad roll ends the round.</source>
        <translation>Tout le monde se lève, et chaque lancer compte pour qui est debout. Assieds-toi pour ajouter la cagnotte à ton score. Un mauvais lancer termine la manche.</translation>
    </message>
    <message>
        <source>Keep rolling, or hold to add your turn total to your score. A bad roll ends your turn.</source>
        <translation>Relance, ou garde pour ajouter ta cagnotte à ton score. Un mauvais lancer termine ton tour.</translation>
    </message>
    <message>
        <source>Imagine that your score is still 0.</source>
        <translation>Imagine que ton score est encore 0.</translation>
    </message>
    <message>
        <source>The highest score after round {last} wins.</source>
        <translation>Le meilleur score après la manche {last} gagne.</translation>
    </message>
</context>
<context>
    <name>WriteQueue</name>
    <message>
        <source>Games are not being saved. You can play on, and Pig will keep trying.</source>
        <translation>Les parties ne sont pas enregistrées. Tu peux continuer&#xa0;: Pig va réessayer.</translation>
    </message>
</context>
</TS>

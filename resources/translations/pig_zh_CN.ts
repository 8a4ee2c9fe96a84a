<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by native speakers. See docs/translating.md. -->
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>Pig is a dice game: roll as often as you dare. It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU LGPL version 3.</source>
        <translation>骰子游戏：敢掷几次就掷几次。这是采用 MIT 许可证的自由软件。它使用 Qt {qt} 和 PySide6，二者采用 GNU LGPL 第 3 版。</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and have not been checked by native speakers.</source>
        <translation>译文由语言模型生成，未经母语者校对。</translation>
    </message>
    <message>
        <source>The pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Licence &amp;of:</source>
        <translation>许可证所属(&amp;O)：</translation>
    </message>
    <message>
        <source>About Pig</source>
        <translation>关于 Pig</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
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
        <translation>现在两种选择差不多。</translation>
    </message>
    <message>
        <source>That was a small mistake.</source>
        <translation>这是一个小失误。</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <translation>这是一个失误。</translation>
    </message>
    <message>
        <source>That was a big mistake.</source>
        <translation>这是一个大失误。</translation>
    </message>
    <message>
        <source>That was a small mistake, {name}.</source>
        <translation>{name}，这是一个小失误。</translation>
    </message>
    <message>
        <source>That was a mistake, {name}.</source>
        <translation>{name}，这是一个失误。</translation>
    </message>
    <message>
        <source>That was a big mistake, {name}.</source>
        <translation>{name}，这是一个大失误。</translation>
    </message>
    <message>
        <source>Rolling was better.</source>
        <translation>掷骰更好。</translation>
    </message>
    <message>
        <source>Holding was better.</source>
        <translation>存分更好。</translation>
    </message>
    <message>
        <source>With a turn total of {total}, rolling gave a {best} chance to win, and holding gave only {got}.</source>
        <translation>回合分为 {total} 时，掷骰更好：胜率是 {best}，而不是 {got}。</translation>
    </message>
    <message>
        <source>Holding is better: it gives a {hold} chance to win, and rolling gives {roll}.</source>
        <translation>存分更好：胜率 {hold}，否则为 {roll}。</translation>
    </message>
    <message>
        <source>Rolling is better: it gives a {roll} chance to win, and holding gives {hold}.</source>
        <translation>掷骰更好：胜率 {roll}，否则为 {hold}。</translation>
    </message>
    <message>
        <source>Next time, keep rolling!</source>
        <translation>下次接着掷！</translation>
    </message>
    <message>
        <source>Next time, hold sooner!</source>
        <translation>下次早点存分！</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding would have won. Rolling gave only a {got} chance to win.</source>
        <translation>回合分为 {total} 时，存分就赢了。掷骰的胜率只有 {got}。</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding gave a {best} chance to win, and rolling gave only {got}.</source>
        <translation>回合分为 {total} 时，存分更好：胜率是 {best}，而不是 {got}。</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>存分！</translation>
    </message>
    <message>
        <source>Roll!</source>
        <translation>掷骰！</translation>
    </message>
    <message>
        <source>Roll: {chance} to win</source>
        <translation>掷骰：胜率 {chance}</translation>
    </message>
    <message>
        <source>Hold: {chance} to win</source>
        <translation>存分：胜率 {chance}</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>When somebody reaches the target, play goes on until everybody has had the same number of turns. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>有人达到目标分后，游戏继续，直到每人的回合数相同。总分最高的获胜。分数相同时，先达到的获胜。</translation>
    </message>
    <message>
        <source>To hold, press the key shown beside your name. (With more than eight players, click your name instead.) The big button makes everybody at this computer hold.</source>
        <translation>要存分，就按你名字旁边显示的键。（超过八位玩家时，请点你的名字。）大按钮会替这台电脑前的所有人存分。</translation>
    </message>
    <message>
        <source>When somebody reaches the target, everybody else gets one last turn. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>有人达到目标分后，其他人各有最后一个回合。总分最高者获胜。同分时，先达到的人获胜。</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The highest score after the last round wins&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Everybody plays at once. Each good roll adds to the round total of all who are still in.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Hold (in class, sit down) to add the round total to your score. You then wait until the next round.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</source>
        <translation>&lt;h2&gt;最后一轮结束时得分最多&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;一轮就是所有人同时进行的一个回合。每一掷都算给还在场的人。&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;你可以随时存分或坐下。分数归你，然后等下一轮。&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Race to the target&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;On your turn, press &lt;b&gt;Roll&lt;/b&gt; (or the die, or the R key).&lt;/li&gt;&lt;li&gt;A good roll adds to your &lt;b&gt;turn total&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Now choose. &lt;b&gt;Roll&lt;/b&gt; again to get more, or press &lt;b&gt;Hold&lt;/b&gt; (or the H key).&lt;/li&gt;&lt;li&gt;Hold adds your turn total to your &lt;b&gt;score&lt;/b&gt;, and ends your turn.&lt;/li&gt;&lt;li&gt;{dice} A bad roll ends your turn.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Your turn total counts toward the target only once you hold. On the scoreboard, your score is a solid bar and your turn total is striped.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;奔向目标分&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;轮到你时，按&lt;b&gt;掷骰&lt;/b&gt;（也可以点骰子，或按 R 键）。&lt;/li&gt;&lt;li&gt;掷得好，点数就加到你的&lt;b&gt;回合分&lt;/b&gt;里。&lt;/li&gt;&lt;li&gt;现在来选：再&lt;b&gt;掷骰&lt;/b&gt;多得一些，或者按&lt;b&gt;存分&lt;/b&gt;（也可以按 H 键）。&lt;/li&gt;&lt;li&gt;存分会把回合分加到你的&lt;b&gt;总分&lt;/b&gt;里，并结束你的回合。&lt;/li&gt;&lt;li&gt;{dice} 掷输了，回合就结束。&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;只有总分才能获胜，所以分数够了要记得存分。在你的进度条上，实心的是总分，条纹的是回合分。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>The better choice</source>
        <translation>更好的选择</translation>
    </message>
    <message>
        <source>Face {face}</source>
        <translation>{face} 点</translation>
    </message>
    <message>
        <source>The die shows {face} (key {face})</source>
        <translation>骰子是 {face} 点（按键 {face}）</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>知道了(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ChallengeActions</name>
    <message>
        <source>Challenges</source>
        <comment>a narrow button that leads on to the next challenge</comment>
        <translation>挑战</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>挑战(&amp;G)</translation>
    </message>
    <message>
        <source>Playing against {rivals}.</source>
        <translation>对手：{rivals}。</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The Sprint</source>
        <translation>短跑冲刺</translation>
    </message>
    <message>
        <source>When the target is this low, try to reach it in one turn.</source>
        <translation>目标分这么低时，争取一个回合就达到。</translation>
    </message>
    <message>
        <source>Two Bad Faces</source>
        <translation>两个坏点数</translation>
    </message>
    <message>
        <source>When both a 1 and a 2 lose the turn, the risk doubles, so hold much sooner.</source>
        <translation>1 和 2 都会输掉回合，风险翻倍，所以要早得多地存分。</translation>
    </message>
    <message>
        <source>A Big Lead</source>
        <translation>遥遥领先</translation>
    </message>
    <message>
        <source>When you are far ahead, play safe and hold early.</source>
        <translation>遥遥领先时，求稳，早点存分。</translation>
    </message>
    <message>
        <source>The Comeback</source>
        <translation>逆转</translation>
    </message>
    <message>
        <source>When you are far behind, keep rolling: you need a big turn total to catch up.</source>
        <translation>远远落后时要继续掷：回合分够高才能追上。</translation>
    </message>
    <message>
        <source>The Bad Six</source>
        <translation>倒霉的六</translation>
    </message>
    <message>
        <source>When a 6 loses instead of a 1, your good rolls score less, so hold a little sooner.</source>
        <translation>坏点数从 1 变成 6，每次得分更少，所以要稍早存分。</translation>
    </message>
    <message>
        <source>A Last Turn Each</source>
        <translation>每人最后一回合</translation>
    </message>
    <message>
        <source>If your rival could catch you in their last turn, keep rolling past the target.</source>
        <translation>如果对手可能在最后一回合追上你，过了目标分也要继续掷。</translation>
    </message>
    <message>
        <source>Unlucky Seven</source>
        <translation>不走运的七</translation>
    </message>
    <message>
        <source>Two dice score more than one, and only one roll in six is a 7, so roll for longer.</source>
        <translation>两颗骰子比一颗得分多，而且六次里只有一次是 7，所以多掷几次吧。</translation>
    </message>
    <message>
        <source>A Coin Toss</source>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>Half of all rolls lose, so take a few points and hold.</source>
        <translation>一半的掷骰都会输，所以拿到几分就存分。</translation>
    </message>
    <message>
        <source>Rare Trouble</source>
        <translation>难得失手</translation>
    </message>
    <message>
        <source>Only one roll in twelve loses, so your turns can be very long.</source>
        <translation>十二次里只有一次会输，所以回合可以很长。</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>零钱</translation>
    </message>
    <message>
        <source>When a 5 or a 6 loses the turn, you lose often and score little, so hold early.</source>
        <translation>5 和 6 都会输掉回合，输得多、得分少，所以要早点存分。</translation>
    </message>
    <message>
        <source>Rich Doubles</source>
        <translation>值钱的对子</translation>
    </message>
    <message>
        <source>Doubles score twice as many points here, so it pays to roll for longer.</source>
        <translation>这里对子得双倍分，所以值得多掷几次。</translation>
    </message>
    <message>
        <source>Double Danger</source>
        <translation>双重危险</translation>
    </message>
    <message>
        <source>A 1 or a 2 on either die loses the turn, so one good roll is often enough.</source>
        <translation>任何一颗骰子掷出 1 或 2 都会输掉回合，所以掷好一次往往就够了。</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>When the dice are risky and you are ahead, hold even sooner than usual.</source>
        <translation>骰子风险大又领先时，要比平常更早存分。</translation>
    </message>
    <message>
        <source>The Long Chase</source>
        <translation>漫长的追赶</translation>
    </message>
    <message>
        <source>When you are behind, take more risks than when the scores are equal.</source>
        <translation>落后时，要比平局时更大胆。</translation>
    </message>
    <message>
        <source>Three at the Table</source>
        <translation>三人同桌</translation>
    </message>
    <message>
        <source>Against two rivals, you must take more risks than against one.</source>
        <translation>面对两个对手，要比面对一个时更大胆。</translation>
    </message>
    <message>
        <source>Everything at Stake</source>
        <translation>全部押上</translation>
    </message>
    <message>
        <source>Two 1s wipe out your whole score, so hold sooner when your score is high.</source>
        <translation>两个 1 会清空总分，所以总分高时要早点存分。</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>继续奔跑</translation>
    </message>
    <message>
        <source>These dice score so well that you should roll past 20 points, even when you are ahead.</source>
        <translation>这种骰子得分很高，即使领先，过了 20 分也该继续掷。</translation>
    </message>
    <message>
        <source>Set the Bar</source>
        <translation>立下标杆</translation>
    </message>
    <message>
        <source>Your rival gets the last turn, so in a close game roll past the target.</source>
        <translation>对手最后出手，所以比分接近时，过了目标分也要继续掷。</translation>
    </message>
    <message>
        <source>A Free Ride</source>
        <translation>顺风车</translation>
    </message>
    <message>
        <source>The first three rolls of a turn cannot lose. Use them, and then hold.</source>
        <translation>每回合前三次是安全掷骰，不会输。用完就存分。</translation>
    </message>
    <message>
        <source>A Flying Start</source>
        <translation>飞速起步</translation>
    </message>
    <message>
        <source>The first two rolls of a turn cannot lose, but that hardly changes when to hold.</source>
        <translation>每回合前两次掷骰不会输，但这几乎不影响该在何时存分。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心</translation>
    </message>
    <message>
        <source>With dice this risky, long turns are not worth it, even when you are behind.</source>
        <translation>骰子风险这么大，即使落后，长回合也不划算。</translation>
    </message>
    <message>
        <source>The Jackpot</source>
        <translation>头奖</translation>
    </message>
    <message>
        <source>More than one roll in four loses, but doubles score so much that it pays to keep rolling.</source>
        <translation>虽然超过四分之一会输，但对子得分很高，值得继续掷。</translation>
    </message>
    <message>
        <source>Double or Nothing</source>
        <translation>翻倍或归零</translation>
    </message>
    <message>
        <source>You are as likely to double your turn total as to lose it, so keep rolling.</source>
        <translation>回合分翻倍和输光的机会一样大，所以继续掷吧。</translation>
    </message>
    <message>
        <source>Break the Bank</source>
        <translation>赢光银行</translation>
    </message>
    <message>
        <source>Keep rolling after your free rolls, because two matching dice double your turn total.</source>
        <translation>安全掷骰用完后继续掷，因为对子会让回合分翻倍。</translation>
    </message>
    <message>
        <source>Challenge {number}: {title}</source>
        <translation>挑战 {number}：{title}</translation>
    </message>
    <message>
        <source>Win crowns and stars in short games</source>
        <translation>在短局中赢取王冠和星星</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>{name} has {stars} of {most} stars</source>
        <translation>{name} 已得 {stars}/{most} 颗星</translation>
    </message>
    <message>
        <source>Choose another player</source>
        <translation>选择其他玩家</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>添加玩家(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Next Challenge</source>
        <translation>下一个挑战(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>挑战(&amp;G)</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rival with {others}.</source>
        <translation>开局时你有 {score} 分，对手有 {others} 分。</translation>
    </message>
    <message>
        <source>A win earns a crown. Good choices earn stars, if you play without advice or Undo.</source>
        <translation>获胜可得王冠。不看建议、不用撤销，选择得好就能得到星星。</translation>
    </message>
    <message>
        <source>To open this challenge, earn a crown or two stars in the one before it.</source>
        <translation>在上一个挑战中赢得王冠或两颗星，即可解锁。</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rival has {others}.</source>
        <translation>假设你有 {score} 分，对手有 {others} 分。</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rivals with {others}.</source>
        <translation>开局时你有 {score} 分，对手分别有 {others} 分。</translation>
    </message>
    <message>
        <source>Keep rolling until your turn total reaches {best}.</source>
        <translation>继续掷，直到回合分达到 {best}。</translation>
    </message>
    <message>
        <source>Hold as soon as your turn total reaches {best}.</source>
        <translation>回合分一到 {best} 就存分。</translation>
    </message>
    <message>
        <source>Imagine that nobody has scored yet.</source>
        <translation>假设还没有人得分。</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rivals have {others}.</source>
        <translation>假设你有 {score} 分，对手分别有 {others} 分。</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>If you reach the target first, your rival gets one more turn.</source>
        <translation>如果你先达到目标分，对手还有一个回合。</translation>
    </message>
    <message>
        <source>When one of you reaches the target, the other gets one more turn.</source>
        <translation>一方达到目标分后，另一方还有一个回合。</translation>
    </message>
    <message>
        <source>Stars: {stars} of {most}.</source>
        <translation>星星：{stars}/{most}。</translation>
    </message>
    <message>
        <source>You won the crown.</source>
        <translation>你赢得了王冠。</translation>
    </message>
    <message>
        <source>Crowns: {crowns}. Stars: {stars}.</source>
        <translation>王冠：{crowns}。星星：{stars}。</translation>
    </message>
    <message>
        <source>No stars this time. To earn some, make fewer mistakes.</source>
        <translation>这次没有星星。减少失误就能得到星星。</translation>
    </message>
    <message>
        <source>One star. To earn more, make fewer mistakes.</source>
        <translation>一颗星。减少失误就能得到更多。</translation>
    </message>
    <message>
        <source>Two stars! To earn all three, make fewer mistakes.</source>
        <translation>两颗星！减少失误就能得到三颗。</translation>
    </message>
    <message>
        <source>Three stars for excellent choices!</source>
        <translation>选择出色，三颗星！</translation>
    </message>
    <message>
        <source>The target is {target}.</source>
        <translation>目标分是 {target}。</translation>
    </message>
    <message>
        <source>To earn a crown and stars, play this challenge again from the start.</source>
        <translation>从头再玩一次来赢取王冠和星星。</translation>
    </message>
    <message>
        <source>You made too few choices in this game to earn stars. Try again!</source>
        <translation>这局的选择太少，得不到星星。再试一次吧！</translation>
    </message>
    <message>
        <source>Counting your stars…</source>
        <translation>正在数你的星星…</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Oopsie!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Where did my points go?</source>
        <translation>我的分跑哪儿去了？</translation>
    </message>
    <message>
        <source>My propeller stopped!</source>
        <translation>我的螺旋桨停了！</translation>
    </message>
    <message>
        <source>Bye-bye, points!</source>
        <translation>分数，拜拜！</translation>
    </message>
    <message>
        <source>Wheee! Look at that!</source>
        <translation>哇！快看！</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>这是我做到的吗？</translation>
    </message>
    <message>
        <source>So many points!</source>
        <translation>好多分呀！</translation>
    </message>
    <message>
        <source>I’m all dizzy!</source>
        <translation>我都转晕啦！</translation>
    </message>
    <message>
        <source>I won? Thanks for playing!</source>
        <translation>我赢了？谢谢你陪我玩！</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>真好玩！再来？</translation>
    </message>
    <message>
        <source>The dice liked me today!</source>
        <translation>今天骰子喜欢我！</translation>
    </message>
    <message>
        <source>Wow, you’re good!</source>
        <translation>哇，你真厉害！</translation>
    </message>
    <message>
        <source>Hooray for you!</source>
        <translation>为你欢呼！</translation>
    </message>
    <message>
        <source>I want to play like you!</source>
        <translation>我想玩得像你一样好！</translation>
    </message>
    <message>
        <source>Well, that happens.</source>
        <translation>唉，常有的事。</translation>
    </message>
    <message>
        <source>Back to work.</source>
        <translation>接着干活。</translation>
    </message>
    <message>
        <source>A screw came loose.</source>
        <translation>有颗螺丝松了。</translation>
    </message>
    <message>
        <source>Good thing I wear a helmet.</source>
        <translation>幸好我戴着安全帽。</translation>
    </message>
    <message>
        <source>A solid day’s work.</source>
        <translation>今天干得扎实。</translation>
    </message>
    <message>
        <source>Brick by brick.</source>
        <translation>一砖一瓦。</translation>
    </message>
    <message>
        <source>That’s built to last.</source>
        <translation>这个很牢靠。</translation>
    </message>
    <message>
        <source>Time for a cup of oil.</source>
        <translation>该喝杯机油了。</translation>
    </message>
    <message>
        <source>Job done. Good game!</source>
        <translation>完工。好一局！</translation>
    </message>
    <message>
        <source>You kept me busy.</source>
        <translation>你可让我忙坏了。</translation>
    </message>
    <message>
        <source>Same time tomorrow?</source>
        <translation>明天老时间？</translation>
    </message>
    <message>
        <source>Fine work, friend.</source>
        <translation>干得漂亮，朋友。</translation>
    </message>
    <message>
        <source>I take my helmet off to you.</source>
        <translation>我向你脱帽致敬。</translation>
    </message>
    <message>
        <source>Well built, that win.</source>
        <translation>这场胜利搭得真稳。</translation>
    </message>
    <message>
        <source>Screeech!</source>
        <translation>吱——急刹车！</translation>
    </message>
    <message>
        <source>Flat tyre!</source>
        <translation>爆胎啦！</translation>
    </message>
    <message>
        <source>Took that bend too fast!</source>
        <translation>冲出弯道啦！</translation>
    </message>
    <message>
        <source>Into the hay bales!</source>
        <translation>撞进草垛啦！</translation>
    </message>
    <message>
        <source>Zoom!</source>
        <translation>嗖！</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <translation>全速前进！</translation>
    </message>
    <message>
        <source>Feel that breeze!</source>
        <translation>风真爽！</translation>
    </message>
    <message>
        <source>My ears are flapping!</source>
        <translation>我的耳朵都飞起来了！</translation>
    </message>
    <message>
        <source>What a race! Another lap?</source>
        <translation>好一场比赛！再跑一圈？</translation>
    </message>
    <message>
        <source>Phew, you made me sweat!</source>
        <translation>呼，你让我直冒汗！</translation>
    </message>
    <message>
        <source>Great race, thank you!</source>
        <translation>比得真棒，谢谢！</translation>
    </message>
    <message>
        <source>You flew past me!</source>
        <translation>你一下就超过我了！</translation>
    </message>
    <message>
        <source>What a finish! Well done!</source>
        <translation>冲刺真精彩！好样的！</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>奖杯是你的了！</translation>
    </message>
    <message>
        <source>Even wizards drop things.</source>
        <translation>魔法师也会失手。</translation>
    </message>
    <message>
        <source>The dice have spoken.</source>
        <translation>骰子发话了。</translation>
    </message>
    <message>
        <source>Poof! All gone.</source>
        <translation>噗！全没了。</translation>
    </message>
    <message>
        <source>No spell helps with that.</source>
        <translation>这可没有咒语能救。</translation>
    </message>
    <message>
        <source>Abracadabra!</source>
        <translation>变变变！</translation>
    </message>
    <message>
        <source>The stars are kind.</source>
        <translation>星星真照顾我。</translation>
    </message>
    <message>
        <source>A pinch of magic.</source>
        <translation>一点点魔法。</translation>
    </message>
    <message>
        <source>My beard is tingling.</source>
        <translation>我的胡子痒痒的。</translation>
    </message>
    <message>
        <source>A pleasure to play you.</source>
        <translation>和你玩真愉快。</translation>
    </message>
    <message>
        <source>The dice smiled on me.</source>
        <translation>骰子对我笑了。</translation>
    </message>
    <message>
        <source>Do visit me again.</source>
        <translation>欢迎再来找我。</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>我向你鞠躬。</translation>
    </message>
    <message>
        <source>A tale for my great book!</source>
        <translation>这要写进我的大书里！</translation>
    </message>
    <message>
        <source>Splendid! Truly splendid!</source>
        <translation>精彩！真是精彩！</translation>
    </message>
</context>
<context>
    <name>ClassBoard</name>
    <message>
        <source>{name}, standing, score {score}</source>
        <translation>{name}，站着，总分 {score}</translation>
    </message>
    <message>
        <source>Pupils. Press Space to make the selected pupil sit down.</source>
        <translation>学生。按空格键让一名学生坐下。</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>{name}, sitting, score {score}</source>
        <translation>{name}，已坐下，总分 {score}</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>保存结果…</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>不属于班级</translation>
    </message>
</context>
<context>
    <name>ClassName</name>
    <message>
        <source>There is already a class called “{name}”. Type another name. To add pupils to that class instead, choose it in the Classroom and press Edit.</source>
        <translation>已经有一个名为“{name}”的班级。请输入其他名称。如果要给那个班级添加学生，请在“课堂”中选择它，然后按“编辑”。</translation>
    </message>
</context>
<context>
    <name>ClassPresenter</name>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>{name} is already sitting. Use Stand Up if that is wrong.</source>
        <translation>{name} 已经坐下了。如果不对，请用“重新站起”。</translation>
    </message>
    <message>
        <source>Nobody can sit down yet, because the next roll has no risk.</source>
        <translation>现在还不能坐下，因为下一掷不会输。</translation>
    </message>
    <message>
        <source>It is too late for {name} to sit, because the next roll has begun.</source>
        <translation>下一次掷骰已经开始，{name} 来不及坐下了。</translation>
    </message>
    <message>
        <source>{name} has a phone. To make them sit down anyway, click their name.</source>
        <translation>{name} 在用手机。点击名字可替其坐下。</translation>
    </message>
</context>
<context>
    <name>ClassResult</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Keep These Totals</source>
        <translation>保留这些总分</translation>
    </message>
    <message>
        <source>Type the pupils’ totals first.</source>
        <translation>请先输入学生的总分。</translation>
    </message>
    <message>
        <source>Nobody could score {totals} with these rolls. Ask the pupils to check their adding up.</source>
        <translation>这些点数不可能得出 {totals}。请让学生检查计算。</translation>
    </message>
    <message>
        <source>Type the pupils’ totals, such as 35 0 52, and press Enter</source>
        <translation>输入学生的总分，例如 35 0 52，然后按回车</translation>
    </message>
    <message>
        <source>“{word}” is not a number.</source>
        <translation>“{word}”不是数字。</translation>
    </message>
    <message>
        <source>You can enter up to {most} totals.</source>
        <translation>最多可以输入 {most} 个总分。</translation>
    </message>
</context>
<context>
    <name>ClassResultText</name>
    <message>
        <source>The median score is {median}, and the mean is {mean}.</source>
        <translation>总分的中位数是 {median}，平均数是 {mean}。</translation>
    </message>
    <message>
        <source>On these rolls, “hold at {enough}” would have scored {score}.</source>
        <translation>按这些点数，“到 {enough} 存分”会得 {score} 分。</translation>
    </message>
    <message>
        <source>What was the best possible score on these rolls?</source>
        <translation>按这些点数，最高能得多少分？</translation>
    </message>
    <message numerus="yes">
        <source>Pig cannot tell what “hold at {enough}” would have scored, because the class stopped rolling before the total reached {enough} in round(s) {rounds}.</source>
        <translation>
            <numerusform>第 {rounds} 轮全班在总分达到 {enough} 之前就停止了掷骰，所以 Pig 无法知道“到 {enough} 存分”会得多少分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Median: {score}</source>
        <translation>中位数：{score}</translation>
    </message>
    <message>
        <source>How are the scores spread?</source>
        <translation>分数是怎样分布的？</translation>
    </message>
    <message>
        <source>What is the middle score?</source>
        <translation>排在中间的分数是多少？</translation>
    </message>
    <message>
        <source>What would “hold at {enough}” have scored?</source>
        <translation>“到 {enough} 存分”会得多少分？</translation>
    </message>
    <message>
        <source>Hold at {total}: {score}</source>
        <translation>到 {total} 存分：{score}</translation>
    </message>
    <message>
        <source>The best possible score was {score}.</source>
        <translation>最高能得 {score} 分。</translation>
    </message>
    <message>
        <source>Best possible: {score}</source>
        <translation>最高可能：{score}</translation>
    </message>
</context>
<context>
    <name>ClassSetup</name>
    <message>
        <source>No names are ticked, so the pupils keep their scores on paper.</source>
        <translation>没有勾选名字，学生将自己在纸上记分。</translation>
    </message>
    <message>
        <source>Us&amp;e real dice</source>
        <translation>使用真骰子(&amp;E)</translation>
    </message>
    <message>
        <source>Keep s&amp;cores on paper</source>
        <translation>在纸上记分(&amp;C)</translation>
    </message>
    <message>
        <source>Save Score Sheet…</source>
        <translation>保存记分表…</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>开始游戏(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rounds:</source>
        <translation>轮数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>骰子(&amp;D)：</translation>
    </message>
    <message>
        <source>This class has an unfinished game ({when}).</source>
        <translation>这个班级有一局还没结束（{when}）。</translation>
    </message>
    <message>
        <source>Choose the class that is playing, or keep scores on paper.</source>
        <translation>请选择参加游戏的班级，或在纸上记分。</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) are ticked, but only {most} can play.</source>
        <translation>
            <numerusform>已勾选 %n 名学生，但最多只能有 {most} 人参加。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils keep their own scores, and you type the totals at the end.</source>
        <translation>学生自己记分，最后由你输入总分。</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s). Untick anybody who is absent.</source>
        <translation>
            <numerusform>%n 名学生。请取消勾选缺席的学生。</numerusform>
        </translation>
    </message>
    <message>
        <source>To play with your pupils’ names, press New Class. Without names, the pupils keep their scores on paper.</source>
        <translation>要用学生的名字来玩，请按“新班级”。没有名字时，学生自己在纸上记分。</translation>
    </message>
    <message>
        <source>Continue Game</source>
        <translation>继续游戏</translation>
    </message>
</context>
<context>
    <name>ClassText</name>
    <message>
        <source>Stand up to play. To keep your points, sit down before a {bust} is rolled.</source>
        <translation>站起来参加游戏。想保住分数，就在掷出 {bust} 之前坐下。</translation>
    </message>
    <message>
        <source>Everybody is sitting. Will the round reach {total}?</source>
        <translation>大家都坐下了。这一轮能到 {total} 吗？</translation>
    </message>
    <message>
        <source>Waiting for {enough} would have scored {total} in that round.</source>
        <translation>等到 {enough} 分在那一轮会得 {total} 分。</translation>
    </message>
    <message>
        <source>Everybody Sits</source>
        <translation>全体坐下</translation>
    </message>
    <message numerus="yes">
        <source>%n standing</source>
        <translation>
            <numerusform>%n 人站着</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down: {names}.</source>
        <translation>坐下的有：{names}。</translation>
    </message>
    <message>
        <source>Everybody sat down. The round reached {total}.</source>
        <translation>大家都坐下了。本轮达到 {total} 分。</translation>
    </message>
    <message>
        <source>A {bust}! Pupils who are still standing lose the round total of {total}.</source>
        <translation>掷出了 {bust}！站着的学生失去本轮的 {total} 分。</translation>
    </message>
    <message>
        <source>Two {bust}s! Pupils who are still standing lose their whole score.</source>
        <translation>两个 {bust}！站着的人失去全部总分。</translation>
    </message>
    <message>
        <source>Everybody stand up!</source>
        <translation>全体起立！</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) share the win!</source>
        <translation>
            <numerusform>%n 名学生并列获胜！</numerusform>
        </translation>
    </message>
    <message>
        <source>Stand up to play. To keep your points, sit down before a bad roll comes.</source>
        <translation>站起来参加游戏。想保住分数，就在掷出坏点数之前坐下。</translation>
    </message>
    <message>
        <source>Two {bust}s wipe out your score.</source>
        <translation>掷出两个 {bust} 会清空总分。</translation>
    </message>
    <message>
        <source>Sitting down paid off! Waiting for {enough} would have cost your whole score.</source>
        <translation>坐下是对的！等到 {enough} 分会失去全部总分。</translation>
    </message>
    <message numerus="yes">
        <source>A {bust} was rolled, so %n pupil(s) lost the round total of {total}.</source>
        <translation>
            <numerusform>掷出了 {bust}，所以 %n 名学生失去了本轮的 {total} 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n point(s)</source>
        <comment>after the winners</comment>
        <translation>
            <numerusform>得了 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down paid off! A bad roll came before the total reached {enough}.</source>
        <translation>坐下是对的！等到 {enough} 分会一分也得不到。</translation>
    </message>
    <message>
        <source>Rolling until we reach {total}</source>
        <translation>继续掷到 {total}</translation>
    </message>
</context>
<context>
    <name>ClassTools</name>
    <message>
        <source>Pupils who are standing keep the round total, and the game ends.</source>
        <translation>站着的学生保留本轮总分，游戏随即结束。</translation>
    </message>
    <message>
        <source>Keep rolling to see what waiting for {enough} would score. No pupil’s score changes.</source>
        <translation>继续掷骰，看看等到 {enough} 分能得多少分。学生的分数不会变。</translation>
    </message>
    <message>
        <source>When a pupil sits down, click their name.</source>
        <translation>谁坐下，就点谁的名字。</translation>
    </message>
    <message>
        <source>Hide the total</source>
        <translation>隐藏本轮分</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>更正…</translation>
    </message>
    <message>
        <source>Change when a pupil sat down in a round that has ended</source>
        <translation>更改学生在已结束的一轮中坐下的时间</translation>
    </message>
    <message>
        <source>Add Pupil…</source>
        <translation>添加学生…</translation>
    </message>
    <message>
        <source>Finish Now…</source>
        <translation>立即结束…</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>现在结束这局吗？</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Add Pupil</source>
        <translation>添加学生</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>重新站起</translation>
    </message>
    <message>
        <source>These pupils with phones are standing again: {names}</source>
        <translation>这些使用手机的学生重新站起来了：{names}</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classr&amp;oom</source>
        <translation>课堂(&amp;O)</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>Play and explore with a class</source>
        <translation>和全班一起游戏、探究</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Change this class and its pupils</source>
        <translation>修改此班级及其学生</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>新班级…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Save Worksheet {lesson}…</source>
        <translation>保存练习单 {lesson}…</translation>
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
        <translation>提示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Win Chances</source>
        <translation>胜率(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review: Was It Luck?</source>
        <translation>复盘(&amp;R)：是运气吗？</translation>
    </message>
    <message>
        <source>Strategy &amp;Map</source>
        <translation>策略图(&amp;M)</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>是运气吗？</translation>
    </message>
    <message>
        <source>Was It &amp;Luck?</source>
        <translation>是运气吗？(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Correct a Round</source>
        <translation>更正一轮</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>更正(&amp;C)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Pupil:</source>
        <translation>学生(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Round:</source>
        <translation>轮次(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Sat down:</source>
        <translation>坐下时(&amp;S)：</translation>
    </message>
    <message>
        <source>After roll {number} (round total {total})</source>
        <translation>第 {number} 次掷骰后（本轮分 {total}）</translation>
    </message>
    <message>
        <source>This pupil joined after that round.</source>
        <translation>这名学生是在那一轮之后加入的。</translation>
    </message>
    <message>
        <source>Too late: no points</source>
        <translation>太晚了：不得分</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Sorry, something went wrong in Pig.</source>
        <translation>抱歉，Pig 出了点问题。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详细信息在 {path}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>The chance of a bad roll is {losing} in {all}, or {chance}.</source>
        <translation>掷出坏点数的概率是 {all} 分之 {losing}，即 {chance}。</translation>
    </message>
    <message>
        <source>Once your turn total reaches {total}, another roll is not worth the risk.</source>
        <translation>回合分达到 {total} 后，再掷就不划算了。</translation>
    </message>
    <message numerus="yes">
        <source>A game takes about %n minute(s).</source>
        <translation>
            <numerusform>一局大约需要 %n 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody plays perfectly, whoever goes first wins {chance} of games. With equal chances, it would be {fair}.</source>
        <translation>都用最佳打法时，先手胜率为 {chance}，公平值是 {fair}。</translation>
    </message>
    <message>
        <source>A {faces} loses the round total.</source>
        <translation>掷出 {faces} 会失去本轮分。</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses the round total.</source>
        <translation>只有一颗骰子是 {faces} 时，会失去本轮分。</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses the round total.</source>
        <translation>点数之和为 {bust_total} 会失去本轮分。</translation>
    </message>
    <message>
        <source>A double doubles the round total.</source>
        <translation>对子使本轮分翻倍。</translation>
    </message>
    <message>
        <source>Any other double doubles the round total.</source>
        <translation>其他对子使本轮分翻倍。</translation>
    </message>
    <message>
        <source>Say the total so far is {before} and you roll {roll}. That makes {total}. Hold, and the {total} points are yours. Roll again, and you may get more. But if you roll {bad}, you lose all {total}!</source>
        <translation>比如目前已有 {before} 分，又掷出 {roll}，一共 {total} 分。存分，这 {total} 分就是你的。再掷，也许能得更多。可是掷出 {bad} 就全没了！</translation>
    </message>
    <message>
        <source>One more roll always gains points on average.</source>
        <translation>平均而言，再掷一次总能多得分。</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} 或 {last}</translation>
    </message>
    <message>
        <source>bad {faces}</source>
        <translation>坏点 {faces}</translation>
    </message>
    <message>
        <source>bad sum {bust_total}</source>
        <translation>坏点和 {bust_total}</translation>
    </message>
    <message>
        <source>a bad double wipes out your score</source>
        <translation>坏对子全输</translation>
    </message>
    <message>
        <source>bad double {bad_double}</source>
        <translation>坏对子 {bad_double} 分</translation>
    </message>
    <message>
        <source>doubles count twice</source>
        <translation>对子算两倍</translation>
    </message>
    <message>
        <source>doubles double the total</source>
        <translation>对子翻倍</translation>
    </message>
    <message>
        <source>free rolls: {free_rolls}</source>
        <translation>{free_rolls} 次安全掷</translation>
    </message>
    <message>
        <source>a free roll scores {free_bust} instead of losing</source>
        <translation>安全掷骰掷出坏点时得 {free_bust} 分</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>一颗骰子</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>两颗骰子</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>剩余安全掷：{count}</translation>
    </message>
    <message>
        <source>The free rolls are used up.</source>
        <translation>安全掷已用完。</translation>
    </message>
</context>
<context>
    <name>DiceEditor</name>
    <message>
        <source>Rules of the Dice</source>
        <translation>骰子规则</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>无特殊效果</translation>
    </message>
    <message>
        <source>Loses your whole score</source>
        <translation>失去全部总分</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Count twice</source>
        <translation>算两倍</translation>
    </message>
    <message>
        <source>Double the turn total</source>
        <translation>回合分翻倍</translation>
    </message>
    <message>
        <source>Scores the number rolled</source>
        <translation>按掷出的点数得分</translation>
    </message>
    <message>
        <source>Name these rules to save them</source>
        <translation>起个名字即可保存这套规则</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>骰子(&amp;D)：</translation>
    </message>
    <message>
        <source>Bad &amp;sum:</source>
        <translation>坏点和(&amp;S)：</translation>
    </message>
    <message>
        <source>Bad double:</source>
        <translation>坏对子：</translation>
    </message>
    <message>
        <source>&amp;Other doubles:</source>
        <translation>其他对子(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Free rolls:</source>
        <translation>安全掷(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Bad number on a free roll:</source>
        <translation>安全掷掷出坏点数(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Use These Rules</source>
        <translation>使用这些规则(&amp;U)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no bad sum</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Scores {points}</source>
        <translation>得 {points} 分</translation>
    </message>
    <message>
        <source>Click a die to make that number a bad roll. Click it again to make it safe.</source>
        <translation>点击骰子，把这个点数设为坏点数，再点一次恢复。</translation>
    </message>
    <message>
        <source>The target will be lowered to {target}, because the game would take too long with these dice.</source>
        <translation>目标分将降为 {target}，因为用这种骰子对局会太久。</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Are the Dice Fair?</source>
        <translation>骰子公平吗？</translation>
    </message>
    <message>
        <source>Chart of the faces rolled</source>
        <translation>各点数出现情况的图表</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>还没有人掷过骰子。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>掷骰占比</translation>
    </message>
    <message>
        <source>Normal range for fair dice</source>
        <translation>公平骰子的正常范围</translation>
    </message>
    <message>
        <source>{source}: {verdict}</source>
        <translation>{source}：{verdict}</translation>
    </message>
    <message>
        <source>1 in 6</source>
        <translation>六分之一</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice: {faces}</source>
        <translation>骰子：{faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>骰子：还没掷</translation>
    </message>
</context>
<context>
    <name>DotPlot</name>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Dot plot of the scores</source>
        <translation>总分的点图</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
</context>
<context>
    <name>EntriesView</name>
    <message>
        <source>Added at the end, with no matching pupil: {names}. To give a number to a pupil, correct the name.</source>
        <translation>以下名字没有对应的学生，已添加到末尾：{names}。改正名字即可把数字交给对应的学生。</translation>
    </message>
    <message>
        <source>Each pupil chooses a number to hold at. For example, 15 means rolling until you have 15 points or more.

Type each number and press Enter, or open a file of answers from a form. Use the empty row at the end to add a name or a team.</source>
        <translation>每人选一个数字。选 15，就一直掷到 15 分或以上，然后停下。

输入每个数字后按回车键，或打开表单的回答。可在末尾的空行添加名字或小组。</translation>
    </message>
    <message>
        <source>Fill in either “Hold at” or “Rolls”. A 4 under “Rolls” means stopping after 4 rolls.

An 8 under “Catch up” raises “Hold at” by 1 for every 8 points that you are behind, and lowers it when you are ahead. A 71 under “Race from” means rolling for the win once either player has 71.</source>
        <translation>填写“存分线”或“掷骰次数”。“掷骰次数”为 4，就掷 4 次后停下。

“追赶”为 8，每落后 8 分你的数字就加 1，领先时则减少。“冲刺线”为 71，任何一方达到 71 分后你就一直掷到获胜。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>More &amp;kinds of strategy</source>
        <translation>更多策略类型(&amp;K)</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Add Entries</source>
        <translation>添加参赛项</translation>
    </message>
    <message>
        <source>Remove all the entries?</source>
        <translation>移除所有参赛者？</translation>
    </message>
    <message>
        <source>Undo brings them back, until you choose another class or leave the page.</source>
        <translation>在选择其他班级或离开本页之前，可以用“撤销”恢复。</translation>
    </message>
    <message>
        <source>Type a number beside at least one name first.</source>
        <translation>请先在至少一个名字旁输入数字。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Clear…</source>
        <translation>清空(&amp;C)…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>没有粘贴任何内容。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Numbers entered: {count}.</source>
        <translation>已输入的数字：{count}。</translation>
    </message>
    <message>
        <source>Pupils without a number: {count}.</source>
        <translation>还没有数字的学生：{count}。</translation>
    </message>
</context>
<context>
    <name>ExampleTurn</name>
    <message>
        <source>The computer sees only the scores and the turn total, as you do. It rolls the same dice as you, and cannot predict or change a roll. To check, choose Players in the Game menu and press “Are the Dice Fair?”</source>
        <translation>电脑和你一样，只看得到总分和回合分。它掷的骰子和你的一样，既不能预知也不能改动点数。想验证的话，请在“游戏”菜单中选择“玩家”，再按“骰子公平吗？”</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and press “Change…” to make up your own rules for the dice.</source>
        <translation>在“新对局”中展开“更多选项”，再按“修改…”，就能自己定骰子规则。</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and tick “Real dice”. Roll your own dice, for the computer too, and enter each number with the keys 1 to 6 or the buttons. If you enter a wrong number, use Undo.</source>
        <translation>在“新对局”中展开“更多选项”，勾选“真骰子”。掷你们自己的骰子，也替电脑掷，然后用 1 到 6 键或按钮输入点数。输错了就用“撤销”。</translation>
    </message>
    <message>
        <source>The computer cannot cheat</source>
        <translation>电脑不会作弊</translation>
    </message>
    <message>
        <source>Playing the computer</source>
        <translation>和电脑玩</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Help on every turn</source>
        <translation>每回合的帮助</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Press T on your turn to see when to hold, and why.</source>
        <translation>轮到你时按 T，看看该在什么时候存分，以及为什么。</translation>
    </message>
    <message>
        <source>In New Game, press Edit beside your name. Choose “Hints” for advice before each choice, or “Coach” to be told when you make a mistake.</source>
        <translation>在“新对局”里点你名字旁的“编辑”。选“提示”，每次选择前都会得到建议；选“教练”，失误时会得到提醒。</translation>
    </message>
    <message>
        <source>To see each player’s chance of winning, switch on Win Chances in the View menu.</source>
        <translation>想看每位玩家获胜的机会，请在“视图”菜单中打开“胜率”。</translation>
    </message>
    <message>
        <source>After a game, press “Was It Luck?” to see how much of the result came from the dice, and how much from your choices.</source>
        <translation>一局结束后，按“是运气吗？”，看看结果有多少靠骰子，有多少靠你的选择。</translation>
    </message>
    <message>
        <source>The Learn menu has 24 short games. A win earns a crown, and good choices earn up to three stars, even if you lose. You earn no stars if you use Undo, a hint, the strategy map or the review during the game.</source>
        <translation>“学习”菜单里有 24 个短局。获胜可得王冠；选择得好，即使输了也最多可得三颗星。如果在对局中使用撤销、提示、策略图或复盘，就得不到星星。</translation>
    </message>
    <message>
        <source>Roll or hold? There are five new puzzles every day, in the Learn menu.</source>
        <translation>掷骰还是存分？“学习”菜单里每天有五道新谜题。</translation>
    </message>
    <message>
        <source>Your rank measures how well you choose between Roll and Hold, so it can rise even when you lose.</source>
        <translation>段位衡量你在掷骰和存分之间选得好不好，所以输了也可能上升。</translation>
    </message>
    <message>
        <source>Your first win against each computer opponent earns a trophy. Challenges do not count, and nor do games with real dice or in which you had a head start.</source>
        <translation>首次战胜每个电脑对手都能获得一座奖杯。挑战不算，用真骰子或你有起始分的对局也不算。</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>越玩越好</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>自己的规则</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>真骰子</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>打完本轮</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>最后一回合</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message numerus="yes">
        <source>%n roll(s).</source>
        <translation>
            <numerusform>共掷 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>真骰子</translation>
    </message>
    <message>
        <source>Pig needs at least {fewest} rolls to judge the dice.</source>
        <translation>至少需要掷 {fewest} 次才能判断骰子是否公平。</translation>
    </message>
    <message>
        <source>The dice look fair so far. More rolls will give a surer answer.</source>
        <translation>目前看来骰子是公平的。多掷几次，结论会更可靠。</translation>
    </message>
    <message>
        <source>The dice look fair.</source>
        <translation>骰子看起来是公平的。</translation>
    </message>
    <message>
        <source>The rolls are a little uneven, which also happens with fair dice.</source>
        <translation>点数分布略有不均，公平的骰子也会这样。</translation>
    </message>
    <message>
        <source>The rolls are unusually uneven. With fair dice, this happens less than 1 time in 100. It can still be chance, so look again after more games.</source>
        <translation>公平的骰子出现这种不均的概率不到百分之一。这仍可能是巧合，多玩几局再来看看。</translation>
    </message>
    <message>
        <source>The dice do not look fair. Fair dice give such uneven rolls less than 1 time in 10,000.</source>
        <translation>骰子看起来不公平。公平的骰子出现这种不均的概率不到万分之一。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>≈{number}%</source>
        <translation>≈{number}%</translation>
    </message>
    <message>
        <source>&lt;{number}%</source>
        <translation>&lt;{number}%</translation>
    </message>
    <message>
        <source>&gt;{number}%</source>
        <translation>&gt;{number}%</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>“{file}” exists already.</source>
        <translation>“{file}”已存在。</translation>
    </message>
    <message>
        <source>“{file}” could not be saved.</source>
        <translation>无法保存“{file}”。</translation>
    </message>
</context>
<context>
    <name>FileFlow</name>
    <message>
        <source>Pig games</source>
        <translation>Pig 对局</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>无法打开“{file}”。</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>{game} review</source>
        <translation>{game} 复盘</translation>
    </message>
    <message>
        <source>{names} {date}</source>
        <translation>{names} {date}</translation>
    </message>
    <message>
        <source>{first} vs {second} {date}</source>
        <translation>{first} 对 {second} {date}</translation>
    </message>
</context>
<context>
    <name>GameFlow</name>
    <message>
        <source>You can continue this game later from History.</source>
        <translation>你可以从历史记录中接着玩。</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出吗？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>离开这一局？</translation>
    </message>
    <message>
        <source>Leave this game unfinished?</source>
        <translation>这一局还没结束，要离开吗？</translation>
    </message>
    <message>
        <source>This game is not saved, and may be lost. To keep it, press Cancel and choose Save As in the Game menu.</source>
        <translation>这一局还没有保存，可能会丢失。想保留的话，请取消，再在“游戏”菜单中选择“另存为”。</translation>
    </message>
    <message>
        <source>Start Challenge</source>
        <translation>开始挑战</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新对局</translation>
    </message>
</context>
<context>
    <name>GuestNames</name>
    <message>
        <source>Rename {old} to {new}, or is {new} a different player?</source>
        <translation>把{old}改名为{new}，还是{new}是另一位玩家？</translation>
    </message>
    <message>
        <source>Renaming also changes the name in earlier games. Whichever you choose, the guest on the phone will play as {new}.</source>
        <translation>改名也会影响以往的对局。无论选哪一项，这部手机都以{new}的身份参加。</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>改名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Different Player</source>
        <translation>另一位玩家(&amp;D)</translation>
    </message>
</context>
<context>
    <name>GuestRows</name>
    <message>
        <source>{guest} wants to play as {name}.</source>
        <translation>{guest} 想以 {name} 的身份玩。</translation>
    </message>
    <message>
        <source>{guest} wants to join as {name}.</source>
        <translation>{guest} 请求以 {name} 的名字加入。</translation>
    </message>
    <message>
        <source>nobody has joined yet</source>
        <translation>还没有人加入</translation>
    </message>
    <message>
        <source>{guest} wants to play as {name}, who is already playing on another phone.</source>
        <translation>{guest} 想以 {name} 的身份玩，但这位玩家已在另一部手机上。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>由电脑代玩</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂时离开</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等待你的答复</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观看中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>正在玩</translation>
    </message>
    <message numerus="yes">
        <source>%n playing</source>
        <translation>
            <numerusform>%n 人在玩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spectator(s)</source>
        <translation>
            <numerusform>%n 人观看</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play again: {names}</source>
        <translation>想再玩一局：{names}</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) ready to play again</source>
        <translation>
            <numerusform>%n 位客人想再玩一局</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>客人 {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n away</source>
        <translation>
            <numerusform>%n 人离开</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name}（暂时离开）</translation>
    </message>
</context>
<context>
    <name>HandOver</name>
    <message>
        <source>My turn!</source>
        <translation>轮到我！</translation>
    </message>
    <message>
        <source>Start {name}’s turn</source>
        <translation>开始{name}的回合</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Was it luck?</source>
        <translation>是运气吗？</translation>
    </message>
    <message>
        <source>All chances are estimates (≈)</source>
        <translation>所有胜率都是估计值（≈）</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>最大的失误</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation>
            <numerusform>从历史记录中删除 %n 局？</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted games no longer count in anyone’s records. This cannot be undone.</source>
        <translation>删除的对局不再计入任何人的纪录。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Your latest moves are not saved yet, so they are missing from this list and from backups. To keep the current game, choose Save As in the Game menu.</source>
        <translation>最近的几步尚未保存，因此不在此列表和备份中。要保留当前对局，请在“游戏”菜单中选择“另存为”。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message numerus="yes">
        <source>{shown} of %n game(s)</source>
        <translation>
            <numerusform>共 %n 局，显示 {shown} 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Export the Listed Games</source>
        <translation>导出列出的对局</translation>
    </message>
    <message>
        <source>Back Up the History</source>
        <translation>备份历史记录</translation>
    </message>
    <message>
        <source>Search by player, game or date</source>
        <translation>按玩家、游戏或日期搜索</translation>
    </message>
    <message>
        <source>Pig history</source>
        <translation>Pig 历史记录</translation>
    </message>
    <message>
        <source>Pig saved a backup of your history as “{file}”.</source>
        <translation>历史记录已备份为“{file}”。</translation>
    </message>
</context>
<context>
    <name>HistoryRows</name>
    <message>
        <source>{name}: {score}</source>
        <translation>{name}：{score}</translation>
    </message>
    <message>
        <source>{name} ({level}): {score}</source>
        <translation>{name}（{level}）：{score}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>(damaged or deleted)</source>
        <translation>（已损坏或已删除）</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>在纸上记分</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>（未结束）</translation>
    </message>
    <message>
        <source>{name} has {wins}</source>
        <translation>{name}已胜 {wins} 局</translation>
    </message>
    <message>
        <source>{match}: {scores}</source>
        <translation>{match}：{scores}</translation>
    </message>
    <message>
        <source>Head start: {starts}</source>
        <translation>起始分：{starts}</translation>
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
        <translation>新对局…</translation>
    </message>
    <message>
        <source>Choose the players and the rules</source>
        <translation>选择玩家和规则</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>在纸上记分</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>{name}’s rank, based on choices: {rank}</source>
        <translation>{name}的段位（按选择评定）：{rank}</translation>
    </message>
    <message>
        <source>Working out the rank…</source>
        <translation>正在计算段位…</translation>
    </message>
    <message>
        <source>{name} has reached {rank}!</source>
        <translation>{name}升到了{rank}！</translation>
    </message>
    <message>
        <source>{name} wins a trophy for beating {characters} for the first time!</source>
        <translation>{name}获得奖杯：首次战胜{characters}！</translation>
    </message>
    <message>
        <source>{name} wins trophies for beating {characters} for the first time!</source>
        <translation>{name}获得奖杯：首次战胜{characters}！</translation>
    </message>
    <message>
        <source>No trophies yet. To win one, beat a computer player outside the challenges.</source>
        <translation>还没有奖杯。在挑战之外战胜一个电脑玩家即可获得。</translation>
    </message>
    <message>
        <source>Has beaten {characters}.</source>
        <translation>已战胜{characters}。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source> </source>
        <comment>between two sentences</comment>
        <translation>​</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <comment>a name in a list</comment>
        <translation>“{name}”</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Join them into one name</source>
        <translation>合并为一个姓名</translation>
    </message>
    <message>
        <source>Each column is a list of pupils</source>
        <translation>每列各是一份名单</translation>
    </message>
    <message>
        <source>How to use the columns</source>
        <translation>如何使用这些列</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>姓名来自(&amp;N)：</translation>
    </message>
    <message>
        <source>Choose a Column</source>
        <translation>选择一列</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>{number}:</source>
        <translation>{number}：</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add from a List</source>
        <translation>从名单添加</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>新班级</translation>
    </message>
    <message>
        <source>Use &amp;first names, with an initial where needed</source>
        <translation>只用名，必要时加上姓的首字(&amp;F)</translation>
    </message>
    <message>
        <source>If a pupil answered twice, keep only the &amp;latest answer</source>
        <translation>姓名重复时只保留最新的回答(&amp;L)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>正在读取名单…</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n</source>
        <comment>so many names</comment>
        <translation>
            <numerusform>添加 %n 个(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) already in this class will not be added again.</source>
        <translation>
            <numerusform>有 %n 个姓名已在本班，不会重复添加。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pig keeps only what is ticked. Double-click a name to edit it.</source>
        <translation>Pig 只保存勾选的内容。双击姓名可以修改。</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>班级(&amp;C)：</translation>
    </message>
    <message>
        <source>Listed more than once: {names}.</source>
        <translation>出现不止一次：{names}。</translation>
    </message>
</context>
<context>
    <name>ListDoubts</name>
    <message>
        <source>Use as Shown</source>
        <translation>就这样使用</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation>删除备注</translation>
    </message>
    <message>
        <source>Keep as Written</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Choose the column below.</source>
        <translation>请在下面选择一列。</translation>
    </message>
    <message>
        <source>Check the table, or choose other columns below.</source>
        <translation>请检查表格，或在下方选择其他列。</translation>
    </message>
    <message>
        <source>To correct the row, double-click it in the table.</source>
        <translation>在表格中双击即可更正。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This cell may contain a note as well as a name.</source>
        <translation>这个姓名可能带有备注。</translation>
    </message>
    <message>
        <source>This row is hidden in the spreadsheet.</source>
        <translation>这一行在电子表格中是隐藏的。</translation>
    </message>
    <message>
        <source>This row may not be a pupil.</source>
        <translation>这一行可能不是学生。</translation>
    </message>
    <message>
        <source>The class already has a pupil with this name.</source>
        <translation>班里已有同名的学生。</translation>
    </message>
    <message>
        <source>This name appears again, with a later answer.</source>
        <translation>这个姓名还有一条更晚的回答。</translation>
    </message>
    <message>
        <source>Name to import</source>
        <translation>要导入的姓名</translation>
    </message>
</context>
<context>
    <name>ListSource</name>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>名单和电子表格</translation>
    </message>
    <message>
        <source>Open a List</source>
        <translation>打开名单</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>西欧（Windows）</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>西欧（Mac）</translation>
    </message>
    <message>
        <source>Western European (DOS)</source>
        <translation>西欧（DOS）</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>If some letters look wrong, choose another encoding. Pig is using:</source>
        <translation>如果有些文字显示不对，请选择其他编码。Pig 正在使用：</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Paste or type the list here, or open a file.</source>
        <translation>在这里粘贴或输入名单，或打开文件。</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Type or Paste</source>
        <translation>输入或粘贴(&amp;T)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>工作表(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>ListView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Space ticks or unticks a name, and F2 edits it.</source>
        <translation>按空格键勾选或取消勾选姓名，按 F2 修改。</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>You didn’t get to roll.</source>
        <translation>你没有轮到掷骰。</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>你的运气很差。</translation>
    </message>
    <message>
        <source>You were a bit unlucky.</source>
        <translation>你的运气有点差。</translation>
    </message>
    <message>
        <source>You had average luck.</source>
        <translation>你的运气一般。</translation>
    </message>
    <message>
        <source>You were a bit lucky.</source>
        <translation>你的运气不错。</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>你的运气非常好。</translation>
    </message>
    <message>
        <source>{name} was very unlucky.</source>
        <translation>{name}的运气很差。</translation>
    </message>
    <message>
        <source>{name} was a bit unlucky.</source>
        <translation>{name}的运气有点差。</translation>
    </message>
    <message>
        <source>{name} had average luck.</source>
        <translation>{name}的运气一般。</translation>
    </message>
    <message>
        <source>{name} was a bit lucky.</source>
        <translation>{name}的运气不错。</translation>
    </message>
    <message>
        <source>{name} was very lucky.</source>
        <translation>{name}的运气非常好。</translation>
    </message>
</context>
<context>
    <name>MapChart</name>
    <message>
        <source>Map of when to roll and when to hold</source>
        <translation>何时掷骰、何时存分的策略图</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Hold and win</source>
        <translation>存分获胜</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>你的总分</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>回合分</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>当前局面</translation>
    </message>
</context>
<context>
    <name>MeanCurve</name>
    <message>
        <source>Mean points in a round</source>
        <translation>每轮平均得分</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>存分线</translation>
    </message>
    <message>
        <source>Highest at {numbers}</source>
        <translation>最高点在 {numbers}</translation>
    </message>
    <message>
        <source>Not shown: {count}</source>
        <translation>未显示：{count}</translation>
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
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>再来一局(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close the Game</source>
        <translation>关闭本局(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>掷骰(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>存分(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Enter a Roll</source>
        <translation>输入点数(&amp;E)</translation>
    </message>
    <message>
        <source>H&amp;old For</source>
        <translation>替谁存分(&amp;O)</translation>
    </message>
    <message>
        <source>Ha&amp;nd Over</source>
        <translation>交给下一位(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>暂停电脑(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Computer Plays For</source>
        <translation>让电脑代玩(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>回合(&amp;T)</translation>
    </message>
    <message>
        <source>The Computer’s &amp;Remarks</source>
        <translation>电脑的台词(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>M</source>
        <comment>the key for Sound</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>怎么玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Pig</source>
        <translation>关于 Pig(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>行动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>{kept} will get all of {gone}’s games, and {gone} will be removed.</source>
        <translation>{gone}的所有对局将归{kept}，{gone}将被移除。</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>谁和{name}是同一个人？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>合并对象</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>没有其他人叫这个名字。</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>输入名字查找</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>That did not work.</source>
        <translation>没有成功。</translation>
    </message>
</context>
<context>
    <name>MoreOptions</name>
    <message>
        <source>Greedy Pig</source>
        <translation>贪心猪</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>轮流玩</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>同时玩</translation>
    </message>
    <message>
        <source>The first to reach the target wins</source>
        <translation>先达到目标分者胜</translation>
    </message>
    <message>
        <source>Finish the round: equal turns for all</source>
        <translation>打完本轮，每人回合数相同</translation>
    </message>
    <message>
        <source>Everybody else gets a last turn</source>
        <translation>其他人各有最后一回合</translation>
    </message>
    <message>
        <source>&amp;Real dice: roll your own</source>
        <translation>真骰子(&amp;R)：我们自己掷</translation>
    </message>
    <message>
        <source>H&amp;ead starts</source>
        <translation>起始分(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;ven It Up</source>
        <translation>拉平(&amp;V)</translation>
    </message>
    <message>
        <source>Give weaker players a head start, based on earlier games</source>
        <translation>根据以往的对局，给较弱的玩家起始分</translation>
    </message>
    <message>
        <source>Other &amp;games:</source>
        <translation>其他游戏(&amp;G)：</translation>
    </message>
    <message>
        <source>W&amp;ay to play:</source>
        <translation>玩法(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>骰子(&amp;D)：</translation>
    </message>
    <message>
        <source>E&amp;nding:</source>
        <translation>结束方式(&amp;N)：</translation>
    </message>
    <message>
        <source>Matc&amp;h:</source>
        <translation>比赛(&amp;H)：</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>一局</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Roll</source>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Roll the dice (R)</source>
        <translation>掷骰子（R）</translation>
    </message>
    <message>
        <source>Hold: add the points you have rolled to your score (H)</source>
        <translation>存分，把这些分加到总分里（H）</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Roll, and enter what you get.</source>
        <translation>掷骰子，然后输入点数。</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name}赢了！</translation>
    </message>
    <message>
        <source>{name} rolled two {face}s</source>
        <translation>{name}掷出两个 {face}</translation>
    </message>
    <message>
        <source>{name} rolled a {face}</source>
        <translation>{name}掷出 {face}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name}掷出 {faces}。回合分 {total}。</translation>
    </message>
    <message numerus="yes">
        <source>{faces} is worth %n point(s)!</source>
        <translation>
            <numerusform>{faces} 值 %n 分！</numerusform>
        </translation>
    </message>
    <message>
        <source>score lost</source>
        <translation>总分没了</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>存分获胜！</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>存分认输</translation>
    </message>
    <message>
        <source>{name} wants to roll. Roll for the computer, and enter what you get.</source>
        <translation>{name}想掷骰。请替电脑掷，然后输入点数。</translation>
    </message>
    <message>
        <source>Hold, or roll again and enter what you get.</source>
        <translation>存分，或者再掷一次并输入点数。</translation>
    </message>
    <message>
        <source>Last round! Beat {score} to win.</source>
        <translation>最后一轮！超过 {score} 分就能赢。</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score of {score}.</source>
        <translation>{name}掷出 {faces}，失去全部总分：{score} 变成了 0。</translation>
    </message>
    <message>
        <source>Scores: {scores}.</source>
        <translation>得分：{scores}。</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>没有得分</translation>
    </message>
    <message>
        <source>One die shows {face}. What does the other show?</source>
        <translation>一颗骰子是 {face}。另一颗呢？</translation>
    </message>
    <message>
        <source>{name} holds {total}</source>
        <translation>{name}存下 {total} 分</translation>
    </message>
    <message>
        <source>{name} rolled {faces}</source>
        <translation>{name}掷出 {faces}</translation>
    </message>
    <message numerus="yes">
        <source>{name} held and scored %n point(s).</source>
        <translation>
            <numerusform>{name}存下了 %n 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {faces} and lost %n point(s).</source>
        <translation>
            <numerusform>{name}掷出 {faces}，失去了 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled {faces}. No points this turn.</source>
        <translation>{name}掷出 {faces}。本回合没有得分。</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>正在行动</translation>
    </message>
    <message>
        <source>the winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>{total} so far</source>
        <translation>目前 {total} 分</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>存分 +{total}</translation>
    </message>
    <message>
        <source>Roll for points, but a {faces} loses them. Hold to keep them.</source>
        <translation>掷骰得分，掷出 {faces} 就没了。存分才能留住。</translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <translation>总分 {score}。</translation>
    </message>
    <message>
        <source>computer: {level}</source>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>a head start of {points}</source>
        <translation>起始分 {points}</translation>
    </message>
    <message>
        <source>lost {total}</source>
        <translation>失去 {total}</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Choose a pupil who was absent</source>
        <translation>选择一名之前缺席的学生</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>小红</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>小蓝</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>小绿</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>小金</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>小紫</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>小青</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>小粉</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>小灰</translation>
    </message>
    <message>
        <source>Always holds at a turn total of {total}, whoever is ahead.</source>
        <translation>不管谁领先，回合分到 {total} 就存分。</translation>
    </message>
    <message>
        <source>{game}, to {target}</source>
        <translation>{game}，{target} 分</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key for Roll</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for Hold</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>QKZCEOSV</source>
        <comment>the players’ keys in a party game</comment>
        <translation>QKZCEOSV</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for Hand Over</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>A change to a player or a league could not be saved. Is the disk full? Pig will keep trying.</source>
        <translation>对玩家或联赛的更改未能保存。磁盘满了吗？Pig 会继续尝试。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家人</translation>
    </message>
    <message>
        <source>Holds at a turn total of {total}, or sooner when a bad roll could wipe out a big score.</source>
        <translation>回合分到 {total} 就存分；如果一次坏点可能清空很高的总分，会更早存分。</translation>
    </message>
    <message>
        <source>{game}, to {target}, with a last turn each</source>
        <translation>{game}，目标 {target}，每人最后一回合</translation>
    </message>
    <message>
        <source>{game}, to {target}, finishing the round</source>
        <translation>{game}，{target} 分，打完本轮</translation>
    </message>
    <message>
        <source>Take the Crown</source>
        <translation>争夺王冠</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>先胜 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name}（{level}）</translation>
    </message>
    <message>
        <source>Pip</source>
        <comment>a robot&apos;s name</comment>
        <translation>皮皮</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>螺螺</translation>
    </message>
    <message>
        <source>Dash</source>
        <comment>a robot&apos;s name</comment>
        <translation>闪闪</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>a robot&apos;s name</comment>
        <translation>智叟</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>精明</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>Usually holds too soon, and sometimes gets greedy. A good first opponent.</source>
        <translation>常常存分太早，有时又太贪心。适合做第一个对手。</translation>
    </message>
    <message>
        <source>Takes more risks when behind, and goes for the win near the end.</source>
        <translation>落后时更大胆，最后会冲刺。</translation>
    </message>
    <message>
        <source>Always makes the choice most likely to win.</source>
        <translation>总是选最可能获胜的那一步。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>真骰子</translation>
    </message>
    <message>
        <source>{game} (everybody plays at once)</source>
        <translation>{game}（所有人同时玩）</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>母鸡</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>山羊</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>{number} 班</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>已删除的玩家</translation>
    </message>
    <message numerus="yes">
        <source>{game}, %n round(s)</source>
        <translation>
            <numerusform>{game}，%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>With help: {names}</source>
        <translation>用了帮助：{names}</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>贪心猪</translation>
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
        <translation>回合分</translation>
    </message>
</context>
<context>
    <name>OddsProvider</name>
    <message>
        <source>Pig could not work out the chances of winning.</source>
        <translation>无法算出胜率。</translation>
    </message>
    <message>
        <source>Working out the exact chances ({percent}% done). For now, they are estimates.</source>
        <translation>正在计算精确胜率（已完成 {percent}%）。目前显示的是估计值。</translation>
    </message>
    <message>
        <source>The chances in this game are estimates.</source>
        <translation>这个游戏的胜率是估计值。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Go back (Esc)</source>
        <translation>返回（Esc）</translation>
    </message>
</context>
<context>
    <name>PartySeats</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>玩家。按空格键替选中的玩家存分。</translation>
    </message>
    <message>
        <source>Time left to hold before the next roll</source>
        <translation>下一掷之前的存分时间</translation>
    </message>
    <message>
        <source>Does anybody want to hold?</source>
        <translation>有人要存分吗？</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add &amp;from a List…</source>
        <translation>从名单添加(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>重命名班级(&amp;R)…</translation>
    </message>
    <message>
        <source>Delete &amp;Class…</source>
        <translation>删除班级(&amp;C)…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>重命名班级</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>改名(&amp;R)</translation>
    </message>
</context>
<context>
    <name>PeopleRows</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>{name} ({picture})</source>
        <translation>{name}（{picture}）</translation>
    </message>
</context>
<context>
    <name>PeopleStrip</name>
    <message>
        <source>Saved players. Press Space to add a player to the game, or to remove them.</source>
        <translation>已保存的玩家。按空格键把玩家加入或移出对局。</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>For a young player, Pig shows less text, hides percentages, and waits between turns so that you can pass the mouse.</source>
        <translation>对小朋友，Pig 会少用文字、隐藏百分比，并在交鼠标时等一等。</translation>
    </message>
    <message>
        <source>Edit Player</source>
        <translation>编辑玩家</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Hints: before each choice</source>
        <translation>提示：每次选择之前</translation>
    </message>
    <message>
        <source>Coach: after a mistake</source>
        <translation>教练：失误之后</translation>
    </message>
    <message>
        <source>&amp;Young player</source>
        <translation>小朋友(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Picture:</source>
        <translation>头像：</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>&amp;Help:</source>
        <translation>帮助(&amp;H)：</translation>
    </message>
    <message>
        <source>That name has no visible characters.</source>
        <translation>这个名字显示出来是空白。</translation>
    </message>
    <message>
        <source>Another player has this name too. Their records will be kept separate.</source>
        <translation>另一位玩家也叫这个名字。两人的记录会分开保存。</translation>
    </message>
    <message>
        <source>{name} has this picture too.</source>
        <translation>{name}也用这个头像。</translation>
    </message>
</context>
<context>
    <name>PhoneHost</name>
    <message>
        <source>Disconnect the family’s phones?</source>
        <translation>要断开家人的手机吗？</translation>
    </message>
    <message>
        <source>Phones can be invited for only one class, or for the family, at a time. Pig will make a new QR code, and the old one will stop working.</source>
        <translation>同一时间只能邀请一个班级或家人的手机。Pig 会生成新的二维码，旧的二维码将失效。</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>You can continue the unfinished game from History.</source>
        <translation>你可以在历史记录中继续未完成的游戏。</translation>
    </message>
    <message>
        <source>End the invitation?</source>
        <translation>结束邀请？</translation>
    </message>
    <message>
        <source>Guests are still playing on their phones. They will have to take their turns on this computer instead.</source>
        <translation>还有客人在用手机玩。他们将改在这台电脑上玩。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Disconnect the phones of {name}?</source>
        <translation>要断开 {name} 的手机吗？</translation>
    </message>
</context>
<context>
    <name>PhoneJoining</name>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Players: {count}</source>
        <translation>玩家人数：{count}</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>点你的名字</translation>
    </message>
    <message>
        <source>The teacher has chosen the class. Tap your name.</source>
        <translation>老师已选好班级。请点你的名字。</translation>
    </message>
    <message>
        <source>My Name Is Not Here</source>
        <translation>这里没有我的名字</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>以{name}的身份玩</translation>
    </message>
    <message>
        <source>Type your name to join</source>
        <translation>输入名字加入</translation>
    </message>
    <message>
        <source>Your animal</source>
        <translation>你的动物</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>正在等主持人让你加入…</translation>
    </message>
    <message>
        <source>The host has let you in again.</source>
        <translation>主持人已让你重新加入。</translation>
    </message>
    <message>
        <source>The host will now make your moves on their computer.</source>
        <translation>现在由主持人在电脑上替你玩。</translation>
    </message>
    <message>
        <source>Another phone is now playing in your place.</source>
        <translation>现在由另一部手机替你玩。</translation>
    </message>
    <message>
        <source>The host has deleted your player.</source>
        <translation>主持人已删除你的玩家。</translation>
    </message>
    <message>
        <source>You are not playing in this game.</source>
        <translation>你没有参加这一局。</translation>
    </message>
    <message>
        <source>The host has stopped new players from joining. You can keep playing.</source>
        <translation>主持人已不再让新玩家加入。你可以继续玩。</translation>
    </message>
    <message>
        <source>The host has taken a move back.</source>
        <translation>主持人撤销了一步。</translation>
    </message>
    <message>
        <source>The host is taking your turn for you.</source>
        <translation>主持人正在替你走。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Type the code from the host’s screen</source>
        <translation>输入主持人屏幕上的邀请码</translation>
    </message>
    <message>
        <source>You are {name}.</source>
        <translation>你是{name}。</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>你的得分：{score}</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观看。</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>只观看</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>不玩了</translation>
    </message>
    <message>
        <source>Connecting to the game…</source>
        <translation>正在连接游戏…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>在这里玩</translation>
    </message>
    <message>
        <source>That code is not right. Check the code on the host’s screen.</source>
        <translation>邀请码不对。请核对主持人屏幕上的邀请码。</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>主持人已把你移出游戏。</translation>
    </message>
    <message>
        <source>This game is locked. Ask the host to let you in.</source>
        <translation>游戏已锁定。请让主持人放你进来。</translation>
    </message>
    <message>
        <source>Too many people are watching right now. Trying again…</source>
        <translation>现在观战的人太多。正在重试…</translation>
    </message>
    <message>
        <source>The host has closed Pig. If Pig starts again on the same day, this page will reconnect.</source>
        <translation>主持人已退出 Pig。如果当天再次启动，本页会自动恢复。</translation>
    </message>
    <message>
        <source>The host has turned down your request.</source>
        <translation>主持人拒绝了你的请求。</translation>
    </message>
    <message>
        <source>A player already has that name. If that is you, tap your name. If not, tap Join again to play as a new player.</source>
        <translation>已有玩家叫这个名字。如果是你，请点你的名字；如果不是，请再点一次“加入”，作为新玩家参加。</translation>
    </message>
    <message>
        <source>That name is already on the class list. If that is you, tap your name. If not, add your last name.</source>
        <translation>名单上已有这个名字。如果是你，请点它；如果不是，请写上全名。</translation>
    </message>
    <message>
        <source>That lesson is over. To join the next one, scan the new code.</source>
        <translation>那节课已经结束。要加入下一节课，请扫描新的二维码。</translation>
    </message>
    <message>
        <source>The host is still setting up the game. Please wait.</source>
        <translation>请等主持人准备好。</translation>
    </message>
    <message>
        <source>This game is scored on paper, so phones cannot join.</source>
        <translation>这局游戏在纸上记分，手机无法加入。</translation>
    </message>
    <message>
        <source>New players can join when the host sets up a new game.</source>
        <translation>主持人设置新游戏时，新玩家才能加入。</translation>
    </message>
    <message>
        <source>Use the link shown on the host’s screen.</source>
        <translation>请使用 Pig 屏幕上显示的链接。</translation>
    </message>
    <message>
        <source>This browser is too old for Pig, or has JavaScript switched off.</source>
        <translation>此浏览器版本太旧，或已关闭 JavaScript，无法运行 Pig。</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>尝试次数太多。请稍等。</translation>
    </message>
    <message>
        <source>This invitation has ended. To join again, scan the new code.</source>
        <translation>本次邀请已结束。要重新加入，请扫描新的二维码。</translation>
    </message>
    <message>
        <source>The game is open in another tab.</source>
        <translation>游戏已在另一个标签页中打开。</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>You can no longer join as that player.</source>
        <translation>你已不能以这名玩家的身份加入。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>这一局人数已满。</translation>
    </message>
    <message>
        <source>The host’s computer did not answer. Check the game before you try again.</source>
        <translation>主持人的电脑没有回应。请先看看对局再重试。</translation>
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
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>存分 +{total}</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>存分获胜！</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>存分认输</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>You are sitting</source>
        <translation>你已坐下</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>轮到你了！</translation>
    </message>
    <message>
        <source>Wins: {wins}</source>
        <translation>胜局：{wins}</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>掷出：{rolls}</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>第 {round} 轮，共 {rounds} 轮</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>回合分</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>本轮分</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>本轮分 {total}。</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失去</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已存分</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Standing: {count}</source>
        <translation>站着：{count} 人</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>骰子：{faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>骰子：还没掷</translation>
    </message>
    <message>
        <source>Last round! You need more than {score}.</source>
        <translation>最后一轮！你需要超过 {score} 分。</translation>
    </message>
    <message>
        <source>Last round! You lead with {score}.</source>
        <translation>最后一轮！你以 {score} 分领先。</translation>
    </message>
    <message>
        <source>Last round! {name} leads with {score}.</source>
        <translation>最后一轮！{name}以 {score} 分领先。</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>剩余安全掷：{count}</translation>
    </message>
    <message>
        <source>Roll the real dice, and enter the roll on the host’s computer.</source>
        <translation>掷真骰子，然后在电脑上输入点数。</translation>
    </message>
    <message>
        <source>{name} is rolling the real dice.</source>
        <translation>{name}正在掷真骰子。</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>电脑正在替你玩。</translation>
    </message>
    <message>
        <source>{name} held and scored {total}.</source>
        <translation>{name}存下了 {total} 分。</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>{name}掷出 {faces}。回合分 {total}。</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and scored nothing.</source>
        <translation>{name}掷出 {faces}，没有得分。</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score.</source>
        <translation>{name}掷出 {faces}，总分清零了。</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>掷出 {faces}。</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing scored nothing in round {round}.</source>
        <translation>掷出 {faces}。站着的人第 {round} 轮没有得分。</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing lost their whole score.</source>
        <translation>掷出 {faces}。站着的人总分清零了。</translation>
    </message>
    <message>
        <source>Rolled {faces}. Everybody is sitting, but the rolls go on until a bad roll or a round total of {enough}.</source>
        <translation>掷出 {faces}。大家都坐下了，但会继续掷，直到出现坏点数或本轮分达到 {enough}。</translation>
    </message>
    <message>
        <source>Everybody sat down in round {round}.</source>
        <translation>第 {round} 轮大家都坐下了。</translation>
    </message>
    <message>
        <source>The teacher has put you back in the round. You are standing again.</source>
        <translation>老师让你回到了本轮。你又站起来了。</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are standing again.</source>
        <translation>主持人撤销了一步，所以你又站起来了。</translation>
    </message>
    <message>
        <source>That tap did not count. Look at the game before you try again.</source>
        <translation>这次点击没有生效。先看看游戏再试。</translation>
    </message>
    <message>
        <source>Too late: the next roll had already begun.</source>
        <translation>太晚了：下一次掷骰已经开始了。</translation>
    </message>
    <message>
        <source>You have already sat down and kept your points.</source>
        <translation>你已经坐下，分数保住了。</translation>
    </message>
    <message>
        <source>You have held</source>
        <translation>你已存分</translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>还在场：{count}</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held scored nothing in round {round}.</source>
        <translation>掷出 {faces}。没存分的人第 {round} 轮没有得分。</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held lost their whole score.</source>
        <translation>掷出 {faces}。没存分的人总分清零了。</translation>
    </message>
    <message>
        <source>Everybody held in round {round}.</source>
        <translation>第 {round} 轮大家都存分了。</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are in the round again.</source>
        <translation>主持人撤销了一步，所以你又回到了本轮。</translation>
    </message>
    <message>
        <source>You have already held in this round.</source>
        <translation>你的分数已经存下了。</translation>
    </message>
    <message>
        <source>A bad roll caught you in {caught} of {rounds} rounds.</source>
        <translation>{rounds} 轮中，你有 {caught} 轮碰上了坏点数。</translation>
    </message>
    <message>
        <source>A bad roll caught you.</source>
        <translation>你碰上了坏点数。</translation>
    </message>
    <message>
        <source>You were never caught by a bad roll.</source>
        <translation>你一次也没碰上坏点数。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>The teacher has not revealed the scores yet.</source>
        <translation>老师还没有揭晓分数。</translation>
    </message>
    <message>
        <source>Players with the same score share a place.</source>
        <translation>同分并列。</translation>
    </message>
    <message>
        <source>Ask to Play Again</source>
        <translation>请求再玩一局</translation>
    </message>
    <message>
        <source>You have asked to play again.</source>
        <translation>你已请求再玩一局。</translation>
    </message>
    <message>
        <source>Ready for the Next Game</source>
        <translation>准备好下一局了</translation>
    </message>
    <message>
        <source>Waiting for the next game…</source>
        <translation>正在等待下一局…</translation>
    </message>
    <message>
        <source>A bad roll caught you standing in {caught} of {rounds} rounds.</source>
        <translation>{rounds} 轮中，你有 {caught} 轮站着碰上了坏点数。</translation>
    </message>
    <message>
        <source>A bad roll caught you standing.</source>
        <translation>你站着时碰上了坏点数。</translation>
    </message>
    <message>
        <source>You were never caught standing by a bad roll.</source>
        <translation>你站着时一次也没碰上坏点数。</translation>
    </message>
</context>
<context>
    <name>PhoneStrip</name>
    <message>
        <source>Guests on phones: {who}</source>
        <translation>用手机加入的客人：{who}</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) waiting.</source>
        <translation>
            <numerusform>另有 %n 人在等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>End Invitation</source>
        <translation>结束邀请</translation>
    </message>
    <message>
        <source>Phones cannot connect. Press “Code and Guests” for help.</source>
        <translation>手机无法连接。按“邀请码和客人”查看帮助。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Nobody can join until you choose a class.</source>
        <translation>选择班级后才能加入。</translation>
    </message>
    <message>
        <source>Code and Guests…</source>
        <translation>邀请码和客人…</translation>
    </message>
    <message>
        <source>{name} is now playing on a phone.</source>
        <translation>{name} 现在用手机玩。</translation>
    </message>
    <message>
        <source>Move for {name}</source>
        <translation>替 {name} 走</translation>
    </message>
    <message>
        <source>Guests (no more can join): {who}</source>
        <translation>客人（已禁止新客人加入）：{who}</translation>
    </message>
    <message>
        <source>Guests (the game is full): {who}</source>
        <translation>客人（人数已满）：{who}</translation>
    </message>
    <message>
        <source>No phone has joined. Press “Code and Guests” for help.</source>
        <translation>还没有手机加入。按“邀请码和客人”查看帮助。</translation>
    </message>
    <message>
        <source>Continue with {name}</source>
        <translation>继续使用{name}</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>&amp;Invite Phones…</source>
        <translation>邀请手机(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>The pig is calm</source>
        <translation>小猪很平静</translation>
    </message>
    <message>
        <source>The pig is eager</source>
        <translation>小猪很期待</translation>
    </message>
    <message>
        <source>The pig is worried</source>
        <translation>小猪有点担心</translation>
    </message>
    <message>
        <source>The pig is scared</source>
        <translation>小猪很害怕</translation>
    </message>
    <message>
        <source>The pig can hardly look</source>
        <translation>小猪不敢看了</translation>
    </message>
    <message>
        <source>The pig winces</source>
        <translation>小猪皱起了脸</translation>
    </message>
    <message>
        <source>The pig wails</source>
        <translation>小猪大哭</translation>
    </message>
    <message>
        <source>The pig cheers</source>
        <translation>小猪在欢呼</translation>
    </message>
    <message>
        <source>The pig smiles kindly</source>
        <translation>小猪亲切地微笑</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Move undone.</source>
        <translation>已撤销一步。</translation>
    </message>
    <message>
        <source>Your turn, {name}! Click your picture or press {key}.</source>
        <translation>轮到你了，{name}！点你的头像，或按 {key}。</translation>
    </message>
    <message>
        <source>Entered for the next roll: {faces}</source>
        <translation>已为下一掷输入：{faces}</translation>
    </message>
</context>
<context>
    <name>PlayerActions</name>
    <message>
        <source>Unfinished games will go on without this pupil.</source>
        <translation>未完成的对局将在没有这名学生的情况下继续。</translation>
    </message>
    <message>
        <source>The class’s games will stay in History, without this pupil’s name.</source>
        <translation>班级的对局会留在历史记录中，但不再显示这名学生的名字。</translation>
    </message>
    <message>
        <source>Pig could not remove these files, which may still contain a deleted player’s name:</source>
        <translation>Pig 无法删除以下文件，其中可能仍有已删除的名字：</translation>
    </message>
    <message numerus="yes">
        <source>Pig will delete this class, its %n pupil(s) and their strategies.</source>
        <translation>
            <numerusform>将删除这个班级、其中的 %n 名学生及其策略。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their strategies will be deleted too: {entries}.</source>
        <translation>其策略也会被删除：{entries}。</translation>
    </message>
    <message>
        <source>Also delete the strategy named {entry}</source>
        <translation>同时删除名为 {entry} 的策略</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A computer player will take their place in unfinished games and matches.</source>
        <translation>在未完成的对局和比赛中，将由电脑玩家接替。</translation>
    </message>
    <message>
        <source>Their records and their games against the computer will be deleted.</source>
        <translation>其纪录以及与电脑的对局将被删除。</translation>
    </message>
    <message>
        <source>Games with other people will stay in History, without this player’s name.</source>
        <translation>与其他人的对局会留在历史记录中，但不再显示其名字。</translation>
    </message>
    <message numerus="yes">
        <source>Its %n game(s) will be removed from History.</source>
        <translation>
            <numerusform>该班的 %n 局将从历史记录中移除。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Also delete the damaged history file {file}</source>
        <translation>同时删除已损坏的历史记录 {file}</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>删除{name}？</translation>
    </message>
    <message>
        <source>{name} is in the current game.</source>
        <translation>{name}正在当前对局中。</translation>
    </message>
</context>
<context>
    <name>PlayerBanner</name>
    <message>
        <source>{result}. Challenges: {earned}.</source>
        <translation>{result}。挑战：{earned}。</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s)</source>
        <translation>
            <numerusform>%n 顶王冠</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Me&amp;rge…</source>
        <translation>合并(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>添加玩家(&amp;A)…</translation>
    </message>
    <message>
        <source>Are the &amp;Dice Fair?</source>
        <translation>骰子公平吗？(&amp;D)</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>This opponent’s score. Opponent 1 plays right after you.</source>
        <translation>这位对手的总分。对手 1 紧接在你之后行动。</translation>
    </message>
    <message>
        <source>The map shows what to do after your free rolls are used up.</source>
        <translation>这张图显示安全掷骰用完之后该怎么做。</translation>
    </message>
    <message>
        <source>Your &amp;score:</source>
        <translation>你的总分(&amp;S)：</translation>
    </message>
    <message>
        <source>T&amp;urn total:</source>
        <translation>回合分(&amp;U)：</translation>
    </message>
    <message>
        <source>Gam&amp;e:</source>
        <translation>游戏(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>人数(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>目标分(&amp;T)：</translation>
    </message>
    <message>
        <source>Your s&amp;eat:</source>
        <translation>你的座位(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>打完本轮(&amp;F)</translation>
    </message>
    <message>
        <source>Last tur&amp;n</source>
        <translation>最后一回合(&amp;N)</translation>
    </message>
    <message>
        <source>Opponent {number}:</source>
        <translation>对手 {number}：</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>对手：</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>When your score is {score}, the best move depends on your turn total: {runs}.</source>
        <translation>总分为 {score} 时，最佳选择取决于你的回合分：{runs}。</translation>
    </message>
    <message>
        <source>{rules}. The opponent has {scores}.</source>
        <translation>{rules}。对手有 {scores} 分。</translation>
    </message>
    <message>
        <source>The circle on the map marks a score of {score} and a turn total of {total}.</source>
        <translation>图上的圆圈位于总分 {score}、回合分 {total} 处。</translation>
    </message>
    <message>
        <source>Every turn starts with a roll. Your chance to win is {roll}.</source>
        <translation>每个回合都从掷骰开始。你的胜率是 {roll}。</translation>
    </message>
    <message>
        <source>Both moves are almost equally good.</source>
        <translation>两种选择差不多。</translation>
    </message>
    <message>
        <source>{rules}. The opponents have {scores}, in their order of play.</source>
        <translation>{rules}。按行动顺序，对手分别有 {scores} 分。</translation>
    </message>
    <message>
        <source>This roll is free, so it can’t lose any points. Your chance to win is {roll}.</source>
        <translation>这一掷没有风险。你的胜率是 {roll}。</translation>
    </message>
    <message>
        <source>hold at {first} or more</source>
        <translation>从 {first} 起存分</translation>
    </message>
    <message>
        <source>Hold to win the game. If you roll, your chance to win is {roll}.</source>
        <translation>存分就能获胜。如果掷骰，你的胜率是 {roll}。</translation>
    </message>
    <message>
        <source>Hold. Your chance to win is {hold} if you hold, and {roll} if you roll.</source>
        <translation>存分。存分的胜率是 {hold}，掷骰的胜率是 {roll}。</translation>
    </message>
    <message>
        <source>Roll. Your chance to win is {roll} if you roll, and {hold} if you hold.</source>
        <translation>掷骰。掷骰的胜率是 {roll}，存分的胜率是 {hold}。</translation>
    </message>
    <message>
        <source>hold at {first}</source>
        <translation>{first} 时存分</translation>
    </message>
    <message>
        <source>roll at {first}</source>
        <translation>{first} 时掷骰</translation>
    </message>
    <message>
        <source>hold at {first} to {last}</source>
        <translation>{first} 到 {last} 存分</translation>
    </message>
    <message>
        <source>roll at {first} to {last}</source>
        <translation>{first} 到 {last} 掷骰</translation>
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
        <translation>敢掷几次就掷几次。存分才能留住分数。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant: no animation</source>
        <translation>立即：没有动画</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Pace:</source>
        <translation>速度(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>The language will change the next time you start Pig.</source>
        <translation>下次启动 Pig 时会切换语言。</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>&amp;Classic Pig</source>
        <translation>经典 Pig(&amp;C)</translation>
    </message>
    <message>
        <source>Take the Cro&amp;wn</source>
        <translation>争夺王冠(&amp;W)</translation>
    </message>
    <message>
        <source>A quick race to 50</source>
        <translation>快速冲到 50 分</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>银行(&amp;B)</translation>
    </message>
    <message>
        <source>All play at once. Avoid a 7!</source>
        <translation>大家同时玩，小心 7！</translation>
    </message>
    <message>
        <source>First to {target} wins</source>
        <translation>先到 {target} 分者胜</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>贪心猪</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>一颗骰子</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>两颗骰子</translation>
    </message>
</context>
<context>
    <name>ProgressPanel</name>
    <message>
        <source>No rank yet</source>
        <translation>还没有段位</translation>
    </message>
    <message>
        <source>To get a rank, finish a game of Classic Pig with a target of at least {target}, without advice or Undo.</source>
        <translation>不看建议、不用撤销，完成一局目标至少为 {target} 分的经典玩法，即可获得段位。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n more game(s)…</source>
        <translation>
            <numerusform>还有 %n 局正在复盘…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank: {rank}</source>
        <translation>段位：{rank}</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Your score is {score}, and {name} has {theirs}. Your turn total is {total}.</source>
        <translation>你的总分是 {score}，{name}有 {theirs} 分。你的回合分是 {total}。</translation>
    </message>
    <message>
        <source>You have finished today’s puzzles. There will be five new ones tomorrow.</source>
        <translation>今天的五道题做完了。明天还有五道新谜题。</translation>
    </message>
    <message>
        <source>{name}: {right} of {length} right</source>
        <translation>{name}：{length} 题答对 {right} 题</translation>
    </message>
    <message>
        <source>Today’s puzzle {number} of {length}: roll or hold?</source>
        <translation>今日谜题 {number}/{length}：掷骰还是存分？</translation>
    </message>
    <message>
        <source>Puzzle {number} of {length}: roll or hold?</source>
        <translation>谜题 {number}/{length}：掷骰还是存分？</translation>
    </message>
    <message>
        <source>Your score is {score}, and the highest other score is {theirs}. Your turn total is {total}.</source>
        <translation>你的总分是 {score}，其他人最高 {theirs} 分。你的回合分是 {total}。</translation>
    </message>
    <message>
        <source>Not quite. Holding is better.</source>
        <translation>不太对。存分更好。</translation>
    </message>
    <message>
        <source>Not quite. Rolling is better.</source>
        <translation>不太对。掷骰更好。</translation>
    </message>
    <message>
        <source>All {length} right!</source>
        <translation>{length} 题全对！</translation>
    </message>
    <message>
        <source>{right} of {length} right</source>
        <translation>{length} 题对了 {right} 题</translation>
    </message>
    <message>
        <source>In every wrong answer, you rolled when holding was better.</source>
        <translation>每次答错都是本该存分却选了掷骰。</translation>
    </message>
    <message>
        <source>The puzzles that you got wrong will come back another day.</source>
        <translation>答错的谜题改天还会出现。</translation>
    </message>
    <message>
        <source>Five new puzzles for today</source>
        <translation>今天有五道新谜题</translation>
    </message>
    <message>
        <source>{name} has not finished today’s puzzles</source>
        <translation>{name}还没做完今天的谜题</translation>
    </message>
    <message>
        <source>{name} has done today’s puzzles</source>
        <translation>{name}已完成今天的五道题</translation>
    </message>
    <message>
        <source>Yes, hold!</source>
        <translation>对，存分！</translation>
    </message>
    <message>
        <source>Yes, roll!</source>
        <translation>对，掷骰！</translation>
    </message>
    <message>
        <source>In every wrong answer, you held when rolling was better.</source>
        <translation>每次答错都是本该掷骰却选了存分。</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>You got this puzzle wrong on an earlier day.</source>
        <translation>这道题你以前答错过。</translation>
    </message>
    <message>
        <source>This puzzle is from one of your own games.</source>
        <translation>这道题来自你自己的对局。</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Played today:</source>
        <translation>今天已参加：</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>更多谜题</translation>
    </message>
    <message>
        <source>Copy My Result</source>
        <translation>复制我的成绩</translation>
    </message>
    <message>
        <source>&amp;Who:</source>
        <translation>玩家(&amp;W)：</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>已复制！</translation>
    </message>
    <message>
        <source>How Did I Do?</source>
        <translation>看看成绩</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>正在寻找谜题…</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>Nobody has joined yet. Check that the phones are on the same Wi-Fi as this computer, and that its firewall allows Pig. You can also try another choice under Network. Guest and school networks often block these connections, so you may need to ask whoever runs yours.</source>
        <translation>还没有人加入。请确认手机连的是同一个 Wi-Fi，并且这台电脑的防火墙允许 Pig 通过。可以试试“网络”中的其他条目。访客网络和校园网常会隔离设备：这时请联系网络管理员。</translation>
    </message>
    <message>
        <source>A removed guest cannot rejoin until you let them in again.</source>
        <translation>被移除的客人要等你再次允许才能加入。</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>Invite Phones</source>
        <translation>邀请手机</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>&amp;Lock out new guests</source>
        <translation>禁止新客人加入(&amp;L)</translation>
    </message>
    <message>
        <source>Stop new guests from joining. Guests who have already joined can still come back.</source>
        <translation>不再让新客人加入。已经加入过的客人仍可回来。</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>由我接手(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi, or type the address into the phone’s browser:</source>
        <translation>用连着同一无线网络的手机扫码，或在手机浏览器中输入网址：</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>网络(&amp;N)：</translation>
    </message>
    <message>
        <source>Phones cannot connect at {address}: {reason}</source>
        <translation>手机无法连接到 {address}：{reason}</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Connect this computer to the same network as the phones.</source>
        <translation>手机无法访问这个地址。请把这台电脑连到手机所在的网络。</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n guest(s)?</source>
        <translation>
            <numerusform>移除 %n 位来宾？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Take the player out of the game too</source>
        <translation>同时将该玩家移出游戏(&amp;T)</translation>
    </message>
    <message>
        <source>You can play their turns on this computer, or take them out of the game. If they joined as a new player, taking them out also deletes that player.</source>
        <translation>你可以在这台电脑上替他们玩，也可以把他们移出对局。移出时，他们新起的名字也会被删除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>&amp;Phone Plays</source>
        <translation>由手机玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Computer Plays</source>
        <translation>由电脑玩(&amp;C)</translation>
    </message>
    <message>
        <source>Let &amp;In Again</source>
        <translation>重新允许加入(&amp;I)</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>移除(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Take these guests’ players out of the game too</source>
        <translation>同时将这些玩家移出游戏(&amp;T)</translation>
    </message>
    <message>
        <source>End the In&amp;vitation</source>
        <translation>结束邀请(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>移除{name}？</translation>
    </message>
    <message>
        <source>The code is {code}</source>
        <translation>代码是 {code}</translation>
    </message>
</context>
<context>
    <name>RankChart</name>
    <message>
        <source>Chart of the player’s rank after each game</source>
        <translation>每局之后的段位图表</translation>
    </message>
    <message>
        <source>Latest games, oldest first</source>
        <translation>最近的对局，从早到晚</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>选择者</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Places still to reveal: {count}</source>
        <translation>尚未揭晓：{count}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>玩家(&amp;L)</translation>
    </message>
</context>
<context>
    <name>RecordsPanel</name>
    <message>
        <source>{record}: {value}</source>
        <translation>{record}：{value}</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>游戏类型</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>交手记录</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>最佳回合</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>每回合得分</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}：{result}</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>Register</name>
    <message>
        <source>Pupils. Press Space to mark the selected pupil present or absent.</source>
        <translation>学生。按空格键标记出席或缺席。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>You played at the {level} level.</source>
        <translation>你的水平相当于“{level}”。</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You rolled again with a turn total of {total}.</source>
        <translation>你有 {score} 分，{name}有 {theirs} 分。你在回合分为 {total} 时继续掷。</translation>
    </message>
    <message>
        <source>That choice lowered your chance to win from {before} to {after}.</source>
        <translation>这个选择使你的胜率从 {before} 降到了 {after}。</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>还没有人掷过骰子。</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>这一局还没结束。</translation>
    </message>
    <message>
        <source>Everybody’s rolls together lowered your chance to win by {points} percentage points.</source>
        <translation>所有人的掷骰合起来，使你的胜率降低了 {points} 个百分点。</translation>
    </message>
    <message>
        <source>Everybody’s rolls together raised your chance to win by {points} percentage points.</source>
        <translation>所有人的掷骰合起来，使你的胜率提高了 {points} 个百分点。</translation>
    </message>
    <message>
        <source>Your mistakes lowered it by {points}.</source>
        <translation>你的失误使它降低了 {points} 个百分点。</translation>
    </message>
    <message>
        <source>There were too few difficult choices to show your level.</source>
        <translation>需要认真考虑的选择太少，看不出你的水平。</translation>
    </message>
    <message>
        <source>You played at the {level} level, and nearly at the {next} level.</source>
        <translation>你的水平相当于“{level}”，接近“{next}”。</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You held with a turn total of {total}.</source>
        <translation>你有 {score} 分，{name}有 {theirs} 分。你在回合分为 {total} 时存了分。</translation>
    </message>
    <message>
        <source>Holding would have won the game.</source>
        <translation>当时存分就能赢下这一局。</translation>
    </message>
    <message>
        <source>{name} held with a turn total of {total}.</source>
        <translation>{name}在这里存分了，回合分是 {total}。</translation>
    </message>
    <message>
        <source>{name} rolled again with a turn total of {total}.</source>
        <translation>{name}在这里继续掷了，回合分是 {total}。</translation>
    </message>
    <message numerus="yes">
        <source>You made %n mistake(s).</source>
        <translation>
            <numerusform>你有 %n 次失误。</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistakes.</source>
        <translation>你没有明显的失误。</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>你没有失误。</translation>
    </message>
    <message numerus="yes">
        <source>You made %n roll(s) when holding was better.</source>
        <translation>
            <numerusform>你有 %n 次本该存分却继续掷骰。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won.</source>
        <translation>{name}赢了。</translation>
    </message>
    <message>
        <source>Holding lost the game.</source>
        <translation>存分导致输掉了这一局。</translation>
    </message>
    <message>
        <source>Be braver, and roll a little longer.</source>
        <translation>大胆一点，多掷几次。</translation>
    </message>
    <message>
        <source>Roll a little longer when you are behind.</source>
        <translation>落后时要多掷几次。</translation>
    </message>
    <message>
        <source>Roll a little longer, even when you are ahead.</source>
        <translation>即使领先，也要多掷几次。</translation>
    </message>
    <message>
        <source>Roll a little longer near the end of the game.</source>
        <translation>快结束时要多掷几次。</translation>
    </message>
    <message>
        <source>Hold a little sooner, to keep your points.</source>
        <translation>早一点存分，保住分数。</translation>
    </message>
    <message>
        <source>Hold a little sooner, even when you are behind.</source>
        <translation>即使落后，也要早一点存分。</translation>
    </message>
    <message>
        <source>Hold a little sooner when you are ahead.</source>
        <translation>领先时要早一点存分。</translation>
    </message>
    <message>
        <source>Hold a little sooner near the end of the game.</source>
        <translation>快结束时要早一点存分。</translation>
    </message>
    <message numerus="yes">
        <source>You held too early in %n turn(s).</source>
        <translation>
            <numerusform>你有 %n 个回合存分太早。</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, {name}!</source>
        <translation>{name}，你赢了！</translation>
    </message>
    <message>
        <source>Here is how you played, {name}.</source>
        <translation>{name}，来看看你的表现。</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Reveal Ne&amp;xt</source>
        <translation>揭晓下一名(&amp;X)</translation>
    </message>
    <message>
        <source>R&amp;eveal All</source>
        <translation>全部揭晓(&amp;E)</translation>
    </message>
    <message>
        <source>Show the c&amp;urve</source>
        <translation>显示曲线(&amp;U)</translation>
    </message>
    <message>
        <source>Rank b&amp;y:</source>
        <translation>排名依据(&amp;Y)：</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It’s a tie at {score}, but {name} got there first.</source>
        <translation>同为 {score} 分，先达到的{name}获胜。</translation>
    </message>
    <message>
        <source>Good game! The next one could be yours.</source>
        <translation>玩得不错！下一局也许就是你赢。</translation>
    </message>
    <message>
        <source>New record for {name}: {points} points in one turn! The old record was {before}.</source>
        <translation>{name}的新纪录：一个回合 {points} 分！原纪录是 {before} 分。</translation>
    </message>
    <message>
        <source>{name} goes first in a rematch.</source>
        <translation>再来一局时，{name}先掷。</translation>
    </message>
    <message>
        <source>No stars this time, because you saw advice or used Undo.</source>
        <translation>你看了建议或用了撤销，所以这次没有星星。</translation>
    </message>
    <message>
        <source>So close! One more game?</source>
        <translation>就差一点！再来一局？</translation>
    </message>
    <message>
        <source>This was a practice game, so it doesn’t count.</source>
        <translation>这是练习局，不计入记录。</translation>
    </message>
    <message>
        <source>This win doesn’t count, because the computer took over for the winner during the game.</source>
        <translation>这次胜利不计入记录，因为对局中电脑替获胜者玩过。</translation>
    </message>
    <message>
        <source>It takes {wins} wins to win the match. {name} goes first in the next game.</source>
        <translation>先胜 {wins} 局者赢。下一局{name}先掷。</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message numerus="yes">
        <source>New record for {name}: %n win(s) in a row!</source>
        <translation>
            <numerusform>{name}的新纪录：%n 连胜！</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name}赢得了比赛！</translation>
    </message>
</context>
<context>
    <name>ResultsPart</name>
    <message>
        <source>These games were played with different dice rules.</source>
        <translation>这两局的骰子规则不同。</translation>
    </message>
    <message>
        <source>These games had different numbers of rounds: {first} and {second}.</source>
        <translation>这两局的轮数不同：{first} 轮和 {second} 轮。</translation>
    </message>
    <message>
        <source>median {median}</source>
        <translation>中位数 {median}</translation>
    </message>
    <message>
        <source>quartiles {lower_quartile} and {upper_quartile}, interquartile range {between}</source>
        <translation>四分位数 {lower_quartile} 和 {upper_quartile}，四分位距 {between}</translation>
    </message>
    <message>
        <source>range {spread}, from {lowest} to {highest}</source>
        <translation>极差 {spread}，从 {lowest} 到 {highest}</translation>
    </message>
    <message numerus="yes">
        <source>%n score(s)</source>
        <translation>
            <numerusform>%n 个分数</numerusform>
        </translation>
    </message>
    <message>
        <source>To see an older game, open it from History.</source>
        <translation>要查看更早的对局，请从历史记录中打开。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>四分位数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>极差</translation>
    </message>
    <message>
        <source>Copy the Scores</source>
        <translation>复制分数</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>不属于班级</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n score(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>已复制 %n 个分数，可粘贴到电子表格中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>点图</translation>
    </message>
    <message>
        <source>Stem and leaf</source>
        <translation>茎叶图</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>Choose a class at the top of this page to see its scores.</source>
        <translation>请在本页顶部选择一个班级，查看它的得分。</translation>
    </message>
    <message>
        <source>The scores appear here when the class has finished a game.</source>
        <translation>全班完成一局后，分数会显示在这里。</translation>
    </message>
    <message>
        <source>Compare with:</source>
        <translation>对比：</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>mean {mean}</source>
        <translation>平均数 {mean}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>正在计算胜率…</translation>
    </message>
    <message>
        <source>Player to review</source>
        <translation>要复盘的玩家</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>下一个失误(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Replay this move in a practice game</source>
        <translation>在练习局中重玩这一步</translation>
    </message>
    <message>
        <source>Save this review as a PDF or a picture</source>
        <translation>把这份复盘保存为 PDF 或图片</translation>
    </message>
    <message>
        <source>&amp;In Short</source>
        <translation>概要(&amp;I)</translation>
    </message>
    <message>
        <source>Th&amp;e Game</source>
        <translation>对局(&amp;E)</translation>
    </message>
    <message>
        <source>Exact &amp;Figures</source>
        <translation>精确数字(&amp;F)</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Save Review</source>
        <translation>保存复盘</translation>
    </message>
</context>
<context>
    <name>ReviewPages</name>
    <message>
        <source>Moves</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>运气和选择</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>One thing to work on</source>
        <translation>可以改进的一点</translation>
    </message>
    <message>
        <source>The key moment</source>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>运气差</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>运气好</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>“Luck” shows how much a player’s own rolls changed their chance to win. “Mistakes” shows how much their choices lowered that chance. Both are in percentage points.</source>
        <translation>“运气”是玩家自己的掷骰使胜率变化了多少。“失误”是其选择损失了多少胜率。单位都是百分点。</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>This roll was a turning point: {name}’s chance to win went from {before} to {after}.</source>
        <translation>这次掷骰是转折点：{name}的胜率从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Start of the game.</source>
        <translation>开局。</translation>
    </message>
    <message>
        <source>This roll was a turning point.</source>
        <translation>这次掷骰是转折点。</translation>
    </message>
    <message>
        <source>{mark}  Move {number}, by {name}. At that point, {scores}.</source>
        <translation>{mark}  第 {number} 步，{name}，当时{scores}。</translation>
    </message>
    <message>
        <source>{name} had {score}</source>
        <translation>{name}有 {score} 分</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>Reviewing the game ({percent}%)…</source>
        <translation>正在复盘（{percent}%）。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Win chances: {chances}.</source>
        <translation>胜率：{chances}。</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Players Without Phones Hold</source>
        <translation>不用手机的玩家存分</translation>
    </message>
    <message>
        <source>{sum}, then a bad roll ({faces})</source>
        <translation>{sum}，然后掷出坏点（{faces}）</translation>
    </message>
    <message>
        <source>a bad first roll ({faces})</source>
        <translation>第一掷就是坏点（{faces}）</translation>
    </message>
    <message>
        <source>Round {number}: {throws}</source>
        <translation>第 {number} 轮：{throws}</translation>
    </message>
    <message>
        <source>Round {number}: {throws} (the last player sat down when the total was {total})</source>
        <translation>第 {number} 轮：{throws}（到 {total} 分时大家都已坐下）</translation>
    </message>
    <message>
        <source>Each roll counts for everybody. Hold before a bad roll comes!</source>
        <translation>每一掷都算给所有人。赶在坏点之前存分！</translation>
    </message>
    <message>
        <source>Held: {names}.</source>
        <translation>已存分：{names}。</translation>
    </message>
    <message>
        <source>Everybody has held. The round total reached {total}.</source>
        <translation>大家都存分了。本轮达到 {total}。</translation>
    </message>
    <message>
        <source>A {bust}! Players who are still in lose {total}.</source>
        <translation>掷出 {bust}！还在场的人失去 {total} 分。</translation>
    </message>
    <message>
        <source>Two {bust}s! Players who are still in lose their whole score.</source>
        <translation>两个 {bust}！还在场的人失去全部总分。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n 位玩家并列获胜！</numerusform>
        </translation>
    </message>
    <message>
        <source>A double! The round total doubles.</source>
        <translation>对子！本轮分翻倍。</translation>
    </message>
    <message>
        <source>Saved by a free roll! This bad roll scores {points}.</source>
        <translation>幸好是安全掷！这次坏点也得 {points} 分。</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>第 {number} 轮，共 {rounds} 轮</translation>
    </message>
    <message>
        <source>Add up your scores!</source>
        <translation>算一算你们的总分吧！</translation>
    </message>
    <message>
        <source>The dice win: nobody scored!</source>
        <translation>骰子赢了：没有人得分！</translation>
    </message>
    <message>
        <source>Everybody Holds</source>
        <translation>全体存分</translation>
    </message>
    <message>
        <source>This double scores {points}!</source>
        <translation>这个对子得 {points} 分！</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>本轮分</translation>
    </message>
    <message>
        <source>{names} and {last} share the win!</source>
        <translation>{names}和{last}并列获胜！</translation>
    </message>
    <message>
        <source>{name}’s score for round {number} has been corrected.</source>
        <translation>已更正{name}的第 {number} 轮。</translation>
    </message>
    <message numerus="yes">
        <source>Totals handed in: %n</source>
        <translation>
            <numerusform>已交总分：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>还在场：{count}</translation>
    </message>
    <message>
        <source>A {bust} on the first roll! Nobody scores in this round.</source>
        <translation>一开始就是 {bust}！本轮没有人得分。</translation>
    </message>
    <message>
        <source>The top score is {score}!</source>
        <translation>最高分是 {score}！</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names}赢了！</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>本轮分 {total}。</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>掷出 {faces}。</translation>
    </message>
    <message>
        <source>{name} joins.</source>
        <translation>{name}加入了。</translation>
    </message>
    <message>
        <source>{name} is back in the round.</source>
        <translation>{name}回到本轮。</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>保存结果</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the scores</source>
        <translation>分数图表</translation>
    </message>
    <message>
        <source>The circled scores give the median.</source>
        <translation>圆圈标出中位数。</translation>
    </message>
    <message>
        <source>{example} means {score}.</source>
        <translation>{example} 表示 {score}。</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>记分板</translation>
    </message>
</context>
<context>
    <name>ScoreboardRows</name>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>本轮分</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>{name}, still in, score {score}.</source>
        <translation>{name}，还在场，总分 {score}。</translation>
    </message>
    <message>
        <source>{name}, has held, score {score}.</source>
        <translation>{name}，已存分，总分 {score}。</translation>
    </message>
    <message>
        <source>Holding now would bring their score to {total}.</source>
        <translation>现在存分可达 {total}。</translation>
    </message>
    <message>
        <source>That would put them in the lead.</source>
        <translation>那样就领先了。</translation>
    </message>
    <message>
        <source>Press {key} to hold.</source>
        <translation>按 {key} 存分。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标分</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>{wins} of {needed} wins</source>
        <translation>已胜 {wins} 局，需胜 {needed} 局</translation>
    </message>
    <message>
        <source>{name}: {rolls}, {result}</source>
        <translation>{name}：{rolls}，{result}</translation>
    </message>
    <message>
        <source>Score {score}, turn total {total}, score to beat {lead}</source>
        <translation>总分 {score}，回合分 {total}，需超过 {lead} 分</translation>
    </message>
    <message>
        <source>Score {score} of {target}, turn total {total}</source>
        <translation>总分 {score}，目标分 {target}，回合分 {total}</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Click a robot to play against it.</source>
        <translation>点击一个机器人，和它对战。</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Edit player {number}</source>
        <translation>编辑玩家 {number}</translation>
    </message>
    <message>
        <source>Change this player’s picture or hints, or mark them as a young player</source>
        <translation>更改这位玩家的头像或提示，或设为小朋友</translation>
    </message>
    <message>
        <source>Move player {number} up</source>
        <translation>上移玩家 {number}</translation>
    </message>
    <message>
        <source>Remove player {number} from this game</source>
        <translation>把玩家 {number} 移出本局</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>起始分</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Move up in the playing order</source>
        <translation>出场顺序提前</translation>
    </message>
    <message>
        <source>Remove from this game</source>
        <translation>移出本局</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>用手机</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>玩家 {number} 的名字</translation>
    </message>
    <message>
        <source>Player {number}: person or computer</source>
        <translation>玩家 {number}：真人或电脑</translation>
    </message>
    <message>
        <source>Head start of player {number}</source>
        <translation>玩家 {number} 的起始分</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>New Game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>更多选项(&amp;M)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>开始游戏(&amp;S)</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>玩哪个游戏？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>人数(&amp;P)：</translation>
    </message>
    <message>
        <source>So far, nobody needs a head start.</source>
        <translation>目前没有人需要起始分。</translation>
    </message>
    <message>
        <source>These head starts are a guess until you have played five games together.</source>
        <translation>一起玩满五局之前，这些起始分只是估计。</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>目标分(&amp;T)：</translation>
    </message>
    <message>
        <source>R&amp;ounds:</source>
        <translation>轮数(&amp;O)：</translation>
    </message>
    <message>
        <source>finish the round</source>
        <translation>打完本轮</translation>
    </message>
    <message>
        <source>last turn</source>
        <translation>最后一回合</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>真骰子</translation>
    </message>
    <message>
        <source>head starts</source>
        <translation>起始分</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Reveal the e&amp;xact answer</source>
        <translation>揭晓精确答案(&amp;X)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>模拟内容</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>存分线</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>掷骰次数</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>The strategy’s number</source>
        <translation>策略的数</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>目标分(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>骰子(&amp;D)：</translation>
    </message>
    <message>
        <source>A game would take over {most} turns on average, too long to simulate.</source>
        <translation>一局平均需要超过 {most} 个回合，太长了，无法模拟。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Guess the answer, and then press Run.</source>
        <translation>先猜一猜答案，再运行。</translation>
    </message>
    <message>
        <source>Simulated result:</source>
        <translation>模拟结果：</translation>
    </message>
    <message>
        <source>Exact answer:</source>
        <translation>精确答案：</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>模拟实验</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均数</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{count} (stopped)</source>
        <translation>{count}（已停止）</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>一个回合</translation>
    </message>
    <message>
        <source>What does one turn score?</source>
        <translation>一个回合能得几分？</translation>
    </message>
    <message>
        <source>T&amp;urns:</source>
        <translation>回合数(&amp;U)：</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>没有得分</translation>
    </message>
    <message>
        <source>The mean is {mean} points, and {share}% of turns score nothing.</source>
        <translation>平均 {mean} 分，{share}% 的回合不得分。</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>整局游戏</translation>
    </message>
    <message>
        <source>How long is a game, and does going first help?</source>
        <translation>一局有多长，先手有好处吗？</translation>
    </message>
    <message>
        <source>Gam&amp;es:</source>
        <translation>局数(&amp;E)：</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Turns to reach the target</source>
        <translation>到达目标分的回合数</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>先手获胜</translation>
    </message>
    <message>
        <source>A player needs {mean} turns on average, and whoever goes first wins {share}% of games.</source>
        <translation>一名玩家平均需要 {mean} 个回合，两人对局时先手胜率为 {share}%。</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>谜题(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}：“{words}”</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>共玩 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Has played only challenges</source>
        <translation>目前只玩过挑战</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message numerus="yes">
        <source>{wins} in %n game(s)</source>
        <translation>
            <numerusform>%n 局中 {wins}</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>{name} ({picture}): {result}.</source>
        <translation>{name}（{picture}）：{result}。</translation>
    </message>
    <message>
        <source>Place {place}.</source>
        <translation>第 {place} 名。</translation>
    </message>
    <message>
        <source>Play a game, and your picture will appear here.</source>
        <translation>玩一局，你的头像就会出现在这里。</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Pig is already open, but is not responding.</source>
        <translation>Pig 已经打开，但没有响应。</translation>
    </message>
    <message>
        <source>Wait a moment, or close the other Pig window. Then try again.</source>
        <translation>请稍等片刻，或关闭另一个 Pig 窗口，然后再试。</translation>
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
        <translation>电脑正在替{names}玩。</translation>
    </message>
    <message>
        <source>Practice game: not counted in the statistics.</source>
        <translation>练习对局：不计入统计。</translation>
    </message>
    <message>
        <source>Paused. Press P to resume.</source>
        <translation>已暂停：按 P 继续。</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>尚未保存。</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History.</source>
        <translation>未结束的对局已留在历史记录中。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>无法使用 {path}：{reason}。</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of Pig, and has not been changed. Update Pig to use it.</source>
        <translation>{path} 来自更新版本的 Pig，已保持原样。请更新 Pig 后再使用。</translation>
    </message>
    <message>
        <source>Another copy of Pig is using your game history.</source>
        <translation>另一个 Pig 正在使用历史记录。</translation>
    </message>
    <message>
        <source>Pig keeps your game history in that file. Choose another name or folder.</source>
        <translation>Pig 用这个文件保存你的历史记录。请换一个名称或文件夹。</translation>
    </message>
    <message>
        <source>“{key}” must be one of {allowed}, not {value}.</source>
        <translation>“{key}”必须是 {allowed} 之一，而不是 {value}。</translation>
    </message>
    <message>
        <source>“{key}” must be from {low} to {high}, not {value}.</source>
        <translation>“{key}”必须在 {low} 到 {high} 之间，而不是 {value}。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>找不到文件或文件夹</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>数据库已被锁定</translation>
    </message>
    <message>
        <source>Your game history was damaged, so Pig has started a new one. The damaged file is kept at {path}</source>
        <translation>历史记录已损坏，所以新建了一份。旧的在 {path}</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a game is 1 MB.</source>
        <translation>文件太大：一局的上限是 1 MB。</translation>
    </message>
    <message>
        <source>A class game can have at most {most} moves.</source>
        <translation>班级游戏最多有 {most} 步。</translation>
    </message>
    <message>
        <source>“roll_on_to” must be from 0 to {high}, not {value}.</source>
        <translation>“roll_on_to”必须在 0 到 {high} 之间，而不是 {value}。</translation>
    </message>
    <message>
        <source>A class game must have {low} to {high} rounds, not {value}.</source>
        <translation>班级游戏有 {low} 到 {high} 轮，不能是 {value}。</translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Pig (file version {version}). Update Pig to open it.</source>
        <translation>文件版本为 {version}，来自更新的 Pig。请更新 Pig 后再打开。</translation>
    </message>
    <message>
        <source>The target must be from {low} to {high}, not {value}.</source>
        <translation>目标分必须在 {low} 到 {high} 之间，而不是 {value}。</translation>
    </message>
    <message>
        <source>A game must have {low} to {high} players, not {value}.</source>
        <translation>一局有 {low} 到 {high} 名玩家，而不是 {value}。</translation>
    </message>
    <message>
        <source>The head start of {name} must be from 0 to {high}, not {value}.</source>
        <translation>{name}的起始分必须在 0 到 {high} 之间，而不是 {value}。</translation>
    </message>
    <message>
        <source>This is not a Pig game: its “format” field is not “pig-game”.</source>
        <translation>这不是 Pig 对局：它的“format”字段不是“pig-game”。</translation>
    </message>
    <message>
        <source>The file gives its version as {version}, but there is no such version.</source>
        <translation>文件标明的版本是 {version}，但没有这个版本。</translation>
    </message>
    <message>
        <source>The name of player {number} must have 1 to {most} characters.</source>
        <translation>玩家 {number} 的名字必须有 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>Turn {turn} must be text in quotes, not {value}.</source>
        <translation>第 {turn} 回合必须是带引号的文本，而不是 {value}。</translation>
    </message>
    <message>
        <source>“{preset}” has a target of {own}, but the file sets the target to {value}. Remove one of these two settings.</source>
        <translation>“{preset}”的目标分是 {own}，但文件把目标分设为 {value}。请删除其中一项设置。</translation>
    </message>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>这一局已不在历史记录中。</translation>
    </message>
    <message>
        <source>A game in the history is damaged: {reason}</source>
        <translation>历史记录中有一局已损坏：{reason}</translation>
    </message>
    <message>
        <source>{what} must be text in quotes, not {value}.</source>
        <translation>{what} 必须是带引号的文本，而不是 {value}。</translation>
    </message>
    <message>
        <source>{what} must be a whole number, not {value}.</source>
        <translation>{what} 必须是整数，而不是 {value}。</translation>
    </message>
    <message>
        <source>{what} must be true or false, not {value}.</source>
        <translation>{what} 必须是 true 或 false，而不是 {value}。</translation>
    </message>
    <message>
        <source>{what} must be a list in square brackets, not {value}.</source>
        <translation>{what} 必须是方括号中的列表，而不是 {value}。</translation>
    </message>
    <message>
        <source>{what} must be an object in curly brackets, not {value}.</source>
        <translation>{what} 必须是花括号中的对象，而不是 {value}。</translation>
    </message>
    <message>
        <source>“{key}” is given twice: as {one}, and as {other}. Keep one of them.</source>
        <translation>“{key}”出现了两次：{one} 和 {other}。请只保留一个。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not a Pig game: it is not JSON text.</source>
        <translation>这不是 Pig 对局：它不是 JSON 文本。</translation>
    </message>
    <message>
        <source>The file’s brackets are nested too deeply.</source>
        <translation>文件中的括号嵌套太深。</translation>
    </message>
    <message>
        <source>The file has a number that is far too large.</source>
        <translation>文件中有一个过大的数。</translation>
    </message>
    <message>
        <source>“{key}” is given twice, with different values.</source>
        <translation>“{key}”出现了两次，而且两次不同。</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>缺少“{key}”。</translation>
    </message>
    <message>
        <source>The file is incomplete: it ends unexpectedly at line {line}.</source>
        <translation>文件不完整：JSON 在第 {line} 行中断。</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>文件第 {line} 行第 {column} 列不是有效的 JSON。</translation>
    </message>
    <message>
        <source>Row {row}, {text}, is hidden in the spreadsheet.</source>
        <translation>第 {row} 行 {text} 在电子表格中是隐藏的。</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet: {rows}.</source>
        <translation>这些行在电子表格中是隐藏的：{rows}。</translation>
    </message>
    <message>
        <source>Row {row}, {text}, does not look like the other rows, and may not be a pupil.</source>
        <translation>第 {row} 行 {text} 与其他行不同，可能不是学生。</translation>
    </message>
    <message>
        <source>These rows do not look like the others, and may not be pupils: {rows}.</source>
        <translation>这些行与其他行不同，可能不是学生：{rows}。</translation>
    </message>
    <message>
        <source>Row {row}, {text}, might include a note as well as the name.</source>
        <translation>第 {row} 行（{text}）除姓名外可能还带有备注。</translation>
    </message>
    <message>
        <source>These rows might include a note as well as the name: {rows}.</source>
        <translation>这些行除姓名外可能还带有备注：{rows}。</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds “Hold at” or “Rolls”.</source>
        <translation>Pig 无法判断哪一列是“存分线”或“掷骰次数”。</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds the names.</source>
        <translation>Pig 无法判断哪一列是姓名。</translation>
    </message>
    <message>
        <source>More than one column could be “{heading}”: {columns}.</source>
        <translation>不止一列可能是“{heading}”：{columns}。</translation>
    </message>
    <message>
        <source>Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.</source>
        <translation>Pig 无法读取这种电子表格。请另存为 .xlsx、.ods 或 CSV。</translation>
    </message>
    <message>
        <source>This file cannot be read with the text encoding “{encoding}”.</source>
        <translation>这个文件的编码不是“{encoding}”。</translation>
    </message>
    <message>
        <source>A league can have at most {most} entries, so row {row} does not fit.</source>
        <translation>第 {row} 行多出来了：联赛最多有 {most} 名参赛者。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>存分线</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>掷骰次数</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>追赶</translation>
    </message>
    <message>
        <source>Race from</source>
        <translation>冲刺线</translation>
    </message>
    <message>
        <source>Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}.</source>
        <translation>第 {row} 行：“{column}”必须是 {low} 到 {high} 的整数，而不是 {value}。</translation>
    </message>
    <message>
        <source>Row {row} needs a name, of 1 to {most} characters.</source>
        <translation>第 {row} 行需要一个 1 到 {most} 个字符的名字。</translation>
    </message>
    <message>
        <source>Row {row}, {name}, needs a number under “Hold at” or “Rolls”.</source>
        <translation>第 {row} 行（{name}）需要在“存分线”（Hold at）或“掷骰次数”（Rolls）下填一个数。</translation>
    </message>
    <message>
        <source>Row {row}, {name}, has numbers under both “Hold at” and “Rolls”. Remove one of them.</source>
        <translation>第 {row} 行（{name}）的“存分线”（Hold at）和“掷骰次数”（Rolls）下都有数字。请删除其中一个。</translation>
    </message>
    <message>
        <source>Row {row}, {name}: “Catch up” and “Race from” can only be used together with “Hold at”.</source>
        <translation>第 {row} 行（{name}）：“追赶”（Catch up）和“冲刺线”（Race from）要和“存分线”（Hold at）一起用。</translation>
    </message>
    <message>
        <source>Row {row} cannot be read. A quotation mark is missing or out of place.</source>
        <translation>无法读取第 {row} 行。有引号缺失或位置不对。</translation>
    </message>
    <message>
        <source>Row {row} has a number in a column that has no heading.</source>
        <translation>第 {row} 行有一个数字所在的列没有标题。</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>名单里没有名字。</translation>
    </message>
    <message>
        <source>The list is too large: the limit is 1 MB.</source>
        <translation>名单太大了：上限是 1 MB。</translation>
    </message>
    <message>
        <source>The list is too large: the limit is {rows} rows and {columns} columns.</source>
        <translation>名单最多 {rows} 行、{columns} 列。</translation>
    </message>
    <message>
        <source>Pig cannot read this spreadsheet, because a cell with a long number is formatted as a date or a time. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>Pig 无法读取这个电子表格，因为有个含很长数字的单元格被设成了日期或时间格式。请从表格中复制名单，再粘贴到 Pig 里。</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a list or a spreadsheet.</source>
        <translation>这个文件已损坏，或者不是名单或电子表格。</translation>
    </message>
    <message>
        <source>This spreadsheet is too large or is damaged. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>这个电子表格太大或已损坏。请从表格中复制名单，再粘贴到 Pig 里。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after the game was won.</source>
        <translation>第 {turn} 回合在分出胜负后还有行动。</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after “{last}”, which already ended the turn.</source>
        <translation>第 {turn} 回合在“{last}”之后还有行动，但回合在那时已经结束。</translation>
    </message>
    <message>
        <source>Turn {turn} contains the roll {word}, but rolls in the variant “{variant}” look like “{example}”. Check that the file names the right variant.</source>
        <translation>第 {turn} 回合有掷骰 {word}，但玩法“{variant}”的掷骰应写成“{example}”这样。请检查文件中的玩法是否正确。</translation>
    </message>
    <message>
        <source>Turn {turn} contains {word}, which is not a move. A move is “hold”, or a roll such as “{example}” with faces from 1 to 6.</source>
        <translation>第 {turn} 回合有 {word}，这不是行动。行动是“hold”，或像“{example}”这样点数为 1 到 6 的掷骰。</translation>
    </message>
    <message>
        <source>Turn {turn} starts with “hold”, but a turn starts with a roll.</source>
        <translation>第 {turn} 回合以“hold”开始，但回合必须以掷骰开始。</translation>
    </message>
    <message>
        <source>Turn {turn} is unfinished, but another turn follows it.</source>
        <translation>第 {turn} 回合还没结束，后面却有另一个回合。</translation>
    </message>
    <message>
        <source>Round {round} is unfinished, but another round follows it.</source>
        <translation>第 {round} 轮还没结束，后面却还有一轮。</translation>
    </message>
    <message>
        <source>Round {round} contains {word} after the round or the game ended.</source>
        <translation>第 {round} 轮在本轮或游戏结束后还有 {word}。</translation>
    </message>
    <message>
        <source>Round {round} contains {word}, which is not a valid move at that point. A round looks like “{example}”.</source>
        <translation>第 {round} 轮有 {word}，但这在当时不是有效的行动。一轮的写法如“{example}”。</translation>
    </message>
    <message>
        <source>{one} and {other} have played in the same game, so they cannot be merged.</source>
        <translation>{one}和{other}参加过同一局，所以不能合并。</translation>
    </message>
    <message>
        <source>Some moves have not been saved yet. Try again in a moment.</source>
        <translation>有些步骤还没保存。请稍后再试。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
</context>
<context>
    <name>StrategiesPart</name>
    <message>
        <source>League &amp;target:</source>
        <translation>联赛目标(&amp;T)：</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>比较(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;dit the Numbers</source>
        <translation>编辑数字(&amp;D)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
</context>
<context>
    <name>StrategiesText</name>
    <message>
        <source>“Comes top” counts shared first places, so it can add up to more than 100%.</source>
        <translation>“得第一”包括并列第一，所以总和可能超过 100%。</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>平均得分</translation>
    </message>
    <message>
        <source>Comes top</source>
        <translation>得第一</translation>
    </message>
    <message>
        <source>League wins</source>
        <translation>联赛胜率</translation>
    </message>
    <message>
        <source>“Mean points” is what you score in one round, on average.</source>
        <translation>“平均得分”是你一轮平均能得的分数。</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n time(s)</source>
        <translation>
            <numerusform>掷 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>This average ignores the risk that a bad double wipes out your whole score.</source>
        <translation>这个平均分不考虑坏对子清空总分的风险。</translation>
    </message>
    <message>
        <source>“Catch up” and “Race from” affect only “League wins”.</source>
        <translation>“追赶”和“冲刺线”只影响“联赛胜率”。</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} 到 {last}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} 和 {last}</translation>
    </message>
    <message>
        <source>“League wins” is your chance of winning a game to {target} against somebody else from this list, if you toss a coin to decide who starts.</source>
        <translation>“联赛胜率”是你与名单中另一人玩到 {target} 分时获胜的概率，谁先手由抛硬币决定。</translation>
    </message>
    <message>
        <source>“Comes top” is how often you had the highest score when Pig simulated {games} class games with these strategies.</source>
        <translation>“得第一”是 Pig 用这些策略模拟 {games} 局班级游戏时你得分最高的频率。</translation>
    </message>
    <message>
        <source>Hold at {total}</source>
        <translation>到 {total} 存分</translation>
    </message>
    <message>
        <source>catch up {number}</source>
        <translation>追赶 {number}</translation>
    </message>
    <message>
        <source>race from {score}</source>
        <translation>从 {score} 起冲刺</translation>
    </message>
    <message>
        <source>(simulated)</source>
        <translation>（模拟）</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>（精确）</translation>
    </message>
</context>
<context>
    <name>StrategyMap</name>
    <message>
        <source>Working out the chances…</source>
        <translation>正在计算胜率…</translation>
    </message>
    <message>
        <source>Strategy Map</source>
        <translation>策略图</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Pig strategy map</source>
        <comment>a file&apos;s name</comment>
        <translation>Pig 策略图</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>保存策略图</translation>
    </message>
</context>
<context>
    <name>ThrowGrid</name>
    <message>
        <source>all lost</source>
        <translation>全输</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>输</translation>
    </message>
    <message>
        <source>What each roll does</source>
        <translation>每次掷骰的结果</translation>
    </message>
    <message>
        <source>{face} is a bad roll</source>
        <translation>{face} 是坏点</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>{right} right of {answered}</source>
        <translation>答了 {answered} 题，对 {right} 题</translation>
    </message>
</context>
<context>
    <name>TilesBoard</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>玩家。按空格键替选中的玩家存分。</translation>
    </message>
</context>
<context>
    <name>TrialCharts</name>
    <message>
        <source>{score}: {share}</source>
        <translation>{score}：{share}</translation>
    </message>
    <message>
        <source>Histogram of the latest run</source>
        <translation>最近一次实验的直方图</translation>
    </message>
    <message>
        <source>Chart of how the mean changes during each run</source>
        <translation>每次实验的平均数随次数增加的图表</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>目前的平均数</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确值</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Every turn’s dice will show here.</source>
        <translation>每个回合的骰子会显示在这里。</translation>
    </message>
</context>
<context>
    <name>TurnRule</name>
    <message>
        <source>The usual advice is to hold at {usual}, but getting closer to the target is worth the risk.</source>
        <translation>通常你会在 {usual} 分时存分，但为了更接近目标分，值得冒险。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but here more points aren’t worth the risk.</source>
        <translation>通常你会在 {usual} 分时存分，但现在不值得为更多分数冒险。</translation>
    </message>
    <message>
        <source>Hold to win the game!</source>
        <translation>存分就能获胜！</translation>
    </message>
    <message>
        <source>Roll! This roll is free, so you can’t lose any points.</source>
        <translation>掷吧！这是安全掷，不会丢分。</translation>
    </message>
    <message>
        <source>Hold now. Your turn total is {total}, and it’s best to hold at {enough} or more.</source>
        <translation>现在存分。你的回合分是 {total}，达到 {enough} 分就最好存分。</translation>
    </message>
    <message>
        <source>This is your last turn, and you must beat {name}’s score of {theirs}.</source>
        <translation>这是你的最后一个回合，必须超过{name}的 {theirs} 分。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but {name} needs only {need} more to reach the target.</source>
        <translation>通常你会在 {usual} 分时存分，但{name}离目标分只差 {need} 分了。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are behind, so more risk pays off.</source>
        <translation>通常你会在 {usual} 分时存分，但你落后了，值得多冒些险。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so more risk pays off.</source>
        <translation>通常你会在 {usual} 分时存分，但快结束了，要多冒些险。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but against several players, more risk pays off.</source>
        <translation>通常你会在 {usual} 分时存分，但对手不止一个，值得多冒些险。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you could win in this turn.</source>
        <translation>通常你会在 {usual} 分时存分，但胜利就在眼前。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but in a short game, more risk pays off.</source>
        <translation>通常你会在 {usual} 分时存分，但这一局很短，值得多冒些险。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little behind, so more risk pays off.</source>
        <translation>通常你会在 {usual} 分时存分，但你稍微落后，值得多冒些险。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but one bad roll could wipe out your score of {score}.</source>
        <translation>通常你会在 {usual} 分时存分，但坏对子会清空你的 {score} 分总分。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are ahead, so play safe.</source>
        <translation>通常你会在 {usual} 分时存分，但你领先，所以求稳。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so play safe.</source>
        <translation>通常你会在 {usual} 分时存分，但快结束了，要稳一点。</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little ahead, so play safe.</source>
        <translation>通常你会在 {usual} 分时存分，但你稍微领先，所以求稳。</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}. If a roll takes it above {last}, it may be better to roll again.</source>
        <translation>掷到回合分达到 {enough}。如果一下超过 {last}，继续掷可能更划算。</translation>
    </message>
    <message>
        <source>Go past the target, because the others still get a turn after yours.</source>
        <translation>要超过目标分，因为其他人在你之后还有一个回合。</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}, then hold to win.</source>
        <translation>掷到回合分达到 {enough}，然后存分获胜。</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}.</source>
        <translation>掷到回合分达到 {enough}。</translation>
    </message>
    <message>
        <source>Holding at that total reaches the target, and then the others must beat your score.</source>
        <translation>这样就达到目标分，其他人必须超过你才行。</translation>
    </message>
    <message>
        <source>The usual advice is much the same: hold at {usual}.</source>
        <translation>通常你会在 {usual} 分时存分，和这差不多。</translation>
    </message>
    <message>
        <source>Holding at {usual} is the usual advice.</source>
        <translation>在 {usual} 分时存分是通常的做法。</translation>
    </message>
</context>
<context>
    <name>TurnTotal</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>掷出：{rolls}</translation>
    </message>
    <message>
        <source>Whole score lost</source>
        <translation>总分全没了</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已存</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失去</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>没有得分</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>“finish_round” and “last_turn” cannot both be true. Choose one ending.</source>
        <translation>“finish_round”和“last_turn”不能同时为 true。请选择一种结束方式。</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that nobody would reach the target.</source>
        <translation>这种骰子太常清空总分，没人能达到这个目标分。</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that reaching even 10 points would take over 10,000 turns. Choose fewer bad faces, or change what a bad double does.</source>
        <translation>这种骰子太常清空总分，玩家要超过 10000 个回合才能得到 10 分。请减少坏点，或更改坏对子。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>银行</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Two-Dice Pig</source>
        <translation>双骰 Pig</translation>
    </message>
    <message>
        <source>Big Pig</source>
        <translation>大 Pig</translation>
    </message>
    <message>
        <source>With these rules no roll scores points, so nobody could ever win.</source>
        <translation>没有能得分的掷法，所以没人能赢。</translation>
    </message>
    <message>
        <source>With these rules there are no bad rolls, so nobody would ever need to hold.</source>
        <translation>按这套规则没有坏点数，所以没人需要存分。</translation>
    </message>
    <message>
        <source>You roll one die.</source>
        <translation>一颗骰子。</translation>
    </message>
    <message>
        <source>You roll two dice and add them up.</source>
        <translation>两颗骰子，点数相加。</translation>
    </message>
    <message>
        <source>A {faces} loses your turn total.</source>
        <translation>掷出 {faces} 会失去回合分。</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses your turn total.</source>
        <translation>只有一颗骰子是 {faces} 时，会失去回合分。</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses your turn total.</source>
        <translation>点数之和为 {bust_total} 会失去回合分。</translation>
    </message>
    <message>
        <source>A double {pair} loses your whole score as well.</source>
        <translation>两个 {pair} 还会失去全部总分。</translation>
    </message>
    <message>
        <source>A double {pair} is worth {bad_double}.</source>
        <translation>两个 {pair} 计 {bad_double} 分。</translation>
    </message>
    <message>
        <source>A double counts twice.</source>
        <translation>对子算两倍。</translation>
    </message>
    <message>
        <source>Any other double counts twice.</source>
        <translation>其他对子算两倍。</translation>
    </message>
    <message>
        <source>A double doubles your turn total.</source>
        <translation>对子使回合分翻倍。</translation>
    </message>
    <message>
        <source>Any other double doubles your turn total.</source>
        <translation>其他对子使回合分翻倍。</translation>
    </message>
    <message>
        <source>The first roll is free: you cannot lose, and it scores what the dice show.</source>
        <translation>第一掷是安全掷：不会失分，按骰子点数计分。</translation>
    </message>
    <message>
        <source>The first {free_rolls} rolls are free: you cannot lose, and each scores what the dice show.</source>
        <translation>前 {free_rolls} 掷是安全掷：不会失分，每掷按骰子点数计分。</translation>
    </message>
    <message>
        <source>But a sum of {bust_total} on a free roll scores {free_bust} points.</source>
        <translation>但如果安全掷的点数和是 {bust_total}，就得 {free_bust} 分。</translation>
    </message>
    <message>
        <source>But a free roll that would normally lose scores {free_bust} instead.</source>
        <translation>但在安全掷期间，掷出坏点数得 {free_bust} 分。</translation>
    </message>
</context>
<context>
    <name>WinChart</name>
    <message>
        <source>Move</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Chance to win (≈)</source>
        <translation>胜率（≈）</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Chart of win chances. The list of moves gives the same information.</source>
        <translation>胜率图表。行动列表中有相同的内容。</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>下一局(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>再来一局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this window to see all {count} scores.</source>
        <translation>关闭此窗口即可查看全部 {count} 人的总分。</translation>
    </message>
</context>
<context>
    <name>WorksheetChooseAndCompete</name>
    <message>
        <source>The rolls are {rolls}. What do you score with “hold at {low}”? What do you score with “hold at {high}”?</source>
        <translation>依次掷出 {rolls}。“到 {low} 存分”得几分？“到 {high} 存分”得几分？</translation>
    </message>
    <message>
        <source>“Hold at {low}” scores {total}. “Hold at {high}” scores 0.</source>
        <translation>“到 {low} 存分”得 {total} 分。“到 {high} 存分”得 0 分。</translation>
    </message>
    <message>
        <source>Choose your own number to hold at. Give a reason.</source>
        <translation>选一个你要存分的数，并说明理由。</translation>
    </message>
    <message>
        <source>From the ranking on the screen, copy the best “hold at” number for each column. Why might the number with the best mean not come top of the class most often?</source>
        <translation>从屏幕上抄下每一列中最好的数。为什么平均分最高的数不一定最常得全班第一？</translation>
    </message>
    <message>
        <source>To come top, you must beat everybody in one game. A risky number often scores little, but it wins when the dice are kind. It also depends on what the others chose.</source>
        <translation>要得第一，就得在一局里胜过所有人。冒险的数常常得分很少，但运气好时就能赢。这也取决于别人选了什么。</translation>
    </message>
    <message>
        <source>Suppose that each good turn scores exactly {points}. How many do you need to reach {target}? What must each one score if you want to need one turn fewer?</source>
        <translation>假设每个成功的回合正好得 {points} 分。要达到 {target} 分需要几个回合？如果想少用一个回合，每回合要得几分？</translation>
    </message>
    <message>
        <source>Lesson 3: Choose and compete</source>
        <translation>第 3 课：选策略，比高下</translation>
    </message>
    <message>
        <source>Which “hold at” number gives the highest mean? Why does the line fall after that?</source>
        <translation>哪个数的平均分最高？为什么曲线在那之后下降？</translation>
    </message>
    <message>
        <source>This line never falls. Why could it still be unwise to hold at a huge total?</source>
        <translation>这条曲线从不下降。为什么等到很大的总分才存分仍可能不明智？</translation>
    </message>
    <message>
        <source>If you wait for a huge total, you nearly always score 0. The high mean comes from a few very lucky turns, and a game is too short to wait for one.</source>
        <translation>它几乎总是得 0 分。它的平均分来自极少数高分回合，而一局太短，等不到那样的回合。</translation>
    </message>
    <message>
        <source>The dots show the numbers that your class chose.</source>
        <translation>圆点是你们班选的数。</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>每回合的平均分</translation>
    </message>
    <message>
        <source>Would you keep the number that you chose, or change it? Give a reason.</source>
        <translation>你会保留自己选的数，还是换一个？请说明理由。</translation>
    </message>
    <message>
        <source>Any number will do. A good reason weighs the possible gain against the risk.</source>
        <translation>选什么数都可以。好的理由会权衡可得的分数和风险。</translation>
    </message>
    <message>
        <source>Best in our class</source>
        <translation>全班最好的数</translation>
    </message>
    <message>
        <source>A strategy is a rule that decides for you. Ada’s is “hold at {number}”. She rolls {rolls}, so her turn total goes {totals}. Now she has {number} or more, so she holds and scores {total}.</source>
        <translation>策略就是替你做决定的规则。小红的策略是“到 {number} 存分”。她掷出 {rolls}，回合分依次是 {totals}。现在她至少有 {number} 分，于是存分，得 {total} 分。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>存分线</translation>
    </message>
    <message>
        <source>You need {turns} good turns. To save a turn, each one must score at least {more}, because {sum}. So the number with the best mean does not always reach the target first.</source>
        <translation>需要 {turns} 个回合。要省下一个回合，每回合至少要得 {more} 分，因为 {sum}。所以平均分最高的数不一定最先到达目标。</translation>
    </message>
    <message>
        <source>Take turns with a partner. The first to reach {target} wins.</source>
        <translation>和同伴轮流玩。先达到 {target} 分的人获胜。</translation>
    </message>
    <message>
        <source>Play:</source>
        <translation>玩一玩：</translation>
    </message>
    <message>
        <source>Play one game. Write down both scores after each turn.</source>
        <translation>玩一局，每个回合后记下两人的得分。</translation>
    </message>
    <message>
        <source>My score</source>
        <translation>我的总分</translation>
    </message>
    <message>
        <source>Partner’s score</source>
        <translation>同伴的总分</translation>
    </message>
    <message>
        <source>The highest mean is {mean}, for holding at {numbers}. Accept answers close to that. A higher number scores more when you reach it, but you reach it too rarely.</source>
        <translation>最高平均分是 {mean}，对应的数是 {numbers}。接近的数也算对。更大的数成功时得分更多，但成功的次数太少。</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. The worksheet is page 1, and the answers are page 2.</source>
        <translation>Pig 会保存一份 PDF 供你打印。第 1 页是练习单，第 2 页是答案。</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. Each pupil needs one copy for each game.</source>
        <translation>Pig 会保存一份 PDF 供你打印。每名学生每局需要一张。</translation>
    </message>
    <message>
        <source>Pig saved the PDF as “{file}”. Open that file to print it.</source>
        <translation>PDF 已保存为“{file}”。打开该文件即可打印。</translation>
    </message>
    <message>
        <source>Score sheet: {game}</source>
        <translation>记分表：{game}</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>纸张(&amp;P)：</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>Extension:</source>
        <translation>拓展：</translation>
    </message>
    <message>
        <source>Answers to {title}</source>
        <translation>{title}（答案）</translation>
    </message>
    <message>
        <source>{chance}. Earlier rolls make no difference, because dice have no memory.</source>
        <translation>{chance}。之前的结果没有影响，因为骰子没有记忆。</translation>
    </message>
    <message>
        <source>The quartiles are the medians of the lower half and the upper half. If one score is exactly in the middle, leave it out. Find the quartiles of game A, and draw its box plot.</source>
        <translation>四分位数是较小一半和较大一半各自的中位数。如果有一个分数正好在中间，就不算它。求 A 局的四分位数，并画出箱线图。</translation>
    </message>
    <message>
        <source>Game B was played by another class.</source>
        <translation>B 局是另一个班级玩的。</translation>
    </message>
    <message>
        <source>Game {game} has median {median} and interquartile range {range}.</source>
        <translation>{game} 局的中位数是 {median}，四分位距是 {range}。</translation>
    </message>
    <message>
        <source>Add {extra} to one top score in game A. What happens to the mean? What happens to the median? Which of them describes a typical pupil better?</source>
        <translation>给 A 局的一个最高分加上 {extra}。平均数会怎样？中位数会怎样？哪一个更能代表一般学生的得分？</translation>
    </message>
    <message>
        <source>Your class scored: {scores}.</source>
        <translation>你们班的得分：{scores}。</translation>
    </message>
    <message>
        <source>An example class scored: {scores}.</source>
        <translation>一个示例班级的得分：{scores}。</translation>
    </message>
    <message>
        <source>Lesson 1: Play and compare</source>
        <translation>第 1 课：玩一玩，比一比</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>A round has had six good rolls in a row. What is the chance that the next one is bad?</source>
        <translation>一轮中已经连续掷出六次好点。下一次是坏点的概率是多少？</translation>
    </message>
    <message>
        <source>Find the median and the range of game A.</source>
        <translation>求 A 局的中位数和极差。</translation>
    </message>
    <message>
        <source>Game B is an example.</source>
        <translation>B 局是示例。</translation>
    </message>
    <message>
        <source>Game B is the game that your class played before game A.</source>
        <translation>B 局是你们班在 A 局之前玩的一局。</translation>
    </message>
    <message>
        <source>The games had different dice rules, so this is not a fair comparison.</source>
        <translation>两局的骰子规则不同，所以这样比较并不公平。</translation>
    </message>
    <message>
        <source>One game had fewer rounds, so this is not a fair comparison.</source>
        <translation>其中一局的轮数较少，所以这样比较并不公平。</translation>
    </message>
    <message>
        <source>Which game has the higher median? Which has the wider box (the interquartile range)? What does that tell you?</source>
        <translation>哪一局的中位数更高？哪一局的箱子更宽（四分位距）？这说明了什么？</translation>
    </message>
    <message>
        <source>A higher median means that a typical pupil scored more. A wider box means that the scores were more spread out. The cause may be luck, and not better play.</source>
        <translation>中位数更高，说明一般学生得分更多。箱子更宽，说明分数更分散。原因可能是运气，而不是玩得更好。</translation>
    </message>
    <message>
        <source>The rolls are {rolls}, so the round total goes {totals}. Ada sits down and scores {total}. Ben stays standing. The next roll is {bad}, so he scores 0 in this round.</source>
        <translation>依次掷出 {rolls}，本轮分依次是 {totals}。小红坐下，得 {total} 分。小明继续站着。下一次掷出 {bad}，所以他这一轮得 0 分。</translation>
    </message>
    <message>
        <source>The rolls are {rolls}. Cara sits down after roll number {number}, and Dev never sits down. What does each of them score in this round?</source>
        <translation>依次掷出 {rolls}。小丽在第 {number} 次掷骰后坐下，小刚一直没坐下。这一轮他们各得几分？</translation>
    </message>
    <message>
        <source>Hint: two dice can land in 36 ways.</source>
        <translation>提示：两个骰子有 36 种结果。</translation>
    </message>
    <message>
        <source>The median is {median}. The range is {range}.</source>
        <translation>中位数是 {median}。极差是 {range}。</translation>
    </message>
    <message>
        <source>The quartiles are {lower} and {upper}.</source>
        <translation>四分位数是 {lower} 和 {upper}。</translation>
    </message>
    <message>
        <source>The mean rises by {rise}. The median stays at {median}. The median is better, because one unusual score cannot pull it away.</source>
        <translation>平均数增加 {rise}。中位数仍是 {median}。中位数更合适，因为一个极端分数不会把它拉偏。</translation>
    </message>
    <message>
        <source>Game A:</source>
        <translation>A 局：</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>第一局</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>第二局</translation>
    </message>
    <message>
        <source>Cara scores {total}. Dev scores 0.</source>
        <translation>小丽得 {total} 分。小刚得 0 分。</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>掷骰次数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Play ten turns with a partner. Hold as soon as your turn total is {number} or more. Write down the points of each turn, with 0 for a lost turn, and find the mean.</source>
        <translation>和同伴玩十个回合。回合分一达到或超过 {number} 就存分。记下每回合的得分，失败的回合记 0，再求平均数。</translation>
    </message>
    <message>
        <source>Add up all ten turns, including the zeros, and divide by 10. The means will vary.</source>
        <translation>把十个回合的得分（包括 0）加起来，再除以 10。各组的平均数会不同。</translation>
    </message>
    <message>
        <source>Now the computer plays the same way. Write down the mean of each run. Which mean do you trust most, and why?</source>
        <translation>现在电脑用同样的方法玩。记下每次模拟的平均数。你最相信哪一个？为什么？</translation>
    </message>
    <message>
        <source>Complete the table in the same way.</source>
        <translation>用同样的方法把表格填完。</translation>
    </message>
    <message>
        <source>Now suppose that your score is {score}, and that a bad double would wipe it out. At which turn total should you hold?</source>
        <translation>现在你的总分是 {score}，掷出坏的对子会连它一起失去。这时回合分到多少就该存分？</translation>
    </message>
    <message>
        <source>A new game has one die, and only a {face} is bad. Every other roll scores what it shows. At which turn total should you hold?</source>
        <translation>一个新游戏用一个骰子，只有 {face} 是坏点，其他点数掷几得几。回合分到多少就该存分？</translation>
    </message>
    <message>
        <source>Lesson 2: When should you stop?</source>
        <translation>第 2 课：什么时候该停？</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均数</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Free rolls do not count.</source>
        <translation>安全掷骰不计在内。</translation>
    </message>
    <message>
        <source>Your class had about average luck.</source>
        <translation>你们班的运气一般。</translation>
    </message>
    <message>
        <source>Your class was unlucky.</source>
        <translation>你们班运气不好。</translation>
    </message>
    <message>
        <source>Your class was lucky.</source>
        <translation>你们班运气很好。</translation>
    </message>
    <message>
        <source>The free rolls are over.</source>
        <translation>安全掷骰已经用完。</translation>
    </message>
    <message>
        <source>At which turn total are the gains and the losses equal? Use this to write a rule for when to hold.</source>
        <translation>回合分是多少时，得到的和失去的一样多？据此写出一条何时存分的规则。</translation>
    </message>
    <message>
        <source>Do the losses ever catch up with the gains? Why must you still hold in the end?</source>
        <translation>失去的分会赶上得到的分吗？为什么你最终还是得存分？</translation>
    </message>
    <message>
        <source>No. A double multiplies your total, so a bigger total also means a bigger gain. You must still hold in the end, because otherwise a bad roll will take everything.</source>
        <translation>不会。对子让得到的分至少和失去的分增长得一样快。但如果一直不存分，坏点总会出现，你就一分也得不到。</translation>
    </message>
    <message>
        <source>Total gains</source>
        <translation>共得到</translation>
    </message>
    <message>
        <source>Total losses</source>
        <translation>共失去</translation>
    </message>
    <message>
        <source>At every total, the losses are bigger than the gains. Hold as soon as you can.</source>
        <translation>无论回合分是多少，失去的都更多。能存分就马上存分。</translation>
    </message>
    <message>
        <source>Trust the longest runs, because good and bad luck cancel out over many turns. Their means settle near {mean}.</source>
        <translation>最相信次数最多的模拟，因为回合多了，好运和坏运会互相抵消。它们的平均数稳定在 {mean} 附近。</translation>
    </message>
    <message>
        <source>You would expect {sum}. Fewer bad rolls is good luck, and more is bad luck.</source>
        <translation>预计是 {sum}。实际次数会有波动：更少是运气好，更多是运气差。</translation>
    </message>
    <message>
        <source>Your turn total is {total}. Is one more roll worth the risk? Think of all {ways} possible rolls. Added up, the good rolls gain {wins} points, and the bad rolls lose {losses}. Roll again if the gains are bigger than the losses.</source>
        <translation>你的回合分是 {total}。再掷一次值得吗？想一想全部 {ways} 种结果。好的结果一共得到 {wins} 分，坏的结果一共失去 {losses} 分。如果得到的比失去的多，就再掷一次。</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>回合分</translation>
    </message>
    <message>
        <source>Gains and losses are equal at a turn total of {sum}. Above that, another roll loses more than it gains. So hold at {number} or more.</source>
        <translation>在 {sum} 时，得失一样多。超过这个数，再掷一次就失多得少。所以达到或超过 {number} 就存分。</translation>
    </message>
    <message>
        <source>In your class’s latest game, {bad} out of {rolls} rolls were bad. How many would you expect out of {rolls}? Was your class lucky?</source>
        <translation>你们班最近一局掷了 {rolls} 次，其中 {bad} 次是坏点。掷 {rolls} 次，你预计有几次坏点？你们班运气好吗？</translation>
    </message>
    <message>
        <source>How many bad rolls would you expect in {rolls} rolls? Will you always get exactly that many?</source>
        <translation>掷 {rolls} 次，你预计有几次坏点？每次都会正好这么多吗？</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>规则：</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>例题：</translation>
    </message>
    <message>
        <source>A roll that loses points is called a bad roll.</source>
        <translation>让你丢分的点数叫作坏点。</translation>
    </message>
    <message>
        <source>Everybody stands, and each roll counts for all who are standing. Sit down to add the round total to your score. A bad roll ends the round.</source>
        <translation>全体起立，每次掷骰对所有站着的人都有效。坐下就把本轮分加入总分。掷出坏点，这一轮就结束。</translation>
    </message>
    <message>
        <source>Keep rolling, or hold to add your turn total to your score. A bad roll ends your turn.</source>
        <translation>你可以继续掷，也可以存分，把回合分加入总分。掷出坏点，你的回合就结束。</translation>
    </message>
    <message>
        <source>Imagine that your score is still 0.</source>
        <translation>假设你的总分还是 0。</translation>
    </message>
    <message>
        <source>The highest score after round {last} wins.</source>
        <translation>第 {last} 轮后总分最高的人获胜。</translation>
    </message>
</context>
<context>
    <name>WriteQueue</name>
    <message>
        <source>Games are not being saved. You can play on, and Pig will keep trying.</source>
        <translation>对局目前没有保存。你可以继续玩，Pig 会不断重试。</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by native speakers. See docs/translating.md. -->
<TS version="2.1" language="ar_EG">
<context>
    <name>About</name>
    <message>
        <source>Pig is a dice game: roll as often as you dare. It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU LGPL version 3.</source>
        <translation>لعبة النرد: ارمِ ما دمت تجرؤ. برنامج حر برخصة MIT. يستخدم Qt {qt} وPySide6 برخصة GNU LGPL، الإصدار 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and have not been checked by native speakers.</source>
        <translation>الترجمات من صنع نموذج لغوي، ولم يراجعها ناطقون أصليون.</translation>
    </message>
    <message>
        <source>The pig</source>
        <translation>الخنزير</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>الرخصة</translation>
    </message>
    <message>
        <source>Licence &amp;of:</source>
        <translation>&amp;رخصة:</translation>
    </message>
    <message>
        <source>About Pig</source>
        <translation>عن Pig</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;الرخص</translation>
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
        <translation>الخياران الآن متقاربان.</translation>
    </message>
    <message>
        <source>That was a small mistake.</source>
        <translation>كان ذلك خطأً صغيرًا.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <translation>كان ذلك خطأً.</translation>
    </message>
    <message>
        <source>That was a big mistake.</source>
        <translation>كان ذلك خطأً كبيرًا.</translation>
    </message>
    <message>
        <source>That was a small mistake, {name}.</source>
        <translation>كان ذلك خطأً صغيرًا يا {name}.</translation>
    </message>
    <message>
        <source>That was a mistake, {name}.</source>
        <translation>كان ذلك خطأً يا {name}.</translation>
    </message>
    <message>
        <source>That was a big mistake, {name}.</source>
        <translation>كان ذلك خطأً كبيرًا يا {name}.</translation>
    </message>
    <message>
        <source>Rolling was better.</source>
        <translation>كان الرمي أفضل.</translation>
    </message>
    <message>
        <source>Holding was better.</source>
        <translation>كان الاحتفاظ أفضل.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, rolling gave a {best} chance to win, and holding gave only {got}.</source>
        <translation>مع مجموع دور {total} كان الرمي أفضل: فرصة الفوز {best}، لا {got}.</translation>
    </message>
    <message>
        <source>Holding is better: it gives a {hold} chance to win, and rolling gives {roll}.</source>
        <translation>الاحتفاظ أفضل: {hold} للفوز، مقابل {roll}.</translation>
    </message>
    <message>
        <source>Rolling is better: it gives a {roll} chance to win, and holding gives {hold}.</source>
        <translation>الرمي أفضل: {roll} للفوز، مقابل {hold}.</translation>
    </message>
    <message>
        <source>Next time, keep rolling!</source>
        <translation>في المرة القادمة، واصل الرمي!</translation>
    </message>
    <message>
        <source>Next time, hold sooner!</source>
        <translation>في المرة القادمة، احتفظ أبكر!</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding would have won. Rolling gave only a {got} chance to win.</source>
        <translation>مع مجموع دور {total} كان الاحتفاظ سيفوز. أما فرصة الفوز بالرمي فكانت {got} فقط.</translation>
    </message>
    <message>
        <source>With a turn total of {total}, holding gave a {best} chance to win, and rolling gave only {got}.</source>
        <translation>مع مجموع دور {total} كان الاحتفاظ أفضل: فرصة الفوز {best}، لا {got}.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>احتفظ!</translation>
    </message>
    <message>
        <source>Roll!</source>
        <translation>ارمِ!</translation>
    </message>
    <message>
        <source>Roll: {chance} to win</source>
        <translation>ارمِ: فرصة الفوز {chance}</translation>
    </message>
    <message>
        <source>Hold: {chance} to win</source>
        <translation>احتفظ: فرصة الفوز {chance}</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>When somebody reaches the target, play goes on until everybody has had the same number of turns. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>حين يبلغ أحدهم الهدف، يستمر اللعب حتى تتساوى أدوار الجميع. يفوز أعلى رصيد. وعند التعادل يفوز مَن بلغه أولًا.</translation>
    </message>
    <message>
        <source>To hold, press the key shown beside your name. (With more than eight players, click your name instead.) The big button makes everybody at this computer hold.</source>
        <translation>للاحتفاظ، اضغط المفتاح الظاهر بجانب اسمك. (إن زاد اللاعبون على ثمانية فانقر على اسمك.) الزر الكبير يحتفظ لكل من على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>When somebody reaches the target, everybody else gets one last turn. The highest score wins. In a tie, whoever reached that score first wins.</source>
        <translation>حين يبلغ أحدهم الهدف، يحصل كل لاعب آخر على دور أخير. يفوز أعلى رصيد. وعند التعادل يفوز من وصل أولًا.</translation>
    </message>
    <message>
        <source>&lt;h2&gt;The highest score after the last round wins&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;Everybody plays at once. Each good roll adds to the round total of all who are still in.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;Hold (in class, sit down) to add the round total to your score. You then wait until the next round.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</source>
        <translation>&lt;h2&gt;اجمع أكثر النقاط حتى نهاية الجولة الأخيرة&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;الجولة دور واحد للجميع معًا. كل رمية تُحسب لكل من بقي.&lt;/li&gt;&lt;li&gt;{dice}&lt;/li&gt;&lt;li&gt;احتفظ، أو اجلس، متى شئت. يصير المجموع لك، وتنتظر الجولة التالية.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Race to the target&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;On your turn, press &lt;b&gt;Roll&lt;/b&gt; (or the die, or the R key).&lt;/li&gt;&lt;li&gt;A good roll adds to your &lt;b&gt;turn total&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;Now choose. &lt;b&gt;Roll&lt;/b&gt; again to get more, or press &lt;b&gt;Hold&lt;/b&gt; (or the H key).&lt;/li&gt;&lt;li&gt;Hold adds your turn total to your &lt;b&gt;score&lt;/b&gt;, and ends your turn.&lt;/li&gt;&lt;li&gt;{dice} A bad roll ends your turn.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;Your turn total counts toward the target only once you hold. On the scoreboard, your score is a solid bar and your turn total is striped.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;سباق إلى الهدف&lt;/h2&gt;&lt;ol&gt;&lt;li&gt;في دورك، اضغط &lt;b&gt;ارمِ&lt;/b&gt; (أو النرد، أو المفتاح R).&lt;/li&gt;&lt;li&gt;الرمية الجيدة تُضاف إلى &lt;b&gt;مجموع الدور&lt;/b&gt;.&lt;/li&gt;&lt;li&gt;الآن اختر. &lt;b&gt;ارمِ&lt;/b&gt; مرة أخرى لتجمع أكثر، أو اضغط &lt;b&gt;احتفظ&lt;/b&gt; (أو المفتاح H).&lt;/li&gt;&lt;li&gt;الاحتفاظ يضيف مجموع الدور إلى &lt;b&gt;رصيدك&lt;/b&gt;، ويُنهي دورك.&lt;/li&gt;&lt;li&gt;{dice} الرمية الخاسرة تُنهي دورك.&lt;/li&gt;&lt;/ol&gt;&lt;p&gt;{example}&lt;/p&gt;&lt;p&gt;الفوز بالرصيد وحده، فتذكّر أن تحتفظ حين تجمع ما يكفي. في شريطك، الرصيد مصمت ومجموع الدور مخطط.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>The better choice</source>
        <translation>الخيار الأفضل</translation>
    </message>
    <message>
        <source>Face {face}</source>
        <translation>الوجه {face}</translation>
    </message>
    <message>
        <source>The die shows {face} (key {face})</source>
        <translation>ظهر {face} على النرد (المفتاح {face})</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>أ&amp;خفِ</translation>
    </message>
</context>
<context>
    <name>ChallengeActions</name>
    <message>
        <source>Challenges</source>
        <comment>a narrow button that leads on to the next challenge</comment>
        <translation>التحديات</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>التح&amp;ديات</translation>
    </message>
    <message>
        <source>Playing against {rivals}.</source>
        <translation>تلعب ضد {rivals}.</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>The Sprint</source>
        <translation>السباق السريع</translation>
    </message>
    <message>
        <source>When the target is this low, try to reach it in one turn.</source>
        <translation>حين يكون الهدف منخفضًا هكذا، حاول بلوغه في دور واحد.</translation>
    </message>
    <message>
        <source>Two Bad Faces</source>
        <translation>وجهان سيئان</translation>
    </message>
    <message>
        <source>When both a 1 and a 2 lose the turn, the risk doubles, so hold much sooner.</source>
        <translation>حين يضيّع 1 و2 الدور يتضاعف الخطر، فاحتفظ أبكر بكثير.</translation>
    </message>
    <message>
        <source>A Big Lead</source>
        <translation>تقدّم كبير</translation>
    </message>
    <message>
        <source>When you are far ahead, play safe and hold early.</source>
        <translation>حين تتقدّم كثيرًا، العب بحذر واحتفظ مبكرًا.</translation>
    </message>
    <message>
        <source>The Comeback</source>
        <translation>العودة</translation>
    </message>
    <message>
        <source>When you are far behind, keep rolling: you need a big turn total to catch up.</source>
        <translation>حين تتأخر كثيرًا، واصل الرمي: تحتاج إلى مجموع دور كبير لتلحق.</translation>
    </message>
    <message>
        <source>The Bad Six</source>
        <translation>الستة السيئة</translation>
    </message>
    <message>
        <source>When a 6 loses instead of a 1, your good rolls score less, so hold a little sooner.</source>
        <translation>حين يخسر 6 بدل 1، تربح الرميات الجيدة أقل، فاحتفظ أبكر قليلًا.</translation>
    </message>
    <message>
        <source>A Last Turn Each</source>
        <translation>دور أخير للجميع</translation>
    </message>
    <message>
        <source>If your rival could catch you in their last turn, keep rolling past the target.</source>
        <translation>إن كان منافسك قد يلحق بك في دوره الأخير، فواصل الرمي بعد الهدف.</translation>
    </message>
    <message>
        <source>Unlucky Seven</source>
        <translation>السبعة المنحوسة</translation>
    </message>
    <message>
        <source>Two dice score more than one, and only one roll in six is a 7, so roll for longer.</source>
        <translation>النردان يربحان أكثر من نرد واحد، ورمية واحدة فقط من كل ست تعطي 7، فأطل الرمي.</translation>
    </message>
    <message>
        <source>A Coin Toss</source>
        <translation>رمية عملة</translation>
    </message>
    <message>
        <source>Half of all rolls lose, so take a few points and hold.</source>
        <translation>نصف الرميات يخسر، فخذ نقاطًا قليلة واحتفظ.</translation>
    </message>
    <message>
        <source>Rare Trouble</source>
        <translation>خطر نادر</translation>
    </message>
    <message>
        <source>Only one roll in twelve loses, so your turns can be very long.</source>
        <translation>تخسر رمية واحدة فقط من كل اثنتي عشرة، فيمكن أن تطول أدوارك كثيرًا.</translation>
    </message>
    <message>
        <source>Small Change</source>
        <translation>نقاط قليلة</translation>
    </message>
    <message>
        <source>When a 5 or a 6 loses the turn, you lose often and score little, so hold early.</source>
        <translation>حين يضيّع 5 أو 6 الدور، تخسر كثيرًا وتربح قليلًا، فاحتفظ مبكرًا.</translation>
    </message>
    <message>
        <source>Rich Doubles</source>
        <translation>أزواج ثمينة</translation>
    </message>
    <message>
        <source>Doubles score twice as many points here, so it pays to roll for longer.</source>
        <translation>الزوج هنا يربح ضعف النقاط، فمن المفيد أن تطيل الرمي.</translation>
    </message>
    <message>
        <source>Double Danger</source>
        <translation>خطر مضاعف</translation>
    </message>
    <message>
        <source>A 1 or a 2 on either die loses the turn, so one good roll is often enough.</source>
        <translation>ظهور 1 أو 2 على أي نرد يضيّع الدور، فكثيرًا ما تكفي رمية جيدة واحدة.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>جليد رقيق</translation>
    </message>
    <message>
        <source>When the dice are risky and you are ahead, hold even sooner than usual.</source>
        <translation>حين يكون النرد خطِرًا وأنت متقدّم، احتفظ أبكر من المعتاد.</translation>
    </message>
    <message>
        <source>The Long Chase</source>
        <translation>المطاردة الطويلة</translation>
    </message>
    <message>
        <source>When you are behind, take more risks than when the scores are equal.</source>
        <translation>حين تتأخر، خاطر أكثر مما تفعل عند التعادل.</translation>
    </message>
    <message>
        <source>Three at the Table</source>
        <translation>ثلاثة على الطاولة</translation>
    </message>
    <message>
        <source>Against two rivals, you must take more risks than against one.</source>
        <translation>أمام منافسَين عليك أن تخاطر أكثر مما تفعل أمام واحد.</translation>
    </message>
    <message>
        <source>Everything at Stake</source>
        <translation>كل شيء على المحك</translation>
    </message>
    <message>
        <source>Two 1s wipe out your whole score, so hold sooner when your score is high.</source>
        <translation>ظهور 1 على النردين يمحو رصيدك كله، فاحتفظ أبكر حين يكون رصيدك عاليًا.</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>واصل الجري</translation>
    </message>
    <message>
        <source>These dice score so well that you should roll past 20 points, even when you are ahead.</source>
        <translation>هذا النرد يربح كثيرًا، فواصل الرمي بعد 20 نقطة حتى وأنت متقدّم.</translation>
    </message>
    <message>
        <source>Set the Bar</source>
        <translation>ارفع السقف</translation>
    </message>
    <message>
        <source>Your rival gets the last turn, so in a close game roll past the target.</source>
        <translation>منافسك يلعب أخيرًا، فإن تقاربتما فواصل الرمي بعد الهدف.</translation>
    </message>
    <message>
        <source>A Free Ride</source>
        <translation>جولة مجانية</translation>
    </message>
    <message>
        <source>The first three rolls of a turn cannot lose. Use them, and then hold.</source>
        <translation>أول ثلاث رميات في الدور آمنة ولا تخسر. استعملها، ثم احتفظ.</translation>
    </message>
    <message>
        <source>A Flying Start</source>
        <translation>انطلاقة سريعة</translation>
    </message>
    <message>
        <source>The first two rolls of a turn cannot lose, but that hardly changes when to hold.</source>
        <translation>أول رميتين في الدور لا تخسران، لكن ذلك لا يكاد يغيّر وقت الاحتفاظ.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>الصبر</translation>
    </message>
    <message>
        <source>With dice this risky, long turns are not worth it, even when you are behind.</source>
        <translation>مع نرد بهذه الخطورة، لا تفيد الأدوار الطويلة حتى وأنت متأخر.</translation>
    </message>
    <message>
        <source>The Jackpot</source>
        <translation>الجائزة الكبرى</translation>
    </message>
    <message>
        <source>More than one roll in four loses, but doubles score so much that it pays to keep rolling.</source>
        <translation>أكثر من ربع الرميات يخسر، لكن الأزواج تربح كثيرًا، فمن المفيد أن تواصل الرمي.</translation>
    </message>
    <message>
        <source>Double or Nothing</source>
        <translation>الضعف أو لا شيء</translation>
    </message>
    <message>
        <source>You are as likely to double your turn total as to lose it, so keep rolling.</source>
        <translation>احتمال أن تضاعف مجموع دورك كاحتمال أن تخسره، فواصل الرمي.</translation>
    </message>
    <message>
        <source>Break the Bank</source>
        <translation>اكسر البنك</translation>
    </message>
    <message>
        <source>Keep rolling after your free rolls, because two matching dice double your turn total.</source>
        <translation>واصل الرمي بعد رمياتك الآمنة، لأن الزوج يضاعف مجموع دورك.</translation>
    </message>
    <message>
        <source>Challenge {number}: {title}</source>
        <translation>التحدي {number}: {title}</translation>
    </message>
    <message>
        <source>Win crowns and stars in short games</source>
        <translation>اكسب تيجانًا ونجومًا في ألعاب قصيرة</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>التحديات</translation>
    </message>
    <message>
        <source>{name} has {stars} of {most} stars</source>
        <translation>نجوم {name}: {stars} من {most}</translation>
    </message>
    <message>
        <source>Choose another player</source>
        <translation>اختر لاعبًا آخر</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>إ&amp;ضافة لاعب…</translation>
    </message>
    <message>
        <source>&amp;Next Challenge</source>
        <translation>التحدي ال&amp;تالي</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>التح&amp;ديات</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rival with {others}.</source>
        <translation>تبدأ برصيد {score}، ويبدأ منافسك برصيد {others}.</translation>
    </message>
    <message>
        <source>A win earns a crown. Good choices earn stars, if you play without advice or Undo.</source>
        <translation>الفوز يمنحك تاجًا. والقرارات الجيدة تمنحك نجومًا إن لعبت بلا نصائح ولا تراجع.</translation>
    </message>
    <message>
        <source>To open this challenge, earn a crown or two stars in the one before it.</source>
        <translation>لفتح هذا التحدي، اكسب تاجًا أو نجمتين في التحدي السابق.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rival has {others}.</source>
        <translation>تخيّل أن رصيدك {score} ورصيد منافسك {others}.</translation>
    </message>
    <message>
        <source>You start with {score} points, and your rivals with {others}.</source>
        <translation>تبدأ برصيد {score}، وأرصدة منافسيك {others}.</translation>
    </message>
    <message>
        <source>Keep rolling until your turn total reaches {best}.</source>
        <translation>واصل الرمي حتى يبلغ مجموع دورك {best}.</translation>
    </message>
    <message>
        <source>Hold as soon as your turn total reaches {best}.</source>
        <translation>احتفظ حالما يبلغ مجموع دورك {best}.</translation>
    </message>
    <message>
        <source>Imagine that nobody has scored yet.</source>
        <translation>تخيّل أن أحدًا لم يسجّل بعد.</translation>
    </message>
    <message>
        <source>Imagine that you have {score} points and your rivals have {others}.</source>
        <translation>تخيّل أن رصيدك {score} وأرصدة منافسيك {others}.</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>If you reach the target first, your rival gets one more turn.</source>
        <translation>إن بلغت الهدف أولًا، فلمنافسك دور آخر.</translation>
    </message>
    <message>
        <source>When one of you reaches the target, the other gets one more turn.</source>
        <translation>حين يبلغ أحدكما الهدف، يكون للآخر دور أخير.</translation>
    </message>
    <message>
        <source>Stars: {stars} of {most}.</source>
        <translation>النجوم: {stars} من {most}.</translation>
    </message>
    <message>
        <source>You won the crown.</source>
        <translation>فزت بالتاج.</translation>
    </message>
    <message>
        <source>Crowns: {crowns}. Stars: {stars}.</source>
        <translation>التيجان: {crowns}. النجوم: {stars}.</translation>
    </message>
    <message>
        <source>No stars this time. To earn some, make fewer mistakes.</source>
        <translation>لا نجوم هذه المرة. قلّل أخطاءك لتكسب بعضها.</translation>
    </message>
    <message>
        <source>One star. To earn more, make fewer mistakes.</source>
        <translation>نجمة واحدة. قلّل أخطاءك لتكسب المزيد.</translation>
    </message>
    <message>
        <source>Two stars! To earn all three, make fewer mistakes.</source>
        <translation>نجمتان! قلّل أخطاءك لتكسب النجوم الثلاث.</translation>
    </message>
    <message>
        <source>Three stars for excellent choices!</source>
        <translation>ثلاث نجوم على خيارات ممتازة!</translation>
    </message>
    <message>
        <source>The target is {target}.</source>
        <translation>الهدف هو {target}.</translation>
    </message>
    <message>
        <source>To earn a crown and stars, play this challenge again from the start.</source>
        <translation>العب من البداية لتكسب التاج والنجوم.</translation>
    </message>
    <message>
        <source>You made too few choices in this game to earn stars. Try again!</source>
        <translation>كانت الخيارات في هذه اللعبة أقل من أن تكسب بها نجومًا. حاول ثانية!</translation>
    </message>
    <message>
        <source>Counting your stars…</source>
        <translation>جارٍ عدّ نجومك…</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Oopsie!</source>
        <translation>أوه!</translation>
    </message>
    <message>
        <source>Where did my points go?</source>
        <translation>أين ذهبت نقاطي؟</translation>
    </message>
    <message>
        <source>My propeller stopped!</source>
        <translation>توقفت مروحتي!</translation>
    </message>
    <message>
        <source>Bye-bye, points!</source>
        <translation>وداعًا يا نقاط!</translation>
    </message>
    <message>
        <source>Wheee! Look at that!</source>
        <translation>مرحى! انظر!</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>أأنا فعلت هذا؟</translation>
    </message>
    <message>
        <source>So many points!</source>
        <translation>ما أكثر النقاط!</translation>
    </message>
    <message>
        <source>I’m all dizzy!</source>
        <translation>رأسي يدور!</translation>
    </message>
    <message>
        <source>I won? Thanks for playing!</source>
        <translation>فزت؟ شكرًا على اللعب!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>كان ممتعًا! مرة أخرى؟</translation>
    </message>
    <message>
        <source>The dice liked me today!</source>
        <translation>أحبني النرد اليوم!</translation>
    </message>
    <message>
        <source>Wow, you’re good!</source>
        <translation>ما أبرعك!</translation>
    </message>
    <message>
        <source>Hooray for you!</source>
        <translation>مرحى لك!</translation>
    </message>
    <message>
        <source>I want to play like you!</source>
        <translation>أريد أن ألعب مثلك!</translation>
    </message>
    <message>
        <source>Well, that happens.</source>
        <translation>لا بأس، هذا يحدث.</translation>
    </message>
    <message>
        <source>Back to work.</source>
        <translation>لنعد إلى العمل.</translation>
    </message>
    <message>
        <source>A screw came loose.</source>
        <translation>انفكّ برغي.</translation>
    </message>
    <message>
        <source>Good thing I wear a helmet.</source>
        <translation>جيد أنني ألبس خوذة.</translation>
    </message>
    <message>
        <source>A solid day’s work.</source>
        <translation>يوم عمل متين.</translation>
    </message>
    <message>
        <source>Brick by brick.</source>
        <translation>طوبة فوق طوبة.</translation>
    </message>
    <message>
        <source>That’s built to last.</source>
        <translation>هذا بناء ثابت.</translation>
    </message>
    <message>
        <source>Time for a cup of oil.</source>
        <translation>حان وقت فنجان زيت.</translation>
    </message>
    <message>
        <source>Job done. Good game!</source>
        <translation>انتهى العمل. لعبة جميلة!</translation>
    </message>
    <message>
        <source>You kept me busy.</source>
        <translation>لقد أتعبتني.</translation>
    </message>
    <message>
        <source>Same time tomorrow?</source>
        <translation>غدًا في الموعد نفسه؟</translation>
    </message>
    <message>
        <source>Fine work, friend.</source>
        <translation>عمل رائع يا صديقي.</translation>
    </message>
    <message>
        <source>I take my helmet off to you.</source>
        <translation>أرفع لك خوذتي.</translation>
    </message>
    <message>
        <source>Well built, that win.</source>
        <translation>فوز متقن البناء.</translation>
    </message>
    <message>
        <source>Screeech!</source>
        <translation>يا لها من فرملة!</translation>
    </message>
    <message>
        <source>Flat tyre!</source>
        <translation>انثقب الإطار!</translation>
    </message>
    <message>
        <source>Took that bend too fast!</source>
        <translation>فاتني المنعطف!</translation>
    </message>
    <message>
        <source>Into the hay bales!</source>
        <translation>إلى كومة القش!</translation>
    </message>
    <message>
        <source>Zoom!</source>
        <translation>كالبرق!</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <translation>بأقصى سرعة!</translation>
    </message>
    <message>
        <source>Feel that breeze!</source>
        <translation>ما أجمل النسيم!</translation>
    </message>
    <message>
        <source>My ears are flapping!</source>
        <translation>أذناي ترفرفان!</translation>
    </message>
    <message>
        <source>What a race! Another lap?</source>
        <translation>يا له من سباق! لفة أخرى؟</translation>
    </message>
    <message>
        <source>Phew, you made me sweat!</source>
        <translation>لقد جعلتني أتصبب عرقًا!</translation>
    </message>
    <message>
        <source>Great race, thank you!</source>
        <translation>سباق رائع، شكرًا!</translation>
    </message>
    <message>
        <source>You flew past me!</source>
        <translation>سبقتني كالريح!</translation>
    </message>
    <message>
        <source>What a finish! Well done!</source>
        <translation>يا لها من نهاية! أحسنت!</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>الكأس لك!</translation>
    </message>
    <message>
        <source>Even wizards drop things.</source>
        <translation>حتى السحرة يتعثرون.</translation>
    </message>
    <message>
        <source>The dice have spoken.</source>
        <translation>قال النرد كلمته.</translation>
    </message>
    <message>
        <source>Poof! All gone.</source>
        <translation>بوف! اختفى كل شيء.</translation>
    </message>
    <message>
        <source>No spell helps with that.</source>
        <translation>لا تعويذة تنفع هنا.</translation>
    </message>
    <message>
        <source>Abracadabra!</source>
        <translation>أبرا كدابرا!</translation>
    </message>
    <message>
        <source>The stars are kind.</source>
        <translation>النجوم كريمة.</translation>
    </message>
    <message>
        <source>A pinch of magic.</source>
        <translation>رشة من السحر.</translation>
    </message>
    <message>
        <source>My beard is tingling.</source>
        <translation>لحيتي تدغدغني.</translation>
    </message>
    <message>
        <source>A pleasure to play you.</source>
        <translation>سعدت باللعب معك.</translation>
    </message>
    <message>
        <source>The dice smiled on me.</source>
        <translation>ابتسم لي النرد.</translation>
    </message>
    <message>
        <source>Do visit me again.</source>
        <translation>زرني مرة أخرى.</translation>
    </message>
    <message>
        <source>I bow to you.</source>
        <translation>أنحني لك.</translation>
    </message>
    <message>
        <source>A tale for my great book!</source>
        <translation>حكاية لكتابي الكبير!</translation>
    </message>
    <message>
        <source>Splendid! Truly splendid!</source>
        <translation>رائع! رائع حقًا!</translation>
    </message>
</context>
<context>
    <name>ClassBoard</name>
    <message>
        <source>{name}, standing, score {score}</source>
        <translation>{name}، في وضع الوقوف، الرصيد {score}</translation>
    </message>
    <message>
        <source>Pupils. Press Space to make the selected pupil sit down.</source>
        <translation>التلاميذ. اضغط المسافة لإجلاس أحدهم.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>{name}, sitting, score {score}</source>
        <translation>{name}، في وضع الجلوس، الرصيد {score}</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>حفظ النتيجة…</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا صف</translation>
    </message>
</context>
<context>
    <name>ClassName</name>
    <message>
        <source>There is already a class called “{name}”. Type another name. To add pupils to that class instead, choose it in the Classroom and press Edit.</source>
        <translation>يوجد صف باسم «{name}» بالفعل. اكتب اسمًا آخر. ولإضافة تلاميذ إلى ذلك الصف، اختره في غرفة الصف واضغط «تعديل».</translation>
    </message>
</context>
<context>
    <name>ClassPresenter</name>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>{name} is already sitting. Use Stand Up if that is wrong.</source>
        <translation>{name} في وضع الجلوس بالفعل. استخدم «إعادة للوقوف» إن كان ذلك خطأ.</translation>
    </message>
    <message>
        <source>Nobody can sit down yet, because the next roll has no risk.</source>
        <translation>لا أحد يجلس الآن، لأن الرمية التالية آمنة.</translation>
    </message>
    <message>
        <source>It is too late for {name} to sit, because the next roll has begun.</source>
        <translation>فات وقت جلوس {name}، لأن الرمية التالية قد بدأت.</translation>
    </message>
    <message>
        <source>{name} has a phone. To make them sit down anyway, click their name.</source>
        <translation>لدى {name} هاتف. انقر الاسم لإجلاسه بنفسك.</translation>
    </message>
</context>
<context>
    <name>ClassResult</name>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>اكشف</translation>
    </message>
    <message>
        <source>Keep These Totals</source>
        <translation>إبقاء هذه المجاميع</translation>
    </message>
    <message>
        <source>Type the pupils’ totals first.</source>
        <translation>اكتب مجاميع التلاميذ أولًا.</translation>
    </message>
    <message>
        <source>Nobody could score {totals} with these rolls. Ask the pupils to check their adding up.</source>
        <translation>لا يمكن أن تعطي هذه الرميات {totals}. اطلب مراجعة الحساب.</translation>
    </message>
    <message>
        <source>Type the pupils’ totals, such as 35 0 52, and press Enter</source>
        <translation>اكتب مجاميع التلاميذ، مثل 35 0 52، ثم اضغط Enter</translation>
    </message>
    <message>
        <source>“{word}” is not a number.</source>
        <translation>«{word}» ليس عددًا.</translation>
    </message>
    <message>
        <source>You can enter up to {most} totals.</source>
        <translation>يمكنك إدخال {most} مجموعًا على الأكثر.</translation>
    </message>
</context>
<context>
    <name>ClassResultText</name>
    <message>
        <source>The median score is {median}, and the mean is {mean}.</source>
        <translation>وسيط الأرصدة {median}، ومتوسطها {mean}.</translation>
    </message>
    <message>
        <source>On these rolls, “hold at {enough}” would have scored {score}.</source>
        <translation>بهذه الرميات كان «احتفظ عند {enough}» سيسجّل {score}.</translation>
    </message>
    <message>
        <source>What was the best possible score on these rolls?</source>
        <translation>ما أفضل رصيد ممكن بهذه الرميات؟</translation>
    </message>
    <message numerus="yes">
        <source>Pig cannot tell what “hold at {enough}” would have scored, because the class stopped rolling before the total reached {enough} in round(s) {rounds}.</source>
        <translation>
            <numerusform>لا يمكن معرفة ما كان سيسجّله «احتفظ عند {enough}»، لأن الصف توقف عن الرمي قبل بلوغ {enough} في الجولات {rounds}.</numerusform>
            <numerusform>لا يمكن معرفة ما كان سيسجّله «احتفظ عند {enough}»، لأن الصف توقف عن الرمي قبل بلوغ {enough} في الجولة {rounds}.</numerusform>
            <numerusform>لا يمكن معرفة ما كان سيسجّله «احتفظ عند {enough}»، لأن الصف توقف عن الرمي قبل بلوغ {enough} في الجولتين {rounds}.</numerusform>
            <numerusform>لا يمكن معرفة ما كان سيسجّله «احتفظ عند {enough}»، لأن الصف توقف عن الرمي قبل بلوغ {enough} في الجولات {rounds}.</numerusform>
            <numerusform>لا يمكن معرفة ما كان سيسجّله «احتفظ عند {enough}»، لأن الصف توقف عن الرمي قبل بلوغ {enough} في الجولات {rounds}.</numerusform>
            <numerusform>لا يمكن معرفة ما كان سيسجّله «احتفظ عند {enough}»، لأن الصف توقف عن الرمي قبل بلوغ {enough} في الجولات {rounds}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Median: {score}</source>
        <translation>الوسيط: {score}</translation>
    </message>
    <message>
        <source>How are the scores spread?</source>
        <translation>كيف تتوزع الأرصدة؟</translation>
    </message>
    <message>
        <source>What is the middle score?</source>
        <translation>ما الرصيد الأوسط؟</translation>
    </message>
    <message>
        <source>What would “hold at {enough}” have scored?</source>
        <translation>كم كان سيسجّل «احتفظ عند {enough}»؟</translation>
    </message>
    <message>
        <source>Hold at {total}: {score}</source>
        <translation>احتفظ عند {total}: {score}</translation>
    </message>
    <message>
        <source>The best possible score was {score}.</source>
        <translation>أفضل رصيد ممكن هو {score}.</translation>
    </message>
    <message>
        <source>Best possible: {score}</source>
        <translation>أفضل الممكن: {score}</translation>
    </message>
</context>
<context>
    <name>ClassSetup</name>
    <message>
        <source>No names are ticked, so the pupils keep their scores on paper.</source>
        <translation>لم يُحدَّد أي اسم، لذا يحسب التلاميذ أرصدتهم على الورق.</translation>
    </message>
    <message>
        <source>Us&amp;e real dice</source>
        <translation>استخدام نرد ح&amp;قيقي</translation>
    </message>
    <message>
        <source>Keep s&amp;cores on paper</source>
        <translation>تسجيل النقاط على ال&amp;ورق</translation>
    </message>
    <message>
        <source>Save Score Sheet…</source>
        <translation>احفظ ورقة النقاط…</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>&amp;ابدأ اللعبة</translation>
    </message>
    <message>
        <source>&amp;Rounds:</source>
        <translation>ال&amp;جولات:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>ال&amp;نرد:</translation>
    </message>
    <message>
        <source>This class has an unfinished game ({when}).</source>
        <translation>لهذا الصف لعبة لم تنتهِ ({when}).</translation>
    </message>
    <message>
        <source>Choose the class that is playing, or keep scores on paper.</source>
        <translation>اختر الصف الذي سيلعب، أو سجّل النقاط على الورق.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) are ticked, but only {most} can play.</source>
        <translation>
            <numerusform>عدد المحددين %n، والحد الأقصى للاعبين {most}.</numerusform>
            <numerusform>عدد المحددين %n، والحد الأقصى للاعبين {most}.</numerusform>
            <numerusform>عدد المحددين %n، والحد الأقصى للاعبين {most}.</numerusform>
            <numerusform>عدد المحددين %n، والحد الأقصى للاعبين {most}.</numerusform>
            <numerusform>عدد المحددين %n، والحد الأقصى للاعبين {most}.</numerusform>
            <numerusform>عدد المحددين %n، والحد الأقصى للاعبين {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils keep their own scores, and you type the totals at the end.</source>
        <translation>يسجّل التلاميذ نقاطهم بأنفسهم، وتكتب أنت المجاميع في النهاية.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s). Untick anybody who is absent.</source>
        <translation>
            <numerusform>عدد التلاميذ: %n. ألغِ تحديد الغائبين.</numerusform>
            <numerusform>عدد التلاميذ: %n. ألغِ تحديد الغائبين.</numerusform>
            <numerusform>عدد التلاميذ: %n. ألغِ تحديد الغائبين.</numerusform>
            <numerusform>عدد التلاميذ: %n. ألغِ تحديد الغائبين.</numerusform>
            <numerusform>عدد التلاميذ: %n. ألغِ تحديد الغائبين.</numerusform>
            <numerusform>عدد التلاميذ: %n. ألغِ تحديد الغائبين.</numerusform>
        </translation>
    </message>
    <message>
        <source>To play with your pupils’ names, press New Class. Without names, the pupils keep their scores on paper.</source>
        <translation>للعب بأسماء تلاميذك، اضغط «صف جديد». ومن دون أسماء، يحسب التلاميذ أرصدتهم على الورق.</translation>
    </message>
    <message>
        <source>Continue Game</source>
        <translation>تابع اللعبة</translation>
    </message>
</context>
<context>
    <name>ClassText</name>
    <message>
        <source>Stand up to play. To keep your points, sit down before a {bust} is rolled.</source>
        <translation>قف لتلعب. لتحتفظ بنقاطك، اجلس قبل أن يظهر {bust}.</translation>
    </message>
    <message>
        <source>Everybody is sitting. Will the round reach {total}?</source>
        <translation>الجميع جالسون. هل تبلغ الجولة {total}؟</translation>
    </message>
    <message>
        <source>Waiting for {enough} would have scored {total} in that round.</source>
        <translation>كان انتظار {enough} سيسجّل {total} في تلك الجولة.</translation>
    </message>
    <message>
        <source>Everybody Sits</source>
        <translation>يجلس الجميع</translation>
    </message>
    <message numerus="yes">
        <source>%n standing</source>
        <translation>
            <numerusform>الواقفون: %n</numerusform>
            <numerusform>الواقفون: %n</numerusform>
            <numerusform>الواقفون: %n</numerusform>
            <numerusform>الواقفون: %n</numerusform>
            <numerusform>الواقفون: %n</numerusform>
            <numerusform>الواقفون: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down: {names}.</source>
        <translation>جلوس: {names}.</translation>
    </message>
    <message>
        <source>Everybody sat down. The round reached {total}.</source>
        <translation>جلس الجميع. بلغت الجولة {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Pupils who are still standing lose the round total of {total}.</source>
        <translation>ظهر {bust}! يخسر الواقفون مجموع الجولة {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Pupils who are still standing lose their whole score.</source>
        <translation>{bust} على النردين! يخسر الواقفون رصيدهم كله.</translation>
    </message>
    <message>
        <source>Everybody stand up!</source>
        <translation>ليقف الجميع!</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) share the win!</source>
        <translation>
            <numerusform>الفوز مشترك بين %n من التلاميذ!</numerusform>
            <numerusform>الفوز مشترك بين %n من التلاميذ!</numerusform>
            <numerusform>الفوز مشترك بين %n من التلاميذ!</numerusform>
            <numerusform>الفوز مشترك بين %n من التلاميذ!</numerusform>
            <numerusform>الفوز مشترك بين %n من التلاميذ!</numerusform>
            <numerusform>الفوز مشترك بين %n من التلاميذ!</numerusform>
        </translation>
    </message>
    <message>
        <source>Stand up to play. To keep your points, sit down before a bad roll comes.</source>
        <translation>قف لتلعب. لتحتفظ بنقاطك، اجلس قبل أن تأتي رمية سيئة.</translation>
    </message>
    <message>
        <source>Two {bust}s wipe out your score.</source>
        <translation>ظهور {bust} على النردين يمحو رصيدك.</translation>
    </message>
    <message>
        <source>Sitting down paid off! Waiting for {enough} would have cost your whole score.</source>
        <translation>نفع الجلوس! كان انتظار {enough} سيضيّع الرصيد كله.</translation>
    </message>
    <message numerus="yes">
        <source>A {bust} was rolled, so %n pupil(s) lost the round total of {total}.</source>
        <translation>
            <numerusform>ظهر {bust}! ضاع مجموع الجولة {total}، وعدد من خسروه %n.</numerusform>
            <numerusform>ظهر {bust}! ضاع مجموع الجولة {total}، وعدد من خسروه %n.</numerusform>
            <numerusform>ظهر {bust}! ضاع مجموع الجولة {total}، وعدد من خسروه %n.</numerusform>
            <numerusform>ظهر {bust}! ضاع مجموع الجولة {total}، وعدد من خسروه %n.</numerusform>
            <numerusform>ظهر {bust}! ضاع مجموع الجولة {total}، وعدد من خسروه %n.</numerusform>
            <numerusform>ظهر {bust}! ضاع مجموع الجولة {total}، وعدد من خسروه %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n point(s)</source>
        <comment>after the winners</comment>
        <translation>
            <numerusform>برصيد %n نقطة</numerusform>
            <numerusform>برصيد نقطة واحدة</numerusform>
            <numerusform>برصيد نقطتين</numerusform>
            <numerusform>برصيد %n نقاط</numerusform>
            <numerusform>برصيد %n نقطة</numerusform>
            <numerusform>برصيد %n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Sitting down paid off! A bad roll came before the total reached {enough}.</source>
        <translation>نفع الجلوس! ما كان انتظار {enough} ليسجّل شيئًا.</translation>
    </message>
    <message>
        <source>Rolling until we reach {total}</source>
        <translation>نواصل الرمي حتى {total}</translation>
    </message>
</context>
<context>
    <name>ClassTools</name>
    <message>
        <source>Pupils who are standing keep the round total, and the game ends.</source>
        <translation>يحتفظ التلاميذ الواقفون بمجموع الجولة، وتنتهي اللعبة.</translation>
    </message>
    <message>
        <source>Keep rolling to see what waiting for {enough} would score. No pupil’s score changes.</source>
        <translation>واصل الرمي لترى ما يسجّله انتظار {enough}. لن يتغير رصيد أي تلميذ.</translation>
    </message>
    <message>
        <source>When a pupil sits down, click their name.</source>
        <translation>انقر اسم التلميذ الذي يجلس.</translation>
    </message>
    <message>
        <source>Hide the total</source>
        <translation>إخفاء المجموع</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>صحّح…</translation>
    </message>
    <message>
        <source>Change when a pupil sat down in a round that has ended</source>
        <translation>غيّر وقت جلوس تلميذ في جولة انتهت</translation>
    </message>
    <message>
        <source>Add Pupil…</source>
        <translation>إضافة تلميذ…</translation>
    </message>
    <message>
        <source>Finish Now…</source>
        <translation>أنهِ الآن…</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>أتنهي اللعبة الآن؟</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>أنهِ</translation>
    </message>
    <message>
        <source>Add Pupil</source>
        <translation>إضافة تلميذ</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>أ&amp;ضف</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>إعادة للوقوف</translation>
    </message>
    <message>
        <source>These pupils with phones are standing again: {names}</source>
        <translation>وقف من جديد هؤلاء التلاميذ ذوو الهواتف: {names}</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classr&amp;oom</source>
        <translation>غرفة ال&amp;صف</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>غرفة الصف</translation>
    </message>
    <message>
        <source>Play and explore with a class</source>
        <translation>العب واستكشف مع الصف</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>تعديل…</translation>
    </message>
    <message>
        <source>Change this class and its pupils</source>
        <translation>تعديل هذا الصف وتلاميذه</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>صف جديد…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>المحاكاة</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>الاستراتيجيات</translation>
    </message>
    <message>
        <source>Save Worksheet {lesson}…</source>
        <translation>احفظ ورقة العمل {lesson}…</translation>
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
        <translation>ت&amp;لميح</translation>
    </message>
    <message>
        <source>&amp;Win Chances</source>
        <translation>&amp;فرص الفوز</translation>
    </message>
    <message>
        <source>&amp;Review: Was It Luck?</source>
        <translation>المراجعة: أكان &amp;حظًا؟</translation>
    </message>
    <message>
        <source>Strategy &amp;Map</source>
        <translation>&amp;خريطة الخطة</translation>
    </message>
    <message>
        <source>Was It Luck?</source>
        <translation>أكان حظًا؟</translation>
    </message>
    <message>
        <source>Was It &amp;Luck?</source>
        <translation>أكان &amp;حظًا؟</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Correct a Round</source>
        <translation>تصحيح جولة</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;صحّح</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Pupil:</source>
        <translation>ال&amp;تلميذ:</translation>
    </message>
    <message>
        <source>&amp;Round:</source>
        <translation>ال&amp;جولة:</translation>
    </message>
    <message>
        <source>&amp;Sat down:</source>
        <translation>جل&amp;س:</translation>
    </message>
    <message>
        <source>After roll {number} (round total {total})</source>
        <translation>بعد الرمية {number} (مجموع الجولة {total})</translation>
    </message>
    <message>
        <source>This pupil joined after that round.</source>
        <translation>انضم هذا التلميذ بعد تلك الجولة.</translation>
    </message>
    <message>
        <source>Too late: no points</source>
        <translation>فات الأوان: لا نقاط</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Sorry, something went wrong in Pig.</source>
        <translation>عذرًا، حدث خطأ في Pig.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>التفاصيل في {path}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>أغلق</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>The chance of a bad roll is {losing} in {all}, or {chance}.</source>
        <translation>احتمال الرمية السيئة {losing} من {all}، أي {chance}.</translation>
    </message>
    <message>
        <source>Once your turn total reaches {total}, another roll is not worth the risk.</source>
        <translation>يتوقف الرمي عن الإفادة عند مجموع دور قدره {total}.</translation>
    </message>
    <message numerus="yes">
        <source>A game takes about %n minute(s).</source>
        <translation>
            <numerusform>تستغرق اللعبة نحو %n دقيقة.</numerusform>
            <numerusform>تستغرق اللعبة نحو دقيقة.</numerusform>
            <numerusform>تستغرق اللعبة نحو دقيقتين.</numerusform>
            <numerusform>تستغرق اللعبة نحو %n دقائق.</numerusform>
            <numerusform>تستغرق اللعبة نحو %n دقيقة.</numerusform>
            <numerusform>تستغرق اللعبة نحو %n دقيقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody plays perfectly, whoever goes first wins {chance} of games. With equal chances, it would be {fair}.</source>
        <translation>إذا لعب الجميع بإتقان، يفوز من يبدأ في {chance} من الألعاب. النصيب العادل هو {fair}.</translation>
    </message>
    <message>
        <source>A {faces} loses the round total.</source>
        <translation>الرقم {faces} يضيّع مجموع الجولة.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses the round total.</source>
        <translation>الرقم {faces} على نرد واحد يضيّع مجموع الجولة.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses the round total.</source>
        <translation>المجموع {bust_total} يضيّع مجموع الجولة.</translation>
    </message>
    <message>
        <source>A double doubles the round total.</source>
        <translation>الزوج يضاعف مجموع الجولة.</translation>
    </message>
    <message>
        <source>Any other double doubles the round total.</source>
        <translation>أي زوج آخر يضاعف مجموع الجولة.</translation>
    </message>
    <message>
        <source>Say the total so far is {before} and you roll {roll}. That makes {total}. Hold, and the {total} points are yours. Roll again, and you may get more. But if you roll {bad}, you lose all {total}!</source>
        <translation>لنقل إن المجموع حتى الآن {before} ورميت {roll}. صار المجموع {total}. احتفظ، فتصير النقاط لك، وهي {total}. ارمِ مرة أخرى، وقد تجمع أكثر. لكن {bad} يأخذها كلها!</translation>
    </message>
    <message>
        <source>One more roll always gains points on average.</source>
        <translation>رمية أخرى تزيد النقاط دائمًا في المتوسط.</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} أو {last}</translation>
    </message>
    <message>
        <source>bad {faces}</source>
        <translation>السيئ {faces}</translation>
    </message>
    <message>
        <source>bad sum {bust_total}</source>
        <translation>المجموع السيئ {bust_total}</translation>
    </message>
    <message>
        <source>a bad double wipes out your score</source>
        <translation>الزوج السيئ يضيّع الكل</translation>
    </message>
    <message>
        <source>bad double {bad_double}</source>
        <translation>الزوج السيئ {bad_double}</translation>
    </message>
    <message>
        <source>doubles count twice</source>
        <translation>الزوج مرتين</translation>
    </message>
    <message>
        <source>doubles double the total</source>
        <translation>الزوج يضاعف</translation>
    </message>
    <message>
        <source>free rolls: {free_rolls}</source>
        <translation>{free_rolls} بلا خطر</translation>
    </message>
    <message>
        <source>a free roll scores {free_bust} instead of losing</source>
        <translation>الرمية الآمنة تربح {free_bust} بدل أن تخسر</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>نرد واحد</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>نردان</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>الرميات الآمنة الباقية: {count}</translation>
    </message>
    <message>
        <source>The free rolls are used up.</source>
        <translation>انتهت الرميات الآمنة.</translation>
    </message>
</context>
<context>
    <name>DiceEditor</name>
    <message>
        <source>Rules of the Dice</source>
        <translation>قواعد النرد</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>لا شيء خاص</translation>
    </message>
    <message>
        <source>Loses your whole score</source>
        <translation>يضيّع الرصيد كله</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>يعطي نقاطًا</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Count twice</source>
        <translation>تُحسب مرتين</translation>
    </message>
    <message>
        <source>Double the turn total</source>
        <translation>تضاعف مجموع الدور</translation>
    </message>
    <message>
        <source>Scores the number rolled</source>
        <translation>يُحتسب الرقم الظاهر</translation>
    </message>
    <message>
        <source>Name these rules to save them</source>
        <translation>سمِّ هذه القواعد لحفظها</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>ال&amp;نرد:</translation>
    </message>
    <message>
        <source>Bad &amp;sum:</source>
        <translation>ال&amp;مجموع السيئ:</translation>
    </message>
    <message>
        <source>Bad double:</source>
        <translation>الزوج السيئ:</translation>
    </message>
    <message>
        <source>&amp;Other doubles:</source>
        <translation>&amp;بقية الأزواج:</translation>
    </message>
    <message>
        <source>&amp;Free rolls:</source>
        <translation>&amp;رميات آمنة:</translation>
    </message>
    <message>
        <source>&amp;Bad number on a free roll:</source>
        <translation>ر&amp;قم سيئ في رمية آمنة:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ال&amp;اسم:</translation>
    </message>
    <message>
        <source>&amp;Use These Rules</source>
        <translation>است&amp;خدام هذه القواعد</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no bad sum</comment>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Scores {points}</source>
        <translation>يُحتسب {points}</translation>
    </message>
    <message>
        <source>Click a die to make that number a bad roll. Click it again to make it safe.</source>
        <translation>انقر على نرد ليصير رقمه رمية سيئة. انقر عليه مرة أخرى ليعود آمنًا.</translation>
    </message>
    <message>
        <source>The target will be lowered to {target}, because the game would take too long with these dice.</source>
        <translation>سيُخفَّض الهدف إلى {target}، لأن اللعبة ستطول كثيرًا بهذا النرد.</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Are the Dice Fair?</source>
        <translation>هل النرد عادل؟</translation>
    </message>
    <message>
        <source>Chart of the faces rolled</source>
        <translation>مخطط الأوجه التي ظهرت</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>لم يرمِ أحد بعد.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>نسبة الرميات</translation>
    </message>
    <message>
        <source>Normal range for fair dice</source>
        <translation>المدى المعتاد للنرد العادل</translation>
    </message>
    <message>
        <source>{source}: {verdict}</source>
        <translation>{source}: {verdict}</translation>
    </message>
    <message>
        <source>1 in 6</source>
        <translation>1 من 6</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice: {faces}</source>
        <translation>النرد: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>النرد: لم يُرمَ بعد</translation>
    </message>
</context>
<context>
    <name>DotPlot</name>
    <message>
        <source>Score</source>
        <translation>الرصيد</translation>
    </message>
    <message>
        <source>Dot plot of the scores</source>
        <translation>مخطط نقطي للأرصدة</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
</context>
<context>
    <name>EntriesView</name>
    <message>
        <source>Added at the end, with no matching pupil: {names}. To give a number to a pupil, correct the name.</source>
        <translation>أُضيفت في النهاية دون تلميذ مطابق: {names}. صحّح الاسم لإعطاء العدد لتلميذ.</translation>
    </message>
    <message>
        <source>Each pupil chooses a number to hold at. For example, 15 means rolling until you have 15 points or more.

Type each number and press Enter, or open a file of answers from a form. Use the empty row at the end to add a name or a team.</source>
        <translation>يختار كل واحد عددًا. مع 15 تواصل الرمي حتى تجمع 15 نقطة أو أكثر، ثم تتوقف.

اكتب كل عدد واضغط مفتاح الإدخال، أو افتح إجابات نموذج. استخدم الصف الفارغ في النهاية لإضافة اسم أو فريق.</translation>
    </message>
    <message>
        <source>Fill in either “Hold at” or “Rolls”. A 4 under “Rolls” means stopping after 4 rolls.

An 8 under “Catch up” raises “Hold at” by 1 for every 8 points that you are behind, and lowers it when you are ahead. A 71 under “Race from” means rolling for the win once either player has 71.</source>
        <translation>املأ «احتفظ عند» أو «الرميات». مع «الرميات» 4 تتوقف بعد 4 رميات.

مع «اللحاق» 8 يزيد عددك 1 لكل 8 نقاط تتأخر بها، وينقص عندما تتقدم. مع «السباق من» 71 تسعى إلى الفوز حين يبلغ أحد اللاعبين 71.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>ترا&amp;جع</translation>
    </message>
    <message>
        <source>More &amp;kinds of strategy</source>
        <translation>أنواع أ&amp;خرى من الاستراتيجيات</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>المشاركون</translation>
    </message>
    <message>
        <source>Add Entries</source>
        <translation>إضافة مشاركات</translation>
    </message>
    <message>
        <source>Remove all the entries?</source>
        <translation>أتريد إزالة كل المشاركين؟</translation>
    </message>
    <message>
        <source>Undo brings them back, until you choose another class or leave the page.</source>
        <translation>يعيدها التراجع إلى أن تختار صفًا آخر أو تغادر الصفحة.</translation>
    </message>
    <message>
        <source>Type a number beside at least one name first.</source>
        <translation>اكتب أولًا عددًا بجانب اسم واحد على الأقل.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>ا&amp;فتح…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>الص&amp;ق</translation>
    </message>
    <message>
        <source>&amp;Clear…</source>
        <translation>&amp;امسح…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>لم يُلصق شيء.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزل</translation>
    </message>
    <message>
        <source>Numbers entered: {count}.</source>
        <translation>الأعداد حتى الآن: {count}.</translation>
    </message>
    <message>
        <source>Pupils without a number: {count}.</source>
        <translation>تلاميذ بلا عدد: {count}.</translation>
    </message>
</context>
<context>
    <name>ExampleTurn</name>
    <message>
        <source>The computer sees only the scores and the turn total, as you do. It rolls the same dice as you, and cannot predict or change a roll. To check, choose Players in the Game menu and press “Are the Dice Fair?”</source>
        <translation>لا يرى الحاسوب إلا الأرصدة ومجموع الدور، مثلك تمامًا. يرمي النرد نفسه الذي ترميه، ولا يستطيع توقّع رمية أو تغييرها. للتحقق، اختر «اللاعبون» من قائمة «اللعبة» واضغط «هل النرد عادل؟»</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and press “Change…” to make up your own rules for the dice.</source>
        <translation>في «لعبة جديدة»، افتح «المزيد من الخيارات» واضغط «تغيير…» لتضع قواعدك الخاصة للنرد.</translation>
    </message>
    <message>
        <source>In New Game, open “More options” and tick “Real dice”. Roll your own dice, for the computer too, and enter each number with the keys 1 to 6 or the buttons. If you enter a wrong number, use Undo.</source>
        <translation>في «لعبة جديدة»، افتح «المزيد من الخيارات» واختر «نرد حقيقي». ارمِ نردك، وعن الحاسوب أيضًا، وأدخل كل رقم بالمفاتيح من 1 إلى 6 أو بالأزرار. إذا أخطأت فاستخدم «تراجع».</translation>
    </message>
    <message>
        <source>The computer cannot cheat</source>
        <translation>الحاسوب لا يستطيع الغش</translation>
    </message>
    <message>
        <source>Playing the computer</source>
        <translation>اللعب ضد الحاسوب</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Help on every turn</source>
        <translation>مساعدة في كل دور</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>فرص الفوز</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>التحديات</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>ألغاز</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>الرتبة</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>الكؤوس</translation>
    </message>
    <message>
        <source>Press T on your turn to see when to hold, and why.</source>
        <translation>اضغط T في دورك لترى متى تحتفظ، ولماذا.</translation>
    </message>
    <message>
        <source>In New Game, press Edit beside your name. Choose “Hints” for advice before each choice, or “Coach” to be told when you make a mistake.</source>
        <translation>في «لعبة جديدة»، اضغط «تعديل» بجانب اسمك. اختر التلميحات لتنال نصيحة قبل كل اختيار، أو المدرب لينبّهك حين تخطئ.</translation>
    </message>
    <message>
        <source>To see each player’s chance of winning, switch on Win Chances in the View menu.</source>
        <translation>لترى فرصة كل لاعب في الفوز، شغّل «فرص الفوز» من قائمة «عرض».</translation>
    </message>
    <message>
        <source>After a game, press “Was It Luck?” to see how much of the result came from the dice, and how much from your choices.</source>
        <translation>بعد اللعبة، اضغط «أكان حظًا؟» لترى ما يعود إلى النرد وما يعود إلى اختياراتك.</translation>
    </message>
    <message>
        <source>The Learn menu has 24 short games. A win earns a crown, and good choices earn up to three stars, even if you lose. You earn no stars if you use Undo, a hint, the strategy map or the review during the game.</source>
        <translation>في قائمة «تعلّم» 24 لعبة قصيرة. الفوز يمنحك تاجًا، والقرارات الجيدة تمنحك حتى ثلاث نجوم وإن خسرت. لا تكسب نجومًا إن استخدمت أثناء اللعبة التراجع أو تلميحًا أو خريطة الخطة أو المراجعة.</translation>
    </message>
    <message>
        <source>Roll or hold? There are five new puzzles every day, in the Learn menu.</source>
        <translation>ترمي أم تحتفظ؟ تجد خمسة ألغاز جديدة كل يوم في قائمة «تعلّم».</translation>
    </message>
    <message>
        <source>Your rank measures how well you choose between Roll and Hold, so it can rise even when you lose.</source>
        <translation>تقيس رتبتك حسن اختيارك بين الرمي والاحتفاظ، فقد ترتفع حتى حين تخسر.</translation>
    </message>
    <message>
        <source>Your first win against each computer opponent earns a trophy. Challenges do not count, and nor do games with real dice or in which you had a head start.</source>
        <translation>أول فوز لك على كل خصم من خصوم الحاسوب يمنحك كأسًا. لا تُحسب التحديات، ولا الألعاب التي تُلعب بنرد حقيقي أو التي كانت لك فيها أسبقية.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>لتلعب أفضل</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>قواعدك الخاصة</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>نرد حقيقي</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قواعدنا</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>إكمال الجولة</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>الدور الأخير</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message numerus="yes">
        <source>%n roll(s).</source>
        <translation>
            <numerusform>%n رمية.</numerusform>
            <numerusform>رمية واحدة.</numerusform>
            <numerusform>رميتان.</numerusform>
            <numerusform>%n رميات.</numerusform>
            <numerusform>%n رمية.</numerusform>
            <numerusform>%n رمية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>الحواسيب</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>نرد حقيقي</translation>
    </message>
    <message>
        <source>Pig needs at least {fewest} rolls to judge the dice.</source>
        <translation>يحتاج Pig إلى {fewest} رمية على الأقل للحكم على النرد.</translation>
    </message>
    <message>
        <source>The dice look fair so far. More rolls will give a surer answer.</source>
        <translation>يبدو النرد عادلًا حتى الآن. مع رميات أكثر تصبح الإجابة أوثق.</translation>
    </message>
    <message>
        <source>The dice look fair.</source>
        <translation>يبدو النرد عادلًا.</translation>
    </message>
    <message>
        <source>The rolls are a little uneven, which also happens with fair dice.</source>
        <translation>الرميات متفاوتة قليلًا، وهذا يحدث مع النرد العادل أيضًا.</translation>
    </message>
    <message>
        <source>The rolls are unusually uneven. With fair dice, this happens less than 1 time in 100. It can still be chance, so look again after more games.</source>
        <translation>لا يتفاوت النرد العادل هكذا إلا أقل من مرة في كل 100. قد تكون مصادفة، فانظر مجددًا بعد ألعاب أخرى.</translation>
    </message>
    <message>
        <source>The dice do not look fair. Fair dice give such uneven rolls less than 1 time in 10,000.</source>
        <translation>لا يبدو النرد عادلًا. لا يتفاوت النرد العادل هكذا إلا أقل من مرة في كل 10000.</translation>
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
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>أتريد استبداله؟</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;استبدل</translation>
    </message>
    <message>
        <source>“{file}” exists already.</source>
        <translation>«{file}» موجود من قبل.</translation>
    </message>
    <message>
        <source>“{file}” could not be saved.</source>
        <translation>تعذّر حفظ «{file}».</translation>
    </message>
</context>
<context>
    <name>FileFlow</name>
    <message>
        <source>Pig games</source>
        <translation>ألعاب Pig</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>فتح لعبة</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>حفظ اللعبة</translation>
    </message>
    <message>
        <source>“{file}” could not be opened.</source>
        <translation>تعذّر فتح «{file}».</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>{game} review</source>
        <translation>مراجعة {game}</translation>
    </message>
    <message>
        <source>{names} {date}</source>
        <translation>{names} {date}</translation>
    </message>
    <message>
        <source>{first} vs {second} {date}</source>
        <translation>{first} ضد {second} {date}</translation>
    </message>
</context>
<context>
    <name>GameFlow</name>
    <message>
        <source>You can continue this game later from History.</source>
        <translation>يمكنك متابعتها من السجل.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>هل تريد الخروج دون حفظ؟</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>اخرج</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>افتح</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>أتريد ترك هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Leave this game unfinished?</source>
        <translation>أتريد ترك هذه اللعبة قبل نهايتها؟</translation>
    </message>
    <message>
        <source>This game is not saved, and may be lost. To keep it, press Cancel and choose Save As in the Game menu.</source>
        <translation>لم تُحفظ هذه اللعبة وقد تضيع. لحفظها، ألغِ ثم اختر «احفظ باسم» من قائمة «اللعبة».</translation>
    </message>
    <message>
        <source>Start Challenge</source>
        <translation>ابدأ التحدي</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>لعبة جديدة</translation>
    </message>
</context>
<context>
    <name>GuestNames</name>
    <message>
        <source>Rename {old} to {new}, or is {new} a different player?</source>
        <translation>هل تريد تغيير اسم {old} إلى {new}، أم أن {new} لاعب آخر؟</translation>
    </message>
    <message>
        <source>Renaming also changes the name in earlier games. Whichever you choose, the guest on the phone will play as {new}.</source>
        <translation>تغيير الاسم يشمل الألعاب السابقة أيضًا. في الحالتين يلعب الهاتف باسم {new}.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;غيّر الاسم</translation>
    </message>
    <message>
        <source>&amp;Different Player</source>
        <translation>&amp;لاعب آخر</translation>
    </message>
</context>
<context>
    <name>GuestRows</name>
    <message>
        <source>{guest} wants to play as {name}.</source>
        <translation>طلب من {guest}: اللعب باسم {name}.</translation>
    </message>
    <message>
        <source>{guest} wants to join as {name}.</source>
        <translation>طلب من {guest}: الانضمام باسم {name}.</translation>
    </message>
    <message>
        <source>nobody has joined yet</source>
        <translation>لم ينضم أحد بعد</translation>
    </message>
    <message>
        <source>{guest} wants to play as {name}, who is already playing on another phone.</source>
        <translation>طلب من {guest}: اللعب باسم {name}، وهذا الاسم مستخدم على هاتف آخر.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>الضيف</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>خارج الطاولة</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>يلعب الحاسوب</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>بلا اتصال</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>بانتظار ردّك</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>يلعب</translation>
    </message>
    <message numerus="yes">
        <source>%n playing</source>
        <translation>
            <numerusform>يلعبون: %n</numerusform>
            <numerusform>يلعبون: %n</numerusform>
            <numerusform>يلعبون: %n</numerusform>
            <numerusform>يلعبون: %n</numerusform>
            <numerusform>يلعبون: %n</numerusform>
            <numerusform>يلعبون: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spectator(s)</source>
        <translation>
            <numerusform>المشاهدون: %n</numerusform>
            <numerusform>المشاهدون: %n</numerusform>
            <numerusform>المشاهدون: %n</numerusform>
            <numerusform>المشاهدون: %n</numerusform>
            <numerusform>المشاهدون: %n</numerusform>
            <numerusform>المشاهدون: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play again: {names}</source>
        <translation>يريدون اللعب مرة أخرى: {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) ready to play again</source>
        <translation>
            <numerusform>عدد من يريدون اللعب مرة أخرى: %n</numerusform>
            <numerusform>عدد من يريدون اللعب مرة أخرى: %n</numerusform>
            <numerusform>عدد من يريدون اللعب مرة أخرى: %n</numerusform>
            <numerusform>عدد من يريدون اللعب مرة أخرى: %n</numerusform>
            <numerusform>عدد من يريدون اللعب مرة أخرى: %n</numerusform>
            <numerusform>عدد من يريدون اللعب مرة أخرى: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>ضيف {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n away</source>
        <translation>
            <numerusform>بلا اتصال: %n</numerusform>
            <numerusform>بلا اتصال: %n</numerusform>
            <numerusform>بلا اتصال: %n</numerusform>
            <numerusform>بلا اتصال: %n</numerusform>
            <numerusform>بلا اتصال: %n</numerusform>
            <numerusform>بلا اتصال: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (بلا اتصال)</translation>
    </message>
</context>
<context>
    <name>HandOver</name>
    <message>
        <source>My turn!</source>
        <translation>دوري!</translation>
    </message>
    <message>
        <source>Start {name}’s turn</source>
        <translation>ابدأ دور {name}</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Was it luck?</source>
        <translation>أكان حظًا؟</translation>
    </message>
    <message>
        <source>All chances are estimates (≈)</source>
        <translation>كل الفرص تقديرات (≈)</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>أكبر الأخطاء</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation>
            <numerusform>أتريد حذف %n لعبة من السجل؟</numerusform>
            <numerusform>أتريد حذف لعبة واحدة من السجل؟</numerusform>
            <numerusform>أتريد حذف لعبتين من السجل؟</numerusform>
            <numerusform>أتريد حذف %n ألعاب من السجل؟</numerusform>
            <numerusform>أتريد حذف %n لعبة من السجل؟</numerusform>
            <numerusform>أتريد حذف %n لعبة من السجل؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted games no longer count in anyone’s records. This cannot be undone.</source>
        <translation>لن تُحتسب الألعاب المحذوفة في أرقام أي لاعب. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved yet, so they are missing from this list and from backups. To keep the current game, choose Save As in the Game menu.</source>
        <translation>لم تُحفظ حركاتك الأخيرة بعد، لذا لا تظهر في هذه القائمة ولا في النسخ الاحتياطية. للاحتفاظ باللعبة الحالية اختر «احفظ باسم» من قائمة اللعبة.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>ا&amp;فتح</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>الم&amp;راجعة</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;احذف…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;صدّر…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>ا&amp;نسخ احتياطيًا…</translation>
    </message>
    <message numerus="yes">
        <source>{shown} of %n game(s)</source>
        <translation>
            <numerusform>{shown} من %n لعبة</numerusform>
            <numerusform>{shown} من لعبة واحدة</numerusform>
            <numerusform>{shown} من لعبتين</numerusform>
            <numerusform>{shown} من %n ألعاب</numerusform>
            <numerusform>{shown} من %n لعبة</numerusform>
            <numerusform>{shown} من %n لعبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n لعبة</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>جدول بيانات</translation>
    </message>
    <message>
        <source>Export the Listed Games</source>
        <translation>تصدير الألعاب المعروضة</translation>
    </message>
    <message>
        <source>Back Up the History</source>
        <translation>نسخ السجل احتياطيًا</translation>
    </message>
    <message>
        <source>Search by player, game or date</source>
        <translation>ابحث باللاعب أو اللعبة أو التاريخ</translation>
    </message>
    <message>
        <source>Pig history</source>
        <translation>سجل Pig</translation>
    </message>
    <message>
        <source>Pig saved a backup of your history as “{file}”.</source>
        <translation>حفظ Pig نسخة احتياطية من سجلك باسم «{file}».</translation>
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
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>(damaged or deleted)</source>
        <translation>(تالفة أو محذوفة)</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %n</numerusform>
            <numerusform>التلاميذ: %n</numerusform>
            <numerusform>التلاميذ: %n</numerusform>
            <numerusform>التلاميذ: %n</numerusform>
            <numerusform>التلاميذ: %n</numerusform>
            <numerusform>التلاميذ: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>الحساب على الورق</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(لم تنتهِ)</translation>
    </message>
    <message>
        <source>{name} has {wins}</source>
        <translation>لدى {name} {wins}</translation>
    </message>
    <message>
        <source>{match}: {scores}</source>
        <translation>{match}: {scores}</translation>
    </message>
    <message>
        <source>Head start: {starts}</source>
        <translation>الأسبقية: {starts}</translation>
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
        <translation>لعبة جديدة…</translation>
    </message>
    <message>
        <source>Choose the players and the rules</source>
        <translation>اختر اللاعبين والقواعد</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Scored on paper</source>
        <translation>الحساب على الورق</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>{name}’s rank, based on choices: {rank}</source>
        <translation>رتبة {name} بحسب القرارات: {rank}</translation>
    </message>
    <message>
        <source>Working out the rank…</source>
        <translation>جارٍ حساب الرتبة…</translation>
    </message>
    <message>
        <source>{name} has reached {rank}!</source>
        <translation>رتبة جديدة لـ{name}: {rank}!</translation>
    </message>
    <message>
        <source>{name} wins a trophy for beating {characters} for the first time!</source>
        <translation>كأس لـ{name}: أول فوز على {characters}!</translation>
    </message>
    <message>
        <source>{name} wins trophies for beating {characters} for the first time!</source>
        <translation>كؤوس لـ{name}: أول فوز على {characters}!</translation>
    </message>
    <message>
        <source>No trophies yet. To win one, beat a computer player outside the challenges.</source>
        <translation>لا كؤوس بعد. لتفوز بكأس، اهزم أحد لاعبي الحاسوب خارج التحديات.</translation>
    </message>
    <message>
        <source>Has beaten {characters}.</source>
        <translation>فوز على {characters}.</translation>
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
        <translation>، </translation>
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
        <translation>ادمجها في اسم واحد</translation>
    </message>
    <message>
        <source>Each column is a list of pupils</source>
        <translation>كل عمود قائمة طلاب</translation>
    </message>
    <message>
        <source>How to use the columns</source>
        <translation>طريقة استخدام الأعمدة</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>الأ&amp;سماء من:</translation>
    </message>
    <message>
        <source>Choose a Column</source>
        <translation>اختر عمودًا</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(لا شيء)</translation>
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
        <translation>إضافة من قائمة</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>صف جديد</translation>
    </message>
    <message>
        <source>Use &amp;first names, with an initial where needed</source>
        <translation>استخدم الأسماء الأولى، مع &amp;حرف من اسم العائلة عند الحاجة</translation>
    </message>
    <message>
        <source>If a pupil answered twice, keep only the &amp;latest answer</source>
        <translation>ال&amp;احتفاظ بالإجابة الأحدث فقط عند تكرار الاسم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>جارٍ قراءة القائمة…</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n</source>
        <comment>so many names</comment>
        <translation>
            <numerusform>إ&amp;ضافة %n</numerusform>
            <numerusform>إ&amp;ضافة %n</numerusform>
            <numerusform>إ&amp;ضافة %n</numerusform>
            <numerusform>إ&amp;ضافة %n</numerusform>
            <numerusform>إ&amp;ضافة %n</numerusform>
            <numerusform>إ&amp;ضافة %n</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>أ&amp;ضف</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) already in this class will not be added again.</source>
        <translation>
            <numerusform>لن تُضاف مرة أخرى الأسماء الموجودة في هذا الصف، وعددها %n.</numerusform>
            <numerusform>لن تُضاف مرة أخرى الأسماء الموجودة في هذا الصف، وعددها %n.</numerusform>
            <numerusform>لن تُضاف مرة أخرى الأسماء الموجودة في هذا الصف، وعددها %n.</numerusform>
            <numerusform>لن تُضاف مرة أخرى الأسماء الموجودة في هذا الصف، وعددها %n.</numerusform>
            <numerusform>لن تُضاف مرة أخرى الأسماء الموجودة في هذا الصف، وعددها %n.</numerusform>
            <numerusform>لن تُضاف مرة أخرى الأسماء الموجودة في هذا الصف، وعددها %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pig keeps only what is ticked. Double-click a name to edit it.</source>
        <translation>يحفظ Pig ما حدّدته فقط. انقر على الاسم نقرتين لتعديله.</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>ال&amp;صف:</translation>
    </message>
    <message>
        <source>Listed more than once: {names}.</source>
        <translation>أسماء وردت أكثر من مرة: {names}.</translation>
    </message>
</context>
<context>
    <name>ListDoubts</name>
    <message>
        <source>Use as Shown</source>
        <translation>استخدم المعروض</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>استبعد</translation>
    </message>
    <message>
        <source>Remove Notes</source>
        <translation>احذف الملاحظات</translation>
    </message>
    <message>
        <source>Keep as Written</source>
        <translation>اتركها كما هي</translation>
    </message>
    <message>
        <source>Choose the column below.</source>
        <translation>اختر العمود في الأسفل.</translation>
    </message>
    <message>
        <source>Check the table, or choose other columns below.</source>
        <translation>راجع الجدول، أو اختر أعمدة أخرى في الأسفل.</translation>
    </message>
    <message>
        <source>To correct the row, double-click it in the table.</source>
        <translation>انقر عليه نقرتين في الجدول لتصحيحه.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استورد</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This cell may contain a note as well as a name.</source>
        <translation>قد يتضمن هذا الاسم ملاحظة.</translation>
    </message>
    <message>
        <source>This row is hidden in the spreadsheet.</source>
        <translation>هذا السطر مخفي في جدول البيانات.</translation>
    </message>
    <message>
        <source>This row may not be a pupil.</source>
        <translation>قد لا يكون هذا السطر طالبًا.</translation>
    </message>
    <message>
        <source>The class already has a pupil with this name.</source>
        <translation>في الصف طالب بهذا الاسم.</translation>
    </message>
    <message>
        <source>This name appears again, with a later answer.</source>
        <translation>توجد إجابة أحدث بهذا الاسم.</translation>
    </message>
    <message>
        <source>Name to import</source>
        <translation>الاسم المستورَد</translation>
    </message>
</context>
<context>
    <name>ListSource</name>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>قوائم وجداول بيانات</translation>
    </message>
    <message>
        <source>Open a List</source>
        <translation>فتح قائمة</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>أوروبا الغربية (ويندوز)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>أوروبا الغربية (ماك)</translation>
    </message>
    <message>
        <source>Western European (DOS)</source>
        <translation>أوروبا الغربية (دوس)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبا الوسطى</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>البلطيقية</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>التركية</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>الفيتنامية</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>السيريلية</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>اليونانية</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>التايلاندية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>الصينية المبسطة</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>الصينية التقليدية</translation>
    </message>
    <message>
        <source>If some letters look wrong, choose another encoding. Pig is using:</source>
        <translation>إذا بدت بعض الحروف خاطئة فاختر ترميزًا آخر. يستخدم Pig الآن:</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Paste or type the list here, or open a file.</source>
        <translation>الصق القائمة هنا أو اكتبها، أو افتح ملفًا.</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;فتح ملف…</translation>
    </message>
    <message>
        <source>&amp;Type or Paste</source>
        <translation>ا&amp;كتب أو الصق</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>ال&amp;ورقة:</translation>
    </message>
</context>
<context>
    <name>ListView</name>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Space ticks or unticks a name, and F2 edits it.</source>
        <translation>المسافة تحدد الاسم أو تلغي تحديده، وF2 لتعديله.</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>You didn’t get to roll.</source>
        <translation>لم تُتح لك أي رمية.</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>كان حظك سيئًا جدًا.</translation>
    </message>
    <message>
        <source>You were a bit unlucky.</source>
        <translation>كان حظك سيئًا قليلًا.</translation>
    </message>
    <message>
        <source>You had average luck.</source>
        <translation>كان حظك عاديًا.</translation>
    </message>
    <message>
        <source>You were a bit lucky.</source>
        <translation>كان حظك جيدًا بعض الشيء.</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>كان حظك جيدًا جدًا.</translation>
    </message>
    <message>
        <source>{name} was very unlucky.</source>
        <translation>كان حظ {name} سيئًا جدًا.</translation>
    </message>
    <message>
        <source>{name} was a bit unlucky.</source>
        <translation>كان حظ {name} سيئًا قليلًا.</translation>
    </message>
    <message>
        <source>{name} had average luck.</source>
        <translation>كان حظ {name} عاديًا.</translation>
    </message>
    <message>
        <source>{name} was a bit lucky.</source>
        <translation>كان حظ {name} جيدًا بعض الشيء.</translation>
    </message>
    <message>
        <source>{name} was very lucky.</source>
        <translation>كان حظ {name} جيدًا جدًا.</translation>
    </message>
</context>
<context>
    <name>MapChart</name>
    <message>
        <source>Map of when to roll and when to hold</source>
        <translation>خريطة تبيّن متى ترمي ومتى تحتفظ</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ارمِ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Hold and win</source>
        <translation>احتفظ وفُز</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>رصيدك</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>مجموع الدور</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>هذا الموقف</translation>
    </message>
</context>
<context>
    <name>MeanCurve</name>
    <message>
        <source>Mean points in a round</source>
        <translation>متوسط النقاط في الجولة</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>احتفظ عند</translation>
    </message>
    <message>
        <source>Highest at {numbers}</source>
        <translation>الأعلى عند {numbers}</translation>
    </message>
    <message>
        <source>Not shown: {count}</source>
        <translation>غير معروض: {count}</translation>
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
        <translation>&amp;لعبة جديدة…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;مرة أخرى</translation>
    </message>
    <message>
        <source>&amp;Close the Game</source>
        <translation>أ&amp;غلق اللعبة</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>ا&amp;فتح…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>&amp;افتح الأخيرة</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>احف&amp;ظ باسم…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>ال&amp;تفضيلات…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>ا&amp;خرج</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>ا&amp;رمِ</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;احتفظ</translation>
    </message>
    <message>
        <source>&amp;Enter a Roll</source>
        <translation>أدخل &amp;وجهًا</translation>
    </message>
    <message>
        <source>H&amp;old For</source>
        <translation>ا&amp;حتفظ عن</translation>
    </message>
    <message>
        <source>Ha&amp;nd Over</source>
        <translation>ت&amp;سليم الدور</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>ترا&amp;جع</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>أ&amp;عد</translation>
    </message>
    <message>
        <source>&amp;Pause the Computer</source>
        <translation>أوقف الحاسوب &amp;مؤقتًا</translation>
    </message>
    <message>
        <source>&amp;Computer Plays For</source>
        <translation>&amp;يلعب الحاسوب عن</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>&amp;الأدوار</translation>
    </message>
    <message>
        <source>The Computer’s &amp;Remarks</source>
        <translation>ت&amp;عليقات الحاسوب</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>ال&amp;صوت</translation>
    </message>
    <message>
        <source>M</source>
        <comment>the key for Sound</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>ملء ال&amp;شاشة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About Pig</source>
        <translation>&amp;عن Pig</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ال&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>ال&amp;حركة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;تعلّم</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>{kept} will get all of {gone}’s games, and {gone} will be removed.</source>
        <translation>ستنتقل كل ألعاب {gone} إلى {kept}، وسيُزال {gone}.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>من هو الشخص نفسه الذي يحمل اسم {name}؟</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>الدمج مع</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;دمج</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>لا أحد غيره يحمل هذا الاسم.</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>اكتب اسمًا للبحث عنه</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>That did not work.</source>
        <translation>لم ينجح ذلك.</translation>
    </message>
</context>
<context>
    <name>MoreOptions</name>
    <message>
        <source>Greedy Pig</source>
        <translation>الخنزير الطمّاع</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>الجميع معًا</translation>
    </message>
    <message>
        <source>The first to reach the target wins</source>
        <translation>من يبلغ الهدف أولًا يفوز</translation>
    </message>
    <message>
        <source>Finish the round: equal turns for all</source>
        <translation>إكمال الجولة لتتساوى أدوار الجميع</translation>
    </message>
    <message>
        <source>Everybody else gets a last turn</source>
        <translation>يلعب الآخرون دورًا أخيرًا</translation>
    </message>
    <message>
        <source>&amp;Real dice: roll your own</source>
        <translation>نرد &amp;حقيقي: نرمي نردنا</translation>
    </message>
    <message>
        <source>H&amp;ead starts</source>
        <translation>الأ&amp;سبقية</translation>
    </message>
    <message>
        <source>E&amp;ven It Up</source>
        <translation>&amp;وازِن اللعبة</translation>
    </message>
    <message>
        <source>Give weaker players a head start, based on earlier games</source>
        <translation>يمنح اللاعبين الأضعف أسبقية بحسب الألعاب السابقة</translation>
    </message>
    <message>
        <source>Other &amp;games:</source>
        <translation>أل&amp;عاب أخرى:</translation>
    </message>
    <message>
        <source>W&amp;ay to play:</source>
        <translation>&amp;طريقة اللعب:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>ال&amp;نرد:</translation>
    </message>
    <message>
        <source>E&amp;nding:</source>
        <translation>النها&amp;ية:</translation>
    </message>
    <message>
        <source>Matc&amp;h:</source>
        <translation>المبا&amp;راة:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>لعبة واحدة</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Roll</source>
        <translation>ارمِ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Roll the dice (R)</source>
        <translation>ارمِ النرد (R)</translation>
    </message>
    <message>
        <source>Hold: add the points you have rolled to your score (H)</source>
        <translation>احتفظ، وأضف المجموع إلى رصيدك (H)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>تابع</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Roll, and enter what you get.</source>
        <translation>ارمِ، وأدخل ما يظهر.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>دور {name}</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>الفوز من نصيب {name}!</translation>
    </message>
    <message>
        <source>{name} rolled two {face}s</source>
        <translation>رمية {name}: {face} على النردين</translation>
    </message>
    <message>
        <source>{name} rolled a {face}</source>
        <translation>رمية {name}: {face}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>رمية {name}: {faces}. مجموع الدور {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{faces} is worth %n point(s)!</source>
        <translation>
            <numerusform>قيمة {faces} هي %n نقطة!</numerusform>
            <numerusform>قيمة {faces} هي نقطة واحدة!</numerusform>
            <numerusform>قيمة {faces} هي نقطتان!</numerusform>
            <numerusform>قيمة {faces} هي %n نقاط!</numerusform>
            <numerusform>قيمة {faces} هي %n نقطة!</numerusform>
            <numerusform>قيمة {faces} هي %n نقطة!</numerusform>
        </translation>
    </message>
    <message>
        <source>score lost</source>
        <translation>ضاع الرصيد</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>احتفظ وفُز!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>احتفظ واخسر</translation>
    </message>
    <message>
        <source>{name} wants to roll. Roll for the computer, and enter what you get.</source>
        <translation>اختيار {name} هو الرمي. ارمِ عن الحاسوب، وأدخل ما يظهر.</translation>
    </message>
    <message>
        <source>Hold, or roll again and enter what you get.</source>
        <translation>احتفظ، أو ارمِ مرة أخرى وأدخل ما يظهر.</translation>
    </message>
    <message>
        <source>Last round! Beat {score} to win.</source>
        <translation>الجولة الأخيرة! تجاوز {score} لتفوز.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score of {score}.</source>
        <translation>رمية {name}: {faces}، فضاع الرصيد كله: كان {score} وصار 0.</translation>
    </message>
    <message>
        <source>Scores: {scores}.</source>
        <translation>الأرصدة: {scores}.</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>لا نقاط</translation>
    </message>
    <message>
        <source>One die shows {face}. What does the other show?</source>
        <translation>ظهر {face} على أحد النردين. وعلى الآخر؟</translation>
    </message>
    <message>
        <source>{name} holds {total}</source>
        <translation>{total} إلى رصيد {name}</translation>
    </message>
    <message>
        <source>{name} rolled {faces}</source>
        <translation>رمية {name}: {faces}</translation>
    </message>
    <message numerus="yes">
        <source>{name} held and scored %n point(s).</source>
        <translation>
            <numerusform>احتفاظ {name} أضاف إلى الرصيد %n نقطة.</numerusform>
            <numerusform>احتفاظ {name} أضاف إلى الرصيد نقطة واحدة.</numerusform>
            <numerusform>احتفاظ {name} أضاف إلى الرصيد نقطتين.</numerusform>
            <numerusform>احتفاظ {name} أضاف إلى الرصيد %n نقاط.</numerusform>
            <numerusform>احتفاظ {name} أضاف إلى الرصيد %n نقطة.</numerusform>
            <numerusform>احتفاظ {name} أضاف إلى الرصيد %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {faces} and lost %n point(s).</source>
        <translation>
            <numerusform>رمية {name}: {faces}، فضاعت %n نقطة.</numerusform>
            <numerusform>رمية {name}: {faces}، فضاعت نقطة واحدة.</numerusform>
            <numerusform>رمية {name}: {faces}، فضاعت نقطتان.</numerusform>
            <numerusform>رمية {name}: {faces}، فضاعت %n نقاط.</numerusform>
            <numerusform>رمية {name}: {faces}، فضاعت %n نقطة.</numerusform>
            <numerusform>رمية {name}: {faces}، فضاعت %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled {faces}. No points this turn.</source>
        <translation>رمية {name}: {faces}. لا نقاط في هذا الدور.</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>يلعب الآن</translation>
    </message>
    <message>
        <source>the winner</source>
        <translation>الفوز هنا</translation>
    </message>
    <message>
        <source>{total} so far</source>
        <translation>{total} حتى الآن</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>احتفظ +{total}</translation>
    </message>
    <message>
        <source>Roll for points, but a {faces} loses them. Hold to keep them.</source>
        <translation>ارمِ لتجمع النقاط، لكن الرقم {faces} يضيّعها. احتفظ بها لتبقى.</translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <translation>الرصيد {score}.</translation>
    </message>
    <message>
        <source>computer: {level}</source>
        <translation>الحاسوب: {level}</translation>
    </message>
    <message>
        <source>a head start of {points}</source>
        <translation>أسبقية قدرها {points}</translation>
    </message>
    <message>
        <source>lost {total}</source>
        <translation>ضاع {total}</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ال&amp;اسم:</translation>
    </message>
    <message>
        <source>Choose a pupil who was absent</source>
        <translation>اختر تلميذًا كان غائبًا</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>ذهبي</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>رمادي</translation>
    </message>
    <message>
        <source>Always holds at a turn total of {total}, whoever is ahead.</source>
        <translation>يحتفظ دائمًا عند مجموع دور قدره {total}، أيًا كان المتقدم.</translation>
    </message>
    <message>
        <source>{game}, to {target}</source>
        <translation>{game}، حتى {target}</translation>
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
        <translation>تعذّر حفظ تغيير في لاعب أو دوري. هل القرص ممتلئ؟ سيواصل Pig المحاولة.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>العائلة</translation>
    </message>
    <message>
        <source>Holds at a turn total of {total}, or sooner when a bad roll could wipe out a big score.</source>
        <translation>يحتفظ عند مجموع دور قدره {total}، أو قبل ذلك إن كانت رمية سيئة قد تمحو رصيدًا كبيرًا.</translation>
    </message>
    <message>
        <source>{game}, to {target}, with a last turn each</source>
        <translation>{game}، إلى {target}، مع دور أخير للجميع</translation>
    </message>
    <message>
        <source>{game}, to {target}, finishing the round</source>
        <translation>{game}، حتى {target}، مع إكمال الجولة</translation>
    </message>
    <message>
        <source>Take the Crown</source>
        <translation>خذ التاج</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>الأسبق إلى %n فوز</numerusform>
            <numerusform>الأسبق إلى فوز واحد</numerusform>
            <numerusform>الأسبق إلى فوزين</numerusform>
            <numerusform>الأسبق إلى %n انتصارات</numerusform>
            <numerusform>الأسبق إلى %n فوزًا</numerusform>
            <numerusform>الأسبق إلى %n فوز</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name} ({level})</translation>
    </message>
    <message>
        <source>Pip</source>
        <comment>a robot&apos;s name</comment>
        <translation>بيب</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>بولت</translation>
    </message>
    <message>
        <source>Dash</source>
        <comment>a robot&apos;s name</comment>
        <translation>داش</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>a robot&apos;s name</comment>
        <translation>سيج</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>المبتدئ</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>المتزن</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>الذكي</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>المثالي</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>الحاسوب: {level}</translation>
    </message>
    <message>
        <source>Usually holds too soon, and sometimes gets greedy. A good first opponent.</source>
        <translation>يحتفظ مبكرًا غالبًا، ويطمع أحيانًا. خصم جيد للبداية.</translation>
    </message>
    <message>
        <source>Takes more risks when behind, and goes for the win near the end.</source>
        <translation>يجرؤ أكثر حين يتأخر، ويسرع في النهاية.</translation>
    </message>
    <message>
        <source>Always makes the choice most likely to win.</source>
        <translation>يختار دائمًا الأقرب إلى الفوز.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>غير محسوبة</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>نرد حقيقي</translation>
    </message>
    <message>
        <source>{game} (everybody plays at once)</source>
        <translation>{game} (يلعب الجميع معًا)</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>دجاجة</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>خروف</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>فأر</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>عنزة</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>الصف {number}</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>لاعب محذوف</translation>
    </message>
    <message numerus="yes">
        <source>{game}, %n round(s)</source>
        <translation>
            <numerusform>{game}، %n جولة</numerusform>
            <numerusform>{game}، جولة واحدة</numerusform>
            <numerusform>{game}، جولتان</numerusform>
            <numerusform>{game}، %n جولات</numerusform>
            <numerusform>{game}، %n جولة</numerusform>
            <numerusform>{game}، %n جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>With help: {names}</source>
        <translation>بمساعدة: {names}</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>الخنزير الطمّاع</translation>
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
        <translation>مجموع الدور</translation>
    </message>
</context>
<context>
    <name>OddsProvider</name>
    <message>
        <source>Pig could not work out the chances of winning.</source>
        <translation>تعذّر حساب الفرص.</translation>
    </message>
    <message>
        <source>Working out the exact chances ({percent}% done). For now, they are estimates.</source>
        <translation>جارٍ حساب الفرص الدقيقة (اكتمل {percent}%). الفرص تقديرية حتى ذلك الحين.</translation>
    </message>
    <message>
        <source>The chances in this game are estimates.</source>
        <translation>الفرص في هذه اللعبة تقديرية.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Go back (Esc)</source>
        <translation>رجوع (Esc)</translation>
    </message>
</context>
<context>
    <name>PartySeats</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>اللاعبون. اضغط مفتاح المسافة لتحتفظ للاعب المحدد.</translation>
    </message>
    <message>
        <source>Time left to hold before the next roll</source>
        <translation>وقت الاحتفاظ قبل الرمية التالية</translation>
    </message>
    <message>
        <source>Does anybody want to hold?</source>
        <translation>هل يريد أحد أن يحتفظ؟</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>إ&amp;ضافة…</translation>
    </message>
    <message>
        <source>Add &amp;from a List…</source>
        <translation>إضا&amp;فة من قائمة…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>تعد&amp;يل…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>دمج…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;احذف…</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>إعا&amp;دة تسمية الصف…</translation>
    </message>
    <message>
        <source>Delete &amp;Class…</source>
        <translation>ح&amp;ذف الصف…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>إعادة تسمية الصف</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;غيّر الاسم</translation>
    </message>
</context>
<context>
    <name>PeopleRows</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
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
        <translation>اللاعبون المحفوظون. اضغط مفتاح المسافة لإضافة لاعب إلى اللعبة أو لإخراجه.</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>For a young player, Pig shows less text, hides percentages, and waits between turns so that you can pass the mouse.</source>
        <translation>للاعب الصغير، يستخدم Pig كلمات أقل، ويخفي النسب المئوية، وينتظر حتى تُسلَّم الفأرة.</translation>
    </message>
    <message>
        <source>Edit Player</source>
        <translation>تعديل اللاعب</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>لاعب جديد</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Hints: before each choice</source>
        <translation>تلميحات: قبل كل اختيار</translation>
    </message>
    <message>
        <source>Coach: after a mistake</source>
        <translation>المدرب: بعد الخطأ</translation>
    </message>
    <message>
        <source>&amp;Young player</source>
        <translation>&amp;لاعب صغير</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ال&amp;اسم:</translation>
    </message>
    <message>
        <source>Picture:</source>
        <translation>الصورة:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>اللون:</translation>
    </message>
    <message>
        <source>&amp;Help:</source>
        <translation>ال&amp;مساعدة:</translation>
    </message>
    <message>
        <source>That name has no visible characters.</source>
        <translation>سيظهر هذا الاسم فارغًا.</translation>
    </message>
    <message>
        <source>Another player has this name too. Their records will be kept separate.</source>
        <translation>هناك لاعب آخر بهذا الاسم. ستبقى نتائج كل منهما منفصلة.</translation>
    </message>
    <message>
        <source>{name} has this picture too.</source>
        <translation>هذه صورة {name} أيضًا.</translation>
    </message>
</context>
<context>
    <name>PhoneHost</name>
    <message>
        <source>Disconnect the family’s phones?</source>
        <translation>أتريد فصل هواتف العائلة؟</translation>
    </message>
    <message>
        <source>Phones can be invited for only one class, or for the family, at a time. Pig will make a new QR code, and the old one will stop working.</source>
        <translation>لا يمكن دعوة الهواتف إلا لصف واحد أو للعائلة في كل مرة. سينشئ Pig رمز QR جديدًا، وسيتوقف الرمز القديم عن العمل.</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>افصل</translation>
    </message>
    <message>
        <source>You can continue the unfinished game from History.</source>
        <translation>يمكنك متابعة اللعبة غير المكتملة من السجل.</translation>
    </message>
    <message>
        <source>End the invitation?</source>
        <translation>إنهاء الدعوة؟</translation>
    </message>
    <message>
        <source>Guests are still playing on their phones. They will have to take their turns on this computer instead.</source>
        <translation>ما زال ضيوف يلعبون على هواتفهم. سيكون عليهم لعب أدوارهم على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>أنهِ</translation>
    </message>
    <message>
        <source>Disconnect the phones of {name}?</source>
        <translation>أتريد فصل هواتف {name}؟</translation>
    </message>
</context>
<context>
    <name>PhoneJoining</name>
    <message>
        <source>Getting ready…</source>
        <translation>جارٍ الاستعداد…</translation>
    </message>
    <message>
        <source>Players: {count}</source>
        <translation>اللاعبون: {count}</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>المس اسمك</translation>
    </message>
    <message>
        <source>The teacher has chosen the class. Tap your name.</source>
        <translation>تم اختيار الصف. المس اسمك.</translation>
    </message>
    <message>
        <source>My Name Is Not Here</source>
        <translation>اسمي ليس هنا</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>العب باسم {name}</translation>
    </message>
    <message>
        <source>Type your name to join</source>
        <translation>اكتب اسمك لتنضم</translation>
    </message>
    <message>
        <source>Your animal</source>
        <translation>حيوانك</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>في انتظار أن يسمح لك المضيف بالدخول…</translation>
    </message>
    <message>
        <source>The host has let you in again.</source>
        <translation>سمح لك المضيف بالعودة.</translation>
    </message>
    <message>
        <source>The host will now make your moves on their computer.</source>
        <translation>سيلعب المضيف عنك الآن على حاسوبه.</translation>
    </message>
    <message>
        <source>Another phone is now playing in your place.</source>
        <translation>هاتف آخر يلعب الآن مكانك.</translation>
    </message>
    <message>
        <source>The host has deleted your player.</source>
        <translation>حذف المضيف لاعبك.</translation>
    </message>
    <message>
        <source>You are not playing in this game.</source>
        <translation>أنت لا تشارك في هذه اللعبة.</translation>
    </message>
    <message>
        <source>The host has stopped new players from joining. You can keep playing.</source>
        <translation>أوقف المضيف انضمام لاعبين جدد. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>The host has taken a move back.</source>
        <translation>تراجع المضيف عن حركة.</translation>
    </message>
    <message>
        <source>The host is taking your turn for you.</source>
        <translation>يلعب المضيف بدلًا منك.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Type the code from the host’s screen</source>
        <translation>اكتب الرمز الظاهر على شاشة المضيف</translation>
    </message>
    <message>
        <source>You are {name}.</source>
        <translation>أنت {name}.</translation>
    </message>
    <message>
        <source>Your score: {score}</source>
        <translation>نتيجتك: {score}</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>أنت في وضع المشاهدة.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>شاهد فقط</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>توقف عن اللعب</translation>
    </message>
    <message>
        <source>Connecting to the game…</source>
        <translation>جارٍ الاتصال باللعبة…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>العب هنا</translation>
    </message>
    <message>
        <source>That code is not right. Check the code on the host’s screen.</source>
        <translation>هذا الرمز غير صحيح. تحقق من الرمز على شاشة المضيف.</translation>
    </message>
    <message>
        <source>The host has removed you from the game.</source>
        <translation>أخرجك المضيف من اللعبة.</translation>
    </message>
    <message>
        <source>This game is locked. Ask the host to let you in.</source>
        <translation>هذه اللعبة مقفلة. اطلب من المضيف أن يسمح لك بالدخول.</translation>
    </message>
    <message>
        <source>Too many people are watching right now. Trying again…</source>
        <translation>المتفرجون كثيرون جدًا الآن. جارٍ إعادة المحاولة…</translation>
    </message>
    <message>
        <source>The host has closed Pig. If Pig starts again on the same day, this page will reconnect.</source>
        <translation>أغلق المضيف Pig. إذا أُعيد تشغيله في اليوم نفسه فستتصل هذه الصفحة من جديد.</translation>
    </message>
    <message>
        <source>The host has turned down your request.</source>
        <translation>رفض المضيف طلبك.</translation>
    </message>
    <message>
        <source>A player already has that name. If that is you, tap your name. If not, tap Join again to play as a new player.</source>
        <translation>هناك لاعب بهذا الاسم. إن كنت أنت فالمس اسمك، وإلا فالمس «انضم» مرة أخرى لتدخل لاعبًا جديدًا.</translation>
    </message>
    <message>
        <source>That name is already on the class list. If that is you, tap your name. If not, add your last name.</source>
        <translation>هذا الاسم في القائمة. إن كان اسمك فالمسه، وإلا فأضف اسم عائلتك.</translation>
    </message>
    <message>
        <source>That lesson is over. To join the next one, scan the new code.</source>
        <translation>انتهت تلك الحصة. للانضمام إلى الحصة التالية، امسح الرمز الجديد.</translation>
    </message>
    <message>
        <source>The host is still setting up the game. Please wait.</source>
        <translation>انتظر حتى يستعد المضيف.</translation>
    </message>
    <message>
        <source>This game is scored on paper, so phones cannot join.</source>
        <translation>تُسجَّل نقاط هذه اللعبة على الورق، فلا يمكن للهواتف الانضمام.</translation>
    </message>
    <message>
        <source>New players can join when the host sets up a new game.</source>
        <translation>يمكن للاعبين الجدد الانضمام عندما يُعِدّ المضيف لعبة جديدة.</translation>
    </message>
    <message>
        <source>Use the link shown on the host’s screen.</source>
        <translation>استخدم الرابط الذي يعرضه Pig على شاشته.</translation>
    </message>
    <message>
        <source>This browser is too old for Pig, or has JavaScript switched off.</source>
        <translation>هذا المتصفح أقدم من أن يشغّل Pig، أو أن JavaScript معطّل فيه.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a moment.</source>
        <translation>محاولات كثيرة. انتظر لحظة.</translation>
    </message>
    <message>
        <source>This invitation has ended. To join again, scan the new code.</source>
        <translation>انتهت هذه الدعوة. للانضمام من جديد، امسح الرمز الجديد.</translation>
    </message>
    <message>
        <source>The game is open in another tab.</source>
        <translation>اللعبة مفتوحة في علامة تبويب أخرى.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>ليس دورك.</translation>
    </message>
    <message>
        <source>You can no longer join as that player.</source>
        <translation>لم يعد بإمكانك الانضمام بهذا الاسم.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>اكتب اسمًا أولًا.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>اكتمل عدد اللاعبين في هذه اللعبة.</translation>
    </message>
    <message>
        <source>The host’s computer did not answer. Check the game before you try again.</source>
        <translation>لم يردّ حاسوب المضيف. انظر إلى اللعبة قبل أن تحاول مجددًا.</translation>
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
        <translation>ارمِ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Hold +{total}</source>
        <translation>احتفظ +{total}</translation>
    </message>
    <message>
        <source>Hold and win!</source>
        <translation>احتفظ وفُز!</translation>
    </message>
    <message>
        <source>Hold and lose</source>
        <translation>احتفظ واخسر</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>اجلس</translation>
    </message>
    <message>
        <source>You are sitting</source>
        <translation>أنت في وضع الجلوس</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>دور {name}</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>دورك!</translation>
    </message>
    <message>
        <source>Wins: {wins}</source>
        <translation>الانتصارات: {wins}</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>الرميات: {rolls}</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>جارٍ الإرسال…</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>الجولة {round} من {rounds}</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>مجموع الدور</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>مجموع الجولة</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>مجموع الجولة {total}.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>ضاع</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>تم الاحتفاظ</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>الأرصدة</translation>
    </message>
    <message>
        <source>Standing: {count}</source>
        <translation>الواقفون: {count}</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>النرد: {faces}</translation>
    </message>
    <message>
        <source>Dice: not rolled yet</source>
        <translation>النرد: لم يُرمَ بعد</translation>
    </message>
    <message>
        <source>Last round! You need more than {score}.</source>
        <translation>الجولة الأخيرة! يلزمك أكثر من {score}.</translation>
    </message>
    <message>
        <source>Last round! You lead with {score}.</source>
        <translation>الجولة الأخيرة! أنت في الصدارة برصيد {score}.</translation>
    </message>
    <message>
        <source>Last round! {name} leads with {score}.</source>
        <translation>الجولة الأخيرة! {name} في الصدارة برصيد {score}.</translation>
    </message>
    <message>
        <source>Free rolls left: {count}</source>
        <translation>الرميات الآمنة الباقية: {count}</translation>
    </message>
    <message>
        <source>Roll the real dice, and enter the roll on the host’s computer.</source>
        <translation>ارمِ النرد الحقيقي، وأدخل الرمية على حاسوب المضيف.</translation>
    </message>
    <message>
        <source>{name} is rolling the real dice.</source>
        <translation>النرد الحقيقي الآن في يد {name}.</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>الحاسوب يلعب بدلًا منك.</translation>
    </message>
    <message>
        <source>{name} held and scored {total}.</source>
        <translation>أُضيف {total} إلى رصيد {name}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}. Turn total {total}.</source>
        <translation>رمية {name}: {faces}. مجموع الدور {total}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and scored nothing.</source>
        <translation>ظهر {faces} في دور {name}، فلا نقاط.</translation>
    </message>
    <message>
        <source>{name} rolled {faces} and lost their whole score.</source>
        <translation>ظهر {faces} في دور {name}، فضاع الرصيد كله.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>ظهر {faces}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing scored nothing in round {round}.</source>
        <translation>ظهر {faces}. لم يحصل الواقفون على نقاط في الجولة {round}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who were standing lost their whole score.</source>
        <translation>ظهر {faces}. خسر الواقفون رصيدهم كله.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Everybody is sitting, but the rolls go on until a bad roll or a round total of {enough}.</source>
        <translation>ظهر {faces}. الجميع جالسون، لكن الرمي يستمر حتى رمية سيئة أو حتى يبلغ مجموع الجولة {enough}.</translation>
    </message>
    <message>
        <source>Everybody sat down in round {round}.</source>
        <translation>جلس الجميع في الجولة {round}.</translation>
    </message>
    <message>
        <source>The teacher has put you back in the round. You are standing again.</source>
        <translation>أعادك المعلم إلى الجولة. أنت في وضع الوقوف من جديد.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are standing again.</source>
        <translation>تراجع المضيف عن حركة، فأنت في وضع الوقوف من جديد.</translation>
    </message>
    <message>
        <source>That tap did not count. Look at the game before you try again.</source>
        <translation>لم تُحتسب هذه النقرة. انظر إلى اللعبة قبل أن تحاول من جديد.</translation>
    </message>
    <message>
        <source>Too late: the next roll had already begun.</source>
        <translation>فات الأوان: كانت الرمية التالية قد بدأت.</translation>
    </message>
    <message>
        <source>You have already sat down and kept your points.</source>
        <translation>سبق أن جلست واحتفظت بنقاطك.</translation>
    </message>
    <message>
        <source>You have held</source>
        <translation>لقد احتفظت</translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>الباقون: {count}</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held scored nothing in round {round}.</source>
        <translation>ظهر {faces}. من لم يحتفظ لم يحصل على نقاط في الجولة {round}.</translation>
    </message>
    <message>
        <source>Rolled {faces}. Those who had not held lost their whole score.</source>
        <translation>ظهر {faces}. من لم يحتفظ خسر رصيده كله.</translation>
    </message>
    <message>
        <source>Everybody held in round {round}.</source>
        <translation>احتفظ الجميع في الجولة {round}.</translation>
    </message>
    <message>
        <source>The host has taken a move back, so you are in the round again.</source>
        <translation>تراجع المضيف عن حركة، فأنت في الجولة من جديد.</translation>
    </message>
    <message>
        <source>You have already held in this round.</source>
        <translation>سبق الاحتفاظ بنقاطك.</translation>
    </message>
    <message>
        <source>A bad roll caught you in {caught} of {rounds} rounds.</source>
        <translation>فاجأتك رمية سيئة في {caught} من {rounds} من الجولات.</translation>
    </message>
    <message>
        <source>A bad roll caught you.</source>
        <translation>فاجأتك رمية سيئة.</translation>
    </message>
    <message>
        <source>You were never caught by a bad roll.</source>
        <translation>لم تفاجئك أي رمية سيئة.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>الفوز لك!</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>المباراة من نصيبك!</translation>
    </message>
    <message>
        <source>The teacher has not revealed the scores yet.</source>
        <translation>لم يكشف المعلم النتائج بعد.</translation>
    </message>
    <message>
        <source>Players with the same score share a place.</source>
        <translation>النتائج المتساوية تتقاسم المركز.</translation>
    </message>
    <message>
        <source>Ask to Play Again</source>
        <translation>اطلب اللعب من جديد</translation>
    </message>
    <message>
        <source>You have asked to play again.</source>
        <translation>طلبت اللعب من جديد.</translation>
    </message>
    <message>
        <source>Ready for the Next Game</source>
        <translation>اطلب اللعبة التالية</translation>
    </message>
    <message>
        <source>Waiting for the next game…</source>
        <translation>في انتظار اللعبة التالية…</translation>
    </message>
    <message>
        <source>A bad roll caught you standing in {caught} of {rounds} rounds.</source>
        <translation>فاجأتك رمية سيئة أثناء الوقوف في {caught} من {rounds} من الجولات.</translation>
    </message>
    <message>
        <source>A bad roll caught you standing.</source>
        <translation>فاجأتك رمية سيئة أثناء الوقوف.</translation>
    </message>
    <message>
        <source>You were never caught standing by a bad roll.</source>
        <translation>لم تفاجئك أي رمية سيئة أثناء الوقوف.</translation>
    </message>
</context>
<context>
    <name>PhoneStrip</name>
    <message>
        <source>Guests on phones: {who}</source>
        <translation>الضيوف على الهواتف: {who}</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) waiting.</source>
        <translation>
            <numerusform>طلبات أخرى بالانتظار: %n.</numerusform>
            <numerusform>طلبات أخرى بالانتظار: %n.</numerusform>
            <numerusform>طلبات أخرى بالانتظار: %n.</numerusform>
            <numerusform>طلبات أخرى بالانتظار: %n.</numerusform>
            <numerusform>طلبات أخرى بالانتظار: %n.</numerusform>
            <numerusform>طلبات أخرى بالانتظار: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>End Invitation</source>
        <translation>إنهاء الدعوة</translation>
    </message>
    <message>
        <source>Phones cannot connect. Press “Code and Guests” for help.</source>
        <translation>لا تستطيع الهواتف الاتصال. اضغط «الرمز والضيوف» للمساعدة.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>سماح</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Nobody can join until you choose a class.</source>
        <translation>لا يمكن لأحد الانضمام حتى تختار صفًا.</translation>
    </message>
    <message>
        <source>Code and Guests…</source>
        <translation>الرمز والضيوف…</translation>
    </message>
    <message>
        <source>{name} is now playing on a phone.</source>
        <translation>تم انضمام {name} عبر الهاتف.</translation>
    </message>
    <message>
        <source>Move for {name}</source>
        <translation>العب بدل {name}</translation>
    </message>
    <message>
        <source>Guests (no more can join): {who}</source>
        <translation>الضيوف (الانضمام مغلق): {who}</translation>
    </message>
    <message>
        <source>Guests (the game is full): {who}</source>
        <translation>الضيوف (اللعبة ممتلئة): {who}</translation>
    </message>
    <message>
        <source>No phone has joined. Press “Code and Guests” for help.</source>
        <translation>لم ينضم أي هاتف. اضغط «الرمز والضيوف» للمساعدة.</translation>
    </message>
    <message>
        <source>Continue with {name}</source>
        <translation>المتابعة مع {name}</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>&amp;Invite Phones…</source>
        <translation>ا&amp;دعُ الهواتف…</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>The pig is calm</source>
        <translation>الخنزير هادئ</translation>
    </message>
    <message>
        <source>The pig is eager</source>
        <translation>الخنزير متحمس</translation>
    </message>
    <message>
        <source>The pig is worried</source>
        <translation>الخنزير قلق</translation>
    </message>
    <message>
        <source>The pig is scared</source>
        <translation>الخنزير خائف</translation>
    </message>
    <message>
        <source>The pig can hardly look</source>
        <translation>الخنزير لا يكاد ينظر</translation>
    </message>
    <message>
        <source>The pig winces</source>
        <translation>الخنزير يتألم</translation>
    </message>
    <message>
        <source>The pig wails</source>
        <translation>الخنزير يبكي</translation>
    </message>
    <message>
        <source>The pig cheers</source>
        <translation>الخنزير يهتف فرحًا</translation>
    </message>
    <message>
        <source>The pig smiles kindly</source>
        <translation>الخنزير يبتسم بلطف</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Move undone.</source>
        <translation>تم التراجع عن الحركة.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Click your picture or press {key}.</source>
        <translation>دورك يا {name}! انقر على صورتك أو اضغط {key}.</translation>
    </message>
    <message>
        <source>Entered for the next roll: {faces}</source>
        <translation>أُدخل للرمية التالية: {faces}</translation>
    </message>
</context>
<context>
    <name>PlayerActions</name>
    <message>
        <source>Unfinished games will go on without this pupil.</source>
        <translation>ستستمر الألعاب غير المكتملة من دون هذا التلميذ.</translation>
    </message>
    <message>
        <source>The class’s games will stay in History, without this pupil’s name.</source>
        <translation>ستبقى ألعاب الصف في السجل، من دون اسم هذا التلميذ.</translation>
    </message>
    <message>
        <source>Pig could not remove these files, which may still contain a deleted player’s name:</source>
        <translation>تعذّر على Pig حذف هذه الملفات، وقد تظل تحتوي على اسم محذوف:</translation>
    </message>
    <message numerus="yes">
        <source>Pig will delete this class, its %n pupil(s) and their strategies.</source>
        <translation>
            <numerusform>سيحذف Pig هذا الصف واستراتيجياته.</numerusform>
            <numerusform>سيحذف Pig هذا الصف وتلميذه الوحيد واستراتيجياته.</numerusform>
            <numerusform>سيحذف Pig هذا الصف وتلميذيه واستراتيجياتهما.</numerusform>
            <numerusform>سيحذف Pig هذا الصف و%n تلاميذ واستراتيجياتهم.</numerusform>
            <numerusform>سيحذف Pig هذا الصف و%n تلميذًا واستراتيجياتهم.</numerusform>
            <numerusform>سيحذف Pig هذا الصف و%n تلميذ واستراتيجياتهم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their strategies will be deleted too: {entries}.</source>
        <translation>ستُحذف هذه الاستراتيجيات أيضًا: {entries}.</translation>
    </message>
    <message>
        <source>Also delete the strategy named {entry}</source>
        <translation>حذف الاستراتيجية المسماة {entry} أيضًا</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>A computer player will take their place in unfinished games and matches.</source>
        <translation>سيحل لاعب حاسوبي محله في الألعاب والمباريات غير المكتملة.</translation>
    </message>
    <message>
        <source>Their records and their games against the computer will be deleted.</source>
        <translation>ستُحذف أرقامه وألعابه ضد الحاسوب.</translation>
    </message>
    <message>
        <source>Games with other people will stay in History, without this player’s name.</source>
        <translation>ستبقى الألعاب مع الآخرين في السجل، من دون اسمه.</translation>
    </message>
    <message numerus="yes">
        <source>Its %n game(s) will be removed from History.</source>
        <translation>
            <numerusform>ستُزال ألعاب الصف، وعددها %n، من السجل.</numerusform>
            <numerusform>ستُزال ألعاب الصف، وعددها %n، من السجل.</numerusform>
            <numerusform>ستُزال ألعاب الصف، وعددها %n، من السجل.</numerusform>
            <numerusform>ستُزال ألعاب الصف، وعددها %n، من السجل.</numerusform>
            <numerusform>ستُزال ألعاب الصف، وعددها %n، من السجل.</numerusform>
            <numerusform>ستُزال ألعاب الصف، وعددها %n، من السجل.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Also delete the damaged history file {file}</source>
        <translation>حذف السجل التالف {file} أيضًا</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>هل تريد حذف {name}؟</translation>
    </message>
    <message>
        <source>{name} is in the current game.</source>
        <translation>يشارك {name} في اللعبة الحالية.</translation>
    </message>
</context>
<context>
    <name>PlayerBanner</name>
    <message>
        <source>{result}. Challenges: {earned}.</source>
        <translation>{result}. التحديات: {earned}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>التحديات</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s)</source>
        <translation>
            <numerusform>%n تاج</numerusform>
            <numerusform>تاج واحد</numerusform>
            <numerusform>تاجان</numerusform>
            <numerusform>%n تيجان</numerusform>
            <numerusform>%n تاجًا</numerusform>
            <numerusform>%n تاج</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n نجمة</numerusform>
            <numerusform>نجمة واحدة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>%n نجوم</numerusform>
            <numerusform>%n نجمة</numerusform>
            <numerusform>%n نجمة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>&amp;Edit…</source>
        <translation>تعد&amp;يل…</translation>
    </message>
    <message>
        <source>Me&amp;rge…</source>
        <translation>&amp;دمج…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;احذف…</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>إ&amp;ضافة لاعب…</translation>
    </message>
    <message>
        <source>Are the &amp;Dice Fair?</source>
        <translation>&amp;هل النرد عادل؟</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>This opponent’s score. Opponent 1 plays right after you.</source>
        <translation>رصيد هذا الخصم. الخصم 1 يلعب بعدك مباشرة.</translation>
    </message>
    <message>
        <source>The map shows what to do after your free rolls are used up.</source>
        <translation>تبيّن الخريطة ما تفعله بعد أن تنتهي رمياتك الآمنة.</translation>
    </message>
    <message>
        <source>Your &amp;score:</source>
        <translation>&amp;رصيدك:</translation>
    </message>
    <message>
        <source>T&amp;urn total:</source>
        <translation>مجموع ال&amp;دور:</translation>
    </message>
    <message>
        <source>Gam&amp;e:</source>
        <translation>اللع&amp;بة:</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>&amp;اللاعبون:</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>ال&amp;هدف:</translation>
    </message>
    <message>
        <source>Your s&amp;eat:</source>
        <translation>&amp;مقعدك:</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>إكمال ال&amp;جولة</translation>
    </message>
    <message>
        <source>Last tur&amp;n</source>
        <translation>الد&amp;ور الأخير</translation>
    </message>
    <message>
        <source>Opponent {number}:</source>
        <translation>الخصم {number}:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>الخصم:</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>When your score is {score}, the best move depends on your turn total: {runs}.</source>
        <translation>مع رصيد {score}، يتوقف الخيار الأفضل على مجموع دورك: {runs}.</translation>
    </message>
    <message>
        <source>{rules}. The opponent has {scores}.</source>
        <translation>{rules}. رصيد الخصم {scores}.</translation>
    </message>
    <message>
        <source>The circle on the map marks a score of {score} and a turn total of {total}.</source>
        <translation>الدائرة على الخريطة عند رصيد {score} ومجموع دور {total}.</translation>
    </message>
    <message>
        <source>Every turn starts with a roll. Your chance to win is {roll}.</source>
        <translation>كل دور يبدأ برمية. فرصتك في الفوز {roll}.</translation>
    </message>
    <message>
        <source>Both moves are almost equally good.</source>
        <translation>الخياران متقاربان.</translation>
    </message>
    <message>
        <source>{rules}. The opponents have {scores}, in their order of play.</source>
        <translation>{rules}. أرصدة الخصوم {scores}، بترتيب لعبهم.</translation>
    </message>
    <message>
        <source>This roll is free, so it can’t lose any points. Your chance to win is {roll}.</source>
        <translation>هذه الرمية آمنة. فرصتك في الفوز {roll}.</translation>
    </message>
    <message>
        <source>hold at {first} or more</source>
        <translation>احتفظ من {first}</translation>
    </message>
    <message>
        <source>Hold to win the game. If you roll, your chance to win is {roll}.</source>
        <translation>احتفظ لتفوز باللعبة. إن رميت ففرصتك في الفوز {roll}.</translation>
    </message>
    <message>
        <source>Hold. Your chance to win is {hold} if you hold, and {roll} if you roll.</source>
        <translation>احتفظ. فرصتك في الفوز {hold} إن احتفظت، و{roll} إن رميت.</translation>
    </message>
    <message>
        <source>Roll. Your chance to win is {roll} if you roll, and {hold} if you hold.</source>
        <translation>ارمِ. فرصتك في الفوز {roll} إن رميت، و{hold} إن احتفظت.</translation>
    </message>
    <message>
        <source>hold at {first}</source>
        <translation>احتفظ عند {first}</translation>
    </message>
    <message>
        <source>roll at {first}</source>
        <translation>ارمِ عند {first}</translation>
    </message>
    <message>
        <source>hold at {first} to {last}</source>
        <translation>احتفظ من {first} إلى {last}</translation>
    </message>
    <message>
        <source>roll at {first} to {last}</source>
        <translation>ارمِ من {first} إلى {last}</translation>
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
        <translation>ارمِ ما دمت تجرؤ. احتفظ لتضيف نقاطك إلى رصيدك.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Instant: no animation</source>
        <translation>فورية: بلا حركة</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>مثل النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>&amp;Pace:</source>
        <translation>ال&amp;سرعة:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>ال&amp;مظهر:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>ال&amp;لغة:</translation>
    </message>
    <message>
        <source>The language will change the next time you start Pig.</source>
        <translation>ستتغير اللغة عند تشغيل Pig في المرة القادمة.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>&amp;Classic Pig</source>
        <translation>Pig ال&amp;تقليدية</translation>
    </message>
    <message>
        <source>Take the Cro&amp;wn</source>
        <translation>&amp;خذ التاج</translation>
    </message>
    <message>
        <source>A quick race to 50</source>
        <translation>سباق سريع إلى 50</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>ال&amp;بنك</translation>
    </message>
    <message>
        <source>All play at once. Avoid a 7!</source>
        <translation>الجميع معًا. احذر الرقم 7!</translation>
    </message>
    <message>
        <source>First to {target} wins</source>
        <translation>من يبلغ {target} أولًا يفوز</translation>
    </message>
    <message>
        <source>Greedy Pig</source>
        <translation>الخنزير الطمّاع</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>نرد واحد</translation>
    </message>
    <message>
        <source>SKUNK</source>
        <translation>SKUNK</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>نردان</translation>
    </message>
</context>
<context>
    <name>ProgressPanel</name>
    <message>
        <source>No rank yet</source>
        <translation>لا رتبة بعد</translation>
    </message>
    <message>
        <source>To get a rank, finish a game of Classic Pig with a target of at least {target}, without advice or Undo.</source>
        <translation>لتحصل على رتبة، أكمل لعبة كلاسيكية هدفها {target} على الأقل، بلا نصائح ولا تراجع.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n more game(s)…</source>
        <translation>
            <numerusform>الألعاب الباقية للمراجعة: %n…</numerusform>
            <numerusform>الألعاب الباقية للمراجعة: %n…</numerusform>
            <numerusform>الألعاب الباقية للمراجعة: %n…</numerusform>
            <numerusform>الألعاب الباقية للمراجعة: %n…</numerusform>
            <numerusform>الألعاب الباقية للمراجعة: %n…</numerusform>
            <numerusform>الألعاب الباقية للمراجعة: %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank: {rank}</source>
        <translation>الرتبة: {rank}</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Your score is {score}, and {name} has {theirs}. Your turn total is {total}.</source>
        <translation>رصيدك {score}، ورصيد {name} {theirs}. مجموع دورك {total}.</translation>
    </message>
    <message>
        <source>You have finished today’s puzzles. There will be five new ones tomorrow.</source>
        <translation>أنهيت ألغاز اليوم. غدًا خمسة ألغاز جديدة.</translation>
    </message>
    <message>
        <source>{name}: {right} of {length} right</source>
        <translation>{name}: {right} من {length} صحيحة</translation>
    </message>
    <message>
        <source>Today’s puzzle {number} of {length}: roll or hold?</source>
        <translation>لغز اليوم {number} من {length}: ترمي أم تحتفظ؟</translation>
    </message>
    <message>
        <source>Puzzle {number} of {length}: roll or hold?</source>
        <translation>اللغز {number} من {length}: ترمي أم تحتفظ؟</translation>
    </message>
    <message>
        <source>Your score is {score}, and the highest other score is {theirs}. Your turn total is {total}.</source>
        <translation>رصيدك {score}، وأعلى رصيد للآخرين {theirs}. مجموع دورك {total}.</translation>
    </message>
    <message>
        <source>Not quite. Holding is better.</source>
        <translation>ليس تمامًا. الاحتفاظ أفضل.</translation>
    </message>
    <message>
        <source>Not quite. Rolling is better.</source>
        <translation>ليس تمامًا. الرمي أفضل.</translation>
    </message>
    <message>
        <source>All {length} right!</source>
        <translation>كلها صحيحة، وعددها {length}!</translation>
    </message>
    <message>
        <source>{right} of {length} right</source>
        <translation>الصحيح {right} من {length}</translation>
    </message>
    <message>
        <source>In every wrong answer, you rolled when holding was better.</source>
        <translation>في كل خطأ، رميت وكان الاحتفاظ أفضل.</translation>
    </message>
    <message>
        <source>The puzzles that you got wrong will come back another day.</source>
        <translation>ستعود الألغاز التي أخطأت فيها في يوم آخر.</translation>
    </message>
    <message>
        <source>Five new puzzles for today</source>
        <translation>خمسة ألغاز جديدة لهذا اليوم</translation>
    </message>
    <message>
        <source>{name} has not finished today’s puzzles</source>
        <translation>لم تكتمل ألغاز اليوم لدى {name}</translation>
    </message>
    <message>
        <source>{name} has done today’s puzzles</source>
        <translation>اكتملت ألغاز اليوم لدى {name}</translation>
    </message>
    <message>
        <source>Yes, hold!</source>
        <translation>نعم، احتفظ!</translation>
    </message>
    <message>
        <source>Yes, roll!</source>
        <translation>نعم، ارمِ!</translation>
    </message>
    <message>
        <source>In every wrong answer, you held when rolling was better.</source>
        <translation>في كل خطأ، احتفظت وكان الرمي أفضل.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>You got this puzzle wrong on an earlier day.</source>
        <translation>أخطأت في هذا في يوم سابق.</translation>
    </message>
    <message>
        <source>This puzzle is from one of your own games.</source>
        <translation>هذا من إحدى ألعابك.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>ألغاز</translation>
    </message>
    <message>
        <source>Played today:</source>
        <translation>لعبوا اليوم:</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ارمِ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>جوابك</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>مزيد من الألغاز</translation>
    </message>
    <message>
        <source>Copy My Result</source>
        <translation>نسخ نتيجتي</translation>
    </message>
    <message>
        <source>&amp;Who:</source>
        <translation>مَ&amp;ن:</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>تم النسخ!</translation>
    </message>
    <message>
        <source>How Did I Do?</source>
        <translation>ما نتيجتي؟</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>جارٍ البحث عن لغز…</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>Nobody has joined yet. Check that the phones are on the same Wi-Fi as this computer, and that its firewall allows Pig. You can also try another choice under Network. Guest and school networks often block these connections, so you may need to ask whoever runs yours.</source>
        <translation>لم يأتِ أحد بعد. تأكد من أن الهواتف على شبكة Wi-Fi نفسها، وأن جدار حماية هذا الحاسوب يسمح لـ Pig. جرّب خيارًا آخر تحت «الشبكة». كثيرًا ما تعزل شبكات الضيوف والمدارس الأجهزة: اسأل حينها مسؤول الشبكة.</translation>
    </message>
    <message>
        <source>A removed guest cannot rejoin until you let them in again.</source>
        <translation>لا يستطيع الضيف المُزال العودة حتى تسمح له بالدخول.</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>رمز QR للرابط</translation>
    </message>
    <message>
        <source>Invite Phones</source>
        <translation>دعوة الهواتف</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>&amp;Lock out new guests</source>
        <translation>ا&amp;منع الضيوف الجدد</translation>
    </message>
    <message>
        <source>Stop new guests from joining. Guests who have already joined can still come back.</source>
        <translation>يمنع انضمام ضيوف جدد. من انضم من قبل يستطيع العودة.</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>&amp;العب بدلًا منه</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>تعد&amp;يل…</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi, or type the address into the phone’s browser:</source>
        <translation>امسح هذا بهاتف على الشبكة اللاسلكية نفسها، أو اكتب العنوان في متصفحه:</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>ال&amp;شبكة:</translation>
    </message>
    <message>
        <source>Phones cannot connect at {address}: {reason}</source>
        <translation>لا تستطيع الهواتف الاتصال على {address}: {reason}</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Connect this computer to the same network as the phones.</source>
        <translation>لا تصل الهواتف إلى هذا العنوان. صِل هذا الحاسوب بشبكة الهواتف نفسها.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n guest(s)?</source>
        <translation>
            <numerusform>إزالة %n ضيف؟</numerusform>
            <numerusform>إزالة %n ضيف؟</numerusform>
            <numerusform>إزالة %n من الضيوف؟</numerusform>
            <numerusform>إزالة %n ضيوف؟</numerusform>
            <numerusform>إزالة %n ضيفًا؟</numerusform>
            <numerusform>إزالة %n ضيف؟</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Take the player out of the game too</source>
        <translation>إ&amp;خراج اللاعب من اللعبة أيضًا</translation>
    </message>
    <message>
        <source>You can play their turns on this computer, or take them out of the game. If they joined as a new player, taking them out also deletes that player.</source>
        <translation>يمكنك لعب أدواره على هذا الحاسوب، أو إخراجه من اللعبة. إخراجه يحذف أيضًا أي اسم جديد كتبه.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزل</translation>
    </message>
    <message>
        <source>&amp;Phone Plays</source>
        <translation>&amp;يلعب الهاتف</translation>
    </message>
    <message>
        <source>&amp;Computer Plays</source>
        <translation>يلعب ال&amp;حاسوب</translation>
    </message>
    <message>
        <source>Let &amp;In Again</source>
        <translation>اسمح &amp;بالعودة</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>أ&amp;زل…</translation>
    </message>
    <message>
        <source>&amp;Take these guests’ players out of the game too</source>
        <translation>إ&amp;خراج اللاعبين من اللعبة أيضًا</translation>
    </message>
    <message>
        <source>End the In&amp;vitation</source>
        <translation>إ&amp;نهاء الدعوة</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;تم</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>إزالة {name}؟</translation>
    </message>
    <message>
        <source>The code is {code}</source>
        <translation>الرمز هو {code}</translation>
    </message>
</context>
<context>
    <name>RankChart</name>
    <message>
        <source>Chart of the player’s rank after each game</source>
        <translation>مخطط الرتبة بعد كل لعبة</translation>
    </message>
    <message>
        <source>Latest games, oldest first</source>
        <translation>أحدث الألعاب، الأقدم أولًا</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Strategy</source>
        <translation>الخطة</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>اختارها</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Places still to reveal: {count}</source>
        <translation>المتبقي: {count}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>&amp;History</source>
        <translation>ال&amp;سجل</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>اللا&amp;عبون</translation>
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
        <translation>نوع اللعبة</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>وجهًا لوجه</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>أفضل دور</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>النقاط في الدور</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>سلسلة الفوز الحالية</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>أطول سلسلة فوز</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}: {result}</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>ضد</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>خسارة</translation>
    </message>
</context>
<context>
    <name>Register</name>
    <message>
        <source>Pupils. Press Space to mark the selected pupil present or absent.</source>
        <translation>التلاميذ. مفتاح المسافة يحدد التلميذ حاضرًا أو غائبًا.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>You played at the {level} level.</source>
        <translation>لعبت بمستوى «{level}».</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You rolled again with a turn total of {total}.</source>
        <translation>كان لديك {score} ولدى {name} {theirs}. واصلت الرمي ومجموع الدور {total}.</translation>
    </message>
    <message>
        <source>That choice lowered your chance to win from {before} to {after}.</source>
        <translation>خفّض هذا القرار فرصتك في الفوز من {before} إلى {after}.</translation>
    </message>
    <message>
        <source>Nobody has rolled yet.</source>
        <translation>لم يرمِ أحد بعد.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>لم تنتهِ اللعبة بعد.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together lowered your chance to win by {points} percentage points.</source>
        <translation>رميات جميع اللاعبين معًا خفّضت فرصتك في الفوز بمقدار {points} نقطة مئوية.</translation>
    </message>
    <message>
        <source>Everybody’s rolls together raised your chance to win by {points} percentage points.</source>
        <translation>رميات جميع اللاعبين معًا رفعت فرصتك في الفوز بمقدار {points} نقطة مئوية.</translation>
    </message>
    <message>
        <source>Your mistakes lowered it by {points}.</source>
        <translation>وخفّضتها أخطاؤك بمقدار {points}.</translation>
    </message>
    <message>
        <source>There were too few difficult choices to show your level.</source>
        <translation>كانت القرارات الصعبة أقل من أن تُظهر مستواك.</translation>
    </message>
    <message>
        <source>You played at the {level} level, and nearly at the {next} level.</source>
        <translation>لعبت بمستوى «{level}»، وكدت تبلغ «{next}».</translation>
    </message>
    <message>
        <source>You had {score} and {name} had {theirs}. You held with a turn total of {total}.</source>
        <translation>كان لديك {score} ولدى {name} {theirs}. احتفظت ومجموع الدور {total}.</translation>
    </message>
    <message>
        <source>Holding would have won the game.</source>
        <translation>كان الاحتفاظ سيكسب اللعبة.</translation>
    </message>
    <message>
        <source>{name} held with a turn total of {total}.</source>
        <translation>هنا كان اختيار {name} الاحتفاظ، ومجموع الدور {total}.</translation>
    </message>
    <message>
        <source>{name} rolled again with a turn total of {total}.</source>
        <translation>هنا كان اختيار {name} الرمي، ومجموع الدور {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n mistake(s).</source>
        <translation>
            <numerusform>ارتكبت %n خطأ.</numerusform>
            <numerusform>ارتكبت خطأً واحدًا.</numerusform>
            <numerusform>ارتكبت خطأين.</numerusform>
            <numerusform>ارتكبت %n أخطاء.</numerusform>
            <numerusform>ارتكبت %n خطأً.</numerusform>
            <numerusform>ارتكبت %n خطأ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistakes.</source>
        <translation>لم ترتكب أخطاء واضحة.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>لم ترتكب أي خطأ.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n roll(s) when holding was better.</source>
        <translation>
            <numerusform>رميت %n مرة وكان الاحتفاظ أفضل.</numerusform>
            <numerusform>رميت مرة واحدة وكان الاحتفاظ أفضل.</numerusform>
            <numerusform>رميت مرتين وكان الاحتفاظ أفضل.</numerusform>
            <numerusform>رميت %n مرات وكان الاحتفاظ أفضل.</numerusform>
            <numerusform>رميت %n مرة وكان الاحتفاظ أفضل.</numerusform>
            <numerusform>رميت %n مرة وكان الاحتفاظ أفضل.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won.</source>
        <translation>كان الفوز من نصيب {name}.</translation>
    </message>
    <message>
        <source>Holding lost the game.</source>
        <translation>أدّى الاحتفاظ إلى خسارة اللعبة.</translation>
    </message>
    <message>
        <source>Be braver, and roll a little longer.</source>
        <translation>تشجّع وواصل الرمي قليلًا.</translation>
    </message>
    <message>
        <source>Roll a little longer when you are behind.</source>
        <translation>واصل الرمي قليلًا حين تكون متأخرًا.</translation>
    </message>
    <message>
        <source>Roll a little longer, even when you are ahead.</source>
        <translation>واصل الرمي قليلًا حتى حين تكون متقدمًا.</translation>
    </message>
    <message>
        <source>Roll a little longer near the end of the game.</source>
        <translation>واصل الرمي قليلًا قرب نهاية اللعبة.</translation>
    </message>
    <message>
        <source>Hold a little sooner, to keep your points.</source>
        <translation>احتفظ أبكر قليلًا لتبقى لك نقاطك.</translation>
    </message>
    <message>
        <source>Hold a little sooner, even when you are behind.</source>
        <translation>احتفظ أبكر قليلًا حتى حين تكون متأخرًا.</translation>
    </message>
    <message>
        <source>Hold a little sooner when you are ahead.</source>
        <translation>احتفظ أبكر قليلًا حين تكون متقدمًا.</translation>
    </message>
    <message>
        <source>Hold a little sooner near the end of the game.</source>
        <translation>احتفظ أبكر قليلًا قرب نهاية اللعبة.</translation>
    </message>
    <message numerus="yes">
        <source>You held too early in %n turn(s).</source>
        <translation>
            <numerusform>احتفظت مبكرًا في %n دور.</numerusform>
            <numerusform>احتفظت مبكرًا في دور واحد.</numerusform>
            <numerusform>احتفظت مبكرًا في دورين.</numerusform>
            <numerusform>احتفظت مبكرًا في %n أدوار.</numerusform>
            <numerusform>احتفظت مبكرًا في %n دورًا.</numerusform>
            <numerusform>احتفظت مبكرًا في %n دور.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, {name}!</source>
        <translation>الفوز لك يا {name}!</translation>
    </message>
    <message>
        <source>Here is how you played, {name}.</source>
        <translation>هكذا كان لعبك يا {name}.</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Reveal Ne&amp;xt</source>
        <translation>اك&amp;شف التالي</translation>
    </message>
    <message>
        <source>R&amp;eveal All</source>
        <translation>اكشف ال&amp;كل</translation>
    </message>
    <message>
        <source>Show the c&amp;urve</source>
        <translation>أ&amp;ظهر المنحنى</translation>
    </message>
    <message>
        <source>Rank b&amp;y:</source>
        <translation>الترتيب ح&amp;سب:</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>It’s a tie at {score}, but {name} got there first.</source>
        <translation>التعادل عند {score} يُحسم لصالح {name}، للوصول إليه أولًا.</translation>
    </message>
    <message>
        <source>Good game! The next one could be yours.</source>
        <translation>لعبة جميلة! قد تكون التالية لك.</translation>
    </message>
    <message>
        <source>New record for {name}: {points} points in one turn! The old record was {before}.</source>
        <translation>{name}، هذا رقم قياسي جديد: {points} في دور واحد! كان الرقم السابق {before}.</translation>
    </message>
    <message>
        <source>{name} goes first in a rematch.</source>
        <translation>في اللعبة التالية، البداية من نصيب {name}.</translation>
    </message>
    <message>
        <source>No stars this time, because you saw advice or used Undo.</source>
        <translation>لا نجوم هذه المرة، لأنك رأيت نصيحة أو استخدمت التراجع.</translation>
    </message>
    <message>
        <source>So close! One more game?</source>
        <translation>كان الفوز قريبًا! لعبة أخرى؟</translation>
    </message>
    <message>
        <source>This was a practice game, so it doesn’t count.</source>
        <translation>كانت هذه لعبة تدريب، لذا لا تُحسب.</translation>
    </message>
    <message>
        <source>This win doesn’t count, because the computer took over for the winner during the game.</source>
        <translation>لا يُحسب هذا الفوز، لأن الحاسوب حلّ محل الفائز أثناء اللعبة.</translation>
    </message>
    <message>
        <source>It takes {wins} wins to win the match. {name} goes first in the next game.</source>
        <translation>مرات الفوز المطلوبة لكسب المباراة: {wins}. بداية اللعبة التالية من نصيب {name}.</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>اللعبة التالية</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مرة أخرى</translation>
    </message>
    <message numerus="yes">
        <source>New record for {name}: %n win(s) in a row!</source>
        <translation>
            <numerusform>{name}، هذا رقم قياسي جديد: %n فوز على التوالي!</numerusform>
            <numerusform>{name}، هذا رقم قياسي جديد: فوز واحد على التوالي!</numerusform>
            <numerusform>{name}، هذا رقم قياسي جديد: فوزان على التوالي!</numerusform>
            <numerusform>{name}، هذا رقم قياسي جديد: %n انتصارات على التوالي!</numerusform>
            <numerusform>{name}، هذا رقم قياسي جديد: %n فوزًا على التوالي!</numerusform>
            <numerusform>{name}، هذا رقم قياسي جديد: %n فوز على التوالي!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>المباراة من نصيب {name}!</translation>
    </message>
</context>
<context>
    <name>ResultsPart</name>
    <message>
        <source>These games were played with different dice rules.</source>
        <translation>لُعبت هاتان اللعبتان بقواعد نرد مختلفة.</translation>
    </message>
    <message>
        <source>These games had different numbers of rounds: {first} and {second}.</source>
        <translation>يختلف عدد الجولات في هاتين اللعبتين: {first} و{second}.</translation>
    </message>
    <message>
        <source>median {median}</source>
        <translation>الوسيط {median}</translation>
    </message>
    <message>
        <source>quartiles {lower_quartile} and {upper_quartile}, interquartile range {between}</source>
        <translation>الربيعان {lower_quartile} و{upper_quartile}، المدى الربيعي {between}</translation>
    </message>
    <message>
        <source>range {spread}, from {lowest} to {highest}</source>
        <translation>المدى {spread}، من {lowest} إلى {highest}</translation>
    </message>
    <message numerus="yes">
        <source>%n score(s)</source>
        <translation>
            <numerusform>الأرصدة: %n</numerusform>
            <numerusform>الأرصدة: %n</numerusform>
            <numerusform>الأرصدة: %n</numerusform>
            <numerusform>الأرصدة: %n</numerusform>
            <numerusform>الأرصدة: %n</numerusform>
            <numerusform>الأرصدة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>To see an older game, open it from History.</source>
        <translation>لرؤية لعبة أقدم، افتحها من السجل.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>الوسيط</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>الربيعيات</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>المدى</translation>
    </message>
    <message>
        <source>Copy the Scores</source>
        <translation>نسخ النتائج</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>اح&amp;فظ باسم…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا صف</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n score(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>نُسخت %n نتيجة للصقها في جدول بيانات.</numerusform>
            <numerusform>نُسخت نتيجة واحدة (%n) للصقها في جدول بيانات.</numerusform>
            <numerusform>نُسخت نتيجتان (%n) للصقهما في جدول بيانات.</numerusform>
            <numerusform>نُسخت %n نتائج للصقها في جدول بيانات.</numerusform>
            <numerusform>نُسخت %n نتيجة للصقها في جدول بيانات.</numerusform>
            <numerusform>نُسخت %n نتيجة للصقها في جدول بيانات.</numerusform>
        </translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>مخطط النقاط</translation>
    </message>
    <message>
        <source>Stem and leaf</source>
        <translation>الساق والورقة</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>مخطط الصندوق</translation>
    </message>
    <message>
        <source>Choose a class at the top of this page to see its scores.</source>
        <translation>اختر صفًا في أعلى هذه الصفحة لترى أرصدته.</translation>
    </message>
    <message>
        <source>The scores appear here when the class has finished a game.</source>
        <translation>تظهر النتائج هنا عندما ينهي الصف لعبة.</translation>
    </message>
    <message>
        <source>Compare with:</source>
        <translation>قارن مع:</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>اللعبة السابقة</translation>
    </message>
    <message>
        <source>mean {mean}</source>
        <translation>المتوسط {mean}</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الرصيد</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>جارٍ حساب الفرص…</translation>
    </message>
    <message>
        <source>Player to review</source>
        <translation>اللاعب المراد مراجعة لعبه</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>الخ&amp;طأ التالي</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>حا&amp;ول مجددًا</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>اح&amp;فظ باسم…</translation>
    </message>
    <message>
        <source>Replay this move in a practice game</source>
        <translation>أعد هذه الحركة في لعبة تدريب</translation>
    </message>
    <message>
        <source>Save this review as a PDF or a picture</source>
        <translation>احفظ هذه المراجعة مستندًا أو صورة</translation>
    </message>
    <message>
        <source>&amp;In Short</source>
        <translation>با&amp;ختصار</translation>
    </message>
    <message>
        <source>Th&amp;e Game</source>
        <translation>اللع&amp;بة</translation>
    </message>
    <message>
        <source>Exact &amp;Figures</source>
        <translation>الأرقام ال&amp;دقيقة</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>مستند PDF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>Save Review</source>
        <translation>حفظ المراجعة</translation>
    </message>
</context>
<context>
    <name>ReviewPages</name>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>الحظ والخيارات</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>القرارات</translation>
    </message>
    <message>
        <source>One thing to work on</source>
        <translation>أمر واحد لتحسينه</translation>
    </message>
    <message>
        <source>The key moment</source>
        <translation>اللحظة الحاسمة</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>حظ سيئ</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>حظ جيد</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>“Luck” shows how much a player’s own rolls changed their chance to win. “Mistakes” shows how much their choices lowered that chance. Both are in percentage points.</source>
        <translation>«الحظ» هو مقدار ما غيّرته رميات اللاعب من فرصة فوزه. و«الأخطاء» مقدار ما كلّفته قراراته منها. وكلاهما بالنقاط المئوية.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>This roll was a turning point: {name}’s chance to win went from {before} to {after}.</source>
        <translation>كانت هذه الرمية نقطة تحوّل: تغيّرت فرصة فوز {name} من {before} إلى {after}.</translation>
    </message>
    <message>
        <source>Start of the game.</source>
        <translation>بداية اللعبة.</translation>
    </message>
    <message>
        <source>This roll was a turning point.</source>
        <translation>كانت هذه الرمية نقطة تحوّل.</translation>
    </message>
    <message>
        <source>{mark}  Move {number}, by {name}. At that point, {scores}.</source>
        <translation>{mark}  الحركة {number}، في دور {name}، حين كان {scores}.</translation>
    </message>
    <message>
        <source>{name} had {score}</source>
        <translation>رصيد {name} {score}</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>Reviewing the game ({percent}%)…</source>
        <translation>جارٍ مراجعة اللعبة ({percent}%).</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الرصيد</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Win chances: {chances}.</source>
        <translation>فرص الفوز: {chances}.</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Players Without Phones Hold</source>
        <translation>يحتفظ من يلعب بلا هاتف</translation>
    </message>
    <message>
        <source>{sum}, then a bad roll ({faces})</source>
        <translation>{sum}، ثم رمية سيئة ({faces})</translation>
    </message>
    <message>
        <source>a bad first roll ({faces})</source>
        <translation>رمية أولى سيئة ({faces})</translation>
    </message>
    <message>
        <source>Round {number}: {throws}</source>
        <translation>الجولة {number}: {throws}</translation>
    </message>
    <message>
        <source>Round {number}: {throws} (the last player sat down when the total was {total})</source>
        <translation>الجولة {number}: {throws} (جلس الجميع عند المجموع {total})</translation>
    </message>
    <message>
        <source>Each roll counts for everybody. Hold before a bad roll comes!</source>
        <translation>كل رمية تُحسب للجميع. احتفظ قبل أن تأتي رمية سيئة!</translation>
    </message>
    <message>
        <source>Held: {names}.</source>
        <translation>احتفظ: {names}.</translation>
    </message>
    <message>
        <source>Everybody has held. The round total reached {total}.</source>
        <translation>احتفظ الجميع. بلغت الجولة {total}.</translation>
    </message>
    <message>
        <source>A {bust}! Players who are still in lose {total}.</source>
        <translation>ظهر {bust}! يخسر الباقون {total}.</translation>
    </message>
    <message>
        <source>Two {bust}s! Players who are still in lose their whole score.</source>
        <translation>{bust} على النردين! يخسر الباقون رصيدهم كله.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>الفوز مشترك، وعدد الفائزين %n!</numerusform>
            <numerusform>الفوز مشترك، وعدد الفائزين %n!</numerusform>
            <numerusform>الفوز مشترك، وعدد الفائزين %n!</numerusform>
            <numerusform>الفوز مشترك، وعدد الفائزين %n!</numerusform>
            <numerusform>الفوز مشترك، وعدد الفائزين %n!</numerusform>
            <numerusform>الفوز مشترك، وعدد الفائزين %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>A double! The round total doubles.</source>
        <translation>زوج! يتضاعف مجموع الجولة.</translation>
    </message>
    <message>
        <source>Saved by a free roll! This bad roll scores {points}.</source>
        <translation>أنقذتك الرمية الآمنة! هذه الرمية السيئة تساوي {points}.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>الجولة {number} من {rounds}</translation>
    </message>
    <message>
        <source>Add up your scores!</source>
        <translation>اجمعوا أرصدتكم!</translation>
    </message>
    <message>
        <source>The dice win: nobody scored!</source>
        <translation>فاز النرد: لم يسجّل أحد!</translation>
    </message>
    <message>
        <source>Everybody Holds</source>
        <translation>يحتفظ الجميع</translation>
    </message>
    <message>
        <source>This double scores {points}!</source>
        <translation>هذا الزوج يساوي {points}!</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>مجموع الجولة</translation>
    </message>
    <message>
        <source>{names} and {last} share the win!</source>
        <translation>الفوز مشترك بين {names} و{last}!</translation>
    </message>
    <message>
        <source>{name}’s score for round {number} has been corrected.</source>
        <translation>صُححت الجولة {number} للتلميذ {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Totals handed in: %n</source>
        <translation>
            <numerusform>المجاميع المسلَّمة: %n</numerusform>
            <numerusform>المجاميع المسلَّمة: %n</numerusform>
            <numerusform>المجاميع المسلَّمة: %n</numerusform>
            <numerusform>المجاميع المسلَّمة: %n</numerusform>
            <numerusform>المجاميع المسلَّمة: %n</numerusform>
            <numerusform>المجاميع المسلَّمة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in: {count}</source>
        <translation>الباقون: {count}</translation>
    </message>
    <message>
        <source>A {bust} on the first roll! Nobody scores in this round.</source>
        <translation>{bust} من أول رمية! لا يسجّل أحد في هذه الجولة.</translation>
    </message>
    <message>
        <source>The top score is {score}!</source>
        <translation>أعلى رصيد هو {score}!</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>الفوز من نصيب {names}!</translation>
    </message>
    <message>
        <source>Round total {total}.</source>
        <translation>مجموع الجولة {total}.</translation>
    </message>
    <message>
        <source>Rolled {faces}.</source>
        <translation>ظهر {faces}.</translation>
    </message>
    <message>
        <source>{name} joins.</source>
        <translation>انضمام {name}.</translation>
    </message>
    <message>
        <source>{name} is back in the round.</source>
        <translation>عودة {name} إلى الجولة.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>PDF document</source>
        <translation>مستند PDF</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>جدول بيانات</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>حفظ النتيجة</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the scores</source>
        <translation>مخطط النتائج</translation>
    </message>
    <message>
        <source>The circled scores give the median.</source>
        <translation>الدوائر تحدد الوسيط.</translation>
    </message>
    <message>
        <source>{example} means {score}.</source>
        <translation>{example} تعني {score}.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>لوحة الأرصدة</translation>
    </message>
</context>
<context>
    <name>ScoreboardRows</name>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الرصيد</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Round total</source>
        <translation>مجموع الجولة</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>{name}, still in, score {score}.</source>
        <translation>{name}، في الجولة، الرصيد {score}.</translation>
    </message>
    <message>
        <source>{name}, has held, score {score}.</source>
        <translation>{name}، تم الاحتفاظ، الرصيد {score}.</translation>
    </message>
    <message>
        <source>Holding now would bring their score to {total}.</source>
        <translation>الاحتفاظ الآن يعطي {total}.</translation>
    </message>
    <message>
        <source>That would put them in the lead.</source>
        <translation>وهذا يعني الصدارة.</translation>
    </message>
    <message>
        <source>Press {key} to hold.</source>
        <translation>اضغط {key} للاحتفاظ.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>فرصة الفوز</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>المباراة</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>{wins} of {needed} wins</source>
        <translation>مرات الفوز: {wins} من {needed}</translation>
    </message>
    <message>
        <source>{name}: {rolls}, {result}</source>
        <translation>{name}: {rolls}، {result}</translation>
    </message>
    <message>
        <source>Score {score}, turn total {total}, score to beat {lead}</source>
        <translation>الرصيد {score}، مجموع الدور {total}، والمطلوب تجاوز {lead}</translation>
    </message>
    <message>
        <source>Score {score} of {target}, turn total {total}</source>
        <translation>الرصيد {score} من {target}، مجموع الدور {total}</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Click a robot to play against it.</source>
        <translation>انقر على روبوت لتلعب ضده.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Edit player {number}</source>
        <translation>تعديل اللاعب {number}</translation>
    </message>
    <message>
        <source>Change this player’s picture or hints, or mark them as a young player</source>
        <translation>غيّر صورة هذا اللاعب أو تلميحاته، أو حدّده لاعبًا صغيرًا</translation>
    </message>
    <message>
        <source>Move player {number} up</source>
        <translation>انقل اللاعب {number} إلى أعلى</translation>
    </message>
    <message>
        <source>Remove player {number} from this game</source>
        <translation>إخراج اللاعب {number} من هذه اللعبة</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>الأسبقية</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>تعديل…</translation>
    </message>
    <message>
        <source>Move up in the playing order</source>
        <translation>تقديم في ترتيب اللعب</translation>
    </message>
    <message>
        <source>Remove from this game</source>
        <translation>إخراج من هذه اللعبة</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>على هاتف</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>اسم اللاعب {number}</translation>
    </message>
    <message>
        <source>Player {number}: person or computer</source>
        <translation>اللاعب {number}: شخص أو حاسوب</translation>
    </message>
    <message>
        <source>Head start of player {number}</source>
        <translation>أسبقية اللاعب {number}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>New Game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>ال&amp;مزيد من الخيارات</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Start Game</source>
        <translation>ابدأ ا&amp;للعبة</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>أي لعبة؟</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>&amp;اللاعبون:</translation>
    </message>
    <message>
        <source>So far, nobody needs a head start.</source>
        <translation>لا أحد يحتاج إلى أسبقية حتى الآن.</translation>
    </message>
    <message>
        <source>These head starts are a guess until you have played five games together.</source>
        <translation>هذه الأسبقية تخمين إلى أن تلعبوا خمس ألعاب معًا.</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>ال&amp;هدف:</translation>
    </message>
    <message>
        <source>R&amp;ounds:</source>
        <translation>ال&amp;جولات:</translation>
    </message>
    <message>
        <source>finish the round</source>
        <translation>إكمال الجولة</translation>
    </message>
    <message>
        <source>last turn</source>
        <translation>الدور الأخير</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>نرد حقيقي</translation>
    </message>
    <message>
        <source>head starts</source>
        <translation>الأسبقية</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;شغّل</translation>
    </message>
    <message>
        <source>Reveal the e&amp;xact answer</source>
        <translation>ا&amp;كشف الجواب الدقيق</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>اح&amp;فظ باسم…</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>ما تريد محاكاته</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>احتفظ عند</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>عدد الرميات</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>الخطة</translation>
    </message>
    <message>
        <source>The strategy’s number</source>
        <translation>عدد الخطة</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>ال&amp;هدف:</translation>
    </message>
    <message>
        <source>&amp;Dice:</source>
        <translation>ال&amp;نرد:</translation>
    </message>
    <message>
        <source>A game would take over {most} turns on average, too long to simulate.</source>
        <translation>ستستغرق اللعبة أكثر من {most} دور في المتوسط، وهذا أطول من أن يُحاكى.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>أ&amp;وقف</translation>
    </message>
    <message>
        <source>Guess the answer, and then press Run.</source>
        <translation>خمّن الجواب، ثم شغّل المحاكاة.</translation>
    </message>
    <message>
        <source>Simulated result:</source>
        <translation>نتيجة المحاكاة:</translation>
    </message>
    <message>
        <source>Exact answer:</source>
        <translation>الجواب الدقيق:</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>تجارب المحاكاة</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{count} (stopped)</source>
        <translation>{count} (أُوقفت)</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>دور واحد</translation>
    </message>
    <message>
        <source>What does one turn score?</source>
        <translation>كم يجمع الدور الواحد؟</translation>
    </message>
    <message>
        <source>T&amp;urns:</source>
        <translation>الأ&amp;دوار:</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>النقاط المحرزة</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>لا نقاط</translation>
    </message>
    <message>
        <source>The mean is {mean} points, and {share}% of turns score nothing.</source>
        <translation>متوسط النقاط {mean}، و{share}% من الأدوار بلا نقاط.</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>ألعاب كاملة</translation>
    </message>
    <message>
        <source>How long is a game, and does going first help?</source>
        <translation>كم تطول اللعبة، وهل يفيد البدء أولًا؟</translation>
    </message>
    <message>
        <source>Gam&amp;es:</source>
        <translation>&amp;الألعاب:</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Turns to reach the target</source>
        <translation>الأدوار لبلوغ الهدف</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>يفوز اللاعب الأول</translation>
    </message>
    <message>
        <source>A player needs {mean} turns on average, and whoever goes first wins {share}% of games.</source>
        <translation>يحتاج اللاعب إلى {mean} دور في المتوسط، ويفوز من يبدأ في {share}% من الألعاب.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>أل&amp;غاز</translation>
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
            <numerusform>%n فوز</numerusform>
            <numerusform>فوز واحد</numerusform>
            <numerusform>فوزان</numerusform>
            <numerusform>%n انتصارات</numerusform>
            <numerusform>%n فوزًا</numerusform>
            <numerusform>%n فوز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>%n لعبة</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Has played only challenges</source>
        <translation>تحديات فقط حتى الآن</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>لا ألعاب بعد</translation>
    </message>
    <message numerus="yes">
        <source>{wins} in %n game(s)</source>
        <translation>
            <numerusform>{wins} في %n لعبة</numerusform>
            <numerusform>{wins} في لعبة واحدة</numerusform>
            <numerusform>{wins} في لعبتين</numerusform>
            <numerusform>{wins} في %n ألعاب</numerusform>
            <numerusform>{wins} في %n لعبة</numerusform>
            <numerusform>{wins} في %n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>{name} ({picture}): {result}.</source>
        <translation>{name} ({picture}): {result}.</translation>
    </message>
    <message>
        <source>Place {place}.</source>
        <translation>المركز {place}.</translation>
    </message>
    <message>
        <source>Play a game, and your picture will appear here.</source>
        <translation>العب لعبة وستظهر صورتك هنا.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Pig is already open, but is not responding.</source>
        <translation>برنامج Pig مفتوح بالفعل ولا يستجيب.</translation>
    </message>
    <message>
        <source>Wait a moment, or close the other Pig window. Then try again.</source>
        <translation>انتظر قليلًا أو أغلق نافذة Pig الأخرى، ثم حاول مرة أخرى.</translation>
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
        <translation>يلعب الحاسوب عن {names}.</translation>
    </message>
    <message>
        <source>Practice game: not counted in the statistics.</source>
        <translation>لعبة تدريب: لا تُحسب في الإحصاءات.</translation>
    </message>
    <message>
        <source>Paused. Press P to resume.</source>
        <translation>توقف مؤقت: اضغط P للمتابعة.</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>لم تُحفظ بعد.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History.</source>
        <translation>لعبتك غير المنتهية محفوظة في السجل.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>لا يمكن استخدام {path}: {reason}.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of Pig, and has not been changed. Update Pig to use it.</source>
        <translation>الملف {path} من إصدار أحدث من Pig، وقد تُرك كما هو. حدّث Pig لاستخدامه.</translation>
    </message>
    <message>
        <source>Another copy of Pig is using your game history.</source>
        <translation>نسخة أخرى من Pig تستخدم السجل.</translation>
    </message>
    <message>
        <source>Pig keeps your game history in that file. Choose another name or folder.</source>
        <translation>يحفظ Pig سجل ألعابك في هذا الملف. اختر اسمًا أو مجلدًا آخر.</translation>
    </message>
    <message>
        <source>“{key}” must be one of {allowed}, not {value}.</source>
        <translation>يجب أن يكون «{key}» واحدًا من {allowed}، لا {value}.</translation>
    </message>
    <message>
        <source>“{key}” must be from {low} to {high}, not {value}.</source>
        <translation>يجب أن يكون «{key}» من {low} إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>لا توجد مساحة متبقية على القرص</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>رُفض الإذن</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>الملف أو المجلد غير موجود</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>القرص للقراءة فقط</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>قاعدة البيانات مقفلة</translation>
    </message>
    <message>
        <source>Your game history was damaged, so Pig has started a new one. The damaged file is kept at {path}</source>
        <translation>كان السجل تالفًا، فبدأ سجل جديد. السجل القديم في {path}</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a game is 1 MB.</source>
        <translation>الملف كبير جدًا: الحد للعبة 1 ميغابايت.</translation>
    </message>
    <message>
        <source>A class game can have at most {most} moves.</source>
        <translation>أقصى عدد للنقلات في لعبة الصف هو {most}.</translation>
    </message>
    <message>
        <source>“roll_on_to” must be from 0 to {high}, not {value}.</source>
        <translation>يجب أن تكون قيمة «roll_on_to» من 0 إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>A class game must have {low} to {high} rounds, not {value}.</source>
        <translation>عدد جولات لعبة الصف من {low} إلى {high}، وليس {value}.</translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Pig (file version {version}). Update Pig to open it.</source>
        <translation>إصدار الملف {version}، وهو من Pig أحدث. حدّث Pig لفتحه.</translation>
    </message>
    <message>
        <source>The target must be from {low} to {high}, not {value}.</source>
        <translation>يجب أن يكون الهدف من {low} إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>A game must have {low} to {high} players, not {value}.</source>
        <translation>عدد اللاعبين من {low} إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>The head start of {name} must be from 0 to {high}, not {value}.</source>
        <translation>يجب أن تكون أسبقية {name} من 0 إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>This is not a Pig game: its “format” field is not “pig-game”.</source>
        <translation>هذه ليست لعبة Pig: قيمة الحقل «format» ليست «pig-game».</translation>
    </message>
    <message>
        <source>The file gives its version as {version}, but there is no such version.</source>
        <translation>يذكر الملف الإصدار {version}، لكن هذا الإصدار غير موجود.</translation>
    </message>
    <message>
        <source>The name of player {number} must have 1 to {most} characters.</source>
        <translation>يجب أن يكون عدد أحرف اسم اللاعب {number} من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>Turn {turn} must be text in quotes, not {value}.</source>
        <translation>يجب أن يكون الدور {turn} نصًا بين علامتي اقتباس، لا {value}.</translation>
    </message>
    <message>
        <source>“{preset}” has a target of {own}, but the file sets the target to {value}. Remove one of these two settings.</source>
        <translation>هدف «{preset}» هو {own}، لكن الملف يجعل الهدف {value}. احذف أحد هذين الإعدادين.</translation>
    </message>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>لم تعد هذه اللعبة في السجل.</translation>
    </message>
    <message>
        <source>A game in the history is damaged: {reason}</source>
        <translation>في السجل لعبة تالفة: {reason}</translation>
    </message>
    <message>
        <source>{what} must be text in quotes, not {value}.</source>
        <translation>يجب أن يكون {what} نصًا بين علامتي اقتباس، لا {value}.</translation>
    </message>
    <message>
        <source>{what} must be a whole number, not {value}.</source>
        <translation>يجب أن يكون {what} عددًا صحيحًا، لا {value}.</translation>
    </message>
    <message>
        <source>{what} must be true or false, not {value}.</source>
        <translation>يجب أن يكون {what} إما true وإما false، لا {value}.</translation>
    </message>
    <message>
        <source>{what} must be a list in square brackets, not {value}.</source>
        <translation>يجب أن يكون {what} قائمة بين قوسين مربعين، لا {value}.</translation>
    </message>
    <message>
        <source>{what} must be an object in curly brackets, not {value}.</source>
        <translation>يجب أن يكون {what} كائنًا بين قوسين معقوفين، لا {value}.</translation>
    </message>
    <message>
        <source>“{key}” is given twice: as {one}, and as {other}. Keep one of them.</source>
        <translation>ورد «{key}» مرتين: {one} و{other}. أبقِ واحدًا منهما.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>This is not a Pig game: it is not JSON text.</source>
        <translation>هذه ليست لعبة Pig: فهي ليست نص JSON.</translation>
    </message>
    <message>
        <source>The file’s brackets are nested too deeply.</source>
        <translation>أقواس الملف متداخلة أكثر من اللازم.</translation>
    </message>
    <message>
        <source>The file has a number that is far too large.</source>
        <translation>في الملف عدد كبير جدًا.</translation>
    </message>
    <message>
        <source>“{key}” is given twice, with different values.</source>
        <translation>ورد «{key}» مرتين بقيمتين مختلفتين.</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>ينقص «{key}».</translation>
    </message>
    <message>
        <source>The file is incomplete: it ends unexpectedly at line {line}.</source>
        <translation>الملف مبتور: يتوقف نص JSON ناقصًا في السطر {line}.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>الملف ليس JSON صالحًا في السطر {line}، العمود {column}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, is hidden in the spreadsheet.</source>
        <translation>السطر {row}، {text}، مخفي في جدول البيانات.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet: {rows}.</source>
        <translation>هذه الأسطر مخفية في جدول البيانات: {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, does not look like the other rows, and may not be a pupil.</source>
        <translation>السطر {row}، {text}، لا يشبه بقية الأسطر، وقد لا يكون طالبًا.</translation>
    </message>
    <message>
        <source>These rows do not look like the others, and may not be pupils: {rows}.</source>
        <translation>هذه الأسطر لا تشبه البقية، وقد لا تكون طلابًا: {rows}.</translation>
    </message>
    <message>
        <source>Row {row}, {text}, might include a note as well as the name.</source>
        <translation>قد يتضمن الصف {row}، {text}، ملاحظة إلى جانب الاسم.</translation>
    </message>
    <message>
        <source>These rows might include a note as well as the name: {rows}.</source>
        <translation>قد تتضمن هذه الصفوف ملاحظة إلى جانب الاسم: {rows}.</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds “Hold at” or “Rolls”.</source>
        <translation>لا يعرف Pig أي عمود يحتوي «احتفظ عند» أو «الرميات».</translation>
    </message>
    <message>
        <source>Pig cannot tell which column holds the names.</source>
        <translation>لا يعرف Pig أي عمود يحتوي الأسماء.</translation>
    </message>
    <message>
        <source>More than one column could be “{heading}”: {columns}.</source>
        <translation>أكثر من عمود قد يكون «{heading}»: {columns}.</translation>
    </message>
    <message>
        <source>Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.</source>
        <translation>لا يستطيع Pig قراءة هذا النوع من الجداول. احفظه بصيغة xlsx أو ods أو CSV.</translation>
    </message>
    <message>
        <source>This file cannot be read with the text encoding “{encoding}”.</source>
        <translation>هذا الملف ليس بالترميز «{encoding}».</translation>
    </message>
    <message>
        <source>A league can have at most {most} entries, so row {row} does not fit.</source>
        <translation>الصف {row} زائد: أقصى عدد للمشاركين في الدوري {most}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>احتفظ عند</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>الرميات</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>اللحاق</translation>
    </message>
    <message>
        <source>Race from</source>
        <translation>السباق من</translation>
    </message>
    <message>
        <source>Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}.</source>
        <translation>الصف {row}: يجب أن يكون «{column}» عددًا صحيحًا من {low} إلى {high}، لا {value}.</translation>
    </message>
    <message>
        <source>Row {row} needs a name, of 1 to {most} characters.</source>
        <translation>يحتاج الصف {row} إلى اسم عدد أحرفه من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>Row {row}, {name}, needs a number under “Hold at” or “Rolls”.</source>
        <translation>يحتاج الصف {row}، {name}، إلى عدد تحت «احتفظ عند» (Hold at) أو «الرميات» (Rolls).</translation>
    </message>
    <message>
        <source>Row {row}, {name}, has numbers under both “Hold at” and “Rolls”. Remove one of them.</source>
        <translation>في الصف {row}، {name}، عدد تحت «احتفظ عند» (Hold at) وآخر تحت «الرميات» (Rolls). احذف أحدهما.</translation>
    </message>
    <message>
        <source>Row {row}, {name}: “Catch up” and “Race from” can only be used together with “Hold at”.</source>
        <translation>الصف {row}، {name}: «اللحاق» (Catch up) و«السباق من» (Race from) يأتيان مع «احتفظ عند» (Hold at).</translation>
    </message>
    <message>
        <source>Row {row} cannot be read. A quotation mark is missing or out of place.</source>
        <translation>تتعذر قراءة السطر {row}. هناك علامة اقتباس ناقصة أو في غير مكانها.</translation>
    </message>
    <message>
        <source>Row {row} has a number in a column that has no heading.</source>
        <translation>في السطر {row} رقم في عمود بلا عنوان.</translation>
    </message>
    <message>
        <source>The list has no names.</source>
        <translation>لا أسماء في القائمة.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is 1 MB.</source>
        <translation>القائمة كبيرة جدًا: الحد 1 ميغابايت.</translation>
    </message>
    <message>
        <source>The list is too large: the limit is {rows} rows and {columns} columns.</source>
        <translation>للقائمة {rows} سطر و{columns} عمود على الأكثر.</translation>
    </message>
    <message>
        <source>Pig cannot read this spreadsheet, because a cell with a long number is formatted as a date or a time. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>لا يستطيع Pig قراءة جدول البيانات هذا لأن خلية فيها عدد طويل منسقة كتاريخ أو وقت. انسخ القائمة من الجدول والصقها في Pig بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a list or a spreadsheet.</source>
        <translation>هذا الملف تالف، أو ليس قائمة ولا جدول بيانات.</translation>
    </message>
    <message>
        <source>This spreadsheet is too large or is damaged. Copy the list from the spreadsheet, and paste it into Pig instead.</source>
        <translation>جدول البيانات هذا كبير جدًا أو تالف. انسخ القائمة من الجدول والصقها في Pig بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>تتعذّر قراءة الملف: {reason}.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after the game was won.</source>
        <translation>في الدور {turn} حركة بعد الفوز باللعبة.</translation>
    </message>
    <message>
        <source>Turn {turn} has a move after “{last}”, which already ended the turn.</source>
        <translation>في الدور {turn} حركة بعد «{last}»، وقد انتهى الدور بها.</translation>
    </message>
    <message>
        <source>Turn {turn} contains the roll {word}, but rolls in the variant “{variant}” look like “{example}”. Check that the file names the right variant.</source>
        <translation>في الدور {turn} الرمية {word}، لكن الرميات في النوع «{variant}» تُكتب مثل «{example}». تأكد من أن الملف يذكر النوع الصحيح.</translation>
    </message>
    <message>
        <source>Turn {turn} contains {word}, which is not a move. A move is “hold”, or a roll such as “{example}” with faces from 1 to 6.</source>
        <translation>في الدور {turn} {word}، وهذه ليست حركة. الحركة هي «hold»، أو رمية مثل «{example}» بأوجه من 1 إلى 6.</translation>
    </message>
    <message>
        <source>Turn {turn} starts with “hold”, but a turn starts with a roll.</source>
        <translation>يبدأ الدور {turn} بـ«hold»، لكن الدور يبدأ برمية.</translation>
    </message>
    <message>
        <source>Turn {turn} is unfinished, but another turn follows it.</source>
        <translation>الدور {turn} لم ينتهِ، لكن يليه دور آخر.</translation>
    </message>
    <message>
        <source>Round {round} is unfinished, but another round follows it.</source>
        <translation>الجولة {round} لم تنتهِ، لكن تليها جولة أخرى.</translation>
    </message>
    <message>
        <source>Round {round} contains {word} after the round or the game ended.</source>
        <translation>في الجولة {round} ورد {word} بعد انتهاء الجولة أو اللعبة.</translation>
    </message>
    <message>
        <source>Round {round} contains {word}, which is not a valid move at that point. A round looks like “{example}”.</source>
        <translation>في الجولة {round} ورد {word}، وهي ليست حركة صالحة في ذلك الموضع. تُكتب الجولة هكذا: «{example}».</translation>
    </message>
    <message>
        <source>{one} and {other} have played in the same game, so they cannot be merged.</source>
        <translation>لعب {one} و{other} في اللعبة نفسها، فلا يمكن دمجهما.</translation>
    </message>
    <message>
        <source>Some moves have not been saved yet. Try again in a moment.</source>
        <translation>بعض الحركات لم تُحفظ بعد. حاول مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>هذا مجلد أو جهاز، وليس ملفًا.</translation>
    </message>
</context>
<context>
    <name>StrategiesPart</name>
    <message>
        <source>League &amp;target:</source>
        <translation>&amp;هدف الدوري:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>قا&amp;رن</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>أ&amp;وقف</translation>
    </message>
    <message>
        <source>E&amp;dit the Numbers</source>
        <translation>ع&amp;دّل الأعداد</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>اح&amp;فظ باسم…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>الاستراتيجيات</translation>
    </message>
</context>
<context>
    <name>StrategiesText</name>
    <message>
        <source>“Comes top” counts shared first places, so it can add up to more than 100%.</source>
        <translation>«يأتي أولًا» يحسب التعادل في المركز الأول، لذا قد يزيد المجموع على 100%.</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>متوسط النقاط</translation>
    </message>
    <message>
        <source>Comes top</source>
        <translation>يأتي أولًا</translation>
    </message>
    <message>
        <source>League wins</source>
        <translation>الفوز في الدوري</translation>
    </message>
    <message>
        <source>“Mean points” is what you score in one round, on average.</source>
        <translation>«متوسط النقاط» هو ما تسجّله في جولة واحدة في المتوسط.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n time(s)</source>
        <translation>
            <numerusform>ارمِ %n مرة</numerusform>
            <numerusform>ارمِ مرة واحدة</numerusform>
            <numerusform>ارمِ مرتين</numerusform>
            <numerusform>ارمِ %n مرات</numerusform>
            <numerusform>ارمِ %n مرة</numerusform>
            <numerusform>ارمِ %n مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>This average ignores the risk that a bad double wipes out your whole score.</source>
        <translation>لا يحسب هذا المتوسط خطر أن يمحو الزوج السيئ رصيدك كله.</translation>
    </message>
    <message>
        <source>“Catch up” and “Race from” affect only “League wins”.</source>
        <translation>«اللحاق» و«السباق من» يؤثران في «الفوز في الدوري» فقط.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>من {first} إلى {last}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} و{last}</translation>
    </message>
    <message>
        <source>“League wins” is your chance of winning a game to {target} against somebody else from this list, if you toss a coin to decide who starts.</source>
        <translation>«الفوز في الدوري» هو فرصتك في الفوز بلعبة حتى {target} ضد شخص آخر من هذه القائمة، إذا حدّدت القرعة من يبدأ.</translation>
    </message>
    <message>
        <source>“Comes top” is how often you had the highest score when Pig simulated {games} class games with these strategies.</source>
        <translation>«يأتي أولًا» يبيّن كم مرة حصلت على أعلى نتيجة عندما حاكى Pig {games} لعبة صف بهذه الاستراتيجيات.</translation>
    </message>
    <message>
        <source>Hold at {total}</source>
        <translation>احتفظ عند {total}</translation>
    </message>
    <message>
        <source>catch up {number}</source>
        <translation>اللحاق {number}</translation>
    </message>
    <message>
        <source>race from {score}</source>
        <translation>السباق من {score}</translation>
    </message>
    <message>
        <source>(simulated)</source>
        <translation>(بالمحاكاة)</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>(بدقة)</translation>
    </message>
</context>
<context>
    <name>StrategyMap</name>
    <message>
        <source>Working out the chances…</source>
        <translation>جارٍ حساب الفرص…</translation>
    </message>
    <message>
        <source>Strategy Map</source>
        <translation>خريطة الخطة</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>اح&amp;فظ باسم…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>مستند PDF</translation>
    </message>
    <message>
        <source>Pig strategy map</source>
        <comment>a file&apos;s name</comment>
        <translation>خريطة خطة Pig</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>حفظ الخريطة</translation>
    </message>
</context>
<context>
    <name>ThrowGrid</name>
    <message>
        <source>all lost</source>
        <translation>ضاع الكل</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>ضاع</translation>
    </message>
    <message>
        <source>What each roll does</source>
        <translation>ما تفعله كل رمية</translation>
    </message>
    <message>
        <source>{face} is a bad roll</source>
        <translation>{face} رمية سيئة</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>{right} right of {answered}</source>
        <translation>الصحيح {right} من {answered}</translation>
    </message>
</context>
<context>
    <name>TilesBoard</name>
    <message>
        <source>Players. Press Space to make the selected player hold.</source>
        <translation>اللاعبون. اضغط مفتاح المسافة لتحتفظ للاعب المحدد.</translation>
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
        <translation>مدرج آخر تجربة</translation>
    </message>
    <message>
        <source>Chart of how the mean changes during each run</source>
        <translation>مخطط متوسط كل تجربة مع ازدياد المحاولات</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>النسبة</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>بالمحاكاة</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>المتوسط حتى الآن</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>الدقيق</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Turns</source>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>Every turn’s dice will show here.</source>
        <translation>سيظهر هنا نرد كل دور.</translation>
    </message>
</context>
<context>
    <name>TurnRule</name>
    <message>
        <source>The usual advice is to hold at {usual}, but getting closer to the target is worth the risk.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن الاقتراب من الهدف يستحق المخاطرة.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but here more points aren’t worth the risk.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن مزيدًا من النقاط هنا لا يستحق المخاطرة.</translation>
    </message>
    <message>
        <source>Hold to win the game!</source>
        <translation>احتفظ لتفوز باللعبة!</translation>
    </message>
    <message>
        <source>Roll! This roll is free, so you can’t lose any points.</source>
        <translation>ارمِ! هذه رمية آمنة، فلن تخسر أي نقاط.</translation>
    </message>
    <message>
        <source>Hold now. Your turn total is {total}, and it’s best to hold at {enough} or more.</source>
        <translation>احتفظ الآن. مجموع دورك {total}، والأفضل أن تحتفظ عند {enough} أو أكثر.</translation>
    </message>
    <message>
        <source>This is your last turn, and you must beat {name}’s score of {theirs}.</source>
        <translation>هذا دورك الأخير، وعليك تجاوز رصيد {name}، وهو {theirs}.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but {name} needs only {need} more to reach the target.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن لم يبقَ أمام {name} إلا {need} لبلوغ الهدف.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are behind, so more risk pays off.</source>
        <translation>تحتفظ عادةً عند {usual}، لكنك متأخر، فالمخاطرة أكثر تفيدك.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so more risk pays off.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن النهاية قريبة، فخاطر أكثر.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but against several players, more risk pays off.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن المخاطرة أكثر تفيدك أمام عدة لاعبين.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you could win in this turn.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن الفوز في متناولك.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but in a short game, more risk pays off.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن المخاطرة أكثر تفيدك في لعبة قصيرة.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little behind, so more risk pays off.</source>
        <translation>تحتفظ عادةً عند {usual}، لكنك متأخر قليلًا، فالمخاطرة أكثر تفيدك.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but one bad roll could wipe out your score of {score}.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن الزوج السيئ سيمحو رصيدك، وهو {score}.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are ahead, so play safe.</source>
        <translation>تحتفظ عادةً عند {usual}، لكنك متقدّم، فالعب بحذر.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but the game is nearly over, so play safe.</source>
        <translation>تحتفظ عادةً عند {usual}، لكن النهاية قريبة، فالعب بحذر.</translation>
    </message>
    <message>
        <source>The usual advice is to hold at {usual}, but you are a little ahead, so play safe.</source>
        <translation>تحتفظ عادةً عند {usual}، لكنك متقدّم قليلًا، فالعب بحذر.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}. If a roll takes it above {last}, it may be better to roll again.</source>
        <translation>ارمِ حتى يبلغ مجموع دورك {enough}. وإذا تجاوز {last}، فقد يفيد أن تواصل الرمي.</translation>
    </message>
    <message>
        <source>Go past the target, because the others still get a turn after yours.</source>
        <translation>تجاوز الهدف، لأن للآخرين دورًا بعد دورك.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}, then hold to win.</source>
        <translation>ارمِ حتى يبلغ مجموع دورك {enough}، ثم احتفظ لتفوز.</translation>
    </message>
    <message>
        <source>Roll until your turn total reaches {enough}.</source>
        <translation>ارمِ حتى يبلغ مجموع دورك {enough}.</translation>
    </message>
    <message>
        <source>Holding at that total reaches the target, and then the others must beat your score.</source>
        <translation>بهذا تبلغ الهدف، ثم على الآخرين أن يتجاوزوك.</translation>
    </message>
    <message>
        <source>The usual advice is much the same: hold at {usual}.</source>
        <translation>تحتفظ عادةً عند {usual}، وهذا قريب منه.</translation>
    </message>
    <message>
        <source>Holding at {usual} is the usual advice.</source>
        <translation>الاحتفاظ عند {usual} هو الخطة المعتادة.</translation>
    </message>
</context>
<context>
    <name>TurnTotal</name>
    <message>
        <source>none</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الرصيد</translation>
    </message>
    <message>
        <source>Rolls: {rolls}</source>
        <translation>الرميات: {rolls}</translation>
    </message>
    <message>
        <source>Whole score lost</source>
        <translation>ضاع الرصيد كله</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>في الرصيد</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>ضاع</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>لا نقاط</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>“finish_round” and “last_turn” cannot both be true. Choose one ending.</source>
        <translation>لا يمكن أن تكون قيمة «finish_round» و«last_turn» كلتيهما true. اختر نهاية واحدة.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that nobody would reach the target.</source>
        <translation>يأخذ هذا النرد الرصيد كثيرًا، فلن يبلغ أحد هذا الهدف.</translation>
    </message>
    <message>
        <source>With these dice, players lose their whole score so often that reaching even 10 points would take over 10,000 turns. Choose fewer bad faces, or change what a bad double does.</source>
        <translation>يأخذ هذا النرد الرصيد كثيرًا، فيحتاج اللاعب إلى أكثر من 10000 دور ليبلغ 10 نقاط فقط. اختر أوجهًا سيئة أقل، أو غيّر الزوج السيئ.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>البنك</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Pig</translation>
    </message>
    <message>
        <source>Two-Dice Pig</source>
        <translation>Pig بنردين</translation>
    </message>
    <message>
        <source>Big Pig</source>
        <translation>Pig الكبيرة</translation>
    </message>
    <message>
        <source>With these rules no roll scores points, so nobody could ever win.</source>
        <translation>لا رمية تعطي نقاطًا، فلن يفوز أحد.</translation>
    </message>
    <message>
        <source>With these rules there are no bad rolls, so nobody would ever need to hold.</source>
        <translation>لا توجد رميات سيئة بهذه القواعد، فلن يحتاج أحد إلى الاحتفاظ.</translation>
    </message>
    <message>
        <source>You roll one die.</source>
        <translation>نرد واحد.</translation>
    </message>
    <message>
        <source>You roll two dice and add them up.</source>
        <translation>نردان يُجمعان.</translation>
    </message>
    <message>
        <source>A {faces} loses your turn total.</source>
        <translation>الرقم {faces} يضيّع مجموع دورك.</translation>
    </message>
    <message>
        <source>A {faces} on exactly one die loses your turn total.</source>
        <translation>الرقم {faces} على نرد واحد يضيّع مجموع دورك.</translation>
    </message>
    <message>
        <source>A sum of {bust_total} loses your turn total.</source>
        <translation>المجموع {bust_total} يضيّع مجموع دورك.</translation>
    </message>
    <message>
        <source>A double {pair} loses your whole score as well.</source>
        <translation>الرقم {pair} على النردين يضيّع رصيدك كله أيضًا.</translation>
    </message>
    <message>
        <source>A double {pair} is worth {bad_double}.</source>
        <translation>الرقم {pair} على النردين يساوي {bad_double}.</translation>
    </message>
    <message>
        <source>A double counts twice.</source>
        <translation>الزوج يُحسب مرتين.</translation>
    </message>
    <message>
        <source>Any other double counts twice.</source>
        <translation>أي زوج آخر يُحسب مرتين.</translation>
    </message>
    <message>
        <source>A double doubles your turn total.</source>
        <translation>الزوج يضاعف مجموع دورك.</translation>
    </message>
    <message>
        <source>Any other double doubles your turn total.</source>
        <translation>أي زوج آخر يضاعف مجموع دورك.</translation>
    </message>
    <message>
        <source>The first roll is free: you cannot lose, and it scores what the dice show.</source>
        <translation>الرمية الأولى آمنة: لا خسارة فيها، وتُحسب بما يظهر على النرد.</translation>
    </message>
    <message>
        <source>The first {free_rolls} rolls are free: you cannot lose, and each scores what the dice show.</source>
        <translation>الرميات الأولى، وعددها {free_rolls}، آمنة: لا خسارة فيها، وتُحسب كل منها بما يظهر على النرد.</translation>
    </message>
    <message>
        <source>But a sum of {bust_total} on a free roll scores {free_bust} points.</source>
        <translation>لكن إذا كان مجموع رمية آمنة {bust_total}، فإنها تساوي {free_bust}.</translation>
    </message>
    <message>
        <source>But a free roll that would normally lose scores {free_bust} instead.</source>
        <translation>لكن ما دامت الرميات آمنة، فالرمية السيئة تساوي {free_bust}.</translation>
    </message>
</context>
<context>
    <name>WinChart</name>
    <message>
        <source>Move</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>فرصة الفوز</translation>
    </message>
    <message>
        <source>Chance to win (≈)</source>
        <translation>فرصة الفوز (≈)</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>نقطة تحوّل</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Chart of win chances. The list of moves gives the same information.</source>
        <translation>مخطط فرص الفوز. في قائمة الحركات الشيء نفسه.</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>ال&amp;لعبة التالية</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;مرة أخرى</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>لعبة &amp;جديدة…</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n فوز</numerusform>
            <numerusform>فوز واحد</numerusform>
            <numerusform>فوزان</numerusform>
            <numerusform>%n انتصارات</numerusform>
            <numerusform>%n فوزًا</numerusform>
            <numerusform>%n فوز</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this window to see all {count} scores.</source>
        <translation>أغلق هذه النافذة لترى كل الأرصدة ({count}).</translation>
    </message>
</context>
<context>
    <name>WorksheetChooseAndCompete</name>
    <message>
        <source>The rolls are {rolls}. What do you score with “hold at {low}”? What do you score with “hold at {high}”?</source>
        <translation>الرميات هي {rolls}. كم تسجّل خطة «احتفظ عند {low}»؟ وكم تسجّل خطة «احتفظ عند {high}»؟</translation>
    </message>
    <message>
        <source>“Hold at {low}” scores {total}. “Hold at {high}” scores 0.</source>
        <translation>خطة «احتفظ عند {low}» تسجّل {total}. وخطة «احتفظ عند {high}» تسجّل 0.</translation>
    </message>
    <message>
        <source>Choose your own number to hold at. Give a reason.</source>
        <translation>اختر العدد الذي ستحتفظ عنده، واذكر السبب.</translation>
    </message>
    <message>
        <source>From the ranking on the screen, copy the best “hold at” number for each column. Why might the number with the best mean not come top of the class most often?</source>
        <translation>انقل من الشاشة أفضل عدد في كل عمود. لماذا قد لا يكون العدد صاحب أفضل متوسط هو الأكثر تصدّرًا للصف؟</translation>
    </message>
    <message>
        <source>To come top, you must beat everybody in one game. A risky number often scores little, but it wins when the dice are kind. It also depends on what the others chose.</source>
        <translation>لتتصدّر يجب أن تتفوق على الجميع في لعبة واحدة. العدد المجازف يسجّل القليل غالبًا، لكنه يفوز حين يحالفه الحظ. ويعتمد الأمر أيضًا على ما اختاره الآخرون.</translation>
    </message>
    <message>
        <source>Suppose that each good turn scores exactly {points}. How many do you need to reach {target}? What must each one score if you want to need one turn fewer?</source>
        <translation>افترض أن كل دور ناجح يسجّل {points} بالضبط. كم دورًا تحتاج لتصل إلى {target}؟ وكم يجب أن يسجّل كل دور لتوفّر دورًا واحدًا؟</translation>
    </message>
    <message>
        <source>Lesson 3: Choose and compete</source>
        <translation>الدرس 3: اختر ونافس</translation>
    </message>
    <message>
        <source>Which “hold at” number gives the highest mean? Why does the line fall after that?</source>
        <translation>أي عدد يعطي أعلى متوسط؟ ولماذا ينخفض الخط بعده؟</translation>
    </message>
    <message>
        <source>This line never falls. Why could it still be unwise to hold at a huge total?</source>
        <translation>هذا الخط لا ينخفض أبدًا. لماذا قد يكون الاحتفاظ عند مجموع ضخم اختيارًا سيئًا رغم ذلك؟</translation>
    </message>
    <message>
        <source>If you wait for a huge total, you nearly always score 0. The high mean comes from a few very lucky turns, and a game is too short to wait for one.</source>
        <translation>إنه يسجّل 0 في أغلب الأحيان. يأتي متوسطه من أدوار ضخمة قليلة، واللعبة أقصر من أن ننتظرها.</translation>
    </message>
    <message>
        <source>The dots show the numbers that your class chose.</source>
        <translation>النقاط على الخط هي أعداد صفّك.</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>متوسط نقاط الدور</translation>
    </message>
    <message>
        <source>Would you keep the number that you chose, or change it? Give a reason.</source>
        <translation>هل تُبقي على العدد الذي اخترته أم تغيّره؟ اذكر السبب.</translation>
    </message>
    <message>
        <source>Any number will do. A good reason weighs the possible gain against the risk.</source>
        <translation>أي عدد مقبول. السبب الجيد يوازن بين النقاط الممكنة والمخاطرة.</translation>
    </message>
    <message>
        <source>Best in our class</source>
        <translation>الأفضل في صفّنا</translation>
    </message>
    <message>
        <source>A strategy is a rule that decides for you. Ada’s is “hold at {number}”. She rolls {rolls}, so her turn total goes {totals}. Now she has {number} or more, so she holds and scores {total}.</source>
        <translation>الخطة قاعدة تقرّر عنك. خطة ليلى هي «احتفظ عند {number}». ترمي {rolls}، فيصير مجموع دورها {totals}. صار معها {number} أو أكثر، فتحتفظ وتسجّل {total}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>احتفظ عند</translation>
    </message>
    <message>
        <source>You need {turns} good turns. To save a turn, each one must score at least {more}, because {sum}. So the number with the best mean does not always reach the target first.</source>
        <translation>تحتاج إلى {turns}. لتوفّر دورًا يجب أن يسجّل كل دور {more} على الأقل، لأن {sum}. إذن العدد صاحب أفضل متوسط لا يفوز بالسباق دائمًا.</translation>
    </message>
    <message>
        <source>Take turns with a partner. The first to reach {target} wins.</source>
        <translation>تناوب اللعب مع زميل. يفوز من يصل أولًا إلى {target}.</translation>
    </message>
    <message>
        <source>Play:</source>
        <translation>العب:</translation>
    </message>
    <message>
        <source>Play one game. Write down both scores after each turn.</source>
        <translation>العب لعبة واحدة، واكتب النتيجتين بعد كل دور.</translation>
    </message>
    <message>
        <source>My score</source>
        <translation>رصيدي</translation>
    </message>
    <message>
        <source>Partner’s score</source>
        <translation>رصيد زميلي</translation>
    </message>
    <message>
        <source>The highest mean is {mean}, for holding at {numbers}. Accept answers close to that. A higher number scores more when you reach it, but you reach it too rarely.</source>
        <translation>أعلى متوسط هو {mean}، عند {numbers}. تُقبل الأعداد القريبة. العدد الأكبر يسجّل أكثر حين ينجح، لكنه نادرًا ما ينجح.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Score</source>
        <translation>الرصيد</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. The worksheet is page 1, and the answers are page 2.</source>
        <translation>يحفظ Pig ملف PDF لتطبعه. ورقة العمل في الصفحة 1، والإجابات في الصفحة 2.</translation>
    </message>
    <message>
        <source>Pig saves a PDF for you to print. Each pupil needs one copy for each game.</source>
        <translation>يحفظ Pig ملف PDF لتطبعه. يحتاج كل تلميذ إلى نسخة لكل لعبة.</translation>
    </message>
    <message>
        <source>Pig saved the PDF as “{file}”. Open that file to print it.</source>
        <translation>حفظ Pig ملف PDF باسم «{file}». افتح هذا الملف لطباعته.</translation>
    </message>
    <message>
        <source>Score sheet: {game}</source>
        <translation>ورقة النقاط: {game}</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>ال&amp;مقاس:</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>مستند PDF</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>اح&amp;فظ باسم…</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>الاسم:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>التاريخ:</translation>
    </message>
    <message>
        <source>Extension:</source>
        <translation>سؤال إثرائي:</translation>
    </message>
    <message>
        <source>Answers to {title}</source>
        <translation>إجابات {title}</translation>
    </message>
    <message>
        <source>{chance}. Earlier rolls make no difference, because dice have no memory.</source>
        <translation>{chance}. الرميات السابقة لا تؤثر، لأن النرد بلا ذاكرة.</translation>
    </message>
    <message>
        <source>The quartiles are the medians of the lower half and the upper half. If one score is exactly in the middle, leave it out. Find the quartiles of game A, and draw its box plot.</source>
        <translation>الربيعان هما وسيطا النصف الأدنى والنصف الأعلى. إن وقعت قيمة في المنتصف تمامًا فاستبعدها. أوجد ربيعي اللعبة A، وارسم مخطط الصندوق لها.</translation>
    </message>
    <message>
        <source>Game B was played by another class.</source>
        <translation>اللعبة B لعبها صف آخر.</translation>
    </message>
    <message>
        <source>Game {game} has median {median} and interquartile range {range}.</source>
        <translation>وسيط اللعبة {game} هو {median}، ومداها الربيعي {range}.</translation>
    </message>
    <message>
        <source>Add {extra} to one top score in game A. What happens to the mean? What happens to the median? Which of them describes a typical pupil better?</source>
        <translation>أضف {extra} إلى رصيد واحد هو الأعلى في اللعبة A. ماذا يحدث للمتوسط؟ وللوسيط؟ أيهما يصف التلميذ العادي أفضل؟</translation>
    </message>
    <message>
        <source>Your class scored: {scores}.</source>
        <translation>أرصدة صفّك: {scores}.</translation>
    </message>
    <message>
        <source>An example class scored: {scores}.</source>
        <translation>أرصدة صف على سبيل المثال: {scores}.</translation>
    </message>
    <message>
        <source>Lesson 1: Play and compare</source>
        <translation>الدرس 1: العب وقارن</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>A round has had six good rolls in a row. What is the chance that the next one is bad?</source>
        <translation>جاءت في جولة ست رميات جيدة متتالية. ما احتمال أن تكون الرمية التالية سيئة؟</translation>
    </message>
    <message>
        <source>Find the median and the range of game A.</source>
        <translation>أوجد الوسيط والمدى للعبة A.</translation>
    </message>
    <message>
        <source>Game B is an example.</source>
        <translation>اللعبة B مجرد مثال.</translation>
    </message>
    <message>
        <source>Game B is the game that your class played before game A.</source>
        <translation>اللعبة B هي التي لعبها صفّك قبل اللعبة A.</translation>
    </message>
    <message>
        <source>The games had different dice rules, so this is not a fair comparison.</source>
        <translation>كانت قواعد النرد مختلفة في اللعبتين، لذا فالمقارنة غير عادلة.</translation>
    </message>
    <message>
        <source>One game had fewer rounds, so this is not a fair comparison.</source>
        <translation>كانت جولات إحدى اللعبتين أقل، لذا فالمقارنة غير عادلة.</translation>
    </message>
    <message>
        <source>Which game has the higher median? Which has the wider box (the interquartile range)? What does that tell you?</source>
        <translation>أي لعبة وسيطها أعلى؟ وأيهما صندوقها أعرض (المدى الربيعي)؟ ماذا تستنتج؟</translation>
    </message>
    <message>
        <source>A higher median means that a typical pupil scored more. A wider box means that the scores were more spread out. The cause may be luck, and not better play.</source>
        <translation>الوسيط الأعلى يعني أن التلميذ العادي سجّل أكثر. والصندوق الأعرض يعني أن الأرصدة أكثر تشتتًا. قد يكون السبب الحظ لا اللعب الأفضل.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}, so the round total goes {totals}. Ada sits down and scores {total}. Ben stays standing. The next roll is {bad}, so he scores 0 in this round.</source>
        <translation>الرميات هي {rolls}، فيصير مجموع الجولة {totals}. تجلس ليلى وتسجّل {total}. يبقى سامي واقفًا. الرمية التالية {bad}، فيسجّل 0 في هذه الجولة.</translation>
    </message>
    <message>
        <source>The rolls are {rolls}. Cara sits down after roll number {number}, and Dev never sits down. What does each of them score in this round?</source>
        <translation>الرميات هي {rolls}. تجلس هدى بعد الرمية رقم {number}، ولا يجلس عمر أبدًا. كم يسجّل كل منهما في هذه الجولة؟</translation>
    </message>
    <message>
        <source>Hint: two dice can land in 36 ways.</source>
        <translation>تلميح: للنردين 36 نتيجة ممكنة.</translation>
    </message>
    <message>
        <source>The median is {median}. The range is {range}.</source>
        <translation>الوسيط هو {median}. والمدى هو {range}.</translation>
    </message>
    <message>
        <source>The quartiles are {lower} and {upper}.</source>
        <translation>الربيعان هما {lower} و{upper}.</translation>
    </message>
    <message>
        <source>The mean rises by {rise}. The median stays at {median}. The median is better, because one unusual score cannot pull it away.</source>
        <translation>يرتفع المتوسط بمقدار {rise}. ويبقى الوسيط {median}. الوسيط أفضل، لأن قيمة متطرفة واحدة لا تغيّره.</translation>
    </message>
    <message>
        <source>Game A:</source>
        <translation>اللعبة A:</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>اللعبة الأولى</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>اللعبة الثانية</translation>
    </message>
    <message>
        <source>Cara scores {total}. Dev scores 0.</source>
        <translation>تسجّل هدى {total}. ويسجّل عمر 0.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>الرميات</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Play ten turns with a partner. Hold as soon as your turn total is {number} or more. Write down the points of each turn, with 0 for a lost turn, and find the mean.</source>
        <translation>العب عشرة أدوار مع زميل. احتفظ حالما يبلغ مجموع الدور {number} أو أكثر. سجّل نقاط كل دور، واكتب 0 للدور الضائع، ثم احسب المتوسط.</translation>
    </message>
    <message>
        <source>Add up all ten turns, including the zeros, and divide by 10. The means will vary.</source>
        <translation>اجمع الأدوار العشرة كلها، ومنها الأصفار، واقسم على 10. ستختلف المتوسطات.</translation>
    </message>
    <message>
        <source>Now the computer plays the same way. Write down the mean of each run. Which mean do you trust most, and why?</source>
        <translation>الآن يلعب الحاسوب بالطريقة نفسها. سجّل متوسط كل تجربة. بأي متوسط تثق أكثر، ولماذا؟</translation>
    </message>
    <message>
        <source>Complete the table in the same way.</source>
        <translation>أكمل الجدول بالطريقة نفسها.</translation>
    </message>
    <message>
        <source>Now suppose that your score is {score}, and that a bad double would wipe it out. At which turn total should you hold?</source>
        <translation>رصيدك الآن {score}، والرمية المزدوجة السيئة تضيّعه أيضًا. عند أي مجموع ينبغي أن تحتفظ الآن؟</translation>
    </message>
    <message>
        <source>A new game has one die, and only a {face} is bad. Every other roll scores what it shows. At which turn total should you hold?</source>
        <translation>في لعبة جديدة نرد واحد، والوجه {face} وحده سيئ. كل رمية أخرى تسجّل ما تُظهره. عند أي مجموع ينبغي أن تحتفظ؟</translation>
    </message>
    <message>
        <source>Lesson 2: When should you stop?</source>
        <translation>الدرس 2: متى تتوقف؟</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>Free rolls do not count.</source>
        <translation>الرميات الآمنة لا تُحسب.</translation>
    </message>
    <message>
        <source>Your class had about average luck.</source>
        <translation>كان حظ صفك عاديًا تقريبًا.</translation>
    </message>
    <message>
        <source>Your class was unlucky.</source>
        <translation>كان حظ صفك سيئًا.</translation>
    </message>
    <message>
        <source>Your class was lucky.</source>
        <translation>كان حظ صفك جيدًا.</translation>
    </message>
    <message>
        <source>The free rolls are over.</source>
        <translation>انتهت الرميات الآمنة.</translation>
    </message>
    <message>
        <source>At which turn total are the gains and the losses equal? Use this to write a rule for when to hold.</source>
        <translation>عند أي مجموع للدور تتساوى المكاسب والخسائر؟ استخدم ذلك لتكتب قاعدة تحدد متى تحتفظ.</translation>
    </message>
    <message>
        <source>Do the losses ever catch up with the gains? Why must you still hold in the end?</source>
        <translation>هل تلحق الخسائر بالمكاسب أبدًا؟ ولماذا يجب أن تحتفظ في وقت ما رغم ذلك؟</translation>
    </message>
    <message>
        <source>No. A double multiplies your total, so a bigger total also means a bigger gain. You must still hold in the end, because otherwise a bad roll will take everything.</source>
        <translation>لا. الرميات المزدوجة تجعل المكاسب تنمو بسرعة الخسائر على الأقل. لكن إن لم تحتفظ أبدًا فستأتي رمية سيئة في النهاية ولن تسجّل شيئًا.</translation>
    </message>
    <message>
        <source>Total gains</source>
        <translation>مجموع المكاسب</translation>
    </message>
    <message>
        <source>Total losses</source>
        <translation>مجموع الخسائر</translation>
    </message>
    <message>
        <source>At every total, the losses are bigger than the gains. Hold as soon as you can.</source>
        <translation>الخسائر أكبر عند كل مجموع ممكن. احتفظ حالما تستطيع.</translation>
    </message>
    <message>
        <source>Trust the longest runs, because good and bad luck cancel out over many turns. Their means settle near {mean}.</source>
        <translation>ثق بأطول التجارب، لأن الحظ الجيد والسيئ يتعادلان مع كثرة الأدوار. تستقر متوسطاتها قرب {mean}.</translation>
    </message>
    <message>
        <source>You would expect {sum}. Fewer bad rolls is good luck, and more is bad luck.</source>
        <translation>المتوقع {sum}. العدد الفعلي يتغير: الأقل حظ جيد، والأكثر حظ سيئ.</translation>
    </message>
    <message>
        <source>Your turn total is {total}. Is one more roll worth the risk? Think of all {ways} possible rolls. Added up, the good rolls gain {wins} points, and the bad rolls lose {losses}. Roll again if the gains are bigger than the losses.</source>
        <translation>مجموع دورك {total}. هل تستحق رمية أخرى المخاطرة؟ فكّر في كل النتائج الممكنة، وعددها {ways}. النتائج الجيدة تكسب معًا {wins}، والسيئة تخسر {losses}. ارمِ مجددًا إذا كانت المكاسب أكبر من الخسائر.</translation>
    </message>
    <message>
        <source>Turn total</source>
        <translation>مجموع الدور</translation>
    </message>
    <message>
        <source>Gains and losses are equal at a turn total of {sum}. Above that, another roll loses more than it gains. So hold at {number} or more.</source>
        <translation>تتساوى المكاسب والخسائر عند {sum}. فوق ذلك تخسر الرمية أكثر مما تكسب. إذن احتفظ عند {number} أو أكثر.</translation>
    </message>
    <message>
        <source>In your class’s latest game, {bad} out of {rolls} rolls were bad. How many would you expect out of {rolls}? Was your class lucky?</source>
        <translation>في آخر لعبة لصفّك كان عدد الرميات السيئة {bad} من أصل {rolls}. كم تتوقع من أصل {rolls}؟ هل كان صفّك محظوظًا؟</translation>
    </message>
    <message>
        <source>How many bad rolls would you expect in {rolls} rolls? Will you always get exactly that many?</source>
        <translation>كم رمية سيئة تتوقع في {rolls} رمية؟ هل ستحصل على هذا العدد بالضبط دائمًا؟</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>القواعد:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>مثال:</translation>
    </message>
    <message>
        <source>A roll that loses points is called a bad roll.</source>
        <translation>الرمية التي تُخسرك نقاطًا تسمى رمية سيئة.</translation>
    </message>
    <message>
        <source>Everybody stands, and each roll counts for all who are standing. Sit down to add the round total to your score. A bad roll ends the round.</source>
        <translation>يقف الجميع، وتُحسب كل رمية لكل الواقفين. اجلس لتضيف مجموع الجولة إلى رصيدك. الرمية السيئة تنهي الجولة.</translation>
    </message>
    <message>
        <source>Keep rolling, or hold to add your turn total to your score. A bad roll ends your turn.</source>
        <translation>واصل الرمي، أو احتفظ لتضيف مجموع دورك إلى رصيدك. الرمية السيئة تنهي دورك.</translation>
    </message>
    <message>
        <source>Imagine that your score is still 0.</source>
        <translation>افترض أن رصيدك ما زال 0.</translation>
    </message>
    <message>
        <source>The highest score after round {last} wins.</source>
        <translation>يفوز أعلى رصيد بعد الجولة {last}.</translation>
    </message>
</context>
<context>
    <name>WriteQueue</name>
    <message>
        <source>Games are not being saved. You can play on, and Pig will keep trying.</source>
        <translation>الألعاب لا تُحفظ الآن. يمكنك متابعة اللعب، وستواصل Pig المحاولة.</translation>
    </message>
</context>
</TS>

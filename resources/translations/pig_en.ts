<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name />
    <message numerus="yes">
        <source>%n roll(s).</source>
        <translation>
            <numerusform>%n roll.</numerusform>
            <numerusform>%n rolls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} held and banked %n point(s).</source>
        <translation>
            <numerusform>{name} held and banked %n point.</numerusform>
            <numerusform>{name} held and banked %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {faces} and lost %n point(s).</source>
        <translation>
            <numerusform>{name} rolled {faces} and lost %n point.</numerusform>
            <numerusform>{name} rolled {faces} and lost %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{faces} is worth %n point(s)!</source>
        <translation>
            <numerusform>{faces} is worth %n point!</numerusform>
            <numerusform>{faces} is worth %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n more game(s)…</source>
        <translation>
            <numerusform>Reviewing %n more game…</numerusform>
            <numerusform>Reviewing %n more games…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation>
            <numerusform>Delete %n game from the history?</numerusform>
            <numerusform>Delete %n games from the history?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
</TS>
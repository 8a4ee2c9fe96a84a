<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name />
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
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
</TS>
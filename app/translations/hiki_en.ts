<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>LostPieces</name>
    <message numerus="yes">
        <source>%n piece(s) lost</source>
        <translation>
            <numerusform>%n piece lost</numerusform>
            <numerusform>%n pieces lost</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message numerus="yes">
        <source>%2: %n hit(s), %1 expected</source>
        <translation>
            <numerusform>%2: %n hit, %1 expected</numerusform>
            <numerusform>%2: %n hits, %1 expected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StrikePanel</name>
    <message numerus="yes">
        <source>%n strike(s) on</source>
        <translation>
            <numerusform>%n strike on</numerusform>
            <numerusform>%n strikes on</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WaitingGames</name>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n more game</numerusform>
            <numerusform>%n more games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::Courtesies</name>
    <message numerus="yes">
        <source>This takes back %n roll(s), and the game&apos;s record will count it.</source>
        <translation>
            <numerusform>This takes back %n roll, and the game&apos;s record will count it.</numerusform>
            <numerusform>This takes back %n rolls, and the game&apos;s record will count it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::Shelf</name>
    <message numerus="yes">
        <source>%n strike(s)</source>
        <translation>
            <numerusform>%n strike</numerusform>
            <numerusform>%n strikes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::StrikeCall</name>
    <message numerus="yes">
        <source>%1 · %n left</source>
        <translation>
            <numerusform>%1 · %n left</numerusform>
            <numerusform>%1 · %n left</numerusform>
        </translation>
    </message>
</context>
</TS>

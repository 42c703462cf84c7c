<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>KnightRules</name>
    <message>
        <source>Light knight</source>
        <translation>Kevyt ratsu</translation>
    </message>
    <message>
        <source>Knights count as pawns, both when they strike and when they are struck.</source>
        <translation>Ratsu on sotilaan veroinen sekä lyöjänä että kohteena.</translation>
    </message>
    <message>
        <source>It keeps its leap at range.</source>
        <translation>Ratsun kaukolyönti säilyy.</translation>
    </message>
    <message>
        <source>Officers&apos; abilities</source>
        <translation>Upseerien lisätoiminnot</translation>
    </message>
    <message>
        <source>The light knight</source>
        <translation>Kevyt ratsu</translation>
    </message>
    <message>
        <source>This knight is no stronger than a pawn, so it needs a 4 where others need a 5. Strike the pawn on d5.</source>
        <translation>Tämä ratsu ei ole sotilasta vahvempi, joten sille riittää nelonen siinä, missä muut tarvitsevat viitosen. Lyö sotilasta d5.</translation>
    </message>
    <message>
        <source>A 4 was enough. The knight is harder to hit, too: a rook needs a 5 against it, and a queen a 6.</source>
        <translation>Nelonen riitti. Ratsuun on myös vaikeampi osua: torni tarvitsee viitosen ja daami kuutosen.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>RookRules</name>
    <message>
        <source>Rook&apos;s arrow</source>
        <translation>Tornin nuoli</translation>
    </message>
    <message>
        <source>One arrow lasts the whole game, and it is gone whether it hits or misses.</source>
        <translation>Nuolia on yksi koko peliin, ja se kuluu, osuipa se tai ei.</translation>
    </message>
    <message>
        <source>A rook that shoots is spent, and never advances.</source>
        <translation>Ampunut torni on käyttänyt lyöntinsä, eikä se koskaan etene.</translation>
    </message>
    <message>
        <source>The arrow travels with its rook, and a pawn that is promoted to a rook gets one.</source>
        <translation>Nuoli kulkee torninsa mukana, ja torniksi korotettu sotilas saa oman nuolen.</translation>
    </message>
    <message>
        <source>Rules that make a piece stronger or weaker do not change an arrow.</source>
        <translation>Nappuloita vahvistavat tai heikentävät säännöt eivät vaikuta nuoleen.</translation>
    </message>
    <message>
        <source>Officers&apos; abilities</source>
        <translation>Upseerien lisätoiminnot</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>nuoli</translation>
    </message>
    <message>
        <source>an arrow needs 4 against a pawn, 5 against a knight or bishop, and 6 against a rook or queen</source>
        <translation>nuoli vaatii nelosen sotilasta, viitosen ratsua tai lähettiä ja kuutosen tornia tai daamia vastaan</translation>
    </message>
    <message>
        <source>The rook&apos;s arrow</source>
        <translation>Tornin nuoli</translation>
    </message>
    <message>
        <source>From so far, the rook&apos;s own strike hits twice in a hundred. Its arrow hits every other time. Shoot it at the pawn on a7.</source>
        <translation>Näin kaukaa tornin oma lyönti osuu kaksi kertaa sadasta. Nuoli osuu joka toinen kerta. Ammu sillä sotilasta a7.</translation>
    </message>
    <message>
        <source>Each rook has one arrow, for any piece that it could strike but the king. One die at any distance: 4 hits a pawn, 5 a knight or bishop, 6 a rook or queen.</source>
        <translation>Kullakin tornilla on yksi nuoli, jolla se saa ampua mitä tahansa lyötävissään olevaa paitsi kuningasta. Yksi noppa miltä tahansa etäisyydeltä: sotilaaseen osuu 4, ratsuun ja lähettiin 5, torniin ja daamiin 6.</translation>
    </message>
    <message>
        <source>The pawn is gone, and so is the arrow. It hits a pawn on 4, a knight or bishop on 5, and a rook or queen on 6. A king cannot be shot.</source>
        <translation>Sotilas on poissa, ja niin on nuolikin. Nuoli osuu sotilaaseen nelosella, ratsuun ja lähettiin viitosella, torniin ja daamiin kuutosella. Kuningasta ei voi ampua.</translation>
    </message>
</context>
</TS>

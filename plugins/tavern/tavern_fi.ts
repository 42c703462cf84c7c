<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>TavernRules</name>
    <message>
        <source>Tavern board</source>
        <translation>Tavernaversio</translation>
    </message>
    <message>
        <source>The board has six ranks, so only two lie between the armies.</source>
        <translation>Laudassa on kuusi riviä, joten armeijoiden väliin jää vain kaksi.</translation>
    </message>
    <message>
        <source>Black&apos;s pieces stand on ranks 6 and 5, and White promotes on rank 6.</source>
        <translation>Mustan nappulat ovat riveillä 6 ja 5, ja valkea korottaa rivillä 6.</translation>
    </message>
    <message>
        <source>The double step, en passant and castling all stay.</source>
        <translation>Kaksoisaskel, ohestalyönti ja tornittaminen pysyvät ennallaan.</translation>
    </message>
    <message>
        <source>The tavern board</source>
        <translation>Tavernaversio</translation>
    </message>
    <message>
        <source>On this short board a double step ends right beside the enemy. Move the pawn from d2 to d4.</source>
        <translation>Lyhyellä laudalla kaksoisaskel päättyy aivan vihollisen viereen. Siirrä sotilas ruudusta d2 ruutuun d4.</translation>
    </message>
    <message>
        <source>Three pawns got a try at it, and the third hit. In the tavern the fight begins at once, so step with care.</source>
        <translation>Kolme sotilasta pääsi yrittämään, ja kolmas osui. Tavernassa tappelu alkaa heti, joten astu varoen.</translation>
    </message>
</context>
</TS>

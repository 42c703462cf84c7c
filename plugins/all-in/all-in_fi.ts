<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>AllInRules</name>
    <message>
        <source>All in</source>
        <translation>Kaikki peliin</translation>
    </message>
    <message>
        <source>Once you strike, every piece that can strike must. It is for those who like a wilder game: a hit may drag a piece where you would never put it.</source>
        <translation>Jos lyöt yhdelläkin nappulalla, jokaisen lyömään pystyvän nappulan on lyötävä. Sopii hurjempaa peliä kaipaaville: osuma voi viedä nappulan paikkaan, johon et sitä itse siirtäisi.</translation>
    </message>
    <message>
        <source>Once you strike, every piece that can strike must. Begin with the pawn on d5.</source>
        <translation>Jos lyöt yhdelläkin nappulalla, jokaisen lyömään pystyvän nappulan on lyötävä. Aloita sotilaasta d5.</translation>
    </message>
    <message>
        <source>You cannot end the turn yet. Strike the pawn on g5, although a hit takes you among three others.</source>
        <translation>Et voi vielä lopettaa vuoroa. Lyö sotilasta g5, vaikka osuma vie sinut kolmen muun keskelle.</translation>
    </message>
    <message>
        <source>Look at all your strikes before you roll the first.</source>
        <translation>Katso kaikki lyöntisi ennen kuin heität ensimmäisen.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>BishopRules</name>
    <message>
        <source>Guarding bishop</source>
        <translation>Suojaava lähetti</translation>
    </message>
    <message>
        <source>A piece next to its own bishop is guarded: the die must show one more to hit it.</source>
        <translation>Samanvärisen lähetin vieressä oleva nappula on suojattu: silmäluvun on oltava yhden suurempi.</translation>
    </message>
    <message>
        <source>Two bishops guard no better than one, and a 6 is always enough.</source>
        <translation>Kaksi lähettiä ei suojaa paremmin kuin yksi, ja kuutonen riittää aina.</translation>
    </message>
    <message>
        <source>A bishop does not guard itself, but it guards another bishop, and the king.</source>
        <translation>Lähetti ei suojaa itseään, mutta se suojaa toista lähettiä ja kuningasta.</translation>
    </message>
    <message>
        <source>The guard counts against every strike. At range the sixes stay as they are, and the last die must be one higher.</source>
        <translation>Suoja pätee kaikkiin lyönteihin. Kaukolyönnissä kuutoset pysyvät ennallaan, ja viimeisen nopan on oltava yhtä suurempi.</translation>
    </message>
    <message>
        <source>Officers&apos; abilities</source>
        <translation>Upseerien lisätoiminnot</translation>
    </message>
    <message>
        <source>guarded</source>
        <translation>suojattu</translation>
    </message>
    <message>
        <source>guarded by the bishop on %1</source>
        <translation>lähetti %1 suojaa kohdetta</translation>
    </message>
    <message>
        <source>The guarding bishop</source>
        <translation>Suojaava lähetti</translation>
    </message>
    <message>
        <source>The shield shows that the bishop guards the pawn on d5, so you need a 5. Strike it.</source>
        <translation>Kilpi kertoo, että lähetti suojaa sotilasta d5, joten tarvitset viitosen. Lyö sitä.</translation>
    </message>
    <message>
        <source>The guard turned that 4 into a miss. No bishop stands next to the pawn on h5. Strike it.</source>
        <translation>Suoja teki nelosesta hudin. Sotilaan h5 vieressä ei ole lähettiä. Lyö sitä.</translation>
    </message>
    <message>
        <source>The same 4 hits here. Keep a bishop beside your king.</source>
        <translation>Täällä sama nelonen osuu. Pidä lähetti kuninkaasi vieressä.</translation>
    </message>
</context>
</TS>

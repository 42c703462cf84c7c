<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>QueenRules</name>
    <message>
        <source>Staying queen</source>
        <translation>Paikalleen jäävä daami</translation>
    </message>
    <message>
        <source>A queen that hits an adjacent victim may stay where she is.</source>
        <translation>Daami saa jäädä paikalleen, kun sen vierestälyönti osuu.</translation>
    </message>
    <message>
        <source>The choice is made after the roll.</source>
        <translation>Valinta tehdään heiton jälkeen.</translation>
    </message>
    <message>
        <source>Officers&apos; abilities</source>
        <translation>Upseerien lisätoiminnot</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Pysy paikallasi</translation>
    </message>
    <message>
        <source>She may also stay where she is.</source>
        <translation>Se saa myös jäädä paikalleen.</translation>
    </message>
    <message>
        <source>The staying queen</source>
        <translation>Paikalleen jäävä daami</translation>
    </message>
    <message>
        <source>Two pawns wait behind the rook on d5. Strike the rook, and then choose to stay.</source>
        <translation>Tornin d5 takana odottaa kaksi sotilasta. Lyö tornia ja jää sitten paikallesi.</translation>
    </message>
    <message>
        <source>On d5 both pawns could have struck your queen. On d4 neither can.</source>
        <translation>Ruudussa d5 kumpikin sotilas olisi voinut lyödä daamiasi. Ruutuun d4 ei ylety kumpikaan.</translation>
    </message>
</context>
</TS>

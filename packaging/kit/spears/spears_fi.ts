<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>SpearRules</name>
    <message>
        <source>Spears</source>
        <translation>Keihäät</translation>
    </message>
    <message>
        <source>Each pawn may once throw at an enemy two squares straight ahead, over an empty square.</source>
        <translation>Jokainen sotilas saa kerran heittää keihään tyhjän ruudun yli viholliseen, joka on suoraan edessä kahden ruudun päässä.</translation>
    </message>
    <message>
        <source>spear</source>
        <translation>keihäs</translation>
    </message>
    <message>
        <source>a spear needs 5 against any piece</source>
        <translation>keihäs vaatii viitosen mitä tahansa nappulaa vastaan</translation>
    </message>
    <message>
        <source>The pawn&apos;s spear</source>
        <translation>Sotilaan keihäs</translation>
    </message>
    <message>
        <source>The knight on e6 is two squares ahead of your pawn. Throw the spear.</source>
        <translation>Ratsu ruudussa e6 on kaksi ruutua sotilaasi edessä. Heitä keihäs.</translation>
    </message>
    <message>
        <source>The knight is gone. The pawn stays put, without its spear.</source>
        <translation>Ratsu kaatui. Sotilas jää paikalleen ilman keihästään.</translation>
    </message>
</context>
</TS>

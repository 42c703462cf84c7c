<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.hiki.Hiki</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Hiki</name>
  <summary>Chess in which dice decide every capture</summary>
  <summary xml:lang="fi">Shakkia, jossa nopat ratkaisevat jokaisen lyönnin</summary>
  <description>
    <p>
      Hiki is a Finnish game for a chess set and three dice. On a turn you either move one piece or
      strike with as many as you can, and each strike must be rolled for.
    </p>
    <p xml:lang="fi">
      Hiki on suomalainen peli, jota pelataan shakkinappuloilla ja kolmella nopalla. Vuorollasi joko
      siirrät yhtä nappulaa tai lyöt niin monella kuin voit, ja jokaisen lyönnin ratkaisee heitto.
    </p>
    <p>
      Beside a real board the app finds the strikes and rolls the dice. You can also play on the
      screen, with a friend or against the computer, and look back on your games and statistics.
    </p>
    <p xml:lang="fi">
      Oikean laudan äärellä sovellus etsii lyönnit ja heittää nopat. Voit myös pelata näytöllä
      ystävää tai tietokonetta vastaan ja tutkia pelejäsi ja tilastojasi.
    </p>
  </description>
  <launchable type="desktop-id">hiki.desktop</launchable>
  <provides>
    <binary>hiki</binary>
    <binary>hiki-cli</binary>
  </provides>
  <supports>
    <control>touch</control>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>

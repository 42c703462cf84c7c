<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Tietoja</translation>
    </message>
    <message>
        <source>Hiki %1 is made with Qt (LGPL 3.0, and GPL 3.0 for its web platform), SQLite (public domain) and the font Inter (SIL Open Font License 1.1), and on the web DejaVu Sans (Bitstream Vera licence). It sends nothing anywhere.</source>
        <translation>Hiki %1 käyttää Qt:tä (LGPL 3.0, selainalustan osalta GPL 3.0), SQLitea (public domain) ja Inter-fonttia (SIL Open Font License 1.1) sekä selaimessa DejaVu Sansia (Bitstream Vera -lisenssi). Se ei lähetä mitään minnekään.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>end the turn</source>
        <translation>lopeta vuoro</translation>
    </message>
    <message>
        <source>with the usual end of a hit</source>
        <translation>tavalliseen tapaan päättyen</translation>
    </message>
    <message>
        <source>It takes the king&apos;s risk from %1 to %2.</source>
        <translation>Kuninkaan riski pienenee: %1 → %2.</translation>
    </message>
    <message>
        <source>It takes the chance that the %3 falls from %1 to %2.</source>
        <translation>Uhattu %3 pääsee parempaan turvaan: %1 → %2.</translation>
    </message>
    <message>
        <source>The king can be felled now: %1.</source>
        <translation>Kuningas voi kaatua heti: %1.</translation>
    </message>
    <message>
        <source>The %2 falls to it with a chance of %1.</source>
        <translation>Kohteena oleva %2 kaatuu todennäköisyydellä %1.</translation>
    </message>
    <message>
        <source>The king could have been felled: %1.</source>
        <translation>Kuningas olisi voinut kaatua: %1.</translation>
    </message>
    <message numerus="yes">
        <source>This strike hits with a chance of %1, and the whole volley of %n with %2.</source>
        <translation>
            <numerusform>Tämä lyönti osuu todennäköisyydellä %1, ja koko %n lyönnin vuoro todennäköisyydellä %2.</numerusform>
            <numerusform>Tämä lyönti osuu todennäköisyydellä %1, ja koko %n lyönnin vuoro todennäköisyydellä %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lets the %2 strike at the king, %1.</source>
        <translation>Nyt %2 pääsee lyömään kuningasta, %1.</translation>
    </message>
    <message numerus="yes">
        <source>This lets %n piece(s) strike at the king, %1 in all.</source>
        <translation>
            <numerusform>Nyt %n nappula pääsee lyömään kuningasta, %1.</numerusform>
            <numerusform>Nyt %n nappulaa pääsee lyömään kuningasta, yhteensä %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lets a volley reach the king, %1.</source>
        <translation>Nyt lyönnit voivat yltää kuninkaaseen, %1.</translation>
    </message>
    <message>
        <source>This leaves the king at a risk of %1, which a move would have cut to %2.</source>
        <translation>Kuninkaan riskiksi jää %1, kun siirron jälkeen se olisi ollut %2.</translation>
    </message>
    <message numerus="yes">
        <source>This leaves the %2 on %3 to %n striker(s), %1 to fall.</source>
        <translation>
            <numerusform>Ruudun %3 %2 on %n nappulan lyötävissä ja kaatuu todennäköisyydellä %1.</numerusform>
            <numerusform>Ruudun %3 %2 on %n nappulan lyötävissä ja kaatuu todennäköisyydellä %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This strike had a chance of %1, and a better one %2.</source>
        <translation>Tämän lyönnin osumatodennäköisyys oli %1, paremman %2.</translation>
    </message>
    <message>
        <source>It threatens a volley that would fell the king, %1.</source>
        <translation>Se uhkaa lyöntivuorolla, joka kaataisi kuninkaan todennäköisyydellä %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) could have struck instead, with a chance of %1 to hit.</source>
        <translation>
            <numerusform>Sen sijaan %n nappula olisi voinut lyödä ja osua todennäköisyydellä %1.</numerusform>
            <numerusform>Sen sijaan %n nappulaa olisi voinut lyödä, ja jokin olisi osunut todennäköisyydellä %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Analyysi</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Käännä lautaa</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Lopeta vuoro</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Pelaa tästä</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Osuma</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Huti</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Heitä</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Ennen: %1</translation>
    </message>
    <message>
        <source>From this board</source>
        <translation>Tästä asemasta</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Kaksi pelaajaa</translation>
    </message>
    <message>
        <source>A new game, which is not rated</source>
        <translation>Uusi peli, joka ei vaikuta vahvuuslukuihin</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Pelaat valkeilla</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Pelaat mustilla</translation>
    </message>
</context>
<context>
    <name>ArmySheet</name>
    <message>
        <source>Armies</source>
        <translation>Joukot</translation>
    </message>
    <message>
        <source>A pawn became</source>
        <translation>Sotilaasta tuli</translation>
    </message>
    <message>
        <source>A queen</source>
        <translation>Daami</translation>
    </message>
    <message>
        <source>A rook</source>
        <translation>Torni</translation>
    </message>
    <message>
        <source>A bishop</source>
        <translation>Lähetti</translation>
    </message>
    <message>
        <source>A knight</source>
        <translation>Ratsu</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Laudalla</translation>
    </message>
</context>
<context>
    <name>AsStriker</name>
    <message>
        <source>white pawn</source>
        <translation>valkea lyö sotilaalla</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>valkea lyö ratsulla</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>valkea lyö lähetillä</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>valkea lyö tornilla</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>valkea lyö daamilla</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>valkea lyö kuninkaalla</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>musta lyö sotilaalla</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>musta lyö ratsulla</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>musta lyö lähetillä</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>musta lyö tornilla</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>musta lyö daamilla</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>musta lyö kuninkaalla</translation>
    </message>
</context>
<context>
    <name>AsVictim</name>
    <message>
        <source>white pawn</source>
        <translation>sotilasta</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>ratsua</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>lähettiä</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>tornia</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>daamia</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>kuningasta</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>sotilasta</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>ratsua</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>lähettiä</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>tornia</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>daamia</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>kuningasta</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Lauta</translation>
    </message>
</context>
<context>
    <name>CallPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>CardMaker</name>
    <message>
        <source>Real dice</source>
        <translation>Omat nopat</translation>
    </message>
    <message>
        <source>The app&apos;s dice</source>
        <translation>Sovelluksen nopat</translation>
    </message>
    <message>
        <source>Roll your own dice at the table and tap in their faces, and they are tested here.</source>
        <translation>Kun heität omia noppia ja napautat niiden silmäluvut, ne testataan tässä.</translation>
    </message>
    <message>
        <source>Every die that the app rolls is counted here.</source>
        <translation>Jokainen sovelluksen heittämä noppa lasketaan tähän.</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Silmäluku %1</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>liian vähän tietoa</translation>
    </message>
    <message>
        <source>unlucky</source>
        <translation>huono tuuri</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>hyvä tuuri</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This fills in as strikes are rolled.</source>
        <translation>Tämä täyttyy sitä mukaa kuin lyöntejä heitetään.</translation>
    </message>
    <message>
        <source>The dot is the hits. Chance alone keeps it inside the band 19 times in 20.</source>
        <translation>Piste on osumien määrä. Pelkällä sattumalla se pysyy kaistalla 19 kertaa 20:stä.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nolla</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>odotettu</translation>
    </message>
    <message>
        <source>double</source>
        <translation>tupla</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Kaikki pelit</translation>
    </message>
    <message>
        <source>Hits against expected</source>
        <translation>Osumat ja odotusarvo</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Sotilas</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ratsu</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Lähetti</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Torni</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Daami</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Kuningas</translation>
    </message>
    <message>
        <source>Striker: %1</source>
        <translation>Lyöjä: %1</translation>
    </message>
    <message>
        <source>Hits by piece</source>
        <translation>Osumat nappuloittain</translation>
    </message>
    <message>
        <source>Hits by distance</source>
        <translation>Osumat etäisyyksittäin</translation>
    </message>
    <message>
        <source>Unlikeliest hits</source>
        <translation>Epätodennäköisimmät osumat</translation>
    </message>
    <message>
        <source>The long shots that hit will be listed here.</source>
        <translation>Osuneet kaukolyönnit tulevat näkyviin tähän.</translation>
    </message>
    <message numerus="yes">
        <source>%n reviewed game(s) · too few to tell</source>
        <translation>
            <numerusform>%n arvioitu peli · liian vähän tietoa</numerusform>
            <numerusform>%n arvioitua peliä · liian vähän tietoa</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewed games</source>
        <translation>Arvioidut pelit</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuuri</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n voitto putkeen</numerusform>
            <numerusform>%n voittoa putkeen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es) in a row</source>
        <translation>
            <numerusform>%n tappio putkeen</numerusform>
            <numerusform>%n tappiota putkeen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) in a row</source>
        <translation>
            <numerusform>%n tasapeli putkeen</numerusform>
            <numerusform>%n tasapeliä putkeen</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Pelejä</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Päättyneitä</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Päättyneet pelit</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Lyöntejä</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Paremmuuslista</translation>
    </message>
    <message>
        <source>No finished game against a person yet</source>
        <translation>Ei vielä päättyneitä pelejä ihmistä vastaan</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>Voittoja %1, tasapelejä %2, tappioita %3</translation>
    </message>
    <message>
        <source>Give the players names when you start a game, and they appear here.</source>
        <translation>Anna pelaajille nimet pelin alussa, niin he tulevat näkyviin tähän.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Vahvuusluku</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Vahvuusluvun kehitys</translation>
    </message>
    <message>
        <source>Ratings begin with the first finished game between two named players.</source>
        <translation>Vahvuusluvut alkavat ensimmäisestä päättyneestä pelistä, jossa kummallakin pelaajalla on nimi.</translation>
    </message>
    <message>
        <source>Game by game. Tap a line for the game at that point. A dashed line has fewer than ten games behind it.</source>
        <translation>Peli kerrallaan. Napauta viivaa, niin näet sen kohdan pelin. Katkoviivan takana on alle kymmenen peliä.</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Keskinäiset</translation>
    </message>
    <message>
        <source>Two named players appear here once they have finished a game.</source>
        <translation>Kaksi nimettyä pelaajaa tulee näkyviin tähän, kun he ovat pelanneet pelin loppuun.</translation>
    </message>
    <message>
        <source>White against Black</source>
        <translation>Valkea vastaan musta</translation>
    </message>
    <message>
        <source>This fills in as games are finished.</source>
        <translation>Tämä täyttyy sitä mukaa kuin pelejä päättyy.</translation>
    </message>
    <message>
        <source>White&apos;s wins</source>
        <translation>Valkean voitot</translation>
    </message>
    <message>
        <source>Too few games to tell.</source>
        <translation>Pelejä on vielä liian vähän.</translation>
    </message>
    <message>
        <source>White wins more often than chance would explain.</source>
        <translation>Valkea voittaa useammin kuin sattuma selittäisi.</translation>
    </message>
    <message>
        <source>Black wins more often than chance would explain.</source>
        <translation>Musta voittaa useammin kuin sattuma selittäisi.</translation>
    </message>
    <message>
        <source>Neither side is ahead by more than chance would explain.</source>
        <translation>Kumpikaan väri ei johda enempää kuin sattuma selittää.</translation>
    </message>
    <message>
        <source>White&apos;s wins by rule set</source>
        <translation>Valkean voitot lisäsäännöittäin</translation>
    </message>
    <message>
        <source>Game length by rule set</source>
        <translation>Pelin pituus lisäsäännöittäin</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n vuoro</numerusform>
            <numerusform>%n vuoroa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) · too few to tell</source>
        <translation>
            <numerusform>%n peli · liian vähän tietoa</numerusform>
            <numerusform>%n peliä · liian vähän tietoa</numerusform>
        </translation>
    </message>
    <message>
        <source>This fills in as games with a board are finished.</source>
        <translation>Tämä täyttyy sitä mukaa kuin laudalla pelattuja pelejä päättyy.</translation>
    </message>
    <message>
        <source>Turns in a game</source>
        <translation>Vuoroja pelissä</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 vuoroa</translation>
    </message>
    <message>
        <source>The number of finished games of each length. A turn is one player&apos;s move or volley.</source>
        <translation>Kunkin pituisten päättyneiden pelien määrä. Vuoro on yhden pelaajan siirto tai lyöntivuoro.</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Voittoja putkeen</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>Tappioita putkeen</translation>
    </message>
    <message>
        <source>Draws in a row</source>
        <translation>Tasapelejä putkeen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tasapelit</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Tappiot</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Voitto-osuus</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Ihmisiä vastaan</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Valkeilla</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Mustilla</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Pisin voittoputki</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Omat nopat</translation>
    </message>
    <message>
        <source>%1 have too few rolls to judge.</source>
        <translation>%1: heittoja on vielä liian vähän arvioitavaksi.</translation>
    </message>
    <message>
        <source>%1 look fair.</source>
        <translation>%1 vaikuttavat reiluilta.</translation>
    </message>
    <message>
        <source>%1 have fallen unevenly, as fair dice sometimes do.</source>
        <translation>%1 ovat antaneet epätasaisesti, kuten reilutkin nopat joskus.</translation>
    </message>
    <message>
        <source>%1 look suspect.</source>
        <translation>%1 vaikuttavat epäilyttäviltä.</translation>
    </message>
    <message>
        <source>Dice rolled: %1. Chance alone gives each face %2 of them, the band, 19 times in 20. Fair dice fall at least this unevenly %4 of the time, by a chi-square test (χ² = %3).</source>
        <translation>Noppia on heitetty %1. Pelkkä sattuma antaa kullekin silmäluvulle %2 (kaista) 19 kertaa 20:stä. Khiin neliö -testin mukaan reilut nopat antavat vähintään näin epätasaisesti todennäköisyydellä %4 (χ² = %3).</translation>
    </message>
    <message>
        <source>Chance alone gives %1</source>
        <translation>Pelkkä sattuma antaa %1</translation>
    </message>
    <message numerus="yes">
        <source>%n reviewed game(s)</source>
        <translation>
            <numerusform>%n arvioitu peli</numerusform>
            <numerusform>%n arvioitua peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>In the long run from %1 to %2</source>
        <translation>Pitkän päälle %1 … %2</translation>
    </message>
    <message>
        <source>The winning chances that the dice give a player in a game, on average.</source>
        <translation>Kuinka paljon nopat keskimäärin muuttavat pelaajan voittomahdollisuuksia yhdessä pelissä.</translation>
    </message>
    <message>
        <source>Both sides&apos; rolls count, so one player&apos;s luck is the other&apos;s bad luck. The band shows where the average may settle.</source>
        <translation>Kummankin heitot lasketaan, joten toisen onni on toisen epäonni. Kaista näyttää, mihin keskiarvo voi asettua.</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Virheet</translation>
    </message>
    <message>
        <source>The winning chances that a player gives away in a decision. Less is better.</source>
        <translation>Kuinka paljon voittomahdollisuuksia pelaaja hukkaa yhdessä ratkaisussa. Pienempi on parempi.</translation>
    </message>
    <message>
        <source>The band shows where the average may settle.</source>
        <translation>Kaista näyttää, mihin keskiarvo voi asettua.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n peli</numerusform>
            <numerusform>%n peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>In the long run %1</source>
        <translation>Pitkän päälle %1</translation>
    </message>
    <message>
        <source>Win rate %1, in the long run %2</source>
        <translation>Voitto-osuus %1, pitkän päälle %2</translation>
    </message>
    <message>
        <source>White %1, drawn %2, Black %3</source>
        <translation>Valkea %1, tasan %2, musta %3</translation>
    </message>
    <message>
        <source>The line under a bar shows where the win rate may settle.</source>
        <translation>Palkin alla oleva viiva näyttää, mihin voitto-osuus voi asettua.</translation>
    </message>
    <message>
        <source>A game counts for each rule set that was on. The line under a bar shows where White&apos;s win rate may settle.</source>
        <translation>Peli lasketaan jokaiselle käytössä olleelle lisäsäännölle. Palkin alla oleva viiva näyttää, mihin valkean voitto-osuus voi asettua.</translation>
    </message>
    <message numerus="yes">
        <source>In %n reviewed game(s), %1 played better than the opponent in %2, and rolled better in %3.</source>
        <translation>
            <numerusform>Arvioituja pelejä on %n. Pelejä, joissa %1 pelasi paremmin: %2, ja heitti paremmin: %3.</numerusform>
            <numerusform>Arvioituja pelejä on %n. Pelejä, joissa %1 pelasi paremmin: %2, ja heitti paremmin: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>So many wins are more than luck.</source>
        <translation>Näin moni voitto ei ole pelkkää tuuria.</translation>
    </message>
    <message>
        <source>A lead of this size can still be luck.</source>
        <translation>Tämänkokoinen johto voi vielä olla tuuria.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has won %2 of %n game(s).</source>
        <translation>
            <numerusform>%1 on voittanut %n pelistä %2.</numerusform>
            <numerusform>%1 on voittanut %n pelistä %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads, and has won %2 of %n game(s).</source>
        <translation>
            <numerusform>%1 johtaa ja on voittanut %n pelistä %2.</numerusform>
            <numerusform>%1 johtaa ja on voittanut %n pelistä %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in form, with %n win(s) in a row.</source>
        <translation>
            <numerusform>%1 on vireessä: %n voitto.</numerusform>
            <numerusform>%1 on vireessä: %n voittoa peräkkäin.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s nemesis is %2, %3.</source>
        <translation>Pelaajan %1 pahin vastus on %2, %3.</translation>
    </message>
    <message>
        <source>The luckiest hit is %1&apos;s, at %2.</source>
        <translation>Onnekkaimman osuman heitti %1, todennäköisyydellä %2.</translation>
    </message>
    <message>
        <source>Dice rolled: %1</source>
        <translation>Noppia heitetty: %1</translation>
    </message>
    <message>
        <source>no special luck</source>
        <translation>tavallinen tuuri</translation>
    </message>
    <message>
        <source>%1 hits expected · %2</source>
        <translation>Odotettuja osumia %1 · %2</translation>
    </message>
    <message>
        <source>Under ten rated games, so listed last</source>
        <translation>Alle kymmenen laskettua peliä, joten listan lopussa</translation>
    </message>
    <message>
        <source>%1&apos;s luckiest hit came at %2.</source>
        <translation>Pelaajan %1 onnekkaimman osuman todennäköisyys oli %2.</translation>
    </message>
    <message>
        <source>Only %2&apos;s rolls: %1 dice</source>
        <translation>Vain pelaajan %2 heitot: %1 noppaa</translation>
    </message>
    <message>
        <source>A rating with ? has fewer than ten games behind it.</source>
        <translation>Kysymysmerkki tarkoittaa, että luvun takana on alle kymmenen peliä.</translation>
    </message>
    <message>
        <source>The number is an Elo rating, which begins at 1500. The line under a bar shows where the win rate may settle.</source>
        <translation>Luku on Elo-vahvuusluku, joka on aluksi 1500. Palkin alla oleva viiva näyttää, mihin voitto-osuus voi asettua.</translation>
    </message>
</context>
<context>
    <name>ChanceBar</name>
    <message>
        <source>White %1 %</source>
        <translation>Valkea %1 %</translation>
    </message>
    <message>
        <source>Black %1 %</source>
        <translation>Musta %1 %</translation>
    </message>
</context>
<context>
    <name>Chapter</name>
    <message>
        <source>Ruling: %1</source>
        <translation>Tulkinta: %1</translation>
    </message>
</context>
<context>
    <name>ChartCard</name>
    <message>
        <source>Less</source>
        <translation>Piilota</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Lisätiedot</translation>
    </message>
</context>
<context>
    <name>ChoiceChips</name>
    <message>
        <source>Show more</source>
        <translation>Näytä lisää</translation>
    </message>
</context>
<context>
    <name>ClauseOptions</name>
    <message>
        <source>Striker</source>
        <translation>Lyöjä</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Kohde</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Etäisyys</translation>
    </message>
    <message>
        <source>One side only</source>
        <translation>Vain toiselle</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Ehto</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Suunta</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Kaikki</translation>
    </message>
</context>
<context>
    <name>ClockChoice</name>
    <message>
        <source>Play with a clock</source>
        <translation>Käytä pelikelloa</translation>
    </message>
    <message>
        <source>White&apos;s minutes</source>
        <translation>Valkean minuutit</translation>
    </message>
    <message>
        <source>Black&apos;s minutes</source>
        <translation>Mustan minuutit</translation>
    </message>
    <message>
        <source>Seconds a turn</source>
        <translation>Sekunteja vuoroa kohti</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Lisäaika</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Viive</translation>
    </message>
</context>
<context>
    <name>ComparisonLine</name>
    <message>
        <source>%1: White %2, Black %3</source>
        <translation>%1: valkea %2, musta %3</translation>
    </message>
</context>
<context>
    <name>ComputerChoice</name>
    <message>
        <source>Your name</source>
        <translation>Nimesi</translation>
    </message>
    <message>
        <source>I play White</source>
        <translation>Pelaan valkeilla</translation>
    </message>
    <message>
        <source>I play Black</source>
        <translation>Pelaan mustilla</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Taso: %1</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Arvo väri</translation>
    </message>
    <message>
        <source>Also in Follow the board</source>
        <translation>Myös lautaa seurattaessa</translation>
    </message>
    <message>
        <source>You move the computer&apos;s pieces for it</source>
        <translation>Siirrät tietokoneen nappuloita sen puolesta</translation>
    </message>
</context>
<context>
    <name>Crosstable</name>
    <message numerus="yes">
        <source>%1. %3: %2 of %n</source>
        <translation>
            <numerusform>%1. %3: %2/%n</numerusform>
            <numerusform>%1. %3: %2/%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DatabaseError</name>
    <message>
        <source>The file %1 is not a Hiki history, so it is left as it is.</source>
        <translation>Tiedosto %1 ei ole Hikin historia, joten siihen ei kosketa.</translation>
    </message>
    <message>
        <source>The history file %1 is from a newer Hiki. Update Hiki to use it.</source>
        <translation>Historiatiedosto %1 on tehty uudemmalla Hikillä. Päivitä Hiki, niin voit käyttää sitä.</translation>
    </message>
    <message>
        <source>The history file %1 is locked by another program.</source>
        <translation>Toinen ohjelma on lukinnut historiatiedoston %1.</translation>
    </message>
    <message>
        <source>The history file %1 is read-only.</source>
        <translation>Historiatiedosto %1 on kirjoitussuojattu.</translation>
    </message>
    <message>
        <source>The disk that holds the history file %1 is full or failing.</source>
        <translation>Levy, jolla historiatiedosto %1 sijaitsee, on täynnä tai viallinen.</translation>
    </message>
    <message>
        <source>The history file %1 cannot be opened.</source>
        <translation>Historiatiedostoa %1 ei voi avata.</translation>
    </message>
    <message>
        <source>A query on the history file %1 failed: %2</source>
        <translation>Kysely historiatiedostoon %1 epäonnistui: %2</translation>
    </message>
    <message>
        <source>The history file %1 is damaged, so nothing more is saved to it.</source>
        <translation>Historiatiedosto %1 on vioittunut, joten siihen ei enää tallenneta.</translation>
    </message>
</context>
<context>
    <name>DicePadCard</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Huti</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Osuma</translation>
    </message>
    <message>
        <source>Roll, and tap the faces or the result.</source>
        <translation>Heitä ja napauta silmäluvut tai tulos.</translation>
    </message>
    <message>
        <source>Erase a die</source>
        <translation>Peru viimeisin</translation>
    </message>
    <message>
        <source>You rolled %1. Tap the next die.</source>
        <translation>Tähän asti: %1. Napauta seuraavaa silmälukua.</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die showing %1</source>
        <translation>Noppa, jonka silmäluku on %1</translation>
    </message>
</context>
<context>
    <name>EditGamePage</name>
    <message>
        <source>Add a game</source>
        <translation>Lisää peli</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Muokkaa peliä</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Valkea voitti</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Musta voitti</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>A king fell, so the result stays.</source>
        <translation>Kuningas kaatui, joten tulosta ei voi muuttaa.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Kesken</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Edellinen päivä</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ei päivämäärää</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Seuraava päivä</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Vahvuuslukupeli</translation>
    </message>
    <message>
        <source>Between two named players it moves their ratings.</source>
        <translation>Vaikuttaa vahvuuslukuihin, jos kummallakin pelaajalla on nimi.</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Lisäsäännöt</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Peli-ilta</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Päivä ja kellonaika</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Klo</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Correct the board</source>
        <translation>Korjaa lauta</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Aseta asema</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Aloita</translation>
    </message>
    <message>
        <source>White to play</source>
        <translation>Valkean vuoro</translation>
    </message>
    <message>
        <source>Black to play</source>
        <translation>Mustan vuoro</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>Asema tekstinä</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Kopioi asema</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Liitä asema</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Tyhjä lauta</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Alkuasema</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysoi</translation>
    </message>
    <message>
        <source>Play on from this board</source>
        <translation>Jatka tästä asemasta</translation>
    </message>
    <message>
        <source>Start from this board</source>
        <translation>Aloita tästä asemasta</translation>
    </message>
    <message>
        <source>Follow the board</source>
        <translation>Seuraa lautaa</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Kaksi pelaajaa</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
</context>
<context>
    <name>EveningPage</name>
    <message>
        <source>Who is here</source>
        <translation>Paikalla</translation>
    </message>
    <message>
        <source>A new player&apos;s name</source>
        <translation>Uuden pelaajan nimi</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>The unlikeliest hit</source>
        <translation>Epätodennäköisin osuma</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n peli</numerusform>
            <numerusform>%n peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the evening</source>
        <translation>Jatka peli-iltaa</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Päätä peli-ilta</translation>
    </message>
    <message>
        <source>Continue the last game</source>
        <translation>Jatka edellistä peliä</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Aloita</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
</context>
<context>
    <name>EveningPicturePage</name>
    <message>
        <source>The unlikeliest hit: %1</source>
        <translation>Epätodennäköisin osuma: %1</translation>
    </message>
</context>
<context>
    <name>EveningSheet</name>
    <message>
        <source>An evening of games</source>
        <translation>Peli-ilta</translation>
    </message>
    <message>
        <source>Hiki keeps the score and says who plays next. This game counts, and others can join.</source>
        <translation>Hiki laskee pisteet ja kertoo, ketkä pelaavat seuraavaksi. Tämä peli lasketaan mukaan, ja muutkin voivat liittyä.</translation>
    </message>
    <message>
        <source>Name the first two players. Others can join at any time.</source>
        <translation>Nimeä kaksi ensimmäistä pelaajaa. Muut voivat liittyä milloin vain.</translation>
    </message>
    <message>
        <source>Evening of %1</source>
        <translation>Peli-ilta %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>The evening&apos;s name</source>
        <translation>Illan nimi</translation>
    </message>
    <message>
        <source>Start the evening</source>
        <translation>Aloita peli-ilta</translation>
    </message>
</context>
<context>
    <name>EventRow</name>
    <message>
        <source>%1 miss</source>
        <translation>%1 huti</translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>%1 strikes %2, %3</source>
        <translation>%1 %2, %3</translation>
    </message>
    <message>
        <source>%1 on %2 strikes %3 on %4</source>
        <translation>%1 %2 %3 %4</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 ruudusta %2 ruutuun %3</translation>
    </message>
    <message>
        <source>Forced pass</source>
        <translation>Vuoro jää väliin</translation>
    </message>
    <message>
        <source>Board corrected</source>
        <translation>Lauta korjattu</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>ohestalyönti</translation>
    </message>
    <message>
        <source>Army counted anew</source>
        <translation>Joukot laskettu uudelleen</translation>
    </message>
    <message>
        <source>%1 strikes %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>FairnessCard</name>
    <message>
        <source>Is it fair?</source>
        <translation>Onko se reilu?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Keskeytä</translation>
    </message>
    <message>
        <source>Play more games</source>
        <translation>Pelaa lisää pelejä</translation>
    </message>
    <message>
        <source>Let the computer try it</source>
        <translation>Anna tietokoneen kokeilla</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Replace the file?</source>
        <translation>Korvataanko tiedosto?</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Korvaa %1</translation>
    </message>
    <message>
        <source>What it holds now is lost.</source>
        <translation>Sen nykyinen sisältö katoaa.</translation>
    </message>
</context>
<context>
    <name>FilterSheet</name>
    <message numerus="yes">
        <source>Filter: %n game(s)</source>
        <translation>
            <numerusform>Rajaus: %n peli</numerusform>
            <numerusform>Rajaus: %n peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>From (date)</source>
        <translation>Alkupäivä</translation>
    </message>
    <message>
        <source>To (date)</source>
        <translation>Loppupäivä</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Menu: %1</source>
        <translation>Valikko: %1</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Käännä lautaa</translation>
    </message>
    <message>
        <source>Turn list</source>
        <translation>Vuorolista</translation>
    </message>
    <message>
        <source>Correct the board</source>
        <translation>Korjaa lauta</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Vihje</translation>
    </message>
    <message>
        <source>Claim a draw</source>
        <translation>Vaadi tasapeliä</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Tarjoa tasapeliä</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Luovuta</translation>
    </message>
    <message>
        <source>End the game: who won?</source>
        <translation>Päätä peli: kuka voitti?</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>Names in this game</source>
        <translation>Tämän pelin nimet</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Alkunäkymä</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Joukot</translation>
    </message>
    <message>
        <source>A pawn was promoted, or a count is wrong</source>
        <translation>Sotilas korotettiin tai määrä on väärin</translation>
    </message>
    <message>
        <source>Switch to Follow the board</source>
        <translation>Jatka lautaa seuraten</translation>
    </message>
    <message>
        <source>Switch to Dice only</source>
        <translation>Jatka pelkillä nopilla</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Vaihda sääntöjä</translation>
    </message>
    <message>
        <source>Start an evening</source>
        <translation>Aloita peli-ilta</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Istumajärjestys</translation>
    </message>
    <message>
        <source>Starts a new game with the same players</source>
        <translation>Aloittaa uuden pelin samoilla pelaajilla</translation>
    </message>
</context>
<context>
    <name>GamePicturePage</name>
    <message>
        <source>Was it luck or skill? One moment…</source>
        <translation>Tuuria vai taitoa? Hetkinen…</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>The game</source>
        <translation>Peli</translation>
    </message>
    <message numerus="yes">
        <source>%1: learn from %n mistake(s)</source>
        <translation>
            <numerusform>%1: opi %n virheestä</numerusform>
            <numerusform>%1: opi %n virheestä</numerusform>
        </translation>
    </message>
    <message>
        <source>Was it luck or skill? One moment…</source>
        <translation>Tuuria vai taitoa? Hetkinen…</translation>
    </message>
    <message>
        <source>The bad and very bad ones, the worst first</source>
        <translation>Huonot ja erittäin huonot, pahin ensin</translation>
    </message>
</context>
<context>
    <name>GameRulesPage</name>
    <message>
        <source>Start a new game?</source>
        <translation>Aloitetaanko uusi peli?</translation>
    </message>
    <message>
        <source>The rules of a game cannot change after its first strike. This game is kept, and the new one has the same players.</source>
        <translation>Sääntöjä ei voi vaihtaa ensimmäisen lyönnin jälkeen. Tämä peli tallennetaan, ja uusi alkaa samoilla pelaajilla.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Takaisin peliin</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Uusi peli</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Hint</source>
        <translation>Vihje</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>No date</source>
        <translation>Ei päivämäärää</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date: d is the day, M or MMM the month and yyyy the year.</extracomment>
        <translation>d.M.yyyy</translation>
    </message>
    <message>
        <source>%1 won by resignation</source>
        <translation>%1 voitti, kun vastustaja luovutti</translation>
    </message>
    <message>
        <source>%1 won on time</source>
        <translation>%1 voitti, kun vastustajan aika loppui</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 voitti</translation>
    </message>
    <message>
        <source>Draw by agreement</source>
        <translation>Sovittu tasapeli</translation>
    </message>
    <message numerus="yes">
        <source>%n strike(s)</source>
        <translation>
            <numerusform>%n lyönti</numerusform>
            <numerusform>%n lyöntiä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n vuoro</numerusform>
            <numerusform>%n vuoroa</numerusform>
        </translation>
    </message>
    <message>
        <source>H:mm</source>
        <extracomment>A time of day: H is the hour and mm the minute.</extracomment>
        <translation>H.mm</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <extracomment>A date to be typed: all in digits, with the year first or last.</extracomment>
        <translation>d.M.yyyy</translation>
    </message>
    <message>
        <source>No strikes</source>
        <translation>Ei lyöntejä</translation>
    </message>
    <message>
        <source>Turns not recorded</source>
        <translation>Vuoroja ei kirjattu</translation>
    </message>
    <message numerus="yes">
        <source>%2: %n hit(s), %1 expected</source>
        <translation>
            <numerusform>%2: %n osuma, odotusarvo %1</numerusform>
            <numerusform>%2: %n osumaa, odotusarvo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Ystävyyspeli</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Peli-ilta</translation>
    </message>
</context>
<context>
    <name>GradeMark</name>
    <message>
        <source>Doubtful</source>
        <translation>Kyseenalainen</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Huono</translation>
    </message>
    <message>
        <source>Very bad</source>
        <translation>Erittäin huono</translation>
    </message>
</context>
<context>
    <name>HistoryMenu</name>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln game(s) to a file</source>
        <translation>
            <numerusform>Tallenna %Ln peli tiedostoon</numerusform>
            <numerusform>Tallenna %Ln peliä tiedostoon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %Ln game(s) to the clipboard</source>
        <translation>
            <numerusform>Kopioi %Ln peli leikepöydälle</numerusform>
            <numerusform>Kopioi %Ln peliä leikepöydälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename or merge players</source>
        <translation>Vaihda pelaajan nimi tai yhdistä</translation>
    </message>
    <message>
        <source>Add a game played without Hiki</source>
        <translation>Lisää ilman sovellusta pelattu peli</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Varmuuskopioi</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuo</translation>
    </message>
    <message>
        <source>A backup, game records or a house rule</source>
        <translation>Varmuuskopio, pelien pöytäkirjoja tai kotisääntö</translation>
    </message>
    <message>
        <source>Undo the last import</source>
        <translation>Kumoa viimeisin tuonti</translation>
    </message>
    <message>
        <source>Games, house rules and progress in one file</source>
        <translation>Pelit, kotisäännöt ja edistyminen yhteen tiedostoon</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Rajaa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln peli</numerusform>
            <numerusform>%Ln peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game is kept here by itself, ready to be replayed and reviewed.</source>
        <translation>Jokainen peli tallentuu tänne itsestään, ja sen voi katsoa uudelleen ja arvioida.</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>Poista peli</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted</source>
        <translation>
            <numerusform>%n peli poistettu</numerusform>
            <numerusform>%n peliä poistettu</numerusform>
        </translation>
    </message>
    <message>
        <source>Search names, notes, rules</source>
        <translation>Hae nimellä tai sanalla</translation>
    </message>
    <message>
        <source>The game was edited</source>
        <translation>Peliä muokattiin</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Asetukset</translation>
    </message>
</context>
<context>
    <name>ImportQuestion</name>
    <message>
        <source>It was deleted there, and is still here.</source>
        <translation>Peli on poistettu siellä, mutta on yhä täällä.</translation>
    </message>
    <message>
        <source>Keep the stored one</source>
        <translation>Säilytä tallennettu</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Jätä pois</translation>
    </message>
    <message>
        <source>Keep it here</source>
        <translation>Säilytä täällä</translation>
    </message>
    <message>
        <source>Take the imported one</source>
        <translation>Ota tuotu tilalle</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Palauta peli</translation>
    </message>
    <message>
        <source>Delete it here too</source>
        <translation>Poista myös täältä</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Säilytä molemmat</translation>
    </message>
    <message>
        <source>The same for all (%1)</source>
        <translation>Sama valinta kaikille (%1)</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>Replace it with a knight.</source>
        <translation>Vaihda se ratsuun.</translation>
    </message>
    <message>
        <source>Replace it with a bishop.</source>
        <translation>Vaihda se lähettiin.</translation>
    </message>
    <message>
        <source>Replace it with a rook.</source>
        <translation>Vaihda se torniin.</translation>
    </message>
    <message>
        <source>Replace it with a queen.</source>
        <translation>Vaihda se daamiin.</translation>
    </message>
    <message>
        <source>Use ranks 1 to %1 of your board. Black&apos;s pieces start on ranks %1 and %2.</source>
        <translation>Käytä laudan rivejä 1–%1. Mustan nappulat aloittavat riveiltä %1 ja %2.</translation>
    </message>
    <message>
        <source>If that is the last rank, promote it: Menu, Armies.</source>
        <translation>Jos ruutu on viimeisellä rivillä, korota valikon kohdassa Joukot.</translation>
    </message>
    <message>
        <source>Your pawn</source>
        <translation>Sotilaasi</translation>
    </message>
    <message>
        <source>Your knight</source>
        <translation>Ratsusi</translation>
    </message>
    <message>
        <source>Your bishop</source>
        <translation>Lähettisi</translation>
    </message>
    <message>
        <source>Your rook</source>
        <translation>Tornisi</translation>
    </message>
    <message>
        <source>Your queen</source>
        <translation>Daamisi</translation>
    </message>
    <message>
        <source>Your king</source>
        <translation>Kuninkaasi</translation>
    </message>
    <message>
        <source>Remove the %1 from %2.</source>
        <translation>Poista %1 ruudusta %2.</translation>
    </message>
    <message>
        <source>Move the %1 from %2 to %3.</source>
        <translation>Siirrä %1 ruudusta %2 ruutuun %3.</translation>
    </message>
    <message>
        <source>The %1 stays on %2.</source>
        <translation>%1 pysyy ruudussa %2.</translation>
    </message>
    <message>
        <source>Take the %1.</source>
        <translation>Poista %1.</translation>
    </message>
    <message>
        <source>%1 moves to its square.</source>
        <translation>%1 siirtyy sen ruutuun.</translation>
    </message>
    <message>
        <source>%1 stays.</source>
        <translation>%1 pysyy paikallaan.</translation>
    </message>
    <message>
        <source>Put the %1 back on %2.</source>
        <translation>Palauta %1 ruutuun %2.</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Oppitunnit</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Sääntökirja</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Osumataulu</translation>
    </message>
    <message>
        <source>Invent a rule</source>
        <translation>Keksi sääntö</translation>
    </message>
</context>
<context>
    <name>LeaveQuestion</name>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Keep the changes?</source>
        <translation>Tallennetaanko muutokset?</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Poistu ilman niitä</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Next lesson</source>
        <translation>Seuraava oppitunti</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Pelaa peli</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>Each lesson is half a minute of play. The first six teach the game, and the rest one optional rule set each.</source>
        <translation>Jokainen oppitunti on puoli minuuttia peliä. Kuusi ensimmäistä opettaa itse pelin, ja lopuista kukin yhden lisäsäännön.</translation>
    </message>
</context>
<context>
    <name>LinkPage</name>
    <message>
        <source>A link</source>
        <translation>Linkki</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n peli lisää</numerusform>
            <numerusform>%n peliä lisää</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is stored on this device until you keep it.</source>
        <translation>Laitteelle ei tallennu mitään, ennen kuin otat tämän talteen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Ota talteen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>ListedStrike</name>
    <message>
        <source>Roll only this: %1</source>
        <translation>Heitä vain tämä: %1</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Poista: %1</translation>
    </message>
</context>
<context>
    <name>MarkNotes</name>
    <message>
        <source>Yellow squares show the last turn.</source>
        <translation>Keltaiset ruudut näyttävät edellisen vuoron.</translation>
    </message>
    <message>
        <source>Tap a ring to aim at it.</source>
        <translation>Tähtää napauttamalla rengasta.</translation>
    </message>
    <message>
        <source>Purple lines: who could strike it.</source>
        <translation>Violetit viivat: ketkä voisivat lyödä sitä.</translation>
    </message>
    <message>
        <source>Purple lines: whom it could strike.</source>
        <translation>Violetit viivat: keitä se voisi lyödä.</translation>
    </message>
    <message>
        <source>%1: not used yet.</source>
        <translation>%1: vielä käyttämättä.</translation>
    </message>
    <message>
        <source>%1: harder to hit.</source>
        <translation>%1: siihen on vaikeampi osua.</translation>
    </message>
    <message>
        <source>%1: easier to hit.</source>
        <translation>%1: siihen on helpompi osua.</translation>
    </message>
    <message>
        <source>The king is in danger: %1 that a volley would fell it here.</source>
        <translation>Kuningas on vaarassa: tässä se kaatuisi yhdellä vuorolla todennäköisyydellä %1.</translation>
    </message>
    <message>
        <source>The king is in danger.</source>
        <translation>Kuningas on vaarassa.</translation>
    </message>
    <message>
        <source>Moving to a square with ! would put this piece in danger.</source>
        <translation>Huutomerkillä merkityssä ruudussa tämä nappula olisi vaarassa.</translation>
    </message>
</context>
<context>
    <name>Masthead</name>
    <message>
        <source>Chess where the dice decide every strike</source>
        <translation>Shakkia, jossa nopat ratkaisevat lyönnit</translation>
    </message>
</context>
<context>
    <name>NamesSheet</name>
    <message>
        <source>Names in this game</source>
        <translation>Tämän pelin nimet</translation>
    </message>
    <message>
        <source>This changes the finished game in the history. For new players, start a new game.</source>
        <translation>Tämä muuttaa päättynyttä peliä historiassa. Jos pelaajat vaihtuvat, aloita uusi peli.</translation>
    </message>
    <message>
        <source>Change the finished game</source>
        <translation>Muuta päättynyttä peliä</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
</context>
<context>
    <name>NeedDice</name>
    <message>
        <source>Die that needs %1</source>
        <translation>Noppa, jolla tarvitaan %1</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Lisäsäännöt</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Aseta asema</translation>
    </message>
    <message>
        <source>Players and rules</source>
        <translation>Pelaajat ja säännöt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>Next game</source>
        <translation>Seuraava peli</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>Vaihda värit</translation>
    </message>
    <message>
        <source>%1 sits out this round.</source>
        <translation>%1 huilaa tämän kierroksen.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Uusintapeli</translation>
    </message>
    <message>
        <source>Winner stays</source>
        <translation>Voittaja jatkaa</translation>
    </message>
    <message>
        <source>All play all</source>
        <translation>Kaikki kaikkia vastaan</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>Tällä näytöllä</translation>
    </message>
    <message>
        <source>Follow the board</source>
        <translation>Seuraa lautaa</translation>
    </message>
    <message>
        <source>Dice only</source>
        <translation>Vain nopat</translation>
    </message>
    <message>
        <source>The computer needs a board in the app.</source>
        <translation>Tietokonetta vastaan ei voi pelata pelkillä nopilla.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Vaihda</translation>
    </message>
</context>
<context>
    <name>NoGames</name>
    <message>
        <source>No games match</source>
        <translation>Sopivia pelejä ei löytynyt</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ei vielä pelejä</translation>
    </message>
    <message>
        <source>Try a wider choice.</source>
        <translation>Kokeile väljempää rajausta.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Näytä kaikki pelit</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Pelaa peli</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Tuo pelejä</translation>
    </message>
</context>
<context>
    <name>NoteSheet</name>
    <message>
        <source>Note</source>
        <translation>Muistiinpano</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>OddsGrid</name>
    <message>
        <source>White strikes</source>
        <translation>Valkea lyö</translation>
    </message>
    <message>
        <source>Black strikes</source>
        <translation>Musta lyö</translation>
    </message>
</context>
<context>
    <name>OddsRow</name>
    <message>
        <source>was %1</source>
        <translation>oli %1</translation>
    </message>
</context>
<context>
    <name>OddsSheet</name>
    <message>
        <source>No such strike can be made at this distance.</source>
        <translation>Tällaista lyöntiä ei voi tehdä tältä etäisyydeltä.</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Lisäsäännöt</translation>
    </message>
</context>
<context>
    <name>OwnDiceSwitch</name>
    <message>
        <source>Own dice</source>
        <translation>Omat nopat</translation>
    </message>
</context>
<context>
    <name>PauseButton</name>
    <message>
        <source>Start the clock</source>
        <translation>Käynnistä kello</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Pysäytä kello</translation>
    </message>
</context>
<context>
    <name>PicturePage</name>
    <message>
        <source>Share as a picture</source>
        <translation>Jaa kuvana</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
</context>
<context>
    <name>PlanRows</name>
    <message>
        <source>Move to %1</source>
        <translation>Siirry ruutuun %1</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Pysy paikallasi</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n strike(s)</source>
        <translation>
            <numerusform>Heitä %n lyönti</numerusform>
            <numerusform>Heitä %n lyöntiä</numerusform>
        </translation>
    </message>
    <message>
        <source>No strike with the %1 on %2</source>
        <translation>Ei lyöntiä: %1 %2</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>%1, to play</source>
        <translation>%1, vuorossa</translation>
    </message>
    <message>
        <source>king in danger</source>
        <translation>kuningas vaarassa</translation>
    </message>
</context>
<context>
    <name>PlayerNames</name>
    <message>
        <source>White&apos;s name</source>
        <translation>Valkean nimi</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>Mustan nimi</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>Vaihda värit</translation>
    </message>
    <message>
        <source>The same player cannot have both sides.</source>
        <translation>Sama pelaaja ei voi pelata molemmilla väreillä.</translation>
    </message>
</context>
<context>
    <name>PlayerSheet</name>
    <message>
        <source>Rename or merge</source>
        <translation>Vaihda nimi tai yhdistä</translation>
    </message>
    <message>
        <source>No game has a named player yet.</source>
        <translation>Missään pelissä ei ole vielä nimettyä pelaajaa.</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>Uusi nimi pelaajalle %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>Or merge into</source>
        <translation>Tai yhdistä pelaajaan</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Yhdistä</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Vaihda nimi</translation>
    </message>
    <message numerus="yes">
        <source>Show their %n game(s)</source>
        <translation>
            <numerusform>Näytä heidän pelinsä (%n)</numerusform>
            <numerusform>Näytä heidän pelinsä (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Or take back the merge of</source>
        <translation>Tai pura yhdistäminen</translation>
    </message>
</context>
<context>
    <name>PluginList</name>
    <message>
        <source>Installed rule sets</source>
        <translation>Asennetut lisäsäännöt</translation>
    </message>
    <message>
        <source>Put your own rule sets in %1</source>
        <translation>Omien lisäsääntöjen kansio on %1</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Virhe %1/%2</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Lopeta vuoro</translation>
    </message>
    <message>
        <source>Try this strike</source>
        <translation>Kokeile tätä lyöntiä</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seuraava</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ohita</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Mietitään…</translation>
    </message>
    <message>
        <source>%1 of %2 found at the first try</source>
        <translation>%1/%2 löytyi ensi yrittämällä</translation>
    </message>
    <message>
        <source>No mistakes to practise</source>
        <translation>Ei harjoiteltavia virheitä</translation>
    </message>
    <message>
        <source>Those that you missed come back in Practice, on your page of the statistics.</source>
        <translation>Ne, jotka eivät ratkenneet, tulevat uudelleen vastaan tilastosivusi Harjoittelussa.</translation>
    </message>
    <message>
        <source>The mistakes of reviewed games appear here.</source>
        <translation>Arvioitujen pelien virheet tulevat näkyviin tähän.</translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Harjoittele lisää</translation>
    </message>
</context>
<context>
    <name>PreviewColumn</name>
    <message>
        <source>What changes</source>
        <translation>Mikä muuttuu</translation>
    </message>
    <message>
        <source>The needs of these strikes stay as they are.</source>
        <translation>Näiden lyöntien osumarajat pysyvät ennallaan.</translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message>
        <source>Move as in chess. A move never captures.</source>
        <translation>Siirrä kuten shakissa. Siirrolla ei koskaan lyödä.</translation>
    </message>
    <message>
        <source>Or strike: a ring marks each victim, and the dice decide.</source>
        <translation>Tai lyö: rengas näyttää kohteen, ja nopat ratkaisevat.</translation>
    </message>
    <message>
        <source>Hit the king to win.</source>
        <translation>Voitat, kun osut kuninkaaseen.</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 % done</source>
        <translation>%1 % valmiina</translation>
    </message>
</context>
<context>
    <name>ReplayButtons</name>
    <message>
        <source>To the start</source>
        <translation>Pelin alkuun</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Askel taaksepäin</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tauko</translation>
    </message>
    <message>
        <source>Play through</source>
        <translation>Toista peli</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Askel eteenpäin</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Pelin loppuun</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
    <message>
        <source>This game cannot be replayed</source>
        <translation>Tätä peliä ei voi katsoa</translation>
    </message>
    <message>
        <source>It still counts in the statistics, and it can be exported.</source>
        <translation>Se on silti mukana tilastoissa, ja sen voi viedä tiedostoon.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Käännä lautaa</translation>
    </message>
    <message>
        <source>Continue this game</source>
        <translation>Jatka tätä peliä</translation>
    </message>
    <message>
        <source>Analyse, or play from here</source>
        <translation>Analysoi tai pelaa tästä</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>Review</source>
        <translation>Arvio</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Yhteenveto</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Lyönnit</translation>
    </message>
    <message>
        <source>Turn list</source>
        <translation>Vuorolista</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>That did not work</source>
        <translation>Se ei onnistunut</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Replay</source>
        <translation>Katso peli</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Uusintapeli</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jatka peliä</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Seuraava peli</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Arvio</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Was it luck or skill? One moment…</source>
        <translation>Tuuria vai taitoa? Hetkinen…</translation>
    </message>
    <message>
        <source>All their games</source>
        <translation>Kaikki keskinäiset pelit</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message numerus="yes">
        <source>Reviewing the latest games: %n to go</source>
        <translation>
            <numerusform>Uusimpia pelejä arvioidaan: %n jäljellä</numerusform>
            <numerusform>Uusimpia pelejä arvioidaan: %n jäljellä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleOfferList</name>
    <message>
        <source>Kept: %1</source>
        <translation>Otettu talteen: %1</translation>
    </message>
    <message>
        <source>Keep the house rule %1</source>
        <translation>Ota talteen kotisääntö %1</translation>
    </message>
</context>
<context>
    <name>RuleSetCard</name>
    <message>
        <source>Open in the workshop: %1</source>
        <translation>Avaa sääntöpajassa: %1</translation>
    </message>
</context>
<context>
    <name>RuleSetCards</name>
    <message>
        <source>Invent a house rule</source>
        <translation>Keksi kotisääntö</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>A turn</source>
        <translation>Vuoro</translation>
    </message>
    <message>
        <source>The pieces start as in chess, and White begins. On your turn you either move one piece or make a volley: one or more strikes, at most one by each piece. The game ends when a king is hit. There is no check, mate or stalemate.

The original description leaves some points open. Hiki&apos;s decisions on them are marked as rulings.</source>
        <translation>Nappulat asetetaan kuten shakissa, ja valkea aloittaa. Vuorollasi joko siirrät yhtä nappulaa tai pelaat lyöntivuoron: yhden tai useamman lyönnin, kullakin nappulalla enintään yhden. Peli päättyy, kun kuninkaaseen osutaan. Shakkia, mattia ja pattia ei ole.

Pelin alkuperäinen kuvaus jättää joitakin kohtia auki. Hikin ratkaisut niihin on merkitty tulkinnoiksi.</translation>
    </message>
    <message>
        <source>A move never captures.</source>
        <translation>Siirrolla ei koskaan lyödä.</translation>
    </message>
    <message>
        <source>You may not pass, unless you can neither move nor strike.</source>
        <translation>Vuoroa ei saa jättää väliin, paitsi jos et voi siirtää etkä lyödä.</translation>
    </message>
    <message>
        <source>The adjacent strike</source>
        <translation>Vierestälyönti</translation>
    </message>
    <message>
        <source>Strength and need</source>
        <translation>Voima ja osumaraja</translation>
    </message>
    <message>
        <source>A pawn has strength 1; a knight, bishop or rook 2; a queen or king 3. The need is 4, plus the amount by which the striker is stronger than the victim. So the queen is the worst at hitting pawns.</source>
        <translation>Sotilaan voima on 1, ratsun, lähetin ja tornin 2 sekä daamin ja kuninkaan 3. Osumaraja on 4, ja siihen lisätään niin paljon kuin lyöjä on kohdettaan vahvempi. Daami on siis huonoin osumaan sotilaisiin.</translation>
    </message>
    <message>
        <source>The ranged strike</source>
        <translation>Kaukolyönti</translation>
    </message>
    <message>
        <source>Distance is counted in king steps, so a knight&apos;s leap is 2.</source>
        <translation>Etäisyys lasketaan kuninkaan askelina, joten ratsun hyppy on 2.</translation>
    </message>
    <message>
        <source>The volley</source>
        <translation>Lyöntivuoro</translation>
    </message>
    <message>
        <source>Strikes are made one at a time, in any order, each chosen after the last result.</source>
        <translation>Lyönnit tehdään yksitellen missä järjestyksessä tahansa, ja seuraava valitaan vasta edellisen ratkettua.</translation>
    </message>
    <message>
        <source>A line that a hit opens may be used at once.</source>
        <translation>Osuman avaamaa lyöntilinjaa saa käyttää heti.</translation>
    </message>
    <message>
        <source>You may end the volley after any strike.</source>
        <translation>Lyöntivuoron saa lopettaa minkä tahansa lyönnin jälkeen.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Tornittaminen</translation>
    </message>
    <message>
        <source>You castle as in chess, but the king&apos;s square, the square it crosses and the square it lands on must not be threatened. Here the pawn on h2 forbids castling on the king&apos;s side.</source>
        <translation>Tornitetaan kuten shakissa, mutta kuninkaan lähtöruutu, sen ylittämä ruutu ja sen tuloruutu eivät saa olla uhattuja. Tässä sotilas h2 estää lyhyen tornituksen.</translation>
    </message>
    <message>
        <source>A square is threatened if an enemy could strike a king on it, so a pawn threatens all eight squares around it.</source>
        <translation>Ruutu on uhattu, jos vihollinen voisi lyödä siinä seisovaa kuningasta. Sotilas uhkaa siis kaikkia kahdeksaa naapuriruutuaan.</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Sotilaat</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank, by a move or by a hit, becomes a queen, rook, bishop or knight.</source>
        <translation>Sotilas, joka pääsee viimeiselle riville siirrolla tai osumalla, korotetaan daamiksi, torniksi, lähetiksi tai ratsuksi.</translation>
    </message>
    <message>
        <source>En passant is an adjacent strike that lands on the skipped square. It is on for the whole next turn, beside the sideways strike.</source>
        <translation>Ohestalyönti on vierestälyönti, joka päättyy ohitettuun ruutuun. Se on mahdollinen koko seuraavan vuoron ajan, samoin kuin lyönti sivulle.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>You may agree to a draw, or resign. Repetition and lack of material do not draw: a lone king can still win.</source>
        <translation>Tasapelistä voi sopia, ja pelin voi luovuttaa. Aseman toistuminen tai nappuloiden vähyys ei tee tasapeliä: yksinäinenkin kuningas voi voittaa.</translation>
    </message>
    <message>
        <source>Traditional advice</source>
        <translation>Perinteiset neuvot</translation>
    </message>
    <message>
        <source>Open with the edge pawns, not with the centre pawns as in chess. Build lines for the officers towards the enemy&apos;s ranks. Begin ranged volleys when several strikes are on, at least one of them at distance 2. Keep the king behind pawns; castling is worth it.</source>
        <translation>Avaa reunasotilailla, älä keskisotilailla kuten shakissa. Avaa upseereille lyöntilinjoja kohti vihollisen rivejä. Aloita kaukolyönnit, kun lyöntimahdollisuuksia on useita ja ainakin yksi niistä on etäisyydeltä 2. Pidä kuningas sotilaiden takana; tornittaminen kannattaa.</translation>
    </message>
    <message>
        <source>Optional rule sets</source>
        <translation>Valinnaiset lisäsäännöt</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Siirrot</translation>
    </message>
    <message>
        <source>Pieces move as in chess, but only to an empty square. A king may stay on a threatened square, or move to one.</source>
        <translation>Nappulat liikkuvat kuten shakissa, mutta vain tyhjään ruutuun. Kuningas saa jäädä uhattuun ruutuun tai siirtyä sellaiseen.</translation>
    </message>
    <message>
        <source>Every piece may strike an enemy on any of the eight squares around it, so a pawn strikes straight ahead, sideways and backwards too. Roll one die: it hits if it shows the need or more. The victim is removed, and the striker must advance to its square. A miss changes nothing on the board.</source>
        <translation>Jokainen nappula saa lyödä vihollista missä tahansa kahdeksasta naapuriruudustaan, joten sotilas lyö myös suoraan eteen, sivulle ja taakse. Heitä yhtä noppaa: lyönti osuu, jos silmäluku on vähintään osumaraja. Kohde poistetaan, ja lyöjän on edettävä sen ruutuun. Huti ei muuta laudalla mitään.</translation>
    </message>
    <message>
        <source>A knight, bishop, rook or queen may also strike an enemy that it attacks as in chess. A piece in between blocks a line, but never a knight&apos;s leap. At distance 2, roll two dice: one must be a 6 and the other the need or more. From distance 3 on, roll three: two must be sixes and the third the need or more, so 6, 6, 1 misses. The order of the dice does not matter. After a hit the striker stays where it is.</source>
        <translation>Ratsu, lähetti, torni ja daami saavat lyödä myös vihollista, jota ne uhkaavat kuten shakissa. Välissä oleva nappula katkaisee lyöntilinjan mutta ei estä ratsun hyppyä. Etäisyydeltä 2 heitetään kahta noppaa: toisen on oltava kuutonen ja toisen vähintään osumaraja. Etäisyydeltä 3 tai kauempaa heitetään kolmea: kahden on oltava kuutosia ja kolmannen vähintään osumaraja, joten 6, 6, 1 on huti. Noppien järjestyksellä ei ole väliä. Osuman jälkeen lyöjä pysyy paikallaan.</translation>
    </message>
    <message>
        <source>A piece that has tried is spent until the turn ends. Several pieces may try the same victim. After the first strike no piece may move, so even one long shot costs your move.</source>
        <translation>Kerran yrittänyt nappula ei saa lyödä uudelleen samalla vuorolla. Useampi nappula saa yrittää samaa kohdetta. Ensimmäisen lyönnin jälkeen ei saa enää siirtää, joten yksikin kaukolyönti vie siirtosi.</translation>
    </message>
    <message>
        <source>The right to castle is lost when the king or that rook moves, advances after a hit, or is hit. Its own miss or hit at range does not cost it.</source>
        <translation>Tornitusoikeus menetetään, kun kuningas tai kyseinen torni siirtyy, etenee osuman jälkeen tai kaatuu. Oma huti tai kaukolyönnin osuma ei vie oikeutta.</translation>
    </message>
    <message>
        <source>A piece that is promoted by a hit is chosen after the roll, and has used its strike.</source>
        <translation>Osumalla korotettava nappula valitaan heiton jälkeen, ja se on jo käyttänyt lyöntinsä.</translation>
    </message>
    <message>
        <source>A pawn that a hit took back to its second rank may step two again. On its first rank it steps one.</source>
        <translation>Sotilas, jonka osuma on vienyt takaisin toiselle rivilleen, saa ottaa kaksoisaskeleen uudelleen. Ensimmäiseltä riviltään se astuu yhden askeleen.</translation>
    </message>
    <message>
        <source>After 100 turns in a row with no pawn move and no strike, either player may claim a draw. The game does not end by itself.</source>
        <translation>Kun 100 peräkkäisellä vuorolla ei ole siirretty sotilasta eikä lyöty, kumpi tahansa saa vaatia tasapeliä. Peli ei pääty itsestään.</translation>
    </message>
    <message>
        <source>Choose any of them before a game, in any combination.</source>
        <translation>Valitse niistä ennen peliä mitkä tahansa: kaikki yhdistelmät käyvät.</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rule sets</source>
        <translation>Lisäsäännöt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>SafekeepingCard</name>
    <message>
        <source>This copy is for trying Hiki, not for offline use. It opens only while the computer serves it.</source>
        <translation>Tämä kopio on kokeilua varten eikä toimi ilman verkkoa. Se aukeaa vain, kun tietokone jakaa sitä.</translation>
    </message>
    <message>
        <source>Install Hiki, or the browser may clear your games.</source>
        <translation>Asenna Hiki, tai selain voi poistaa pelisi.</translation>
    </message>
    <message>
        <source>The browser may clear your games. To keep them, choose Install or Add to Home Screen in its menu.</source>
        <translation>Selain voi poistaa pelisi. Jotta ne säilyvät, valitse selaimen valikosta Asenna tai Lisää aloitusnäytölle.</translation>
    </message>
    <message>
        <source>Safari clears your games after a week with no visit. Before you play, tap Share and then Add to Home Screen.</source>
        <translation>Safari poistaa pelisi, jos et käy täällä viikkoon. Ennen kuin pelaat, napauta Jaa ja sitten Lisää Koti-valikkoon.</translation>
    </message>
    <message>
        <source>Safari clears your games after a week with no visit. To move them into the app:
1. Back up, and choose Save to Files.
2. Tap Safari&apos;s Share, and Add to Home Screen.
3. Open Hiki there, and tap Bring my games.</source>
        <translation>Safari poistaa pelisi, jos et käy täällä viikkoon. Näin siirrät ne sovellukseen:
1. Varmuuskopioi ja valitse Tallenna Tiedostoihin.
2. Napauta Safarissa Jaa ja Lisää Koti-valikkoon.
3. Avaa Hiki sieltä ja napauta Tuo pelini.</translation>
    </message>
    <message>
        <source>Have you played in Safari? Back up there, and bring the file here.</source>
        <translation>Oletko pelannut Safarissa? Ota siellä varmuuskopio ja tuo tiedosto tänne.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) not backed up. The browser may clear the history.</source>
        <translation>
            <numerusform>%n peli on ilman varmuuskopiota. Selain voi tyhjentää historian.</numerusform>
            <numerusform>%n peliä on ilman varmuuskopiota. Selain voi tyhjentää historian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Varmuuskopioi</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Asenna</translation>
    </message>
    <message>
        <source>Bring my games</source>
        <translation>Tuo pelini</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Myöhemmin</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>ScreenAwake</name>
    <message>
        <source>A game is on.</source>
        <translation>Peli on käynnissä.</translation>
    </message>
</context>
<context>
    <name>SeatPanel</name>
    <message>
        <source>Ask for a take-back</source>
        <translation>Pyydä saada perua</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
</context>
<context>
    <name>SeatingChoice</name>
    <message>
        <source>Side by side</source>
        <translation>Vierekkäin</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Vastakkain</translation>
    </message>
    <message>
        <source>Pass the device</source>
        <translation>Laite vuorotellen</translation>
    </message>
</context>
<context>
    <name>SentenceCard</name>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Kieli</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Järjestelmä</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ulkoasu</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tumma</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Vaalea</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekstin koko</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaali</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Suuri</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Suurin</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaatiot</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Näyttö</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Koko näyttö</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaatit</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>Pelin aikana</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Äänet</translation>
    </message>
    <message>
        <source>Speak the results</source>
        <translation>Lue tulokset ääneen</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Apukeinot</translation>
    </message>
    <message>
        <source>Warn of risky moves</source>
        <translation>Varoita vaarallisista siirroista</translation>
    </message>
    <message>
        <source>Ask before a move that exposes the king</source>
        <translation>Kysy ennen siirtoa, joka vaarantaa kuninkaan</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Tietoja</translation>
    </message>
    <message>
        <source>The chance that a plan hits, and dangerous squares</source>
        <translation>Lyöntien osumatodennäköisyys ja vaaralliset ruudut</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>Jaa linkkinä</translation>
    </message>
    <message>
        <source>It opens in any browser, and no server sees it</source>
        <translation>Aukeaa selaimessa, eikä sisältö kulje palvelimelle</translation>
    </message>
    <message>
        <source>Share as a picture</source>
        <translation>Jaa kuvana</translation>
    </message>
    <message>
        <source>Share as a file</source>
        <translation>Jaa tiedostona</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopioi tekstinä</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>StandingsCard</name>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tilanne</translation>
    </message>
</context>
<context>
    <name>Starters</name>
    <message>
        <source>Harder or easier to hit</source>
        <translation>Vaikeampi tai helpompi osua</translation>
    </message>
    <message>
        <source>A new shot</source>
        <translation>Uusi laukaus</translation>
    </message>
    <message>
        <source>A forbidden strike</source>
        <translation>Kielletty lyönti</translation>
    </message>
    <message>
        <source>Stronger or weaker</source>
        <translation>Vahvempi tai heikompi</translation>
    </message>
    <message>
        <source>Stay after a hit</source>
        <translation>Paikalleen osuman jälkeen</translation>
    </message>
    <message>
        <source>Charge after a hit</source>
        <translation>Rynnäkkö osuman jälkeen</translation>
    </message>
    <message>
        <source>A shorter board</source>
        <translation>Lyhyempi lauta</translation>
    </message>
    <message>
        <source>A child plays White</source>
        <translation>Lapsi pelaa valkeilla</translation>
    </message>
    <message>
        <source>Shield wall</source>
        <translation>Kilpimuuri</translation>
    </message>
    <message>
        <source>Javelins</source>
        <translation>Heittokeihäät</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Tulipallo</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Valtaistuin</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Rajaa</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Vie CSV-tiedostoon</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Vaihda nimi tai yhdistä</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Keskinäiset</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Lisäsäännöt</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Nopat</translation>
    </message>
    <message>
        <source>Here you will see who wins, who is lucky, and whether the dice are fair.</source>
        <translation>Täältä näet, kuka voittaa, kenellä on tuuria ja ovatko nopat reiluja.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Try %1&apos;s worst decisions again</source>
        <translation>Yritä pelaajan %1 pahimpia virheitä uudelleen</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Step with the buttons or the arrow keys, or swipe.</source>
        <translation>Etene painikkeilla, nuolinäppäimillä tai pyyhkäisemällä.</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less: %1</source>
        <translation>Vähennä: %1</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Lisää: %1</translation>
    </message>
</context>
<context>
    <name>StorageBanner</name>
    <message>
        <source>Not saved. Tap to see why.</source>
        <translation>Ei tallennettu. Katso syy.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ei tallennettu</translation>
    </message>
    <message>
        <source>Quit and lose what is not saved</source>
        <translation>Lopeta ja hylkää tallentamattomat pelit</translation>
    </message>
    <message>
        <source>You can play on, and Hiki keeps trying. A backup has the games that are not saved, too.</source>
        <translation>Voit jatkaa pelaamista, ja Hiki yrittää uudelleen. Varmuuskopioon tulevat myös tallentamattomat pelit.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Varmuuskopioi</translation>
    </message>
    <message>
        <source>Set it aside and go on</source>
        <translation>Siirrä se syrjään ja jatka</translation>
    </message>
    <message>
        <source>A new history gets every game that can be read, from it or from the last daily backup.</source>
        <translation>Uuteen historiaan tulevat kaikki pelit, jotka saadaan luettua siitä tai viimeisimmästä päivittäisestä varmuuskopiosta.</translation>
    </message>
</context>
<context>
    <name>StoredGameMenu</name>
    <message>
        <source>Add a note</source>
        <translation>Lisää muistiinpano</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Muokkaa muistiinpanoa</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Muokkaa peliä</translation>
    </message>
    <message>
        <source>Players, result, date, evening and rating</source>
        <translation>Pelaajat, tulos, päivä, peli-ilta ja vahvuusluku</translation>
    </message>
    <message>
        <source>Undo the edit</source>
        <translation>Kumoa muokkaus</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
</context>
<context>
    <name>StrikeList</name>
    <message>
        <source>A strike that misses waits here for the next turn.</source>
        <translation>Hudit jäävät tähän. Voit yrittää uudelleen seuraavalla vuorolla.</translation>
    </message>
    <message>
        <source>Tap one to roll it</source>
        <translation>Heitä napauttamalla</translation>
    </message>
</context>
<context>
    <name>StrikeLists</name>
    <message>
        <source>Round %1. Stop</source>
        <translation>Kierros %1. Pysäytä</translation>
    </message>
    <message>
        <source>Keep shooting: both sides, until a hit</source>
        <translation>Heitä vuorotellen, kunnes jompikumpi osuu</translation>
    </message>
</context>
<context>
    <name>StrikePanel</name>
    <message>
        <source>Your opponent&apos;s turn</source>
        <translation>Vastustajan vuoro</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Lopeta vuoro</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ohita</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1. kierros</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Keskeytä</translation>
    </message>
    <message>
        <source>Roll the rest, or end the turn.</source>
        <translation>Heitä loput tai lopeta vuoro.</translation>
    </message>
    <message>
        <source>Keep shooting: both sides, until a hit</source>
        <translation>Heitä vuorotellen, kunnes jompikumpi osuu</translation>
    </message>
    <message>
        <source>Either move, or strike. Tap a strike to change it.</source>
        <translation>Joko siirrä tai lyö. Muuta lyöntiä sen riviltä.</translation>
    </message>
    <message>
        <source>Show all strikes</source>
        <translation>Näytä kaikki lyönnit</translation>
    </message>
</context>
<context>
    <name>StrikeRow</name>
    <message>
        <source>Needs %1: %2.</source>
        <translation>Tarvitaan %1: %2.</translation>
    </message>
    <message>
        <source>No strike from %1</source>
        <translation>%1 jättää lyömättä</translation>
    </message>
    <message>
        <source>the distance adds a die</source>
        <translation>etäisyys lisää yhden nopan</translation>
    </message>
    <message>
        <source>the distance adds two dice</source>
        <translation>etäisyys lisää kaksi noppaa</translation>
    </message>
</context>
<context>
    <name>StrikeStage</name>
    <message>
        <source>Dice only</source>
        <translation>Vain nopat</translation>
    </message>
    <message>
        <source>HIT</source>
        <translation>OSUMA</translation>
    </message>
    <message>
        <source>MISS</source>
        <translation>HUTI</translation>
    </message>
</context>
<context>
    <name>TableStage</name>
    <message>
        <source>Roll your dice</source>
        <translation>Heitä noppasi</translation>
    </message>
    <message>
        <source>Move on your own board. Hiki rolls the strikes.</source>
        <translation>Pelaa omalla laudallasi. Sovellus ratkaisee lyönnit nopilla.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nimet</translation>
    </message>
    <message numerus="yes">
        <source>%n optional rule(s)</source>
        <translation>
            <numerusform>%n lisäsääntö</numerusform>
            <numerusform>%n lisäsääntöä</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose rules</source>
        <translation>Valitse säännöt</translation>
    </message>
    <message>
        <source>Move on your own board. Hiki says what each strike needs.</source>
        <translation>Pelaa omalla laudallasi. Sovellus kertoo, mitä kukin lyönti vaatii.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>White&apos;s winning chance: %1 %</source>
        <translation>Valkean voittomahdollisuus: %1 %</translation>
    </message>
    <message>
        <source>Place in the game</source>
        <translation>Kohta pelissä</translation>
    </message>
    <message>
        <source>White %1 %</source>
        <translation>Valkea %1 %</translation>
    </message>
    <message>
        <source>Black %1 %</source>
        <translation>Musta %1 %</translation>
    </message>
</context>
<context>
    <name>TitleBar</name>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
</context>
<context>
    <name>TransferFlow</name>
    <message>
        <source>Export statistics</source>
        <translation>Vie tilastot</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Vie pelit</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Tiedostosta</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>Leikepöydältä</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Katso peli</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Keskeytä</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Varmuuskopioi</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Tallenna kuva</translation>
    </message>
    <message>
        <source>Share as a file</source>
        <translation>Jaa tiedostona</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuonti</translation>
    </message>
    <message>
        <source>A backup, game records or a house rule. Nothing is lost or added twice.</source>
        <translation>Varmuuskopio, pelien pöytäkirjoja tai kotisääntö. Mitään ei katoa, eikä mitään lisätä kahdesti.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>A link, a record or a rule that you have copied</source>
        <translation>Kopioimasi linkki, pöytäkirja tai sääntö</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Step back</source>
        <translation>Askel taaksepäin</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Askel eteenpäin</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Takaisin peliin</translation>
    </message>
</context>
<context>
    <name>UndoBar</name>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
</context>
<context>
    <name>UndoButton</name>
    <message>
        <source>Take back</source>
        <translation>Peru</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>HIT</source>
        <translation>OSUMA</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Huti</translation>
    </message>
</context>
<context>
    <name>VolleyOutcome</name>
    <message>
        <source>%1 felled the king.</source>
        <translation>%1 kaatoi kuninkaan.</translation>
    </message>
    <message>
        <source>%1 missed: the %2 survived a %3 volley.</source>
        <translation>%1 löi ohi: %2 selvisi, vaikka vaara oli %3.</translation>
    </message>
    <message>
        <source>%1 took %2, but the %3 survived a %4 volley.</source>
        <translation>%1 löi %2, mutta %3 selvisi, vaikka vaara oli %4.</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1 löi %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 missed with %n strike(s).</source>
        <translation>
            <numerusform>%1 löi ohi.</numerusform>
            <numerusform>%1 löi %n kertaa ohi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>daamin</numerusform>
            <numerusform>%n daamia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rook(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>tornin</numerusform>
            <numerusform>%n tornia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bishop(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>lähetin</numerusform>
            <numerusform>%n lähettiä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n knight(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>ratsun</numerusform>
            <numerusform>%n ratsua</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pawn(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>sotilaan</numerusform>
            <numerusform>%n sotilasta</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ja %2</translation>
    </message>
</context>
<context>
    <name>WaitingGames</name>
    <message>
        <source>Continue</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Jatka: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n peli lisää</numerusform>
            <numerusform>%n peliä lisää</numerusform>
        </translation>
    </message>
    <message>
        <source>Standings, and who plays next</source>
        <translation>Pistetilanne ja seuraava peli</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>Opettele säännöt</translation>
    </message>
    <message>
        <source>Five minutes, if you know chess</source>
        <translation>Viisi minuuttia, jos osaat shakkia</translation>
    </message>
    <message>
        <source>I know the rules</source>
        <translation>Osaan säännöt</translation>
    </message>
</context>
<context>
    <name>WaitingLine</name>
    <message>
        <source>Withdraw</source>
        <translation>Peru pyyntö</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Add names</source>
        <translation>Lisää nimet</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Vaihda</translation>
    </message>
    <message>
        <source>Play at a real board</source>
        <translation>Pelaa oikealla laudalla</translation>
    </message>
    <message>
        <source>Dice only</source>
        <translation>Vain nopat</translation>
    </message>
    <message>
        <source>Three taps settle a strike</source>
        <translation>Lyönti ratkeaa kolmella napautuksella</translation>
    </message>
    <message>
        <source>Follow the board</source>
        <translation>Seuraa lautaa</translation>
    </message>
    <message>
        <source>Hiki finds every strike</source>
        <translation>Hiki löytää kaikki lyönnit</translation>
    </message>
    <message>
        <source>Play on this screen</source>
        <translation>Pelaa tällä näytöllä</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Kaksi pelaajaa</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Vierekkäin</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Vastakkain</translation>
    </message>
    <message>
        <source>Pass the device</source>
        <translation>Laite vuorotellen</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
    <message>
        <source>An evening of games</source>
        <translation>Peli-ilta</translation>
    </message>
    <message>
        <source>Hiki keeps the score and says who plays next</source>
        <translation>Hiki laskee pisteet ja kertoo seuraavan parin</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>Valkea</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Musta</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>valkea sotilas</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>valkea ratsu</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>valkea lähetti</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>valkea torni</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>valkea daami</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>valkea kuningas</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>musta sotilas</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>musta ratsu</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>musta lähetti</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>musta torni</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>musta daami</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>musta kuningas</translation>
    </message>
    <message>
        <source>NBRQK</source>
        <extracomment>The letters of the knight, bishop, rook, queen and king.</extracomment>
        <translation>RLTDK</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Aloittelija</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Harrastelija</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Kokenut</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Vahva</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestari</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>kuutonen</translation>
    </message>
    <message>
        <source>two sixes</source>
        <translation>kaksi kuutosta</translation>
    </message>
    <message>
        <source>three sixes</source>
        <translation>kolme kuutosta</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>vähintään %1</translation>
    </message>
    <message>
        <source>a six and %1 or more</source>
        <translation>kuutonen ja vähintään %1</translation>
    </message>
    <message>
        <source>two sixes and %1 or more</source>
        <translation>kaksi kuutosta ja vähintään %1</translation>
    </message>
    <message>
        <source>Hit.</source>
        <translation>Osuma.</translation>
    </message>
    <message>
        <source>Miss.</source>
        <translation>Huti.</translation>
    </message>
    <message>
        <source>Rolled %1: hit.</source>
        <translation>Tuli %1: osuma.</translation>
    </message>
    <message>
        <source>Rolled %1: miss.</source>
        <translation>Tuli %1: huti.</translation>
    </message>
    <message>
        <source>Base rules</source>
        <translation>Perussäännöt</translation>
    </message>
    <message>
        <source>Dice only</source>
        <translation>Vain nopat</translation>
    </message>
    <message>
        <source>Follow the board</source>
        <translation>Seuraa lautaa</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Kaksi pelaajaa</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 voitti</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Kesken</translation>
    </message>
    <message>
        <source>Next to it</source>
        <translation>Vierestä</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Tietokone (%1)</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>vähintään %1</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 ruutua</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 / %1</translation>
    </message>
    <message>
        <source>Clock %1, delay %2</source>
        <translation>Kello %1, viive %2</translation>
    </message>
    <message>
        <source>Clock %1+%2</source>
        <translation>Kello %1+%2</translation>
    </message>
</context>
<context>
    <name>WorkshopMenu</name>
    <message>
        <source>House rule</source>
        <translation>Kotisääntö</translation>
    </message>
    <message>
        <source>Share as a file</source>
        <translation>Jaa tiedostona</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopioi tekstinä</translation>
    </message>
    <message>
        <source>To paste into a message</source>
        <translation>Viestiin liitettäväksi</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Muokkaa kopiota</translation>
    </message>
    <message>
        <source>The saved rule stays as it is.</source>
        <translation>Tallennettu sääntö pysyy ennallaan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>Jaa linkkinä</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Workshop</source>
        <translation>Sääntöpaja</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
    <message>
        <source>Paste a rule</source>
        <translation>Liitä sääntö</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Avaa tiedosto</translation>
    </message>
    <message>
        <source>Start with a sentence</source>
        <translation>Aloita lauseesta</translation>
    </message>
    <message>
        <source>Or with an example</source>
        <translation>Tai esimerkistä</translation>
    </message>
    <message>
        <source>The rule&apos;s name</source>
        <translation>Säännön nimi</translation>
    </message>
    <message>
        <source>Add a sentence</source>
        <translation>Lisää lause</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>Tallenna ja käytä</translation>
    </message>
    <message>
        <source>Delete the rule?</source>
        <translation>Poistetaanko sääntö?</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Poista %1</translation>
    </message>
    <message>
        <source>Games that were played with it stay as they are.</source>
        <translation>Sillä pelatut pelit pysyvät ennallaan.</translation>
    </message>
</context>
<context>
    <name>hiki::Analysis</name>
    <message>
        <source>Black&apos;s king has fallen.</source>
        <translation>Musta kuningas on kaatunut.</translation>
    </message>
    <message>
        <source>White&apos;s king has fallen.</source>
        <translation>Valkea kuningas on kaatunut.</translation>
    </message>
    <message>
        <source>White to play.</source>
        <translation>Valkean vuoro.</translation>
    </message>
    <message>
        <source>Black to play.</source>
        <translation>Mustan vuoro.</translation>
    </message>
    <message>
        <source>The kings&apos; risks: White %1, Black %2.</source>
        <translation>Kuninkaiden riskit: valkea %1, musta %2.</translation>
    </message>
    <message>
        <source>The review&apos;s choice.</source>
        <translation>Arvion valinta.</translation>
    </message>
</context>
<context>
    <name>hiki::ArmyEditor</name>
    <message>
        <source>Pawns</source>
        <translation>Sotilaat</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Ratsut</translation>
    </message>
    <message>
        <source>Bishops</source>
        <translation>Lähetit</translation>
    </message>
    <message>
        <source>Rooks</source>
        <translation>Tornit</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Daamit</translation>
    </message>
</context>
<context>
    <name>hiki::BoardEditor</name>
    <message>
        <source>That position has other rule sets than this game.</source>
        <translation>Asemassa on eri lisäsäännöt kuin tässä pelissä.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Mustalla ei ole kuningasta.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Valkealla ei ole kuningasta.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Pyyhi</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Lyönyt</translation>
    </message>
    <message>
        <source>Castling with %1</source>
        <translation>Tornitus tornilla %1</translation>
    </message>
    <message>
        <source>En passant on %1</source>
        <translation>Ohestalyönti ruutuun %1</translation>
    </message>
    <message>
        <source>Tap a piece, and then its square. Or choose one below to add.</source>
        <translation>Napauta nappulaa ja sitten sen ruutua. Lisättävän nappulan voit valita alta.</translation>
    </message>
    <message numerus="yes">
        <source>Tap the square of each: %1, %n left</source>
        <translation>
            <numerusform>Napauta ruutua, jossa on %1 (%n jäljellä)</numerusform>
            <numerusform>Napauta ruutuja, joissa on %1 (%n jäljellä)</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the squares: %1</source>
        <translation>Napauta ruutuja: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Siirrä</translation>
    </message>
    <message>
        <source>Check whose turn it is, who may still castle, and the badges.</source>
        <translation>Tarkista vuoro, tornitusoikeudet ja nappuloiden merkit.</translation>
    </message>
</context>
<context>
    <name>hiki::BoardInput</name>
    <message>
        <source>This lesson asks for something else.</source>
        <translation>Tässä oppitunnissa pyydetään jotakin muuta.</translation>
    </message>
    <message>
        <source>Roll this one first · %1</source>
        <translation>Heitä ensin tämä · %1</translation>
    </message>
    <message>
        <source>Roll this strike · %1</source>
        <translation>Heitä tämä lyönti · %1</translation>
    </message>
</context>
<context>
    <name>hiki::BoardModel</name>
    <message>
        <source>spent</source>
        <translation>jo lyönyt</translation>
    </message>
    <message>
        <source>you can move here</source>
        <translation>voit siirtää tähän</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>riski %1</translation>
    </message>
    <message>
        <source>you can strike here</source>
        <translation>voit lyödä tähän</translation>
    </message>
</context>
<context>
    <name>hiki::Commentary</name>
    <message>
        <source>Hit!</source>
        <translation>Osuma!</translation>
    </message>
    <message>
        <source>Miss.</source>
        <translation>Huti.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 luovutti.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 ylitti aikansa.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Pelaajat sopivat tasapelistä.</translation>
    </message>
    <message>
        <source>A hundred turns passed with no pawn move and no strike.</source>
        <translation>Sataan vuoroon ei siirretty sotilasta eikä lyöty.</translation>
    </message>
    <message>
        <source>The king has fallen.</source>
        <translation>Kuningas on kaatunut.</translation>
    </message>
    <message>
        <source>The king fell to a strike with a chance of %1.</source>
        <translation>Kuningas kaatui lyöntiin, jonka todennäköisyys oli %1.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Hävisit</translation>
    </message>
</context>
<context>
    <name>hiki::Ending</name>
    <message>
        <source>Unlikeliest hit: %1 → %2, %3</source>
        <translation>Epätodennäköisin osuma: %1 → %2, %3</translation>
    </message>
    <message>
        <source>Rating: %1, %2</source>
        <translation>Vahvuusluvut: %1, %2</translation>
    </message>
</context>
<context>
    <name>hiki::EveningModel</name>
    <message>
        <source>An evening has at most %1 players.</source>
        <translation>Peli-illassa voi olla enintään %1 pelaajaa.</translation>
    </message>
    <message>
        <source>An evening needs two players. Add one first, or end it.</source>
        <translation>Peli-iltaan tarvitaan kaksi pelaajaa. Lisää ensin uusi pelaaja tai päätä ilta.</translation>
    </message>
    <message>
        <source>Level at the top: %1</source>
        <translation>Tasoissa kärjessä: %1</translation>
    </message>
    <message>
        <source>%1 wins the evening</source>
        <translation>%1 voitti illan</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 johtaa</translation>
    </message>
    <message>
        <source>Joint winners: %1</source>
        <translation>Illan voitto jaetaan: %1</translation>
    </message>
</context>
<context>
    <name>hiki::GameFilter</name>
    <message>
        <source>%1 won</source>
        <translation>%1 voitti</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 hävisi</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Valkea voitti</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Musta voitti</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Kesken</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Tänään</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 viime päivää</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 viime päivää</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Tänä vuonna</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Viime vuonna</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>Tällä näytöllä</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Vastassa %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Vastustaja</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Peli-ilta</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Lisäsäännöt</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Pelitapa</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Ajanjakso</translation>
    </message>
</context>
<context>
    <name>hiki::GameView</name>
    <message>
        <source>The computer is thinking…</source>
        <translation>Tietokone miettii…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Mietitään…</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 siirtää.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Vihje: %1.</translation>
    </message>
</context>
<context>
    <name>hiki::Lessons</name>
    <message>
        <source>Move or strike</source>
        <translation>Siirrä tai lyö</translation>
    </message>
    <message>
        <source>Pieces move as in chess, but a move never captures. Move the pawn from e2 to e4.</source>
        <translation>Nappulat liikkuvat kuten shakissa, mutta siirrolla ei koskaan lyödä. Siirrä sotilas ruudusta e2 ruutuun e4.</translation>
    </message>
    <message>
        <source>The adjacent strike</source>
        <translation>Vierestälyönti</translation>
    </message>
    <message>
        <source>Every piece strikes all eight squares around it with one die, and so does a pawn. Strike straight ahead, at d5.</source>
        <translation>Jokainen nappula, myös sotilas, lyö kaikkiin kahdeksaan naapuriruutuunsa yhdellä nopalla. Lyö suoraan eteen, ruutuun d5.</translation>
    </message>
    <message>
        <source>You needed a 4 or more, so that was a miss. A pawn strikes backwards too. Try the knight on c3.</source>
        <translation>Olisit tarvinnut vähintään nelosen, joten tuli huti. Sotilas lyö myös taaksepäin. Yritä osua ratsuun c3.</translation>
    </message>
    <message>
        <source>After a hit on a neighbour the striker must advance to its square, even when that is a step back.</source>
        <translation>Kun vierestälyönti osuu, lyöjän on edettävä kohteen ruutuun, vaikka askel veisi taaksepäin.</translation>
    </message>
    <message>
        <source>The strong strike worse</source>
        <translation>Vahva osuu huonommin</translation>
    </message>
    <message>
        <source>Striking at range</source>
        <translation>Kaukolyönti</translation>
    </message>
    <message>
        <source>A volley opens a line</source>
        <translation>Osuma avaa linjan</translation>
    </message>
    <message>
        <source>In a volley each of your pieces may strike once, in any order. Your own pawn blocks your rook. Strike the pawn on e4.</source>
        <translation>Lyöntivuorolla jokainen nappulasi saa lyödä kerran, missä järjestyksessä tahansa. Oma sotilaasi on tornisi tiellä. Lyö sotilasta e4.</translation>
    </message>
    <message>
        <source>The king and castling</source>
        <translation>Kuningas ja tornittaminen</translation>
    </message>
    <message>
        <source>There is no check and no mate: the game ends when a king is hit. You may castle unless a square on the king&apos;s way is threatened. Castle now.</source>
        <translation>Shakkia ja mattia ei ole: peli päättyy, kun kuninkaaseen osutaan. Saat tornittaa, ellei jokin ruutu kuninkaan reitillä ole uhattu. Tornita nyt.</translation>
    </message>
    <message>
        <source>Black&apos;s king has come too close. Strike it with the pawn on g2.</source>
        <translation>Mustan kuningas tuli liian lähelle. Lyö sitä sotilaalla g2.</translation>
    </message>
    <message>
        <source>A miss, but the pawn on f2 has its own try.</source>
        <translation>Huti, mutta sotilas f2 saa vielä yrittää.</translation>
    </message>
    <message>
        <source>The king falls, and you win. Keep your own king behind pawns.</source>
        <translation>Kuningas kaatuu, ja sinä voitat. Pidä oma kuninkaasi sotilaiden takana.</translation>
    </message>
    <message>
        <source>A hit! The victim is removed, and your pawn takes its square. A miss would have changed nothing, but it too costs you the move.</source>
        <translation>Osuma! Kohde poistetaan, ja sotilaasi ottaa sen ruudun. Huti ei olisi muuttanut mitään, mutta sekin vie siirron.</translation>
    </message>
    <message>
        <source>Even a 5 misses. But each of your pieces may strike once in a turn: that is a volley. A pawn needs only a 4, against anything. Strike the queen on f5.</source>
        <translation>Viitonenkaan ei riitä. Lyöntivuorolla jokainen nappulasi saa kuitenkin lyödä kerran. Sotilaalle riittää aina nelonen, oli kohde mikä tahansa. Lyö daamia f5.</translation>
    </message>
    <message>
        <source>On a turn you either move or strike. The red line shows that your pawn can strike the one on d5. Roll the strike.</source>
        <translation>Vuorollasi joko siirrät tai lyöt. Punainen viiva näyttää, että sotilaasi voi lyödä sotilasta d5. Heitä lyönti.</translation>
    </message>
    <message>
        <source>A piece hits its equal on 4 or more, but a weaker piece is harder to hit. Your queen hits the pawn on b5 only on a 6. Try.</source>
        <translation>Vertaiseensa nappula osuu nelosella tai suuremmalla, mutta heikompaan on vaikeampi osua. Daamisi osuu sotilaaseen b5 vain kuutosella. Kokeile.</translation>
    </message>
    <message>
        <source>Knights, bishops and rooks hit a pawn on 5 or 6, and queens and kings only on 6. Keep your queen away from pawns.</source>
        <translation>Ratsu, lähetti ja torni osuvat sotilaaseen viitosella tai kuutosella, daami ja kuningas vain kuutosella. Pidä daamisi kaukana sotilaista.</translation>
    </message>
    <message>
        <source>Officers also strike along their chess lines. From 2 squares away you roll one more die, which must be a 6. Strike the bishop with your knight.</source>
        <translation>Upseerit lyövät myös shakkilinjojaan pitkin. Kahden ruudun päästä heität lisäksi toisen nopan, jonka on oltava kuutonen. Lyö lähettiä ratsullasi.</translation>
    </message>
    <message>
        <source>After a hit at range the striker stays put. From 3 squares or more you roll two more dice, and both must be sixes. Try your rook.</source>
        <translation>Kaukolyönnin osuttua lyöjä pysyy paikallaan. Kolmen ruudun päästä tai kauempaa heität kaksi lisänoppaa, ja molempien on oltava kuutosia. Kokeile tornillasi.</translation>
    </message>
    <message>
        <source>Two sixes, but the third die had to be 4 or more: a miss. A long shot keeps the striker safe, but it costs your move, so roll them when you have several.</source>
        <translation>Kaksi kuutosta, mutta kolmannen nopan piti olla vähintään 4: huti. Kaukolyönti pitää lyöjän turvassa mutta vie siirtosi, joten heitä niitä, kun niitä on useita.</translation>
    </message>
    <message>
        <source>Your pawn has had its strike, and has stepped off the file. The rook may use the open line at once: strike the queen.</source>
        <translation>Sotilaasi on nyt lyönyt ja astunut pois linjalta. Torni saa käyttää avointa linjaa heti: lyö daamia.</translation>
    </message>
    <message>
        <source>In a game, one button rolls your whole plan, and stops at each hit so that you can look again. “End turn” leaves the rest unrolled.</source>
        <translation>Pelissä yksi painike heittää kaikki lyöntisi ja pysähtyy joka osumaan, jotta ehdit katsoa uudelleen. ”Lopeta vuoro” jättää loput heittämättä.</translation>
    </message>
</context>
<context>
    <name>hiki::LinkPreview</name>
    <message>
        <source>A shared house rule</source>
        <translation>Jaettu kotisääntö</translation>
    </message>
    <message>
        <source>Shared games</source>
        <translation>Jaetut pelit</translation>
    </message>
    <message>
        <source>A shared game</source>
        <translation>Jaettu peli</translation>
    </message>
    <message>
        <source>A shared evening</source>
        <translation>Jaettu peli-ilta</translation>
    </message>
</context>
<context>
    <name>hiki::Message</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>That game is not in the history.</source>
        <translation>Peliä ei ole historiassa.</translation>
    </message>
    <message>
        <source>A note has at most %1 characters.</source>
        <translation>Muistiinpanossa saa olla enintään %1 merkkiä.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Pelaajalla on oltava nimi.</translation>
    </message>
    <message>
        <source>It is not a Hiki plugin.</source>
        <translation>Se ei ole Hikin liitännäinen.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Kansiota ei ole.</translation>
    </message>
    <message>
        <source>It could not be loaded: %1</source>
        <translation>Sitä ei voitu ladata: %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Peli on päättynyt.</translation>
    </message>
    <message>
        <source>The game is over: a king has fallen.</source>
        <translation>Peli on päättynyt: kuningas on kaatunut.</translation>
    </message>
    <message>
        <source>A game that was played with dice only has no moves to review.</source>
        <translation>Pelkillä nopilla pelatussa pelissä ei ole arvioitavia siirtoja.</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>sotilas</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>ratsu</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>lähetti</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torni</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>daami</translation>
    </message>
    <message>
        <source>king</source>
        <translation>kuningas</translation>
    </message>
    <message>
        <source>The choice after the last hit has not been made.</source>
        <translation>Viimeisen osuman jälkeinen valinta on tekemättä.</translation>
    </message>
    <message>
        <source>That choice is not offered after this strike.</source>
        <translation>Sitä ei voi valita tämän lyönnin jälkeen.</translation>
    </message>
    <message>
        <source>Only a hit with a choice to make can be left open.</source>
        <translation>Avoimeksi voi jättää vain osuman, jonka jälkeen on valittava.</translation>
    </message>
    <message>
        <source>A strike with no board is written like w:RxP@3/626.</source>
        <translation>Lyönti ilman lautaa kirjoitetaan muodossa w:RxP@3/626.</translation>
    </message>
    <message>
        <source>An action is written like e2e4, e4xd5/5 or end.</source>
        <translation>Teko kirjoitetaan muodossa e2e4, e4xd5/5 tai end.</translation>
    </message>
    <message>
        <source>Only a strike takes a suffix.</source>
        <translation>Vain lyönnillä voi olla pääte.</translation>
    </message>
    <message>
        <source>No active rule set offers &quot;%1&quot;.</source>
        <translation>Missään käytössä olevassa lisäsäännössä ei ole vaihtoehtoa ”%1”.</translation>
    </message>
    <message>
        <source>A strike needs its dice after a slash, or /hit or /miss.</source>
        <translation>Lyönnin perään kuuluvat kauttaviiva ja silmäluvut, tai /hit tai /miss.</translation>
    </message>
    <message>
        <source>Dice show 1 to 6, not &quot;%1&quot;.</source>
        <translation>Silmäluvut ovat 1–6, eivät ”%1”.</translation>
    </message>
    <message>
        <source>Wrong number of dice: this strike rolls %1, not %2.</source>
        <translation>Noppia on väärä määrä: tähän lyöntiin kuuluu %1, ei %2.</translation>
    </message>
    <message>
        <source>Only a strike has dice.</source>
        <translation>Vain lyönnillä on nopat.</translation>
    </message>
    <message>
        <source>A strike is of one kind only.</source>
        <translation>Lyönti voi olla vain yhtä lajia.</translation>
    </message>
    <message>
        <source>Rank %1, &quot;%2&quot;, has a letter that is no piece.</source>
        <translation>Rivillä %1 (”%2”) on kirjain, joka ei ole nappula.</translation>
    </message>
    <message>
        <source>Rank %1 has %2 squares, not 8.</source>
        <translation>Rivin %1 ruutujen määrä on %2, vaikka sen pitäisi olla 8.</translation>
    </message>
    <message>
        <source>The side to play is w or b, not &quot;%1&quot;.</source>
        <translation>Vuorossa oleva puoli on w tai b, ei ”%1”.</translation>
    </message>
    <message>
        <source>Castling rights are KQkq or -, not &quot;%1&quot;.</source>
        <translation>Tornitusoikeudet ovat KQkq tai -, eivät ”%1”.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square.</source>
        <translation>”%1” ei ole ruutu.</translation>
    </message>
    <message>
        <source>A counter is a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>Laskuri on kokonaisluku väliltä 0–%1, ei ”%2”.</translation>
    </message>
    <message>
        <source>A position is &quot;start&quot;, or a board, side, castling rights, en passant square and two counters.</source>
        <translation>Asema on joko ”start” tai lauta, vuoro, tornitusoikeudet, ohestalyöntiruutu ja kaksi laskuria.</translation>
    </message>
    <message>
        <source>The board has %1 ranks, but these rules play on %2.</source>
        <translation>Laudan rivien määrä on %1, mutta näillä säännöillä se on %2.</translation>
    </message>
    <message>
        <source>No active rule set has a token &quot;%1&quot;.</source>
        <translation>Missään käytössä olevassa lisäsäännössä ei ole merkkiä ”%1”.</translation>
    </message>
    <message>
        <source>The board has a rank with nothing written in it.</source>
        <translation>Laudassa on rivi, jolle ei ole kirjoitettu mitään.</translation>
    </message>
    <message>
        <source>The board has %1 ranks; the most is 8.</source>
        <translation>Laudassa on %1 riviä, vaikka niitä saa olla enintään 8.</translation>
    </message>
    <message>
        <source>A position has at most %1 characters.</source>
        <translation>Asemassa saa olla enintään %1 merkkiä.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>”%1” on annettu kahdesti.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; can be read in two ways. Write it like 2026.12.25.</source>
        <translation>Päivämäärän ”%1” voi lukea kahdella tavalla. Kirjoita se muodossa 2026.12.25.</translation>
    </message>
    <message>
        <source>The position has other rule sets than the game.</source>
        <translation>Asemassa on eri lisäsäännöt kuin pelissä.</translation>
    </message>
    <message>
        <source>These turns follow a result, or their game has no start.</source>
        <translation>Nämä vuorot ovat tuloksen perässä, tai niiden peliltä puuttuu alku.</translation>
    </message>
    <message>
        <source>A game has at most %1 tags.</source>
        <translation>Pelillä saa olla enintään %1 tunnistetta.</translation>
    </message>
    <message>
        <source>A variation is never closed with &quot;)&quot;.</source>
        <translation>Muunnelmasta puuttuu loppusulje ”)”.</translation>
    </message>
    <message>
        <source>A comment is never closed with &quot;}&quot;.</source>
        <translation>Kommentista puuttuu loppusulje ”}”.</translation>
    </message>
    <message>
        <source>Variations nest at most %1 deep.</source>
        <translation>Sisäkkäisiä muunnelmia saa olla enintään %1.</translation>
    </message>
    <message>
        <source>This &quot;)&quot; closes no variation.</source>
        <translation>Tämä ”)” ei päätä mitään muunnelmaa.</translation>
    </message>
    <message>
        <source>A token has at most %1 characters.</source>
        <translation>Sanassa saa olla enintään %1 merkkiä.</translation>
    </message>
    <message>
        <source>A game has at most %1 actions.</source>
        <translation>Pelissä saa olla enintään %1 tekoa.</translation>
    </message>
    <message>
        <source>The tag %1 has two values.</source>
        <translation>Tunnisteella %1 on kaksi arvoa.</translation>
    </message>
    <message>
        <source>The game has neither moves nor a result.</source>
        <translation>Pelissä ei ole siirtoja eikä tulosta.</translation>
    </message>
    <message>
        <source>This is a game of &quot;%1&quot;, not of Hiki.</source>
        <translation>Tämä peli on ”%1”, ei Hiki.</translation>
    </message>
    <message>
        <source>This is an ordinary chess game, not Hiki: its captures have no dice.</source>
        <translation>Tämä on tavallinen shakkipeli eikä Hiki: sen lyönneistä puuttuvat nopat.</translation>
    </message>
    <message>
        <source>The Result tag says %1, but the game ends in %2.</source>
        <translation>Result-tunnisteessa lukee %1, mutta pelin lopussa %2.</translation>
    </message>
    <message>
        <source>The result is given as %1, but the fallen king makes it %2.</source>
        <translation>Tulokseksi on merkitty %1, mutta kaatuneen kuninkaan mukaan se on %2.</translation>
    </message>
    <message>
        <source>%1:%2: game %3: %4</source>
        <translation>%1:%2: peli %3: %4</translation>
    </message>
    <message>
        <source>There is no game in it.</source>
        <translation>Siinä ei ole yhtään peliä.</translation>
    </message>
    <message>
        <source>A result is 1-0, 0-1, 1/2-1/2 or *, not &quot;%1&quot;.</source>
        <translation>Tulos on 1-0, 0-1, 1/2-1/2 tai *, ei ”%1”.</translation>
    </message>
    <message>
        <source>A tag has at most %1 bytes.</source>
        <translation>Tunnisteessa saa olla enintään %1 tavua.</translation>
    </message>
    <message>
        <source>A tag is written like [White &quot;Aino&quot;], not like %1</source>
        <translation>Tunniste kirjoitetaan muodossa [White &quot;Aino&quot;], ei muodossa %1</translation>
    </message>
    <message>
        <source>The game mixes English and Finnish piece letters.</source>
        <translation>Pelissä on sekaisin englannin- ja suomenkielisiä nappulakirjaimia.</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 both fit. Write the square.</source>
        <translation>Sekä ruudun %1 että ruudun %2 nappula sopii. Kirjoita lähtöruutu.</translation>
    </message>
    <message>
        <source>No piece can do that here.</source>
        <translation>Mikään nappula ei voi tehdä sitä tässä asemassa.</translation>
    </message>
    <message>
        <source>No such piece stands on %1.</source>
        <translation>Ruudussa %1 ei ole sellaista nappulaa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id: use up to %2 lower-case letters, digits and hyphens, and no word of the notation.</source>
        <translation>”%1” ei kelpaa tunnukseksi: käytä enintään %2 pientä kirjainta, numeroa ja yhdysmerkkiä, äläkä mitään merkintätavan omaa sanaa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks a function that it must have.</source>
        <translation>Osasta ”%1” puuttuu pakollinen funktio.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must roll one, two or three dice.</source>
        <translation>Lyönnin ”%1” on käytettävä yhtä, kahta tai kolmea noppaa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the token &quot;%2&quot;, which its rule set lacks.</source>
        <translation>”%1” käyttää merkkiä ”%2”, jota sen lisäsäännössä ei ole.</translation>
    </message>
    <message>
        <source>A rule set needs a name and a one-line rule.</source>
        <translation>Lisäsäännöllä on oltava nimi ja yhden rivin kuvaus.</translation>
    </message>
    <message>
        <source>A board has %1 to %2 ranks.</source>
        <translation>Laudassa on %1–%2 riviä.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already taken.</source>
        <translation>Tunnus ”%1” on jo käytössä.</translation>
    </message>
    <message>
        <source>The rule set &quot;%1&quot; is not installed.</source>
        <translation>Lisäsääntöä ”%1” ei ole asennettu.</translation>
    </message>
    <message>
        <source>a %1 is no stronger than a %2</source>
        <translation>%1 ei ole vahvempi kuin %2</translation>
    </message>
    <message>
        <source>a %1 is stronger than a %2</source>
        <translation>%1 on vahvempi kuin %2</translation>
    </message>
    <message>
        <source>a %1 is much stronger than a %2</source>
        <translation>%1 on paljon vahvempi kuin %2</translation>
    </message>
    <message>
        <source>a need is never above 6</source>
        <translation>osumaraja on aina enintään 6</translation>
    </message>
    <message>
        <source>No castling: the right to castle on that side is gone.</source>
        <translation>Et voi tornittaa: oikeus tornittaa sille puolelle on mennyt.</translation>
    </message>
    <message>
        <source>No castling: %1 is not empty.</source>
        <translation>Et voi tornittaa: ruutu %1 ei ole tyhjä.</translation>
    </message>
    <message>
        <source>No castling: the %1 on %2 threatens %3.</source>
        <translation>Et voi tornittaa: %1 %2 uhkaa ruutua %3.</translation>
    </message>
    <message>
        <source>Castling takes no choice.</source>
        <translation>Tornittamiseen ei liity valintaa.</translation>
    </message>
    <message>
        <source>No piece may move after a strike.</source>
        <translation>Lyönnin jälkeen ei saa enää siirtää.</translation>
    </message>
    <message>
        <source>%1 is not empty, and a move never captures.</source>
        <translation>Ruutu %1 ei ole tyhjä, eikä siirrolla koskaan lyödä.</translation>
    </message>
    <message>
        <source>The %1 on %2 cannot move to %3.</source>
        <translation>Ruudun %2 %1 ei pääse ruutuun %3.</translation>
    </message>
    <message>
        <source>The %1 on %2 has already struck this turn.</source>
        <translation>Ruudun %2 %1 on jo lyönyt tällä vuorolla.</translation>
    </message>
    <message>
        <source>There is no enemy on %1.</source>
        <translation>Ruudussa %1 ei ole vihollista.</translation>
    </message>
    <message>
        <source>The %1 on %2 cannot use &quot;%4&quot; against %3.</source>
        <translation>Ruudun %2 %1 ei voi käyttää lyöntiä ”%4” ruutuun %3.</translation>
    </message>
    <message>
        <source>The %1 on %2 cannot reach %3.</source>
        <translation>Ruudun %2 %1 ei ylety ruutuun %3.</translation>
    </message>
    <message>
        <source>The pawn promotes there: add q, r, b or n.</source>
        <translation>Sotilas korotetaan siinä: lisää q, r, b tai n.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches its last rank promotes, and only to q, r, b or n.</source>
        <translation>Vain viimeiselle riville pääsevä sotilas korotetaan, ja vaihtoehdot ovat q, r, b ja n.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply when a %2 strikes at distance %3 and the victim is a %4.</source>
        <translation>”%1” ei päde, kun %2 lyö etäisyydeltä %3 ja kohteena on %4.</translation>
    </message>
    <message>
        <source>A %1 cannot strike at distance %2.</source>
        <translation>Lyönti etäisyydeltä %2 ei onnistu, kun lyöjänä on %1.</translation>
    </message>
    <message>
        <source>Under these rules the volley cannot end while a strike is left.</source>
        <translation>Näillä säännöillä lyöntivuoroa ei voi lopettaa, kun lyöntejä on jäljellä.</translation>
    </message>
    <message>
        <source>A player who can move or strike may not pass.</source>
        <translation>Vuoroa ei saa jättää väliin, jos voi siirtää tai lyödä.</translation>
    </message>
    <message>
        <source>%1 is not on this board.</source>
        <translation>Ruutu %1 ei ole tällä laudalla.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>Ruudussa %1 ei ole nappulaa.</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>Nyt on valkean vuoro.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>Nyt on mustan vuoro.</translation>
    </message>
    <message>
        <source>These rule sets together have too many %1; the limit is %2.</source>
        <translation>Näissä lisäsäännöissä on yhteensä liikaa %1; yläraja on %2.</translation>
    </message>
    <message>
        <source>conditions</source>
        <translation>ehtoja</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>merkkejä</translation>
    </message>
    <message>
        <source>kinds of strike</source>
        <translation>lyöntilajeja</translation>
    </message>
    <message>
        <source>choices after a hit</source>
        <translation>osuman jälkeisiä valintoja</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>Laudalla ei ole kuningasta.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Valkealla on useampi kuin yksi kuningas.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Mustalla on useampi kuin yksi kuningas.</translation>
    </message>
    <message>
        <source>The pawn on %1 is on its last rank.</source>
        <translation>Sotilas %1 on viimeisellä rivillään.</translation>
    </message>
    <message>
        <source>%1 is marked as spent, but holds no piece of the side to play.</source>
        <translation>Ruutu %1 on merkitty lyöneeksi, mutta siinä ei ole vuorossa olevan nappulaa.</translation>
    </message>
    <message>
        <source>%1 holds no piece that can carry the token &quot;%2&quot;.</source>
        <translation>Ruudussa %1 ei ole nappulaa, jolla voi olla merkki ”%2”.</translation>
    </message>
    <message>
        <source>That file is the history itself. Choose another.</source>
        <translation>Tuo tiedosto on historia itse. Valitse toinen.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: %2</source>
        <translation>Tiedostoa %1 ei voi lukea: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it like 2026.12.25.</source>
        <translation>”%1” ei ole päivämäärä. Kirjoita se muodossa 2026.12.25.</translation>
    </message>
    <message>
        <source>That evening is not in the history.</source>
        <translation>Sitä peli-iltaa ei ole historiassa.</translation>
    </message>
    <message>
        <source>An army has one king, and at most %1 of any other kind.</source>
        <translation>Joukoissa on yksi kuningas ja muita nappuloita enintään %1 kutakin.</translation>
    </message>
    <message>
        <source>An army is written like w KQRBNPP arrow=1.</source>
        <translation>Joukot kirjoitetaan näin: w KQRBNPP arrow=1.</translation>
    </message>
    <message>
        <source>the pieces are equally strong</source>
        <translation>nappulat ovat yhtä vahvat</translation>
    </message>
    <message>
        <source>The file %1 cannot be written: %2</source>
        <translation>Tiedostoon %1 ei voi kirjoittaa: %2</translation>
    </message>
    <message>
        <source>It is in use as a history, or has the log of one beside it.</source>
        <translation>Se on käytössä historiana, tai sen vieressä on historian lokitiedosto.</translation>
    </message>
    <message>
        <source>It is not a backup of Hiki, so it is left as it is.</source>
        <translation>Se ei ole Hikin varmuuskopio, joten siihen ei kosketa.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Se on vioittunut.</translation>
    </message>
    <message>
        <source>The file %1 is not a backup of Hiki.</source>
        <translation>Tiedosto %1 ei ole Hikin varmuuskopio.</translation>
    </message>
    <message>
        <source>The backup %1 is from a newer Hiki. Update Hiki to use it.</source>
        <translation>Varmuuskopio %1 on tehty uudemmalla Hikillä. Päivitä Hiki, niin voit käyttää sitä.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged.</source>
        <translation>Varmuuskopio %1 on vioittunut.</translation>
    </message>
    <message>
        <source>The backup %1 cannot be read.</source>
        <translation>Varmuuskopiota %1 ei voi lukea.</translation>
    </message>
    <message>
        <source>A king fell in this game, so its result cannot be changed.</source>
        <translation>Tässä pelissä kuningas kaatui, joten tulosta ei voi muuttaa.</translation>
    </message>
    <message>
        <source>Choose the result.</source>
        <translation>Valitse tulos.</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>Valkean nimi</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>Mustan nimi</translation>
    </message>
    <message>
        <source>date</source>
        <translation>päivämäärä</translation>
    </message>
    <message>
        <source>evening</source>
        <translation>peli-ilta</translation>
    </message>
    <message>
        <source>being rated</source>
        <translation>vaikutus vahvuuslukuihin</translation>
    </message>
    <message>
        <source>note</source>
        <translation>muistiinpano</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>kommentit</translation>
    </message>
    <message>
        <source>clock times</source>
        <translation>kellojen ajat</translation>
    </message>
    <message>
        <source>how it was played</source>
        <translation>pelitapa</translation>
    </message>
    <message>
        <source>other tags</source>
        <translation>muut tunnisteet</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>vuorot</translation>
    </message>
    <message>
        <source>result</source>
        <translation>tulos</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 have played each other, so they cannot be merged.</source>
        <translation>%1 ja %2 ovat pelanneet vastakkain, joten heitä ei voi yhdistää.</translation>
    </message>
    <message>
        <source>It differs from the stored game in: %1.</source>
        <translation>Peli eroaa tallennetusta: %1.</translation>
    </message>
    <message>
        <source>The same player cannot have both sides.</source>
        <translation>Sama pelaaja ei voi pelata molemmilla väreillä.</translation>
    </message>
    <message>
        <source>A result in a comment does not end the game.</source>
        <translation>Kommenttiin kirjoitettu tulos ei päätä peliä.</translation>
    </message>
    <message>
        <source>This comment is left out: a game keeps at most %1 bytes of them.</source>
        <translation>Tämä kommentti jää pois: peliin mahtuu kommentteja enintään %1 tavua.</translation>
    </message>
    <message>
        <source>A variation is left out: %1</source>
        <translation>Muunnelma jää pois: %1</translation>
    </message>
    <message>
        <source>This Result tag has no game. Tags go above the turns.</source>
        <translation>Tällä Result-tunnisteella ei ole peliä. Tunnisteet kuuluvat vuorojen yläpuolelle.</translation>
    </message>
    <message>
        <source>This is an ordinary chess game: Hiki has no mate.</source>
        <translation>Tämä on tavallinen shakkipeli: Hikissä ei ole mattia.</translation>
    </message>
    <message>
        <source>It has the number %1, but %2 is due. Is a turn missing?</source>
        <translation>Sen numero on %1, vaikka vuorossa olisi %2. Puuttuuko välistä vuoro?</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1: game %2: %3</source>
        <translation>%1: peli %2: %3</translation>
    </message>
    <message>
        <source>This was not read as turns, a result or a tag: %1</source>
        <translation>Tätä ei luettu vuoroiksi, tulokseksi eikä tunnisteeksi: %1</translation>
    </message>
    <message>
        <source>It must be a text.</source>
        <translation>Arvon on oltava tekstiä.</translation>
    </message>
    <message>
        <source>Hiki has no such icon.</source>
        <translation>Hikissä ei ole sellaista kuvaketta.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Se puuttuu.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>Tässä sallitut avaimet ovat: %1.</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Arvon on oltava kokonaisluku väliltä %1…%2.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Arvon on oltava true tai false.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Arvon on oltava jokin näistä: %1.</translation>
    </message>
    <message>
        <source>It must be a list of %1.</source>
        <translation>Arvon on oltava luettelo, jossa on %1 kohtaa.</translation>
    </message>
    <message>
        <source>It must be a list of %1 to %2.</source>
        <translation>Arvon on oltava luettelo, jossa on %1–%2 kohtaa.</translation>
    </message>
    <message>
        <source>A pawn can neither stay nor charge.</source>
        <translation>Sotilas ei voi jäädä paikalleen eikä rynnätä.</translation>
    </message>
    <message>
        <source>It must be an object, in curly brackets.</source>
        <translation>Arvon on oltava aaltosulkeissa oleva olio.</translation>
    </message>
    <message>
        <source>A house rule has at most 64 kB.</source>
        <translation>Kotisäännön koko on enintään 64 kt.</translation>
    </message>
    <message>
        <source>It is not JSON: %1, on line %2.</source>
        <translation>Teksti ei ole JSON-muotoa: %1, rivillä %2.</translation>
    </message>
    <message>
        <source>It is made for a later version of Hiki.</source>
        <translation>Sääntö on tehty uudemmalle Hikille.</translation>
    </message>
    <message>
        <source>It must not be empty.</source>
        <translation>Arvo ei saa olla tyhjä.</translation>
    </message>
    <message>
        <source>Another clause has that id.</source>
        <translation>Toisella lauseella on sama tunnus.</translation>
    </message>
    <message>
        <source>There is no house rule in that text.</source>
        <translation>Tekstissä ei ole kotisääntöä.</translation>
    </message>
    <message>
        <source>Give the rule a name.</source>
        <translation>Anna säännölle nimi.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1: osumaraja on %2</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ryntää</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Pysy paikallasi</translation>
    </message>
    <message>
        <source>It may also move to the victim&apos;s square.</source>
        <translation>Se saa myös siirtyä kohteen ruutuun.</translation>
    </message>
    <message>
        <source>It may also stay where it is.</source>
        <translation>Se saa myös jäädä paikalleen.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ja %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 tai %2</translation>
    </message>
    <message>
        <source>All pieces</source>
        <translation>Kaikki nappulat</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Sotilaat</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Ratsut</translation>
    </message>
    <message>
        <source>Bishops</source>
        <translation>Lähetit</translation>
    </message>
    <message>
        <source>Rooks</source>
        <translation>Tornit</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Daamit</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Kuninkaat</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>sotilaat</translation>
    </message>
    <message>
        <source>knights</source>
        <translation>ratsut</translation>
    </message>
    <message>
        <source>bishops</source>
        <translation>lähetit</translation>
    </message>
    <message>
        <source>rooks</source>
        <translation>tornit</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>daamit</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>kuninkaat</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>sotilasta</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>ratsua</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>lähettiä</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>tornia</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>daamia</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>kuningasta</translation>
    </message>
    <message>
        <source>any piece</source>
        <translation>mitä tahansa nappulaa</translation>
    </message>
    <message>
        <source>piece</source>
        <translation>nappula</translation>
    </message>
    <message>
        <source>at distance %1</source>
        <translation>etäisyydeltä %1</translation>
    </message>
    <message>
        <source>at distance %1 to %2</source>
        <translation>etäisyydeltä %1–%2</translation>
    </message>
    <message>
        <source>at any distance</source>
        <translation>miltä tahansa etäisyydeltä</translation>
    </message>
    <message>
        <source>at distance %1 or more</source>
        <translation>%1 tai useamman ruudun päästä</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>eteenpäin</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>sivulle</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>taaksepäin</translation>
    </message>
    <message>
        <source>two weaker</source>
        <translation>kaksi pykälää heikompia</translation>
    </message>
    <message>
        <source>one weaker</source>
        <translation>pykälän heikompia</translation>
    </message>
    <message>
        <source>no stronger</source>
        <translation>yhtä vahvoja kuin ennenkin</translation>
    </message>
    <message>
        <source>one stronger</source>
        <translation>pykälän vahvempia</translation>
    </message>
    <message>
        <source>two stronger</source>
        <translation>kaksi pykälää vahvempia</translation>
    </message>
    <message>
        <source>three easier</source>
        <translation>kolme pykälää helpompia</translation>
    </message>
    <message>
        <source>two easier</source>
        <translation>kaksi pykälää helpompia</translation>
    </message>
    <message>
        <source>one easier</source>
        <translation>pykälän helpompia</translation>
    </message>
    <message>
        <source>no harder</source>
        <translation>yhtä vaikeita</translation>
    </message>
    <message>
        <source>one harder</source>
        <translation>pykälän vaikeampia</translation>
    </message>
    <message>
        <source>two harder</source>
        <translation>kaksi pykälää vaikeampia</translation>
    </message>
    <message>
        <source>three harder</source>
        <translation>kolme pykälää vaikeampia</translation>
    </message>
    <message>
        <source>both sides&apos; strikes</source>
        <translation>molempien lyöntejä</translation>
    </message>
    <message>
        <source>White&apos;s strikes</source>
        <translation>valkean lyöntejä</translation>
    </message>
    <message>
        <source>Black&apos;s strikes</source>
        <translation>mustan lyöntejä</translation>
    </message>
    <message>
        <source>%1 are %2</source>
        <translation>%1 ovat %2</translation>
    </message>
    <message>
        <source>%1 may not strike</source>
        <translation>%1 eivät saa lyödä</translation>
    </message>
    <message>
        <source>%1 may shoot %2 %3</source>
        <translation>%1 saavat ampua %2 %3</translation>
    </message>
    <message>
        <source>%1, %2. The shot is rolled with %3 and needs %4</source>
        <translation>%1, %2. Laukaus heitetään %3, ja osumaraja on %4</translation>
    </message>
    <message>
        <source>%1 may stay in place after hitting %2 next to them</source>
        <translation>%1 saavat jäädä paikalleen, kun ne lyövät %2 vierestä ja osuvat</translation>
    </message>
    <message>
        <source>%1 may advance after hitting %2 from afar</source>
        <translation>%1 saavat edetä, kun ne lyövät %2 kaukaa ja osuvat</translation>
    </message>
    <message>
        <source>The board has %1 ranks</source>
        <translation>Laudalla on %1 riviä</translation>
    </message>
    <message>
        <source>%1. This holds only for %2</source>
        <translation>%1. Tämä koskee vain %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 are %2 to hit</source>
        <translation>%1 ovat %2 kohteita</translation>
    </message>
    <message>
        <source>%1 when %2</source>
        <translation>%1, kun %2</translation>
    </message>
    <message>
        <source>%1, if the striker is a %2</source>
        <translation>%1, jos lyöjä on %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>Se ei muuta mitään.</translation>
    </message>
    <message>
        <source>always</source>
        <translation>aina</translation>
    </message>
    <message>
        <source>next to their own</source>
        <translation>naapurina on oma</translation>
    </message>
    <message>
        <source>beside their own</source>
        <translation>rinnalla on oma</translation>
    </message>
    <message>
        <source>away from their own</source>
        <translation>vierestä puuttuu oma</translation>
    </message>
    <message>
        <source>on their home rank</source>
        <translation>ne ovat omalla takarivillään</translation>
    </message>
    <message>
        <source>in the far half</source>
        <translation>ne ovat vastustajan puolella</translation>
    </message>
    <message>
        <source>one die</source>
        <translation>yhdellä nopalla</translation>
    </message>
    <message>
        <source>two dice (one a six)</source>
        <translation>kahdella nopalla (toinen kuutonen)</translation>
    </message>
    <message>
        <source>three dice (two sixes)</source>
        <translation>kolmella nopalla (kaksi kuutosta)</translation>
    </message>
    <message>
        <source>within their usual reach</source>
        <translation>tavallisella ulottuvuudellaan</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>suoraan eteenpäin</translation>
    </message>
    <message>
        <source>over all others</source>
        <translation>muiden yli</translation>
    </message>
    <message>
        <source>once each</source>
        <translation>kukin kerran</translation>
    </message>
    <message>
        <source>again and again</source>
        <translation>yhä uudelleen</translation>
    </message>
    <message>
        <source>next to its own %1</source>
        <translation>naapurina oma %1</translation>
    </message>
    <message>
        <source>beside its own %1</source>
        <translation>rinnalla oma %1</translation>
    </message>
    <message>
        <source>away from its own %1</source>
        <translation>vierestä puuttuu oma %1</translation>
    </message>
    <message>
        <source>on its home rank</source>
        <translation>omalla takarivillä</translation>
    </message>
    <message>
        <source>far from home</source>
        <translation>vastustajan puolella</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%2 vastaan %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be for one side only.</source>
        <translation>”%1” ei voi koskea vain toista pelaajaa.</translation>
    </message>
    <message>
        <source>House rules cannot be read here.</source>
        <translation>Kotisääntöjä ei voi lukea tässä.</translation>
    </message>
    <message>
        <source>a need is never below 1</source>
        <translation>osumaraja on aina vähintään 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the other side&apos;s strikes.</source>
        <translation>”%1” koskee toisen pelaajan lyöntejä.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is used twice in &quot;%2&quot;.</source>
        <translation>Tunnus ”%1” on kahdesti säännössä ”%2”.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; and &quot;%3&quot; cannot be combined: both use the id &quot;%1&quot;.</source>
        <translation>Sääntöjä ”%2” ja ”%3” ei voi yhdistää, koska molemmissa on tunnus ”%1”.</translation>
    </message>
    <message>
        <source>A game has at most %1 house rules.</source>
        <translation>Pelissä voi olla enintään %1 kotisääntöä.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Nappulat</translation>
    </message>
    <message>
        <source>It must be the number %1.</source>
        <translation>Arvon on oltava luku %1.</translation>
    </message>
    <message>
        <source>It is not Unicode text. Save it as UTF-8.</source>
        <translation>Tiedosto ei ole Unicode-tekstiä. Tallenna se UTF-8-muodossa.</translation>
    </message>
    <message>
        <source>It is a backup of another history, or has games that this one lacks. Choose another name.</source>
        <translation>Se on toisen historian varmuuskopio, tai siinä on pelejä, jotka puuttuvat tästä. Valitse toinen nimi.</translation>
    </message>
    <message>
        <source>The history is damaged, so a backup of it replaces no file. Choose another name.</source>
        <translation>Historia on vioittunut, joten sen varmuuskopio ei korvaa mitään tiedostoa. Valitse toinen nimi.</translation>
    </message>
    <message>
        <source>The game %1 was deleted there, and is still here.</source>
        <translation>Peli %1 on poistettu siellä, mutta on yhä täällä.</translation>
    </message>
    <message>
        <source>One player has both sides, so it is not rated and counts as no win or loss.</source>
        <translation>Sama pelaaja on molemmilla puolilla, joten peli ei vaikuta vahvuuslukuun eikä ole voitto tai tappio.</translation>
    </message>
    <message>
        <source>It was deleted here.</source>
        <translation>Peli on poistettu täältä.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 on nyt nimeltään %2.</translation>
    </message>
    <message>
        <source>%1 is now one player with %2.</source>
        <translation>%1 ja %2 ovat nyt sama pelaaja.</translation>
    </message>
    <message>
        <source>%1 is a player apart again.</source>
        <translation>%1 on taas erillinen pelaaja.</translation>
    </message>
    <message>
        <source>Two players have one name, so one is shown as %1. Rename one, or merge them.</source>
        <translation>Kahdella pelaajalla on sama nimi, joten toinen näkyy nimellä %1. Nimeä toinen uudelleen tai yhdistä heidät.</translation>
    </message>
    <message>
        <source>It is damaged. Every game that could be read was taken.</source>
        <translation>Tiedosto on vioittunut. Siitä otettiin kaikki pelit, jotka saatiin luettua.</translation>
    </message>
    <message>
        <source>%1 is called %2 in this file, which does not say which name is the later.</source>
        <translation>%1 on tässä tiedostossa nimeltään %2, eikä tiedosto kerro, kumpi nimi on uudempi.</translation>
    </message>
    <message>
        <source>You have the house rule %1 already.</source>
        <translation>Kotisääntö %1 on sinulla jo.</translation>
    </message>
    <message>
        <source>The house rule %1 was added.</source>
        <translation>Kotisääntö %1 lisättiin.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write it like 19:30.</source>
        <translation>&quot;%1&quot; ei ole kellonaika. Kirjoita se näin: 19.30.</translation>
    </message>
    <message>
        <source>That date is in the future. If it is right, save again.</source>
        <translation>Päivä on tulevaisuudessa. Jos se on oikein, tallenna uudelleen.</translation>
    </message>
    <message>
        <source>The winner &quot;%1&quot; is neither of the two players.</source>
        <translation>Voittaja &quot;%1&quot; ei ole kumpikaan pelaajista.</translation>
    </message>
    <message>
        <source>Is a %1 of the victim&apos;s colour next to it?</source>
        <translation>Onko kohteen vieressä samanvärinen %1?</translation>
    </message>
    <message>
        <source>Is a %1 of the victim&apos;s colour beside it, on the same rank?</source>
        <translation>Onko kohteen rinnalla samalla rivillä samanvärinen %1?</translation>
    </message>
    <message>
        <source>Is there no %1 of the victim&apos;s colour next to it?</source>
        <translation>Puuttuuko kohteen vierestä samanvärinen %1?</translation>
    </message>
    <message>
        <source>Is the victim on its home rank?</source>
        <translation>Onko kohde omalla takarivillään?</translation>
    </message>
    <message>
        <source>Is the victim in the far half of the board?</source>
        <translation>Onko kohde ylittänyt laudan keskiviivan?</translation>
    </message>
    <message>
        <source>This link holds more than the %1 kB that a link may. Ask for a file.</source>
        <translation>Linkissä on enemmän kuin sallitut %1 kt. Pyydä se tiedostona.</translation>
    </message>
    <message>
        <source>This link is from a newer Hiki. Update Hiki to open it.</source>
        <translation>Linkki on tehty uudemmalla Hikillä. Päivitä Hiki, niin se aukeaa.</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Copy all of it, or ask for a file.</source>
        <translation>Linkki on katkennut tai vioittunut. Kopioi se kokonaan tai pyydä tiedosto.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Open it in an editor, and choose UTF-8 under Save As.</source>
        <translation>Se ei ole UTF-8-tekstiä. Avaa se tekstieditorissa ja valitse Tallenna nimellä -ikkunassa UTF-8.</translation>
    </message>
    <message>
        <source>It is made for version %1 of the plugin interface. Rebuild it with this Hiki&apos;s kit, which has version %2.</source>
        <translation>Se on tehty liitännäisrajapinnan versiolle %1. Käännä se uudelleen tämän Hikin kehityspaketilla, jossa on versio %2.</translation>
    </message>
    <message>
        <source>It is not a text file in UTF-8. Save it as UTF-8.</source>
        <translation>Se ei ole UTF-8-muotoinen tekstitiedosto. Tallenna se UTF-8-muodossa.</translation>
    </message>
    <message>
        <source>The game %1 – %2 was updated: %3.</source>
        <translation>Peli %1 – %2 päivittyi: %3.</translation>
    </message>
    <message>
        <source>The game %1 – %2 was played on in two ways, so both are kept.</source>
        <translation>Peliä %1 – %2 on jatkettu kahdella tavalla, joten molemmat säilytetään.</translation>
    </message>
    <message>
        <source>A game could not be read. %1</source>
        <translation>Yhtä peliä ei voitu lukea. %1</translation>
    </message>
</context>
<context>
    <name>hiki::NewGameForm</name>
    <message>
        <source>You</source>
        <translation>Sinä</translation>
    </message>
    <message>
        <source>%1 and %2, colours by lot</source>
        <translation>%1 ja %2, värit arvotaan</translation>
    </message>
</context>
<context>
    <name>hiki::OddsTable</name>
    <message>
        <source>One die, which must show the need or more.</source>
        <translation>Yksi noppa, jonka on yllettävä osumarajaan.</translation>
    </message>
    <message>
        <source>Two dice: a six, and the need or more.</source>
        <translation>Kaksi noppaa: kuutonen ja vähintään osumaraja.</translation>
    </message>
    <message>
        <source>Three dice: two sixes, and the need or more.</source>
        <translation>Kolme noppaa: kaksi kuutosta ja vähintään osumaraja.</translation>
    </message>
    <message>
        <source>Strikers are on the left and victims on top.</source>
        <translation>Lyöjät ovat vasemmalla ja kohteet ylhäällä.</translation>
    </message>
</context>
<context>
    <name>hiki::PlayerEditor</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 vastaan %2</translation>
    </message>
    <message>
        <source>%1 and %2 have played each other, so they cannot be merged. If a game has a wrong name, edit it first.</source>
        <translation>%1 ja %2 ovat pelanneet vastakkain, joten heitä ei voi yhdistää. Jos jossain pelissä on väärä nimi, korjaa se ensin.</translation>
    </message>
    <message>
        <source>All games of %1 go to %2. You can take that back here later.</source>
        <translation>Pelaajan %1 kaikki pelit saa %2. Voit purkaa yhdistämisen täällä myöhemmin.</translation>
    </message>
</context>
<context>
    <name>hiki::PlayerModel</name>
    <message>
        <source>taken: %1 × %2</source>
        <translation>lyöty: %1 × %2</translation>
    </message>
</context>
<context>
    <name>hiki::PracticeModel</name>
    <message>
        <source>Best: %1.</source>
        <translation>Paras: %1.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Yritä uudelleen.</translation>
    </message>
    <message>
        <source>Find something better.</source>
        <translation>Keksi parempi.</translation>
    </message>
    <message>
        <source>%1, move %2. In the game: %3. Your chances fell from %4 to %5.</source>
        <translation>%1, siirto %2. Pelissä: %3. Voittomahdollisuutesi putosivat: %4 → %5.</translation>
    </message>
    <message>
        <source>Right: that is the best.</source>
        <translation>Oikein: tuo on paras.</translation>
    </message>
    <message>
        <source>Good: that is about as good as the best.</source>
        <translation>Hyvä: tuo on lähes yhtä hyvä kuin paras.</translation>
    </message>
    <message>
        <source>Your winning chances are then %1, against %2 in the game.</source>
        <translation>Näin voittomahdollisuutesi ovat %1, kun pelissä ne olivat %2.</translation>
    </message>
</context>
<context>
    <name>hiki::PromptModel</name>
    <message>
        <source>Waiting for %1 to answer</source>
        <translation>%1 ei ole vielä vastannut</translation>
    </message>
    <message>
        <source>What does the pawn become?</source>
        <translation>Valitse korotusnappula</translation>
    </message>
    <message>
        <source>A hit! What does the striker do?</source>
        <translation>Osuma! Mitä lyöjä tekee?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>Take back a roll?</source>
        <translation>Perutaanko heitto?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Älä peru</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Hylkää</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Hyväksy</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 tarjoaa tasapeliä</translation>
    </message>
    <message>
        <source>%1, do you resign?</source>
        <translation>%1, luovutatko?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jatka peliä</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Luovuta</translation>
    </message>
    <message>
        <source>Take back the result?</source>
        <translation>Perutaanko tulos?</translation>
    </message>
    <message>
        <source>The game becomes unfinished again.</source>
        <translation>Peli muuttuu taas keskeneräiseksi.</translation>
    </message>
    <message>
        <source>That move exposes your king</source>
        <translation>Siirto vaarantaa kuninkaasi</translation>
    </message>
    <message>
        <source>Its risk would rise to %1.</source>
        <translation>Kuninkaan riski olisi sen jälkeen %1.</translation>
    </message>
    <message>
        <source>Move anyway</source>
        <translation>Siirrä silti</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Mieti vielä</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>Peli on tauolla</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Käynnistä kello</translation>
    </message>
    <message>
        <source>This game went on in another window</source>
        <translation>Peli jatkui toisessa ikkunassa</translation>
    </message>
    <message>
        <source>What you played here is saved as a copy, and you go on in that.</source>
        <translation>Täällä pelattu on tallennettu kopioksi, ja jatkat siinä.</translation>
    </message>
    <message>
        <source>It is now shown as it was saved there.</source>
        <translation>Se näkyy nyt sellaisena kuin se tallennettiin siellä.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Is there one more %1?</source>
        <translation>Onko pelissä vielä %1?</translation>
    </message>
    <message>
        <source>Hiki has counted none left. Your board decides.</source>
        <translation>Hikin laskujen mukaan ei ole. Teidän lautanne ratkaisee.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>Yes, roll</source>
        <translation>On, heitä</translation>
    </message>
    <message>
        <source>%1 asks for a take-back</source>
        <comment>of a roll</comment>
        <translation>%1 haluaa perua heittonsa</translation>
    </message>
    <message>
        <source>%1 asks for a take-back</source>
        <comment>of a move</comment>
        <translation>%1 haluaa perua siirtonsa</translation>
    </message>
    <message>
        <source>Still to strike: %1</source>
        <translation>Vielä yrittämättä: %1</translation>
    </message>
    <message>
        <source>Take back the correction of the board?</source>
        <translation>Perutaanko laudan korjaus?</translation>
    </message>
    <message>
        <source>Take back the change to the army?</source>
        <translation>Perutaanko nappuloiden määrän muutos?</translation>
    </message>
    <message>
        <source>Done, show my strikes</source>
        <translation>Valmis, näytä lyönnit</translation>
    </message>
    <message>
        <source>This follows the take-back.</source>
        <translation>Vuoro peruttiin.</translation>
    </message>
    <message numerus="yes">
        <source>The game&apos;s record will show that %n roll(s) were taken back.</source>
        <translation>
            <numerusform>Heiton peruminen merkitään pelin tietoihin.</numerusform>
            <numerusform>Pelin tietoihin merkitään, että %n heittoa peruttiin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::Replay</name>
    <message>
        <source>Strikes</source>
        <translation>Lyönnit</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Osumat</translation>
    </message>
    <message>
        <source>Expected hits</source>
        <translation>Odotetut osumat</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n vihje</numerusform>
            <numerusform>%n vihjettä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) taken back</source>
        <translation>
            <numerusform>%n peruttu heitto</numerusform>
            <numerusform>%n peruttua heittoa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::ReplayStep</name>
    <message>
        <source>Turn ended</source>
        <translation>Vuoro päättyi</translation>
    </message>
    <message>
        <source>%1 strikes at odds of %2.</source>
        <translation>%1 lyö, todennäköisyys %2.</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>Parempi: %1.</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Pelin alku</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>”%1”</translation>
    </message>
    <message>
        <source>The roll raised %1&apos;s chances from %2 to %3.</source>
        <translation>%1 heitti hyvin, ja voittomahdollisuudet nousivat: %2 → %3.</translation>
    </message>
    <message>
        <source>The roll cut %1&apos;s chances from %2 to %3.</source>
        <translation>%1 heitti huonosti, ja voittomahdollisuudet putosivat: %2 → %3.</translation>
    </message>
    <message>
        <source>Your chances fell from %1 to %2.</source>
        <translation>Voittomahdollisuutesi putosivat: %1 → %2.</translation>
    </message>
    <message>
        <source>%3&apos;s chances fell from %1 to %2.</source>
        <translation>Pelaajan %3 voittomahdollisuudet putosivat: %1 → %2.</translation>
    </message>
</context>
<context>
    <name>hiki::ReviewModel</name>
    <message>
        <source>Doubtful</source>
        <translation>Kyseenalainen</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Huono</translation>
    </message>
    <message>
        <source>Very bad</source>
        <translation>Erittäin huono</translation>
    </message>
    <message>
        <source>The play was even, and %1 rolled better.</source>
        <translation>Peli oli tasaista, ja %1 heitti paremmin.</translation>
    </message>
    <message>
        <source>%1 played better, and the dice were even.</source>
        <translation>%1 pelasi paremmin, ja noppatuuri meni tasan.</translation>
    </message>
    <message>
        <source>%1 both played and rolled better.</source>
        <translation>%1 sekä pelasi että heitti paremmin.</translation>
    </message>
    <message>
        <source>%1 played better, %2 rolled better.</source>
        <translation>%1 pelasi paremmin, %2 heitti paremmin.</translation>
    </message>
    <message>
        <source>Chances lost per decision</source>
        <translation>Hukattu ratkaisua kohti</translation>
    </message>
    <message>
        <source>The play was even, and so were the dice.</source>
        <translation>Peli oli tasaista, ja tuurikin meni tasan.</translation>
    </message>
    <message>
        <source>The play was even.</source>
        <translation>Peli oli tasaista.</translation>
    </message>
    <message>
        <source>%1 played better.</source>
        <translation>%1 pelasi paremmin.</translation>
    </message>
</context>
<context>
    <name>hiki::RollModel</name>
    <message>
        <source>%1 wins the game</source>
        <translation>%1 voittaa pelin</translation>
    </message>
</context>
<context>
    <name>hiki::RulePreview</name>
    <message>
        <source>The game begins like this.</source>
        <translation>Peli alkaa näin.</translation>
    </message>
    <message>
        <source>This rule changes nothing.</source>
        <translation>Tämä sääntö ei muuta mitään.</translation>
    </message>
    <message>
        <source>This sentence changes nothing.</source>
        <translation>Tämä lause ei muuta mitään.</translation>
    </message>
    <message>
        <source>Without this sentence: %1.</source>
        <translation>Ilman tätä lausetta: %1.</translation>
    </message>
    <message>
        <source>This strike is not allowed.</source>
        <translation>Tämä lyönti on kielletty.</translation>
    </message>
    <message>
        <source>This shot is new.</source>
        <translation>Tämä laukaus on uusi.</translation>
    </message>
    <message>
        <source>If this strike hits, the striker has a choice.</source>
        <translation>Jos tämä lyönti osuu, lyöjä saa valita.</translation>
    </message>
    <message>
        <source>No king can fall under this rule.</source>
        <translation>Tällä säännöllä kumpikaan kuningas ei voi kaatua.</translation>
    </message>
    <message>
        <source>White&apos;s king cannot fall under this rule.</source>
        <translation>Tällä säännöllä valkea kuningas ei voi kaatua.</translation>
    </message>
    <message>
        <source>Black&apos;s king cannot fall under this rule.</source>
        <translation>Tällä säännöllä musta kuningas ei voi kaatua.</translation>
    </message>
</context>
<context>
    <name>hiki::SavedGames</name>
    <message>
        <source>The browser&apos;s storage is full. Make room on the device.</source>
        <translation>Selaimen tallennustila on täynnä. Vapauta tilaa laitteelta.</translation>
    </message>
    <message>
        <source>The browser&apos;s storage does not answer. If this goes on, back up, and then restart the browser.</source>
        <translation>Selaimen tallennustila ei vastaa. Jos vika jatkuu, ota varmuuskopio ja käynnistä selain uudelleen.</translation>
    </message>
    <message>
        <source>Another tab has taken over the history, so this one can save nothing. Back up here, and import the file there.</source>
        <translation>Historia on nyt toisen välilehden käytössä, joten tässä ei voi tallentaa. Ota täällä varmuuskopio ja tuo se siellä.</translation>
    </message>
</context>
<context>
    <name>hiki::StatisticsModel</name>
    <message>
        <source>Only the first %1 are shown. Filter by a player to see the others.</source>
        <translation>Näkyvissä on vain %1 ensimmäistä. Rajaa pelaajan mukaan, niin näet muut.</translation>
    </message>
</context>
<context>
    <name>hiki::StrikeCall</name>
    <message>
        <source>Is the victim %1?</source>
        <translation>Onko kohde %1?</translation>
    </message>
    <message>
        <source>New strike: tap the striker</source>
        <translation>Uusi lyönti: valitse lyövä nappula</translation>
    </message>
    <message>
        <source>Now tap its victim</source>
        <translation>Valitse nyt kohde</translation>
    </message>
    <message>
        <source>Tap how far it is, to roll</source>
        <translation>Heitä napauttamalla etäisyyttä</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <translation>
            <numerusform>%1: %n jäljellä</numerusform>
            <numerusform>%1: %n jäljellä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left</source>
        <translation>
            <numerusform>%n jäljellä</numerusform>
            <numerusform>%n jäljellä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::StrikeListModel</name>
    <message numerus="yes">
        <source>Roll %n more strike(s)</source>
        <translation>
            <numerusform>Heitä vielä %n lyönti</numerusform>
            <numerusform>Heitä vielä %n lyöntiä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next turn: roll %n strike(s)</source>
        <translation>
            <numerusform>Uusi vuoro: heitä %n lyönti</numerusform>
            <numerusform>Uusi vuoro: heitä %n lyöntiä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n strike(s)</source>
        <translation>
            <numerusform>Heitä %n lyönti</numerusform>
            <numerusform>Heitä %n lyöntiä</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolled this turn</source>
        <translation>Heitetty jo</translation>
    </message>
    <message>
        <source>The striker may be gone.</source>
        <translation>Lyöjä on ehkä kaatunut.</translation>
    </message>
    <message>
        <source>The victim may be gone.</source>
        <translation>Kohde on ehkä kaatunut.</translation>
    </message>
    <message>
        <source>The victim may have moved.</source>
        <translation>Kohde on ehkä siirtynyt.</translation>
    </message>
    <message>
        <source>The striker may have struck.</source>
        <translation>Lyöjä on ehkä jo yrittänyt.</translation>
    </message>
    <message>
        <source>The odds may have changed.</source>
        <translation>Tilanne on ehkä muuttunut.</translation>
    </message>
    <message>
        <source>Tap to roll anyway.</source>
        <translation>Napauta, jos haluat silti heittää.</translation>
    </message>
</context>
<context>
    <name>hiki::TransferModel</name>
    <message>
        <source>The file %1 cannot be written: %2</source>
        <translation>Tiedostoon %1 ei voi kirjoittaa: %2</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Leikepöytä</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuonti</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n peli lisätty.</numerusform>
            <numerusform>%n peliä lisätty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) already in the history.</source>
        <translation>
            <numerusform>%n peli oli jo historiassa.</numerusform>
            <numerusform>%n peliä oli jo historiassa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) could not be read.</source>
        <translation>
            <numerusform>%n pöytäkirja jäi lukematta.</numerusform>
            <numerusform>%n pöytäkirjaa jäi lukematta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped. Import the same file again to add the rest.</source>
        <translation>Keskeytetty. Tuo sama tiedosto uudelleen, niin loput lisätään.</translation>
    </message>
    <message>
        <source>The export was stopped.</source>
        <translation>Vienti keskeytettiin.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Vienti</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) saved to the file.</source>
        <translation>
            <numerusform>%n peli tallennettu tiedostoon.</numerusform>
            <numerusform>%n peliä tallennettu tiedostoon.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Save it to a file.</source>
        <translation>Se ei mahdu leikepöydälle. Tallenna se tiedostoon.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) copied to the clipboard.</source>
        <translation>
            <numerusform>%n peli kopioitu leikepöydälle.</numerusform>
            <numerusform>%n peliä kopioitu leikepöydälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The statistics are saved to the file.</source>
        <translation>Tilastot on tallennettu tiedostoon.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Varmuuskopio</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n peli varmuuskopioitu.</numerusform>
            <numerusform>%n peliä varmuuskopioitu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is saved to the file.</source>
        <translation>Kuva on tallennettu tiedostoon.</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into a message.</source>
        <translation>Kuva on kopioitu. Liitä se viestiin.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them updated.</source>
        <translation>
            <numerusform>Niistä %n päivitettiin.</numerusform>
            <numerusform>Niistä %n päivitettiin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them different.</source>
        <translation>
            <numerusform>Niistä %n on erilainen.</numerusform>
            <numerusform>Niistä %n on erilaisia.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule is saved to the file.</source>
        <translation>Sääntö on tallennettu tiedostoon.</translation>
    </message>
    <message>
        <source>The rule is copied. Paste it into a message.</source>
        <translation>Sääntö on kopioitu. Liitä se viestiin.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Mitään ei tallennettu.</translation>
    </message>
    <message>
        <source>The browser was asked to download %1. Check that it is among your downloads.</source>
        <translation>Selainta pyydettiin lataamaan %1. Tarkista, että se löytyy latauksistasi.</translation>
    </message>
    <message>
        <source>Save or send</source>
        <translation>Tallenna tai lähetä</translation>
    </message>
    <message>
        <source>The browser did not allow copying. Try again, or save a file.</source>
        <translation>Selain ei sallinut kopiointia. Yritä uudelleen tai tallenna tiedostoon.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message numerus="yes">
        <source>The history is damaged. The backup has the %n game(s) that could be read.</source>
        <translation>
            <numerusform>Historia on vioittunut. Varmuuskopiossa on %n peli, joka saatiin luettua.</numerusform>
            <numerusform>Historia on vioittunut. Varmuuskopiossa on %n peliä, jotka saatiin luettua.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new start</source>
        <translation>Uusi alku</translation>
    </message>
    <message>
        <source>The damaged history</source>
        <translation>Vioittunut historia</translation>
    </message>
    <message numerus="yes">
        <source>The damaged history is set aside, and %n game(s) came back.</source>
        <translation>
            <numerusform>Vioittunut historia siirrettiin syrjään, ja %n peli saatiin takaisin.</numerusform>
            <numerusform>Vioittunut historia siirrettiin syrjään, ja %n peliä saatiin takaisin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The import is undone.</source>
        <translation>Tuonti on kumottu.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them deleted here, and left out.</source>
        <translation>
            <numerusform>Niistä %n on poistettu täältä ja jätettiin pois.</numerusform>
            <numerusform>Niistä %n on poistettu täältä ja jätettiin pois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted there, and still here.</source>
        <translation>
            <numerusform>%n peli on poistettu siellä, mutta on yhä täällä.</numerusform>
            <numerusform>%n peliä on poistettu siellä, mutta ne ovat yhä täällä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>The link is copied. Paste it into a message.</source>
        <translation>Linkki on kopioitu. Liitä se viestiin.</translation>
    </message>
    <message>
        <source>It is too much for a link, so it goes as a file.</source>
        <translation>Tämä ei mahdu linkkiin, joten se lähtee tiedostona.</translation>
    </message>
    <message>
        <source>The file is saved.</source>
        <translation>Tiedosto on tallennettu.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Linkki</translation>
    </message>
    <message>
        <source>It is ready. Now tap “%1”.</source>
        <translation>Valmista. Napauta nyt ”%1”.</translation>
    </message>
</context>
<context>
    <name>hiki::TrialModel</name>
    <message>
        <source>The computer plays itself with the rule, and the same games without it.</source>
        <translation>Tietokone pelaa itseään vastaan säännön kanssa ja samat pelit ilman sitä.</translation>
    </message>
    <message numerus="yes">
        <source>%n quick game(s) of the computer with the rule, and as many without. The ranges hold the truth 19 times in 20.</source>
        <translation>
            <numerusform>%n tietokoneen pikapeli säännön kanssa ja yhtä monta ilman. Oikea luku on ilmoitetulla välillä 19 kertaa 20:stä.</numerusform>
            <numerusform>%n tietokoneen pikapeliä säännön kanssa ja yhtä monta ilman. Oikea luku on ilmoitetulla välillä 19 kertaa 20:stä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Also on: %1.</source>
        <translation>Käytössä myös: %1.</translation>
    </message>
    <message>
        <source>It favours White</source>
        <translation>Sääntö suosii valkeaa</translation>
    </message>
    <message>
        <source>It favours Black</source>
        <translation>Sääntö suosii mustaa</translation>
    </message>
    <message>
        <source>It favours neither side, as far as these games show</source>
        <translation>Näiden pelien perusteella sääntö ei suosi kumpaakaan</translation>
    </message>
    <message>
        <source>%1: White scores %2 with it, and %3 without.</source>
        <translation>%1: valkea saa sen kanssa %2 pisteistä ja ilman sitä %3.</translation>
    </message>
    <message>
        <source>Games are %1 turns longer.</source>
        <translation>Pelit ovat %1 vuoroa pidempiä.</translation>
    </message>
    <message>
        <source>Games are %1 turns shorter.</source>
        <translation>Pelit ovat %1 vuoroa lyhyempiä.</translation>
    </message>
    <message>
        <source>Games are about as long: at most %1 turns shorter or %2 longer.</source>
        <translation>Pelit ovat suunnilleen yhtä pitkiä: enintään %1 vuoroa lyhyempiä tai %2 pidempiä.</translation>
    </message>
    <message>
        <source>It comes into play %1 times a game.</source>
        <translation>Sääntö vaikuttaa %1 kertaa pelissä.</translation>
    </message>
    <message>
        <source>It has not come into play.</source>
        <translation>Sääntö ei ole vielä vaikuttanut kertaakaan.</translation>
    </message>
    <message>
        <source>In %1 of the games no king fell.</source>
        <translation>Peleistä %1 päättyi ilman, että kuningas kaatui.</translation>
    </message>
</context>
<context>
    <name>hiki::Workshop</name>
    <message>
        <source>Copy of %1</source>
        <translation>%1 (kopio)</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Kotisääntö</translation>
    </message>
</context>
</TS>

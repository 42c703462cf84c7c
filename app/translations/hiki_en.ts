<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>This strike hits with a chance of %1, and the whole volley of %n with %2.</source>
        <translation>
            <numerusform>This strike hits with a chance of %1, and the whole volley of %n with %2.</numerusform>
            <numerusform>This strike hits with a chance of %1, and the whole volley of %n with %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This lets %n piece(s) strike at the king, %1 in all.</source>
        <translation>
            <numerusform>This lets %n piece strike at the king, %1.</numerusform>
            <numerusform>This lets %n pieces strike at the king, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This leaves the %2 on %3 to %n striker(s), %1 to fall.</source>
        <translation>
            <numerusform>This leaves the %2 on %3 to %n striker, %1 to fall.</numerusform>
            <numerusform>This leaves the %2 on %3 to %n strikers, %1 to fall.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) could have struck instead, with a chance of %1 to hit.</source>
        <translation>
            <numerusform>%n piece could have struck instead, with a chance of %1 to hit.</numerusform>
            <numerusform>%n pieces could have struck instead, with a chance of %1 to hit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardMaker</name>
    <message numerus="yes">
        <source>%n reviewed game(s) · too few to tell</source>
        <translation>
            <numerusform>%n reviewed game · too few to tell</numerusform>
            <numerusform>%n reviewed games · too few to tell</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es) in a row</source>
        <translation>
            <numerusform>%n loss in a row</numerusform>
            <numerusform>%n losses in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) in a row</source>
        <translation>
            <numerusform>%n draw in a row</numerusform>
            <numerusform>%n draws in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) · too few to tell</source>
        <translation>
            <numerusform>%n game · too few to tell</numerusform>
            <numerusform>%n games · too few to tell</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewed game(s)</source>
        <translation>
            <numerusform>%n reviewed game</numerusform>
            <numerusform>%n reviewed games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n reviewed game(s), %1 played better than the opponent in %2, and rolled better in %3.</source>
        <translation>
            <numerusform>In %n reviewed game, %1 played better than the opponent in %2, and rolled better in %3.</numerusform>
            <numerusform>In %n reviewed games, %1 played better than the opponent in %2, and rolled better in %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has won %2 of %n game(s).</source>
        <translation>
            <numerusform>%1 has won %2 of %n game.</numerusform>
            <numerusform>%1 has won %2 of %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads, and has won %2 of %n game(s).</source>
        <translation>
            <numerusform>%1 leads, and has won %2 of %n game.</numerusform>
            <numerusform>%1 leads, and has won %2 of %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in form, with %n win(s) in a row.</source>
        <translation>
            <numerusform>%1 is in form, with %n win in a row.</numerusform>
            <numerusform>%1 is in form, with %n wins in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Crosstable</name>
    <message numerus="yes">
        <source>%1. %3: %2 of %n</source>
        <translation>
            <numerusform>%1. %3: %2 of %n</numerusform>
            <numerusform>%1. %3: %2 of %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EveningPage</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FilterSheet</name>
    <message numerus="yes">
        <source>Filter: %n game(s)</source>
        <translation>
            <numerusform>Filter: %n game</numerusform>
            <numerusform>Filter: %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message numerus="yes">
        <source>%1: learn from %n mistake(s)</source>
        <translation>
            <numerusform>%1: learn from %n mistake</numerusform>
            <numerusform>%1: learn from %n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameWording</name>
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
    <message numerus="yes">
        <source>%2: %n hit(s), %1 expected</source>
        <translation>
            <numerusform>%2: %n hit, %1 expected</numerusform>
            <numerusform>%2: %n hits, %1 expected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryMenu</name>
    <message numerus="yes">
        <source>Save %Ln game(s) to a file</source>
        <translation>
            <numerusform>Save %Ln game to a file</numerusform>
            <numerusform>Save %Ln games to a file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %Ln game(s) to the clipboard</source>
        <translation>
            <numerusform>Copy %Ln game to the clipboard</numerusform>
            <numerusform>Copy %Ln games to the clipboard</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted</source>
        <translation>
            <numerusform>%n game deleted</numerusform>
            <numerusform>%n games deleted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkPage</name>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n more game</numerusform>
            <numerusform>%n more games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanRows</name>
    <message numerus="yes">
        <source>Roll %n strike(s)</source>
        <translation>
            <numerusform>Roll %n strike</numerusform>
            <numerusform>Roll %n strikes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerSheet</name>
    <message numerus="yes">
        <source>Show their %n game(s)</source>
        <translation>
            <numerusform>Show their game</numerusform>
            <numerusform>Show their %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message numerus="yes">
        <source>Reviewing the latest games: %n to go</source>
        <translation>
            <numerusform>Reviewing the latest games: %n to go</numerusform>
            <numerusform>Reviewing the latest games: %n to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SafekeepingCard</name>
    <message numerus="yes">
        <source>%n game(s) not backed up. The browser may clear the history.</source>
        <translation>
            <numerusform>%n game not backed up. The browser may clear the history.</numerusform>
            <numerusform>%n games not backed up. The browser may clear the history.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableStage</name>
    <message numerus="yes">
        <source>%n optional rule(s)</source>
        <translation>
            <numerusform>%n optional rule</numerusform>
            <numerusform>%n optional rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolleyOutcome</name>
    <message numerus="yes">
        <source>%1 missed with %n strike(s).</source>
        <translation>
            <numerusform>%1 missed.</numerusform>
            <numerusform>%1 missed with %n strikes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>a queen</numerusform>
            <numerusform>%n queens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rook(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>a rook</numerusform>
            <numerusform>%n rooks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bishop(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>a bishop</numerusform>
            <numerusform>%n bishops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n knight(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>a knight</numerusform>
            <numerusform>%n knights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pawn(s)</source>
        <comment>taken</comment>
        <translation>
            <numerusform>a pawn</numerusform>
            <numerusform>%n pawns</numerusform>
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
    <name>hiki::BoardEditor</name>
    <message numerus="yes">
        <source>Tap the square of each: %1, %n left</source>
        <translation>
            <numerusform>Tap the square of each: %1, %n left</numerusform>
            <numerusform>Tap the square of each: %1, %n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::PromptModel</name>
    <message numerus="yes">
        <source>The game&apos;s record will show that %n roll(s) were taken back.</source>
        <translation>
            <numerusform>The game&apos;s record will show that a roll was taken back.</numerusform>
            <numerusform>The game&apos;s record will show that %n rolls were taken back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::Replay</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) taken back</source>
        <translation>
            <numerusform>%n roll taken back</numerusform>
            <numerusform>%n rolls taken back</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::StrikeCall</name>
    <message numerus="yes">
        <source>%1: %n left</source>
        <translation>
            <numerusform>%1: %n left</numerusform>
            <numerusform>%1: %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left</source>
        <translation>
            <numerusform>%n shot left</numerusform>
            <numerusform>%n shots left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::StrikeListModel</name>
    <message numerus="yes">
        <source>Roll %n more strike(s)</source>
        <translation>
            <numerusform>Roll %n more strike</numerusform>
            <numerusform>Roll %n more strikes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next turn: roll %n strike(s)</source>
        <translation>
            <numerusform>Next turn: roll %n strike</numerusform>
            <numerusform>Next turn: roll %n strikes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n strike(s)</source>
        <translation>
            <numerusform>Roll %n strike</numerusform>
            <numerusform>Roll %n strikes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::TransferModel</name>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n game added.</numerusform>
            <numerusform>%n games added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) already in the history.</source>
        <translation>
            <numerusform>%n game already in the history.</numerusform>
            <numerusform>%n games already in the history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) could not be read.</source>
        <translation>
            <numerusform>%n record could not be read.</numerusform>
            <numerusform>%n records could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) saved to the file.</source>
        <translation>
            <numerusform>%n game saved to the file.</numerusform>
            <numerusform>%n games saved to the file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) copied to the clipboard.</source>
        <translation>
            <numerusform>%n game copied to the clipboard.</numerusform>
            <numerusform>%n games copied to the clipboard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n game backed up.</numerusform>
            <numerusform>%n games backed up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them updated.</source>
        <translation>
            <numerusform>%n of them updated.</numerusform>
            <numerusform>%n of them updated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them different.</source>
        <translation>
            <numerusform>%n of them different.</numerusform>
            <numerusform>%n of them different.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history is damaged. The backup has the %n game(s) that could be read.</source>
        <translation>
            <numerusform>The history is damaged. The backup has the %n game that could be read.</numerusform>
            <numerusform>The history is damaged. The backup has the %n games that could be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The damaged history is set aside, and %n game(s) came back.</source>
        <translation>
            <numerusform>The damaged history is set aside, and %n game came back.</numerusform>
            <numerusform>The damaged history is set aside, and %n games came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them deleted here, and left out.</source>
        <translation>
            <numerusform>%n of them deleted here, and left out.</numerusform>
            <numerusform>%n of them deleted here, and left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted there, and still here.</source>
        <translation>
            <numerusform>%n game deleted there, and still here.</numerusform>
            <numerusform>%n games deleted there, and still here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hiki::TrialModel</name>
    <message numerus="yes">
        <source>%n quick game(s) of the computer with the rule, and as many without. The ranges hold the truth 19 times in 20.</source>
        <translation>
            <numerusform>%n quick game of the computer with the rule, and as many without. The ranges hold the truth 19 times in 20.</numerusform>
            <numerusform>%n quick games of the computer with the rule, and as many without. The ranges hold the truth 19 times in 20.</numerusform>
        </translation>
    </message>
</context>
</TS>

import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ScrollColumn {
    focus: true
    widest: Theme.readingWidth + 120

    Chapter {
        title: qsTr("A turn")
        text: qsTr("The pieces start as in chess, and White begins. On your turn you either move one piece or make a volley: one or more strikes, at most one by each piece. The game ends when a king is hit. There is no check, mate or stalemate.\n\nThe original description leaves some points open. Hiki's decisions on them are marked as rulings.")
        rulings: [qsTr("You may not pass, unless you can neither move nor strike.")]
    }

    Chapter {
        title: qsTr("Moves")
        text: qsTr("Pieces move as in chess, but only to an empty square. A king may stay on a threatened square, or move to one.")
        rulings: [qsTr("A move never captures.")]
    }

    Chapter {
        title: qsTr("The adjacent strike")
        text: qsTr("Every piece may strike an enemy on any of the eight squares around it, so a pawn strikes straight ahead, sideways and backwards too. Roll one die: it hits if it shows the need or more. The victim is removed, and the striker must advance to its square. A miss changes nothing on the board.")
        position: "7k/8/8/2rp4/3Pn3/2b5/8/7K w - -"
    }

    Chapter {
        title: qsTr("Strength and need")
        text: qsTr("A pawn has strength 1; a knight, bishop or rook 2; a queen or king 3. The need is 4, plus the amount by which the striker is stronger than the victim. So the queen is the worst at hitting pawns.")
        position: "7k/8/8/2p1r3/3Q4/3q4/8/7K w - -"
    }

    Chapter {
        title: qsTr("The ranged strike")
        text: qsTr("A knight, bishop, rook or queen may also strike an enemy that it attacks as in chess. A piece in between blocks a line, but never a knight's leap. At distance 2, roll two dice: one must be a 6 and the other the need or more. From distance 3 on, roll three: two must be sixes and the third the need or more, so 6, 6, 1 misses. The order of the dice does not matter. After a hit the striker stays where it is.")
        rulings: [qsTr("Distance is counted in king steps, so a knight's leap is 2.")]
        position: "7k/3b4/8/8/3R1n2/8/8/7K w - -"
    }

    Chapter {
        title: qsTr("The volley")
        text: qsTr("A piece that has tried is spent until the turn ends. Several pieces may try the same victim. After the first strike no piece may move, so even one long shot costs your move.")
        rulings: [qsTr("Strikes are made one at a time, in any order, each chosen after the last result."), qsTr("A line that a hit opens may be used at once."), qsTr("You may end the volley after any strike.")]
    }

    Chapter {
        title: qsTr("Castling")
        text: qsTr("You castle as in chess, but the king's square, the square it crosses and the square it lands on must not be threatened. Here the pawn on h2 forbids castling on the king's side.")
        rulings: [qsTr("A square is threatened if an enemy could strike a king on it, so a pawn threatens all eight squares around it."), qsTr("The right to castle is lost when the king or that rook moves, advances after a hit, or is hit. Its own miss or hit at range does not cost it.")]
        position: "4k3/8/8/8/8/8/7p/R3K2R w KQ -"
        selected: "e1"
    }

    Chapter {
        title: qsTr("Pawns")
        text: qsTr("A pawn that reaches the last rank, by a move or by a hit, becomes a queen, rook, bishop or knight.")
        rulings: [qsTr("A piece that is promoted by a hit is chosen after the roll, and has used its strike."), qsTr("En passant is an adjacent strike that lands on the skipped square. It is on for the whole next turn, beside the sideways strike."), qsTr("A pawn that a hit took back to its second rank may step two again. On its first rank it steps one.")]
    }

    Chapter {
        title: qsTr("Draws")
        text: qsTr("You may agree to a draw, or resign. Repetition and lack of material do not draw: a lone king can still win.")
        rulings: [qsTr("After 100 turns in a row with no pawn move and no strike, either player may claim a draw. The game does not end by itself.")]
    }

    Chapter {
        title: qsTr("Traditional advice")
        text: qsTr("Open with the edge pawns, not with the centre pawns as in chess. Build lines for the officers towards the enemy's ranks. Begin ranged volleys when several strikes are on, at least one of them at distance 2. Keep the king behind pawns; castling is worth it.")
    }

    Heading {
        visible: App.ruleSets.cards.count > 0
        text: qsTr("Optional rule sets")
    }

    Paragraph {
        Layout.bottomMargin: Theme.margin
        visible: App.ruleSets.cards.count > 0
        text: qsTr("Choose any of them before a game, in any combination.")
    }

    Each {
        model: App.ruleSets.cards

        Chapter {
            required property string name
            required property string rule
            required rulings

            title: name
            text: rule
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// The cards that take the place of the strikes. Each is made when it is first shown.
Item {
    id: root

    required property GameModel game
    required property string showing

    Once {
        needed: root.showing === "prompt"

        PromptCard {
            width: root.width
            height: root.height
            visible: root.showing === "prompt"
            game: root.game
        }
    }
    Once {
        needed: root.showing === "pad"

        DicePadCard {
            width: root.width
            height: root.height
            visible: root.showing === "pad"
            game: root.game
        }
    }
    Once {
        needed: root.showing === "result"

        ResultCard {
            width: root.width
            height: root.height
            visible: root.showing === "result"
            game: root.game
        }
    }
    Once {
        needed: root.showing === "waiting"

        WaitingLine {
            width: root.width
            height: root.height
            visible: root.showing === "waiting"
            game: root.game
        }
    }
}

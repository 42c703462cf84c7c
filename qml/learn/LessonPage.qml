import Hiki
import Hiki.Models

GamePage {
    game: App.lessonGame
}

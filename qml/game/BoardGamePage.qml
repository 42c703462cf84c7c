import Hiki.Models

GamePage {
    game: App.boardGame
}

#include "app/host/identity.h"
#include "app/models/app/app.h"
#include "app/platform/browser.h"
#include "app/play/dice.h"
#include "app/ui/application.h"
#include "app/ui/inspection.h"

#include "app/host/belongings.h"
#include <QGuiApplication>
#include <QQuickWindow>
#include <emscripten/bind.h>

namespace hiki {
namespace {

Application* running = nullptr;

/// The page calls these two when the canvas has gone blank. The id is what main() then takes.
std::string openGame() {
    GameModel* game = running->app().game();
    const bool isStored =
        game != nullptr && game->lesson() == nullptr && !game->game().events().empty();
    return isStored ? game->header().id : "";
}

bool backUp(const std::string& path) {
    return !failureOf([&] {
        running->store()
            .backUp(QString::fromStdString(path), {belongingsOf(running->plugins())})
            .finish();
    });
}

EMSCRIPTEN_BINDINGS(rescue) {
    emscripten::function("openGame", &openGame);
    emscripten::function("backUp", &backUp);
}

} // namespace
} // namespace hiki

/// With wasm exceptions exec() cannot be called. The browser runs the events after main() has
/// returned, so all of this lives as long as the page.
int main(int argc, char* argv[]) {
    using namespace hiki;
    static int argumentCount = argc;
    // The page takes what is typed, in place of Qt's own hidden field.
    qputenv("QT_IM_MODULE", "none");
    new QGuiApplication(argumentCount, argv);
    adoptIdentity();
    running = new Application({}, *new SystemDice, monotonicNow);
    if (running->window() == nullptr)
        return EXIT_FAILURE;
    if (argc > 1)
        running->app().resume(argv[1]);
    allowInspection(*running);
    QObject::connect(
        running->window(), &QQuickWindow::frameSwapped, running,
        [] { browser::call("firstFrame"); }, Qt::SingleShotConnection);
}

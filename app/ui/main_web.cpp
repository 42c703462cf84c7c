#include "app/history/database.h"
#include "app/host/identity.h"
#include "app/platform/browser.h"
#include "app/play/dice.h"
#include "app/ui/application.h"
#include "app/ui/inspection.h"

#include <QGuiApplication>
#include <QQuickWindow>

/// With wasm exceptions exec() cannot be called. The browser runs the events after main() has
/// returned, so all of this lives as long as the page.
int main(int argc, char* argv[]) {
    using namespace hiki;
    static int argumentCount = argc;
    new QGuiApplication(argumentCount, argv);
    adoptIdentity();
    auto* application = new Application({.database = history::databasePathIn(userDataFolder())},
                                        *new SystemDice, monotonicNow);
    if (application->window() == nullptr)
        return EXIT_FAILURE;
    allowInspection(*application);
    QObject::connect(
        application->window(), &QQuickWindow::frameSwapped, application,
        [] { browser::call("firstFrame"); }, Qt::SingleShotConnection);
}

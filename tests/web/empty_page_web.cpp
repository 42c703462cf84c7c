// An empty Qt Quick window on the web app's page, timed beside the app's start.

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <emscripten/val.h>

int main(int argc, char* argv[]) {
    auto* engine = new QQmlApplicationEngine(new QGuiApplication(argc, argv));
    engine->loadData("import QtQuick\nWindow { visibility: Window.FullScreen }");
    QObject::connect(
        qobject_cast<QQuickWindow*>(engine->rootObjects().value(0)), &QQuickWindow::frameSwapped,
        engine, [] { emscripten::val::global("hikiGlue").call<void>("firstFrame"); },
        Qt::SingleShotConnection);
}

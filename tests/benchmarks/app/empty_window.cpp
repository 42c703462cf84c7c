// An empty Qt Quick Controls window that exits after its first frame, timed beside "hiki --smoke".

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick.Controls\n"
                    "ApplicationWindow { width: 1280; height: 800; visible: true\n"
                    "                    onFrameSwapped: Qt.quit() }");
    return engine.rootObjects().isEmpty() ? EXIT_FAILURE : QGuiApplication::exec();
}

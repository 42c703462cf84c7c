#include "app/host/identity.h"
#include "app/play/dice.h"
#include "app/ui/application.h"

#include <QCommandLineParser>
#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QQuickWindow>
#include <QRegularExpression>

#include <iostream>

namespace hiki {
namespace {

constexpr int ExitBadInput = 2;

int refuse(const QString& cause, int code = ExitBadInput) {
    std::cerr << "hiki: " << cause.toStdString() << '\n';
    return code;
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Hiki, Finnish dice chess.");
    parser.addOptions(
        {{{"h", "help"}, "Show this help."},
         {{"v", "version"}, "Show the version."},
         {"db", "Keep the history in this file.", "PATH"},
         {"plugins", "Also load the rule sets in this folder.", "DIR"},
         {"lang", "Speak this language.", "en|fi"},
         {"size", "Open a window of this size.", "WxH"},
         {"full-screen", "Fill the screen."},
         {"smoke", "Draw the first frame and exit: with 1 after a QML warning, else 0."}});
    parser.addPositionalArgument("FILE", "A game record to import.", "[FILE]");
}

QSize sizeIn(const QString& text) {
    const auto match = QRegularExpression(R"(^([1-9]\d{2,3})[xX×]([1-9]\d{2,3})$)").match(text);
    return match.hasMatch() ? QSize(match.captured(1).toInt(), match.captured(2).toInt()) : QSize();
}

/// Why the arguments cannot be used, or empty.
QString faultIn(const QCommandLineParser& parser) {
    if (parser.isSet("lang") && parser.value("lang") != "en" && parser.value("lang") != "fi")
        return QString("--lang is en or fi, not \"%1\".").arg(parser.value("lang"));
    if (parser.isSet("size") && !sizeIn(parser.value("size")).isValid())
        return QString("--size is written like 820x1180, not \"%1\".").arg(parser.value("size"));
    if (parser.isSet("db") && parser.value("db").isEmpty())
        return "--db needs a path.";
    for (const QString& folder : parser.values("plugins")) {
        if (!QFileInfo(folder).isDir())
            return QString("--plugins: there is no folder \"%1\".").arg(folder);
    }
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return "Give one FILE at most; hiki-cli import takes many.";
    if (!files.isEmpty() && !QFileInfo(files.first()).isFile())
        return QString("There is no file \"%1\".").arg(files.first());
    return {};
}

Application::Options optionsIn(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().value(0);
    return {.database = parser.value("db"),
            .pluginFolders = parser.values("plugins"),
            .language = parser.value("lang"),
            .size = sizeIn(parser.value("size")),
            .fullScreen = parser.isSet("full-screen"),
            .file =
                file.isEmpty() ? QUrl() : QUrl::fromLocalFile(QFileInfo(file).absoluteFilePath())};
}

bool lacksDisplay() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    return qEnvironmentVariableIsEmpty("DISPLAY") &&
           qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

const char* const NoDisplay =
    "there is no display to open a window on. \"hiki --smoke\" checks the app without one, and hiki-cli needs none.";

QtMessageHandler usualHandler = nullptr;
std::atomic<bool> sawQmlWarning = false;

void watchMessages(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    // Qt aborts when a display is named but cannot be opened.
    if (type == QtFatalMsg && text.contains("platform plugin"))
        std::_Exit(refuse(NoDisplay, EXIT_FAILURE));
    if (type != QtDebugMsg && type != QtInfoMsg && text.contains(".qml"))
        sawQmlWarning = true;
    usualHandler(type, context, text);
}

int runWindow(const QCommandLineParser& parser) {
    QGuiApplication::setWindowIcon(QIcon(":/qt/qml/Hiki/art/hiki.svg"));
    QGuiApplication::setDesktopFileName("hiki");
    SystemDice dice;
    const Application application(optionsIn(parser), dice, monotonicNow);
    for (const PluginHost::Finding& finding : application.plugins().findings()) {
        if (finding.whySkipped)
            refuse("skipped " + finding.path + ": " +
                   QString::fromStdString(finding.whySkipped->english()));
    }
    if (application.window() == nullptr)
        return refuse("the interface could not be loaded.", EXIT_FAILURE);
    if (parser.isSet("smoke")) {
        QObject::connect(
            application.window(), &QQuickWindow::frameSwapped, qApp,
            [] { QCoreApplication::exit(sawQmlWarning ? EXIT_FAILURE : EXIT_SUCCESS); },
            Qt::QueuedConnection);
    }
    return QGuiApplication::exec();
}

} // namespace
} // namespace hiki

int main(int argc, char* argv[]) {
    using namespace hiki;
    // The arguments are read first, so that help and mistakes need no display.
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(arguments))
        return refuse(parser.errorText());
    if (parser.isSet("help")) {
        std::cout << "Usage: hiki [options] [FILE]\n"
                  << parser.helpText().section('\n', 1).toStdString();
        return EXIT_SUCCESS;
    }
    if (parser.isSet("version")) {
        std::cout << "hiki " HIKI_VERSION "\n";
        return EXIT_SUCCESS;
    }
    if (const QString fault = faultIn(parser); !fault.isEmpty())
        return refuse(fault);
    if (lacksDisplay() && !parser.isSet("smoke"))
        return refuse(NoDisplay, EXIT_FAILURE);
    if (lacksDisplay())
        qputenv("QT_QPA_PLATFORM", "offscreen");

    usualHandler = qInstallMessageHandler(watchMessages);
    const QGuiApplication application(argc, argv);
    adoptIdentity();
    return runWindow(parser);
}

#include "app/cli/command.h"
#include "app/host/identity.h"
#include "app/host/plugin_host.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <iostream>

namespace hiki::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const auto& group : {ruleCommands(), historyCommands(), analysisCommands()})
        commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

void addCommonOptions(QCommandLineParser& parser) {
    parser.addOptions({{{"h", "help"}, "Show this help."},
                       {{"v", "version"}, "Show the version."},
                       {"plugins", "Also load the rule sets in this folder.", "DIR"}});
}

/// Options may stand before the command, so their values must be told apart from its name.
QString commandNameIn(const QStringList& arguments, const std::vector<Command>& commands) {
    QCommandLineParser parser;
    addCommonOptions(parser);
    QStringList known;
    for (const Command& command : commands) {
        for (const QCommandLineOption& option : command.options) {
            if (!known.contains(option.names().first()))
                parser.addOption(option);
            known += option.names();
        }
    }
    parser.parse(arguments);
    return parser.positionalArguments().value(0);
}

Command overviewOf(const std::vector<Command>& commands) {
    Command overview{.syntax = "COMMAND [ARGUMENT...]",
                     .summary = "Hiki, Finnish dice chess, on the command line.\n\nCommands:"};
    for (const Command& command : commands)
        overview.summary += "\n  " + command.name.leftJustified(10) + command.summary;
    overview.summary += "\n\nA POSITION is one argument: FEN with Hiki's fields, \"start\", or "
                        "\"start rules=ID,ID\".\nEvery command has its own --help.";
    return overview;
}

int runWithPlugins(const Command& command, const QCommandLineParser& parser) {
    PluginHost host(PluginHost::foldersWith(parser.values("plugins")));
    for (const PluginHost::Finding& finding : host.findings()) {
        if (finding.whySkipped) {
            complain("skipped " + finding.path + ": " +
                     QString::fromStdString(finding.whySkipped->english()));
        }
    }
    return command.run(Invocation(parser, host));
}

int dispatch(const QStringList& arguments) {
    const std::vector<Command> commands = allCommands();
    const QString name = commandNameIn(arguments, commands);
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found == commands.end() && !name.isEmpty())
        refuse(QString("There is no command \"%1\". See hiki-cli --help.").arg(name.left(40)));
    const Command command = found == commands.end() ? overviewOf(commands) : *found;
    const QString usage = (command.name + ' ' + command.syntax).trimmed();

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    addCommonOptions(parser);
    parser.addOptions(command.options);
    if (!parser.parse(arguments))
        refuse(parser.errorText());
    if (parser.isSet("help")) {
        std::cout << "Usage: hiki-cli " << usage.toStdString() << " [options]\n"
                  << parser.helpText().section('\n', 1).toStdString();
        return ExitSuccess;
    }
    if (parser.isSet("version")) {
        std::cout << "hiki-cli " << QCoreApplication::applicationVersion().toStdString() << '\n';
        return ExitSuccess;
    }
    if (command.run == nullptr)
        refuse("Name a command. See hiki-cli --help.");
    const qsizetype given = parser.positionalArguments().size() - 1;
    if (given < command.fewestArguments)
        refuse("Too few arguments. Usage: hiki-cli " + usage);
    if (given > command.mostArguments)
        refuse("Too many arguments (quote any that has spaces). Usage: hiki-cli " + usage);
    for (const QString& folder : parser.values("plugins")) {
        if (!QFileInfo(folder).isDir())
            refuse(QString("--plugins: there is no folder \"%1\".").arg(folder));
    }
    return runWithPlugins(command, parser);
}

int run(const QStringList& arguments) {
    try {
        const int code = dispatch(arguments);
        if (std::cout.flush())
            return code;
        complain("The output could not be written.");
    } catch (const InputError& error) {
        complain(error.what());
        return ExitBadInput;
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return ExitFailure;
}

} // namespace
} // namespace hiki::cli

int main(int argc, char* argv[]) {
    // Without a UTF-8 locale Qt would print a warning before every result.
    if (!qEnvironmentVariable("LC_ALL").contains("UTF", Qt::CaseInsensitive))
        qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    hiki::adoptIdentity();
    return hiki::cli::run(QCoreApplication::arguments());
}

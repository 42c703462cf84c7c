#pragma once

#include "app/host/plugin_host.h"
#include "engine/rules/setup.h"

#include <QCommandLineParser>

#include <limits>

namespace hiki::cli {

inline constexpr int ExitSuccess = 0;
inline constexpr int ExitFailure = 1;
inline constexpr int ExitBadInput = 2;

/// Bad input that only the command line can have. Such texts are not translated.
[[noreturn]] void refuse(const QString& cause);

/// With a space for each control character.
QString oneLine(const QString& text);
/// Writes one line to standard error.
void complain(const QString& text);

/// A command's parsed arguments. Its readers throw InputError.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, PluginHost& plugins);

    PluginHost& plugins() const { return m_plugins; }
    const Catalog& catalog() const { return m_plugins.catalog(); }

    /// Those after the command's name.
    const QStringList& arguments() const { return m_arguments; }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }

    /// The position in that argument, or the start if it is left out.
    Setup setupAt(qsizetype index) const;
    /// The whole number in `text`, which messages call `name`.
    static int number(const QString& text, const QString& name, int least, int most);

private:
    const QCommandLineParser& m_parser;
    PluginHost& m_plugins;
    QStringList m_arguments;
};

struct Command {
    static constexpr int Unlimited = std::numeric_limits<int>::max();

    QString name;
    /// The arguments as the help shows them.
    QString syntax;
    QString summary;
    int fewestArguments = 0;
    int mostArguments = 0;
    QList<QCommandLineOption> options;
    /// Gives the exit code.
    int (*run)(const Invocation& call) = nullptr;
};

std::vector<Command> ruleCommands();
std::vector<Command> historyCommands();
std::vector<Command> analysisCommands();
Command reviewCommand();
Command simulateCommand();

} // namespace hiki::cli

#include "tests/support/fixtures.h"

#include "engine/notation/action_text.h"
#include "engine/notation/position_text.h"

#include <QFile>

namespace hiki::test {

QString dataPath(const QString& name) {
    return HIKI_TEST_DATA "/" + name;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QStringList dataLines(const QString& name) {
    return QString::fromUtf8(readFile(dataPath(name))).split('\n', Qt::SkipEmptyParts);
}

QString builtPath(const QString& name) {
    return HIKI_PROGRAMS "/" + name;
}

const PluginHost& plugins() {
    static const PluginHost host({builtPath("plugins")});
    return host;
}

const Catalog& catalog() {
    return plugins().catalog();
}

const Catalog& houseCatalog() {
    static const PluginHost host({builtPath("plugins"), dataPath("house-rules")});
    return host.catalog();
}

std::vector<SharedRules> allCombinations() {
    const std::vector<SharedRuleSet> ruleSets = catalog().ruleSets();
    std::vector<SharedRules> combinations;
    for (unsigned chosen = 0; chosen < 1U << ruleSets.size(); ++chosen) {
        std::vector<std::string> ids;
        for (std::size_t index = 0; index < ruleSets.size(); ++index) {
            if ((chosen >> index & 1U) != 0)
                ids.push_back(ruleSets[index]->id);
        }
        combinations.push_back(catalog().rules(ids));
    }
    return combinations;
}

Setup setupOf(const QString& position) {
    return parsePosition(houseCatalog(), position.toStdString());
}

QString textOf(const Rules& rules, const Position& position) {
    return QString::fromStdString(formatPosition(rules, position));
}

Game gameOf(const QString& position, const QString& actions) {
    Game game(setupOf(position));
    for (const QString& action : actions.split(' ', Qt::SkipEmptyParts))
        game.add(parsePlayed(game.rules(), game.position(), action.toStdString()));
    return game;
}

} // namespace hiki::test

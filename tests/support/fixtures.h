#pragma once

#include "app/host/plugin_host.h"
#include "engine/game/game.h"
#include "packaging/kit/check/random_play.h"

#include <QStringList>

namespace hiki::test {

/// The path of a file under tests/data.
QString dataPath(const QString& name);
QByteArray readFile(const QString& path);
/// The lines of a file under tests/data.
QStringList dataLines(const QString& name);

/// The path of a built program, or of the folder "plugins" beside them.
QString builtPath(const QString& name);

/// The rule sets of the real plugin files.
const PluginHost& plugins();
const Catalog& catalog();
/// Those, and the house rules of tests/data/house-rules.
const Catalog& houseCatalog();
/// The rules of every combination of those rule sets.
std::vector<SharedRules> allCombinations();

Setup setupOf(const QString& position);
QString textOf(const Rules& rules, const Position& position);
/// The game after actions that are written with their dice, between spaces.
Game gameOf(const QString& position, const QString& actions = {});

/// The cause of the InputError that `attempt` throws; empty if it throws none.
template <typename Attempt>
QString refusalOf(Attempt attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

} // namespace hiki::test

#define QVERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

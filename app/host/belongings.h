#pragma once

// What players make outside the history, as a backup carries it: house rules and lessons done.

#include "app/host/plugin_host.h"

#include <QJsonObject>

namespace hiki {

QJsonObject belongingsOf(const PluginHost& host);

struct Adopted {
    /// The ids of the rules that were installed.
    std::vector<std::string> rules;
    QStringList lessonsBefore;
    /// What came, and what was refused.
    std::vector<Message> remarks;
    int refused = 0;
};

/// Installs the rules that are missing, and ticks the lessons.
Adopted adoptBelongings(PluginHost& host, const QJsonObject& belongings);
void undoAdoption(PluginHost& host, const Adopted& adopted);

} // namespace hiki

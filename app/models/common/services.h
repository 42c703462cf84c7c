#pragma once

#include "app/play/clock.h"
#include <memory>

class QObject;
class QQmlEngine;

namespace hiki {

class DiceSource;
class PluginHost;
class Settings;
class Storage;
struct LastImport;

namespace history {
class Store;
}

/// What the models need from outside. The app gives the real things; tests give scripted dice and
/// a fake time.
struct Services {
    PluginHost& plugins;
    Settings& settings;
    DiceSource& dice;
    TimeSource now;
    /// Times taps. A test can let this pass while the clocks stand.
    TimeSource touchTime;
    history::Store& store;
    Storage& storage;
    /// It can be undone from any page, until the next change.
    std::shared_ptr<LastImport> lastImport{};

    /// The services must outlive the engine.
    void attachTo(QQmlEngine& engine);
    static Services& of(const QQmlEngine& engine);
    /// For an object that QML made, from classBegin() on.
    static Services& ofQmlObject(const QObject& object);
};

} // namespace hiki

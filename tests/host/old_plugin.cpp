#include <QObject>
#include <QtPlugin>

/// A plugin for another version of the interface.
class OldPlugin : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "Hiki.RuleSetPlugin/1")
};

#include "old_plugin.moc"

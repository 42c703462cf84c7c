#include <QObject>
#include <QtPlugin>

/// A plugin for a version of the interface that this program does not know.
class FuturePlugin : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "Hiki.RuleSetPlugin/99")
};

#include "future_plugin.moc"

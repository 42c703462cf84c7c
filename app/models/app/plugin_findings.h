#pragma once

#include "app/models/common/row_model.h"

namespace hiki {

class PluginHost;

struct PluginRow {
    Q_GADGET

public:
    /// The rule set's name, or a skipped file's.
    HIKI_ROLE(QString, name)
    /// The file's name, or why it was skipped.
    HIKI_ROLE(QString, detail)
    HIKI_ROLE(bool, skipped)
};

/// What the plugin host found, for Settings.
class PluginFindings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.plugins.")
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString userFolder READ userFolder CONSTANT)

public:
    explicit PluginFindings(const PluginHost& host);

    void refresh();

    RowModel* rows() { return &m_rows; }
    static QString userFolder();

private:
    const PluginHost& m_host;
    Rows<PluginRow> m_rows;
};

} // namespace hiki

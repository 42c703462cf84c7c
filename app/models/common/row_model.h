#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

#include <algorithm>
#include <vector>

/// A member of a Q_GADGET struct that QML sees by its name: a row's role, or a part of a `state`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type and a name cannot stand in parentheses.
#define HIKI_ROLE(Type, name)                                                                      \
    Q_PROPERTY(Type name MEMBER name)                                                              \
    Type name{};

namespace hiki {

/// A list for QML. Its roles are documented by the struct that its Rows hold.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Other models own their lists.")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

signals:
    void countChanged();
};

/// A list of gadgets. Setting it changes only the rows that differ, so delegates live on and can
/// animate. Rows with a `key` are matched by it, others by their place.
template <typename Row>
class Rows final : public RowModel {
public:
    const std::vector<Row>& rows() const { return m_rows; }

    void set(std::vector<Row> wanted) {
        const std::size_t countBefore = m_rows.size();
        if constexpr (requires(Row row) { row.key; }) {
            for (std::size_t place = 0; place < wanted.size() && place < m_rows.size(); ++place)
                bringTo(place, wanted[place]);
        }
        overwrite(0, std::move(wanted), countBefore);
    }

    /// Leaves the rows before `first` alone, and matches the rest by their place, key or no key.
    void setFrom(std::size_t first, std::vector<Row> wanted) {
        overwrite(first, std::move(wanted), m_rows.size());
    }

    void append(std::vector<Row> more) { setFrom(m_rows.size(), std::move(more)); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || role < Qt::UserRole)
            return {};
        return Row::staticMetaObject.property(role - Qt::UserRole)
            .readOnGadget(&m_rows[index.row()]);
    }

    QHash<int, QByteArray> roleNames() const override {
        QHash<int, QByteArray> names;
        for (int property = 0; property < Row::staticMetaObject.propertyCount(); ++property)
            names[Qt::UserRole + property] = Row::staticMetaObject.property(property).name();
        return names;
    }

private:
    void overwrite(std::size_t first, std::vector<Row> wanted, std::size_t countBefore) {
        const std::size_t end = first + wanted.size();
        if (m_rows.size() > end)
            remove(end, m_rows.size());
        auto next = wanted.begin();
        for (std::size_t place = first; place < m_rows.size(); ++place)
            replace(place, std::move(*next++));
        if (next != wanted.end())
            insert(m_rows.size(), std::move_iterator(next), std::move_iterator(wanted.end()));
        if (m_rows.size() != countBefore)
            emit countChanged();
    }

    /// Makes the row at `place` the one with the key that is wanted there.
    void bringTo(std::size_t place, const Row& wanted) {
        const auto found =
            std::ranges::find(m_rows.begin() + place, m_rows.end(), wanted.key, &Row::key);
        if (found == m_rows.end())
            insert(place, &wanted, &wanted + 1);
        else if (found != m_rows.begin() + place)
            remove(place, found - m_rows.begin());
    }

    template <typename Iterator>
    void insert(std::size_t place, Iterator first, Iterator last) {
        beginInsertRows({}, static_cast<int>(place), static_cast<int>(place + (last - first)) - 1);
        m_rows.insert(m_rows.begin() + place, first, last);
        endInsertRows();
    }

    void remove(std::size_t first, std::size_t end) {
        beginRemoveRows({}, static_cast<int>(first), static_cast<int>(end) - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + end);
        endRemoveRows();
    }

    void replace(std::size_t place, Row row) {
        QList<int> roles;
        for (int number = 0; number < Row::staticMetaObject.propertyCount(); ++number) {
            const QMetaProperty property = Row::staticMetaObject.property(number);
            if (property.readOnGadget(&m_rows[place]) != property.readOnGadget(&row))
                roles << Qt::UserRole + number;
        }
        m_rows[place] = std::move(row);
        if (!roles.isEmpty())
            emit dataChanged(index(static_cast<int>(place)), index(static_cast<int>(place)), roles);
    }

    std::vector<Row> m_rows;
};

} // namespace hiki

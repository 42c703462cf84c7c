#include "app/host/house_rule_file.h"

#include "engine/board/names.h"
#include "engine/rules/catalog.h"
#include "engine/rules/need.h"
#include "engine/support/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace hiki {
namespace {

using Key = Clause::Key;

constexpr int Format = 1;
// Each list is in the order of its enum.
const QStringList TypeNames{"strength", "need", "forbid", "shot", "stay", "charge", "ranks"};
const QStringList KeyNames{"id",   "pieces", "strikers", "victims", "distance",
                           "by",   "change", "when",     "friends", "directions",
                           "dice", "need",   "reach",    "once",    "ranks"};
const QStringList PieceNames{"pawn", "knight", "bishop", "rook", "queen", "king"};
const QStringList SideNames{"white", "black"};
/// It has none for the first, which is left out.
const QStringList WhenNames{"next-to", "beside", "alone", "home-rank", "far-half"};
const QStringList DirectionNames{"forward", "sideways", "backward"};
const QStringList ReachNames{"strike", "ahead", "anywhere"};

/// A JSON value that knows where it stands, such as `clauses[0].victims`.
class Field {
public:
    Field(const QJsonValue& value, QString path) : m_value(value), m_path(std::move(path)) {}

    bool exists() const { return !m_value.isUndefined(); }
    bool isObject() const { return m_value.isObject(); }
    Field operator[](const QString& key) const {
        return {m_value[key], m_path.isEmpty() ? key : m_path + '.' + key};
    }

    void require(bool holds, Message cause) const {
        if (!holds) {
            throw InputError(Message::tr("%1: %2")
                                 .arg(withoutControls(m_path.toStdString()))
                                 .arg(exists() ? std::move(cause) : Message::tr("It is missing.")));
        }
    }

    void allowKeys(const QStringList& keys) const {
        for (const QString& key : m_value.toObject().keys())
            (*this)[key].require(keys.contains(key),
                                 oneOf(Message::tr("The keys here are: %1."), keys));
    }

    int number(int least, int most) const {
        const int number = m_value.toInt(least - 1);
        require(number >= least && number <= most,
                Message::tr("It must be a whole number from %1 to %2.").arg(least).arg(most));
        return number;
    }

    bool flag() const {
        require(m_value.isBool(), Message::tr("It must be true or false."));
        return m_value.toBool();
    }

    std::string text() const {
        require(m_value.isString(), Message::tr("It must be a text."));
        return std::string(trimmed(withoutControls(m_value.toString().toStdString())));
    }

    std::string id() const {
        std::string id = text();
        try {
            requireId(id);
        } catch (const InputError& error) {
            require(false, error.cause());
        }
        return id;
    }

    std::string icon() const {
        require(!exists() || hasIcon(m_value.toString().toStdString()),
                Message::tr("Hiki has no such icon."));
        return m_value.toString().toStdString();
    }

    template <typename Enum>
    Enum choice(const QStringList& names, int first = 0) const {
        const qsizetype index = names.indexOf(m_value.toString());
        require(index >= 0, oneOf(Message::tr("It must be one of: %1."), names));
        return static_cast<Enum>(first + index);
    }

    std::vector<Field> items(std::size_t fewest, std::size_t most) const {
        const QJsonArray list = m_value.toArray();
        require(m_value.isArray() && list.size() >= static_cast<qsizetype>(fewest) &&
                    list.size() <= static_cast<qsizetype>(most),
                fewest == most ? Message::tr("It must be a list of %1.").arg(static_cast<int>(most))
                               : Message::tr("It must be a list of %1 to %2.")
                                     .arg(static_cast<int>(fewest))
                                     .arg(static_cast<int>(most)));
        std::vector<Field> fields;
        for (const auto& item : list)
            fields.emplace_back(item, QString("%1[%2]").arg(m_path).arg(fields.size()));
        return fields;
    }

    template <typename Enum, std::size_t Count>
    void readSet(EnumSet<Enum, Count>& set, const QStringList& names) const {
        set = {};
        for (const Field& item : items(1, MostClauses))
            set = set.with(item.choice<Enum>(names));
    }

private:
    static Message oneOf(Message sentence, const QStringList& names) {
        return std::move(sentence).arg(Message({}, names.join(", ").toStdString()));
    }

    QJsonValue m_value;
    QString m_path;
};

bool isRequired(const Clause& clause, Key key) {
    const EnumSet<Key, 15> always{Key::Id,   Key::Pieces, Key::Change,
                                  Key::Dice, Key::Need,   Key::Ranks};
    return always.contains(key) || (key == Key::Strikers && clause.isChoice());
}

void readNeeds(const Field& field, Clause& shot) {
    field.allowKeys(PieceNames);
    for (const PieceType victim : PieceTypes) {
        const Field need = field.isObject() ? field[PieceNames[indexOf(victim)]] : field;
        const bool counts = need.exists() || shot.scope.victims.contains(victim);
        shot.needs[victim] = counts ? need.number(1, DieFaces) : DieFaces;
    }
}

void readKey(const Field& field, Key key, Clause& clause) {
    StrikeScope& scope = clause.scope;
    switch (key) {
    case Key::Id: clause.id = field.id(); break;
    case Key::Pieces: field.readSet(clause.pieces, PieceNames); break;
    case Key::Strikers:
        field.readSet(scope.strikers, PieceNames);
        field.require(!clause.isChoice() || !scope.strikers.contains(PieceType::Pawn),
                      Message::tr("A pawn can neither stay nor charge."));
        break;
    case Key::Victims: field.readSet(scope.victims, PieceNames); break;
    case Key::Distance:
        scope.nearest = field.items(2, 2)[0].number(1, FileCount - 1);
        scope.farthest = field.items(2, 2)[1].number(scope.nearest, FileCount - 1);
        break;
    case Key::By: scope.by = field.choice<Color>(SideNames); break;
    case Key::Change:
        clause.change = field.number(-clause.largestChange(), clause.largestChange());
        break;
    case Key::When: clause.when = field.choice<Clause::When>(WhenNames, 1); break;
    case Key::Friends: field.readSet(clause.friends, PieceNames); break;
    case Key::Directions: field.readSet(clause.directions, DirectionNames); break;
    case Key::Dice: clause.dice = field.number(1, MostDice); break;
    case Key::Need: readNeeds(field, clause); break;
    case Key::Reach: clause.reach = field.choice<Clause::Reach>(ReachNames); break;
    case Key::Once: clause.once = field.flag(); break;
    case Key::Ranks: clause.ranks = field.number(FewestRanks, MostRanks); break;
    }
}

Clause clauseIn(const Field& field) {
    field.require(field.isObject(), Message::tr("It must be an object, in curly brackets."));
    Clause clause{.type = field["type"].choice<Clause::Type>(TypeNames)};
    QStringList names{"type", "name", "icon"};
    for (const Key key : clause.keys())
        names << KeyNames[indexOf(key)];
    field.allowKeys(names);
    for (const Key key : clause.keys()) {
        if (const Field value = field[KeyNames[indexOf(key)]];
            value.exists() || isRequired(clause, key))
            readKey(value, key, clause);
    }
    clause.name = field["name"].exists() ? field["name"].text() : "";
    clause.icon = field["icon"].icon();
    return clause;
}

template <typename Enum, std::size_t Count>
QJsonArray namesOf(EnumSet<Enum, Count> set, const QStringList& names) {
    QJsonArray list;
    for (int index = 0; index < names.size(); ++index) {
        if (set.contains(static_cast<Enum>(index)))
            list << names[index];
    }
    return list;
}

QJsonValue needsIn(const Clause& shot) {
    if (const auto common = shot.commonNeed())
        return *common;
    QJsonObject needs;
    for (const PieceType victim : PieceTypes) {
        if (shot.scope.victims.contains(victim))
            needs[PieceNames[indexOf(victim)]] = shot.needs[victim];
    }
    return needs;
}

QJsonValue valueOf(const Clause& clause, Key key) {
    const StrikeScope& scope = clause.scope;
    switch (key) {
    case Key::Id: return QString::fromStdString(clause.id);
    case Key::Pieces: return namesOf(clause.pieces, PieceNames);
    case Key::Strikers: return namesOf(scope.strikers, PieceNames);
    case Key::Victims: return namesOf(scope.victims, PieceNames);
    case Key::Distance: return QJsonArray{scope.nearest, scope.farthest};
    case Key::By: return SideNames.value(scope.by ? indexOf(*scope.by) : -1);
    case Key::Change: return clause.change;
    case Key::When: return WhenNames.value(indexOf(clause.when) - 1);
    case Key::Friends:
        return namesOf(clause.asksForFriends() ? clause.friends : PieceSet::all(), PieceNames);
    case Key::Directions: return namesOf(clause.directions, DirectionNames);
    case Key::Dice: return clause.dice;
    case Key::Need: return needsIn(clause);
    case Key::Reach: return ReachNames[indexOf(clause.reach)];
    case Key::Once: return clause.once;
    case Key::Ranks: break;
    }
    return clause.ranks;
}

/// QJsonObject would sort the keys, and a person reads them better in this order.
class Members {
public:
    void add(const QString& key, const QJsonValue& value) {
        const QByteArray object =
            QJsonDocument(QJsonObject{{key, value}}).toJson(QJsonDocument::Compact);
        m_members << QString::fromUtf8(object.sliced(1, object.size() - 2));
    }
    void addText(const QString& key, const std::string& text) {
        if (!text.empty())
            add(key, QString::fromStdString(text));
    }
    QString joined() const { return m_members.join(','); }

private:
    QStringList m_members;
};

QString textOf(const Clause& clause) {
    Members members;
    members.add("type", TypeNames[indexOf(clause.type)]);
    for (const Key key : clause.keys()) {
        if (isRequired(clause, key) || valueOf(clause, key) != valueOf({}, key))
            members.add(KeyNames[indexOf(key)], valueOf(clause, key));
    }
    members.addText("name", clause.name);
    members.addText("icon", clause.icon);
    return '{' + members.joined() + '}';
}

QString textOf(const HouseRule& rule, const QString& lineBreak) {
    Members members;
    members.add("format", Format);
    members.addText("id", rule.id);
    members.addText("name", rule.name);
    members.addText("icon", rule.icon);
    QStringList clauses;
    for (const Clause& clause : rule.clauses)
        clauses << lineBreak + textOf(clause);
    return '{' + members.joined() + R"(,"clauses":[)" + clauses.join(',') + "]}";
}

void requireSize(qint64 bytes) {
    if (bytes > LargestHouseRule)
        throw InputError(Message::tr("A house rule has at most 64 kB."));
}

} // namespace

bool hasIcon(const std::string& name) {
    return QString(HIKI_ICONS).split(' ').contains(QString::fromStdString(name));
}

HouseRule parseHouseRule(const QString& json) {
    const QByteArray bytes = json.left(LargestHouseRule + 1).toUtf8();
    requireSize(bytes.size());
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        throw InputError(
            Message::tr("It is not JSON: %1, on line %2.")
                .arg(error.errorString().toStdString())
                .arg(bytes.first(std::min<qsizetype>(error.offset, bytes.size())).count('\n') + 1));
    }
    const Field root(document.object(), {});
    const int format = document["format"].toInt();
    root["format"].require(format == Format,
                           format > Format ? Message::tr("It is made for a later version of Hiki.")
                                           : Message::tr("It must be the number %1.").arg(Format));
    root.allowKeys({"format", "id", "name", "icon", "clauses"});
    HouseRule rule{root["id"].id(), root["name"].text(), root["icon"].icon()};
    root["name"].require(!rule.name.empty(), Message::tr("It must not be empty."));
    for (const Field& field : root["clauses"].items(0, MostClauses)) {
        const Clause clause = clauseIn(field);
        field["id"].require(clause.id.empty() || !findById(rule.clauses, clause.id),
                            Message::tr("Another clause has that id."));
        rule.clauses.push_back(clause);
    }
    return rule;
}

HouseRule houseRuleIn(const QString& text) {
    const qsizetype start = text.indexOf('{');
    if (start < 0)
        throw InputError(Message::tr("There is no house rule in that text."));
    const qsizetype end = text.lastIndexOf('}');
    // A chat app may turn the spaces of an indent into no-break ones.
    return parseHouseRule(
        text.mid(start, end > start ? end + 1 - start : -1).replace(QChar::Nbsp, ' '));
}

HouseRule readHouseRule(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Message({}, file.errorString().toStdString()));
    const QByteArray bytes = file.read(LargestHouseRule + 1);
    requireSize(bytes.size());
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError())
        throw InputError(Message::tr("It is not Unicode text. Save it as UTF-8."));
    return parseHouseRule(text);
}

QString compactTextOf(const HouseRule& rule) {
    return textOf(rule, {});
}

QString fileTextOf(const HouseRule& rule) {
    return textOf(rule, "\n  ") + '\n';
}

RuleSet ruleSetOf(const HouseRule& rule) {
    RuleSet ruleSet = describe(rule);
    ruleSet.houseRule = compactTextOf(rule).toStdString();
    return ruleSet;
}

RuleSet ruleSetIn(std::string_view json) {
    return ruleSetOf(parseHouseRule(QString::fromUtf8(json.data(), std::ssize(json))));
}

} // namespace hiki

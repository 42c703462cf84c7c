#include "app/models/history/game_editor.h"

#include "app/history/edits.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/play/game_setup.h"
#include "engine/record/dates.h"

namespace hiki {

void GameEditor::open(const QString& gameId) {
    store().catchUp();
    use([&](history::Database& database) {
        const history::StoredGame game = history::storedGame(database, gameId.toStdString());
        m_adding = false;
        show(game.header, game.text.kingFell, history::listEvenings(database));
    });
}

void GameEditor::openNew() {
    use([this](history::Database& database) {
        m_adding = true;
        const SharedRules rules = catalog().rules({});
        const GameSetup setup{Mode::FollowBoard, {rules, startPosition(*rules)}};
        GameHeader header = setup.newRecord().header;
        header.time.clear();
        show(header, false, history::listEvenings(database));
    });
}

void GameEditor::show(const GameHeader& header, bool kingFell, std::vector<Evening> evenings) {
    m_header = header;
    m_kingFell = kingFell;
    m_evenings = std::move(evenings);
    m_rated = header.isRated();
    m_result = indexOf(header.result);
    m_date = GameWording::typedDate(header.date);
    m_eveningId = header.tag("EveningId");
    m_time = QString::fromStdString(header.time).left(5);
    m_questionedDate = header.date;
    m_firstChoices = choices();
    offerChoices();
    emit opened(QString::fromStdString(header.names[Color::White]),
                QString::fromStdString(header.names[Color::Black]));
}

void GameEditor::offerChoices() {
    std::vector<ChoiceRow> rows;
    for (const Evening& evening : m_evenings)
        rows.push_back({"evening " + QString::fromStdString(evening.id),
                        QString::fromStdString(evening.name), evening.id == m_eveningId});
    m_eveningChoices.set(std::exchange(rows, {}));
    for (const SharedRuleSet& ruleSet :
         m_adding ? inShownOrder(catalog().ruleSets()) : std::vector<SharedRuleSet>()) {
        const QString id = QString::fromStdString(ruleSet->id);
        rows.push_back(
            {"rules " + id, Wording::ruleSets(catalog(), {id}), m_ruleSets.contains(id)});
    }
    m_ruleSetChoices.set(std::move(rows));
    emit changed();
}

QStringList GameEditor::choices() const {
    return QStringList{m_date, m_time, QString::number(m_result), QString::number(m_rated ? 1 : 0),
                       QString::fromStdString(m_eveningId)} +
           m_ruleSets;
}

void GameEditor::shiftDate(int days) {
    QDate day;
    try {
        day = GameWording::dayOf(parseDate(m_date.trimmed().toStdString())).addDays(days);
    } catch (const InputError&) {
        // What is no date gives way to today.
    }
    m_date =
        GameWording::typedDate(GameWording::pgnDateOf(day.isValid() ? day : QDate::currentDate()));
    emit changed();
}

void GameEditor::toggleEvening(const QString& key) {
    const std::string id = key.section(' ', 1).toStdString();
    m_eveningId = id == m_eveningId ? "" : id;
    offerChoices();
}

void GameEditor::toggleRuleSet(const QString& key) {
    if (const QString id = key.section(' ', 1); !m_ruleSets.removeOne(id))
        m_ruleSets << id;
    offerChoices();
}

GameHeader GameEditor::editedHeader(const QString& whiteName, const QString& blackName) const {
    GameHeader header = m_header;
    for (const Color side : Colors) {
        const QString& name = side == Color::White ? whiteName : blackName;
        if (header.computerLevels[side] == 0 && name.toStdString() != header.names[side])
            header.names[side] = history::isGuest(name) ? "" : history::tidied(name).toStdString();
    }
    if (header.names != m_header.names && history::areOnePlayer(header.names))
        throw InputError(Message::tr("The same player cannot have both sides."));
    header.date = parseDate(m_date.trimmed().toStdString());
    if (const std::string typed = m_time.trimmed().toStdString();
        typed != header.time.substr(0, 5)) {
        const auto time = parseTime(typed.size() <= 2 ? typed + ":00" : typed);
        if (!time && !typed.empty())
            throw InputError(Message::tr("\"%1\" is not a time. Write it like 19:30.").arg(typed));
        header.time = time.value_or("");
    }
    header.result = static_cast<Result>(std::clamp(m_result, 0, indexOf(Result::Draw)));
    if (header.result != m_header.result)
        header.termination = Termination::Unstated;
    header.setRated(m_rated);
    if (m_eveningId != m_header.tag("EveningId")) {
        for (const std::string_view name : Evening::Tags)
            header.setTag(std::string(name), {});
        if (const auto evening = std::ranges::find(m_evenings, m_eveningId, &Evening::id);
            evening != m_evenings.end())
            evening->writeTo(header);
    }
    return header;
}

void GameEditor::save(const QString& whiteName, const QString& blackName) {
    use([&](history::Database& database) {
        const GameHeader header = editedHeader(whiteName, blackName);
        if (std::exchange(m_questionedDate, header.date) != header.date &&
            GameWording::dayOf(header.date) > QDate::currentDate())
            throw InputError(
                Message::tr("That date is in the future. If it is right, save again."));
        if (m_adding)
            history::addResult(
                database, {header, Game(catalog().parseRules(m_ruleSets.join(',').toStdString()))});
        setUndoable(m_adding ? GameHeader() : history::editGame(database, header));
        if (m_adding)
            emit added(QString::fromStdString(header.id));
    });
}

void GameEditor::undo() {
    if (!m_before.id.empty() &&
        use([this](history::Database& database) { history::editGame(database, m_before); }))
        setUndoable({});
}

void GameEditor::setUndoable(const GameHeader& before) {
    m_before = before;
    emit undoableChanged();
    emit saved();
}

} // namespace hiki

// Three devices use their histories at random and pass files around. A plain model, which knows who
// has heard of which change, says what each must show. HIKI_CLUBS sets the number of clubs.

#include "app/history/csv.h"
#include "app/history/import_undo.h"
#include "app/history/store.h"
#include "engine/record/writer.h"
#include "engine/rules/actions.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

#include <set>

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

/// A change of one thing, with the changes of it that its maker had heard of.
struct Change {
    std::string value;
    std::set<int> seen;
};

/// Every move, take-back and ending of a game, in order.
using Lines = std::vector<std::string>;

/// What a device, or a file, has heard of.
struct Heard {
    /// By the id of a game, player or evening, and then by what was changed.
    std::map<std::string, std::map<std::string, std::set<int>>> changes;
    /// By the game's first id: each course, and the events that it ends in.
    std::map<std::string, std::map<Lines, std::vector<std::string>>> courses;
};

struct Member {
    Scratch scratch;
    Store store{scratch.path, catalog()};
    Database& database = *store.connection();
    Heard heard;
    std::set<std::string> deleted;

    std::map<std::string, StoredGame> games() {
        std::map<std::string, StoredGame> all;
        for (const GameSummary& game : listGames(database, {}, 1000))
            all[game.id] = storedGame(database, game.id);
        return all;
    }
};

struct PassedFile {
    QString path;
    Heard heard;
};

std::string firstIdOf(const std::string& id) {
    return id.substr(0, id.find('~'));
}

bool begins(const Lines& shorter, const Lines& longer) {
    return std::ranges::mismatch(shorter, longer).in1 == shorter.end();
}

/// What a device shows now of all that the model follows.
std::map<std::string, std::map<std::string, std::string>> valuesOn(Member& member) {
    std::map<std::string, std::map<std::string, std::string>> values;
    for (const auto& [id, game] : member.games()) {
        if (id == firstIdOf(id)) {
            values[id] = {{"white", game.players[Color::White].toStdString()},
                          {"black", game.players[Color::Black].toStdString()},
                          {"note", game.header.note},
                          {"date", game.header.date + game.header.time},
                          {"rated", game.header.tag("Rated")},
                          {"evening", game.header.tag("EveningId")}};
        }
    }
    for (const Identity& player : identitiesIn(member.database))
        values[player.uid.toStdString()] = {{"name", player.name.toStdString()},
                                            {"merge", player.mergedInto.toStdString()}};
    for (const SharedEvening& evening : sharedEvenings(member.database))
        values[evening.id.toStdString()] = {{"pairing", std::to_string(evening.pairing)},
                                            {"players", evening.players.join(' ').toStdString()}};
    return values;
}

class Club {
public:
    explicit Club(unsigned seed)
        : m_random(seed), m_deletes(seed % 3 == 0), m_merges(seed % 2 == 0) {}

    void run() {
        for (int step = 0; step < 60 && !QTest::currentTestFailed(); ++step) {
            Member& member = m_members[below(3)];
            if (below(4) > 0)
                use(member);
            else if (below(3) == 0 && !m_files.empty())
                take(member, m_files[below(m_files.size())]);
            else
                take(member, fileOf(m_members[below(3)]));
        }
        for (int turn = 0; turn < 7 && !QTest::currentTestFailed(); ++turn)
            take(m_members[(turn + 1) % 3], fileOf(m_members[turn % 3]));
        expectAgreement(m_members[0], m_members[1]);
        expectAgreement(m_members[1], m_members[2]);
    }

    int copies() {
        return static_cast<int>(std::ranges::count_if(m_members[0].games(), [](const auto& game) {
            return game.first != firstIdOf(game.first);
        }));
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string anyName() {
        return std::array{"Aino", "Matti", "Matti K", "Lumi", "Väinö", "Eero"}[below(6)];
    }

    /// Whatever one use changes on a device is a new change, which has seen all before it there.
    void use(Member& member) {
        auto before = valuesOn(member);
        const auto games = member.games();
        const std::size_t choice = games.empty() ? 0 : below(14);
        const StoredGame* game =
            games.empty()
                ? nullptr
                : &std::next(games.begin(), static_cast<int>(below(games.size())))->second;
        if (choice < 2)
            begin(member);
        else if (choice < 7)
            play(member, *game);
        else if (choice < 10)
            edit(member, *game);
        else if (choice < 12)
            changePlayer(member);
        else if (choice == 12)
            changeEvening(member);
        else if (m_deletes)
            remove(member, game->header.id);
        for (const auto& [id, values] : valuesOn(member)) {
            for (const auto& [what, value] : values) {
                if (before[id].contains(what) && before[id][what] == value)
                    continue;
                // What a player is first entered with is no change, and any change comes after it.
                std::set<int>& known = member.heard.changes[id][what];
                m_changes.push_back({value, known});
                known.insert(before[id].contains(what) ? static_cast<int>(m_changes.size()) - 1
                                                       : first(id, what, value));
            }
        }
    }

    int first(const std::string& id, const std::string& what, const std::string& value) {
        return m_firsts.try_emplace(id + what + value, static_cast<int>(m_changes.size()) - 1)
            .first->second;
    }

    void begin(Member& member) {
        GameRecord record{{.id = "game" + std::to_string(m_random()),
                           .names = {{anyName(), anyName()}},
                           .date = "2026.12.20"},
                          gameOf("start", "e2e4")};
        if (areOnePlayer(record.header.names))
            record.header.names[Color::Black].clear();
        if (const auto evening = eveningUnderWay(member.database); evening && below(2) == 0)
            evening->writeTo(record.header);
        else if (below(3) == 0)
            Evening{.id = "evening" + std::to_string(m_random()),
                    .name = "Sauna",
                    .players = {"Aino", "Lumi"}}
                .writeTo(record.header);
        QVERIFY(!member.store.save(record));
        QVERIFY(member.store.load(record.header.id).header.names == record.header.names);
        member.heard.courses[record.header.id][{"e2e4"}] = {"e2e4"};
    }

    /// The course that ends in this game. Two may end alike, and then the model stops following it.
    void extend(Member& member, const StoredGame& before, const Lines& more) {
        const std::string id = firstIdOf(before.header.id);
        const auto endOf = [](const StoredGame& game) {
            std::vector<std::string> events = game.text.events;
            events.emplace_back(game.header.result == Result::Unfinished ? "" : "over");
            return events;
        };
        std::vector<Lines> found;
        for (const Lines& course : tipsOf(member, id)) {
            if (member.heard.courses[id][course] == endOf(before) ||
                (course.size() == 1 && endOf(before) == Lines{"e2e4", ""}))
                found.push_back(course);
        }
        if (found.size() != 1) {
            m_unfollowed.insert(id);
            return;
        }
        found[0].insert(found[0].end(), more.begin(), more.end());
        member.heard.courses[id][found[0]] = endOf(storedGame(member.database, before.header.id));
    }

    static std::vector<Lines> tipsOf(Member& member, const std::string& id) {
        std::vector<Lines> tips;
        for (const auto& [course, events] : member.heard.courses[id]) {
            if (!tips.empty() && begins(tips.back(), course))
                tips.pop_back();
            tips.push_back(course);
        }
        return tips;
    }

    void play(Member& member, const StoredGame& stored) {
        GameRecord record = member.store.resume(stored.header.id);
        Game& game = record.game;
        Lines step;
        if (record.header.result != Result::Unfinished) {
            record.header.result = Result::Unfinished;
            step = {"back"};
        } else if (below(4) == 0 && game.events().size() > 1) {
            game.truncate(game.events().size() - 1);
            step = {"back"};
        } else if (below(4) == 0) {
            record.header.result = static_cast<Result>(1 + below(3));
            step = {"over"};
        } else {
            const ActionList actions(game.rules(), game.position(), ActionList::Scope::All);
            game.add(PlayedAction{actions[actions.size() - 1 - below(2)]});
            step = {gameTextOf(game).events.back()};
        }
        QVERIFY(!member.store.save(record));
        extend(member, stored, step);
    }

    void edit(Member& member, const StoredGame& stored) {
        GameHeader header = stored.header;
        switch (below(6)) {
        case 0:
            return setNote(member.database, header.id, std::array{"", "close", "lucky"}[below(3)]);
        case 1: header.names[colorOf(below(2) == 0)] = anyName(); break;
        case 2: header.time = std::array{"", "19:00:00", "20:00:00"}[below(3)]; break;
        case 3: header.setRated(!header.isRated()); break;
        case 4: header.setTag("EveningId", {}); break;
        default:
            header.result = header.result == Result::Unfinished ? header.result
                                                                : static_cast<Result>(1 + below(3));
        }
        editGame(member.database, header);
    }

    void changePlayer(Member& member) {
        const std::vector<Player> players = listPlayers(member.database);
        if (players.empty())
            return;
        const PlayerId player = players[below(players.size())].id;
        const QString name = QString::fromStdString(anyName());
        if (const auto merged = mergedPlayers(member.database, player);
            !merged.empty() && below(2) == 0)
            separatePlayer(member.database, merged.front().id);
        else if (const PlayerId other = findPlayer(member.database, name);
                 other != player && (m_merges || other == 0))
            refusalOf([&] { renamePlayer(member.database, player, name); });
    }

    void changeEvening(Member& member) {
        std::vector<Evening> evenings = listEvenings(member.database);
        if (evenings.empty())
            return;
        Evening& evening = evenings[below(evenings.size())];
        if (const std::string name = anyName(); below(2) == 0)
            evening.pairing = static_cast<Pairing>(below(3));
        else if (std::erase(evening.players, name) == 0)
            evening.players.push_back(name);
        updateEvening(member.database, evening);
    }

    void remove(Member& member, const std::string& id) {
        member.store.setDeleted(id, true);
        if (below(2) == 0)
            purgeDeleted(member.database);
        member.deleted.insert(id);
        m_deletedSomewhere.insert(firstIdOf(id));
    }

    PassedFile fileOf(Member& member) {
        PassedFile file{m_folder.folder.filePath(QString::number(m_files.size())), member.heard};
        const QByteArray records = shared(member.database);
        const bool isBackup = records.isEmpty() || below(2) == 0;
        if (isBackup)
            backUp(member.database, catalog(), file.path).finish();
        else
            m_folder.write(QString::number(m_files.size()), records);
        std::erase_if(file.heard.changes, [&](const auto& entry) {
            const std::string& id = entry.first;
            if (id.starts_with("game"))
                return member.deleted.contains(id);
            return !isBackup &&
                   !records.contains(
                       (id.starts_with("evening") ? id + "\"]" : "[\\\"" + id + "\\\",\\\"")
                           .c_str());
        });
        return m_files.emplace_back(file);
    }

    void take(Member& member, const PassedFile& file) {
        const auto before = member.games();
        const auto evening = eveningUnderWay(member.database);
        if (below(5) == 0) {
            const QString dump = dumpOf(member.database);
            ImportUndo undo(member.store.connection());
            undo.record();
            importFile(member.database, catalog(), file.path).finish();
            undo.stop();
            QVERIFY(undo.isPossible());
            undo.apply();
            QCOMPARE(dumpOf(member.database), dump);
        }
        const ImportReport report = importFile(member.database, catalog(), file.path).finish();
        QCOMPARE(report.bad + report.different, 0);
        const auto after = member.games();
        QVERIFY(std::ranges::all_of(before,
                                    [&](const auto& game) { return after.contains(game.first); }));
        for (const std::string& id : member.deleted)
            QVERIFY(!after.contains(id) || id != firstIdOf(id));
        if (const auto now = eveningUnderWay(member.database); now && evening)
            QCOMPARE(now->id, evening->id);

        for (const auto& [id, things] : file.heard.changes) {
            for (const auto& [what, changes] : things)
                member.heard.changes[id][what].insert(changes.begin(), changes.end());
        }
        for (const auto& [id, courses] : file.heard.courses)
            member.heard.courses[id].insert(courses.begin(), courses.end());
        expectLatestValues(member);
        expectEveryCourse(member, after);
    }

    void expectLatestValues(Member& member) {
        for (const auto& [id, values] : valuesOn(member)) {
            for (const auto& [what, value] : values) {
                const std::set<int>& known = member.heard.changes[id][what];
                const auto isLatestWithValue = [&, &shown = value](int change) {
                    return m_changes[change].value == shown &&
                           std::ranges::none_of(known, [&](int other) {
                               return m_changes[other].seen.contains(change);
                           });
                };
                QVERIFY2(std::ranges::any_of(known, isLatestWithValue),
                         (id + ' ' + what + ": " + value).c_str());
            }
        }
    }

    void expectEveryCourse(Member& member, const std::map<std::string, StoredGame>& games) {
        std::map<std::string, std::multiset<Lines>> shown;
        std::map<std::string, std::set<QString>> uidsOfName;
        for (const auto& [id, game] : games) {
            shown[firstIdOf(id)].insert(game.text.events);
            for (const Color side : Colors)
                uidsOfName[game.header.names[side]].insert(game.players[side]);
        }
        for (const auto& [name, uids] : uidsOfName)
            QVERIFY2(m_merges || uids.size() == 1, name.c_str());
        for (const auto& [id, courses] : member.heard.courses) {
            if (m_deletedSomewhere.contains(id) || m_unfollowed.contains(id))
                continue;
            std::multiset<Lines> expected;
            for (const Lines& tip : tipsOf(member, id)) {
                const Lines& events = courses.at(tip);
                expected.emplace(events.begin(), events.end() - (tip.size() > 1 ? 1 : 0));
            }
            QVERIFY2(shown[id] == expected, id.c_str());
        }
    }

    void expectAgreement(Member& one, Member& other) {
        const auto shownOn = [this](Member& member) {
            QString text;
            for (const GameSummary& listed : listGames(member.database, {}, 1000)) {
                StoredGame game = storedGame(member.database, listed.id);
                std::ranges::sort(game.header.tags, {}, &Tag::name);
                // A namesake's number depends on who has games on the device.
                if (!m_deletedSomewhere.empty())
                    game.header.names = {{game.players[Color::White].toStdString(),
                                          game.players[Color::Black].toStdString()}};
                if (!m_deletedSomewhere.contains(firstIdOf(listed.id)))
                    text += QString::fromStdString(writeRecord(game.header, game.text));
            }
            if (!m_deletedSomewhere.empty())
                return text;
            for (const Evening& evening : listEvenings(member.database))
                text += QString::number(indexOf(evening.pairing)) +
                        sharedEvenings(member.database, QString::fromStdString(evening.id))
                            .at(0)
                            .players.join(' ');
            QStringList figures =
                QString::fromUtf8(statisticsCsv(statisticsOf(member.database).finish()))
                    .split('\n');
            figures.sort();
            return text + figures.join('\n');
        };
        QCOMPARE(shownOn(one).split('\n'), shownOn(other).split('\n'));
    }

    std::mt19937 m_random;
    const bool m_deletes;
    const bool m_merges;
    std::array<Member, 3> m_members;
    Scratch m_folder;
    std::vector<PassedFile> m_files;
    std::vector<Change> m_changes;
    std::map<std::string, int> m_firsts;
    std::set<std::string> m_deletedSomewhere;
    std::set<std::string> m_unfollowed;
};

} // namespace

class ClubTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeviceShowsTheLatestAndAllAgree() {
        const int clubs = qEnvironmentVariableIsSet("HIKI_CLUBS")
                              ? qEnvironmentVariableIntValue("HIKI_CLUBS")
                              : 40;
        int copies = 0;
        for (int seed = 1; seed <= clubs; ++seed) {
            Club club(seed);
            club.run();
            copies += club.copies();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("club %1").arg(seed)));
        }
        QVERIFY(copies > clubs / 4);
    }
};

HIKI_TEST(ClubTest, QCoreApplication)
#include "club_test.moc"

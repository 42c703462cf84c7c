// What is said of a mistake, a strike and a player, against numbers that are worked out here.

#include "app/history/transfer.h"
#include "app/models/board/advice.h"
#include "app/models/common/wording.h"
#include "app/models/history/replay_steps.h"
#include "app/models/history/stored_review.h"
#include "app/models/statistics/card_maker.h"
#include "tests/support/fixtures.h"
#include "tests/support/slow_reasons.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hiki;
using namespace hiki::test;

namespace {

/// Whether the percentages of a text are these chances, in order and as rounded.
bool tellsChances(const QString& text, const QList<double>& chances) {
    QList<double> told;
    for (const auto& match : QRegularExpression("([\\d.]+)\u00a0%").globalMatch(text))
        told << match.captured(1).toDouble() / 100;
    return std::ranges::equal(
        told, chances, [](double one, double other) { return std::abs(one - other) < 0.00501; });
}

QList<double> chancesOf(const Rules& rules, const Position& position,
                        const std::optional<Reason>& told, Action action, Action better) {
    using enum Reason::Kind;
    if (!told)
        return {};
    const Reason reason = expectedOf(rules, position, *told, action, better);
    switch (reason.kind) {
    case ShieldsKing:
    case SavesPiece:
    case StrikesAreOn: return {reason.other, reason.chance};
    case IgnoresKing:
    case LongerOdds: return {reason.chance, reason.other};
    default: return {reason.chance};
    }
}

struct Account {
    double rating = 1500;
    int wins = 0;
    int games = 0;
    int streak = 0;
    int playedBetter = 0;
    int rolledBetter = 0;
    int reviewed = 0;
    QMap<QString, int> winsAgainst;
    int longestOdds = 0;
};

int longestOddsHitBy(Color side, const Game& game) {
    int longest = 0;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        if (const auto strike = game.strikeAt(index);
            strike && strike->roll.hit() && strike->facts.side == side)
            longest = std::max(longest, qRound(1 / needOf(game.rules(), strike->facts).chance()));
    }
    return longest;
}

QStringList sentencesOf(history::Database& database, const QString& name) {
    const history::Statistics statistics = history::statisticsOf(database).finish();
    const history::PlayerId player = history::findPlayer(database, name);
    QStringList sentences;
    for (const ChartRow& row : CardMaker(catalog(), statistics, {})
                                   .story(statistics.find(player),
                                          history::unlikeliestHits(database, {.player = player}, 1))
                                   .entries)
        sentences << row.label << row.detail;
    return sentences;
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::vector<GameRecord> m_games;
    std::vector<Review> m_reviews;

    QMap<QString, Account> accounts() const {
        QMap<QString, Account> all;
        for (std::size_t number = 0; number < m_games.size(); ++number) {
            const GameRecord& record = m_games[number];
            const auto nameAt = [&](Color side) {
                return QString::fromStdString(record.header.names[side]);
            };
            const auto winner = winnerOf(record.header.result);
            const Verdict verdict = m_reviews[number].verdict;
            const double whiteLead =
                all[nameAt(Color::White)].rating - all[nameAt(Color::Black)].rating;
            for (const Color side : Colors) {
                Account& account = all[nameAt(side)];
                const Edge own = side == Color::White ? Edge::White : Edge::Black;
                account.longestOdds =
                    std::max(account.longestOdds, longestOddsHitBy(side, record.game));
                ++account.reviewed;
                account.playedBetter += verdict.playedBetter == own ? 1 : 0;
                account.rolledBetter += verdict.rolledBetter == own ? 1 : 0;
                if (record.header.result == Result::Unfinished)
                    continue;
                const int won = winner == side ? 1 : 0;
                ++account.games;
                account.wins += won;
                account.winsAgainst[nameAt(opponentOf(side))] += won;
                account.streak = (account.streak + 1) * won;
                const double lead = side == Color::White ? whiteLead : -whiteLead;
                account.rating += 32 * ((winner ? won : 0.5) - 1 / (1 + std::pow(10, -lead / 400)));
            }
        }
        return all;
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale::c());
        history::Database database(m_folder.filePath("history"));
        history::importFile(database, catalog(), dataPath("conformance/games.pgn")).finish();
        for (const history::GameSummary& game : history::listGames(database, {}, 100)) {
            const GameRecord record = history::loadGame(database, catalog(), game.id);
            const Review review = reviewOf(record.game, {.positions = 200}).finish();
            history::storeReview(database, record, storedFormOf(record.game, review));
            m_games.insert(m_games.begin(), record);
            m_reviews.insert(m_reviews.begin(), review);
        }
        QCOMPARE(m_games.size(), 40);
    }

    void ofEveryStrikeAndMistake() {
        int mistakes = 0;
        for (std::size_t number = 0; number < m_games.size(); ++number) {
            const Game& game = m_games[number].game;
            const Rules& rules = game.rules();
            for (std::size_t index = 0; index < game.events().size(); ++index) {
                const Position& position = game.positionAfter(index);
                const Action action = std::get<PlayedAction>(game.events()[index]).action;
                const QString praise = Advice::whyGood(rules, position, action);
                QVERIFY2(tellsChances(praise,
                                      chancesOf(rules, position, reasonFor(rules, position, action),
                                                action, action)),
                         qPrintable(praise));

                const EventReview& event = m_reviews[number].events[index];
                const double after =
                    position.side == Color::White ? event.whiteChance : 1 - event.whiteChance;
                const double unrolled = std::clamp(after - event.luck, 0.0, 1 - event.loss);
                const QString luck = ReplayStep::luckOf(m_games[number].header, event);
                QVERIFY2(luck.isEmpty() || tellsChances(luck, {unrolled, after}), qPrintable(luck));
                if (!event.better)
                    continue;
                ++mistakes;
                const QString blame = ReplayStep::criticismOf(m_games[number], index, event);
                QVERIFY2(tellsChances(
                             blame, chancesOf(rules, position,
                                              reasonAgainst(rules, position, action, *event.better),
                                              action, *event.better)
                                        << unrolled + event.loss << unrolled),
                         qPrintable(blame));
            }
        }
        qInfo("%d mistakes", mistakes);
        QVERIFY(mistakes > 500);
    }

    void ofEveryPlayer() {
        history::Database database(m_folder.filePath("history"));
        const QMap<QString, Account> all = accounts();
        for (const auto& [name, account] : all.asKeyValueRange()) {
            const QString story = sentencesOf(database, name).join('\n');
            QVERIFY_CONTAINS(
                story,
                QString("%1 has won %2 of %3 ").arg(name).arg(account.wins).arg(account.games));
            QVERIFY_CONTAINS(story, QString("In %1 reviewed").arg(account.reviewed));
            QVERIFY_CONTAINS(story, QString("opponent in %1, and rolled better in %2.")
                                        .arg(account.playedBetter)
                                        .arg(account.rolledBetter));
            QVERIFY_CONTAINS(
                story,
                QString("%1's luckiest hit came at 1 in %2.").arg(name).arg(account.longestOdds));
            QCOMPARE(story.contains(QString("in form, with %1 ").arg(account.streak)),
                     account.streak >= 3);
            bool hasNemesis = false;
            bool isNamed = false;
            for (const auto& [other, wins] : account.winsAgainst.asKeyValueRange()) {
                const int losses = all[other].winsAgainst[name];
                if (losses >= 3 && losses >= 2 * wins) {
                    hasNemesis = true;
                    isNamed = isNamed || story.contains(QString("nemesis is %1, %2–\u2060%3.")
                                                            .arg(other)
                                                            .arg(wins)
                                                            .arg(losses));
                }
            }
            QCOMPARE(story.contains("nemesis"), hasNemesis);
            QCOMPARE(isNamed, hasNemesis);
        }
        const auto best = std::ranges::max_element(all, {}, &Account::rating);
        QVERIFY_CONTAINS(sentencesOf(database, {}).first(), best.key() + " leads");
    }

    void aClubOfEqualsGetsNoClaim() {
        history::Database database(m_folder.filePath("equals"));
        const QStringList names{"Aino", "Eero", "Lumi", "Otso"};
        std::string records;
        for (int game = 0; game < 160; ++game) {
            if (game % 4 != game / 4 % 4)
                records += QString(R"([White "%1"][Black "%2"][Round "%3"] 1-0)"
                                   "\n\n")
                               .arg(names[game % 4], names[game / 4 % 4])
                               .arg(game)
                               .toStdString();
        }
        history::importGames(database, catalog(), sourceOf(records)).finish();
        QVERIFY_CONTAINS(sentencesOf(database, {}).join(' '), "can still be luck");
        for (const QString& name : names + QStringList{""}) {
            const QString story = sentencesOf(database, name).join(' ');
            QVERIFY2(!story.contains("more than luck") && !story.contains("nemesis"),
                     qPrintable(story));
        }
    }
};

HIKI_TEST(SentencesTest, QCoreApplication)
#include "sentences_test.moc"

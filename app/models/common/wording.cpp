#include "app/models/common/wording.h"

#include "app/host/plugin_host.h"
#include "app/host/text.h"
#include "engine/analysis/computer.h"
#include "engine/board/names.h"

#include <QLocale>
#include <QTime>

namespace hiki {
namespace {

bool hasWholeGroup(const Catalog& catalog, const QStringList& ids, const RuleSet& member) {
    int members = 0;
    for (const SharedRuleSet& other : catalog.ruleSets()) {
        if (other->group.id != member.group.id)
            continue;
        if (!ids.contains(QString::fromStdString(other->id)))
            return false;
        ++members;
    }
    return members > 1 && !member.group.id.empty();
}

SharedRuleSet ruleSetOfGame(const Catalog& catalog, const std::string& id,
                            const std::vector<std::string>& houseRules) {
    for (const std::string& json : houseRules) {
        try {
            if (SharedRuleSet own = catalog.readHouseRule(json); own->id == id)
                return own;
        } catch (const InputError&) {
            // Opening the game tells what is wrong with it.
            continue;
        }
    }
    return catalog.find(id);
}

} // namespace

std::vector<SharedRuleSet> inShownOrder(std::vector<SharedRuleSet> ruleSets) {
    std::ranges::sort(ruleSets, [](const SharedRuleSet& one, const SharedRuleSet& other) {
        return std::tuple(other->group.id, !one->houseRule.empty(), one->id) <
               std::tuple(one->group.id, !other->houseRule.empty(), other->id);
    });
    return ruleSets;
}

QString Wording::art(Piece piece) {
    return (piece.color == Color::White ? "white-" : "black-") +
           QString::fromStdString(nameOf(piece.type).english());
}

QString Wording::icon(const std::string& ruleSet, const std::string& file) {
    if (file.empty())
        return "puzzle";
    if (file.starts_with("hiki:"))
        return QString::fromStdString(file).section(':', 1);
    return PluginHost::resourceFolder(ruleSet) + '/' + QString::fromStdString(file);
}

QString Wording::side(Color color) {
    return color == Color::White ? tr("White") : tr("Black");
}

QString Wording::piece(Piece piece) {
    static constexpr ByColor<ByPieceType<const char*>> Names{
        {{{{QT_TR_NOOP("white pawn"), QT_TR_NOOP("white knight"), QT_TR_NOOP("white bishop"),
            QT_TR_NOOP("white rook"), QT_TR_NOOP("white queen"), QT_TR_NOOP("white king")}},
          {{QT_TR_NOOP("black pawn"), QT_TR_NOOP("black knight"), QT_TR_NOOP("black bishop"),
            QT_TR_NOOP("black rook"), QT_TR_NOOP("black queen"), QT_TR_NOOP("black king")}}}}};
    return tr(Names[piece.color][piece.type]);
}

QString Wording::square(Square square) {
    return QString::fromStdString(nameOf(square));
}

QString Wording::letter(PieceType type) {
    //: The letters of the knight, bishop, rook, queen and king.
    return type == PieceType::Pawn ? QString() : tr("NBRQK").mid(indexOf(type) - 1, 1);
}

QString Wording::player(const GameHeader& header, Color color) {
    if (header.computerLevels[color] > 0)
        return computer(header.computerLevels[color]);
    return header.names[color].empty() ? side(color) : name(header.names[color]);
}

QString Wording::name(const std::string& typed) {
    const std::u32string letters = QString::fromStdString(typed).toStdU32String();
    return isolated(QString::fromStdU32String(letters.substr(0, LongestName)) +
                    (letters.size() > LongestName ? "…" : ""));
}

QString Wording::isolated(const QString& name) {
    const bool isRightToLeft = std::ranges::any_of(name.toUcs4(), [](char32_t letter) {
        const QChar::Direction direction = QChar::direction(letter);
        return direction == QChar::DirR || direction == QChar::DirAL ||
               direction == QChar::DirRLO || direction == QChar::DirRLE;
    });
    return isRightToLeft ? QString("\u200E\u2068%1\u2069\u200E").arg(name) : name;
}

QString Wording::name(const RuleSet& ruleSet) {
    return name(translated(ruleSet.name).toStdString());
}

QString Wording::computer(int level) {
    return tr("Computer (%1)").arg(Wording::level(std::clamp(level, WeakestLevel, StrongestLevel)));
}

QString Wording::players(const GameHeader& header) {
    return player(header, Color::White) + " – " + player(header, Color::Black);
}

QString Wording::level(int level) {
    return QStringList{tr("Beginner"), tr("Casual"), tr("Steady"), tr("Strong"), tr("Master")}
        .value(level - 1);
}

QString Wording::percent(double chance) {
    const double points = chance * 100;
    const bool nearAnEnd = (points > 0 && points < 0.95) || (points >= 99.5 && points < 100);
    const QString number = nearAnEnd ? QLocale().toString(std::clamp(points, 0.1, 99.9), 'f', 1)
                                     : QLocale().toString(qRound(points));
    return number + QChar(QChar::Nbsp) + '%';
}

QString Wording::oneIn(double chance) {
    return tr("1 in %1").arg(QLocale().toString(1 / chance, 'g', chance > 0.01 ? 2 : 3));
}

QString Wording::risk(const Risk& risk) {
    return risk.exact ? percent(risk.chance) : tr("at least %1").arg(percent(risk.chance));
}

QString Wording::points(int halfPoints) {
    const QString whole = halfPoints == 1 ? QString() : QString::number(halfPoints / 2);
    return halfPoints % 2 == 1 ? whole + u'½' : whole;
}

QString Wording::time(Milliseconds left) {
    const QTime time = QTime(0, 0).addMSecs(static_cast<int>(left.count()));
    const QString text = time.toString(time.hour() > 0 ? "h:mm:ss" : "m:ss");
    return left < LowTime ? text + QLocale().decimalPoint() + QString::number(time.msec() / 100)
                          : text;
}

QString Wording::span(const QString& from, const QString& to) {
    return from + QStringLiteral(u"–\u2060") + to;
}

QString Wording::distance(const Rules& rules, int squares) {
    return squares == 1 ? tr("Next to it") : tr("%1 squares").arg(distanceMark(rules, squares));
}

QStringList Wording::distances(const Rules& rules) {
    const std::vector<Distances> groups = distancesOf(rules);
    QStringList labels;
    for (const Distances group : groups)
        labels << (groups.size() > MostDice ? distanceMark : distance)(rules, group.nearest);
    return labels;
}

QString Wording::distanceMark(const Rules& rules, int squares) {
    const std::vector<Distances> groups = distancesOf(rules);
    const Distances group = *std::ranges::lower_bound(groups, squares, {}, &Distances::farthest);
    QString nearest = QString::number(group.nearest);
    if (group.nearest == group.farthest)
        return nearest;
    return group.farthest == FileCount - 1 ? nearest + '+'
                                           : span(nearest, QString::number(group.farthest));
}

QString Wording::need(Need need) {
    if (need.face == DieFaces)
        return std::array{tr("a six"), tr("two sixes"), tr("three sixes")}[need.dice - 1];
    return std::array{tr("%1 or more"), tr("a six and %1 or more"),
                      tr("two sixes and %1 or more")}[need.dice - 1]
        .arg(need.face);
}

QList<int> Wording::targets(Need need) {
    return QList<int>(need.dice - 1, DieFaces) << need.face;
}

QString Wording::faces(const std::vector<int>& faces) {
    QStringList numbers;
    for (const int face : faces)
        numbers << QString::number(face);
    return numbers.join(", ");
}

QString Wording::roll(const Roll& roll) {
    if (roll.faces.empty())
        return roll.hit() ? tr("Hit.") : tr("Miss.");
    return (roll.hit() ? tr("Rolled %1: hit.") : tr("Rolled %1: miss.")).arg(faces(roll.faces));
}

QStringList Wording::ids(const Rules& rules) {
    QStringList list;
    for (const std::string& id : rules.ids())
        list << QString::fromStdString(id);
    return list;
}

QString Wording::ruleSets(const Catalog& catalog, const QStringList& ids,
                          const std::vector<std::string>& houseRules) {
    QStringList names;
    for (const QString& id : ids) {
        const SharedRuleSet ruleSet = ruleSetOfGame(catalog, id.toStdString(), houseRules);
        if (ruleSet == nullptr)
            names << id;
        else
            names << (hasWholeGroup(catalog, ids, *ruleSet) ? translated(ruleSet->group.name)
                                                            : name(*ruleSet));
    }
    names.removeDuplicates();
    return names.isEmpty() ? tr("Base rules") : names.join(", ");
}

QStringList Wording::icons(const Catalog& catalog, const QStringList& ids,
                           const std::vector<std::string>& houseRules) {
    QStringList names;
    for (const QString& id : ids) {
        const SharedRuleSet ruleSet = ruleSetOfGame(catalog, id.toStdString(), houseRules);
        names << icon(id.toStdString(), ruleSet ? ruleSet->icon : "");
    }
    return names;
}

QString Wording::terms(const Catalog& catalog, const Rules& rules,
                       const std::optional<TimeControl>& clock) {
    QString names = ruleSets(catalog, ids(rules), rules.houseRules());
    if (!clock)
        return names;
    QStringList minutes;
    for (const std::chrono::seconds base : clock->base.values)
        minutes << QLocale().toString(static_cast<double>(base.count()) / 60, 'g', 3);
    minutes.removeDuplicates();
    return names + " · " +
           (clock->bonusIsDelay ? tr("Clock %1, delay %2") : tr("Clock %1+%2"))
               .arg(minutes.join('/'), QString::number(clock->bonus.count()));
}

QString Wording::mode(const GameHeader& header) {
    if (header.mode == Mode::DiceOnly)
        return tr("Dice only");
    if (header.mode == Mode::FollowBoard)
        return tr("Follow the board");
    return header.computerLevels == ByColor<int>{} ? tr("Two players") : tr("Against the computer");
}

QString Wording::result(const GameHeader& header) {
    if (const auto winner = winnerOf(header.result))
        return tr("%1 wins").arg(player(header, *winner));
    return header.result == Result::Draw ? tr("Draw") : tr("Unfinished");
}

} // namespace hiki

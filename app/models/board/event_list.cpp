#include "app/models/board/event_list.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"

namespace hiki {
namespace {

using PieceNames = ByColor<ByPieceType<const char*>>;

// Finnish inflects a piece's name by its part in the sentence.
constexpr PieceNames StrikerNames{
    {{{{QT_TRANSLATE_NOOP("AsStriker", "white pawn"),
        QT_TRANSLATE_NOOP("AsStriker", "white knight"),
        QT_TRANSLATE_NOOP("AsStriker", "white bishop"),
        QT_TRANSLATE_NOOP("AsStriker", "white rook"), QT_TRANSLATE_NOOP("AsStriker", "white queen"),
        QT_TRANSLATE_NOOP("AsStriker", "white king")}},
      {{QT_TRANSLATE_NOOP("AsStriker", "black pawn"),
        QT_TRANSLATE_NOOP("AsStriker", "black knight"),
        QT_TRANSLATE_NOOP("AsStriker", "black bishop"),
        QT_TRANSLATE_NOOP("AsStriker", "black rook"), QT_TRANSLATE_NOOP("AsStriker", "black queen"),
        QT_TRANSLATE_NOOP("AsStriker", "black king")}}}}};
constexpr PieceNames VictimNames{
    {{{{QT_TRANSLATE_NOOP("AsVictim", "white pawn"), QT_TRANSLATE_NOOP("AsVictim", "white knight"),
        QT_TRANSLATE_NOOP("AsVictim", "white bishop"), QT_TRANSLATE_NOOP("AsVictim", "white rook"),
        QT_TRANSLATE_NOOP("AsVictim", "white queen"), QT_TRANSLATE_NOOP("AsVictim", "white king")}},
      {{QT_TRANSLATE_NOOP("AsVictim", "black pawn"), QT_TRANSLATE_NOOP("AsVictim", "black knight"),
        QT_TRANSLATE_NOOP("AsVictim", "black bishop"), QT_TRANSLATE_NOOP("AsVictim", "black rook"),
        QT_TRANSLATE_NOOP("AsVictim", "black queen"),
        QT_TRANSLATE_NOOP("AsVictim", "black king")}}}}};

class EventText {
    Q_DECLARE_TR_FUNCTIONS(EventText)

public:
    static QString notation(const Position& before, const PlayedAction& played) {
        const Action action = played.action;
        if (action.type() == Action::Type::Castling)
            return fileOf(action.to()) > fileOf(action.from()) ? "O-O" : "O-O-O";
        const QChar sign = action.isMove() ? u'–' : played.roll.hit() ? u'×' : u'→';
        QString text = Wording::letter(before.board.typeAt(action.from())) +
                       Wording::square(action.from()) + sign + Wording::square(action.to());
        const auto promotion = action.promotion();
        if (promotion && (action.isMove() || (played.roll.hit() && !played.open)))
            text += '=' + Wording::letter(*promotion);
        return text;
    }

    static QString strike(const Rules& rules, const StrikeFacts& facts,
                          std::optional<Action> onBoard) {
        const QString striker =
            QCoreApplication::translate("AsStriker", StrikerNames[facts.side][facts.striker]);
        const QString victim = QCoreApplication::translate(
            "AsVictim", VictimNames[opponentOf(facts.side)][facts.victim]);
        // Nobody is asked how far an arrow flies.
        if (!onBoard && facts.kind)
            return tr("%1 strikes %2").arg(striker, victim);
        if (!onBoard)
            return tr("%1 strikes %2, %3")
                .arg(striker, victim, Wording::distance(rules, facts.distance).toLower());
        return tr("%1 on %2 strikes %3 on %4")
            .arg(striker, Wording::square(onBoard->from()), victim,
                 Wording::square(onBoard->victim()));
    }

    static QString move(Piece piece, Action action) {
        return tr("%1 from %2 to %3")
            .arg(Wording::piece(piece), Wording::square(action.from()),
                 Wording::square(action.to()));
    }

    static QString pass() { return tr("Forced pass"); }
    static QString recount() { return tr("Army counted anew"); }
    static QString correction() { return tr("Board corrected"); }
};

void addStrike(EventRow& row, const Rules& rules, const CalledStrike& strike,
               std::optional<Action> onBoard) {
    const Need need = needOf(rules, strike.facts);
    row.art = Wording::art({strike.facts.side, strike.facts.striker});
    row.victimArt = Wording::art({opponentOf(strike.facts.side), strike.facts.victim});
    row.faces = {strike.roll.faces.begin(), strike.roll.faces.end()};
    if (!row.faces.isEmpty()) {
        const auto targets = need.targetsFor(strike.roll.faces);
        row.targets = {targets.begin(), targets.begin() + need.dice};
    }
    row.hit = strike.roll.hit();
    row.odds = Wording::percent(need.chance());
    row.description =
        describeStrike(rules, strike.facts, onBoard) + ". " + Wording::roll(strike.roll);
    if (!onBoard && !strike.facts.kind)
        row.notation = Wording::distance(rules, strike.facts.distance);
    if (strike.facts.kind)
        row.notation =
            (row.notation + ' ' + translated(rules.strikeKinds()[*strike.facts.kind].name))
                .trimmed();
}

} // namespace

std::optional<EventRow> eventRowOf(const Game& game, std::size_t index) {
    const Position& before = game.positionAfter(index);
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    const auto strike = game.strikeAt(index);
    EventRow row{.eventCount = static_cast<int>(index) + 1};
    if (played == nullptr && strike) {
        row.number = QString::number(row.eventCount) + '.';
        addStrike(row, game.rules(), *strike, std::nullopt);
        return row;
    }
    if (played == nullptr) {
        row.notation = row.description =
            isOnBoard(game.events()[index]) ? EventText::correction() : EventText::recount();
        return row;
    }
    if (!before.inVolley())
        row.number =
            QString::number(before.moveNumber) + (before.side == Color::White ? u'.' : u'…');
    if (played->action.isEnd()) {
        row.notation = row.description = EventText::pass();
        return before.inVolley() ? std::nullopt : std::optional(row);
    }
    row.notation = EventText::notation(before, *played);
    if (strike) {
        addStrike(row, game.rules(), *strike, played->action);
    } else {
        const Piece mover{before.side, before.board.typeAt(played->action.from())};
        row.art = Wording::art(mover);
        row.description = EventText::move(mover, played->action);
    }
    return row;
}

std::vector<EventRow> eventRowsOf(const Game& game, std::size_t first, std::size_t end) {
    std::vector<EventRow> rows;
    for (std::size_t index = first; index < end; ++index) {
        if (auto row = eventRowOf(game, index))
            rows.push_back(std::move(*row));
    }
    return rows;
}

QString describeAction(const Rules& rules, const Position& before, Action action) {
    if (action.isStrike())
        return describeStrike(rules, StrikeAssessor(rules, before).factsOf(action), action);
    return EventText::move({before.side, before.board.typeAt(action.from())}, action);
}

QString describeStrike(const Rules& rules, const StrikeFacts& facts,
                       std::optional<Action> onBoard) {
    QStringList parts{EventText::strike(rules, facts, onBoard)};
    if (facts.kind)
        parts << translated(rules.strikeKinds()[*facts.kind].name);
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (facts.conditions[index])
            parts << translated(rules.conditions()[index].name);
    }
    if (onBoard && onBoard->type() == Action::Type::EnPassant)
        parts << EventText::tr("en passant");
    return parts.join(", ");
}

} // namespace hiki

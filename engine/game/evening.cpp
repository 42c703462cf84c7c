#include "engine/game/evening.h"

#include "engine/support/text.h"

namespace hiki {
namespace {

using Games = std::vector<EveningGame>;
using Pair = ByColor<std::string>;

constexpr std::array<std::string_view, 3> PairingNames{"rematch", "winner stays", "all play all"};

bool isAmong(const std::string& player, const auto& players) {
    return std::ranges::find(players, player) != players.end();
}

bool isBetween(const EveningGame& game, const Pair& pair) {
    return std::ranges::is_permutation(game.players.values, pair.values);
}

Pair reversed(const Pair& pair) {
    return {{pair[Color::Black], pair[Color::White]}};
}

/// How many games ago the player last played, or with `played` false, last sat out.
std::ptrdiff_t gamesSince(const Games& games, const std::string& player, bool played) {
    const auto last = std::find_if(games.rbegin(), games.rend(), [&](const EveningGame& game) {
        return isAmong(player, game.players.values) == played;
    });
    return last - games.rbegin();
}

/// White goes to the one who has had it less, and else to the first.
Pair withFairColors(const Pair& pair, const Games& games) {
    const auto surplusOf = [&](const std::string& player) {
        int surplus = 0;
        for (const EveningGame& game : games)
            surplus += (game.players[Color::White] == player ? 1 : 0) -
                       (game.players[Color::Black] == player ? 1 : 0);
        return surplus;
    };
    return surplusOf(pair[Color::White]) > surplusOf(pair[Color::Black]) ? reversed(pair) : pair;
}

/// After a draw the one who has sat longer gives way. The next is the one who has waited longest.
Pair winnerStays(std::vector<std::string> queue, const Games& games) {
    std::ranges::stable_sort(queue, std::greater(), [&](const std::string& player) {
        return gamesSince(games, player, true);
    });
    if (!games.empty()) {
        const Pair& last = games.back().players;
        const bool whiteSatLonger = gamesSince(games, last[Color::White], false) >=
                                    gamesSince(games, last[Color::Black], false);
        const std::string& stayer =
            last[winnerOf(games.back().result)
                     .value_or(whiteSatLonger ? Color::Black : Color::White)];
        if (std::erase(queue, stayer) > 0)
            return withFairColors({{queue.front(), stayer}}, games);
    }
    return withFairColors({{queue[0], queue[1]}}, games);
}

/// The circle method. The first game is that of the first two players, and White goes by the
/// parity of the two places, which gives nobody a colour twice more than the other.
std::vector<NextGame> scheduleOf(const std::vector<std::string>& players) {
    const std::size_t circle = players.size() - 1 + players.size() % 2;
    std::vector<NextGame> schedule;
    for (std::size_t round = 1; round <= circle; ++round) {
        const std::size_t alone = round * (circle + 1) / 2 % circle;
        const std::string bye = circle == players.size() ? players[alone] : std::string();
        for (std::size_t one = 0; one < circle; ++one) {
            const std::size_t other = one == alone ? circle : (round + circle - one) % circle;
            if (one < other && other < players.size()) {
                const Pair pair{{players[one], players[other]}};
                schedule.push_back({(one + other) % 2 == 1 ? pair : reversed(pair), bye});
            }
        }
    }
    return schedule;
}

/// The first game of the schedule among those whose players have met least often.
NextGame allPlayAll(const std::vector<std::string>& players, const Games& games) {
    NextGame next = std::ranges::min(scheduleOf(players), {}, [&](const NextGame& planned) {
        return std::ranges::count_if(
            games, [&](const EveningGame& game) { return isBetween(game, planned.players); });
    });
    const Pair planned = next.players;
    for (const EveningGame& game : games)
        next.players = isBetween(game, planned) ? reversed(game.players) : next.players;
    return next;
}

int halfPointsOf(const EveningGame& game, Color side) {
    return game.result == Result::Draw ? 1 : winnerOf(game.result) == side ? 2 : 0;
}

} // namespace

std::optional<Evening> Evening::of(const GameHeader& header) {
    Evening evening{.id = header.tag("EveningId"), .name = header.tag("Event")};
    if (evening.id.empty())
        return std::nullopt;
    if (const auto named = std::ranges::find(PairingNames, header.tag("EveningPairing"));
        named != PairingNames.end())
        evening.pairing = static_cast<Pairing>(named - PairingNames.begin());
    const std::string players = header.tag("EveningPlayers");
    for (const std::string_view player : split(players, "\n")) {
        if (evening.players.size() < MostPlayers && !isAmong(std::string(player), evening.players))
            evening.players.emplace_back(player);
    }
    return evening;
}

void Evening::writeTo(GameHeader& header) const {
    header.setTag("Event", name);
    header.setTag("EveningId", id);
    header.setTag("EveningPairing", std::string(PairingNames[indexOf(pairing)]));
    header.setTag("EveningPlayers", join(players, "\n"));
}

NextGame nextGameOf(const Evening& evening, const Games& games) {
    if (evening.pairing == Pairing::AllPlayAll)
        return allPlayAll(evening.players, games);
    const auto isThere = [&](const std::string& player) {
        return isAmong(player, evening.players);
    };
    if ((evening.pairing == Pairing::Rematch || evening.players.size() == 2) && !games.empty() &&
        std::ranges::all_of(games.back().players.values, isThere))
        return {reversed(games.back().players)};
    return {winnerStays(evening.players, games)};
}

std::vector<Standing> standingsOf(const Evening& evening, const Games& games) {
    std::vector<Standing> table;
    const auto placeOf = [&table](const std::string& player) {
        const std::size_t place =
            std::ranges::find(table, player, &Standing::player) - table.begin();
        if (place == table.size())
            table.push_back({player});
        return place;
    };
    std::ranges::for_each(evening.players, placeOf);
    for (const EveningGame& game : games) {
        for (const Color side : Colors) {
            Standing& standing = table[placeOf(game.players[side])];
            standing.halfPoints += halfPointsOf(game, side);
            ++standing.games;
        }
    }
    std::ranges::stable_sort(table, std::greater(), [](const Standing& standing) {
        return std::tuple(standing.halfPoints, standing.games > 0, -standing.games);
    });
    for (Standing& standing : table)
        standing.against.resize(table.size());
    for (const EveningGame& game : games) {
        for (const Color side : Colors) {
            std::optional<int>& cell =
                table[placeOf(game.players[side])].against[placeOf(game.players[opponentOf(side)])];
            cell = cell.value_or(0) + halfPointsOf(game, side);
        }
    }
    return table;
}

} // namespace hiki

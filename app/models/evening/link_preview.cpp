#include "app/models/evening/link_preview.h"

#include "app/history/link.h"
#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "engine/record/writer.h"

namespace hiki {
namespace {

constexpr int MostLinkedGames = 40;

} // namespace

void LinkPreview::open(const QString& link) {
    startJob([this, link] { return read(link); }, [this] { emit changed(); });
}

Job<> LinkPreview::read(QString link) {
    const std::string text = history::withLinkUnpacked(link).toStdString();
    if (history::isHouseRule(text)) {
        const SharedRuleSet rule = catalog().readHouseRule(text);
        m_state = {.title = tr("A shared house rule"),
                   .name = Wording::name(*rule),
                   .rule = translated(rule->rule),
                   .canKeep = true};
    } else {
        co_await readGames(text);
    }
}

Job<> LinkPreview::readGames(std::string text) {
    RecordReader reader(catalog(), text);
    std::optional<Evening> evening;
    EveningResults results;
    int count = 0;
    while (const auto next = reader.next()) {
        const auto* record = std::get_if<GameRecord>(&*next);
        if (record == nullptr) {
            setProblem(translated(std::get<BadRecord>(*next).cause));
        } else {
            const GameHeader& header = record->header;
            const auto its = Evening::of(header);
            evening = count == 0 || (evening && its && its->id == evening->id) ? its : std::nullopt;
            results.add(header);
            if (++count <= MostLinkedGames) {
                m_games.append({{Wording::players(header),
                                 GameWording::outcome(header) + '\n' +
                                     GameWording::date(QString::fromStdString(header.date)) +
                                     " · " + Wording::terms(catalog(), record->game.rules(), {}),
                                 history::placementOf(*record),
                                 QString::fromStdString(writeRecord(*record))}});
            }
        }
        co_await EndOfStep();
    }
    m_state = {.title = count > 1 ? tr("Shared games") : tr("A shared game"),
               .moreGames = count - m_games.rowCount(),
               .canKeep = count > 0};
    if (evening && count > 1) {
        m_state.title = tr("A shared evening");
        m_state.name = Wording::name(evening->name);
        m_standings.set(results.rowsFor(*evening));
    }
}

} // namespace hiki

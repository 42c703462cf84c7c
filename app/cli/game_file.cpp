#include "app/cli/game_file.h"

#include "app/history/text_file.h"

namespace hiki::cli {

void complainOf(const BadRecord& record, const QString& path) {
    complain(QString::fromStdString(record.describe(path.toStdString()).english()));
}

int forEachGame(const Invocation& call, const std::function<void(const GameRecord&, int)>& use) {
    const QString& path = call.arguments().first();
    history::TextFile file(path);
    RecordReader reader(call.catalog(), file.source(),
                        [&](const BadRecord& remark) { complainOf(remark, path); });
    int code = ExitSuccess;
    for (int number = 1; const auto read = reader.next(); ++number) {
        try {
            if (const auto* record = std::get_if<GameRecord>(&*read)) {
                use(*record, number);
                continue;
            }
            complainOf(std::get<BadRecord>(*read), path);
        } catch (const InputError& error) {
            complain(QString("%1, game %2: %3").arg(path, QString::number(number), error.what()));
        }
        code = ExitBadInput;
    }
    return code;
}

} // namespace hiki::cli

// A record that is accepted prints and reads back the same.

#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "tests/support/fixtures.h"

using namespace hiki;

namespace {

void checkRoundTrip(const GameRecord& record) {
    const std::string printed = writeRecord(record);
    RecordReader reader(test::catalog(), printed);
    const ReadRecord read = reader.next().value();
    const auto* again = std::get_if<GameRecord>(&read);
    if (again == nullptr || again->header != record.header ||
        again->game.start() != record.game.start() ||
        again->game.events() != record.game.events() || reader.next() ||
        writeRecord(*again) != printed)
        qFatal("Reads back differently:\n%s", printed.c_str());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    RecordReader reader(test::catalog(), std::string_view(data, size));
    while (const auto read = reader.next()) {
        if (const auto* record = std::get_if<GameRecord>(&*read))
            checkRoundTrip(*record);
    }
    return 0;
}

// Any bytes in a link are unpacked within the limit or refused, and any text reads back the same.

#include "app/history/link.h"
#include "app/history/names.h"
#include "tests/support/fixtures.h"

using namespace hiki;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark);
    const QString signedBytes =
        "#hiki1." + bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) +
        '.' + history::shortHashOf(bytes);
    for (const QString& link : {text, signedBytes}) {
        test::refusalOf([&] {
            if (history::withLinkUnpacked(link).size() > history::MostBytesInALink)
                qFatal("It unpacks past the limit.");
        });
    }
    if (const auto link = history::linkTo(text.toUtf8(), {});
        link && !text.isEmpty() && history::withLinkUnpacked(*link) != text)
        qFatal("It reads back differently.");
    return 0;
}

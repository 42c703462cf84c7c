#include "app/history/link.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

#include <QtEndian>

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

const char* const LinkedGame = "[White \"Väinö\"]\n\n1. e4 1-0\n";

QString linkOfPacked(const QByteArray& packed) {
    return "#hiki1." +
           packed.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) + '.' +
           shortHashOf(packed);
}

QString whyRefused(const QString& link) {
    return refusalOf([&] { withLinkUnpacked(link); });
}

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void isReadAsPeoplePasteIt() {
        const QString link = linkTo(LinkedGame, "https://example.org/hiki/").value();
        QVERIFY(link.startsWith("https://example.org/hiki/#"));
        for (const QString& pasted :
             {link, QString("[21:04] Lumi: \"Sauna\" #1 " + link + ". Look!"),
              QString('<' + link + ">\r\n"), QString(link).insert(50, "\r\n ")})
            QCOMPARE(withLinkUnpacked(pasted), LinkedGame);
    }

    void versionOneOpens() {
        QCOMPARE(withLinkUnpacked("#hiki1.AAAACXjaM9RTSDVRMNQ1AAAJEQHH.5c56224406e7"), "1. e4 1-0");
    }

    void everyCutIsTold() {
        const QString link = linkTo(LinkedGame, {}).value();
        for (qsizetype size = QString("#hiki1").size(); size < link.size(); ++size)
            QVERIFY_CONTAINS(whyRefused(link.left(size)), "cut short");
        QVERIFY_CONTAINS(whyRefused(QString(link).replace("#hiki1", "#hiki2")), "newer Hiki");
    }

    void whatIsTooLargeIsNeitherMadeNorRead() {
        QVERIFY(!linkTo(readFile(dataPath("conformance/games.pgn")), {}));
        QVERIFY(linkTo(QByteArray(MostBytesInALink, ' '), {}));
        const QByteArray large(MostBytesInALink + 1, ' ');
        QVERIFY(!linkTo(large, {}));
        QByteArray packed = qCompress(large);
        QVERIFY_CONTAINS(whyRefused(linkOfPacked(packed)), "250 kB");
        qToBigEndian<quint32>(10, packed.data());
        QVERIFY_CONTAINS(whyRefused(linkOfPacked(packed)), "250 kB");
        QVERIFY_CONTAINS(whyRefused("#hiki1." + QString(10 * LongestLink, 'A')), "250 kB");
    }

    void anImportTakesALinkButNotOneInANote() {
        const Scratch scratch;
        Database database(scratch.path);
        const QByteArray link = linkTo(LinkedGame, {}).value().toUtf8();
        QCOMPARE(importText(database, "[White \"Aino\"] [Note \"" + link + "\"] 1. d4 0-1").added,
                 1);
        QCOMPARE(findPlayer(database, "Väinö"), 0);
        QCOMPARE(importText(database, link).added, 1);
        QVERIFY(findPlayer(database, "Väinö") != 0);
    }
};

HIKI_TEST(LinkTest, QCoreApplication)
#include "link_test.moc"

#include "tests/support/suite.h"

#include <QFileInfo>
#include <QMap>

#include <cstdio>

namespace hiki::test {
namespace {

QMap<QString, int (*)(int, char**)>& suites() {
    static QMap<QString, int (*)(int, char**)> added;
    return added;
}

} // namespace

bool addSuite(const QString& name, int (*main)(int, char**)) {
    suites().insert(name, main);
    return true;
}

QString suiteIn(const QString& file) {
    return QFileInfo(file).fileName().remove("_test.cpp");
}

} // namespace hiki::test

int main(int argc, char** argv) {
    const auto& suites = hiki::test::suites();
    const auto run = suites.value(argc > 1 ? argv[1] : "");
    if (!run) {
        std::fprintf(stderr, "Usage: %s %s [OPTION OF QT TEST...]\n", argv[0],
                     qPrintable(suites.keys().join('|')));
        return 2;
    }
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    argv[1] = argv[0];
    return run(argc - 1, argv + 1);
}

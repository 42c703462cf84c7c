#pragma once

#include <QTest>

namespace hiki::test {

/// Makes `PROGRAM name [OPTION...]` call `main` with the options. The result is for a constant.
bool addSuite(const QString& name, int (*main)(int, char**));

/// The suite in `clock_test.cpp` is named `clock`.
QString suiteIn(const QString& file);

template <typename Suite, typename Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace hiki::test

/// In place of QTEST_MAIN. The tests of a folder are one program, so that the compiler and
/// clang-tidy read Qt's headers once for all of them.
#define HIKI_TEST(Suite, Application)                                                              \
    [[maybe_unused]] const bool Suite##IsAdded = hiki::test::addSuite(                             \
        hiki::test::suiteIn(__FILE__), hiki::test::runSuite<Suite, Application>);

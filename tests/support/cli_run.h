#pragma once

#include <QStringList>

namespace hiki::test {

struct ProgramRun {
    int exitCode = -1;
    QString out;
    QString err;

    /// The one line on standard error, if the run was refused as bad input must be: with exit code
    /// 2 and no output. Else a description that starts with "not refused".
    QString refusal() const;
};

ProgramRun runProgram(const QString& path, const QStringList& arguments);
ProgramRun runCli(const QStringList& arguments);

} // namespace hiki::test

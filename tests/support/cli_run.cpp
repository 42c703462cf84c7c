#include "tests/support/cli_run.h"

#include "tests/support/fixtures.h"

#include <QProcess>

namespace hiki::test {

QString ProgramRun::refusal() const {
    if (exitCode == 2 && out.isEmpty() && err.count('\n') == 1)
        return err.trimmed();
    return QString("not refused: exit %1, %2 lines out, %3 lines of errors")
        .arg(exitCode)
        .arg(out.count('\n'))
        .arg(err.count('\n'));
}

ProgramRun runProgram(const QString& path, const QStringList& arguments) {
    QProcess process;
    process.start(path, arguments);
    const bool exited =
        process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runCli(const QStringList& arguments) {
    return runProgram(builtPath("hiki-cli"), arguments);
}

} // namespace hiki::test

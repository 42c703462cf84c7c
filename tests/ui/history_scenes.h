#pragma once

#include "tests/ui/scenes.h"

namespace hiki::test {

std::vector<Scene> historyScenes();

/// Puts records into the history of the running app.
void addGames(Driver& driver, const QByteArray& records);
/// The first games of the conformance records.
QByteArray conformanceRecords(int count);

/// Waits until the open pages have had their answers from the history.
void awaitHistory(Driver& driver);
/// Waits until the page in front has done all its long work, such as reviews.
void awaitReviews(Driver& driver);
/// Taps each in turn, and waits for the history after each.
void browse(Driver& driver, const QStringList& paths);

/// Aino has beaten Väinö twice with dice only, and Lumi has joined their evening, whose page is
/// open.
void startEvening(Driver& driver);
/// Answers the file dialog that is open, and waits until a file to save is written.
void chooseFile(Driver& driver, const QString& path);

/// The model of this kind on the page in front.
template <typename Model>
Model& modelOf(Driver& driver) {
    return *driver.page().findChildren<Model*>().constLast();
}

} // namespace hiki::test

// Usage: endless_player DATABASE SEED ID. Plays until it is killed, and prints a line for each step
// once that step has been saved, as the app would show it.

#include "app/history/store.h"
#include "tests/history/scratch.h"

#include <iostream>

int main(int argc, char* argv[]) {
    using namespace hiki;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    history::Store store(arguments.value(1), test::catalog());
    std::mt19937 random(arguments.value(2).toUInt());
    GameRecord record = store.resume(arguments.value(3).toStdString());
    while (store.problem().isEmpty()) {
        test::playOn(record, random);
        store.save(record);
        std::cout << '\n' << std::flush;
    }
    return 1;
}

#include "app/models/history/transfer_model.h"

namespace hiki {

bool TransferModel::begin(const QString& title) {
    const bool isFree = !isBusy();
    if (isFree) {
        cancel();
        setProblem({});
        m_title = title;
        m_onlyGame.clear();
        m_houseRules.clear();
        m_remarks.set({});
        m_questions.clear();
        show({}, 0);
    }
    emit started();
    return isFree;
}

void TransferModel::show(const QString& summary, double progress) {
    m_summary = summary;
    m_progress = progress;
    emit changed();
}

QString TransferModel::pathFor(const QUrl& file) {
    if (!file.isLocalFile() && !m_folder)
        m_folder.emplace();
    return file.isLocalFile() ? file.toLocalFile() : m_folder->filePath("hiki");
}

void TransferModel::cancel() {
    const bool wasBusy = isBusy();
    stop();
    m_folder.reset();
    m_handOverText.clear();
    const auto soFar = std::exchange(m_soFar, {});
    if (wasBusy)
        m_summary = soFar ? summaryOf(*soFar) + '\n' +
                                tr("Stopped. Import the same file again to add the rest.")
                          : tr("The export was stopped.");
    emit changed();
}

} // namespace hiki

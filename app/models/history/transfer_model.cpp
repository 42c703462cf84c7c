#include "app/models/history/transfer_model.h"

#include <QFileInfo>

namespace hiki {

TransferModel::~TransferModel() {
    cancel();
}

QString TransferModel::fileNameOf(const QUrl& url) {
    return url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded);
}

QString TransferModel::fileInTheWay(const QUrl& file) {
    const QFileInfo info(fileNameOf(file));
    return info.size() > 0 ? info.fileName() : QString();
}

history::Jobs& TransferModel::jobs() {
    return m_jobs ? *m_jobs : m_jobs.emplace(store().path());
}

bool TransferModel::begin(const QString& title) {
    const bool isFree = !isBusy();
    if (isFree) {
        m_cancelled = false;
        m_title = title;
        m_onlyGame.clear();
        m_houseRules.clear();
        m_badRecords.set({});
        m_differences.take(m_differences.count());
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

void TransferModel::showFromJob(const QString& summary, double progress) {
    m_news.post([this, summary, progress] { show(summary, progress); });
}

} // namespace hiki

#include "app/threads/latest_job.h"

namespace hiki {

void LatestJob::cancel() {
    if (m_stop)
        *m_stop = true;
    m_stop.reset();
}

} // namespace hiki

#include "app/models/play/dice_pad.h"

#include "app/models/common/wording.h"

namespace hiki {

void DicePad::open(StrikeRow strike, Need need, Receiver receiver) {
    m_strike = std::move(strike);
    m_need = need;
    m_faces.clear();
    m_receiver = std::move(receiver);
    emit changed();
}

bool DicePad::close() {
    if (std::exchange(m_receiver, nullptr) == nullptr)
        return false;
    emit changed();
    return true;
}

void DicePad::give(Roll roll) {
    const Receiver receiver = m_receiver;
    if (close())
        receiver(std::move(roll));
}

void DicePad::tapFace(int face) {
    if (!isActive() || face < 1 || face > DieFaces)
        return;
    m_faces.push_back(face);
    if (std::ssize(m_faces) == m_need.dice)
        give(Roll::of(m_need, m_faces, true));
    else
        emit changed();
}

void DicePad::tell(bool hit) {
    give(Roll::told(hit ? Outcome::Hit : Outcome::Miss));
}

QString DicePad::facesText() const {
    return Wording::faces(m_faces);
}

void DicePad::back() {
    if (!eraseFace())
        emit givenUp();
}

bool DicePad::eraseFace() {
    if (!isActive() || m_faces.empty())
        return false;
    m_faces.pop_back();
    emit changed();
    return true;
}

} // namespace hiki

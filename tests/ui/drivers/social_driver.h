#pragma once

// Friends and invitations, as steps of a story.

#include "tests/ui/drivers/test_window.h"

namespace support {

/// A player's line in the list of that name, such as "Address book" or "Players found".
QQuickItem& lineOf(TestWindow& window, const QString& list, const QString& player);
/// Waits until the address book reads so from the top: its headings and its names.
void expectBook(const TestWindow& window, const QStringList& lines);

/// These two start and end at the gateway.
void askFriendship(TestWindow& window, const QString& player);
void acceptFriendship(TestWindow& window, const QString& player);
/// From the gateway to wherever the acceptance leads.
void acceptInvitation(TestWindow& window);

/// From the gateway to a new invitation.
void writeInvitation(TestWindow& window);
/// Seats count from 1, as on screen. The choice is a friend's name, or "Hard computer".
void fillSeat(TestWindow& window, int seat, const QString& choice);
QQuickItem& seatLine(TestWindow& window, int seat);

/// The pictures from resources/art/marks that are on the seals within, in seat order.
QStringList sealMarks(QQuickItem& within);

} // namespace support

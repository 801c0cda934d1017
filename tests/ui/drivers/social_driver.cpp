#include "tests/ui/drivers/social_driver.h"

namespace support {

QQuickItem& lineOf(TestWindow& window, const QString& list, const QString& player)
{
    return window.control(player, &window.control(list));
}

void expectBook(const TestWindow& window, const QStringList& lines)
{
    window.expectLines("Address book", lines);
}

void askFriendship(TestWindow& window, const QString& player)
{
    window.click("Friends");
    window.type("Name or player ID", player);
    window.click("Add friend", &lineOf(window, "Players found", player));
    window.control("Cancel request", &lineOf(window, "Players found", player));
    window.click("Back");
}

void acceptFriendship(TestWindow& window, const QString& player)
{
    window.click("Friends");
    window.click("Accept", &lineOf(window, "Address book", player));
    window.control("Invite");
    window.click("Back");
}

void acceptInvitation(TestWindow& window)
{
    window.click("Answer");
    window.click("Accept");
}

void writeInvitation(TestWindow& window)
{
    window.click("New game");
    window.click("Invite friends");
}

void fillSeat(TestWindow& window, int seat, const QString& choice)
{
    window.click(QStringLiteral("Choose for seat %1").arg(seat));
    window.click(choice);
}

QQuickItem& seatLine(TestWindow& window, int seat)
{
    return window.control(QStringLiteral("Seat %1").arg(seat));
}

QStringList sealMarks(QQuickItem& within)
{
    if (within.property("name").toString().startsWith("seals/")
        && within.property("seat").isValid())
        return {within.property("mark").toString()};
    QStringList marks;
    for (QQuickItem* child : within.childItems())
        marks << sealMarks(*child);
    return marks;
}

} // namespace support

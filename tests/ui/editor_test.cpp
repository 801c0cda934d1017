#include "models/editor/edits.h"
#include "tests/ui/drivers/battle_driver.h"
#include "tests/ui/drivers/editor_driver.h"
#include "tests/ui/drivers/social_driver.h"
#include "tests/ui/drivers/town.h"

#include <QTest>

using namespace support;

namespace {

const QString pond = "<b>Pond %1";

/// From the gateway to a finished map in the editor.
void drawPond(TestWindow& window)
{
    window.click("Map editor");
    window.click("New map");
    renameMap(window, pond);
    window.click("Half turn");
    paint(window, "Seat 1", "A3", "A5");
    paint(window, "Shrine", "F4");
    window.expect("Ready to play");
}

void goHome(TestWindow& window)
{
    window.click("Back");
    window.click("Back");
}

/// Gives the button what its file dialog would: a typed name has no scheme.
void chooseFile(TestWindow& window, const QString& button, const QString& path)
{
    const QUrl file = button == "Export" ? QUrl(path) : QUrl::fromLocalFile(path);
    QMetaObject::invokeMethod(&window.control(button), "take", Q_ARG(QUrl, file));
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aMapIsDrawnMendedAndTried()
    {
        Town town;
        TestWindow& ada = town.ada;
        drawPond(ada);
        ada.click("No symmetry");
        paint(ada, "Water", "I1", "I7");
        ada.click("K3 cannot be reached on foot from seat 1.");
        ada.expect("K3: Grass, Start of seat 2");
        QVERIFY(!ada.all("Try it").value(0)->isEnabled());
        paint(ada, "Grass", "I4");

        ada.click("Try it");
        ada.expect("Custom: " + pond);
        QVERIFY(BattleDriver(ada).playTurn());
        ada.click("Back");
        ada.click("Undo");
        ada.expect("1 thing to mend");
        ada.click("Undo");
        QVERIFY(!drawnGrid(ada).contains('~'));
    }

    void aFriendPlaysOnTheMapAsItWasWhenTheyWereInvited()
    {
        Town town;
        TestWindow& ada = town.ada;
        TestWindow di(town.data.path(), "di", town.service.url());
        signUp(di, "Di");
        askFriendship(ada, "Di");
        acceptFriendship(di, "Ada");
        drawPond(ada);
        goHome(ada);

        writeInvitation(ada);
        fillSeat(ada, 2, "Di");
        ada.click("Previous map");
        ada.expect("not rated");
        ada.click("Last stand");
        ada.expect("This map has no pieces for Last stand");
        QVERIFY(!ada.all("Send invitation").value(0)->isEnabled());
        ada.click("Shrines");
        ada.click("Send invitation");
        di.expect("Custom: " + pond);

        ada.click("Map editor");
        ada.click("Edit");
        renameMap(ada, "Flood");
        ada.click("Fill");
        paint(ada, "Water", "B1");
        const auto game = di.session().games.places(protocol::Group::Answer).at(0).game;
        acceptInvitation(di);
        await([&] { return di.session().games.find(game)->status == protocol::Status::Playing; },
              "the game to begin");
        di.client().openGame(game.text());
        di.expect("Custom: " + pond);
        BattleDriver(di).resign();

        di.click("Rematch");
        di.expect("not rated");
        di.click("Send invitation");
        goHome(ada);
        ada.expect("Custom: " + pond + " · From Di");
    }

    void anUnfinishedMapIsThereAfterARestartUntilItIsDeleted()
    {
        const QTemporaryDir data;
        QString grid;
        {
            TestWindow ada(data.path(), "ada");
            signUp(ada, "Ada");
            ada.click("Map editor");
            ada.click("Copy Heron's Ford");
            const QString whole = drawnGrid(ada);
            ada.click("Narrower");
            ada.expect("3 pieces fell off the edge");
            ada.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(drawnGrid(ada), whole);
            ada.press(Qt::Key_Y, Qt::ControlModifier);
            ada.expect("Saved");
            grid = drawnGrid(ada);
        }
        TestWindow ada(data.path(), "ada");
        ada.click("Map editor");
        ada.click("My Heron's Ford");
        QCOMPARE(drawnGrid(ada), grid);
        ada.click("Back");
        renameMap(ada, " ");
        ada.expect("The map needs a name");
        ada.click("Cancel");
        ada.click("Delete");
        ada.expect("You cannot get it back");
        ada.click("Delete");
        ada.expect("No islands yet");
    }

    void aFailedWriteIsNeverShownAsSaved()
    {
        Town town;
        TestWindow& ada = town.ada;
        drawPond(ada);
        ada.expect("Saved");
        ada.client().profile().write([](sql::Database& file) { file.run("DROP TABLE maps"); });
        paint(ada, "Wall", "C2");
        ada.expect("Not saved");
    }

    void theKeyboardDraws()
    {
        Town town;
        TestWindow& ada = town.ada;
        ada.click("Map editor");
        ada.tabTo("New map");
        ada.press(Qt::Key_Return);
        ada.tabTo("Wall");
        ada.press(Qt::Key_Space);
        ada.tabTo("Board");
        ada.press(Qt::Key_Left, Qt::ShiftModifier);
        ada.press(Qt::Key_Left, Qt::ShiftModifier);
        ada.press(Qt::Key_Delete);
        ada.press(Qt::Key_Left);
        ada.press(Qt::Key_3);
        ada.press(Qt::Key_Space);
        QCOMPARE(drawnGrid(ada).section(' ', 3, 3), "..3.##.....");
    }

    void aMapTravelsAsAFileAndAWrongFileCostsNothing()
    {
        Town town;
        TestWindow& ada = town.ada;
        drawPond(ada);
        const QString grid = drawnGrid(ada);
        QFile file(town.data.filePath("my pond.map"));
        QVERIFY(file.open(QFile::WriteOnly) && file.write("spellpost-map 2") > 0);
        file.close();
        chooseFile(ada, "Import", file.fileName());
        ada.expect("pond.map was not imported: line 1");
        QCOMPARE(drawnGrid(ada), grid);

        chooseFile(ada, "Export", file.fileName());
        ada.click("Replace");
        ada.expect("The map is exported");
        chooseFile(ada, "Import", file.fileName());
        QCOMPARE(ada.session().ownMaps.all().size(), 2);
        QCOMPARE(drawnGrid(ada), grid);
    }

    void theServicesRefusalIsWordedAsInTheEditor()
    {
        Town town;
        const game::Map map = models::editor::blankMap("Bare", 3, 3);
        town.ada.session().outbox.post(
            protocol::InviteSend{.seats = {{.player = town.adaId()}, {.bot = game::Level::Easy}},
                                 .mapText = map.write()});
        town.ada.expect("The map needs start squares for 2 to 8 seats.");
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"

#include "game/builtin.h"
#include "models/editor/drawing.h"
#include "models/editor/edits.h"
#include "models/editor/map_file.h"
#include "models/texts/map_text.h"

#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

using namespace models::editor;
using game::Square;

namespace {

int anyOf(int count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

/// Some of it lies off the map.
void drawAnyStroke(Drawing& drawing, Editing::Symmetry symmetry)
{
    const auto anySquare = [&] {
        return Square{anyOf(drawing.map().width + 2) - 1, anyOf(drawing.map().height + 2) - 1};
    };
    const auto tool = Editing::Tool(std::max(0, anyOf(8) - 5));
    const auto brush = Editing::Brush(anyOf(tool == Editing::Fill ? Editing::Start : 10));
    drawing.press({tool, brush, {anyOf(game::maxSeats)}, symmetry}, anySquare());
    for (int moves = anyOf(3); moves > 0; --moves)
        drawing.dragTo(anySquare());
    drawing.release();
}

void takeAnyStep(Drawing& drawing)
{
    if (anyOf(6) > 0)
        return drawAnyStroke(drawing, Editing::Symmetry(anyOf(6)));
    drawing.replace(resized(drawing.map(), 1 + anyOf(24), 1 + anyOf(24), {anyOf(3) - 1, 0}));
}

QString gridOf(const Drawing& drawing)
{
    return models::mapRows(&drawing.map()).join(' ');
}

Drawing drawn(const QString& grid)
{
    const QString text = "spellpost-map 1\nname Pond\ngrid\n" + QString(grid).replace(' ', '\n');
    return Drawing(game::Map::parseDraft(text.toStdString()).value());
}

QString importOf(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("a.map"));
    if (!file.open(QFile::WriteOnly) || file.write(bytes) < 0 || !file.flush())
        return file.errorString();
    const auto map = MapFile::read(file.fileName());
    return map ? QString::fromStdString(map->text) : map.error();
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aDragLeavesNoGapsAndIsOneStep()
    {
        Drawing drawing = drawn("..... .....");
        drawing.press({.brush = Editing::Water}, {0, 0});
        drawing.dragTo({9, 0});
        drawing.release();
        QCOMPARE(gridOf(drawing), "~~~~~ .....");
        drawing.undo();
        QCOMPARE(gridOf(drawing), "..... .....");
        QVERIFY(!drawing.canUndo());
    }

    void fillStopsAtOtherGroundAndEraseLeavesGrass()
    {
        Drawing drawing = drawn("1.#2- .#...");
        drawing.press({Editing::Fill, Editing::Forest}, {1, 0});
        QCOMPARE(gridOf(drawing), "ff#2- f#...");
        drawing.press({Editing::Erase}, {1, 0});
        drawing.dragTo({4, 0});
        QCOMPARE(gridOf(drawing), "f...- f#...");
    }

    void eachSymmetryGivesStartsToTheMatchingSeats()
    {
        const auto with = [](Editing::Symmetry symmetry, int seat) {
            Drawing drawing = drawn(".... .... .... ....");
            drawing.press({Editing::Paint, Editing::Start, {seat}, symmetry}, {1, 0});
            return gridOf(drawing);
        };
        QCOMPARE(with(Editing::LeftRight, 3), ".43. .... .... ....");
        QCOMPARE(with(Editing::TopBottom, 0), ".1.. .... .... .2..");
        QCOMPARE(with(Editing::BothMirrors, 4), ".57. .... .... .86.");
        QCOMPARE(with(Editing::HalfTurn, 0), ".1.. .... .... ..2.");
        QCOMPARE(with(Editing::QuarterTurn, 0), ".1.. ...3 4... ..2.");
        QCOMPARE(with(Editing::QuarterTurn, 2), ".3.. ...2 1... ..4.");
    }

    void whateverIsDrawnUnderASymmetryHasIt()
    {
        QVERIFY(rc::check([] {
            const auto symmetry = Editing::Symmetry(1 + anyOf(5));
            // Even sides, since a piece on an axis can belong to only one seat.
            const int width = 2 + 2 * anyOf(6);
            const int height = symmetry == Editing::QuarterTurn ? width : 2 + 2 * anyOf(6);
            Drawing drawing(blankMap("Pond", width, height));
            for (int stroke = 0; stroke < 12; ++stroke)
                drawAnyStroke(drawing, symmetry);

            const game::Map& map = drawing.map();
            for (const Square square : map.squares()) {
                for (const Spot& image : imagesOf({square}, symmetry, map))
                    RC_ASSERT(map.at(image.square) == map.at(square));
            }
            const auto pieces = piecesOf(map);
            for (const Piece& piece : pieces) {
                for (const Spot& image : imagesOf(piece.spot, symmetry, map)) {
                    const bool matched = std::ranges::any_of(pieces, [&](const Piece& other) {
                        return other.kind == piece.kind && other.spot.square == image.square
                            && (piece.kind >= Editing::Letter || other.spot.seat == image.seat);
                    });
                    RC_ASSERT(matched);
                }
            }
        }));
    }

    void undoAndRedoPassThroughEveryStep()
    {
        QVERIFY(rc::check([] {
            Drawing drawing(game::builtinMaps().front());
            std::vector<std::string> texts{drawing.map().text};
            for (int step = 0; step < 12; ++step) {
                takeAnyStep(drawing);
                if (drawing.map().text != texts.back())
                    texts.push_back(drawing.map().text);
            }
            for (auto text = texts.rbegin(); text != texts.rend(); ++text, drawing.undo())
                RC_ASSERT(drawing.map().text == *text);
            for (auto text = texts.begin(); text != texts.end(); ++text, drawing.redo())
                RC_ASSERT(drawing.map().text == *text);
            RC_ASSERT(!drawing.canRedo());
        }));
    }

    void whateverIsExportedIsImportedTheSame()
    {
        const QTemporaryDir folder;
        QVERIFY(rc::check([&] {
            Drawing drawing(blankMap("<b>%1 Étang", 9, 6));
            for (int step = 0; step < 8; ++step)
                takeAnyStep(drawing);
            const QString path = folder.filePath("pond.map");
            RC_ASSERT(MapFile::write(path, drawing.map()).has_value());
            RC_ASSERT(MapFile::read(path).value().text == drawing.map().text);
        }));
    }

    void aFileLoadsTheSameHoweverItWasSaved()
    {
        QCOMPARE(
            importOf("\xEF\xBB\xBFspellpost-map 1 \r\n\r\nid moonwell\r\nname A\t\rgrid\r\n1*"),
            "spellpost-map 1\nid custom\nname A\ngrid\n1*\n");
    }

    void aWrongFileIsRefusedWithItsLineAndCause()
    {
        const QByteArray head = "spellpost-map 1\nid a\nname A";
        QCOMPARE(importOf(head + "\ngrid\n...\n\n.."),
                 "a.map was not imported: line 7: this row has 2 squares, but the first has 3");
        QVERIFY(
            importOf(head + QByteArray(40, 'a') + "\ngrid\n.").contains("line 3: The map needs"));
        QVERIFY(importOf(head + "\ngrid\n" + QByteArray(10'000, '.')).endsWith("8192 bytes"));
        QVERIFY(MapFile::read(QTemporaryDir().path()).error().endsWith("no such file"));
    }

    void aFailedExportSaysWhy()
    {
        const QTemporaryDir folder;
        const auto written = MapFile::write(folder.filePath("gone/a.map"), blankMap("A", 1, 1));
        QVERIFY(written.error().contains("was not exported to " + folder.filePath("gone/a.map")));
    }
};

QTEST_GUILESS_MAIN(DrawingTest)
#include "drawing_test.moc"

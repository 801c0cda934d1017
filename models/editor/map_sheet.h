#pragma once

#include "models/editor/pen.h"
#include "models/shell/row_list.h"

namespace models::editor {

/// Something to draw on a square.
struct SquareMark {
    Q_GADGET
    Q_PROPERTY(int column MEMBER column)
    Q_PROPERTY(int row MEMBER row)
    Q_PROPERTY(int kind MEMBER kind)
    Q_PROPERTY(int seat MEMBER seat)

public:
    int column = 0;
    int row = 0;
    /// For a piece: its Editing::Brush, and whose it is.
    int kind = 0;
    int seat = 0;

    std::array<int, 4> key() const { return {column, row, kind, seat}; }
    bool operator==(const SquareMark&) const = default;
};

struct ProblemLine {
    Q_GADGET
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(int column MEMBER column)
    Q_PROPERTY(int row MEMBER row)

public:
    /// The fault and the seat.
    std::pair<int, int> subject;
    QString sentence;
    /// Negative if no square is to blame.
    int column = -1;
    int row = -1;

    std::pair<int, int> key() const { return subject; }
    bool operator==(const ProblemLine&) const = default;
};

struct ObjectiveLine {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString remark MEMBER remark)
    Q_PROPERTY(bool supported MEMBER supported)

public:
    QString name;
    QString remark;
    bool supported = false;

    QString key() const { return name; }
    bool operator==(const ObjectiveLine&) const = default;
};

/// A map as the editor shows it, with what is wrong with it.
class MapSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed FINAL)
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY changed FINAL)
    Q_PROPERTY(QList<QString> grid MEMBER m_grid NOTIFY changed FINAL)
    Q_PROPERTY(QString facts MEMBER m_facts NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* pieces READ pieces CONSTANT FINAL)
    Q_PROPERTY(models::GadgetList* problems READ problems CONSTANT FINAL)
    /// The squares that the problems are about.
    Q_PROPERTY(models::GadgetList* flags READ flags CONSTANT FINAL)
    /// In the order of game::Objective.
    Q_PROPERTY(models::GadgetList* objectives READ objectives CONSTANT FINAL)

public:
    using QObject::QObject;

    void show(const game::Map& map);
    /// "C4: Grass, Start of seat 2"
    static QString describe(const game::Map& map, game::Square square);
    /// An Editing::Brush.
    Q_INVOKABLE static QString brushName(int brush);

    GadgetList* pieces() { return &m_pieces; }
    GadgetList* problems() { return &m_problems; }
    GadgetList* flags() { return &m_flags; }
    GadgetList* objectives() { return &m_objectives; }

signals:
    void changed();

private:
    void showProblems(const game::Map& map);
    void showObjectives(const game::Map& map);

    QString m_name;
    int m_columns = 0;
    int m_rows = 0;
    QStringList m_grid;
    QString m_facts;
    RowList<SquareMark> m_pieces{this};
    RowList<ProblemLine> m_problems{this};
    RowList<SquareMark> m_flags{this};
    RowList<ObjectiveLine> m_objectives{this};
};

} // namespace models::editor

#pragma once

#include "game/map.h"
#include "models/shell/row_list.h"
#include "protocol/types.h"

#include <QPoint>

namespace models {

struct SeatCell {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString playerId MEMBER playerId)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString remark MEMBER remark)
    Q_PROPERTY(bool troubled MEMBER troubled)
    Q_PROPERTY(QString mark MEMBER mark)
    Q_PROPERTY(int team MEMBER team)
    Q_PROPERTY(QPoint start MEMBER start)

public:
    int seat = 0;
    /// Empty for a computer.
    QString playerId;
    /// Empty for an empty seat.
    QString name;
    QString remark;
    bool troubled = false;
    /// A picture in resources/art/marks.
    QString mark;
    int team = 0;
    /// Where its party starts, or nowhere (negative) on a map that is too small.
    QPoint start{-1, -1};

    int key() const { return seat; }
    bool operator==(const SeatCell&) const = default;
};

/// A game's set-up as the invitation screen shows it, whether it is being written or answered.
class SetupView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The invitation's model owns it")
    Q_PROPERTY(models::GadgetList* cells READ cells CONSTANT FINAL)
    Q_PROPERTY(int taken MEMBER m_taken NOTIFY changed FINAL)
    /// How many teams a seat can choose from.
    Q_PROPERTY(int pennants MEMBER m_pennants NOTIFY changed FINAL)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed FINAL)
    Q_PROPERTY(QString mapName MEMBER m_mapName NOTIFY changed FINAL)
    Q_PROPERTY(QString mapFacts MEMBER m_mapFacts NOTIFY changed FINAL)
    Q_PROPERTY(QList<QString> mapRows MEMBER m_mapRows NOTIFY mapChanged FINAL)
    Q_PROPERTY(int objective MEMBER m_objective NOTIFY changed FINAL)
    Q_PROPERTY(QString turnTime MEMBER m_turnTime NOTIFY changed FINAL)

public:
    struct Setup {
        std::vector<protocol::Seat> seats;
        /// Null if this program does not have it.
        const game::Map* map = nullptr;
        game::Objective objective = game::Objective::Shrines;
        std::chrono::milliseconds turnTime{};
    };
    /// Fills in a taken seat's remark and mark.
    using Describe = std::function<void(const protocol::Seat&, SeatCell&)>;

    using QObject::QObject;

    /// Empty cells follow the seats, up to `cells`.
    void show(const Setup& setup, int cells, const Describe& describe);

    GadgetList* cells() { return &m_cells; }

signals:
    void changed();
    void mapChanged();

private:
    void showMap(const game::Map* map);

    RowList<SeatCell> m_cells{this};
    int m_taken = 0;
    int m_pennants = 2;
    QString m_summary;
    QString m_mapName;
    QString m_mapFacts;
    QStringList m_mapRows;
    int m_objective = 0;
    QString m_turnTime;
};

} // namespace models

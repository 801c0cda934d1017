#pragma once

#include "models/battle/table_model.h"
#include "models/replay/replay_rows.h"

namespace models::battle {
class Feed;
}

namespace models::replay {

/// Goes to any turn of a game, and acts turns out from there. It changes nothing in the game.
class ReplayModel : public models::battle::TableModel {
    Q_OBJECT
    QML_ELEMENT
    /// Begins by playing what came after the player's own last turn, not at the first turn.
    Q_PROPERTY(bool recent MEMBER m_recent NOTIFY changed FINAL)
    /// The number of turns before what is shown.
    Q_PROPERTY(int position READ position NOTIFY changed FINAL)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)
    Q_PROPERTY(QString place MEMBER m_place NOTIFY changed FINAL)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed FINAL)
    Q_PROPERTY(models::GadgetList* hands READ hands CONSTANT FINAL)
    Q_PROPERTY(models::GadgetList* series READ series CONSTANT FINAL)
    Q_PROPERTY(int highest MEMBER m_highest NOTIFY graphChanged FINAL)
    /// The position at which each round begins.
    Q_PROPERTY(QList<int> rounds MEMBER m_rounds NOTIFY graphChanged FINAL)

public:
    explicit ReplayModel(QObject* parent = nullptr);
    ~ReplayModel() override;

    /// Stops there.
    Q_INVOKABLE void seek(int position);
    /// Back from the middle of a turn is its beginning.
    Q_INVOKABLE void step(int turns);
    /// At the end it starts again from the first turn.
    Q_INVOKABLE void playOrPause();
    Q_INVOKABLE void pointAtCard(const QString& id);

    int position() const { return m_position; }
    bool isRunning() const { return m_running; }
    RowList<HandRow>* hands() { return &m_hands; }
    RowList<SeriesRow>* series() { return &m_series; }

signals:
    void changed();
    void graphChanged();

private:
    void start() override;
    void onJournal();
    int afterOwnTurn() const;
    void rest(int position);
    void restOn(int turn);
    void playTurn();
    void onTurnShown();
    void show();
    void showHands(const battle::Situation& now);
    void showGraph();

    std::unique_ptr<battle::Feed> m_feed;
    bool m_recent = false;
    int m_position = 0;
    bool m_running = false;
    QString m_place;
    QString m_caption;
    RowList<HandRow> m_hands{this};
    RowList<SeriesRow> m_series{this};
    int m_highest = 1;
    QList<int> m_rounds;
};

} // namespace models::replay

#pragma once

#include "models/shell/screen_model.h"
#include "models/social/person.h"

namespace models {

/// Requests received, friends, requests sent and blocked players, each under a heading.
class FriendsModel : public models::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(models::GadgetList* people READ people CONSTANT FINAL)

public:
    using ScreenModel::ScreenModel;

    GadgetList* people() { return &m_people; }

private:
    void start() override;
    void refresh();

    RowList<Person> m_people{this};
};

} // namespace models

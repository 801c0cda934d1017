#include "models/social/own_card_model.h"

#include "game/builtin.h"
#include "models/social/person.h"
#include "models/texts/content_text.h"
#include "models/texts/time_text.h"

namespace models {

using std::chrono::milliseconds;

void OwnCardModel::start()
{
    std::vector<Portrait> portraits;
    for (const game::Hero& hero : game::builtinContent().heroes)
        portraits.push_back({QString::fromStdString(hero.id), ContentText::name(hero.name)});
    m_portraits.assign(portraits);

    connect(&session().account, &net::Account::changed, this, &OwnCardModel::refresh);
    connect(&session().outbox, &net::Outbox::changed, this, &OwnCardModel::refresh);
    m_vacation.follow(session(), {}, [this] { refresh(); });
}

void OwnCardModel::refresh()
{
    bool switching = false;
    m_avatar = avatarOf(*session().account.player());
    for (const net::Letter& letter : session().outbox.letters()) {
        if (letter.refusal)
            continue;
        switching |= letter.method == protocol::VacationSet::method;
        if (const auto chosen = letter.as<protocol::AccountAvatar>())
            m_avatar = QString::fromStdString(chosen->avatar);
    }

    const auto& vacation = m_vacation.reply();
    const protocol::Time now = session().status.now();
    m_away = vacation && vacation->awayUntil > now;
    m_canSwitch = vacation && !switching;
    if (switching) {
        m_vacationText = tr("Waiting to be sent. Nothing changes until the service has it.");
    } else if (!vacation) {
        m_vacationText = tr("Your allowance shows once the service can be reached.");
    } else if (m_away) {
        m_vacationText = tr("Your clocks stand still for up to %1, or until you play again.")
                             .arg(TimeText::span(milliseconds(*vacation->awayUntil - now)));
    } else {
        m_vacationText = tr("Stops your clocks in every game, and tells your opponents. "
                            "You have %1 left.")
                             .arg(TimeText::span(milliseconds(vacation->allowance)));
    }
    emit changed();
}

void OwnCardModel::chooseAvatar(const QString& hero)
{
    if (hero != m_avatar)
        session().outbox.post(protocol::AccountAvatar{hero.toStdString()});
}

void OwnCardModel::switchVacation()
{
    if (m_canSwitch)
        session().outbox.post(protocol::VacationSet{!m_away});
}

} // namespace models

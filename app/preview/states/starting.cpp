#include "app/preview/states.h"
#include "models/start/join_model.h"
#include "models/start/party_model.h"
#include "models/start/starter.h"
#include "net/replies.h"
#include "protocol/matching.h"

namespace preview {
namespace {

void showWelcome(Sample& sample, const QString& address)
{
    sample.client().navigator()->reset("welcome", {{"address", address}});
}

void showParty(Sample& sample)
{
    sample.show("party", {{"opponent", models::Starter::Random}});
}

void own(Sample& sample, const std::vector<std::string>& sets)
{
    protocol::Catalog catalog;
    for (const std::string& set : sets)
        catalog.sets.push_back({set, true});
    net::storeReply(sample.session().cache, protocol::CatalogGet{}, catalog);
}

const Screen expansions{"expansions", {{"one-owned", [](Sample& sample) {
                                            own(sample, {"core", "northern-route"});
                                            sample.show("expansions");
                                        }}}};

const Screen welcome{"welcome",
                     {
                         {"first", [](Sample& sample) { showWelcome(sample, ""); }},
                         {"refused",
                          [](Sample& sample) {
                              showWelcome(sample, "ws://post.example");
                              sample.whenShown = [](QQuickWindow& window) {
                                  find<models::JoinModel>(window).join("Wren Ashgrove",
                                                                       "ws://post.example");
                              };
                          }},
                     }};

const Screen newGame{"new-game", {{"choice", [](Sample& sample) { sample.show("new-game"); }}}};

const Screen party{"party",
                   {
                       {"complete", showParty},
                       {"all-sets",
                        [](Sample& sample) {
                            own(sample, {"core", "dead-letters", "northern-route"});
                            showParty(sample);
                        }},
                       {"incomplete",
                        [](Sample& sample) {
                            showParty(sample);
                            sample.whenShown = [](QQuickWindow& window) {
                                auto& model = find<models::PartyModel>(window);
                                model.choose(model.members().last());
                            };
                        }},
                   }};

const Screen finding{"finding",
                     {
                         {"waiting",
                          [](Sample& sample) {
                              protocol::Game game = sample.game({});
                              game.status = protocol::Status::Searching;
                              game.group = protocol::Group::Waiting;
                              sample.session().games.store(game);
                              sample.client().openGame(game.id.text());
                          }},
                         {"offline",
                          [](Sample& sample) {
                              sample.goOffline();
                              const QString letter =
                                  sample.session().outbox.post(protocol::MatchRandom{});
                              sample.show("finding", {{"letter", letter}});
                          }},
                     }};

} // namespace
} // namespace preview

// Plays seeded duels between computers, with random parties, to show whether the game is fair.

#include "game/builtin.h"
#include "game/computer/computer.h"
#include "game/party.h"
#include "game/referee.h"
#include "game/secrets.h"
#include "tests/bench/benchmark.h"

#include <QTextStream>

#include <ctime>
#include <set>

namespace {

using namespace game;

struct Figures {
    int games = 0;
    double first_mover_wins = 0;
    std::map<std::string, double> hero_wins;
    double hard_beats_normal = 0;
    double normal_beats_easy = 0;
    int median_rounds = 0;
    std::vector<std::string> unplayed_cards;
    std::map<std::string, double> slowest_turn_ms;
    SPELLPOST_FIELDS(games, first_mover_wins, hero_wins, hard_beats_normal, normal_beats_easy,
                     median_rounds, unplayed_cards, slowest_turn_ms)
};

/// A share of games won, in which a draw is half a win.
struct Tally {
    double wins = 0;
    int games = 0;

    void add(const State& end, SeatIndex seat)
    {
        const auto outcome = end.outcome(seat);
        wins += outcome == Outcome::Won ? 1 : outcome == Outcome::Drawn ? 0.5 : 0;
        ++games;
    }
    double share() const { return wins / games; }
};

class Arena {
public:
    explicit Arena(int seed)
        : m_random{static_cast<std::uint64_t>(seed)}
    {
    }

    /// The last states of duels between seat 0 at `one` and seat 1 at `other`. Each draw of map
    /// and parties is played twice, with the parties swapped; the seats take turns to begin.
    std::vector<State> play(int games, Level one, Level other)
    {
        const Content& content = builtinContent();
        const auto duelMaps = std::ranges::count(builtinMaps(), minSeats, &Map::seats);
        std::vector<State> ends;
        Setup setup{.seats = {{0}, {1}}, .order = {{0}, {1}}};
        const Map* map = nullptr;
        for (int played = 0; played < games; ++played) {
            if (played % 2 == 0) {
                map = &builtinMaps()[m_random.below(duelMaps)];
                for (Entrant& entrant : setup.seats)
                    entrant.party = randomParty(content, m_random);
                std::swap(setup.order[0], setup.order[1]);
            }
            std::swap(setup.seats[0].party, setup.seats[1].party);
            setup.seed = m_random.next();
            ends.push_back(duel({content, *map}, setup, {one, other}));
            if (const int done = played + 1; done % std::max(1, games / 10) == 0) {
                QTextStream(stderr) << nameOf(one).c_str() << " against " << nameOf(other).c_str()
                                    << ": " << done << " of " << games << Qt::endl;
            }
        }
        return ends;
    }

    double shareWon(int games, Level one, Level other)
    {
        Tally tally;
        for (const State& end : play(games, one, other))
            tally.add(end, {0});
        return tally.share();
    }

    std::set<CardIndex> cardsCast;
    std::map<std::string, double> slowestTurn;

private:
    static std::string nameOf(Level level) { return std::string(reflect::nameOf(level)); }

    State duel(const Rules& rules, const Setup& setup, std::array<Level, 2> levels)
    {
        State state = startGame(rules, setup).value();
        while (const auto seat = state.activeSeat()) {
            const Level level = levels[seat->value];
            const std::clock_t start = std::clock();
            const Actions turn = computerTurn(rules, seenBy(state, seat), level, m_random.next());
            double& slowest = slowestTurn[nameOf(level)];
            slowest = std::max(slowest, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
            for (const Action& action : turn) {
                if (const auto* cast = std::get_if<Cast>(&action))
                    cardsCast.insert(cast->card);
            }
            state = playTurn(rules, std::move(state), turn).value().state;
        }
        return state;
    }

    Random m_random;
};

Figures measure(int games, int seed)
{
    const Content& content = builtinContent();
    Arena arena(seed);
    Tally firstMover;
    std::map<std::string, Tally> heroes;
    std::vector<int> rounds;
    for (const State& end : arena.play(games, Level::Normal, Level::Normal)) {
        firstMover.add(end, end.flow.order.front());
        rounds.push_back(end.flow.round);
        for (const Unit& unit : end.units)
            heroes[content.hero(unit.hero).id].add(end, unit.seat);
    }
    std::ranges::sort(rounds);

    Figures figures{.games = games, .first_mover_wins = firstMover.share()};
    figures.median_rounds = rounds[rounds.size() / 2];
    for (const auto& [id, tally] : heroes)
        figures.hero_wins[id] = tally.share();
    for (CardIndex card; card.value < std::ssize(content.cards); ++card.value) {
        if (!arena.cardsCast.contains(card))
            figures.unplayed_cards.push_back(content.card(card).id);
    }
    const int levelGames = std::max(2, games / 10);
    figures.normal_beats_easy = arena.shareWon(levelGames, Level::Normal, Level::Easy);
    figures.hard_beats_normal = arena.shareWon(levelGames, Level::Hard, Level::Normal);
    figures.slowest_turn_ms = arena.slowestTurn;
    return figures;
}

Result<json::Raw> run(const QCommandLineParser& parser)
{
    constexpr int most = 1'000'000;
    const auto games = bench::countOption(parser, "games", most);
    const auto seed = bench::countOption(parser, "seed", most);
    if (!games || !seed)
        return failure(games ? seed.error() : games.error());
    return json::Raw{json::write(measure(*games, *seed))};
}

const bench::Registration registration(
    {"balance",
     "How fair the heroes and the order of play are, and how the computer's levels compare.",
     {{"games", "Duels at normal. A tenth as many compare the levels.", "N", "2000"},
      {"seed", "Another number plays other games.", "N", "1"}},
     run});

} // namespace

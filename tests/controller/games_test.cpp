#include "support/program.hpp"
#include "support/records.hpp"

namespace gomoku::test {
namespace {

using GameIds = std::vector<GameCatalogue::GameId>;

struct Listing : Program {
  const Explorer& explorer() {
    links.games.refresh();
    return links.games.explorer();
  }

  void listFile(const std::string& text) {
    files.contents["club.sgf"] = text;
    window.record = "club.sgf";
    links.games.askAndListFile();
  }

  /// The second game is the first, mirrored and in another order.
  void listFolder() {
    files.contents["folder/a.sgf"] =
        "(;GM[4]PB[Ann]PW[bob]DT[2024-05-02]RE[B+];B[hh];W[ig];B[ii];W[ja];B[aa])"
        "(;GM[4]PB[Bob]PW[Ann]DT[2025.1.9]RE[B+];B[gi];W[gg];B[hh]C[Known];W[fa])";
    files.contents["folder/b.txt"] = "h8h9i9";
    files.contents["folder/picture.png"] = "?";
    links.games.askAndListFolder();
    librarian.finishJobs();
  }

  GameIds rows() {
    GameIds games;
    for (const Explorer::Row& row : explorer().findings().rows) {
      games.push_back(row.game);
    }
    return games;
  }

  GameIds found(const GameFilter& filter) {
    links.games.setFilter(filter);
    return rows();
  }

  GameIds sortedBy(GameColumn column, bool isDescending = false) {
    links.games.setOrder({column, isDescending});
    return rows();
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(games, Listing)

BOOST_AUTO_TEST_CASE(games_are_filtered) {
  listFolder();
  BOOST_CHECK((found({}) == GameIds{0, 1, 2}));
  BOOST_CHECK((found({.player = " ANN"}) == GameIds{0, 1}));
  BOOST_CHECK(found({.player = "ann", .result = GameFilter::Result::PlayerLost}) == GameIds{1});
  BOOST_CHECK(found({.player = "bob", .colour = Stone::White}) == GameIds{0});
  BOOST_CHECK(found({.date = "2025-01"}) == GameIds{1});
  BOOST_CHECK(found({.date = "..2024"}) == GameIds{0});
  BOOST_CHECK(found({.opening = OpeningId(gameOf("h8g8g9"))}) == GameIds{2});
}

BOOST_AUTO_TEST_CASE(games_sort_by_every_column) {
  listFile(
      "(;GM[4]PB[cy]PW[Al]DT[2024-10-01]RE[W+];B[hh];W[ig];B[jf];W[aa])"
      "(;GM[4]PB[Al]PW[Di]DT[2024/9/30]RE[B+];B[hh];W[hg];B[hf];W[aa];B[ab])"
      "(;GM[4]PB[Bo]PW[bo]DT[2025-01-01]RE[0];B[hh];W[hg];B[ig])");
  librarian.finishJobs();
  BOOST_CHECK((sortedBy(GameColumn::Black) == GameIds{1, 2, 0}));
  BOOST_CHECK((sortedBy(GameColumn::White) == GameIds{0, 2, 1}));
  BOOST_CHECK((sortedBy(GameColumn::Date) == GameIds{1, 0, 2}));
  BOOST_CHECK((sortedBy(GameColumn::Date, true) == GameIds{2, 0, 1}));
  BOOST_CHECK((sortedBy(GameColumn::Result) == GameIds{1, 2, 0}));
  BOOST_CHECK((sortedBy(GameColumn::Opening) == GameIds{1, 2, 0}));
  BOOST_CHECK((sortedBy(GameColumn::Length) == GameIds{2, 0, 1}));
  BOOST_CHECK((sortedBy(GameColumn::File, true) == GameIds{2, 1, 0}));
  links.games.open(0);
  BOOST_TEST(mainLine() == "h8h9i9");
}

BOOST_AUTO_TEST_CASE(a_score_is_by_colour_and_opening_and_each_row_leads_to_its_games) {
  listFile(
      "(;GM[4]PB[Ann]PW[Bob]RE[B+];B[hh];W[hg];B[ig])(;GM[4]PB[ANN]PW[Cy]RE[0];B[hh];W[gh];B[gi])"
      "(;GM[4]PB[Ann]PW[Bob]RE[W+];B[hh];W[ig];B[jf])(;GM[4]PB[Bob]PW[ann]RE[W+];B[hh];W[hg];B[ig])"
      "(;GM[4]PB[Bob]PW[Cy]RE[W+];B[hh];W[hg];B[ig])");
  librarian.finishJobs();
  BOOST_TEST(explorer().findings().scores.size() == 3U);
  links.games.setFilter({.player = "ann"});
  const std::vector<ScoreRow> scores = explorer().findings().scores;
  const std::vector<std::pair<GameIds, double>> expected{
      {{0, 1, 2, 3}, 0.625}, {{0, 1, 2}, 0.5}, {{3}, 1}, {{0, 1}, 0.75}, {{3}, 1}, {{2}, 0}};
  BOOST_REQUIRE(scores.size() == expected.size());
  for (std::size_t row = 0; row < scores.size(); ++row) {
    BOOST_TEST(scores[row].results.score().value() == expected[row].second);
    BOOST_CHECK(
        found({.player = "ann", .colour = scores[row].colour, .opening = scores[row].opening}) ==
        expected[row].first);
  }
  links.games.review(0);
  BOOST_TEST(kind() == ActivityKind::Review);
  BOOST_TEST(mainLine() == "h8i9j10");
}

BOOST_AUTO_TEST_CASE(a_whole_name_does_not_find_a_longer_one) {
  listFile("(;GM[4]PB[Ann]PW[Anna]RE[B+])(;GM[4]PB[Anna]PW[Bob]RE[W+])");
  librarian.finishJobs();
  BOOST_CHECK((found({.player = "an"}) == GameIds{0, 1}));
  BOOST_CHECK(found({.player = "ann"}) == GameIds{0});
  BOOST_TEST(found({.player = "ann", .result = GameFilter::Result::PlayerLost}).empty());
}

BOOST_AUTO_TEST_CASE(a_whole_name_counts_however_late_it_is_read) {
  listFile(repeated("(;GM[4]PB[Anna])", 700) + "(;GM[4]PB[Ann])");
  librarian.finishJob();
  BOOST_TEST(found({.player = "ann"}).size() == 500U);
  librarian.finishJobs();
  BOOST_CHECK(rows() == GameIds{700});
}

BOOST_AUTO_TEST_CASE(a_worker_reads_the_folder_and_what_it_has_read_stays_after_a_stop) {
  for (int number = 0; number < 1000; ++number) {
    files.contents["folder/" + std::to_string(number) + ".txt"] = "h8i9";
  }
  links.games.askAndListFolder();
  BOOST_TEST(explorer().loader().sources().empty());
  librarian.finishJob();
  BOOST_TEST(rows().empty());
  librarian.finishJob();
  BOOST_TEST(explorer().loader().progress() == 0.5);
  links.games.stopReading();
  BOOST_TEST(!librarian.busy);
  BOOST_TEST(explorer().loader().state() == GameLoader::State::Stopped);
  BOOST_TEST(rows().size() == 500U);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_read_is_named_and_hides_nothing_else) {
  files.contents["folder/0-letter.txt"] = "Dear all,";
  files.contents["folder/c.sgf"] = "(;GM[4]SZ[99];B[aa])(;GM[4];B[hh])";
  listFolder();
  BOOST_TEST(rows().size() == 4U);
  const std::vector<Unreadable>& unreadable = explorer().loader().unreadable();
  BOOST_REQUIRE(unreadable.size() == 2U);
  BOOST_TEST(unreadable[0].path == "folder/0-letter.txt");
  BOOST_TEST(unreadable[1].path == "folder/c.sgf");
  BOOST_CHECK(unreadable[1].game == 1);
  BOOST_TEST(explorer().loader().otherFiles() == 1);
}

BOOST_AUTO_TEST_CASE(a_position_is_found_in_any_orientation_and_order) {
  listFolder();
  for (const Symmetry symmetry : kSymmetries) {
    run({Command::Restart});
    for (const Point point : points("h8 i9 i7")) {
      enter(std::vector{symmetry(point, 15)});
    }
    BOOST_CHECK((found({.byPosition = true}) == GameIds{0, 1}));
    const PositionStatistics& statistics = explorer().statistics();
    BOOST_REQUIRE(statistics.moves.size() == 1U);
    BOOST_TEST(statistics.moves[0].point == symmetry(at("j15"), 15));
    BOOST_TEST(statistics.moves[0].results.losses == 2);
    BOOST_TEST(statistics.notes.at(0) == "Known");
  }
  links.games.open(1);
  BOOST_TEST(shown() == "g7g9h8");
}

BOOST_AUTO_TEST_CASE(an_opened_library_is_looked_up_without_being_asked) {
  openText("(;GM[4];B[hh];W[hg];B[ig](;W[gi]C[Solid])(;W[aa]))");
  librarian.finishJobs();
  goTo(1);
  enter("g8 g7");
  BOOST_REQUIRE(explorer().statistics().moves.size() == 2U);
  const auto& moves = explorer().statistics().moves;
  BOOST_TEST(std::ranges::find(moves, "Solid", &PositionStatistics::NextMove::comment)->point ==
             at("i9"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct Studying : Program {
  void listFile(const std::string& path) {
    window.record = path;
    links.games.askAndListFile();
  }

  const Explorer::Findings& findings() {
    controller.links().games.refresh();
    return links.games.explorer().findings();
  }

  /// The second game is the first, mirrored and in another order.
  void listGames() {
    files.contents["folder/a.sgf"] =
        "(;GM[4]PB[Ann]PW[Bob]DT[2024-05-02]RE[B+];B[hh];W[ig];B[ii];W[ja];B[aa])"
        "(;GM[4]PB[Bob]PW[Ann]DT[2025.1.9]RE[B+];B[gi];W[gg];B[hh]C[Known];W[fa])";
    files.contents["folder/b.txt"] = "h8h9i9";
    files.contents["folder/picture.png"] = "?";
    links.games.askAndListFolder();
  }

  std::vector<int> found(const GameFilter& filter) {
    links.games.setFilter(filter);
    std::vector<int> games;
    for (const Explorer::Row& row : findings().rows) {
      games.push_back(row.game);
    }
    return games;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(study, Studying)

BOOST_AUTO_TEST_CASE(a_position_is_set_up_played_on_resumed_and_undone) {
  use(Tool::White, "a1 b1 c1 d1 e2");
  use(Tool::Erase, "e2");
  run({Command::SwitchSideToMove});
  BOOST_CHECK(relaunched().game().position() == game().position());
  use(Tool::Play, "e1");
  BOOST_TEST(game().position().outcome() == Outcome::WhiteWins);
  BOOST_CHECK(!best());
  run({Command::Undo, Command::Undo, Command::Undo});
  BOOST_TEST(game().position().toMove() == Stone::Black);
  BOOST_TEST(game().board().at(at("e2")) == Stone::White);
}

BOOST_AUTO_TEST_CASE(setting_up_within_a_game_leaves_its_moves_alone) {
  enter("h8 i9");
  goTo(1);
  use(Tool::Black, "i9");
  BOOST_TEST(game().board().stoneCount() == 2);
  BOOST_TEST(mainLine() == "h8i9");
  run({Command::Undo, Command::Redo});
  BOOST_TEST(game().board().at(at("i9")) == Stone::Black);
}

BOOST_AUTO_TEST_CASE(labels_and_marks_turn_with_the_record_and_are_saved) {
  enter("a1");
  use(Tool::Label, "b1 c1");
  use(Tool::Triangle, "d1");
  links.edit.markMove(MoveMark::VeryBad);
  run({Command::RotateRecord});
  saveAs("marked.sgf");
  for (const char* const part : {";B[aa]", "LB[ab:A][ac:B]", "TR[ad]", "BM[2]"}) {
    BOOST_TEST(files.contents.at("marked.sgf").find(part) != std::string::npos, part);
  }
  run({Command::Undo});
  BOOST_TEST(shown() == "a1");
}

BOOST_AUTO_TEST_CASE(the_arrow_keys_follow_a_turned_view) {
  run({Command::RotateView, Command::CursorRight});
  BOOST_TEST(game().cursor() == at("h9"));
  run({Command::MirrorView, Command::CursorRight});
  BOOST_TEST(game().cursor() == at("h8"));
}

BOOST_AUTO_TEST_CASE(a_wrong_rule_and_the_result_can_be_corrected) {
  openText("(;GM[4]RE[B+R];B[hh])");
  BOOST_TEST(game().timeline().result().value().winner == Stone::Black);
  window.header = {
      {.black = "Ann", .result = Result{Stone::White, EndReason::Time}}, "Cup", Rule::Renju};
  run({Command::EditHeader, Command::Save});
  open("game.sgf");
  BOOST_CHECK(headerOf(game().tree()) == window.header);
}

BOOST_AUTO_TEST_CASE(a_click_follows_a_move_and_the_wheel_goes_on_to_the_next_game) {
  openText("(;GM[4];B[hh](;W[aa])(;W[ba]))(;GM[4];B[oo])");
  goTo(1);
  links.board.click(at("b15"));
  BOOST_TEST(shown() == "h8b15");
  comment("kept");
  run({Command::Save});
  for (int step = 0; step < 2; ++step) {
    links.board.turnWheel(1);
  }
  BOOST_TEST(shown() == "o1");
  comment("too");
  run({Command::Save});
  BOOST_TEST(files.contents.at("game.sgf").find("C[kept]") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(games_are_listed_at_once_and_filtered_once_indexed) {
  using Games = std::vector<int>;
  listGames();
  BOOST_CHECK((found({}) == Games{0, 1, 2}));
  librarian.finishJobs();
  BOOST_CHECK((found({.player = " ANN"}) == Games{0, 1}));
  BOOST_CHECK(found({.player = "ann", .result = GameFilter::Result::PlayerLost}) == Games{1});
  BOOST_CHECK(found({.date = "2025-01"}) == Games{1});
  BOOST_CHECK(found({.date = "..2024"}) == Games{0});
  BOOST_CHECK(found({.opening = openingOf(points("h8 h9 i9"), 15)}) == Games{2});
}

BOOST_AUTO_TEST_CASE(a_whole_name_does_not_find_a_longer_one) {
  using Games = std::vector<int>;
  files.contents["club.sgf"] = "(;GM[4]PB[Ann]PW[Anna]RE[B+])(;GM[4]PB[Anna]PW[Bob]RE[W+])";
  listFile("club.sgf");
  librarian.finishJobs();
  BOOST_CHECK((found({.player = "an"}) == Games{0, 1}));
  BOOST_CHECK(found({.player = "ann"}) == Games{0});
  BOOST_TEST(found({.player = "ann", .result = GameFilter::Result::PlayerLost}).empty());
}

BOOST_AUTO_TEST_CASE(a_whole_name_counts_however_late_it_is_indexed) {
  std::string& games = files.contents["club.sgf"];
  for (int index = 0; index < 5000; ++index) {
    games += index == 2500 ? "(;GM[4]PB[Ann])" : "(;GM[4]PB[Anna])";
  }
  links.games.setFilter({.player = "ann"});
  std::vector<std::size_t> counts;
  const Subscription watching = controller.display().commandDone().subscribe(
      [&] { counts.push_back(findings().rows.size()); });
  listFile("club.sgf");
  librarian.finishJobs();
  BOOST_CHECK((counts == std::vector<std::size_t>{0, 2000, 1, 1}));
}

BOOST_AUTO_TEST_CASE(a_position_is_found_in_any_orientation_and_order) {
  listGames();
  librarian.finishJobs();
  for (const Symmetry symmetry : kSymmetries) {
    run({Command::Restart});
    for (const Point point : points("h8 i9 i7")) {
      enter(std::vector{symmetry(point, 15)});
    }
    BOOST_CHECK((found({.byPosition = true}) == std::vector{0, 1}));
    const Explorer::Findings& inPosition = findings();
    BOOST_REQUIRE(inPosition.moves.size() == 1U);
    BOOST_TEST(inPosition.moves[0].point == symmetry(at("j15"), 15));
    BOOST_TEST(inPosition.moves[0].losses == 2);
    BOOST_TEST(inPosition.notes.at(0) == "Known");
  }
  links.games.open(1);
  BOOST_TEST(shown() == "g7g9h8");
}

BOOST_AUTO_TEST_CASE(a_merge_is_undone_and_one_line_is_exported) {
  openText("(;GM[4];B[hh];W[aa])");
  files.contents["other"] = "h8b15";
  window.record = "other";
  run({Command::Merge, Command::NextVariation});
  window.target = {"line.sgf", &fullFormat()};
  run({Command::ExportLine, Command::Undo});
  BOOST_TEST(files.contents.at("line.sgf").ends_with(";B[hh];W[ba])\n"));
  BOOST_TEST(writeSgf(game().tree()).ends_with(";B[hh];W[aa])\n"));
}

BOOST_AUTO_TEST_CASE(a_sheet_is_made_of_a_reviews_mistakes) {
  enter("a1 h8 b1 i9 c1 h10 d1 o15 e1");
  run({Command::FindTurningPoint});
  analyst.finishJobs();
  run({Command::PrintSheet});
  analyst.finishJobs();
  BOOST_CHECK(window.printed.back().answer == points("e1"));
}

BOOST_AUTO_TEST_CASE(a_sheet_ends_with_the_win_that_followed) {
  enter("h8 h9 i8 i9 j8 a1 k8 g8 l8");
  run({Command::FindTurningPoint});
  analyst.finishJobs();
  run({Command::PrintSheet});
  analyst.finishJobs();
  BOOST_CHECK(window.printed.front().mistake);
  BOOST_CHECK(window.printed.back().goal == Puzzle::Goal::Win);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

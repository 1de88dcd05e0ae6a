#include "gomoku/gomocup/manager.hpp"

#include <sstream>

#include "gomoku/gomocup/brain.hpp"
#include "support/positions.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_CASE(a_request_gives_set_up_stones_and_moves_by_turns) {
  Position position;
  position.arrange(at("a15"), Stone::White);
  position.play(at("h8"));
  position.play(at("b15"));
  BOOST_TEST(gomocup::moveRequest(position, std::chrono::milliseconds(5))
                 .ends_with("BOARD\n0,0,2\n7,7,1\n1,0,2\nDONE\n"));
}

BOOST_AUTO_TEST_CASE(a_block_of_info_lines_is_an_analysis) {
  gomocup::ReplyReader reader(15, 3);
  for (const char* const line :
       {"INFO PV 0", "INFO DEPTH 9", "INFO WINRATE 0.75", "INFO BESTLINE 7,7 0,0 40,1"}) {
    BOOST_TEST(reader.read(line).index() == 0U);
  }
  const auto analysis = std::get<engine::Analysis>(reader.read("INFO PV DONE"));
  BOOST_TEST(analysis.depth == 9);
  BOOST_CHECK(analysis.lines.at(0).moves == points("h8 a15"));
  BOOST_TEST(std::abs(engine::winningChance(analysis.lines[0].score) - 0.75) < 0.01);
}

BOOST_AUTO_TEST_CASE(a_forced_score_is_kept_and_not_turned_into_a_chance) {
  for (const auto& [eval, score] : {std::pair{"INFO EVAL +M9", engine::winIn(9)},
                                    std::pair{"INFO EVAL -M8", engine::lossIn(8)}}) {
    gomocup::ReplyReader reader(15, 1);
    for (const char* const line : {"INFO PV 0", eval, "INFO WINRATE 1", "INFO BESTLINE 7,7"}) {
      reader.read(line);
    }
    BOOST_TEST(std::get<engine::Analysis>(reader.read("INFO PV DONE")).lines.at(0).score == score);
  }
}

namespace {

/// As an engine reads it that takes the first stone for Black's, and the others by turns.
Position renjuPositionIn(const std::string& request, Stone own) {
  std::istringstream lines(request);
  Position read({.rule = Rule::Renju});
  for (std::string line; std::getline(lines, line);) {
    const gomocup::Words words = gomocup::wordsOf(line);
    if (line.find(',') == std::string::npos) {
      continue;
    }
    BOOST_TEST((words.at(2) == "1") == (read.toMove() == own));
    if (const auto point = gomocup::pointAt(words[0], words[1], 15)) {
      read.arrange(*point, read.toMove());
    }
    read = afterPass(read);
  }
  return read;
}

}  // namespace

BOOST_AUTO_TEST_CASE(under_renju_the_list_begins_with_black_and_goes_by_turns) {
  for (int black = 0; black < 4; ++black) {
    for (int white = 0; white < 4; ++white) {
      for (const Stone mover : {Stone::Black, Stone::White}) {
        Position position({.rule = Rule::Renju});
        for (int stone = 0; stone < black + white; ++stone) {
          position.arrange({stone, stone < black ? 14 : 0},
                           stone < black ? Stone::Black : Stone::White);
        }
        position.giveTurnTo(mover);

        BOOST_CHECK(renjuPositionIn(gomocup::analysisRequest(position, 1), mover) == position);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(no_pass_is_sent_where_the_colours_do_not_matter) {
  const Position position = afterPass(positionAfter("h8 i9"));
  BOOST_TEST(gomocup::moveRequest(position, {}).ends_with("BOARD\n8,6,1\n7,7,2\nDONE\n"));
}

BOOST_AUTO_TEST_CASE(our_own_engine_takes_its_colour_from_a_pass) {
  // H8 would be a double three for Black, and is the win for White.
  Position position({.rule = Rule::Renju});
  for (const Point point : points("a15 f8 o15 g8 a1 h10 o1 h9")) {
    position.play(point);
  }
  std::istringstream lines(
      "START 15\n" + gomocup::moveRequest(afterPass(position), std::chrono::milliseconds(200)));
  gomocup::Brain brain(gomocup::BrainOptions{});
  std::string reply;
  for (std::string line; std::getline(lines, line);) {
    reply = brain.answer(line, {});
  }
  BOOST_TEST(reply == "7,7");
}

}  // namespace gomoku::test

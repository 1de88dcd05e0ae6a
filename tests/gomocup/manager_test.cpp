#include "gomoku/gomocup/manager.hpp"

#include "support/positions.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_CASE(a_request_gives_set_up_stones_and_moves_by_turns) {
  Position position;
  position.arrange(at("a15"), Stone::White);
  position.play(at("h8"));
  position.play(at("b15"));
  BOOST_TEST(gomocup::requestFor(position, std::chrono::milliseconds(5))
                 .ends_with("BOARD\n0,0,2\n7,7,1\n1,0,2\nDONE\n"));
}

BOOST_AUTO_TEST_CASE(a_block_of_info_lines_is_an_analysis) {
  gomocup::ReplyReader reader(15);
  for (const char* const line :
       {"INFO PV 0", "INFO DEPTH 9", "INFO WINRATE 0.75", "INFO BESTLINE 7,7 0,0 40,1"}) {
    BOOST_TEST(reader.read(line).index() == 0U);
  }
  const auto analysis = std::get<engine::Analysis>(reader.read("INFO PV DONE"));
  BOOST_TEST(analysis.depth == 9);
  BOOST_CHECK(analysis.lines.at(0).moves == points("h8 a15"));
  BOOST_TEST(std::abs(engine::winningChance(analysis.lines[0].score) - 0.75) < 0.01);
}

}  // namespace gomoku::test

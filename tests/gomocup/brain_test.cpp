#include <random>

#include "gomocup/manager.hpp"

namespace gomoku::test {
namespace {

/// Both have four in a row, which the left edge shuts; ours is on row 3.
constexpr const char* kBothFours =
    "BOARD\n0,3,1\n0,5,2\n1,3,1\n1,5,2\n2,3,1\n2,5,2\n3,3,1\n3,5,2\nDONE\n";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(gomocup_protocol, Manager)

BOOST_AUTO_TEST_CASE(it_starts_on_both_tournament_sizes_with_any_line_ends) {
  BOOST_TEST(send("START 15\r\nBEGIN\r\n") == "OK|7,7");
  BOOST_TEST(send("start 20\rbegin") == "OK|10,9");
  BOOST_TEST(send("RECTSTART 15,15\n\nABOUT\n").starts_with("OK|name=\"wxgomoku\", version=\""));
}

BOOST_AUTO_TEST_CASE(a_board_may_come_in_any_order) {
  BOOST_TEST(send(std::string("START 15\n") + kBothFours) == "OK|4,3");
  BOOST_TEST(send("BOARD\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,1\n9,1,1\n12,3,1\nDONE\n") == "4,5");
}

BOOST_AUTO_TEST_CASE(a_setting_or_a_restart_may_interrupt_a_board) {
  BOOST_TEST(send("START 15\nBOARD\nINFO time_left 1000\nDONE\n") == "OK|7,7");
  BOOST_TEST(send("BOARD\n1,1,2\nRESTART\nBEGIN\nINFO rule 8\nRESTART\nBEGIN\n")
                 .starts_with("OK|7,7|OK|ERROR"));
}

BOOST_AUTO_TEST_CASE(takeback_and_restart_free_points) {
  BOOST_TEST(send("START 15\nBEGIN\n") == "OK|7,7");
  BOOST_TEST(refuses("TURN 7,7"));
  BOOST_TEST(refuses("BEGIN"));
  BOOST_TEST(send("TAKEBACK 7,7\nBEGIN\nRESTART\nBEGIN\n") == "OK|7,7|OK|7,7");
}

BOOST_AUTO_TEST_CASE(the_rule_decides_whether_an_overline_ends_the_game) {
  const std::string six =
      "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\n5,0,2\n"
      "0,9,1\n2,9,1\n4,12,1\n9,9,1\n12,5,1\n14,14,1\nDONE\n";
  send("START 15");
  BOOST_TEST(refuses(six));
  BOOST_TEST(!refuses("INFO rule 1\n" + six));
  BOOST_TEST(refuses("INFO rule 4\n" + six));
  BOOST_TEST(refuses("INFO rule 8\nBOARD\nDONE\n"));
}

BOOST_AUTO_TEST_CASE(yixin_board_is_told_the_forbidden_points) {
  BOOST_TEST(send("INFO rule 2").starts_with("MESSAGE rule 2 is played as Renju"));
  BOOST_TEST(send("START 15\nYXBOARD\n5,3,1\n0,0,2\n6,3,1\n0,14,2\n7,1,1\n14,0,2\n"
                  "7,2,1\n14,14,2\nDONE\nYXSHOWFORBID\n") == "OK|FORBID 0703.");
}

BOOST_AUTO_TEST_CASE(a_bad_line_gets_one_refusal_and_changes_nothing) {
  BOOST_TEST(refuses("BEGIN"));
  BOOST_TEST(refuses("TURN 1,1"));
  send("START 15");
  for (const char* const lines :
       {"START", "START 4", "START 21", "START x", "RECTSTART 15,20", "TURN", "TURN 15,0",
        "TURN -1,0", "TURN 1", "TURN 1,2,3", "TURN 99999999999999999999,1", "TAKEBACK 1,1",
        "BOARD\n1,1,1\n1,1,2\nDONE", "BOARD\n1,1,3\nDONE", "BOARD\n1,20,1\nnonsense\nDONE"}) {
    BOOST_TEST(refuses(lines), lines);
  }
  BOOST_TEST(send("SWAP\n" + std::string(100'000, 'x')) == "UNKNOWN command|UNKNOWN command");
  BOOST_TEST(send("INFO\nINFO folder /a b\nINFO timeout_turn soon\nBEGIN") == "7,7");
}

BOOST_AUTO_TEST_CASE(shuffled_commands_get_only_well_formed_replies) {
  const std::array<std::string, 14> starts{
      "START 5",   "START 9", "RESTART", "BEGIN", "TURN ", "TURN ",       "TURN ",
      "TAKEBACK ", "BOARD",   "DONE",    "DONE",  "",      "INFO rule 4", "INFO rule 0"};
  const std::regex wellFormed("|OK|(ERROR|UNKNOWN) .*|[0-8],[0-8]");
  std::mt19937 random(3);
  int moves = 0;
  for (int count = 0; count < 1500; ++count) {
    std::string line = starts.at(random() % starts.size());
    if (line.empty() || line.back() == ' ') {
      const char* const owner = line.empty() ? ",2" : "";
      line += std::to_string(random() % 6) + ',' + std::to_string(random() % 6) + owner;
    }
    const std::string reply = brain.answer(line, {});
    BOOST_REQUIRE_MESSAGE(std::regex_match(reply, wellFormed), line << " got " << reply);
    moves += reply.size() == 3 ? 1 : 0;
  }
  BOOST_TEST(moves > 100);
}

BOOST_AUTO_TEST_CASE(end_and_yxstop_cut_an_endless_search_short) {
  const std::string endless = "INFO max_node 0\nINFO timeout_turn 86400000\nSTART 20\nTURN 0,0\n";
  BOOST_TEST(std::regex_match(send(endless + "YXSTOP\nRESTART\n"), std::regex("OK.\\d+,\\d+.OK")));
  BOOST_TEST(send(endless + "INFO time_left 1\nEND\nABOUT\n").find("name") == std::string::npos);
  const std::string query =
      "INFO time_left 999999999\n" + endless + "yxquerydatabaseall\n0,0\n1,1\ndone\nABOUT\n";
  for (const char* const last : {"yxstop", "STOP", "END"}) {
    BOOST_TEST(answers(query + last, R"(OK.\d+,\d+.UNKNOWN command.name.*)"));
  }
}

BOOST_AUTO_TEST_CASE(the_table_keeps_within_the_memory_with_or_without_a_level) {
  for (const auto level : {std::optional<engine::Level>(), std::optional(engine::kTopLevel)}) {
    gomocup::Brain player({.level = level});
    const auto tableBytesAfter = [&](const std::string& settings) {
      std::istringstream in(
          settings +
          "\nSTART 15\nBOARD\n0,0,1\n9,9,2\n1,0,1\n9,7,2\n2,0,1\n7,9,2\n3,0,1\n7,7,2\nDONE\n");
      std::ostringstream out;
      gomocup::runCommandLoop(player, in, out);
      BOOST_TEST(out.str() == "OK\n4,0\n");
      return player.tableBytes();
    };
    BOOST_TEST(tableBytesAfter("INFO hash_size 32768") == 32U << 20U);
    BOOST_TEST(tableBytesAfter("INFO max_memory 20971520") == 4U << 20U);
    BOOST_TEST(tableBytesAfter("INFO max_memory 0") == 32U << 20U);
  }
}

BOOST_AUTO_TEST_CASE(an_unknown_command_of_many_lines_gets_one_refusal) {
  for (const char* const lines :
       {"yxquerydatabaseall\n7,7\n8,8\ndone", "yxswap2step2\n7,7,1\n-1,-1,2\nDONE", "yxblock\ndone",
        "yxhashdump\nC:\\my games\\hash", "yxbalanceone 100"}) {
    BOOST_TEST(send(std::string(lines) + "\nSTART 15") == "UNKNOWN command|OK", lines);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

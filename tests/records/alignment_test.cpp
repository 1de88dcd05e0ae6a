#include "gomoku/records/alignment.hpp"

#include "gomoku/records/saving.hpp"
#include "support/records.hpp"

namespace gomoku::test {
namespace {

std::string aligned(const std::string& ours, const std::string& theirs) {
  return writeSgf(alignedWith(gameOf("(;GM[4]" + ours + ")"), gameOf("(;GM[4]" + theirs + ")")));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(alignment)

BOOST_AUTO_TEST_CASE(each_line_is_turned_by_itself_with_its_marks) {
  const std::string sgf =
      aligned(";B[hh];W[hg];B[jf]", ";B[hh](;W[gh];B[ff];W[aa]TR[ga])(;W[hi];B[jj];W[ki])");
  BOOST_TEST(contains(sgf, "(;W[hg];B[jf];W[oa]TR[og])\n(;W[hg];B[jf];W[kg])"), sgf);
}

BOOST_AUTO_TEST_CASE(a_line_that_fits_as_it_is_or_in_no_way_stays) {
  BOOST_TEST(contains(aligned(";B[hh](;W[hg])(;W[gh])", ";B[hh];W[gh];B[ab]"), ";W[gh];B[ab]"));
  BOOST_TEST(contains(aligned(";B[hh];W[hg]", ";B[hh];W[gi];B[ab]"), ";W[gi];B[ab]"));
}

BOOST_AUTO_TEST_CASE(a_label_goes_with_the_move_that_it_names) {
  BOOST_TEST(contains(aligned(";B[hh];W[hg]", ";B[hh]LB[gh:A];W[gh]"), "LB[hg:A]"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

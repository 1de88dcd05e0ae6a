#include "gomoku/records/diagram.hpp"

#include "support/records.hpp"

namespace gomoku::test {
namespace {

Drawing diagramOfRecord(const std::string& text) {
  Timeline timeline(gameOf(text));
  timeline.goTo(timeline.length());
  return diagramOf(timeline);
}

template <typename Shape>
std::ptrdiff_t shapesIn(const Drawing& drawing) {
  return std::ranges::count_if(
      drawing.shapes, [](const auto& shape) { return std::holds_alternative<Shape>(shape); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(diagram)

BOOST_AUTO_TEST_CASE(names_and_labels_stay_text_in_any_script) {
  const std::string svg =
      svgOf(diagramOfRecord("(;GM[4]PB[<script>]PW[A&B 曹冬]DT[2026];B[hh]LB[aa:<][bb:Ж])"));
  for (const char* const text : {">&lt;script&gt; – A&amp;B 曹冬, 2026<", ">&lt;<", ">Ж<"}) {
    BOOST_TEST(contains(svg, text), text);
  }
}

BOOST_AUTO_TEST_CASE(a_mark_or_a_label_hides_no_number) {
  const Drawing plain = diagramOfRecord("(;GM[4];B[hh];W[ig])");
  const Drawing marked = diagramOfRecord("(;GM[4];B[hh];W[ig]TR[hh]SQ[ig]LB[hh:A])");
  BOOST_TEST(shapesIn<Drawing::Text>(plain) == 2 * 15 + 2);
  BOOST_TEST(shapesIn<Drawing::Text>(marked) == shapesIn<Drawing::Text>(plain) + 1);
  BOOST_TEST(shapesIn<Drawing::Line>(marked) == shapesIn<Drawing::Line>(plain) + 3 + 4);
}

BOOST_AUTO_TEST_CASE(text_is_wrapped_at_spaces_or_between_wide_characters) {
  using Lines = std::vector<std::string>;
  BOOST_CHECK((wrappedLines("Black wins\nsoon", 4) == Lines{"Black", "wins", "soon"}));
  BOOST_CHECK((wrappedLines("黑先勝五子", 3.5) == Lines{"黑先勝", "五子"}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

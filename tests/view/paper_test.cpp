#include "gomoku/text/paper.hpp"

#include <wx/clipbrd.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

#include "gomoku/ink/ink.hpp"
#include "gomoku/records/diagram.hpp"
#include "support/program.hpp"
#include "support/records.hpp"
#include "view/accelerators.hpp"
#include "window.hpp"

namespace gomoku::test {
namespace {

std::ptrdiff_t timesOnPage(const Drawing& page, const std::string& start) {
  return std::ranges::count_if(page.shapes, [&](const Drawing::Shape& shape) {
    const auto* const text = std::get_if<Drawing::Text>(&shape);
    return text != nullptr && text->utf8.starts_with(start);
  });
}

std::ptrdiff_t stonesOnPage(const Drawing& page) {
  return std::ranges::count_if(page.shapes, [](const Drawing::Shape& shape) {
    const auto* const circle = std::get_if<Drawing::Circle>(&shape);
    return circle != nullptr && circle->rim != Drawing::Ink::None;
  });
}

wxImage imageInPng(const std::string& bytes) {
  wxMemoryInputStream stream(bytes.data(), bytes.size());
  wxImage image;
  BOOST_REQUIRE(wxPNGHandler().LoadFile(&image, stream));
  return image;
}

std::span<const unsigned char> pixelsOf(const wxImage& image) {
  return {image.GetData(), std::size_t{3} * image.GetWidth() * image.GetHeight()};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(paper, Window)

BOOST_AUTO_TEST_CASE(a_hand_out_has_six_problems_to_a_page_and_then_their_answers_as_diagrams) {
  Program program;
  program.openText(repeated("(;GM[4]AB[gh][hh][ih]AW[aa][oa][ao]PL[B];B[jh];W[kh];B[fh])", 8));
  std::vector<Drawing> pages;
  program.window.onHomework = [&](HomeworkSheet& sheet) {
    sheet.setTitle("第三課");
    sheet.setChosen({0, 1, 2, 3, 4, 5, 7});
    program.analyst.finishJobs();
    pages = homeworkPages(sheet);
    sheet.setHasAnswers(false);
    BOOST_TEST(homeworkPageCount(sheet) == 2);
  };
  program.run({Command::PrintSheet});
  BOOST_REQUIRE(pages.size() == 4U);
  BOOST_TEST(timesOnPage(pages[0], "第三課") == 1);
  BOOST_TEST(stonesOnPage(pages[0]) == 6 * 6);
  BOOST_TEST(timesOnPage(pages[1], "7. Black to move") == 1);
  BOOST_TEST(timesOnPage(pages[3], "Answers") == 1);
  BOOST_TEST(stonesOnPage(pages[3]) == 6 + 3);
}

BOOST_AUTO_TEST_CASE(the_clipboard_has_the_very_picture_that_is_exported) {
  playByKeys("h8 i9");
  frame().ProcessCommand(idOf(Command::CopyPicture));
  wxBitmapDataObject copied;
  BOOST_REQUIRE(eventually([&] {
    const wxClipboardLocker open;
    return wxTheClipboard->GetData(copied);
  }));
  const wxImage exported = imageInPng(pngOf(diagramOf(game().timeline())));
  BOOST_TEST(std::ranges::equal(pixelsOf(copied.GetBitmap().ConvertToImage()), pixelsOf(exported)));
  BOOST_TEST(
      !std::ranges::equal(pixelsOf(imageInPng(pngOf(diagramOf(Timeline())))), pixelsOf(exported)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

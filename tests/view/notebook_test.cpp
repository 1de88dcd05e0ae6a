#include <wx/notebook.h>

#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(notebooks, Window)

// Any complaint of GTK's fails the test.
BOOST_AUTO_TEST_CASE(the_help_bears_less_room_than_its_tabs_and_pages_need) {
  inDialog(WXK_F1, wxMOD_NONE, [this](wxDialog&) {
    auto* const book = dynamic_cast<wxNotebook*>(wxWindow::FindFocus()->GetParent());
    BOOST_REQUIRE(book != nullptr);
    const wxSize usual = book->GetSize();
    for (const wxSize size : {wxSize(usual.x, 100), wxSize(50, usual.y), wxSize(1, 1), usual}) {
      book->SetSize(size);
      pause();
    }
    BOOST_TEST((book->GetSize() == usual));
    press(WXK_ESCAPE);
  });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test

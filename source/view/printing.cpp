#include "view/printing.hpp"

#include <wx/intl.h>
#include <wx/log.h>
#include <wx/msgdlg.h>
#include <wx/print.h>

#include "gomoku/ink/ink.hpp"
#include "gomoku/view/native/native.hpp"

namespace gomoku {
namespace {

class Printout final : public wxPrintout {
 public:
  explicit Printout(std::vector<Drawing> pages)
      : wxPrintout(_("Gomoku")), pages_(std::move(pages)) {}

  bool HasPage(int page) override { return page >= 1 && page <= std::ssize(pages_); }

  void GetPageInfo(int* least, int* most, int* first, int* last) override {
    *least = *first = 1;
    *most = *last = static_cast<int>(pages_.size());
  }

  bool OnPrintPage(int page) override {
    // A wxDC takes only whole coordinates, so the page is given many. The margin is 5% of its
    // width.
    FitThisSizeToPage({8000, 11200});
    drawOn(*GetDC(), pages_.at(page - 1), GetLogicalPageRect().Deflate(400));
    return true;
  }

 private:
  std::vector<Drawing> pages_;
};

}  // namespace

void print(wxWindow& parent, std::vector<Drawing> pages) {
  native::prepareDialogs();
  const wxLogNull noDialogs;
  Printout printout(std::move(pages));
  if (!wxPrinter().Print(&parent, &printout) && wxPrinter::GetLastError() == wxPRINTER_ERROR) {
    wxMessageBox(_("Printing failed. Check the printer."), _("Gomoku"), wxOK | wxICON_ERROR,
                 &parent);
  }
}

}  // namespace gomoku

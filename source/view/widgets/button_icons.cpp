#include "view/widgets/button_icons.hpp"

#include <wx/settings.h>

#include <algorithm>
#include <array>

namespace gomoku {
namespace {

struct ButtonArt {
  Command command;
  /// SVG shapes on a square of 20 units. INK stands for the text colour.
  const char* shapes;
};

constexpr std::array kButtonArt{
    ButtonArt{Command::StepToStart, "<path d='M4 4h2.5v12H4zM16 4v12L7 10z' fill='INK'/>"},
    ButtonArt{Command::StepBack, "<path d='M14 4v12L5 10z' fill='INK'/>"},
    ButtonArt{Command::StepForward, "<path d='M6 4v12l9-6z' fill='INK'/>"},
    ButtonArt{Command::StepToEnd, "<path d='M16 4h-2.5v12H16zM4 4v12l9-6z' fill='INK'/>"},
    ButtonArt{Command::UsePlayTool,
              "<circle cx='7' cy='7' r='6' fill='#16171a' stroke='#888'/>"
              "<circle cx='13' cy='13' r='6' fill='#fff' stroke='#666'/>"},
    ButtonArt{Command::UseBlackTool,
              "<circle cx='10' cy='10' r='8' fill='#16171a' stroke='#888'/>"},
    ButtonArt{Command::UseWhiteTool, "<circle cx='10' cy='10' r='8' fill='#fff' stroke='#666'/>"},
    ButtonArt{Command::UseEraseTool,
              "<path d='M12 2.5l6 6L9.5 17H6l-4-4zM6.5 8.5l6 5.5M9 17h9' fill='none' "
              "stroke='INK' stroke-width='1.7' stroke-linejoin='round'/>"},
    ButtonArt{Command::UseLabelTool,
              "<path d='M4 17L10 3l6 14M6.3 12h7.4' fill='none' stroke='INK' stroke-width='2' "
              "stroke-linejoin='round'/>"},
    ButtonArt{Command::UseMarkTool,
              "<path d='M10 3.5L17.5 16.5H2.5z' fill='none' stroke='INK' stroke-width='2' "
              "stroke-linejoin='round'/>"},
};

}  // namespace

wxBitmapBundle iconOf(Command command) {
  const auto* const art = std::ranges::find(kButtonArt, command, &ButtonArt::command);
  if (art == kButtonArt.end()) {
    return {};
  }
  wxString svg =
      wxString::Format("<svg width='20' height='20' viewBox='0 0 20 20'>%s</svg>", art->shapes);
  const wxColour ink = wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT);
  svg.Replace("INK", wxString::Format("#%02x%02x%02x", ink.Red(), ink.Green(), ink.Blue()));
  return wxBitmapBundle::FromSVG(svg.utf8_string().c_str(), {20, 20});
}

}  // namespace gomoku

#include "gomoku/view/board/sprites.hpp"

#include <wx/bmpbndl.h>
#include <wx/image.h>

#include <algorithm>
#include <string>

// The art is SVG because wxGraphicsContext draws jagged circles on some systems.
namespace gomoku {
namespace {

std::string quotedColour(const wxColour& colour) {
  return "'" + colour.GetAsString(wxC2S_HTML_SYNTAX).utf8_string() + "'";
}

constexpr const char* kShadow = R"(
  <radialGradient id='shadow' gradientUnits='userSpaceOnUse' cx='51.5' cy='52.5' r='47.5'>
    <stop offset='.84' stop-color='#1c1004' stop-opacity='.55'/>
    <stop offset='1' stop-color='#1c1004' stop-opacity='0'/></radialGradient>
  <circle cx='51.5' cy='52.5' r='47.5' fill='url(#shadow)'/>)";

constexpr const char* kSlate = R"(
  <radialGradient id='body' gradientUnits='userSpaceOnUse' cx='35' cy='31' r='66'>
    <stop offset='0' stop-color='#7d828c'/><stop offset='.16' stop-color='#565a63'/>
    <stop offset='.42' stop-color='#282a30'/><stop offset='.8' stop-color='#0e0f12'/>
    <stop offset='1' stop-color='#191a1e'/></radialGradient>)";

constexpr const char* kShell = R"(
  <radialGradient id='body' gradientUnits='userSpaceOnUse' cx='36' cy='32' r='68'>
    <stop offset='0' stop-color='#ffffff'/><stop offset='.4' stop-color='#f7f6f1'/>
    <stop offset='.78' stop-color='#dddad0'/><stop offset='1' stop-color='#b9b5a8'/>
  </radialGradient>)";

std::string stoneArt(const char* body, const wxColour& rim) {
  return std::string(kShadow) + body +
         "<circle cx='50' cy='50' r='44.5' fill='url(#body)' stroke-width='1.6' stroke=" +
         quotedColour(rim) + "/>";
}

std::string flatStoneArt(const std::string& fill) {
  return "<circle cx='50' cy='50' r='42' stroke='#000' stroke-width='7' fill='" + fill + "'/>";
}

/// Smaller than a stone and dashed, so that it is never taken for one.
std::string dashedStoneArt(int radius, const std::string& fill, const std::string& opacity,
                           const wxColour& rim) {
  return "<circle cx='50' cy='50' r='" + std::to_string(radius) + "' fill='" + fill +
         "' fill-opacity='" + opacity +
         "' stroke-width='2.5' stroke-opacity='.7' stroke-dasharray='10.4 6.9' stroke=" +
         quotedColour(rim) + "/>";
}

/// Blue on white, so that it shows on the board and on both stones.
std::string markArt(const std::string& outline) {
  const std::string path =
      "<path fill='none' stroke-linejoin='round' stroke-linecap='round' d='" + outline;
  return path + "' stroke='#fff' stroke-width='12'/>" + path +
         "' stroke='#1456c8' stroke-width='7'/>";
}

/// A rounded square, so that it is never taken for a stone. White text can be read on each fill.
std::string ratingArt(const std::string& fill) {
  return "<rect x='9' y='9' width='82' height='82' rx='24' stroke='#fff' stroke-width='4' fill='" +
         fill + "'/>";
}

std::string ringArt(int radius, const std::string& opacity) {
  return "<circle cx='50' cy='50' r='" + std::to_string(radius) +
         "' fill='none' stroke='#e5432d' stroke-width='4' stroke-opacity='" + opacity + "'/>";
}

std::string cursorArt(const BoardTheme& theme) {
  const std::string corners =
      "<path d='M6 27V6H27M73 6H94V27M94 73V94H73M27 94H6V73' fill='none' "
      "stroke-linecap='round' stroke-linejoin='round' stroke=";
  return corners + quotedColour(theme.cursorHalo) + " stroke-width='11.5' opacity='.85'/>" +
         corners + quotedColour(theme.cursor) + " stroke-width='7.5'/>";
}

std::string artOf(Sprite sprite, const BoardTheme& theme) {
  switch (sprite) {
    case Sprite::BlackStone:
      return theme.flat ? flatStoneArt("#000") : stoneArt(kSlate, theme.blackRim);
    case Sprite::WhiteStone:
      return theme.flat ? flatStoneArt("#fff") : stoneArt(kShell, theme.whiteRim);
    case Sprite::BlackPreview:
      return dashedStoneArt(33, "#101114", ".2", theme.blackRim);
    case Sprite::WhitePreview:
      return dashedStoneArt(33, "#ffffff", ".5", theme.whiteRim);
    case Sprite::BlackForeseen:
      return dashedStoneArt(37, "#101114", ".62", theme.blackRim);
    case Sprite::WhiteForeseen:
      return dashedStoneArt(37, "#ffffff", ".78", theme.whiteRim);
    case Sprite::StepTag:
      return "<rect x='42' y='44' width='56' height='54' rx='14' fill='#1456c8' stroke='#fff' "
             "stroke-width='4'/>";
    case Sprite::BlackNext:
      return "<circle cx='50' cy='50' r='17' fill='#16171a' stroke='#fff' stroke-width='3'/>";
    case Sprite::WhiteNext:
      return "<circle cx='50' cy='50' r='17' fill='#fff' stroke='#16171a' stroke-width='3'/>";
    case Sprite::Triangle:
      return markArt("M50 22L75 66H25Z");
    case Sprite::Square:
      return markArt("M30 30H70V70H30Z");
    case Sprite::Circle:
      return markArt("M27 50A23 23 0 0 0 73 50A23 23 0 0 0 27 50Z");
    case Sprite::Cross:
      return markArt("M32 32L68 68M68 32L32 68");
    case Sprite::RatedWins:
      return ratingArt("#0c7a3c");
    case Sprite::RatedBest:
      return ratingArt("#1456c8");
    case Sprite::RatedWorse:
      return ratingArt("#6b5f86");
    case Sprite::RatedLoses:
      return ratingArt("#b82a1a");
    case Sprite::RatedDefends:
      return ratingArt("#0c7a3c") +
             "<path d='M28 52L44 68L73 33' fill='none' stroke='#fff' stroke-width='11' "
             "stroke-linecap='round' stroke-linejoin='round'/>";
    case Sprite::Played:
      return "<g fill='none' stroke-linejoin='round'>"
             "<path d='M50 6L94 50L50 94L6 50Z' stroke='#fff' stroke-width='12'/>"
             "<path d='M50 6L94 50L50 94L6 50Z' stroke='#d02818' stroke-width='8'/></g>";
    case Sprite::WideRing:
      return ringArt(37, ".55");
    case Sprite::NarrowRing:
      return ringArt(23, ".85");
    case Sprite::Better:
      return "<circle cx='50' cy='50' r='44' fill='none' stroke='#fff' stroke-width='11'/>"
             "<circle cx='50' cy='50' r='44' fill='none' stroke='#0c8a42' stroke-width='8'/>";
    case Sprite::Star:
      return "<circle cx='50' cy='50' r='9.5' fill=" + quotedColour(theme.lines) + "/>";
    case Sprite::Cursor:
      return cursorArt(theme);
    case Sprite::LastMove:
      return "<circle cx='50' cy='50' r='12' fill='#e5432d' stroke='#fff' stroke-width='3'/>";
    case Sprite::LastMoveCorner:
      return "<path d='M3 3H37L3 37Z' fill='#e5432d' stroke='#fff' stroke-width='3'/>";
    case Sprite::Forbidden:
      return "<g stroke-linecap='round'>"
             "<path d='M30 30L70 70M70 30L30 70' stroke='#fff' stroke-width='20'/>"
             "<path d='M30 30L70 70M70 30L30 70' stroke='#c81e1e' stroke-width='12'/></g>";
  }
  return {};
}

/// wxGTK 3.2.2 multiplies the colours of an SVG by their alpha once too often, turning white grey.
bool svgComesOutDarkened() {
  static const bool darkened = [] {
    const char* const veil =
        "<svg width='2' height='2'><rect width='2' height='2' fill='#fff' opacity='.5'/></svg>";
    return wxBitmapBundle::FromSVG(veil, {2, 2}).GetBitmap({2, 2}).ConvertToImage().GetRed(0, 0) <
           192;
  }();
  return darkened;
}

wxImage withAlphaDividedOut(wxImage image) {
  unsigned char* channel = image.GetData();
  const unsigned char* alpha = image.GetAlpha();
  for (int left = image.GetWidth() * image.GetHeight(); left > 0; --left, ++alpha) {
    for (int index = 0; index < 3; ++index, ++channel) {
      *channel =
          static_cast<unsigned char>(std::min(*channel * 255 / std::max<int>(*alpha, 1), 255));
    }
  }
  return image;
}

}  // namespace

const wxBitmap& Sprites::get(Sprite sprite, int side, double scale) {
  if (side != side_ || scale != scale_) {
    rendered_.clear();
    side_ = side;
    scale_ = scale;
  }
  wxBitmap& bitmap = rendered_[sprite];
  if (!bitmap.IsOk()) {
    const std::string svg =
        "<svg width='100' height='100' viewBox='0 0 100 100'>" + artOf(sprite, theme_) + "</svg>";
    const wxSize size(side, side);
    bitmap = wxBitmapBundle::FromSVG(svg.c_str(), size).GetBitmap(size * scale);
    if (svgComesOutDarkened()) {
      bitmap = withAlphaDividedOut(bitmap.ConvertToImage());
    }
    bitmap.SetScaleFactor(scale);
  }
  return bitmap;
}

}  // namespace gomoku

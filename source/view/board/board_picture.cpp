#include "view/board/board_picture.hpp"

#include <wx/image.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

#include "gomoku/view/board/board_painter.hpp"

namespace gomoku {

std::string pngOf(const Timeline& timeline, BoardStyle style) {
  constexpr int kCellPixels = 60;
  const int lines = timeline.position().board().size();
  BoardScene scene = sceneOf(timeline.position(), true);
  addLabels(scene, timeline);
  BoardPainter painter(style, true);
  wxImage image = painter.picture(scene, lines, BoardGeometry::sideFor(lines, kCellPixels), 1)
                      .ConvertToImage()
                      .GetSubImage(painter.geometry().slab());
  wxMemoryOutputStream stream;
  wxPNGHandler().SaveFile(&image, stream, false);
  std::string bytes(stream.GetSize(), '\0');
  stream.CopyTo(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace gomoku

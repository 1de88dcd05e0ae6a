#include "records/sgf/sgf.hpp"

#include "gomoku/model/translatable.hpp"
#include "gomoku/records/saving.hpp"

namespace gomoku {

Format sgfFormat() {
  return {.keyword = "sgf",
          .name = translatable("SGF, which keeps everything"),
          .extensions = {"sgf"},
          .find = findSgf,
          .split = splitSgf,
          .read = readSgf,
          .write = writeSgf};
}

}  // namespace gomoku

#include "gomoku/records/loss.hpp"

#include <algorithm>

namespace gomoku {

void addLoss(std::vector<Loss>& losses, Loss loss) {
  if (std::ranges::count(losses, loss) == 0) {
    losses.push_back(loss);
    std::ranges::sort(losses);
  }
}

void addLosses(std::vector<Loss>& losses, const std::vector<Loss>& more) {
  for (const Loss loss : more) {
    addLoss(losses, loss);
  }
}

}  // namespace gomoku

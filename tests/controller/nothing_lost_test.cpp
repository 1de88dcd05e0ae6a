#include <memory>
#include <random>
#include <set>

#include "controller/storage/journal.hpp"
#include "support/program.hpp"

// The reference is a set of lines, such as "h8,i9,". One enters it when its last stone is shown,
// and leaves it only when the player deletes or discards it. Each must be found somewhere at all
// times.
namespace gomoku::test {
namespace {

using Lines = std::set<std::string>;

std::string lineOf(const GameTree& tree, NodeId node) {
  std::string line;
  for (; node != GameTree::kRoot; node = tree.parent(node)) {
    line.insert(0, pointName(tree.move(node).value().point.value()) + ',');
  }
  return line;
}

void addLines(const GameTree& tree, Lines& lines) {
  for (NodeId node = tree.nextBelow(GameTree::kRoot); node != GameTree::kNone;
       node = tree.nextBelow(node)) {
    lines.insert(lineOf(tree, node));
  }
}

class RandomPlayer {
 public:
  explicit RandomPlayer(unsigned seed) : random_(seed) {}

  void act() {
    const bool isDoomed = below(12) == 0;
    program_->autosave.fuse.writesLeft = isDoomed ? below(2) : -1;
    program_->archive.fuse.writesLeft = isDoomed ? below(2) : -1;
    try {
      actOnce();
    } catch (const Killed&) {
      ++killsInMidWrite;
      relaunch();
    }
  }

  void checkNothingIsLost() {
    Lines found;
    for (const auto& [path, text] : program_->files.contents) {
      found.merge(Lines(linesIn(text)));
    }
    for (const auto& [name, text] : program_->archive.games) {
      found.merge(Lines(linesIn(text)));
    }
    for (const AutosaveStore::Content& slot : program_->autosave.slots) {
      addLines(restoreJournal(slot).value().game.document.timeline.tree(), found);
    }
    for (const std::string& line : required_) {
      BOOST_REQUIRE_MESSAGE(found.contains(line), "lost " << line);
    }
    BOOST_REQUIRE_LE(program_->archive.games.size(), gamesBegun_);
  }

  std::size_t lineCount() const { return required_.size(); }

  int killsInMidWrite = 0;

 private:
  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

  const Lines& linesIn(const std::string& text) {
    const auto [entry, isNew] = parsed_.try_emplace(text);
    for (int index = 0; isNew && index < recordOf(text).gameCount(); ++index) {
      addLines(recordOf(text).game(index).tree, entry->second);
    }
    return entry->second;
  }

  void actOnce() {
    using enum Command;
    constexpr std::array kHarmless{
        Undo, Undo, Undo, Redo, StepBack, StepToStart, StepToEnd, NextVariation, PromoteVariation,
        Copy};
    Program& program = *program_;
    program.window.onUnsaved = static_cast<WindowPort::OnUnsaved>(below(3));
    program.window.onChangedFile = static_cast<WindowPort::OnChangedFile>(below(2));
    program.window.game = below(100);
    const int kind = below(100);
    if (kind < 38) {
      place({below(6), below(3)});
    } else if (kind < 40) {
      const int row = 4 + below(10);
      for (int stone = 0; stone < 10; ++stone) {
        place({stone / 2, row + stone % 2});
      }
    } else if (kind < 68) {
      program.run({kHarmless[below(kHarmless.size())]});
    } else if (kind < 72) {
      program.comment(repeated("好]", below(4)) + std::to_string(below(3)));
    } else if (kind < 75) {
      deleteVariation();
    } else if (kind < 82) {
      saveOrChangeFile();
    } else if (kind < 93) {
      replaceGame();
    } else if (kind < 97) {
      relaunch();
    } else {
      allowForDiscarding();
      if (program.controller.close(true)) {
        relaunch();
      }
    }
  }

  void place(Point point) {
    if (program_->engine.busy) {
      program_->engine.reply(point);
    } else {
      program_->enter({point});
    }
    if (program_->game.position().lastMove() == point &&
        !program_->controller.session().isUnplayed()) {
      required_.insert(lineOf(program_->game.tree(), program_->game.timeline().node()));
    }
  }

  void deleteVariation() {
    const Timeline& timeline = program_->game.timeline();
    if (const auto branch = timeline.lastBranch()) {
      const std::string top = lineOf(timeline.tree(), timeline.nodeAt(*branch));
      std::erase_if(required_, [&](const std::string& line) { return line.starts_with(top); });
    }
    program_->run({Command::DeleteVariation});
  }

  void saveOrChangeFile() {
    const auto& file = program_->facts().file;
    if (file && below(3) == 0) {
      // Another program adds a game, which Save must not overwrite.
      const std::string theirs =
          "(;GM[4];B[oo];W[" + std::string(2, static_cast<char>('a' + below(14))) + "])";
      program_->files.contents[file->name] += theirs;
      required_.merge(Lines(linesIn(theirs)));
      return;
    }
    program_->window.target = {std::to_string(++fileCount_) + ".sgf", &fullFormat()};
    program_->run({below(2) == 0 ? Command::Save : Command::SaveAs});
  }

  void allowForDiscarding() {
    if (program_->isUnsaved() && program_->window.onUnsaved == WindowPort::OnUnsaved::Discard) {
      Lines onBoard;
      addLines(program_->game.tree(), onBoard);
      const Lines& inFile = linesIn(program_->files.contents[program_->facts().file->name]);
      std::erase_if(required_, [&](const std::string& line) {
        return onBoard.contains(line) && !inFile.contains(line);
      });
    }
  }

  void replaceGame() {
    Program& program = *program_;
    allowForDiscarding();
    ++gamesBegun_;
    const int kind = below(6);
    if (kind == 0) {
      program.startWith({.againstComputer = below(2) == 0,
                         .ownColour = below(2) == 0 ? Stone::Black : Stone::White});
    } else if (kind < 3 && !program.files.contents.empty()) {
      const std::string path = std::next(program.files.contents.begin(),
                                         below(static_cast<int>(program.files.contents.size())))
                                   ->first;
      program.open(path, 0);
    } else {
      program.run({std::array{Command::Restart, Command::Paste, Command::EarlierGames}[kind % 3]});
    }
  }

  void relaunch() {
    const auto start = below(5) == 0 ? Controller::Start::ForFile : Controller::Start::Resume;
    // NOLINTNEXTLINE(modernize-make-unique): a Program cannot be moved
    program_.reset(new Program(program_->relaunched(start)));
    ++gamesBegun_;
  }

  std::mt19937 random_;
  std::unique_ptr<Program> program_ = std::make_unique<Program>();
  Lines required_;
  std::map<std::string, Lines> parsed_;
  std::size_t gamesBegun_ = 1;
  int fileCount_ = 0;
};

}  // namespace

BOOST_AUTO_TEST_CASE(random_commands_kills_and_restarts_lose_no_move_that_was_not_discarded) {
  std::size_t lines = 0;
  int kills = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    RandomPlayer player(seed);
    for (int step = 0; step < 250; ++step) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", step " << step);
      player.act();
      player.checkNothingIsLost();
    }
    lines += player.lineCount();
    kills += player.killsInMidWrite;
  }
  BOOST_TEST(lines > 1000U);
  BOOST_TEST(kills > 100);
}

}  // namespace gomoku::test

#include <cstdlib>
#include <memory>
#include <set>
#include <utility>

#include "match_model.hpp"
#include "random_player.hpp"

// Crosses every command with every other, with kills in mid-write and restarts between them. After
// each step two models say whether any line, comment, score or clock time was lost or gained.
// CROSSING_SEEDS sets the number of seeds, for a longer or shorter run.
namespace gomoku::test {
namespace {

/// What a whole run has reached, so that it cannot pass by doing little.
struct Coverage {
  std::set<std::pair<Command, ActivityKind>> commandsRun;
  std::set<Command> runWhileEnabled;
  std::size_t itemsKept = 0;
  int killsInMidWrite = 0;
  int stepsWithWaitingMatch = 0;
};

class MoveWatch final : public GameObserver {
 public:
  explicit MoveWatch(const Display& display) : subscription_(display.subscribe(*this)) {}

  void onGameChanged(const Game& /*game*/, GameChange change) override {
    sawMove = sawMove || change == GameChange::Played;
  }

  bool sawMove = false;

 private:
  Subscription subscription_;
};

void requireSameDocument(const Activity& one, const Activity& other) {
  BOOST_REQUIRE_EQUAL(writeSgf(one.timeline().tree()), writeSgf(other.timeline().tree()));
  BOOST_REQUIRE(one.position() == other.position());
  BOOST_REQUIRE(one.document().game().cursor() == other.document().game().cursor());
  BOOST_REQUIRE(one.document().hasUnsavedEdits() == other.document().hasUnsavedEdits());
}

void checkStartAfterKill(const Program& program) {
  const Program next = program.relaunched();
  BOOST_REQUIRE(next.autosave.aside.empty() && next.studyAutosave.aside.empty());
  const Activity* const study = program.controller.workspace().inTier(Tier::Study);
  if (study != nullptr &&
      (study->document().hasUnsavedEdits() || study->document().hasUnkeptChanges())) {
    BOOST_REQUIRE(next.kind() == ActivityKind::Study);
    requireSameDocument(next.activity(), *study);
  } else if (program.studyAutosave.slots.empty()) {
    BOOST_REQUIRE(next.kind() == ActivityKind::Play);
  }
  const MatchState& match = program.match();
  const bool goesOn =
      !program.play().position().isOver() || (match.options.games > 0 && !match.isMatchOver());
  if (goesOn && !program.play().isFirstScreen()) {
    BOOST_REQUIRE_MESSAGE(next.match().score() == match.score() &&
                              next.match().seats == match.seats &&
                              next.match().options == match.options,
                          "a start does not bring the match back");
    BOOST_REQUIRE(next.match().timeLeft == match.timeLeft);
    BOOST_REQUIRE(next.match().assisted == match.assisted);
    requireSameDocument(next.play(), program.play());
  }
}

class Crossing {
 public:
  Crossing(unsigned seed, RandomPlayer::Draws& draws, Coverage& coverage)
      : player_(seed, draws), coverage_(coverage) {
    program_->files.contents = sampleRecords();
    program_->settings.values["best"] = "30";
    program_->controller.reloadSettings();
    for (const auto& [path, text] : sampleRecords()) {
      work_.require(text);
    }
  }

  std::size_t itemsKept() const { return work_.requiredCount(); }

  void step() {
    player_.scriptAnswers(*program_);
    const int event = player_.below(100);
    if (event == 0) {
      quitAndStart();
    } else if (event == 1) {
      start();
    } else if (event == 2) {
      changeOpenFileElsewhere();
    } else {
      act(player_.choose(*program_), event < 9);
    }
    work_.checkAllIsStored(*program_);
    checkStartAfterKill(*program_);
  }

 private:
  void act(const RandomPlayer::Choice& choice, bool isDoomed) {
    BOOST_TEST_INFO_SCOPE(choice.name);
    Program& program = *program_;
    count(choice.step);
    work_.before(program, choice.step);
    match_.before(program);
    for (Fuse* const fuse : {&program.autosave.fuse, &program.studyAutosave.fuse,
                             &program.coachAutosave.fuse, &program.archive.fuse}) {
      fuse->writesLeft = isDoomed ? player_.below(2) : -1;
    }
    try {
      const auto watch = std::make_unique<MoveWatch>(program.controller.display());
      choice.act(program);
      work_.after(program, choice.step, watch->sawMove);
      match_.after(program, choice.step);
    } catch (const Killed&) {
      ++coverage_.killsInMidWrite;
      work_.afterKill(program, choice.step);
      start();
    }
    for (Fuse* const fuse : {&program_->autosave.fuse, &program_->studyAutosave.fuse,
                             &program_->coachAutosave.fuse, &program_->archive.fuse}) {
      fuse->writesLeft = -1;
    }
  }

  void count(const RandomStep& step) {
    if (step.command) {
      coverage_.commandsRun.emplace(*step.command, program_->kind());
      if (program_->controller.isEnabled(*step.command)) {
        coverage_.runWhileEnabled.insert(*step.command);
      }
    }
    if (program_->kind() != ActivityKind::Play && program_->match().score().games() > 0) {
      ++coverage_.stepsWithWaitingMatch;
    }
  }

  void quitAndStart() {
    work_.before(*program_, {});
    const bool hasClosed = program_->controller.close(true);
    work_.after(*program_, {}, false);
    if (hasClosed) {
      start();
    }
  }

  void start() {
    const auto how = player_.oneIn(6) ? Workspace::Start::ForFile : Workspace::Start::Resume;
    program_ = std::make_unique<Program>(program_->afterKill(), how);
    match_.forget();
  }

  /// Another program adds a game, which Save must not overwrite.
  void changeOpenFileElsewhere() {
    const auto& file = program_->facts().file;
    if (file && program_->files.contents[file->name].starts_with('(')) {
      const std::string theirs = "(;GM[4];B[oo]C[" + std::to_string(player_.below(1000)) + "])";
      program_->files.contents[file->name] += theirs;
      work_.require(theirs);
    }
  }

  RandomPlayer player_;
  Coverage& coverage_;
  std::unique_ptr<Program> program_ = std::make_unique<Program>();
  WorkModel work_;
  MatchModel match_;
};

}  // namespace

// CTest runs it apart from the other tests.
BOOST_AUTO_TEST_CASE(nothing_lost_test, *boost::unit_test::disabled()) {
  constexpr int kUsualSeeds = 100;
  constexpr int kSteps = 200;
  const char* const wanted = std::getenv("CROSSING_SEEDS");
  const int seeds = wanted != nullptr ? std::stoi(wanted) : kUsualSeeds;
  RandomPlayer::Draws draws;
  Coverage coverage;
  for (int seed = 0; seed < seeds; ++seed) {
    Crossing crossing(seed, draws, coverage);
    for (int step = 0; step < kSteps; ++step) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", step " << step);
      crossing.step();
    }
    coverage.itemsKept += crossing.itemsKept();
  }
  if (seeds < kUsualSeeds) {
    return;
  }
  constexpr std::size_t kActivityKinds = 4;
  BOOST_TEST(coverage.commandsRun.size() == kActivityKinds * commandTable().size());
  for (const CommandRow& row : commandTable()) {
    BOOST_TEST(coverage.runWhileEnabled.contains(row.command), "never enabled: " << row.command);
  }
  BOOST_TEST(coverage.itemsKept > 2000U);
  BOOST_TEST(coverage.killsInMidWrite > 100);
  BOOST_TEST(coverage.stepsWithWaitingMatch > 100);
}

}  // namespace gomoku::test
